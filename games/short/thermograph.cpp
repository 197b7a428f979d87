#include <omegaboard/games/short/thermograph.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail::games {
namespace {

Rational value_at(const Wall& wall, const Rational& temperature) {
    spend(10);
    const auto above = std::ranges::partition_point(
        wall, [&](const Corner& corner) { return corner.temperature <= temperature; });
    const Corner& below = *(above - 1);
    if (above == wall.end()) {
        return below.value;
    }
    return below.value + (above->value - below.value) / (above->temperature - below.temperature) *
                             (temperature - below.temperature);
}

std::vector<Rational> temperatures_of(const Wall& a, const Wall& b) {
    std::vector<Rational> result;
    for (const Wall* wall : {&a, &b}) {
        for (const Corner& corner : *wall) {
            result.push_back(corner.temperature);
        }
    }
    sort_distinct(result);
    return result;
}

/// The temperature at which the line through two points has value 0.
Rational root(const Corner& a, const Corner& b) {
    return a.temperature + (b.temperature - a.temperature) * a.value / (a.value - b.value);
}

Wall lesser_of(const Wall& a, const Wall& b) {
    Wall result;
    Corner last_gap;
    for (const Rational& temperature : temperatures_of(a, b)) {
        const Rational first = value_at(a, temperature);
        const Rational second = value_at(b, temperature);
        const Corner gap{temperature, first - second};
        if (gap.value.sign() * last_gap.value.sign() < 0) {
            const Rational crossing = root(last_gap, gap);
            result.push_back({crossing, value_at(a, crossing)});
        }
        result.push_back({temperature, std::min(first, second)});
        last_gap = gap;
    }
    return result;
}

/// Each reply is the opponent's wall after a player's best move. Taxed by t, the player gets
/// -reply(t) - t, and the mast begins where the two players' claims meet.
Rational meeting_point(const std::array<Wall, 2>& replies) {
    Corner last;
    for (const Rational& temperature : temperatures_of(replies[left], replies[right])) {
        const Corner gap{temperature, -value_at(replies[left], temperature) -
                                          value_at(replies[right], temperature) - temperature * 2};
        if (gap.value.sign() <= 0) {
            return temperature.sign() == 0 ? temperature : root(last, gap);
        }
        last = gap;
    }
    return last.temperature + last.value / 2;
}

} // namespace

const Thermograph& Thermographs::of(Id game) {
    if (const auto found = known_.find(game); found != known_.end()) {
        return found->second;
    }
    const Descent descent;
    const Node& node = store_[game];
    Thermograph result;
    if (node.stops[left] == node.stops[right]) {
        const Rational& stop = store_.number(node.stops[left]);
        result.walls = {Wall{{0, stop}}, Wall{{0, -stop}}};
        return known_[game] = std::move(result);
    }
    std::array<Wall, 2> replies;
    for (const Hand hand : {left, right}) {
        for (const Id option : node.options[hand]) {
            const Wall& wall = of(option).walls[1 - hand];
            replies[hand] = replies[hand].empty() ? wall : lesser_of(replies[hand], wall);
        }
    }
    const Rational foot = meeting_point(replies);
    for (const Hand hand : {left, right}) {
        for (const auto& [temperature, value] : replies[hand]) {
            if (temperature < foot) {
                result.walls[hand].push_back({temperature, -value - temperature});
            }
        }
        result.walls[hand].push_back({foot, -value_at(replies[hand], foot) - foot});
    }
    return known_[game] = std::move(result);
}

} // namespace omegaboard::detail::games
