#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/draughts/search/searches.hpp>
#include <omegaboard/tests/draughts/positions.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

using namespace omegaboard;
using test::Setup;

namespace {

/// The exact value, the proof that there is none, or the bounds.
std::string answer(const Position& position, Colour player = Colour::red, std::size_t max_nodes = 20'000) {
    const SearchResult result = search(position, player, {.max_nodes = max_nodes});
    Position now = position;
    for (const Move& move : result.line) {
        now = play(now, move);
    }
    if (result.no_value) {
        return "none: " + *result.no_value;
    }
    if (result.at_most == result.at_least) {
        CHECK_FALSE(has_move(now));
        return std::to_string(result.at_least);
    }
    return "at least " + std::to_string(result.at_least);
}

/// The value for Red of the pieces near the origin alone, by the naive engine.
std::optional<int> cut_off(const Position& position, int radius, int limit) {
    return naive::value(naive::window_of(position, Window::around({}, radius)), 'r', limit);
}

Setup figure_9(char ladder) {
    return Setup(Rules::free_stop).put('B', {{0, 0}}).ray(ladder, {1, -1}, {2, -2});
}

/// A black king on the origin, and a red king on every twentieth square of every twentieth row.
class Orchard final : public detail::Background {
public:
    [[nodiscard]] Piece at(const Square& square) const override {
        const bool is_tree = floor_mod(square.x, 20) == 6 && floor_mod(square.y, 20) == 14;
        return square == Square{} ? Piece::black_king : is_tree ? Piece::red_king : Piece::none;
    }
    void for_each(const Window& window, const detail::PieceVisitor& visit) const override {
        if (window.contains({})) {
            visit({}, Piece::black_king);
        }
        for (Integer x = window.low.x + floor_mod(6 - window.low.x, 20); x <= window.high.x; x += 20) {
            for (Integer y = window.low.y + floor_mod(14 - window.low.y, 20); y <= window.high.y; y += 20) {
                visit({x, y}, Piece::red_king);
            }
        }
    }
    [[nodiscard]] Count repeating_jumps(const Square&, Direction) const override { return 1; }
    [[nodiscard]] std::shared_ptr<const detail::Trail> trail(const Square&) const override { return nullptr; }
    [[nodiscard]] std::vector<Square> free_pieces() const override { return {Square{}}; }
    [[nodiscard]] bool has_captives() const override { return false; }
    [[nodiscard]] std::optional<std::vector<Square>> captives_near(const Progression&) const override {
        return std::vector<Square>{};
    }
    [[nodiscard]] detail::Region region() const override { return {}; }
    [[nodiscard]] bool may_meet(const detail::Region&) const override { return true; }
    [[nodiscard]] detail::Span members_near(const Progression&) const override { return {}; }
};

} // namespace

TEST_CASE("Figure 4: the infinite jump wins only if it takes everything") {
    Setup setup = Setup().put('b', {{0, 0}}).ray('r', {1, 1}, {2, 2});
    CHECK(answer(setup, Colour::black) == "1");
    CHECK(answer(setup, Colour::red) == "none: Black wins within 1 move.");
    setup.put('r', {{-3, 5}});
    CHECK(answer(setup, Colour::red) == "1");
    CHECK(answer(setup, Colour::black) == "none: Red wins within 1 move.");
}

TEST_CASE("Figure 9: a ladder of kings has value 1, if Red has a piece to spare") {
    const Position position = figure_9('R').put('r', {{6, 0}});
    CHECK(answer(position) == "1");
    CHECK(answer(position, Colour::black) == "none: Red wins within 1 move.");
    CHECK(cut_off(figure_9('R').put('r', {{6, 0}, {10, -10}}), 10, 1) == 1);
    CHECK(answer(figure_9('R'), Colour::black) == "1");
    CHECK(answer(figure_9('R')) == "none: Black wins within 1 move.");
}

TEST_CASE("Figure 9 with pawns is a draw") {
    for (const char spare : {'r', 'R'}) {
        const Position position = figure_9('r').put(spare, {{6, 0}});
        CHECK_THAT(answer(position), ContainsSubstring("none: Black's king can jump along the ladder"));
        CHECK_THAT(answer(position, Colour::black), ContainsSubstring("none: Red has infinitely many"));
        CHECK_FALSE(cut_off(position, 9, 3));
    }
    CHECK(answer(figure_9('r'), Colour::black) == "1");
    // Kings beside the ladder capture at every stop, so the invariant must not be claimed.
    CHECK(answer(figure_9('r').ray('R', {3, -1}, {2, -2}).ray('R', {4, 0}, {2, -2})) == "1");
}

TEST_CASE("One safe stop far down a ladder is not overlooked") {
    const Integer far = pow(Integer(10), 30) + 1;
    const std::string found = answer(figure_9('R').put('r', {{6, 0}, {far, -far}}));
    CHECK(found != "1");
    CHECK(found != "at least 0");
    CHECK(found != "at least 1");
}

