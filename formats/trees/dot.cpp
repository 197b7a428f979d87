// Graphviz's DOT language. Boost's read_graphviz rejects r->{a b} and
// names no lines, so the text is read here, and Boost.Graph gets the edges.
#include <omegaboard/formats/trees/dot.hpp>
#include <omegaboard/formats/trees/game_graph.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_edges = 5'000'000;
constexpr std::size_t max_subgraph_nesting = 100;

/// In the order in which the graph first names them.
using Vertices = std::multiset<std::size_t>;
using Attributes = std::map<std::string, std::string>;

/// The graph or a subgraph. A name that comes again within the same parent continues the same subgraph.
struct Scope {
    Scope* parent = nullptr;
    std::unordered_map<std::string, Scope*> subgraphs;
    Vertices members;
    /// Set by node [root=...] and node [player=...], for the vertices that are first named from then on.
    std::optional<bool> marks_roots;
    std::optional<bool> marks_red;

    [[nodiscard]] bool says(std::optional<bool> Scope::*mark) const {
        return this->*mark ? *(this->*mark) : parent != nullptr && parent->says(mark);
    }
};

/// One end of an edge. A named subgraph counts with all that it holds at the end of the statement.
struct Endpoint {
    const Scope* named = nullptr;
    Vertices listed;
    bool is_subgraph = true;

    [[nodiscard]] const Vertices& vertices() const { return named != nullptr ? named->members : listed; }
};

/// Graphviz's truth values.
bool is_true(std::string_view value) {
    const std::string_view number = value.substr(0, value.find_first_not_of("0123456789"));
    return lower_case(value) == "true" || lower_case(value) == "yes" ||
           number.find_first_not_of('0') != std::string_view::npos;
}

class DotReader {
public:
    explicit DotReader(const Cursor& text) : in_(text) {}

    bool starts_graph() {
        if (keyword("strict") || keyword("digraph") || keyword("graph")) {
            return !sees("=") && !sees("(") && !in_.at_end();
        }
        return false;
    }

    TreeReading read(Recursion recursion) {
        is_strict_ = keyword("strict");
        if (!keyword("digraph")) {
            if (Cursor(in_).accept_word("graph")) {
                in_.fail("an undirected graph does not say which vertex is the parent: write digraph, and -> "
                         "for --");
            }
            in_.expected("'digraph'");
        }
        if (!sees("{")) {
            identifier();
        }
        block(scopes_.emplace_back());
        if (skip(); !in_.at_end()) {
            in_.expected("the end of the file, which has one graph");
        }
        const TextPlace file{in_.place().file};
        try {
            const std::size_t start = root();
            if (is_red_[start]) {
                warnings_.push_back("Black moves first, so a move to Red's root '" + names_[start] +
                                    "' is added");
            }
            return {.tree = unfold({names_, is_red_, std::move(edges_), start}, recursion),
                    .warnings = warnings_};
        } catch (const InputError& error) {
            throw InputError(error.cause(), file);
        }
    }

private:
    void skip() {
        while (in_.sees("//") || in_.sees("/*")) {
            const bool is_block = in_.sees("/*");
            const std::size_t end = in_.ahead().find(is_block ? "*/" : "\n", 2);
            if (is_block && end == std::string_view::npos) {
                in_.fail("this comment is never closed");
            }
            in_.skip(is_block ? end + 2 : end);
        }
    }
    bool sees(std::string_view sign) {
        skip();
        return in_.sees(sign);
    }
    bool accept(std::string_view sign) { return sees(sign) && in_.accept(sign); }
    bool keyword(std::string_view word) {
        skip();
        return in_.accept_word(word);
    }

    std::string quoted() {
        const std::string_view text = in_.ahead();
        std::string value;
        for (std::size_t at = 1; at < text.size(); ++at) {
            if (text[at] == '"') {
                in_.skip(at + 1);
                return value;
            }
            const char next = text[at] == '\\' && at + 1 < text.size() ? text[++at] : '\0';
            if (next == '\0' || next == '"') {
                value += text[at];
            } else if (next != '\n') {
                value += {'\\', next};
            }
        }
        in_.fail("this quotation is never closed");
    }

