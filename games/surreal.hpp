#pragma once

#include <omegaboard/games/short_game.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

namespace omegaboard {

/// A surreal number whose Conway normal form is finite and has rational coefficients, as have those of
/// its exponents. Every Ordinal is one. Values are immutable, and copies are cheap.
class Surreal {
public:
    static constexpr std::size_t max_terms = 10'000;
    /// The deepest nesting of exponents.
    static constexpr std::size_t max_depth = 200;

    struct Term;

    Surreal() = default;
    Surreal(const Rational& value);
    template <MachineInteger T>
    Surreal(T value) : Surreal(Rational(value)) {}
    explicit Surreal(const Ordinal& value);
    /// The sum of the terms, in any order.
    explicit Surreal(std::vector<Term> terms);

    /// Largest first. An epsilon number is its own exponent.
    [[nodiscard]] std::vector<Term> terms() const;
    [[nodiscard]] int sign() const;
    [[nodiscard]] std::optional<Rational> to_rational() const;
    [[nodiscard]] std::optional<Ordinal> to_ordinal() const;
    /// As in w^2*3 - w*(1/2) + 1/3 + w^(-1).
    [[nodiscard]] std::string to_string() const;

    Surreal operator-() const;
    friend Surreal operator+(const Surreal& a, const Surreal& b);
    friend Surreal operator-(const Surreal& a, const Surreal& b) { return a + -b; }
    friend Surreal operator*(const Surreal& a, const Surreal& b);
    /// Throws InputError if b is 0, or if the quotient has no finite normal form, as with 1/(w + 1).
    friend Surreal operator/(const Surreal& a, const Surreal& b);
    friend bool operator==(const Surreal& a, const Surreal& b) { return std::is_eq(a <=> b); }
    friend std::strong_ordering operator<=>(const Surreal& a, const Surreal& b);

private:
    struct Node;
    [[nodiscard]] std::string text(bool spaced) const;

    std::shared_ptr<const Node> node_;
};

/// Stands for w^exponent * coefficient.
struct Surreal::Term {
    Surreal exponent;
    Rational coefficient;
};

/// Conway's omega map.
Surreal conway_omega_power(const Surreal& exponent);

/// A power, with 0^0 = 1. A negative one is a division.
Surreal integer_power(const Surreal& base, const Integer& exponent);

/// The simplest number above `low` and below `high`, where they are given. Throws InputError unless
/// low < high, or if a bound has no stack (see CheckerStack::worth).
Surreal simplest_between(const std::optional<Surreal>& low, const std::optional<Surreal>& high);

/// A surreal number plus a short game, such as w + *. Each value is held in just one way.
class GameValue {
public:
    GameValue(ShortGame game = {}) : game_(std::move(game)) {}
    GameValue(const Surreal& number, const ShortGame& game = {});

    /// Zero, or else no dyadic number; and then game() has mean 0.
    [[nodiscard]] const Surreal& number() const { return number_; }
    [[nodiscard]] const ShortGame& game() const { return game_; }
    [[nodiscard]] std::optional<Surreal> to_surreal() const;
    [[nodiscard]] OutcomeClass outcome() const;
    [[nodiscard]] std::string to_string() const;

    GameValue operator-() const { return {-number_, -game_}; }
    friend GameValue operator+(const GameValue& a, const GameValue& b) {
        return {a.number_ + b.number_, a.game_ + b.game_};
    }
    friend GameValue operator-(const GameValue& a, const GameValue& b) { return a + -b; }
    friend bool operator==(const GameValue&, const GameValue&) = default;

private:
    Surreal number_;
    ShortGame game_;
};

GameRelation compare(const GameValue& a, const GameValue& b);

} // namespace omegaboard
