#include <omegaboard/render/diagram.hpp>
#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/render/pages/pages.hpp>
#include <omegaboard/tests/families/support.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/families/offshoots.hpp>

#include <algorithm>

using namespace omegaboard;
using namespace omegaboard::detail;
using namespace omegaboard::test;

namespace {

const Integer googol = pow(Integer(10), 100);

std::string offshoot(const Position& position, const Integer& number) {
    return to_string(offshoot_move(position, number));
}

/// The role of the last line that is drawn over a square.
std::optional<LadderRole> role_on(const diagram::Contents& contents, const Square& square) {
    std::optional<LadderRole> role;
    for (const diagram::LadderLine& line : contents.ladders) {
        role = Region::of(square).members(line.squares()).empty() ? role : line.role;
    }
    return role;
}

std::optional<Ordinal> label_on(const diagram::Contents& contents, const Square& square) {
    const auto rest = std::ranges::find(contents.rests, square, &diagram::Rest::square);
    REQUIRE(rest != contents.rests.end());
    return rest->value;
}

} // namespace

TEST_CASE("The offshoots of random combs are the naive engine's jumps, in their order") {
    Dice dice(5);
    std::size_t compared = 0;
    for (int round = 0; round < 40; ++round) {
        naive::State state;
        std::string text;
        // Each row has forks of its own, at a multiple of 12 plus 4 times its number.
        for (long row = 0, rows = dice(1, 3); row < rows; ++row) {
            const long side = dice.one_in(3) ? -1 : 1;
            const Formula fork{4 + 4 * row, 12 * dice(1, 2), dice.one_in(3) ? 12 : 0};
            const Line line{.first = dice(0, 1),
                            .x = fork.plus({-side}),
                            .y = fork.plus({side}),
                            .step = {-2 * side, 2 * side},
                            .count = Formula{dice(0, 2), dice(0, 1) + (row == 0 ? 1 : 0)}};
            text += line.text() + (dice.one_in(4) ? line.text() : "");
            line.expand(state.pieces, 200, 12);
        }
        const long extra = 4 * dice(1, 12) + 2;
        text += "B 0,0\nray r 1,1 step 2,2\nr " + to_string(Square{extra - 1, extra + 1}) + '\n';
        state.pieces[{extra - 1, extra + 1}] = 'r';
        state.pieces[{0, 0}] = 'B';
        for (long rung = 1; rung < 100; rung += 2) {
            state.pieces[{rung, rung}] = 'r';
        }
        std::vector<naive::Path> expected;
        for (const naive::Move& move : naive::moves(state)) {
            if (move.path.back().first != move.path.back().second) {
                expected.push_back(move.path);
            }
        }
        std::ranges::sort(expected, {},
                          [](const naive::Path& path) { return path.back().first + path.back().second; });
        CAPTURE(text);
        const Position position = written(text);
        for (std::size_t number = 0; number < expected.size(); ++number, ++compared) {
            const Move move = offshoot_move(position, number);
            REQUIRE(naive::path_of(move) == expected[number]);
            REQUIRE(offshoot_towards(position, move.to()) == Integer(number));
        }
    }
    CHECK(compared > 200);
}

TEST_CASE("Far offshoots are reached, on the main ladder and on an inner one") {
    CHECK(offshoot_move(example("comb"), googol).to() == Square{googol * 10 + 2, googol * 10 + 6});
    const Position inner = example("two-combs", "move offshoot 1\nmove forced\nmove forced\nmove forced\n");
    for (const Integer& m : {Integer(0), Integer(3), googol}) {
        const Integer out = m * (m * 3 + 13);
        CHECK(offshoot_move(inner, m).to() == Square{10 - out, 46 + out});
    }
    CHECK(parse_move(inner, "for ever").is_infinite());
    const Integer n = googol + 1;
    CHECK(offshoot_move(written("pattern bait-columns"), googol).to() == Square{n * (n + 1), n * (n + 5)});
    CHECK_THROWS_AS(offshoot_move(example("comb"), pow(googol, 13)), LimitError);

    // Two rows take turns, and one of them crosses the ladder.
    const Position mixed =
        written("for n from 1 {\nray r 8n + 1,8n - 1 step -2,2 count 2\nr 8n + 3,8n + 5\n}\n"
                "B 0,0\nray r 1,1 step 2,2\n");
    CHECK(offshoot(mixed, 0) == "0,0 x 8,8 x 6,10");
    CHECK(offshoot(mixed, 1) == "0,0 x 8,8 x 10,6");
    CHECK(offshoot_move(mixed, googol * 3 + 2).to() == Square{googol * 8 + 10, googol * 8 + 14});
}

