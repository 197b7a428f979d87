// Writes a proof by playing the game with the indices as symbols. Where the last few moves could be made
// again a little further on, it guesses a `repeat`; where the forks of a ladder fit a polynomial, it guesses
// `rounds`. guess_ranges.hpp finds how far each guess holds, and play goes on from there. Red tries only the
// moves that force Black's hand.
//
// Nothing here is trusted: the proof is checked afterwards, from its root.
#pragma once

#include <omegaboard/values/induction/check.hpp>
#include <omegaboard/values/induction/guess_ranges.hpp>

namespace omegaboard::detail::induction {

/// A move, one square or jump at a time.
struct Ply {
    IndexedSquare from;
    std::vector<Direction> ways;
    bool is_step = false;
    /// The position's loose pieces before it.
    std::vector<IndexedSquare> loose;
};

/// How play has come to a node, and what is wanted of it.
struct Course {
    /// The last few moves. In a jump, the last is the one under way.
    std::vector<Ply> history;
    /// In the round of a `repeat`: its moves, of which `history` has the first few.
    std::shared_ptr<const std::vector<Ply>> script;
    /// After a move that Red is free not to make: the node is of no use without an upper bound.
    bool is_trial = false;

    [[nodiscard]] Course with(Ply ply) const;
    [[nodiscard]] Course with(Direction way, int jumps = 1) const;
    /// The next move of the script, if all so far have followed it.
    [[nodiscard]] const Ply* scripted() const;
    [[nodiscard]] bool follows_script() const;
    [[nodiscard]] bool is_in_scripted_jump(Direction way) const;
};

class Guesser {
public:
    Guesser(Position start, Reasoner& reasoner, Search search)
        : start_(std::move(start)), reasoner_(reasoner), search_(std::move(search)) {}

    /// Throws Cut, but no Doubt.
    Node position(const State& state, const Course& course);

private:
    // guess_play.cpp
    Node unguarded(const State& state, const Course& course);
    Node moves(const State& state, const Course& course);
    Node step(const State& state, const Stride& stride, const Course& course);
    std::optional<Node> repeat(const State& state, const Course& course, std::size_t period);
    Node searched(const State& state, Node node);

    // guess_red.cpp
    void add_red_steps(const State& state, const Course& course, Node& node);
    void add_spare_step(const State& state, const Course& course, Node& node);
    /// Adds what shows that each other step of Red's leaves at least that value. Says whether it does.
    bool add_defences(const State& state, const Bound& wanted, int depth, Node& node);
    Node defence(const State& state, const Bound& wanted, int depth);
    Node defending_jump(const Flight& flight, const Bound& wanted, int depth);

    // guess_jumps.cpp
    Node landing(const Flight& flight, const Course& course);
    std::optional<Node> ladder(const Flight& flight, Direction direction, const Course& course);
    class Climb;

    /// Whether no further move of this side's can help.
    static bool is_decided(Colour mover, const Bounds& last, const Course& course) {
        return mover == Colour::red ? last.high == Level{} : !last.low || (course.is_trial && !last.high);
    }

    Position start_;
    Reasoner& reasoner_;
    Search search_;
    std::size_t searches_ = 0;
    int trials_left_ = 0;
    Checker checker_{Checker::Scope::one_node};
};

/// A move's node, over the node that it leads to.
Node leading_to(Node next, Node::Rule rule, IndexedSquare square = {}, Direction direction = {});

} // namespace omegaboard::detail::induction
