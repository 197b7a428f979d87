#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/strategies/book.hpp>
#include <omegaboard/values/strategies/induction_proof.hpp>
#include <omegaboard/values/strategies/rule_proof.hpp>

#include <unordered_set>

namespace omegaboard {
namespace {

using namespace detail;

constexpr std::size_t exported_per_effort = 500;
/// The positions to spend on a closed set, each of which may need several searches.
constexpr std::size_t avoiding_positions_per_effort = 50;
constexpr std::size_t effort_for_decisions = 2;
constexpr std::size_t moves_to_rejoin = 64;

/// The rules that the lemmas prove: win at once where that is possible, and else force Black out of its rest.
std::vector<StrategyRule> lemma_rules(const Position& position) {
    std::vector<StrategyRule> rules{{StrategyRule::Kind::finish}};
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    if (embedded == nullptr) {
        return rules;
    }
    const Blueprint& blueprint = *embedded->blueprint;
    const auto lemmas = lemmas_of(*embedded, position.rules);
    const Lemma& lemma = lemmas->of(blueprint.resting_gadget());
    if (!lemma.rests.empty() && lemma.rests.front().forcing) {
        const Rest& rest = lemma.rests.front();
        rules.push_back(
            {.place = blueprint.rests_on_forks() ? StrategyRule::Place::fork : StrategyRule::Place::rest,
             .move = shifted(*rest.forcing, Square{} - rest.arrival.to())});
    }
    return rules;
}

/// Adds to a strategy's rules the lines that they need, breadth first.
class LineFinder {
public:
    LineFinder(const Position& start, Strategy rules_only, const ValueLimits& limits)
        : strategy_(std::move(rules_only)), limits_(limits), book_(start, strategy_),
          proof_(start, strategy_), is_to_win_(strategy_.goal == Strategy::Goal::win), nodes_{{start}} {
        is_new(start);
    }

    Strategy find() {
        const std::size_t most =
            limits_.effort * (is_to_win_ ? exported_per_effort : avoiding_positions_per_effort);
        std::size_t next = 0;
        until_stopped([&] {
            for (; next < nodes_.size() && nodes_.size() < most && is_listable_; ++next) {
                Budget::announce("looking for the strategy, at position " + std::to_string(next + 1));
                if (nodes_[next].is_open && nodes_[next].own_moves != strategy_.horizon) {
                    nodes_[next].position.turn == strategy_.player ? answer(next) : add_replies(next);
                }
            }
        });
        Strategy found = strategy_;
        found.lines = lines();
        found.is_positional = found.is_positional && !found.lines.empty();
        if (!is_listable_ || (next < nodes_.size() && (is_to_win_ || found.horizon))) {
            found.rules.push_back({StrategyRule::Kind::search});
        } else if (next < nodes_.size()) {
            found.horizon = nodes_[next].own_moves;
        }
        return found;
    }

private:
    struct Node {
        Position position;
        std::size_t parent = 0;
        Move move;
        std::size_t own_moves = 0;
        /// False for a position that has been met before.
        bool is_open = true;
        /// Whether a line must lead here, or through here.
        bool is_needed = false;
        std::vector<std::size_t> children;
    };

    bool is_new(const Position& position) {
        const auto print = strategy_.is_positional ? fingerprint(position) : std::nullopt;
        return !print || seen_.insert(print->text).second;
    }

    void add(std::size_t parent, const Move& move, bool is_needed) {
        Position next = play_unchecked(nodes_[parent].position, move);
        const bool is_open = is_new(next);
        const std::size_t own_moves = nodes_[parent].own_moves + (next.turn == strategy_.player ? 0 : 1);
        nodes_[parent].children.push_back(nodes_.size());
        nodes_.push_back({std::move(next), parent, move, own_moves, is_open});
        for (std::size_t index = nodes_.size() - 1; is_needed && !nodes_[index].is_needed;
             index = nodes_[index].parent) {
            nodes_[index].is_needed = true;
        }
    }

    void add_replies(std::size_t index) {
        const Position position = nodes_[index].position;
        if (strategy_.escapes && clear_escape(position, position.turn)) {
            return;
        }
        std::size_t covered = 0;
        const MoveList list = proof_.replies(position, covered);
        is_listable_ = list.complete;
        for (std::size_t number = 0; is_listable_ && number < list.moves.size(); ++number) {
            add(index, list.moves[number], false);
        }
    }

    void answer(std::size_t index) {
        const Position position = nodes_[index].position;
        if (proof_.keeps_black_going(position)) {
            return;
        }
        std::optional<Move> by_rule;
        try {
            by_rule = book_.answer(position, {}, limits_);
        } catch (const Undecided&) {
            // Then a line has to give the move.
        }
        std::optional<Move> move = only_move(position);
        if (!move) {
            move = is_to_win_ ? reducing_move(position, by_rule) : avoiding_move(position, by_rule);
        }
        is_listable_ = move.has_value();
        if (move) {
            add(index, *move, move != by_rule);
        }
    }

