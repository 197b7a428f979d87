#include <omegaboard/app/board_text.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/strategy_options.hpp>
#include <omegaboard/app/suggestion.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/draughts/detail/region.hpp>
#include <omegaboard/draughts/detail/scanner.hpp>
#include <omegaboard/values/detail/book.hpp>
#include <omegaboard/values/detail/counted.hpp>
#include <omegaboard/values/detail/players.hpp>
#include <omegaboard/values/detail/sampling.hpp>

#include <algorithm>
#include <cstdlib>
#include <limits>

#include <unistd.h>

namespace omegaboard::app {
namespace {

using detail::AutomaticBlack;
using detail::counted;
using detail::Scanner;

constexpr std::int64_t max_game_moves = 1'000'000;
constexpr std::int64_t usual_game_moves = 10'000;
constexpr std::size_t listed_breadth = 6;

constexpr std::string_view instructions = R"(A move is one of:
  0,0 x 4,4 x 2,6   3,3 to 2,2   a jump or a step, by its squares
  here 3,-3 to 2,-2              the same, counting from the square in brackets
  offshoot 12                    Black's jump to that offshoot, counted from 0
  jump for ever                  the infinite jump
  forced                         the only move
  3                              that entry of the list 'moves'
Commands:
  moves    list some moves       hint       name a good move
  auto [N] let N moves be made   undo       take back your last move
  board    draw the board        save FILE  write the game as a record
  help     show this             quit       end
)";

std::vector<Count> read_choices(const std::string& text) {
    std::vector<Count> choices;
    Scanner in(text);
    try {
        do {
            choices.push_back(in.accept("ever") || in.accept("forever") ? endless : Count(in.integer()));
            in.accept(",");
        } while (!in.at_end());
    } catch (const InputError& error) {
        throw InputError(error.cause() + "; write offshoots such as 3,12,ever",
                         {"--offshoots", 0, error.place().column});
    }
    return choices;
}

AutomaticBlack chosen_black(const Arguments& arguments) {
    arguments.allow_one_of({"--offshoots", "--random", "--last"});
    AutomaticBlack black;
    black.random.seed(static_cast<std::uint64_t>(
        arguments.number("--seed", 1, 0, std::numeric_limits<std::int64_t>::max())));
    if (arguments.has("--offshoots")) {
        black.style = AutomaticBlack::Style::fixed;
        black.offshoots = read_choices(arguments.text("--offshoots"));
    } else if (arguments.has("--random")) {
        black.style = AutomaticBlack::Style::random;
    } else if (arguments.has("--last")) {
        black.style = AutomaticBlack::Style::lasting;
        black.moves = static_cast<std::size_t>(arguments.number("--last", 0, 1, max_game_moves));
    }
    return black;
}

/// One game in the terminal.
class Session {
public:
    explicit Session(const Arguments& arguments)
        : arguments_(arguments), notation_(chosen_notation(arguments)), limits_(chosen_limits(arguments)),
          black_(chosen_black(arguments)), record_(load_record(arguments)),
          side_(arguments.text("--as", black_.style == AutomaticBlack::Style::best ? "black" : "neither")),
          radius_(static_cast<int>(arguments.number("--radius", 7, 0, 100))),
          max_moves_(static_cast<std::size_t>(
              arguments.number("--max-moves", usual_game_moves + static_cast<std::int64_t>(black_.moves), 1,
                               2 * max_game_moves))),
          first_(record_.moves.size()) {
        if (arguments.has("--strategy")) {
            strategy_ = load_strategy(arguments, record_.position);
            book_.emplace(record_.position, strategy_);
        }
        Position position = record_.start;
        for (const Move& move : record_.moves) {
            past_.push_back({position, black_.made, black_.chosen});
            position = play(position, move);
        }
    }

