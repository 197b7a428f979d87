#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/values/evaluation/chased.hpp>
#include <omegaboard/values/evaluation/jump_walk.hpp>

namespace omegaboard::detail {
namespace {

/// For examples, the lemmas wait until a branch has passed so many forks, or so many legs.
constexpr int example_forks = 3;
constexpr int example_legs = 24;
/// Where no lemma is in prospect, an infinite ladder is followed past so many forks, at this cost a leg.
constexpr int max_hopeless_forks = 16;
constexpr std::size_t hopeless_work = 20;
/// The stops inside a longer leg are valued by a typical one.
constexpr int max_stops_valued = 4;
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

Evaluator::JumpWalk::JumpWalk(Evaluator& evaluator, Moves& moves, Depth depth)
    : evaluator_(evaluator), theory_(*evaluator.theory_), moves_(moves), depth_(depth), next_(depth) {
    next_.examples = std::max(0, depth.examples - 1);
}

void Evaluator::JumpWalk::from(Jumper start) {
    const Budget::Level level(evaluator_.budget_);
    waiting_.push_back({std::move(start)});
    while (!waiting_.empty() && !moves_.so_far().is_none && (moves_.so_far().at_most || !depth_.is_trial)) {
        // Long moves and big coordinates make each leg dearer.
        const Jumper& next = waiting_.front().jumper;
        const std::size_t size = next.square().y.bit_length() + next.move().runs.size();
        if (!level || !evaluator_.budget_.spend(1 + size / size_of_one_work)) {
            moves_.add(evaluator_.out_of_work(1));
            return;
        }
        Branch branch = std::move(waiting_.front());
        waiting_.pop_front();
        visit(std::move(branch));
    }
}

void Evaluator::JumpWalk::add_stop(const Jumper& jumper) {
    moves_.add(evaluator_.value(jumper.landed(), next_), jumper.move());
}

void Evaluator::JumpWalk::add_infinite(const Jumper& jumper, Move::Tail tail, std::vector<Run> cycle) {
    Move move = jumper.move();
    move.tail = tail;
    move.cycle = std::move(cycle);
    moves_.add(evaluator_.value(jumper.vanished(move), next_), move);
}

void Evaluator::JumpWalk::pass(const Jumper& jumper, const Integer& moves) {
    const auto [position, square] = theory_.pass(jumper, moves);
    Moves later(Colour::black);
    JumpWalk(evaluator_, later, next_).from({position, square});
    const std::string text =
        "each of " + moves.to_string() + " untouched gadgets in a row adds 1 to what follows";
    moves_.add(prolonged(later.conclude(), moves, theory_.lemma({}, text)), jumper.move(), true);
}

bool Evaluator::JumpWalk::use_theory(const Branch& branch, const Theory::Outlook& outlook) {
    const Jumper& jumper = branch.jumper;
    if (!outlook.value && outlook.chain > Theory::gadgets_before_a_touch) {
        pass(jumper, outlook.chain - Theory::gadgets_before_a_touch);
        return true;
    }
    const bool is_example = depth_.examples > 0 && branch.forks < example_forks && branch.legs < example_legs;
    if (outlook.stretch && !is_example) {
        moves_.add(outlook.stretch->second, jumper.move(), true);
        waiting_.push_back({jumper.after(outlook.stretch->first), example_forks, branch.legs + 1});
        return true;
    }
    if (!outlook.value || (is_example && outlook.value->exact())) {
        return false;
    }
    moves_.add(*outlook.value, jumper.move(), true);
    if (!outlook.value->exact() && !outlook.obstacle.empty()) {
        moves_.note(outlook.obstacle);
    }
    // A ladder without forks leaves Red no spare piece of its own, so its infinite jump is played.
    if (outlook.is_endless && outlook.value->at_most == Ordinal(1)) {
        jumper.can_follow_ladder() ? add_infinite(jumper, Move::Tail::ladder, {})
                                   : moves_.add(theory_.obstacle(0, "a ray may touch an infinite ladder"));
    }
    return true;
}

void Evaluator::JumpWalk::visit(Branch branch) {
    Jumper& jumper = branch.jumper;
    jumper.settle();
    Theory::Outlook outlook = theory_.ahead_of(jumper);
    if (outlook.alone) {
        evaluator_.wants_chase_ = evaluator_.wants_chase_ ||
                                  Chase::suits(jumper.board(), jumper.rules(), loose_pieces(jumper.board()));
        if (depth_.chase != nullptr) {
            outlook = with_chase(*outlook.alone, jumper, *depth_.chase);
        }
    }
    if (use_theory(branch, outlook)) {
        return;
    }
    if (!outlook.obstacle.empty()) {
        obstacle_ = outlook.obstacle;
    }
    const bool is_hopeless = !outlook.obstacle.empty() || (outlook.is_astray && branch.hopeless_forks > 0);
    if (is_hopeless &&
        (!evaluator_.budget_.spend(hopeless_work) || branch.hopeless_forks > max_hopeless_forks)) {
        moves_.add(theory_.obstacle(1, obstacle_));
        return;
    }
    if (jumper.may_stop()) {
        add_stop(jumper);
    }
    const std::vector<Direction> options = jumper.options();
    const int fork = options.size() > 1 ? 1 : 0;
    for (const Direction direction : options) {
        Count jumps = jumper.leg(direction);
        if (!must_go_on(jumper.rules())) {
            // Beside other loose pieces no stop ends the game at once, so each is valued.
            if (depth_.chase != nullptr && !loose_pieces(jumper.board()).surely_none()) {
                jumps = least(jumps, max_stops_valued);
            }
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
    if (jumps && *jumps <= max_stops_valued) {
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
        moves_.add(seen(exactly(1), "a piece that stops inside this straight ladder is captured"),
                   typical.move());
    } else {
        add_stop(typical);
        moves_.add(theory_.obstacle(0, "Black can stop safely all along a ladder"));
    }
}

} // namespace omegaboard::detail
