// A limit that is reached gives "undecided", never a yes or a no.
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/values/strategies/rule_moves.hpp>
#include <omegaboard/values/verification/checks.hpp>

#include <set>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const VerifyOptions brief{.breadth = 2, .depth = 1, .lines = 1, .line_length = 4, .limits = {.effort = 1}};

Position position_of(const std::string& text) { return parse_record("omegaboard 1\n" + text).position; }

StrategyVerification check(const Position& position, const std::string& rules,
                           const VerifyOptions& options = brief) {
    return verify_strategy(position, parse_strategy("omegaboard strategy 1\n" + rules, position), options);
}

void require_undecided(const StrategyVerification& result, const std::string& cause) {
    REQUIRE(result.verdict == Verdict::undecided);
    CHECK_THAT(result.statement, ContainsSubstring(cause));
    CHECK_FALSE(result.value.holds.has_value());
    CHECK_FALSE(result.outcome.holds.has_value());
}

/// A king of the side that is not to move, which any step of the eight pawns round it sets free.
void add_cage(naive::State& state, long x, long y) {
    const bool is_red = state.turn == 'r';
    state.pieces[{x, y}] = is_red ? 'B' : 'R';
    for (const auto& [right, up] : naive::headings('B')) {
        state.pieces[{x + right, y + up}] = state.pieces[{x + 2 * right, y + 2 * up}] = is_red ? 'r' : 'b';
    }
}

naive::State cages(long count, char turn) {
    naive::State state{.turn = turn};
    for (long cage = 0; cage < count; ++cage) {
        add_cage(state, 10 * cage, -20);
    }
    return state;
}

bool is_jump(const naive::Move& move) { return std::abs(move.path[1].first - move.path[0].first) == 2; }

/// A king of the side to move beside a lattice of enemy pawns, through which it has very many jumps.
naive::State lattice(std::mt19937& random, long side) {
    naive::State state = naive::scatter(random, 0, 0, 1);
    state.pieces[{0, 0}] = state.turn == 'r' ? 'R' : 'B';
    for (long x = 0; x < side; ++x) {
        for (long y = -1; y < side - 1; ++y) {
            if (random() % 12 != 0) {
                state.pieces[{2 * x + 1, 2 * y + 1}] = naive::other(state.turn);
            }
        }
    }
    return state;
}

} // namespace

TEST_CASE("'finish' finds a win behind many moves that are none") {
    for (const char turn : {'r', 'b'}) {
        for (const long count : {7, 40}) {
            naive::State state = cages(count, turn);
            state.pieces[{0, 20}] = turn;
            const std::string player = turn == 'r' ? "" : "player black\n";
            CHECK(check(naive::position_of(state), player + "finish\ncapture").verdict == Verdict::proved);
            state.pieces.erase({0, 20});
            CHECK(check(naive::position_of(state), player + "finish\ncapture").verdict == Verdict::refuted);
        }
    }
}

TEST_CASE("'finish' and 'capture' agree with the naive engine, however many moves there are") {
    std::mt19937 random(14);
    int finished = 0;
    int crowded = 0;
    for (int round = 0; round < 600; ++round) {
        naive::State state = round % 4 == 0
                                 ? lattice(random, 4)
                                 : naive::scatter(random, 1 + round % 3, 1 + round % 11, 6, round % 5 == 0);
        for (long cage = round % 3 == 0 && !state.edges ? 8 : 0; cage > 0; --cage) {
            add_cage(state, 10 * cage, -20);
        }
        const Position position = naive::position_of(state);
        const std::vector<naive::Move> moves = naive::moves(state);
        INFO(to_string(Record::of(position)));
        if (moves.size() > detail::max_listed_moves) {
            continue;
        }
        crowded += std::count_if(moves.begin(), moves.end(), is_jump) > 64 ? 1 : 0;

        const auto finishes = [](const naive::Move& move) { return naive::moves(move.after).empty(); };
        const auto finish = detail::move_that_finishes(position);
        REQUIRE(finish.has_value() == std::any_of(moves.begin(), moves.end(), finishes));
        if (finish) {
            ++finished;
            REQUIRE(naive::moves(naive::state_of(play(position, *finish))).empty());
        }

        const auto ends = [](const naive::Path& path) {
            return std::array{path.front().second, path.front().first, path.back().second, path.back().first};
        };
        std::set<std::array<long, 4>> jumps;
        for (const naive::Move& move : moves) {
            if (is_jump(move)) {
                jumps.insert(ends(move.path));
            }
        }
        const auto capture = detail::least_capture(position);
        REQUIRE(capture.has_value() == !jumps.empty());
        REQUIRE((!capture || ends(naive::path_of(*capture)) == *jumps.begin()));
    }
    CHECK(finished > 20);
    CHECK(crowded > 20);
}

TEST_CASE("'finish' looks far from a piece that can be taken but cannot move") {
    // Either capture would free the other pawn, and so would each step near them.
    const Position position =
        position_of("rules unforced\nturn red\nb 0,0 2,0 1,-1\nr -1,1 -2,2 1,1 2,2 3,1 4,2 0,2 40,40");
    const auto finish = detail::move_that_finishes(position);
    REQUIRE(finish);
    CHECK(naive::moves(naive::state_of(play(position, *finish))).empty());
}

