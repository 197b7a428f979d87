// Checks a strategy (docs/strategies.md) by playing it against every reply, where those are finitely many or
// a proof about its rules covers the rest; and otherwise against a sample, which can only refute it.
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/sampling.hpp>
#include <omegaboard/values/strategies/book.hpp>
#include <omegaboard/values/strategies/induction_proof.hpp>
#include <omegaboard/values/strategies/referee.hpp>
#include <omegaboard/values/verification/checks.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

constexpr std::size_t moves_per_effort = 10;
constexpr std::size_t positions_per_effort = 1'000;
constexpr std::size_t max_sampled_positions = 1'000'000;

/// The positions of a walk in the order met, and the moves between them.
struct Graph {
    struct Node {
        Game game;
        Square origin;
        std::vector<std::pair<Move, std::size_t>> moves;
    };
    std::vector<Node> nodes;
    std::unordered_map<std::string, std::size_t> numbers;

    /// The number of a game's position. With a fingerprint, that may be an earlier one's.
    std::size_t add(Game game, const std::optional<Fingerprint>& print) {
        const std::size_t number =
            print ? numbers.try_emplace(print->text, nodes.size()).first->second : nodes.size();
        if (number == nodes.size()) {
            nodes.push_back({std::move(game), print ? print->origin : Square{}});
        }
        return number;
    }

    /// For each position, whether play from it can go on for ever within the graph.
    [[nodiscard]] std::vector<bool> endless_nodes() const {
        std::vector<std::vector<std::size_t>> parents(nodes.size());
        std::vector<std::size_t> open(nodes.size());
        std::vector<std::size_t> ending;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            open[index] = nodes[index].moves.size();
            for (const auto& edge : nodes[index].moves) {
                parents[edge.second].push_back(index);
            }
            if (open[index] == 0) {
                ending.push_back(index);
            }
        }
        for (std::size_t next = 0; next < ending.size(); ++next) {
            for (const std::size_t parent : parents[ending[next]]) {
                if (--open[parent] == 0) {
                    ending.push_back(parent);
                }
            }
        }
        return {open.begin(), open.end()};
    }

    /// A game that ends in a position which it has passed before, up to a shift.
    [[nodiscard]] std::optional<Game> find_cycle() const {
        const std::vector<bool> is_endless = endless_nodes();
        if (!is_endless.front()) {
            return std::nullopt;
        }
        Game game = nodes.front().game;
        std::vector<bool> is_passed(nodes.size());
        for (std::size_t index = 0; !is_passed[index];) {
            is_passed[index] = true;
            const Node& node = nodes[index];
            const auto edge = std::ranges::max_element(node.moves, [&](const auto& a, const auto& b) {
                return is_endless[a.second] + is_passed[a.second] <
                       is_endless[b.second] + is_passed[b.second];
            });
            const auto print = fingerprint(game.position);
            const bool is_shared = print && numbers.contains(print->text) && numbers.at(print->text) == index;
            game = game.after(shifted(edge->first, is_shared ? print->origin - node.origin : Square{}), {});
            index = edge->second;
        }
        return game;
    }
};

class StrategyChecker {
public:
    StrategyChecker(const Position& position, const Strategy& strategy, const VerifyOptions& options)
        : start_(position), strategy_(strategy), options_(options), book_(position, strategy),
          proof_(position, strategy), induction_(strategy, options.limits),
          referee_(position, strategy, book_, proof_, options), rival_(name(opponent(strategy.player))) {}

    StrategyVerification run() {
        evidence_ = proof_.evidence();
        until_stopped([&] {
            referee_.judge_start();
            walk_everything();
            // A proof about rules is cross-checked on the real board, and a failure may have a shorter line.
            const bool is_settled =
                is_complete_ && covered_ == 0 && !induction_.has_covered() && !strategy_.horizon;
            if (!is_settled && !referee_.is_halted()) {
                walk_sample();
                play_into_traps();
                play_random_lines();
            }
        });
        StrategyVerification result = referee_.conclude(is_complete_, is_value_proved_);
        result.evidence = std::move(evidence_);
        return result;
    }

private:
    [[nodiscard]] Game first_game() const { return {start_, book_.start()}; }

