#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/checkers/pdn_moves.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/ordinals/base/counted.hpp>

#include <algorithm>
#include <limits>
#include <set>

namespace omegaboard {
namespace {

using namespace detail;
using namespace detail::pdn;

constexpr std::size_t line_width = 79;

[[noreturn]] void refuse_variant(const std::string& name, std::string_view value) {
    throw InputError(name + ' ' + quote(value.substr(0, 40)) +
                     " is another variant: only English checkers, GameType 21, is read");
}

void check_variant(std::string_view value) {
    const std::string given = lower_case(Scanner(value).rest());
    for (const char* name :
         {"", "?", "english", "american", "american/english", "english/american", "checkers",
          "english draughts", "english checkers", "american checkers", "straight checkers"}) {
        if (given == name) {
            return;
        }
    }
    refuse_variant("Variant", value);
}

struct GameType {
    Colour starter = Colour::black;
    Orientation orientation;
};

/// Reads "21", or all of "21,B,8,8,N1,0": who starts, the size, the notation with the corner of its first
/// square as the starter sees it, and whether the board is a mirror image of ours.
GameType read_game_type(std::string_view value) {
    Scanner in(value);
    const auto field = [&](std::string_view text) {
        const bool found = in.accept(text);
        return found && (in.at_end() || in.accept(","));
    };
    GameType type;
    if (in.at_end() || field("?") || Scanner(value).rest() == "21") {
        return type;
    }
    const bool is_english = field("21");
    type.starter = in.looks_at("w") ? Colour::red : Colour::black;
    if (!is_english || !field(in.looks_at("w") ? "w" : "b") || !field("8") || !field("8")) {
        refuse_variant("GameType", value);
    }
    if (in.at_end()) {
        return type;
    }
    const bool in_letters = in.accept("a") || in.accept("s");
    unsigned corner = in_letters || in.accept("n") ? 0 : 4;
    while (corner < 4 && !field(std::to_string(corner))) {
        ++corner;
    }
    if (corner == 4) {
        in.expected("the notation, N or A and a corner from 0 to 3, as in 21,B,8,8,N1,0");
    }
    // A mirror swaps left and right, and White sees the board turned half round.
    const auto seen =
        static_cast<Corner>(corner ^ (field("1") ? 1U : 0U) ^ (type.starter == Colour::red ? 3U : 0U));
    type.orientation = in_letters ? Orientation{.letters = seen} : Orientation{.numbers = seen};
    return type;
}

class Replay {
public:
    Replay(std::string_view text, std::string file) : text_(text), origin_{std::move(file)} {}

    /// A fault after `enough` moves is only a warning.
    Record of(const PdnText& game, std::size_t enough) {
        bool has_start = false;
        try {
            rest_ = game.moves;
            read_tags(game.tags);
            if (game.prose) {
                const char* cause = foreign_cause_at(*game.prose);
                warn("this text is outside every game, and was passed over" +
                         (cause != nullptr ? std::string("; ") + cause : ""),
                     *game.prose);
            }
            while (!rest_.empty()) {
                has_start = !rest_.front().is_setup() || has_start;
                rest_.front().is_setup() ? read_setup() : read_move();
            }
            if (game.fault) {
                subject_ = game.fault->where;
                throw InputError(game.fault->cause);
            }
        } catch (const InputError& error) {
            TextPlace place = place_of(subject_);
            place.column += std::max<std::size_t>(error.place().column, 1) - 1;
            const char* foreign = foreign_cause_at(subject_);
            const InputError fault(foreign != nullptr ? foreign : error.cause(), place);
            if (!has_start || record_.moves.size() < enough) {
                throw InputError(fault);
            }
            warnings_.push_back(fault.what() + std::string("; the game is read only up to there"));
        }
        record_.warnings = std::move(warnings_);
        return std::move(record_);
    }

private:
    [[nodiscard]] std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    [[nodiscard]] TextPlace place_of(std::string_view part) const {
        TextReader in(text_, origin_);
        in.skip(offset_of(part));
        return in.place();
    }

    /// Looks from the part to the end of its line or tag, or to a comment.
    [[nodiscard]] const char* foreign_cause_at(std::string_view part) const {
        const std::string_view ahead = text_.substr(offset_of(part));
        return foreign_cause(ahead.substr(0, ahead.find_first_of("\n]{(%#")));
    }

    void warn(const std::string& cause, std::string_view where) {
        if (warned_.insert(cause).second) {
            warnings_.emplace_back(InputError(cause, place_of(where)).what());
        }
    }

    void read_tags(const std::vector<PdnTag>& tags) {
        const PdnTag* fen = nullptr;
        Rules rules = Rules::standard;
        GameType type;
        for (const PdnTag& tag : tags) {
            subject_ = tag.value;
            if (tag.name == "gametype") {
                type = read_game_type(tag.value);
            } else if (tag.name == "variant") {
                check_variant(tag.value);
            } else if (tag.name == "omegaboardrules") {
                rules = parse_rules(lower_case(tag.value));
            } else if (tag.name == "fen" && !tag.value.empty()) {
                fen = &tag;
            }
        }
        orientation_ = type.orientation;
        Position start = parse_fen(fen != nullptr ? "B:W:B" : starting_fen);
        start.rules = rules;
        start.turn = type.starter;
        record_ = Record::of(start);
        if (fen != nullptr) {
            set_up(fen->value);
        }
    }

