// Whether a lemma still applies on a board that play or edits have changed: it does if no change lies in a
// zone ahead. The zones may be infinitely many, but the changes are few, so each change is looked up among
// the sites near it. The cost is proportional to the changes that lie no lower than the entrance.
#include <omegaboard/values/lemmas/zones.hpp>

namespace omegaboard::detail {
namespace {

/// A fill with more members than this among the zones is not looked at square by square.
constexpr int max_members = 256;

} // namespace

std::optional<Integer> Zones::copy_holding(const Element& element, const Point& point,
                                           const Integer& first) const {
    if (element.gadget == nullptr) {
        const Point shift = point - element.entry.point;
        const Integer& steps = coordinate(shift, element.entry.heading);
        const Integer aside = abs(coordinate(shift, other(element.entry.heading)));
        const bool holds =
            steps >= first * 2 && steps <= element.count * 2 && aside <= (steps.is_odd() ? 0 : 1);
        return holds ? std::optional(std::max<Integer>(first, (steps - 1) / 2)) : std::nullopt;
    }
    const std::set<Point>& zone = lemmas_.of(*element.gadget).zone;
    for (const Integer& copy :
         element.copies_in(Region::of(point).grown(lemmas_.margin)).intersection({first, endless})) {
        if (zone.contains(point - element.entry.point - element.stride() * copy)) {
            return copy;
        }
    }
    return std::nullopt;
}

class Zones::Search {
public:
    Search(const Zones& zones, const Board& board, const Entrance& entrance)
        : zones_(zones), layout_(zones.layout_), board_(board), entrance_(entrance),
          margin_(zones.lemmas_.margin + reach_of_a_jump),
          ahead_(layout_.region_ahead(entrance).grown(margin_)) {}

    std::optional<Touch> run() {
        const Integer height = *ahead_.x.low + *ahead_.y.low;
        const bool upward = layout_.blueprint().growth == Growth::up;
        const Region rows{{}, upward ? Span{height, endless} : Span{endless, -height}};
        any_layer(board_, rows, [&](const Layer& layer) {
            if (const auto* squares = std::get_if<Squares>(&layer.change)) {
                for_each_in(*squares, rows, [&](const Square& square, Piece) { visit(square); });
            } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
                visit(fill->squares);
            } else {
                touch_ = Touch{entrance_.copy, true};
            }
            return touch_ && touch_->is_endless;
        });
        return touch_;
    }

private:
    void note(const Site& site, const Integer& copy) {
        const Integer& a = site->entry.point.x;
        touch_ = touch_
                     ? Touch{std::min(copy, touch_->copy), touch_->is_endless, std::min(a, touch_->least_a)}
                     : Touch{copy, false, a};
    }

    void visit(const Square& square) {
        const Point point = layout_.point(square);
        if (!ahead_.contains(point)) {
            return;
        }
        const Piece piece = board_.at(square);
        if (piece == layout_.at(square)) {
            return;
        }
        const int sight = belongs_to(piece, Colour::black) ? reach_of_a_jump : 0;
        for (const Site& site : layout_.sites_near(square, zones_.lemmas_.margin + sight)) {
            if (!layout_.leads_to(entrance_.site, site)) {
                continue;
            }
            const bool is_own = site == entrance_.site;
            for (int steps = -sight; steps <= sight; ++steps) {
                for (const Axis axis : {Axis::a, Axis::b}) {
                    if (const auto copy = zones_.copy_holding(*site, point + along(axis, steps),
                                                              is_own ? entrance_.copy : 0)) {
                        note(site, is_own ? *copy : entrance_.site->count);
                    }
                }
            }
        }
    }

    void visit(const Progression& squares) {
        const Progression points{layout_.point(squares.first), layout_.point(squares.step), squares.count};
        const Span near = ahead_.members(points);
        if (near.empty()) {
            return;
        }
        if (near.high && *near.high - *near.low < max_members) {
            for (const Integer& index : near) {
                visit(squares[index]);
            }
        } else if (near.high && (points.step.x.is_zero() || points.step.y.is_zero())) {
            const Region strip =
                Region::of(Progression{points[*near.low], points.step, *near.high - *near.low + 1});
            layout_.visit_sites(*strip.grown(margin_).window(), [&](const Site& site) {
                if (layout_.leads_to(entrance_.site, site)) {
                    note(site, entrance_.copy);
                }
            });
        } else if (near.high || !passes_by(points, *near.low)) {
            touch_ = Touch{entrance_.copy, true};
        }
    }

    /// Whether a ray stays clear of the layout's infinite part. Its members in the rest are visited.
    bool passes_by(const Progression& points, const Integer& first) {
        Integer last = -1;
        for (const Region& part : layout_.bounds()) {
            if (const Span inside = part.grown(margin_).members(points); !inside.empty()) {
                if (!part.window()) {
                    return false;
                }
                last = std::max(last, *inside.high);
            }
        }
        if (last >= first) {
            visit(Progression{layout_.square(points[first]), layout_.square(points.step), last - first + 1});
        }
        return true;
    }

    const Zones& zones_;
    const Layout& layout_;
    const Board& board_;
    const Entrance& entrance_;
    /// From so far beyond an element's box, a change can touch its zone.
    int margin_;
    Region ahead_;
    std::optional<Touch> touch_;
};

std::optional<Touch> Zones::first_touch(const Board& board, const Entrance& entrance) const {
    return Search(*this, board, entrance).run();
}

} // namespace omegaboard::detail
