// From linked terms to trees. All is made at once but the children of a family.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/language/shapes.hpp>
#include <omegaboard/trees/language/syntax.hpp>
#include <omegaboard/trees/language/work.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

/// A number is held as the tree of that rank.
using Scope = std::vector<std::pair<const formula::Part*, Tree>>;

formula::Assignments ranks_in(const Scope& scope) {
    formula::Assignments values;
    values.reserve(scope.size() + 2);
    for (const auto& [variable, tree] : scope) {
        values.push_back({variable, {tree.rank()}});
    }
    return values;
}

Scope extended(Scope scope, const Formula& variable, const Tree& tree) {
    scope.emplace_back(variable.get(), tree);
    return scope;
}

Tree build(const Term& term, const Scope& scope);

class FamilyNode final : public BranchingNode {
public:
    FamilyNode(std::shared_ptr<const Family> family, Scope scope)
        : family_(std::move(family)), scope_(std::move(scope)), rank_(supremum_from(0)) {}
    ~FamilyNode() override {
        for (auto& entry : scope_) {
            shapes::release(entry.second);
        }
        shapes::release_flat(std::move(family_));
    }

    [[nodiscard]] Count child_count() const override { return endless; }
    [[nodiscard]] Tree child(const Integer& index) const override {
        const Work work;
        return build(family_->child, extended(scope_, family_->index, Tree::of(index)));
    }
    [[nodiscard]] Ordinal tail_rank(const Integer& first) const override {
        return first.is_zero() || family_->regularity.start == 0 ? rank_ : supremum_from(first);
    }
    [[nodiscard]] std::optional<std::string> general_term() const override {
        const Work work;
        formula::Substitution values{{family_->index, formula::variable("n", true)}};
        for (const auto& [variable, tree] : scope_) {
            // A variable is known by its address, so this pointer need not own it.
            values.emplace_back(Formula(Formula(), variable), formula::constant(tree.rank()));
        }
        return formula::describe(formula::substitute(family_->rank, values));
    }

private:
    [[nodiscard]] Ordinal supremum_from(const Integer& first) const {
        const Work work;
        return formula::supremum_from(first, family_->index, family_->contribution, family_->regularity,
                                      ranks_in(scope_));
    }

    std::shared_ptr<const Family> family_;
    Scope scope_;
    Ordinal rank_;
};

bool mentions(const Term& term, const Formula& variable) {
    return (term.value && term.value->depends_on(variable)) ||
           (term.family && mentions(term.family->child, variable)) ||
           std::ranges::any_of(term.parts, [&](const Term& part) { return mentions(part, variable); });
}

/// A step that grafts the previous tree on a fixed one, and a fixed one on it. Any number of such steps
/// can be taken at once.
struct LinearStep {
    Tree above;
    Tree below;
    bool has_previous = false;

    /// Takes in the next part of the step, from the root down, and says whether it is still of that kind.
    bool take(const Term& term, const Definition& definition, const Scope& scope) {
        if (!mentions(term, definition.previous)) {
            add(build(term, scope));
            return true;
        }
        if (term.kind == Term::Kind::parameter) {
            return !std::exchange(has_previous, true);
        }
        if (term.kind == Term::Kind::list && term.parts.size() == 1 && !term.family) {
            add(Tree::of(1));
        } else if (term.kind != Term::Kind::graft) {
            return false;
        }
        return std::ranges::all_of(term.parts,
                                   [&](const Term& part) { return take(part, definition, scope); });
    }

    void add(const Tree& tree) {
        Tree& side = has_previous ? below : above;
        side = shapes::graft(side, tree);
    }
};

Scope scope_of(const Clause& clause, const std::vector<Tree>& arguments) {
    Scope scope;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        scope.emplace_back(clause.parameters[at].get(), arguments[at]);
    }
    return scope;
}

Tree recur(const Definition& definition, const std::vector<Tree>& arguments, const Integer& steps) {
    const Clause& start = definition.clauses[definition.first_cases() - 1];
    const Clause& step = definition.clauses.back();
    Tree tree = build(start.body, scope_of(start, arguments));
    Scope scope = scope_of(step, arguments);
    if (LinearStep linear; !mentions(step.body, step.parameters[definition.counter]) &&
                           linear.take(step.body, definition, scope)) {
        return shapes::graft(shapes::repeat(linear.above, steps),
                             shapes::graft(tree, shapes::repeat(linear.below, steps)));
    }
    for (Integer index = 0; index < steps; ++index) {
        scope[definition.counter].second = Tree::of(index);
        tree = build(step.body, extended(scope, definition.previous, tree));
    }
    return tree;
}

Tree call(const Definition& definition, std::vector<Tree> arguments) {
    if (definition.tree) {
        return *definition.tree;
    }
    if (definition.first_cases() > 0) {
        const Integer count = arguments[definition.counter].rank().finite_part();
        if (count < definition.first_cases()) {
            const Clause& clause = definition.clauses[to_size(count)];
            return build(clause.body, scope_of(clause, arguments));
        }
        if (definition.previous) {
            return recur(definition, arguments, count - definition.offset + 1);
        }
        arguments[definition.counter] = Tree::of(count - definition.offset);
    }
    return build(definition.clauses.back().body, scope_of(definition.clauses.back(), arguments));
}

Tree assemble(const Term& term, std::vector<Tree> parts, const Scope& scope) {
    switch (term.kind) {
    case Term::Kind::parameter:
        return std::ranges::find_if(scope, [&](const auto& entry) { return entry.first == term.value.get(); })
            ->second;
    case Term::Kind::list:
        return shapes::list(std::move(parts),
                            term.family ? Tree(std::make_shared<const FamilyNode>(term.family, scope))
                                        : Tree());
    case Term::Kind::graft: {
        Tree tree;
        std::for_each(parts.rbegin(), parts.rend(),
                      [&](const Tree& part) { tree = shapes::graft(part, tree); });
        return tree;
    }
    case Term::Kind::omega_power: return shapes::omega_power(parts[0]);
    case Term::Kind::call: return call(*term.definition, std::move(parts));
    default: return Tree::of(formula::evaluate(term.value, ranks_in(scope)));
    }
}

Tree build(const Term& term, const Scope& scope) {
    Tree tree =
        assemble(term, mapped(term.parts, [&](const Term& part) { return build(part, scope); }), scope);
    Work::spend(2 + scope.size());
    spend_on(tree.rank());
    return tree;
}

} // namespace

Tree build(const Term& term) { return build(term, {}); }

} // namespace omegaboard::detail::language
