// A layout says where the ladders and gadgets of a tree stand. The gadgets come from a construction, and the
// tree says which leads to which; a layout adds only their places. It answers three questions: what stands in
// a window, where a site's exits lead, and why the gadgets never disturb each other. All else follows here.
#pragma once

#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/trees/layouts/crowding.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail {

/// How much of an infinite layout a spot check takes, besides the part round the start: so many of the
/// nearest further parts, and so many seeded paths of so many parts each.
struct SampleSize {
    std::size_t first = 150;
    int paths = 4;
    int levels = 20;
    std::uint64_t seed = 1;
};

/// How finely a picture looks at a window, and how much work it may do. While it lives, it counts each poll
/// of the budget on this thread as work: an element that is laid, a site that is drawn, a jump that is
/// checked. A poll counts for more where coordinates are long. It stops nothing itself.
class Sight {
public:
    /// `grain` is the number of squares to a pixel.
    Sight(const Window& window, Integer grain, std::size_t work);

    [[nodiscard]] const Integer& grain() const { return grain_; }
    /// Whether more than so many eighths of the work are done.
    [[nodiscard]] bool has_spent(std::size_t eighths = 8) const { return used_ * 8 > work_ * eighths; }
    /// Whether so little is done that there is work to spare for what is finer than a pixel.
    [[nodiscard]] bool is_ample() const { return !has_spent(1); }
    /// Forgets the work so far.
    void restart() { used_ = 0; }

    /// Set once a ladder is passed over that may meet the window, and may be longer than a pixel.
    bool is_partial = false;

private:
    Integer grain_;
    std::size_t work_;
    std::size_t used_ = 0;
    Task counter_;
};

/// Windows and regions of *points* are in diagonal coordinates. Neither coordinate falls along a ladder.
class Layout : public Background, public Structure, public std::enable_shared_from_this<Layout> {
public:
    // What stands in a window.

    /// Visits the elements whose boxes meet a window of points. Throws LimitError if they are too many.
    virtual void visit_sites(const Window& points, const SiteVisitor& visit) const = 0;
    /// The same, but it may leave out elements that hold no black piece.
    virtual void visit_cages(const Window& points, const SiteVisitor& visit) const {
        visit_sites(points, visit);
    }
    /// The same, for a picture: the coarse features first, and the finer ones while the sight has work left.
    virtual void visit_seen(const Window& points, Sight& sight, const SiteVisitor& visit) const = 0;
    /// A few regions of points that between them hold every element. Only an infinite board needs unbounded
    /// ones.
    [[nodiscard]] virtual const std::vector<Region>& bounds() const = 0;

    // Where a site's exits lead.

    /// The gadget in which Black's piece begins.
    [[nodiscard]] virtual Site first_site() const = 0;
    /// The element after each exit. Throws LimitError if one is beyond the layout's limit.
    [[nodiscard]] virtual std::vector<Site> exits(const Site& site) const = 0;
    /// From a site on the way to the offshoot of a child, the next site on that way, or one further along a
    /// straight ladder.
    [[nodiscard]] virtual Site toward(const Site& site, const Integer& child) const;
    /// A later site of the same straight main ladder, if the layout knows one, such that all that branches
    /// off in between is entered at a lesser a than this.
    [[nodiscard]] virtual std::optional<Site> straight_on(const Site&, const Integer& /*a*/) const {
        return std::nullopt;
    }
    /// Whether `later` is `site`, or comes after it through any number of exits.
    [[nodiscard]] virtual bool leads_to(const Site& site, const Site& later) const = 0;
    /// A region of points that holds all that an entrance leads to. It is bounded below.
    [[nodiscard]] virtual Region region_ahead(const Entrance& entrance) const = 0;

    // Why the zones are disjoint.

    /// Nothing if, for every tree and not only this one: no zone holds a foreign piece, but for the first one
    /// after each exit; no zone holds a point that an earlier gadget bars; and zones on different branches
    /// are `gap` steps apart, 1 or 2.
    [[nodiscard]] virtual std::optional<Crowding> find_crowding(const Footprints& footprint_of,
                                                                int gap) const = 0;
    /// Visits sites on which to test that proof, and says in a phrase which they were.
    virtual std::string visit_sample(const SampleSize& size, const SiteVisitor& visit) const = 0;

