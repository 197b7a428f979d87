#pragma once

#include <omegaboard/games/stacks.hpp>

namespace omegaboard::detail::games {

/// A place in a game expression. Spaces matter in this notation, so there are no tokens. Unicode signs
/// are respelt in ASCII first, each keeping its column.
class Scanner {
public:
    static constexpr std::size_t max_length = 1'000'000;
    static constexpr int max_nesting = 250;

    /// One level of brackets, signs or powers.
    class Nesting {
    public:
        explicit Nesting(Scanner& scanner);
        ~Nesting() { --scanner_.nesting_; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        Scanner& scanner_;
    };

    Scanner(std::string_view text, TextPlace origin);

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(offset_); }
    [[nodiscard]] std::string since(std::size_t start) const { return text_.substr(start, offset_ - start); }
    [[nodiscard]] bool done() const { return offset_ == text_.size(); }
    /// The null character beyond the end.
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return ahead < rest().size() ? rest()[ahead] : '\0';
    }
    [[nodiscard]] bool at(std::string_view text) const { return rest().starts_with(text); }
    [[nodiscard]] bool at_digit(std::size_t ahead = 0) const {
        return peek(ahead) >= '0' && peek(ahead) <= '9';
    }
    /// Whether the ^ that comes next was written as an arrow, which is never a power.
    [[nodiscard]] bool at_arrow() const;
    [[nodiscard]] bool after_space() const { return offset_ > 0 && text_[offset_ - 1] == ' '; }
    /// The letters and underscores that stand this far ahead.
    [[nodiscard]] std::string_view word(std::size_t ahead = 0) const;
    [[nodiscard]] TextPlace place(std::size_t offset) const;

    void skip(std::size_t count) { offset_ += count; }
    void skip_space();
    bool take(std::string_view text);
    /// After any spaces.
    void expect(std::string_view text);
    std::string_view take_while(std::string_view allowed);
    std::string_view digits() { return take_while("0123456789"); }
    /// Reads in Cantor's arithmetic, up to and including the bracket that closes one just taken.
    Ordinal bracketed_ordinal();
    /// Those of the first such ordinal that had any.
    [[nodiscard]] const std::vector<std::string>& ordinal_warnings() const { return ordinal_warnings_; }

    [[noreturn]] void fail(const std::string& cause) const { throw InputError(cause, place(offset_)); }

private:
    std::string text_;
    /// The line and column of each character, and of the end.
    std::vector<std::pair<std::size_t, std::size_t>> places_;
    std::vector<std::size_t> arrows_;
    std::vector<std::string> ordinal_warnings_;
    TextPlace origin_;
    std::size_t offset_ = 0;
    int nesting_ = 0;
};

/// Reads one stack, which ends at a '+', a comma, a closing bracket or the end of the text.
CheckerStack read_stack(Scanner& scanner);

} // namespace omegaboard::detail::games
