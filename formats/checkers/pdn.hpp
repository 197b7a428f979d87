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

/// A corner of the board as Black sees it. These are GameType's numbers for them.
enum class Corner : std::uint8_t { bottom_left, bottom_right, top_left, top_right };

/// How a game names its squares, in its FENs and its moves alike.
struct Orientation {
    /// Where square 1 is.
    Corner numbers = Corner::bottom_right;
    /// Where a1 is. Until that is known, it is taken to be square 29.
    std::optional<Corner> letters;

    /// The usual number of a named square. Throws InputError, with no place, if there is no such square.
    [[nodiscard]] int number(std::string_view name) const;
    [[nodiscard]] std::string name(int number, bool in_letters) const;
};

inline bool is_in_letters(std::string_view square) { return square[0] > '9'; }

struct FenReading {
    Position position;
    /// False after "?:", where the position has Black to move.
    bool gives_turn = true;
    /// False for "B::", which lists neither player's pieces.
    bool gives_pieces = true;
};

/// A FEN in letters settles where a1 is. Errors name the column.
FenReading read_fen(std::string_view text, Orientation& orientation);

inline constexpr const char* unknown_turn =
    "this FEN does not say who is to move, so Black is taken; write B or W in place of the '?'";

/// Whether the text begins as a FEN does: "B:", "W:", "?:".
bool begins_as_fen(std::string_view text);

// The views below point into the file's text, and so give the place for a message.

struct PdnTag {
    /// In lower case.
    std::string name;
    std::string_view value;
};

/// A move, or a set-up command /FEN "..."/, whose text is the FEN and which has no squares.
struct PdnMove {
    std::string_view text;
    std::vector<std::string_view> squares;

    [[nodiscard]] bool is_setup() const { return squares.empty(); }
};

struct PdnRemark {
    std::string cause;
    std::string_view where;
};

/// One game as it is written, without its comments, variations, move numbers and result.
struct PdnText {
    std::vector<PdnTag> tags;
    std::vector<PdnMove> moves;
    /// The first thing in this game that could not be read. The moves end there.
    std::optional<PdnRemark> fault;
    /// The first line of prose before or after it that was passed over.
    std::optional<std::string_view> prose;
    /// How many games the whole file holds.
    std::size_t games = 0;
};

/// Picks a game out of a file. A fault in one game does not keep the others from being read.
PdnText find_pdn_game(std::string_view text, std::size_t number);

} // namespace omegaboard::detail
