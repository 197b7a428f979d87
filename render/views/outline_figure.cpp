// Lays an outline on the page, from its tips back to Black's piece. Each part is joined to the next by the
// shortest ladder that keeps the two clear of each other, which has a break unless it is the board's own. A
// schematic, after figure 10 of Hamkins and Leonessi, is the same with bands for ladders and no gadgets.
#include <omegaboard/render/views/outline_figure.hpp>

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/views/drawings.hpp>
#include <omegaboard/render/views/outline_pen.hpp>

#include <algorithm>
#include <span>

namespace omegaboard::detail::diagram {
namespace {

/// A ladder of at most so many jumps is drawn as it is, if there is room.
constexpr int longest_true_ladder = 2;
/// Room is kept so far along a ladder that runs on past its offshoot.
constexpr int long_jumps = 150;
/// The room between parts that a broken ladder joins, in squares.
constexpr double elbow_room = 1.4;
/// For so many steps from a gadget, a ladder cannot have that room.
constexpr int mouth = 3;

/// So many jumps the way that an exit heads, and then so many the other way.
struct Joint {
    int first = 0;
    int second = 0;
    bool is_broken = true;

    [[nodiscard]] Point point_at(Axis heading, int steps) const {
        return along(heading, std::min(steps, 2 * first)) +
               along(other(heading), std::max(0, steps - 2 * first));
    }
};

Lettering option_name(std::size_t option) { return Lettering::plain("option " + std::to_string(option)); }

class OutlinePainter {
public:
    OutlinePainter(const Blueprint& blueprint, const Settings& settings, double unit)
        : blueprint_(blueprint), settings_(settings), pen_(settings, blueprint.growth, unit),
          is_schematic_(settings.view == View::schematic) {}

    Figure paint(const OutlinePart& root) {
        Patch patch = patch_of(root, root.heading());
        if (is_schematic_ && !root.rest) {
            patch.stamp(Patch::Sheet::pieces, 0,
                        piece_symbol(blueprint_.runner(), 1.5 * pen_.unit(), settings_.theme), {});
        }
        return patch.figure();
    }

private:
    using Kind = OutlinePart::Kind;
    using Tags = std::vector<std::pair<Lettering, Spot>>;

    /// Whether it stands for a ladder as well, and so takes the heading of the one that leads to it.
    static bool is_tip(const OutlinePart& part) {
        return part.kind == Kind::wedge || part.kind == Kind::onward;
    }

    [[nodiscard]] Port exit_of(const OutlinePart& part, const OutlineWay& way) const {
        if (way.option && (part.kind == Kind::brief || is_schematic_)) {
            const Axis heading = *way.option == 0 ? Axis::b : Axis::a;
            return {is_schematic_ ? Point{} : along(Axis::b, 1) + along(heading, 2), heading};
        }
        if (part.kind == Kind::brief ||
            (is_schematic_ && part.ways.size() > 1 && !blueprint_.rests_on_forks() && part.rest)) {
            return {is_schematic_ ? Point{} : along(Axis::b, 2), Axis::b};
        }
        return {is_schematic_ ? Point{} : way.from.point, way.from.heading};
    }

    /// A schematic shows only one copy of a child.
    [[nodiscard]] std::span<const OutlineWay> ways_of(const OutlinePart& part) const {
        const bool has_copies =
            part.rest && !blueprint_.rests_on_forks() && !part.ways.empty() && !part.is_choice();
        return is_schematic_ && has_copies ? std::span(part.ways).last(1) : std::span(part.ways);
    }

    [[nodiscard]] std::optional<Paint> tint_of(Role role) const {
        return shows(settings_, role) ? std::optional(paint_of(role, settings_.theme)) : std::nullopt;
    }

    [[nodiscard]] Lettering label_of(const OutlinePart& wedge) const {
        if (!wedge.has_value) {
            return Lettering::plain("=");
        }
        if (!settings_.shows(Feature::values)) {
            return wedge.name.empty() ? Lettering{} : Lettering::indexed("α", "\\alpha", wedge.name);
        }
        return wedge.shown.label.value_or(Lettering::plain("?"));
    }

