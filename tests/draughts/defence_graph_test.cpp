#include <omegaboard/draughts/search/defence_graph.hpp>
#include <omegaboard/tests/draughts/positions.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

#include <algorithm>
#include <set>

using namespace omegaboard;
using detail::DefenceGraph;

namespace {

/// Whether the naive engine agrees with every edge, and finds no other move of the attacker's.
bool is_closed(const DefenceGraph& graph, Colour attacker) {
    return std::ranges::all_of(graph.nodes, [&](const DefenceGraph::Node& node) {
        if (node.escape) {
            return detail::any_escape(node.position, attacker).has_value();
        }
        std::set<std::tuple<naive::Path, char, naive::Pieces>> legal;
        for (const naive::Move& move : naive::moves(naive::state_of(node.position))) {
            legal.emplace(move.path, move.after.turn, move.after.pieces);
        }
        for (const auto& [move, target, shift] : node.edges) {
            const naive::State next = naive::state_of(graph.nodes.at(target).position);
            const auto [right, up] = naive::point_of(shift);
            naive::Pieces shifted;
            for (const auto& [point, piece] : next.pieces) {
                shifted[{point.first + right, point.second + up}] = piece;
            }
            if (legal.erase({naive::path_of(move), next.turn, shifted}) == 0 ||
                (next.edges && shift != Square{})) {
                return false;
            }
        }
        return node.position.turn == attacker ? legal.empty() : node.edges.size() == 1;
    });
}

} // namespace

TEST_CASE("Each proof that there is no value has a graph, which the naive engine replays") {
    std::mt19937 random(23);
    const SearchLimits limits{.max_nodes = 6000};
    int proofs = 0;
    int searched = 0;
    for (int round = 0; round < test::rounds(80); ++round) {
        CAPTURE(round);
        const bool has_edges = round % 4 == 0;
        const naive::State state =
            naive::scatter(random, 1 + round % 3, 1 + round % 5, has_edges ? 4 : 7, has_edges);
        const Position position = naive::position_of(state);
        const Colour attacker = round % 7 < 2 ? Colour::black : Colour::red;
        const SearchResult result = search(position, attacker, limits);
        const auto graph = detail::defence_graph(position, attacker, limits);
        REQUIRE((graph || !result.no_value));
        if (graph) {
            REQUIRE_FALSE(result.at_most);
            REQUIRE(naive::state_of(graph->nodes.front().position).pieces == state.pieces);
            REQUIRE(is_closed(*graph, attacker));
            ++proofs;
            searched += graph->nodes.size() > 10 ? 1 : 0;
        }
    }
    CHECK(proofs > test::rounds(80) / 2);
    CHECK(searched > test::rounds(80) / 20);
}

TEST_CASE("A graph covers cycles and the other side's wins, and is not given for a win") {
    Position corners{Board({{0, 0}, {7, 7}})};
    corners.board.put({{{0, 6}, Piece::black_king}, {{7, 1}, Piece::red_king}});
    DefenceGraph cycles = detail::defence_graph(corners, Colour::red).value();
    CHECK(is_closed(cycles, Colour::red));
    cycles.nodes.at(1).edges.pop_back();
    CHECK_FALSE(is_closed(cycles, Colour::red));

    for (const Position& won : {Position(test::baits(5)), test::relay_chain(30, Rules::standard)}) {
        CHECK(is_closed(detail::defence_graph(won, Colour::black).value(), Colour::black));
        CHECK_FALSE(detail::defence_graph(won, Colour::red, {.max_nodes = 5000}));
    }
    CHECK_FALSE(
        detail::defence_graph(test::Setup().put('B', {{0, 0}}).ray('r', {0, -10}, {2, 0}), Colour::red));
}

TEST_CASE("Most scattered positions are settled with little work") {
    std::mt19937 random(24);
    int settled = 0;
    for (int round = 0; round < 60; ++round) {
        const naive::State state = naive::scatter(random, 1 + round % 5, 2 + round % 4, 10, false, 2);
        const SearchResult result = search(naive::position_of(state), Colour::red, {.max_nodes = 30'000});
        settled += result.no_value || result.at_most == result.at_least ? 1 : 0;
    }
    CHECK(settled >= 45);
}
