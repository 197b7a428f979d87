#include <omegaboard/app/match.hpp>

#include <omegaboard/app/board_text.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/counted.hpp>

#include <algorithm>

namespace omegaboard::app {

Match::Match(Record record, MatchOptions options)
    : record_(std::move(record)), options_(std::move(options)), first_(record_.moves.size()) {
    if (options_.strategy) {
        book_.emplace(position(), *options_.strategy);
        mark_ = book_->start();
    }
    Position earlier = record_.start;
    for (const Move& move : record_.moves) {
        past_.push_back({earlier});
        earlier = play(earlier, move);
    }
}

bool Match::is_over() const {
    // Jumps are found from the few black pieces in play, but Red's steps by looking at every red piece.
    return detail::pieces_that_can_jump(position().board, position().turn).groups.empty() &&
           !has_move(position());
}

std::size_t Match::moves_of(Colour colour) const {
    return (record_.moves.size() + (record_.start.turn == colour ? 1 : 0)) / 2;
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
    make(move, now());
    options_.black.made += position().turn == Colour::red ? 1 : 0;
    play_on();
}

void Match::play_on(std::size_t for_the_person) try {
    const Stoppable stoppable;
    const std::size_t last = record_.moves.size() + 2 * options_.max_moves;
    while (record_.moves.size() < last && !is_over() &&
           (!is_person(position().turn) || for_the_person-- > 0)) {
        const Past before = now();
        try {
            const std::optional<Move> move = automatic_move();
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
    options_.on_change(record_.moves);
}

void Match::return_to(const Past& past) {
    record_.position = past.position;
    options_.black.made = past.made;
    options_.black.chosen = past.chosen;
    mark_ = past.mark;
}

void Match::make(const Move& move, Past before) {
    const Colour mover = position().turn;
    // Ctrl-C can stop these two, which leave the game as it was.
    auto value = value_ ? detail::value_after_only_move(before.position, *value_) : std::nullopt;
    record_.add(move);
    options_.on_change(record_.moves);
    value_ = std::move(value);
    past_.push_back(std::move(before));
    if (book_) {
        mark_ = record_.moves.size() == first_ ? book_->start() : book_->after(mark_, move);
    }
    // Black's moves never raise the value and may keep it, so it is after Red's that it counts down.
    options_.report(std::to_string(moves_of(mover)) + ". " + move_line(mover, move) +
                    (mover == Colour::red ? "   value " + value_text() : ""));
    if (is_over()) {
        options_.report(std::string(name(opponent(mover))) + " has no move. " + std::string(name(mover)) +
                        " wins, after " + detail::counted(moves_of(Colour::black), "move") + " of Black's.");
    }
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
