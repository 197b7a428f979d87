#pragma once

#include <omegaboard/values/evaluation/evaluator.hpp>

#include <deque>

namespace omegaboard::detail {

/// The supremum over all of one black piece's jumps. It walks their lazy tree until each branch ends, or
/// enters a part of the construction whose value the lemmas give.
class Evaluator::JumpWalk {
public:
    JumpWalk(Evaluator& evaluator, Depth depth);

    Value from(Jumper start);

private:
    struct Branch {
        Jumper jumper;
        /// The forks passed and the legs flown; and the forks passed with no lemma in prospect.
        int forks = 0;
        int legs = 0;
        int hopeless_forks = 0;
    };

    void visit(Branch branch);
    /// Says whether the lemmas have dealt with all that lies ahead.
    bool use_lemmas(const Branch& branch, const Shortcuts::Outlook& outlook);
    void add_stop(const Jumper& jumper);
    void add_infinite(const Jumper& jumper, Move::Tail tail, std::vector<Run> cycle);
    void add_stops_along(const Jumper& jumper, Direction direction, const Count& jumps);

    Evaluator& evaluator_;
    Depth depth_;
    Depth next_;
    Value supremum_;
    std::deque<Branch> waiting_;
    /// What last kept the lemmas from applying.
    std::string obstacle_;
};

} // namespace omegaboard::detail
