#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/families/offshoots.hpp>
#include <omegaboard/trees/fan/comb.hpp>
#include <omegaboard/trees/generate.hpp>

namespace omegaboard {

using namespace detail;

namespace {

EmbeddedTree embedding_of(std::shared_ptr<const Blueprint> blueprint, const Tree& tree, LayoutKind kind,
                          bool as_game) {
    const bool is_game = as_game || tree.is_game();
    if (is_game && blueprint->choices.empty()) {
        throw InputError(
            "this tree is a game, in which Red may choose or play may not end, and the construction '" +
            blueprint->name + "' has no 'choice' gadget: use relay, under standard or free-stop");
    }
    return {std::move(blueprint), tree.for_black(), is_game ? LayoutKind::fan : kind, is_game};
}

/// The finite tree that is left when each node of Black's keeps so many children. Red keeps both options.
Tree cut_to(const Tree& tree, const Integer& children) {
    const std::string too_large =
        tree.is_game()
            ? "this truncation has more than {} pieces, or a branch without end: it keeps some "
              "children of each node of Black's, but shortens no branch, and keeps all of Red's options"
            : std::string(too_many_pieces);
    std::vector<Tree> nodes{tree};
    // Breadth first, so the children of a node stand together, and end where those of the next begin.
    std::vector<std::size_t> ends;
    std::vector<bool> is_red;
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        const Tree node = std::exchange(nodes[parent], {});
        for (const Integer& index : Span::indices(least(node.child_count(), node.is_red() ? 2 : children))) {
            // A node takes at least five pieces.
            check_limit(5 * nodes.size(), Board::max_listed_pieces, too_large);
            nodes.push_back(node.child(index));
        }
        ends.push_back(nodes.size());
        is_red.push_back(node.is_red());
    }
    for (std::size_t parent = nodes.size(); parent-- > 0;) {
        const auto first = nodes.begin() + static_cast<std::ptrdiff_t>(parent == 0 ? 1 : ends[parent - 1]);
        const std::vector<Tree> kept(first, nodes.begin() + static_cast<std::ptrdiff_t>(ends[parent]));
        nodes[parent] = is_red[parent] ? Tree::red(kept) : Tree::list(kept);
    }
    return nodes.front();
}

} // namespace

std::shared_ptr<const Layout> detail::lay_out(std::shared_ptr<const Blueprint> blueprint, const Tree& tree,
                                              LayoutKind kind, bool as_game) {
    EmbeddedTree embedded = embedding_of(std::move(blueprint), tree, kind, as_game);
    if (embedded.kind == LayoutKind::doubling) {
        return std::make_shared<const Doubling>(std::move(embedded));
    }
    return Comb::serves(embedded) ? std::make_shared<const Comb>(std::move(embedded))
                                  : std::make_shared<const Fan>(std::move(embedded));
}

void detail::require_layout_for(const Tree& tree, LayoutKind kind) {
    if (tree.is_game() && kind != LayoutKind::fan) {
        throw InputError(
            "this tree is a game, in which Red may choose or play may not end, and only the layout "
            "fan lays those");
    }
}

void detail::require_rules_for(const Tree& tree, Rules rules) {
    if (tree.is_game() && !must_jump(rules)) {
        throw InputError("this tree is a game, which is laid with forced captures, and under " +
                         std::string(name(rules)) + " Red need not capture: use standard or free-stop");
    }
}

Construction detail::usual_construction(const Tree& tree, Rules rules) {
    return rules == Rules::standard || tree.is_game() ? Construction::relay() : Construction::king(rules);
}

Position generate_position(const Tree& tree, const GenerateOptions& options) {
    require_layout_for(tree, options.layout);
    require_rules_for(tree, options.rules);
    const Construction construction = options.construction.value_or(usual_construction(tree, options.rules));
    return options.truncate
               ? embed_truncated(tree, construction, options.rules, *options.truncate, options.layout)
               : embed(tree, construction, options.rules, options.layout);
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
    EmbeddedTree embedded = embedding_of(construction.blueprint(), tree, layout, false);
    if (embedded.kind == LayoutKind::fan) {
        embedded.tree = cut_to(embedded.tree, children);
        position.board.put(Fan(std::move(embedded)).all_pieces());
    } else {
        position.board.put(truncated_pieces(*construction.blueprint(), tree, children));
    }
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