    std::string html() {
        std::size_t depth = 0;
        for (std::size_t at = 0; at < in_.ahead().size(); ++at) {
            depth += in_.ahead()[at] == '<' ? 1 : 0;
            if (in_.ahead()[at] == '>' && --depth == 0) {
                return std::string(in_.skip(at + 1).substr(1, at - 1));
            }
        }
        in_.fail("this '<' is never closed");
    }

    std::string identifier() {
        if (sees("\"")) {
            std::string value = quoted();
            while (accept("+")) {
                if (!sees("\"")) {
                    in_.expected("a quotation");
                }
                value += quoted();
            }
            return value;
        }
        if (sees("<")) {
            return html();
        }
        const std::string_view text = in_.ahead();
        const std::size_t sign = text.starts_with('-') ? 1 : 0;
        const std::size_t numeral = std::min(text.find_first_not_of("0123456789.", sign), text.size());
        const bool is_plain = sign == 0 && text.substr(0, numeral).find('.') == std::string_view::npos;
        const std::string_view name = is_plain || numeral == sign ? in_.word() : in_.skip(numeral);
        if (name.empty()) {
            in_.expected("a name");
        }
        return std::string(name);
    }

    Attributes attributes() {
        Attributes found;
        while (accept("[")) {
            while (!accept("]")) {
                const std::string key = identifier();
                found[key] = accept("=") ? identifier() : "true";
                if (!accept(",")) {
                    accept(";");
                }
            }
        }
        return found;
    }

    void block(Scope& scope) {
        check_limit(++nesting_, max_subgraph_nesting, "subgraphs are nested more than {} deep", in_.place());
        skip();
        in_.expect("{");
        while (!accept("}")) {
            if (in_.at_end()) {
                in_.expected("'}'");
            }
            if (!accept(";") && !setting(scope)) {
                vertices_or_edges(scope);
            }
        }
        --nesting_;
    }

    /// Reads name=value, or the attributes after graph, node or edge. Of these only root and player matter.
    bool setting(Scope& scope) {
        const bool of_nodes = keyword("node");
        const bool of_edges = !of_nodes && keyword("edge");
        Attributes found;
        if (of_nodes || of_edges || keyword("graph")) {
            if (!sees("[")) {
                in_.expected("'[' after this keyword (as a name it needs quotation marks)");
            }
            found = attributes();
        } else {
            const Cursor start = in_;
            const std::string key = sees("{") ? "" : identifier();
            if (!accept("=")) {
                in_ = start;
                return false;
            }
            found[key] = identifier();
        }
        if (const auto player = found.find("player"); player != found.end() && of_nodes) {
            scope.marks_red = names_red(player->second);
        }
        if (const auto root = found.find("root"); root != found.end() && of_nodes) {
            scope.marks_roots = is_true(root->second);
        } else if (root != found.end() && !of_edges && scope.parent == nullptr) {
            root_ = root->second;
        }
        return true;
    }

    bool names_red(const std::string& player) {
        const std::string name = lower_case(player);
        if (name != "red" && name != "black" && !name.empty() && warnings_.empty()) {
            warnings_.push_back("line " + std::to_string(in_.line()) + ": the player '" + player +
                                "' is taken as Black; Red's vertices have player=red");
        }
        return name == "red";
    }

    void vertices_or_edges(Scope& scope) {
        const Cursor start = in_;
        std::vector<Endpoint> ends;
        do {
            ends.push_back(endpoint(scope));
        } while (accept("->"));
        if (sees("--")) {
            in_.fail("an edge of a digraph is written ->");
        }
        const Attributes found = attributes();
        if (ends.size() == 1 && !ends.front().is_subgraph) {
            describe(ends.front().listed, found, start);
        }
        const auto key = found.find("key");
        // Edges with the same ends are one edge if they have the same key, or if the graph is strict.
        std::optional<std::size_t> identity;
        if (is_strict_ || key != found.end()) {
            identity = is_strict_ ? 0 : keys_.emplace(key->second, keys_.size()).first->second;
        }
        for (std::size_t end = 1; end < ends.size(); ++end) {
            connect(ends[end - 1].vertices(), ends[end].vertices(), identity);
        }
    }

