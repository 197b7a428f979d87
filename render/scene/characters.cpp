#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/render/scene/characters.hpp>

#include <array>
#include <charconv>

namespace omegaboard::detail::scene {

std::u32string printable(std::string_view bytes) {
    std::u32string characters;
    while (!bytes.empty()) {
        const std::string_view character = first_character(bytes);
        bytes.remove_prefix(character.size());
        const char32_t code = code_point(character);
        const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        const bool is_reserved = (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFEU) == 0xFFFE;
        characters += is_control ? U' ' : (is_reserved ? U'\uFFFD' : code);
    }
    return characters;
}

std::string utf8(std::u32string_view characters) { return to_utf8(characters); }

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