    int run() {
        print_line(std::string(name(record_.position.turn)) + " to move, under the " +
                   std::string(name(record_.position.rules)) + " rules. The value for Red is " +
                   value_text() + ".");
        if (is_typed_ && side_ != "neither") {
            print_line("Type a move such as 'offshoot 3', or 'moves', 'hint' or 'help'.");
        }
        try {
            play_on(0);
            while (side_ != "neither" && take_turn()) {
            }
        } catch (const std::exception&) {
            save();
            throw;
        }
        save();
        if (!has_move(record_.position)) {
            return exit_status::done;
        }
        print_line("The game stands unfinished after " + counted(moves_of(Colour::black), "move") +
                   " of Black's. The value for Red is " + value_text() + ".");
        return side_ == "neither" ? exit_status::undecided : exit_status::done;
    }

private:
    /// What undoing a move goes back to.
    struct Past {
        Position position;
        std::size_t made = 0;
        std::size_t chosen = 0;
    };

    [[nodiscard]] bool is_human(Colour colour) const {
        return side_ == "both" || side_ == detail::lower_case(name(colour));
    }

    [[nodiscard]] std::size_t moves_of(Colour colour) const {
        return (record_.moves.size() + (record_.start.turn == colour ? 1 : 0)) / 2;
    }

    [[nodiscard]] std::string value_text(const Position& position) const {
        ValueLimits limits = limits_;
        limits.effort = record_.moves.size() == first_ || arguments_.has("--effort")
                            ? limits.effort
                            : ValueLimits::quick().effort;
        const Value value = detail::evaluate_patiently(position, Colour::red, limits);
        if (value.is_known()) {
            return headline(value, notation_);
        }
        return value.at_most || value.at_least.is_zero() ? to_string(value) : "none or " + to_string(value);
    }
    [[nodiscard]] std::string value_text() const { return value_text(record_.position); }

    /// Black's piece in play that is nearest to the last move, or else the place of that move.
    [[nodiscard]] Square centre() const {
        const Square last = record_.moves.empty() ? Square{} : record_.moves.back().to();
        const std::vector<Square> black = detail::black_pieces_in_play(record_.position);
        const auto nearest =
            std::min_element(black.begin(), black.end(), [&](const Square& a, const Square& b) {
                return detail::distance(a, last) < detail::distance(b, last);
            });
        return nearest == black.end() ? last : *nearest;
    }

    void save() const {
        if (arguments_.has("--record")) {
            write_file(arguments_.text("--record"), to_string(record_));
        }
    }

    void make(const Move& move, Past before) {
        const Colour mover = record_.position.turn;
        record_.add(move);
        past_.push_back(std::move(before));
        is_drawn_ = false;
        // Black's moves never raise the value and may keep it, so it is after Red's that it counts down.
        const std::string number = std::to_string(moves_of(mover)) + ". ";
        print_line(number + move_line(mover, move) +
                   (mover == Colour::red ? "   value " + value_text() : ""));
        if (!has_move(record_.position)) {
            print_line(std::string(name(opponent(mover))) + " has no move. " + std::string(name(mover)) +
                       " wins, after " + counted(moves_of(Colour::black), "move") + " of Black's.");
        }
    }
    [[nodiscard]] Past now() const { return {record_.position, black_.made, black_.chosen}; }

    std::optional<Move> automatic_move(const ValueLimits& limits) {
        const Position& position = record_.position;
        if (!book_ || position.turn != strategy_.player) {
            return position.turn == Colour::black ? black_.choose(position, limits)
                                                  : detail::best_known_move(position, limits);
        }
        detail::Book::Mark mark = record_.moves.size() < first_ ? std::nullopt : book_->start();
        for (std::size_t index = first_; mark && index < record_.moves.size(); ++index) {
            mark = book_->after(mark, record_.moves[index]);
        }
        if (auto move = book_->answer(position, mark, limits)) {
            return move;
        }
        throw InputError("the strategy gives no move here");
    }

