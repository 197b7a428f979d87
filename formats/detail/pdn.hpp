#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard::detail {

inline constexpr std::string_view starting_fen = "B:W21-32:B1-12";

/// Square 4 is 0,0, square 1 is 6,0 and square 29 is 7,7.
Square checkers_square(int number);
int checkers_number(const Square& square);

/// The length of the square's name, such as 15 or c3, with which the text begins; 0 if there is none.
std::size_t square_name_length(std::string_view text);
/// The number of a named square; `first_rank` is the player whose back row is a1 to g1. Throws InputError,
/// with no place, if English checkers has no such square.
int square_number(std::string_view name, Colour first_rank);

/// Whether the text begins as a FEN does: "B:", "W:".
bool begins_as_fen(std::string_view text);

// The views below point into the file's text, and so give the place for a message.

struct PdnTag {
    /// In lower case.
    std::string name;
    std::string_view value;
};

struct PdnMove {
    std::string_view text;
    std::vector<std::string_view> squares;
};

struct PdnRemark {
    std::string cause;
    std::string_view where;
};

/// One game as it is written, without its comments, variations, move numbers and result.
struct PdnText {
    std::vector<PdnTag> tags;
    std::vector<PdnMove> moves;
    /// The first thing in this game that could not be read.
    std::optional<PdnRemark> fault;
    /// The first line of prose before or after it that was passed over.
    std::optional<std::string_view> prose;
    /// How many games the whole file holds.
    std::size_t games = 0;
};

/// Picks a game out of a file. A fault in one game does not keep the others from being read.
PdnText find_pdn_game(std::string_view text, std::size_t number);

} // namespace omegaboard::detail
