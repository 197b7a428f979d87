#include <omegaboard/app/record_text.hpp>

#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

namespace omegaboard::app {
namespace {

using detail::decode_text;
using detail::Lines;
using detail::Scanner;

using WordSet = std::set<std::string>;

constexpr std::string_view comment_mark = "# ";

/// Where the lines that begin with `move` stand. The last ones are the game's: a change to the board starts a
/// new game, and a tree's block comes before all moves.
std::vector<std::size_t> move_lines_in(std::string_view text) {
    std::vector<std::size_t> offsets;
    for (Lines lines(text); lines.next();) {
        if (Scanner(lines.without_comment()).accept("move")) {
            offsets.push_back(static_cast<std::size_t>(lines.whole().data() - text.data()));
        }
    }
    return offsets;
}

std::vector<std::string_view> comments_in(std::string_view text) {
    std::vector<std::string_view> comments;
    for (Lines lines(text); lines.next();) {
        const std::string_view marked = lines.whole().substr(lines.without_comment().size());
        if (marked.size() > 1) {
            comments.push_back(Scanner(marked.substr(1)).rest());
        }
    }
    return comments;
}

/// Whether each line of `old` is in `next`, in order, as it is or as a comment.
bool keeps_every_line(std::string_view old, std::string_view next) {
    Lines wanted(old);
    bool is_wanting = wanted.next();
    for (Lines lines(next); is_wanting && lines.next();) {
        const std::string_view line = lines.whole();
        if (line == wanted.whole() ||
            (line.starts_with(comment_mark) && line.substr(comment_mark.size()) == wanted.whole())) {
            is_wanting = wanted.next();
        }
    }
    return !is_wanting;
}

bool keeps_comments(std::string_view old, std::string_view next) {
    const std::vector<std::string_view> listed = comments_in(next);
    const std::set<std::string_view> kept(listed.begin(), listed.end());
    return std::ranges::all_of(comments_in(old),
                               [&](std::string_view comment) { return kept.contains(comment); });
}

WordSet words_of(const std::string& text) {
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), {}};
}

/// Whether PDN or FEN says nothing that is not in its game: no comment, variation or further tag, and no
/// result that the board does not show.
bool is_bare_game(const std::string& text, const Record& game) {
    const WordSet implied = words_of(to_pdn(game) + "[SetUp \"1\"] [FEN *");
    const WordSet results{"1-0", "0-1", "2-0", "0-2", "1-1", "0-0"};
    return std::ranges::all_of(words_of(text), [&](const std::string& word) {
        const auto has_only = [&](const char* letters) {
            return word.find_first_not_of(letters) == word.npos;
        };
        const bool has_digit = word.find_first_of("0123456789") != std::string::npos;
        const bool is_move = has_digit && has_only("0123456789abcdefgh.-x:") && !results.contains(word);
        const bool is_fen = word.find(':') != std::string::npos && has_only("0123456789BWK:,-.\"]");
        return implied.contains(word) || is_move || is_fen;
    });
}

/// The start and the annotations, with the pieces of a bounded board in one order however they were placed.
std::string opening_of(const Record& record) {
    Record opening{.start = record.start, .drawing = record.drawing};
    const Window* edges = record.start.board.edges();
    if (const auto pieces = edges != nullptr ? record.start.board.pieces() : std::nullopt) {
        opening.start.board = Board(*edges);
        opening.start.board.put(*pieces);
    }
    return to_string(opening);
}

/// Whether a text holds this game, perhaps with more moves.
bool holds_game(std::string_view text, const Record& game) {
    try {
        const Record read = is_fen_or_pdn(text) ? parse_pdn(text).record : parse_record(text);
        return opening_of(read) == opening_of(game) && read.moves.size() >= game.moves.size() &&
               std::equal(game.moves.begin(), game.moves.end(), read.moves.begin());
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::string with_comments_of(std::string_view text, const Record& record) {
    // A block of the file is written with its own comments.
    const std::string bare = to_string(record);
    const std::vector<std::string_view> listed = comments_in(bare);
    const std::set<std::string_view> kept(listed.begin(), listed.end());
    std::string comment;
    for (const std::string_view line : comments_in(text)) {
        if (!kept.contains(line)) {
            comment.append(line) += '\n';
        }
    }
    return to_string(record, comment);
}

std::string without_game(std::string_view text) {
    std::string kept;
    std::size_t settled = 0;
    // What is to stay of the lines since the last change to the position.
    std::string rest;
    for (Lines lines(text); lines.next();) {
        const std::string_view line = lines.whole();
        Scanner in(lines.without_comment());
        kept.append(line) += '\n';
        if (in.accept("move")) {
            const std::string_view comment = line.substr(lines.without_comment().size());
            rest.append(comment).append(comment.empty() ? "" : "\n");
        } else if (in.at_end() || in.accept("draw")) {
            rest.append(line) += '\n';
        } else {
            settled = kept.size();
            rest.clear();
        }
    }
    return kept.substr(0, settled) + rest;
}

RecordText::RecordText(const RecordSource& source) {
    const bool goes_on = !source.text.empty() && !source.is_lifted;
    text_ = goes_on ? decode_text(source.text, "")
                    : with_comments_of(decode_text(source.text, ""), source.record);
    text_ += text_.ends_with('\n') ? "" : "\n";
    recorded_ = goes_on ? source.moves_read : source.record.moves;
    move_lines_ = move_lines_in(text_);
    move_lines_.erase(move_lines_.begin(), move_lines_.end() - std::ssize(recorded_));
    if (goes_on && source.has_new_rules) {
        before_start_ = source.moves_taken;
        recorded_.clear();
        change_ = "rules " + std::string(name(source.record.start.rules)) + '\n';
    }
}

std::string RecordText::with(const std::vector<Move>& moves, const std::vector<std::string>& texts) const {
    const auto first_new = std::ranges::mismatch(moves, recorded_).in1;
    std::string text;
    std::size_t copied = 0;
    for (std::size_t index = before_start_ + static_cast<std::size_t>(first_new - moves.begin());
         index < move_lines_.size(); ++index) {
        text.append(text_, copied, move_lines_[index] - copied);
        text.append(copied == 0 ? "# Taken back:\n" : "").append(comment_mark);
        copied = move_lines_[index];
    }
    text.append(text_, copied).append(change_);
    for (auto move = texts.begin() + (first_new - moves.begin()); move != texts.end(); ++move) {
        text += "move " + *move + '\n';
    }
    return text;
}

std::string loss_in_rewriting(const RecordSource& source, std::string_view old, std::string_view next) {
    const std::string old_text = decode_text(old, "");
    if (keeps_every_line(old_text, next)) {
        return "";
    }
    const bool is_checkers = source.text.empty();
    const std::size_t moves = source.record.moves.size();
    if (moves < source.moves_read.size() || (!is_checkers && moves < move_lines_in(old_text).size())) {
        return "some of its moves";
    }
    if (!holds_game(next, source.record)) {
        return "what it holds";
    }
    if (!is_checkers) {
        return keeps_comments(old_text, next) ? "" : "its comments";
    }
    const PdnGame first = parse_pdn(old);
    if (first.games > 1) {
        return "its other games";
    }
    return is_bare_game(old_text, first.record) ? "" : "its tags, comments or result";
}

} // namespace omegaboard::app