    /// Plays the computer's moves, and up to so many of the person's.
    void play_on(std::size_t for_the_person) {
        const Stoppable stoppable;
        ValueLimits limits = limits_;
        limits.should_stop = [&] { return stoppable.interrupted(); };
        const std::size_t last = record_.moves.size() + 2 * max_moves_;
        while (record_.moves.size() < last && has_move(record_.position) &&
               (!is_human(record_.position.turn) || for_the_person-- > 0)) {
            Past before = now();
            const std::optional<Move> move = automatic_move(limits);
            if (stoppable.interrupted() || !move) {
                black_.made = before.made;
                black_.chosen = before.chosen;
                note(stoppable.interrupted() ? "Interrupted."
                                             : "No move was found within the engine's limits.");
                return;
            }
            make(*move, std::move(before));
        }
    }

    void draw() {
        const bool is_coloured = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
        print(board_text(record_.position.board, centre(), radius_, is_coloured));
        is_drawn_ = true;
    }

    /// Says whether to go on. A mistake ends a script, since its later lines would mean something else.
    bool take_turn() {
        if (!is_drawn_ && radius_ > 0 && (is_typed_ || arguments_.has("--radius"))) {
            draw();
        }
        if (is_typed_) {
            save();
            print(has_move(record_.position)
                      ? std::string(name(record_.position.turn)) + " (value " + value_text() + ")> "
                      : "Game over (undo, save FILE or quit)> ");
        }
        const std::optional<std::string> line = input_.next();
        if (!line) {
            print(is_typed_ ? "\n" : "");
            return false;
        }
        try {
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
            write_file(path, to_string(record_));
            print_line("Saved " + counted(record_.moves.size(), "move") + " in " + path + ".");
        } else if (word == "auto") {
            const auto count = in.at_end() ? 1 : in.integer().to_int64().value_or(0);
            in.expect_end();
            if (count < 1) {
                throw InputError("'auto' takes a number of moves, such as 10");
            }
            play_on(static_cast<std::size_t>(count));
        } else if (!in.at_end() || !obey_word(word)) {
            make(read_move(line), now());
            black_.made += record_.position.turn == Colour::red ? 1 : 0;
            play_on(0);
        }
        return word != "quit" && word != "exit";
    }

    /// Says whether the word is a command.
    bool obey_word(const std::string& word) {
        if (word == "help" || word == "?") {
            print(instructions);
        } else if (word == "board") {
            draw();
        } else if (word == "moves") {
            list_moves();
        } else if (word == "hint") {
            hint();
        } else if (word == "undo") {
            undo();
        } else {
            return word.empty() || word == "quit" || word == "exit";
        }
        return true;
    }

    [[nodiscard]] Move read_move(const std::string& line) const {
        Scanner in(line);
        if (in.accept("here")) {
            return detail::shifted(parse_move(in.rest()), centre());
        }
        const std::string text(in.rest());
        if (text.find_first_not_of("0123456789") == std::string::npos) {
            const std::vector<Move> moves = detail::moves_to_try(record_.position, listed_breadth).moves;
            const Integer number = Scanner(text).integer();
            if (number < 1 || number > moves.size()) {
                throw InputError("the list 'moves' has " + counted(moves.size(), "move") +
                                 "; for an offshoot, type 'offshoot 3'");
            }
            return moves[static_cast<std::size_t>(*number.to_int64() - 1)];
        }
        try {
            return parse_move(record_.position, line);
        } catch (const InputError& error) {
            const std::string word = detail::lower_case(Scanner(text).word());
            if (error.place().column != 1 || word.find(',') != std::string::npos) {
                throw;
            }
            throw InputError("that is neither a move nor a command ('help' lists them)" +
                             did_you_mean(word, {"offshoot", "forced", "moves", "hint", "auto", "undo",
                                                 "board", "save", "help", "quit"}));
        }
    }

