#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/checkers/pdn_tokens.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard {
namespace detail {
namespace {

using namespace pdn;

constexpr std::size_t max_moves = 20'000;
constexpr std::size_t max_tags = 1'000;

class GameFinder {
public:
    GameFinder(std::string_view text, std::size_t number) : text_(text), rest_(text), wanted_(number) {}

    PdnText find() {
        while (!(rest_ = after_blanks(rest_)).empty()) {
            read_token();
        }
        return std::move(found_);
    }

private:
    enum class Part : std::uint8_t { outside, tags, moves };
    enum class Number : std::uint8_t { none, one, later };

    /// Dots alone, as in "1. ... 22-18", and "1..." begin no game.
    static Number kind_of(std::string_view number) {
        if (number == "1.") {
            return Number::one;
        }
        return number.starts_with("1.") || number == "1\u2026" || square_name_length(number) == 0
                   ? Number::none
                   : Number::later;
    }

    [[nodiscard]] bool is_wanted() const { return found_.games == wanted_; }

    void begin_game() {
        ++found_.games;
        part_ = Part::tags;
        names_.clear();
        moves_ = 0;
        highest_number_ = Number::none;
    }

    void enter_moves() {
        if (part_ == Part::outside) {
            begin_game();
        }
        part_ = Part::moves;
    }

    void fault(const char* cause, std::string_view where) {
        if (is_wanted() && !found_.fault) {
            found_.fault = {cause, where};
        }
    }

    void read_token() {
        const std::string_view start = rest_;
        if (rest_[0] == '{' || rest_[0] == '(') {
            skip_brackets();
        } else if (rest_[0] == '%' || rest_[0] == '#') {
            rest_.remove_prefix(first_line(rest_).size());
        } else if (auto tag = take_tag(rest_)) {
            add(std::move(*tag));
        } else if (begins_as_fen(rest_)) {
            const std::string_view fen = rest_.substr(0, rest_.find_first_of("\n{%#"));
            rest_.remove_prefix(fen.size());
            add({"fen", fen});
        } else if (take(rest_, {",", ";", "!", "?", "$", "\x1A"})) {
            rest_ = start[0] == '$' ? after_any(rest_, digits) : rest_;
        } else if (take_result(rest_)) {
            part_ = Part::outside;
            number_ = Number::none;
        } else if (const auto number = take_move_number(rest_)) {
            // Only a move begins a game, since a title may be numbered too.
            number_ = kind_of(*number);
        } else if (auto setup = take_setup(rest_)) {
            part_ = has_star_ ? Part::outside : part_;
            add(std::move(*setup));
            moves_ = 0;
            highest_number_ = Number::none;
        } else if (auto move = take_any_move()) {
            part_ = begins_next_game(*move) ? Part::outside : part_;
            add(std::move(*move));
            const std::string_view marks = between(rest_, after_any(rest_, "!?*"));
            has_star_ = marks.ends_with('*');
            rest_.remove_prefix(marks.size());
        } else {
            skip_stranger();
        }
    }

    std::optional<PdnMove> take_any_move() {
        if (auto move = take_move(rest_)) {
            return move;
        }
        // Between games, four digits are more likely a year.
        auto move = four_digit_move(rest_);
        if (!move || (part_ == Part::outside && (number_ != Number::one || !could_open(*move)))) {
            return std::nullopt;
        }
        rest_.remove_prefix(move->text.size());
        return move;
    }

    /// A game needs no result: the next one shows by its "1.". A '*' that touches a move may end the game
    /// or mark the move as forced, and where moves have no numbers only the next move tells which.
    [[nodiscard]] bool begins_next_game(const PdnMove& move) const {
        if (part_ != Part::moves || moves_ == 0) {
            return false;
        }
        // In letters the second player's first move could open a game too.
        const bool opens = could_open(move) && (moves_ > 1 || !is_in_letters(move.text));
        if (number_ == Number::one) {
            return opens || has_star_ || highest_number_ == Number::later;
        }
        return opens && has_star_ && std::max(number_, highest_number_) == Number::none;
    }

