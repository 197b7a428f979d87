#pragma once

#include <omegaboard/app/file_guard.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace omegaboard::app {

constexpr std::size_t max_input_bytes = std::size_t{256} << 20;
constexpr std::size_t max_line_bytes = std::size_t{16} << 20;

/// The path as messages name it: "standard input" for `-`.
std::string input_name(const std::string& path);

/// The bytes of a file, or of standard input for `-`. Throws InputError, or LimitError if it is larger.
/// The file is guarded from then on, as by guard_input.
std::string read_file(const std::string& path, std::size_t max_bytes = max_input_bytes,
                      LossFinder find_loss = {});

/// Until the command ends, nothing is written over this file, if it is one, but the same bytes or those in
/// which `find_loss` finds no loss.
void guard_input(const std::string& path, LossFinder find_loss = {});

/// Makes `bytes` the content of a file, or prints them for `-`. The file is replaced in one step: if
/// this throws InputError, or the program is stopped, it is as it was. It keeps its permissions, and a
/// symbolic link still points to it. A device or a pipe is written to, not replaced.
/// It refuses to lose an input of the command, or one of its earlier outputs.
void write_file(const std::string& path, std::string_view bytes);
/// The same, for an output that the command writes again and again.
void update_file(const std::string& path, std::string_view bytes);
/// Throws now what update_file would, as far as that can be foreseen, and changes nothing.
void check_update(const std::string& path, std::string_view bytes);
/// Announces the output that an option names (see FileGuard::plan_output). If it is certain to be written,
/// this throws InputError for a path that cannot be.
void plan_output(const std::string& option, const std::string& path, bool is_certain);

/// Standard input, a line at a time. Standard output is flushed before each wait for input, so another
/// program can hold a dialogue with us.
class InputLines {
public:
    /// The next line without its LF or CRLF, or nothing at the end. Throws LimitError for a longer
    /// line than max_line_bytes.
    std::optional<std::string> next();
    /// Of the line last given, from 1.
    [[nodiscard]] std::size_t number() const { return number_; }

private:
    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t number_ = 0;
    bool ended_ = false;
};

} // namespace omegaboard::app
