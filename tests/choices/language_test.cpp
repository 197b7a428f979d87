// Games as programs, graphs and callbacks, against solvers that know nothing of formulas or searches.
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/choices/games.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/rank_check.hpp>
#include <omegaboard/values/verify.hpp>

#include <map>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

constexpr int no_value = 1'000'000;

/// Greater values are not told apart.
constexpr int large = 200;

int later(int value, int moves) { return value == no_value ? value : std::min(value + moves, large); }
std::string text_of(int value) { return value == no_value ? "none" : std::to_string(value); }

Tree tree_of(const std::string& text, Recursion recursion = Recursion::well_founded) {
    return read_tree(text, "", false, recursion).tree;
}
std::string value_of(const std::string& text) { return to_string(tree_of(text).value()); }

/// The moves that option `index` of so many costs besides its own value.
int cost_of_option(int index, int options) { return std::min(index, std::max(options - 2, 0)); }

struct Vertex {
    bool is_red = false;
    std::vector<int> next;
};

/// Lowers each value from "none" until nothing changes.
std::vector<int> solve(const std::vector<Vertex>& graph) {
    std::vector<int> values(graph.size(), no_value);
    for (std::vector<int> before; before != values;) {
        before = values;
        for (std::size_t at = 0; at < graph.size(); ++at) {
            const auto& [is_red, next] = graph[at];
            int value = is_red ? no_value : 0;
            for (int index = 0; const int child : next) {
                const int cost = cost_of_option(index++, static_cast<int>(next.size()));
                value = is_red ? std::min(value, later(values[child], cost + (graph[child].is_red ? 1 : 0)))
                               : std::max(value, later(values[child], 1));
            }
            values[at] = value;
        }
    }
    return values;
}

std::vector<Vertex> random_graph(std::mt19937& random, bool has_cycles) {
    std::vector<Vertex> graph(3 + random() % 8);
    const auto size = static_cast<unsigned>(graph.size());
    for (unsigned at = 0; at + 1 < size; ++at) {
        graph[at].is_red = random() % 2 == 0;
        for (auto left = 1 + random() % (graph[at].is_red ? 4 : 2); left > 0; --left) {
            const bool goes_back = has_cycles && random() % 3 == 0;
            graph[at].next.push_back(
                static_cast<int>(goes_back ? random() % size : at + 1 + random() % (size - at - 1)));
        }
    }
    return graph;
}

std::string dot_of(const std::vector<Vertex>& graph) {
    std::string text = "digraph { root=0\n";
    for (std::size_t at = 0; at < graph.size(); ++at) {
        text += std::to_string(at) + (graph[at].is_red ? " [player=red]\n" : "\n");
        for (const int child : graph[at].next) {
            text += std::to_string(at) + " -> " + std::to_string(child) + '\n';
        }
    }
    return text + "}\n";
}

Tree callback_of(const std::vector<Vertex>& graph, int at) {
    return callback_game({graph[at].is_red, graph[at].next.size(), [&graph, at](const Integer& index) {
                              return callback_of(graph, graph[at].next[*index.to_int64()]);
                          }});
}

/// Whether bounds hold a value.
bool holds(const TreeValue& bounds, int value) {
    return value == no_value
               ? !bounds.at_most
               : !bounds.is_none && bounds.at_least <= value && bounds.at_most.value_or(value) >= value;
}

/// A term of the language in the numbers n and m, in which f(k) may be called.
struct Term {
    enum Kind : std::uint8_t { chain, forever, list, red, graft, family, red_family, call };

    Kind kind = chain;
    std::vector<Term> parts;
    /// The number `factor * variable + offset`, modulo `modulus` if that is set.
    int variable = 0;
    int factor = 0;
    int offset = 0;
    int modulus = 0;
};

