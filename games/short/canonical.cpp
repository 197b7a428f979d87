// The order on games, the reduction to canonical form, and the group.

#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail::games {
namespace {

/// For two values with the same number.
bool infinitesimal_at_most(const NumberUpStar& a, const NumberUpStar& b) {
    const Integer ups = b.ups - a.ups;
    return ups > 1 || (ups == 1 && (a.nimber ^ b.nimber) != 1) || (ups == 0 && a.nimber == b.nimber);
}

/// The simplest number strictly between the bounds, which must be in order. Null is no bound.
Rational simplest(const Rational* low, const Rational* high) {
    if (low == nullptr || low->sign() < 0) {
        if (high == nullptr || high->sign() > 0) {
            return 0;
        }
        const Rational mirror_low = -*high;
        const Rational mirror_high = low != nullptr ? -*low : 0;
        return -simplest(&mirror_low, low != nullptr ? &mirror_high : nullptr);
    }
    const auto next_above = [&](std::size_t bits) {
        return Rational((low->numerator() << bits) / low->denominator() + 1, Integer(1) << bits);
    };
    if (high == nullptr) {
        return next_above(0);
    }
    std::size_t least = 0;
    std::size_t most = std::max(low->denominator(), high->denominator()).bit_length();
    while (least < most) {
        const std::size_t middle = (least + most) / 2;
        if (next_above(middle) < *high) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    return next_above(least);
}

/// The simplicity rule: if some number is at most no Left option and at least no Right option, the
/// game equals the simplest such. The stops of the options bound those numbers.
Id number_between(Store& store, const Options& options) {
    const std::array<Id, 2> bounds = store.best_stops(options);
    const auto fits = [&](Hand hand) {
        return bounds[hand] != no_id &&
               std::none_of(options[hand].begin(), options[hand].end(),
                            [&](Id option) { return store.as_good(hand, option, bounds[hand]); });
    };
    if (bounds[left] != no_id && bounds[right] != no_id &&
        !store.better_number(left, bounds[right], bounds[left])) {
        return bounds[left] == bounds[right] && fits(left) && fits(right) ? bounds[left] : no_id;
    }
    const auto bound = [&](Hand hand) {
        return bounds[hand] == no_id ? nullptr : &store.number(bounds[hand]);
    };
    Rational best = simplest(bound(left), bound(right));
    for (const Hand hand : {left, right}) {
        if (fits(hand) && number_birthday(*bound(hand)) < number_birthday(best)) {
            best = *bound(hand);
        }
    }
    return store.named({best, 0, 0});
}

void delete_dominated(Store& store, Hand hand, Ids& options) {
    sort_distinct(options);
    auto kept = options.begin();
    for (const Id option : options) {
        if (std::none_of(options.begin(), kept,
                         [&](Id other) { return store.as_good(hand, other, option); })) {
            kept = std::remove_if(options.begin(), kept,
                                  [&](Id other) { return store.as_good(hand, option, other); });
            *kept++ = option;
        }
    }
    options.erase(kept, options.end());
}

/// A form that equals no number, on its way to canonical form. Its value never changes, so neither do
/// its comparisons.
struct Reduction {
    Store& store;
    Options& options;
    std::uint64_t stamp;

    /// The first option of `game` for this player that is at least as good for that player as the form.
    Id find_reply(Id game, Hand hand) {
        const auto first_of = [&](const Ids& replies) {
            const auto found =
                std::ranges::find_if(replies, [&](Id reply) { return is_as_good_as(1 - hand, reply); });
            return found == replies.end() ? no_id : *found;
        };
        if (!store.is_large_nimber(game)) {
            return first_of(store.options(game)[hand]);
        }
        Ids all = options[left];
        all.insert(all.end(), options[right].begin(), options[right].end());
        return first_of(store.telling_options(game, std::move(all)));
    }

    bool is_as_good_as(Hand hand, Id game) {
        Node& node = store[game];
        if (node.stamp[hand] != stamp) {
            const Descent descent;
            const Ids& threats = options[1 - hand];
            // By the number avoidance theorem, moves in a number need not be tried.
            node.verdict[hand] =
                std::ranges::none_of(threats,
                                     [&](Id threat) { return store.as_good(1 - hand, threat, game); }) &&
                (node.is_number || find_reply(game, hand) == no_id);
            node.stamp[hand] = stamp;
        }
        return node.verdict[hand];
    }

    bool bypass_reversible(Hand hand) {
        Ids& own = options[hand];
        bool changed = false;
        for (std::size_t index = 0; index < own.size();) {
            const Id reply = find_reply(own[index], 1 - hand);
            if (reply == no_id) {
                ++index;
                continue;
            }
            own.erase(own.begin() + static_cast<std::ptrdiff_t>(index));
            for (const Id option : store.options(reply)[hand]) {
                spend(1 + own.size() / 16);
                if (!is_among(option, own)) {
                    own.push_back(option);
                }
            }
            changed = true;
        }
        return changed;
    }
};

} // namespace

bool Store::at_most(Id a, Id b) {
    if (a == b) {
        return true;
    }
    spend(1);
    const Node& low = nodes_[a];
    const Node& high = nodes_[b];
    if (higher_stop(low, left, high, left) || higher_stop(low, right, high, right)) {
        return false;
    }
    if (higher_stop(high, right, low, left)) {
        return true;
    }
    if (low.name && high.name) {
        return infinitesimal_at_most(*low.name, *high.name);
    }
    spend(1);
    const std::uint64_t key = WordTable::key(a, b);
    if (const std::uint32_t known = comparisons_.find(key); known != WordTable::absent) {
        return known != 0;
    }
    const Descent descent;
    const auto can_match = [&](Hand hand, Id game, Id target) {
        const auto any_of = [&](const Ids& moves) {
            return std::ranges::any_of(moves, [&](Id move) { return as_good(hand, move, target); });
        };
        // By the number avoidance theorem, moves in a number need not be tried.
        return !nodes_[game].is_number && (is_large_nimber(game) ? any_of(telling_options(game, {target}))
                                                                 : any_of(options(game)[hand]));
    };
    const bool result = !can_match(left, a, b) && !can_match(right, b, a);
    spend(2);
    comparisons_.remember(key, result ? 1 : 0);
    return result;
}

Id Store::reduce(Options options) {
    for (const Hand hand : {left, right}) {
        delete_dominated(*this, hand, options[hand]);
    }
    if (const Id found = number_between(*this, options); found != no_id) {
        return found;
    }
    Reduction reduction{*this, options, ++reductions_};
    for (const Hand hand : {left, right}) {
        if (reduction.bypass_reversible(hand)) {
            delete_dominated(*this, hand, options[hand]);
        }
    }
    return intern(std::move(options));
}

Id Store::negative(Id game) {
    Node& node = nodes_[game];
    if (node.negative != no_id) {
        return node.negative;
    }
    const Descent descent;
    if (node.name) {
        node.negative = named({-node.name->number, -node.name->ups, node.name->nimber});
    } else {
        Options mirrored{node.options[right], node.options[left]};
        for (Ids& side : mirrored) {
            std::transform(side.begin(), side.end(), side.begin(),
                           [&](Id option) { return negative(option); });
            std::sort(side.begin(), side.end());
        }
        node.negative = intern(std::move(mirrored));
    }
    nodes_[node.negative].negative = game;
    return node.negative;
}

/// Whether, for every k > 0, some move in the game gains this player at least *k. Then each move in a
/// nimber beside the game is dominated.
bool Store::outbids_nimbers(Id game, Hand hand) {
    // With large nimbers inside the game, working out its gains could come back to this question.
    if (telling_nimbers({game}).back() > small_nimber + 2) {
        return false;
    }
    const Ids gains = mapped(options(game)[hand], [&](Id option) { return sum(option, negative(game)); });
    const std::vector<Integer> sizes = telling_nimbers(gains);
    return std::all_of(sizes.begin() + 1, sizes.end(), [&](const Integer& size) {
        const Id nimber = named({0, 0, size});
        return std::ranges::any_of(gains, [&](Id gain) { return as_good(hand, gain, nimber); });
    });
}

Id Store::sum(Id a, Id b) {
    if (a == zero || b == zero) {
        return a == zero ? b : a;
    }
    spend(1);
    const std::uint64_t key = WordTable::key(std::min(a, b), std::max(a, b));
    if (const Id known = sums_.find(key); known != no_id) {
        return known;
    }
    const Descent descent;
    Id result = zero;
    if (nodes_[a].name && nodes_[b].name) {
        const NumberUpStar& x = *nodes_[a].name;
        const NumberUpStar& y = *nodes_[b].name;
        result = named({x.number + y.number, x.ups + y.ups, x.nimber ^ y.nimber});
    } else if (nodes_[a].negative != b) {
        Options moves;
        for (const auto& [moved, still] : {std::pair(a, b), std::pair(b, a)}) {
            for (const Hand hand : {left, right}) {
                // By the number translation theorem, a move in a number adds nothing.
                if (nodes_[moved].is_number || (is_large_nimber(moved) && outbids_nimbers(still, hand))) {
                    continue;
                }
                for (const Id option : options(moved)[hand]) {
                    moves[hand].push_back(sum(option, still));
                }
            }
        }
        result = reduce(std::move(moves));
    }
    spend(4);
    sums_.remember(key, result);
    return result;
}

} // namespace omegaboard::detail::games
