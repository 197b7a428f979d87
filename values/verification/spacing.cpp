// Looks at the spacing in real layouts. This proves nothing: it tests a layout's own proof
// (Layout::find_crowding) against the sites that it really lays, and finds a board that shows the fault where
// that proof fails. Each site of a sample is compared with its few neighbours, square by square.
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/values/lemmas/footprint.hpp>
#include <omegaboard/values/verification/checks.hpp>
#include <omegaboard/values/verification/spacing.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail {
namespace {

/// The smallest first, so that a fault is shown on a small board. The last puts nodes with finitely many
/// children far from the start, where no ordinal's tree has them.
constexpr std::array<std::string_view, 8> probe_trees{
    "chain(1)",
    "chain(3)",
    "chain(24)",
    "[[], [], [[]], [], chain(2), chain(2), [[], []], [], [[[]], [[[]], [[]]]], [[[], [[]]]], [[]]]",
    "ordinal(w)",
    "ordinal(w*2 + 2)",
    "ordinal(w^w)",
    "[[[], [[]], [[[]], []], ordinal(w + 1), [[[], [[]]]]] for n]"};
constexpr SampleSize probed_size{.first = 40, .paths = 2, .levels = 8};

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

class SpacingChecker {
public:
    SpacingChecker(const Layout& layout, const Lemmas& lemmas)
        : layout_(layout), lemmas_(lemmas), zones_(layout, lemmas) {}

    void check(const Site& site) {
        if (fault_) {
            return;
        }
        ++elements_;
        if (site->gadget == nullptr) {
            check_ladder(site);
            return;
        }
        for (const Integer& copy : copies_to_check(site)) {
            check_gadget({site, copy});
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
        layout_.visit_sites(*Region::of(box).grown(2 * lemmas_.margin + 1).window(), [&](const Site& other) {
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
        return layout_.leads_to(a, b) || layout_.leads_to(b, a);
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
        }
        auto [known, is_new] = footprints_.try_emplace(&lemma);
        if (is_new) {
            known->second = footprint_of(lemma);
        }
        for (const Point& local : known->second.barred) {
            if (is_ahead(place, others, place.point() + local)) {
                fail("play in the " + gadget.name + " changes a square on which a later gadget relies",
                     place.point() + local);
            }
        }
    }

    /// Whether a point is in the zone of a later copy, or of anything else that a gadget leads to.
    [[nodiscard]] bool is_ahead(const Entrance& place, const std::vector<Site>& others,
                                const Point& point) const {
        return zones_.copy_holding(*place.site, point, place.copy + 1) ||
               std::ranges::any_of(others, [&](const Site& other) {
                   return layout_.leads_to(place.site, other) && zones_.copy_holding(*other, point);
               });
    }

    [[nodiscard]] bool is_within_a_move(const Element& element, const Point& point) const {
        const auto holds = [&](const Point& shift) {
            return zones_.copy_holding(element, point + shift).has_value();
        };
        return holds({}) ||
               (lemmas_.red_is_free && (holds({1, 0}) || holds({-1, 0}) || holds({0, 1}) || holds({0, -1})));
    }

    const Layout& layout_;
    const Lemmas& lemmas_;
    Zones zones_;
    std::size_t elements_ = 0;
    std::optional<std::string> fault_;
    std::optional<Square> place_;
    std::map<const Lemma*, Footprint> footprints_;
};

} // namespace

Evidence check_spacing(const Position& position, std::uint64_t seed) {
    return check_layout(position, {.seed = seed}).evidence;
}

Spacing check_probes(const Construction& construction, Rules rules, LayoutKind kind) {
    for (const std::string_view tree : probe_trees) {
        Spacing spacing =
            check_layout(embed(read_tree_program(tree).tree, construction, rules, kind), probed_size);
        if (spacing.evidence.failure) {
            spacing.evidence.text += ", for the tree " + std::string(tree);
            return spacing;
        }
    }
    return {{Evidence::Kind::sample,
             "spacing: the layouts of " + counted(probe_trees.size(), "tree") + " are as the lemmas assume"}};
}

Spacing check_layout(const Position& position, const SampleSize& sample) {
    const Layout& layout = *structure_of(position.board).embedded_tree()->layout;
    const auto lemmas = lemmas_of(*layout.embedded_tree(), position.rules);
    SpacingChecker checker(layout, *lemmas);
    const std::string checked = layout.visit_sample(sample, [&](const Site& site) { checker.check(site); });
    Evidence evidence{Evidence::Kind::sample};
    if (checker.fault()) {
        evidence.text = "spacing: " + *checker.fault();
        evidence.failure = {*checker.fault(), position, {}};
    } else {
        evidence.text = "spacing: " + std::to_string(checker.elements()) +
                        " ladders and gadgets are laid as the lemmas assume (" + checked + ")";
    }
    return {std::move(evidence), checker.place()};
}

} // namespace omegaboard::detail
