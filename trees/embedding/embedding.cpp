#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>

namespace omegaboard {

using namespace detail;

std::shared_ptr<const Layout> detail::lay_out(std::shared_ptr<const Blueprint> blueprint, Tree tree) {
    return std::make_shared<const Doubling>(EmbeddedTree{std::move(blueprint), std::move(tree)});
}

void detail::require_room(const Blueprint& blueprint, const TextPlace& place) {
    try {
        require_fit(blueprint);
    } catch (const InputError& error) {
        throw InputError(error.cause(), {place.file, place.line});
    }
}

Position embed(const Tree& tree, const Construction& construction, Rules rules) {
    Position position{Board::over(lay_out(construction.blueprint(), tree)), Colour::black, rules};
    settle(position.board);
    return position;
}

Position embed_truncated(const Tree& tree, const Construction& construction, Rules rules,
                         const Integer& children) {
    if (children.sign() < 0) {
        throw InputError("a truncation cannot keep a negative number of children");
    }
    Position position{{}, Colour::black, rules};
    position.board.put(truncated_pieces(*construction.blueprint(), tree, children));
    return position;
}

std::optional<Construction> construction_of(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    return embedded != nullptr ? std::optional(Construction(embedded->blueprint)) : std::nullopt;
}

Move offshoot_move(const Position& position, const Integer& number) {
    const Structure& structure = structure_of(position.board);
    if (structure.offshoots() != Structure::Offshoots::numbered) {
        throw InputError("only figure 7 and a position with a 'tree' line have numbered offshoots");
    }
    if (position.turn != Colour::black) {
        throw InputError("only Black takes offshoots, and Red is to move");
    }
    return structure.offshoot_move(position, number);
}

Move endless_move(const Position& position) { return structure_of(position.board).endless_move(position); }

} // namespace omegaboard
