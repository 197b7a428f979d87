#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_digits = 100'000;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// The start of a user's word, fit for a message.
std::string excerpt(std::string_view word) {
    std::size_t length = std::min<std::size_t>(word.size(), 30);
    while (length < word.size() && length > 0 && continues_character(word[length])) {
        --length;
    }
    std::string text(word.substr(0, length));
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c >= 0 && c < ' '; }, '?');
    return "'" + text + (length < word.size() ? "...'" : "'");
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string quote(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n') {
            out += '\\';
        }
        out += c == '\n' ? 'n' : c;
    }
    return out + '"';
}

std::size_t Scanner::blank_at(std::size_t offset) const { return blank_length(text_.substr(offset)); }

std::size_t Scanner::mark() {
    while (const std::size_t size = blank_at(next_)) {
        next_ += size;
    }
    return next_;
}

void Scanner::expect_end() {
    if (!at_end()) {
        expected("the end of the line");
    }
}

bool Scanner::looks_at(std::string_view keyword) {
    const std::string_view ahead = text_.substr(mark());
    if (lower_case(ahead.substr(0, keyword.size())) != keyword) {
        return false;
    }
    return !is_letter(keyword.back()) || ahead.size() == keyword.size() || !is_letter(ahead[keyword.size()]);
}

bool Scanner::accept(std::string_view keyword) {
    const bool found = looks_at(keyword);
    next_ += found ? keyword.size() : 0;
    return found;
}

std::string_view Scanner::word() {
    const std::size_t start = mark();
    while (next_ < text_.size() && blank_at(next_) == 0) {
        ++next_;
    }
    return text_.substr(start, next_ - start);
}

std::string_view Scanner::rest() {
    const std::size_t start = mark();
    std::size_t end = start;
    while (!word().empty()) {
        end = next_;
    }
    return text_.substr(start, end - start);
}

std::string Scanner::quoted() {
    const std::size_t start = mark();
    if (!accept("\"")) {
        expected("a text in double quotes");
    }
    std::string text;
    for (; next_ < text_.size() && text_[next_] != '"'; ++next_) {
        const std::string_view pair = text_.substr(next_, 2);
        const bool escaped = pair == "\\\"" || pair == "\\\\" || pair == "\\n";
        next_ += escaped ? 1 : 0;
        text += pair == "\\n" ? '\n' : text_[next_];
    }
    if (next_++ == text_.size()) {
        fail("this quoted text has no closing quote", start);
    }
    return text;
}

Integer Scanner::integer() {
    const std::size_t start = mark();
    const bool negative = accept("-") || accept("\u2212") || accept("\u2013");
    if (!negative) {
        accept("+");
    }
    const std::size_t first = next_;
    while (next_ < text_.size() && is_digit(text_[next_])) {
        ++next_;
    }
    if (next_ == first) {
        next_ = start;
        expected("a whole number");
    }
    if (next_ - first > max_digits) {
        throw LimitError("a number may have at most " + std::to_string(max_digits) + " digits",
                         {"", 0, column(start)});
    }
    const Integer value = Integer::parse(text_.substr(first, next_ - first));
    return negative ? -value : value;
}

Square Scanner::square() {
    const bool bracketed = accept("(");
    Square read;
    read.x = integer();
    if (!accept(",")) {
        expected("a comma between the two coordinates of a square, as in 3,5");
    }
    read.y = integer();
    if (bracketed && !accept(")")) {
        expected("')'");
    }
    return read;
}

Square Scanner::dark_square() {
    const std::size_t start = mark();
    Square read = square();
    if (!read.is_dark()) {
        fail(to_string(read) + " is a light square: x + y must be even", start);
    }
    return read;
}

std::size_t Scanner::column(std::size_t offset) const {
    const std::string_view before = text_.substr(0, offset);
    return 1 + before.size() -
           static_cast<std::size_t>(std::count_if(before.begin(), before.end(), continues_character));
}

void Scanner::fail(const std::string& cause, std::size_t offset) const {
    throw InputError(cause, {"", 0, column(offset)});
}

void Scanner::expected(const std::string& what) {
    const std::size_t start = mark();
    const std::string_view found = word();
    fail("expected " + what + (found.empty() ? ", but the line ends" : ", but found " + excerpt(found)),
         start);
}

} // namespace omegaboard::detail
