#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/trees/language/syntax.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <unordered_map>

namespace omegaboard {
namespace {

/// A long program may work in proportion to its length.
constexpr std::size_t steps_per_byte = 8;

/// The root of a program's tree, which remembers the text.
class ProgramNode final : public detail::Node {
public:
    ProgramNode(Tree tree, std::string text) : tree_(std::move(tree)), text_(std::move(text)) {}

    [[nodiscard]] Count child_count() const override { return tree_.child_count(); }
    [[nodiscard]] Tree child(const Integer& index) const override { return tree_.child(index); }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        return tree_.node().tail_value(first);
    }
    [[nodiscard]] bool is_game() const override { return tree_.is_game(); }
    [[nodiscard]] bool is_deferred() const override { return tree_.node().is_deferred(); }
    [[nodiscard]] std::string state() const override { return tree_.node().state(); }
    [[nodiscard]] const void* identity() const override { return tree_.node().identity(); }
    [[nodiscard]] Integer chain_length() const override { return tree_.chain_length(); }
    [[nodiscard]] Tree descend(const Integer& steps) const override { return tree_.descend(steps); }
    [[nodiscard]] std::optional<std::string> general_term() const override {
        return tree_.node().general_term();
    }
    [[nodiscard]] std::optional<Ordinal> ordinal() const override { return tree_.node().ordinal(); }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    Tree tree_;
    std::string text_;
};

void check_length(std::size_t bytes, const TextPlace& place = {}) {
    detail::check_limit(bytes, max_tree_bytes, "the text of a tree may have at most {} bytes", place);
}

/// Writes one definition for each node, children first.
class GraphWriter {
public:
    std::string write(const Tree& root) {
        if (const auto name = known_name(root)) {
            return *name + '\n';
        }
        enter(root);
        while (!path_.empty()) {
            Visit& visit = path_.back();
            if (visit.tree.child_count() == Count(visit.next)) {
                leave();
            } else if (const Tree child = visit.tree.child(visit.next++);
                       const auto name = known_name(child)) {
                add_child(*name);
            } else {
                enter(child);
            }
        }
        return std::move(text_);
    }

private:
    struct Visit {
        Tree tree;
        Integer next;
        std::string children;
    };

    [[nodiscard]] std::optional<std::string> known_name(const Tree& tree) const {
        if (tree.is_leaf()) {
            return "[]";
        }
        if (tree.node().identity() == Tree::forever().node().identity()) {
            return "forever";
        }
        if (const auto ordinal = tree.node().ordinal()) {
            return "ordinal(" + to_string(*ordinal) + ')';
        }
        const auto found = names_.find(tree.node().identity());
        return found == names_.end() ? std::nullopt : std::optional(found->second.first);
    }

    void enter(const Tree& tree) {
        if (tree.node().is_callback()) {
            throw InputError(
                "a tree that is given by a callback cannot be saved, since a file cannot hold its "
                "code: write it in the tree language, or save a truncation");
        }
        if (!tree.child_count() || tree.node().is_deferred()) {
            throw InputError(
                "an infinite part of a program's tree cannot be saved by itself: make it the tree "
                "of a program");
        }
        check_length(++bytes_);
        path_.push_back({tree});
    }

    void add_child(const std::string& name) {
        std::string& children = path_.back().children;
        children += (children.empty() ? "" : ", ") + name;
        check_length(bytes_ += name.size());
    }

    void leave() {
        const Visit visit = std::move(path_.back());
        path_.pop_back();
        const std::string name = 't' + std::to_string(names_.size());
        text_ += name +
                 (visit.tree.is_red() ? " = red(" + visit.children + ")\n" : " = [" + visit.children + "]\n");
        check_length(text_.size());
        names_.emplace(visit.tree.node().identity(), std::pair(name, visit.tree));
        if (!path_.empty()) {
            add_child(name);
        }
    }

    std::vector<Visit> path_;
    /// The trees are kept, so that no other node takes their addresses.
    std::unordered_map<const void*, std::pair<std::string, Tree>> names_;
    std::string text_;
    /// A lower bound on the final length.
    std::size_t bytes_ = 0;
};

} // namespace

TreeReading read_tree_program(std::string_view text, const TextPlace& origin, bool explain,
                              Recursion recursion) {
    check_length(text.size(), origin);
    const detail::Work work(text.size() * steps_per_byte);
    detail::language::Program program = detail::language::parse(text, origin);
    const bool asks = program.allows_endless;
    program.allows_endless = asks || recursion == Recursion::any;
    TreeReading reading;
    const Tree tree = detail::language::link(program, explain ? &reading.derivation : nullptr);
    std::string saved(text);
    if (program.needs_endless && !asks) {
        saved += text.ends_with('\n') ? "allow endless\n" : "\nallow endless\n";
    }
    reading.tree = Tree(std::make_shared<const ProgramNode>(tree, std::move(saved)));
    reading.warnings = std::move(program.warnings);
    return reading;
}

std::string to_program(const Tree& tree) {
    const auto* program = dynamic_cast<const ProgramNode*>(&tree.node());
    return program != nullptr ? program->text() : GraphWriter().write(tree);
}

} // namespace omegaboard
