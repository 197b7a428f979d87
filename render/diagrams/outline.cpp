// Chooses what an outline shows. It follows the layout from each exit until it meets something worth drawing,
// and so costs as much as the sites on those ways, however long the ladders between them are.
#include <omegaboard/render/diagrams/outline_parts.hpp>

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// A way that passes more sites than this ends in a wedge, unless the user has asked for what lies beyond.
constexpr int max_sites_passed = 2'000;
constexpr int max_sites_to_opened = 50'000;
/// Resting places with several exits cannot be passed in one step, so a longer chain of them is a wedge.
constexpr int max_chain_walked = 60;
/// So many changes to one ladder are shown, and changed subtrees to so many levels beyond the depth.
constexpr std::size_t max_changes_shown = 3;
/// So many rests are shown of a chain whose end is not in sight.
constexpr std::size_t max_open_links = 2;
/// A gadget that is more steps across is drawn in full only once.
constexpr int large_gadget = 10;

using PartKind = OutlinePart::Kind;

/// What the parts along one node's ladders have shown so far.
struct Progress {
    std::size_t level = 1;
    std::string name;
    bool is_on_path = false;
    /// Whether the node has one child, and the length of the chain that it is in, once a rest of it is shown.
    bool is_single = false;
    Count chain;
    /// In a game, since the last numbered offshoot: the rests shown, and whether Red has chosen.
    std::size_t links = 0;
    bool is_option = false;
    std::size_t offshoots = 0;
    std::size_t changes = 0;
    std::set<Integer> children;
};

/// Whether a subtree may serve as the one example beyond the depth.
bool is_worth_opening(const Tree& node) { return !node.value().at_least.is_finite(); }

class Outliner {
public:
    Outliner(const Position& position, const Settings& settings, const OutlineExtent& extent)
        : position_(position), lifted_(Layout::lifted(position)),
          layout_(*structure_of(position.board).embedded_tree()->layout), blueprint_(layout_.blueprint()),
          values_(settings.values), opening_(settings.opening), extent_(extent) {}

    std::optional<OutlinePart> from(const Square& focus) {
        const Entrance root = entrance_round(position_.board, focus);
        const Stage stage = root.stage();
        root_depth_ = stage.depth - (stage.is_offshoot && root.site->gadget == nullptr ? 1 : 0);
        check_path(stage);
        Progress progress{.is_on_path = true, .is_single = stage.is_offshoot || has_one_child(stage.node)};
        const Point black = layout_.point(focus) - root.point();
        OutlinePart part = root.site->gadget == nullptr
                               ? changed_ladder(root, progress)
                               : gadget(root, progress, root.site == layout_.first_site() ? Point{} : black);
        if (belongs_to(position_.board.at(focus), Colour::black) &&
            std::ranges::count(part.pieces, black, &Placement::square) > 0) {
            part.runner = black;
        }
        return is_too_large() ? std::nullopt : std::optional(std::move(part));
    }

private:
    [[nodiscard]] bool is_too_large() const { return parts_ > extent_.max_parts; }
    [[nodiscard]] bool has_one_child(const Tree& node) const {
        return !blueprint_.rests_on_forks() && is_link(node);
    }
    [[nodiscard]] std::optional<Touch> touch(const Entrance& entrance) const {
        return position_.board.changes() ? values_.touch(lifted_, entrance) : std::nullopt;
    }

    void check_path(const Stage& root) const {
        Tree node = root.node;
        for (std::size_t index = root.depth == root_depth_ ? 0 : 1; index < opening_.path.size(); ++index) {
            node = layout_.embedded_tree()->step_down(node, opening_.path[index], index, opening_.place);
        }
    }

    /// The child of the node at this depth that leads to the subtree to be opened.
    [[nodiscard]] Count wanted_at(const Integer& depth, const Progress& progress) const {
        const Integer index = depth - root_depth_;
        return progress.is_on_path && index < opening_.path.size() ? Count(opening_.path[to_size(index)])
                                                                   : std::nullopt;
    }

    [[nodiscard]] Entrance after(const Entrance& at, const Integer& copies, std::size_t exit) const {
        return at.copy + copies < at.site->count ? Entrance{at.site, at.copy + copies}
                                                 : Entrance{layout_.exits(at.site).at(exit), 0};
    }

    OutlineWay ending(const Entrance& first, const Port& from, OutlinePart part) {
        ++parts_;
        OutlineWay way{from, layout_.role_of(*first.site, from.heading)};
        if (first.site->gadget == nullptr) {
            way.legs.push_back({from.heading, first.site->count - first.copy});
        }
        way.to = std::make_unique<OutlinePart>(std::move(part));
        return way;
    }

    OutlineWay wedge(const Entrance& first, const Port& from, const std::string& name = "") {
        return ending(first, from,
                      {.kind = PartKind::wedge, .entrance = first, .name = name, .has_value = true});
    }

