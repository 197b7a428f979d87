#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace omegaboard::testing {

/// A parser, with the laws that hold of whatever it accepts.
struct FuzzTarget {
    std::string_view name;
    /// Throws InputError or Undecided to refuse the input. Any other exception is a bug.
    void (*read)(std::string_view input);
    /// Inputs that it accepts, for the fuzzer to start from.
    std::vector<std::string> seeds;

    /// Whether `read` accepts the input.
    [[nodiscard]] bool accepts(std::string_view input) const;
};

const std::vector<FuzzTarget>& fuzz_targets();

} // namespace omegaboard::testing
