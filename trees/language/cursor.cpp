#include <omegaboard/trees/language/cursor.hpp>

namespace omegaboard::detail {

void Cursor::expect(std::string_view sign) {
    if (!accept(sign)) {
        expected("'" + std::string(sign) + "'");
    }
}

std::string_view Cursor::word() {
    mark();
    return take_while([](char c) { return is_name_part(c) || static_cast<unsigned char>(c) >= 0x80; });
}

bool Cursor::accept_word(std::string_view keyword) {
    return sees(keyword) && Cursor(*this).word().size() == keyword.size() && !word().empty();
}

void Cursor::expected(const std::string& wanted) {
    if (at_end()) {
        fail("expected " + wanted + ", but the text ends");
    }
    constexpr std::size_t longest = 40;
    const std::string_view next = Cursor(*this).word();
    const std::string found(next.empty() ? ahead().substr(0, 1) : next);
    const bool is_printable = found.size() <= longest && static_cast<unsigned char>(found[0]) > ' ';
    fail("expected " + wanted + ", but found " + (is_printable ? "'" + found + "'" : "something else"));
}

} // namespace omegaboard::detail
