#pragma once

#include <omegaboard/draughts/square.hpp>

#include <stdexcept>
#include <string_view>

namespace omegaboard {

enum class Colour : std::uint8_t { black, red };

constexpr Colour opponent(Colour colour) { return colour == Colour::black ? Colour::red : Colour::black; }
/// "Black" or "Red"
constexpr std::string_view name(Colour colour) { return colour == Colour::black ? "Black" : "Red"; }

/// What stands on a square. The values are the letters of the position file.
enum class Piece : char { none = '.', black_pawn = 'b', black_king = 'B', red_pawn = 'r', red_king = 'R' };

constexpr char letter(Piece piece) { return static_cast<char>(piece); }
constexpr bool is_king(Piece piece) { return piece == Piece::black_king || piece == Piece::red_king; }
constexpr Piece king_of(Colour colour) {
    return colour == Colour::black ? Piece::black_king : Piece::red_king;
}
constexpr Piece pawn_of(Colour colour) {
    return colour == Colour::black ? Piece::black_pawn : Piece::red_pawn;
}
constexpr bool belongs_to(Piece piece, Colour colour) {
    return piece == pawn_of(colour) || piece == king_of(colour);
}

/// Black pawns move up, red pawns down, and kings both ways.
constexpr bool may_head(Piece piece, Direction direction) {
    return is_king(piece) || piece == (is_upward(direction) ? Piece::black_pawn : Piece::red_pawn);
}

/// The rule sets of Theorems 2, 3 and 4 of Hamkins and Leonessi, and the fourth that their two
/// switches allow: jumping is optional, but a jump once begun must be finished.
enum class Rules : std::uint8_t { standard, free_stop, unforced, must_finish };

inline constexpr std::array all_rules{Rules::standard, Rules::free_stop, Rules::unforced, Rules::must_finish};

/// The forced-jump rule: a player who can jump must.
constexpr bool must_jump(Rules rules) { return rules == Rules::standard || rules == Rules::free_stop; }
/// The forced-iterated-jump rule: a piece that can jump again must.
constexpr bool must_go_on(Rules rules) { return rules == Rules::standard || rules == Rules::must_finish; }

constexpr std::string_view name(Rules rules) {
    switch (rules) {
    case Rules::standard: return "standard";
    case Rules::free_stop: return "free-stop";
    case Rules::unforced: return "unforced";
    case Rules::must_finish: return "must-finish";
    }
    return "";
}

/// The rule set of that name. Throws InputError, listing the names, if there is none.
Rules parse_rules(std::string_view text);

/// Thrown when a question about an infinite board cannot be settled within the engine's limits.
class Undecided : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace omegaboard
