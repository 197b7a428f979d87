#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/paper/figures.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/values/induction/proof.hpp>
#include <omegaboard/values/verify.hpp>

#include <set>

using namespace omegaboard;
using namespace omegaboard::test;

namespace {

using Texts = std::set<std::string>;

Texts moves_of(const Position& position) {
    const MoveList list = legal_moves(position, 100);
    CHECK(list.complete);
    Texts texts;
    for (const Move& move : list.moves) {
        texts.insert(to_string(move));
    }
    return texts;
}

std::optional<std::size_t> by_search(const Position& position) {
    const SearchResult result = search(position, Colour::red);
    return result.at_most == result.at_least ? result.at_most : std::nullopt;
}

std::string offshoot(int number) { return "move offshoot " + std::to_string(number) + "\n"; }

/// Holds a pattern's claim that the band along a diagonal repeats against its squares.
void check_repeating_jumps(const Board& board, const Square& from, Direction direction) {
    const Integer jumps = board.background()->repeating_jumps(from, direction).value();
    const Square along = offset(direction);
    bool repeats = true;
    for (Integer step = 1; step + 2 <= jumps * 2; ++step) {
        for (int across = -2; across <= 2; ++across) {
            const Square square = from + along * step + Square{along.y, -along.x} * across;
            repeats = repeats && board.at(square) == board.at(square + along * 2);
        }
    }
    CAPTURE(to_string(from));
    REQUIRE(repeats);
}

/// Follows every jump up to a row, one piece at a time. Gives the pieces jumped, and counts the branches.
std::set<Square> climb(const Position& position, int last_row, std::size_t& branches) {
    std::set<Square> jumped;
    for (std::vector<detail::Jumper> waiting{{position, {}}}; !waiting.empty();) {
        const detail::Jumper jumper = waiting.back();
        waiting.pop_back();
        const bool is_over = jumper.square().y == last_row;
        branches += is_over ? 1 : 0;
        for (const Direction direction : is_over ? std::vector<Direction>{} : jumper.options()) {
            REQUIRE(jumped.insert(jumper.square() + offset(direction)).second);
            if (jumper.square().y < 100 || jumper.square().y % 22 == 0) {
                check_repeating_jumps(position.board, jumper.square(), direction);
            }
            waiting.push_back(jumper.after({direction, 1}));
        }
    }
    return jumped;
}

} // namespace

TEST_CASE("Every example reads, and is written back as the same game") {
    for (const ExampleFile& example : example_files()) {
        CAPTURE(example.name);
        const Record record = parse_record(example.text);
        const Record again = parse_record(to_string(record));
        const Window window = Window::around({}, 40);
        CHECK(again.position.board.pieces(window) == record.position.board.pieces(window));
        CHECK(again.moves == record.moves);
        CHECK_FALSE(example.summary().empty());
    }
}

TEST_CASE("An example's name stands for a file in any folder") {
    using testing::run;
    CHECK(run({"value", "paper:7"}).first_line() == "w");
    CHECK(run({"value", "-"}, run({"examples", "paper:6"}).out).first_line() == "3");
    CHECK_THAT(run({"examples"}).out, ContainsSubstring("\npaper:9-pawns "));
    const auto unknown = run({"moves", "paper:12"});
    CHECK(unknown.status == 2);
    CHECK_THAT(unknown.err, ContainsSubstring("unknown example 'paper:12'"));
    CHECK_THROWS_WITH(parse_record("omegaboard 1\npattern comb"),
                      ContainsSubstring("bait-columns, binary-tree"));
    CHECK_THROWS_AS(figure("5", "pattern binary-tree"), InputError);
}

TEST_CASE("Figure 2: the long capture is answered by a winning recapture, and a pawn could not make it") {
    CHECK(moves_of(figure("2")) == Texts{"0,0 x 2,2 x 0,4 x 2,6 x 4,4 x 6,6"});
    CHECK(moves_of(figure("2", "move forced")) == Texts{"5,7 x 7,5"});
    CHECK_FALSE(has_move(figure("2", "move forced\nmove forced")));
    CHECK(value_of(figure("2")) == "1");
    CHECK(moves_of(figure("2-pawn")) == Texts{"0,0 x 2,2 x 0,4 x 2,6"});
}

TEST_CASE("Figure 3: 3, 4 and 6 moves under the three rule sets") {
    Texts expected{"0,0 x 2,2 x 0,4", "0,0 x 4,4", "0,0 x -2,2"};
    CHECK(moves_of(figure("3")) == expected);
    expected.insert("0,0 x 2,2");
    CHECK(moves_of(figure("3", "rules free-stop")) == expected);
    expected.insert({"0,0 to -1,-1", "0,0 to 1,-1"});
    CHECK(moves_of(figure("3", "rules unforced")) == expected);
}

