// Puts the definitions in order, and derives the rank of each as a formula in its parameters.
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/syntax.hpp>
#include <omegaboard/trees/language/work.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

using namespace formula;

/// Whether a call from a definition's general case to itself goes one step back, and changes nothing else.
bool is_step_back(const Term& call, const Definition& definition) {
    for (std::size_t at = 0; at < call.parts.size() && definition.offset > 0; ++at) {
        const Term& argument = call.parts[at];
        const Formula wanted = sum(definition.clauses.back().parameters[at],
                                   constant(at == definition.counter ? definition.offset - 1 : 0));
        if (!argument.value || argument.kind == Term::Kind::ordinal || !same(argument.value, wanted)) {
            return false;
        }
    }
    return definition.offset > 0;
}

class Linker {
public:
    Linker(Program& program, std::vector<std::string>* derivation)
        : program_(program), derivation_(derivation), calls_(program.definitions.size()) {}

    Tree run() {
        const std::size_t count = program_.definitions.size();
        std::vector<std::vector<std::size_t>> callers(count);
        std::vector<std::size_t> awaited(count);
        std::vector<std::size_t> ready;
        for (std::size_t number = 0; number < count; ++number) {
            std::vector<Clause>& clauses = program_.definitions[number]->clauses;
            for (Clause& clause : clauses) {
                find_calls(clause.body, number, &clause == &clauses.back());
            }
            for (const Term* call : calls_[number]) {
                callers[call->callee].push_back(number);
            }
            awaited[number] = calls_[number].size();
            if (awaited[number] == 0) {
                ready.push_back(number);
            }
        }
        for (std::size_t next = 0; next < ready.size(); ++next) {
            for (const std::size_t caller : callers[ready[next]]) {
                if (--awaited[caller] == 0) {
                    ready.push_back(caller);
                }
            }
        }
        if (ready.size() < count) {
            refuse_recursion({awaited.begin(), awaited.end()});
        }
        for (const std::size_t number : ready) {
            Definition& definition = *program_.definitions[number];
            at_place(program_.place(definition.clauses.back().body), [&] { derive(definition); });
        }
        return *program_.definitions[program_.main]->tree;
    }

private:
    /// Turns each step back into the parameter `previous`, and lists the other calls.
    void find_calls(Term& term, std::size_t caller, bool is_general_case) {
        Definition& definition = *program_.definitions[caller];
        if (term.kind == Term::Kind::call) {
            if (term.callee == caller && is_general_case && is_step_back(term, definition)) {
                definition.previous = definition.previous ? definition.previous : variable("x", false);
                term = {Term::Kind::parameter, term.line, term.column, definition.previous};
                return;
            }
            calls_[caller].push_back(&term);
        }
        for (Term& part : term.parts) {
            find_calls(part, caller, is_general_case);
        }
        if (term.family) {
            find_calls(term.family->child, caller, is_general_case);
        }
    }

    [[noreturn]] void refuse_recursion(const std::vector<bool>& is_stuck) const {
        report_infinite_branch(program_, is_stuck);
        // Every stuck definition calls a stuck one, so following such calls leads round a cycle.
        auto number =
            static_cast<std::size_t>(std::find(is_stuck.begin(), is_stuck.end(), true) - is_stuck.begin());
        const Term* call = nullptr;
        for (std::vector<bool> is_seen(is_stuck.size()); call == nullptr || !is_seen[number];
             number = call->callee) {
            is_seen[number] = true;
            call = *std::find_if(calls_[number].begin(), calls_[number].end(),
                                 [&](const Term* term) { return is_stuck[term->callee]; });
        }
        throw InputError(
            "cannot decide whether this use of '" + program_.definitions[number]->name +
                "' is well-founded. The one recursion that is understood has f(k+1) use f(k), with "
                "its other arguments unchanged; a helper can take that tree as a parameter",
            program_.place(*call));
    }

    void derive(Definition& definition) {
        std::vector<Formula> cases;
        for (Clause& clause : definition.clauses) {
            cases.push_back(rank(clause.body, 1, definition));
            note(clause.body, [&] {
                const bool recurs = definition.previous && &clause == &definition.clauses.back();
                return clause.head + " has rank " + describe(cases.back()) +
                       (recurs ? ", where x is the rank one step before" : "");
            });
        }
        definition.arguments = definition.clauses.back().parameters;
        definition.rank = cases.size() == 1 ? cases[0] : join_cases(definition, cases);
        if (definition.arguments.empty()) {
            definition.tree = build(definition.clauses[0].body);
            if (!definition.rank->is(definition.tree->rank())) {
                throw std::logic_error("the tree '" + definition.name +
                                       "' does not have the rank derived for it");
            }
            // The families that outlive the program need only the tree, and so no long line of owners forms.
            definition.clauses.clear();
        }
    }

