#include <omegaboard/values/induction/context.hpp>

namespace omegaboard::detail::induction {

bool Reasoner::refutes(const System& system) {
    budget.spend();
    if (const auto found = known.find(system); found != known.end()) {
        return found->second;
    }
    constexpr std::size_t work_of_a_step = 2;
    std::size_t steps = 0;
    const bool answer = is_impossible(system, steps);
    budget.spend(work_of_a_step * steps);
    Budget::check();
    return known[system] = answer;
}

Context Context::within(const Length& count) const {
    if (size_ == max_indices) {
        throw Doubt{"it would take more than " + std::to_string(max_indices) + " indices at once"};
    }
    Context inner = *this;
    ++inner.size_;
    if (count) {
        require(*count, "a count may be negative");
        inner.system_.not_negative.push_back(*count - 1 - next_index());
    }
    return inner;
}

bool Context::owns(const Polynomial& polynomial) const {
    for (std::size_t variable = size_; variable < Polynomial::max_variables; ++variable) {
        if (polynomial.degree(variable) > 0) {
            return false;
        }
    }
    return true;
}

bool Context::is_never_negative(const Polynomial& polynomial) const {
    return std::ranges::all_of(polynomial.terms(), [](const auto& term) { return term.second.sign() > 0; }) ||
           reasoner_->refutes(system_.and_negative(polynomial));
}

void Context::require(const Polynomial& polynomial, const char* reason) const {
    if (!owns(polynomial) || !is_never_negative(polynomial)) {
        throw Doubt{reason, {{{system_.and_not_negative(polynomial)}, {system_.and_negative(polynomial)}}}};
    }
}

bool Context::is_at_most(const Bound& a, const Bound& b) const {
    if (!a || !b) {
        return !b;
    }
    return a->omegas == b->omegas ? is_never_negative(b->finite - a->finite) : a->omegas < b->omegas;
}

Bound Context::extreme(bool wants_larger, const Bound& a, const Bound& b) const {
    if (is_at_most(a, b)) {
        return wants_larger ? b : a;
    }
    if (is_at_most(b, a)) {
        return wants_larger ? a : b;
    }
    const Polynomial lead = a->finite - b->finite;
    throw Doubt{"which of two moves is better depends on the index",
                {{{system_.and_negative(lead)}, {system_.and_negative(-lead)}}}};
}

Bounds Context::best(Colour mover, const Bounds& a, const Bounds& b) const {
    const bool is_black = mover == Colour::black;
    return {extreme(is_black, a.low, b.low), extreme(is_black, a.high, b.high),
            is_black ? a.red_survives && b.red_survives : a.red_survives || b.red_survives};
}

Bounds Context::supremum(const Bounds& each, const Length& count) const {
    const bool has_a_member = !count || is_never_negative(*count - 1);
    const auto over_all = [&](const Bound& bound, bool is_upper) -> Bound {
        if (!is_upper && !has_a_member) {
            return Level{};
        }
        if (!bound || bound->finite.degree(size_) == 0) {
            return has_a_member || !bound || is_never_negative(bound->finite) ? bound
                                                                              : Level{bound->omegas + 1};
        }
        const auto at = [&](const Polynomial& index) {
            return Level{bound->omegas, bound->finite.with(size_, index)};
        };
        const Polynomial rise = at(next_index() + 1).finite - bound->finite;
        const Level limit{bound->omegas + 1};
        if (!count) {
            return is_upper || within(endless).is_never_negative(rise - 1) ? limit : at(0);
        }
        if (has_a_member && within(*count - 1).is_never_negative(rise)) {
            return at(*count - 1);
        }
        return !is_upper || (has_a_member && within(*count - 1).is_never_negative(-rise)) ? at(0) : limit;
    };
    return {over_all(each.low, false), over_all(each.high, true), each.red_survives};
}

Bounds raised(Bounds bounds, const Polynomial& moves) {
    for (Bound* bound : {&bounds.low, &bounds.high}) {
        if (*bound) {
            (*bound)->finite += moves;
        }
    }
    return bounds;
}

} // namespace omegaboard::detail::induction
