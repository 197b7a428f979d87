#pragma once

#include <omegaboard/games/stacks.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>

namespace omegaboard::detail::games {

/// A place in a game expression. Spaces matter in this notation, so there are no tokens. Unicode signs
/// are respelt in ASCII first, each keeping its column.
class Scanner : public TextReader {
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
    Scanner(const Scanner&) = delete;
    Scanner& operator=(const Scanner&) = delete;

    [[nodiscard]] bool at_digit(std::size_t bytes = 0) const { return is_digit(peek(bytes)); }
    /// Whether the ^ that comes next was written as an arrow, which is never a power.
    [[nodiscard]] bool at_arrow() const;
    [[nodiscard]] bool after_space() const { return since(0).ends_with(' '); }
    /// How far ahead the first character but a space stands, from this far on.
    [[nodiscard]] std::size_t after_spaces(std::size_t bytes) const {
        return std::min(ahead().find_first_not_of(' ', bytes), ahead().size());
    }
    /// The letters and underscores that stand this far ahead.
    [[nodiscard]] std::string_view word(std::size_t bytes = 0) const;
    [[nodiscard]] TextPlace place(std::size_t offset) const;

    /// After any spaces.
    void expect(std::string_view sign);
    /// Passes as many of these characters as come next.
    std::string_view take_any(std::string_view allowed) { return skip(ahead().find_first_not_of(allowed)); }
    /// Reads in Cantor's arithmetic, up to and including the bracket that closes one just taken.
    Ordinal bracketed_ordinal();
    /// Those of the first such ordinal that had any.
    [[nodiscard]] const std::vector<std::string>& ordinal_warnings() const { return ordinal_warnings_; }

    /// Unlike the reader's own, this uses the `place` above.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(cause, place(offset())); }

private:
    std::string respelt_;
    /// The line and column of each character, and of the end.
    std::vector<std::pair<std::size_t, std::size_t>> places_;
    std::vector<std::size_t> arrows_;
    std::vector<std::string> ordinal_warnings_;
    TextPlace origin_;
    int nesting_ = 0;
};

/// Reads one stack, which ends at a '+', a comma, a closing bracket or the end of the text.
CheckerStack read_stack(Scanner& scanner);

} // namespace omegaboard::detail::games