/// `variables` numbers are in scope. Within f, the first of them is k, and a call is the step back.
Term random_term(std::mt19937& random, int depth, int variables, bool may_call, bool is_step) {
    const auto below = [&](int bound) { return static_cast<int>(random() % static_cast<unsigned>(bound)); };
    constexpr std::array inner{Term::list,  Term::list,   Term::red,       Term::red,
                               Term::graft, Term::family, Term::red_family};
    Term term{depth > 0                   ? inner.at(below(variables < 2 && !is_step ? 7 : 5))
              : may_call && below(2) == 0 ? Term::call
              : below(5) == 0             ? Term::forever
                                          : Term::chain};
    term.variable = variables > 0 ? below(variables) : 0;
    term.factor = variables > 0 ? below(3) : 0;
    term.offset = below(4);
    term.modulus = below(4) == 0 ? 2 + below(3) : 0;
    const bool binds = term.kind == Term::family || term.kind == Term::red_family;
    for (int left = depth == 0 ? 0 : binds ? 1 : 1 + below(3); left > 0; --left) {
        term.parts.push_back(
            random_term(random, below(depth), variables + (binds ? 1 : 0), may_call, is_step));
    }
    return term;
}

std::string text_of(const Term& term, int variables, bool is_step) {
    const auto name = [](int variable) { return std::string(variable == 0 ? "n" : "m"); };
    std::string number = std::to_string(term.offset);
    number += term.factor > 0 ? " + " + std::to_string(term.factor) + '*' + name(term.variable) : "";
    number = term.modulus > 0 ? "mod(" + number + ", " + std::to_string(term.modulus) + ')' : number;
    const bool binds = term.kind == Term::family || term.kind == Term::red_family;
    std::string parts;
    for (const Term& part : term.parts) {
        parts += (parts.empty() ? "" : ", ") + text_of(part, variables + (binds ? 1 : 0), is_step);
    }
    parts += binds ? " for " + name(variables) : "";
    switch (term.kind) {
    case Term::chain: return "chain(" + number + ')';
    case Term::forever: return "forever";
    case Term::call: return "f(" + (is_step ? "n" : number) + ')';
    case Term::graft: return "graft(" + parts + ')';
    case Term::list:
    case Term::family: return '[' + parts + ']';
    default: return "red(" + parts + ')';
    }
}

/// Plays a program out by min and max, with each family cut short. `end` is what reaching a leaf is worth, so
/// it needs no law for grafts.
struct Interpreter {
    Term start;
    Term step;
    int members = 0;
    std::map<std::pair<int, int>, int> known;

    /// The value where a node of Black's is needed.
    int for_black(const Term& term, const std::vector<int>& numbers, bool is_step, int end) {
        const bool is_red = term.kind == Term::red || term.kind == Term::red_family;
        return later(value(term, numbers, is_step, end), is_red ? 1 : 0);
    }

    int value(const Term& term, std::vector<int> numbers, bool is_step, int end) {
        int number = term.offset + (term.factor > 0 ? term.factor * numbers[term.variable] : 0);
        number = term.modulus > 0 ? number % term.modulus : number;
        const int parts = static_cast<int>(term.parts.size());
        int best = term.kind == Term::red || term.kind == Term::red_family ? no_value : 0;
        switch (term.kind) {
        case Term::chain: return later(end, number);
        case Term::forever: return no_value;
        case Term::call: return call(is_step ? numbers[0] : number, end);
        case Term::graft:
            for (int index = parts; index-- > 0;) {
                end = for_black(term.parts[index], numbers, is_step, end);
            }
            return end;
        case Term::list:
        case Term::red:
            for (int index = 0; const Term& part : term.parts) {
                best = term.kind == Term::list ? std::max(best, later(value(part, numbers, is_step, end), 1))
                                               : std::min(best, later(for_black(part, numbers, is_step, end),
                                                                      cost_of_option(index++, parts)));
            }
            return best;
        default:
            for (numbers.push_back(0); numbers.back() < members; ++numbers.back()) {
                best = term.kind == Term::family
                           ? std::max(best, later(value(term.parts[0], numbers, is_step, end), 1))
                           : std::min(best,
                                      later(for_black(term.parts[0], numbers, is_step, end), numbers.back()));
            }
            return best;
        }
    }

    int call(int count, int end) {
        if (!known.contains({count, end})) {
            const int found = count == 0 ? value(start, {}, false, end) : value(step, {count - 1}, true, end);
            known[{count, end}] = found;
        }
        return known[{count, end}];
    }
};

} // namespace

