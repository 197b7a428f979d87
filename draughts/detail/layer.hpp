#pragma once

#include <omegaboard/draughts/detail/background.hpp>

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
    /// Holds this layer and those down to, but without, `skip`.
    Region skipped;
    /// Whether this layer or an older one is an endless fill of pieces, or any fill of black pieces.
    bool has_rays = false;
    bool has_black_fills = false;
};

/// The engine's way into a Board.
struct BoardAccess {
    static Board with(std::shared_ptr<const Background> background);
    static const std::shared_ptr<const Background>& background(const Board& board) {
        return board.background_;
    }
    static const std::shared_ptr<const Layer>& top(const Board& board) { return board.top_; }
    static void set_top(Board& board, std::shared_ptr<const Layer> top) { board.top_ = std::move(top); }
    static const std::shared_ptr<const Watch>& watch(const Board& board) { return board.watch_; }
    static void set_watch(Board& board, std::shared_ptr<const Watch> watch) {
        board.watch_ = std::move(watch);
    }
    /// Adds a change without checking its squares.
    static void push(Board& board, Change change) {
        board.top_ = std::make_shared<const Layer>(std::move(change), std::move(board.top_));
    }
};

/// Visits the layers that may meet a region, newest first, until `visit` returns true. Says whether it did.
template <typename Visit>
bool any_layer(const Board& board, const Region& region, const Visit& visit) {
    for (const Layer* layer = BoardAccess::top(board).get(); layer != nullptr;) {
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
Count steady(const Board& board, const Square& from, Direction direction);

/// Whether no change may block a trail. False also where that cannot be told.
bool is_intact(const Board& board, const Trail& trail);

} // namespace omegaboard::detail
