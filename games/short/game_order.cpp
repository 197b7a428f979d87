#include <omegaboard/games/census.hpp>
#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/edmonds_karp_max_flow.hpp>

#include <algorithm>
#include <numeric>

namespace omegaboard {

using namespace detail::games;

namespace {

using Indices = std::vector<std::size_t>;

using Arc = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;
struct Pipe {
    int capacity = 0;
    int residue = 0;
    Arc reverse;
};
using Network = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Pipe>;

void connect(Network& network, std::size_t from, std::size_t to, int capacity) {
    const Arc forth = boost::add_edge(from, to, network).first;
    const Arc back = boost::add_edge(to, from, network).first;
    network[forth] = {capacity, 0, back};
    network[back] = {0, 0, forth};
}

/// The antichains among the candidates, which are in rising order.
std::size_t count_among(const std::vector<std::vector<bool>>& below, Indices candidates) {
    std::size_t count = 1;
    while (!candidates.empty()) {
        const std::size_t top = candidates.back();
        candidates.pop_back();
        spend(2 + candidates.size() / 8);
        Indices rest;
        std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(rest),
                     [&](std::size_t index) { return !below[top][index]; });
        count += count_among(below, std::move(rest));
    }
    return count;
}

} // namespace

GameOrder::GameOrder(const std::vector<ShortGame>& games) {
    const Session session;
    const Ids ids = detail::first_of_each(Session::ids(games));
    const std::size_t size = ids.size();
    detail::check_limit(size, max_games, "the set is too large to order: the limit is {} games");
    std::vector<std::vector<bool>> at_most(size, std::vector<bool>(size));
    Indices lesser(size);
    for (std::size_t high = 0; high < size; ++high) {
        for (std::size_t low = 0; low < size; ++low) {
            if (session->at_most(ids[low], ids[high])) {
                at_most[high][low] = true;
                ++lesser[high];
            }
        }
    }
    Indices order(size);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) { return lesser[a] < lesser[b]; });
    for (std::size_t high = 0; high < size; ++high) {
        games_.push_back(session.game(ids[order[high]]));
        std::vector<bool>& row = below_.emplace_back(high);
        Indices& covers = covers_.emplace_back();
        // Going down, whatever lies between two games is met before the lower one.
        for (std::size_t low = high; low-- > 0;) {
            row[low] = at_most[order[high]][order[low]];
            if (row[low] &&
                std::ranges::none_of(covers, [&](std::size_t middle) { return below_[middle][low]; })) {
                covers.push_back(low);
            }
        }
    }
}

std::size_t GameOrder::comparable_pairs() const {
    std::size_t count = 0;
    for (const std::vector<bool>& row : below_) {
        count += static_cast<std::size_t>(std::count(row.begin(), row.end(), true));
    }
    return count;
}

// Dilworth's theorem, by flow. Each unit links a game to a lesser one in the same chain, along the
// Hasse diagram. The games that a least cut splits are a largest antichain.
std::vector<ShortGame> GameOrder::widest_antichain() const {
    const std::size_t size = games_.size();
    const std::size_t source = 2 * size;
    const std::size_t sink = source + 1;
    constexpr int unbounded = max_games + 1;
    Network network(sink + 1);
    for (std::size_t game = 0; game < size; ++game) {
        const std::size_t arrival = size + game;
        connect(network, source, game, 1);
        connect(network, arrival, sink, 1);
        connect(network, arrival, game, unbounded);
        for (const std::size_t low : covers_[game]) {
            connect(network, game, size + low, unbounded);
        }
    }
    std::vector<boost::default_color_type> colours(sink + 1);
    std::vector<Arc> predecessors(sink + 1);
    boost::edmonds_karp_max_flow(network, source, sink, get(&Pipe::capacity, network),
                                 get(&Pipe::residue, network), get(&Pipe::reverse, network), colours.data(),
                                 predecessors.data());
    std::vector<ShortGame> antichain;
    for (std::size_t game = 0; game < size; ++game) {
        if (colours[game] != boost::white_color && colours[size + game] == boost::white_color) {
            antichain.push_back(games_[game]);
        }
    }
    return antichain;
}

std::size_t GameOrder::count_antichains() const {
    if (const std::size_t width = widest_antichain().size(); width > max_counted_width) {
        throw LimitError("there are at least 2^" + std::to_string(width) +
                         " antichains, which is out of reach: the limit is a width of " +
                         std::to_string(max_counted_width));
    }
    const Calculation calculation;
    Indices all(games_.size());
    std::iota(all.begin(), all.end(), 0);
    return count_among(below_, std::move(all));
}

} // namespace omegaboard
