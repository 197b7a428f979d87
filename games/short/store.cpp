// Storing canonical forms, and the dictionary between names and options.

#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>
#include <unordered_set>

namespace omegaboard::detail::games {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    return (hash ^ hash >> 31 ^ word) * 0xff51afd7ed558ccdU + 1;
}

/// Never smaller for a larger number.
std::int32_t rounded(const Rational& number) {
    const Integer scaled = floor_div(number.numerator() * 1024, number.denominator());
    return static_cast<std::int32_t>(*std::clamp<Integer>(scaled, INT32_MIN, INT32_MAX).to_int64());
}

std::recursive_mutex& store_mutex() {
    static std::recursive_mutex mutex;
    return mutex;
}

} // namespace

Session::Session() : lock_(store_mutex()) {
    static std::weak_ptr<Store> shared;
    store_ = shared.lock();
    if (!store_) {
        store_ = std::make_shared<Store>();
        shared = store_;
    }
}

Ids Session::ids(const std::vector<ShortGame>& games) { return mapped(games, id); }

ShortGame Session::game(Id id) const {
    ShortGame result;
    result.store_ = store_;
    result.id_ = id;
    return result;
}

std::vector<ShortGame> Session::games(const Ids& ids) const {
    return mapped(ids, [this](Id id) { return game(id); });
}

Integer number_birthday(const Rational& number) {
    const Integer whole = abs(number.numerator()) / number.denominator();
    return number.is_integer() ? whole : whole + number.denominator().bit_length();
}

Id Store::add_node(std::uint64_t key) {
    check_limit(nodes_.size() + 1, max_values, "too many values are in use: the limit is {} values");
    spend(20);
    const auto id = static_cast<Id>(nodes_.size());
    nodes_.emplace_back();
    index_.insert(key, id);
    return id;
}

Id Store::named(const NumberUpStar& parts) {
    spend(2 + (parts.nimber.bit_length() + parts.ups.bit_length()) / 64);
    std::uint64_t key = mixed(parts.number.numerator().hash(), parts.number.denominator().hash());
    key = mixed(mixed(key, parts.ups.hash()), parts.nimber.hash());
    for (Id id = 0; (id = index_.find(key)) != no_id; ++key) {
        if (nodes_[id].name && *nodes_[id].name == parts) {
            return id;
        }
    }
    const bool is_number = parts.ups.is_zero() && parts.nimber.is_zero();
    const Id stop = is_number ? no_id : named({parts.number, 0, 0});
    while (index_.find(key) != no_id) { // the stop may have taken our place
        ++key;
    }
    const Id id = add_node(key);
    Node& node = nodes_[id];
    node.name = std::make_unique<const NumberUpStar>(parts);
    node.is_number = is_number;
    node.stops.fill(is_number ? id : stop);
    node.rough_stops.fill(is_number ? rounded(parts.number) : nodes_[stop].rough_stops[left]);
    return id;
}

std::array<Id, 2> Store::best_stops(const Options& options) {
    std::array<Id, 2> stops{no_id, no_id};
    for (const Hand hand : {left, right}) {
        for (const Id option : options[hand]) {
            const Id stop = nodes_[option].stops[1 - hand];
            if (stops[hand] == no_id || better_number(hand, stop, stops[hand])) {
                stops[hand] = stop;
            }
        }
    }
    return stops;
}

Id Store::intern(Options options) {
    if (const std::optional<NumberUpStar> parts = name_of(options)) {
        return named(*parts);
    }
    std::uint64_t key = options[left].size();
    for (const Ids& side : options) {
        for (const Id option : side) {
            key = mixed(key, option);
        }
    }
    for (Id id = 0; (id = index_.find(key)) != no_id; ++key) {
        if (nodes_[id].options == options) {
            return id;
        }
    }
    const std::array<Id, 2> stops = best_stops(options);
    const Id id = add_node(key);
    Node& node = nodes_[id];
    node.options = std::move(options);
    node.has_options = true;
    node.stops = stops;
    node.rough_stops = {nodes_[stops[left]].rough_stops[left], nodes_[stops[right]].rough_stops[left]};
    return id;
}

