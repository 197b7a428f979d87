#pragma once

// A game under way in the terminal: its moves so far, and the computer's part in it.

#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/detail/book.hpp>
#include <omegaboard/values/detail/players.hpp>

namespace omegaboard::app {

struct MatchOptions {
    bool person_is_black = false;
    bool person_is_red = false;
    detail::AutomaticBlack black;
    /// The computer plays its side by it.
    std::optional<Strategy> strategy;
    /// For each side, in one stretch of automatic play.
    std::size_t max_moves = 0;
    ValueLimits limits;
    /// The effort for the values after moves, which are many.
    std::size_t later_effort = ValueLimits::quick().effort;
    Notation notation = Notation::ascii;
};

/// Prints each move as it is made.
class Match {
public:
    Match(Record record, MatchOptions options);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Position& position() const { return record_.position; }
    [[nodiscard]] const ValueLimits& limits() const { return options_.limits; }
    [[nodiscard]] bool has_person() const { return options_.person_is_black || options_.person_is_red; }
    [[nodiscard]] std::size_t moves_of(Colour colour) const;
    /// Red's value, or its bounds.
    [[nodiscard]] std::string value_text(const Position& position) const;
    [[nodiscard]] std::string value_text() const { return value_text(position()); }

    /// Makes the person's move, and the computer's answer.
    void move(const Move& move);
    /// Makes the computer's moves, and up to so many of the person's. Ctrl-C stops it.
    void play_on(std::size_t for_the_person = 0);
    /// Goes back to before the person's last move. Throws InputError if there is none.
    void undo();

private:
    /// What undoing a move goes back to.
    struct Past {
        Position position;
        std::size_t made = 0;
        std::size_t chosen = 0;
    };

    [[nodiscard]] bool is_person(Colour colour) const {
        return colour == Colour::black ? options_.person_is_black : options_.person_is_red;
    }
    [[nodiscard]] Past now() const { return {position(), options_.black.made, options_.black.chosen}; }
    void return_to(const Past& past);
    void make(const Move& move, Past before);
    std::optional<Move> automatic_move(const ValueLimits& limits);

    Record record_;
    MatchOptions options_;
    /// The moves that the file had.
    std::size_t first_;
    std::optional<detail::Book> book_;
    std::vector<Past> past_;
};

} // namespace omegaboard::app
