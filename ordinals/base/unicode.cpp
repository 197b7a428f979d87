#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

namespace omegaboard::detail {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    if (bytes.size() % 2 != 0) {
        throw InputError("this UTF-16 file is cut off in the middle of a character", {file});
    }
    // The library takes whatever follows half a surrogate pair, so a spare blank stands last.
    std::u16string units(bytes.size() / 2 + 1, u' ');
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        units[at / 2] =
            static_cast<char16_t>(static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) << 8U |
                                  static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]));
    }
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    text.pop_back();
    return text;
}

} // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
    // Without a mark, UTF-16 shows in the zero half of its first, ASCII, character.
    const bool two_bytes = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool big_endian = bytes.starts_with("\xFE\xFF") || (two_bytes && bytes[0] == '\0');
    std::string converted;
    if (big_endian || two_bytes || bytes.starts_with("\xFF\xFE")) {
        converted = from_utf16(bytes, big_endian, file);
        bytes = converted;
    }
    bytes.remove_prefix(bytes.starts_with("\uFEFF") ? 3 : 0);
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '\0') {
            const auto line = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1;
            throw InputError("this is not a text file in UTF-8 or UTF-16: it has a zero byte", {file, line});
        }
        if (bytes.substr(at, 2) != "\r\n") {
            text += bytes[at] == '\r' ? '\n' : bytes[at];
        }
    }
    return text;
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

std::string_view first_character(std::string_view text) {
    const auto ones = [&](std::size_t at) { return std::countl_one(static_cast<unsigned char>(text[at])); };
    std::size_t length = 1;
    while (length < text.size() && static_cast<int>(length) < ones(0) && ones(length) == 1) {
        ++length;
    }
    return text.substr(0, length);
}

char32_t code_point(std::string_view character) {
    return is_utf8(character) ? utf8::peek_next(character.begin(), character.end()) : U'\uFFFD';
}

std::string to_utf8(std::u32string_view characters) {
    std::string bytes;
    utf8::unchecked::utf32to8(characters.begin(), characters.end(), std::back_inserter(bytes));
    return bytes;
}

std::string code_name(char32_t code) {
    std::array<char, 16> name{};
    std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(code));
    return name.data();
}

std::string shortened(const std::string& text, std::size_t longest) {
    return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

std::size_t blank_length(std::string_view text) {
    if (text.empty() || (text[0] > ' ' && text[0] <= '~')) {
        return 0;
    }
    for (const std::string_view blank : {" ", "\t", "\r", "\n", "\f", "\u00A0", "\u2002", "\u2003", "\u2009",
                                         "\u200A", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
        if (text.starts_with(blank)) {
            return blank.size();
        }
    }
    return 0;
}

} // namespace omegaboard::detail
