#include <omegaboard/draughts/search.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/values/families.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/evaluation/explanation.hpp>
#include <omegaboard/values/induction/arithmetic.hpp>
#include <omegaboard/values/induction/proof.hpp>
#include <omegaboard/values/verify.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;
namespace induction = omegaboard::detail::induction;
using detail::Polynomial;
using Tooth = Comb::Tooth;
using Rule = induction::Node::Rule;

namespace {

const Integer trillion = pow(Integer(10), 12);

int times(int rounds) {
    const char* scale = std::getenv("OMEGABOARD_TEST_SCALE");
    return rounds * (scale == nullptr ? 1 : std::stoi(scale));
}

std::string proved(const Position& position) {
    return to_string(evaluate(position, Colour::red, ValueLimits::quick()));
}

Comb edited(Comb comb, std::string edits) {
    comb.edits = std::move(edits);
    return comb;
}

std::string proof_text(const Position& position) {
    std::string text;
    for (const detail::ProofLine& line : detail::explain(evaluate(position))) {
        text += line.text + '\n';
    }
    return text;
}

std::string endless_chain() {
    std::string text = "omegaboard 1\nb 0,0\nr 1,1 3,3 3,5 1,7\nray b -3,7 step -5,5\n";
    for (const char* start : {"-4,6", "-2,6", "-4,8", "-2,8", "-5,9", "-1,9", "-2,10", "-4,12"}) {
        text += std::string("ray r ") + start + " step -5,5\n";
    }
    return text;
}

/// Holds the prover's bounds on a comb that ends after some blocks against search on a finite part of it.
/// Says whether both were exact.
bool agrees_with_search(const Comb& comb, int blocks) {
    INFO(comb.text());
    const Position position = comb.position();
    const auto proof = induction::prove(position, ValueLimits::quick());
    if (!proof) {
        return false;
    }
    const int rungs = static_cast<int>(comb.fork(comb.first + blocks + 3).to_int64().value());
    const SearchResult found = search(truncated(position, blocks + 3, rungs), Colour::red, {40, 5'000});
    const auto& [low, high, red_survives] = proof->root.bounds;
    const auto number = [](const induction::Level& level) {
        return Ordinal::omega() * level.omegas + level.finite.constant_term();
    };
    if (high) {
        CHECK_FALSE(found.no_value);
        CHECK(number(*high) >= found.at_least);
    }
    if (found.at_most) {
        CHECK((low && number(*low) <= *found.at_most));
    }
    return low == high && (found.no_value || found.at_most == found.at_least);
}

void for_each_node(induction::Node& node, const std::function<void(induction::Node&)>& visit) {
    visit(node);
    for (induction::Node& part : node.parts) {
        for_each_node(part, visit);
    }
}

} // namespace

TEST_CASE("a system that has a solution is never called impossible", "[induction]") {
    std::mt19937 random(1);
    const auto small = [&](int most) {
        return static_cast<int>(random() % static_cast<unsigned>(2 * most + 1)) - most;
    };
    int refuted = 0;
    std::size_t work = 0;
    for (int round = 0; round < times(200); ++round) {
        const Integer scale = round % 5 == 0 ? trillion : 1;
        const std::array<Integer, 4> point{scale * (random() % 5), scale * (random() % 5) + random() % 3,
                                           random() % 9, random() % 3};
        const auto through_point = [&] {
            const auto variable = [&] { return Polynomial::variable(random() % point.size()); };
            const Polynomial u = variable();
            const Polynomial v = variable();
            Polynomial sum = (u * u * (round % 7 == 0 ? 4 : 1) - v * v) * small(2) +
                             (round % 3 == 0 ? u * variable() * small(3) : 0);
            for (int term = 0; term < 3; ++term) {
                sum += variable() * small(6);
            }
            return sum - sum(point);
        };
        induction::System system{{through_point()}, {through_point(), through_point() + random() % 3}};
        if (round % 2 == 0) {
            system.zero.push_back(through_point());
        }
        REQUIRE_FALSE(induction::is_impossible(system, work));
        CHECK(induction::floor_of(system, 0) <= point[0]);
        system.zero[0] += 1;
        refuted += induction::is_impossible(system, work) ? 1 : 0;
    }
    CHECK(refuted > times(60));
}

TEST_CASE("systems of like blocks are refuted by parity, by cancelling and by pace", "[induction]") {
    const Polynomial n = Polynomial::variable(0);
    const Polynomial m = Polynomial::variable(1);
    const Polynomial k = Polynomial::variable(2);
    const auto is_refuted = [](const induction::System& system) {
        std::size_t work = 0;
        return induction::is_impossible(system, work);
    };
    for (const int miss : {0, 1}) {
        CHECK(is_refuted({{n * (n * 3 + 13) + 2 - miss - k * 2}}) == (miss == 1));
        CHECK(is_refuted({{n * n * 5 + m * (m + 5) * 4 + 30 + miss - k * 5}, {n * n + 9 - k}}) ==
              (miss == 1));
        CHECK(is_refuted({{n * n * n * 8 + n * 14 + 2 * miss - m * m * m - m * 7}}) == (miss == 1));
    }
}

TEST_CASE("combs of any spacing, slope, mirror image and first index get their values", "[induction]") {
    std::mt19937 random(2);
    for (const auto& [tooth, value] :
         {std::pair{Tooth::relays, "w"}, {Tooth::column, "w"}, {Tooth::comb, "w*2"}, {Tooth::capture, "1"}}) {
        for (int round = 0; round < times(tooth == Tooth::comb ? 2 : 5); ++round) {
            const Comb comb = Comb::random(tooth, random);
            INFO(comb.text());
            CHECK(proved(comb.position()) == value);
            if (tooth != Tooth::comb) {
                const int blocks = tooth == Tooth::column ? 2 : 6;
                const Comb cut = edited(comb, comb.blocked_at(comb.first + blocks));
                CHECK((agrees_with_search(cut, blocks) || comb.size(comb.first + blocks) > 8));
                const Integer last = comb.size(comb.first + blocks - 1) + (tooth == Tooth::relays ? 1 : 0);
                CHECK(proved(cut.position()) == (tooth == Tooth::capture ? "1" : last.to_string()));
            }
        }
    }
}

TEST_CASE("combs of other shapes, and the examples, get their values", "[induction]") {
    for (const auto& [text, value] : other_shapes()) {
        INFO(text);
        CHECK(proved(parse_record(text).position) == value);
    }
    for (const auto& [name, value] : {std::pair{"comb", "w"}, {"even-columns", "w"}, {"two-combs", "w*2"}}) {
        CHECK(proved(parse_record(example_file(std::string("families:") + name).text).position) == value);
    }
}

TEST_CASE("rays that blocks lay end to end are joined, and no others", "[induction]") {
    int joined = 0;
    for (const char* ray : {"4n,4n step 2,2 count 2", "6n,6n step 2,2 count 2", "4n,4n step 2,2 count 3",
                            "4n,4n step -2,-2 count 2", "n^2 + n, n^2 + n step 2,2 count n + 1",
                            "n^2 + n, n^2 + n step 2,2 count n", "n^2 + n, n^2 + n step -2,-2 count n"}) {
        INFO(ray);
        const Position position =
            parse_record(std::string("omegaboard 1\nfor n from 2 {\nray r ") + ray + "\n}\n").position;
        const Window window = Window::around({}, 60);
        CHECK(truncated(position, 40, 40).board.pieces(window) == position.board.pieces(window));
        joined += detail::rows_of(position.board).value().at(0).count ? 0 : 1;
    }
    CHECK(joined == 4);
}

TEST_CASE("finitely many rows with stray pieces get true bounds, under all rules", "[induction]") {
    std::mt19937 random(4);
    const std::array<std::string, 4> shapes{
        "B 0,0\nray r 1,1 step 2,2 count 11\nray R 5,7 step 4,4 count 4\n",
        "b 0,0\nray R 1,1 step 2,2 count 10\nray r 3,5 step 4,4 count 5\nray r 2,6 step 4,4 count 5\n",
        "B 0,0\nray r 0,2 step -2,2 count 6\nr -13,13 -14,14\n",
        "for n from 1 {\n" + Comb{}.chain("8n", "5") + "}\nb 0,0\nray r 1,1 step 2,2 count 4\n"};
    int exact = 0;
    for (int round = 0; round < times(60); ++round) {
        const std::string& shape = shapes.at(static_cast<std::size_t>(round) % shapes.size());
        Position position = truncated(parse_record("omegaboard 1\n" + shape).position, 1, 0);
        position.rules = all_rules.at(random() % 3 == 0 ? random() % all_rules.size() : random() % 2);
        position.turn = (round % 4 == 2) == (random() % 8 > 0) ? Colour::red : Colour::black;
        const std::vector<Placement> pieces = position.board.pieces().value();
        std::string strays;
        for (auto left = random() % 4; left > 0; --left) {
            const Square square = pieces.at(random() % pieces.size()).square +
                                  offset(all_directions.at(random() % 4), random() % 3) +
                                  offset(all_directions.at(random() % 4), random() % 3);
            const char piece = std::string_view("rrRRbB..").at(random() % 8);
            position.board.put(square, static_cast<Piece>(piece));
            strays += std::string{' ', piece, ' '} + to_string(square);
        }
        INFO(shape << name(position.rules) << ' ' << name(position.turn) << strays);
        const auto [low, high, red_survives] = induction::prove(position, {.effort = 0}).value().root.bounds;
        const auto number = [](const induction::Level& level) { return level.finite.constant_term(); };
        const SearchResult found = search(position, Colour::red, {12, 3'000});
        CHECK((!high || high->omegas > 0 || (!found.no_value && number(*high) >= found.at_least)));
        CHECK((!found.at_most || (low && low->omegas == 0 && number(*low) <= *found.at_most)));
        const std::optional<int> quick = naive::value(naive::state_of(position), 'r', 1);
        CHECK((quick ? low && number(*low) <= *quick : !high || high->omegas > 0 || number(*high) > 1));
        CHECK_FALSE((red_survives && search(position, Colour::black, {3, 500}).at_most));
        exact += low == high ? 1 : 0;
    }
    CHECK(exact > times(20));
}

TEST_CASE("a comb with stray pieces never gets bounds that search contradicts", "[induction]") {
    std::mt19937 random(3);
    int exact = 0;
    for (int round = 0; round < times(24); ++round) {
        const bool is_column = round % 2 == 0;
        Comb comb{is_column ? Tooth::column : Tooth::relays,
                  1,
                  0,
                  1,
                  static_cast<int>(random() % 2),
                  random() % 2 == 0,
                  random() % 4 == 0 ? "free-stop" : "standard"};
        const int blocks = is_column ? 5 : 7;
        const int aside = static_cast<int>(random() % 9) - 4;
        const std::string piece = std::array{"r", "R", "b", "clear"}.at(random() % 4);
        if (random() % 2 == 0 && piece != "clear") {
            // The same stray in every block, at a place that may move along the offshoot.
            const Comb plain = comb;
            const std::string b = std::to_string(random() % 6) + "n + " + std::to_string(random() % 10);
            const std::string a = (is_column ? "n^2 + " : "") +
                                  (plain.fork(1) - (is_column ? 1 : 0)).to_string() + "n + (" +
                                  std::to_string(aside) + ")";
            comb.in_block = comb.at(a, b) + piece + " 0,0\n";
        } else {
            const int n = 1 + static_cast<int>(random() % static_cast<unsigned>(blocks));
            comb.edits =
                piece + " " +
                to_string(comb.square(comb.fork(n) + aside, random() % static_cast<unsigned>(5 * n + 6))) +
                "\n";
        }
        comb.edits += comb.blocked_at(blocks + 1);
        exact += agrees_with_search(comb, blocks) ? 1 : 0;
    }
    CHECK(exact > times(6));
}

TEST_CASE("a pattern that breaks late gets its true value", "[induction]") {
    const Comb relays;
    const Comb columns{Tooth::column};
    for (const Integer& n : {Integer(1000), trillion, pow(Integer(10), 60)}) {
        CHECK(proved(edited(relays, relays.blocked_at(n)).position()) == n.to_string());
        CHECK(proved(edited(columns, columns.blocked_at(n)).position()) == (n - 1).to_string());

        // A second family, which crosses the main ladder at fork n.
        Comb crossed = relays;
        crossed.other_family =
            "for k from 0 {\n" + relays.at(relays.fork(n).to_string() + " + 8k", "-k^2") + "r 0,0\n}\n";
        CHECK(proved(crossed.position()) == n.to_string());
        // One that comes up from far below.
        crossed.other_family = "for k from 0 {\n" + relays.at("8k", "k - " + n.to_string()) + "r 0,0\n}\n";
        CHECK(proved(crossed.position()) == n.to_string());

        // One offshoot is shut, which costs nothing.
        CHECK(proved(edited(relays, "r " + to_string(relays.square(relays.fork(n), 2)) + "\n").position()) ==
              "w");
    }
}

TEST_CASE("a late break that lets a pawn loose gets its true value", "[induction]") {
    const Comb relays;
    int confirmed = 0;
    // Without a rung of the main ladder, the pawn that ends a chain, or a wall of a cage.
    for (const auto& [a, b_per_block, b] : {std::tuple{5, 0, 0}, {0, 5, 5}, {-2, 0, 6}}) {
        const auto broken = [&](const Integer& n) {
            return edited(
                relays, "clear " + to_string(relays.square(relays.fork(n) + a, n * b_per_block + b)) + "\n");
        };
        CAPTURE(a, b_per_block, b);
        for (const Integer& n : {Integer(1000), trillion}) {
            CHECK(proved(broken(n).position()) == (b == 0 ? (n + 1).to_string() : "w"));
        }
        // Where the comb ends after seven blocks, search on a finite part confirms the bounds.
        Comb early = broken(b == 0 ? 6 : 2);
        early.edits += early.blocked_at(8);
        const Value value = evaluate(early.position(), Colour::red, ValueLimits::quick());
        const SearchResult found = search(truncated(early.position(), 10, 45), Colour::red, {12, 4'000'000});
        REQUIRE((value.at_most && !found.no_value));
        CHECK((found.at_least <= *value.at_most && value.at_least <= found.at_most.value_or(12)));
        confirmed += found.at_most == found.at_least && value.exact() ? 1 : 0;
    }
    CHECK(confirmed >= 2);
    // This pawn outruns every guard.
    const Position runaway = edited(relays, "clear 0,0\nb -30,0\n").position();
    CHECK_FALSE(evaluate(runaway, Colour::red, {.effort = 1}).at_most);
}

TEST_CASE("an endless chain of relays is a draw, and one that ends late is not", "[induction]") {
    const Position endless_play = parse_record(endless_chain()).position;
    CHECK(evaluate(endless_play).is_none);
    CHECK(evaluate(endless_play, Colour::black).is_none);
    // Without its pawn, a cage gives Black nothing to go on with.
    const Square cage = Square{-3, 7} + Square{-5, 5} * trillion;
    CHECK(proved(parse_record(endless_chain() + "clear " + to_string(cage) + "\n").position) ==
          (trillion + 1).to_string());
}

TEST_CASE("play from a family counts down, from any offshoot", "[induction]") {
    const Integer googol = pow(Integer(10), 100);
    for (const auto& [tooth, start] : {std::pair{Tooth::relays, Ordinal(googol + 2)},
                                       {Tooth::column, googol + 1},
                                       {Tooth::comb, Ordinal::omega() + (googol + 1)}}) {
        Position position = Comb{tooth}.position();
        position = play(position, offshoot_move(position, googol));
        for (Ordinal value = start; value + 3 > start; value = value.predecessor()) {
            const Value found = evaluate(position, Colour::red, ValueLimits::quick());
            REQUIRE(found.exact() == value);
            position = play(position, found.best_move.value());
            CHECK(evaluate(position, Colour::red, ValueLimits::quick()).exact() == value.predecessor());
            position = play(position, legal_moves(position, 1).moves.at(0));
        }
    }
    CHECK(verify(Comb{}.position(), {.breadth = 2, .lines = 1}).verdict == Verdict::proved);
}

TEST_CASE("the checker gives no exact value for a proof that was tampered with, or for another board",
          "[induction]") {
    const std::vector<std::pair<Rule, std::function<void(induction::Node&)>>> faults{
        {Rule::repeat, [](auto& node) { *node.length += 1; }},
        {Rule::repeat, [](auto& node) { node.gain += 1; }},
        {Rule::repeat, [](auto& node) { node.shift = node.shift * 2; }},
        {Rule::repeat, [](auto& node) { node.changes.pop_back(); }},
        {Rule::repeat, [](auto& node) { node.parts[0] = {.rule = Rule::again}; }},
        {Rule::repeat, [](auto& node) { node.length.reset(), node.parts.pop_back(); }},
        {Rule::rounds, [](auto& node) { node.at += 2; }},
        {Rule::ladder, [](auto& node) { node.parts.erase(node.parts.begin()); }},
        {Rule::ladder, [](auto& node) { node.parts.back() = {}; }},
        {Rule::elsewhere, [](auto& node) { node.length.reset(); }},
        {Rule::elsewhere, [](auto& node) { node.rule = Rule::open; }},
        {Rule::step, [](auto& node) { node.direction = opposite(node.direction); }}};
    const Comb comb{Tooth::column};
    const Position position = comb.position();
    induction::Proof good = induction::prove(position).value();
    REQUIRE_FALSE(induction::check(position, good));
    REQUIRE(good.root.bounds.is_exact());
    for (const auto& fault : faults) {
        INFO("fault " << &fault - faults.data());
        induction::Proof proof = good;
        for_each_node(proof.root, [&](induction::Node& node) {
            if (node.rule == fault.first) {
                fault.second(node);
            }
        });
        CHECK((induction::check(position, proof) || !proof.root.bounds.is_exact()));
    }
    const Square rest = comb.square(comb.fork(trillion), trillion * 2);
    for (const std::string& edit : {comb.blocked_at(trillion), "R " + to_string(rest - Square{9, 9}),
                                    std::string("B -40,0"), std::string("rules unforced")}) {
        induction::Proof proof = good;
        Position other = edited(comb, edit.starts_with("rules") ? "" : edit).position();
        other.rules = edit.starts_with("rules") ? Rules::unforced : other.rules;
        CHECK((induction::check(other, proof) || !proof.root.bounds.is_exact()));
    }
}

TEST_CASE("a proof by induction is explained, and so is its failure", "[induction]") {
    const Comb comb{Tooth::column};
    const std::string text = proof_text(comb.position());
    for (const char* part : {"Hypothesis: for 0 <= k <= n - ", "Base, P(0): ", "Step, P(k) for k >= 1: ",
                             "Supremum: w over all n >= ", "(n^2 + 3n, n^2 + 3n)"}) {
        CHECK_THAT(text, ContainsSubstring(part));
    }
    const std::string no_end = "clear " + to_string(comb.square(comb.fork(1000), 4000)) + "\nR " +
                               to_string(comb.square(comb.fork(1000) + 30, 4000));
    const Value broken = evaluate(edited(comb, no_end).position(), Colour::red, {.effort = 1});
    CHECK_FALSE(broken.at_most);
    CHECK_THAT(broken.reason, ContainsSubstring("at fork 1000"));
}
