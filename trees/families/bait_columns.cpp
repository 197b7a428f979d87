// Figure 7 as a family. This is square 2: the main ladder comes up from the lower left, and forks on `o`.
//
//     r   .   .   .   .
//       r   .   .   .
//     .   .   r   .   .
//       .   .   .   .
//     .   .   2   .   .
//       .   .   r   .   .
//     .   .   .   .   .   .
//       .   .   .   r   r
//     .   .   .   .   o   .
//       .   .   .   r   .
//
// Offshoot and spacing grow with n, so that nothing but its own column lies within 2n steps of square n.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/trees/families/pattern.hpp>

namespace omegaboard::detail {
namespace {

std::vector<Row> bait_column_rows() {
    const std::vector<Index> block{{.letter = 'n', .first = 1}};
    const Polynomial n = Polynomial::variable(0);
    const Square aside = offset(Direction::north_west);
    const IndexedSquare step = IndexedSquare::of(aside);
    const IndexedSquare fork{n * (n + 3), n * (n + 3)};
    const IndexedSquare rest = fork + step * (2 * n);
    return {{Piece::red_pawn, block, fork + step, aside * 2, n},
            {Piece::red_pawn, block, rest + IndexedSquare{0, 2}, aside * 2, n - 1},
            {Piece::red_pawn, block, rest + step * (2 * n - 1)},
            {Piece::red_pawn, block, rest + step * (2 * n)},
            Row::of({Square{}}, Piece::black_king),
            Row::of({{1, 1}, {2, 2}, endless}, Piece::red_pawn)};
}

} // namespace

const std::shared_ptr<const Background>& bait_columns() {
    static const std::shared_ptr<const Background> pattern = std::make_shared<const IndexedFamilies>(
        mapped(bait_column_rows(), [](const Row& row) { return std::make_shared<const Spread>(row); }),
        "pattern bait-columns\n");
    return pattern;
}

} // namespace omegaboard::detail
