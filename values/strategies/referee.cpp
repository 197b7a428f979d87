#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/strategies/referee.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Values that stay unknown cost the most, so after this many no more are asked for.
constexpr std::size_t max_costly_failures = 24;
constexpr int forks_shown = 2;
/// A long line has values for so many moves at either end.
constexpr std::size_t valued_moves = 100;

/// Ranks that are only claimed can neither prove nor refute.
Value proved(Value value) { return value.rests_on_claims ? Value{} : std::move(value); }

} // namespace

Game::Link::~Link() {
    // One at a time, since a long game would overflow the stack.
    while (earlier && earlier.use_count() == 1) {
        earlier = std::exchange(earlier->earlier, nullptr);
    }
}

Game Game::after(const Move& move, Book::Mark next_mark) const {
    return {play_unchecked(position, move), next_mark, std::make_shared<Link>(move, last), length + 1, doubt};
}

std::vector<Move> Game::moves() const {
    std::vector<Move> all;
    for (const Link* link = last.get(); link != nullptr; link = link->earlier.get()) {
        all.push_back(link->move);
    }
    std::ranges::reverse(all);
    return all;
}

Referee::Referee(const Position& start, const Strategy& strategy, const Book& book, const RuleProof& proof,
                 const VerifyOptions& options)
    : start_(start), strategy_(strategy), book_(book), proof_(proof), options_(options),
      is_to_win_(strategy.goal == Strategy::Goal::win),
      attacker_(is_to_win_ ? strategy.player : opponent(strategy.player)), own_(name(strategy.player)),
      rival_(name(opponent(strategy.player))), quick_(options.limits) {
    quick_.effort = construction_of(start) ? ValueLimits::quick().effort : 1;
}

bool Referee::has_lasted(const Game& game) const {
    return strategy_.horizon &&
           (game.length + (start_.turn == strategy_.player ? 1 : 0)) / 2 >= *strategy_.horizon;
}

bool Referee::is_refuted_within(std::size_t moves) const {
    return value_.line && outcome_.line && value_.line->moves.size() <= moves;
}

void Referee::note_limit(const std::string& limit) { limit_ = limit_.empty() ? limit : limit_; }

void Referee::refute(Finding& finding, const Game& game, const std::string& reason) {
    if (game.doubt == Doubt::escape) {
        note_limit("the rule 'escape' cannot be played for a side with more than " +
                   counted(max_runners, "piece"));
    } else if (game.doubt == Doubt::search) {
        note_limit("the rule 'search' did not find a good move within its limits");
    } else if (!finding.line || game.length < finding.line->moves.size()) {
        finding = {false, reason, Refutation{reason, start_, game.moves()}};
    }
}

void Referee::fail(const Game& game, const std::string& reason) {
    refute(value_, game, reason);
    refute(outcome_, game, reason);
}

void Referee::judge_start() {
    Budget::announce("computing the value");
    const Value value = proved(evaluate_patiently(start_, attacker_, options_.limits));
    if (is_to_win_ && value.is_none) {
        fail({start_}, "the position has no value for " + own_ + ", so no strategy wins");
    } else if (!is_to_win_ && value.at_most) {
        const std::string reason = "the position has a value for " + rival_ + ", " + to_string(value);
        refute(value_, {start_}, reason);
        if (!strategy_.horizon) {
            refute(outcome_, {start_}, reason);
        }
    }
}

Book::Answer Referee::ask(const Game& game) {
    if (!strategy_.function) {
        return book_.consult(game.position, game.mark, options_.limits);
    }
    try {
        return {strategy_.function(game.position, game.moves())};
    } catch (const StrategyFault& error) {
        fault_ = is_halted() ? fault_ : Refutation{error.what(), start_, game.moves()};
        return {};
    }
}

bool Referee::judge_legality(const Game& game, const std::optional<Move>& move) {
    if (!move) {
        fail(game, "the strategy gives no move here");
        return false;
    }
    try {
        static_cast<void>(play(game.position, *move));
        return true;
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& error) {
        fail(game, "the strategy answers " + to_string(*move) + ", an " + error.cause());
        return false;
    }
}

std::optional<Game> Referee::own_move(const Game& game, bool is_for_proof) {
    if (!has_move(game.position)) {
        fail(game, own_ + " has no move, and has lost");
        return std::nullopt;
    }
    Game asked = game;
    Book::Answer answer;
    try {
        answer = ask(game);
        asked.doubt = std::max(game.doubt, answer.doubt);
        // A search that was cut short may have given another move than the strategy's.
        if (is_halted() || !judge_legality(asked, answer.move)) {
            return std::nullopt;
        }
    } catch (const Undecided& error) {
        note_limit(error.what());
        throw;
    }
    Game next = asked.after(*answer.move, book_.after(game.mark, *answer.move));
    const bool is_good =
        is_to_win_ ? judge_reduction(game, next, is_for_proof) : !is_for_proof && judge_avoidance(next);
    if (is_good && answer.doubt == Doubt::search) {
        next.doubt = game.doubt;
    }
    if (!outcome_.line && !game.mark && proof_.lets_black_pass_for_ever(game.position)) {
        show_endless_play(next);
    }
    return next;
}

