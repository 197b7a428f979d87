#include <omegaboard/ordinals/ordinal.hpp>

#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard {

using detail::NormalForm;

namespace {

/// Element n of the fundamental sequence of the term's power of omega. These sequences decide the
/// pieces of saved positions, so they must never change.
Ordinal fundamental_of_power(const Ordinal::Term& term, const Integer& n) {
    const auto [level, argument] = term.veblen_arguments();
    if (argument.is_limit()) {
        return veblen(level, argument.fundamental(n));
    }
    if (level.is_zero()) {
        return omega_power(argument.predecessor()) * n;
    }
    Ordinal element = argument.is_zero() ? 0 : veblen(level, argument.predecessor()) + 1;
    if (level.is_limit()) {
        return veblen(level.fundamental(n), element);
    }
    // Each round nests one level deeper, so the limit on depth ends this loop for a huge n.
    const Ordinal lower = level.predecessor();
    for (Integer round = 0; round < n; ++round) {
        element = veblen(lower, element);
    }
    return element;
}

} // namespace

void Ordinal::refuse_negative() { throw InputError("an ordinal cannot be negative"); }

Ordinal Ordinal::omega() { return omega_power(1); }

bool Ordinal::is_epsilon_number() const { return is_limit() && node_->is_epsilon; }

Ordinal Ordinal::limit_part() const { return NormalForm::with_finite_part(*this, 0); }

Ordinal Ordinal::predecessor() const {
    if (!is_successor()) {
        throw InputError("only a successor ordinal has a predecessor");
    }
    return NormalForm::with_finite_part(*this, finite_ - 1);
}

Ordinal Ordinal::fundamental(const Integer& n) const {
    if (!is_limit()) {
        throw InputError("only a limit ordinal has a fundamental sequence");
    }
    if (n.sign() < 0) {
        throw InputError("a fundamental sequence is counted from 0");
    }
    const auto all = NormalForm::infinite_terms(*this);
    const Term& last = all.back();
    const Ordinal tail = fundamental_of_power(last, n);
    const auto tail_terms = NormalForm::infinite_terms(tail);
    NormalForm sum(all.size() + tail_terms.size());
    sum.append(all.first(all.size() - 1));
    sum.append(last.exponent, last.coefficient - 1);
    sum.append(tail_terms);
    return sum.finish(tail.finite_);
}

std::vector<Ordinal::Term> Ordinal::terms() const {
    const auto infinite = NormalForm::infinite_terms(*this);
    std::vector<Term> all;
    all.reserve(infinite.size() + 1);
    all.assign(infinite.begin(), infinite.end());
    if (is_successor()) {
        all.push_back({0, finite_});
    }
    return all;
}

Ordinal Ordinal::leading_exponent() const { return is_finite() ? Ordinal() : node_->terms()->exponent; }

std::size_t Ordinal::hash() const noexcept {
    return finite_.hash() + (is_finite() ? 0 : static_cast<std::size_t>(node_->hash ^ (node_->hash >> 31)));
}

VeblenArguments Ordinal::Term::veblen_arguments() const {
    return exponent.is_epsilon_number() ? exponent.node_->arguments() : VeblenArguments{0, exponent};
}

bool operator==(const Ordinal& a, const Ordinal& b) {
    return a.hash() == b.hash() && NormalForm::compare(a, b) == 0;
}

std::strong_ordering operator<=>(const Ordinal& a, const Ordinal& b) {
    return NormalForm::compare(a, b) <=> 0;
}

Ordinal omega_power(const Ordinal& exponent) {
    if (exponent.is_epsilon_number()) {
        return exponent;
    }
    NormalForm power(1);
    power.append(exponent, 1);
    return power.finish();
}

Ordinal veblen(const Ordinal& level, const Ordinal& argument) {
    if (level.is_zero()) {
        return omega_power(argument);
    }
    const bool is_fixed_point = Ordinal::Term{argument, 1}.veblen_arguments().level > level;
    return is_fixed_point ? argument : NormalForm::epsilon_number(level, argument);
}

} // namespace omegaboard
