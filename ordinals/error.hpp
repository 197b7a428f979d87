#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace omegaboard {

/// Where in a user's text something stands. Lines and columns count from 1, and columns count
/// characters, not bytes. Zero, or an empty name, means "not known".
struct TextPlace {
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;
};

/// Input that cannot be accepted. what() reads "p.pos: line 3, column 7: cause".
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause, const TextPlace& place = {});

    [[nodiscard]] const std::string& cause() const { return cause_; }
    [[nodiscard]] const TextPlace& place() const { return place_; }

private:
    std::string cause_;
    TextPlace place_;
};

/// Input that is well formed, but passes one of the stated limits on size.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

} // namespace omegaboard
