#pragma once

#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/value.hpp>

namespace omegaboard::detail::diagram {

/// The values for Red that a picture is given. The drawing code computes none, and by default knows none.
struct Values {
    std::function<Value(const Position&)> of = [](const Position&) { return Value{}; };
    /// For the label of a resting square, of which a picture may have thousands.
    std::function<Value(const Position&)> at_rest = [](const Position&) { return Value{}; };
    /// For a part of a tree's board, with Black's piece lifted: its value, and where it has been changed.
    std::function<Value(const Position&, const Entrance&)> beyond = [](const Position&, const Entrance&) {
        return Value{};
    };
    std::function<std::optional<Touch>(const Position&, const Entrance&)> touch =
        [](const Position&, const Entrance&) { return std::nullopt; };
};

} // namespace omegaboard::detail::diagram
