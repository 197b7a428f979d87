#include <omegaboard/render/diagrams/square_reader.hpp>

#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/checkers/pdn.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard::detail::diagram {
namespace {

constexpr int numbered_squares = 32;

/// Whether the board is that of checkers, and a number comes next that does not begin a pair.
bool looks_at_number(Scanner in, const Board& board) {
    const Window* edges = board.edges();

    if (edges == nullptr || edges->low != Square{0, 0} || edges->high != Square{7, 7} || in.at_end() ||
        !is_digit(in.peek())) {
        return false;
    }
    in.integer();
    return !in.looks_at(",");
}

Square numbered_square(const Integer& number, const Scanner& in, std::size_t start) {
    if (number < 1 || number > numbered_squares) {
        in.fail("the squares of a checkers board are numbered from 1 to 32", start);
    }
    return checkers_square(static_cast<int>(*number.to_int64()));
}

/// The legal move that PDN means by this text, for whoever owns the piece on `from`.
Move legal_move(Position position, const Square& from, const std::string& text) {
    if (belongs_to(position.board.at(from), opponent(position.turn))) {
        position.turn = opponent(position.turn);
    }
    const std::string tags =
        "[FEN " + quote(to_fen(position)) + "]\n[OmegaboardRules " + quote(name(position.rules)) + "]\n";
    return parse_pdn(tags + text + " *\n").record.moves.at(0);
}

} // namespace

Square read_square(Scanner& in, const Board& board) {
    const std::size_t start = in.mark();
    return looks_at_number(in, board) ? numbered_square(in.integer(), in, start) : in.square();
}

Move read_arrow(const Position& position, std::string_view text) {
    Scanner in(text);
    if (!looks_at_number(in, position.board)) {
        return parse_move(position, text);
    }
    std::vector<Square> squares;
    std::string numbers;
    do {
        const std::size_t start = in.mark();
        const Integer number = in.integer();
        squares.push_back(numbered_square(number, in, start));
        numbers += (numbers.empty() ? "" : "x") + number.to_string();
    } while (in.accept("-") || in.accept("–") || in.accept("x") || in.accept("×") || in.accept(":"));
    in.expect_end();
    if (squares.size() == 1) {
        in.expected("the rest of a move, as in 11-15");
    }
    const bool is_step = squares.size() == 2 && distance(squares[0], squares[1]) == 1;
    const std::string coordinates =
        join(squares, is_step ? " to " : " x ", [](const Square& square) { return to_string(square); });
    try {
        return legal_move(position, squares.front(), numbers);
    } catch (const InputError& refusal) {
        try {
            return parse_move(coordinates);
        } catch (const InputError&) {
            throw InputError(refusal.cause());
        }
    }
}

} // namespace omegaboard::detail::diagram
