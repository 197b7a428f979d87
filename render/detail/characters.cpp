#include <omegaboard/render/detail/characters.hpp>

#include <array>
#include <bit>
#include <charconv>

namespace omegaboard::detail::scene {
namespace {

int utf8_length(char32_t code) {
    return 1 + static_cast<int>(code >= 0x80) + static_cast<int>(code >= 0x800) +
           static_cast<int>(code >= 0x10000);
}

bool is_character(char32_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) && (code < 0xFDD0 || code > 0xFDEF) &&
           (code & 0xFFFEU) != 0xFFFE;
}

} // namespace

std::u32string printable(std::string_view bytes) {
    std::u32string characters;
    for (std::size_t index = 0; index < bytes.size();) {
        const auto first = static_cast<unsigned char>(bytes[index++]);
        const int ones = std::countl_one(first);
        char32_t code = first & (0x7FU >> ones);
        int length = 1;
        for (; length < ones && index < bytes.size() && (bytes[index] & 0xC0) == 0x80; ++length) {
            code = code << 6 | (bytes[index++] & 0x3F);
        }
        if (ones == 1 || length < ones || length != utf8_length(code) || !is_character(code)) {
            code = 0xFFFD;
        }
        characters += code < 0x20 || (code >= 0x7F && code < 0xA0) ? U' ' : code;
    }
    return characters;
}

std::string utf8(std::u32string_view characters) {
    std::string bytes;
    for (const char32_t code : characters) {
        const int length = utf8_length(code);
        bytes += static_cast<char>(length == 1 ? code : 0xFF00U >> length | code >> 6 * (length - 1));
        for (int later = length - 2; later >= 0; --later) {
            bytes += static_cast<char>(0x80U | (code >> 6 * later & 0x3FU));
        }
    }
    return bytes;
}

std::string decimal(double value, int places) {
    std::array<char, 400> digits{}; // the largest double has 309
    char* const end =
        std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed, places)
            .ptr;
    std::string text(digits.data(), end);
    if (places > 0) {
        text.erase(text.find_last_not_of('0') + 1);
    }
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

} // namespace omegaboard::detail::scene
