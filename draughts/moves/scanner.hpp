#pragma once

#include <omegaboard/draughts/square.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>

namespace omegaboard::detail {

/// Reads words, integers and squares from one line, as people type them: keywords in any case, any
/// kind of blank, a Unicode minus, and brackets round a square. Errors carry the column.
class Scanner : public TextReader {
public:
    explicit Scanner(std::string_view text) : TextReader(text) {}

    /// Whether this lower-case keyword or sign comes next. A keyword must not run on into a letter.
    bool looks_at(std::string_view keyword);
    bool accept(std::string_view keyword) { return looks_at(keyword) && !skip(keyword.size()).empty(); }
    /// Accepts the keyword, or fails with "expected `what`, but found ...".
    void expect(std::string_view keyword, std::string_view what);
    void expect_end();

    /// The text up to the next blank.
    std::string_view word();
    /// All that is left, without the blanks at its ends.
    std::string_view rest();
    /// A text in double quotes, in which \" \\ and \n are the only escapes.
    std::string quoted();
    Integer integer();
    Square square();
    Square dark_square();

    /// The column, counted in characters from 1, of an offset.
    [[nodiscard]] std::size_t column(std::size_t offset) const;
    /// Blanks in place of all before an offset. What is read behind them keeps the columns of its errors.
    [[nodiscard]] std::string blanks_to(std::size_t offset) const {
        std::string blanks(column(offset) - 1, ' ');
        return blanks;
    }
    [[noreturn]] void fail(const std::string& cause, std::size_t offset) const;
    [[noreturn]] void fail(const std::string& cause) { fail(cause, mark()); }
    /// Fails with "expected ..., but found ...".
    [[noreturn]] void expected(std::string_view what);
};

/// The text in double quotes, as Scanner::quoted reads it.
std::string quote(std::string_view text);

} // namespace omegaboard::detail
