// The values of stacks, and the moves that win.

#include <omegaboard/games/numbers/signs.hpp>
#include <omegaboard/games/short/names.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>

namespace omegaboard {

using namespace detail::games;

namespace {

using Layer = CheckerStack::Layer;

bool may_take(Mover mover, CheckerColour colour) {
    return colour != (mover == Mover::left ? CheckerColour::red : CheckerColour::blue);
}

bool has_green(const Layer& layer) {
    return std::ranges::any_of(layer,
                               [](const CheckerRun& run) { return run.colour == CheckerColour::green; });
}

/// The value of finite layers whose lowest is green, by the definition.
ShortGame green_value(std::vector<Layer>::const_iterator layer, std::vector<Layer>::const_iterator end) {
    ShortGame value = ShortGame::nimber((*layer)[0].length.finite_part());
    if (++layer == end) {
        return value;
    }
    std::array<std::vector<ShortGame>, 2> moves{value.options(Mover::left), value.options(Mover::right)};
    for (std::size_t above = 0; layer != end; ++layer) {
        for (Integer count = (*layer)[0].length.finite_part(); count > 0; --count) {
            detail::check_limit(++above, CheckerStack::max_above_green,
                                "too much stands on the green: the limit is {} checkers");
            for (const Mover mover : {Mover::left, Mover::right}) {
                if (may_take(mover, (*layer)[0].colour)) {
                    moves[hand_of(mover)].push_back(value);
                }
            }
            value = ShortGame(moves[left], moves[right]);
        }
    }
    return value;
}

/// The last run of the layer that the player may take from, with the checkers below it in one turn.
std::optional<std::pair<Ordinal, Ordinal>> last_own_run(const Layer& layer, Mover mover) {
    std::optional<std::pair<Ordinal, Ordinal>> found;
    Ordinal base;
    for (const CheckerRun& run : layer) {
        if (may_take(mover, run.colour)) {
            found = {base, run.length};
        }
        base += run.length;
    }
    return found;
}

/// Below any green, the higher a checker, the less it costs to take. So the best moves there are the
/// highest checker, or a sequence that climbs for ever.
struct Climb {
    Ordinal base;
    /// Of the repeating layer that is climbed, or zero.
    Ordinal period;
    Ordinal offset;
    Ordinal length;

    [[nodiscard]] bool is_endless() const { return !period.is_zero() || length.is_limit(); }
    [[nodiscard]] Ordinal place(const Integer& step) const {
        if (!period.is_zero()) {
            return base + period * step + offset;
        }
        return base + (length.is_limit() ? length.fundamental(step) : length.predecessor());
    }
};

/// The moves of one stack that are worth trying.
struct Candidates {
    std::optional<Climb> climb;
    /// From the lowest green checker up.
    std::vector<Ordinal> places;
};

/// `nimber` is that of the other stacks.
Candidates candidates_of(const CheckerStack& stack, Mover mover, const Integer& nimber) {
    Candidates found;
    Ordinal base;
    for (const Layer& layer : stack.layers()) {
        const Ordinal period = period_of(layer);
        const auto own = last_own_run(layer, mover);
        if (own && found.places.empty() && !has_green(layer)) {
            found.climb = {base, layer.size() > 1 ? period : 0, own->first, own->second};
        } else if (own) {
            std::vector<Integer> offsets{nimber, nimber ^ 1, period.finite_part() - 1};
            for (std::size_t offset = 0; offset < period && offset < Store::max_listed_nimber; ++offset) {
                offsets.emplace_back(offset);
            }
            for (const Integer& offset : offsets) {
                if (offset < period) {
                    found.places.push_back(base + offset);
                }
            }
        }
        base += height_of(layer);
    }
    return found;
}

/// The search for a winning move in one stack.
struct Attempt {
    const CheckerStack& stack;
    Mover mover;
    GameValue others;
    Candidates candidates;

    [[nodiscard]] bool wins(const Ordinal& place) const {
        return is_safe(mover, (others + stack.below(place).value()).outcome());
    }