TEST_CASE("red and forever have the values that the manual gives") {
    for (const auto& [program, value] : std::vector<std::pair<std::string, std::string>>{
             {"[red(chain(5), chain(3))]", "4"},
             {"[red(chain(5))]", "6"},
             {"red(chain(5), chain(3))", "4"},
             {"[red(chain(n), chain(40)) for n]", "41"},
             {"[red(forever, chain(n)) for n]", "w"},
             {"[red(ordinal(w*n), ordinal(w^2 + 1)) for n]", "w^2"},
             {"[red(ordinal(w^n), ordinal(w^3 + 1)) for n]", "w^3 + 2"},
             {"[leaf, forever]", "none"},
             {"[RED(Forever, forever)]", "none"},
             {"[red(leaf, forever, forever, forever)]", "1"},
             {"[red(forever, leaf, forever, forever)]", "2"},
             {"[red(forever, forever, leaf, forever)]", "3"},
             {"[red(forever, forever, forever, leaf)]", "3"},
             {"[red(red(leaf, leaf), forever)]", "2"},
             {"[red(forever for n)]", "none"},
             {"f(0) = forever; f(1) = forever; f(n+2) = ordinal(w)\n[red(f(n) for n)]", "w + 3"},
             {"[red(forever, chain(7 + n) for n)]", "9"},
             {"graft([red(chain(1), forever)], ordinal(w))", "w + 2"},
             {"graft(chain(3), forever)", "none"},
             {"graft([forever], chain(3))", "none"},
             {"[red(omega_power(forever), leaf)]", "1"},
             {"omega_power([red(chain(1), chain(9))])", "w^2"},
             {"f(0) = leaf; f(n+1) = [red(f(n), chain(9))]\n[f(n) for n]", "11"}}) {
        CAPTURE(program);
        const Tree tree = tree_of(program);
        CHECK(to_string(tree.value()) == value);
        CHECK(to_string(evaluate(game_of(program))) == value);
        CHECK_FALSE(detail::check_ranks(tree, {.nodes = 60}).refutation);
    }
    CHECK_THROWS_WITH(tree_of("[red()]"), ContainsSubstring("column 2: a choice of Red's needs an option"));
    CHECK_THROWS_WITH(tree_of("forever").rank(), ContainsSubstring("no rank"));
    CHECK_THAT(read_tree_program("red(leaf, leaf)").warnings.at(0), ContainsSubstring("one move longer"));
}

TEST_CASE("programs that define red, forever, allow or endless keep their meanings") {
    for (const auto& [program, rank] : std::vector<std::pair<std::string, std::string>>{
             {"red(A, B) = [A, B]\n[red(chain(5), chain(3))]", "7"},
             {"red = chain(2)\n[red, red]", "3"},
             {"red(0) = leaf\nred(n+1) = [red(n)]\n[red(n) for n]", "w"},
             {"forever = chain(4)\n[forever]", "5"},
             {"f(Red, Forever) = [Red, Forever]\nf(leaf, chain(2))", "3"},
             {"[chain(red + 1) for red]", "w"},
             {"allow = chain(3)\nallow\nendless = leaf", "3"}}) {
        CAPTURE(program);
        CHECK(value_of(program) == rank);
        CHECK_FALSE(tree_of(program).is_game());
    }
}

TEST_CASE("a family outlives the definition that made it") {
    for (const std::string program : {"g(T, k) = [graft(T, chain(k + n)) for n]\ng([red(leaf, leaf)], 5)",
                                      "g(0) = leaf\ng(k+1) = [chain(6 + n) for n]\ng(2)"}) {
        const Tree tree = tree_of(program);
        CHECK(tree.node().general_term().has_value());
        CHECK(tree.child(4).rank() == 10);
    }
}