    /// Draws a part by itself, and returns the values that need a tag.
    Tags draw_part(Patch& patch, const OutlinePart& part, Axis heading) const {
        Tags tags;
        const auto add_wedge = [&](Spot apex, Axis way, const Lettering& label, OutlinePen::Wedge kind) {
            if (const auto outside = pen_.wedge(patch, apex, way, label, kind)) {
                tags.emplace_back(label, *outside);
            }
        };
        if (part.kind == Kind::wedge) {
            add_wedge({}, heading, label_of(part),
                      part.is_copy ? OutlinePen::Wedge::copy : OutlinePen::Wedge::solid);
        } else if (part.kind == Kind::onward) {
            const Spot end = pen_.dots(patch, {}, heading);
            if (part.general_term) {
                const Spot foot = end + pen_.step(heading) * 0.6;
                pen_.number(patch, nullptr, *Lettering::formula("n"), foot);
                add_wedge(foot + pen_.step(other(heading)) * (0.5 * label_size(pen_.unit()) / pen_.unit()),
                          other(heading), *part.general_term, OutlinePen::Wedge::general);
                pen_.dots(patch, foot, heading);
            }
        } else if (is_schematic_) {
            if (part.is_choice()) {
                pen_.choice(patch, part.number);
            }
            if (part.rest) {
                pen_.number(patch, nullptr, part.number, {});
            }
            // Red's answer lowers the value by one, and leaves Black at the start of the subtree.
            const bool is_wedged = !part.ways.empty() && ways_of(part).front().to->kind == Kind::wedge;
            const auto& [kind, value, label] = part.shown;
            if (value && value->is_successor() && !is_wedged) {
                tags.emplace_back(Lettering::of(value->predecessor()), Spot{});
            } else if (kind == ShownValue::Kind::none && !is_wedged) {
                tags.emplace_back(*label, Spot{});
            }
        } else {
            draw_squares(patch, part, tags);
        }
        return tags;
    }

    void draw_squares(Patch& patch, const OutlinePart& part, Tags& tags) const {
        for (const auto& [point, role] : part.tints) {
            pen_.square(patch, point, tint_of(role));
        }
        for (const Point& point :
             settings_.shows(Feature::guardians) ? part.guardians : std::vector<Point>{}) {
            pen_.square(patch, point, settings_.theme.tint(Hue::yellow));
        }
        for (const auto& [point, piece] : part.pieces) {
            pen_.piece(patch, point, piece);
        }
        const Point centre = part.kind == Kind::brief ? along(Axis::b, 1) : part.rest.value_or(Point{});
        if (part.rest && settings_.shows(Feature::resting)) {
            const Lettering label = part.shown.label.value_or(Lettering{});
            const bool is_taken = std::ranges::count(part.pieces, centre, &Placement::square) > 0;
            const bool fits =
                pen_.resting_square(patch, centre, is_taken ? Lettering{} : label, part.is_choice());
            if (part.shown.label && (is_taken || !fits)) {
                tags.emplace_back(label, pen_.spot(centre));
            }
        }
    }

    /// The ladder of a joint, from an exit at 0,0.
    [[nodiscard]] Patch ladder_of(const OutlineWay& way, Axis heading, const Joint& joint,
                                  bool leaves_brief) const {
        Patch ladder(pen_.unit());
        const Point corner = along(heading, 2 * joint.first);
        const auto point_at = [&](int steps) { return joint.point_at(heading, steps); };
        const int steps = 2 * (joint.first + joint.second);
        // The break is on a landing square of the longer stretch, or for dots in place of a jump of the
        // first.
        const bool is_late = !way.omits && !leaves_brief && joint.second > joint.first;
        const int middle = way.omits      ? joint.first / 2 * 2 + (joint.first % 2 == 0 ? -1 : 1)
                           : is_late      ? 2 * joint.first + joint.second / 2 * 2
                           : leaves_brief ? 0
                                          : joint.first / 2 * 2;
        if (is_schematic_) {
            pen_.band(ladder, {}, pen_.spot(corner), way.role);
            pen_.band(ladder, pen_.spot(corner), pen_.spot(point_at(steps)), way.role);
        }
        for (int index = 0; index <= steps && !is_schematic_; ++index) {
            if (way.omits && index == middle) {
                continue;
            }
            pen_.square(ladder, point_at(index), tint_of(way.role));
            if (index % 2 == 1) {
                pen_.piece(ladder, point_at(index), blueprint_.rung);
            }
        }
        if (way.omits || (joint.is_broken && !is_schematic_)) {
            pen_.gap(ladder, point_at(middle), is_late ? other(heading) : heading, way.omits);
        }
        if (way.to->kind == Kind::brief && !is_schematic_) {
            pen_.gap(ladder, point_at(steps), Axis::b, false);
        }
        return ladder;
    }

