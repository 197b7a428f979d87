#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/draughts/search/searches.hpp>
#include <omegaboard/tests/draughts/positions.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

using namespace omegaboard;
using test::rounds;
using test::Setup;

namespace {

using Value = std::optional<std::size_t>;

/// The exact value, if the search found one. Its line must then be a whole game of that length.
Value exact(const Position& position, Colour player, const SearchResult& result) {
    if (result.at_most != result.at_least) {
        return std::nullopt;
    }
    Position now = position;
    std::size_t made = 0;
    for (const Move& move : result.line) {
        made += now.turn == player ? 1 : 0;
        now = play(now, move);
    }
    CHECK(made == result.at_least);
    CHECK(now.turn != player);
    CHECK_FALSE(has_move(now));
    CHECK_FALSE(result.no_value);
    return result.at_most;
}

Value value(const Position& position, Colour player = Colour::red) {
    return exact(position, player, search(position, player));
}

std::string why_none(const Position& position, Colour player = Colour::red) {
    return search(position, player).no_value.value_or("no proof");
}

/// Compares both searches with the naive one. Says whether there is a win within `limit` moves.
bool compare(const naive::State& state, Colour player, int limit) {
    const Position position = naive::position_of(state);
    const std::optional<int> expected = naive::value(state, naive::side_of(player), limit);
    const SearchLimits limits{.max_moves = static_cast<std::size_t>(limit), .max_nodes = 30'000};
    for (const SearchResult& result :
         {search(position, player, limits), detail::search_lazily(position, player, limits)}) {
        if (expected) {
            REQUIRE(exact(position, player, result) == Value(*expected));
        } else {
            REQUIRE((result.no_value || result.at_least > limits.max_moves));
        }
    }
    return expected.has_value();
}

/// A lone king on the origin, and a cloud of red pieces that leaves the squares next to it empty.
naive::State lone_king(std::mt19937& random, int red, unsigned size) {
    naive::State state = naive::scatter(random, 0, red, size);
    const long middle = size / 2;
    std::erase_if(state.pieces, [&](const auto& entry) {
        return std::abs(entry.first.first - middle) < 2 && std::abs(entry.first.second - middle) < 2;
    });
    state.pieces[{middle, middle}] = random() % 3 == 0 ? 'b' : 'B';
    return state;
}

} // namespace

TEST_CASE("The searches agree with the naive solver on scattered pieces") {
    std::mt19937 random(4);
    int wins = 0;
    for (int round = 0; round < rounds(120); ++round) {
        CAPTURE(round);
        const naive::State state =
            naive::scatter(random, 1 + round % 3, 2 + round % 4, 5 + round % 2, round % 7 < 3);
        wins += compare(state, round % 5 == 0 ? Colour::black : Colour::red, 3) ? 1 : 0;
    }
    CHECK(wins > rounds(120) / 10);
}

TEST_CASE("The searches agree with the naive solver against a lone piece") {
    std::mt19937 random(5);
    int wins = 0;
    for (int round = 0; round < rounds(12); ++round) {
        CAPTURE(round);
        wins += compare(lone_king(random, 5 + round % 5, 9), Colour::red, 3) ? 1 : 0;
    }
    CHECK(wins > 0);
}

TEST_CASE("The searches agree with the naive solver under must-finish") {
    std::mt19937 random(9);
    int wins = 0;
    for (int round = 0; round < rounds(40); ++round) {
        CAPTURE(round);
        naive::State state = naive::scatter(random, 1 + round % 2, 3 + round % 4, 5, round % 3 == 0);
        state.rules = "must-finish";
        wins += compare(state, Colour::red, 3) ? 1 : 0;
    }
    CHECK(wins > rounds(40) / 10);
}

TEST_CASE("A proof that there is no value is never given for a win") {
    std::mt19937 random(6);
    int proofs = 0;
    for (int round = 0; round < rounds(60); ++round) {
        CAPTURE(round);
        const naive::State state = naive::scatter(random, 1 + round % 2, 2, 6);
        const Position position = naive::position_of(state);
        if (search(position, Colour::red, {.max_moves = 0, .max_nodes = 3000}).no_value) {
            ++proofs;
            REQUIRE_FALSE(naive::value(state, 'r', 4));
        }
    }
    CHECK(proofs > rounds(60) / 4);
}

TEST_CASE("A column of baits has value n, wherever it stands") {
    for (int count = 1; count <= 20; ++count) {
        CHECK(value(test::baits(count)) == Value(count));
    }
    const Integer far = pow(Integer(10), 50);
    CHECK(value(test::baits(7, {far, -far})) == Value(7));
    CHECK(value(test::baits(4).put('R', {{far, far}})) == Value(4));
}

TEST_CASE("A win in 3 is found among 1,000 loose pieces") {
    Setup setup = test::baits(3);
    std::vector<Placement> loose;
    for (int index = 0; loose.size() < 1000; ++index) {
        const Square square{4 * (index % 33) - 64, 4 * (index / 33) - 64};
        if (!Window::around({2, 2}, 8).contains(square)) {
            loose.push_back({square, Piece::red_king});
        }
    }
    setup.position.board.put(loose);
    const SearchResult result = search(setup, Colour::red);
    CHECK(exact(setup, Colour::red, result) == Value(3));
    CHECK(result.nodes < 5000);
}

TEST_CASE("Forced play is followed beyond the limit on moves") {
    for (const Rules rules : {Rules::standard, Rules::free_stop}) {
        const naive::State few = naive::state_of(test::relay_chain(3, rules));
        CHECK(naive::value(few, 'r', 5) == 4);
        CHECK(value(test::relay_chain(50, rules)) == Value(51));
    }
    const SearchResult result =
        search(test::relay_chain(20'000, Rules::standard), Colour::red, {.max_nodes = 10});
    CHECK(result.at_least == 20'001);
    CHECK(result.at_most == Value(20'001));
    CHECK(result.line.size() == 40'002);
}

TEST_CASE("A pass that would win does not count as a move") {
    // Black's only step walks into a capture, but Red has no move that keeps things so.
    for (const Colour turn : {Colour::black, Colour::red}) {
        Position position{Board({{0, 0}, {7, 7}}), turn};
        position.board.put({{{0, 0}, Piece::black_king}, {{2, 2}, Piece::red_king}});
        CHECK(compare(naive::state_of(position), Colour::red, 4) == (turn == Colour::black));
    }
}

TEST_CASE("Each kind of proof that there is no value") {
    CHECK_THAT(why_none(test::baits(3), Colour::black), ContainsSubstring("Red wins within 3 moves"));
    CHECK_THAT(why_none(Setup().put('B', {{0, 0}}).put('R', {{6, 6}, {0, 4}})),
               ContainsSubstring("for ever"));
    Position corners{Board({{0, 0}, {7, 7}})};
    corners.board.put({{{0, 6}, Piece::black_king}, {{7, 1}, Piece::red_king}});
    CHECK_THAT(why_none(corners), ContainsSubstring("closed set"));
    CHECK_THAT(why_none(corners, Colour::black), ContainsSubstring("closed set"));
}

TEST_CASE("An escape is clear only if nothing can hold the runner up") {
    const auto escapes = [](const Position& position) {
        return detail::clear_escape(position, Colour::red).has_value();
    };
    const auto pawn = [](Rules rules, Colour turn = Colour::black) {
        return Setup(rules, turn).put('b', {{0, 0}});
    };
    CHECK(escapes(pawn(Rules::standard).put('R', {{0, -2}})));
    CHECK_FALSE(escapes(pawn(Rules::standard, Colour::red).put('R', {{0, -2}})));
    CHECK_FALSE(escapes(pawn(Rules::standard).put('R', {{0, 1000}})));
    CHECK_FALSE(escapes(pawn(Rules::standard).ray('r', {0, -1000}, {0, 400})));
    // A red king can walk up to the second pawn and offer it a jump; a red pawn that is past it cannot.
    CHECK_FALSE(escapes(pawn(Rules::standard).put('b', {{100, 0}}).put('R', {{0, -20}})));
    CHECK(escapes(pawn(Rules::standard).put('b', {{100, 0}}).put('r', {{0, -20}})));
    CHECK(escapes(pawn(Rules::unforced).put('b', {{100, 0}}).put('R', {{0, -20}})));
}

TEST_CASE("A search that gives up says only what it proved, and the same each time", "[threads]") {
    Position opening{Board({{0, 0}, {7, 7}})};
    for (const int row : {0, 1, 2}) {
        opening.board.fill({{row % 2, row}, {2, 0}, 4}, Piece::black_pawn);
        opening.board.fill({{1 - row % 2, 7 - row}, {2, 0}, 4}, Piece::red_pawn);
    }
    const SearchResult first = search(opening, Colour::red, {.max_nodes = 100'000});
    const SearchResult second = search(opening, Colour::red, {.max_nodes = 100'000});
    CHECK(first.at_least > 3);
    CHECK_FALSE(first.at_most);
    CHECK_FALSE(first.no_value);
    CHECK(first.nodes < 150'000);
    CHECK(first.nodes == second.nodes);
    CHECK(search(opening, Colour::red, {.should_stop = [] { return true; }}).nodes < 100);
}