    /// Adds the moves that the strategy's own lines expect.
    [[nodiscard]] std::vector<Move> with_lines(std::vector<Move> moves, const Game& game) const {
        for (const Move& move : book_.continuations(game.mark)) {
            if (!is_among(move, moves)) {
                moves.push_back(move);
            }
        }
        return moves;
    }

    /// The games that go on from one. Sets `obstacle_` if they are not all.
    std::vector<Game> all_sequels(const Game& game) {
        if (referee_.has_lasted(game)) {
            return {};
        }
        if (!game.mark && proof_.keeps_black_going(game.position)) {
            ++covered_;
            return {};
        }
        // No set of positions is closed for a function, so it would be followed along one line for hours.
        if (strategy_.function && strategy_.goal == Strategy::Goal::avoid && !strategy_.horizon &&
            game.moves().size() > options_.limits.effort * moves_per_effort) {
            obstacle_ = "a game lasts longer than this effort allows";
            return {};
        }
        if (game.position.turn == strategy_.player) {
            auto next = referee_.own_move(game, true);
            return next ? std::vector{std::move(*next)} : std::vector<Game>{};
        }
        if (strategy_.escapes && !strategy_.function && strategy_.goal == Strategy::Goal::avoid &&
            clear_escape(game.position, game.position.turn)) {
            ++escapes_;
            return {};
        }
        const MoveList list =
            induction_.covers(game.position) ? MoveList{{}, true} : proof_.replies(game.position, covered_);
        std::vector<Game> sequels;
        if (!list.complete) {
            obstacle_ = rival_ + "'s moves are infinitely many, or too many to list";
            return sequels;
        }
        for (const Move& move : with_lines(list.moves, game)) {
            sequels.push_back(game.after(move, book_.after(game.mark, move)));
        }
        return sequels;
    }

    /// Breadth first, so that the first failure is a shortest one.
    void walk_everything() {
        Graph graph;
        const auto add = [&](Game game) {
            const auto print =
                book_.is_memoryless() && !game.mark ? fingerprint(game.position) : std::nullopt;
            return graph.add(std::move(game), print);
        };
        add(first_game());
        std::size_t next = 0;
        for (; next < graph.nodes.size() && obstacle_.empty() && !referee_.is_over(); ++next) {
            const auto expand = [&] {
                Budget::announce("playing every reply: " + counted(next, "position"));
                for (Game& sequel : all_sequels(graph.nodes[next].game)) {
                    Move move = sequel.last_move();
                    const std::size_t number = add(std::move(sequel));
                    graph.nodes[next].moves.emplace_back(std::move(move), number);
                }
            };
            if (!until_stopped([&] { obstacle_ = limit_met_by(expand).value_or(obstacle_); })) {
                break;
            }
            if (graph.nodes.size() > options_.limits.effort * positions_per_effort) {
                obstacle_ = "the games pass more positions than this effort allows";
            }
        }
        if (const auto cycle = strategy_.goal == Strategy::Goal::win ? graph.find_cycle() : std::nullopt) {
            referee_.fail(*cycle, "the position has occurred before, up to a shift, so " + rival_ +
                                      " can make the game go on for ever");
        }
        obstacle_ = obstacle_.empty() ? referee_.limit() : obstacle_;
        is_complete_ = obstacle_.empty() && !referee_.is_over();
        is_value_proved_ = referee_.unsettled() == 0;
        append_all(evidence_, induction_.evidence(is_complete_));
        if (is_complete_) {
            report_walk(graph.nodes.size());
        } else if (!obstacle_.empty()) {
            evidence_.push_back({Evidence::Kind::sample, "not every reply could be played: " + obstacle_});
        } else {
            evidence_.push_back(
                {Evidence::Kind::sample,
                 "every reply of " + rival_ + "'s, shortest lines first, for " + counted(next, "position")});
        }
    }