    /// The joint that shows a way as it is, if that is short. A tip may stand for most of its ladder.
    [[nodiscard]] std::optional<Joint> true_joint(const OutlineWay& way, int jumps) const {
        const Axis heading = way.from.heading;
        if (is_tip(*way.to)) {
            const Integer straight =
                way.legs.empty() || way.legs[0].heading != heading ? 0 : way.legs[0].jumps;
            return jumps <= straight ? std::optional(Joint{jumps, 0, false}) : std::nullopt;
        }
        Joint joint{.is_broken = false};
        for (const OutlineWay::Leg& leg : way.legs) {
            if (leg.jumps > longest_true_ladder || way.omits ||
                (leg.heading == heading && joint.second > 0)) {
                return std::nullopt;
            }
            (leg.heading == heading ? joint.first : joint.second) = static_cast<int>(*leg.jumps.to_int64());
        }
        const bool arrives = (joint.second > 0) == (way.to->heading() != heading) && !way.omits;
        return arrives && joint.first + joint.second == jumps ? std::optional(joint) : std::nullopt;
    }

    /// Keeps room for the ladder from a port, or to it.
    void reserve(Placer& placer, const Port& port, int jumps) const {
        for (int steps = 2; steps <= 2 * std::abs(jumps); steps += steps < 2 * mouth ? 1 : 2) {
            const double side = (steps < mouth ? 1 : 2) * elbow_room * pen_.unit();
            placer.forbid(
                box_at(pen_.spot(port.point + along(port.heading, jumps < 0 ? -steps : steps)), side));
        }
    }

    /// The joints of so many jumps that could show a way. A true ladder is worth a jump more than a broken
    /// one.
    [[nodiscard]] std::vector<Joint> joints_of(const OutlinePart& part, const OutlineWay& way, bool turns,
                                               int jumps) const {
        const bool may_be_true = part.kind != Kind::brief && way.to->kind != Kind::brief && !is_schematic_;
        std::vector<Joint> joints;
        if (const auto joint = may_be_true ? true_joint(way, jumps) : std::nullopt;
            joint && (jumps > 0 || way.to->kind != Kind::onward)) {
            joints.push_back(*joint);
        }
        const int length = jumps - (may_be_true ? 1 : 0);
        const int least = way.omits                                                            ? 3
                          : way.to->kind == Kind::brief || (is_schematic_ && !is_tip(*way.to)) ? 2
                                                                                               : 1;
        // A long ladder tries only a few places for its turn, and the last of them just before its end.
        const int stride = 1 + length / 8;
        const int earliest = !turns ? length : way.omits ? least : 1;
        for (int first = length - (turns ? 1 : 0); length >= least && first >= earliest; first -= stride) {
            joints.push_back({first, length - first});
        }
        return joints;
    }

    /// Whether a stretch of a joint's ladder, in steps from its exit, keeps clear of something.
    [[nodiscard]] bool is_clear(const Placer& placer, Spot exit, Axis heading, const Joint& joint, int from,
                                int to) const {
        for (int steps = from; steps <= to; ++steps) {
            if (!placer.is_free(
                    box_at(exit + pen_.spot(joint.point_at(heading, steps)), 2 * elbow_room * pen_.unit()))) {
                return false;
            }
        }
        return true;
    }