TEST_CASE("Figure 4: the infinite jump empties the board and Red loses, unless Red has one more piece") {
    CHECK(moves_of(figure("4")).size() == 1);
    const Position after = figure("4", "move for ever");
    CHECK(after.board.pieces(Window::around({}, 1000)).empty());
    CHECK(after.turn == Colour::red);
    CHECK_FALSE(has_move(after));
    CHECK(value_of(figure("4"), Colour::black) == "1");
    CHECK(value_of(figure("4")) == "none");
    CHECK(value_of(figure("4-extra")) == "1");
}

TEST_CASE("Figures 5 and 6 have values 2 and 3, and their pattern has value n up to 20") {
    CHECK(value_of(figure("5")) == "2");
    CHECK(value_of(figure("6")) == "3");
    CHECK(naive::value(naive::state_of(figure("6")), 'r', 3) == 3);
    for (std::size_t n = 1; n <= 20; ++n) {
        Position position{{}, Colour::red, Rules::standard};
        position.board.put({}, Piece::black_king);
        position.board.fill({{0, 2}, {2, 2}, n - 1}, Piece::red_pawn);
        position.board.fill({Square{1, 1} * (2 * n - 1), {1, 1}, 2}, Piece::red_pawn);
        CHECK(by_search(position) == n);
        CHECK(
            ((n != 2 && n != 3) || position.board.pieces() == figure(std::to_string(n + 3)).board.pieces()));
    }
}

TEST_CASE("Figure 7 has value w, and square n has value n by search") {
    for (const std::string rules : {"rules standard\n", "rules free-stop\n"}) {
        CHECK(value_of(figure("7", rules)) == "w");
        CHECK(value_of(figure("7", rules), Colour::black) == "none");
        CHECK(value_of(figure("7", rules + "move for ever")) == "1");
        for (int n = 1; n <= 8; ++n) {
            CHECK(by_search(figure("7", rules + offshoot(n - 1))) == static_cast<std::size_t>(n));
        }
    }
    CHECK(verify(figure("7")).verdict == Verdict::proved);
    CHECK(verify(figure("7"), {.claim = Ordinal::omega() + 1}).verdict == Verdict::refuted);
    std::size_t branches = 0;
    CHECK(climb(figure("7"), 80, branches).size() == 40 + 21 + 5);
    CHECK_THROWS_AS(figure("7", offshoot(-1)), InputError);
    CHECK_THROWS_AS(figure("7", "r 4,4\n" + offshoot(2)), InputError);
}

TEST_CASE("Square n of figure 7 has the value n") {
    for (int n = 1; n <= 100; n += 1 + n / 8) {
        CHECK(value_of(figure("7", offshoot(n - 1))) == std::to_string(n));
    }
}

TEST_CASE("Figure 7 counts down in play, and survives being saved") {
    CHECK(value_of(figure("7", offshoot(999))) == "1000");
    Record game = record_of_figure("7", offshoot(19));
    for (int n = 20; n > 0; --n) {
        const Value value = evaluate(parse_record(to_string(Record::of(game.position))).position);
        REQUIRE(value.exact() == Ordinal(n));
        game.add(value.best_move.value());
        CHECK(value_of(game.position) == std::to_string(n - 1));
        if (n > 1) {
            game.add(parse_move(game.position, "forced"));
        }
    }
    CHECK_FALSE(has_move(game.position));
    CHECK(value_of(parse_record(to_string(Record::of(figure("7", "move for ever")))).position) == "1");
}

TEST_CASE("An edit to figure 7 changes its value") {
    // A pawn on the tenth fork ends the main ladder.
    CHECK(value_of(figure("7", "r 130,130")) == "9");
    CHECK(value_of(figure("7", "R -30,60")) == "w");
    // Without its last two pawns, a column lets the king go.
    const Value opened = evaluate(figure("7", "clear 3,17 2,18"), Colour::red, {.effort = 10});
    CHECK_FALSE(opened.at_most);
    // The last fork before this king is 31621 * 31624 steps from the start.
    CHECK(value_of(figure("7", "R 1000000000,1000000000")) == "31621");
    CHECK_FALSE(evaluate(figure("7", "rules unforced"), Colour::red, {.effort = 1}).at_most);
    CHECK_FALSE(evaluate(figure("7", "B -40,0"), Colour::red, {.effort = 1}).at_most);
}

