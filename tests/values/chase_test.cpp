#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/draughts/search/chase.hpp>
#include <omegaboard/draughts/search/contact.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>
#include <omegaboard/values/play/sampling.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;
using detail::Chase;

namespace {

constexpr std::size_t ample = 10'000'000;

/// So many steps north-east, and so many north-west, of 0,0.
Square at(int a, int b) { return {a - b, a + b}; }
int below(std::mt19937_64& random, int bound) {
    return static_cast<int>(random() % static_cast<unsigned>(bound));
}

Position edited(Position position, const Square& square, Piece piece) {
    position.board.put(square, piece);
    return position;
}

Value quickly(const Position& position) { return evaluate(position, Colour::red, ValueLimits::quick()); }

void put_cage(Board& board, const Square& square) {
    board.put(square, Piece::black_pawn);
    for (const Square& wall : {at(1, 0), at(2, 0), at(0, 1), at(0, 2), at(-1, 0), at(0, -1)}) {
        board.put(square + wall, Piece::red_pawn);
    }
}

/// Red is to move against a pawn on 0,0, with a few pieces above it, and perhaps cages.
Position skirmish(std::mt19937_64& random, Rules rules, int reds, int spread, int cages) {
    Position position{{}, Colour::red, rules};
    for (int count = 0; count < cages; ++count) {
        put_cage(position.board, at(below(random, 12) - 4, below(random, 12) - 4));
    }
    for (int count = 0; count < reds; ++count) {
        position.board.put(at(below(random, spread + 1) - 1, below(random, spread + 1) - 1),
                           below(random, 8) == 0 ? Piece::red_king : Piece::red_pawn);
    }
    position.board.put({}, Piece::black_pawn);
    return position;
}

std::string listed(const Position& position) {
    std::string text;
    for (const auto& [square, piece] : position.board.pieces(Window::around({}, 30))) {
        text += letter(piece) + (' ' + to_string(square) + "  ");
    }
    return text;
}

} // namespace