    /// Round 0 tries all but the climb, of which round n tries step 2^n - 1.
    std::optional<Ordinal> try_round(std::size_t round) {
        for (const Ordinal& place : std::exchange(candidates.places, {})) {
            if (wins(place)) {
                return place;
            }
        }
        std::optional<Climb>& climb = candidates.climb;
        Integer high = (Integer(1) << round) - 1;
        try {
            if (!climb || !wins(climb->place(high))) {
                climb = climb && climb->is_endless() ? climb : std::nullopt;
                return {};
            }
        } catch (const LimitError&) {
            climb.reset(); // another stack may still have a move within the limits
            return {};
        }
        for (Integer low = high / 2; low < high;) {
            const Integer middle = (low + high) / 2;
            if (wins(climb->place(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return climb->place(high);
    }
};

} // namespace

GameValue CheckerStack::value() const {
    const Session session;
    const auto green = std::ranges::find_if(layers_, has_green);
    if (green == layers_.end()) {
        return number_of(*this);
    }
    if (!height().is_finite()) {
        throw InputError("a stack with green checkers must be finite");
    }
    // What stands from the first green checker up is infinitesimal, and adds to the number below it.
    CheckerStack trunk;
    std::for_each(layers_.begin(), green, [&](const Layer& layer) { trunk.add(layer[0]); });
    return {number_of(trunk), green_value(green, layers_.end())};
}

GameValue StackPosition::value() const {
    const Session session;
    GameValue total;
    for (const CheckerStack& stack : stacks) {
        total = total + stack.value();
    }
    return total;
}

bool StackPosition::can_move(Mover mover) const {
    return std::ranges::any_of(stacks, [&](const CheckerStack& stack) {
        return std::any_of(stack.layers().begin(), stack.layers().end(),
                           [&](const Layer& layer) { return last_own_run(layer, mover).has_value(); });
    });
}

std::optional<StackMove> StackPosition::winning_move(Mover mover) const {
    const Session session;
    const GameValue total = value();
    if (is_safe(mover == Mover::left ? Mover::right : Mover::left, total.outcome())) {
        return {};
    }
    std::vector<Attempt> attempts;
    for (const CheckerStack& stack : stacks) {
        const GameValue others = total - stack.value();
        const std::optional<NumberUpStar> parts = others.game().parts();
        attempts.push_back({stack, mover, others, candidates_of(stack, mover, parts ? parts->nimber : 0)});
    }
    for (std::size_t round = 0; round <= Rational::max_bits; ++round) {
        for (std::size_t index = 0; index < attempts.size(); ++index) {
            spend(1);
            if (const std::optional<Ordinal> place = attempts[index].try_round(round)) {
                return StackMove{index, *place};
            }
        }
    }
    throw LimitError("there is a winning move, but the position that it leaves is beyond the limits on size");
}

std::optional<StackMove> StackPosition::choose_move(Mover mover) const {
    if (std::optional<StackMove> move = winning_move(mover)) {
        return move;
    }
    constexpr int modest_step = 3;
    for (std::size_t index = 0; index < stacks.size(); ++index) {
        const auto [climb, places] = candidates_of(stacks[index], mover, 0);
        if (climb || !places.empty()) {
            return StackMove{index, places.empty() ? climb->place(modest_step) : places.back()};
        }
    }
    return {};
}

StackPosition StackPosition::after(Mover mover, const StackMove& move) const {
    if (move.stack >= stacks.size()) {
        throw InputError("there is no such stack");
    }
    const std::optional<CheckerColour> colour = stacks[move.stack].colour_at(move.place);
    if (!colour || !may_take(mover, *colour)) {
        throw InputError(colour ? "that checker is the opponent's" : "the stack has no checker so high");
    }
    StackPosition result = *this;
    result.stacks[move.stack] = stacks[move.stack].below(move.place);
    return result;
}

std::string StackPosition::to_string() const { return list_text(stacks, " + "); }

} // namespace omegaboard
