#include <omegaboard/app/dialogue.hpp>

#include <omegaboard/app/board_text.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/suggestion.hpp>
#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/sampling.hpp>

#include <algorithm>
#include <cstdlib>

#include <unistd.h>

namespace omegaboard::app {
namespace {

using detail::counted;
using detail::Scanner;

constexpr std::size_t listed_breadth = 6;

/// Whether a text in lower case begins as "11-15" or "c3-d4" does, on the board of checkers.
bool is_checkers_move(const Position& position, const std::string& text) {
    const Window* edges = position.board.edges();
    const std::size_t first_digit = text.find_first_of("abcdefgh") == 0 ? 1 : 0;
    return edges != nullptr && edges->low == Square{0, 0} && edges->high == Square{7, 7} &&
           text.find_first_of("0123456789") == first_digit && text.find(',') == std::string::npos;
}

/// Reads the move as a game of PDN that starts from the position.
Move parse_checkers_move(const Position& position, const std::string& text) {
    const std::string tags = "[FEN \"" + to_fen(position) + "\"]\n[OmegaboardRules \"" +
                             std::string(name(position.rules)) + "\"]\n";
    PdnGame game;
    try {
        game = parse_pdn(tags + text + " *\n");
    } catch (const InputError& error) {
        throw InputError(error.cause());
    }
    if (game.games != 1 || game.record.moves.size() != 1) {
        throw InputError("type one move, such as 11-15 or 15x22");
    }
    return game.record.moves.front();
}

class Dialogue {
public:
    Dialogue(Match& match, GameSaver& saver, const DialogueOptions& options)
        : match_(match), saver_(saver), options_(options) {}

    void run() {
        if (is_typed_) {
            print_line("Type a move such as 'offshoot 3', or 'moves', 'hint' or 'help'.");
        }
        while (take_turn()) {
        }
    }

private:
    /// Black's piece in play that is nearest to the last move, or else the place of that move.
    [[nodiscard]] Square centre() const {
        const Square last = match_.record().moves.empty() ? Square{} : match_.record().moves.back().to();
        const std::vector<Square> black = detail::black_pieces_in_play(match_.position());
        const auto nearest = std::ranges::min_element(black, [&](const Square& a, const Square& b) {
            return detail::distance(a, last) < detail::distance(b, last);
        });
        return nearest == black.end() ? last : *nearest;
    }

    void draw() {
        const bool is_coloured = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
        print(board_text(match_.position().board, centre(), options_.radius, is_coloured));
        drawn_after_ = match_.record().moves.size();
    }

    /// A failure does not end the game, which the person can still save elsewhere.
    void save_while_playing() {
        try {
            saver_.save();
        } catch (const InputError& error) {
            warn(error.cause() + "; 'save FILE' writes the game to another file");
        }
    }

    /// Says whether to go on.
    bool take_turn() {
        if (drawn_after_ != match_.record().moves.size() && options_.radius > 0 &&
            (is_typed_ || options_.always_draws)) {
            draw();
        }
        if (is_typed_) {
            save_while_playing();
            if (detail::open_choice(match_.position())) {
                print_line("Red chooses: 'option 0' or 'option 1'.");
            }
            print(!match_.is_over()
                      ? std::string(name(match_.position().turn)) + " (value " + match_.value_text() + ")> "
                      : "Game over (undo, save FILE or quit)> ");
        }
        const std::optional<std::string> line = input_.next();
        if (!line) {
            print(is_typed_ ? "\n" : "");
            return false;
        }
        try {
            // At a terminal Ctrl-C goes back to the prompt. A script ends.
            const auto stoppable = is_typed_ ? std::make_unique<Stoppable>() : nullptr;
            return obey(line->substr(0, line->find('#')));
        } catch (const InputError& error) {
            if (!is_typed_) {
                throw InputError(error.cause(), {"standard input", input_.number(), error.place().column});
            }
            note(error.cause());
        } catch (const Undecided& error) {
            if (!is_typed_) {
                throw;
            }
            note(error.what());
        } catch (const Stopped&) {
            note("Interrupted.");
        }
        return true;
    }

    bool obey(const std::string& line) {
        Scanner in(line);
        const std::string word = detail::lower_case(in.word());
        if (word == "save") {
            const std::string path(in.rest());
            if (path.empty()) {
                throw InputError("name the file, as in 'save game.pos'");
            }
            saver_.save_as(path);
            print_line("Saved " + counted(match_.record().moves.size(), "move") + " in " + path + ".");
        } else if (word == "auto") {
            const auto count = in.at_end() ? 1 : in.integer().to_int64().value_or(0);
            in.expect_end();
            if (count < 1) {
                throw InputError("'auto' takes a number of moves, such as 10");
            }
            match_.play_on(static_cast<std::size_t>(count));
        } else if (!in.at_end() || !obey_word(word)) {
            match_.move(read_move(line));
        }
        return word != "quit" && word != "exit";
    }

