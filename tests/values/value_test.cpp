#include <omegaboard/draughts/search.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/resting.hpp>
#include <omegaboard/values/verification/checks.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

std::string value_of(const Position& position) {
    return to_string(evaluate(position, Colour::red, {.effort = 50}));
}

Position with(Position position, const Square& square, Piece piece) {
    position.board.put(square, piece);
    return position;
}

/// Black takes these offshoots, and Red answers each with its best move.
Position after(Position position, const std::vector<int>& offshoots) {
    for (const int number : offshoots) {
        position = play(position, offshoot_move(position, number));
        position = play(position, evaluate(position).best_move.value());
    }
    return position;
}

/// Where a relay position's offshoot leaves the main ladder.
Square fork_of(const Position& position, int number) {
    return offshoot_move(position, number).to() - offset(Direction::north_west, 4);
}

/// Checks what the lemmas alone prove against plain search on a finite copy. Says whether both were exact.
bool agrees_with_search(const Position& position, const Position& finite) {
    const Value value = detail::Evaluator(position, {.effort = 3}).value(position, {});
    const SearchResult truth = search(finite, Colour::red, {4, 30'000});
    CAPTURE(to_string(value), truth.at_least, truth.at_most.value_or(999));
    if (truth.at_most) {
        CHECK((!value.is_none && value.at_least <= *truth.at_most));
    }
    if (value.at_most) {
        CHECK((!truth.no_value && truth.at_least <= *value.at_most));
    }
    return value.exact() && truth.at_most == truth.at_least;
}

/// Changes a few squares at, or next to, pieces of the window.
std::string edit(Position& position, const Window& window, std::mt19937_64& random) {
    const std::vector<Placement> pieces = position.board.pieces(window);
    std::string log;
    for (auto count = 1 + random() % 2; count > 0; --count) {
        Square square = pieces[random() % pieces.size()].square;
        for (auto steps = random() % 3; steps > 0; --steps) {
            square = square + offset(all_directions[random() % 4]);
        }
        const auto piece = static_cast<Piece>("..rrrRRbB"[random() % 9]);
        position.board.put(square, piece);
        log += letter(piece) + (' ' + to_string(square) + ' ');
    }
    return log;
}

Position finite_copy(const Position& position, const Window& window) {
    Position copy{{}, position.turn, position.rules};
    copy.board.put(position.board.pieces(window));
    return copy;
}

} // namespace

TEST_CASE("each construction has its tree's rank under the rules it is made for") {
    std::mt19937_64 random(3);
    for (const Setting& setting : all_settings) {
        CAPTURE(setting.construction, name(setting.rules));
        for (const std::string text : {"0", "1", "2", "5", "7", "10^30", "w", "w+1", "w*2", "w^2", "w^w",
                                       "w^(w^w)+w*5+2", "e_0", "phi(w,0)"}) {
            CHECK(evaluate(setting.of(text)).exact() == parse_ordinal(text));
        }
        for (int trial = 0; trial < 10; ++trial) {
            const Ordinal ordinal = random_ordinal(random, 3);
            CHECK(evaluate(setting.of(Tree::of(ordinal))).exact() == ordinal);
            const auto [tree, height] = random_tree(random, 1 + random() % 12);
            CHECK(evaluate(setting.of(tree)).exact() == Ordinal(height));
        }
    }
}

TEST_CASE("values count down in the middle of play") {
    for (const Setting& setting : all_settings) {
        CAPTURE(setting.construction, name(setting.rules));
        const Position start = setting.of("w^2");
        CHECK(value_of(play(start, offshoot_move(start, 30))) == "w*30 + 1");
        CHECK(value_of(after(start, {30, 17, 0})) == "w*29 + 16");
        CHECK(value_of(play(start, endless_move(start))) == "1");
        CHECK(evaluate(start, Colour::black).is_none);
    }
    CHECK(value_of(after(relay.of("w^2"), {1000})) == "w*1000");
}

TEST_CASE("an edit changes the value, which the label does not know of") {
    for (const Setting& setting : {relay, relay_free_stop}) {
        const Position omega = setting.of("w");
        CHECK(value_of(with(omega, fork_of(omega, 3), Piece::red_pawn)) == "3");
        CHECK(value_of(with(omega, fork_of(omega, 60), Piece::red_pawn)) == "60");
        CHECK(value_of(with(omega, {-40, -40}, Piece::red_king)) == "w");

        // Cut w^2 after child 3, which is w*3; then that child after its child 20, which is w*2 + 20.
        const Position square = setting.of("w^2");
        const Position cut = with(square, fork_of(square, 4), Piece::red_pawn);
        CHECK(value_of(cut) == "w*3 + 1");
        const Square inner = fork_of(after(square, {3}), 21);
        CHECK(value_of(with(cut, inner, Piece::red_pawn)) == "w*2 + 22");
        CHECK(value_of(with(square, inner, Piece::red_pawn)) == "w^2");
    }
}

TEST_CASE("an edit in the middle of a chain of 10^30 relays is found") {
    const Position chain = relay.of("w + 10^30");
    const Square first = offshoot_move(chain, 0).to();
    const Square rest = first + offset(Direction::north_west, pow(Integer(10), 20) * 5);
    // Without its caged pawn, a relay is a leaf.
    const Square caged = rest + Square{-3, -1};
    REQUIRE(chain.board.at(caged) == Piece::black_pawn);
    CHECK(value_of(with(chain, caged, Piece::none)) == "100000000000000000001");
}

TEST_CASE("loose pieces and rays give bounds, never the old value") {
    const Position omega = relay.of("w");
    const Value loose = evaluate(with(omega, {-40, -40}, Piece::black_king), Colour::red, {.effort = 10});
    CHECK_FALSE(loose.at_most);

    CHECK_THAT(evaluate(with(omega, {0, 0}, Piece::black_king), Colour::red, {.effort = 10}).reason,
               ContainsSubstring("not of the kind"));
    CHECK_THAT(evaluate(with(theorem_3.of("w"), {5, -5}, Piece::none)).reason,
               ContainsSubstring("after 0,0 x 4,-4: "));

    Position crossed = omega;
    crossed.board.fill({{500, 700}, {0, 2}, endless}, Piece::red_pawn);
    const Value bounds = evaluate(crossed, Colour::red, {.effort = 10});
    CHECK_FALSE(bounds.is_known());
    CHECK_THAT(bounds.reason, ContainsSubstring("ray"));

    Position missed = omega;
    missed.board.fill({{-9, -1}, {-2, 2}, endless}, Piece::red_king);
    CHECK(value_of(missed) == "w");
}

TEST_CASE("after a move of Red's off the main line, the lemmas give the value or true bounds") {
    const Position start = theorem_3.of("w*2");
    const Move arrival = offshoot_move(start, 2);
    const Position resting = play(start, arrival);
    REQUIRE(value_of(resting) == "w + 3");
    const Move shut_offshoot{.from = arrival.to() + offset(Direction::south_west),
                             .step = Direction::south_west};
    CHECK(value_of(play(resting, shut_offshoot)) == "w*2");
    CHECK(value_of(play(resting, parse_move("-4,0 to -5,1"))) == "w*2");

    const Position king = theorem_2.of("w+1");
    const Position at_rest = play(king, offshoot_move(king, 0));
    const Value waited = evaluate(play(at_rest, {.from = legal_moves(at_rest, 400).moves.back().from,
                                                 .step = legal_moves(at_rest, 400).moves.back().step}),
                                  Colour::red, {.effort = 10});
    CHECK((waited.is_none || waited.at_least >= Ordinal::omega() + 1));
}

TEST_CASE("a construction under other rules has the value that it really has there") {
    CHECK(value_of(Setting{"king-fork", Rules::standard}.of("w^2")) == "1");
    CHECK(value_of(Setting{"king-rest", Rules::unforced}.of("w")) == "none");
    const Position unforced = Setting{"relay", Rules::unforced}.of("1");
    CHECK(evaluate(unforced).exact() != Ordinal(1));
}

TEST_CASE("on edited relay positions the lemmas agree with plain search") {
    std::mt19937_64 random(4);
    int exact = 0;
    for (int trial = 0; trial < 250; ++trial) {
        Position position =
            (trial % 2 == 0 ? relay : relay_free_stop).of(random_tree(random, 2 + random() % 9).tree);
        const Window all = Window::around({}, 400);
        CAPTURE(trial, edit(position, all, random));
        exact += agrees_with_search(position, finite_copy(position, all)) ? 1 : 0;
    }
    CHECK(exact > 100);
}

TEST_CASE("on edited lone-king positions the lemmas agree with plain search") {
    std::mt19937_64 random(5);
    int exact = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Setting& setting = all_settings[2 + trial % 3];
        Position position = setting.of("2");
        const int depth = 72;
        CAPTURE(trial,
                edit(position, Window::around({}, setting.rules == Rules::standard ? 40 : 20), random));
        // A wall far beyond the edits ends every infinite ladder in the copy, and keeps its small value.
        Position walled = position;
        for (const auto& [square, piece] :
             position.board.pieces({{-2 * depth, -depth - 1}, {2 * depth, -depth - 1}})) {
            for (const Direction direction : {Direction::south_east, Direction::south_west}) {
                if (setting.rules != Rules::standard) {
                    walled.board.put(
                        {{square, Piece::red_king}, {square + offset(direction), Piece::red_king}});
                }
            }
        }
        const Window kept = Window::around({}, setting.rules == Rules::standard ? 200 : depth + 6);
        exact += agrees_with_search(position, finite_copy(walled, kept)) ? 1 : 0;
    }
    CHECK(exact > 15);
}

