#pragma once

#include <omegaboard/values/verify.hpp>

namespace omegaboard::detail {

/// A general result on which steps of a derivation rest, and how each part of it is known.
struct Ground {
    /// A phrase that completes "proved by".
    std::string name;
    std::vector<Evidence> evidence;
};

} // namespace omegaboard::detail
