#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/draughts/positions.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

#include <set>

using namespace omegaboard;
using test::Setup;

namespace {

using Texts = std::vector<std::string>;

Texts listed(const Position& position, std::size_t limit = 100) {
    Texts texts;
    for (const Move& move : legal_moves(position, limit).moves) {
        texts.push_back(to_string(move));
    }
    std::sort(texts.begin(), texts.end());
    return texts;
}

Position after(const Position& position, const std::string& move) { return play(position, parse_move(move)); }

/// Plays a random game, and compares every move and its result with the naive engine's.
void compare_game(Position position, std::mt19937& random, int plies) {
    for (int ply = 0; ply < plies; ++ply) {
        std::map<naive::Path, naive::Pieces> expected;
        for (const naive::Move& move : naive::moves(naive::state_of(position))) {
            expected[move.path] = move.after.pieces;
        }
        const MoveList list = legal_moves(position, 100'000);
        std::map<naive::Path, naive::Pieces> found;
        for (const Move& move : list.moves) {
            found[naive::path_of(move)] = naive::state_of(after(position, to_string(move))).pieces;
        }
        REQUIRE(list.complete);
        REQUIRE(list.moves.size() == expected.size());
        REQUIRE(found == expected);
        REQUIRE(has_move(position) == !expected.empty());
        if (expected.empty()) {
            return;
        }
        position = play(position, list.moves[random() % list.moves.size()]);
    }
}

Progression random_progression(std::mt19937& random, const Count& count) {
    const std::vector<Square> steps{{2, 2}, {2, 2}, {2, 2}, {1, 1}, {4, 4}, {3, 3}, {2, 0}, {0, 4}, {3, 1}};
    const Square& step = steps[random() % steps.size()];
    const int u = static_cast<int>(random() % 7) - 3;
    const int v = static_cast<int>(random() % 7) - 3;
    const int across = random() % 2 == 0 ? 1 : -1;
    const int up = random() % 2 == 0 ? 1 : -1;
    return {{u - v, u + v}, {step.x * across, step.y * up}, count};
}

/// A few fills of any piece, and a black king at the foot of the first.
Position random_fills(std::mt19937& random, bool are_rays) {
    Position position{
        {}, random() % 4 == 0 ? Colour::red : Colour::black, all_rules[random() % all_rules.size()]};
    Square foot;
    for (int fill = 0; fill < 4; ++fill) {
        const Progression squares = random_progression(random, are_rays ? endless : Count(1 + random() % 9));
        position.board.fill(squares, static_cast<Piece>("rRrrRbB."[random() % (fill == 0 ? 2 : 8)]));
        if (fill == 0) {
            foot = squares.first - Square{squares.step.x.sign() | 1, squares.step.y.sign() | 1};
        }
    }
    position.board.put(foot, Piece::black_king);
    return position;
}

} // namespace

TEST_CASE("Scattered pieces move as in the naive engine") {
    std::mt19937 random(1);
    for (int round = 0; round < test::rounds(150); ++round) {
        CAPTURE(round);
        const naive::State state = naive::scatter(random, 1 + round % 5, 3 + round % 8, 8, round % 2 == 0);
        compare_game(naive::position_of(state), random, 8);
    }
}

TEST_CASE("Finite fills move as in the naive engine") {
    std::mt19937 random(2);
    for (int round = 0; round < test::rounds(200); ++round) {
        CAPTURE(round);
        compare_game(random_fills(random, false), random, 3);
    }
}

TEST_CASE("Moves among rays agree with the naive engine on a window") {
    std::mt19937 random(3);
    const Window inner = Window::around({}, 14);
    const auto is_inside = [&](const naive::Path& path) {
        return std::all_of(path.begin(), path.end(), [&](const naive::Point& p) {
            return inner.contains({p.first, p.second});
        });
    };
    for (int round = 0; round < test::rounds(120); ++round) {
        CAPTURE(round);
        const Position position = random_fills(random, true);
        std::set<naive::Path> expected;
        // Edges keep the pieces from jumping to squares that only seem empty.
        naive::State window = naive::window_of(position, Window::around({}, 20));
        window.edges = naive::Box{{-20, -20}, {20, 20}};
        for (const naive::Move& move : naive::moves(window)) {
            expected.insert(move.path);
        }
        const MoveList list = legal_moves(position, 40);
        std::set<naive::Path> found;
        for (const Move& move : list.moves) {
            REQUIRE(parse_move(to_string(move)) == move);
            REQUIRE_NOTHROW(play(position, move));
            if (!move.is_infinite() && is_inside(naive::path_of(move))) {
                REQUIRE(found.insert(naive::path_of(move)).second);
                REQUIRE(expected.count(naive::path_of(move)) == 1);
            }
        }
        if (list.complete && has_jump(position)) {
            std::erase_if(expected, [&](const naive::Path& path) {
                // The window's edge cuts off the jumps that make steps illegal.
                return !is_inside(path) || std::abs(path[0].first - path[1].first) == 1;
            });
            REQUIRE(std::includes(found.begin(), found.end(), expected.begin(), expected.end()));
        }
    }
}

TEST_CASE("A straight infinite jump is listed once, and takes the whole ladder") {
    const Position position = Setup().put('b', {{0, 0}}).ray('r', {1, 1}, {2, 2});
    CHECK(listed(position) == Texts{"0,0 x 2,2 ..."});
    CHECK(legal_moves(position, 5).complete);
    const Position empty = after(position, "0,0 x 2,2 ...");
    CHECK(empty.board.pieces(Window::around({}, 50)).empty());
    CHECK(empty.board.at(Square{1, 1} * (pow(Integer(10), 30) + 1)) == Piece::none);
    CHECK_FALSE(has_move(empty));
}

TEST_CASE("A ladder may be made of two rays") {
    const Position position = Setup().put('b', {{0, 0}}).ray('r', {1, 1}, {4, 4}).ray('R', {3, 3}, {4, 4});
    REQUIRE(listed(position) == Texts{"0,0 x 2,2 ..."});
    CHECK(legal_moves(position, 5).complete);
    CHECK_FALSE(has_move(after(position, "0,0 x 2,2 ...")));
}

TEST_CASE("A zigzag infinite jump is listed once") {
    const Position position = Setup().put('b', {{0, 0}}).ray('r', {1, 1}, {0, 2});
    const MoveList list = legal_moves(position, 5);
    REQUIRE(list.moves.size() == 1);
    CHECK(list.complete);
    CHECK(list.moves[0].is_infinite());
    CHECK_FALSE(has_move(play(position, list.moves[0])));
    CHECK_FALSE(has_move(after(position, "0,0 repeat x 2,2 x 0,4")));
}

TEST_CASE("Under free-stop a ladder has endless places to stop") {
    const Position position = Setup(Rules::free_stop).put('B', {{0, 0}}).ray('R', {1, -1}, {2, -2});
    CHECK(listed(position, 4) == Texts{"0,0 x 2,-2", "0,0 x 2,-2 ...", "0,0 x 4,-4", "0,0 x 6,-6"});
    CHECK_FALSE(legal_moves(position, 4).complete);
    const Square far = Square{2, -2} * pow(Integer(10), 40);
    const Position stopped = after(position, "0,0 x " + to_string(far));
    CHECK(naive::window_of(stopped, Window::around(far, 3), far).pieces ==
          naive::Pieces{{{0, 0}, 'B'}, {{1, -1}, 'R'}, {{3, -3}, 'R'}});
    CHECK(listed(stopped) == Texts{to_string(far + Square{1, -1}) + " x " + to_string(far - Square{1, -1})});
}

TEST_CASE("A jump is found where two rays cross, 10^30 squares away") {
    const Integer far = pow(Integer(10), 30);
    const Position position = Setup().ray('b', {0, 0}, {4, 0}).ray('r', {far + 1, 1 - far}, {0, 100});
    const MoveList list = legal_moves(position, 10);
    REQUIRE(list.moves.size() == 1);
    const Square origin{far, 0};
    const auto expected = naive::moves(naive::window_of(position, Window::around(origin, 9), origin));
    REQUIRE(expected.size() == 1);
    CHECK(naive::path_of(list.moves[0], origin) == expected[0].path);
    CHECK_THROWS_WITH(after(position, "0,0 to 1,1"), ContainsSubstring("compulsory"));
    CHECK_FALSE(has_jump(Setup().ray('b', {0, 0}, {4, 0}).ray('r', {far + 1, 3 - far}, {0, 100})));
}

TEST_CASE("One move may capture 2^100 pieces") {
    const Integer length = Integer(1) << 100;
    const Position position = Setup().put('b', {{0, 0}}).ray('r', {1, 1}, {2, 2}, length);
    const std::string move = "0,0 x " + to_string(Square{2, 2} * length);
    REQUIRE(listed(position) == Texts{move});
    CHECK_FALSE(has_move(after(position, move)));
    CHECK_THROWS_WITH(after(position, "0,0 x 2,2 ..."), ContainsSubstring("for ever"));
    CHECK_THROWS_WITH(after(position, "0,0 x " + to_string(Square{2, 2} * (length + 1))),
                      ContainsSubstring("no enemy piece"));
}

TEST_CASE("An illegal move is refused with its reason") {
    const Position position =
        Setup().put('b', {{0, 0}, {10, 0}}).put('r', {{1, 1}, {3, 3}, {-1, -1}, {11, 1}, {12, 2}});
    const std::vector<std::pair<std::string, std::string>> cases{
        {"4,0 to 5,1", "no piece on 4,0"},   {"1,1 to 2,0", "Black is to move"},
        {"0,0 to 1,1", "not free"},          {"0,0 to 1,-1", "cannot step backward"},
        {"0,0 to -1,1", "compulsory"},       {"0,0 x 2,2", "can jump on"},
        {"0,0 x -2,-2", "jump backward"},    {"0,0 x -2,2", "no enemy piece"},
        {"10,0 x 12,2", "12,2 is not free"}, {"0,0 x 4,4 ...", "for ever"},
        {"0,0 x 4,4 onward", "main ladder"}};
    for (const auto& [move, reason] : cases) {
        CHECK_THROWS_WITH(after(position, move), ContainsSubstring(reason));
    }
    CHECK(listed(position) == Texts{"0,0 x 4,4"});
}

TEST_CASE("Moves are read as they are written") {
    for (const char* text : {"0,2 to 1,1", "0,0 x 4,4 x 2,6", "-1,1 x -3,-1 ...", "0,0 x 2,2 onward",
                             "0,0 x 2,2 repeat x 0,4 x 2,6"}) {
        CHECK(to_string(parse_move(text)) == text);
    }
    CHECK(to_string(parse_move(" (0, 0) X 2,2 x 4,4 ")) == "0,0 x 4,4");
    for (const char* text : {"", "0,0", "0,1 to 1,2", "0,0 to 2,2", "0,0 x 1,1", "0,0 x 4,0", "0,0 repeat",
                             "0,0 x 2,2 and", "0,0 ..."}) {
        CAPTURE(text);
        CHECK_THROWS_AS(parse_move(text), InputError);
    }
}

TEST_CASE("A board refuses squares that do not exist") {
    Board board(Window{{0, 0}, {7, 7}});
    CHECK_THROWS_WITH(board.put({0, 1}, Piece::red_pawn), ContainsSubstring("light square"));
    CHECK_THROWS_WITH(board.put({8, 8}, Piece::red_pawn), ContainsSubstring("beyond the edge"));
    CHECK_THROWS_WITH(board.fill({{0, 0}, {2, 2}, endless}, Piece::red_pawn), ContainsSubstring("ray"));
}

TEST_CASE("Long games of kings agree with the naive engine, although their changes are joined") {
    std::mt19937 random(11);
    for (const Rules rules : all_rules) {
        Position position{Board({{0, 0}, {15, 15}}), Colour::black, rules};
        position.board.put({{{0, 0}, Piece::black_king},
                            {{4, 0}, Piece::black_king},
                            {{15, 15}, Piece::red_king},
                            {{9, 15}, Piece::red_king}});
        compare_game(position, random, 300);
    }
}

TEST_CASE("Kings that walk to and fro leave few layers on the board") {
    Position position = Setup().put('B', {{0, 0}}).put('R', {{10, 0}});
    for (int round = 0; round < 500; ++round) {
        for (const char* move : {"0,0 to 1,1", "10,0 to 11,1", "1,1 to 0,0", "11,1 to 10,0"}) {
            position = after(position, move);
        }
    }
    CHECK(position.board.changes()->depth <= 32);
    CHECK(detail::black_singles(position.board) == std::vector<Square>{{0, 0}});
    CHECK(position.board.pieces()->size() == 2);
}
