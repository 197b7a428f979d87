// The indices of which a part of a proof speaks, and the bounds on values that depend on them.
#pragma once

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/values/induction/arithmetic.hpp>
#include <omegaboard/values/induction/proof.hpp>

#include <algorithm>
#include <unordered_map>

namespace omegaboard::detail::induction {

/// Variables 0 to 3 are a context's. The others are those of a row that is looked at: a place in it, and the
/// indices of its blocks.
inline constexpr std::size_t max_indices = 4;
inline constexpr std::size_t place_variable = max_indices;
inline constexpr std::size_t block_variable = place_variable + 1;

/// Thrown where a rule does not apply throughout its context.
struct Doubt {
    std::string reason;
    /// Where things are, or may be, one way and the other. A guesser cuts a range of indices between them.
    std::array<std::vector<System>, 2> sides;
};

/// A case in which a square may hold a piece, from a row that lies within so many blocks.
struct Occurrence {
    Piece piece = Piece::none;
    System system;
    std::size_t blocks = 0;
    /// The row's number, from 1.
    std::size_t row = 0;
};

struct State;

/// What all the parts of one proof share.
struct Reasoner {
    explicit Reasoner(std::size_t work) : budget({.work = work, .depth = max_depth, .poll_interval = 64}) {}

    /// Remembers its answers. It counts its work, but only a guesser heeds the count.
    bool refutes(const System& system);

    static constexpr std::size_t max_depth = 600;
    Budget budget;
    /// As in Proof.
    std::vector<std::vector<Polynomial>> blocks;
    /// Which of them have been of use.
    std::vector<bool> used_blocks;
    /// A guesser's. It is shown a square that may hold several things, in a context of that size, and says
    /// whether it has added a block.
    std::function<bool(const std::vector<Occurrence>&, std::size_t size)> learn;
    /// Told of each `moves` node, once it has its bounds.
    std::function<void(const State&, const Node&)> observe;
    std::unordered_map<System, bool, System::Hash> known;
};

class Context {
public:
    explicit Context(Reasoner& reasoner) : reasoner_(&reasoner) {}

    [[nodiscard]] Reasoner& reasoner() const { return *reasoner_; }
    [[nodiscard]] const System& system() const { return system_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// The variable that `within` adds.
    [[nodiscard]] Polynomial next_index() const { return Polynomial::variable(size_); }
    /// With one more index, which takes so many values.
    [[nodiscard]] Context within(const Length& count) const;
    /// Whether it has no variable but the context's.
    [[nodiscard]] bool owns(const Polynomial& polynomial) const;

    [[nodiscard]] bool is_never_negative(const Polynomial& polynomial) const;
    /// Throws Doubt unless it is the context's, and never negative.
    void require(const Polynomial& polynomial, const char* reason) const;

    [[nodiscard]] bool is_at_most(const Bound& a, const Bound& b) const;
    /// The supremum for Black, and the least for Red. Throws Doubt if the order depends on the indices.
    [[nodiscard]] Bounds best(Colour mover, const Bounds& a, const Bounds& b) const;
    /// The supremum over the index that `within(count)` adds.
    [[nodiscard]] Bounds supremum(const Bounds& each, const Length& count) const;

private:
    [[nodiscard]] Bound extreme(bool wants_larger, const Bound& a, const Bound& b) const;

    Reasoner* reasoner_;
    System system_;
    std::size_t size_ = 0;
};

/// The best of no moves: 0 for Black, and no value for Red.
inline Bounds without_moves(Colour mover) {
    return mover == Colour::black ? Bounds{Level{}, Level{}, true} : Bounds{std::nullopt, std::nullopt};
}
/// What is assumed after endlessly many rounds.
inline Bounds endless_play() { return {std::nullopt, std::nullopt, true}; }
Bounds raised(Bounds bounds, const Polynomial& moves);

} // namespace omegaboard::detail::induction
