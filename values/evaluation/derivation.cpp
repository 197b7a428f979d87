#include <omegaboard/ordinals/base/expect.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/evaluation/derivation.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t kept_premises = 6;
/// A jump to a far offshoot has thousands of runs.
constexpr std::size_t kept_runs = 12;

void inherit(Step& step, const Value& premise) {
    inherit_grounds(step, premise);
    if (step.obstacle.empty() && !premise.is_known()) {
        step.obstacle = premise.derivation->obstacle;
    }
}

Value plus(Value value, const Ordinal& moves) {
    value.at_least += moves;
    if (value.at_most) {
        *value.at_most += moves;
    }
    return value;
}

} // namespace

void inherit_grounds(Step& step, const Value& premise) {
    expect(premise.derivation != nullptr, "a premise has a derivation");
    for (const auto& ground : premise.derivation->grounds) {
        if (!is_among(ground, step.grounds)) {
            step.grounds.push_back(ground);
        }
    }
}

Value derived(Value bounds, Step step) {
    if (!bounds.is_known() && (step.kind == Step::Kind::obstacle || step.kind == Step::Kind::search)) {
        step.obstacle = step.text;
    }
    bounds.derivation = std::make_shared<const Step>(std::move(step));
    return bounds;
}

Moves::Moves(Colour mover)
    : bounds_(mover == Colour::black ? exactly(0) : no_value()),
      step_{mover == Colour::black ? Step::Kind::supremum : Step::Kind::least} {}

/// Says whether the move decides a bound: the lower one of a supremum, or the upper one of a least value.
bool Moves::merge(const Value& value) {
    if (step_.kind == Step::Kind::supremum) {
        if (bounds_.is_none || value.is_none) {
            return !std::exchange(bounds_, no_value()).is_none;
        }
        bounds_.at_most =
            bounds_.at_most && value.at_most ? std::max(bounds_.at_most, value.at_most) : std::nullopt;
        const bool is_higher = bounds_.at_least < value.at_least;
        bounds_.at_least = is_higher ? value.at_least : bounds_.at_least;
        return is_higher;
    }
    if (value.is_none) {
        return bounds_.is_none;
    }
    bounds_.at_least = bounds_.is_none ? value.at_least : std::min(bounds_.at_least, value.at_least);
    bounds_.is_none = false;
    const bool is_better = value.at_most && (!bounds_.at_most || *value.at_most < *bounds_.at_most);
    if (is_better) {
        bounds_.at_most = value.at_most;
    }
    return is_better;
}

void Moves::keep(const Value& value, const Move* move, bool goes_on, bool is_decisive) {
    inherit(step_, value);
    if (step_.premises.size() >= kept_premises) {
        ++step_.omitted;
        if (!is_decisive) {
            return;
        }
        step_.premises.pop_back();
    }
    Premise& premise = step_.premises.emplace_back(Premise{.value = value, .goes_on = goes_on});
    if (move != nullptr && (move->runs.size() <= kept_runs || move->is_infinite())) {
        premise.move = *move;
    } else if (move != nullptr) {
        premise.square = move->to();
    }
}

void Moves::add(const Value& value, const Move& move, bool goes_on) {
    const bool is_decisive = merge(value);
    if (is_decisive && step_.kind == Step::Kind::least && !value.is_none) {
        bounds_.best_move = move;
    }
    keep(value, &move, goes_on, is_decisive);
}

void Moves::add(const Value& value) { keep(value, nullptr, false, merge(value)); }

void Moves::bound_below(const Value& value) {
    expect(step_.kind == Step::Kind::least && !value.is_none, "only Red's moves are bounded from below");
    bounds_.is_none = false;
    bounds_.at_least = value.at_least;
    inherit(step_, value);
    step_.premises.push_back({value});
}

Value Moves::conclude() {
    const Ordinal own_move = step_.kind == Step::Kind::least && !bounds_.is_none ? 1 : 0;
    return derived(plus(std::move(bounds_), own_move), std::move(step_));
}

Value prolonged(const Value& value, const Ordinal& moves, const Value& cause) {
    Step step = *cause.derivation;
    step.premises = {{value}};
    inherit(step, value);
    return derived(plus(value, moves), std::move(step));
}

Value together(const Value& first, const Value& second) {
    if (first.is_known() || second.is_known()) {
        return first.is_known() ? first : second;
    }
    Value bounds = second.at_most && (!first.at_most || *second.at_most < *first.at_most) ? second : first;
    bounds.at_least = std::max(first.at_least, second.at_least);
    Step step{.kind = Step::Kind::bounds, .premises = {{first}, {second}}};
    inherit(step, first);
    inherit(step, second);
    return derived(std::move(bounds), std::move(step));
}

Evidence::Kind weakest_ground(const Value& value) {
    Evidence::Kind weakest = Evidence::Kind::exhaustive;
    for (const auto& ground : value.derivation->grounds) {
        for (const Evidence& part : ground->evidence) {
            if (part.kind != Evidence::Kind::exhaustive && weakest != Evidence::Kind::sample) {
                weakest = part.kind;
            }
        }
    }
    return weakest;
}

} // namespace omegaboard::detail