bool Referee::judge_reduction(const Game& game, const Game& next, bool is_for_proof) {
    // A win at once has the least value of all, and so has the only move. That there is a value follows
    // once every line has been seen to end in a win.
    if (!has_move(next.position) || only_move(game.position)) {
        return true;
    }
    if (costly_failures_ > max_costly_failures) {
        ++unsettled_;
        return false;
    }
    const ValueLimits& limits = is_for_proof && !value_.line && unsettled_ == 0 ? options_.limits : quick_;
    const Value before = proved(evaluate_patiently(game.position, attacker_, limits));
    const Value after = proved(evaluate_patiently(next.position, attacker_, limits));
    costly_failures_ += before.is_known() && after.is_known() ? 0 : 1;
    if (after.is_none) {
        fail(next, "after " + own_ + "'s move the position has no value");
    } else if (before.at_most && after.at_least >= *before.at_most) {
        refute(value_, next,
               own_ + "'s move does not lower the value: it was " + to_string(before) + ", and is " +
                   (after.at_most ? "" : "none or ") + to_string(after));
    } else if (!after.at_most || *after.at_most >= before.at_least) {
        ++unsettled_;
    } else {
        return true;
    }
    return false;
}

bool Referee::judge_avoidance(const Game& next) {
    const Value after =
        costly_failures_ > max_costly_failures ? Value{} : proved(evaluate(next.position, attacker_, quick_));
    if (after.at_most) {
        const std::string reason =
            "after " + own_ + "'s move " + rival_ + " has a value, " + to_string(after);
        refute(value_, next, reason);
        if (!strategy_.horizon) {
            refute(outcome_, next, reason);
        }
    } else if (!after.is_none) {
        ++costly_failures_;
        ++unsettled_;
    }
    return after.is_none;
}

void Referee::show_endless_play(Game game) {
    for (int fork = 0; fork < forks_shown; ++fork) {
        game = game.after(proof_.next_fork(game.position), {});
        if (!proof_.lets_black_pass_for_ever(game.position)) {
            return;
        }
        game = game.after(book_.answer(game.position, {}, options_.limits).value(), {});
    }
    fail(game,
         "the rules leave the main ladder open at every untouched fork, so Black goes from fork to fork "
         "for ever, which is a draw");
}

void Referee::add_values(Finding& finding) const {
    if (!finding.line) {
        return;
    }
    const std::vector<Move>& moves = finding.line->moves;
    finding.values.resize(moves.size() + 1);
    until_stopped([&] {
        Position position = start_;
        for (std::size_t index = 0; index <= moves.size(); ++index) {
            // The last two values are the ones that fail, and get the effort that they had then.
            if (const std::size_t left = moves.size() - index; std::min(index, left) <= valued_moves) {
                finding.values[index] = evaluate_patiently(position, attacker_,
                                                           left < 2 ? options_.limits : ValueLimits::quick());
            }
            position = index == moves.size() ? position : play_unchecked(position, moves[index]);
        }
    });
}

std::string Referee::claim(bool of_value, bool is_true) const {
    if (is_to_win_) {
        return of_value ? (is_true ? "reduces the value" : "does not reduce the value")
                        : (is_true ? "wins" : "does not always win");
    }
    if (of_value) {
        return (is_true ? "keeps " : "does not keep ") + rival_ + " without a value";
    }
    if (strategy_.horizon) {
        return (is_true ? "lasts " : "does not always last ") + counted(*strategy_.horizon, "move");
    }
    return is_true ? "never loses" : "can lose";
}

StrategyVerification Referee::conclude(bool is_complete, bool is_value_proved) const {
    StrategyVerification result{
        .goal = strategy_.goal, .value = value_, .outcome = outcome_, .fault = fault_};
    add_values(result.value);
    add_values(result.outcome);
    const std::string sampled = is_halted()       ? "the check ended early"
                                : !limit_.empty() ? "a limit was reached"
                                                  : "no counterexample in the lines played";
    if (!outcome_.line) {
        result.outcome = is_complete ? Finding{true, "against every reply"} : Finding{{}, sampled};
    }
    if (!value_.line) {
        // A side that never loses leaves the other no value, wherever it has been.
        if (is_complete && (is_to_win_ ? is_value_proved : !strategy_.horizon)) {
            result.value = {true, "at every move, against every reply"};
        } else {
            result.value.reason = sampled + (unsettled_ > 0 ? "; for " + counted(unsettled_, "move") +
                                                                  " the values are not known well enough"
                                                            : "");
        }
    }
    const std::string subject = own_ + "'s strategy ";
    if (value_.line) {
        result.verdict = Verdict::refuted;
        result.statement = subject + claim(true, false);
        if (result.outcome.holds) {
            result.statement += (outcome_.line ? ", and " : ", though it ") + claim(false, !outcome_.line);
        }
    } else if (result.value.holds || (is_complete && strategy_.horizon)) {
        result.verdict = Verdict::proved;
        result.statement =
            subject + (result.value.holds ? claim(true, true) + ", and " : "") + claim(false, true);
    } else if (is_halted()) {
        result.statement = fault_ ? fault_->reason : "the check of " + own_ + "'s strategy was stopped";
    } else if (is_complete) {
        result.statement =
            subject + claim(false, true) + ", but it is not known whether it " + claim(true, true);
    } else if (!limit_.empty()) {
        result.statement = limit_;
    } else {
        result.verdict = Verdict::no_counterexample;
        result.statement = subject + "did not fail in a sample of lines, which is not a proof";
    }
    return result;
}

} // namespace omegaboard::detail
