#pragma once

// The one place where bytes become text, for every module. UTF8-CPP does the converting.

#include <string>
#include <string_view>

namespace omegaboard::detail {

/// A file in UTF-8 or UTF-16, with or without a byte-order mark, as UTF-8 with plain newlines. A byte of
/// another encoding stays as it is, and so does no harm in a comment. Throws InputError if it is not text.
std::string decode_text(std::string_view bytes, const std::string& file);

bool is_utf8(std::string_view bytes);
/// The cause to give for bytes that cannot be read, and fail is_utf8.
inline constexpr const char* wrong_encoding =
    "this text is not in UTF-8, but in another encoding, such as Windows-1252 or Latin-1: save it as UTF-8";

/// The bytes of the first character, which may be a broken one.
std::string_view first_character(std::string_view text);
/// U+FFFD for a broken character.
char32_t code_point(std::string_view character);
std::string to_utf8(std::u32string_view characters);

/// As in "U+00E9".
std::string code_name(char32_t code);
/// At most so many bytes of the text, and dots if it has more.
std::string shortened(const std::string& text, std::size_t longest);

/// The length of the white space character with which the text begins, or 0.
std::size_t blank_length(std::string_view text);

} // namespace omegaboard::detail
