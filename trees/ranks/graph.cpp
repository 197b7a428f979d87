#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/depth_first_search.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

constexpr std::size_t max_vertices = 10'000'000;
constexpr std::ptrdiff_t cycle_ends_shown = 20;

struct Vertex {
    /// For each child, the rank that it and the later children give.
    std::vector<std::size_t> tail_ranks;
    std::size_t chain_length = 0;
};

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, Vertex>;

std::size_t child_of(const Graph& graph, std::size_t vertex, std::size_t index) {
    return *(boost::adjacent_vertices(vertex, graph).first + static_cast<std::ptrdiff_t>(index));
}

/// Ranks each vertex as the search leaves it, and refuses an edge back into the current path.
class Ranker : public boost::default_dfs_visitor {
public:
    Ranker(Graph& graph, const std::vector<std::string>& names) : graph_(&graph), names_(&names) {}

    void discover_vertex(std::size_t vertex, const Graph& /*graph*/) { path_.push_back(vertex); }

    void back_edge(Graph::edge_descriptor edge, const Graph& graph) const {
        const std::size_t start = boost::target(edge, graph);
        std::string cycle;
        const auto first = std::find(path_.begin(), path_.end(), start);
        for (auto vertex = first; vertex != path_.end(); ++vertex) {
            if (vertex - first < cycle_ends_shown || path_.end() - vertex <= cycle_ends_shown) {
                cycle += name(*vertex) + " -> ";
            } else if (vertex - first == cycle_ends_shown) {
                cycle += "... -> ";
            }
        }
        throw InputError("the graph is not well-founded: it has the cycle " + cycle + name(start));
    }

    void finish_vertex(std::size_t vertex, const Graph& graph) {
        path_.pop_back();
        Vertex& own = (*graph_)[vertex];
        own.tail_ranks.resize(boost::out_degree(vertex, graph));
        std::size_t rank = 0;
        for (std::size_t index = own.tail_ranks.size(); index-- > 0;) {
            const Vertex& child = graph[child_of(graph, vertex, index)];
            rank = std::max(rank, (child.tail_ranks.empty() ? 0 : child.tail_ranks.front()) + 1);
            own.tail_ranks[index] = rank;
            own.chain_length = own.tail_ranks.size() == 1 ? child.chain_length + 1 : 0;
        }
    }

private:
    [[nodiscard]] std::string name(std::size_t vertex) const {
        return vertex < names_->size() ? (*names_)[vertex] : std::to_string(vertex);
    }

    Graph* graph_;
    const std::vector<std::string>* names_;
    std::vector<std::size_t> path_;
};

class GraphNode final : public detail::Node {
public:
    GraphNode(std::shared_ptr<const Graph> graph, std::size_t vertex)
        : graph_(std::move(graph)), vertex_(vertex) {}

    [[nodiscard]] Count child_count() const override { return boost::out_degree(vertex_, *graph_); }
    [[nodiscard]] Tree child(const Integer& index) const override {
        return at(child_of(*graph_, vertex_, detail::to_size(index)));
    }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        return detail::bounds::exactly((*graph_)[vertex_].tail_ranks[detail::to_size(first)]);
    }
    [[nodiscard]] Integer chain_length() const override { return (*graph_)[vertex_].chain_length; }
    [[nodiscard]] Tree descend(const Integer& steps) const override {
        std::size_t vertex = vertex_;
        for (std::size_t left = detail::to_size(steps); left > 0; --left) {
            vertex = child_of(*graph_, vertex, 0);
        }
        return at(vertex);
    }
    [[nodiscard]] const void* identity() const override { return &(*graph_)[vertex_]; }

private:
    [[nodiscard]] Tree at(std::size_t vertex) const {
        return Tree(std::make_shared<const GraphNode>(graph_, vertex));
    }

    std::shared_ptr<const Graph> graph_;
    std::size_t vertex_;
};

} // namespace

Tree Tree::of_graph(const std::vector<Edge>& edges, std::size_t root, const std::vector<std::string>& names) {
    std::size_t last = root;
    for (const Edge& edge : edges) {
        last = std::max({last, edge.parent, edge.child});
    }
    detail::check_limit(std::max(last, last + 1), max_vertices, "a graph may have at most {} vertices");
    const auto graph = std::make_shared<Graph>(last + 1);
    for (const Edge& edge : edges) {
        boost::add_edge(edge.parent, edge.child, *graph);
    }
    boost::depth_first_search(*graph, boost::visitor(Ranker(*graph, names)).root_vertex(root));
    return Tree(std::make_shared<const GraphNode>(graph, root));
}

} // namespace omegaboard
