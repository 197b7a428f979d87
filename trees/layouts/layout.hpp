#pragma once

#include <omegaboard/trees/layouts/lanes.hpp>

namespace omegaboard::detail {

/// A landing square where a jumping piece enters one jump of a ladder, or one copy of a gadget.
struct Entrance {
    Site site;
    Integer copy;

    /// The part of the tree that lies ahead.
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] Point point() const { return site->entry.point + site->stride() * copy; }
};

/// The pieces of a tree under a construction.
class Layout final : public Background, public std::enable_shared_from_this<Layout> {
public:
    Layout(std::shared_ptr<const Blueprint> blueprint, Tree tree);

    [[nodiscard]] const Blueprint& blueprint() const { return *blueprint_; }
    [[nodiscard]] const std::shared_ptr<const Blueprint>& shared_blueprint() const { return blueprint_; }
    [[nodiscard]] const Tree& tree() const { return tree_; }
    [[nodiscard]] const Lanes& lanes() const { return lanes_; }
    [[nodiscard]] Point point(const Square& square) const { return to_point(square, blueprint_->growth); }
    [[nodiscard]] Square square(const Point& point) const { return to_square(point, blueprint_->growth); }
    [[nodiscard]] Direction direction(Axis axis) const { return to_direction(axis, blueprint_->growth); }

    /// The elements whose boxes come within `margin` steps of a square along both diagonals.
    [[nodiscard]] std::vector<Site> sites_near(const Square& square, int margin) const;
    /// The elements that may have a piece or a port in a window of the board.
    [[nodiscard]] std::vector<Site> sites_in(const Window& window) const;
    /// What a piece enters that has just landed on this square, going this way.
    [[nodiscard]] std::optional<Entrance> entrance(const Square& square, Direction heading) const;
    /// The gadget, and the copy of it, whose centre is this square.
    [[nodiscard]] std::optional<Entrance> centred_on(const Square& square) const;
    /// Whether infinitely many forks, or a bare infinite ladder, lie ahead on the same main ladder.
    [[nodiscard]] bool is_endless(const Stage& stage) const;

    [[nodiscard]] Piece at(const Square& square) const override;
    void for_each(const Window& window, const PieceVisitor& visit) const override;
    [[nodiscard]] Count repeating_jumps(const Square& from, Direction direction) const override;
    [[nodiscard]] std::shared_ptr<const Trail> trail(const Square& from) const override;
    [[nodiscard]] std::vector<Square> free_pieces() const override { return {Square{}}; }
    [[nodiscard]] std::optional<std::vector<Square>> captives_near(const Progression& squares) const override;
    [[nodiscard]] bool has_captives() const override { return has_captives_; }
    [[nodiscard]] Region region() const override;
    [[nodiscard]] bool may_meet(const Region& other) const override;
    [[nodiscard]] Span members_near(const Progression& squares) const override;

private:
    [[nodiscard]] Progression points(const Progression& squares) const;
    [[nodiscard]] Region diagonal_hull(const Region& squares) const;

    std::shared_ptr<const Blueprint> blueprint_;
    Tree tree_;
    Lanes lanes_;
    bool has_captives_;
};

/// The layout that is a board's background, or null.
const Layout* layout_of(const Board& board);

} // namespace omegaboard::detail
