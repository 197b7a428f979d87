#pragma once

// The words and signs of PDN. A take_ function removes its token from the front of the text, if it is there.

#include <omegaboard/formats/checkers/pdn.hpp>

namespace omegaboard::detail::pdn {

inline constexpr std::string_view digits = "0123456789";

/// The text without as many of these characters as it begins with.
std::string_view after_any(std::string_view text, std::string_view characters);
std::string_view after_blanks(std::string_view text);
std::string_view first_line(std::string_view text);
std::string_view between(std::string_view from, std::string_view to);

/// Takes one of the signs off the front of the text, if it can.
bool take(std::string_view& text, std::initializer_list<std::string_view> signs);

/// Reads [Name "value"]. Writers seldom escape their quotes, so a value ends at the quote before a ']'.
/// Nor do they escape backslashes, so \"] ends it too, if nothing else does before the next tag.
std::optional<PdnTag> take_tag(std::string_view& text);
bool begins_with_tag(std::string_view text);

/// Reads /FEN "..."/, or a bare FEN between slashes.
std::optional<PdnMove> take_setup(std::string_view& text);

/// Reads squares joined by '-' or 'x', which files mix up. Squares in letters need nothing between them.
std::optional<PdnMove> take_move(std::string_view& text);

/// Four digits as a move: 0914 is 9-14.
std::optional<PdnMove> four_digit_move(std::string_view text);

/// Whether a game without tags could begin with this move, as it goes from a third row to a fourth.
bool could_open(const PdnMove& move);

/// Whether the text begins as a move does, but with a dash or a blank of another encoding.
bool is_miscoded_move(std::string_view text);
bool take_result(std::string_view& text);

/// Takes "12." or "12...", or dots alone, and gives all of it.
std::optional<std::string_view> take_move_number(std::string_view& text);

struct Skipped {
    /// What follows the closing bracket or, without one, the next game.
    std::string_view rest;
    bool is_closed = false;
};

/// Passes over a {comment}. It may quote a tag, but if another comment opens after that tag, or none
/// closes, then the tag began the next game.
Skipped after_comment(std::string_view text);

/// The same for a (variation), which may hold comments and other variations.
Skipped after_variation(std::string_view text, bool percent_is_comment);

} // namespace omegaboard::detail::pdn