    /// Adds the part that a way leads to, and returns the middle of its ladder.
    Spot join(Patch& patch, const OutlinePart& part, const OutlineWay& way, const Placer& later) {
        constexpr int patient_jumps = 20;
        const auto [point, heading] = exit_of(part, way);
        const Spot exit = pen_.spot(point);
        const Axis arrival = is_tip(*way.to) ? heading : way.to->heading();
        const Patch next = patch_of(*way.to, arrival);
        const Placer before = patch.placer();
        const Placer beyond = next.placer();
        // A user's gadget may leave a ladder no way out but across another.
        const auto is_hemmed_in = [&] {
            return !is_clear(before, exit, heading, {long_jumps}, mouth, 2 * long_jumps) ||
                   !is_clear(beyond, pen_.spot(along(arrival, -2 * long_jumps)), arrival, {long_jumps}, 0,
                             2 * long_jumps - mouth);
        };
        for (int jumps = 0;; jumps += 1 + jumps / patient_jumps) {
            Budget::check();
            for (const Joint& joint : joints_of(part, way, arrival != heading, jumps)) {
                const int steps = 2 * (joint.first + joint.second);
                const Spot end = exit + pen_.spot(joint.point_at(heading, steps));
                const bool is_close =
                    !joint.is_broken && joint.first <= longest_true_ladder && &way == &part.ways.front();
                const double margin =
                    is_close || (is_schematic_ && steps <= 2) ? 0 : elbow_room * pen_.unit();
                if (next.fits(before, end, margin) && next.fits(later, end, 0) &&
                    ((jumps > patient_jumps && is_hemmed_in()) ||
                     (is_clear(before, exit, heading, joint, mouth, steps) &&
                      is_clear(beyond, exit - end, heading, joint, 0, steps - mouth)))) {
                    patch.add(ladder_of(way, heading, joint, part.kind == Kind::brief), exit);
                    patch.add(next, end);
                    return exit + pen_.step(heading) * joint.first;
                }
            }
        }
    }

    Patch patch_of(const OutlinePart& part, Axis heading) {
        constexpr int short_jumps = 2;
        Patch patch(pen_.unit());
        const Tags tags = draw_part(patch, part, heading);
        const std::span<const OutlineWay> ways = ways_of(part);
        Tags notes;
        for (std::size_t index = 0; index < ways.size(); ++index) {
            Placer later = Patch(pen_.unit()).placer();
            reserve(later, {{}, heading}, -short_jumps);
            for (const OutlineWay& way : ways.subspan(index + 1)) {
                const bool runs_on = way.from.heading != ways[index].from.heading && &way == &ways.back();
                reserve(later, exit_of(part, way), runs_on ? long_jumps : 1);
            }
            const Spot middle = join(patch, part, ways[index], later);
            if (!ways[index].note.runs.empty()) {
                notes.emplace_back(ways[index].note, middle);
            }
            if (const auto& option = ways[index].option) {
                // On the side that faces away from the other option.
                const Spot outwards = pen_.step(other(exit_of(part, ways[index]).heading)) * -1;
                notes.emplace_back(option_name(*option),
                                   middle + outwards * (2 * label_size(pen_.unit()) / pen_.unit()));
            }
        }
        for (const std::size_t option : {0, 1}) {
            if (part.is_choice() && part.rest && !part.entrance.site->gadget->exit_of(option)) {
                notes.emplace_back(option_name(option) + Lettering::plain(" wins"),
                                   is_schematic_ ? Spot{} : pen_.spot(*part.rest));
            }
        }
        Placer placer = patch.placer();
        placer.forbid(box_at({}, pen_.unit()));
        placer.forbid(box_at(pen_.step(heading) * -1, pen_.unit()));
        reserve(placer, {{}, heading}, -short_jumps);
        if (part.kind == Kind::brief) {
            // The ladder that leads here ends in a break.
            for (const int side : {-1, 1}) {
                placer.forbid(box_at(pen_.step(other(heading)) * side, pen_.unit()));
            }
        }
        if (!part.number.runs.empty() && (!is_schematic_ || !part.rest)) {
            const bool is_on_fork = blueprint_.rests_on_forks() && part.rest;
            pen_.number(patch, &placer, part.number, is_on_fork ? pen_.spot(*part.rest) : Spot{});
        }
        for (const auto& [text, target] : tags) {
            pen_.tag(patch, placer, text, target);
        }
        if (part.is_copy && part.has_value) {
            notes.emplace_back(Lettering::plain("copy"), pen_.step(heading));
        }
        if (part.runner && !is_schematic_) {
            notes.emplace_back(Lettering::plain("Black"), pen_.spot(*part.runner));
        }
        if (part.is_blocked) {
            notes.emplace_back(Lettering::plain("blocked"),
                               pen_.spot(part.tints.empty() ? Point{} : part.tints.back().first));
        }
        for (const auto& [text, target] : notes) {
            pen_.note(patch, placer, text, target);
        }
        return patch;
    }

    const Blueprint& blueprint_;
    const Settings& settings_;
    OutlinePen pen_;
    bool is_schematic_;
};

} // namespace

Figure outline_figure(const OutlinePart& outline, const Blueprint& blueprint, const Settings& settings,
                      double unit) {
    return OutlinePainter(blueprint, settings, unit).paint(outline);
}

} // namespace omegaboard::detail::diagram
