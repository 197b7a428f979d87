#pragma once

// What all the parsers share, so that they agree on what a blank, a digit, a letter, a line and a column are.
// A blank is any of Unicode's usual spaces. Digits and letters are ASCII. A line ends at '\n', and columns
// count characters, not bytes. Reading takes time in proportion to the text that is passed.

#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_name_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// The text with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// A place in a text, which only moves forward. To look ahead or to go back, copy it: that is cheap.
class TextReader {
public:
    /// For a part of one line of a file. Places have only a column, and the caller adds the rest.
    explicit TextReader(std::string_view text) : text_(text) {}
    /// For a text that starts at `origin`, which must outlive the reader. With `has_comments`, all from
    /// a '#' to the end of its line is blank.
    TextReader(std::string_view text, const TextPlace& origin, bool has_comments = false)
        : text_(text), file_(&origin.file), line_(std::max<std::size_t>(origin.line, 1)),
          column_(std::max<std::size_t>(origin.column, 1)), has_comments_(has_comments) {}

    // These take the text as it stands, with its blanks.

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::string_view ahead() const { return text_.substr(offset_); }
    [[nodiscard]] std::string_view since(std::size_t start) const {
        return text_.substr(start, offset_ - start);
    }
    /// The null character beyond the end.
    [[nodiscard]] char peek(std::size_t bytes = 0) const {
        return bytes < ahead().size() ? ahead()[bytes] : '\0';
    }
    [[nodiscard]] bool at(std::string_view sign) const { return ahead().starts_with(sign); }
    /// Passes so many bytes, or all that are left, and gives them.
    std::string_view skip(std::size_t bytes);
    bool take(std::string_view sign) { return at(sign) && !skip(sign.size()).empty(); }
    /// Passes the bytes that pass the test, up to a blank, and gives them.
    template <typename Test>
    std::string_view take_while(Test test) {
        const std::string_view text = ahead();
        std::size_t length = 0;
        while (length < text.size() && test(text[length]) && blank_length(text.substr(length)) == 0) {
            ++length;
        }
        return skip(length);
    }
    std::string_view digits() { return take_while(is_digit); }

    // These pass blanks first.

    /// Gives the offset of what comes next.
    std::size_t mark();
    bool at_end() { return mark() == text_.size(); }
    /// Whether this sign, or this lower-case keyword in any case, comes next. It is not passed.
    bool sees(std::string_view sign);

    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] std::size_t column() const { return column_; }
    [[nodiscard]] TextPlace place() const { return {file_ != nullptr ? *file_ : "", line_, column_}; }
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(cause, place()); }

protected:
    [[nodiscard]] std::string_view text() const { return text_; }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    const std::string* file_ = nullptr;
    std::size_t line_ = 0;
    std::size_t column_ = 1;
    bool has_comments_ = false;
};

/// What `work` gives. An error from it keeps its cause and its kind, and gets the place that `locate` makes
/// of the one that it had.
template <typename Work, typename Locate>
auto with_place(const Work& work, const Locate& locate) {
    try {
        return work();
    } catch (const LimitError& error) {
        throw LimitError(error.cause(), locate(error.place()));
    } catch (const InputError& error) {
        throw InputError(error.cause(), locate(error.place()));
    }
}

} // namespace omegaboard::detail
