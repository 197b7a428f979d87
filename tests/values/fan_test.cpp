#include <omegaboard/draughts/search.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/trees/layouts/layout.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/theorem.hpp>

#include <algorithm>
#include <map>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const Integer googol = pow(Integer(10), 100);

Position fan(const Setting& setting, const Tree& tree) { return setting.fan(tree); }
Position fan(const Setting& setting, const std::string& program) {
    return fan(setting, read_tree_program(program).tree);
}

Position after(const Position& position, const std::string& move) {
    return play(position, parse_move(position, move));
}
Position answered(const Position& position) { return play(position, evaluate(position).best_move.value()); }

/// Every piece within so many steps of the start along both diagonals, found by following the exits.
std::map<Square, Piece> walked_pieces(const detail::Layout& layout, int reach) {
    std::map<Square, Piece> pieces;
    for (std::vector waiting{layout.first_site()}; !waiting.empty();) {
        const detail::Site site = waiting.back();
        waiting.pop_back();
        for (const auto& [squares, piece] : site->pieces(layout.blueprint())) {
            for (Integer index = 0; index < *squares.count; ++index) {
                const bool is_new = pieces.emplace(squares[index], piece).second;
                if (!is_new) {
                    FAIL("two pieces stand on " << to_string(squares[index]));
                }
            }
        }
        if (site->entry.point.x + site->entry.point.y < reach + 100) {
            std::ranges::copy(layout.exits(site), std::back_inserter(waiting));
        }
    }
    return pieces;
}

} // namespace

TEST_CASE("each construction has its tree's rank in the fan, and its spacing is not sampled") {
    std::mt19937_64 random(6);
    for (const Setting& setting : all_settings) {
        CAPTURE(setting.construction, name(setting.rules));
        for (const std::string text : {"0", "1", "2", "10^30", "w", "w+3", "w*2", "w^w", "phi(w,0)"}) {
            CHECK(evaluate(fan(setting, Tree::of(parse_ordinal(text)))).exact() == parse_ordinal(text));
        }
        const Ordinal ordinal = parse_ordinal("w^w") + random_ordinal(random, 2);
        const Verification verified =
            verify(fan(setting, Tree::of(ordinal)),
                   {.claim = ordinal, .breadth = 3, .depth = 2, .lines = 1, .line_length = 6});
        const Theorem theorem =
            check_theorem(Construction::named(setting.construction), setting.rules, LayoutKind::fan);
        CHECK(verified.verdict == Verdict::proved);
        CHECK(theorem.verdict == Verdict::proved);
        const bool is_twin = Construction::named(setting.construction).blueprint()->rests_on_forks();
        CHECK(theorem.credit.ends_with("omegaboard's own twin fork") == is_twin);
        for (const auto& evidence : {verified.evidence, theorem.evidence}) {
            const auto is_on_spacing = [](const Evidence& part) { return part.text.starts_with("spacing"); };
            REQUIRE(std::ranges::count_if(evidence, is_on_spacing) == 1);
            CHECK(std::ranges::find_if(evidence, is_on_spacing)->kind == Evidence::Kind::exhaustive);
        }
    }
}

TEST_CASE("a window of the fan lists the pieces that the exits lead to") {
    std::mt19937_64 random(8);
    constexpr int reach = 700;
    for (const Setting& setting : {relay, theorem_2, theorem_4, must_finish}) {
        for (const std::string program :
             {"ordinal(w + 2)", "ordinal(w^w + 3)", "[[[], [[]], chain(9)], [chain(k) for k], chain(40)]"}) {
            CAPTURE(setting.construction, program);
            const Position position = fan(setting, program);
            const detail::Layout& layout = *detail::structure_of(position.board).embedded_tree()->layout;
            const std::map<Square, Piece> walked = walked_pieces(layout, reach);
            std::vector<Placement> near;
            for (const auto& [square, piece] : walked) {
                if (abs(square.y) <= reach) {
                    near.push_back({square, piece});
                }
            }
            const bool are_equal = position.board.pieces(Window::around({}, reach)) == near;
            CHECK(are_equal);
            // A fresh board has no cache to lean on.
            const Board board = fan(setting, program).board;
            for (int trial = 0; trial < 60; ++trial) {
                const Placement& placed = near[random() % near.size()];
                const Window window = Window::around(placed.square, 17 + random() % 9);
                const auto is_inside = [&](const auto& entry) { return window.contains(entry.first); };
                REQUIRE(board.at(placed.square) == placed.piece);
                REQUIRE(std::ssize(board.pieces(window)) == std::ranges::count_if(walked, is_inside));
            }
        }
    }
}

