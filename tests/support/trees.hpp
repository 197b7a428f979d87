#pragma once

#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>
#include <random>

namespace omegaboard::testing {

/// A construction, and rules that it is proved for.
struct Setting {
    std::string construction;
    Rules rules;

    [[nodiscard]] Position of(const Tree& tree) const {
        return embed(tree, Construction::named(construction), rules);
    }
    [[nodiscard]] Position fan(const Tree& tree) const {
        return embed(tree, Construction::named(construction), rules, LayoutKind::fan);
    }
    [[nodiscard]] Position of(const std::string& ordinal) const {
        return of(Tree::of(parse_ordinal(ordinal)));
    }
};

inline const Setting relay{"relay", Rules::standard};
inline const Setting relay_free_stop{"relay", Rules::free_stop};
inline const Setting theorem_2{"king-rest", Rules::standard};
inline const Setting theorem_3{"king-fork", Rules::free_stop};
inline const Setting theorem_4{"king-guarded", Rules::unforced};
inline const Setting must_finish{"king-finish", Rules::must_finish};
inline const std::vector<Setting> all_settings{relay,     relay_free_stop, theorem_2,
                                               theorem_3, theorem_4,       must_finish};

/// A random finite tree, with its height found without the library.
struct FiniteTree {
    Tree tree;
    int height = 0;
};

inline FiniteTree random_tree(std::mt19937_64& random, std::size_t vertices) {
    std::vector<Tree::Edge> edges;
    std::vector<int> depth{0};
    for (std::size_t vertex = 1; vertex < vertices; ++vertex) {
        edges.push_back({random() % vertex, vertex});
        depth.push_back(depth[edges.back().parent] + 1);
    }
    return {Tree::of_graph(edges), *std::max_element(depth.begin(), depth.end())};
}

} // namespace omegaboard::testing
