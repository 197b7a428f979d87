// What the engine asks of a board, answered from the sites of a layout. Each answer looks only at the sites
// in a small window, or along one ladder, so its cost does not depend on the ladders' lengths.
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>
#include <numeric>

namespace omegaboard::detail {
namespace {

constexpr int max_captives = 2'000;
/// Off its own ladders, the layout vouches for at most so many jumps at a time.
constexpr int empty_stretch = 64;

Count sum(const Count& a, const Count& b) { return a && b ? Count(*a + *b) : endless; }
Span sum(const Span& a, const Span& b) { return {sum(a.low, b.low), sum(a.high, b.high)}; }
Span negated(const Span& span) {
    return {span.high ? Count(-*span.high) : endless, span.low ? Count(-*span.low) : endless};
}
Span halved(const Span& span) {
    return {span.low ? Count((*span.low + 1) >> 1) : endless, span.high ? Count(*span.high >> 1) : endless};
}

/// Whether a point is on the straight way through a ladder or a fork.
bool is_on_line(const Element& element, const Point& point) {
    const Axis across = other(element.entry.heading);
    return coordinate(point, across) == coordinate(element.entry.point, across) &&
           element.box.contains(point);
}

std::optional<Entrance> copy_entered_on(const Site& site, const Point& point) {
    const Point shift = point - site->entry.point;
    const Integer copy =
        coordinate(shift, site->entry.heading) / coordinate(site->stride(), site->entry.heading);
    const bool exists = copy.sign() >= 0 && copy < site->count && site->stride() * copy == shift;
    return exists ? std::optional(Entrance{site, copy}) : std::nullopt;
}

/// The rest of a main ladder: what follows a point of it at the same depth of the tree.
class MainLadder final : public Trail {
public:
    MainLadder(std::shared_ptr<const Layout> layout, Site site, Square from)
        : layout_(std::move(layout)), site_(std::move(site)), from_(std::move(from)) {}

