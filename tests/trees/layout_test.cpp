#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>

#include <set>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

/// The finite moves of both engines that keep clear of the window's edge must be the same.
std::size_t compare_moves(const Position& position, const Window& window, std::size_t limit) {
    const Square origin = window.low;
    const Window inner{Square{4, 4}, window.high - origin - Square{4, 4}};
    const auto is_inside = [&](const naive::Path& path) {
        return std::all_of(path.begin(), path.end(), [&](const naive::Point& p) {
            return inner.contains({p.first, p.second});
        });
    };
    std::set<naive::Path> expected;
    for (const naive::Move& move : naive::moves(naive::window_of(position, window, origin))) {
        if (is_inside(move.path)) {
            expected.insert(move.path);
        }
    }
    std::set<naive::Path> found;
    for (const Move& move : legal_moves(position, limit).moves) {
        if (!move.is_infinite() && window.contains(move.to()) && is_inside(naive::path_of(move, origin))) {
            found.insert(naive::path_of(move, origin));
        }
    }
    CHECK(found == expected);
    return found.size();
}

Position after_offshoot(const Position& position, const Integer& number) {
    const Position resting = play(position, offshoot_move(position, number));
    return play(resting, legal_moves(resting, 1).moves.at(0));
}

} // namespace

TEST_CASE("the tree of an ordinal has the children and ranks of its definition") {
    CHECK(Tree::of(0).is_leaf());
    const Tree tree = Tree::of(parse_ordinal("w^w + 2"));
    CHECK(tree.chain_length() == 2);
    CHECK(tree.child(0).rank() == parse_ordinal("w^w + 1"));
    CHECK(tree.descend(2).child_count() == endless);
    CHECK(tree.descend(2).child(3).child(5).rank() == parse_ordinal("w^2*5"));
    CHECK(tree.tail_rank(1) == 0);
    CHECK_THROWS_WITH(tree.child(1), ContainsSubstring("no child 1"));
    CHECK_THROWS_AS(tree.descend(3), InputError);
}

TEST_CASE("a finite graph's rank is its height, and a cycle is shown") {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const auto [tree, height] = random_tree(random, 1 + random() % 40);
        CHECK(tree.rank() == height);
    }
    CHECK(Tree::of_graph({{0, 1}, {1, 2}, {0, 2}}).tail_rank(1) == 1);
    CHECK_THROWS_WITH(Tree::of_graph({{0, 1}, {1, 2}, {2, 1}}, 0, {"r", "a", "b"}),
                      ContainsSubstring("a -> b -> a"));
}

TEST_CASE("a window lists the pieces that the squares show, however far out") {
    for (const Setting& setting : all_settings) {
        const Position position = setting.of("w^2");
        for (const int number : {1, 5, 12, 13, 70}) {
            CAPTURE(setting.construction, number);
            const Window window = Window::around(offshoot_move(position, number).to(), 24);
            naive::Pieces listed;
            for (const auto& [square, piece] : position.board.pieces(window)) {
                CHECK(listed.emplace(naive::point_of(square - window.low), letter(piece)).second);
            }
            CHECK(listed.size() > 10);
            CHECK(listed == naive::window_of(position, window, window.low).pieces);
        }
    }
}

TEST_CASE("the naive engine finds the same moves across the seam between the compact part and the lanes") {
    const Position start = relay.of("w");
    const Square far = offshoot_move(start, 12).to();
    REQUIRE(detail::in_block(
                detail::structure_of(start.board).embedded_tree()->layout->sites_near(far, 0).front())
                .block->level == 0);
    const Window window{{-60, -10}, {std::max<Integer>(far.x, 80) + 20, far.y + 20}};
    CHECK(compare_moves(start, window, 20) >= 13);
    CHECK(compare_moves(relay_free_stop.of("w"), window, 1500) > 100);

    const Position king = theorem_3.of("1");
    CHECK(compare_moves(king, {{-290, -320}, {30, 10}}, 400) > 140);
}

TEST_CASE("the naive engine finds the same moves deep in the lanes") {
    for (const Setting& setting : {relay, relay_free_stop}) {
        Position position = after_offshoot(setting.of("w"), 200);
        for (int ply = 0; ply < 8; ++ply) {
            const Move move = legal_moves(position, 50).moves.back();
            CHECK(compare_moves(position, Window::around(move.from, 21), 50) >= 1);
            position = play(position, move);
        }
    }
}

