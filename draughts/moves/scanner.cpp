#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_digits = 100'000;

/// The start of a user's word, fit for a message.
std::string excerpt(std::string_view word) {
    std::size_t length = std::min<std::size_t>(word.size(), 30);
    while (length < word.size() && length > 0 && continues_character(word[length])) {
        --length;
    }
    std::string text(word.substr(0, length));
    std::ranges::replace_if(
        text, [](char c) { return c >= 0 && c < ' '; }, '?');
    return "'" + text + (length < word.size() ? "...'" : "'");
}

} // namespace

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

void Scanner::expect(std::string_view keyword, std::string_view what) {
    if (!accept(keyword)) {
        expected(what);
    }
}

void Scanner::expect_end() {
    if (!at_end()) {
        expected("the end of the line");
    }
}

bool Scanner::looks_at(std::string_view keyword) {
    return sees(keyword) && !(is_letter(keyword.back()) && is_letter(peek(keyword.size())));
}

std::string_view Scanner::word() {
    mark();
    return take_while([](char /*any*/) { return true; });
}

std::string_view Scanner::rest() {
    const std::size_t start = mark();
    std::string_view words = since(start);
    while (!word().empty()) {
        words = since(start);
    }
    return words;
}

std::string Scanner::quoted() {
    const std::size_t start = mark();
    expect("\"", "a text in double quotes");
    std::string text;
    while (!take("\"")) {
        if (ahead().empty()) {
            fail("this quoted text has no closing quote", start);
        }
        text += take("\\n") ? "\n" : take("\\\"") ? "\"" : take("\\\\") ? "\\" : skip(1);
    }
    return text;
}

Integer Scanner::integer() {
    mark();
    Scanner start = *this;
    const bool negative = take("-") || take("\u2212") || take("\u2013");
    if (!negative) {
        take("+");
    }
    const std::string_view written = digits();
    if (written.empty()) {
        start.expected("a whole number");
    }
    check_limit(written.size(), max_digits, "a number may have at most {} digits", start.place());
    const Integer value = Integer::parse(written);
    return negative ? -value : value;
}

Square Scanner::square() {
    const bool bracketed = accept("(");
    Square read;
    read.x = integer();
    expect(",", "a comma between the two coordinates of a square, as in 3,5");
    read.y = integer();
    if (bracketed) {
        expect(")", "')'");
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
    TextReader counter(text());
    counter.skip(offset);
    return counter.column();
}

void Scanner::fail(const std::string& cause, std::size_t offset) const {
    throw InputError(cause, {"", 0, column(offset)});
}

void Scanner::expected(std::string_view what) {
    const std::size_t start = mark();
    const std::string_view found = word();
    fail("expected " + std::string(what) +
             (found.empty() ? ", but the line ends" : ", but found " + excerpt(found)),
         start);
}

} // namespace omegaboard::detail
