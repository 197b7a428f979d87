#include <omegaboard/draughts/detail/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/detail/pdn.hpp>
#include <omegaboard/formats/detail/text.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

/// More than any position of checkers has, under any rule set.
constexpr std::size_t all_moves = 100'000;
constexpr std::size_t line_width = 79;

/// The numbers of a move's squares.
using Path = std::vector<int>;

Path path_of(const Move& move) {
    Square square = move.from;
    Path path{checkers_number(square)};
    if (move.step) {
        path.push_back(checkers_number(move.to()));
    }
    for (const Run& run : move.runs) {
        for (Integer jump = 0; jump < run.jumps; ++jump) {
            square = square + offset(run.direction, 2);
            path.push_back(checkers_number(square));
        }
    }
    return path;
}

std::string pdn_text(const Move& move) {
    std::string text;
    for (const int number : path_of(move)) {
        text += (text.empty() ? "" : (move.step ? "-" : "x")) + std::to_string(number);
    }
    return text;
}

std::string listed(const std::vector<Move>& moves) {
    constexpr std::size_t most = 12;
    std::string text;
    for (std::size_t index = 0; index < std::min(moves.size(), most); ++index) {
        text += (index == 0 ? "" : ", ") + pdn_text(moves[index]);
    }
    return text + (moves.size() > most ? " and more" : "");
}

/// The moves that a written path may mean: the one that it spells out, or else all that it abridges.
std::vector<Move> meanings(const std::vector<Move>& legal, const Path& written) {
    std::vector<Move> found;
    for (const Move& move : legal) {
        const Path path = path_of(move);
        if (path == written) {
            return {move};
        }
        std::size_t met = 1;
        for (std::size_t index = 1; index + 1 < path.size() && met + 1 < written.size(); ++index) {
            met += path[index] == written[met] ? 1 : 0;
        }
        if (met + 1 == written.size() && path.front() == written.front() && path.back() == written.back()) {
            found.push_back(move);
        }
    }
    return found;
}

bool begins_a_move(const std::vector<Move>& legal, const Path& written) {
    return std::any_of(legal.begin(), legal.end(), [&](const Move& move) {
        const Path path = path_of(move);
        return path.size() >= written.size() && std::equal(written.begin(), written.end(), path.begin());
    });
}

void check_variant(const PdnTag& tag) {
    const std::string value = lower_case(Scanner(tag.value).rest());
    bool is_english = value.empty() || value == "?";
    if (tag.name == "gametype") {
        is_english =
            is_english || value == "21" || value.starts_with("21,b,8,8") || value.starts_with("21,w,8,8");
    } else {
        for (const char* name :
             {"english", "american", "american/english", "english/american", "checkers", "english draughts",
              "english checkers", "american checkers", "straight checkers"}) {
            is_english = is_english || value == name;
        }
    }
    if (!is_english) {
        throw InputError((tag.name == "gametype" ? "GameType " : "Variant ") +
                         quote(tag.value.substr(0, 40)) +
                         " is another variant: only English checkers, GameType 21, is read");
    }
}

class Replay {
public:
    Replay(std::string_view text, std::string file) : text_(text), file_(std::move(file)) {}

    Record of(const PdnText& game) {
        try {
            read_tags(game.tags);
            if (game.fault) {
                subject_ = game.fault->where;
                throw InputError(game.fault->cause);
            }
            if (game.prose) {
                warn("this text is outside every game, and was passed over", *game.prose);
            }
            for (std::size_t next = 0; next < game.moves.size();) {
                next = read_move(game.moves, next);
            }
        } catch (const InputError& error) {
            TextPlace place = place_of(subject_);
            place.column += std::max<std::size_t>(error.place().column, 1) - 1;
            throw InputError(error.cause(), place);
        }
        return std::move(record_);
    }

private:
    [[nodiscard]] TextPlace place_of(std::string_view part) const {
        const std::string_view before = text_.substr(0, static_cast<std::size_t>(part.data() - text_.data()));
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        return {file_, static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
                Scanner(line).column(line.size())};
    }

    void warn(const std::string& cause, std::string_view where) {
        record_.warnings.emplace_back(InputError(cause, place_of(where)).what());
    }

    void read_tags(const std::vector<PdnTag>& tags) {
        const PdnTag* fen = nullptr;
        Rules rules = Rules::standard;
        for (const PdnTag& tag : tags) {
            subject_ = tag.value;
            if (tag.name == "gametype" || tag.name == "variant") {
                check_variant(tag);
            } else if (tag.name == "omegaboardrules") {
                rules = parse_rules(lower_case(tag.value));
            } else if (tag.name == "fen" && !tag.value.empty()) {
                fen = &tag;
            }
        }
        subject_ = fen != nullptr ? fen->value : text_;
        Position start = parse_fen(fen != nullptr ? fen->value : starting_fen);
        start.rules = rules;
        record_ = Record::of(start);
    }

    static Path numbers(const PdnMove& move, Colour first_rank) {
        Path path;
        for (const std::string_view square : move.squares) {
            path.push_back(square_number(square, first_rank));
        }
        return path;
    }

