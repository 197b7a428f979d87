// The position of a game has the game's value, before and after play and edits.
#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/choices/games.hpp>
#include <omegaboard/tests/support/folder.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/theorem.hpp>
#include <omegaboard/values/verification/spacing.hpp>

#include <algorithm>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

std::string value_of(const Position& position) { return to_string(evaluate(position)); }

Position taking(const Position& position, std::size_t option) {
    return play(position, detail::open_choice(position).value().captures.at(option));
}

std::string construction_text(const std::string& name) {
    return text_of(OMEGABOARD_SOURCE_DIR "/examples/constructions/" + name + ".construction");
}

std::string changed(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// Black and Red take 1 or 2 from a heap in turn, until it is gone.
Tree unranked(int left, bool is_red = false) {
    return left <= 0 ? Tree() : callback_game({is_red, 2, [=](const Integer& index) {
                                                   return unranked(left - (index.is_zero() ? 1 : 2), !is_red);
                                               }});
}

} // namespace

TEST_CASE("random finite games, solved from their pieces by the naive engine, have their min-max values") {
    std::mt19937 random(21);
    std::set<int> values;
    for (int round = 0; round < 40; ++round) {
        const RandomGame game = random_game(random, 2 + round % 2);
        // Under free-stop the naive engine copies the board for each landing square.
        const Position position = game_of(game.program, round % 10 == 0 ? Rules::free_stop : Rules::standard);
        CAPTURE(game.program, name(position.rules));
        CHECK(naive::value(naive::state_of(position), 'r', 4) == game.value);
        CHECK(evaluate(position).exact() == Ordinal(game.value));
        values.insert(game.value);
    }
    CHECK(values == std::set{1, 2, 3});
}

TEST_CASE("after each capture of a random game, the value is that of the option, by the naive engine too") {
    std::mt19937 random(22);
    for (int round = 0; round < 10; ++round) {
        const std::array options{random_game(random, round % 3, false), random_game(random, 2, false)};
        const Position resting =
            after(game_of("[red(" + options[0].program + ", " + options[1].program + ")]"), {"offshoot 0"});
        REQUIRE(legal_moves(resting, 10).moves.size() == 2);
        for (const std::size_t option : {0, 1}) {
            CAPTURE(options[0].program, options[1].program, option);
            const Position next = taking(resting, option);
            CHECK(evaluate(next).exact() == Ordinal(options.at(option).value));
            CHECK(naive::value(naive::state_of(next), 'r', 3) == options.at(option).value);
        }
    }
}

TEST_CASE("infinite games have exact values, or none") {
    for (const Rules rules : {Rules::standard, Rules::free_stop}) {
        for (const auto& [program, value] : std::vector<std::pair<std::string, std::string>>{
                 {"[red(chain(n), chain(40)) for n]", "41"},
                 {"[red(forever, chain(n)) for n]", "w"},
                 {"[red([chain(n) for n], forever)]", "w + 1"},
                 {"forever", "none"},
                 {"[leaf, red(forever, forever)]", "none"},
                 {"allow endless\nloop = [leaf, red(loop, [loop])]\nloop", "none"}}) {
            CAPTURE(program, name(rules));
            const Verification result = verify(game_of(program, rules), {.depth = 2, .lines = 1});
            CHECK(to_string(result.value) == value);
            CHECK(result.verdict == Verdict::proved);
        }
    }
    CHECK(evaluate(game_of("forever"), Colour::black).is_none);
}

TEST_CASE("Red can lose the win, however far out") {
    const Position resting = after(game_of("[red(forever, chain(n)) for n]"), {"offshoot 10^30"});
    CHECK(evaluate(resting).exact() == parse_ordinal("10^30 + 1"));
    CHECK(evaluate(resting).best_move == detail::open_choice(resting)->captures[1]);
    CHECK(value_of(taking(resting, 0)) == "none");
    CHECK(evaluate(taking(resting, 1)).exact() == parse_ordinal("10^30"));
}