TEST_CASE("lone-king truncations up to value 3, solved from their pieces, agree with the lemmas") {
    for (const Setting& setting : {theorem_2, theorem_3, theorem_4}) {
        for (const auto& [ordinal, children] :
             std::vector<std::pair<int, std::size_t>>{{0, 2}, {1, 2}, {2, 1}, {2, 2}, {3, 1}, {3, 2}}) {
            CAPTURE(setting.construction, ordinal, children);
            const Construction construction = Construction::named(setting.construction);
            const Position cut = embed_truncated(Tree::of(ordinal), construction, setting.rules, children);
            // With one child at each node, Red shuts the only offshoot of a resting fork.
            const int expected =
                construction.blueprint()->rests_on_forks() && children == 1 ? std::min(ordinal, 2) : ordinal;
            CHECK(detail::truncated_value(*construction.blueprint(), Tree::of(ordinal), children, 100) ==
                  expected);
            CHECK(evaluate(cut).exact() == Ordinal(expected));
            if (ordinal <= 2 && setting.rules != Rules::standard) {
                CHECK(naive::value(naive::state_of(cut), 'r', 2) == expected);
            }
        }
    }
}

TEST_CASE("resting squares are labelled from the board") {
    const auto label = [](const Position& position, const Square& square) {
        std::optional<Ordinal> value;
        detail::structure_of(position.board)
            .for_each_rest(position, {square, square}, [&](const Square&, const Position& resting, bool) {
                value = detail::resting_value(resting).exact();
            });
        return value ? to_string(*value) : "no label";
    };
    const Position start = relay.of("w^2");
    const Square rest = offshoot_move(start, 1).to();
    CHECK(label(start, rest) == "w + 1");
    CHECK(label(with(start, fork_of(after(start, {1}), 2), Piece::red_pawn), rest) == "3");
    CHECK(label(after(start, {1}), rest) == "no label");
}