    /// What is left of a ladder that has shown enough offshoots.
    OutlineWay remainder(const Entrance& first, const Port& from, const Entrance& fork) {
        const Stage& stage = fork.site->stage;
        if (layout_.is_endless(stage) && !touch(first)) {
            return ending(first, from, {.kind = PartKind::onward, .entrance = fork, .has_value = true});
        }
        OutlineWay way = wedge(first, from);
        const Count end = least(stage.end, stage.node.child_count());
        if (!children_recur(blueprint_, stage.node)) {
            way.to->number =
                Lettering::number(stage.index) +
                (end ? Lettering::plain("–") + Lettering::number(*end - 1) : Lettering::plain("…"));
        }
        return way;
    }

    /// Beyond the breadth, a fork is shown only if it leads off to a change or to the subtree to be opened.
    /// This gives the fork itself if so, or the site to go on to, or nothing if neither lies ahead.
    [[nodiscard]] std::optional<Site> past_fork(const Site& fork, const Progress& progress) const {
        const Stage& stage = fork->stage;
        const std::vector<Site> ways = layout_.exits(fork);
        const Count wanted = wanted_at(stage.depth, progress);
        const bool is_wanted = wanted && !progress.children.contains(*wanted) &&
                               (children_recur(blueprint_, stage.node) || stage.holds(*wanted));
        const std::optional<Touch> touched = touch({fork, 0});
        if (touched && !touched->is_endless && progress.offshoots < extent_.breadth + max_changes_shown) {
            if (touched->copy.is_zero() || touch({ways[0], 0}) ||
                (is_wanted && layout_.toward(fork, *wanted) == ways[0])) {
                return fork;
            }
            return is_wanted ? ways[1] : layout_.straight_on(fork, touched->least_a).value_or(ways[1]);
        }
        if (!is_wanted) {
            return std::nullopt;
        }
        const Site next = layout_.toward(fork, *wanted);
        return next == ways[0] && !stage.end ? fork : next;
    }

    /// Whether a node begins a chain that may never end.
    [[nodiscard]] static bool is_open_chain(const Tree& node) {
        return node.is_game() && is_link(node.descend(node.chain_length()));
    }

    /// Whether enough has been shown of such a chain, at one of its rests.
    [[nodiscard]] bool ends_open_chain(const Entrance& at, const Progress& progress) const {
        return at.site->gadget == &blueprint_.resting_gadget() && progress.is_single &&
               progress.links >= max_open_links && !progress.is_on_path && is_open_chain(at.stage().node);
    }

    /// How many copies of a resting place are left out, as the middle of a chain.
    [[nodiscard]] Integer middle_of_chain(const Entrance& at, const Progress& progress,
                                          bool has_begun) const {
        const Integer later = at.stage().node.chain_length();
        if (!progress.chain || at.site->gadget != &blueprint_.resting_gadget() ||
            later < (has_begun ? 1 : 2)) {
            return 0;
        }
        const std::optional<Touch> touched = touch(at);
        if (touched && at.site->gadget->exits.size() > 1) {
            return 0;
        }
        return std::min(later, (touched ? touched->copy : at.site->count) - at.copy);
    }

    /// How many jumps of a ladder are as they were laid, or at least open if it has many changes.
    [[nodiscard]] Integer plain_jumps(const Entrance& at, const Progress& progress) const {
        const std::optional<Touch> touched = touch(at);
        const bool is_shown = touched && !touched->is_endless && progress.changes < max_changes_shown;
        return (is_shown  ? touched->copy
                : touched ? first_blocked(lifted_.board, at)
                          : at.site->count) -
               at.copy;
    }

    static void add_leg(OutlineWay& way, Axis heading, const Integer& jumps) {
        if (!way.legs.empty() && way.legs.back().heading == heading) {
            way.legs.back().jumps += jumps;
        } else if (!jumps.is_zero()) {
            way.legs.push_back({heading, jumps});
        }
    }