    void add(PdnMove move) {
        enter_moves();
        ++moves_;
        highest_number_ = std::max(highest_number_, std::exchange(number_, Number::none));
        has_star_ = false;
        if (found_.moves.size() == max_moves) {
            fault("a game may have at most 20000 moves", move.text);
        } else if (is_wanted() && !found_.fault) {
            found_.moves.push_back(std::move(move));
        }
    }

    void add(PdnTag tag) {
        const auto has = [&](const std::string& name) { return is_among(name, names_); };
        // Problems follow each other with no moves or result between them, but one game may repeat a tag.
        if (part_ != Part::tags || (has("fen") && has(tag.name))) {
            begin_game();
        }
        has_star_ = false;
        check_limit(names_.size() + 1, max_tags, "a game may have at most {} tags");
        names_.push_back(tag.name);
        if (is_wanted()) {
            found_.tags.push_back(std::move(tag));
        }
    }

    /// Passes over a comment, or over a variation or prose in parentheses, which may hold both.
    void skip_brackets() {
        const std::string_view start = rest_;
        Skipped skipped =
            start[0] == '{' ? after_comment(start) : after_variation(start, start.size() <= prose_end_);
        if (!skipped.is_closed && start[0] == '(' && start.size() <= prose_end_) {
            // In (wins 60% of games) the '%' hid the bracket. Take it so for the rest of this game.
            prose_end_ = skipped.rest.size();
            skipped = after_variation(start, false);
        }
        rest_ = skipped.rest;
        if (skipped.is_closed) {
            return;
        }
        enter_moves();
        fault(start[0] == '{' ? "this '{' is never closed" : "this '(' is never closed", start);
    }

    void skip_stranger() {
        const std::string_view start = rest_;
        const bool starts_line = start.data() != text_.data() && start.data()[-1] == '\n';
        if (is_miscoded_move(start)) {
            enter_moves();
        } else if (has_star_ && starts_line) {
            part_ = Part::outside;
        }
        number_ = Number::none;
        if (start[0] == '[') {
            if (part_ != Part::tags) {
                begin_game();
            }
            fault("a tag looks like [Name \"value\"], on one line of at most 10000 bytes", start);
            rest_.remove_prefix(first_line(rest_).size());
        } else if (part_ == Part::outside) {
            rest_.remove_prefix(first_line(rest_).size());
            if (!found_.prose && (is_wanted() || found_.games + 1 == wanted_)) {
                found_.prose = start;
            }
        } else {
            fault("expected a move such as 11-15 or 22x15; other text belongs in {braces}", start);
            rest_.remove_prefix(Scanner(rest_).word().size());
        }
    }

    std::string_view text_;
    std::string_view rest_;
    std::size_t wanted_;
    PdnText found_;
    Part part_ = Part::outside;
    /// The tags of the game being read.
    std::vector<std::string> names_;
    /// How many moves it has had since its start or its last set-up, and their highest number.
    std::size_t moves_ = 0;
    Number highest_number_ = Number::none;
    /// The number that waits for its move.
    Number number_ = Number::none;
    /// Whether a '*' touches the last move.
    bool has_star_ = false;
    /// While more bytes than this are left, a '%' in parentheses is text.
    std::size_t prose_end_ = std::string_view::npos;
};

} // namespace

PdnText find_pdn_game(std::string_view text, std::size_t number) { return GameFinder(text, number).find(); }

} // namespace detail

bool is_fen_or_pdn(std::string_view text, const std::string& file) {
    using namespace detail;
    using namespace detail::pdn;
    const std::string plain = decode_text(text, file);
    for (Lines lines(plain); lines.next();) {
        std::string_view line = after_blanks(lines.without_comment());
        if (Scanner(line).looks_at("omegaboard")) {
            return false;
        }
        bool is_numbered = false;
        for (; take_move_number(line); is_numbered = true) {
            line = after_blanks(line);
        }
        if (is_numbered && four_digit_move(line)) {
            return true;
        }
        if (line.starts_with('{') || begins_with_tag(line) || begins_as_fen(line) || take_setup(line) ||
            take_move(line)) {
            return true;
        }
    }
    const std::string name = lower_case(file);
    return name.ends_with(".pdn") || name.ends_with(".fen");
}

} // namespace omegaboard