    [[nodiscard]] std::optional<Move> reducing_move(const Position& position,
                                                    const std::optional<Move>& by_rule) const {
        if (by_rule && !has_move(play_unchecked(position, *by_rule))) {
            return by_rule;
        }
        const Value value = evaluate_patiently(position, position.turn, limits_);
        if (by_rule && by_rule != value.best_move) {
            const Value after =
                evaluate_patiently(play_unchecked(position, *by_rule), position.turn, limits_);
            return after.at_most && *after.at_most < value.at_least ? by_rule : value.best_move;
        }
        return value.best_move;
    }

    [[nodiscard]] std::optional<Move> avoiding_move(const Position& position,
                                                    const std::optional<Move>& by_rule) const {
        // An escape is proved on the board, but a branch of the tree may have been cut.
        if (by_rule &&
            (strategy_.escapes ||
             evaluate_patiently(play_unchecked(position, *by_rule), Colour::red, limits_).is_none)) {
            return by_rule;
        }
        // Going back to a position that has been met keeps the set small.
        for (const Move& move : legal_moves(position, moves_to_rejoin).moves) {
            const auto print = fingerprint(play_unchecked(position, move));
            if (print && seen_.contains(print->text)) {
                return move;
            }
        }
        return best_known_move(position, limits_);
    }

    [[nodiscard]] std::vector<StrategyLine> lines() const {
        std::vector<StrategyLine> all;
        std::vector<std::pair<std::size_t, std::size_t>> waiting{{0, 0}};
        while (!waiting.empty()) {
            const auto [index, depth] = waiting.back();
            waiting.pop_back();
            if (index != 0) {
                if (all.empty() || all.back().shared + all.back().moves.size() != depth - 1) {
                    all.push_back({depth - 1});
                }
                all.back().moves.push_back(nodes_[index].move);
            }
            const std::vector<std::size_t>& children = nodes_[index].children;
            for (auto child = children.rbegin(); child != children.rend(); ++child) {
                if (nodes_[*child].is_needed) {
                    waiting.emplace_back(*child, depth + 1);
                }
            }
        }
        return all;
    }

    const Strategy strategy_;
    const ValueLimits& limits_;
    Book book_;
    RuleProof proof_;
    bool is_to_win_;
    bool is_listable_ = true;
    std::vector<Node> nodes_;
    std::unordered_set<std::string> seen_;
};

/// The rules of a game follow its tree. Where the lines do not cover all the changes to the board, those
/// rules may be wrong, and must not come before the search.
Strategy lines_for_game(const Position& position, Strategy strategy, const ValueLimits& limits) {
    Strategy found = LineFinder(position, std::move(strategy), limits).find();
    if (position.board.changes() && found.rules.back().kind == StrategyRule::Kind::search) {
        found.rules = {{StrategyRule::Kind::search}};
    }
    return found;
}

/// Black follows a branch. Red's decisions are written out as lines if they are few, and else left to a rule.
Strategy strategy_for_game(const Position& position, Strategy strategy, const ValueLimits& limits) {
    strategy.is_positional = false;
    if (strategy.goal == Strategy::Goal::avoid) {
        strategy.rules = {{StrategyRule::Kind::branch}};
        return lines_for_game(position, std::move(strategy), limits);
    }
    strategy.rules = lemma_rules(position);
    ValueLimits few = limits;
    few.effort = std::min(limits.effort, effort_for_decisions);
    if (Strategy listed = LineFinder(position, strategy, few).find();
        listed.rules.back().kind != StrategyRule::Kind::search) {
        return listed;
    }
    strategy.rules.push_back({StrategyRule::Kind::choose});
    return lines_for_game(position, std::move(strategy), limits);
}

} // namespace

Strategy find_strategy(const Position& position, Colour player, const ValueLimits& limits,
                       std::optional<std::size_t> horizon) try {
    const Task task({.should_stop = limits.should_stop});
    const Value value = evaluate(position, player, limits);
    Strategy strategy{.player = player, .is_positional = fingerprint(position).has_value()};
    if (value.is_none) {
        strategy.player = opponent(player);
        strategy.goal = Strategy::Goal::avoid;
        strategy.horizon = horizon;
    } else if (!value.at_most) {
        throw Undecided("it is not known whether " + std::string(name(player)) +
                        " has a value: " + value.reason);
    }
    if (const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
        embedded != nullptr && embedded->is_game && player == Colour::red) {
        return strategy_for_game(position, std::move(strategy), limits);
    }
    if (auto rules = induction_rules(position, strategy, limits)) {
        strategy.rules = std::move(*rules);
        return strategy;
    }
    if (value.is_none) {
        strategy.escapes = position.board.edges() == nullptr;
    } else if (!strategy.is_positional) {
        strategy.rules = player == Colour::red ? lemma_rules(position) : std::vector<StrategyRule>{};
    }
    return LineFinder(position, std::move(strategy), limits).find();
} catch (const Stopped& stop) {
    throw Undecided(stop.what());
}

} // namespace omegaboard
