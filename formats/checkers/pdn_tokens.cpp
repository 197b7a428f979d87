#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers/pdn_tokens.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>

#include <algorithm>

namespace omegaboard::detail::pdn {
namespace {

constexpr std::size_t max_tag_length = 10'000;
constexpr std::size_t max_squares = 32;

bool take_dash(std::string_view& text) { return take(text, {"-", "\u2013", "\u2014", "\u2212", "\u2011"}); }
bool take_quote(std::string_view& text) { return take(text, {"\"", "\u201C", "\u201D"}); }

/// Takes the start of a tag, up to and including its opening quote, and gives its name.
std::optional<std::string_view> take_tag_name(std::string_view& text) {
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
    text = rest;
    return name;
}

} // namespace

std::string_view after_any(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view after_blanks(std::string_view text) { return text.substr(Scanner(text).mark()); }
std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }
std::string_view between(std::string_view from, std::string_view to) {
    return from.substr(0, from.size() - to.size());
}

bool take(std::string_view& text, std::initializer_list<std::string_view> signs) {
    const auto* sign = std::ranges::find_if(signs, [&](auto one) { return text.starts_with(one); });
    text.remove_prefix(sign != signs.end() ? sign->size() : 0);
    return sign != signs.end();
}

std::optional<PdnTag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    const auto name = take_tag_name(rest);
    if (!name) {
        return std::nullopt;
    }
    const auto goes_on = [&](std::string_view end) {
        return !end.empty() && end[0] != '\n' && rest.size() - end.size() <= max_tag_length;
    };
    std::optional<PdnTag> tag;
    bool is_escaped = false;
    for (std::string_view end = rest; goes_on(end); end.remove_prefix(1)) {
        std::string_view after = end;
        if (take_quote(after) && after_any(after, " \t").starts_with(']')) {
            text = after_any(after, " \t").substr(1);
            tag = {lower_case(*name), between(rest, end)};
            after = after_blanks(text);
            if (!is_escaped || take_tag_name(after)) {
                break;
            }
        }
        is_escaped = !is_escaped && end[0] == '\\';
    }
    return tag;
}

std::optional<PdnMove> take_setup(std::string_view& text) {
    if (!text.starts_with('/')) {
        return std::nullopt;
    }
    const std::size_t end = text.substr(0, max_tag_length).find('/', 1);
    Scanner inside(text.substr(1, end == std::string_view::npos ? 0 : end - 1));
    const bool is_named = inside.accept("fen");
    std::string_view fen = inside.rest();
    if (!is_named && !begins_as_fen(fen)) {
        return std::nullopt;
    }
    if (take(fen, {"\u201C"}) && fen.ends_with("\u201D")) {
        fen.remove_suffix(std::string_view("\u201D").size());
    }
    text.remove_prefix(end + 1);
    return PdnMove{fen};
}

bool begins_with_tag(std::string_view text) { return take_tag(text).has_value(); }

std::optional<PdnMove> take_move(std::string_view& text) {
    PdnMove move;
    for (std::string_view rest = text; move.squares.size() < max_squares;) {
        const std::size_t length = square_name_length(rest);
        if (length == 0) {
            break;
        }
        move.squares.push_back(rest.substr(0, length));
        move.text = between(text, rest.substr(length));
        rest.remove_prefix(length);
        if (is_in_letters(move.squares.back()) && square_name_length(rest) != 0) {
            continue;
        }
        rest = after_blanks(rest);
        if (!take_dash(rest) && !take(rest, {"x", "X", ":", "\u00D7"})) {
            break;
        }
        rest = after_blanks(rest);
    }
    if (move.squares.size() < 2) {
        return std::nullopt;
    }
    text.remove_prefix(move.text.size());
    return move;
}

std::optional<PdnMove> four_digit_move(std::string_view text) {
    if (text.size() - after_any(text, digits).size() != 4) {
        return std::nullopt;
    }
    return PdnMove{text.substr(0, 4), {text.substr(0, 2), text.substr(2, 2)}};
}

bool could_open(const PdnMove& move) {
    const auto row = [](std::string_view square) {
        if (square.size() > 2) {
            return 0;
        }
        return is_in_letters(square) ? std::min(square[1] - '0', '9' - square[1])
                                     : (std::stoi(std::string(square)) + 3) / 4;
    };
    return move.squares.size() == 2 && row(move.squares[0]) == 3 && row(move.squares[1]) == 4;
}

bool is_miscoded_move(std::string_view text) {
    const auto is_short_name = [](std::size_t length) { return length == 1 || length == 2; };
    const std::size_t first = square_name_length(text);
    const std::string_view rest = after_any(text.substr(first), " ");
    if (rest.empty() || (first != 0 && !is_short_name(first)) || is_utf8(first_character(rest))) {
        return false;
    }
    return is_short_name(square_name_length(after_any(rest.substr(1), " ")));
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

std::optional<std::string_view> take_move_number(std::string_view& text) {
    std::string_view rest = after_any(text, digits);
    if (!take(rest, {".", "\u2026"})) {
        return std::nullopt;
    }
    rest = after_any(rest, ".");
    return between(std::exchange(text, rest), rest);
}

Skipped after_comment(std::string_view text) {
    std::optional<std::string_view> next_game;
    for (; !text.empty() && (text[0] != '{' || !next_game); text.remove_prefix(1)) {
        if (text[0] == '}') {
            return {text.substr(1), true};
        }
        if (text[0] == '\n' && !next_game && begins_with_tag(text.substr(1))) {
            next_game = text;
        }
    }
    return {next_game.value_or(text), false};
}

Skipped after_variation(std::string_view text, bool percent_is_comment) {
    std::size_t depth = 0;
    while (!text.empty() && (text[0] != '\n' || !begins_with_tag(text.substr(1)))) {
        const char next = text[0];
        if (next == '{') {
            text = after_comment(text).rest;
            continue;
        }
        text.remove_prefix(next == '%' && percent_is_comment ? first_line(text).size() : 1);
        depth = depth + (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0);
        if (depth == 0) {
            return {text, true};
        }
    }
    return {text, false};
}

} // namespace omegaboard::detail::pdn
