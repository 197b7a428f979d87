// All the jumps of one black piece, of which there may be infinitely many. They form a tree, whose edges are
// *legs*: straight runs with no choice on the way. The walk goes through it breadth first, until each branch
// ends or the theory knows what lies ahead. A leg costs the same however long it is.
#pragma once

#include <omegaboard/values/evaluation/evaluator.hpp>

#include <deque>

namespace omegaboard::detail {

class Evaluator::JumpWalk {
public:
    /// Adds the values of the jumps to `moves`.
    JumpWalk(Evaluator& evaluator, Moves& moves, Depth depth);

    void from(Jumper start);

private:
    struct Branch {
        Jumper jumper;
        /// The forks and legs passed; and the forks passed since the theory last had a prospect of applying.
        int forks = 0;
        int legs = 0;
        int hopeless_forks = 0;
    };

    void visit(Branch branch);
    /// Says whether the theory has dealt with all that lies ahead.
    bool use_theory(const Branch& branch, const Theory::Outlook& outlook);
    void pass(const Jumper& jumper, const Integer& moves);
    void add_stop(const Jumper& jumper);
    void add_infinite(const Jumper& jumper, Move::Tail tail, std::vector<Run> cycle);
    void add_stops_along(const Jumper& jumper, Direction direction, const Count& jumps);

    Evaluator& evaluator_;
    Theory& theory_;
    Moves& moves_;
    Depth depth_;
    Depth next_;
    std::deque<Branch> waiting_;
    /// What last kept the theory from applying.
    std::string obstacle_;
};

} // namespace omegaboard::detail
