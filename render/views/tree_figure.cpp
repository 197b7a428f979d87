#include <omegaboard/render/views/drawings.hpp>

#include <omegaboard/render/diagrams/cut_off.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

constexpr int deepest_level = 7;
constexpr int most_finite_children = 6;
/// So many children are looked through for some that have offshoots.
constexpr int most_children_seen = 200;

struct Knot {
    std::optional<Lettering> rank;
    Role role = Role::main;
    int level = 0;
    std::vector<Knot> children;
    /// Whether it has children that are not drawn.
    bool has_more = false;
    /// Its number as an offshoot, if its place among its parent's children does not tell that.
    std::optional<Integer> number;
    bool is_cut = false;
    bool is_red = false;
    double x = 0;
};

class TreePainter {
public:
    TreePainter(const Position& position, const EmbeddedTree& embedded, const Settings& settings, double unit)
        : embedded_(embedded), is_cut_(cut_off_in(position)), settings_(settings), size_(label_size(unit)),
          sense_(embedded.blueprint->growth == Growth::up ? -1 : 1) {}

    Figure paint(double height) {
        Knot root = grow(embedded_.tree, {}, 0);
        double left = 0;
        spread(root, left);
        rise_ = is_sideways(settings_.orientation)
                    ? widest_ + 2.5 * size_
                    : std::clamp(0.85 * height / (levels_ + 1), 3 * size_, 7 * size_);
        figure_.box = box_at(spot_of(root), size_);
        draw(root);
        if (settings_.shows(Feature::values)) {
            const double back = is_sideways(settings_.orientation) ? reach_of(root).y + 2 * size_ : 2 * size_;
            figure_.write(centred(Lettering::plain(embedded_.is_game ? "values" : "ranks"),
                                  spot_of(root) - on_page(0, back), size_, settings_.theme.faint_ink));
        }
        return std::move(figure_);
    }

private:
    Knot grow(const Tree& node, const std::vector<Integer>& path, std::size_t forks_above) {
        const int level = static_cast<int>(path.size());
        const Count count = node.child_count();
        const bool forks = !count || *count > 1;
        // A node that does not fork has no ladder of its own: it is a part of the offshoot that leads to it.
        Knot knot{.role = embedded_.role_of({node, 0, level, !forks && level > 0}), .level = level};
        knot.is_red = node.is_red();
        const TreeValue value = node.value();
        if (settings_.shows(Feature::values)) {
            const Value known{.at_least = value.at_least, .at_most = value.at_most, .is_none = value.is_none};
            knot.rank = ShownValue::of(known, true).label.value_or(Lettering::plain("?"));
        }
        levels_ = std::max(levels_, level);
        widest_ = std::max(widest_, tag_of(knot).width());
        knot.is_cut = level > 0 && is_cut_(path);
        if (knot.is_cut) {
            return knot;
        }
        // A first fork shows five children if they are small, and three if they fork again.
        Integer drawn = forks_above == 0 ? (value.at_least <= Ordinal::omega() && !embedded_.is_game ? 5 : 3)
                        : forks_above == 1 ? 2
                                           : 0;
        if (count && *count <= most_finite_children && (forks_above < 3 || !forks || knot.is_red)) {
            drawn = *count;
        }
        const bool is_forever = node.node().identity() == Tree::forever().node().identity();
        drawn = level == deepest_level || is_forever ? 0 : *least(count, drawn);
        // Where Black rests on forks, a leaf has no offshoot.
        const bool has_leaves = !embedded_.blueprint->rests_on_forks();
        const auto has_any_from = [&](const Integer& index) {
            return count != Count(index) && (has_leaves || node.tail_rank(index) > 1);
        };
        Integer index = 0;
        bool has_gap = false;
        for (; drawn > knot.children.size() && index < most_children_seen && has_any_from(index); ++index) {
            if (const Tree child = node.child(index); has_leaves || !child.is_leaf()) {
                std::vector<Integer> longer = path;
                longer.push_back(index);
                knot.children.push_back(grow(child, longer, forks_above + (forks ? 1 : 0)));
                knot.children.back().number = index;
            } else {
                has_gap = true;
            }
        }
        for (Knot& child : knot.children) {
            child.number = has_gap ? child.number : std::nullopt;
        }
        knot.has_more = has_any_from(index);
        return knot;
    }

    [[nodiscard]] Box tag_of(const Knot& knot) const {
        const Box least = box_at({}, (knot.rank ? 1.7 : 1.1) * size_);
        const Box tag =
            knot.rank ? scene::measure(centred(*knot.rank, {}, size_, {})).grown(0.4 * size_).joined(least)
                      : least;
        return knot.is_red ? tag.grown(0.3 * size_) : tag;
    }

