#pragma once

#include <omegaboard/draughts/board/background.hpp>

#include <variant>

namespace omegaboard::detail {

/// Single squares, sorted and distinct.
using Squares = std::vector<Placement>;

struct Fill {
    Progression squares;
    Piece piece = Piece::none;
};

/// The squares of a trail, emptied by an infinite jump.
using Sweep = std::shared_ptr<const Trail>;

using Change = std::variant<Squares, Fill, Sweep>;

/// One change to a board, in a list that boards share. Play is local, so each layer also knows a
/// region round a stretch of older layers, and a query far from it skips them all (Myers's
/// skew-binary jump pointers: a query visits about log n layers after a long game).
struct Layer {
    Layer(Change made, std::shared_ptr<const Layer> older);
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    ~Layer();

    /// What this layer puts on a square, if it covers it.
    [[nodiscard]] std::optional<Piece> at(const Square& square) const;

    Change change;
    Region region;
    mutable std::shared_ptr<const Layer> below; // Mutable only so that the destructor can unlink it.
    std::size_t depth = 1;
    const Layer* skip = nullptr;
    /// The bounding region of all changes from this layer down to `skip`, exclusive.
    Region skipped;
    /// Whether this layer or an older one is an endless fill of pieces, or any fill of black pieces.
    bool has_rays = false;
    bool has_black_fills = false;
};

/// Adds a change without checking its squares.
inline void push_change(Board& board, Change change) {
    board.set_changes(std::make_shared<const Layer>(std::move(change), board.changes()));
}

/// Visits the layers that may meet a region, newest first, until `visit` returns true. Says whether it did.
template <typename Visit>
bool any_layer(const Board& board, const Region& region, const Visit& visit) {
    for (const Layer* layer = board.changes().get(); layer != nullptr;) {
        if (!layer->skipped.meets(region)) {
            layer = layer->skip;
        } else if (layer->region.meets(region) && visit(*layer)) {
            return true;
        } else {
            layer = layer->below.get();
        }
    }
    return false;
}

/// Visits the single squares that lie in a region.
void for_each_in(const Squares& squares, const Region& region, const PieceVisitor& visit);

/// The newest layer that covers a square, or null if the background shows there.
const Layer* covering_layer(const Board& board, const Square& square);

/// A number k >= 1 such that the band of squares from + t * direction, for 1 <= t <= 2k, and up to
/// reach_of_a_jump to either side, repeats with period 2 in t. So if the first jump along it is
/// possible, k jumps are, and their landing squares all have the same side neighbours.
/// With `ignores_sides` the band is only the diagonal, so that only the first of these follows.
Count repeating_jumps(const Board& board, const Square& from, Direction direction,
                      bool ignores_sides = false);

/// The least t at which these squares break the period of such a band, of so many steps to either side.
Count first_break(const Progression& squares, const Square& from, Direction direction, int width);

/// Whether the changes to a board leave a trail open. Nothing where that cannot be told.
std::optional<bool> is_open(const Board& board, const Trail& trail);

/// Whether no change may block a trail. False also where that cannot be told.
bool is_intact(const Board& board, const Trail& trail);

} // namespace omegaboard::detail