    /// How far ahead a first look must go to take in a few offshoots, if further than gadgets that stand
    /// close need.
    [[nodiscard]] virtual int least_view() const { return 0; }

    // What follows from these.

    [[nodiscard]] const Blueprint& blueprint() const { return *embedded_.blueprint; }
    [[nodiscard]] const Tree& tree() const { return embedded_.tree; }

    /// The elements whose boxes come within `margin` steps of a square along both diagonals.
    [[nodiscard]] std::vector<Site> sites_near(const Square& square, int margin) const;
    /// What visit_seen finds for a window of squares.
    void for_each_seen(const Window& window, Sight& sight, const SiteVisitor& visit) const;
    /// The resting squares among those, in the form of resting_rows.
    [[nodiscard]] std::vector<Progression> seen_resting_rows(const Window& window, Sight& sight) const;
    /// What a piece enters that has just landed on this square, going this way.
    [[nodiscard]] std::optional<Entrance> entrance(const Square& square, Direction heading) const;
    /// Whether the board has a change in any row beyond a jumping piece, the way that the tree grows.
    [[nodiscard]] bool is_edited_beyond(const Jumper& jumper) const;
    /// The position without Black's piece in play, if there is just one.
    [[nodiscard]] static Position lifted(Position position);
    /// The position after a black piece has jumped straight from a gadget's entry to its centre.
    [[nodiscard]] std::optional<Position> brought_to(Position position, const Entrance& gadget) const;
    /// Takes a jumping piece from the centre of a fork to that of the next on its main ladder, if the engine
    /// can.
    [[nodiscard]] std::optional<Jumper> to_next_fork(const Jumper& start) const;
    /// Whether infinitely many forks, or a bare infinite ladder, lie ahead on the same main ladder.
    [[nodiscard]] bool is_endless(const Stage& stage) const;

    [[nodiscard]] Piece at(const Square& square) const final;
    void for_each(const Window& window, const PieceVisitor& visit) const final;
    [[nodiscard]] Count repeating_jumps(const Square& from, Direction direction) const final;
    [[nodiscard]] std::shared_ptr<const Trail> trail(const Square& from) const final;
    [[nodiscard]] std::vector<Square> free_pieces() const final { return {Square{}}; }
    [[nodiscard]] std::optional<std::vector<Square>> captives_near(const Progression& squares) const final;
    [[nodiscard]] bool has_captives() const final { return has_captives_; }
    [[nodiscard]] bool has_black_walls() const final { return embedded_.is_game; }
    [[nodiscard]] Region region() const final;
    [[nodiscard]] bool may_meet(const Region& other) const final;
    [[nodiscard]] Span members_near(const Progression& squares) const final;

    [[nodiscard]] const EmbeddedTree* embedded_tree() const final { return &embedded_; }
    [[nodiscard]] Offshoots offshoots() const final { return Offshoots::numbered; }
    [[nodiscard]] std::optional<Integer> offshoot_at(const Square& square) const final;
    void for_each_site(const Window& window, const SiteVisitor& visit) const final;
    [[nodiscard]] std::optional<Entrance> centred_on(const Square& square) const final;
    [[nodiscard]] LadderRole role_of(const Element& element, Axis axis) const final;
    [[nodiscard]] std::vector<Progression> resting_rows(const Window& window) const final;
    void for_each_rest(const Position& position, const Window& window, const RestVisitor& visit) const final;
    [[nodiscard]] Region view_ahead(const Board& board, const Square& square) const final;
    [[nodiscard]] Region view_of_subtree(const std::vector<Integer>& path,
                                         const TextPlace& place) const final;

protected:
    explicit Layout(EmbeddedTree embedded);

private:
    [[nodiscard]] Progression points(const Progression& squares) const;
    [[nodiscard]] Region diagonal_hull(const Region& squares) const;
    [[nodiscard]] Region hull_of_bounds() const;

    EmbeddedTree embedded_;
    bool has_captives_;
};

} // namespace omegaboard::detail
