#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/detail/checks.hpp>
#include <omegaboard/values/detail/spacing.hpp>

#include <algorithm>
#include <map>
#include <random>

namespace omegaboard::detail {
namespace {

/// Black's arrival, and two more moves of each side: as far as any lemma plays.
constexpr int played_plies = 5;
/// Of the copies in a row that are near a neighbour, so many at either end are checked. Those between
/// repeat them.
constexpr int copies_at_an_end = 6;

/// A ladder's line and the squares on either side.
Window band_of(const Element& ladder) {
    const Point side = along(other(ladder.entry.heading), 1);
    return {ladder.box.low - side, ladder.box.high + side};
}

/// The steps needed from one rectangle to the other.
Integer steps_between(const Window& a, const Window& b) {
    return std::max<Integer>({0, a.low.x - b.high.x, b.low.x - a.high.x}) +
           std::max<Integer>({0, a.low.y - b.high.y, b.low.y - a.high.y});
}

/// The points that play in a gadget can change: by Black's moves, Red's jumps and Red's forcing moves.
class Changes {
public:
    explicit Changes(const Lemma& lemma) : lemma_(lemma) { black_to_move(lemma.bed.position(), 0); }

    /// At any time, and by the time that Black leaves.
    std::set<Point> ever;
    std::set<Point> on_leaving;

private:
    void note(const Board& board, std::set<Point>& points) const {
        const Board& laid = lemma_.bed.position().board;
        for (const Board* side : {&laid, &board}) {
            const std::vector<Placement> pieces = *side->pieces();
            for (const auto& [square, piece] : pieces) {
                if (laid.at(square) != board.at(square)) {
                    points.insert(lemma_.bed.point(square));
                }
            }
        }
    }

    void black_to_move(const Position& position, int ply) {
        std::set<Square> unused;
        note(position.board, ever);
        const auto choices = lemma_.bed.black_moves(position, ply == 0 && lemma_.role != Role::start, unused);
        for (const TestBed::Departure& departure : choices.departures) {
            note(departure.flight.board(), on_leaving);
        }
        for (const TestBed::Arrival& arrival : choices.arrivals) {
            note(arrival.position.board, ever);
            std::vector<Move> replies = red_jumps(arrival.position).moves;
            for (const Rest& rest : lemma_.rests) {
                if (ply == 0 && rest.forcing && rest.forcing->step && rest.arrival == arrival.move) {
                    replies.push_back(*rest.forcing);
                }
            }
            for (const Move& reply : replies) {
                const Position next = play_unchecked(arrival.position, reply);
                ply + 2 < played_plies ? black_to_move(next, ply + 2) : note(next.board, ever);
            }
        }
    }

    const Lemma& lemma_;
};

class SpacingChecker {
public:
    SpacingChecker(const Layout& layout, const Lemmas& lemmas)
        : layout_(layout), lemmas_(lemmas), zones_(layout, lemmas) {}

    void check(const std::shared_ptr<const Block>& block) {
        for (std::size_t index = 0; index < block->elements.size() && !fault_; ++index) {
            const Site site{block, index};
            ++elements_;
            if (site->gadget == nullptr) {
                check_ladder(site);
                continue;
            }
            for (const Integer& copy : copies_to_check(site)) {
                check_gadget({site, copy});
            }
        }
    }

    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
    [[nodiscard]] const std::optional<Square>& place() const { return place_; }
    [[nodiscard]] std::size_t elements() const { return elements_; }

private:
    void fail(const std::string& what, const Point& point) {
        if (!fault_) {
            fault_ = what + " at " + to_string(layout_.square(point));
            place_ = layout_.square(point);
        }
    }

    [[nodiscard]] std::vector<Site> neighbours(const Site& site, const Window& box) const {
        std::vector<Site> found;
        layout_.lanes().for_each(*Region::of(box).grown(2 * lemmas_.margin + 1).window(),
                                 [&](const Site& other) {
                                     if (other != site) {
                                         found.push_back(other);
                                     }
                                 });
        return found;
    }

    [[nodiscard]] std::set<Integer> copies_to_check(const Site& site) const {
        std::set<Integer> copies{0, site->count / 2, site->count - 1};
        for (const Site& other : site->count > 3 ? neighbours(site, site->box) : std::vector<Site>{}) {
            const Span near = site->copies_in(Region::of(other->box).grown(2 * lemmas_.margin + 1));
            for (int step = 0; step < copies_at_an_end && *near.low + step <= *near.high; ++step) {
                copies.insert({*near.low + step, *near.high - step});
            }
        }
        return copies;
    }

    [[nodiscard]] bool are_on_one_branch(const Site& a, const Site& b) const {
        return layout_.lanes().leads_to(a, b) || layout_.lanes().leads_to(b, a);
    }

    void check_ladder(const Site& site) {
        const Window band = band_of(*site);
        for (const Site& other : neighbours(site, site->box)) {
            const bool is_ladder = other->gadget == nullptr;
            if (is_ladder && !are_on_one_branch(site, other) &&
                steps_between(band, band_of(*other)) < (lemmas_.red_is_free ? 2 : 1)) {
                fail("two ladders are too close, one of them starting", other->entry.point);
            }
            const bool is_turn =
                is_ladder && (other->box.high == site->box.low || other->box.low == site->box.high);
            for (const auto& [squares, piece] :
                 is_turn ? std::vector<Fill>{} : other->pieces(layout_.blueprint())) {
                const Progression points{layout_.point(squares.first), layout_.point(squares.step),
                                         squares.count};
                const Span inside = Region::of(band).members(points);
                for (Integer index = *inside.low; index <= *inside.high && !fault_; ++index) {
                    if (zones_.copy_holding(*site, points[index])) {
                        fail("a ladder has a foreign piece beside it", points[index]);
                    }
                }
            }
        }
    }

