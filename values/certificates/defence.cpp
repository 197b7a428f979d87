// Writes the graph in which Black keeps Red from a value, for finitely many pieces.
#include <omegaboard/draughts/search/defence_graph.hpp>
#include <omegaboard/values/certificates/provers.hpp>
#include <omegaboard/values/play/players.hpp>

namespace omegaboard::detail {

std::string defence_lines(const Position& position, const ValueLimits& limits) {
    constexpr std::size_t nodes_per_effort = 20'000;
    const auto graph = defence_graph(
        position, Colour::red, {limits.max_moves, limits.effort * nodes_per_effort, limits.should_stop});
    Budget::check();
    if (!graph) {
        throw NoCertificate("Black's defence was not found again move by move, within this effort");
    }
    // The checker takes each node in the shift in which play first reaches it.
    struct Arrival {
        std::size_t node;
        Square shift;
    };
    std::vector<Arrival> arrivals{{0, {}}};
    std::vector<std::size_t> numbers(graph->nodes.size());
    numbers[0] = 1;
    std::string text;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const Square shift = arrivals[index].shift;
        const DefenceGraph::Node& node = graph->nodes[arrivals[index].node];
        text += "node " + std::to_string(index + 1) + "\n";
        if (node.escape) {
            text += "  escape " + to_string(node.escape->from + shift) + " heading " +
                    to_string(offset(node.escape->direction)) + "\n";
        }
        for (const DefenceGraph::Edge& edge : node.edges) {
            if (numbers[edge.node] == 0) {
                arrivals.push_back({edge.node, shift + edge.shift});
                numbers[edge.node] = arrivals.size();
            }
            text += "  move " + to_string(shifted(edge.move, shift)) + " then " +
                    std::to_string(numbers[edge.node]) + "\n";
        }
    }
    return text;
}

} // namespace omegaboard::detail
