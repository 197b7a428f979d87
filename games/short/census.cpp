#include <omegaboard/games/census.hpp>
#include <omegaboard/games/short/names.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard {

using namespace detail::games;

namespace {

constexpr std::size_t last_day_of_values = 3;
constexpr std::size_t last_day_of_forms = 2;

/// Distinct, by birthday, and within a day as they are printed.
std::vector<ShortGame> oldest_first(const Session& session, Ids ids) {
    detail::sort_distinct(ids);
    sort_for_print(*session, ids);
    std::multimap<Integer, Id> dated;
    for (const Id id : ids) {
        spend(20);
        dated.emplace(session.game(id).birthday(), id);
    }
    return detail::mapped(dated, [&](const auto& entry) { return session.game(entry.second); });
}

std::vector<Ids> antichains(Store& store, const Ids& games) {
    std::vector<Ids> found(1);
    for (const Id game : games) {
        for (std::size_t index = found.size(); index-- > 0;) {
            if (std::none_of(found[index].begin(), found[index].end(), [&](Id other) {
                    return store.at_most(game, other) || store.at_most(other, game);
                })) {
                found.push_back(found[index]);
                found.back().push_back(game);
            }
        }
    }
    return found;
}

/// The outcome of game + context, as the two answers to "does this player win going second?".
std::pair<bool, bool> outcome_beside(Store& store, Id game, Id context) {
    const Id negative = store.negative(context);
    return {store.at_most(negative, game), store.at_most(game, negative)};
}

bool separates(Store& store, Id context, Id a, Id b) {
    return outcome_beside(store, a, context) != outcome_beside(store, b, context);
}

} // namespace

std::vector<ShortGame> values_born_by(std::size_t day) {
    detail::check_limit(day, last_day_of_values,
                        "the values born by day 4 are out of reach: the limit is day {}");
    const Session session;
    Ids values{zero};
    for (std::size_t today = 1; today <= day; ++today) {
        // No option of a canonical form dominates another, so each side is an antichain.
        const std::vector<Ids> sides = antichains(*session, values);
        values.clear();
        for (const Ids& lefts : sides) {
            for (const Ids& rights : sides) {
                values.push_back(session->reduce({lefts, rights}));
            }
        }
        detail::sort_distinct(values);
    }
    return oldest_first(session, std::move(values));
}

std::vector<GameForm> forms_born_by(std::size_t day) {
    detail::check_limit(day, last_day_of_forms,
                        "the 2^44 forms of day 3 are out of reach: the limit is day {}");
    std::vector<std::vector<GameForm>> sides(1);
    for (const ShortGame& value : day == 0 ? std::vector<ShortGame>() : values_born_by(day - 1)) {
        for (std::size_t index = 0, count = sides.size(); index < count; ++index) {
            sides.push_back(sides[index]);
            sides.back().emplace_back(value);
        }
    }
    std::vector<GameForm> forms;
    for (const auto& lefts : sides) {
        for (const auto& rights : sides) {
            forms.emplace_back(lefts, rights);
        }
    }
    return forms;
}

std::vector<ShortGame> pairwise_sums(const std::vector<ShortGame>& games) {
    constexpr std::size_t max_summands = 500;
    detail::check_limit(games.size(), max_summands,
                        "the set is too large to add to itself: the limit is {} games");
    const Session session;
    Ids sums;
    for (auto a = games.begin(); a != games.end(); ++a) {
        for (auto b = a; b != games.end(); ++b) {
            sums.push_back(session->sum(Session::id(*a), Session::id(*b)));
        }
    }
    return oldest_first(session, std::move(sums));
}

std::vector<ShortGame> separators(const ShortGame& a, const ShortGame& b,
                                  const std::vector<ShortGame>& universe) {
    const Session session;
    std::vector<ShortGame> found;
    std::copy_if(universe.begin(), universe.end(), std::back_inserter(found), [&](const ShortGame& context) {
        return separates(*session, Session::id(context), Session::id(a), Session::id(b));
    });
    return found;
}

std::optional<ShortGame> separating_context(const ShortGame& a, const ShortGame& b) {
    if (a == b) {
        return {};
    }
    const Session session;
    for (const std::size_t day : {last_day_of_values - 1, last_day_of_values}) {
        if (const std::vector<ShortGame> found = separators(a, b, values_born_by(day)); !found.empty()) {
            return found.front();
        }
    }
    return b.birthday() < a.birthday() ? -b : -a;
}

SeparationCensus separation_census(const std::vector<ShortGame>& universe) {
    const Session session;
    const std::vector<ShortGame> games = oldest_first(session, Session::ids(universe));
    const Ids ids = Session::ids(games);
    std::vector<std::size_t> first_to_separate(ids.size());
    SeparationCensus census;
    for (auto a = ids.begin(); a != ids.end(); ++a) {
        for (auto b = a + 1; b != ids.end(); ++b) {
            if (separates(*session, zero, *a, *b)) {
                continue;
            }
            ++census.pairs;
            const auto witness =
                std::ranges::find_if(ids, [&](Id context) { return separates(*session, context, *a, *b); });
            if (witness != ids.end()) {
                ++census.separated;
                ++first_to_separate[static_cast<std::size_t>(witness - ids.begin())];
            }
        }
    }
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (first_to_separate[index] > 0) {
            census.by_birthday[games[index].birthday()] += first_to_separate[index];
        }
    }
    return census;
}

} // namespace omegaboard
