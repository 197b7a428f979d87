#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/explanation.hpp>
#include <omegaboard/values/explain.hpp>

namespace omegaboard {
namespace {

using namespace detail;

bool has_searched(const Value& value) {
    const auto& grounds = value.derivation->grounds;
    return is_among(search_ground(), grounds);
}

Value derive(const Position& position, Colour player, const ValueLimits& limits, int examples) try {
    const Task task({.should_stop = limits.should_stop});
    Evaluator evaluator(position, limits);
    if (player == Colour::red) {
        const Value value = evaluator.deepened_value(position, examples);
        return value.is_known() || has_searched(value)
                   ? value
                   : together(value, searched_value(position, player, limits));
    }
    // A theory is about Red's value. It helps Black only by showing that Red wins, or never loses.
    if (const Value red = evaluator.theory().ground() ? evaluator.deepened_value(position, 0) : Value{};
        red.at_most) {
        return derived(no_value(), {Step::Kind::lemma,
                                    std::string("Red wins, with a value of ") +
                                        (red.exact() ? "" : "at most ") + to_string(*red.at_most),
                                    red.derivation->grounds});
    }
    if (const auto why = evaluator.theory().why_red_survives(position)) {
        return evaluator.theory().lemma(no_value(), *why);
    }
    return searched_value(position, player, limits);
} catch (const Stopped&) {
    return Theory(limits).obstacle(0, "the work was stopped");
}

/// Fills in what follows from the derivation.
Value reported(Value value) {
    value.rests_on_claims = weakest_ground(value) == Evidence::Kind::sample;
    value.reason = reason_of(value) +
                   (value.rests_on_claims ? ", assuming the ranks that the tree's author claims" : "");
    return value;
}

} // namespace

Value evaluate(const Position& position, Colour player, const ValueLimits& limits) {
    return reported(derive(position, player, limits, 0));
}

Value detail::evaluate_with_examples(const Position& position, Colour player, const ValueLimits& limits) {
    return reported(derive(position, player, limits, 1));
}

Value evaluate_to_explain(const Position& position, Colour player, const ValueLimits& limits) {
    return evaluate_with_examples(position, player, limits);
}

Explanation explanation_of(const Value& value, Notation notation) {
    Explanation explanation;
    if (value.derivation) {
        for (const auto& [level, kind, text] : explain(value, notation)) {
            explanation.lines.push_back({level, std::string(kind), text});
        }
        for (const auto& ground : value.derivation->grounds) {
            explanation.grounds.push_back({ground->name, ground->evidence});
        }
    }
    return explanation;
}

std::string to_string(const Value& value) {
    return !value.is_known() && !value.at_most && value.at_least.is_zero() ? "unknown" : bounds_text(value);
}

} // namespace omegaboard