TEST_CASE("the pieces depend on the game alone, and not on how its chains are written") {
    const auto pieces = [](const std::string& program) {
        return game_of(program).board.pieces({{-1600, 0}, {0, 1600}});
    };
    const auto plain = pieces("forever");
    CHECK(plain.size() > 1000);
    CHECK(pieces("graft(chain(7), forever)") == plain);
    CHECK(pieces("allow endless\nround = [[[round]]]\nround") == plain);
    CHECK(pieces("allow endless\nup(n) = [up(n + 1)]\nup(0)") == plain);
}

TEST_CASE("the value of an edited game comes from the board") {
    // Without its fifth caged pawn, an endless chain ends.
    Position position = game_of("forever");
    Position later = position;
    for (int move = 0; move < 5; ++move) {
        later = after(later, {"offshoot 0", "forced"});
    }
    position.board.put(legal_moves(later, 1).moves.front().from, Piece::none);
    CHECK(value_of(position) == "5");

    // Without the pawn that the worse capture frees, that capture wins.
    position = game_of("[red(forever, chain(n)) for n]");
    const Position far = after(position, {"offshoot 9"});
    position.board.put(legal_moves(taking(far, 0), 1).moves.front().from, Piece::none);
    CHECK(value_of(position) == "w");
    CHECK(value_of(after(position, {"offshoot 9"})) == "1");
}

TEST_CASE("each single edit of a choice gets the naive engine's value, or bounds that hold it") {
    const Position start = game_of("[red(chain(2), chain(1))]");
    const Square centre = offshoot_move(start, 0).to();
    int exact = 0;
    for (const Placement& placed : start.board.pieces(Window::around(centre, 7))) {
        for (const bool is_row : {false, true}) {
            // A row of red pawns may replace a black wall, and so open a cage.
            Position edited = start;
            is_row ? edited.board.fill({placed.square, {1000, 0}, 2}, Piece::red_pawn)
                   : edited.board.put(placed.square, Piece::none);
            CAPTURE(to_string(placed.square), is_row);
            const naive::State state = naive::state_of(edited);
            CHECK(legal_moves(edited, 100).moves.size() == naive::moves(state).size());
            edited.turn = Colour::red;
            CHECK(has_jump(edited) ==
                  (naive::moves(naive::state_of(edited)).front().after.pieces.size() < state.pieces.size()));
            edited.turn = Colour::black;
            const Value value = evaluate(edited, Colour::red, {.effort = 1});
            if (value.at_most && *value.at_most <= 2) {
                CHECK(value.exact() == Ordinal(naive::value(state, 'r', 2).value()));
                ++exact;
            }
        }
    }
    CHECK(exact > 20);
}

TEST_CASE("after random edits beside its rests and choices, a game has the value of its plain pieces") {
    std::mt19937 random(24);
    int compared = 0;
    int changed = 0;
    for (int round = 0; round < 150; ++round) {
        const RandomGame game = random_game(random, 3 + round % 2);
        Position edited = game_of(game.program);
        const std::vector<Placement> laid = edited.board.pieces().value();
        const Square caged = laid[random() % laid.size()].square;
        const auto nearest = std::ranges::min(laid, {}, [&](const Placement& placed) {
            return std::pair(placed.piece != Piece::black_pawn, detail::distance(placed.square, caged));
        });
        for (auto left = 1 + random() % 2; left > 0; --left) {
            const int a = static_cast<int>(random() % 9) - 4;
            const int b = static_cast<int>(random() % 9) - 4;
            const Square square = nearest.square + Square{a - b, a + b};
            edited.board.put(square, edited.board.at(square) == Piece::none ? Piece::red_pawn : Piece::none);
        }
        Position plain{{}, Colour::black, edited.rules};
        plain.board.put(edited.board.pieces().value());
        const Value value = evaluate(edited, Colour::red, {.effort = 1});
        const Value searched = evaluate(plain, Colour::red, {.effort = 1});
        CAPTURE(to_string(Record::of(edited)), to_string(value), to_string(searched));
        for (const auto& [one, other] : {std::pair(value, searched), std::pair(searched, value)}) {
            CHECK((!one.at_most || (!other.is_none && other.at_least <= *one.at_most)));
        }
        compared += value.is_known() && searched.is_known() ? 1 : 0;
        changed += value.is_known() && value.exact() != Ordinal(game.value) ? 1 : 0;
    }
    CHECK(compared > 80);
    CHECK(changed > 5);
}

