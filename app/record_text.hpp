#pragma once

// A record as its user wrote it. Reading keeps only the game, so comments, tags and the like are looked after
// here, in the text.

#include <omegaboard/formats/record.hpp>

namespace omegaboard::app {

/// A record, and where it came from.
struct RecordSource {
    /// As the options leave it.
    Record record;
    /// The bytes of the position file; empty for FEN, PDN and examples.
    std::string text;
    /// The moves that were read, and how many of them --at-move took.
    std::vector<Move> moves_read;
    std::size_t moves_taken = 0;
    bool has_new_rules = false;
    bool is_lifted = false;
};

/// Writes the games that go on from a record, by adding to its text. No line of it is dropped: a move that
/// the game has left behind becomes a comment.
class RecordText {
public:
    explicit RecordText(const RecordSource& source);

    /// The position file of the game with these moves from the record's start.
    [[nodiscard]] std::string with(const std::vector<Move>& moves,
                                   const std::vector<std::string>& texts) const;

private:
    std::string text_;
    /// Where the lines of the moves that were read begin.
    std::vector<std::size_t> move_lines_;
    /// So many of them lead to the record's start, and the others are `recorded_`.
    std::size_t before_start_ = 0;
    std::vector<Move> recorded_;
    /// The lines that go between the text and the new moves.
    std::string change_;
};

/// The file of a record, headed by the comments of the decoded text that it came from.
std::string with_comments_of(std::string_view text, const Record& record);

/// A decoded position file without the moves of its game. Comments on their lines stay.
std::string without_game(std::string_view text);

/// What the bytes `next` lack of a position file, FEN or PDN, as a phrase; empty if nothing. `source` was
/// read from `old`.
std::string loss_in_rewriting(const RecordSource& source, std::string_view old, std::string_view next);

} // namespace omegaboard::app
