#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/values/evaluation/chased.hpp>
#include <omegaboard/values/evaluation/induction_theory.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

using ProofNode = induction::Node;

/// A search that settles nothing has used its whole limit, so few are allowed.
constexpr std::size_t max_fruitless_searches = 2;

template <typename Test>
bool any_node(const ProofNode& node, const Test& test) {
    return test(node) ||
           std::ranges::any_of(node.parts, [&](const ProofNode& part) { return any_node(part, test); });
}

/// Whether it repeats some moves, or passes a family of forks.
bool needs_an_index(const ProofNode& root) {
    return any_node(root, [](const ProofNode& node) {
        const auto turns_off = [](const ProofNode& part) { return part.rule == ProofNode::Rule::ladder; };
        return node.rule == ProofNode::Rule::repeat ||
               (node.rule == ProofNode::Rule::rounds && any_node(node, turns_off));
    });
}

void add_grounds(const ProofNode& node, Step& step) {
    if (node.searched) {
        inherit_grounds(step, *node.searched);
    }
    for (const ProofNode& part : node.parts) {
        add_grounds(part, step);
    }
}

Ordinal ordinal_of(const induction::Level& level) {
    return Ordinal::omega() * level.omegas + level.finite.constant_term();
}

bool says_as_much(const Value& value, const Value& other) {
    return value.is_known() || (!other.is_known() && value.at_least >= other.at_least &&
                                (!other.at_most || (value.at_most && *value.at_most <= *other.at_most)));
}

/// Two proofs about one position are much alike, so both are kept only if each adds a bound.
Value better_of(const Value& first, const Value& second) {
    return says_as_much(first, second)   ? first
           : says_as_much(second, first) ? second
                                         : together(second, first);
}

} // namespace

bool InductionTheory::suits(const Board& board) {
    return families_of(board) != nullptr ||
           (!board.background() && board.changes() && board.changes()->has_rays);
}

std::shared_ptr<const Ground> InductionTheory::ground() const {
    static const auto ground = std::make_shared<const Ground>(Ground{
        "induction on the indices",
        {{Evidence::Kind::exhaustive, "the moves: each was played with the indices as symbols, and the proof "
                                      "was then checked from its root"},
         {Evidence::Kind::exhaustive,
          "isolation: each square that they depend on was compared with every block, ray and piece, for all "
          "values of the indices"},
         {Evidence::Kind::argument, "the rules of induction, supremum and escape (docs/induction.md)"}}});
    return ground;
}

Value InductionTheory::value_of(induction::Proof proof, Colour turn) const {
    const auto root = std::make_shared<const ProofNode>(std::move(proof.root));
    const induction::Bounds& bounds = root->bounds;
    Value value = bounds.low ? at_least(ordinal_of(*bounds.low)) : no_value();
    if (bounds.high) {
        value.at_most = ordinal_of(*bounds.high);
        value.best_move = turn == Colour::red ? induction::best_move(*root) : std::nullopt;
    }
    Step step{
        Step::Kind::induction, "by the moves, with the indices of the board's rows as symbols", {ground()}};
    add_grounds(*root, step);
    if (value.is_none) {
        const auto is_endless = [](const ProofNode& node) {
            return node.rule == ProofNode::Rule::repeat && !node.length;
        };
        step.text =
            any_node(*root, is_endless)
                ? "Black can keep to a round of moves that leads to a shift of itself, so play is endless"
                : "Black has a line of play after which Red cannot win";
    } else if (!value.exact()) {
        step.obstacle = narrate(*root, turn, Notation::ascii).obstacle;
    }
    step.details = [root, turn](Notation notation) { return narrate(*root, turn, notation).lines; };
    return derived(std::move(value), std::move(step));
}

std::optional<Value> InductionTheory::value_at(const Position& position) {
    const auto search = [&](const Position& stop) { return searched_value(stop, Colour::red, limits()); };
    std::optional<induction::Proof> proof = induction::prove(position, limits());
    if (!proof) {
        return search(position);
    }
    const bool is_inductive = families_of(position.board) != nullptr || needs_an_index(proof->root);
    Value best = value_of(std::move(*proof), position.turn);
    const auto prove_with = [&](const induction::Search& leaves) {
        best = better_of(best, value_of(*induction::prove(position, limits(), leaves), position.turn));
    };
    // A chase is far cheaper than search, and its upper bound is often all that a supremum lacks.
    Chase chase(work_of_a_chase(limits().effort));
    const auto hunt = [&](const Position& stop, const PieceGroups& loose) {
        return chased(stop, loose, *this, chase);
    };
    if (!best.is_known() && !best.at_most && must_jump(position.rules)) {
        prove_with(hunt);
    }
    if (!is_inductive) {
        // Where it can, search gives a reason that needs no general result.
        return together(search(position), best);
    }
    if (!best.is_known() && has_jump(position)) {
        std::size_t fruitless = 0;
        prove_with([&](const Position& stop, const PieceGroups& loose) {
            if (fruitless == max_fruitless_searches) {
                return hunt(stop, loose);
            }
            const Value value = search(stop);
            fruitless += value.is_known() ? 0 : 1;
            const auto hunted = value.is_known() ? std::nullopt : hunt(stop, loose);
            return std::optional(hunted ? together(*hunted, value) : value);
        });
    }
    return best;
}

std::optional<std::string> InductionTheory::why_red_survives(const Position& position) const {
    const std::optional<induction::Proof> proof = induction::prove(position, limits());
    return proof && proof->root.bounds.red_survives && needs_an_index(proof->root)
               ? std::optional("by induction, Red has an answer to every move of Black's for ever")
               : std::nullopt;
}

} // namespace omegaboard::detail
