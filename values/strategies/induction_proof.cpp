#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/values/induction/check.hpp>
#include <omegaboard/values/induction/guess_ranges.hpp>
#include <omegaboard/values/strategies/indexed_rules.hpp>
#include <omegaboard/values/strategies/induction_proof.hpp>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_failed_inductions = 3;
constexpr int max_pattern_radius = 5;

/// The proof is about Red's value, and knows only the board.
bool suits_induction(const Position& position, const Strategy& strategy) {
    return (strategy.player == Colour::red) == (strategy.goal == Strategy::Goal::win) && !strategy.function &&
           !strategy.escapes && (!strategy.is_positional || strategy.lines.empty()) &&
           rows_of(position.board) && !position.board.pieces();
}

/// The lines of a checked proof, with their positions. All that fails throws induction::Doubt.
class ProvedLines {
public:
    using Node = induction::Node;
    using State = induction::State;
    using Chooser = std::function<std::vector<IndexedMove>(const State&, const Node&)>;

    ProvedLines(const Position& position, Colour player, const ValueLimits& limits)
        : player_(player), proof_(induction::prove(position, limits)) {
        reasoner_.observe = [this](const State& state, const Node& node) { states_.emplace(&node, state); };
        const std::optional<State> start = State::of(position, reasoner_);
        require(proof_ && start && !check(*start, *proof_) && proof_->root.bounds.is_exact(),
                "the induction does not give the position's value");
        require(proof_->root.bounds.high.has_value() == (player == Colour::red),
                "the player has not the value it needs");
        // The rules may look at blocks for which the proof needed no hint.
        reasoner_.learn = [this](const std::vector<induction::Occurrence>& cases, std::size_t size) {
            return guess_block(cases, size, reasoner_);
        };
    }

    /// Plays the rules on every line, and gives the number of positions that they answer.
    std::size_t follow(const std::vector<StrategyRule>& rules) {
        std::size_t answers = 0;
        walk(proof_->root, [&](const State& state, const Node& node) {
            ++answers;
            for (const StrategyRule& rule : rules) {
                // Where `finish` has a move for some indices only, that move needs no proof, and the later
                // rules do.
                if (rule.kind == StrategyRule::Kind::finish) {
                    if (wins_at_once(state, node)) {
                        return std::vector<IndexedMove>{};
                    }
                } else if (auto moves = moves_by_rule(rule, state); !moves.empty()) {
                    return moves;
                }
            }
            throw induction::Doubt{"there is a position in which no rule is known to give a move"};
        });
        return answers;
    }

    /// Rules for the proof's own moves.
    std::vector<StrategyRule> rules(int radius) {
        std::vector<StrategyRule> found(player_ == Colour::red ? 1 : 0, {StrategyRule::Kind::finish});
        walk(proof_->root, [&](const State& state, const Node& node) {
            if (wins_at_once(state, node)) {
                return std::vector<IndexedMove>{};
            }
            const IndexedMove move = best_of(state, node);
            const StrategyRule rule = rule_for(move, state, radius);
            if (std::ranges::none_of(found, [&](const StrategyRule& known) {
                    return known.kind == rule.kind && known.move == rule.move &&
                           known.pattern == rule.pattern;
                })) {
                found.push_back(rule);
            }
            return std::vector{move};
        });
        return found;
    }

private:
    using Rule = Node::Rule;

    static void require(bool holds, const char* otherwise) {
        if (!holds) {
            throw induction::Doubt{otherwise};
        }
    }

    [[nodiscard]] bool wins_at_once(const State& state, const Node& node) const {
        return player_ == Colour::red && state.context().is_at_most(node.bounds.high, induction::Level{0, 1});
    }

    /// Whether what a move leads to has a lower value than the position, or for Black has none.
    [[nodiscard]] bool is_good(const State& state, const Node& position, const Node& later) const {
        if (player_ == Colour::black) {
            return !later.bounds.low;
        }
        return later.bounds.high &&
               state.context().is_at_most(raised(later.bounds, 1).high, position.bounds.low);
    }

    /// So many jumps in one line, and the landing that they lead to.
    struct Leg {
        Direction direction;
        std::size_t jumps;
        const Node* landing;
    };

    /// The short legs from a landing, each ladder's in order. Of some rounds only the first landing is given,
    /// which stands for that of every round.
    static std::vector<Leg> legs_from(const Node& landing) {
        constexpr int longest = 256;
        std::vector<Leg> legs;
        for (const Node& way : landing.parts) {
            const auto add = [&](const induction::Length& steps, const Node& node) {
                const Count count = steps ? steps->constant() : std::nullopt;
                if (count && *count <= 2 * longest && node.rule == Rule::landing) {
                    legs.push_back({way.direction, to_size(*count / 2), &node});
                }
            };
            induction::Length steps = 2;
            for (const Node& part : way.rule == Rule::stop ? std::span<const Node>() : way.parts) {
                if (part.rule != Rule::rounds) {
                    add(steps, part);
                    steps = steps ? induction::Length(*steps + 2) : endless;
                    continue;
                }
                const Count rounds = part.length ? part.length->constant() : Count(1);
                // The index of the rounds is the last variable of `at`.
                std::size_t index = induction::max_indices - 1;
                while (index > 0 && part.at.degree(index) == 0) {
                    --index;
                }
                if (rounds && rounds->sign() > 0) {
                    add(steps, part.parts.front());
                }
                steps = part.length ? induction::Length(part.at.with(index, *part.length)) : endless;
            }
        }
        return legs;
    }

    static const Node* stop_at(const Node& landing) {
        const auto stop = std::ranges::find(landing.parts, Rule::stop, &Node::rule);
        return stop == landing.parts.end() ? nullptr : &stop->parts.front();
    }

