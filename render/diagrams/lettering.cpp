#include <omegaboard/render/diagrams/lettering.hpp>

#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/outputs/tex_text.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_plain_digits = 12;
/// An ordinal's label holds about so many terms, at all depths together.
constexpr int term_budget = 7;
constexpr int max_tower = 6;
constexpr std::size_t max_formula_length = 48;

// In this namespace a Lettering's `tex` is for math mode.

Lettering sign(const std::string& text, const std::string& tex) { return {{{text}}, tex}; }
Lettering sign(const std::string& text) { return sign(text, text); }
Lettering dots() { return sign("…", "{\\ldots}"); }

Lettering raised(Lettering base, const Lettering& script) {
    base.runs.back().superscript = script.runs;
    base.tex += "^{" + script.tex + "}";
    return base;
}

Lettering lowered(Lettering base, const Lettering& script) {
    base.runs.back().subscript = script.runs;
    base.tex += "_{" + script.tex + "}";
    return base;
}

Lettering in_text_mode(Lettering math) {
    math.tex = "$" + math.tex + "$";
    return math;
}

Lettering numeral(const Integer& number, bool is_factor = false) {
    if (number.sign() < 0) {
        return sign("−", "-") + numeral(-number, true);
    }
    const std::string digits = number.to_string();
    if (digits.size() <= max_plain_digits) {
        return sign(digits);
    }
    const Integer order = pow(Integer(10), Integer(digits.size() - 1));
    for (const Integer& factor : {number / order, number / order + 1}) {
        const Integer excess = number - factor * order;
        if (abs(excess) < 100'000) {
            Lettering power =
                raised(sign("10"), sign(std::to_string(digits.size() - (factor == 10 ? 0 : 1))));
            if (factor != 1 && factor != 10) {
                power = numeral(factor) + sign("×", "{\\times}") + power;
            }
            if (excess.is_zero()) {
                return power;
            }
            power += (excess.sign() < 0 ? sign("−", "{-}") : sign("+", "{+}")) + numeral(abs(excess));
            return is_factor ? sign("(") + power + sign(")") : power;
        }
    }
    return sign(digits.substr(0, 4)) + dots() + sign(digits.substr(digits.size() - 4));
}

class OrdinalWriter {
public:
    Lettering sum(const Ordinal& ordinal, int depth) {
        if (ordinal.is_finite()) {
            return numeral(ordinal.finite_part());
        }
        if (depth == max_tower) {
            return dots();
        }
        const std::vector<Ordinal::Term> terms = ordinal.terms();
        const Lettering plus = sign("+", "{+}");
        Lettering written = term(terms.front(), depth);
        for (std::size_t index = 1; index < terms.size(); ++index) {
            // The last term stays, since it is what tells the labels along a ladder apart.
            if (budget_ <= 0 && index + 1 < terms.size()) {
                written += plus + dots();
                index = terms.size() - 1;
            }
            written += plus + term(terms[index], depth);
        }
        return written;
    }

private:
    Lettering term(const Ordinal::Term& given, int depth) {
        --budget_;
        if (given.exponent.is_zero()) {
            return numeral(given.coefficient, true);
        }
        const auto [level, argument] = given.veblen_arguments();
        Lettering written = sign("ω", "\\omega ");
        if (level == 1) {
            written = lowered(sign("ε", "\\varepsilon "), sum(argument, depth + 1));
        } else if (!level.is_zero()) {
            written = sign("φ(", "\\varphi(") + sum(level, depth + 1);
            written += sign(",") + sum(argument, depth + 1) + sign(")");
        } else if (argument != 1) {
            written = raised(written, sum(argument, depth + 1));
        }
        return given.coefficient == 1 ? written
                                      : written + sign("·", "{\\cdot}") + numeral(given.coefficient, true);
    }

    int budget_ = term_budget;
};

Lettering read_formula(std::string_view& text);

