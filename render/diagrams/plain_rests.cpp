#include <omegaboard/render/diagrams/plain_rests.hpp>

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/diagrams/plain_ladders.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// Work is counted in pieces, since each value costs a look at the whole board. Where Red has free moves, a
/// value beyond 2 costs a long search, and one that is not found costs a longer.
constexpr std::size_t work_for_values = 1'200'000;
constexpr std::size_t work_of_a_leg = 50;
constexpr std::size_t work_of_a_value = 1'000;
constexpr std::size_t work_of_a_search = 100'000;
constexpr std::size_t work_of_a_failure = 400'000;
constexpr std::size_t slowness_among_rays = 5;
/// In a family, a value that is found at all is found by a lemma, and so is quick.
constexpr std::size_t max_family_values = 150;

/// At least the number of pieces, or `work_for_values` if that is less. A ray counts as a short row.
std::size_t weight_of(const Board& board) {
    Integer weight;
    any_layer(board, Region{}, [&](const Layer& layer) {
        if (const auto* singles = std::get_if<Squares>(&layer.change)) {
            weight += singles->size();
        } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
            weight += fill->squares.count.value_or(work_of_a_value);
        }
        return false;
    });
    return static_cast<std::size_t>(*std::min<Integer>(weight, work_for_values).to_int64());
}

/// What play may lead to from the end of a leg. The less, the sooner its value is found.
struct Prospect {
    bool has_free_moves = false;
    std::size_t legs = 0;

    friend auto operator<=>(const Prospect&, const Prospect&) = default;
};

std::vector<Prospect> prospects_of(const Walk& walk, Rules rules) {
    const std::vector<Leg>& legs = walk.legs;
    std::vector<Prospect> prospects(legs.size());
    for (std::size_t index = legs.size(); index-- > 0;) {
        const Leg& leg = legs[index];
        Prospect& prospect = prospects[index];
        if (leg.resting && (leg.ways == 0 || index == 0 || !must_go_on(rules))) {
            // A king that may stop anywhere is often safe there.
            const bool is_forced = walk.is_complete && leg.reply == Leg::Reply::hands_over &&
                                   must_jump(rules) &&
                                   (must_go_on(rules) || !is_king(leg.resting->at(leg.end)));
            prospect.has_free_moves |= !is_forced && leg.reply != Leg::Reply::wins;
        }
        if (index > 0) {
            prospects[leg.before].has_free_moves |= prospect.has_free_moves;
            prospects[leg.before].legs += prospect.legs + 1;
        }
    }
    return prospects;
}

/// The legs on which Black can come to rest from this position, by their squares.
using Stops = std::map<Square, std::vector<std::size_t>>;

Stops stops_of(const PlainLadders& found, const Position& position, const Window& window) {
    const std::vector<Leg>& legs = found.walk.legs;
    const bool is_reds_turn = position.turn == Colour::red;
    // The walk begins with Black's jumps if there are any, and otherwise with a move of Red's.
    const bool is_in_play = legs[0].ways == 0 ? is_reds_turn : !is_reds_turn || !has_jump(position);
    Stops stops;
    for (const auto& [square, arrivals] : found.rests) {
        if (found.goal && !window.contains(square)) {
            continue;
        }
        for (const std::size_t index : arrivals) {
            if (index == 0 ? is_reds_turn
                           : is_in_play && (legs[index].ways == 0 || !must_go_on(position.rules))) {
                stops[square].push_back(index);
            }
        }
    }
    return stops;
}

/// The easiest values first, and of those the nearest to the start, until the work is spent.
std::map<Square, Ordinal> values_at(const Stops& stops, const PlainLadders& found, Rules rules,
                                    const Values& values) {
    const std::vector<Leg>& legs = found.walk.legs;
    const std::vector<Prospect> prospects = prospects_of(found.walk, rules);
    // A way on which the square is no place to rest may give it another value.
    std::set<Square> doubtful;
    for (const Leg& leg : legs) {
        if (!leg.resting && !leg.is_way_out) {
            doubtful.insert(leg.end);
        }
    }
    std::vector<std::pair<Prospect, std::size_t>> order;
    for (const auto& [square, arrivals] : stops) {
        if (!doubtful.contains(square)) {
            order.emplace_back(prospects[arrivals[0]], arrivals[0]);
        }
    }
    std::ranges::sort(order);
    const std::size_t look = work_of_a_value + weight_of(found.board);
    const std::size_t slowness = !found.goal && found.board.changes()->has_rays ? slowness_among_rays : 1;
    std::size_t spent = 0;
    const auto value_at = [&](std::size_t index) -> std::optional<Ordinal> {
        const Prospect& prospect = prospects[index];
        spent += found.goal ? work_for_values / max_family_values
                            : look * (prospect.has_free_moves ? 3 : 1) + work_of_a_leg * prospect.legs;
        if (spent > work_for_values) {
            return std::nullopt;
        }
        auto value = values.at_rest({*legs[index].resting, Colour::red, rules}).exact();
        if (!value || (!found.goal && prospect.has_free_moves && *value > Ordinal(2))) {
            spent += (value ? work_of_a_search : work_of_a_failure) * slowness;
        }
        return value;
    };
    std::map<Square, Ordinal> known;
    for (const auto& [prospect, first] : order) {
        const std::vector<std::size_t>& arrivals = stops.at(legs[first].end);
        const auto value = value_at(first);
        const auto agrees = [&](std::size_t index) { return value_at(index) == value; };
        if (value && std::all_of(arrivals.begin() + 1, arrivals.end(), agrees)) {
            known.emplace(legs[first].end, *value);
        }
    }
    return known;
}

} // namespace

std::vector<Rest> plain_rests(const Position& position, const Window& window, const Values& values,
                              bool with_values) {
    const auto found = plain_ladders(position.board, window);
    if (std::ranges::none_of(found->rests, [&](const auto& rest) { return window.contains(rest.first); })) {
        return {};
    }
    // The panes of a picture share one budget, so the last values are kept. That needs their source to be a
    // plain function: nothing else can be told to be the same again.
    using Source = Value (*)(const Position&);
    using Question = std::tuple<std::shared_ptr<const PlainLadders>, Colour, Rules, Source, Stops>;
    thread_local std::pair<Question, std::map<Square, Ordinal>> last;
    const Stops stops = stops_of(*found, position, window);
    // Where ways meet, a walk that was cut short may have missed another one to a square.
    const bool is_valued = with_values && (found->walk.is_complete || !found->ways_meet);
    const auto* source = values.at_rest.target<Source>();
    const Question question{found, position.turn, position.rules, source != nullptr ? *source : nullptr,
                            stops};
    if (is_valued && (source == nullptr || question != last.first)) {
        last = {question, values_at(stops, *found, position.rules, values)};
        if (Budget::has_stopped()) {
            // Some values may be missing, so they must not serve the next picture.
            last.first = {};
        }
    }
    std::vector<Rest> rests;
    for (const auto& [square, arrivals] : stops) {
        if (window.contains(square)) {
            const bool is_known = is_valued && last.second.contains(square);
            rests.push_back({is_known ? ShownValue::of(last.second.at(square)) : ShownValue{}, square});
        }
    }
    return rests;
}

} // namespace omegaboard::detail::diagram
