#pragma once

#include <string>
#include <string_view>

namespace omegaboard::detail::scene {

/// The characters of any bytes, fit for Cairo, XML and TeX: a control character becomes a space, and
/// what is not a character in UTF-8 becomes U+FFFD.
std::u32string printable(std::string_view bytes);

std::string utf8(std::u32string_view characters);

/// Rounded, with no exponent and no trailing zeros, whatever the locale.
std::string decimal(double value, int places = 3);

} // namespace omegaboard::detail::scene
