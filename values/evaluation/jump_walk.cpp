#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/values/evaluation/bounds.hpp>
#include <omegaboard/values/evaluation/jump_walk.hpp>

namespace omegaboard::detail {
namespace {

/// While unfolding, the lemmas wait until a branch has passed so many forks, or flown so many legs.
constexpr int unfolded_forks = 3;
constexpr int unfolded_legs = 24;
/// Where no lemma is in prospect, an infinite ladder is followed past so many forks, at this cost a leg.
constexpr int max_hopeless_forks = 16;
constexpr std::size_t hopeless_work = 20;
constexpr std::size_t size_of_one_work = 512;

/// Whether one period of the band along a leg holds a black piece.
bool band_holds_black(const Jumper& jumper, Direction direction) {
    const Square side =
        offset(all_directions[(static_cast<std::size_t>(direction) + 1) % all_directions.size()]);
    for (const int steps : {1, 2}) {
        for (int aside = -reach_of_a_jump; aside <= reach_of_a_jump; ++aside) {
            if (belongs_to(jumper.board().at(jumper.square() + offset(direction, steps) + side * aside),
                           Colour::black)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether the next piece of the ladder can take the piece that stopped, and so end the game.
bool is_taken_at_once(const Jumper& stopped, Direction direction) {
    const Position position = stopped.landed();
    const Move capture{.from = stopped.square() + offset(direction), .runs = {{opposite(direction), 1}}};
    return can_jump(position.board, capture.from, position.board.at(capture.from), opposite(direction)) &&
           !has_move(play_unchecked(position, capture));
}

} // namespace

Evaluator::JumpWalk::JumpWalk(Evaluator& evaluator, Depth depth)
    : evaluator_(evaluator), depth_(depth), next_(depth), supremum_(exactly(0)) {
    next_.unfold = std::max(0, depth.unfold - 1);
}

Value Evaluator::JumpWalk::from(Jumper start) {
    waiting_.push_back({std::move(start)});
    while (!waiting_.empty() && !supremum_.is_none && (supremum_.at_most || !depth_.is_trial)) {
        // Long moves and big coordinates make each leg dearer.
        const Jumper& next = waiting_.front().jumper;
        if (!evaluator_.spend(1 +
                              (next.square().y.bit_length() + next.move().runs.size()) / size_of_one_work)) {
            raise(supremum_, evaluator_.give_up("the search reached its limit", 1));
            break;
        }
        Branch branch = std::move(waiting_.front());
        waiting_.pop_front();
        visit(std::move(branch));
    }
    return supremum_;
}

void Evaluator::JumpWalk::add_stop(const Jumper& jumper) {
    raise(supremum_, reached_by(jumper.move(), evaluator_.value(jumper.landed(), next_)));
}

void Evaluator::JumpWalk::add_infinite(const Jumper& jumper, Move::Tail tail, std::vector<Run> cycle) {
    Move move = jumper.move();
    move.tail = tail;
    move.cycle = std::move(cycle);
    raise(supremum_, reached_by(move, evaluator_.value(jumper.vanished(move), next_)));
}

bool Evaluator::JumpWalk::use_lemmas(const Branch& branch, const Shortcuts::Outlook& outlook) {
    const Jumper& jumper = branch.jumper;
    const Shortcuts& shortcuts = evaluator_.shortcuts_;
    if (outlook.skippable.sign() > 0) {
        ++evaluator_.lemma_uses_;
        const Position later = shortcuts.skip(jumper, *outlook.entrance, outlook.skippable);
        const Point entry =
            Entrance{outlook.entrance->site, outlook.entrance->copy + outlook.skippable}.point();
        raise(supremum_, plus(JumpWalk(evaluator_, next_).from({later, shortcuts.layout().square(entry)}),
                              outlook.skippable));
        return true;
    }
    const bool is_unfolding =
        depth_.unfold > 0 && branch.forks < unfolded_forks && branch.legs < unfolded_legs;
    if (!outlook.value || (is_unfolding && outlook.value->exact())) {
        return false;
    }
    ++evaluator_.lemma_uses_;
    raise(supremum_, *outlook.value);
    if (!outlook.value->exact()) {
        evaluator_.give_up(outlook.obstacle);
    }
    // A ladder without forks leaves Red no spare piece of its own, so its infinite jump is always played.
    const Stage stage = outlook.entrance->stage();
    if (shortcuts.layout().is_endless(stage) && (depth_.unfold > 0 || outlook.value->at_most == Ordinal(1))) {
        if (jumper.can_follow_ladder()) {
            add_infinite(jumper, Move::Tail::ladder, {});
        } else if (outlook.value->at_most == Ordinal(1)) {
            raise(supremum_, evaluator_.give_up("a ray may touch an infinite ladder"));
        }
    }
    return true;
}

void Evaluator::JumpWalk::visit(Branch branch) {
    Jumper& jumper = branch.jumper;
    jumper.settle();
    const Shortcuts::Outlook outlook = evaluator_.shortcuts_.ahead_of(jumper);
    if (use_lemmas(branch, outlook)) {
        return;
    }
    if (!outlook.obstacle.empty()) {
        obstacle_ = outlook.obstacle;
    }
    const bool is_hopeless = !outlook.obstacle.empty() || (!outlook.entrance && branch.hopeless_forks > 0);
    if (is_hopeless && (!evaluator_.spend(hopeless_work) || branch.hopeless_forks > max_hopeless_forks)) {
        raise(supremum_, evaluator_.give_up(obstacle_, 1));
        return;
    }
    if (jumper.may_stop()) {
        add_stop(jumper);
    }
    const std::vector<Direction> options = jumper.options();
    const int fork = options.size() > 1 ? 1 : 0;
    for (const Direction direction : options) {
        const Count jumps = jumper.leg(direction);
        if (!must_go_on(jumper.rules())) {
            add_stops_along(jumper, direction, jumps);
        }
        if (jumps) {
            // A bare ladder has no forks, so there its legs count too.
            const int hopeless =
                !is_hopeless ? 0 : std::max(1, branch.hopeless_forks + (branch.legs % 8 == 7 ? 1 : fork));
            waiting_.push_back(
                {jumper.after({direction, *jumps}), branch.forks + fork, branch.legs + 1, hopeless});
        } else {
            add_infinite(jumper, Move::Tail::cycle, {{direction, 1}});
        }
    }
}

// The landing squares inside a leg. The first and the last are evaluated. Those between have the same
// surroundings, and are out of sight of both ends, so if one loses at once to the next piece, all do.
void Evaluator::JumpWalk::add_stops_along(const Jumper& jumper, Direction direction, const Count& jumps) {
    if (jumps && *jumps <= 4) {
        for (Integer made = 1; made < *jumps; ++made) {
            add_stop(jumper.after({direction, made}));
        }
        return;
    }
    add_stop(jumper.after({direction, 1}));
    if (jumps) {
        add_stop(jumper.after({direction, *jumps - 1}));
    }
    const Jumper typical = jumper.after({direction, 2});
    if (!band_holds_black(jumper, direction) && is_taken_at_once(typical, direction)) {
        raise(supremum_, exactly(1));
    } else {
        add_stop(typical);
        raise(supremum_, evaluator_.give_up("Black can stop safely all along a ladder"));
    }
}

} // namespace omegaboard::detail
