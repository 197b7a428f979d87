#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/checkers/pdn.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>
#include <map>

namespace omegaboard {
namespace detail {
namespace {

bool is_top(Corner corner) { return corner == Corner::top_left || corner == Corner::top_right; }
bool is_right(Corner corner) { return corner == Corner::bottom_right || corner == Corner::top_right; }

/// Goes between the usual numbers and those that start in another corner, in either direction.
int renumbered(int number, Corner first) {
    const int row = (number - 1) / 4;
    const int place = (number - 1) % 4;
    return 4 * (is_top(first) ? 7 - row : row) + (is_right(first) ? place : 3 - place) + 1;
}

/// Goes between coordinates and a file and rank, counted from 0, in either direction.
Square seen_from(const Square& square, std::optional<Corner> a1) {
    const Corner corner = a1.value_or(Corner::top_right);
    return {is_right(corner) ? 7 - square.x : square.x, is_top(corner) ? 7 - square.y : square.y};
}

} // namespace

Square checkers_square(int number) {
    const int y = (number - 1) / 4;
    return {2 * (3 - (number - 1) % 4) + y % 2, y};
}

int checkers_number(const Square& square) {
    return static_cast<int>(4 * *square.y.to_int64() + 4 - *square.x.to_int64() / 2);
}

std::size_t square_name_length(std::string_view text) {
    // The files go up to j, so that a square of a larger board is known for what it is.
    const std::size_t letters = lower_case(text.substr(0, 1)).find_first_of("abcdefghij") == 0 ? 1 : 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", letters), text.size());
    return end > letters ? end : 0;
}

int Orientation::number(std::string_view name) const {
    const bool algebraic = is_in_letters(name);
    const std::string shown(name.substr(0, 12));
    const int digits = name.size() > 4 ? 0 : std::stoi(shown.substr(algebraic ? 1 : 0));
    const int x = lower_case(shown)[0] - 'a';
    if (digits < 1 || digits > (algebraic ? 8 : 32) || x > 7) {
        throw InputError("there is no square " + shown +
                         " in English checkers, whose squares are 1 to 32, or a1 to h8; other variants "
                         "are not read");
    }
    if (!algebraic) {
        return renumbered(digits, numbers);
    }
    const Square square = seen_from({x, digits - 1}, letters);
    if (!square.is_dark()) {
        throw InputError(shown + " is a light square");
    }
    return checkers_number(square);
}

std::string Orientation::name(int number, bool in_letters) const {
    if (!in_letters) {
        return std::to_string(renumbered(number, numbers));
    }
    const Square square = seen_from(checkers_square(number), letters);
    return static_cast<char>('a' + *square.x.to_int64()) + (square.y + 1).to_string();
}

bool begins_as_fen(std::string_view text) {
    Scanner in(text.substr(0, 40));
    in.accept("\"");
    return (in.accept("b") || in.accept("w") || in.accept("r") || in.accept("?")) && in.accept(":");
}

} // namespace detail

namespace {

using namespace detail;

Window checkers_edges() { return {{0, 0}, {7, 7}}; }

bool is_uncrowned(int number, Piece piece) {
    return (piece == Piece::black_pawn && number > 28) || (piece == Piece::red_pawn && number <= 4);
}

/// A FEN runs its letters together, as in WK3, so they are not read as keywords.
class FenReader {
public:
    FenReader(std::string_view text, Orientation& orientation) : in_(text), orientation_(orientation) {}

    FenReading read() {
        const bool quoted = accept("\"");
        const bool gives_turn = !accept("?");
        const Colour turn = gives_turn ? colour("the player to move, B or W") : Colour::black;
        std::vector<Colour> sides;
        const bool gives_pieces = !accept("::");
        while (gives_pieces && accept(":") && !at_tail()) {
            const std::size_t start = in_.mark();
            const Colour side = colour("W or B, and that player's squares");
            if (is_among(side, sides)) {
                in_.fail("this player's pieces are listed twice", start);
            }
            sides.push_back(side);
            read_pieces(side);
        }
        if (gives_pieces && sides.empty()) {
            expected("':' and a list of pieces");
        }
        read_tail(quoted);
        Position position{Board(checkers_edges()), turn};
        position.board.put(mapped(pieces_, [](const auto& entry) {
            return Placement{checkers_square(entry.first), entry.second};
        }));
        return {std::move(position), gives_turn, gives_pieces};
    }

private:
    bool accept(std::string_view sign) { return in_.sees(sign) && !in_.skip(sign.size()).empty(); }