    /// Programs differ on whose back row is rank 1, so the first move in letters has to show it.
    void orient(const PdnMove& move, const std::vector<Move>& legal) {
        const auto fits = [&](Colour first_rank) {
            const Path path = numbers(move, first_rank);
            return !meanings(legal, path).empty() || begins_a_move(legal, path);
        };
        if (fits(Colour::black) && fits(Colour::red)) {
            throw InputError(std::string(move.text) + " is legal whichever player has rank 1, so it is " +
                             "ambiguous: write the squares as numbers");
        }
        first_rank_ = fits(Colour::black) ? Colour::black : Colour::red;
    }

    /// Plays the move at `index`, and gives the index of the next one.
    std::size_t read_move(const std::vector<PdnMove>& moves, std::size_t index) {
        const PdnMove& move = moves[index++];
        subject_ = move.text;
        const std::vector<Move> legal = legal_moves(record_.position, all_moves).moves;
        if (!first_rank_ && move.text[0] > '9') {
            orient(move, legal);
        }
        const Colour first_rank = first_rank_.value_or(Colour::red);
        Path path = numbers(move, first_rank);
        // Some sites write each jump of a multiple capture as a move of its own.
        while (index < moves.size() && meanings(legal, path).empty() && begins_a_move(legal, path)) {
            const Path more = numbers(moves[index], first_rank);
            if (more.front() != path.back()) {
                break;
            }
            path.insert(path.end(), more.begin() + 1, more.end());
            if (!std::exchange(has_joined_, true)) {
                warn("this jump goes on from the one before it, so they are read as one move",
                     moves[index].text);
            }
            ++index;
        }
        record_.add(only_meaning(move, path, legal));
        return index;
    }

    [[nodiscard]] Move only_meaning(const PdnMove& move, const Path& path,
                                    const std::vector<Move>& legal) const {
        const std::vector<Move> found = meanings(legal, path);
        const std::string text(move.text.substr(0, 100));
        const std::string player = record_.position.turn == Colour::black ? "Black" : "White";
        if (legal.empty()) {
            throw InputError(text + " comes after the end of the game: " + player + " has no move");
        }
        if (found.empty()) {
            const bool is_due = must_jump(record_.position.rules) && legal.front().is_jump();
            throw InputError(text + (begins_a_move(legal, path) ? " stops too soon: " : " is illegal: ") +
                             player + (is_due ? " must capture, by " : " can play ") + listed(legal));
        }
        // A king may go round a circle either way, to the same effect.
        const auto result = [&](const Move& one) { return to_fen(play(record_.position, one)); };
        if (std::any_of(found.begin() + 1, found.end(),
                        [&](const Move& other) { return result(other) != result(found.front()); })) {
            throw InputError(text + " is ambiguous: write one of " + listed(found));
        }
        return found.front();
    }

    std::string_view text_;
    std::string file_;
    /// The part of the text to blame for an error.
    std::string_view subject_;
    Record record_;
    std::optional<Colour> first_rank_;
    bool has_joined_ = false;
};

std::string tag(const std::string& name, std::string_view value) {
    return '[' + name + ' ' + quote(value) + "]\n";
}

} // namespace

PdnGame parse_pdn(std::string_view text, const std::string& file, std::size_t number) {
    const std::string plain = decode_text(text, file);
    const PdnText game = find_pdn_game(plain, number);
    if (game.games == 0) {
        throw InputError("there is no game or FEN in this file", {file});
    }
    if (number == 0 || number > game.games) {
        throw InputError("there is no game " + std::to_string(number) + ": the file has " +
                             std::to_string(game.games) + (game.games == 1 ? " game" : " games"),
                         {file});
    }
    return {Replay(plain, file).of(game), game.games};
}

std::string to_pdn(const Record& record) {
    const std::string fen = to_fen(record.start);
    // In checkers the first score is Black's.
    const std::string result =
        has_move(record.position) ? "*" : (record.position.turn == Colour::red ? "1-0" : "0-1");
    std::string text = tag("GameType", "21") + tag("Result", result);
    if (fen != to_fen(parse_fen(starting_fen))) {
        text += tag("SetUp", "1") + tag("FEN", fen);
    }
    if (record.start.rules != Rules::standard) {
        text += tag("OmegaboardRules", name(record.start.rules));
    }
    std::string line;
    const auto write = [&](const std::string& words) {
        if (line.size() + 1 + words.size() > line_width) {
            text += '\n' + std::exchange(line, {});
        }
        line += (line.empty() ? "" : " ") + words;
    };
    std::size_t ply = record.start.turn == Colour::black ? 0 : 1;
    for (const Move& move : record.moves) {
        const bool is_numbered = ply % 2 == 0 || &move == &record.moves.front();
        write((is_numbered ? std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ") : "") +
              pdn_text(move));
        ++ply;
    }
    write(result);
    return text + '\n' + line + '\n';
}

} // namespace omegaboard