TEST_CASE("a chase never promises a win sooner than exact search finds one") {
    std::mt19937_64 random(1);
    int confirmed = 0;
    int by_the_naive_engine = 0;
    for (const Rules rules : {Rules::standard, Rules::free_stop}) {
        // One chase serves all boards, so that a proof which is used again wrongly shows.
        Chase chase(100 * ample);
        for (int trial = 0; trial < 500; ++trial) {
            Position position = skirmish(random, rules, 2 + trial % 5, 5, trial % 3 == 0 ? 1 : 0);
            if (trial % 4 == 0) {
                position.board.put(at(below(random, 4), below(random, 4)), Piece::black_pawn);
            }
            const auto win = chase.win(position);
            if (!win || win->moves > 5) {
                continue;
            }
            CAPTURE(listed(position), name(rules), win->moves);
            const Position next = play(position, win->first.value());
            const SearchResult truth = search(next, Colour::red, {win->moves - 1, 20'000});
            REQUIRE((!truth.no_value && truth.at_least < win->moves));
            confirmed += truth.at_most ? 1 : 0;
            if (win->moves <= 3 && position.board.pieces()->size() < 7) {
                REQUIRE(naive::value(naive::state_of(next), 'r', static_cast<int>(win->moves) - 1));
                ++by_the_naive_engine;
            }
        }
    }
    CHECK(confirmed > 200);
    CHECK(by_the_naive_engine > 50);
}

TEST_CASE("a chase pays for each pass with a real move") {
    Position position{{}, Colour::red, Rules::standard};
    position.board.put({{{}, Piece::black_pawn}, {at(3, 3), Piece::red_pawn}});
    // Red has to give up the opposition.
    CHECK_FALSE(naive::value(naive::state_of(position), 'r', 6));
    CHECK_FALSE(Chase(ample).win(position));

    position.board.put({40, 0}, Piece::red_pawn);
    const auto win = Chase(ample).win(position);
    REQUIRE(win);
    CHECK(win->moves == 4);
    CHECK(win->first->from == Square{40, 0});
    CHECK(naive::value(naive::state_of(position), 'r', 6) == 4);
    CHECK_FALSE(Chase(10).win(position));

    position.turn = Colour::black;
    CHECK(Chase(ample).win_beside(position, [](const Square& square) { return square.x > 60; })->is_apart);
    CHECK_FALSE(
        Chase(ample).win_beside(position, [](const Square& square) { return square.x > 20; })->is_apart);
    CHECK_FALSE(
        Chase(ample).win_beside(position, [](const Square& square) { return square == at(0, 2); })->is_apart);
}

TEST_CASE("beside another game, a chase must win with either side to move") {
    Position position{{}, Colour::black, Rules::standard};
    position.board.put({{{}, Piece::black_pawn}, {at(3, 3), Piece::red_pawn}, {{40, 0}, Piece::red_pawn}});
    CHECK(naive::value(naive::state_of(position), 'r', 4) == 3);
    CHECK(Chase(ample).win_beside(position, [](const Square&) { return false; }).value().moves == 4);
}

TEST_CASE("no win comes before the first contact") {
    std::mt19937_64 random(2);
    int met = 0;
    int with_cages = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const Rules rules = trial % 2 == 0 ? Rules::standard : Rules::free_stop;
        const Position position = skirmish(random, rules, 3 + trial % 4, 6, trial % 3);
        const detail::PieceGroups loose = detail::loose_pieces(position.board);
        if (has_jump(position) || loose.groups.size() != 1 || loose.groups.front().first != Square{}) {
            continue;
        }
        std::vector<Square> others = detail::black_singles(position.board);
        std::erase(others, Square{});
        const auto bound = static_cast<std::size_t>(detail::moves_to_catch(position.board, {}, others));
        const SearchResult truth = search(position, Colour::red, {std::min<std::size_t>(bound, 4), 20'000});
        CAPTURE(listed(position), name(rules), bound);
        REQUIRE(truth.at_most.value_or(bound) >= bound);
        met += bound > 1 && truth.at_most == bound ? 1 : 0;
        with_cages += bound > 2 && !others.empty() ? 1 : 0;
    }
    CHECK(met > 20);
    CHECK(with_cages > 10);
}

TEST_CASE("the first contact allows for delays of a pawn that would outrun its guard") {
    Position position{{}, Colour::red, Rules::standard};
    position.board.put({{{}, Piece::black_pawn}, {at(3, 0), Piece::red_pawn}});
    CHECK(search(position, Colour::red, {8, 100'000}).no_value);
    CHECK(detail::moves_to_catch(position.board, {}, {at(30, 30)}) == 4);
    // Here the guard's own first step might open the cage.
    CHECK(detail::moves_to_catch(position.board, {}, {at(4, 1)}) == 3);
    // A captive close ahead may get in the way, or carry the piece that takes it there.
    CHECK(detail::moves_to_catch({}, {}, {at(2, 2)}) == 3);
    CHECK(detail::moves_to_catch({}, {}, {at(-9, -9)}) == 1);
}

TEST_CASE("on finite relay positions with a loose pawn, the bounds agree with exact search") {
    std::mt19937_64 random(3);
    int chased = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Setting& setting = trial % 2 == 0 ? relay : relay_free_stop;
        Position position = setting.of(random_tree(random, 3 + random() % 5).tree);
        const std::vector<Placement> pieces = position.board.pieces(Window::around({}, 400));
        const Square square = pieces[random() % pieces.size()].square;
        if (trial % 3 == 0) {
            position.board.put(square, Piece::none);
        } else {
            position.board.put(square - at(below(random, 3), below(random, 3)), Piece::black_pawn);
        }
        Chase chase(ample / 10);
        const Value value =
            detail::Evaluator(position, {.effort = 3}).value(position, {.is_trial = true, .chase = &chase});
        if (!value.at_most || *value.at_most > 6) {
            continue;
        }
        Position copy{{}, position.turn, position.rules};
        copy.board.put(position.board.pieces(Window::around({}, 400)));
        const SearchResult truth = search(copy, Colour::red, {6, 20'000});
        CAPTURE(trial, to_string(value), truth.at_least);
        REQUIRE((!truth.no_value && truth.at_least <= *value.at_most));
        REQUIRE((!truth.at_most || value.at_least <= *truth.at_most));
        chased += truth.at_most && value.derivation->grounds.size() > 1 ? 1 : 0;
    }
    CHECK(chased > 40);
}

TEST_CASE("a pawn that Red can hunt down leaves a limit value as it is, and loses every game") {
    std::mt19937_64 random(4);
    for (const Setting& setting : {relay, relay_free_stop}) {
        const Position omega = setting.of("w");
        // Below the main ladder, between two offshoots, out of its cage, and with a jump out of it.
        for (const Position& start :
             {edited(omega, at(0, -6), Piece::black_pawn), edited(omega, at(12, 8), Piece::black_pawn),
              edited(omega, at(9, 5), Piece::none), edited(omega, at(8, 7), Piece::none)}) {
            REQUIRE(to_string(quickly(start)) == "w");
            for (int game = 0; game < 3; ++game) {
                Position position = play(start, offshoot_move(start, 2 * game));
                const Ordinal bound = quickly(position).at_most.value();
                int moves = 0;
                for (bool goes_on = true; goes_on; ++moves) {
                    position = play(position, quickly(position).best_move.value());
                    const auto reply = detail::random_black_move(position, random);
                    goes_on = reply.has_value();
                    position = reply ? play(position, *reply) : position;
                }
                CHECK_FALSE(has_move(position));
                CHECK(Ordinal(moves) <= bound);
            }
        }
        CHECK(to_string(quickly(edited(setting.of("w^2"), at(-2, -9), Piece::black_pawn))) == "w^2");
    }
}

TEST_CASE("a pawn beside the first offshoots is caught by a guard from behind a far chain") {
    const Position start = edited(relay.of("w"), at(4, 17), Piece::black_pawn);
    CHECK(to_string(quickly(start)) == "w");
    std::mt19937_64 random(5);
    Position position = play(start, offshoot_move(start, 0));
    Chase chase(ample);
    int moves = 0;
    for (bool goes_on = true; goes_on; ++moves) {
        position = play(position, chase.win(position).value().first.value());
        const auto reply = detail::random_black_move(position, random);
        goes_on = reply.has_value();
        position = reply ? play(position, *reply) : position;
    }
    CHECK_FALSE(has_move(position));
    CHECK(moves > 40);
}

TEST_CASE("a move that Black can play before a limit adds to it") {
    // The added pawn has a jump of its own, after which Red must take it: one more move before w.
    Position side = relay.of("w");
    side.board.put({{at(-20, 0), Piece::black_pawn}, {at(-20, 1), Piece::red_pawn}});
    side.board.put(
        {{at(-20, 3), Piece::red_pawn}, {at(-20, 4), Piece::red_pawn}, {at(-20, -1), Piece::red_pawn}});
    // One pawn gives Red its waiting moves, and the other keeps the runner from being taken meanwhile.
    side.board.put({{at(-40, 5), Piece::red_pawn}, {at(-1, 0), Piece::red_pawn}});
    CHECK(to_string(quickly(side)) == "w + 1");
}

TEST_CASE("a cut main ladder has the value of the chase that follows") {
    const Position cut = edited(relay.of("w"), at(19, 0), Piece::none);
    CHECK(to_string(quickly(cut)) == "4");
    Position copy{{}, cut.turn, cut.rules};
    copy.board.put(cut.board.pieces(Window::around({}, 40)));
    // The window cuts some cages open.
    for (const auto& group : detail::loose_pieces(copy.board).groups) {
        copy.board.put(group.first, group.first == Square{} ? Piece::black_pawn : Piece::none);
    }
    const SearchResult truth = search(copy, Colour::red, {4, 2'000'000});
    CHECK((truth.at_least == 4 && truth.at_most == 4));
}

TEST_CASE("no upper bound is claimed where a black piece may get away") {
    const Position omega = relay.fan(Tree::of(Ordinal::omega()));
    CHECK_FALSE(quickly(edited(omega, at(-11, -7), Piece::black_pawn)).at_most);
    CHECK_FALSE(quickly(edited(omega, at(0, -6), Piece::black_king)).at_most);

    // The pawn outruns its guard by one move.
    Position position{{}, Colour::red, Rules::standard};
    position.board.put({{{}, Piece::black_pawn}, {at(9, 7), Piece::red_pawn}, {{40, 0}, Piece::red_pawn}});
    CHECK_FALSE(Chase(ample).win(position));
    position.board.put({{at(9, 7), Piece::none}, {at(9, 8), Piece::red_pawn}});
    CHECK(Chase(ample).win(position));
    // It has a jump up a ladder without end, which a chase cannot follow.
    position.turn = Colour::black;
    position.board.fill({at(1, 0), at(2, 0), endless}, Piece::red_pawn);
    CHECK_FALSE(Chase(ample).win_beside(position, [](const Square&) { return false; }));

    const auto is_all_captures = [](const Setting& setting) {
        return detail::lemmas_of(Construction::named(setting.construction).blueprint(), setting.rules)
            ->is_all_captures;
    };
    CHECK((is_all_captures(relay) && is_all_captures(relay_free_stop)));
    CHECK_FALSE((is_all_captures(theorem_2) || is_all_captures(theorem_3) ||
                 is_all_captures({"relay", Rules::unforced})));
}

TEST_CASE("a short win is found where no guard has a plan") {
    // Without this pawn its captive has a jump, and the runner of offshoot 1 comes to rest just behind it.
    const Position start = edited(relay.of("w"), at(10, 5), Piece::none);
    const Position position = play(start, offshoot_move(start, 1));
    const auto win = Chase(ample).win(position);
    REQUIRE(win);
    CHECK(search(play(position, win->first.value()), Colour::red, {win->moves - 1, 200'000}).at_most);
    CHECK(to_string(quickly(start)) == "w");
}

TEST_CASE("against the wrong jumps, Red gains any number of moves on a free king") {
    constexpr int rounds = 20;
    const Position chain = relay.fan(Tree::of(Ordinal(2 * rounds + 4)));
    const auto is_captive = [](const Placement& one) {
        return one.piece == Piece::black_pawn && one.square != Square{};
    };
    const std::vector<Placement> pieces = chain.board.pieces(Window::around({}, 16));
    const Square cage = std::ranges::find_if(pieces, is_captive)->square;
    Square king{0, -100};
    Square chaser{0, -20};
    Position position =
        edited(edited(edited(chain, {}, Piece::none), king, Piece::black_king), chaser, Piece::red_pawn);
    position.turn = Colour::red;
    // `play` refuses a step while a jump is due.
    const auto walk = [&](Square& piece) {
        position = play(position, {.from = piece, .step = Direction::south_west});
        piece = piece + at(-1, 0);
    };
    const auto step = [&](int b, Direction direction) {
        position = play(position, {.from = cage + at(2, b), .step = direction});
    };
    const auto jump = [&](int a, int b) {
        const MoveList forced = legal_moves(position, 10);
        const auto move = std::ranges::find(forced.moves, cage + at(a, b), &Move::from);
        REQUIRE((move != forced.moves.end() && move->is_jump()));
        position = play(position, *move);
    };
    for (int b = 0; b < 10 * rounds; b += 10) {
        step(b + 6, Direction::south_west);
        walk(king);
        step(b, Direction::south_east);
        if (b > 0) {
            // The pawn that the last round left behind goes first.
            jump(2, b - 2);
            walk(chaser);
        }
        jump(0, b);
        walk(chaser);
        jump(0, b + 5);
        step(b + 8, Direction::south_east);
        jump(2, b + 6);
    }
    CHECK(chaser.y - king.y == 80 - (rounds - 1));
}
