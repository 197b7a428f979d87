#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard {
namespace {

using testing::run;

std::string example(const std::string& name) { return OMEGABOARD_SOURCE_DIR "/examples/trees/" + name; }

std::string refusal(const std::string& text) {
    try {
        read_tree(text, "t");
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string shape(const Tree& tree) {
    std::string text = "[";
    for (Integer index = 0; index < *tree.child_count(); ++index) {
        text += (index.is_zero() ? "" : ",") + shape(tree.child(index));
    }
    return text + ']';
}

std::string saved(const Tree& tree) {
    return to_string(Record::of(embed(tree, Construction::relay(), Rules::standard)));
}

} // namespace

TEST_CASE("DOT graphs and JSON lists are read as the trees that they draw") {
    const std::pair<const char*, const char*> table[] = {
        {"digraph { r->{a b}; b->c }", "[[],[[]]]"},
        {"/* x */ STRICT DiGraph \"g\" { r -> a -> b [color=red, label=\"]\"]; r -> a // y\n }", "[[[]]]"},
        {"digraph { r -> a; r -> a }", "[[],[]]"},
        {"digraph { rankdir=LR; node [shape=box]; \"r\":n -> -1.5 -> <b<i/>>; r -> \"a\" + \"b\"; ab -> é }",
         "[[[]],[[]]]"},
        {"digraph { subgraph s { a; b -> c } r -> subgraph s {} }", "[[],[[]],[]]"},
        {"digraph { root=b; a -> c; b -> {c d} }", "[[],[]]"},
        {"digraph { alone }", "[]"},
        {"\xEF\xBB\xBF[ [],\r\n [[], []], ]", "[[],[[],[]]]"},
        {"graph = [leaf]", "[[]]"},
    };
    for (const auto& [text, expected] : table) {
        INFO(text);
        const Tree tree = read_tree(text).tree;
        CHECK(shape(tree) == expected);
        CHECK(shape(read_tree(to_program(tree)).tree) == expected);
        CHECK(shape(read_tree(to_dot(tree, 9, 9)).tree) == expected);
    }
}

TEST_CASE("A file that is no tree is refused with the cause") {
    const std::pair<const char*, const char*> table[] = {
        {"digraph { r -> a -> b -> c -> a }",
         "t: the graph is not well-founded: it has the cycle a -> b -> c -> a"},
        {"digraph { a -> c; b -> c }", "both 'a' and 'b' have no parent"},
        {"graph { a -- b }", "undirected"},
        {"digraph {\n a -> ;\n}", "line 2, column 7: expected a name"},
        {"digraph { a -> \"b }", "never closed"},
        {"digraph {}", "no vertex"},
        {"[[] []]", "column 5: expected ','"},
        {"[1, 2]", "write ordinal(1)"},
        {"{\"children\": []}", "expected a tree"},
        {"omegaboard 1\n", "position file"},
        {"", "no tree"},
    };
    for (const auto& [text, reason] : table) {
        INFO(refusal(text));
        CHECK(refusal(text).find(reason) != std::string::npos);
    }
}

TEST_CASE("A saved position holds its tree, with the sharing and at any depth") {
    std::vector<Tree::Edge> edges;
    for (std::size_t vertex = 0; vertex < 100; ++vertex) {
        edges.insert(edges.end(), 2, {vertex, vertex + 1});
    }
    CHECK(to_program(Tree::of_graph(edges)).size() < 2'000);
    CHECK(read_tree(to_program(Tree::of_graph(edges))).tree.rank() == 100);

    const Tree deep = read_tree(std::string(100'000, '[') + "[],[]" + std::string(100'000, ']')).tree;
    CHECK(read_tree(to_program(deep)).tree.chain_length() == 99'999);

    const std::string text = saved(read_tree("# a \" and a }\n[ordinal(w^{n\n}\n) for n]").tree);
    const Record record = parse_record(text + "r 100,0\n");
    CHECK(to_string(record) == text + "r 100,0\n");
    CHECK(evaluate(parse_record(text).position).exact() == parse_ordinal("w^w"));
    CHECK_THROWS_WITH(
        parse_record("omegaboard 1\ntree relay {\n\n  [chain(w)]\n}\n"),
        "line 4, column 10: a natural number is needed here, and this may be infinite; the tree of "
        "an ordinal is ordinal(...)");
    CHECK_THROWS_AS(parse_record("omegaboard 1\ntree relay {\n leaf\n"), InputError);
}

TEST_CASE("Each example has its rank as its value, under all the rules") {
    const std::pair<const char*, const char*> table[] = {
        {"squares.tree", "w"},      {"omega-to-omega.tree", "w^w"}, {"epsilon-zero.tree", "e_0"},
        {"uneven.tree", "w*2 + 1"}, {"diamond.dot", "4"},           {"small.json", "3"},
    };
    for (const auto& [name, rank] : table) {
        INFO(name);
        CHECK(run({"tree", example(name)}).first_line() == rank);
        for (const char* rules : {"standard", "free-stop", "unforced"}) {
            INFO(rules);
            const std::string position = run({"generate", "--tree", example(name), "--rules", rules}).out;
            CHECK(run({"value", "-"}, position).first_line() == rank);
        }
    }
}

TEST_CASE("Claimed ranks prove nothing, are tested, and cannot be saved") {
    const auto claiming = [](const Ordinal& rank) {
        const Tree tree = callback_tree({endless, [](const Integer& n) { return Tree::of(n * n); }, rank});
        return embed(tree, Construction::relay(), Rules::standard);
    };
    const Position honest = claiming(Ordinal::omega());
    CHECK(evaluate(honest).exact() == Ordinal::omega());
    CHECK(evaluate(honest).rests_on_claims);
    CHECK(verify(honest).verdict == Verdict::no_counterexample);
    CHECK(verify(claiming(10)).verdict == Verdict::refuted);
    CHECK_THROWS_AS(to_string(Record::of(honest)), InputError);
}

TEST_CASE("The tree command lists children, explains and refuses") {
    CHECK(run({"tree", example("squares.tree"), "--limit", "3"}).out ==
          "w\nchild 0: rank 1\nchild 1: rank 2\nchild 2: rank 5\ninfinitely many more, which alone give rank "
          "w\n");
    CHECK(run({"tree", "--ordinal", "w^2", "--at", "1,4", "--depth", "0", "--json"}).out ==
          R"({"rank":"4","child_count":"1","children":[],"rank_of_rest":"4"})"
          "\n");
    CHECK(run({"tree", "-", "--explain"}, "[chain(n^2) for n]").out.find("child n has rank n^2") !=
          std::string::npos);
    CHECK(run({"tree", "--program", "a = [a]"}).status == 2);
    CHECK(run({"generate", "w", "--tree", example("small.json")}).status == 2);
}

} // namespace omegaboard
