// Puts the definitions in order, each after those that it calls, and has their ranks derived.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/language/knot.hpp>
#include <omegaboard/trees/ranks/node.hpp>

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
        : program_(program), deriver_(program, derivation), calls_(program.definitions.size()) {}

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
        if (ready.size() < count && !program_.allows_endless) {
            refuse_recursion({awaited.begin(), awaited.end()});
        }
        const auto callees = mapped(calls_, [](const auto& calls) { return mapped(calls, &Term::callee); });
        for (const std::size_t number : ready) {
            derive(*program_.definitions[number]);
        }
        if (ready.size() < count) {
            derive_stuck(callees, awaited);
        }
        const Definition& main = *program_.definitions[program_.main];
        const Tree tree = main.tree ? *main.tree : build(main.clauses[0].body);
        if (tree.is_red()) {
            program_.warnings.emplace_back(
                "Black moves first, so the tree red(...) is taken as [red(...)], which is "
                "one move longer");
        }
        return tree.for_black();
    }

private:
    /// Turns each step back into the parameter `previous`, and lists the other calls.
    void find_calls(Term& term, std::size_t caller, bool is_general_case) {
        Definition& definition = *program_.definitions[caller];
        if (term.kind == Term::Kind::call) {
            if (term.callee == caller && is_general_case && is_step_back(term, definition)) {
                definition.previous =
                    definition.previous ? definition.previous : variable(name_of_previous, false);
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
                "its other arguments unchanged; a helper can take that tree as a parameter" +
                how_to_allow,
            program_.place(*call));
    }

    void derive(Definition& definition) {
        at_place(program_.place(definition.clauses.back().body), [&] {
            deriver_.prepare(definition);
            definition.rank = deriver_.rank(definition);
            if (!definition.arguments.empty()) {
                return;
            }
            const Term& body = definition.clauses[0].body;
            definition.tree = build(body);
            definition.rank = deriver_.settle(*definition.tree, definition.rank);
            if (!given_value(*definition.tree).is_known()) {
                definition.tree = build(body); // With what the search has found.
            }
            // The families that outlive the program need only the tree, and so no long line of owners forms.
            definition.clauses.clear();
        });
    }

    /// Links the definitions that lie on a cycle of calls, or lead to one.
    void derive_stuck(const std::vector<std::vector<std::size_t>>& callees,
                      const std::vector<std::size_t>& awaited) {
        for (const std::vector<std::size_t>& members : components_of(callees)) {
            if (members.size() > 1 || is_among(members[0], callees[members[0]])) {
                tie(program_, members, deriver_);
            } else if (awaited[members[0]] > 0) {
                derive(*program_.definitions[members[0]]);
            }
        }
    }

    Program& program_;
    Deriver deriver_;
    std::vector<std::vector<const Term*>> calls_;
};

} // namespace

Tree link(Program& program, std::vector<std::string>* derivation) {
    return Linker(program, derivation).run();
}

} // namespace omegaboard::detail::language
