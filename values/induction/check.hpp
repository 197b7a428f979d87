// The rules of a proof (docs/induction.md). Each function checks one node, writes its bounds, and returns
// them, or throws Doubt. The checker lists the moves itself, and a move for which the proof has no node may
// have any value or none.
#pragma once

#include <omegaboard/values/induction/state.hpp>

namespace omegaboard::detail::induction {

class Checker {
public:
    /// A guesser builds a proof from its leaves, and so has the positions and landings below a node taken as
    /// they are. Only a check of the whole proves anything.
    enum class Scope : std::uint8_t { whole, one_node };

    explicit Checker(Scope scope) : scope_(scope) {}

    const Bounds& position(const State& state, Node& node) const;
    const Bounds& landing(const Flight& flight, Node& node) const;
    /// The supremum over some parts of a ladder. They begin so many steps along it, and `cursor` is moved to
    /// where they end.
    Bounds stretches(const Flight& start, Direction direction, std::span<Node> parts, Length& cursor) const;

private:
    template <typename Make>
    Bounds below(Node& node, const Make& make) const;
    Bounds moves(const State& state, Node& node) const;
    Bounds red_steps(const State& state, Node& node) const;
    Bounds step(const State& state, Node* node) const;
    Bounds repeat(const State& state, Node& node) const;
    Bounds ladder(const Flight& flight, Node& node) const;

    Scope scope_;
};

/// `check`, with what is already known of the arithmetic.
std::optional<std::string> check(const State& start, Proof& proof);

} // namespace omegaboard::detail::induction
