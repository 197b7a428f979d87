#pragma once

#include <omegaboard/values/value.hpp>

namespace omegaboard::detail::diagram {

/// The values for Red that a picture is given. The drawing code computes none, and by default knows none.
struct Values {
    std::function<Value(const Position&)> of = [](const Position&) { return Value{}; };
    /// For the label of a resting square, of which a picture may have thousands.
    std::function<std::optional<Ordinal>(const Position&)> at_rest = [](const Position&) {
        return std::nullopt;
    };
};

} // namespace omegaboard::detail::diagram
