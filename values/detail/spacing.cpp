#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/detail/checks.hpp>

#include <algorithm>
#include <random>

namespace omegaboard::detail {
namespace {

constexpr std::size_t first_lanes = 150;
constexpr int paths = 4;
constexpr int path_levels = 20;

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
            for (const Integer& copy : std::set<Integer>{0, site->count / 2, site->count - 1}) {
                check_gadget({site, copy});
            }
        }
    }

    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
    [[nodiscard]] std::size_t elements() const { return elements_; }

private:
    void fail(const std::string& what, const Point& point) {
        if (!fault_) {
            fault_ = what + " at " + to_string(layout_.square(point));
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
                if (!are_on_one_branch(place.site, other)) {
                    if (is_within_a_move(*other, point)) {
                        fail("the zone of the " + gadget.name + " is too close to another branch", point);
                    }
                } else if (lemma.red_is_free && layout_.lanes().leads_to(place.site, other) &&
                           zones_.copy_holding(*other, point) && !is_in_a_mouth(lemma.bed, local)) {
                    fail("the zone of the " + gadget.name + " reaches too far into that of an exit", point);
                }
            }
        }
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
};

std::vector<std::shared_ptr<const Block>> blocks_to_check(const Lanes& lanes, std::uint64_t seed) {
    std::vector<std::shared_ptr<const Block>> blocks{lanes.compact()};
    try {
        for (std::size_t next = 0; next < blocks.size(); ++next) {
            for (std::size_t output = 0;
                 output < blocks[next]->outputs.size() && blocks.size() <= first_lanes; ++output) {
                blocks.push_back(lanes.next(*blocks[next], output));
            }
        }
        std::mt19937_64 random(seed);
        for (int path = 0; path < paths; ++path) {
            std::shared_ptr<const Block> block = lanes.compact();
            while (block->level + 1 < path_levels && !block->outputs.empty()) {
                block = lanes.next(*block, random() % block->outputs.size());
                blocks.push_back(block);
            }
        }
    } catch (const LimitError&) { // NOLINT(bugprone-empty-catch): the report counts what was reached.
    }
    return blocks;
}

} // namespace

Evidence check_spacing(const Position& position, std::uint64_t seed) {
    const Layout& layout = *layout_of(position.board);
    const auto lemmas = lemmas_of(layout.shared_blueprint(), position.rules);
    SpacingChecker checker(layout, *lemmas);
    const auto blocks = blocks_to_check(layout.lanes(), seed);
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
    return evidence;
}

} // namespace omegaboard::detail