    void report_walk(std::size_t positions) {
        std::string text = "every reply of " + rival_ + "'s: " + counted(positions, "position");
        if (covered_ > 0) {
            text += ", and " + counted(covered_, "untouched part") + " left to the rules";
        }
        if (induction_.has_covered()) {
            text += ", and the rest left to the rules";
        }
        if (escapes_ > 0) {
            text += ", of which " + std::to_string(escapes_) + " with a clear escape";
        }
        if (strategy_.goal == Strategy::Goal::avoid && !strategy_.horizon && covered_ == 0 &&
            !induction_.has_covered()) {
            text += "; the set is closed";
        }
        evidence_.push_back({Evidence::Kind::exhaustive, text});
        if (covered_ > 0) {
            is_complete_ = false;
            Budget::announce("checking the layout");
            const auto lemmas = lemmas_of(*structure_of(start_.board).embedded_tree(), start_.rules);
            evidence_.push_back(describe_spacing(*lemmas));
            if (needs_spacing_sample(*lemmas)) {
                evidence_.push_back(check_spacing(start_, options_.seed));
            }
            is_complete_ = !evidence_.back().failure;
            evidence_.push_back(
                {Evidence::Kind::argument, "induction on the tree joins the gadgets (docs/strategies.md)"});
        }
    }

    /// What `work` gives, or an empty result if the engine gives up on that line.
    template <typename Work>
    auto within_limits(const Work& work) -> decltype(work()) {
        decltype(work()) result;
        lost_lines_ += limit_met_by([&] { result = work(); }) ? 1 : 0;
        return result;
    }

    /// The game after the strategy's answer, if it is to move. Nothing where the line ends.
    std::optional<Game> answered(const Game& game) {
        if (referee_.has_lasted(game)) {
            return std::nullopt;
        }
        return game.position.turn == strategy_.player
                   ? within_limits([&] { return referee_.own_move(game, false); })
                   : game;
    }

    void report_sample(std::string text) {
        if (lost_lines_ > 0) {
            text +=
                "; " + counted(std::exchange(lost_lines_, 0), "line") + " went beyond the engine's limits";
        }
        evidence_.push_back({Evidence::Kind::sample, text + (referee_.is_halted() ? "; stopped early" : "")});
    }

    void walk_sample() {
        std::vector<Game> games;
        if (auto game = answered(first_game())) {
            games.push_back(std::move(*game));
        }
        std::size_t replies = 0;
        std::size_t depth = 0;
        const auto is_over = [&] {
            return referee_.is_halted() || replies > max_sampled_positions ||
                   referee_.is_refuted_within(2 * depth + 2);
        };
        while (depth < options_.depth && !games.empty() && !is_over()) {
            for (const Game& game : std::exchange(games, {})) {
                const auto moves = within_limits(
                    [&] { return is_over() ? MoveList{} : moves_to_try(game.position, options_.breadth); });
                for (const Move& move : with_lines(moves.moves, game)) {
                    Budget::announce("playing a sample: " + counted(replies, "move") + " of " + rival_ +
                                     "'s answered");
                    auto next =
                        is_over() ? std::nullopt : answered(game.after(move, book_.after(game.mark, move)));
                    if (next) {
                        ++replies;
                        games.push_back(std::move(*next));
                    }
                }
            }
            depth += is_over() ? 0 : 1;
        }
        const bool has_offshoots = construction_of(start_) && strategy_.player == Colour::red;
        report_sample((is_over() ? "lines of up to " + counted(std::min(depth + 1, options_.depth), "move")
                                 : "every line to " + counted(options_.depth, "move")) +
                      " of " + rival_ + "'s, over " +
                      (has_offshoots ? "offshoots 0 to " + std::to_string(options_.breadth - 1) +
                                           " and the first other moves"
                                     : "its first " + counted(options_.breadth, "move")) +
                      " at each turn: " + counted(replies, "move") + " answered");
    }

