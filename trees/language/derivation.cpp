#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/derivation.hpp>
#include <omegaboard/trees/ranks/game_search.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

using namespace formula;

/// The searches of one program may open so many nodes, and one more for each byte.
constexpr std::size_t nodes_per_program = 100'000;

void assign(Substitution& values, const Formula& variable, const Formula& value, const Formula& redness) {
    values.emplace_back(variable, value);
    if (variable && variable->redness) {
        values.emplace_back(variable->redness, redness);
    }
}

/// The formulas of the first cases, in the parameters of the general one, after the number that chooses.
std::vector<Formula> first_cases(const Definition& definition, const std::vector<Formula>& cases) {
    const std::vector<Formula>& general = definition.clauses.back().parameters;
    std::vector<Formula> operands{definition.arguments[definition.counter]};
    for (std::size_t number = 0; number < definition.first_cases(); ++number) {
        Substitution renaming;
        for (std::size_t at = 0; at < general.size(); ++at) {
            assign(renaming, definition.clauses[number].parameters[at], general[at], general[at]->redness);
        }
        operands.push_back(substitute(cases[number], renaming));
    }
    return operands;
}

Formula less(const Formula& number, std::size_t amount) {
    return combine(Kind::difference, number, constant(amount));
}

Formula choice_unless_alike(const std::vector<Formula>& operands) {
    const auto is_alike = [&](const Formula& operand) { return same(operand, operands.back()); };
    return std::all_of(operands.begin() + 1, operands.end(), is_alike) ? operands.back() : choice(operands);
}

std::string regular_part(const Family& family) {
    const Regularity& regular = family.regularity;
    return "never falls" +
           (regular.start > 0 ? " from " + family.index->name + " = " + std::to_string(regular.start) + " on"
                              : "") +
           (regular.period > 1 ? " within a residue class modulo " + std::to_string(regular.period) : "");
}

} // namespace

Deriver::Deriver(Program& program, std::vector<std::string>* steps)
    : program_(program), steps_(steps), nodes_(nodes_per_program + program.bytes) {}

void Deriver::write(const Term& term, const std::string& text) {
    steps_->push_back("line " + std::to_string(term.line) + ": " + text);
    Work::spend(steps_->back().size() / 8);
}

template <typename Action>
Formula Deriver::or_unknown(const Term& term, const Action& action) {
    try {
        return action();
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& error) {
        if (!program_.allows_endless) {
            throw;
        }
        note(term, [&] { return error.cause() + "; so ? stands for it"; });
        program_.needs_endless = is_game_ = true;
        return unknown();
    }
}

Formula Deriver::redness(const Term& term) const {
    if (program_.has_red && term.kind == Term::Kind::parameter) {
        return term.value->redness;
    }
    if (!program_.has_red || term.kind != Term::Kind::call) {
        return constant(term.kind == Term::Kind::choice ? 1 : 0);
    }
    const Definition& callee = *program_.definitions[term.callee];
    Substitution values;
    for (std::size_t at = 0; at < term.parts.size() && !callee.redness->is_constant(); ++at) {
        const Formula& argument = callee.arguments[at];
        values.emplace_back(argument->is_number ? argument : argument->redness,
                            argument->is_number ? term.parts[at].value : redness(term.parts[at]));
    }
    return substitute(callee.redness, values);
}

void Deriver::prepare(Definition& definition) {
    const std::vector<Formula> cases =
        mapped(definition.clauses, [&](const Clause& clause) { return redness(clause.body); });
    definition.arguments = definition.clauses.back().parameters;
    definition.redness = cases.back();
    if (cases.size() == 1) {
        return;
    }
    const Formula index = definition.arguments[definition.counter];
    const Formula count = definition.arguments[definition.counter] = variable(index->name, true);
    std::vector<Formula> operands = first_cases(definition, cases);
    if (definition.previous) {
        if (cases.back()->depends_on(definition.previous->redness)) {
            throw InputError(
                "cannot decide whose turn it is at the root of '" + definition.name +
                "', which may be the tree one step before: put that in a list, or in graft(...)");
        }
        definition.previous_redness = choice_unless_alike(
            {index, operands.back(), substitute(cases.back(), {{index, less(index, 1)}})});
    }
    operands.push_back(substitute(cases.back(), {{index, less(count, definition.offset)}}));
    definition.redness = choice_unless_alike(operands);
}

Formula Deriver::trial(Definition& definition, Clause& clause) {
    std::vector<std::string>* steps = std::exchange(steps_, nullptr);
    Formula result = rank(clause.body, 1, definition);
    steps_ = steps;
    return result;
}

Formula Deriver::rank(Definition& definition) {
    is_game_ = definition.is_game;
    std::vector<Formula> cases;
    for (Clause& clause : definition.clauses) {
        cases.push_back(rank(clause.body, 1, definition));
        note(clause.body, [&] {
            const bool recurs = definition.previous && &clause == &definition.clauses.back();
            return clause.head + (is_game_ ? " has value " : " has rank ") + describe(cases.back()) +
                   (recurs ? ", where x is the rank one step before" : "");
        });
    }
    Formula result = cases.size() == 1 ? cases[0] : or_unknown(definition.clauses.back().body, [&] {
        return join_cases(definition, cases);
    });
    definition.is_game = is_game_;
    return result;
}

Formula Deriver::settle(const Tree& tree, const Formula& derived) {
    TreeValue value = given_value(tree);
    if (derived->free_variables.empty()) {
        if (!bounds::agree(value, bounds::exactly(derived->is_constant() ? derived->value : bounds::End()))) {
            throw std::logic_error("a tree does not have the rank derived for it");
        }
        return derived;
    }
    return of_bounds(value.is_known() ? value : search_and_remember(tree, nodes_));
}

