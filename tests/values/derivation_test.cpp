#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/values/evaluation/explanation.hpp>

using namespace omegaboard;
using namespace omegaboard::detail;
using namespace omegaboard::testing;

namespace {

/// Reads a derivation as a referee would: its moves are legal, and each exact value follows by Definition 1.
bool follows(const Position& position, const Value& value) {
    const Step& step = *value.derivation;
    const bool is_black = step.kind == Step::Kind::supremum;
    if (!is_black && step.kind != Step::Kind::least) {
        return true;
    }
    std::vector<Ordinal> values;
    for (const Premise& premise : step.premises) {
        if (premise.move && !premise.goes_on && !follows(play(position, *premise.move), premise.value)) {
            return false;
        }
        if (premise.value.at_most) {
            values.push_back(*premise.value.at_most);
        }
    }
    std::sort(values.begin(), values.end());
    if (!value.exact() || values.empty()) {
        return !value.exact() || (is_black && !has_move(position) && value.at_least.is_zero());
    }
    return is_black == (position.turn == Colour::black) &&
           value.exact() == (is_black ? values.back() : values.front() + 1);
}

Value leaf(const Ordinal& value, Evidence::Kind kind) {
    const auto ground = std::make_shared<const Ground>(Ground{"a ground", {{kind, "its evidence"}}});
    return derived(exactly(value), {Step::Kind::lemma, "a lemma", {ground}});
}

} // namespace

TEST_CASE("each step of a derivation follows from its premises") {
    for (const Setting& setting : all_settings) {
        for (const std::string ordinal : {"0", "1", "3", "w", "w + 2", "w^2", "w^w + w*2"}) {
            CAPTURE(setting.construction, ordinal);
            const Position position = setting.of(ordinal);
            Value value = evaluate_with_examples(position, Colour::red, {});
            REQUIRE(value.exact() == parse_ordinal(ordinal));
            CHECK(follows(position, value));
            value.at_most = value.at_least += 1;
            CHECK_FALSE(follows(position, value));
        }
    }
}

TEST_CASE("a supremum and a least value do not depend on the order of the moves") {
    std::vector<int> values{0, 2, 2, 5};
    do {
        Moves black(Colour::black);
        Moves red(Colour::red);
        for (const int value : values) {
            black.add(leaf(value, Evidence::Kind::exhaustive));
            red.add(leaf(value, Evidence::Kind::exhaustive));
        }
        CHECK(to_string(black.conclude()) == "5");
        CHECK(to_string(red.conclude()) == "1");
    } while (std::next_permutation(values.begin(), values.end()));
}

TEST_CASE("a derivation is as weak as its weakest step, shown or not") {
    for (const auto weakest :
         {Evidence::Kind::exhaustive, Evidence::Kind::argument, Evidence::Kind::sample}) {
        Moves moves(Colour::black);
        for (int index = 0; index < 20; ++index) {
            moves.add(leaf(7, index == 15 ? weakest : Evidence::Kind::exhaustive));
        }
        const Value value = moves.conclude();
        CHECK(value.derivation->omitted > 0);
        CHECK(weakest_ground(value) == weakest);
    }
}

TEST_CASE("the explanation of w^2 shows Black's choices, and where the lemmas take over") {
    const Value value = evaluate_with_examples(relay.of("w^2"), Colour::red, {});
    const std::vector<ProofLine> lines = explain(value);
    CHECK(lines.front().text == "w^2: the supremum over Black's moves");
    CHECK(lines.size() < 30);
    const auto has = [&](std::string_view kind, std::string_view start) {
        return std::any_of(lines.begin(), lines.end(), [&](const ProofLine& line) {
            return line.level == 1 && line.kind == kind && line.text.starts_with(start);
        });
    };
    CHECK(has("least", "w + 1 after "));
    CHECK(has("lemma", "w^2 over all jumps that begin "));
    CHECK(weakest_ground(value) == Evidence::Kind::argument);
}
