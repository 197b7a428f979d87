#include <omegaboard/trees/families/pattern.hpp>

#include <algorithm>

// Figure 8 is its own mirror image. In its right half, a square is `out` steps north-east and `in` steps
// north-west of the root. The nodes of a level stand on one row. From each, a ladder runs out. Its first
// child's ladder forks off inward, and further on it turns inward itself, to its second child.

namespace omegaboard::detail {
namespace {

struct Place {
    Integer out;
    Integer in;
};

Place place_of(const Square& square) {
    return {(square.y + abs(square.x)) >> 1, (square.y - abs(square.x)) >> 1};
}

/// The steps between neighbouring ladders, which grow so that the branches move ever further apart.
Integer gap(std::size_t level) { return 2 * (std::max<std::size_t>(level, 2) - 1); }
/// The nodes of a level in one half. The root, level 0, belongs to both halves.
Integer width(std::size_t level) { return Integer(1) << (std::max<std::size_t>(level, 1) - 1); }
Integer height(std::size_t level) { return ((Integer(1) << level) - 1) * gap(level); }

/// Nodes are counted from the middle outward.
Place node(std::size_t level, const Integer& index) {
    return level == 0 ? Place{}
                      : Place{(width(level) + index) * gap(level), (width(level) - 1 - index) * gap(level)};
}

/// The level of the nodes that the ladders on a row above the root lead to.
std::size_t level_of(const Integer& row) {
    std::size_t level = row.bit_length();
    while (level > 1 && row <= height(level - 1)) {
        --level;
    }
    return level;
}

/// The way from a node's parent to the node: out to the corner, then in.
struct Edge {
    std::size_t level = 1;
    Integer index;

    [[nodiscard]] Place start() const { return node(level - 1, index >> 1); }
    [[nodiscard]] Place end() const { return node(level, index); }
    [[nodiscard]] bool holds(const Place& place) const {
        return (place.in == start().in && place.out <= end().out) ||
               (place.out == end().out && place.in >= start().in);
    }
};

Integer outer_child(std::size_t level, const Integer& parent) { return level == 1 ? 0 : parent * 2 + 1; }

/// The edge that a square lies on. Up to a fork it is the one that goes straight on.
std::optional<Edge> edge_through(const Square& square) {
    if (square.y.sign() <= 0 || !square.is_dark()) {
        return std::nullopt;
    }
    const Place place = place_of(square);
    const std::size_t level = level_of(square.y);
    for (const Integer& index : {outer_child(level, width(level - 1) - 1 - place.in / gap(level - 1)),
                                 place.out / gap(level) - width(level)}) {
        if (Edge edge{level, index}; index.sign() >= 0 && index < width(level) && edge.holds(place)) {
            return edge;
        }
    }
    return std::nullopt;
}

Direction outward(int side) { return side > 0 ? Direction::north_east : Direction::north_west; }
Direction inward(int side) { return outward(-side); }

/// The branch that goes straight on at every fork.
class StraightBranch final : public Trail {
public:
    StraightBranch(Square from, Edge edge) : from_(std::move(from)), edge_(std::move(edge)) {}

    [[nodiscard]] bool passes(const Square& square) const override {
        if (square.y <= from_.y || square.x.sign() != from_.x.sign() || !square.is_dark()) {
            return false;
        }
        const std::size_t level = level_of(square.y);
        return Edge{level, ((edge_.index + 1) << (level - edge_.level)) - 1}.holds(place_of(square));
    }
    [[nodiscard]] const Square& start() const override { return from_; }
    [[nodiscard]] Region region() const override { return {{}, {from_.y + 1, endless}}; }
    [[nodiscard]] bool is_upward() const override { return true; }

private:
    Square from_;
    Edge edge_;
};

class BinaryTree final : public Pattern {
public:
    [[nodiscard]] std::string_view name() const override { return "binary-tree"; }

    void for_each_row(const Window& window, const RowVisitor& visit) const override {
        if (window.high.y.sign() <= 0) {
            return;
        }
        const std::size_t last = level_of(window.high.y);
        for (std::size_t level = level_of(std::max<Integer>(window.low.y, 1)); level <= last; ++level) {
            rows_of_half(level, 1, window, visit);
            rows_of_half(level, -1, {{-window.high.x, window.low.y}, {-window.low.x, window.high.y}}, visit);
        }
    }

    [[nodiscard]] bool leads_on(const Square& from, Direction direction) const override {
        // The tree has no leaves.
        return omegaboard::is_upward(direction) && !from.y.is_odd() &&
               (from == Square{} || edge_through(from)) && edge_through(from + offset(direction));
    }

    [[nodiscard]] bool starts_leafless_tree(const Square& from, Direction direction) const override {
        return leads_on(from, direction);
    }
    [[nodiscard]] bool has_leafless_tree() const override { return true; }

    [[nodiscard]] Count repeating_jumps(const Square& from, Direction direction) const override {
        const auto edge = leads_on(from, direction) ? edge_through(from + offset(direction)) : std::nullopt;
        if (!edge || gap(edge->level - 1) <= reach_of_a_jump) {
            return 1;
        }
        const Place place = place_of(from);
        Integer steps = edge->end().in - place.in;
        if (direction == outward(from.x.sign())) {
            const Integer fork = edge->end().out - gap(edge->level);
            steps = (place.out < fork ? fork : edge->end().out) - place.out;
        }
        return std::max<Integer>(1, (steps - 1) / 2);
    }

    [[nodiscard]] std::shared_ptr<const Trail> trail(const Square& from) const override {
        const auto edge = from.y.is_odd() ? std::nullopt : edge_through(from);
        return edge ? std::make_shared<const StraightBranch>(from, *edge) : nullptr;
    }

    [[nodiscard]] Region region() const override { return {{}, {0, endless}}; }

private:
    /// `window` is mirrored, if need be, so that the half is on its right.
    static void rows_of_half(std::size_t level, int side, const Window& window, const RowVisitor& visit) {
        const auto lay = [&](const Place& from, Direction direction, const Integer& steps) {
            if (steps.sign() > 0) {
                const Square start = offset(outward(side), from.out) + offset(inward(side), from.in);
                visit({start + offset(direction), offset(direction, 2), steps / 2});
            }
        };
        const Span ins{(window.low.y - window.high.x) >> 1, (window.high.y - window.low.x) >> 1};
        for (const Integer& parent :
             Span::indices(width(level - 1)).where(node(level - 1, 0).in, -gap(level - 1), ins)) {
            const Edge edge{level, outer_child(level, parent)};
            lay(edge.start(), outward(side), edge.end().out - edge.start().out);
        }
        const Span outs{(window.low.y + window.low.x) >> 1, (window.high.y + window.high.x) >> 1};
        for (const Integer& child : Span::indices(width(level)).where(node(level, 0).out, gap(level), outs)) {
            const Edge edge{level, child};
            lay({edge.end().out, edge.start().in}, inward(side), edge.end().in - edge.start().in);
        }
    }
};

} // namespace

const std::shared_ptr<const Pattern>& binary_tree() {
    static const std::shared_ptr<const Pattern> pattern = std::make_shared<const BinaryTree>();
    return pattern;
}

} // namespace omegaboard::detail
