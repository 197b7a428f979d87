#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/folder.hpp>

#include <algorithm>
#include <map>
#include <random>

using namespace omegaboard;

namespace {

std::string joined(std::vector<std::string> children) {
    std::sort(children.begin(), children.end());
    std::string text = "[";
    for (const std::string& child : children) {
        text += child;
    }
    return text + ']';
}

/// The same for trees that differ only in the order of children.
std::string shape(const Tree& tree) {
    std::vector<std::string> children;
    for (Integer index = 0; index < *tree.child_count(); ++index) {
        children.push_back(shape(tree.child(index)));
    }
    return joined(children);
}

std::string shape_or_refusal(const std::string& text) {
    try {
        return shape(read_tree(text).tree);
    } catch (const InputError&) {
        return "refused";
    }
}

/// Writes graphs on the vertices a to e, whose edges mostly go forward in the alphabet.
class GraphWriter {
public:
    std::string graph() {
        is_strict_ = below(5) == 0;
        return (is_strict_ ? "strict digraph {" : "digraph {") + statements(0) + " a -> {b c d e} }\n";
    }

private:
    std::size_t below(std::size_t bound) { return random_() % bound; }
    std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

    std::string vertex(std::size_t index) {
        const std::string name(1, static_cast<char>('a' + index));
        return one_of(
            {name, name, '"' + name + '"', '<' + name + '>', R"("" + ")" + name + '"', name + ":p:n"});
    }

    std::string end(std::size_t low, std::size_t high) {
        const std::string first = vertex(low + below(high - low));
        const std::string second = vertex(low + below(high - low));
        return one_of({first, first, first, first + ", " + second, '{' + first + ' ' + second + '}',
                       "subgraph s" + std::to_string(below(2)) + " {" + first + '}'});
    }

    std::string statement(int depth) {
        const std::string root = one_of({"a", "b", "c", "\"\""});
        const std::string truth = one_of({"true", "false", "false", "yes", "1", "0"});
        switch (below(depth < 2 ? 10 : 8)) {
        case 0: return one_of({"root=" + root, "graph [root=" + root + ']', "edge [key=k, root=b]"});
        case 1: return one_of({end(0, 5), end(0, 5), "node"}) + " [root=" + truth + ']';
        case 8:
        case 9:
            return one_of({"", "subgraph ", "subgraph s0 ", "subgraph t "}) + '{' + statements(depth + 1) +
                   '}';
        default: break;
        }
        const std::size_t split = 1 + below(3);
        std::string text = end(0, split) + " -> ";
        text += end(split, 4);
        text += one_of({"", " -> e"});
        return text +
               (is_strict_ ? "" : one_of({"", "[key=k]", "[color=red][key=\"k\"]", "[key=j; root=true]"}));
    }

    std::string statements(int depth) {
        std::string text;
        for (std::size_t left = 1 + below(depth == 0 ? 6 : 3); left > 0; --left) {
            text += ' ' + statement(depth);
            text += one_of({";", "\n", " // x -> y\n", " /* } */ "});
        }
        return text;
    }

    std::mt19937 random_{14};
    bool is_strict_ = false;
};

/// A graph as gvpr lists it.
struct Listed {
    std::string root;
    std::vector<std::string> marked;
    std::map<std::string, std::vector<std::string>> children;

    [[nodiscard]] std::string shape_of(const std::string& vertex, std::size_t depth = 0) const {
        if (depth > children.size()) {
            throw InputError("a cycle");
        }
        std::vector<std::string> shapes;
        for (const std::string& child : children.at(vertex)) {
            shapes.push_back(shape_of(child, depth + 1));
        }
        return joined(shapes);
    }

    [[nodiscard]] std::string expected() const {
        try {
            const std::string whole = shape_of("a");
            if (!root.empty() || marked.size() == 1) {
                return shape_of(root.empty() ? marked.front() : root);
            }
            return marked.empty() ? whole : "refused";
        } catch (const InputError&) {
            return "refused";
        }
    }
};

} // namespace

TEST_CASE("DOT is read as Graphviz reads it") {
    GraphWriter writer;
    std::vector<std::string> graphs{"digraph{a->b->c; subgraph cluster_x{root=b; b; c}}",
                                    "digraph{a->b[key=k]; a->b[key=k]}", "digraph{root=\"\"; a->b}"};
    while (graphs.size() < 400) {
        graphs.push_back(writer.graph());
    }
    std::string all;
    for (const std::string& graph : graphs) {
        all += graph + '\n';
    }
    const std::string program =
        R"(BEG_G { printf("graph - -\nroot =%s -\n", hasAttr($G, "root") ? aget($G, "root") : "") }
        N { printf("node %s =%s\n", $.name, hasAttr($, "root") ? aget($, "root") : "") }
        E { printf("edge %s %s\n", $.tail.name, $.head.name) })";
    const testing::Outcome graphviz = testing::Folder().shell("gvpr " + testing::shell_quoted(program), all);
    INFO("gvpr comes with Graphviz: " << graphviz.err);
    REQUIRE(graphviz.status == 0);

    std::vector<Listed> listed;
    std::istringstream lines(graphviz.out);
    for (std::string kind, first, second; lines >> kind >> first >> second;) {
        Listed& graph = kind == "graph" ? listed.emplace_back() : listed.back();
        if (kind == "root") {
            graph.root = first.substr(1);
        } else if (kind == "edge") {
            graph.children[first].push_back(second);
        } else if (kind == "node") {
            graph.children[first];
            if (second == "=true" || second == "=yes" || second == "=1") {
                graph.marked.push_back(first);
            }
        }
    }
    REQUIRE(listed.size() == graphs.size());
    std::size_t refused = 0;
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        CAPTURE(graphs[index]);
        CHECK(shape_or_refusal(graphs[index]) == listed[index].expected());
        refused += listed[index].expected() == "refused" ? 1 : 0;
    }
    CHECK(refused < graphs.size() / 2);
}

TEST_CASE("a drawing reads back as its tree, or is refused if it was cut") {
    for (const char* program : {"ordinal(6)", "[chain(3), [leaf, leaf, leaf], chain(3)]",
                                "graft([leaf, chain(2)], [leaf, leaf])"}) {
        const Tree tree = read_tree(program).tree;
        for (std::size_t size = 0; size < 32; ++size) {
            const std::string drawing = to_dot(tree, size / 4, size % 4);
            CAPTURE(drawing);
            CHECK(shape_or_refusal(drawing) ==
                  (drawing.find("dashed") == std::string::npos ? shape(tree) : "refused"));
        }
        CHECK(shape_or_refusal(to_dot(tree, 7, 3)) == shape(tree));
    }
    CHECK_THROWS_WITH(read_tree(to_dot(Tree::of(Ordinal::omega()), 9, 4)), ContainsSubstring("only the top"));
    CHECK(read_tree("digraph { a -> b_more; b_more [style=dashed] }").tree.rank() == 1);
}
