#pragma once

// A game under way in the terminal: its moves so far, and the computer's part in it.

#include <omegaboard/app/console.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/strategies/book.hpp>

namespace omegaboard::app {

struct MatchOptions {
    bool person_is_black = false;
    bool person_is_red = false;
    detail::AutomaticBlack black;
    /// The computer plays its side by it.
    std::optional<Strategy> strategy;
    /// For each side, in one stretch of automatic play.
    std::size_t max_moves = 0;
    /// Automatic play passes a longer chain of relays than this in one step.
    Count longest_chain;
    ValueLimits limits;
    /// The effort for the values after moves, which are many.
    std::size_t later_effort = ValueLimits::quick().effort;
    Notation notation = Notation::ascii;
    /// Is given the line that reports a move or the end of the game.
    std::function<void(std::string_view)> report = print_line;
    /// Is given the game's moves whenever they change, before that is reported; and the text of a new last
    /// move.
    std::function<void(const std::vector<Move>&, const std::string&)> on_change = [](const auto&,
                                                                                     const auto&) {};
};

/// Reports each move as it is made.
class Match {
public:
    Match(Record record, MatchOptions options);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Position& position() const { return record_.position; }
    [[nodiscard]] const ValueLimits& limits() const { return options_.limits; }
    [[nodiscard]] bool has_person() const { return options_.person_is_black || options_.person_is_red; }
    [[nodiscard]] bool is_person(Colour colour) const {
        return colour == Colour::black ? options_.person_is_black : options_.person_is_red;
    }
    [[nodiscard]] const detail::AutomaticBlack& black() const { return options_.black; }
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] Integer moves_of(Colour colour) const;
    /// Red's value now, or its bounds.
    [[nodiscard]] const Value& value();
    [[nodiscard]] std::string value_text() { return text_of(value()); }
    [[nodiscard]] std::string value_text(const Position& position) const {
        return text_of(value_of(position));
    }

    /// Makes the person's move, and the computer's answer.
    void move(const Move& move);
    /// Makes the computer's moves, and up to so many of the person's. Ctrl-C stops it.
    void play_on(std::size_t for_the_person = 0);
    /// Plays on until the person has a real choice, and passes each chain of relays in one step.
    void skip();
    /// Goes back to before the person's last move. Throws InputError if there is none.
    void undo();

private:
    /// What undoing a move goes back to.
    struct Past {
        Position position;
        std::size_t made = 0;
        std::size_t chosen = 0;
        detail::Book::Mark mark;
        Integer skipped;
    };

    [[nodiscard]] Past now() const {
        return {position(), options_.black.made, options_.black.chosen, mark_, skipped_};
    }
    [[nodiscard]] Value value_of(const Position& position) const;
    [[nodiscard]] std::string text_of(const Value& value) const;
    /// Tells a person whose move as Red, from a position of at most this value, was a mistake.
    void judge_red_move(const Ordinal& before);
    void return_to(const Past& past);
    void make(const Move& move, Past before);
    void play_while(const std::function<bool()>& goes_on, const std::function<std::optional<Move>()>& choose);
    std::optional<Move> automatic_move();
    /// The skip of the chain of relays ahead, if that is long enough.
    std::optional<Move> skip_of_chain(const Integer& longer_than);
    /// The only move, or else Black's way to the only offshoot.
    [[nodiscard]] std::optional<Move> forced_move() const;

    Record record_;
    MatchOptions options_;
    /// The moves that the file had.
    std::size_t first_;
    std::optional<detail::Book> book_;
    /// How far the game has followed the strategy's lines.
    detail::Book::Mark mark_;
    /// Red's value now, if it has been asked for or follows from the one before.
    std::optional<Value> value_;
    bool is_value_cut_short_ = false;
    /// The moves of each side that skips stand for, besides those that the record counts.
    Integer skipped_;
    std::vector<Past> past_;
};

} // namespace omegaboard::app