    OutlineWay follow(const Entrance& first, const Port& from, Progress& progress) {
        OutlineWay way{from, layout_.role_of(*first.site, from.heading)};
        const int most =
            wanted_at(first.site->stage.depth, progress) ? max_sites_to_opened : max_sites_passed;
        Entrance at = first;
        for (int passed = 0; !way.to; ++passed) {
            Budget::check();
            const Element& element = *at.site;
            if (passed > most || is_too_large()) {
                return wedge(first, from);
            }
            if (element.gadget == nullptr) {
                if (blueprint_.rests_on_forks() && element.stage.node.rank() <= 1 && !touch(first)) {
                    return ending(first, from, {.kind = PartKind::onward, .entrance = first});
                }
                const Integer jumps = plain_jumps(at, progress);
                add_leg(way, element.entry.heading, jumps);
                if (at.copy + jumps < element.count) {
                    way.to =
                        std::make_unique<OutlinePart>(changed_ladder({at.site, at.copy + jumps}, progress));
                } else {
                    at = after(at, jumps, 0);
                }
            } else if (element.gadget == &blueprint_.fork && progress.offshoots >= extent_.breadth) {
                const std::optional<Site> next = past_fork(at.site, progress);
                if (!next) {
                    return way.omits ? wedge(first, from) : remainder(first, from, at);
                }
                if (*next == at.site) {
                    way.to = std::make_unique<OutlinePart>(gadget(at, progress));
                } else {
                    way.omits = true;
                    at = {*next, 0};
                }
            } else if (ends_open_chain(at, progress)) {
                return wedge(first, from, progress.name);
            } else if (const Integer middle = middle_of_chain(at, progress, way.omits); !middle.is_zero()) {
                const Lettering note = Lettering::plain("chain of ") + Lettering::number(*progress.chain) +
                                       Lettering::plain(" in all");
                if (!element.gadget->can_chain() && *progress.chain > max_chain_walked) {
                    way = wedge(first, from);
                } else {
                    way.omits = true;
                    at = after(at, middle, element.gadget->exits.size() - 1);
                }
                way.note = note;
            } else {
                way.to = std::make_unique<OutlinePart>(gadget(at, progress));
            }
        }
        return way;
    }

    OutlinePart changed_ladder(const Entrance& at, Progress& progress) {
        ++parts_;
        ++progress.changes;
        const Integer jumps = std::min<Integer>(2, at.site->count - at.copy);
        OutlinePart part = ladder_part(position_, at, jumps);
        if (!part.is_blocked) {
            const Axis heading = part.heading();
            part.ways.push_back(follow(after(at, jumps, 0), {along(heading, jumps * 2), heading}, progress));
        }
        return part;
    }

    /// `black` is where Black's piece stands, if it is in this gadget.
    OutlinePart gadget(const Entrance& at, Progress& progress, const std::optional<Point>& black = {}) {
        ++parts_;
        const Gadget& laid = *at.site->gadget;
        const bool is_rest =
            &laid == &blueprint_.resting_gadget() || &laid == &blueprint_.end || laid.is_choice();
        const bool is_large =
            distance(laid.box.low, laid.box.high) > large_gadget && &laid != &blueprint_.fork;
        const Gadget* kind = laid.is_choice() ? &blueprint_.choice() : &laid;
        const bool is_brief =
            is_rest && (is_large || laid.is_choice()) && !shown_in_full_.insert(kind).second && !touch(at);
        OutlinePart part = is_brief ? OutlinePart{.kind = PartKind::brief, .entrance = at, .rest = Point{}}
                                    : gadget_part(position_, at);
        const std::set<Point> reached = reached_in(position_.board, at, black.value_or(Point{}));
        // Which exits of a resting place will be open depends on Red's move.
        const bool awaits_red = is_rest && &laid != &blueprint_.fork && reached.contains(laid.centre) &&
                                (!black || position_.turn == Colour::red);
        std::vector<std::size_t> open;
        for (std::size_t exit = 0; exit < laid.exits.size(); ++exit) {
            if (awaits_red || reached.contains(laid.exits[exit].point)) {
                open.push_back(exit);
            }
        }
        part.is_blocked = !black && !awaits_red && (open.size() < laid.exits.size() || laid.exits.empty());
        if (laid.is_choice()) {
            leave_choice(part, open, progress, black.has_value());
        } else if (is_rest) {
            leave_rest(part, open, progress, black.has_value());
        } else {
            for (const std::size_t exit : open) {
                part.ways.push_back(follow(after(at, 1, exit), laid.exits[exit], progress));
            }
        }
        return part;
    }

    /// Numbers an offshoot, and says how its child is to be shown: nothing means as a wedge.
    std::optional<Progress> enter(OutlinePart& part, Progress& progress, bool is_root) {
        const Stage child = layout_.embedded_tree()->offshoot_of(part.entrance).value();
        Progress inner{progress.level, progress.name, progress.is_on_path, has_one_child(child.node)};
        if (inner.is_single && !is_open_chain(child.node)) {
            inner.chain = progress.chain.value_or(child.node.chain_length() + 1);
        }
        inner.links = progress.is_single ? progress.links + 1 : 1;
        inner.is_option = progress.is_single && progress.is_option;
        bool is_opened = true;
        if (!progress.is_single && (!is_root || blueprint_.rests_on_forks())) {
            ++progress.offshoots;
            part.number = Lettering::number(child.index);
            inner.name += (inner.name.empty() ? "" : ",") + part.number.text();
            inner.is_on_path = wanted_at(child.depth - 1, progress) == child.index;
            part.is_copy = !progress.children.insert(child.index).second;
            const Entrance beyond = blueprint_.rests_on_forks() ? after(part.entrance, 1, 0) : part.entrance;
            const bool is_changed = touch(beyond).has_value();
            part.is_copy = part.is_copy && !is_changed;
            const bool is_example = extent_.opens_example && inner.level == extent_.depth && !part.is_copy &&
                                    is_worth_opening(child.node) && !std::exchange(has_example_, true);
            is_opened =
                (is_changed && extent_.opens_changes && inner.level < extent_.depth + max_changes_shown) ||
                (!part.is_copy && (inner.is_on_path || inner.level < extent_.depth || is_example));
            ++inner.level;
        }
        if (inner.is_on_path && !wanted_at(child.depth, inner)) {
            inner.level = 1;
            inner.is_on_path = false;
        }
        part.name = inner.name;
        return is_opened ? std::optional(inner) : std::nullopt;
    }

