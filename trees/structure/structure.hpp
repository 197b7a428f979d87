// What is known of a board besides where its pieces stand: how a file names it, which tree it embeds, where
// its ladders run, and where Black can rest. Play, files and pictures ask here, and so need not know what
// kinds of board there are. A new kind is a Background that derives from Structure too, and overrides the
// answers that differ from those of a plain board.
#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/structure/element.hpp>

namespace omegaboard::detail {

/// How far ahead a first look at an infinite board goes: along a ladder of finite offshoots, and where
/// ladders lie within ladders.
inline constexpr int plain_reach = 52;
inline constexpr int nested_reach = 60;

/// The answers are about the board as it was laid, before any move or edit, unless they take a position.
class Structure {
public:
    explicit Structure(Growth growth = Growth::up) : growth_(growth) {}
    virtual ~Structure() = default;

    // Its origin.

    /// Null if the board is not that of a well-founded tree.
    [[nodiscard]] virtual const EmbeddedTree* embedded_tree() const { return nullptr; }
    /// What a position file needs to lay the pieces again, besides the tree and its construction.
    [[nodiscard]] virtual std::string file_lines() const { return ""; }

    // Black's choices.

    enum class Offshoots : std::uint8_t { none, unnumbered, numbered };
    [[nodiscard]] virtual Offshoots offshoots() const { return Offshoots::none; }
    /// As the public functions of these names. The first needs numbered offshoots, and Black to move.
    [[nodiscard]] virtual Move offshoot_move(const Position& position, const Integer& number) const;
    [[nodiscard]] virtual Move endless_move(const Position& position) const;
    /// The number N if a legal move is kept and shown as `offshoot N`, and not by its squares.
    [[nodiscard]] virtual std::optional<Integer> number_of(const Position&, const Move&) const {
        return std::nullopt;
    }
    /// The number of the offshoot whose resting square this is.
    [[nodiscard]] virtual std::optional<Integer> offshoot_at(const Square&) const { return std::nullopt; }
    /// Whether a jump this way from here enters a tree of upward jumps over red pawns that has no leaves, and
    /// forks again on every branch.
    [[nodiscard]] virtual bool starts_leafless_tree(const Square& /*from*/, Direction) const { return false; }
    [[nodiscard]] virtual bool has_leafless_tree() const { return false; }

    // Its ladders and gadgets.

    /// Visits at least those that have a piece or a port in a window. An endless ladder is cut off beyond it.
    virtual void for_each_site(const Window&, const SiteVisitor&) const {}
    [[nodiscard]] std::vector<Site> sites_in(const Window& window) const;
    /// The gadget, and the copy of it, whose centre is this square.
    [[nodiscard]] virtual std::optional<Entrance> centred_on(const Square&) const { return std::nullopt; }
    /// The role of the jumps through an element that run along this axis.
    [[nodiscard]] virtual LadderRole role_of(const Element& element, Axis axis) const;

    // Its resting squares.

    /// At least those in a window, in rows, with the rows of outer ladders first.
    [[nodiscard]] virtual std::vector<Progression> resting_rows(const Window&) const { return {}; }
    /// Takes a square, the position with Black's piece at rest there and Red to move, and whether the square
    /// is still a resting place as it was laid.
    using RestVisitor = std::function<void(const Square&, const Position& resting, bool is_intact)>;
    /// Visits the resting squares in a window that play has not used up.
    virtual void for_each_rest(const Position&, const Window&, const RestVisitor&) const {}

    // Where to look first.

    /// What lies just ahead of a piece on this square.
    [[nodiscard]] virtual Region view_ahead(const Board& board, const Square& square) const;
    /// The start of the subtree that these children lead to. Throws InputError, at `place`, if there is none.
    [[nodiscard]] virtual Region view_of_subtree(const std::vector<Integer>& path,
                                                 const TextPlace& place) const;

    // From diagonal coordinates to the board's, and back.

    [[nodiscard]] Point point(const Square& square) const { return to_point(square, growth_); }
    [[nodiscard]] Square square(const Point& point) const { return to_square(point, growth_); }
    [[nodiscard]] Direction direction(Axis axis) const { return to_direction(axis, growth_); }
    /// Where each jump or copy of an element is entered.
    [[nodiscard]] Progression entries(const Element& element) const {
        return {square(element.entry.point), square(element.stride()), element.count};
    }
    /// The bounding region of the entry and the pieces of one copy of a gadget.
    [[nodiscard]] Region gadget_region(const Element& element, const Integer& copy) const;
    /// That of a ladder, or of the copies of a gadget from one of them on.
    [[nodiscard]] Region element_region(const Element& element, const Integer& first_copy = 0) const;
    /// The ladder of these pieces, which run the way that the board grows; if endless, to beyond a window.
    [[nodiscard]] Site ladder(const Progression& rungs, const Window& window, bool is_offshoot) const;

private:
    Growth growth_;
};

const Structure& structure_of(const Board& board);

/// Whether a row of pieces takes every second square of a diagonal.
inline bool is_ladder(const Progression& row) { return abs(row.step.x) == 2 && abs(row.step.y) == 2; }

/// In the layout `doubling`, an offshoot takes about a second to reach from this number on.
inline constexpr int slow_offshoot = 2'000;
inline constexpr std::string_view slow_offshoot_note =
    "this legal move is slow in the layout doubling, and quick with 'generate --layout fan'";

/// Throws InputError if a node with so many children has none of that number.
void require_child(const Count& children, const Integer& number);
/// Throws the InputError of an offshoot_move that does not exist.
[[noreturn]] void refuse_offshoot(const Integer& number);

} // namespace omegaboard::detail
