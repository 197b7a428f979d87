// Looks for a cycle of clauses in which each, whatever its variables hold, has the next as a subtree.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/language/syntax.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail::language {
namespace {

using namespace formula;

constexpr std::size_t calls_shown = 12;

/// A call that is sure to lead to one clause, once the indices of the families round it are chosen.
struct Step {
    const Term* call = nullptr;
    const Clause* target = nullptr;
    std::vector<Formula> indices;
    bool is_below_root = false;
};

class BranchFinder {
public:
    BranchFinder(const Program& program, const std::vector<bool>& is_suspect) : program_(program) {
        for (std::size_t number = 0; number < is_suspect.size(); ++number) {
            for (const Clause& clause : program.definitions[number]->clauses) {
                if (is_suspect[number]) {
                    clauses_.push_back(&clause);
                    collect(clause.body, {}, steps_[&clause]);
                }
            }
        }
    }

    /// A depth-first search, which takes each step off its list as it tries it.
    void search() {
        for (const Clause* start : clauses_) {
            std::vector<Step> path{{.target = start}};
            std::map<const Clause*, std::size_t> on_path{{start, 0}};
            while (!path.empty()) {
                std::vector<Step>& untried = steps_[path.back().target];
                if (untried.empty()) {
                    on_path.erase(path.back().target);
                    path.pop_back();
                    continue;
                }
                path.push_back(untried.back());
                untried.pop_back();
                if (const auto [at, is_new] = on_path.emplace(path.back().target, path.size() - 1); !is_new) {
                    report({path.begin() + static_cast<std::ptrdiff_t>(at->second) + 1, path.end()});
                }
            }
        }
    }

private:
    [[nodiscard]] const Definition& callee(const Step& step) const {
        return *program_.definitions[step.call->callee];
    }

    /// The arguments of a call are not searched, since the callee may drop them.
    void collect(const Term& term, Step step, std::vector<Step>& found) const {
        if (term.kind == Term::Kind::call) {
            step.call = &term;
            step.target = target(step);
            if (step.target != nullptr) {
                found.push_back(step);
            }
            return;
        }
        step.is_below_root =
            step.is_below_root || term.kind == Term::Kind::list || term.kind == Term::Kind::choice;
        for (const Term& part : term.parts) {
            collect(part, step, found);
        }
        if (term.family) {
            step.indices.push_back(term.family->index);
            collect(term.family->child, step, found);
        }
    }

    /// An argument, with each index just large enough for the callee's general case.
    [[nodiscard]] Formula argument(const Step& step, std::size_t at) const {
        const Formula first = constant(callee(step).first_cases());
        return substitute(step.call->parts[at].value, mapped(step.indices, [&](const Formula& index) {
                              return std::pair(index, first);
                          }));
    }

    [[nodiscard]] const Clause* target(const Step& step) const {
        const Definition& definition = callee(step);
        if (definition.first_cases() == 0) {
            return &definition.clauses.back();
        }
        const Formula count = argument(step, definition.counter);
        const Integer least = lower_bound(count);
        if (least >= definition.first_cases()) {
            return &definition.clauses.back();
        }
        return count->is_constant() ? &definition.clauses[static_cast<std::size_t>(*least.to_int64())]
                                    : nullptr;
    }

    /// Writes out a call, and makes `values` those of the clause that it leads to.
    std::string follow(const Step& step, Assignments& values) const {
        const Definition& definition = callee(step);
        std::string text;
        Assignments next;
        for (std::size_t at = 0; at < step.call->parts.size(); ++at) {
            text += at == 0 ? "(" : ", ";
            if (step.call->parts[at].kind != Term::Kind::number) {
                text += '_';
                continue;
            }
            const Integer number = evaluate(argument(step, at), values).finite_part();
            text += number.bit_length() <= 64 ? number.to_string() : "...";
            const Formula& parameter = step.target->parameters[at];
            const std::size_t offset = parameter && at == definition.counter ? definition.offset : 0;
            next.push_back({parameter.get(), {number - offset}});
        }
        values = std::move(next);
        return definition.name + text + (text.empty() ? "" : ")");
    }

    [[noreturn]] void report(const std::vector<Step>& cycle) const {
        // Start from the clause that the cycle closes on, with its variables at 0.
        const Step& last = cycle.back();
        Assignments values =
            mapped(last.target->parameters, [](const Formula& one) { return Assignment{one.get()}; });
        std::string branch;
        try {
            for (std::size_t shown = 0; shown < std::min(cycle.size() + 3, calls_shown); ++shown) {
                branch += follow(cycle[shown % cycle.size()], values) + " -> ";
            }
        } catch (const LimitError&) {
            branch += "(too large) -> ";
        }
        const bool descends = std::ranges::any_of(cycle, [](const Step& s) { return s.is_below_root; });
        throw InputError("'" + callee(last).name + "' is not well-founded: it " +
                             (descends ? "has the infinite branch " : "unfolds for ever, as ") + branch +
                             "..." + (descends ? how_to_allow : ""),
                         program_.place(*last.call));
    }

    const Program& program_;
    std::vector<const Clause*> clauses_;
    std::map<const Clause*, std::vector<Step>> steps_;
};

} // namespace

void report_infinite_branch(const Program& program, const std::vector<bool>& is_suspect) {
    BranchFinder(program, is_suspect).search();
}

} // namespace omegaboard::detail::language
