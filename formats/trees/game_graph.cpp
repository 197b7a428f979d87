#include <omegaboard/formats/trees/game_graph.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Red's further options go into a definition of their own after so many, which changes nothing.
constexpr std::size_t options_in_a_line = 20;

std::string program_of(const GameGraph& graph) {
    const auto name = [](std::size_t vertex) { return 'v' + std::to_string(vertex); };
    std::vector<std::vector<std::string>> children(graph.names.size());
    for (const Tree::Edge& edge : graph.edges) {
        children[edge.parent].push_back(name(edge.child));
    }
    std::string text;
    for (std::size_t vertex = 0; vertex < children.size(); ++vertex) {
        std::vector<std::string>& own = children[vertex];
        const std::string& label = graph.names[vertex];
        const bool is_red = graph.is_red[vertex];
        if (is_red && own.empty()) {
            throw InputError(
                "'" + label +
                "' is Red's and has no edge: make it Black's if Red has won there, or give it an edge "
                "to a cycle if Red cannot win");
        }
        while (is_red && own.size() > options_in_a_line) {
            const std::vector<std::string> last(own.end() - options_in_a_line, own.end());
            own.resize(own.size() - options_in_a_line);
            own.push_back(name(vertex) + '_' + std::to_string(own.size()));
            text += own.back() + " = red(" + join(last, ", ") + ")\n";
        }
        text += name(vertex) + (is_red ? " = red(" : " = [") + join(own, ", ") + (is_red ? ")" : "]");
        const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
        text += std::ranges::all_of(label, is_plain) && !label.empty() ? " # " + label + '\n' : "\n";
    }
    return text + name(graph.root) + '\n';
}

} // namespace

Tree unfold(const GameGraph& graph, Recursion recursion) {
    try {
        Tree tree = Tree::of_graph(graph.edges, graph.root, graph.names);
        if (!is_among(true, graph.is_red)) {
            return tree;
        }
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& cycle) {
        if (recursion != Recursion::any) {
            throw InputError(cycle.cause() + " (to accept cycles, give the option --endless)");
        }
    }
    return read_tree_program(program_of(graph), {}, false, recursion).tree;
}

} // namespace omegaboard::detail