TEST_CASE("offshoot n of the fan is child n, a leaf too, and its coordinates are short") {
    for (const Setting& setting : all_settings) {
        CAPTURE(setting.construction, name(setting.rules));
        const Position mixed = fan(setting, "[leaf, chain(4), leaf, ordinal(w), [leaf]]");
        for (int child = 0; const std::string value : {"1", "5", "1", "w + 1", "2"}) {
            CHECK(to_string(evaluate(play(mixed, offshoot_move(mixed, child++)))) == value);
        }
        CHECK_THROWS_WITH(offshoot_move(mixed, 5), ContainsSubstring("its node has 5 children"));

        const Position square = fan(setting, "ordinal(w^2)");
        for (const Integer& number : {Integer(1), Integer(6), Integer(7), Integer(64), googol}) {
            const Move move = offshoot_move(square, number);
            CHECK(evaluate(play(square, move)).exact() == Ordinal::omega() * Ordinal(number) + 1);
            CHECK(move.to().y.bit_length() <= 2 * number.bit_length() + 14);
            CHECK(move_text(square, move) == "offshoot " + number.to_string());
        }
        CHECK(abs(offshoot_move(square, 2).to().y) < 300);
        CHECK(evaluate(play(square, endless_move(square))).exact() == Ordinal(1));
    }
}

TEST_CASE("the comb's main ladder is straight for ever") {
    for (const Setting& setting : {relay, relay_free_stop}) {
        for (const Position& start :
             {fan(setting, "ordinal(w)"), answered(after(fan(setting, "ordinal(w + 1)"), "offshoot 0"))}) {
            const Move first = offshoot_move(start, 0);
            for (const Integer& number : {Integer(1), Integer(1'000'000), googol}) {
                const Move move = offshoot_move(start, number);
                CHECK(move.runs.size() == first.runs.size());
                CHECK(detail::distance(move.to(), first.to()) <= 6 * number);
                CHECK(evaluate(play(start, move)).exact() == Ordinal(number + 1));
            }
        }
    }
    Position blocked = fan(relay, "ordinal(w)");
    CHECK(detail::distance(offshoot_move(blocked, 1).to(), {}) <= 20);
    blocked.board.put({googol * 2, googol * 2}, Piece::red_pawn);
    CHECK_THROWS_AS(offshoot_move(blocked, googol), InputError);
    CHECK_NOTHROW(offshoot_move(blocked, googol / 4));
}

