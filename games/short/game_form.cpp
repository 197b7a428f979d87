// Forms as written. What is here follows the definitions move by move, where the store takes short cuts.

#include <omegaboard/games/short/names.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>
#include <map>

namespace omegaboard {

using namespace detail::games;

namespace {

constexpr std::size_t max_reduction_steps = 10'000;

using Forms = std::vector<GameForm>;
using Sides = std::array<std::vector<ShortGame>, 2>;

Mover mover_of(Hand hand) { return hand == left ? Mover::left : Mover::right; }

std::vector<ShortGame> values_of(const Forms& forms) { return detail::mapped(forms, &GameForm::value); }

GameForm form_of(const Sides& sides) {
    return {Forms(sides[left].begin(), sides[left].end()), Forms(sides[right].begin(), sides[right].end())};
}

/// Deletes or bypasses one option, if any allows it.
std::optional<GameForm::Step> simplify(Sides& sides, const ShortGame& value) {
    using Kind = GameForm::Step::Kind;
    const Session session;
    for (const Kind kind : {Kind::dominated, Kind::reversible}) {
        for (const Hand hand : {left, right}) {
            std::vector<ShortGame>& own = sides[hand];
            for (auto option = own.begin(); option != own.end(); ++option) {
                std::vector<ShortGame> reasons =
                    kind == Kind::dominated ? own : option->options(mover_of(1 - hand));
                spend(reasons.size());
                if (kind == Kind::dominated) {
                    reasons.erase(reasons.begin() + (option - own.begin()));
                }
                const auto reason = std::ranges::find_if(reasons, [&](const ShortGame& game) {
                    return kind == Kind::dominated
                               ? session->as_good(hand, Session::id(game), Session::id(*option))
                               : session->as_good(hand, Session::id(value), Session::id(game));
                });
                if (reason == reasons.end()) {
                    continue;
                }
                GameForm::Step step{kind, mover_of(hand), *option, *reason, form_of(sides), {}};
                const auto place = own.erase(option);
                if (kind == Kind::reversible) {
                    const std::vector<ShortGame> added = reason->options(mover_of(hand));
                    own.insert(place, added.begin(), added.end());
                }
                step.after = form_of(sides);
                return step;
            }
        }
    }
    return {};
}

} // namespace

struct GameForm::Braces {
    std::array<Forms, 2> options;
    Integer depth;
    std::size_t nesting = 1;
};

struct GameForm::Walks {
    using Identity = std::pair<const Braces*, std::size_t>;
    using Known = std::map<std::pair<Identity, Identity>, bool>;

    static Identity identity(const GameForm& form) { return {form.braces_.get(), form.value_.hash()}; }

    /// Whether Left wins b - a when Right starts.
    static bool at_most(const GameForm& a, const GameForm& b, Known& known) {
        const Descent descent;
        spend(30);
        const auto key = std::pair(identity(a), identity(b));
        if (const auto found = known.find(key); found != known.end()) {
            return found->second;
        }
        for (const GameForm& option : a.options(Mover::left)) {
            if (at_most(b, option, known)) {
                return known[key] = false;
            }
        }
        for (const GameForm& option : b.options(Mover::right)) {
            if (at_most(option, a, known)) {
                return known[key] = false;
            }
        }
        return known[key] = true;
    }

    static void reduce(const GameForm& form, std::vector<Step>& steps) {
        const Descent descent;
        if (!form.braces_) {
            return;
        }
        Sides sides;
        for (const Hand hand : {left, right}) {
            for (const GameForm& option : form.braces_->options[hand]) {
                reduce(option, steps);
            }
            sides[hand] = values_of(form.braces_->options[hand]);
        }
        while (std::optional<Step> step = simplify(sides, form.value_)) {
            detail::check_limit(steps.size() + 1, max_reduction_steps,
                                "the reduction is too long to show: the limit is {} steps");
            steps.push_back(std::move(*step));
        }
    }
};

GameForm::GameForm(Forms lefts, Forms rights) : value_(values_of(lefts), values_of(rights)) {
    Braces braces{{std::move(lefts), std::move(rights)}, 0};
    for (const Forms& side : braces.options) {
        for (const GameForm& option : side) {
            spend(20);
            braces.depth = std::max(braces.depth, option.depth() + 1);
            braces.nesting = std::max(braces.nesting, option.braces_ ? option.braces_->nesting + 1 : 1);
        }
    }
    detail::check_limit(braces.nesting, max_nesting, "the form is nested too deeply: the limit is {} levels");
    braces_ = std::make_shared<const Braces>(std::move(braces));
}

Forms GameForm::options(Mover mover) const {
    if (braces_) {
        return braces_->options[hand_of(mover)];
    }
    const std::vector<ShortGame> games = value_.options(mover);
    return {games.begin(), games.end()};
}

Integer GameForm::depth() const { return braces_ ? braces_->depth : value_.birthday(); }

std::string GameForm::to_string() const {
    if (!braces_) {
        return value_.to_string();
    }
    const Calculation calculation;
    const Descent descent;
    const auto side = [&](Hand hand) { return list_text(braces_->options[hand], ","); };
    return "{" + side(left) + "|" + side(right) + "}";
}

GameForm GameForm::operator-() const {
    if (!braces_) {
        return -value_;
    }
    const Calculation calculation;
    const Descent descent;
    return {detail::mapped(braces_->options[right], std::negate()),
            detail::mapped(braces_->options[left], std::negate())};
}

std::vector<GameForm::Step> GameForm::reduction() const {
    const Session session;
    std::vector<Step> steps;
    Walks::reduce(*this, steps);
    return steps;
}

GameRelation play_difference(const GameForm& a, const GameForm& b) {
    const Session session;
    GameForm::Walks::Known known;
    const bool at_least = GameForm::Walks::at_most(b, a, known);
    if (GameForm::Walks::at_most(a, b, known)) {
        return at_least ? GameRelation::equal : GameRelation::less;
    }
    return at_least ? GameRelation::greater : GameRelation::confused;
}

} // namespace omegaboard
