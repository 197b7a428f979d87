// The ladders and gadgets of which infinite boards are made, and their places in a tree.
#pragma once

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/gadgets/blueprint.hpp>
#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail {

/// The part of the tree that lies ahead of some point of a ladder.
struct Stage {
    Tree node;
    /// On a ladder of `node`, the first child that is still ahead; where Black rests on forks, how many of
    /// those are behind. On an offshoot, its number.
    Integer index;
    /// The depth of `node` in the tree.
    Integer depth;
    /// Whether this is the offshoot that leads to the resting square of `node`.
    bool is_offshoot = false;
    /// Set on a ladder that has left the main one, and leads only to the children before this.
    Count end;

    /// Whether the child of that number lies ahead.
    [[nodiscard]] bool holds(const Integer& child) const {
        return is_offshoot ? index == child : index <= child && (!end || child < *end);
    }
};

/// A walk down nodes of Black's that have one child each. In a game it may have no end.
struct Descent {
    Tree node;
    Integer steps;
};
/// Takes at most so many steps. A cycle costs one round. Where the tree gives a chain only node by node, the
/// walk stops early, after a few dozen.
Descent follow_chain(const Tree& node, const Count& most);
/// Whether a node is Black's, and has exactly one child.
inline bool is_link(const Tree& node) { return !node.is_red() && node.child_count() == Count(1); }

/// `main` is the outermost ladder that forks, with what leads to it; `inner` is such a ladder within an
/// offshoot. Where two share a square, the later of these owns it.
enum class LadderRole : std::uint8_t { offshoot, inner, main };

/// A straight ladder, or a row of copies of one gadget. Its coordinates are diagonal ones.
struct Element {
    /// Null for a ladder.
    const Gadget* gadget = nullptr;
    Port entry;
    /// The number of jumps, or of copies.
    Integer count = 1;
    Stage stage;
    /// The bounding rectangle of its pieces and ports, as find_box sets it.
    Window box;

    void find_box();
    /// From one jump, or copy, to the next.
    [[nodiscard]] Point stride() const;
    [[nodiscard]] Piece at(const Point& point, Piece rung) const;
    /// The copies, or jumps, whose boxes meet a region.
    [[nodiscard]] Span copies_in(const Region& region) const;
    /// Its pieces, as squares of the board.
    [[nodiscard]] std::vector<Fill> pieces(const Blueprint& blueprint) const;
};

/// One element of a board. Elements are made when they are asked for, and perhaps more than once, so they are
/// told apart by their entries.
struct Site {
    std::shared_ptr<const Element> element;

    const Element& operator*() const { return *element; }
    const Element* operator->() const { return element.get(); }
    friend bool operator==(const Site& a, const Site& b) {
        return a->entry.heading == b->entry.heading && a->entry.point == b->entry.point;
    }
};
using SiteVisitor = std::function<void(const Site&)>;

/// A landing square where a jumping piece enters one jump of a ladder, or one copy of a gadget.
struct Entrance {
    Site site;
    Integer copy;

    /// The part of the tree that lies ahead.
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] Point point() const { return site->entry.point + site->stride() * copy; }
};

/// Where a board first differs from its layout, in the zones that lie ahead of an entrance.
struct Touch {
    /// The first copy of the entrance's own element that is touched; its count if only later ones are.
    Integer copy;
    /// Whether a ray is to blame, so that there may be no untouched part however far one goes.
    bool is_endless = false;
    /// Unless that is so, the least a at which a touched site is entered.
    Integer least_a;
};

class Layout;

/// A tree, the construction whose gadgets stand for its nodes, and where those gadgets stand.
struct EmbeddedTree {
    /// The construction as a file names it.
    std::shared_ptr<const Blueprint> named;
    Tree tree;
    LayoutKind kind = LayoutKind::doubling;
    /// Whether it is laid as a game: with room for Red's choices, and with no stem, which might not end.
    bool is_game = tree.is_game();
    /// The construction as it is laid.
    std::shared_ptr<const Blueprint> blueprint = named;
    /// Set by the layout, which owns this.
    const Layout* layout = nullptr;

    [[nodiscard]] LadderRole role_of(const Stage& stage) const;
    /// The offshoot on whose resting square a piece stands that stops in this gadget.
    [[nodiscard]] std::optional<Stage> offshoot_of(const Entrance& gadget) const;
    /// One step of a path that a user has named. Throws InputError, at `place`, if that child has no
    /// offshoot.
    [[nodiscard]] Tree step_down(const Tree& node, const Integer& child, const Integer& depth,
                                 const TextPlace& place) const;
};

/// A king that rests on forks needs a later offshoot that is at least as good, so there a node's children
/// recur for ever, unless their ranks increase.
bool children_recur(const Blueprint& blueprint, const Tree& node);

/// The child that a main ladder's fork of this index leads to.
Integer child_at_fork(const Blueprint& blueprint, const Tree& node, const Integer& index);

} // namespace omegaboard::detail