    /// The options of a choice count as a level of their own, unless it is the first after a numbered
    /// offshoot.
    void leave_choice(OutlinePart& part, const std::vector<std::size_t>& open, Progress& progress,
                      bool is_root) {
        const Entrance& at = part.entrance;
        const Stage& stage = at.site->stage;
        const std::optional<Progress> inner = enter(part, progress, is_root);
        for (const std::size_t option : {0, 1}) {
            const std::optional<std::size_t> exit = at.site->gadget->exit_of(option);
            if (!exit || !is_among(*exit, open)) {
                continue;
            }
            const Port& port = at.site->gadget->exits[*exit];
            const std::string name = part.name + (part.name.empty() ? "" : ",") + std::to_string(option);
            Progress own{.name = name, .is_single = is_link(stage.node.child(option)), .is_option = true};
            bool is_opened = false;
            if (inner && inner->is_on_path) {
                is_opened = wanted_at(stage.depth, *inner) == Count(option);
                own.is_on_path = wanted_at(stage.depth + 1, *inner).has_value();
            } else if (inner) {
                own.level = inner->level + (inner->is_option ? 1 : 0);
                is_opened = !inner->is_option || inner->level < extent_.depth;
            }
            const Entrance beyond = after(at, 1, *exit);
            part.ways.push_back(is_opened ? follow(beyond, port, own) : wedge(beyond, port, name));
            part.ways.back().option = option;
        }
    }

    void leave_rest(OutlinePart& part, std::vector<std::size_t> open, Progress& progress, bool is_root) {
        const Entrance& at = part.entrance;
        const std::vector<Port>& exits = at.site->gadget->exits;
        std::optional<Progress> inner = enter(part, progress, is_root);
        const auto beyond = [&](std::size_t exit) { return after(at, 1, exit); };
        const auto child_way = [&](std::size_t exit) {
            return inner ? follow(beyond(exit), exits[exit], *inner)
                         : wedge(beyond(exit), exits[exit], part.name);
        };
        if (blueprint_.rests_on_forks()) {
            for (const std::size_t exit : open) {
                part.ways.push_back(exit == 0 ? child_way(0) : follow(beyond(1), exits[1], progress));
                part.ways.back().to->is_copy |= exit == 0 && part.is_copy;
            }
            part.is_copy = false;
            return;
        }
        if (open.empty()) {
            return;
        }
        // Every exit leads to a copy of the child. The last stands for the others, unless one has been
        // changed.
        const auto changed =
            std::ranges::stable_partition(open, [&](std::size_t exit) { return !touch(beyond(exit)); });
        const std::size_t untouched = open.size() - changed.size();
        for (std::size_t index = 0; index + 1 < open.size() && part.kind != PartKind::brief; ++index) {
            part.ways.push_back(wedge(beyond(open[index]), exits[open[index]], part.name));
            OutlinePart& other = *part.ways.back().to;
            other.is_copy = index < untouched;
            other.has_value = !changed.empty();
        }
        part.ways.push_back(child_way(open.back()));
        if (OutlineWay& way = part.ways.back();
            part.kind == PartKind::brief && way.note.runs.empty() && open.size() > 1) {
            way.note = Lettering::plain(std::to_string(open.size()) + " copies");
        }
    }

    const Position& position_;
    Position lifted_;
    const Layout& layout_;
    const Blueprint& blueprint_;
    const Values& values_;
    const Opening& opening_;
    OutlineExtent extent_;
    Integer root_depth_;
    std::size_t parts_ = 0;
    bool has_example_ = false;
    std::set<const Gadget*> shown_in_full_;
};

} // namespace

std::optional<OutlinePart> outline_of(const Position& position, const Square& focus, const Settings& settings,
                                      const OutlineExtent& extent) {
    return Outliner(position, settings, extent).from(focus);
}

} // namespace omegaboard::detail::diagram
