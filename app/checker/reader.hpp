// Lines and words. Nothing here knows the game.
#pragma once

#include <cstdint>
#include <istream>
#include <stdexcept>
#include <string>
#include <vector>

namespace checker {

using Number = std::int64_t;

/// The certificate proves nothing. `line` is 0 until someone who knows it says so.
struct Rejection : std::runtime_error {
    explicit Rejection(const std::string& reason, Number at = 0) : std::runtime_error(reason), line(at) {}
    Number line;
};

/// The file is no certificate that this release can judge.
struct Unreadable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void demand(bool holds, const char* otherwise) {
    if (!holds) {
        throw Rejection(otherwise);
    }
}

/// Counts work that the file's length does not bound. Throws Unreadable past a limit, which each Reader
/// renews.
void spend(std::size_t work);

/// At most 18 digits, so that no sum or difference of two coordinates overflows.
Number parse_number(const std::string& word);

/// A word of the file, made fit for a message.
std::string quoted(const std::string& word);

class Reader {
public:
    /// Reads the first line, with the format's version.
    explicit Reader(std::istream& input);

    /// Goes to the next line that has a word. The present one must have been used up.
    void next_line();
    /// Whether the file has no further word.
    bool is_finished();
    [[nodiscard]] Number line() const { return line_; }
    [[nodiscard]] bool stops_in_mid_line() const { return input_.eof() && !words_.empty(); }

    /// The line's next word, or "" at its end.
    [[nodiscard]] std::string peek() const { return used_ < words_.size() ? words_[used_] : ""; }
    std::string word();
    /// Takes the next word if it is this one.
    bool accept(const std::string& expected);
    void expect(const std::string& expected);
    /// A number from `least` to `most`, which a message calls `what`.
    Number number(const std::string& what, Number least, Number most);
    std::string rest_of_line();
    /// All the line's words, used or not.
    [[nodiscard]] std::string whole_line() const;

private:
    bool read_line();

    std::istream& input_;
    std::vector<std::string> words_;
    std::size_t used_ = 0;
    std::size_t bytes_ = 0;
    Number line_ = 0;
};

} // namespace checker
