#include <omegaboard/ordinals/notation.hpp>

#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/notation/expression.hpp>
#include <omegaboard/ordinals/notation/tokens.hpp>

#include <ostream>

namespace omegaboard {
namespace {

struct Symbols {
    std::string_view omega;
    std::string_view epsilon;
    std::string_view phi;
    std::string_view times;
};

/// In the order of Notation.
constexpr std::array<Symbols, 3> all_symbols{{
    {"w", "e", "phi", "*"},
    {"ω", "ε", "φ", "·"},
    {"\\omega", "\\varepsilon", "\\varphi", "\\cdot "},
}};

class Printer {
public:
    Printer(std::string& text, Notation notation)
        : text_(text), notation_(notation), symbols_(all_symbols.at(static_cast<std::size_t>(notation))) {}

    void write_sum(const Ordinal& value, std::string_view plus = "+") {
        std::string_view separator;
        for (const auto& term : detail::NormalForm::infinite_terms(value)) {
            text_ += std::exchange(separator, plus);
            write_term(term);
        }
        if (!value.is_limit()) {
            text_ += separator;
            text_ += value.finite_part().to_string();
        }
    }

private:
    void write_term(const Ordinal::Term& term) {
        const auto [level, argument] = term.veblen_arguments();
        if (level.is_zero()) {
            text_ += symbols_.omega;
            if (argument != 1) {
                write_script('^', detail::superscript_digits, argument);
            }
        } else if (level == 1) {
            text_ += symbols_.epsilon;
            write_script('_', detail::subscript_digits, argument);
        } else {
            text_ += symbols_.phi;
            text_ += '(';
            write_sum(level);
            text_ += ',';
            write_sum(argument);
            text_ += ')';
        }
        if (term.coefficient != 1) {
            text_ += symbols_.times;
            text_ += term.coefficient.to_string();
        }
    }

    /// Writes an exponent or a subscript.
    void write_script(char mark, const detail::Digits& digits, const Ordinal& value) {
        if (notation_ == Notation::unicode && value.is_finite()) {
            for (const char digit : value.finite_part().to_string()) {
                text_ += digits.at(static_cast<std::size_t>(digit - '0'));
            }
            return;
        }
        const bool latex = notation_ == Notation::latex;
        const bool bare = value.is_finite() || value == omega_;
        text_ += mark;
        text_ += latex ? "{" : bare ? "" : "(";
        write_sum(value);
        text_ += latex ? "}" : bare ? "" : ")";
    }

    std::string& text_;
    Notation notation_;
    Symbols symbols_;
    Ordinal omega_ = Ordinal::omega();
};

} // namespace

std::string to_string(const Ordinal& value, Notation notation) {
    std::string text;
    Printer(text, notation).write_sum(value, " + ");
    return text;
}

std::ostream& operator<<(std::ostream& out, const Ordinal& value) { return out << to_string(value); }

OrdinalReading read_ordinal(std::string_view text, const TextPlace& origin) {
    auto parsed = detail::parse_expression(text, {}, origin);
    return {detail::evaluate(parsed.root, {}, origin.file), std::move(parsed.warnings)};
}

Ordinal parse_ordinal(std::string_view text, const TextPlace& origin) {
    return read_ordinal(text, origin).value;
}

Answer evaluate_ordinal_query(std::string_view text, Notation notation, const TextPlace& origin) {
    auto [root, warnings] = detail::parse_expression(text, {}, origin);
    if (root.kind != detail::Expression::Kind::comparison) {
        return {to_string(detail::evaluate(root, {}, origin.file), notation), std::move(warnings)};
    }
    const Ordinal left = detail::evaluate(root.operands[0], {}, origin.file);
    const auto order = left <=> detail::evaluate(root.operands[1], {}, origin.file);
    return {std::is_lt(order) ? "<" : std::is_gt(order) ? ">" : "=", std::move(warnings)};
}

} // namespace omegaboard
