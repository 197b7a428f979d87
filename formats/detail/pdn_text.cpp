#include <omegaboard/draughts/detail/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/detail/pdn.hpp>
#include <omegaboard/formats/detail/text.hpp>

#include <algorithm>

namespace omegaboard {
namespace detail {
namespace {

constexpr std::size_t max_moves = 20'000;
constexpr std::size_t max_tags = 1'000;
constexpr std::size_t max_tag_length = 10'000;
constexpr std::size_t max_squares = 32;
constexpr std::string_view digits = "0123456789";

/// The text without as many of these characters as it begins with.
std::string_view after_any(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view after_blanks(std::string_view text) { return text.substr(Scanner(text).mark()); }
std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }
std::string_view between(std::string_view from, std::string_view to) {
    return from.substr(0, from.size() - to.size());
}

/// Takes one of the signs off the front of the text, if it can.
bool take(std::string_view& text, std::initializer_list<std::string_view> signs) {
    const auto* sign =
        std::find_if(signs.begin(), signs.end(), [&](auto one) { return text.starts_with(one); });
    text.remove_prefix(sign != signs.end() ? sign->size() : 0);
    return sign != signs.end();
}

bool take_dash(std::string_view& text) { return take(text, {"-", "\u2013", "\u2014", "\u2212", "\u2011"}); }
bool take_quote(std::string_view& text) { return take(text, {"\"", "\u201C", "\u201D"}); }

/// Reads [Name "value"]. Writers seldom escape their quotes, so a value ends at the quote before a ']'.
std::optional<PdnTag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    if (!take(rest, {"["})) {
        return std::nullopt;
    }
    rest = after_any(rest, " \t");
    const std::string_view name = rest.substr(0, rest.substr(0, 100).find_first_of(" \t\"\n]\xC2\xE2"));
    rest = after_blanks(rest.substr(name.size()));
    if (name.empty() || !take_quote(rest)) {
        return std::nullopt;
    }
    const auto goes_on = [&](std::string_view end) {
        return !end.empty() && end[0] != '\n' && rest.size() - end.size() <= max_tag_length;
    };
    for (std::string_view end = rest; goes_on(end); end.remove_prefix(1)) {
        std::string_view after = end;
        if (!take_quote(after)) {
            continue;
        }
        after = after_any(after, " \t");
        if (take(after, {"]"})) {
            text = after;
            return PdnTag{lower_case(name), between(rest, end)};
        }
    }
    return std::nullopt;
}

bool begins_with_tag(std::string_view text) { return take_tag(text).has_value(); }

/// Reads squares joined by '-' or 'x', which files mix up, and any marks such as "!?" after them.
std::optional<PdnMove> take_move(std::string_view& text) {
    PdnMove move;
    for (std::string_view rest = text; move.squares.size() < max_squares;) {
        const std::size_t length = square_name_length(rest);
        if (length == 0) {
            break;
        }
        move.squares.push_back(rest.substr(0, length));
        move.text = between(text, rest.substr(length));
        rest = after_blanks(rest.substr(length));
        if (!take_dash(rest) && !take(rest, {"x", "X", ":", "\u00D7"})) {
            break;
        }
        rest = after_blanks(rest);
    }
    if (move.squares.size() < 2) {
        return std::nullopt;
    }
    text = after_any(text.substr(move.text.size()), "!?*");
    return move;
}

bool take_result(std::string_view& text) {
    std::string_view rest = text;
    const auto score = [&] { return take(rest, {"1/2", "\u00BD", "0", "1", "2"}); };
    const bool has_scores =
        score() && take_dash(rest) && score() && after_any(rest, digits).size() == rest.size();
    // No piece moves between squares 1 and 2, so "1-1" and the like are never moves.
    if (has_scores) {
        text = rest;
    }
    return has_scores || take(text, {"*"});
}

bool take_move_number(std::string_view& text) {
    std::string_view rest = after_any(text, digits);
    if (!take(rest, {".", "\u2026"})) {
        return false;
    }
    text = rest;
    return true;
}

class GameFinder {
public:
    GameFinder(std::string_view text, std::size_t number) : rest_(text), wanted_(number) {}

