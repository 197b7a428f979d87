#pragma once

#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail {

using RowVisitor = std::function<void(const Progression&)>;

/// One of the paper's infinite figures that is not the embedding of a well-founded tree: a black king on
/// 0,0, and rows of red pawns above it. Saved positions depend on its pieces, so they never change.
class Pattern : public Background, public Structure {
public:
    /// What a `pattern` line calls it.
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// Visits at least the rows of pawns that meet a window. No two rows share a square.
    virtual void for_each_row(const Window& window, const RowVisitor& visit) const = 0;
    /// Whether this is a landing square from which an infinite ladder leads on in that direction.
    [[nodiscard]] virtual bool leads_on(const Square& from, Direction direction) const = 0;

    [[nodiscard]] std::string file_lines() const final { return "pattern " + std::string(name()) + '\n'; }
    [[nodiscard]] Offshoots offshoots() const override { return Offshoots::unnumbered; }
    void for_each_site(const Window& window, const SiteVisitor& visit) const final;

    [[nodiscard]] Piece at(const Square& square) const final;
    void for_each(const Window& window, const PieceVisitor& visit) const final;
    [[nodiscard]] std::vector<Square> free_pieces() const final { return {Square{}}; }
    [[nodiscard]] bool has_captives() const final { return false; }
    [[nodiscard]] std::optional<std::vector<Square>> captives_near(const Progression&) const final {
        return std::vector<Square>{};
    }
    [[nodiscard]] bool may_meet(const Region& other) const final { return region().meets(other); }
    [[nodiscard]] Span members_near(const Progression& squares) const final {
        return region().grown(reach_of_a_jump).members(squares);
    }
};

/// Figure 7: a straight main ladder, whose n-th offshoot ends before a column of n - 1 baits. It is a family.
const std::shared_ptr<const Background>& bait_columns();
/// Figure 8: the full binary tree.
const std::shared_ptr<const Pattern>& binary_tree();

/// The board of the pattern of that name. Throws InputError, listing the names, if there is none.
Board pattern_board(std::string_view name);
/// The pattern that is a board's background, or null.
const Pattern* pattern_of(const Board& board);

/// Whether a jump that way starts an infinite ladder of the board's pattern, and no change to the board
/// lies on a higher row.
bool enters_untouched(const Board& board, const Square& from, Direction direction);

/// Whether Black is to move, and is seen to have a jump into an untouched part of the binary tree.
bool has_uncountably_many_jumps(const Position& position);

} // namespace omegaboard::detail