TEST_CASE("Plain rays have numbered offshoots") {
    const Position few = written("b 0,0\nr 1,1\nray r 1,3 step -2,2\nr -1,7 -5,11 -5,13\n");
    CHECK(offshoot(few, 0) == "0,0 x 2,2 x -2,6 x 0,8");
    CHECK(offshoot(few, 1) == "0,0 x 2,2 x -6,10 x -4,12 x -6,14");
    CHECK_THROWS_WITH(offshoot(few, 2), ContainsSubstring("the ladder ahead has no offshoot 2"));
    const Position many = written("b 0,0\nray r 1,1 step 2,2\nray r 3,5 step 6,6\n");
    CHECK(offshoot_move(many, googol).to() == Square{googol * 6 + 2, googol * 6 + 6});
    CHECK(offshoot(written("b 0,0\nray r 1,1 step 2,2\nray r 3,5 step -2,2\n"), 0) == "0,0 x 4,4 x 2,6 ...");
    CHECK_THROWS_WITH(offshoot(written("b 0,0\nr 1,1 -1,1\n"), 0), ContainsSubstring("no ladder"));
    CHECK_THROWS_WITH(offshoot(written("b 0,0\nray r 1,1 step 2,2\nr 3,5 1,7 3,7\n"), 0),
                      ContainsSubstring("forks again on 2,6"));
}

TEST_CASE("An offshoot keeps its number when others are blocked, cleared or passed") {
    const std::string third = offshoot(example("comb"), 2);
    CHECK(offshoot(example("comb", "clear 3,5\nr 12,16\n"), 2) == third);
    CHECK_THROWS_WITH(offshoot(example("comb", "r 12,16\n"), 1),
                      ContainsSubstring("cannot reach offshoot 1"));
    CHECK_THROWS_WITH(offshoot(example("comb", "r 20,20\n"), 2),
                      ContainsSubstring("cannot reach offshoot 2"));
    const Position passed = example("comb", "clear 0,0\nb 8,8\n");
    CHECK(offshoot(passed, 2) == "8,8 x 24,24 x 22,26");
    CHECK_THROWS_WITH(offshoot(passed, 0), ContainsSubstring("cannot reach offshoot 0"));
    // A new fork is counted in a family, but leaves the numbers of the pattern as they were.
    CHECK(offshoot(example("comb", "r 1,3\n"), 3) == third);
    CHECK(offshoot(written("pattern bait-columns\nr 1,3\n"), 1) == "0,0 x 10,10 x 6,14");
}

TEST_CASE("A family's ladders are tinted, and its rests have the values of the board") {
    const auto seen = [](const Position& position, const Window& window, bool with_values = true) {
        return diagram::contents_of(position, window, diagram::quick_values(), with_values);
    };
    const Window start{{-4, 0}, {26, 40}};
    const diagram::Contents comb = seen(example("comb"), start);
    CHECK(role_on(comb, {9, 9}) == LadderRole::main);
    CHECK(role_on(comb, {23, 25}) == LadderRole::offshoot);
    CHECK(label_on(comb, {2, 6}) == Ordinal(1));
    CHECK(label_on(comb, {22, 26}) == Ordinal(3));
    CHECK(label_on(comb, {17, 31}) == Ordinal(2));
    // Without its captive the second relay is a leaf.
    CHECK(label_on(seen(example("comb", "clear 14,30\n"), start), {22, 26}) == Ordinal(2));

    const diagram::Contents nested = seen(example("two-combs"), {{-30, 0}, {10, 45}}, false);
    CHECK(role_on(nested, {-10, 18}) == LadderRole::inner);
    CHECK(role_on(nested, {-4, 18}) == LadderRole::offshoot);
    CHECK_FALSE(label_on(nested, {-1, 25}));

    const Square far = offshoot_move(example("comb"), googol).to();
    const diagram::Contents distant = seen(example("comb"), Window::around(far, 12), false);
    CHECK(role_on(distant, far + Square{1, -1}) == LadderRole::offshoot);
    CHECK_FALSE(label_on(distant, far + Square{-5, 5}));
}
