#pragma once

#include <string>
#include <string_view>

namespace omegaboard::detail {

/// A file as people save it (with a byte-order mark, in UTF-16, with CRLF or CR) as UTF-8 with plain
/// newlines. Throws InputError if it is not text.
std::string decode_text(std::string_view bytes, const std::string& file);

/// Gives the lines of a text one at a time.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// Moves to the next line, if there is one.
    bool next();
    [[nodiscard]] std::string_view whole() const { return line_; }
    /// The line up to a '#' that is outside double quotes.
    [[nodiscard]] std::string_view without_comment() const;
    [[nodiscard]] std::size_t number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view line_;
    std::size_t number_ = 0;
};

} // namespace omegaboard::detail