    [[nodiscard]] IndexedMove best_of(const State& state, const Node& position) const {
        const auto is_best = [&](const Node* later) {
            return later != nullptr && is_good(state, position, *later);
        };
        const auto part = std::ranges::find_if(position.parts, [&](const Node& one) {
            return !one.parts.empty() && is_best(&one.parts.front());
        });
        require(part != position.parts.end(), "the induction does not tell which move is best");
        if (part->rule == Rule::step) {
            return {part->square, {part->direction}, true};
        }
        IndexedMove move{part->square};
        for (const Node* landing = &part->parts.front(); !is_best(stop_at(*landing));) {
            const std::vector<Leg> legs = legs_from(*landing);
            const auto leg = std::ranges::find_if(legs, is_best, &Leg::landing);
            require(leg != legs.end(), "the best move is a long jump, for which there is no rule");
            move.ways.insert(move.ways.end(), leg->jumps, leg->direction);
            landing = leg->landing;
        }
        return move;
    }

    /// The node of the position after a legal move, if the proof has one.
    static const Node* node_after(const Node& position, const IndexedMove& move) {
        const auto part = std::ranges::find_if(position.parts, [&](const Node& one) {
            return one.square == move.from &&
                   (move.is_step ? one.rule == Rule::step && one.direction == move.ways[0]
                                 : one.rule == Rule::lift);
        });
        const Node* node = part == position.parts.end() ? nullptr : &part->parts.front();
        for (std::span<const Direction> ways = move.ways;
             !move.is_step && node != nullptr && !ways.empty();) {
            Leg longest{ways[0], 0, nullptr};
            for (const Leg& leg : legs_from(*node)) {
                if (leg.jumps <= ways.size() && std::ranges::count(ways.first(leg.jumps), leg.direction) ==
                                                    std::ssize(ways.first(leg.jumps))) {
                    longest = leg;
                }
            }
            node = longest.landing;
            ways = ways.subspan(longest.jumps);
        }
        return move.is_step || node == nullptr ? node : stop_at(*node);
    }

    /// The bounds of the node show that the other side's moves all have parts, and that none of them is
    /// better for it.
    void walk(const Node& node, const Chooser& choose) {
        reasoner_.budget.charge();
        require(node.rule != Rule::open && node.rule != Rule::searched,
                "the induction leaves a position open");
        require(node.rule != Rule::escape && node.rule != Rule::elsewhere, "the defence ends in an escape");
        // The bounds within a round hold only if its induction does, from both sides.
        require(node.rule != Rule::repeat || node.bounds.is_exact(),
                "the induction gives only bounds for some rounds");
        const auto known = states_.find(&node);
        require(node.rule != Rule::moves || known != states_.end(), "the induction leaves a position open");
        if (node.rule != Rule::moves || known->second.turn != player_) {
            std::ranges::for_each(node.parts, [&](const Node& part) { walk(part, choose); });
            return;
        }
        const State& state = known->second;
        for (const IndexedMove& move : choose(state, node)) {
            if (const Node* next = node_after(node, move); next != nullptr && is_good(state, node, *next)) {
                walk(*next, choose);
                continue;
            }
            const State after = after_if_legal(state, move).value();
            require(player_ == Colour::red && after.jumpers().empty() && after.black_steps().empty(),
                    "the rules make a move that the induction does not show to be good");
        }
    }

    Colour player_;
    induction::Reasoner reasoner_{Budget::unlimited};
    std::optional<induction::Proof> proof_;
    std::unordered_map<const Node*, State> states_;
};

/// Why the work failed, if it did.
std::optional<std::string> doubt_in(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const induction::Doubt& doubt) {
        Budget::check();
        return doubt.reason;
    } catch (const Budget::Spent&) {
        Budget::check();
        return "a limit was reached";
    }
}

} // namespace

bool InductionProof::covers(const Position& position) {
    if (strategy_.rules.empty() || obstacles_.size() == max_failed_inductions ||
        !suits_induction(position, strategy_)) {
        return false;
    }
    Budget::announce("playing the rules with the indices as symbols");
    const auto obstacle = doubt_in(
        [&] { answers_ += ProvedLines(position, strategy_.player, limits_).follow(strategy_.rules); });
    if (obstacle) {
        obstacles_.push_back(*obstacle);
    }
    covered_ += obstacle ? 0 : 1;
    return !obstacle;
}

std::vector<Evidence> InductionProof::evidence(bool is_complete) const {
    if (!is_complete && !obstacles_.empty()) {
        return {{Evidence::Kind::exhaustive, "rules: no proof by induction, since " + obstacles_.front()}};
    }
    if (covered_ == 0) {
        return {};
    }
    const std::string effect =
        strategy_.goal == Strategy::Goal::win ? "lower the value" : "leave Red no value";
    return {{Evidence::Kind::exhaustive,
             "rules: they " + effect + " in each of " + counted(answers_, "position") +
                 ", with the indices as symbols, and every reply leads to one of those"},
            {Evidence::Kind::argument,
             "induction on the indices gives the values of those positions (docs/induction.md)"}};
}

std::optional<std::vector<StrategyRule>> induction_rules(const Position& position, const Strategy& aim,
                                                         const ValueLimits& limits) {
    std::optional<std::vector<StrategyRule>> found;
    const auto search = [&] {
        ProvedLines lines(position, aim.player, limits);
        // The shortest patterns that keep the rules from taking each other's positions.
        for (int radius = 0; radius <= max_pattern_radius && !found; ++radius) {
            std::vector<StrategyRule> rules = lines.rules(radius);
            if (!doubt_in([&] { lines.follow(rules); })) {
                found = std::move(rules);
            }
        }
    };
    return suits_induction(position, aim) && !doubt_in(search) ? found : std::nullopt;
}

} // namespace omegaboard::detail