TEST_CASE("a game that claims no rank has bounds, and near its end a value") {
    const auto value = [](int left) {
        return evaluate(embed(unranked(left), Construction::relay(), Rules::standard), Colour::red,
                        ValueLimits::quick());
    };
    const Value open = value(1000);
    CHECK(open.at_least > 2);
    CHECK_FALSE(open.at_most);
    CHECK_FALSE(open.is_none);
    // Black takes 1 and Red 2, twice; then Black takes the last.
    CHECK(value(7).exact() == Ordinal(3));
    CHECK_FALSE(value(7).rests_on_claims);
}

TEST_CASE("the gadgets of games are spaced as their lemmas assume, when looked up square by square") {
    for (const std::string program :
         {"[red(chain(n), [red(leaf, chain(3)), red(forever, leaf)]) for n]",
          "allow endless\nloop = [red(loop, [loop]), [red([[loop]], [leaf])], red(leaf, leaf)]\nloop"}) {
        const detail::Spacing spacing = detail::check_layout(game_of(program), {.first = 120, .levels = 8});
        INFO(spacing.evidence.text);
        CHECK_FALSE(spacing.evidence.failure);
    }
}

TEST_CASE("a choice passes only if its lemma holds") {
    const std::string relay = changed(construction_text("relay"), "name relay", "name mine");
    const auto check = [](const std::string& text) {
        return check_theorem(parse_construction(text), Rules::standard, LayoutKind::fan);
    };
    CHECK_THAT(check(relay).statement, ContainsSubstring("every open game"));
    // Where both options are leaves, Black reaches no exit, and the theorem's paper must not say so.
    CHECK(check(relay).lemmas.back().defences == 0);
    for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
             {construction_text("choice-broken"), "Black neither leaves nor loses at once"},
             {changed(relay, ". . b . . . r . b . r . .", ". . b . r . r . b . r . ."), "Red has 1 move"}}) {
        const Theorem theorem = check(text);
        CHECK(theorem.verdict == Verdict::refuted);
        CHECK_THAT(theorem.statement, ContainsSubstring(fault));
    }
    // A lemma that fails gives no value, and Black's extra move is found on the board.
    const Position broken = embed(read_tree_program("[red(chain(2), chain(1))]").tree,
                                  parse_construction(construction_text("choice-broken")), Rules::standard);
    CHECK(evaluate(broken, Colour::red, {.effort = 1}).exact() != Ordinal(2));

    CHECK_THROWS_WITH(parse_construction(changed(relay, ". . b . . . r . b . r", ". . . . . . r . b . r")),
                      ContainsSubstring("exactly one black piece"));
    CHECK_THROWS_WITH(
        parse_construction(changed(relay, ". r . r . o . r . b . r", ". r . r . o . r . r . r")),
        ContainsSubstring("not caged"));
}

TEST_CASE("a copy of relay from before it had a choice is still relay") {
    std::string text = to_string(Construction::relay());
    text.erase(text.find("choice \""), text.find("leaf \"") - text.find("choice \""));
    CHECK(parse_construction(text).blueprint() == Construction::relay().blueprint());
    CHECK_THROWS_WITH(
        embed(Tree::forever(), parse_construction(changed(text, "name relay", "name old")), Rules::standard),
        ContainsSubstring("no 'choice'"));
}
