#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/families/offshoots.hpp>
#include <omegaboard/trees/fan/comb.hpp>

namespace omegaboard {

using namespace detail;

namespace {

/// The finite tree that is left when each node keeps so many children.
Tree cut_to(const Tree& tree, const Integer& children) {
    std::vector<Tree> nodes{tree};
    std::vector<Tree::Edge> edges;
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        const Tree node = std::exchange(nodes[parent], {});
        for (const Integer& index : Span::indices(least(node.child_count(), children))) {
            // A node takes at least five pieces.
            check_limit(5 * nodes.size(), Board::max_listed_pieces, too_many_pieces);
            edges.push_back({parent, nodes.size()});
            nodes.push_back(node.child(index));
        }
    }
    return Tree::of_graph(edges);
}

} // namespace

std::shared_ptr<const Layout> detail::lay_out(std::shared_ptr<const Blueprint> blueprint, Tree tree,
                                              LayoutKind kind) {
    EmbeddedTree embedded{std::move(blueprint), std::move(tree), kind};
    if (kind == LayoutKind::doubling) {
        return std::make_shared<const Doubling>(std::move(embedded));
    }
    return Comb::serves(embedded) ? std::make_shared<const Comb>(std::move(embedded))
                                  : std::make_shared<const Fan>(std::move(embedded));
}

LayoutKind parse_layout(std::string_view text) {
    return find_named(
        all_layouts, [](LayoutKind layout) { return name(layout); }, text, "layout");
}

void detail::require_room(const Blueprint& blueprint, const TextPlace& place) {
    try {
        require_fit(blueprint);
    } catch (const InputError& error) {
        throw InputError(error.cause(), {place.file, place.line});
    }
}

Position embed(const Tree& tree, const Construction& construction, Rules rules, LayoutKind layout) {
    Position position{Board::over(lay_out(construction.blueprint(), tree, layout)), Colour::black, rules};
    settle(position.board);
    return position;
}

Position embed_truncated(const Tree& tree, const Construction& construction, Rules rules,
                         const Integer& children, LayoutKind layout) {
    if (children.sign() < 0) {
        throw InputError("a truncation cannot keep a negative number of children");
    }
    Position position{{}, Colour::black, rules};
    position.board.put(layout == LayoutKind::fan
                           ? Fan({construction.blueprint(), cut_to(tree, children), layout}).all_pieces()
                           : truncated_pieces(*construction.blueprint(), tree, children));
    return position;
}

std::optional<Construction> construction_of(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    return embedded != nullptr ? std::optional(Construction(embedded->named)) : std::nullopt;
}

std::optional<LayoutKind> layout_of(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    return embedded != nullptr ? std::optional(embedded->kind) : std::nullopt;
}

std::string credit_of(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    return embedded != nullptr ? embedded->blueprint->credit : "";
}

Move offshoot_move(const Position& position, const Integer& number) {
    const Structure& structure = structure_of(position.board);
    if (position.turn != Colour::black) {
        throw InputError("only Black takes offshoots, and Red is to move");
    }
    return structure.embedded_tree() != nullptr ? structure.offshoot_move(position, number)
                                                : written_offshoot_move(position, number);
}

Move endless_move(const Position& position) { return structure_of(position.board).endless_move(position); }

} // namespace omegaboard
