#pragma once

#include <omegaboard/draughts/rules.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace omegaboard {

namespace detail {
class Background;
struct Layer;
struct LooseMemo;
} // namespace detail

struct Placement {
    Square square;
    Piece piece = Piece::none;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A lazy background with changes on top, of which a later one overrides an earlier one.
/// Copies take constant time, and are independent of each other.
class Board {
public:
    /// The empty, unbounded board.
    Board() = default;
    /// An empty board with edges. A pawn that reaches its far row is crowned, which ends the move.
    explicit Board(const Window& edges);

    [[nodiscard]] Piece at(const Square& square) const;
    /// The edges, or null for the unbounded board.
    [[nodiscard]] const Window* edges() const { return edges_.get(); }
    /// Whether a piece could land here.
    [[nodiscard]] bool is_open(const Square& square) const {
        return (!edges_ || edges_->contains(square)) && at(square) == Piece::none;
    }

    /// Puts a piece, or Piece::none. Throws InputError on a light square or one beyond the edges.
    void put(const Square& square, Piece piece);
    void put(std::vector<Placement> placements);
    void fill(const Progression& squares, Piece piece);

    /// Visits each piece in the window once, in no particular order.
    void for_each(const Window& window, const std::function<void(const Square&, Piece)>& visit) const;
    /// The pieces in the window, sorted by square. Throws LimitError beyond max_listed_pieces.
    [[nodiscard]] std::vector<Placement> pieces(const Window& window) const;
    /// All pieces, sorted by square, if the board is known to hold at most max_listed_pieces.
    [[nodiscard]] std::optional<std::vector<Placement>> pieces() const;

    static constexpr std::size_t max_listed_pieces = 5'000'000;

    // The rest serves the library's own modules. Its types are private, so it may change in any release.

    /// An unbounded board with the pieces of a background.
    static Board over(std::shared_ptr<const detail::Background> background);
    /// Null if the board was empty before its changes.
    [[nodiscard]] const std::shared_ptr<const detail::Background>& background() const { return background_; }
    /// The newest change, which leads to the older ones. Null if the board is just its background.
    [[nodiscard]] const std::shared_ptr<const detail::Layer>& changes() const { return top_; }
    void set_changes(std::shared_ptr<const detail::Layer> newest) { top_ = std::move(newest); }
    [[nodiscard]] const std::shared_ptr<const detail::LooseMemo>& loose_memo() const { return loose_memo_; }
    void set_loose_memo(std::shared_ptr<const detail::LooseMemo> memo) { loose_memo_ = std::move(memo); }

private:
    std::shared_ptr<const detail::Background> background_;
    std::shared_ptr<const detail::Layer> top_;
    std::shared_ptr<const detail::LooseMemo> loose_memo_;
    std::shared_ptr<const Window> edges_;
};

} // namespace omegaboard
