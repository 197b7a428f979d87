#pragma once

#include <omegaboard/ordinals/base/text_reader.hpp>

namespace omegaboard::detail {

/// Reads the text of a tree. Each function first passes blanks, and comments from a '#'.
class Cursor : public TextReader {
public:
    /// `origin` must outlive the cursor.
    Cursor(std::string_view text, const TextPlace& origin) : TextReader(text, origin, true) {}

    bool accept(std::string_view sign) { return sees(sign) && take(sign); }
    void expect(std::string_view sign);
    /// Letters of any alphabet, digits and underscores; perhaps none.
    std::string_view word();
    /// Takes a word if it is this lower-case one, in any case.
    bool accept_word(std::string_view keyword);

    [[noreturn]] void expected(const std::string& wanted);
};

} // namespace omegaboard::detail
