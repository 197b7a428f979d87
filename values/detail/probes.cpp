#include <omegaboard/draughts/detail/layer.hpp>
#include <omegaboard/trees/detail/construction_text.hpp>
#include <omegaboard/trees/detail/lane_fit.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/values/detail/counted.hpp>
#include <omegaboard/values/detail/spacing.hpp>

#include <algorithm>
#include <mutex>

namespace omegaboard::detail {
namespace {

/// The smallest first, so that a fault is shown on a small board. The last puts nodes with finitely many
/// children into the lanes, where no ordinal's tree has them.
constexpr std::array<std::string_view, 7> probe_trees{
    "chain(1)",
    "chain(3)",
    "[[], [], [[]], [], chain(2), chain(2), [[], []], [], [[[]], [[[]], [[]]]], [[[], [[]]]], [[]]]",
    "ordinal(w)",
    "ordinal(w*2 + 2)",
    "ordinal(w^w)",
    "[[[], [[]], [[[]], []], ordinal(w + 1), [[[], [[]]]]] for n]"};
constexpr LaneSample probed_lanes{.first = 40, .paths = 2, .levels = 8};

/// Remembers an answer for each owner and rule set, while the owner lives.
template <class Answer>
class Memo {
public:
    Answer find(const std::shared_ptr<const void>& owner, Rules rules, const std::function<Answer()>& make) {
        const std::lock_guard lock(mutex_);
        std::erase_if(known_, [](const Entry& entry) { return entry.owner.expired(); });
        for (const Entry& entry : known_) {
            if (entry.rules == rules && entry.owner.lock() == owner) {
                return entry.answer;
            }
        }
        known_.push_back({owner, rules, make()});
        return known_.back().answer;
    }

private:
    struct Entry {
        std::weak_ptr<const void> owner;
        Rules rules;
        Answer answer;
    };
    std::mutex mutex_;
    std::vector<Entry> known_;
};

/// Holds the zones of all lanes, each seen from its own row and strip, apart from the ladder that leads in.
Window zones_of_lanes(const Blueprint& blueprint, const Lemmas& lemmas) {
    Region hull = Region::of(Point{ladder_spacing, 0});
    for (const auto& block : lane_shapes(blueprint)) {
        for (std::size_t index = 1; index < block->elements.size(); ++index) {
            const Element& element = block->elements[index];
            if (element.gadget == nullptr) {
                const Point side = along(other(element.entry.heading), 1);
                hull = hull.hull(Region::of(Window{element.box.low - side, element.box.high + side}));
                continue;
            }
            for (const Point& point : lemmas.of(*element.gadget).zone) {
                hull = hull.hull(Region::of(element.entry.point + point));
            }
        }
    }
    return *hull.window();
}

/// The least distance between the rows of two lanes. It is one less if their parities can differ.
int rows_apart(const Lemmas& lemmas) {
    const auto shifts = [](const Lemma& lemma) {
        const std::vector<Port>& exits = lemma.bed.gadget().exits;
        return std::any_of(exits.begin(), exits.end(),
                           [](const Port& exit) { return exit.point.y.is_odd(); });
    };
    return ladder_spacing - (std::any_of(lemmas.all.begin(), lemmas.all.end(), shifts) ? 1 : 0);
}

std::optional<std::string> fault_between_lanes(const Blueprint& blueprint, const Lemmas& lemmas) {
    const Window zones = zones_of_lanes(blueprint, lemmas);
    const int gap = lemmas.red_is_free ? 2 : 1;
    if (zones.low.y - (1 - rows_apart(lemmas)) < gap) {
        return "a gadget's zone reaches so far past its main ladder that it comes too close to the next lane";
    }
    if (zones.low.x + blueprint.lane_width - zones.high.x < gap) {
        return "the gadgets' zones are so wide that those of two neighbouring lanes can come too close";
    }
    return std::nullopt;
}

Spacing probe(const std::shared_ptr<const Blueprint>& blueprint, Rules rules) {
    // The answer is remembered while the blueprint lives, so its positions must not keep that alive.
    const Construction copy(std::make_shared<const Blueprint>(*blueprint));
    Position position;
    for (const std::string_view tree : probe_trees) {
        position = embed(read_tree_program(tree).tree, copy, rules);
        if (Spacing spacing = check_layout(position, probed_lanes); spacing.evidence.failure) {
            spacing.evidence.text += ", for the tree " + std::string(tree);
            return spacing;
        }
    }
    if (const auto fault = fault_between_lanes(*copy.blueprint(), *lemmas_of(copy.blueprint(), rules))) {
        return {{Evidence::Kind::exhaustive, "spacing: " + *fault, Refutation{*fault, position}}};
    }
    return {{Evidence::Kind::sample, "spacing: lanes of any two shapes keep clear of each other, and the "
                                     "layouts of " +
                                         counted(probe_trees.size(), "probe tree") +
                                         " are as the lemmas assume"}};
}

} // namespace

Spacing check_probes(const std::shared_ptr<const Blueprint>& blueprint, Rules rules) {
    static Memo<Spacing> memo;
    return memo.find(blueprint, rules, [&] { return probe(blueprint, rules); });
}

std::shared_ptr<const Lemmas> trusted_lemmas(const Position& position) {
    const Layout& layout = *layout_of(position.board);
    auto lemmas = lemmas_of(layout.shared_blueprint(), position.rules);
    if (is_built_in(layout.blueprint()) || layout.tree().is_leaf() || (!lemmas->upper && !lemmas->lower)) {
        return lemmas;
    }
    static Memo<std::shared_ptr<const Lemmas>> memo;
    return memo.find(BoardAccess::background(position.board), position.rules, [&] {
        if (!check_probes(layout.shared_blueprint(), position.rules).evidence.failure &&
            !check_layout(position, {}).evidence.failure) {
            return lemmas;
        }
        Lemmas void_lemmas = *lemmas;
        void_lemmas.upper = void_lemmas.lower = void_lemmas.collapses = false;
        return std::make_shared<const Lemmas>(std::move(void_lemmas));
    });
}

} // namespace omegaboard::detail