    PdnText find() {
        while (!(rest_ = after_blanks(rest_)).empty()) {
            read_token();
        }
        return std::move(found_);
    }

private:
    enum class Part : std::uint8_t { outside, tags, moves };

    [[nodiscard]] bool is_wanted() const { return found_.games == wanted_; }

    void begin_game() {
        ++found_.games;
        part_ = Part::tags;
        names_.clear();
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
        } else if (take(rest_, {",", ";", "!", "?", "$", "\x1A", "\uFEFF"})) {
            rest_ = start[0] == '$' ? after_any(rest_, digits) : rest_;
        } else if (auto tag = take_tag(rest_)) {
            add(std::move(*tag));
        } else if (begins_as_fen(rest_)) {
            const std::string_view fen = rest_.substr(0, rest_.find_first_of("\n{%#"));
            rest_.remove_prefix(fen.size());
            add({"fen", fen});
        } else if (take_result(rest_)) {
            part_ = Part::outside;
        } else if (take_move_number(rest_)) {
            // Only a move begins a game, since a title may be numbered too.
        } else if (auto move = take_move(rest_)) {
            enter_moves();
            if (is_wanted() && found_.moves.size() < max_moves) {
                found_.moves.push_back(std::move(*move));
            } else {
                fault("a game may have at most 20000 moves", start);
            }
        } else {
            skip_stranger();
        }
    }

    void add(PdnTag tag) {
        const auto has = [&](const std::string& name) {
            return std::find(names_.begin(), names_.end(), name) != names_.end();
        };
        // Problems follow each other with no moves or result between them, but one game may repeat a tag.
        if (part_ != Part::tags || (has("fen") && has(tag.name))) {
            begin_game();
        }
        if (names_.size() == max_tags) {
            throw LimitError("a game may have at most " + std::to_string(max_tags) + " tags");
        }
        names_.push_back(tag.name);
        if (is_wanted()) {
            found_.tags.push_back(std::move(tag));
        }
    }

    /// Passes over a comment, or over a variation or prose in parentheses, which may hold both.
    void skip_brackets() {
        const std::string_view start = rest_;
        bool in_comment = false;
        std::size_t depth = 0;
        while (!rest_.empty() && (rest_[0] != '\n' || !begins_with_tag(rest_.substr(1)))) {
            const char next = rest_[0];
            rest_.remove_prefix(1);
            in_comment = next == '{' || (in_comment && next != '}');
            if (!in_comment) {
                depth = depth + (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0);
                if (depth == 0) {
                    return;
                }
            }
        }
        enter_moves();
        fault(start[0] == '{' ? "this '{' is never closed" : "this '(' is never closed", start);
    }

    void skip_stranger() {
        const std::string_view start = rest_;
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

    std::string_view rest_;
    std::size_t wanted_;
    PdnText found_;
    Part part_ = Part::outside;
    /// The tags of the game being read.
    std::vector<std::string> names_;
};

} // namespace

PdnText find_pdn_game(std::string_view text, std::size_t number) { return GameFinder(text, number).find(); }

} // namespace detail

bool is_fen_or_pdn(std::string_view text, const std::string& file) {
    using namespace detail;
    const std::string plain = decode_text(text, file);
    for (Lines lines(plain); lines.next();) {
        std::string_view line = after_blanks(lines.without_comment());
        if (Scanner(line).looks_at("omegaboard")) {
            return false;
        }
        while (take_move_number(line)) {
            line = after_blanks(line);
        }
        if (line.starts_with('{') || begins_with_tag(line) || begins_as_fen(line) || take_move(line)) {
            return true;
        }
    }
    const std::string name = lower_case(file);
    return name.ends_with(".pdn") || name.ends_with(".fen");
}

} // namespace omegaboard
