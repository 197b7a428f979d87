#pragma once

#include <omegaboard/ordinals/integer.hpp>

#include <vector>

namespace omegaboard {

namespace detail {
class NormalForm;
}

/// An ordinal below Gamma_0, in normal form. Values are immutable and share their parts, so a copy is
/// cheap and threads need no locks. An operation whose result would pass a limit throws LimitError.
class Ordinal {
public:
    /// The most infinite terms in one sum.
    static constexpr std::size_t max_terms = 200'000;
    /// The deepest nesting of exponents and Veblen arguments.
    static constexpr std::size_t max_depth = 2'000;
    /// The most terms at all depths together. A number beyond 64 bits counts once for every four bits.
    static constexpr std::size_t max_size = 10'000'000;

    struct Term;

    constexpr Ordinal() noexcept = default;
    /// A negative number throws InputError.
    Ordinal(Integer value) : finite_(std::move(value)) {
        if (finite_.sign() < 0) {
            refuse_negative();
        }
    }
    template <MachineInteger T>
    Ordinal(T value) : Ordinal(Integer(value)) {}

    Ordinal(const Ordinal& other) noexcept : finite_(other.finite_), node_(other.node_) {
        if (node_ != nullptr) {
            retain(node_);
        }
    }
    Ordinal(Ordinal&& other) noexcept
        : finite_(std::move(other.finite_)), node_(std::exchange(other.node_, nullptr)) {}
    Ordinal& operator=(Ordinal other) noexcept {
        finite_ = std::move(other.finite_);
        std::swap(node_, other.node_);
        return *this;
    }
    ~Ordinal() {
        if (node_ != nullptr) {
            release(node_);
        }
    }

    static Ordinal omega();

    [[nodiscard]] bool is_zero() const { return is_finite() && finite_.is_zero(); }
    [[nodiscard]] bool is_finite() const { return node_ == nullptr; }
    [[nodiscard]] bool is_successor() const { return !finite_.is_zero(); }
    /// Zero is not a limit.
    [[nodiscard]] bool is_limit() const { return !is_finite() && finite_.is_zero(); }
    /// Whether w^a = a.
    [[nodiscard]] bool is_epsilon_number() const;

    /// Every ordinal is limit_part() + finite_part(), where the first is a limit or zero.
    [[nodiscard]] Integer finite_part() const { return finite_; }
    [[nodiscard]] Ordinal limit_part() const;
    /// Throws InputError unless this is a successor.
    [[nodiscard]] Ordinal predecessor() const;
    /// Element n of the fundamental sequence, counted from 0: w[n] = n, (w^w)[n] = w^n, and e_0 has
    /// 0, 1, w, w^w, ... (see docs/ordinals.md). Throws InputError unless this is a limit and n >= 0.
    [[nodiscard]] Ordinal fundamental(const Integer& n) const;

    /// The Cantor normal form, largest term first. An epsilon number is its own exponent.
    [[nodiscard]] std::vector<Term> terms() const;
    /// The exponent of the largest term; 0 for a finite ordinal.
    [[nodiscard]] Ordinal leading_exponent() const;

    [[nodiscard]] std::size_t hash() const noexcept;

    friend bool operator==(const Ordinal& a, const Ordinal& b);
    friend std::strong_ordering operator<=>(const Ordinal& a, const Ordinal& b);
    friend Ordinal operator+(const Ordinal& a, const Ordinal& b);
    friend Ordinal operator*(const Ordinal& a, const Ordinal& b);
    Ordinal& operator+=(const Ordinal& other) { return *this = *this + other; }
    Ordinal& operator*=(const Ordinal& other) { return *this = *this * other; }

private:
    friend class detail::NormalForm;
    struct Node;

    [[noreturn]] static void refuse_negative();
    static void retain(const Node* node) noexcept;
    static void release(const Node* node) noexcept;

    Integer finite_;
    /// The limit part, or null.
    const Node* node_ = nullptr;
};

/// Stands for phi(level, argument).
struct VeblenArguments {
    Ordinal level;
    Ordinal argument;
};

/// Stands for w^exponent * coefficient.
struct Ordinal::Term {
    Ordinal exponent;
    Integer coefficient;

    /// The one way to write w^exponent as phi(level, argument) with both smaller than it.
    /// The level is 0 unless the exponent is an epsilon number.
    [[nodiscard]] VeblenArguments veblen_arguments() const;

    friend bool operator==(const Term&, const Term&) = default;
};

struct OrdinalDivision {
    Ordinal quotient;
    Ordinal remainder;
};

/// A power, with 0^0 = 1.
Ordinal pow(const Ordinal& base, const Ordinal& exponent);
Ordinal omega_power(const Ordinal& exponent);
/// Veblen's phi: veblen(0, b) is w^b, and veblen(1, b) is e_b.
Ordinal veblen(const Ordinal& level, const Ordinal& argument);
/// The c with a + c = b. Throws InputError if a > b.
Ordinal left_subtract(const Ordinal& a, const Ordinal& b);
/// The q and r < b with a = b*q + r. Throws InputError if b is 0.
OrdinalDivision divide(const Ordinal& a, const Ordinal& b);
/// Hessenberg's commutative operations, which treat normal forms as polynomials.
Ordinal natural_sum(const Ordinal& a, const Ordinal& b);
Ordinal natural_product(const Ordinal& a, const Ordinal& b);

/// Writes the ASCII notation.
std::ostream& operator<<(std::ostream& out, const Ordinal& value);

} // namespace omegaboard

template <>
struct std::hash<omegaboard::Ordinal> {
    std::size_t operator()(const omegaboard::Ordinal& value) const noexcept { return value.hash(); }
};