TEST_CASE("A comb on which every stop is captured at once has value 1") {
    for (const Rules rules : {Rules::standard, Rules::free_stop}) {
        // Each tooth is one jump long, and ends in front of two pawns.
        const auto comb = [&](const Count& teeth) {
            return Setup(rules)
                .put('b', {{0, 0}})
                .ray('r', {1, 1}, {2, 2}, teeth ? Count(*teeth * 3) : endless)
                .ray('r', {5, 7}, {6, 6}, teeth)
                .ray('r', {3, 9}, {6, 6}, teeth)
                .ray('r', {2, 10}, {6, 6}, teeth);
        };
        CHECK(answer(comb(endless)) == "1");
        CHECK(cut_off(comb(3).put('r', {{19, 19}, {20, 20}}), 30, 1) == 1);
        const Integer many = Integer(1) << 100;
        const Square end = Square{6, 6} * many;
        CHECK(answer(comb(many).put('r', {end + Square{1, 1}, end + Square{2, 2}})) == "1");
        // With one tooth open at its end, Black lasts longer.
        const Square gap = Square{6, 6} * 1'000'000;
        const Position broken = comb(endless).put('.', {gap + Square{3, 9}, gap + Square{2, 10}});
        CHECK(search(broken, Colour::red, {.max_moves = 1}).at_least == 2);
    }
}

TEST_CASE("A zigzag ladder folds too") {
    const Position position =
        Setup(Rules::free_stop).put('b', {{0, 0}}).ray('r', {1, 1}, {0, 2}).put('r', {{9, 1}});
    CHECK(answer(position) == "1");
}

TEST_CASE("Baits keep their value beside infinitely many loose pieces") {
    for (int count = 1; count <= 6; ++count) {
        CHECK(answer(test::baits(count).ray('R', {-1000, 40}, {6, 0})) == std::to_string(count));
        Position position{Board::over(std::make_shared<Orchard>()), Colour::red};
        position.board.put(*test::baits(count).position.board.pieces());
        CHECK(answer(position) == std::to_string(count));
        CHECK((count > 3 || cut_off(position, 8, count) == count));
    }
}

TEST_CASE("Values among rays agree with a cut-off that is too wide for its edge to matter") {
    std::mt19937 random(7);
    int wins = 0;
    for (int round = 0; round < test::rounds(40); ++round) {
        CAPTURE(round);
        Position position = naive::position_of(naive::scatter(random, 1, 4, 5));
        position.board.fill({{-1, 1 + 2 * (round % 3)}, {-6, 0}, endless}, Piece::red_king);
        const SearchResult result = search(position, Colour::red, {.max_moves = 2});
        if (const auto expected = cut_off(position, 16, 2)) {
            ++wins;
            CHECK(result.at_most == static_cast<std::size_t>(*expected));
            CHECK(result.at_least == static_cast<std::size_t>(*expected));
        } else {
            CHECK((result.no_value || result.at_least == 3));
        }
    }
    CHECK(wins > 4);
}

TEST_CASE("Figure 7: resting before the n-th column has value n") {
    Setup setup = Setup().put('B', {{0, 0}}).ray('r', {1, 1}, {2, 2});
    const auto fork = [](int number) { return Square{4, 4} * (number * (number + 1)); };
    for (int number = 1; number <= 9; ++number) {
        const Square rest = fork(number) + Square{-2, 2};
        const Square last = rest + Square{-2, 2} * number;
        setup.ray('r', rest + Square{0, 2}, {-2, 2}, number - 1)
            .put('r', {rest + Square{1, -1}, last + Square{1, -1}, last});
    }
    for (int number = 1; number <= 8; ++number) {
        const std::string move =
            "0,0 x " + to_string(fork(number)) + " x " + to_string(fork(number) + Square{-2, 2});
        CHECK(answer(play(setup, parse_move(move))) == std::to_string(number));
    }
}

TEST_CASE("Folding a long comb hides no move") {
    std::mt19937 random(8);
    int wins = 0;
    for (int round = 0; round < test::rounds(30); ++round) {
        CAPTURE(round);
        // A ladder of kings with teeth that end in a capture, and then one square changed at random.
        const int period = 2 * static_cast<int>(2 + random() % 3);
        const int teeth = 25;
        const int length = period * teeth;
        const Square step{period, period};
        Setup setup = Setup(all_rules[random() % 2]).put("bB" [random() % 2], {
            { 0, 0 }
        });
        setup.ray('R', {1, 1}, {2, 2}, length / 2)
            .put('r', {{length + 1, length + 1}, {length + 2, length + 2}});
        for (const Square& first : {Square{1, 3}, Square{-1, 5}, Square{-2, 6}}) {
            setup.ray('r', first, step, teeth);
        }
        const int along = 2 * static_cast<int>(random() % 50);
        const int across = static_cast<int>(random() % 5);
        setup.put(".rR." [random() % 4], {
            Square{along + 2 - across, along + 2 + across} + Square{1, 1} * (random() % 2)
        });
        const SearchResult expected = search(setup, Colour::red, {.max_moves = 1, .max_nodes = 5000});
        const SearchResult folded = detail::search_lazily(setup, Colour::red, {.max_moves = 1});
        const bool is_won = expected.at_most == std::size_t{1};
        wins += is_won ? 1 : 0;
        CHECK(folded.at_most.has_value() == is_won);
        CHECK((!is_won || folded.at_least == 1));
    }
    CHECK(wins > 0);
    CHECK(wins < test::rounds(30));
}
