#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>
#include <omegaboard/ordinals/notation/tokens.hpp>

#include <algorithm>
#include <unordered_map>

namespace omegaboard::detail {
namespace {

using Sign = OrdinalToken::Kind;

/// What a word or a character is: a token, a refusal with its reason, or (with neither) white space.
struct Meaning {
    std::optional<Sign> kind;
    std::string_view refusal;
};

/// Spellings are separated by spaces. A word may also be written after a backslash.
constexpr std::pair<std::string_view, Meaning> vocabulary[] = {
    {"w omega ω 𝜔", {Sign::omega}},
    {"e eps epsilon varepsilon ε ϵ 𝜀 𝜖", {Sign::epsilon}},
    {"zeta ζ 𝜁", {Sign::zeta}},
    {"eta η 𝜂", {Sign::eta}},
    {"phi varphi veblen φ ϕ 𝜑 𝜙", {Sign::phi}},
    {"natural_sum nsum", {Sign::natural_sum}},
    {"natural_product nprod", {Sign::natural_product}},
    {"left_subtract lsub", {Sign::left_subtract}},
    {"quotient div", {Sign::quotient}},
    {"remainder mod", {Sign::remainder}},
    {"cmp", {Sign::comparison}},
    {"(", {Sign::open_round}},
    {"{", {Sign::open_brace}},
    {"[", {Sign::open_square}},
    {")", {Sign::close_round}},
    {"}", {Sign::close_brace}},
    {"]", {Sign::close_square}},
    {"+", {Sign::plus}},
    {"# \\# ⊕ oplus", {Sign::natural_plus}},
    {"* · ⋅ ∙ • × ∗ cdot times", {Sign::times}},
    {"⊗ otimes", {Sign::natural_times}},
    {"^ ** ˆ", {Sign::caret}},
    {"_", {Sign::underscore}},
    {",", {Sign::comma}},
    {"~ \\, \\; \\: \\! \u2061 \u2062 "
     "left right big Big bigl bigr Bigl Bigr quad qquad displaystyle",
     {}},
    {"Gamma Γ",
     {{},
      "Gamma_0 is countable, but it is the first ordinal that sums and phi(a,b) cannot reach; only ordinals "
      "below it can be written"}},
    {"Omega Ω", {{}, "capital Omega stands for an uncountable ordinal; the first infinite ordinal is w"}},
    {"aleph ℵ",
     {{},
      "the alephs are cardinals: write w for aleph_0; the others are uncountable, and are not supported"}},
    {"inf infty infinity ∞", {{}, "infinity is not an ordinal; the first infinite ordinal is w"}},
    {"- − –",
     {{},
      "ordinals have no negatives and no ordinary difference; left_subtract(a, b) is the c with a + c = b"}},
    {"/ ÷ %", {{}, "for division with remainder write quotient(a, b) or remainder(a, b)"}},
    {"< > = ≤ ≥", {{}, "to compare two ordinals write cmp(a, b)"}},
    {".", {{}, "ordinals have no decimal point; for a product write *"}},
};

const Meaning* look_up(std::string_view spelling) {
    static const auto meanings = [] {
        std::unordered_map<std::string_view, Meaning> table{{"\\ ", {}}};
        for (auto [spellings, meaning] : vocabulary) {
            while (!spellings.empty()) {
                const std::string_view first = spellings.substr(0, spellings.find(' '));
                table.emplace(first, meaning);
                spellings.remove_prefix(std::min(first.size() + 1, spellings.size()));
            }
        }
        return table;
    }();
    const auto found = meanings.find(spelling);
    return found == meanings.end() ? nullptr : &found->second;
}

/// Names a character by its number too, as it may be invisible or look like another.
std::string describe_character(std::string_view bytes) {
    const char32_t code = code_point(bytes);
    return "character " + (code > ' ' && code < 0x7f ? "'" + std::string(bytes) + "'" : code_name(code));
}

class Lexer : TextReader {
public:
    Lexer(std::string_view text, std::span<const std::string> variables, const TextPlace& origin)
        : TextReader(text, origin), variables_(variables) {}

