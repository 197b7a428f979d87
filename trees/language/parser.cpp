// program = { [ name [ "(" pattern { "," pattern } ")" ] "=" ] tree [ ";" ] | "allow endless" }
// pattern = variable | number | variable "+" number
// tree    = "leaf" | "[" [ tree { "," tree } [ "for" variable ] ] "]" | "chain(" expression ")"
//         | "ordinal(" expression ")" | "graft(" tree { "," tree } ")" | "omega_power(" tree ")"
//         | name [ "(" argument { "," argument } ")" ]
//         | "red(" tree { "," tree } [ "for" variable ] ")" | "forever"
// The last two are not reserved: a program's own `red` or `forever` hides them.
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation/expression.hpp>
#include <omegaboard/trees/language/outline.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

constexpr std::size_t max_options = 200;

bool has_variables(const Expression& expression) {
    Work::spend(1);
    return expression.kind == Expression::Kind::variable ||
           std::ranges::any_of(expression.operands, has_variables);
}

formula::Kind operation(Expression::Kind kind) {
    switch (kind) {
    case Expression::Kind::sum: return formula::Kind::sum;
    case Expression::Kind::product: return formula::Kind::product;
    case Expression::Kind::power: return formula::Kind::power;
    case Expression::Kind::veblen: return formula::Kind::veblen;
    case Expression::Kind::fundamental: return formula::Kind::fundamental;
    case Expression::Kind::quotient: return formula::Kind::quotient;
    case Expression::Kind::remainder: return formula::Kind::remainder;
    default:
        throw InputError("cannot decide the rank: variables may stand under +, *, ^, phi, div, mod and A[n], "
                         "but not under this operation");
    }
}

std::string without_comments(std::string_view text) {
    std::string plain;
    bool is_comment = false;
    for (const char byte : text) {
        is_comment = byte == '#' || (is_comment && byte != '\n');
        plain.append(is_comment ? 0 : 1, byte);
    }
    return plain;
}

class BodyParser {
public:
    BodyParser(Outline& outline, const Cursor& in, const std::vector<Formula>& parameters)
        : outline_(outline), in_(in) {
        std::copy_if(parameters.begin(), parameters.end(), std::back_inserter(scope_),
                     [](const Formula& parameter) { return parameter != nullptr; });
    }

    Term tree() {
        in_.mark();
        if (++nesting_ > max_nesting) {
            refuse_beyond(max_nesting, "trees are nested more than {} deep: name some of the inner ones",
                          in_.place());
        }
        Term term{.line = in_.line(), .column = in_.column()};
        if (in_.accept("[")) {
            list(term, "]");
        } else if (const bool is_chain = in_.accept_word("chain"); is_chain || in_.accept_word("ordinal")) {
            term.kind = Term::Kind::ordinal;
            in_.expect("(");
            term.value = expression(is_chain);
            in_.expect(")");
        } else if (const bool is_graft = in_.accept_word("graft");
                   is_graft || in_.accept_word("omega_power")) {
            term.kind = is_graft ? Term::Kind::graft : Term::Kind::omega_power;
            in_.expect("(");
            do {
                term.parts.push_back(tree());
            } while (is_graft && in_.accept(","));
            in_.expect(")");
        } else if (!in_.accept_word("leaf")) {
            named(term);
        }
        --nesting_;
        return term;
    }

private:
    /// The index of a family is named after the tree that uses it, so it is looked for ahead.
    [[nodiscard]] Formula index_ahead() const {
        Cursor ahead = in_;
        skip_tree(ahead);
        Work::spend((ahead.offset() - in_.offset()) / 16);
        if (!ahead.accept_word("for")) {
            return nullptr;
        }
        const Cursor start = ahead;
        Formula index = read_variable(ahead);
        if (!index->is_number || find(index->name)) {
            start.fail("the index of a family needs a name in lower case that is not in use here");
        }
        return index;
    }

    void list(Term& term, const std::string& closer) {
        while (!in_.accept(closer)) {
            if (const Formula index = index_ahead()) {
                scope_.push_back(index);
                term.family = std::make_shared<Family>(Family{index, tree()});
                scope_.pop_back();
                in_.word();
                in_.word();
                if (!in_.accept(closer)) {
                    in_.expected("'" + closer +
                                 "', since a family runs through 0, 1, 2, ... and comes last in its list");
                }
                return;
            }
            term.parts.push_back(tree());
            if (!in_.sees(closer) && !in_.accept(",")) {
                in_.expected("',', 'for' or '" + closer + "'");
            }
        }
    }