    /// Says whether the word is a command.
    bool obey_word(const std::string& word) {
        if (word == "help" || word == "?") {
            print(play_instructions);
        } else if (word == "board") {
            draw();
        } else if (word == "moves") {
            list_moves();
        } else if (word == "hint") {
            hint();
        } else if (word == "skip") {
            match_.skip();
        } else if (word == "undo") {
            match_.undo();
            print_line("Taken back. The value for Red is " + match_.value_text() + ".");
        } else {
            return word.empty() || word == "quit" || word == "exit";
        }
        return true;
    }

    /// As in PDN, the first move in letters shows whose back row is rank 1.
    Move read_checkers_move(const std::string& text) {
        Move move = parse_checkers_move(match_.position(), text);
        if (text.front() >= 'a') {
            const Colour first_rank = move.from.x == text.front() - 'a' ? Colour::black : Colour::red;
            if (first_rank_.value_or(first_rank) != first_rank) {
                throw InputError(text + " is illegal: in your earlier moves, rank 1 is " +
                                 std::string(name(*first_rank_)) + "'s back row");
            }
            first_rank_ = first_rank;
        }
        return move;
    }

    Move read_move(const std::string& line) {
        Scanner in(line);
        if (in.accept("here")) {
            return detail::shifted(parse_move(in.rest()), centre());
        }
        const std::string text(in.rest());
        if (text.find_first_not_of("0123456789") == std::string::npos) {
            const std::vector<Move> moves = detail::moves_to_try(match_.position(), listed_breadth).moves;
            const Integer number = Scanner(text).integer();
            if (number < 1 || number > moves.size()) {
                throw InputError("the list 'moves' has " + counted(moves.size(), "move") +
                                 "; for an offshoot, type 'offshoot 3'");
            }
            return moves[static_cast<std::size_t>(*number.to_int64() - 1)];
        }
        if (const std::string plain = detail::lower_case(text); is_checkers_move(match_.position(), plain)) {
            return read_checkers_move(plain);
        }
        try {
            return parse_move(match_.position(), line);
        } catch (const InputError& error) {
            const std::string word = detail::lower_case(Scanner(text).word());
            if (error.place().column != 1 || word.find(',') != std::string::npos) {
                throw;
            }
            throw InputError("that is neither a move nor a command ('help' lists them)" +
                             did_you_mean(word, {"offshoot", "option", "forced", "moves", "hint", "skip",
                                                 "auto", "undo", "board", "save", "help", "quit"}));
        }
    }

    [[nodiscard]] std::string described(const Move& move) const {
        std::string text =
            brief(move, move_text(match_.position(), move)) + (move.is_infinite() ? " (jump for ever)" : "");
        for (std::size_t number = 0;
             move.is_jump() && !text.starts_with("offshoot") && number < listed_breadth; ++number) {
            text += detail::try_offshoot(match_.position(), number) == move
                        ? " (offshoot " + std::to_string(number) + ")"
                        : "";
        }
        return text + "   value " + match_.value_text(play(match_.position(), move));
    }

    void list_moves() const {
        const MoveList list = detail::moves_to_try(match_.position(), listed_breadth);
        for (std::size_t index = 0; index < list.moves.size(); ++index) {
            print_line("  " + std::to_string(index + 1) + ": " + described(list.moves[index]));
        }
        print(list.complete ? "" : "  and more\n");
    }

    void hint() const {
        const Position& position = match_.position();
        const auto move = detail::best_known_move(position, match_.limits());
        detail::Budget::check();
        const char* const none =
            match_.is_over() ? "There is no move." : "No move was found within the engine's limits.";
        print_line(move ? "Hint: " + described(*move) : none);
        const auto value = evaluate(position, Colour::red, ValueLimits::quick()).exact();
        if (value && value->is_limit()) {
            print_line("The value is a limit, so no move is best: a later offshoot lasts longer.");
        }
    }

    Match& match_;
    GameSaver& saver_;
    const DialogueOptions& options_;
    InputLines input_;
    bool is_typed_ = isatty(STDIN_FILENO) != 0;
    /// How many moves had been made when the board was last drawn.
    std::optional<std::size_t> drawn_after_;
    std::optional<Colour> first_rank_;
};

} // namespace

void hold_dialogue(Match& match, GameSaver& saver, const DialogueOptions& options) {
    Dialogue(match, saver, options).run();
}

} // namespace omegaboard::app