    std::vector<OrdinalToken> run() {
        check_limit(ahead().size(), max_expression_length,
                    "the expression is too long: the limit is {} bytes", place());
        while (!at_end()) {
            if (is_digit(peek())) {
                const std::string_view written = TextReader(*this).digits();
                emit(Sign::number, written, number(written));
                skip(written.size());
            } else if (!read_delimiter() && !read_script(superscript_digits, Sign::caret) &&
                       !read_script(subscript_digits, Sign::underscore) && !read_word()) {
                read_sign();
            }
        }
        if (!closer_.empty()) {
            fail("expected the closing '" + std::string(closer_) + "'");
        }
        emit(Sign::end, {});
        return std::move(tokens_);
    }

private:
    void emit(Sign kind, std::string_view text, Integer value = 0) {
        if (closed_ && kind != Sign::end) {
            fail("the expression must end at its closing delimiter");
        }
        const bool joined = !tokens_.empty() && last_end_ >= offset();
        tokens_.push_back({kind, joined, line(), column(), text, std::move(value)});
        last_end_ = offset() + text.size();
    }

    [[nodiscard]] Integer number(std::string_view written) const {
        return with_place([&] { return Integer::parse(written); }, [&](const TextPlace&) { return place(); });
    }

    /// TeX's $...$ and its kin, round the whole expression.
    bool read_delimiter() {
        if (!closer_.empty() && take(closer_)) {
            closer_ = {};
            closed_ = true;
            return true;
        }
        constexpr std::pair<std::string_view, std::string_view> delimiters[] = {
            {"$$", "$$"}, {"$", "$"}, {"\\(", "\\)"}, {"\\[", "\\]"}};
        for (const auto& [opener, closer] : delimiters) {
            if (tokens_.empty() && closer_.empty() && take(opener)) {
                closer_ = closer;
                return true;
            }
        }
        if (peek() == '$') {
            fail("this '$' has no partner; the shell may have eaten the start of the expression, so put it "
                 "in single quotes");
        }
        return false;
    }

    bool read_script(const Digits& alphabet, Sign script) {
        std::string written;
        TextReader end = *this;
        const auto take_digit = [&] {
            return std::ranges::find_if(alphabet, [&](std::string_view sign) { return end.take(sign); }) -
                   alphabet.begin();
        };
        for (auto digit = take_digit(); digit < 10; digit = take_digit()) {
            written += static_cast<char>('0' + digit);
        }
        if (written.empty()) {
            return false;
        }
        const std::string_view text = end.since(offset());
        emit(script, text);
        emit(Sign::open_brace, text);
        emit(Sign::number, text, number(written));
        emit(Sign::close_brace, text);
        skip(text.size());
        return true;
    }

    /// Digits and underscores belong to a word only if that makes a known name: w2 is w and 2.
    bool read_word() {
        constexpr std::size_t longest_name = 200;
        const std::size_t start = peek() == '\\' ? 1 : 0;
        if (!is_letter(peek(start))) {
            return false;
        }
        const auto prefix = [&](bool (*test)(char)) {
            return ahead().substr(
                0, start + TextReader(ahead().substr(start, longest_name - start)).take_while(test).size());
        };
        const std::string_view word = prefix(is_letter);
        for (const std::string_view text : {prefix(is_name_part), word}) {
            const auto variable = std::find(variables_.begin(), variables_.end(), text);
            if (variable != variables_.end()) {
                emit(Sign::variable, text, variable - variables_.begin());
                skip(text.size());
                return true;
            }
            if (accept(text, look_up(text.substr(start)))) {
                return true;
            }
        }
        const bool lost_backslash = word.find("cdot") != std::string_view::npos;
        fail("unknown name '" + std::string(word) + "'; " +
             (lost_backslash ? "the shell may have eaten a backslash, so put the expression in single quotes"
                             : "ordinals are built from numbers, w, e_0 and phi(a,b)"));
    }

    void read_sign() {
        const std::string_view pair = ahead().substr(0, 2);
        const std::string_view character = first_character(ahead());
        const bool whole = character.size() <= pair.size();
        if (!(whole && accept(pair, look_up(pair))) && !accept(character, look_up(character))) {
            fail(is_utf8(character) ? "unexpected " + describe_character(character) : wrong_encoding);
        }
    }

    bool accept(std::string_view text, const Meaning* meaning) {
        if (meaning == nullptr) {
            return false;
        }
        if (!meaning->refusal.empty()) {
            fail(std::string(meaning->refusal));
        }
        if (meaning->kind) {
            emit(*meaning->kind, text);
        }
        skip(text.size());
        return true;
    }

    std::span<const std::string> variables_;
    std::vector<OrdinalToken> tokens_;
    /// The delimiter that is awaited, and whether it has come.
    std::string_view closer_;
    bool closed_ = false;
    /// The offset at which the last token ends.
    std::size_t last_end_ = 0;
};

} // namespace

std::vector<OrdinalToken> ordinal_tokens(std::string_view text, std::span<const std::string> variables,
                                         const TextPlace& origin) {
    return Lexer(text, variables, origin).run();
}

} // namespace omegaboard::detail
