#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/tests/paper/figures.hpp>
#include <omegaboard/tests/paper/upward_walk.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding.hpp>

using namespace omegaboard;
using namespace omegaboard::test;

namespace {

/// Red's moves after which the king is not proved to last for ever by walking upward.
std::vector<Move> tries(const Position& position, const Square& king) {
    UpwardWalk walk;
    REQUIRE_FALSE(has_jump(position));
    // A move on a lower row is as good as a pass.
    REQUIRE(walk.lasts(position.board, king));
    const Window rows{king - Square{UpwardWalk::reach, 2},
                      king + Square{UpwardWalk::reach, UpwardWalk::reach}};
    std::vector<Move> moves = detail::steps_in(position.board, Colour::red, rows);
    std::erase_if(moves, [&](const Move& move) { return walk.lasts(play(position, move).board, king); });
    return moves;
}

} // namespace

TEST_CASE("The pawn advance serves where jumps are compulsory, and drawing the king back serves always") {
    CHECK(value_of(figure("10", "move offshoot 1\nmove 7,-7 to 8,-8")) == "1");
    CHECK(value_of(figure("11", "move offshoot 1")) == "2");
    CHECK(value_of(figure("11", "move offshoot 1\nmove 9,-9 to 8,-8")) == "1");
}

TEST_CASE("Under unforced the pawn advance does not win at once against the king's step") {
    const Position infinite = figure("11-pawn-advance");
    CHECK_FALSE(has_jump(infinite));
    CHECK(search(infinite, Colour::red, {.max_moves = 2}).at_least == 3);

    Position cut =
        embed_truncated(Tree::of(Ordinal::omega()), Construction::king(Rules::unforced), Rules::unforced, 3);
    cut = play(cut, parse_move("0,0 x 6,-6"));
    CHECK(value_of(cut) == "2");
    for (const std::string advance : {"7,-7 to 8,-8", "7,-7 to 6,-8"}) {
        const Position stepped = play(play(cut, parse_move(advance)), parse_move("6,-6 to 7,-7"));
        CHECK(search(stepped, Colour::red, {.max_moves = 4, .max_nodes = 50'000}).at_least == 5);
    }
}

TEST_CASE("After the king's step, all but two of Red's moves give up the win") {
    std::set<std::string> left;
    for (const Move& move : tries(figure("11-pawn-advance"), {7, -7})) {
        left.insert(to_string(move));
    }
    CHECK(left == std::set<std::string>{"6,-4 to 7,-3", "6,-4 to 7,-5"});
}

TEST_CASE("The upward walk is not proved where Red wins") {
    CHECK_FALSE(UpwardWalk().lasts(figure("11").board, {0, 0}));
    CHECK_FALSE(UpwardWalk().lasts(figure("11", "move offshoot 1\nmove 9,-9 to 8,-8").board, {6, -6}));
}

TEST_CASE("Without the start's two guardians, the pawn advance throws the win away") {
    const Square fork{6, -6};
    const Square refuge{7, -7};
    // From here up only the fork's guardian is in reach, so each position is a translate of a lower one.
    const Integer highest_row = 0;
    struct State {
        Position position;
        Square king;
    };
    std::vector<State> waiting{{figure("11-pawn-advance", "clear 0,2 0,-2"), refuge}};
    std::set<std::pair<Square, Square>> seen;
    while (!waiting.empty()) {
        const State state = waiting.back();
        waiting.pop_back();
        for (const Move& move : tries(state.position, state.king)) {
            // Only the guardian ever moves, straight above the king, so two squares tell positions apart.
            const Square apart = move.to() - state.king;
            REQUIRE((apart == Square{0, 2} || apart == Square{0, 4}));
            const Direction way = apart.y == 4           ? Direction::north_east
                                  : state.king == fork   ? Direction::south_east
                                  : state.king == refuge ? Direction::north_west
                                                         : Direction::south_west;
            const Move reply{.from = state.king, .step = way};
            if (reply.to().y <= highest_row && seen.emplace(reply.to(), move.to()).second) {
                waiting.push_back({play(play(state.position, move), reply), reply.to()});
            }
        }
    }
    CHECK(seen.contains({fork, {7, -5}}));
    CHECK(seen.contains({{13, -1}, {14, 2}}));
    CHECK(seen.contains({{13, -1}, {12, 2}}));
}
