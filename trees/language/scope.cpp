#include <omegaboard/trees/language/scope.hpp>
#include <omegaboard/trees/language/shapes.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>

namespace omegaboard::detail::language {
namespace {

bounds::End end_of(const Trend& trend) { return trend.is_none ? bounds::End() : trend.bound; }

/// What a deferred node keeps.
class Closure {
public:
    Closure(const Term& term, Scope scope)
        : scope_(std::move(scope)), family_(term.family),
          knot_(term.knot != nullptr ? term.knot->shared_from_this() : nullptr) {}
    Closure(const Closure&) = default;
    Closure& operator=(const Closure&) = delete;
    ~Closure() {
        for (auto& entry : scope_) {
            shapes::release(entry.second);
        }
        shapes::release_flat(std::move(family_));
        shapes::release_flat(std::move(knot_));
    }

    [[nodiscard]] const Scope& scope() const { return scope_; }
    [[nodiscard]] const Family& family() const { return *family_; }
    [[nodiscard]] bool is_game() const {
        return knot_ || family_->is_game ||
               std::ranges::any_of(scope_, [](const auto& entry) { return entry.second.is_game(); });
    }

    [[nodiscard]] Tree make(const Term& term) const {
        const Work work;
        return build(term, scope_);
    }
    [[nodiscard]] Tree member(const Integer& index) const {
        const Work work;
        return build(family_->child, extended(scope_, family_->index, Tree::of(index)));
    }

    /// Bounds on a formula, from a function that takes the ranks of the scope to its trend.
    template <typename Function>
    [[nodiscard]] TreeValue value(const Formula& formula, const Function& trend_at) const {
        const Work work;
        const bounds::End least = end_of(trend_at(ranks_in(scope_)));
        const bool is_exact = !formula->depends_on(formula::unknown()) && knows_scope();
        return bounds::between(least, is_exact ? least : end_of(trend_at(ranks_in(scope_, true))));
    }

    /// The value of a term in a knot depends only on its numbers, and on the values and roots of its trees.
    /// The tree one step before follows from the others, so its value need not be known.
    [[nodiscard]] std::string state(const void* term) const {
        if (!knot_) {
            return {};
        }
        std::string text = std::to_string(reinterpret_cast<std::uintptr_t>(term));
        for (const auto& [variable, tree] : scope_) {
            if (variable != nullptr && !variable->is_number && variable->name == name_of_previous) {
                continue;
            }
            const TreeValue value = given_value(tree);
            if (!value.is_known()) {
                return {};
            }
            text.append(tree.is_red() ? "|" : ";").append(to_string(value));
        }
        return text;
    }
    [[nodiscard]] std::optional<TreeValue> remembered(const std::string& state) const {
        const auto found = knot_->values.find(state);
        return found != knot_->values.end() ? std::optional(found->second) : std::nullopt;
    }
    void remember(const std::string& state, const TreeValue& value) const {
        if (!state.empty()) {
            knot_->values.emplace(state, value);
        }
    }

private:
    [[nodiscard]] bool knows_scope() const {
        return std::ranges::all_of(scope_,
                                   [](const auto& entry) { return given_value(entry.second).is_known(); });
    }

    Scope scope_;
    std::shared_ptr<const Family> family_;
    std::shared_ptr<const Knot> knot_;
};

class FamilyNode final : public BranchingNode {
public:
    FamilyNode(const Term& term, const Scope& scope) : closure_(term, scope), value_(supremum_from(0)) {}

    [[nodiscard]] Count child_count() const override { return endless; }
    [[nodiscard]] Tree child(const Integer& index) const override { return closure_.member(index); }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        return first.is_zero() || closure_.family().regularity.start == 0 ? value_ : supremum_from(first);
    }
    [[nodiscard]] bool is_game() const override { return is_game_; }
    [[nodiscard]] std::optional<std::string> general_term() const override {
        const Work work;
        formula::Substitution values{{closure_.family().index, formula::variable("n", true)}};
        for (const auto& [variable, tree] : closure_.scope()) {
            values.emplace_back(variable, formula::of_bounds(given_value(tree)));
            if (variable != nullptr) {
                values.emplace_back(variable->redness, formula::constant(tree.is_red() ? 1 : 0));
            }
        }
        const Formula term = formula::substitute(closure_.family().rank, values);
        return term->depends_on(formula::unknown()) ? std::nullopt : std::optional(formula::describe(term));
    }

private:
    [[nodiscard]] TreeValue supremum_from(const Integer& first) const {
        const Family& family = closure_.family();
        return closure_.value(family.contribution, [&](formula::Assignments ranks) {
            return formula::supremum_from(first, family.index, family.contribution, family.regularity,
                                          std::move(ranks));
        });
    }