    [[noreturn]] void expected(const std::string& what) {
        try {
            in_.expected(what);
        } catch (const InputError& error) {
            throw InputError(error.cause() + "; a FEN looks like B:W21-32:B1-11,K12", error.place());
        }
    }

    /// The name of the square that comes next, or nothing.
    std::string_view name_ahead() {
        in_.mark();
        return in_.ahead().substr(0, square_name_length(in_.ahead()));
    }

    Colour colour(const std::string& what) {
        if (accept("b")) {
            return Colour::black;
        }
        if (!accept("w")) {
            // Players of checkers call the side that moves first Red, and the paper calls the other one so.
            expected(what + (in_.sees("r") ? " (R may mean either player)" : ""));
        }
        return Colour::red;
    }

    /// Whether the lists are over. Some programs add the counters :H0:F1.
    bool at_tail() {
        return in_.at_end() || in_.sees("h") || in_.sees("f") || in_.sees(".") || in_.sees("\"");
    }

    void read_tail(bool quoted) {
        while (accept("h") || accept("f")) {
            in_.skip(name_ahead().size());
            accept(":");
        }
        accept(".");
        if (quoted) {
            accept("\"");
        }
        if (!in_.at_end()) {
            expected("',' and a square, ':' and the other player's pieces, or the end of the FEN");
        }
    }

    /// The number of the next square, as the game counts them.
    int square() {
        const std::string_view name = name_ahead();
        if (name.empty()) {
            expected("a square");
        }
        if (is_in_letters(name) && !orientation_.letters) {
            orientation_.letters = Corner::top_right;
        }
        const int number = with_place([&] { return orientation_.number(name); },
                                      [&](const TextPlace&) { return in_.place(); });
        in_.skip(name.size());
        return renumbered(number, orientation_.numbers);
    }

    void read_pieces(Colour side) {
        while (in_.sees("k") || !name_ahead().empty()) {
            const std::size_t start = in_.mark();
            const Piece piece = accept("k") ? king_of(side) : pawn_of(side);
            const bool in_letters = !in_.at_end() && is_in_letters(in_.ahead());
            const int first = square();
            const int last = accept("-") || accept("\u2013") ? square() : first;
            if (last < first) {
                in_.fail("a range goes from the lower number to the higher", start);
            }
            for (int counted = first; counted <= last; ++counted) {
                const int number = renumbered(counted, orientation_.numbers);
                const std::string text = orientation_.name(number, in_letters);
                if (!pieces_.emplace(number, piece).second) {
                    in_.fail("square " + text + " is used twice", start);
                }
                if (is_uncrowned(number, piece)) {
                    in_.fail("a man on " + text +
                                 " would have been crowned: put K before it, or check the colours "
                                 "(Black's back row has " +
                                 orientation_.name(1, in_letters) + ")",
                             start);
                }
            }
            if (!accept(",")) {
                return;
            }
        }
    }

    Scanner in_;
    Orientation& orientation_;
    std::map<int, Piece> pieces_;
};

} // namespace

FenReading detail::read_fen(std::string_view text, Orientation& orientation) {
    return FenReader(text, orientation).read();
}

Position parse_fen(std::string_view text, const std::string& file) {
    try {
        Orientation usual;
        return read_fen(text, usual).position;
    } catch (const InputError& error) {
        throw InputError(is_utf8(text) ? error.cause() : wrong_encoding, {file, 0, error.place().column});
    }
}

std::string to_fen(const Position& position) {
    if (position.board.edges() == nullptr || *position.board.edges() != checkers_edges()) {
        throw InputError("FEN and PDN hold only the board of checkers, which a position file gives as "
                         "'edges 0,0 7,7'");
    }
    std::string text = position.turn == Colour::black ? "B" : "W";
    for (const Colour side : {Colour::red, Colour::black}) {
        text += side == Colour::black ? ":B" : ":W";
        const std::size_t start = text.size();
        for (int number = 1; number <= 32; ++number) {
            const Piece piece = position.board.at(checkers_square(number));
            if (is_uncrowned(number, piece)) {
                throw InputError("the pawn on " + to_string(checkers_square(number)) +
                                 " stands on its far row, where checkers has only kings");
            }
            if (belongs_to(piece, side)) {
                text += std::string(text.size() > start ? "," : "") + (is_king(piece) ? "K" : "") +
                        std::to_string(number);
            }
        }
    }
    return text;
}

Position lift(const Position& position) {
    if (position.board.edges() == nullptr) {
        return position;
    }
    Position lifted{Board(), position.turn, position.rules};
    lifted.board.put(position.board.pieces(*position.board.edges()));
    return lifted;
}

} // namespace omegaboard