    [[nodiscard]] std::string described(const Move& move) const {
        std::string text = brief(move) + (move.is_infinite() ? " (jump for ever)" : "");
        for (std::size_t number = 0; move.is_jump() && number < listed_breadth; ++number) {
            text += detail::try_offshoot(record_.position, number) == move
                        ? " (offshoot " + std::to_string(number) + ")"
                        : "";
        }
        return text + "   value " + value_text(play(record_.position, move));
    }

    void list_moves() const {
        const MoveList list = detail::moves_to_try(record_.position, listed_breadth);
        for (std::size_t index = 0; index < list.moves.size(); ++index) {
            print_line("  " + std::to_string(index + 1) + ": " + described(list.moves[index]));
        }
        print(list.complete ? "" : "  and more\n");
    }

    void hint() const {
        const Position& position = record_.position;
        const auto move = detail::best_known_move(position, limits_);
        print_line(move ? "Hint: " + described(*move) : "There is no move.");
        const auto value = evaluate(position, Colour::red, ValueLimits::quick()).exact();
        if (value && value->is_limit()) {
            print_line("The value is a limit, so no move is best: a later offshoot lasts longer.");
        }
    }

    void undo() {
        const auto was_human = [&](const Past& past) { return is_human(past.position.turn); };
        const auto last = std::find_if(past_.rbegin(), past_.rend(), was_human);
        if (last == past_.rend()) {
            throw InputError("there is no move of yours to take back");
        }
        record_.position = last->position;
        black_.made = last->made;
        black_.chosen = last->chosen;
        past_.erase(std::prev(last.base()), past_.end());
        record_.moves.resize(past_.size());
        is_drawn_ = false;
        print_line("Taken back. The value for Red is " + value_text() + ".");
    }

    const Arguments& arguments_;
    Notation notation_;
    ValueLimits limits_;
    AutomaticBlack black_;
    Record record_;
    std::string side_;
    int radius_;
    std::size_t max_moves_;
    /// The moves that the file had.
    std::size_t first_;
    Strategy strategy_;
    std::optional<detail::Book> book_;
    std::vector<Past> past_;
    InputLines input_;
    bool is_typed_ = isatty(STDIN_FILENO) != 0;
    bool is_drawn_ = false;
};

int run(const Arguments& arguments) { return Session(arguments).run(); }

} // namespace

Command play_command() {
    std::vector<Option> options{
        {.name = "--as",
         .value_name = "SIDE",
         .help = "The side that you play (black, or neither if Black is automatic)",
         .choices = {"black", "red", "both", "neither"}},
        {.name = "--offshoots",
         .value_name = "LIST",
         .help = "Automatic Black takes these in turn, as in 3,12,ever"},
        {.name = "--last", .value_name = "N", .help = "Automatic Black makes at least N moves, if it can"},
        {.name = "--seed", .value_name = "N", .help = "The seed for --random (1)"},
        {.name = "--strategy", .value_name = "FILE", .help = "The computer plays that file's side by it"},
        {.name = "--record", .value_name = "OUT", .help = "Save the game as a record"},
        {.name = "--max-moves",
         .value_name = "N",
         .help = "Stop automatic play after N moves each (10000 more than --last)"},
        {.name = "--radius",
         .value_name = "N",
         .help = "Draw N squares round the action at each turn (7 on a terminal)"}};
    for (const Option& option : limit_options()) {
        options.push_back(option);
    }
    return {
        .name = "play",
        .summary = "Play a game in the terminal, and watch the value count down",
        .details = std::string(instructions.substr(0, instructions.size() - 1)),
        .examples = {{"omegaboard play p.pos", "you are Black"},
                     {"omegaboard play p.pos --last 1000 --record game.pos", "a game of at least 1000 moves"},
                     {"echo offshoot 12 | omegaboard play p.pos", "moves from a script"}},
        .positionals = {file_positional()},
        .options = with_position_options(options),
        .flags = {{"--random", "Automatic Black chooses at random"},
                  {"--unicode", "Print ω²·3 + ω"},
                  {"--latex", "Print LaTeX"}},
        .run = run};
}

} // namespace omegaboard::app