TEST_CASE("a recursion or a cycle without end is accepted only when that is asked for") {
    for (const std::string text :
         {"f(k) = [f(k + 2)]\nf(0)", "a = [b]; b = [leaf, a]\na", "digraph { a -> b -> a }"}) {
        CAPTURE(text);
        CHECK_THROWS_WITH(tree_of(text), ContainsSubstring("--endless"));
        const Tree tree = tree_of(text, Recursion::any);
        CHECK(tree.value().is_none);
        // What is saved needs no option.
        CHECK(value_of(to_program(tree)) == "none");
    }
    CHECK(value_of("allow endless\nf(k) = [red(f(k + 2), chain(k))]\nf(5)") == "6");
    // One call is a step back, and the calls are joined all the same.
    CHECK(value_of("allow endless\nf(0) = leaf; f(1) = leaf; f(n+2) = [f(n + 1), f(n)]\nf(100)") == "99");
    CHECK_THROWS_WITH(tree_of("allow endless\na = graft(a, leaf)\na"), ContainsSubstring("without a move"));
    // The option changes nothing that is accepted without it.
    CHECK_FALSE(tree_of("[chain(n) for n]", Recursion::any).is_game());
    CHECK(to_program(tree_of("[leaf, chain(2)]", Recursion::any)) == "[leaf, chain(2)]");
}

TEST_CASE("a program that nobody can rank has bounds, however dear its nodes are") {
    const TreeValue value =
        tree_of("allow endless\nf(0) = leaf\nf(n+1) = [red(f(4*n), f(n)), f(div(n, 2))]\n[f(n) for n]")
            .value();
    CHECK(value.at_least > 2);
    CHECK_FALSE(value.is_known());
}

TEST_CASE("random graphs have their min-max values as DOT, as callbacks, on the board, and when read back") {
    std::mt19937 random(31);
    std::map<std::string, int> seen;
    for (int round = 0; round < 300; ++round) {
        const bool has_cycles = round % 2 == 0;
        const std::vector<Vertex> graph = random_graph(random, has_cycles);
        const int value = later(solve(graph)[0], graph[0].is_red ? 1 : 0);
        const std::string dot = dot_of(graph);
        CAPTURE(dot);
        const Tree tree = tree_of(dot, has_cycles ? Recursion::any : Recursion::well_founded);
        REQUIRE(to_string(tree.value()) == text_of(value));
        CHECK(value_of(to_program(tree)) == text_of(value));
        CHECK(holds(callback_of(graph, 0).for_black().value(), value));
        if (round % 5 == 0) {
            const Position position = embed(tree, Construction::relay(), Rules::standard);
            CHECK(to_string(evaluate(parse_record(to_string(Record::of(position))).position)) ==
                  text_of(value));
        }
        if (!has_cycles) {
            CHECK(value_of(to_dot(tree, 100, 100)) == text_of(value));
            CHECK(to_string(callback_of(graph, 0).for_black().value()) == text_of(value));
        }
        ++seen[text_of(value)];
    }
    CHECK(seen["none"] > 20);
    CHECK(seen.size() > 4);
}

TEST_CASE("DOT marks Red's vertices one by one or by default, and says what it cannot read") {
    CHECK(value_of("digraph { s -> r; r -> {a b}; b -> c; r [player=RED] }") == "1");
    CHECK(value_of("digraph { s; { node [player=red] r } s -> r -> {a b}; b -> c }") == "1");
    CHECK(value_of("digraph { s -> r; r -> {a b}; b -> c; r [color=red] }") == "3");
    CHECK_THAT(read_tree("digraph { s -> r; r [player=white] }").warnings.at(0),
               ContainsSubstring("'white'"));
    CHECK_THROWS_WITH(tree_of("digraph { s -> r; r [player=red] }"),
                      ContainsSubstring("'r' is Red's and has no edge"));
}

TEST_CASE("random programs with families and a recursion have the values that playing them out gives") {
    std::mt19937 random(32);
    std::map<std::string, int> seen;
    for (int round = 0; round < 600; ++round) {
        const Term start{Term::list, {random_term(random, 1, 0, false, true)}};
        const Term step{Term::list, {random_term(random, round % 3, 1, true, true)}};
        const Term root{round % 2 == 0 ? Term::family : Term::list,
                        {random_term(random, 2, 1 - round % 2, true, false)}};
        const std::string program = "f(0) = " + text_of(start, 0, true) +
                                    "\nf(n+1) = " + text_of(step, 1, true) + '\n' + text_of(root, 0, false);
        CAPTURE(program);
        const Tree tree = tree_of(program, Recursion::any);
        const TreeValue bounds = tree.value();
        // A value that still grows with the families' lengths is infinite.
        const int shorter = Interpreter{start, step, 18}.value(root, {}, false, 0);
        const int longer = Interpreter{start, step, 30}.value(root, {}, false, 0);
        CAPTURE(shorter, longer, to_string(bounds));
        if (shorter == longer && longer != large) {
            CHECK(holds(bounds, longer));
        } else {
            CHECK((!bounds.is_none && (!bounds.at_most || *bounds.at_most >= longer)));
        }
        CHECK_FALSE(detail::check_ranks(tree, {.nodes = 12}).refutation);
        ++seen[!bounds.is_known()            ? "bounds"
               : bounds.is_none              ? "none"
               : bounds.at_least.is_finite() ? "finite"
                                             : "infinite"];
    }
    CHECK(seen["bounds"] < 60);
    CHECK(std::min({seen["none"], seen["finite"], seen["infinite"]}) > 40);
}