const Options& Store::options(Id game) {
    Node& node = nodes_[game];
    if (!node.has_options) {
        node.options = named_options(*node.name);
        node.has_options = true;
    }
    return node.options;
}

Options Store::named_options(const NumberUpStar& parts) {
    const auto& [x, ups, nimber] = parts;
    Options result;
    if (!ups.is_zero()) {
        // ↑* = {0,* | 0}, and any other n↑*m = {0 | (n-1)↑*m + *}.
        const Hand hand = ups.sign() > 0 ? left : right;
        result[hand] = {named({x, 0, 0})};
        result[1 - hand] = {named({x, ups - ups.sign(), nimber ^ 1})};
        if (abs(ups) == 1 && nimber == 1) {
            result[hand].push_back(named({x, 0, 1}));
        }
    } else if (!nimber.is_zero()) {
        check_limit(nimber, max_listed_nimber,
                    "this needs every option of a large nimber: the limit is {} options");
        for (Integer size = 0; size < nimber; ++size) {
            result[left].push_back(named({x, 0, size}));
        }
        result[right] = result[left];
    } else {
        for (const Hand hand : {left, right}) {
            if (!x.is_integer() || x.sign() == sign_of(hand)) {
                result[hand] = {named({x - Rational(sign_of(hand), x.denominator()), 0, 0})};
            }
        }
    }
    return result;
}

std::optional<NumberUpStar> Store::name_of(const Options& options) {
    const Id stop = nodes_[options[left].front()].stops[left];
    for (const Ids& side : options) {
        if (!std::ranges::all_of(
                side, [&](Id option) { return nodes_[option].name && nodes_[option].stops[left] == stop; })) {
            return {};
        }
    }
    const Rational& x = number(stop);
    const std::size_t count = options[left].size();
    if (options[left] == options[right] &&
        std::all_of(options[left].begin(), options[left].end(), [&](Id id) {
            return nodes_[id].name->ups.is_zero() && nodes_[id].name->nimber < count;
        })) {
        return NumberUpStar{x, 0, count};
    }
    for (const Hand hand : {left, right}) {
        const Ids& own = options[hand];
        const Ids& other = options[1 - hand];
        if (other.size() != 1) {
            continue;
        }
        const NumberUpStar& reply = *nodes_[other[0]].name;
        if (own.size() == 1 && own[0] == stop && reply.ups.sign() != -sign_of(hand)) {
            return NumberUpStar{x, reply.ups + sign_of(hand), reply.nimber ^ 1};
        }
        // A number is stored before its star, so it sorts first.
        if (own.size() == 2 && other[0] == stop && own[0] == stop && own[1] == named({x, 0, 1})) {
            return NumberUpStar{x, sign_of(hand), 1};
        }
    }
    return {};
}

bool Store::is_large_nimber(Id game) {
    const Node& node = nodes_[game];
    return node.name && node.name->ups.is_zero() && node.name->nimber > small_nimber;
}

// G - x*(j+1) differs from G - x*j only by a move to the latter. That move changes no outcome unless
// some position of G equals x*j; and the named positions n↑*m answer alike but for j = m and j = m xor 1.
std::vector<Integer> Store::telling_nimbers(Ids games) {
    std::vector<Integer> sizes{0, 1, 2};
    std::unordered_set<Id> seen;
    while (!games.empty()) {
        const Id game = games.back();
        games.pop_back();
        spend(4);
        if (!seen.insert(game).second) {
            continue;
        }
        const Node& node = nodes_[game];
        if (node.name) {
            const Integer odd = node.name->nimber | 1;
            sizes.insert(sizes.end(), {odd - 1, odd, odd + 1, odd + 2});
        } else {
            for (const Ids& side : node.options) {
                append_all(games, side);
            }
        }
    }
    sort_distinct(sizes);
    return sizes;
}

Ids Store::telling_options(Id nimber, Ids games) {
    const NumberUpStar& parts = *nodes_[nimber].name;
    Ids result;
    for (const Integer& size : telling_nimbers(std::move(games))) {
        if (size < parts.nimber) {
            result.push_back(named({parts.number, 0, size}));
        }
    }
    return result;
}

} // namespace omegaboard::detail::games
