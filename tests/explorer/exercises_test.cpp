#include <omegaboard/app/explorer/exercises.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/folder.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>

using namespace omegaboard;
using namespace omegaboard::app::explorer;
using namespace omegaboard::testing;

namespace {

/// What a student would set up on an empty board.
Position copied_from_picture(const Exercise& exercise) {
    Position copy{.turn = exercise.position.turn};
    for (const auto& [square, piece] : exercise.position.board.pieces(exercise.window)) {
        copy.board.put(square, piece);
    }
    return copy;
}

std::vector<Placement> pieces_outside(const Position& position, const Window& window) {
    std::vector<Placement> pieces = position.board.pieces(Window::around({}, 120));
    std::erase_if(pieces, [&](const Placement& placed) { return window.contains(placed.square); });
    return pieces;
}

/// A finite answer is found by plain search among the pieces shown. For w + n, nothing unseen is changed.
bool picture_decides(const Exercise& exercise) {
    const Ordinal answer = *exercise.value.exact();
    if (!answer.is_finite()) {
        const Position plain = embed(Tree::of(answer), Construction::relay(), Rules::standard);
        return pieces_outside(exercise.position, exercise.window) == pieces_outside(plain, exercise.window);
    }
    const SearchResult found = search(copied_from_picture(exercise), Colour::red, {.max_moves = 9});
    return found.at_most == found.at_least && Ordinal(Integer(found.at_least)) == answer;
}

std::string picture_as_text(const Exercise& exercise, bool mirrored) {
    const auto& [low, high] = exercise.window;
    std::vector<std::string> rows(
        static_cast<std::size_t>(*(high.y - low.y + 1).to_int64()),
        std::string(static_cast<std::size_t>(*(high.x - low.x + 1).to_int64()), '.'));
    for (const auto& [square, piece] : exercise.position.board.pieces(exercise.window)) {
        const Integer column = mirrored ? high.x - square.x : square.x - low.x;
        rows.at(static_cast<std::size_t>(*(square.y - low.y).to_int64()))
            .at(static_cast<std::size_t>(*column.to_int64())) = letter(piece);
    }
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

} // namespace

TEST_CASE("each picture decides its answer, and no sheet has one twice") {
    for (const std::string& kind : exercise_kinds()) {
        for (int seed = 1; seed <= 10; ++seed) {
            const std::int64_t count = seed <= 2 ? max_exercises : 12;
            const ExerciseSet set = make_exercises(seed, count, kind);
            REQUIRE(std::ssize(set.exercises) == count);
            std::set<std::string> pictures;
            for (const Exercise& exercise : set.exercises) {
                const std::string picture =
                    std::min(picture_as_text(exercise, false), picture_as_text(exercise, true));
                CAPTURE(kind, seed, picture);
                CHECK(pictures.insert(picture).second);
                CHECK(picture_decides(exercise));
                if (exercise.hint == "There are no other pieces.") {
                    CHECK(exercise.position.board.pieces() ==
                          exercise.position.board.pieces(exercise.window));
                }
            }
        }
    }
}

TEST_CASE("a picture that is cut short does not decide") {
    for (Exercise exercise : make_exercises(7, 12, "infinite").exercises) {
        if (exercise.value.exact()->is_finite()) {
            exercise.window.high.y = 6;
        } else {
            exercise.position.board.put({101, 1}, Piece::black_king);
        }
        CHECK_FALSE(picture_decides(exercise));
    }
}

TEST_CASE("a sheet states the rules, and every question is on its page") {
    for (const std::string& kind : exercise_kinds()) {
        const Folder folder;
        folder.write("sheet.pdf", exercise_pdf(make_exercises(7, 6, kind), false));
        const Outcome outcome = folder.shell("pdftotext sheet.pdf - | tr '\\n' ' ' | tee text");
        CAPTURE(kind, outcome.err);
        for (const char* rule : {"If you can jump you must", "the jumping piece leaves the board",
                                 "is a draw", "no pawn becomes a king", "supremum"}) {
            CHECK_THAT(outcome.out, ContainsSubstring(rule));
        }
        CHECK(folder.shell("grep -o 'What is this' text | grep -c .").first_line() == "6");
    }
}