/// A word, a number or a sign, or all that a pair of brackets holds.
Lettering read_atom(std::string_view& text, bool keeps_brackets) {
    if (text.starts_with('(')) {
        text.remove_prefix(1);
        const Lettering inner = read_formula(text);
        text.remove_prefix(1);
        return keeps_brackets ? sign("(") + inner + sign(")") : inner;
    }
    static const std::map<std::string_view, Lettering> signs{
        {"w", sign("ω", "\\omega ")},    {"e", sign("ε", "\\varepsilon ")},
        {"phi", sign("φ", "\\varphi ")}, {"n", {{{"n", true}}, "n"}},
        {"*", sign("·", "{\\cdot}")},    {"+", sign("+", "{+}")},
        {"-", sign("−", "{-}")},         {"^^", sign("↑↑", "{\\uparrow}{\\uparrow}")}};
    const std::size_t word = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789");
    const std::string_view atom = text.substr(0, text.starts_with("^^") ? 2 : std::max<std::size_t>(word, 1));
    text.remove_prefix(atom.size());
    const auto known = signs.find(atom);
    return known != signs.end() ? known->second
                                : sign(std::string(atom), "\\mathrm{" + std::string(atom) + "}");
}

/// Reads up to a closing bracket.
Lettering read_formula(std::string_view& text) {
    Lettering written;
    while (!text.empty() && text.front() != ')') {
        const char mark = text.front();
        if (text.starts_with("^^") || (mark != ' ' && mark != '^' && mark != '_')) {
            written += read_atom(text, true);
            continue;
        }
        text.remove_prefix(1);
        if (mark != ' ') {
            const Lettering script = read_atom(text, false);
            written = mark == '^' ? raised(written, script) : lowered(written, script);
        }
    }
    return written;
}

std::string text_of(const std::vector<scene::Run>& runs) {
    const auto script = [](const char* mark, const std::vector<scene::Run>& part) {
        const std::string inner = text_of(part);
        const bool bare =
            inner == "ω" || inner == "n" || inner.find_first_not_of("0123456789") == std::string::npos;
        return part.empty() ? "" : mark + (bare ? inner : "(" + inner + ")");
    };
    std::string text;
    for (const scene::Run& run : runs) {
        text += run.text + script("_", run.subscript) + script("^", run.superscript);
    }
    return text;
}

} // namespace

Lettering Lettering::plain(const std::string& text) { return of(scene::Run{text}); }

Lettering Lettering::of(const scene::Run& run) { return {{run}, scene::tex_of({run})}; }

Lettering Lettering::of(const Ordinal& ordinal) { return in_text_mode(OrdinalWriter().sum(ordinal, 0)); }

std::optional<Lettering> Lettering::formula(std::string_view text) {
    // A supremum or a recursion names variables of its own.
    const bool is_plain = text.size() <= max_formula_length && text.find("sup_") == text.npos &&
                          text.find("iterate") == text.npos;
    return is_plain ? std::optional(in_text_mode(read_formula(text))) : std::nullopt;
}

Lettering Lettering::number(const Integer& number) { return in_text_mode(numeral(number)); }

Lettering Lettering::indexed(const std::string& letter, const std::string& tex, const std::string& index) {
    return in_text_mode(lowered({{{letter, true}}, tex}, sign(index)));
}

Lettering& Lettering::operator+=(const Lettering& more) {
    append_all(runs, more.runs);
    tex += more.tex;
    return *this;
}

std::string Lettering::text() const { return text_of(runs); }

Phrase& Phrase::operator<<(const std::string& text) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \n", start), text.size());
        if (end > start) {
            *this << Lettering::plain(text.substr(start, end - start));
        }
        if (end < text.size()) {
            words.emplace_back();
        }
        start = end + 1;
    }
    return *this;
}

Phrase& Phrase::operator<<(const Lettering& more) {
    if (words.empty()) {
        words.emplace_back();
    }
    words.back() += more;
    return *this;
}

Phrase& Phrase::operator<<(const Phrase& more) {
    if (!more.words.empty()) {
        *this << more.words.front();
        words.insert(words.end(), more.words.begin() + 1, more.words.end());
    }
    return *this;
}

Lettering Phrase::on_one_line() const {
    Lettering line;
    for (const Lettering& word : words) {
        line += line.runs.empty() || word.runs.empty() ? word : Lettering{{{" "}}, " "} + word;
    }
    return line;
}

} // namespace omegaboard::detail::diagram
