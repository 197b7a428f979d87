// Each refuting line is replayed, by the naive engine where the pieces are few, and must show what it says.
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/values/verification/refuting_line.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

/// The states before each move and after the last. Each move must be one of the naive engine's.
std::vector<naive::State> replayed(const Refutation& line) {
    std::vector<naive::State> states{naive::state_of(line.start)};
    for (const Move& move : line.moves) {
        const std::vector<naive::Move> legal = naive::moves(states.back());
        const auto same = std::find_if(legal.begin(), legal.end(), [&](const naive::Move& other) {
            return other.path == naive::path_of(move);
        });
        REQUIRE(same != legal.end());
        states.push_back(same->after);
    }
    return states;
}

Position end_of(const Refutation& line) {
    Position position = line.start;
    for (const Move& move : line.moves) {
        position = play(position, move);
    }
    return position;
}

int red_moves(const Refutation& line) {
    return static_cast<int>(line.moves.size() + (line.start.turn == Colour::red ? 1 : 0)) / 2;
}

detail::RefutingLine refuted(const Position& position, const std::optional<Ordinal>& claim,
                             std::size_t effort = 10) {
    const ValueLimits limits{.effort = effort};
    auto found = detail::refute_claim(position, evaluate(position, Colour::red, limits), claim, limits);
    REQUIRE(found.values.size() == found.line.moves.size() + 1);
    return found;
}

} // namespace

TEST_CASE("against a wrong finite claim, both sides play as the naive engine allows") {
    std::mt19937 random(7);
    for (int left = 40; left > 0;) {
        const naive::State state = naive::scatter(random, 1 + left % 2, 3 + left % 3, 6, left % 3 == 0);
        const Position position = naive::position_of(state);
        const auto exact = evaluate(position, Colour::red, {.max_moves = 3, .effort = 1}).exact();
        if (!exact || *exact != 2 + left % 2) {
            continue;
        }
        --left;
        const int value = naive::value(state, 'r', 3).value();
        for (int claim = 0; claim <= value + 1; ++claim) {
            INFO(to_string(Record::of(position)) << "claim " << claim);
            // The right number stands for the claim that there is no value.
            const auto [line, values] =
                refuted(position, claim == value ? std::nullopt : std::optional<Ordinal>(claim));
            const std::vector<naive::State> states = replayed(line);
            CHECK(red_moves(line) == std::min(claim + 1, value));
            CHECK((claim < value || naive::moves(states.back()).empty()));
            for (std::size_t index = 1; index < states.size(); ++index) {
                const int before = naive::value(states[index - 1], 'r', 3).value();
                const int after = naive::value(states[index], 'r', 3).value();
                CHECK(values[index].exact() == Ordinal(after));
                if (states[index].turn == 'b') {
                    CHECK(after == before - 1);
                } else if (claim >= value) {
                    CHECK(after == before);
                }
            }
        }
    }
}

TEST_CASE("where there is no value, Black outlasts the claim or wins") {
    std::mt19937 random(8);
    for (int left = 30; left > 0;) {
        const Position position = naive::position_of(naive::scatter(random, 1 + left % 2, 1 + left % 3, 7));
        if (!evaluate(position, Colour::red, {.max_moves = 2, .effort = 1}).is_none) {
            continue;
        }
        const int claim = --left % 4;
        INFO(to_string(Record::of(position)) << "claim " << claim);
        const Refutation line = refuted(position, claim, 2).line;
        const std::vector<naive::State> states = replayed(line);
        CHECK(
            (red_moves(line) > claim || (states.back().turn == 'r' && naive::moves(states.back()).empty())));
        for (std::size_t index = 0; index < states.size() && red_moves(line) > claim; ++index) {
            const int made = static_cast<int>(index + (position.turn == Colour::red ? 1 : 0)) / 2;
            CHECK_FALSE(naive::value(states[index], 'r', claim - made));
        }
    }
}

