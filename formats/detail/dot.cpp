// Graphviz's DOT language. Boost's read_graphviz rejects r->{a b} and
// names no lines, so the text is read here, and Boost.Graph gets the edges.
#include <omegaboard/formats/detail/dot.hpp>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_edges = 5'000'000;
constexpr std::size_t max_subgraph_nesting = 100;

/// In the order in which the graph first names them.
using Vertices = std::set<std::size_t>;

class DotReader {
public:
    explicit DotReader(const Cursor& text) : in_(text) {}

    bool starts_graph() {
        if (keyword("strict") || keyword("digraph") || keyword("graph")) {
            return !sees("=") && !sees("(") && !in_.at_end();
        }
        return false;
    }

    Tree read() {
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
        block();
        if (skip(); !in_.at_end()) {
            in_.expected("the end of the file, which has one graph");
        }
        const TextPlace file{in_.place().file};
        try {
            return Tree::of_graph(edges_, root(), names_);
        } catch (const InputError& error) {
            throw InputError(error.cause(), file);
        }
    }

private:
    void skip() {
        while (in_.looks_at("//") || in_.looks_at("/*")) {
            const bool is_block = in_.looks_at("/*");
            const std::size_t end = in_.rest().find(is_block ? "*/" : "\n", 2);
            if (is_block && end == std::string_view::npos) {
                in_.fail("this comment is never closed");
            }
            in_.take(is_block ? end + 2 : end);
        }
    }
    bool sees(std::string_view sign) {
        skip();
        return in_.looks_at(sign);
    }
    bool accept(std::string_view sign) { return sees(sign) && in_.accept(sign); }
    bool keyword(std::string_view word) {
        skip();
        return in_.accept_word(word);
    }

    std::string quoted() {
        const std::string_view text = in_.rest();
        std::string value;
        for (std::size_t at = 1; at < text.size(); ++at) {
            if (text[at] == '"') {
                in_.take(at + 1);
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
        for (std::size_t at = 0; at < in_.rest().size(); ++at) {
            depth += in_.rest()[at] == '<' ? 1 : 0;
            if (in_.rest()[at] == '>' && --depth == 0) {
                return std::string(in_.take(at + 1).substr(1, at - 1));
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
        const std::string_view text = in_.rest();
        const std::size_t sign = text.starts_with('-') ? 1 : 0;
        const std::size_t numeral = std::min(text.find_first_not_of("0123456789.", sign), text.size());
        const bool is_plain = sign == 0 && text.substr(0, numeral).find('.') == std::string_view::npos;
        const std::string_view name = is_plain || numeral == sign ? in_.word() : in_.take(numeral);
        if (name.empty()) {
            in_.expected("a name");
        }
        return std::string(name);
    }

    /// Only the root matters of all attributes.
    void attributes(bool of_graph, const std::string* vertex = nullptr) {
        while (accept("[")) {
            while (!accept("]")) {
                const std::string key = identifier();
                const std::string value = accept("=") ? identifier() : "true";
                if (key == "root" && (of_graph || (vertex != nullptr && is_keyword(value, "true")))) {
                    root_ = of_graph ? value : *vertex;
                }
                if (!accept(",")) {
                    accept(";");
                }
            }
        }
    }

    Vertices block() {
        if (++nesting_ > max_subgraph_nesting) {
            throw LimitError("subgraphs are nested more than " + std::to_string(max_subgraph_nesting) +
                                 " deep",
                             in_.place());
        }
        skip();
        in_.expect("{");
        Vertices members;
        while (!accept("}")) {
            if (in_.at_end()) {
                in_.expected("'}'");
            }
            if (!accept(";")) {
                statement(members);
            }
        }
        --nesting_;
        return members;
    }

    void statement(Vertices& members) {
        if (const bool of_graph = keyword("graph"); of_graph || keyword("node") || keyword("edge")) {
            if (!sees("[")) {
                in_.expected("'[' after this keyword (as a name it needs quotation marks)");
            }
            return attributes(of_graph);
        }
        if (const Cursor start = in_; !sees("{")) {
            if (const std::string key = identifier(); accept("=")) {
                const std::string value = identifier();
                root_ = key == "root" ? value : root_;
                return;
            }
            in_ = start;
        }
        Vertices parents = endpoint(members);
        const bool is_lone = parents.size() == 1 && !sees("->");
        while (accept("->")) {
            Vertices children = endpoint(members);
            connect(parents, children);
            parents = std::move(children);
        }
        if (sees("--")) {
            in_.fail("an edge of a digraph is written ->");
        }
        attributes(false, is_lone ? &names_[*parents.begin()] : nullptr);
    }

    Vertices endpoint(Vertices& members) {
        Vertices found;
        if (keyword("subgraph") && !sees("{")) {
            // A name that comes again continues the same subgraph.
            Vertices& named = subgraphs_[identifier()];
            named.merge(sees("{") ? block() : Vertices());
            count(named.size());
            found = named;
        } else if (sees("{")) {
            found = block();
        } else {
            do {
                found.insert(vertex());
            } while (accept(","));
        }
        if (nesting_ > 1) {
            count(found.size());
            members.insert(found.begin(), found.end());
        }
        return found;
    }

    std::size_t vertex() {
        const auto [entry, is_new] = numbers_.emplace(identifier(), names_.size());
        if (is_new) {
            names_.push_back(entry->first);
        }
        while (accept(":")) {
            identifier();
        }
        return entry->second;
    }

    void count(std::size_t items) {
        items_ += items;
        if (items_ > max_edges) {
            throw LimitError("a graph may have at most " + std::to_string(max_edges) +
                                 " edges and members of subgraphs",
                             in_.place());
        }
    }

    void connect(const Vertices& parents, const Vertices& children) {
        count(parents.size() * children.size());
        for (const std::size_t parent : parents) {
            for (const std::size_t child : children) {
                if (!is_strict_ || distinct_edges_.emplace(parent, child).second) {
                    edges_.push_back({parent, child});
                }
            }
        }
    }

    [[nodiscard]] std::size_t root() const {
        if (root_ && !numbers_.contains(*root_)) {
            throw InputError("the root '" + *root_ + "' is not a vertex of the graph");
        }
        if (names_.empty()) {
            throw InputError("the graph has no vertex");
        }
        if (root_) {
            return numbers_.at(*root_);
        }
        std::vector<bool> has_parent(names_.size());
        for (const Tree::Edge& edge : edges_) {
            has_parent[edge.child] = true;
        }
        const auto next_source = [&](std::size_t from) {
            const auto start = has_parent.begin() + static_cast<std::ptrdiff_t>(from);
            return static_cast<std::size_t>(std::find(start, has_parent.end(), false) - has_parent.begin());
        };
        const std::size_t source = next_source(0);
        if (source == names_.size()) {
            return 0; // There is a cycle, which will be shown.
        }
        if (const std::size_t other = next_source(source + 1); other < names_.size()) {
            throw InputError(
                "both '" + names_[source] + "' and '" + names_[other] +
                "' have no parent: edges go from parent to child, and root=NAME chooses the root");
        }
        return source;
    }

    Cursor in_;
    bool is_strict_ = false;
    std::size_t nesting_ = 0;
    std::size_t items_ = 0;
    std::optional<std::string> root_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::unordered_map<std::string, Vertices> subgraphs_;
    std::vector<Tree::Edge> edges_;
    std::set<std::pair<std::size_t, std::size_t>> distinct_edges_;
};

} // namespace

bool is_dot(const Cursor& text) { return DotReader(text).starts_graph(); }

Tree read_dot(const Cursor& text) { return DotReader(text).read(); }

} // namespace omegaboard::detail
