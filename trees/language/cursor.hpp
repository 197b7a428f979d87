#pragma once

#include <omegaboard/ordinals/error.hpp>

#include <string_view>

namespace omegaboard::detail {

/// A place in the text of a tree, which knows its line and column. It is cheap to copy.
class Cursor {
public:
    /// `origin` must outlive the cursor.
    Cursor(std::string_view text, const TextPlace& origin);

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] TextPlace place() const { return {*file_, line_, column_}; }
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] std::size_t column() const { return column_; }

    /// Passes so many bytes, and gives them.
    std::string_view take(std::size_t bytes);
    /// Passes white space, and comments from a '#'. All the functions below do so first.
    void skip_blanks();

    bool at_end();
    bool looks_at(std::string_view sign);
    bool accept(std::string_view sign);
    void expect(std::string_view sign);
    /// Letters of any alphabet, digits and underscores; perhaps none.
    std::string_view word();
    /// Takes a word if it is this one, in any case.
    bool accept_word(std::string_view keyword);

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void expected(const std::string& wanted);

private:
    std::string_view rest_;
    const std::string* file_;
    std::size_t line_;
    std::size_t column_;
};

/// Whether the word is this lower-case keyword, in any case.
bool is_keyword(std::string_view word, std::string_view keyword);

} // namespace omegaboard::detail