TEST_CASE("a rule is tried at every piece in play") {
    for (const long count : {1, 8, 9, 60}) {
        // Red's king takes a row of pawns, and the rule fits only the last.
        Position position{{}, Colour::red};
        position.board.put({0, 0}, Piece::red_king);
        for (long pawn = 0; pawn < count; ++pawn) {
            position.board.put({2 * pawn + 1, 2 * pawn + 1}, Piece::black_pawn);
        }
        const Square back{1 - 2 * count, 1 - 2 * count};
        const std::string rule = "play " + to_string(back) + " x 1,1";
        CHECK(check(position, rule).verdict == Verdict::proved);
        CHECK(check(position, "when R 0,2 " + rule).verdict == Verdict::refuted);
    }
}

TEST_CASE("a rule that cannot see all moves or pieces leaves the strategy undecided") {
    naive::State state = cages(520, 'r');
    state.pieces[{0, 20}] = 'r';
    require_undecided(
        check(naive::position_of(state), "finish", {.depth = 0, .lines = 0, .limits = {.effort = 1}}),
        "'finish'");
    require_undecided(
        check(position_of("rules free-stop\nturn red\nR 0,0\nray b -1,-1 step -2,-2"), "capture"),
        "'capture'");
    require_undecided(
        check(position_of("turn red\nR 0,0\nray b 1,1 step 2,2"), "play -4001,-4001 x -3999,-3999 ..."),
        "every black piece");
}

TEST_CASE("'escape' is not refuted for having too many pieces") {
    const std::string escape = "player black\ngoal avoid\nescape";
    const std::string eight = "r 0,-10\nb 0,0 4,0 8,0 12,0 16,0 20,0 24,0 28,0";
    CHECK(check(position_of(eight), escape).verdict == Verdict::proved);
    require_undecided(check(position_of(eight + " 32,0"), escape), "'escape'");
}

TEST_CASE("'search' is not refuted for a win that lies beyond its limits") {
    std::mt19937 random(3);
    VerifyOptions short_sighted = brief;
    short_sighted.limits.max_moves = 0;
    int undecided = 0;
    for (int left = 6; left > 0;) {
        const naive::State state = naive::scatter(random, 1, 4, 6, true);
        if (const auto value = naive::value(state, 'r', 3); value == 3) {
            --left;
            const Verdict verdict = check(naive::position_of(state), "search", short_sighted).verdict;
            CHECK(verdict != Verdict::refuted);
            undecided += verdict == Verdict::undecided ? 1 : 0;
        }
    }
    CHECK(undecided > 0);
}

TEST_CASE("a jump along a ladder that may be open is not called illegal") {
    Position position = relay.of("w");
    const Move endless_jump = endless_move(position);
    position.board.fill({{500, 700}, {0, 2}, endless}, Piece::red_pawn);
    CHECK_THROWS_AS(play(position, endless_jump), Undecided);
}

TEST_CASE("a true value is not refuted wherever the check is stopped") {
    for (const Position& position :
         {relay.of("100"), position_of("turn red\nB 0,0\nr 0,2 3,3 4,4\nray r 0,-20 step 2,-2")}) {
        REQUIRE(evaluate(position).exact());
        for (int polls = 1; polls < 3'000; polls += 1 + polls / 16) {
            VerifyOptions options{.breadth = 1, .depth = 1, .lines = 1, .line_length = 6};
            options.limits.should_stop = [left = std::make_shared<int>(polls)] { return --*left < 0; };
            for (const Evidence& part : verify(position, options).evidence) {
                INFO(polls << ": " << part.text);
                REQUIRE_FALSE(part.failure);
            }
        }
    }
}

TEST_CASE("a bound that comes without its move is not refuted") {
    const Position position = position_of("turn red\nB 0,0\nr 0,2 3,3 4,4");
    const Evidence walk = detail::check_play(position, {2, 2}, brief).front();
    CHECK_FALSE(walk.failure);
    CHECK(walk.kind == Evidence::Kind::sample);
}

TEST_CASE("ranks that are only claimed prove no strategy") {
    const auto chains = [](const Integer& index) { return Tree::of(index); };
    const Tree claimed = callback_tree({.children = endless, .child = chains, .rank = Ordinal::omega()});
    CHECK(check(relay.of("w"), "finish\ncapture").verdict == Verdict::proved);
    CHECK(check(relay.of(claimed), "finish\ncapture").verdict == Verdict::no_counterexample);
}

TEST_CASE("a lemma does not fail for a defence that was cut short") {
    // A king among pawns on the edges of a grid has hundreds of jumps, and this gadget has no exit.
    const auto lemma_with = [](int length, int width) {
        const detail::Blueprint blueprint = *Construction::named("king-fork").blueprint();
        detail::Gadget gadget{.name = "grid", .centre = {2, 0}};
        for (int a = 0; a <= 2 * length; ++a) {
            for (int b = 1 - a % 2; b <= 2 * width; b += 2) {
                gadget.pieces.push_back({{a, b}, Piece::red_pawn});
            }
        }
        gadget.tidy();
        return detail::check_lemma(blueprint, gadget, detail::Role::rest, Rules::free_stop);
    };
    CHECK(lemma_with(1, 1).lower_failure);
    CHECK_THROWS_AS(lemma_with(3, 2), Undecided);
}
