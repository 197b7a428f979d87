#pragma once

#include <omegaboard/draughts/board.hpp>
#include <omegaboard/draughts/board/region.hpp>

namespace omegaboard::detail {

using PieceVisitor = std::function<void(const Square&, Piece)>;

/// A piece's moves, and the jumps over it, depend only on squares within this many steps of it.
inline constexpr int reach_of_a_jump = 2;

/// An infinite ladder of red pieces in a background, with any number of turns. Removing its pieces
/// leaves the background's captives as they were.
class Trail {
public:
    virtual ~Trail() = default;
    /// Whether this is one of its pieces or landing squares, after the square where it starts.
    [[nodiscard]] virtual bool passes(const Square& square) const = 0;
    [[nodiscard]] virtual const Square& start() const = 0;
    /// A region that contains every square that it passes.
    [[nodiscard]] virtual Region region() const = 0;
    /// True only if no other ladder branches off it.
    [[nodiscard]] virtual bool is_bare() const { return false; }
    /// The vertical sense that all its jumps share.
    [[nodiscard]] virtual bool is_upward() const = 0;
};

/// Pieces that are computed when asked for. It says where pieces stand, and nothing about moves.
///
/// Its black pieces are the few that `free_pieces` names, and *captives*: pieces that can neither move nor be
/// jumped until a piece near them is taken away. They have a red piece on all four sides, unless
/// `has_black_walls`.
class Background {
public:
    virtual ~Background() = default;

    [[nodiscard]] virtual Piece at(const Square& square) const = 0;
    virtual void for_each(const Window& window, const PieceVisitor& visit) const = 0;

    /// A number of jumps over which the band along this diagonal repeats, as `repeating_jumps` in layer.hpp
    /// defines it. Answering 1 is always right.
    [[nodiscard]] virtual Count repeating_jumps(const Square& from, Direction direction) const = 0;
    /// The same for the diagonal alone, whatever stands beside it.
    [[nodiscard]] virtual Count open_jumps(const Square& from, Direction direction) const {
        return repeating_jumps(from, direction);
    }
    /// The infinite main ladder that goes on from this landing square, if there is one.
    [[nodiscard]] virtual std::shared_ptr<const Trail> trail(const Square& from) const = 0;
    /// Whether it may have endless rows of pieces that no trail accounts for.
    [[nodiscard]] virtual bool has_rays() const { return false; }

    [[nodiscard]] virtual std::vector<Square> free_pieces() const = 0;
    /// Set if some black pieces are neither named as free nor proved to be captives. It says which.
    [[nodiscard]] virtual std::optional<std::string> doubt() const { return std::nullopt; }
    /// False only if the free pieces are all the black ones. A search can prove much more then.
    [[nodiscard]] virtual bool has_captives() const { return true; }
    /// Whether some captives are walls of each other's cages, so that a red piece in place of one frees
    /// another.
    [[nodiscard]] virtual bool has_black_walls() const { return false; }
    /// At least the captives within reach_of_a_jump of these squares; nothing if they are too many.
    [[nodiscard]] virtual std::optional<std::vector<Square>>
    captives_near(const Progression& squares) const = 0;

    /// A region that contains every piece.
    [[nodiscard]] virtual Region region() const = 0;
    /// False only if no piece stands in the region.
    [[nodiscard]] virtual bool may_meet(const Region& other) const = 0;
    /// Includes the indices of all members that are within reach_of_a_jump of a piece.
    [[nodiscard]] virtual Span members_near(const Progression& squares) const = 0;
};

} // namespace omegaboard::detail