    void describe(const Vertices& vertices, Attributes found, const Cursor& start) {
        const bool says_root = found.contains("root");
        for (const std::size_t vertex : vertices) {
            if (says_root) {
                is_marked_[vertex] = is_true(found["root"]);
            }
            if (found.contains("player")) {
                is_red_[vertex] = names_red(found["player"]);
            }
            if (names_[vertex].ends_with(left_out_suffix) && found["style"] == "dashed" &&
                found["label"].ends_with(" more")) {
                start.fail("this drawing shows only the top of a tree, since '" + names_[vertex] +
                           "' stands for children that were left out: draw it with a greater --depth and "
                           "--limit, or give the tree's program or ordinal");
            }
        }
    }

    Endpoint endpoint(Scope& scope) {
        if (keyword("subgraph") && !sees("{")) {
            Scope*& named = scope.subgraphs[identifier()];
            if (named == nullptr) {
                named = &scopes_.emplace_back(Scope{&scope});
            }
            if (sees("{")) {
                block(*named);
            }
            return {.named = named};
        }
        if (sees("{")) {
            Scope unnamed{&scope};
            block(unnamed);
            return {.listed = std::move(unnamed.members)};
        }
        Endpoint list{.is_subgraph = false};
        do {
            list.listed.insert(vertex(scope));
        } while (accept(","));
        return list;
    }

    std::size_t vertex(Scope& scope) {
        const auto [entry, is_new] = numbers_.emplace(identifier(), names_.size());
        if (is_new) {
            names_.push_back(entry->first);
            is_marked_.push_back(scope.says(&Scope::marks_roots));
            is_red_.push_back(scope.says(&Scope::marks_red));
        }
        while (accept(":")) {
            identifier();
        }
        for (Scope* holder = &scope; holder->parent != nullptr && !holder->members.contains(entry->second);
             holder = holder->parent) {
            count(1);
            holder->members.insert(entry->second);
        }
        return entry->second;
    }

    void count(std::size_t items) {
        items_ += items;
        if (items_ > max_edges) {
            refuse_beyond(max_edges, "a graph may have at most {} edges and members of subgraphs",
                          in_.place());
        }
    }

    void connect(const Vertices& parents, const Vertices& children, std::optional<std::size_t> identity) {
        count(parents.size() * children.size());
        for (const std::size_t parent : parents) {
            for (const std::size_t child : children) {
                if (!identity || distinct_edges_.emplace(parent, child, *identity).second) {
                    edges_.push_back({parent, child});
                }
            }
        }
    }

    [[nodiscard]] std::size_t root() const {
        if (!root_.empty() && !numbers_.contains(root_)) {
            throw InputError("the root '" + root_ + "' is not a vertex of the graph");
        }
        if (names_.empty()) {
            throw InputError("the graph has no vertex");
        }
        if (!root_.empty()) {
            return numbers_.at(root_);
        }
        if (const auto marked = only(is_marked_, "have root=true, and a tree has one root")) {
            return *marked;
        }
        std::vector<bool> is_source(names_.size(), true);
        for (const Tree::Edge& edge : edges_) {
            is_source[edge.child] = false;
        }
        // Without a source there is a cycle, and the vertex that was named first is the root.
        return only(is_source,
                    "have no parent: edges go from parent to child, and root=NAME chooses the root")
            .value_or(0);
    }

    /// The vertex that has the property, if any has. Two are an error.
    [[nodiscard]] std::optional<std::size_t> only(const std::vector<bool>& has, const char* complaint) const {
        std::optional<std::size_t> found;
        for (std::size_t vertex = 0; vertex < has.size(); ++vertex) {
            if (has[vertex] && found) {
                throw InputError("both '" + names_[*found] + "' and '" + names_[vertex] + "' " + complaint);
            }
            found = has[vertex] ? vertex : found;
        }
        return found;
    }

    Cursor in_;
    bool is_strict_ = false;
    std::size_t nesting_ = 0;
    std::size_t items_ = 0;
    std::string root_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<bool> is_marked_;
    std::vector<bool> is_red_;
    std::vector<std::string> warnings_;
    std::deque<Scope> scopes_;
    std::unordered_map<std::string, std::size_t> keys_;
    std::vector<Tree::Edge> edges_;
    std::set<std::tuple<std::size_t, std::size_t, std::size_t>> distinct_edges_;
};

} // namespace

bool is_dot(const Cursor& text) { return DotReader(text).starts_graph(); }

TreeReading read_dot(const Cursor& text, Recursion recursion) { return DotReader(text).read(recursion); }

} // namespace omegaboard::detail