    void read_setup() {
        const std::string_view fen = rest_.front().text;
        const bool drops_moves = !record_.moves.empty();
        rest_ = rest_.subspan(1);
        set_up(fen);
        if (drops_moves) {
            warn("the game starts afresh from a set-up, and its moves are counted from the last one", fen);
        }
    }

    void set_up(std::string_view fen) {
        subject_ = fen;
        auto [position, gives_turn, gives_pieces] = read_fen(fen, orientation_);
        position.rules = record_.position.rules;
        if (!gives_pieces) {
            position.board = record_.position.board;
        }
        if (!gives_turn && !rest_.empty() && !rest_.front().is_setup()) {
            subject_ = rest_.front().text;
            const Piece mover =
                position.board.at(checkers_square(orientation_.number(rest_.front().squares[0])));
            position.turn = belongs_to(mover, Colour::red) ? Colour::red : Colour::black;
        } else if (!gives_turn) {
            warn(unknown_turn, fen);
        }
        record_ = Record::of(position);
    }

    /// Programs differ on whose back row is rank 1. If no tag has told, the first move in letters must.
    void orient(const PdnMove& move, const std::vector<Move>& legal) {
        const auto fits = [&](Corner a1) {
            const Path path = numbers(move, {orientation_.numbers, a1});
            return !meanings(legal, path).empty() || begins_a_move(legal, path);
        };
        if (fits(Corner::bottom_left) && fits(Corner::top_right)) {
            throw InputError(
                std::string(move.text) + " is legal whichever player has rank 1, so it is " +
                "ambiguous: write the squares as numbers, or give their orientation in GameType");
        }
        orientation_.letters = fits(Corner::bottom_left) ? Corner::bottom_left : Corner::top_right;
    }

    void read_move() {
        const PdnMove& written = rest_.front();
        subject_ = written.text;
        const std::vector<Move> legal = legal_moves(record_.position, all_moves).moves;
        if (!orientation_.letters && is_in_letters(written.text)) {
            orient(written, legal);
        }
        const Match found = match(record_.position, legal, rest_, orientation_);
        const std::optional<Move> move = found.meanings.size() == 1
                                             ? found.meanings.front()
                                             : settle(record_.position, found, orientation_);
        if (!move) {
            throw InputError(std::string(written.text.substr(0, 100)) +
                             complaint(found, legal, is_in_letters(written.text)));
        }
        if (found.rest.size() + 1 < rest_.size()) {
            warn("this jump goes on from the one before it, so they are read as one move", rest_[1].text);
        }
        record_.add(*move);
        rest_ = found.rest;
    }

    [[nodiscard]] std::string complaint(const Match& found, const std::vector<Move>& legal,
                                        bool in_letters) const {
        const std::string player = record_.position.turn == Colour::black ? "Black" : "White";
        if (legal.empty()) {
            return " comes after the end of the game: " + player + " has no move";
        }
        if (!found.meanings.empty()) {
            return " is ambiguous: write one of " + listed(found.meanings, orientation_, in_letters);
        }
        const int first = found.path.front();
        const bool is_empty = record_.position.board.at(checkers_square(first)) == Piece::none;
        const bool is_due = must_jump(record_.position.rules) && legal.front().is_jump();
        return (begins_a_move(legal, found.path) ? " stops too soon: " : " is illegal: ") +
               (is_empty ? orientation_.name(first, in_letters) + " is empty, and " : "") + player +
               (is_due ? " must capture, by " : " can play ") + listed(legal, orientation_, in_letters);
    }

    std::string_view text_;
    TextPlace origin_;
    /// The part of the text to blame for an error.
    std::string_view subject_;
    Rest rest_;
    Orientation orientation_;
    Record record_;
    std::vector<std::string> warnings_;
    /// Each is given once.
    std::set<std::string> warned_;
};

std::string tag(const std::string& name, std::string_view value) {
    return '[' + name + ' ' + quote(value) + "]\n";
}

} // namespace

PdnGame parse_pdn(std::string_view text, const std::string& file, std::size_t number) {
    return parse_pdn_opening(text, file, number, std::numeric_limits<std::size_t>::max());
}

PdnGame parse_pdn_opening(std::string_view text, const std::string& file, std::size_t number,
                          std::size_t moves) {
    const std::string plain = decode_text(text, file);
    const PdnText game = find_pdn_game(plain, number);
    if (game.games == 0) {
        for (Lines lines(plain); lines.next();) {
            if (!is_utf8(lines.whole())) {
                throw InputError(std::string("no game can be read, and ") + wrong_encoding,
                                 {file, lines.number()});
            }
        }
        throw InputError("there is no game or FEN in this file", {file});
    }
    if (number == 0 || number > game.games) {
        throw InputError("there is no game " + std::to_string(number) + ": the file has " +
                             counted(game.games, "game"),
                         {file});
    }
    return {Replay(plain, file).of(game, moves), game.games};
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