    /// How far a tag reaches from its middle, across the tree and along it.
    [[nodiscard]] Spot reach_of(const Knot& knot) const {
        const Box tag = tag_of(knot);
        return (is_sideways(settings_.orientation) ? Spot{tag.height(), tag.width()}
                                                   : Spot{tag.width(), tag.height()}) *
               0.5;
    }

    static void shift(Knot& knot, double by) {
        knot.x += by;
        for (Knot& child : knot.children) {
            shift(child, by);
        }
    }

    /// Gives each subtree a strip of its own from `left`, which moves on past it.
    void spread(Knot& knot, double& left) const {
        const double start = left;
        const double width = 2 * reach_of(knot).x + 0.6 * size_;
        for (Knot& child : knot.children) {
            spread(child, left);
        }
        knot.x = knot.children.empty() ? start : (knot.children.front().x + knot.children.back().x) / 2;
        left += knot.has_more && !knot.children.empty() ? 2 * size_ : 0;
        const double overhang = std::max(0.0, start + width / 2 - knot.x);
        shift(knot, overhang);
        left = std::max(left + (knot.children.empty() ? 0 : overhang), knot.x + width / 2);
    }

    /// The tree grows the way that its ladders do.
    [[nodiscard]] Spot on_page(double across, double along) const {
        return settings_.orientation({across, sense_ * along});
    }
    [[nodiscard]] Spot spot_of(const Knot& knot) const { return on_page(knot.x, rise_ * knot.level); }

    [[nodiscard]] std::vector<double> dashes_of(const Knot& knot) const {
        return knot.is_cut ? std::vector{0.3 * size_, 0.25 * size_} : std::vector<double>{};
    }

    /// On the line from its parent, just before the knot.
    void draw_number(const Knot& knot, Spot parent) {
        if (knot.number) {
            const Spot spot =
                spot_of(knot) + (parent - spot_of(knot)) * ((reach_of(knot).y + 0.75 * size_) / rise_);
            const scene::Text text =
                centred(Lettering::number(*knot.number), spot, 0.75 * size_, settings_.theme.faint_ink);
            figure_.shapes.emplace_back(scene::Rectangle{scene::measure(text).grown(0.12 * size_), {white}});
            figure_.write(text);
        }
    }

    void draw(const Knot& knot) {
        const Theme& theme = settings_.theme;
        const Spot spot = spot_of(knot);
        const Box tag = tag_of(knot).moved(spot);
        for (const Knot& child : knot.children) {
            figure_.shapes.emplace_back(scene::Path{
                {scene::Outline::line({spot, spot_of(child)})},
                {.stroke = theme.faint_ink, .line_width = 0.09 * size_, .dashes = dashes_of(child)}});
        }
        for (const Knot& child : knot.children) {
            draw_number(child, spot);
            draw(child);
        }
        if (knot.has_more && knot.children.empty()) {
            add_dots(figure_, spot + on_page(0, reach_of(knot).y + 0.5 * size_), on_page(0, 0.45 * size_),
                     0.11 * size_, theme.ink);
        } else if (knot.has_more) {
            const Knot& last = knot.children.back();
            add_dots(figure_, spot_of(last) + on_page(reach_of(last).x + 0.6 * size_, 0),
                     on_page(0.45 * size_, 0), 0.11 * size_, theme.ink);
        }
        const Paint fill = knot.is_cut || knot.is_red ? white : paint_of(knot.role, theme);
        if (knot.is_red) {
            scene::Path mark =
                choice_mark(spot, Spot{tag.width(), tag.height()} * 0.5, fill, 0.12 * size_, theme);
            mark.style.dashes = dashes_of(knot);
            figure_.shapes.emplace_back(std::move(mark));
        } else {
            figure_.shapes.emplace_back(
                scene::Rectangle{tag,
                                 {fill, theme.faint_ink, 0.06 * size_, dashes_of(knot)},
                                 std::min(tag.height(), tag.width()) / 2});
        }
        figure_.box = figure_.box.joined(tag.grown(0.1 * size_));
        if (knot.rank) {
            figure_.write(
                centred(*knot.rank, spot, size_, knot.is_cut ? theme.faint_ink : theme.ink_on(fill)));
        }
    }

    const EmbeddedTree& embedded_;
    CutOff is_cut_;
    const Settings& settings_;
    double size_;
    double sense_;
    double rise_ = 0;
    double widest_ = 0;
    int levels_ = 0;
    Figure figure_;
};

} // namespace

Figure tree_figure(const Position& position, const Settings& settings, double unit, double height) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    if (embedded == nullptr) {
        throw InputError("only a position with a 'tree' line has a tree to show");
    }
    return TreePainter(position, *embedded, settings, unit).paint(height);
}

} // namespace omegaboard::detail::diagram
