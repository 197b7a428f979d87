#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/formats/trees/dot.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/cursor.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <map>

namespace omegaboard {
namespace {

using namespace detail;

/// Nested lists are programs too, but read this way they may nest to any depth.
bool is_only_lists(Cursor in) {
    const bool starts_well = in.accept("[");
    while (in.accept("[") || in.accept("]") || in.accept(",")) {
    }
    return starts_well && in.at_end();
}

Tree read_lists(Cursor in) {
    std::vector<Tree::Edge> edges;
    in.expect("[");
    for (std::vector<std::size_t> open{0}; !open.empty();) {
        if (in.accept("[")) {
            edges.push_back({open.back(), edges.size() + 1});
            open.push_back(edges.size());
            continue;
        }
        if (!in.accept("]")) {
            in.expected("'[' or ']'");
        }
        open.pop_back();
        if (!open.empty() && !in.sees("]") && !in.accept(",")) {
            in.expected("',' or ']'");
        }
    }
    if (!in.at_end()) {
        in.expected("the end of the file, which has one tree");
    }
    return Tree::of_graph(edges);
}

TreeReading read_any_tree(std::string_view text, const TextPlace& origin, bool explain, Recursion recursion) {
    check_limit(text.size(), max_tree_bytes, "a tree's file may have at most {} bytes", origin);
    Cursor in(text, origin);
    if (Cursor header = in; header.accept_word("omegaboard") && !header.word().empty()) {
        throw InputError("this is a position file, and a tree's file is needed", origin);
    }
    if (!is_dot(in) && !is_only_lists(in)) {
        return read_tree_program(text, origin, explain, recursion);
    }
    TreeReading reading = is_dot(in) ? read_dot(in, recursion) : TreeReading{read_lists(in)};
    if (explain && reading.tree.is_game()) {
        reading.derivation = {"the graph is finite, and is solved backwards from its leaves"};
    } else if (explain) {
        reading.derivation = {"the tree is finite, and its longest branch has " +
                              to_string(reading.tree.rank()) + " steps"};
    }
    return reading;
}

} // namespace

TreeReading read_tree(std::string_view bytes, const std::string& file, bool explain, Recursion recursion) {
    return read_decoded(
        bytes, file, [&](std::string_view text) { return read_any_tree(text, {file}, explain, recursion); });
}

std::string to_dot(const Tree& tree, std::size_t depth, std::size_t breadth) {
    std::vector<std::pair<Tree, std::size_t>> nodes{{tree, 0}};
    std::map<const void*, std::size_t> numbers{{tree.node().identity(), 0}};
    std::string text = "digraph tree {\n  ordering=out\n";
    std::size_t edges = 0;
    for (std::size_t number = 0; number < nodes.size(); ++number) {
        const auto [node, level] = nodes[number];
        const std::string name = 'n' + std::to_string(number);
        text += "  " + name + " [label=\"" + to_string(node.value()) + '"' +
                (node.is_red() ? ", player=red, shape=diamond, color=red" : "") +
                (number == 0 && node.is_game() ? ", root=true]\n" : "]\n");
        const Count count = node.child_count();
        std::size_t index = 0;
        for (; level < depth && index < breadth && count != Count(index); ++index) {
            check_limit(++edges + 1, max_dot_nodes,
                        "this drawing has more than {} nodes: show fewer levels or fewer children");
            // A graph's shared vertices stay shared, but each leaf is drawn under its own parent.
            const Tree child = node.child(index);
            const std::size_t target =
                child.is_leaf() ? nodes.size()
                                : numbers.emplace(child.node().identity(), nodes.size()).first->second;
            if (target == nodes.size()) {
                nodes.emplace_back(child, level + 1);
            }
            text += "  " + name + " -> n" + std::to_string(target) + '\n';
        }
        if (count != Count(index)) {
            const std::string more = name + std::string(left_out_suffix);
            text += "  " + more + " [label=\"" + (count ? (*count - index).to_string() : "infinitely many") +
                    " more\", style=dashed, shape=box]\n";
            text.append("  ").append(name).append(" -> ").append(more).append(" [style=dashed]\n");
        }
    }
    return text + "}\n";
}

} // namespace omegaboard