    Closure closure_;
    TreeValue value_;
    bool is_game_ = closure_.is_game();
};

/// Red's choice between member `first` of a family and the later ones.
class RedFamilyNode final : public ChoiceNode {
public:
    RedFamilyNode(const Closure& closure, Integer first)
        : closure_(closure), first_(std::move(first)),
          value_(closure_.value(closure_.family().contribution,
                                [&](const formula::Assignments& ranks) { return least(ranks); })) {}

    [[nodiscard]] bool is_deferred() const override { return true; }

private:
    [[nodiscard]] Tree option(bool is_second) const override {
        return is_second ? Tree(std::make_shared<const RedFamilyNode>(closure_, first_ + 1))
                         : closure_.member(first_);
    }
    [[nodiscard]] TreeValue value() const override { return value_; }

    /// After the first member of each residue class in the regular part, the options only get worse.
    [[nodiscard]] Trend least(formula::Assignments ranks) const {
        const Family& family = closure_.family();
        const Integer end = std::max<Integer>(first_, family.regularity.start) + family.regularity.period;
        Trend best{.is_none = true};
        ranks.push_back({family.index.get()});
        for (Integer index = first_; index < end; ++index) {
            ranks.back().value = {index};
            best = std::min(best, formula::trend_of(family.contribution, ranks) + Trend{index - first_});
        }
        return best;
    }

    Closure closure_;
    Integer first_;
    TreeValue value_;
};

/// What a list and a choice in a knot have in common.
template <typename Base>
class Knotted : public Base {
public:
    Knotted(const Term& term, const Scope& scope)
        : term_(term), closure_(term, scope), state_(closure_.state(&term)), value_(find_value()) {}

    [[nodiscard]] bool is_deferred() const final { return true; }
    [[nodiscard]] std::string state() const final { return state_; }
    void remember(const TreeValue& value) const final { closure_.remember(state_, value); }
    [[nodiscard]] const void* identity() const final {
        return closure_.scope().empty() ? static_cast<const void*>(&term_) : this;
    }

protected:
    const Term& term_;
    Closure closure_;
    std::string state_;
    TreeValue value_;

private:
    [[nodiscard]] TreeValue find_value() const {
        const std::optional<TreeValue> found = closure_.remembered(state_);
        return found ? *found : closure_.value(term_.value, [&](formula::Assignments ranks) {
            return formula::trend_of(term_.value, std::move(ranks));
        });
    }
};

/// A row of these may never end, so no chain runs through one.
class KnotList final : public Knotted<BranchingNode> {
public:
    KnotList(const Term& term, const Scope& scope)
        : Knotted(term, scope), more_(term.family ? family_node(term, scope) : Tree()) {}

    [[nodiscard]] Count child_count() const override {
        return term_.family ? endless : Count(term_.parts.size());
    }
    [[nodiscard]] Tree child(const Integer& index) const override {
        return index < term_.parts.size() ? closure_.make(term_.parts[to_size(index)])
                                          : more_.child(index - term_.parts.size());
    }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        if (first.is_zero()) {
            return value_;
        }
        return first < term_.parts.size() ? bounds::between(bounds::low(given_value(more_)), value_.at_most)
                                          : given_value(more_, first - term_.parts.size());
    }
    [[nodiscard]] bool is_game() const override { return true; }

private:
    Tree more_;
};

class KnotChoice final : public Knotted<ChoiceNode> {
public:
    using Knotted::Knotted;

private:
    [[nodiscard]] Tree option(bool is_second) const override {
        return term_.family ? family_node(term_, closure_.scope()).child(is_second ? 1 : 0)
                            : closure_.make(is_second ? term_.parts.back() : term_.parts.front());
    }
    [[nodiscard]] TreeValue value() const override { return value_; }
};

} // namespace

Scope extended(Scope scope, const Formula& variable, const Tree& tree) {
    scope.emplace_back(variable, tree);
    return scope;
}

formula::Assignments ranks_in(const Scope& scope, bool is_upper) {
    formula::Assignments values{{formula::unknown().get(), {.is_none = is_upper}}};
    values.reserve(2 * scope.size() + 3);
    for (const auto& [variable, tree] : scope) {
        const TreeValue value = given_value(tree);
        const bounds::End end = is_upper ? value.at_most : bounds::low(value);
        values.push_back({variable.get(), {.bound = end.value_or(0), .is_none = !end}});
        if (variable != nullptr && variable->redness) {
            values.push_back({variable->redness.get(), {tree.is_red() ? 1 : 0}});
        }
    }
    return values;
}

Tree family_node(const Term& term, const Scope& scope) {
    return term.kind == Term::Kind::choice
               ? Tree(std::make_shared<const RedFamilyNode>(Closure(term, scope), 0))
               : Tree(std::make_shared<const FamilyNode>(term, scope));
}

Tree knot_node(const Term& term, const Scope& scope) {
    return term.kind == Term::Kind::choice ? Tree(std::make_shared<const KnotChoice>(term, scope))
                                           : Tree(std::make_shared<const KnotList>(term, scope));
}

} // namespace omegaboard::detail::language
