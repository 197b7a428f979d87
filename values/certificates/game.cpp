// The values of a game, as lines of a certificate (docs/certificates.md, "Games"). The tree is unfolded
// breadth first. A node that is met again keeps its number, so a cycle takes finitely many lines.
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/values/certificates/provers.hpp>
#include <omegaboard/values/play/game_moves.hpp>

#include <map>

namespace omegaboard::detail {
namespace {

class GameWriter {
public:
    std::string write(const Tree& root) {
        number_of(root, sampled_levels);
        std::string text;
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            Budget::check();
            const auto [node, levels] = nodes_[index];
            const TreeValue value = node.value();
            if (!value.is_known()) {
                throw NoCertificate("a part of the game has a value that is not known");
            }
            const std::string line = children_of(node, value.is_none, levels);
            has_claims_ = has_claims_ || line.starts_with("claimed");
            text += "game " + std::to_string(index + 1) + " " + line + " = " +
                    (value.is_none ? "none" : to_string(value.at_least)) + "\n";
        }
        return text + (has_claims_ ? notes_on(root) : "") + "root 1\n";
    }

private:
    /// With a blank before it.
    std::string number_of(const Tree& node, int levels) {
        const auto [place, is_new] = numbers_.emplace(node.node().identity(), nodes_.size() + 1);
        if (is_new) {
            nodes_.emplace_back(node, levels);
        }
        return " " + std::to_string(place->second);
    }

    /// Infinitely many children are sampled, `levels` times on each path.
    std::string children_of(const Tree& node, bool is_none, int levels) {
        if (node.is_leaf()) {
            return "black";
        }
        if (node.node().ordinal()) {
            return "ordinal";
        }
        if (nodes_.size() > max_nodes) {
            return "claimed";
        }
        if (const Integer length = node.chain_length(); !length.is_zero()) {
            return "chain " + length.to_string() + number_of(node.descend(length), levels);
        }
        if (is_none && !node.is_red()) {
            const auto child = child_without_value({node});
            return child ? "endless" + number_of(node.child(*child), levels) : "claimed";
        }
        const Count count = node.child_count();
        const bool is_whole = count && *count <= max_nodes;
        std::string line = node.is_red() ? "red" : is_whole ? "black" : "claimed";
        for (const Integer& index : Span::indices(is_whole ? *count : levels > 0 ? sampled_children : 0)) {
            line += number_of(node.child(index), is_whole ? levels : levels - 1);
        }
        return line;
    }

    static constexpr std::size_t max_nodes = 10'000;
    static constexpr int sampled_children = 3;
    static constexpr int sampled_levels = 2;

    /// The trees are kept, so that no later one takes over an identity.
    std::vector<std::pair<Tree, int>> nodes_;
    std::map<const void*, std::size_t> numbers_;
    bool has_claims_ = false;
};

} // namespace

std::string game_lines(const Tree& tree) { return GameWriter().write(tree); }

} // namespace omegaboard::detail
