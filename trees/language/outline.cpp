#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/language/outline.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

constexpr std::size_t max_parameters = 50;
constexpr std::size_t max_first_cases = 1'000;

bool is_reserved(std::string_view word) {
    const auto keywords = {"leaf", "chain", "ordinal", "graft", "omega_power", "for"};
    return std::ranges::any_of(keywords, [&](const char* own) { return lower_case(word) == own; });
}

void skip_brackets(Cursor& in, std::string_view opener, std::string_view closer) {
    const Cursor start = in;
    in.expect(opener);
    do {
        skip_argument(in);
    } while (in.accept(","));
    if (in.at_end()) {
        start.fail("this '" + std::string(opener) + "' is never closed");
    }
    in.expect(closer);
}

struct Equation {
    Clause clause;
    Cursor start;
    Cursor body;
    /// Which parameter is a number or k + number, and that number.
    std::optional<std::size_t> counter;
    std::size_t number = 0;

    [[nodiscard]] bool is_first_case() const { return counter && !clause.parameters[*counter]; }
};

void read_case_number(Cursor& in, Equation& equation) {
    in.mark();
    const Cursor start = in;
    const std::string_view digits = in.word();
    if (digits.empty() || !std::ranges::all_of(digits, is_digit) || digits.size() > 9 ||
        Integer::parse(digits) > max_first_cases) {
        Cursor(start).expected("a number up to " + std::to_string(max_first_cases));
    }
    if (equation.counter) {
        start.fail("a definition has cases for one parameter only");
    }
    equation.counter = equation.clause.parameters.size() - 1;
    equation.number = static_cast<std::size_t>(*Integer::parse(digits).to_int64());
}

void read_parameters(Cursor& in, Equation& equation) {
    std::vector<Formula>& parameters = equation.clause.parameters;
    do {
        check_limit(parameters.size() + 1, max_parameters, "a definition may have at most {} parameters",
                    in.place());
        const bool is_literal = !in.at_end() && is_digit(in.ahead()[0]);
        const Cursor start = in;
        const Formula parameter = is_literal ? nullptr : read_variable(in);
        if (parameter && std::ranges::any_of(parameters, [&](const Formula& other) {
                return other && other->name == parameter->name;
            })) {
            start.fail("two parameters are called '" + parameter->name + "'");
        }
        parameters.push_back(parameter);
        if (is_literal || (parameter->is_number && in.accept("+"))) {
            read_case_number(in, equation);
        }
    } while (in.accept(","));
    in.expect(")");
}

/// Checks that the equations of one name cover every argument once, and puts them in order.
void arrange(std::vector<Equation>& equations, Definition& definition) {
    std::ranges::stable_sort(equations, [](const Equation& a, const Equation& b) {
        return a.is_first_case() && (!b.is_first_case() || a.number < b.number);
    });
    const Equation& general = equations.back();
    const std::string name = "'" + definition.name + "'";
    if (general.is_first_case()) {
        general.start.fail(name + " has no general case, such as " + definition.name + "(k+1)");
    }
    definition.counter = equations[0].counter.value_or(0);
    definition.offset = general.number;
    const auto& model = general.clause.parameters;
    const auto is_alike = [](const Formula& a, const Formula& b) {
        return (!a || a->is_number) == b->is_number;
    };
    for (std::size_t number = 0; number + 1 < equations.size(); ++number) {
        const Equation& first = equations[number];
        const auto& own = first.clause.parameters;
        if (!first.is_first_case() || first.number < number) {
            (first.is_first_case() ? first : general).start.fail(name + " is defined twice");
        }
        if (!std::equal(own.begin(), own.end(), model.begin(), model.end(), is_alike) ||
            first.counter != general.counter.value_or(definition.counter)) {
            first.start.fail("the cases of " + name +
                             " must have the same kinds of parameters, and count in "
                             "the same one");
        }
        if (first.number > number) {
            first.start.fail(name + " has no case for " + std::to_string(number));
        }
    }
    const std::size_t cases = equations.size() - 1;
    if (general.number > cases) {
        general.start.fail(name + " has no case for " + std::to_string(cases));
    }
    if (general.counter && general.number < cases) {
        general.start.fail(name + " is defined twice for " + std::to_string(general.number));
    }
}

} // namespace

void skip_argument(Cursor& in) {
    for (std::size_t depth = 0; !in.at_end(); in.skip(1)) {
        const char next = in.ahead()[0];
        const bool closes = next == ')' || next == ']' || next == '}';
        if (depth == 0 && (closes || next == ',')) {
            return;
        }
        depth = closes ? depth - 1 : depth + (next == '(' || next == '[' || next == '{' ? 1 : 0);
    }
}

void skip_tree(Cursor& in) {
    if (in.sees("[")) {
        skip_brackets(in, "[", "]");
    } else if (in.word().empty()) {
        in.expected("a tree, such as [] for a leaf");
    } else if (in.sees("(")) {
        skip_brackets(in, "(", ")");
    }
}

Formula read_variable(Cursor& in) {
    in.mark();
    Cursor start = in;
    const std::string name(in.word());
    const bool is_tree = !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
    const bool is_number = !name.empty() && name[0] >= 'a' && name[0] <= 'z';
    if ((!is_tree && !is_number) || is_reserved(name)) {
        start.expected("a variable, such as n for a number or T for a tree");
    }
    return formula::variable(name, is_number);
}

Outline read_outline(Cursor in) {
    Outline outline{{.file = in.place().file}};
    auto& definitions = outline.program.definitions;
    std::vector<std::vector<Equation>> equations;
    std::optional<std::size_t> main;
    while (!in.at_end()) {
        // A program may still have a tree called `allow`, and define `endless` after it.
        if (Cursor line = in;
            line.accept_word("allow") && line.accept_word("endless") && !line.sees("=") && !line.sees("(")) {
            outline.program.allows_endless = true;
            in = line;
            in.accept(";");
            continue;
        }
        Equation equation{{.head = "the tree"}, in, in};
        skip_tree(in);
        std::string_view name;
        if (Cursor head = equation.start; !head.sees("[") && in.accept("=")) {
            name = head.word();
            if (is_reserved(name) || is_digit(name[0])) {
                equation.start.fail("'" + std::string(name) + "' cannot be the name of a definition");
            }
            if (head.accept("(")) {
                read_parameters(head, equation);
            }
            equation.clause.head =
                equation.clause.parameters.empty() ? name : head.since(equation.start.offset());
            equation.body = in;
            skip_tree(in);
        } else if (outline.numbers.contains(name)) {
            equation.start.fail(
                "a second tree starts here, and a file has one; to name it, write NAME = TREE");
        }
        const auto [entry, is_new] = outline.numbers.emplace(name, definitions.size());
        if (is_new) {
            definitions.push_back(std::make_shared<Definition>(Definition{.name = std::string(name)}));
            equations.emplace_back();
        }
        if (name.empty() || (equation.clause.parameters.empty() && !outline.numbers.contains(""))) {
            main = entry->second;
        }
        equations[entry->second].push_back(std::move(equation));
        in.accept(";");
    }
    if (!main) {
        in.fail("there is no tree here: end with a line such as [chain(n) for n], or a definition without "
                "parameters");
    }
    outline.program.main = *main;
    for (std::size_t number = 0; number < definitions.size(); ++number) {
        arrange(equations[number], *definitions[number]);
        outline.bodies.emplace_back();
        for (Equation& equation : std::exchange(equations[number], {})) {
            definitions[number]->clauses.push_back(std::move(equation.clause));
            outline.bodies.back().push_back(equation.body);
        }
    }
    return outline;
}

} // namespace omegaboard::detail::language
