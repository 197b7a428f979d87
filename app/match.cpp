#include <omegaboard/app/match.hpp>

#include <omegaboard/app/board_text.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/play/skip.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

/// Unless Red is known to win, `skip` stops after so many moves of the record.
constexpr std::size_t endless_skip = 40;

} // namespace

Match::Match(Record record, MatchOptions options)
    : record_(std::move(record)), options_(std::move(options)), first_(record_.moves.size()) {
    if (options_.strategy) {
        book_.emplace(position(), *options_.strategy);
        mark_ = book_->start();
    }
    Position earlier = record_.start;
    for (const Move& move : record_.moves) {
        past_.push_back({.position = earlier, .skipped = skipped_});
        earlier = detail::play_unchecked(earlier, move);
        skipped_ += move.count() - 1;
    }
}

bool Match::is_over() const {
    // Jumps are found from the few black pieces in play, but Red's steps by looking at every red piece.
    return detail::pieces_that_can_jump(position().board, position().turn).groups.empty() &&
           !has_move(position());
}

Integer Match::moves_of(Colour colour) const {
    return skipped_ + (record_.moves.size() + (record_.start.turn == colour ? 1 : 0)) / 2;
}

const Value& Match::value() {
    if (!value_ || is_value_cut_short_) {
        value_ = value_of(position());
        is_value_cut_short_ = detail::Budget::has_stopped();
    }
    return *value_;
}

Value Match::value_of(const Position& position) const {
    ValueLimits limits = options_.limits;
    limits.effort = record_.moves.size() == first_ ? limits.effort : options_.later_effort;
    return detail::evaluate_patiently(position, Colour::red, limits);
}

std::string Match::text_of(const Value& value) const {
    if (value.is_known()) {
        return headline(value, options_.notation);
    }
    return value.at_most || value.at_least.is_zero() ? to_string(value) : "none or " + to_string(value);
}

void Match::move(const Move& move) {
    const std::optional<Value> before =
        position().turn == Colour::red ? std::optional(value()) : std::nullopt;
    make(move, now());
    if (before && before->at_most) {
        judge_red_move(*before->at_most);
    }
    options_.black.made += position().turn == Colour::red ? 1 : 0;
    play_on();
}

void Match::judge_red_move(const Ordinal& before) {
    if (value().is_none) {
        options_.report(
            "That move gives up Red's win: Black can now keep from losing. 'undo' takes it back.");
    } else if (value().at_least >= before) {
        options_.report(
            "That move did not lower the value, though another would have. 'undo' takes it back.");
    }
}

void Match::play_on(std::size_t for_the_person) {
    play_while([&] { return !is_person(position().turn) || for_the_person-- > 0; },
               [&] {
                   const auto skip =
                       options_.longest_chain ? skip_of_chain(*options_.longest_chain) : std::nullopt;
                   return skip ? skip : automatic_move();
               });
}

void Match::skip() {
    if (is_over() || !forced_move()) {
        return options_.report(is_over() ? "The game is over."
                                         : "There is nothing to skip: you have a choice now.");
    }
    if (value().at_least.finite_part() > options_.max_moves && detail::chain_ahead(position()).is_zero() &&
        position().turn == Colour::black) {
        note(
            "Only an untouched chain of relays is passed in one step. These moves are played one by one, and "
            "Ctrl-C stops them.");
    }
    const auto total = [&] { return moves_of(Colour::black) + moves_of(Colour::red); };
    const Integer before = total();
    const std::size_t first = record_.moves.size();
    bool may_not_end = false;
    const auto goes_on = [&] {
        if (!is_person(position().turn)) {
            return true;
        }
        may_not_end = record_.moves.size() >= first + endless_skip && !value().at_most;
        return !may_not_end && forced_move();
    };
    play_while(goes_on, [&] {
        if (auto skip = skip_of_chain(1)) {
            return skip;
        }
        if (!is_person(position().turn)) {
            return automatic_move();
        }
        options_.black.made += position().turn == Colour::black ? 1 : 0;
        return forced_move();
    });
    options_.report("Skipped " + detail::counted(total() - before, "move") + ", counting both sides." +
                    (may_not_end ? " Play may go on for ever, so 'skip' stops here." : ""));
}

