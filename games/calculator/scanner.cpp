#include <omegaboard/games/calculator/scanner.hpp>
#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/notation.hpp>

#include <algorithm>

namespace omegaboard::detail::games {
namespace {

constexpr std::pair<std::string_view, std::string_view> respellings[] = {
    {"−", "-"},  {"–", "-"},  {"∗", "*"},     {"×", " * "},   {"·", " * "},   {"⋅", " * "}, {"↑", "^"},
    {"↓", "v"},  {"⇑", "^^"}, {"⇓", "vv"},    {"±", "+-"},    {"ω", "w"},     {"≤", "<="},  {"≥", ">="},
    {"≠", "!="}, {"‖", "||"}, {"½", "(1/2)"}, {"¼", "(1/4)"}, {"¾", "(3/4)"}, {"“", "\""},  {"”", "\""}};

} // namespace

Scanner::Nesting::Nesting(Scanner& scanner) : scanner_(scanner) {
    if (scanner.nesting_ == max_nesting) {
        throw LimitError("the expression is nested too deeply: the limit is " + std::to_string(max_nesting) +
                             " levels",
                         scanner.place(scanner.offset_));
    }
    ++scanner.nesting_;
}

Scanner::Scanner(std::string_view text, TextPlace origin) : origin_(std::move(origin)) {
    if (text.size() > max_length) {
        throw LimitError("the expression is too long: the limit is " + std::to_string(max_length) + " bytes",
                         origin_);
    }
    std::size_t line = std::max<std::size_t>(origin_.line, 1);
    std::size_t column = std::max<std::size_t>(origin_.column, 1);
    while (!text.empty()) {
        std::pair<std::string_view, std::string_view> spelling{text.substr(0, 1), text.substr(0, 1)};
        if (const std::size_t blank = blank_length(text); blank != 0) {
            spelling = {text.substr(0, blank), " "};
        } else if (text[0] < ' ' || text[0] > '~') {
            const auto* found =
                std::find_if(std::begin(respellings), std::end(respellings),
                             [&](const auto& entry) { return text.starts_with(entry.first); });
            if (found == std::end(respellings)) {
                throw InputError(
                    std::string("this character has no meaning in a game") +
                        (is_utf8(first_character(text)) ? "" : std::string("; ") + wrong_encoding),
                    {origin_.file, line, column});
            }
            spelling = *found;
        }
        if (spelling.first == "↑" || spelling.first == "⇑") {
            arrows_.push_back(text_.size());
        }
        text_ += spelling.second;
        places_.resize(text_.size(), {line, column});
        line += text[0] == '\n' ? 1 : 0;
        column = text[0] == '\n' ? 1 : column + 1;
        text.remove_prefix(spelling.first.size());
    }
    places_.emplace_back(line, column);
}

std::string_view Scanner::word(std::size_t ahead) const {
    const std::string_view text = rest().substr(std::min(ahead, rest().size()));
    const auto* end = std::find_if_not(text.begin(), text.end(), [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
    });
    const auto length = static_cast<std::size_t>(end - text.begin());
    spend(length / 8);
    return text.substr(0, length);
}

bool Scanner::at_arrow() const { return std::binary_search(arrows_.begin(), arrows_.end(), offset_); }

TextPlace Scanner::place(std::size_t offset) const {
    return {origin_.file, places_[offset].first, places_[offset].second};
}

void Scanner::skip_space() { take_while(" "); }

bool Scanner::take(std::string_view text) {
    const bool found = at(text);
    offset_ += found ? text.size() : 0;
    return found;
}

void Scanner::expect(std::string_view text) {
    skip_space();
    if (!take(text)) {
        fail("expected '" + std::string(text) + "'");
    }
}

std::string_view Scanner::take_while(std::string_view allowed) {
    const std::string_view found = rest().substr(0, rest().find_first_not_of(allowed));
    offset_ += found.size();
    return found;
}

Ordinal Scanner::bracketed_ordinal() {
    const std::size_t start = offset_;
    for (std::size_t open = 1; !done(); ++offset_) {
        open += peek() == '(' ? 1 : 0;
        if (peek() == ')' && --open == 0) {
            break;
        }
    }
    const std::string text = since(start);
    expect(")");
    OrdinalReading reading = read_ordinal(text, place(start));
    if (ordinal_warnings_.empty()) {
        ordinal_warnings_ = std::move(reading.warnings);
    }
    return std::move(reading.value);
}

} // namespace omegaboard::detail::games
