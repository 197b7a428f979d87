// A board that depends on the indices of a context: rows of pieces, of which a later one overrides an
// earlier.
//
// To see what stands on a square, go down the rows from the newest, with a list of the cases in which no row
// so far has covered it. A row that may hit the square in one of them adds its piece, and takes away the
// cases that it surely covers. So each look at a square is also the proof that no other block, ray or piece
// comes there. It costs a test of divisibility for most rows, and a few systems for the others.
#pragma once

#include <omegaboard/trees/families/row.hpp>
#include <omegaboard/values/induction/context.hpp>

namespace omegaboard::detail::induction {

/// A set of the five things that can stand on a square.
using Pieces = unsigned;

constexpr Pieces just(Piece piece) { return 1U << std::string_view(".bBrR").find(letter(piece)); }
constexpr Pieces all_of(Colour colour) { return just(pawn_of(colour)) | just(king_of(colour)); }
inline constexpr Pieces vacant = just(Piece::none);

inline IndexedSquare moved(const IndexedSquare& square, Direction direction, const Polynomial& steps = 1) {
    return square + IndexedSquare::of(offset(direction)) * steps;
}

class IndexedBoard {
public:
    IndexedBoard(Context context, const std::vector<Row>& rows);

    [[nodiscard]] const Context& context() const;
    /// The same pieces, in a context with one more index.
    [[nodiscard]] IndexedBoard within(const Length& count) const;

    void put(const IndexedSquare& square, Piece piece) { recent_.push_back({square, piece}); }
    /// Lays rows that have no blocks.
    void lay(const std::vector<Row>& rows);
    /// Removes the rungs of a straight ladder, to so many steps from a square.
    void sweep(const IndexedSquare& from, Direction direction, const Length& steps);
    /// What `put` has done since one of the other changes.
    [[nodiscard]] const std::vector<Put>& recent() const { return recent_; }

    /// At least the pieces that stand on a square, anywhere in the context.
    [[nodiscard]] Pieces possible(const IndexedSquare& square) const;
    /// For a guesser: the number of the newest row that may lie on a square, or 0.
    [[nodiscard]] std::size_t row_on(const IndexedSquare& square) const;
    /// These two throw Doubt unless the answer is the same throughout the context.
    [[nodiscard]] bool is(const IndexedSquare& square, Pieces wanted) const;
    [[nodiscard]] Piece at(const IndexedSquare& square) const;
    /// Throws Doubt unless `is` is true.
    void require(const IndexedSquare& square, Pieces wanted, const char* reason) const;

    /// A region, as polynomials in a square that are not negative there.
    using Area = std::function<std::vector<Polynomial>(const IndexedSquare&, Piece)>;
    /// Throws Doubt unless no red piece stands in it.
    void require_no_red(const Area& area, const char* reason) const;
    [[nodiscard]] bool may_have_red() const;

    /// Makes the changes since the start on a real board. The context must have no index.
    void copy_changes_to(Board& board) const;

    struct Line;
    struct Sight;

private:
    struct View;
    [[nodiscard]] std::shared_ptr<View> joined() const;
    [[nodiscard]] std::shared_ptr<const Sight> look(const IndexedSquare& square) const;
    [[noreturn]] void doubt(const IndexedSquare& square, Pieces wanted, const char* reason) const;

    /// The older rows, with what has been seen of them. Copies share it.
    std::shared_ptr<View> view_;
    std::vector<Put> recent_;
};

} // namespace omegaboard::detail::induction