    /// Red chooses between the first option and all the others. A family is the last option.
    Term choice(const Cursor& start, Term all) {
        outline_.program.has_red = true;
        const Term empty{.kind = Term::Kind::choice, .line = all.line, .column = all.column};
        in_.expect("(");
        list(all, ")");
        check_limit(all.parts.size(), max_options, "Red may have at most {} options besides a family",
                    start.place());
        if (all.parts.empty() && !all.family) {
            start.fail(no_option);
        }
        if (all.parts.size() + (all.family ? 1 : 0) == 1) {
            all.kind = Term::Kind::choice;
            return all;
        }
        Term rest = empty;
        if (all.family) {
            rest.family = all.family;
        } else {
            rest = std::move(all.parts.back());
            all.parts.pop_back();
        }
        for (; !all.parts.empty(); all.parts.pop_back()) {
            Term pair = empty;
            pair.parts.push_back(std::move(all.parts.back()));
            pair.parts.push_back(std::move(rest));
            rest = std::move(pair);
        }
        return rest;
    }

    [[nodiscard]] Formula find(std::string_view name) const {
        const auto found =
            std::ranges::find_if(scope_, [&](const Formula& variable) { return variable->name == name; });
        return found == scope_.end() ? nullptr : *found;
    }

    void named(Term& term) {
        const Cursor start = in_;
        const std::string name(in_.word());
        if (name.empty()) {
            in_.expected("a tree, such as [] for a leaf");
        }
        term.value = find(name);
        if (term.value && !term.value->is_number) {
            term.kind = Term::Kind::parameter;
            return;
        }
        const auto entry = outline_.numbers.find(name);
        if (entry == outline_.numbers.end()) {
            if (lower_case(name) == "red") {
                term = choice(start, {.line = term.line, .column = term.column});
                return;
            }
            if (lower_case(name) == "forever") {
                term = {Term::Kind::forever, term.line, term.column};
                return;
            }
            const bool is_number = term.value || is_digit(name[0]) || name == "w";
            start.fail(is_number ? "a tree is needed here: write ordinal(" + name +
                                       ") for the tree of that rank, "
                                       "or [] for a leaf; a parameter for a tree starts with a capital"
                                 : "'" + name +
                                       "' is not defined; trees are made with leaf, [...], chain, "
                                       "ordinal, graft, omega_power, red and forever");
        }
        term = {.kind = Term::Kind::call, .line = term.line, .column = term.column, .callee = entry->second};
        const std::vector<Formula>& parameters =
            outline_.program.definitions[term.callee]->clauses.back().parameters;
        const auto require = [&](bool holds) {
            if (!holds) {
                start.fail("'" + name + "' takes " + counted(parameters.size(), "argument"));
            }
        };
        for (const Formula& parameter : parameters) {
            require(in_.accept(term.parts.empty() ? "(" : ","));
            term.parts.push_back(parameter->is_number
                                     ? Term{Term::Kind::number, in_.line(), in_.column(), expression(true)}
                                     : tree());
        }
        require(!in_.sees(parameters.empty() ? "(" : ","));
        if (!parameters.empty()) {
            in_.expect(")");
        }
    }

    Formula expression(bool must_be_finite) {
        in_.mark();
        const Cursor start = in_;
        skip_argument(in_);
        std::vector<Formula> numbers = scope_;
        std::erase_if(numbers, [](const Formula& variable) { return !variable->is_number; });
        const std::vector<std::string> names = mapped(numbers, &formula::Part::name);
        const std::string text = without_comments(in_.since(start.offset()));
        const ParsedExpression parsed = parse_expression(text, names, start.place());
        std::vector<std::string>& warnings = outline_.program.warnings;
        append_all(warnings, parsed.warnings);
        Formula value = translate(parsed.root, numbers);
        if (must_be_finite && !value->is_number) {
            start.fail("a natural number is needed here, and this may be infinite; the tree of an ordinal is "
                       "ordinal(...)");
        }
        return value;
    }

    [[nodiscard]] Formula translate(const Expression& expression, const std::vector<Formula>& numbers) const {
        if (expression.kind == Expression::Kind::variable) {
            return numbers[expression.variable];
        }
        return at_place({outline_.program.file, expression.line, expression.column}, [&] {
            if (!has_variables(expression)) {
                const Ordinal value = evaluate(expression, {}, outline_.program.file);
                spend_on(value);
                return formula::constant(value);
            }
            const formula::Kind kind = operation(expression.kind);
            Formula result = translate(expression.operands[0], numbers);
            for (std::size_t at = 1; at < expression.operands.size(); ++at) {
                result = formula::combine(kind, result, translate(expression.operands[at], numbers));
            }
            return result;
        });
    }

    Outline& outline_;
    Cursor in_;
    std::vector<Formula> scope_;
    std::size_t nesting_ = 0;
};

} // namespace

Program parse(std::string_view text, const TextPlace& origin) {
    Outline outline = read_outline({text, origin});
    outline.program.bytes = text.size();
    for (std::size_t number = 0; number < outline.bodies.size(); ++number) {
        std::vector<Clause>& clauses = outline.program.definitions[number]->clauses;
        for (std::size_t at = 0; at < clauses.size(); ++at) {
            const Cursor& body = outline.bodies[number][at];
            clauses[at].body = at_place(
                body.place(), [&] { return BodyParser(outline, body, clauses[at].parameters).tree(); });
        }
    }
    return std::move(outline.program);
}

} // namespace omegaboard::detail::language
