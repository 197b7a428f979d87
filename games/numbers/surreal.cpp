#include <omegaboard/games/short/names.hpp>
#include <omegaboard/games/surreal.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>

#include <algorithm>
#include <map>

namespace omegaboard {

using namespace detail::games;

namespace {

using Terms = std::vector<Surreal::Term>;

constexpr std::uint64_t term_cost = 4;

bool is_larger(const Surreal::Term& a, const Surreal::Term& b) { return a.exponent > b.exponent; }

std::string bracketed_unless(bool plain, const std::string& text) { return plain ? text : "(" + text + ")"; }

} // namespace

/// An epsilon number has no terms here, or it would hold itself.
struct Surreal::Node {
    Terms terms;
    Ordinal epsilon;
    std::size_t depth = 1;
};

Surreal::Surreal(const Rational& value) : Surreal(Terms{{{}, value}}) {}

Surreal::Surreal(const Ordinal& value) {
    const Descent descent;
    if (value.is_epsilon_number()) {
        node_ = std::make_shared<const Node>(Node{{}, value});
        return;
    }
    Terms terms;
    for (const auto& [exponent, coefficient] : value.terms()) {
        terms.push_back({Surreal(exponent), coefficient});
    }
    *this = Surreal(std::move(terms));
}

Surreal::Surreal(Terms terms) {
    spend(term_cost * terms.size());
    if (!std::is_sorted(terms.begin(), terms.end(), is_larger)) {
        std::sort(terms.begin(), terms.end(), is_larger);
    }
    Node node;
    for (Term& term : terms) {
        if (!node.terms.empty() && node.terms.back().exponent == term.exponent) {
            node.terms.back().coefficient = node.terms.back().coefficient + term.coefficient;
        } else {
            node.terms.push_back(std::move(term));
        }
    }
    std::erase_if(node.terms, [](const Term& term) { return term.coefficient == 0; });
    for (const Term& term : node.terms) {
        node.depth = std::max(node.depth, term.exponent.node_ ? term.exponent.node_->depth + 1 : 1);
    }
    detail::check_limit(node.terms.size(), max_terms, "the normal form is too long: the limit is {} terms");
    detail::check_limit(node.depth, max_depth, "the exponents are nested too deeply: the limit is {} levels");
    if (node.terms.size() == 1 && node.terms[0].coefficient == 1 && node.terms[0].exponent.node_ &&
        node.terms[0].exponent.node_->terms.empty()) {
        node_ = node.terms[0].exponent.node_;
    } else if (!node.terms.empty()) {
        node_ = std::make_shared<const Node>(std::move(node));
    }
}

Terms Surreal::terms() const {
    if (!node_) {
        return {};
    }
    spend(node_->terms.size());
    return node_->terms.empty() ? Terms{{*this, 1}} : node_->terms;
}

int Surreal::sign() const {
    return !node_ ? 0 : node_->terms.empty() ? 1 : node_->terms[0].coefficient.sign();
}

std::optional<Rational> Surreal::to_rational() const {
    if (!node_) {
        return Rational();
    }
    const bool is_real = node_->terms.size() == 1 && node_->terms[0].exponent.sign() == 0;
    return is_real ? std::optional(node_->terms[0].coefficient) : std::nullopt;
}

std::optional<Ordinal> Surreal::to_ordinal() const {
    if (!node_ || node_->terms.empty()) {
        return node_ ? node_->epsilon : Ordinal();
    }
    Ordinal sum;
    std::size_t count = 0;
    for (const auto& [exponent, coefficient] : node_->terms) {
        spend(term_cost + ++count / 8);
        const std::optional<Ordinal> power = exponent.to_ordinal();
        if (!power || !coefficient.is_integer() || coefficient.sign() < 0) {
            return {};
        }
        sum += omega_power(*power) * coefficient.numerator();
    }
    return sum;
}

std::string Surreal::to_string() const { return text(true); }

std::string Surreal::text(bool spaced) const {
    if (!node_ || node_->terms.empty()) {
        return node_ ? "Ordinal(" + omegaboard::to_string(node_->epsilon) + ")" : "0";
    }
    std::string result;
    for (const auto& [exponent, coefficient] : node_->terms) {
        const std::string sign = coefficient.sign() < 0 ? "-" : "+";
        result += result.empty() ? (sign == "-" ? sign : "") : spaced ? " " + sign + " " : sign;
        const Rational size = coefficient * coefficient.sign();
        if (exponent.sign() == 0) {
            result += size.to_string();
            continue;
        }
        const std::string power = exponent.text(false);
        if (exponent.node_->terms.empty()) {
            result += power;
        } else if (power == "1") {
            result += "w";
        } else {
            result +=
                "w^" + bracketed_unless(
                           power == "w" || power.find_first_not_of("0123456789") == std::string::npos, power);
        }
        result += size == 1 ? "" : "*" + bracketed_unless(size.is_integer(), size.to_string());
        spend(term_cost);
        check_length(result);
    }
    return result;
}

std::strong_ordering operator<=>(const Surreal& a, const Surreal& b) {
    spend(1);
    if (a.node_ == b.node_ || a.sign() != b.sign()) {
        return a.sign() <=> b.sign();
    }
    if (a.node_->terms.empty() && b.node_->terms.empty()) {
        return a.node_->epsilon <=> b.node_->epsilon;
    }
    const Terms own = a.node_->terms.empty() ? a.terms() : b.node_->terms.empty() ? b.terms() : Terms();
    const Terms& first = a.node_->terms.empty() ? own : a.node_->terms;
    const Terms& second = b.node_->terms.empty() ? own : b.node_->terms;
    for (auto x = first.begin(), y = second.begin();; ++x, ++y) {
        if (x == first.end() || y == second.end()) {
            return (x == first.end() ? 0 : x->coefficient.sign()) <=>
                   (y == second.end() ? 0 : y->coefficient.sign());
        }
        if (const auto order = x->exponent <=> y->exponent; std::is_neq(order)) {
            return std::is_gt(order) ? x->coefficient.sign() <=> 0 : 0 <=> y->coefficient.sign();
        }
        if (x->coefficient != y->coefficient) {
            return x->coefficient <=> y->coefficient;
        }
    }
}

Surreal Surreal::operator-() const {
    return Surreal(detail::mapped(terms(), [](const Term& term) {
        return Term{term.exponent, -term.coefficient};
    }));
}

Surreal operator+(const Surreal& a, const Surreal& b) {
    if (a.sign() == 0 || b.sign() == 0) {
        return a.sign() == 0 ? b : a;
    }
    const Terms first = a.terms();
    const Terms second = b.terms();
    Terms merged;
    std::merge(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(merged),
               is_larger);
    return Surreal(std::move(merged));
}

Surreal operator*(const Surreal& a, const Surreal& b) {
    const Calculation calculation;
    const Terms second = b.terms();
    std::map<Surreal, Rational, std::greater<>> sums;
    for (const Surreal::Term& x : a.terms()) {
        for (const Surreal::Term& y : second) {
            spend(term_cost);
            Rational& sum = sums[x.exponent + y.exponent];
            sum = sum + x.coefficient * y.coefficient;
        }
        if (sums.size() > 10 * Surreal::max_terms) { // with room for terms that cancel
            detail::refuse_beyond(Surreal::max_terms, "the normal form is too long: the limit is {} terms");
        }
    }
    return Surreal(detail::mapped(sums, [](const auto& sum) {
        return Surreal::Term{sum.first, sum.second};
    }));
}

Surreal operator/(const Surreal& a, const Surreal& b) {
    if (b.sign() == 0) {
        throw InputError("division by zero");
    }
    const Calculation calculation;
    const Terms divisor = b.terms();
    if (divisor.size() == 1 || a.sign() == 0) {
        return a * Surreal(Terms{{-divisor[0].exponent, 1 / divisor[0].coefficient}});
    }
    // The last term of a product is the product of the last terms.
    const Surreal last_exponent = a.terms().back().exponent - divisor.back().exponent;
    Terms quotient;
    for (Surreal rest = a; rest.sign() != 0;) {
        const Surreal::Term lead = rest.terms().front();
        quotient.push_back({lead.exponent - divisor[0].exponent, lead.coefficient / divisor[0].coefficient});
        if (quotient.back().exponent < last_exponent) {
            throw InputError("the quotient has infinitely many terms in its normal form");
        }
        detail::check_limit(quotient.size(), Surreal::max_terms,
                            "the quotient's normal form is infinite or too long: the limit is {} terms");
        rest = rest - Surreal(Terms{quotient.back()}) * b;
    }
    return Surreal(std::move(quotient));
}

Surreal conway_omega_power(const Surreal& exponent) { return Surreal(Terms{{exponent, 1}}); }

Surreal integer_power(const Surreal& base, const Integer& exponent) {
    const Calculation calculation;
    if (exponent.sign() < 0) {
        return integer_power(1 / base, -exponent);
    }
    // Such a power has more terms than its exponent, unless some cancel.
    if (exponent > Surreal::max_terms && base.terms().size() > 1) {
        detail::refuse_beyond(Surreal::max_terms, "the normal form is too long: the limit is {} terms");
    }
    Surreal result = 1;
    for (std::size_t bit = exponent.bit_length(); bit-- > 0;) {
        result = result * result * (exponent.bit(bit) ? base : 1);
    }
    return result;
}

GameValue::GameValue(const Surreal& number, const ShortGame& game) : game_(game) {
    if (number.sign() == 0) {
        return;
    }
    const std::optional<Rational> real = number.to_rational();
    if (real && real->is_dyadic()) {
        game_ = game + ShortGame::number(*real);
        return;
    }
    number_ = number;
    if (game != ShortGame()) {
        const Rational mean = game.mean();
        number_ = number + mean;
        game_ = game - ShortGame::number(mean);
    }
}

std::optional<Surreal> GameValue::to_surreal() const {
    const std::optional<Rational> rest = game_.to_number();
    return rest ? std::optional(number_ + *rest) : std::nullopt;
}

OutcomeClass GameValue::outcome() const {
    if (number_.sign() == 0) {
        return game_.outcome();
    }
    // The stops are dyadic, so the number is neither of them, and they decide the matter.
    if (-number_ < game_.stop(Mover::right)) {
        return OutcomeClass::left;
    }
    return -number_ > game_.stop(Mover::left) ? OutcomeClass::right : OutcomeClass::first;
}

std::string GameValue::to_string() const {
    if (number_.sign() == 0) {
        return game_.to_string();
    }
    return number_.to_string() + (game_ == ShortGame() ? "" : " + " + game_.to_string());
}

GameRelation compare(const GameValue& a, const GameValue& b) {
    if (a.number() == b.number()) {
        return compare(a.game(), b.game());
    }
    switch ((a - b).outcome()) {
    case OutcomeClass::left: return GameRelation::greater;
    case OutcomeClass::right: return GameRelation::less;
    case OutcomeClass::second: return GameRelation::equal;
    default: return GameRelation::confused;
    }
}

} // namespace omegaboard
