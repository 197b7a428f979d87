#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/values/families.hpp>

#include <algorithm>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

/// With no sample, whatever is proved is proved by the induction.
const VerifyOptions no_sample{.depth = 0, .lines = 0, .limits = ValueLimits::quick()};

StrategyVerification checked(const Position& position, const std::string& lines,
                             const VerifyOptions& options = no_sample) {
    return verify_strategy(position, parse_strategy("omegaboard strategy 1\n" + lines, position), options);
}

std::string evidence_of(const StrategyVerification& result) {
    std::string text;
    for (const Evidence& part : result.evidence) {
        text += part.text + "\n";
    }
    return text;
}

Strategy require_exported_and_proved(const Position& position) {
    const std::string file = to_string(find_strategy(position));
    CAPTURE(file);
    const Strategy strategy = parse_strategy(file, position);
    const StrategyVerification result = verify_strategy(position, strategy, no_sample);
    CHECK(result.verdict == Verdict::proved);
    CHECK_THAT(evidence_of(result), ContainsSubstring("induction on the indices"));
    return strategy;
}

const Comb figure_7{.tooth = Comb::Tooth::column};

} // namespace

TEST_CASE("the strategy for a comb is a few rules, which the induction proves") {
    std::mt19937 random(20);
    for (const Comb::Tooth tooth : {Comb::Tooth::relays, Comb::Tooth::column, Comb::Tooth::capture}) {
        Comb comb = Comb::random(tooth, random);
        CAPTURE(comb.text());
        CHECK(require_exported_and_proved(comb.position()).rules.size() <= 2);
        comb.edits = comb.blocked_at(pow(Integer(10), 12));
        require_exported_and_proved(comb.position());
    }
    require_exported_and_proved(Comb{.tooth = Comb::Tooth::comb}.position());
    require_exported_and_proved(
        Comb{.tooth = Comb::Tooth::column, .edits = "move offshoot 1000\n"}.position());
}

TEST_CASE("rules of one's own are proved, and the proved rules survive play on the real board") {
    for (const char* rules : {"capture\nwhen r 0,2 empty -1,1 play 0,2 to -1,1\nfinish\n",
                              "finish\nwhen R 0,2 play 0,2 to 1,1\nplay 0,2 to -1,1\nsearch\n",
                              "line offshoot 1; 6,16 to 5,15\nfinish\nplay 0,2 to -1,1\n"}) {
        CAPTURE(rules);
        CHECK(checked(figure_7.position(), rules, {.lines = 1}).verdict == Verdict::proved);
    }
    CHECK(checked(Comb{}.position(), "capture\nfinish\n").verdict == Verdict::proved);
}

TEST_CASE("wrong rules are not proved, and are refuted where a sample reaches the fault") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"finish\nplay 0,2 to 1,1\n", "does not show to be good"},
        {"finish\nplay 0,2 to 1,1\nplay 0,2 to -1,1\n", "does not show to be good"},
        {"finish\n", "no rule is known to give a move"},
        {"finish\nwhen r -2,4 play 0,2 to -1,1\n", "no rule is known to give a move"}};
    for (const auto& [rules, reason] : cases) {
        CAPTURE(rules);
        const StrategyVerification result = checked(figure_7.position(), rules);
        CHECK(result.verdict == Verdict::no_counterexample);
        CHECK_THAT(evidence_of(result), ContainsSubstring(reason));
        CHECK(checked(figure_7.position(), rules, {.lines = 0}).verdict == Verdict::refuted);
    }
    // This has no answer to the infinite jump.
    CHECK(checked(figure_7.position(), "capture\nplay 0,2 to -1,1\n").verdict != Verdict::proved);
    CHECK(checked(figure_7.position(), "finish\nsearch\n").verdict != Verdict::proved);
    // A line overrides the rules.
    CHECK(
        checked(figure_7.position(), "line offshoot 2; 12,26 to 13,25\nfinish\nplay 0,2 to -1,1\n").verdict ==
        Verdict::refuted);
}

TEST_CASE("rules that err only in long columns, or only in block 10^12, are not proved") {
    const std::string right = "finish\nplay 0,2 to -1,1\n";
    CHECK(checked(figure_7.position(), "when r -198,200 play 0,2 to 1,1\n" + right, {.lines = 0}).verdict !=
          Verdict::proved);
    const Integer n = pow(Integer(10), 12);
    Comb marked;
    marked.edits = "R " + to_string(marked.square(marked.fork(n), 4) + Square{0, -6}) + "\n";
    CHECK(checked(marked.position(), "finish\ncapture\n").verdict == Verdict::proved);
    CHECK(checked(marked.position(), "finish\nwhen empty 0,-6 play -1,1 x 1,-1\n").verdict !=
          Verdict::proved);
}

TEST_CASE("rules get patterns where two kinds of position need different moves") {
    // A column of three, in which the second bait drives the king the other way.
    const Position position =
        parse_record("omegaboard 1\nturn red\nB 0,0\nr 0,2 -2,4 3,7 4,8 0,6\nray r 40,-40 step 2,0\n")
            .position;
    const Strategy strategy = require_exported_and_proved(position);
    CHECK(
        std::ranges::any_of(strategy.rules, [](const StrategyRule& rule) { return !rule.pattern.empty(); }));
}

TEST_CASE("Black's rules for endless forced play are proved, and others are not") {
    std::string text = Comb{}.text();
    const std::string count = " count (1n + 0)";
    for (std::size_t at = 0; (at = text.find(count)) != std::string::npos;) {
        text.erase(at, count.size());
    }
    const Position position = parse_record(text).position;
    const Strategy strategy = require_exported_and_proved(position);
    CHECK(strategy.player == Colour::black);
    CHECK_FALSE(strategy.horizon);
    CHECK(checked(position, "player black\ngoal avoid\nplay 0,0 x 8,8 x 4,12\n").verdict == Verdict::refuted);
    CHECK(checked(Comb{}.position(), "player black\ngoal avoid\nplay 0,0 x 8,8 x 4,12\ncapture\n").verdict ==
          Verdict::refuted);
}
