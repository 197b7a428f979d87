#pragma once

#include <omegaboard/ordinals/ordinal.hpp>

#include <atomic>
#include <span>

namespace omegaboard {

/// The infinite terms of a Cantor normal form, which follow this header in one allocation.
///
/// An epsilon number e = phi(level, argument) is the one term w^e, whose exponent points back at its
/// own node without owning it; the Veblen arguments follow that term. So Cantor's arithmetic holds
/// unchanged up to Gamma_0, and only comparison has to know about the Veblen functions.
struct Ordinal::Node {
    mutable std::atomic<std::size_t> references = 1;
    std::uint64_t hash = 0;
    std::uint32_t count = 0;
    std::uint32_t size = 0;
    std::uint32_t depth = 0;
    bool is_epsilon = false;

    [[nodiscard]] Term* terms() { return reinterpret_cast<Term*>(this + 1); }
    [[nodiscard]] const Term* terms() const { return reinterpret_cast<const Term*>(this + 1); }
    [[nodiscard]] const VeblenArguments& arguments() const {
        return *reinterpret_cast<const VeblenArguments*>(terms() + 1);
    }
};

namespace detail {

using TermSpan = std::span<const Ordinal::Term>;

/// Reads and builds the representation of ordinals. An instance is a sum under construction.
class NormalForm {
public:
    static TermSpan infinite_terms(const Ordinal& a) {
        return a.node_ == nullptr ? TermSpan() : TermSpan(a.node_->terms(), a.node_->count);
    }
    /// The measure that Ordinal::max_size bounds.
    static std::size_t size(const Ordinal& a) {
        return (a.node_ == nullptr ? 0 : a.node_->size) + extra_size(a.finite_);
    }
    /// The limit part of `a`, plus `finite`.
    static Ordinal with_finite_part(Ordinal a, Integer finite) {
        a.finite_ = std::move(finite);
        return a;
    }
    /// phi(level, argument), for a level above 0 and an argument that is not a fixed point of it.
    static Ordinal epsilon_number(const Ordinal& level, const Ordinal& argument);
    /// Negative, zero or positive as a is below, equal to or above b.
    static int compare(const Ordinal& a, const Ordinal& b);
    [[noreturn]] static void refuse_terms();
    [[noreturn]] static void refuse_size();

    /// Makes room for so many infinite terms.
    explicit NormalForm(std::size_t capacity);
    NormalForm(const NormalForm&) = delete;
    NormalForm& operator=(const NormalForm&) = delete;
    ~NormalForm();

    /// Adds a term whose exponent is below all earlier ones. An exponent or coefficient may be zero.
    void append(Ordinal exponent, Integer coefficient);
    void append(TermSpan terms);
    /// The sum of the terms and `finite`. Call it once.
    Ordinal finish(const Integer& finite = 0);

private:
    using Node = Ordinal::Node;

    static std::size_t extra_size(const Integer& n) { return n.to_int64() ? 0 : n.bit_length() / 4; }
    static int compare_epsilon_numbers(const Ordinal& a, const Ordinal& b);
    /// Counts a part of the node towards its hash and its limits.
    void account_for(const Ordinal& part, const Integer& coefficient);

    Node* node_;
    Integer finite_;
};

} // namespace detail
} // namespace omegaboard