std::optional<Move> Match::forced_move() const {
    const auto only = detail::only_move(position());
    return only ? only : detail::only_offshoot(position());
}

void Match::play_while(const std::function<bool()>& goes_on,
                       const std::function<std::optional<Move>()>& choose) try {
    const Stoppable stoppable;
    const std::size_t last = record_.moves.size() + 2 * options_.max_moves;
    while (record_.moves.size() < last && !is_over() && goes_on()) {
        const Past before = now();
        try {
            const std::optional<Move> move = choose();
            detail::Budget::check();
            if (!move) {
                return_to(before);
                return note("No move was found within the engine's limits.");
            }
            make(*move, before);
        } catch (const std::exception&) {
            // Choosing has changed Black's counts, though the move may not have been made.
            return_to(position().turn == before.position.turn ? before : now());
            throw;
        }
    }
    if (record_.moves.size() == last && !is_over()) {
        note("Automatic play has reached its limit of " + detail::counted(options_.max_moves, "move") +
             " for each side; --max-moves raises it.");
    }
} catch (const Stopped&) {
    note("Interrupted.");
}

void Match::undo() {
    const auto last = std::find_if(past_.rbegin(), past_.rend(),
                                   [&](const Past& past) { return is_person(past.position.turn); });
    if (last == past_.rend()) {
        throw InputError("there is no move of yours to take back");
    }
    return_to(*last);
    past_.erase(std::prev(last.base()), past_.end());
    record_.moves.resize(past_.size());
    value_.reset();
    options_.on_change(record_.moves, "");
}

void Match::return_to(const Past& past) {
    record_.position = past.position;
    options_.black.made = past.made;
    options_.black.chosen = past.chosen;
    mark_ = past.mark;
    skipped_ = past.skipped;
}

void Match::make(const Move& move, Past before) {
    const Colour mover = position().turn;
    // Ctrl-C can stop these, which leave the game as it was.
    auto value =
        value_ && !move.skip ? detail::value_after_only_move(before.position, *value_) : std::nullopt;
    Position next = play(position(), move);
    const std::string text = move_text(position(), move);
    record_.position = std::move(next);
    record_.moves.push_back(move);
    skipped_ += move.count() - 1;
    options_.on_change(record_.moves, text);
    value_ = std::move(value);
    past_.push_back(std::move(before));
    if (book_) {
        mark_ = record_.moves.size() == first_ ? book_->start() : book_->after(mark_, move);
    }
    // Black's moves never raise the value and may keep it, so it is after Red's that it counts down.
    options_.report(
        moves_of(mover).to_string() + ". " + move_line(mover, brief(move, text)) +
        (move.skip ? "   (so many moves through a chain of relays, with Red's forced captures between them)"
                   : "") +
        (mover == Colour::red ? "   value " + value_text() : ""));
    if (is_over()) {
        options_.report(std::string(name(opponent(mover))) + " has no move. " + std::string(name(mover)) +
                        " wins, after " + detail::counted(moves_of(Colour::black), "move") + " of Black's.");
    }
}

std::optional<Move> Match::skip_of_chain(const Integer& longer_than) {
    // A strategy is asked for each of its moves.
    const Integer chain = book_ ? 0 : detail::chain_ahead(position());
    if (chain <= longer_than) {
        return std::nullopt;
    }
    options_.black.made += detail::to_size(std::min<Integer>(chain, options_.black.moves + 1));
    return detail::skip_move(position(), chain);
}

std::optional<Move> Match::automatic_move() {
    const ValueLimits& limits = options_.limits;
    if (!book_ || position().turn != options_.strategy->player) {
        return position().turn == Colour::black ? options_.black.choose(position(), limits)
                                                : detail::best_known_move(position(), limits);
    }
    if (auto move = book_->answer(position(), mark_, limits)) {
        return move;
    }
    throw InputError("the strategy gives no move here");
}

} // namespace omegaboard::app