TEST_CASE("random recursions on finitely many numbers have the values of their graphs") {
    std::mt19937 random(33);
    int draws = 0;
    for (int round = 0; round < 150; ++round) {
        const int size = 3 + static_cast<int>(random() % 9);
        std::array<std::pair<int, int>, 3> maps;
        std::array<std::string, 3> calls;
        for (std::size_t at = 0; at < maps.size(); ++at) {
            maps.at(at) = {random() % 4, random() % 3};
            calls.at(at) = "g(mod(" + std::to_string(maps.at(at).first) + "*n + " +
                           std::to_string(maps.at(at).second) + ", " + std::to_string(size) + "))";
        }
        // Vertex k is g(k), and vertex size + k is the choice in it.
        std::vector<Vertex> graph(2 * static_cast<std::size_t>(size));
        const bool steps_back = round % 2 == 0;
        for (int n = 0; n + 1 < size; ++n) {
            const auto image = [&](std::size_t at) {
                return (maps.at(at).first * n + maps.at(at).second) % size;
            };
            graph[n + 1] = {false, {size + n + 1, steps_back ? n : image(2)}};
            graph[size + n + 1] = {true, {image(0), image(1)}};
        }
        const std::string program = "allow endless\ng(0) = leaf\ng(n+1) = [red(" + calls[0] + ", " +
                                    calls[1] + "), " + (steps_back ? "g(n)" : calls[2]) + "]\ng(" +
                                    std::to_string(size - 1) + ')';
        CAPTURE(program);
        const int value = solve(graph)[size - 1];
        CHECK(value_of(program) == text_of(value));
        draws += value == no_value ? 1 : 0;
    }
    CHECK((draws > 20 && draws < 130));
}

TEST_CASE("a claim in a callback's game is never a proof, and a false one is refuted") {
    const auto claiming = [](const Ordinal& rank) {
        const auto child = [](const Integer& n) { return Tree::red({Tree::forever(), Tree::of(n)}); };
        return callback_game({.children = endless, .child = child, .rank = rank});
    };
    const auto position_of = [](const Tree& tree) {
        return embed(tree, Construction::relay(), Rules::standard);
    };
    const VerifyOptions few{.depth = 1, .lines = 1};
    CHECK(verify(position_of(claiming(Ordinal::omega())), few).verdict == Verdict::no_counterexample);
    CHECK(verify(position_of(claiming(3)), few).verdict == Verdict::refuted);
    // The claim shows through the nodes above it.
    const Tree above = Tree::list({Tree(), Tree::red({claiming(Ordinal::omega()), Tree::forever()})});
    CHECK(evaluate(position_of(above)).rests_on_claims);
    CHECK(verify(position_of(above), few).verdict == Verdict::no_counterexample);

    // Without a claim, no sample of infinitely many children bounds the value from above.
    const Tree late = callback_game({.children = endless, .child = [](const Integer& n) {
                                         return n < 1'000'000 ? Tree() : Tree::forever();
                                     }});
    const Verification open = verify(position_of(late), few);
    CHECK(open.verdict == Verdict::undecided);
    CHECK((!open.value.at_most && !open.value.is_none));
    CHECK_THROWS_WITH(to_program(late), ContainsSubstring("cannot be saved"));
    CHECK_THROWS_WITH(callback_game({.is_red = true}), ContainsSubstring("needs an option"));
}
