#pragma once

#include <omegaboard/draughts/board.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard::detail {

/// Why text cannot be read, if it is in another encoding or was pasted from a terminal or Markdown. Else
/// null.
const char* foreign_cause(std::string_view text);
/// If the error's line has such a cause outside its comment, throws an InputError that gives it.
void blame_foreign_text(const InputError& error, std::string_view text);

/// What `read` makes of a file's text. An error names the foreign cause, where there is one.
template <typename Read>
auto read_decoded(std::string_view bytes, const std::string& file, const Read& read) {
    const std::string text = decode_text(bytes, file);
    try {
        return read(text);
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& error) {
        blame_foreign_text(error, text);
        throw;
    }
}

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

/// Each line of the text after the prefix.
std::string prefixed(std::string_view prefix, std::string_view text);

/// b, B, r or R, if one comes next.
std::optional<Piece> accept_piece(Scanner& in);
/// The word 'black' or 'red'.
Colour read_colour(Scanner& in);

} // namespace omegaboard::detail
