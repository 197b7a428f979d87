#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/trees/language/cursor.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
bool is_word_part(char c) {
    return (lower(c) >= 'a' && lower(c) <= 'z') || (c >= '0' && c <= '9') || c == '_' || !is_ascii(c);
}

} // namespace

bool is_keyword(std::string_view word, std::string_view keyword) {
    return std::equal(word.begin(), word.end(), keyword.begin(), keyword.end(),
                      [](char a, char b) { return lower(a) == b; });
}

Cursor::Cursor(std::string_view text, const TextPlace& origin)
    : rest_(text), file_(&origin.file), line_(std::max<std::size_t>(origin.line, 1)),
      column_(std::max<std::size_t>(origin.column, 1)) {}

std::string_view Cursor::take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    for (const char byte : taken) {
        line_ += byte == '\n' ? 1 : 0;
        column_ = byte == '\n' ? 1 : column_ + ((static_cast<unsigned char>(byte) & 0xC0U) == 0x80U ? 0 : 1);
    }
    rest_.remove_prefix(taken.size());
    return taken;
}

void Cursor::skip_blanks() {
    while (!take(rest_.starts_with('#') ? rest_.find('\n') : blank_length(rest_)).empty()) {
    }
}

bool Cursor::at_end() {
    skip_blanks();
    return rest_.empty();
}

bool Cursor::looks_at(std::string_view sign) {
    skip_blanks();
    return rest_.starts_with(sign);
}

bool Cursor::accept(std::string_view sign) { return looks_at(sign) && !take(sign.size()).empty(); }

void Cursor::expect(std::string_view sign) {
    if (!accept(sign)) {
        expected("'" + std::string(sign) + "'");
    }
}

std::string_view Cursor::word() {
    skip_blanks();
    std::size_t length = 0;
    while (length < rest_.size() && is_word_part(rest_[length]) && blank_length(rest_.substr(length)) == 0) {
        ++length;
    }
    return take(length);
}

bool Cursor::accept_word(std::string_view keyword) {
    skip_blanks();
    Cursor ahead = *this;
    const bool found = is_keyword(ahead.word(), keyword);
    *this = found ? ahead : *this;
    return found;
}

void Cursor::fail(const std::string& cause) const { throw InputError(cause, place()); }

void Cursor::expected(const std::string& wanted) {
    if (at_end()) {
        fail("expected " + wanted + ", but the text ends");
    }
    constexpr std::size_t longest = 40;
    const std::string_view next = Cursor(*this).word();
    const std::string found(next.empty() ? rest_.substr(0, 1) : next);
    const bool is_printable = found.size() <= longest && static_cast<unsigned char>(found[0]) > ' ';
    fail("expected " + wanted + ", but found " + (is_printable ? "'" + found + "'" : "something else"));
}

} // namespace omegaboard::detail