TEST_CASE("in every construction, Black outlasts a finite claim against an infinite value") {
    std::mt19937_64 random(5);
    for (const Setting& setting : all_settings) {
        for (const Ordinal& value : {Ordinal::omega(), Ordinal::omega() + random_ordinal(random, 2)}) {
            const int claim = static_cast<int>(random() % 14);
            CAPTURE(setting.construction, value, claim);
            const auto [line, values] = refuted(setting.of(Tree::of(value)), claim);
            CHECK(red_moves(line) == claim + 1);
            Position position = line.start;
            for (std::size_t index = 0; index < line.moves.size(); ++index) {
                position = play(position, line.moves[index]);
                REQUIRE(evaluate(position, Colour::red, ValueLimits::quick()).exact() ==
                        values[index + 1].exact());
                CHECK((position.turn == Colour::red ||
                       values[index + 1].at_least + 1 == values[index].at_least));
            }
        }
    }
}

TEST_CASE("against a claim that is too large, Black takes the tallest child and Red wins") {
    std::mt19937_64 random(6);
    for (const Setting& setting : all_settings) {
        const auto [tree, height] = random_tree(random, 9);
        CAPTURE(setting.construction, height);
        const Refutation line = refuted(setting.of(tree), Ordinal::omega()).line;
        CHECK(red_moves(line) == height);
        CHECK_FALSE(has_move(end_of(line)));
    }
}

TEST_CASE("an infinite claim is met by a move to a value that it does not allow") {
    std::mt19937_64 random(2);
    for (int round = 0; round < 24; ++round) {
        const Ordinal one = Ordinal::omega() + random_ordinal(random, 2);
        const Ordinal two = Ordinal::omega() + random_ordinal(random, 2);
        const auto [low, high] = std::minmax(one, two);
        if (low == high) {
            continue;
        }
        const Setting& setting = all_settings[random() % all_settings.size()];
        CAPTURE(setting.construction, low, high);
        const Refutation longer = refuted(setting.of(Tree::of(high)), low).line;
        CHECK(evaluate(end_of(longer), Colour::red, ValueLimits::quick()).at_least > low);
        CHECK(longer.moves.size() == 1);

        const Refutation shorter = refuted(setting.of(Tree::of(low)), high).line;
        CHECK(shorter.moves.size() == (low.is_limit() ? 0 : 1));
        CHECK(evaluate(end_of(shorter), Colour::red, ValueLimits::quick()).exact() == low);
    }
}

TEST_CASE("a line that is out of reach is cut to its first move, or not shown") {
    const Position omega = relay.of("w");
    const Refutation cut = refuted(omega, 15, 1).line;
    CHECK(cut.moves.size() == 1);
    CHECK(evaluate(end_of(cut)).exact() == Ordinal(16));
    for (const std::optional<Ordinal>& claim :
         {std::optional<Ordinal>(1'000'000), std::optional<Ordinal>()}) {
        const Refutation absent = refuted(omega, claim, 1).line;
        CHECK(absent.moves.empty());
        CHECK_THAT(absent.reason, ContainsSubstring(claim ? "within the limits" : "no best move"));
    }
}

TEST_CASE("a line that refutes a strategy follows it, and ends where it has lost or wasted a move") {
    std::mt19937 random(11);
    int lines = 0;
    for (int left = 40; left > 0;) {
        const naive::State state = naive::scatter(random, 1 + left % 2, 4, 6, true);
        const Position position = naive::position_of(state);
        if (naive::value(state, 'r', 2).value_or(0) < 2) {
            continue;
        }
        --left;
        const Strategy strategy = parse_strategy("omegaboard strategy 1\nfinish\ncapture", position);
        const StrategyVerification result =
            verify_strategy(position, strategy, {.depth = 1, .lines = 0, .limits = {.effort = 1}});
        INFO(to_string(Record::of(position)) << result.statement);
        if (!result.value.line) {
            continue;
        }
        ++lines;
        const std::vector<naive::State> states = replayed(*result.value.line);
        const naive::State& last = states.back();
        if (last.turn == 'b') {
            const int before = naive::value(states.at(states.size() - 2), 'r', 2).value();
            CHECK_FALSE(naive::value(last, 'r', before - 1));
            continue;
        }
        for (const naive::Move& move : naive::moves(last)) {
            CHECK(move.after.pieces.size() == last.pieces.size());
            CHECK_FALSE(naive::moves(move.after).empty());
        }
    }
    CHECK(lines > 10);
}