TEST_CASE("Among stray kings, a column gets a value by induction only where search agrees") {
    const Position rest = figure("7", offshoot(2));
    const Square king{12, 24};
    std::mt19937 random(7);
    int uses = 0;
    for (int round = 0; round < 60; ++round) {
        Position position = rest;
        for (int added = 0; added < 3; ++added) {
            const int x = static_cast<int>(random() % 17) - 8;
            const int y = 2 * (static_cast<int>(random() % 9) - 4) + x % 2;
            position.board.put(king + (added == 0 ? Square{x, y} : Square{7, x | 1} * (added * 2 - 3)),
                               Piece::red_king);
        }
        const detail::induction::Bounds bounds = detail::induction::prove(position).value().root.bounds;
        if (bounds.is_exact() && bounds.high) {
            ++uses;
            CHECK(bounds.high->finite.constant_term() == by_search(position).value());
        }
    }
    CHECK(uses > 5);
    CHECK(uses < 55);
}

TEST_CASE("Figure 8 is the full binary tree, and has value 1") {
    const Position tree = figure("8");
    const int fifth_level = 248;
    std::size_t branches = 0;
    const std::set<Square> jumped = climb(tree, fifth_level, branches);
    CHECK(branches == 32);
    CHECK(jumped.size() + 1 == tree.board.pieces(Window::around({}, fifth_level)).size());

    const MoveList list = legal_moves(tree, 20);
    for (const Move& move : list.moves) {
        REQUIRE(move.is_infinite());
        // One piece goes from every second row.
        const Window window = Window::around({}, 100);
        CHECK(play(tree, move).board.pieces(window).size() + 51 == tree.board.pieces(window).size());
    }
    CHECK(list.moves.size() == 20);
    CHECK(value_of(tree) == "1");
    CHECK(value_of(figure("8", "rules free-stop")) == "1");
    CHECK(verify(tree).verdict == Verdict::proved);
    // With a gap in one branch the king can stop in safety.
    CHECK(value_of(figure("8", "clear 201,201")) != "1");

    const auto described = testing::run({"moves", "paper:8"});
    CHECK(described.status == 0);
    CHECK(described.out.starts_with("# Black has uncountably many infinite jumps"));
    CHECK(described.out == described.first_line() + '\n');
    CHECK_FALSE(detail::has_uncountably_many_jumps(figure("8", "r 4,4 -4,4")));
}

TEST_CASE("Figure 8 meets the conditions of the lemma on trees without leaves, where it says so") {
    const Position tree = figure("8");
    const detail::Structure& structure = detail::structure_of(tree.board);
    // Every landing square up to the fifth level, and no other square, begins such a tree.
    std::size_t branches = 0;
    const std::set<Square> rungs = climb(tree, 248, branches);
    for (int y = -2; y < 248; ++y) {
        for (int x = -y - 4; x <= y + 4; x += 2) {
            for (const Direction way : all_directions) {
                const Square from{x, y};
                const bool is_way_on =
                    is_upward(way) && y % 2 == 0 && (x + y) % 4 == 0 && rungs.contains(from + offset(way));
                // With a pawn on both squares below, branches would join, or a bend would shelter the king.
                const bool is_join =
                    is_way_on && rungs.contains(from - Square{1, 1}) && rungs.contains(from - Square{-1, 1});
                if (structure.starts_leafless_tree(from, way) != is_way_on || is_join) {
                    FAIL(to_string(from));
                }
            }
        }
    }
    // Far up a branch, the king can always go on, only within the tree, and forks again.
    std::mt19937 random(8);
    detail::Jumper jumper(tree, {});
    for (int forks = 0, legs = 0; forks < 60; ++legs) {
        const std::vector<Direction> ways = jumper.options();
        REQUIRE((!ways.empty() && legs < 2000));
        for (const Direction way : ways) {
            REQUIRE((is_upward(way) && structure.starts_leafless_tree(jumper.square(), way)));
        }
        forks += ways.size() > 1 ? 1 : 0;
        const Direction way = ways[random() % ways.size()];
        jumper.advance({way, jumper.leg(way).value()});
    }
}

TEST_CASE("Figure 9 has value 1; without the spare piece Black wins; with pawns it is a draw") {
    CHECK(figure("9").rules == Rules::free_stop);
    CHECK(value_of(figure("9")) == "1");
    CHECK(value_of(figure("9-no-spare"), Colour::black) == "1");
    CHECK(value_of(figure("9-no-spare")) == "none");
    CHECK(value_of(figure("9-pawns")) == "none");
    CHECK(value_of(figure("9-pawns"), Colour::black) == "none");
}

TEST_CASE("Figures 10 and 11 have value w, and square n has value n + 1") {
    for (const std::string number : {"10", "11"}) {
        CHECK(value_of(figure(number)) == "w");
        CHECK(value_of(figure(number, offshoot(4))) == "5");
    }
}