    void check_gadget(const Entrance& place) {
        const Gadget& gadget = *place.site->gadget;
        const Lemma& lemma = lemmas_.of(gadget);
        const std::vector<Site> others =
            neighbours(place.site, {place.point() + gadget.box.low, place.point() + gadget.box.high});
        for (const Point& local : lemma.zone) {
            const Point point = place.point() + local;
            const bool is_entry = local == Point{} && lemma.role != Role::start;
            if (layout_.at(layout_.square(point)) !=
                (is_entry ? Piece::none : lemma.bed.position().board.at(lemma.bed.square(local)))) {
                fail("the " + gadget.name + " is not laid as its lemma has it", point);
            }
            for (const Site& other : others) {
                if (!are_on_one_branch(place.site, other) && is_within_a_move(*other, point)) {
                    fail("the zone of the " + gadget.name + " is too close to another branch", point);
                }
            }
            if (lemma.red_is_free && !is_in_a_mouth(lemma.bed, local) && is_ahead(place, others, point)) {
                fail("the zone of the " + gadget.name + " reaches too far into that of an exit", point);
            }
        }
        // Black leaves only through a mouth that is as it was laid. No other change may lie ahead.
        const Changes& changes = changes_.try_emplace(&lemma, lemma).first->second;
        for (const std::set<Point>* points : {&changes.ever, &changes.on_leaving}) {
            for (const Point& local : *points) {
                const Point point = place.point() + local;
                const bool is_exempt = points == &changes.ever && is_in_a_mouth(lemma.bed, local);
                if (!is_exempt && local != Point{} && is_ahead(place, others, point)) {
                    fail("play in the " + gadget.name + " changes a square on which a later gadget relies",
                         point);
                }
            }
        }
    }

    /// Whether a point is in the zone of a later copy, or of anything else that a gadget leads to.
    [[nodiscard]] bool is_ahead(const Entrance& place, const std::vector<Site>& others,
                                const Point& point) const {
        return zones_.copy_holding(*place.site, point, place.copy + 1) ||
               std::any_of(others.begin(), others.end(), [&](const Site& other) {
                   return layout_.lanes().leads_to(place.site, other) && zones_.copy_holding(*other, point);
               });
    }

    [[nodiscard]] bool is_within_a_move(const Element& element, const Point& point) const {
        const auto holds = [&](const Point& shift) {
            return zones_.copy_holding(element, point + shift).has_value();
        };
        return holds({}) ||
               (lemmas_.red_is_free && (holds({1, 0}) || holds({-1, 0}) || holds({0, 1}) || holds({0, -1})));
    }

    static bool is_in_a_mouth(const TestBed& bed, const Point& local) {
        for (std::size_t exit = 0; exit < bed.gadget().exits.size(); ++exit) {
            if (bed.mouth(exit).contains(local)) {
                return true;
            }
        }
        return false;
    }

    const Layout& layout_;
    const Lemmas& lemmas_;
    Zones zones_;
    std::size_t elements_ = 0;
    std::optional<std::string> fault_;
    std::optional<Square> place_;
    std::map<const Lemma*, Changes> changes_;
};

std::vector<std::shared_ptr<const Block>> blocks_to_check(const Lanes& lanes, const LaneSample& sample) {
    std::vector<std::shared_ptr<const Block>> blocks{lanes.compact()};
    try {
        for (std::size_t next = 0; next < blocks.size(); ++next) {
            for (std::size_t output = 0;
                 output < blocks[next]->outputs.size() && blocks.size() <= sample.first; ++output) {
                blocks.push_back(lanes.next(*blocks[next], output));
            }
        }
        std::mt19937_64 random(sample.seed);
        for (int path = 0; path < sample.paths; ++path) {
            std::shared_ptr<const Block> block = lanes.compact();
            while (block->level + 1 < sample.levels && !block->outputs.empty()) {
                block = lanes.next(*block, random() % block->outputs.size());
                blocks.push_back(block);
            }
        }
    } catch (const LimitError&) {
        // The report counts what was reached.
    }
    return blocks;
}

} // namespace

Evidence check_spacing(const Position& position, std::uint64_t seed) {
    return check_layout(position, {.seed = seed}).evidence;
}

Spacing check_layout(const Position& position, const LaneSample& sample) {
    const Layout& layout = *layout_of(position.board);
    const auto lemmas = lemmas_of(layout.shared_blueprint(), position.rules);
    SpacingChecker checker(layout, *lemmas);
    const auto blocks = blocks_to_check(layout.lanes(), sample);
    for (const auto& block : blocks) {
        checker.check(block);
    }
    Evidence evidence{blocks.size() == 1 ? Evidence::Kind::exhaustive : Evidence::Kind::sample};
    if (checker.fault()) {
        evidence.text = "spacing: " + *checker.fault();
        evidence.failure = {*checker.fault(), position, {}};
    } else {
        evidence.text =
            "spacing: " + std::to_string(checker.elements()) +
            " ladders and gadgets are laid as the lemmas assume (" +
            (blocks.size() == 1 ? "the whole layout"
                                : "all of the compact part, and " + counted(blocks.size() - 1, "lane")) +
            ")";
    }
    return {std::move(evidence), checker.place()};
}

} // namespace omegaboard::detail