TEST_CASE("a truncated relay position has its tree's rank, by the naive engine") {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 30; ++trial) {
        const auto [tree, height] = random_tree(random, 1 + random() % 9);
        const Position position = embed_truncated(tree, Construction::relay(),
                                                  trial % 2 == 0 ? Rules::standard : Rules::free_stop, 10);
        const naive::State state = naive::state_of(position);
        CHECK(naive::value(state, 'r', 10) == height);
        CHECK(naive::moves(state).size() == legal_moves(position, 1000).moves.size());
    }
}

TEST_CASE("Black can take offshoot 1,000, capturing more than 2^100 pieces") {
    const Position start = relay.of("w^2");
    const Move move = offshoot_move(start, 1000);
    CHECK(std::any_of(move.runs.begin(), move.runs.end(),
                      [](const Run& run) { return run.jumps.bit_length() > 100; }));
    const Position resting = play(start, move);
    CHECK(resting.board.at(move.to()) == Piece::black_pawn);
    CHECK(resting.board.at({1, 1}) == Piece::none);
    CHECK(legal_moves(resting, 5).moves.size() == 1);
    CHECK_THROWS_AS(offshoot_move(start, 1'000'000), LimitError);
}

TEST_CASE("the jump for ever takes the whole main ladder, and nothing else") {
    const Position start = relay.of("w");
    const Position after = play(start, endless_move(start));
    for (const int number : {0, 11, 12, 90}) {
        const Move move = offshoot_move(start, number);
        const Square fork = move.to() - offset(move.runs.back().direction, move.runs.back().jumps * 2);
        CHECK(after.board.at(fork + offset(Direction::north_east)) == Piece::none);
        CHECK(after.board.at(fork - offset(Direction::north_east)) == Piece::none);
        CHECK(after.board.at(fork + offset(Direction::north_west)) == Piece::red_pawn);
    }
    CHECK(after.board.at({0, 0}) == Piece::none);

    Position blocked = start;
    blocked.board.put(offshoot_move(start, 40).to() - offset(Direction::north_west, 4), Piece::red_pawn);
    CHECK_THROWS_WITH(play(blocked, endless_move(start)), ContainsSubstring("illegal"));
}

TEST_CASE("each infinite jump along a main ladder is listed once") {
    const MoveList bare = legal_moves(Setting{"king-fork", Rules::standard}.of("1"), 10);
    CHECK(bare.complete);
    CHECK(bare.moves == std::vector{parse_move("0,0 x 2,-2 onward")});

    Position detour = Setting{"king-fork", Rules::standard}.of("w");
    detour.board.put({{{3, -1}, Piece::red_king}, {{5, -1}, Piece::red_king}, {{5, -3}, Piece::red_king}});
    const std::vector<Move> moves = legal_moves(detour, 20).moves;
    CHECK(std::count(moves.begin(), moves.end(), parse_move("0,0 x 2,-2 x 4,0 x 6,-2 x 4,-4 onward")) == 1);
}

TEST_CASE("an offshoot that does not exist is refused with the reason") {
    CHECK_THROWS_WITH(offshoot_move(relay.of("w+1"), 1), ContainsSubstring("1 child"));
    CHECK_THROWS_WITH(offshoot_move(theorem_2.of("10^30"), 3), ContainsSubstring("1 child"));
    CHECK_THROWS_WITH(offshoot_move(theorem_3.of("w"), 0), ContainsSubstring("leaf"));
    CHECK_THROWS_WITH(offshoot_move(theorem_3.of("1"), 0), ContainsSubstring("cannot reach"));
    Position passed = theorem_3.of("w*2");
    const Move arrival = offshoot_move(passed, 2);
    passed = play(play(passed, arrival),
                  {.from = arrival.to() + offset(Direction::south_west), .step = Direction::south_west});
    CHECK_THROWS_WITH(offshoot_move(passed, 1), ContainsSubstring("cannot reach"));
    CHECK_THROWS_WITH(offshoot_move(Setting{"king-fork", Rules::standard}.of("10^30"), 0),
                      ContainsSubstring("cannot reach"));
    CHECK_THROWS_AS(
        embed_truncated(Tree::of(parse_ordinal("10^12")), Construction::relay(), Rules::standard, 2),
        LimitError);
}