    [[nodiscard]] bool passes(const Square& square) const override {
        if (!region().contains(square) || !square.is_dark()) {
            return false;
        }
        const Point point = layout_->point(square);
        const std::vector<Site> sites = layout_->sites_near(square, 0);
        return std::ranges::any_of(sites, [&](const Site& site) {
            return site->stage.depth == site_->stage.depth && !site->stage.end && is_on_line(*site, point) &&
                   layout_->leads_to(site_, site);
        });
    }
    [[nodiscard]] Region region() const override {
        return {{}, is_upward() ? Span{from_.y + 1, endless} : Span{endless, from_.y - 1}};
    }
    [[nodiscard]] const Square& start() const override { return from_; }
    [[nodiscard]] bool is_bare() const override {
        return layout_->blueprint().rests_on_forks() && site_->stage.node.rank() == 1;
    }
    [[nodiscard]] bool is_upward() const override { return layout_->blueprint().growth == Growth::up; }

private:
    std::shared_ptr<const Layout> layout_;
    Site site_;
    Square from_;
};

} // namespace

Layout::Layout(EmbeddedTree embedded)
    : Structure(embedded.blueprint->growth), embedded_(std::move(embedded)),
      has_captives_(blueprint().has_captives()) {
    embedded_.layout = this;
}

Progression Layout::points(const Progression& squares) const {
    return {point(squares.first), point(squares.step), squares.count};
}

Region Layout::diagonal_hull(const Region& squares) const {
    const Span height = blueprint().growth == Growth::up ? squares.y : negated(squares.y);
    return {halved(sum(height, squares.x)), halved(sum(height, negated(squares.x)))};
}

std::vector<Site> Layout::sites_near(const Square& square, int margin) const {
    std::vector<Site> sites;
    visit_sites(Window::around(point(square), margin), [&](const Site& site) { sites.push_back(site); });
    return sites;
}

void Layout::for_each_site(const Window& window, const SiteVisitor& visit) const {
    visit_sites(*diagonal_hull(Region::of(window)).window(), visit);
}

std::optional<Entrance> Layout::entrance(const Square& square, Direction heading) const {
    for (const Site& site : sites_near(square, 0)) {
        if (auto found = copy_entered_on(site, point(square));
            found && direction(site->entry.heading) == heading) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Entrance> Layout::centred_on(const Square& square) const {
    for (const Site& site : sites_near(square, 0)) {
        if (auto found = site->gadget != nullptr ? copy_entered_on(site, point(square) - site->gadget->centre)
                                                 : std::nullopt) {
            return found;
        }
    }
    return std::nullopt;
}

Site Layout::toward(const Site& site, const Integer& child) const {
    const std::vector<Site> ways = exits(site);
    const Stage& stage = site->stage;
    if (site->gadget != nullptr && site->gadget->is_choice()) {
        return ways.at(site->gadget->exit_of(to_size(child)).value());
    }
    const bool passes =
        site->gadget == &blueprint().fork &&
        !(blueprint().rests_on_forks() ? child_at_fork(blueprint(), stage.node, stage.index) == child
                                       : ways[0]->stage.holds(child));
    return ways.at(passes ? 1 : 0);
}

LadderRole Layout::role_of(const Element& element, Axis axis) const {
    const Stage& stage = element.stage;
    const bool turns_off = element.gadget == &blueprint().fork && axis != element.entry.heading;
    return embedded_.role_of(turns_off ? Stage{stage.node, 0, stage.depth + 1, !blueprint().rests_on_forks()}
                                       : stage);
}

bool Layout::is_endless(const Stage& stage) const {
    return !stage.is_offshoot && !stage.end && !stage.node.is_leaf() &&
           (blueprint().rests_on_forks() || !stage.node.child_count());
}

Piece Layout::at(const Square& square) const {
    const Point wanted = point(square);
    Piece found = Piece::none;
    visit_sites({wanted, wanted}, [&](const Site& site) {
        found = found == Piece::none ? site->at(wanted, blueprint().rung) : found;
    });
    return found;
}

void Layout::for_each(const Window& window, const PieceVisitor& visit) const {
    const Region region = Region::of(window);
    for (const Site& site : sites_in(window)) {
        for (const auto& [squares, piece] : site->pieces(blueprint())) {
            for (const Integer& index : region.members(squares)) {
                visit(squares[index], piece);
            }
        }
    }
}

Count Layout::repeating_jumps(const Square& from, Direction heading) const {
    const Point first = point(from + offset(heading));
    const Point step = first - point(from);
    const Axis axis = step.x.is_zero() ? Axis::b : Axis::a;
    const auto band = [&](const Count& steps) {
        Region line = Region::of(Progression{first, step, steps});
        Span& across = axis == Axis::a ? line.y : line.x;
        across = across.grown(reach_of_a_jump);
        return line;
    };
    if (!band(endless).meets(hull_of_bounds())) {
        return endless;
    }
    const bool forward = coordinate(step, axis).sign() > 0;
    const auto steps_to = [&](const Point& low, const Point& high) {
        return forward ? coordinate(low - first, axis) + 1 : coordinate(first - high, axis) + 1;
    };
    std::optional<Site> own;
    Integer steps = 2 * empty_stretch;
    visit_sites({first, first}, [&](const Site& site) {
        if (site->gadget == nullptr && site->entry.heading == axis) {
            own = site;
            steps = steps_to(site->box.high, site->box.low);
        }
    });
    visit_sites(*band(steps).window(), [&](const Site& site) {
        if (site != own) {
            steps = std::min(steps, steps_to(site->box.low, site->box.high) - 1);
        }
    });
    return std::max<Integer>(1, steps / 2);
}

std::shared_ptr<const Trail> Layout::trail(const Square& from) const {
    const Point start = point(from);
    for (const Site& site : sites_near(from, 0)) {
        const bool is_landing = !coordinate(start - site->entry.point, site->entry.heading).is_odd();
        if (is_endless(site->stage) && is_landing && is_on_line(*site, start)) {
            return std::make_shared<const MainLadder>(shared_from_this(), site, from);
        }
    }
    return nullptr;
}

std::optional<std::vector<Square>> Layout::captives_near(const Progression& squares) const {
    std::vector<Square> found;
    const Span near = has_captives_ ? members_near(squares) : Span::none();
    if (near.empty()) {
        return found;
    }
    const Progression line = points(squares);
    const bool is_diagonal = line.step.x.is_zero() || line.step.y.is_zero();
    if (!near.high || (!is_diagonal && *near.high - *near.low > max_captives)) {
        return std::nullopt;
    }
    bool too_many = false;
    const Integer batch = is_diagonal ? *near.high - *near.low + 1 : 1;
    for (Integer index = *near.low; index <= *near.high; index += batch) {
        const Region region = Region::of(Progression{line[index], line.step, batch}).grown(reach_of_a_jump);
        visit_cages(*region.window(), [&](const Site& site) {
            if (site->gadget == nullptr) {
                return;
            }
            for (const auto& [place, piece] : site->gadget->pieces) {
                const Progression row{site->entry.point + place, site->stride(), site->count};
                const Span members = belongs_to(piece, Colour::black) ? region.members(row) : Span::none();
                too_many = too_many || *members.high - *members.low > max_captives;
                for (Integer copy = *members.low; copy <= *members.high && !too_many; ++copy) {
                    found.push_back(square(row[copy]));
                }
            }
        });
    }
    return too_many ? std::nullopt : std::optional(found);
}

Region Layout::hull_of_bounds() const {
    return std::accumulate(bounds().begin() + 1, bounds().end(), bounds().front(),
                           std::mem_fn(&Region::hull));
}

Region Layout::region() const {
    const Region box = hull_of_bounds();
    const Span height = sum(box.x, box.y);
    return {sum(box.x, negated(box.y)), blueprint().growth == Growth::up ? height : negated(height)};
}

bool Layout::may_meet(const Region& other) const {
    const Region hull = diagonal_hull(other);
    const auto is_met_far_out = [&](const Region& part) { return hull.meets(part) && !part.window(); };
    bool met = std::ranges::any_of(bounds(), is_met_far_out);
    for (const Region& part : bounds()) {
        if (!met && hull.meets(part)) {
            visit_sites(*Region{hull.x.intersection(part.x), hull.y.intersection(part.y)}.window(),
                        [&](const Site& site) {
                            for (const Fill& row : site->pieces(blueprint())) {
                                met = met || !other.members(row.squares).empty();
                            }
                        });
        }
    }
    return met;
}

Span Layout::members_near(const Progression& squares) const {
    Span all = Span::none();
    for (const Region& part : bounds()) {
        if (const Span near = part.grown(reach_of_a_jump).members(points(squares)); !near.empty()) {
            all = all.empty() ? near : all.hull(near);
        }
    }
    return all;
}

} // namespace omegaboard::detail