    /// In a game, Black heads for a choice at which the first option is the worse, and then for one at which
    /// the second is. Those may lie far beyond the breadth of the sample.
    void play_into_traps() {
        const bool is_reds = strategy_.player == Colour::red && strategy_.goal == Strategy::Goal::win;
        const std::optional<Game> first =
            is_reds && !referee_.is_over() ? answered(first_game()) : std::nullopt;
        const auto way = first ? way_in(first->position) : std::nullopt;
        std::size_t played = 0;
        for (std::size_t option = 0; way && option < 2 && !referee_.is_over(); ++option) {
            const auto offshoots = within_limits([&] { return way_to_a_trap(way->stage, option); });
            std::optional<Game> game = first;
            for (std::size_t index = 0; game && index < offshoots.size(); ++index) {
                const auto move = try_offshoot(game->position, offshoots[index]);
                game = move ? answered(game->after(*move, book_.after(game->mark, *move))) : std::nullopt;
            }
            played += offshoots.empty() ? 0 : 1;
        }
        if (played > 0) {
            report_sample(counted(played, "line") + " to a choice at which one option is the worse");
        }
    }

    std::optional<Move> random_reply(const Position& position, std::mt19937_64& random) const {
        if (position.turn == Colour::black) {
            return random_black_move(position, random);
        }
        const std::vector<Move> moves = moves_to_try(position, 2 * options_.breadth).moves;
        return moves.empty() ? std::nullopt : std::optional(moves[random() % moves.size()]);
    }

    void play_random_lines() {
        std::mt19937_64 random(options_.seed);
        std::size_t played = 0;
        std::size_t unfinished = 0;
        for (; played < options_.lines && !referee_.is_over(); ++played) {
            std::optional<Game> game = answered(first_game());
            for (std::size_t moves = 0; game && !referee_.is_over(); ++moves) {
                Budget::announce("random line " + std::to_string(played + 1) + ", move " +
                                 std::to_string(moves + 1));
                const auto move = within_limits([&] { return random_reply(game->position, random); });
                if (!move || moves == options_.line_length) {
                    unfinished += move ? 1 : 0;
                    break;
                }
                game = answered(game->after(*move, book_.after(game->mark, *move)));
            }
        }
        if (played > 0) {
            report_sample(counted(played, "random line") + " (seed " + std::to_string(options_.seed) +
                          "), of which " + std::to_string(unfinished) + " had not ended after " +
                          counted(options_.line_length, "move") + " of " + rival_ + "'s");
        }
    }

    const Position& start_;
    const Strategy& strategy_;
    const VerifyOptions& options_;
    Book book_;
    RuleProof proof_;
    InductionProof induction_;
    Referee referee_;
    std::string rival_;
    std::vector<Evidence> evidence_;
    /// Why the walk over every reply did not end.
    std::string obstacle_;
    bool is_complete_ = false;
    bool is_value_proved_ = false;
    std::size_t covered_ = 0;
    std::size_t escapes_ = 0;
    std::size_t lost_lines_ = 0;
};

} // namespace

StrategyVerification verify_strategy(const Position& position, const Strategy& strategy,
                                     const VerifyOptions& options) {
    if (strategy.goal == Strategy::Goal::win && (strategy.horizon || strategy.escapes)) {
        throw InputError("only a strategy whose goal is to avoid losing can escape, or have a horizon");
    }
    const Task task({.should_stop = options.limits.should_stop, .progress = options.progress});
    StrategyVerification result{.goal = strategy.goal};
    result.statement = result.value.reason = result.outcome.reason = "the check was stopped";
    until_stopped([&] { result = StrategyChecker(position, strategy, options).run(); });
    return result;
}

} // namespace omegaboard
