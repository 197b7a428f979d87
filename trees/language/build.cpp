// From linked terms to trees. All is made at once but the children of a family, and of a list in a knot.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/language/scope.hpp>
#include <omegaboard/trees/language/shapes.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

bool mentions(const Term& term, const Formula& variable) {
    return (term.value && term.knot == nullptr && term.value->depends_on(variable)) ||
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
            add(build(term, scope).for_black());
            return true;
        }
        if (term.kind == Term::Kind::parameter) {
            return !std::exchange(has_previous, true);
        }
        if (term.kind == Term::Kind::list && term.parts.size() == 1 && !term.family && term.knot == nullptr) {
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
        scope.emplace_back(clause.parameters[at], arguments[at]);
    }
    return scope;
}

Tree recur(const Definition& definition, const std::vector<Tree>& arguments, const Integer& steps) {
    const Clause& start = definition.clauses[definition.first_cases() - 1];
    const Clause& step = definition.clauses.back();
    Tree tree = build(start.body, scope_of(start, arguments));
    Scope scope = scope_of(step, arguments);
    LinearStep linear;
    const bool is_linear = !mentions(step.body, step.parameters[definition.counter]) &&
                           linear.take(step.body, definition, scope);
    for (Integer index = 0; index < steps; ++index) {
        // Such a step gives a tree of Black's, so only the first can meet one of Red's.
        if (is_linear && !tree.is_red()) {
            return shapes::graft(shapes::repeat(linear.above, steps - index),
                                 shapes::graft(tree, shapes::repeat(linear.below, steps - index)));
        }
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
        return std::ranges::find_if(scope, [&](const auto& entry) { return entry.first == term.value; })
            ->second;
    case Term::Kind::list:
        return shapes::list(std::move(parts), term.family ? family_node(term, scope) : Tree());
    case Term::Kind::choice:
        return term.family ? family_node(term, scope) : shapes::choice(parts.front(), parts.back());
    case Term::Kind::forever: return Tree::forever();
    case Term::Kind::graft: {
        Tree tree;
        std::for_each(parts.rbegin(), parts.rend(),
                      [&](const Tree& part) { tree = shapes::graft(part.for_black(), tree); });
        return tree;
    }
    case Term::Kind::omega_power: return shapes::omega_power(parts[0].for_black());
    case Term::Kind::call: return call(*term.definition, std::move(parts));
    default: return Tree::of(formula::evaluate(term.value, ranks_in(scope)));
    }
}

} // namespace

Tree build(const Term& term, const Scope& scope) {
    Tree tree =
        term.knot != nullptr
            ? knot_node(term, scope)
            : assemble(term, mapped(term.parts, [&](const Term& part) { return build(part, scope); }), scope);
    Work::spend(2 + scope.size());
    spend_on(given_value(tree).at_least);
    return tree;
}

Tree build(const Term& term) { return build(term, {}); }

} // namespace omegaboard::detail::language