    Formula join_cases(Definition& definition, const std::vector<Formula>& cases) {
        const Clause& general = definition.clauses.back();
        const Formula index = general.parameters[definition.counter];
        const Formula count = variable(index->name, true);
        definition.arguments[definition.counter] = count;
        std::vector<Formula> operands{count};
        for (std::size_t number = 0; number < definition.first_cases(); ++number) {
            Substitution renaming;
            for (std::size_t at = 0; at < general.parameters.size(); ++at) {
                renaming.emplace_back(definition.clauses[number].parameters[at], general.parameters[at]);
            }
            operands.push_back(substitute(cases[number], renaming));
        }
        const auto less = [&](std::size_t amount) {
            return combine(Kind::difference, count, constant(amount));
        };
        const bool recurs = cases.back()->depends_on(definition.previous);
        operands.push_back(recurs ? iteration(less(definition.offset - 1), operands.back(), cases.back(),
                                              definition.previous, index)
                                  : substitute(cases.back(), {{index, less(definition.offset)}}));
        Formula result = recurs && definition.offset == 1 ? operands.back() : choice(operands);
        note(general.body, [&] {
            return std::string(recurs ? "by induction, " : "by cases, ") + definition.name + " at " +
                   count->name + " has rank " + describe(result);
        });
        return result;
    }

    Formula rank(Term& term, std::size_t depth, Definition& owner) {
        const auto parts = mapped(term.parts, [&](Term& part) { return rank(part, depth + 1, owner); });
        const Formula child = term.family ? rank(term.family->child, depth + 1, owner) : nullptr;
        return at_place(program_.place(term), [&] {
            if (term.kind == Term::Kind::call) {
                term.definition = program_.definitions[term.callee];
                depth += term.definition->tree ? 0 : term.definition->depth;
            }
            owner.depth = std::max(owner.depth, depth);
            check_limit(depth, max_nesting, "definitions with parameters nest more than {} deep");
            return rank_from_parts(term, parts, child);
        });
    }

    Formula rank_from_parts(const Term& term, const std::vector<Formula>& parts, const Formula& child) {
        Formula result = constant(0);
        switch (term.kind) {
        case Term::Kind::list:
            result = parts.empty() ? result : sum(maximum(parts), constant(1));
            return child ? maximum({result, family_rank(term, child)}) : result;
        case Term::Kind::graft:
            std::for_each(parts.rbegin(), parts.rend(),
                          [&](const Formula& part) { result = sum(result, part); });
            return result;
        case Term::Kind::omega_power: return power(constant(Ordinal::omega()), parts[0]);
        case Term::Kind::call: {
            Substitution values;
            for (std::size_t at = 0; at < parts.size(); ++at) {
                values.emplace_back(term.definition->arguments[at], parts[at]);
            }
            return substitute(term.definition->rank, values);
        }
        default: return term.value;
        }
    }

    Formula family_rank(const Term& term, const Formula& child) {
        Family& family = *term.family;
        family.rank = child;
        family.contribution = sum(child, constant(1));
        family.regularity = regularity_of(child, family.index);
        Formula result = supremum(family.index, family.contribution);
        note(term, [&] {
            const std::string& n = family.index->name;
            const Regularity& regular = family.regularity;
            return "child " + n + " has rank " + describe(child) + ", which never falls" +
                   (regular.start > 0 ? " from " + n + " = " + std::to_string(regular.start) + " on" : "") +
                   (regular.period > 1 ? " within a residue class modulo " + std::to_string(regular.period)
                                       : "") +
                   (!result->is_constant() ? ""
                    : result->value.is_limit()
                        ? "; the ranks tend to " + describe(result) + " and stay below it"
                        : "; the greatest is " + to_string(result->value.predecessor()));
        });
        return result;
    }

    template <typename Text>
    void note(const Term& term, const Text& text) {
        if (derivation_ != nullptr) {
            derivation_->push_back("line " + std::to_string(term.line) + ": " + text());
            Work::spend(derivation_->back().size() / 8);
        }
    }

    Program& program_;
    std::vector<std::string>* derivation_;
    std::vector<std::vector<const Term*>> calls_;
};

} // namespace

Tree link(Program& program, std::vector<std::string>* derivation) {
    return Linker(program, derivation).run();
}

} // namespace omegaboard::detail::language