Formula Deriver::join_cases(Definition& definition, const std::vector<Formula>& cases) {
    const Clause& general = definition.clauses.back();
    const Formula index = general.parameters[definition.counter];
    const Formula count = definition.arguments[definition.counter];
    std::vector<Formula> operands = first_cases(definition, cases);
    const Formula step =
        definition.previous
            ? substitute(cases.back(), {{definition.previous->redness, definition.previous_redness}})
            : cases.back();
    const bool recurs = step->depends_on(definition.previous);
    operands.push_back(recurs ? iteration(less(count, definition.offset - 1), operands.back(), step,
                                          definition.previous, index)
                              : substitute(step, {{index, less(count, definition.offset)}}));
    Formula result = recurs && definition.offset == 1 ? operands.back() : choice(operands);
    note(general.body, [&] {
        return std::string(recurs ? "by induction, " : "by cases, ") + definition.name + " at " +
               count->name + (is_game_ ? " has value " : " has rank ") + describe(result);
    });
    return result;
}

Formula Deriver::rank(Term& term, std::size_t depth, Definition& owner) {
    const auto parts = mapped(term.parts, [&](Term& part) { return rank(part, depth + 1, owner); });
    const bool was_game = std::exchange(is_game_, false);
    const Formula child = term.family ? rank(term.family->child, depth + 1, owner) : nullptr;
    return at_place(program_.place(term), [&] {
        if (term.kind == Term::Kind::call) {
            term.definition = term.definition ? term.definition : program_.definitions[term.callee];
            // A call within a knot is counted once, when the knot is tied.
            depth += term.definition->tree || term.definition.use_count() == 0 ? 0 : term.definition->depth;
            is_game_ = term.definition->is_game;
        }
        owner.depth = std::max(owner.depth, depth);
        check_limit(depth, max_nesting, "definitions with parameters nest more than {} deep");
        Formula result = or_unknown(term, [&] { return rank_from_parts(term, parts, child); });
        if (term.family) {
            term.family->is_game = is_game_;
        }
        is_game_ =
            is_game_ || was_game || term.kind == Term::Kind::choice || term.kind == Term::Kind::forever;
        term.value = term.knot != nullptr ? result : term.value;
        return result;
    });
}

Formula Deriver::rank_from_parts(const Term& term, std::vector<Formula> parts, const Formula& child) {
    // Only a list has room for a node of Red's, and an argument is passed as it is. Elsewhere it costs a
    // move.
    for (std::size_t at = 0;
         at < parts.size() && term.kind != Term::Kind::list && term.kind != Term::Kind::call; ++at) {
        parts[at] = sum(parts[at], redness(term.parts[at]));
    }
    Formula result = constant(0);
    switch (term.kind) {
    case Term::Kind::list:
        result = parts.empty() ? result : sum(maximum(parts), constant(1));
        return child ? maximum({result, family_rank(term, child)}) : result;
    case Term::Kind::choice: return child ? family_rank(term, child) : minimum(parts);
    case Term::Kind::forever: return none();
    case Term::Kind::graft:
        std::for_each(parts.rbegin(), parts.rend(), [&](const Formula& part) { result = sum(result, part); });
        return result;
    case Term::Kind::omega_power: return power(constant(Ordinal::omega()), parts[0]);
    case Term::Kind::call: return call_rank(term, parts);
    default: return term.value;
    }
}

Formula Deriver::call_rank(const Term& term, const std::vector<Formula>& parts) {
    Substitution values;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        assign(values, term.definition->arguments[at], parts[at], redness(term.parts[at]));
    }
    Formula result = substitute(term.definition->rank, values);
    const auto is_fixed = [](const Term& part) {
        return part.kind == Term::Kind::number && part.value->is_constant();
    };
    // One tree of a finished definition can be searched.
    if (result->depends_on(unknown()) && term.definition.use_count() > 0 && !parts.empty() &&
        std::ranges::all_of(term.parts, is_fixed)) {
        result = settle(build(term), result);
        note(term, [&] {
            return "a search gives this use of " + term.definition->name + " the value " + describe(result);
        });
    }
    return result;
}

Formula Deriver::family_rank(const Term& term, const Formula& child) {
    Family& family = *term.family;
    const bool is_red = term.kind == Term::Kind::choice;
    const std::string& n = family.index->name;
    // If the rank cannot be decided, this is what stays.
    family.rank = family.contribution = unknown();
    family.regularity = {};
    const Formula contribution = sum(child, is_red ? redness(family.child) : constant(1));
    const Regularity regularity = regularity_of(contribution, family.index);
    // Option n costs n moves more, so once a residue class stops falling, its first member is its best.
    std::vector<Formula> options;
    for (std::size_t number = 0; is_red && number < regularity.start + regularity.period; ++number) {
        options.push_back(
            sum(substitute(contribution, {{family.index, constant(number)}}), constant(number)));
    }
    Formula result = is_red ? minimum(options) : supremum(family.index, contribution);
    family.rank = child;
    family.contribution = contribution;
    family.regularity = regularity;
    note(term, [&] {
        if (is_red) {
            return "Red's option " + n + " has value " + describe(contribution) + ", which " +
                   regular_part(family) + ", and costs " + n + " moves more; the least is " +
                   describe(result);
        }
        return "child " + n + (is_game_ ? " has value " : " has rank ") + describe(child) + ", which " +
               regular_part(family) +
               (result->kind == Kind::none ? "; some child has no value"
                : !result->is_constant()   ? ""
                : result->value.is_limit() ? "; the ranks tend to " + describe(result) + " and stay below it"
                                           : "; the greatest is " + to_string(result->value.predecessor()));
    });
    return result;
}

} // namespace omegaboard::detail::language