TEST_CASE("an edit in the fan changes the value") {
    const auto without = [](Position position, int child, std::size_t corner) {
        const std::vector<Square> corners = offshoot_move(position, child).corners();
        position.board.put(corners.at(corner), Piece::red_pawn);
        return position;
    };
    // The third fork of the main ladder leads to the children 3 to 6, and the twelfth to 2047 to 4094.
    const Position square = fan(relay, "ordinal(w^2)");
    CHECK(to_string(evaluate(without(square, 3, 0))) == "w*2 + 1");
    CHECK(to_string(evaluate(without(square, 3, 1))) == "w^2");
    CHECK(to_string(evaluate(without(square, 4'095, 0))) == "w*4094 + 1");
    const Position falling = fan(relay, "pick(0) = chain(7)\npick(k+1) = leaf\n[pick(mod(n + 2, 7)) for n]");
    CHECK(to_string(evaluate(without(falling, 3, 0))) == "1");
    CHECK(to_string(evaluate(without(falling, 7, 0))) == "8");
    // Too many children are cut off to ask each for its rank, so the value is not guessed.
    const Value open = evaluate(without(fan(relay, "[chain(n) for n]"), 65'535, 0));
    CHECK((open.at_least == Ordinal(65'535) && open.at_most >= Ordinal(65'535)));
}

TEST_CASE("an edit far along the comb is found at once") {
    for (const Setting& setting : {relay, relay_free_stop}) {
        for (const Integer& child : {Integer(2), Integer(3), Integer(4), Integer(9), googol}) {
            CAPTURE(name(setting.rules), child.to_string());
            Position comb = fan(setting, "ordinal(w)");
            const Square fork = offshoot_move(comb, child).corners().front();
            const Square rest = offshoot_move(comb, child - 1).to();
            comb.board.put(fork, Piece::red_pawn);
            CHECK(evaluate(comb).exact() == Ordinal(child));
            // Without its first caged pawn, the last offshoot is a leaf.
            comb.board.put(rest + Square{-3, -1}, Piece::none);
            CHECK(evaluate(comb).exact() == Ordinal(child - 1));
        }
    }
}

TEST_CASE("on edited fans the lemmas agree with plain search") {
    std::mt19937_64 random(9);
    int exact = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Position position =
            fan(trial % 2 == 0 ? relay : relay_free_stop, random_tree(random, 2 + random() % 8).tree);
        const std::vector<Placement> pieces = position.board.pieces().value();
        const Square square =
            pieces[random() % pieces.size()].square + offset(all_directions[random() % 4], random() % 3);
        position.board.put(square, static_cast<Piece>("..rrrRRbB"[random() % 9]));
        Position plain{{}, position.turn, position.rules};
        plain.board.put(position.board.pieces().value());
        const Value value = detail::Evaluator(position, {.effort = 3}).value(position, {});
        const SearchResult truth = search(plain, Colour::red, {5, 30'000});
        CAPTURE(trial, to_string(square), to_string(value));
        CHECK((!truth.at_most || (!value.is_none && value.at_least <= *truth.at_most)));
        CHECK((!value.at_most || (!truth.no_value && truth.at_least <= *value.at_most)));
        exact += value.exact() && truth.at_most == truth.at_least ? 1 : 0;
    }
    CHECK(exact > 60);
}

TEST_CASE("a skip leaves the board as its single moves do") {
    for (const LayoutKind layout : all_layouts) {
        for (const Rules rules : {Rules::standard, Rules::free_stop}) {
            const Tree tree = read_tree_program("[graft(chain(60), [leaf, leaf]), leaf]").tree;
            const Position start =
                answered(after(embed(tree, Construction::relay(), rules, layout), "offshoot 0"));
            Position single = after(start, "offshoot 0");
            for (int moves = 1; moves <= 60; ++moves, single = after(after(single, "forced"), "offshoot 0")) {
                CAPTURE(name(layout), moves);
                const Move skip = parse_move(start, "skip " + std::to_string(moves));
                const Position skipped = play(start, skip);
                REQUIRE(skipped.board.pieces().value() == single.board.pieces().value());
                REQUIRE(skipped.board.at(skip.to()) == Piece::black_pawn);
                REQUIRE(evaluate(skipped).exact() == Ordinal(62 - moves));
            }
            CHECK(parse_move(start, "skip").count() == 60);
            CHECK_THROWS_AS(parse_move(start, "skip 62"), InputError);
        }
    }
}

TEST_CASE("a skip does not pass an edit") {
    Position chain = fan(relay, "ordinal(10^30)");
    const Integer place = pow(Integer(10), 20);
    // Without its caged pawn, a relay is a leaf.
    chain.board.put(offshoot_move(chain, 0).to() + offset(Direction::north_west, place * 5) + Square{-3, -1},
                    Piece::none);
    CHECK(parse_move(chain, "skip").count() <= place);
    CHECK(evaluate(after(chain, "skip 10^20 + 1")).exact() == Ordinal(1));
    CHECK_THROWS_AS(parse_move(chain, "skip 10^20 + 2"), InputError);
    CHECK_THROWS_WITH(parse_move(fan(theorem_2, "chain(5)"), "skip 3"), ContainsSubstring("not forced"));
}

TEST_CASE("a skip makes no choice for Black") {
    const Position start = fan(relay, "ordinal(w+3)");
    CHECK(evaluate(after(start, "skip 3")).exact() == Ordinal::omega() + 1);
    CHECK_THROWS_WITH(parse_move(start, "skip 4"), ContainsSubstring("the chain ends after 3 moves"));
    CHECK_THROWS_WITH(parse_move(after(start, "skip 2"), "skip 1"), ContainsSubstring("Red's turn"));
    CHECK_THROWS_WITH(parse_move(fan(relay, "ordinal(w^2)"), "skip 1"), ContainsSubstring("no chain"));
}

TEST_CASE("Red's strategies are proved in the fan, and a bad one is refuted") {
    const VerifyOptions brief{.breadth = 2, .depth = 1, .lines = 1, .line_length = 4};
    for (const Setting& setting : all_settings) {
        CAPTURE(setting.construction, name(setting.rules));
        const Position position = fan(setting, "ordinal(w*2)");
        CHECK(verify_strategy(position, find_strategy(position), brief).verdict == Verdict::proved);
    }
    const Position king = fan(theorem_4, "ordinal(w)");
    const auto verdict = [&](const std::string& rule) {
        return verify_strategy(king, parse_strategy("omegaboard strategy 1\nfinish\n" + rule, king), brief)
            .verdict;
    };
    CHECK(verdict("at fork play 3,-3 to 2,-2") == Verdict::proved);
    CHECK(verdict("at fork play 1,-1 to 2,-2") == Verdict::refuted);
}
