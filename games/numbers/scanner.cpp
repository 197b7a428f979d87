#include <omegaboard/games/numbers/scanner.hpp>
#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/notation.hpp>

#include <algorithm>

namespace omegaboard::detail::games {
namespace {

constexpr std::pair<std::string_view, std::string_view> respellings[] = {
    {"−", "-"},  {"–", "-"},  {"∗", "*"},     {"×", " * "},   {"·", " * "},   {"⋅", " * "}, {"↑", "^"},
    {"↓", "v"},  {"⇑", "^^"}, {"⇓", "vv"},    {"±", "+-"},    {"ω", "w"},     {"≤", "<="},  {"≥", ">="},
    {"≠", "!="}, {"‖", "||"}, {"½", "(1/2)"}, {"¼", "(1/4)"}, {"¾", "(3/4)"}, {"“", "\""},  {"”", "\""}};

std::string_view respelling(std::string_view character, const TextReader& in) {
    if (blank_length(character) != 0) {
        return " ";
    }
    if (character[0] > ' ' && character[0] <= '~') {
        return character;
    }
    for (const auto& [proper, plain] : respellings) {
        if (character == proper) {
            return plain;
        }
    }
    in.fail("this character has no meaning in a game" +
            (is_utf8(character) ? "" : std::string("; ") + wrong_encoding));
}

} // namespace

Scanner::Nesting::Nesting(Scanner& scanner) : scanner_(scanner) {
    if (++scanner.nesting_ > max_nesting) {
        refuse_beyond(max_nesting, "the expression is nested too deeply: the limit is {} levels",
                      scanner.place(scanner.offset()));
    }
}

Scanner::Scanner(std::string_view text, TextPlace origin) : TextReader({}), origin_(std::move(origin)) {
    check_limit(text.size(), max_length, "the expression is too long: the limit is {} bytes", origin_);
    TextReader in(text, origin_);
    while (!in.ahead().empty()) {
        const std::string_view character = first_character(in.ahead());
        if (character == "↑" || character == "⇑") {
            arrows_.push_back(respelt_.size());
        }
        respelt_ += respelling(character, in);
        places_.resize(respelt_.size(), {in.line(), in.column()});
        in.skip(character.size());
    }
    places_.emplace_back(in.line(), in.column());
    TextReader::operator=(TextReader(respelt_));
}

std::string_view Scanner::word(std::size_t bytes) const {
    TextReader in(ahead().substr(std::min(bytes, ahead().size())));
    const std::string_view found = in.take_while([](char c) { return is_letter(c) || c == '_'; });
    spend(found.size() / 8);
    return found;
}

bool Scanner::at_arrow() const { return std::binary_search(arrows_.begin(), arrows_.end(), offset()); }

TextPlace Scanner::place(std::size_t offset) const {
    return {origin_.file, places_[offset].first, places_[offset].second};
}

void Scanner::expect(std::string_view sign) {
    if (mark(); !take(sign)) {
        fail("expected '" + std::string(sign) + "'");
    }
}

Ordinal Scanner::bracketed_ordinal() {
    const std::size_t start = offset();
    for (std::size_t open = 1; !ahead().empty(); skip(1)) {
        open += peek() == '(' ? 1 : 0;
        if (peek() == ')' && --open == 0) {
            break;
        }
    }
    const std::string_view text = since(start);
    expect(")");
    OrdinalReading reading = read_ordinal(text, place(start));
    if (ordinal_warnings_.empty()) {
        ordinal_warnings_ = std::move(reading.warnings);
    }
    return std::move(reading.value);
}

} // namespace omegaboard::detail::games
