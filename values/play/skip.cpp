#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/values/evaluation/construction_theory.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/sampling.hpp>
#include <omegaboard/values/play/skip.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// A chain that turns at each level takes a few single moves there.
constexpr std::size_t max_single_moves = 20'000;

/// A move that ends on the centre of a gadget, cut where it enters that gadget.
struct Approach {
    Approach(const Layout& layout, const Position& position, Move move)
        : gadget(layout.centred_on(move.to()).value()), jumper(position, move.from),
          inside{move.runs.back().direction, distance(gadget.site->gadget->centre, {}) / 2} {
        move.runs.back().jumps -= inside.jumps;
        for (const Run& run : move.runs) {
            if (run.jumps.sign() > 0) {
                jumper.advance(run);
            }
        }
    }

    Entrance gadget;
    Jumper jumper;
    /// The rest of the move.
    Run inside;
};

/// Black's next move in a skip, of which so many have been made.
Move next_in_chain(const Position& position, const Integer& made) {
    if (position.turn != Colour::black) {
        throw InputError("'skip' begins with a move of Black's, and it is Red's turn");
    }
    const std::optional<Move> move = only_offshoot(position);
    if (!move) {
        throw InputError(made.is_zero() ? "Black has no chain ahead to skip"
                                        : "the chain ends after " + counted(made, "move") + " of Black's");
    }
    return *move;
}

Position play_skip(const Position& start, const Integer& moves) {
    Position position = start;
    Move move = next_in_chain(position, 0);
    ConstructionTheory theory(position);
    Integer left = moves;
    for (std::size_t played = 1;; ++played, move = next_in_chain(position, moves - left)) {
        check_limit(played, max_single_moves,
                    "'skip' plays at most {} moves one by one, where a chain is not untouched");
        const Approach approach(theory.layout(), position, move);
        const Integer passed =
            std::min(theory.ahead_of(approach.jumper).chain - Theory::gadgets_before_a_touch, left - 1);
        if (passed.sign() > 0) {
            const Theory::Passage passage = theory.pass(approach.jumper, passed);
            position = passage.position;
            move = {.from = passage.square, .runs = {approach.inside}};
            left -= passed;
        }
        position = play(position, move);
        if ((--left).is_zero()) {
            return position;
        }
        const std::optional<Move> answer = only_move(position);
        if (!answer) {
            throw InputError("Red's answer is not forced after Black's move " + (moves - left).to_string() +
                             " of this skip");
        }
        position = play(position, *answer);
    }
}

} // namespace

Move skip_move(const Position& position, const Integer& moves) {
    if (moves.sign() <= 0) {
        throw InputError("'skip' takes a number of moves that is at least 1");
    }
    Move move = next_in_chain(position, 0);
    if (moves > 1) {
        const std::vector<Square> resting = black_pieces_in_play(play_skip(position, moves));
        // Of the pieces in play, the one that has come through the chain is the furthest from its start.
        const auto gone = [&](const Square& square) { return distance(square, move.from); };
        const Square end = resting.empty() ? move.to() : std::ranges::max(resting, {}, gone);
        move.skip = std::make_shared<const Skip>(Skip{moves, end, play_skip});
    }
    return move;
}

std::optional<Move> only_offshoot(const Position& position) {
    const Structure& structure = structure_of(position.board);
    const auto is_fork = [&](const Square& corner) {
        const auto gadget = structure.centred_on(corner);
        return gadget && gadget->site->gadget == &structure.embedded_tree()->blueprint->fork;
    };
    const auto move = structure.embedded_tree() != nullptr ? try_offshoot(position, 0) : std::nullopt;
    return move && std::ranges::none_of(move->corners(), is_fork) ? move : std::nullopt;
}

Integer chain_ahead(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    const bool has_relays =
        embedded != nullptr && embedded->blueprint->rest && embedded->blueprint->rest->can_chain();
    const auto move = has_relays ? only_offshoot(position) : std::nullopt;
    if (!move) {
        return 0;
    }
    ConstructionTheory theory(position);
    const Approach approach(theory.layout(), position, *move);
    const Theory::Outlook outlook = theory.ahead_of(approach.jumper);
    const bool is_untouched = outlook.value && outlook.value->exact() && theory.lemmas().lower;
    // A chain without a value may have no end to skip to.
    if (outlook.value && !outlook.value->exact() && embedded->is_game) {
        return approach.gadget.stage().node.chain_length();
    }
    return is_untouched ? approach.gadget.stage().node.chain_length() + 1 : outlook.chain;
}

} // namespace omegaboard::detail
