#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/rank_check.hpp>

#include <random>

namespace omegaboard {
namespace {

using detail::check_ranks;

constexpr const char* library = R"(
copies(T, 0) = leaf
copies(T, n+1) = graft(T, copies(T, n))
scale(T, 0) = T
scale(T, k+1) = [copies(scale(T, k), n) for n]
tower(T, 0) = T
tower(T, k+1) = omega_power(tower(T, k))
pick(0, A, B) = A
pick(k+1, A, B) = B
omega = [chain(n) for n]
)";

Tree read(const std::string& text) { return read_tree_program(text + library).tree; }

std::string refusal(const std::string& text) {
    try {
        read(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

/// Writes programs in which every construct can stand inside every other.
class RandomProgram {
public:
    explicit RandomProgram(std::uint64_t seed) : random_(seed) {}

    std::string text() {
        std::string program = fill("f(0) = T\n", 1);
        numbers_ = {"k"};
        program += fill("f(k+1) = S\n", 2);
        numbers_ = {};
        program += fill(any({"[", "[", "[T, "}), 1);
        numbers_ = {"n"};
        return program + fill(any({"f(N)", "graft(T, f(N))", "T", "T"}) + " for n]", 2);
    }

private:
    std::string any(const std::vector<std::string>& choices) { return choices[random_() % choices.size()]; }

    /// N is a number, O an ordinal, T a tree, S a tree round f(k), and F and G families of T and of S.
    std::string expand(char symbol, int depth) {
        const auto either = [&](const std::vector<std::string>& low, const std::vector<std::string>& high) {
            return fill(any(depth <= 0 || random_() % 5 == 0 ? low : high), depth - 1);
        };
        switch (symbol) {
        case 'V': return numbers_.empty() ? "2" : any(numbers_);
        case 'N':
            return fill(any({"V", "V", "V", "V + 1", "V*V", "2", "mod(V, 3)", "div(V, 2)", "V + V"}), 0);
        case 'O':
            return either({"N", "N", "w", "w + N", "w*(N)", "w^(N)"},
                          {"O + O", "(O)*(O)", "w^(O)", "(O)^2", "(w + O)^(w + N)", "e_(O)"});
        case 'T':
            return either({"leaf", "chain(N)", "ordinal(O)", "omega"},
                          {"[T, T]", "F", "F", "graft(T, T)", "ordinal(O + O)", "ordinal((O)*(O))",
                           "copies(T, N)", "pick(V, T, T)", "pick(mod(V, 2), T, T)", "omega_power(T)",
                           "scale(T, N)"});
        case 'S':
            return either({"f(k)", "[f(k)]"}, {"[S, T]", "[S, S]", "graft(S, T)", "graft(T, S)",
                                               "graft(S, S)", "G", "omega_power(S)", "scale(S, 2)"});
        case 'F':
        case 'G': {
            const std::string index = "i" + std::to_string(numbers_.size());
            numbers_.push_back(index);
            const std::string child = fill(
                symbol == 'F' ? "T"
                              : any({"graft(T, S)", "copies(S, " + index + ")", "scale(S, " + index + ")"}),
                depth);
            numbers_.pop_back();
            return '[' + child + " for " + index + ']';
        }
        default: return {symbol};
        }
    }

    std::string fill(const std::string& pattern, int depth) {
        std::string text;
        for (const char symbol : pattern) {
            text += expand(symbol, depth);
        }
        return text;
    }

    std::mt19937_64 random_;
    std::vector<std::string> numbers_;
};

/// A finite tree as nested brackets, in which a graft is a replacement of text.
std::string brackets(const Tree& tree) {
    std::string text = "[";
    for (Integer index = 0; index < *tree.child_count(); ++index) {
        text += brackets(tree.child(index));
    }
    return text + ']';
}

std::string grafted(std::string stock, const std::string& scion) {
    for (auto at = stock.find("[]"); at != std::string::npos; at = stock.find("[]", at + scion.size())) {
        stock.replace(at, 2, scion);
    }
    return stock;
}

/// A program and its brackets.
std::pair<std::string, std::string> random_finite_tree(std::mt19937_64& random, int depth) {
    if (depth == 0) {
        const std::size_t length = random() % 3;
        return {"chain(" + std::to_string(length) + ')',
                std::string(length + 1, '[') + std::string(length + 1, ']')};
    }
    const auto [a, a_brackets] = random_finite_tree(random, depth - 1);
    const auto [b, b_brackets] = random_finite_tree(random, depth - 1);
    switch (random() % 5) {
    case 0: return {'[' + a + ']', '[' + a_brackets + ']'};
    case 1: return {'[' + a + ", " + b + ']', '[' + a_brackets + b_brackets + ']'};
    case 2: return {"copies(" + a + ", 2)", grafted(a_brackets, a_brackets)};
    case 3:
        return {"wrap(" + a + ", " + b + ", 2)",
                grafted("[[" + b_brackets + "]]", grafted(a_brackets, a_brackets))};
    default: return {"graft(" + a + ", " + b + ')', grafted(a_brackets, b_brackets)};
    }
}

Tree chains_claiming(const Ordinal& rank) {
    return callback_tree({endless, [](const Integer& n) { return Tree::of(n); }, rank});
}

} // namespace

TEST_CASE("Programs have the ranks that ordinal arithmetic gives") {
    const std::pair<const char*, const char*> table[] = {
        {"leaf", "0"},
        {"[leaf, chain(3), []]", "4"},
        {"[chain(n^2 + 1) for n]", "w"},
        {"[chain(5) for n]", "6"},
        {"[chain(div(n, 10^30)) for n]", "w"},
        {"[chain(mod(n^2, 4)) for n]", "2"},
        {"[chain(0^n) for n]", "2"},
        {"[chain(n^n) for n]", "w"},
        {"[ordinal(n + w) for n]", "w + 1"},
        {"[ordinal(n*w) for n]", "w + 1"},
        {"[ordinal(w^n + w^3) for n]", "w^w"},
        {"[ordinal(w^n + w^w) for n]", "w^w + 1"},
        {"[ordinal((w + n)*3) for n]", "w*4"},
        {"[ordinal(w^n*(w^w + w)) for n]", "w^w*2"},
        {"[ordinal((n + 2)^w) for n]", "w + 1"},
        {"[ordinal((w^n)^(w + 1)) for n]", "w^(w*2)"},
        {"[ordinal(e_n) for n]", "e_w"},
        {"[ordinal(phi(n, 0)) for n]", "phi(w, 0)"},
        {"[ordinal(e_0[n] + 1) for n]", "e_0"},
        {"[[ordinal(w*k + n) for n] for k]", "w^2"},
        {"[[ordinal(w*n + k) for n] for k]", "w^2 + 1"},
        {"[[chain(k*n) for n] for k]", "w + 1"},
        {"[[chain(k) for n] for k]", "w"},
        {"graft(chain(2), omega)", "w + 2"},
        {"graft(omega, chain(2))", "w"},
        {"copies(omega, 10^30)", "w*10^30"},
        {"[copies(omega, k) for k]", "w^2"},
        {"scale([leaf], 7)", "w^7"},
        {"[scale([leaf], k) for k]", "w^w"},
        {"[scale(leaf, k) for k]", "w^w"},
        {"f(0) = [leaf]; f(k+1) = [scale(f(k), n) for n]; [f(k) for k]", "w^(w^2)"},
        {"f(0) = leaf; f(k+1) = [graft(chain(n), f(k)) for n]; [f(k) for k]", "w^2"},
        {"f(0) = leaf; f(k+1) = [f(k), f(k)]; f(10^5)", "10^5"},
        {"f(0) = leaf; f(k+1) = graft(ordinal(w^k), f(k)); [f(k) for k]", "w^w"},
        {"f(0) = ordinal(w^2); f(k+1) = graft(f(k), omega); [f(k) for k]", "w^2 + 1"},
        {"f(0) = ordinal(w^2); f(1) = leaf; f(k+2) = [f(k+1)]; [f(k) for k]", "w^2 + 1"},
        {"f(0) = ordinal(w^2); f(1) = leaf; f(k+2) = [f(k+1)]; [f(k + 1) for k]", "w"},
        {"f(0) = omega; f(n) = chain(n); [f(0), f(7)]", "w + 1"},
        {"[tower(leaf, k) for k]", "e_0"},
        {"[tower(ordinal(e_0), k) for k]", "e_0 + 1"},
        {"[tower([ordinal(e_0)], k) for k]", "e_1"},
        {"[[tower(ordinal(e_j + 1), k) for k] for j]", "e_w"},
        {"[[tower(ordinal(e_0[j]), k) for k] for j]", "e_0 + 1"},
    };
    for (const auto& [program, rank] : table) {
        INFO(program);
        const Tree tree = read(program);
        CHECK(tree.rank() == parse_ordinal(rank));
        const auto check = check_ranks(tree, {.breadth = 4, .nodes = 8});
        INFO(check.summary());
        CHECK(!check.refutation);
    }
}

TEST_CASE("A tail forgets a great early child") {
    const Tree tree = read("f(0) = leaf; f(1) = ordinal(w^2); f(k+2) = chain(k); [ordinal(w^3), f(n) for n]");
    CHECK(tree.tail_rank(0) == parse_ordinal("w^3 + 1"));
    CHECK(tree.tail_rank(2) == parse_ordinal("w^2 + 1"));
    CHECK(tree.tail_rank(3) == parse_ordinal("w"));
    CHECK(read("graft([omega, leaf], ordinal(w^2))").tail_rank(1) == parse_ordinal("w^2 + 1"));
}

TEST_CASE("In random programs children rank below their parents, and reach every smaller ordinal") {
    std::size_t accepted = 0;
    std::size_t sought = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const std::string program = RandomProgram(seed).text();
        INFO(program);
        if (const std::string reason = refusal(program); reason != "accepted") {
            INFO(reason);
            CHECK(reason.find("cannot decide the rank") != std::string::npos);
            continue;
        }
        const auto check = check_ranks(read(program), {.seed = seed, .breadth = 4, .nodes = 12});
        INFO(check.summary());
        CHECK(!check.refutation);
        CHECK(check.missed <= check.cut_short);
        ++accepted;
        sought += check.sought - check.missed;
    }
    CHECK(accepted > 200);
    CHECK(sought > 1000);
}

TEST_CASE("Finite programs are the trees that replacing text gives, chains included") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        std::mt19937_64 random(seed);
        const auto [program, expected] = random_finite_tree(random, 3);
        INFO(program);
        const Tree tree = read("wrap(A, B, 0) = B; wrap(A, B, k+1) = [graft(wrap(A, B, k), A)];" + program);
        REQUIRE(brackets(tree) == expected);
        Tree walked = tree;
        std::size_t steps = 0;
        for (; walked.child_count() == Count(1); walked = walked.child(0)) {
            CHECK(brackets(tree.descend(++steps)) == brackets(walked.child(0)));
        }
        CHECK(tree.chain_length() == steps);
    }
}

TEST_CASE("Long chains are passed in one step, and deep trees die without recursion") {
    const Integer far = pow(Integer(10), 30);
    const Tree tree = read("c(0) = omega; c(k+1) = [c(k)]; graft(chain(10^30), c(10^30))");
    CHECK(tree.chain_length() == far * 2);
    CHECK(tree.descend(far + 5).rank() == Ordinal::omega() + (far - 5));
    CHECK(tree.descend(far * 2).child(far).chain_length() == far);
    const Tree deep = read("f(0) = omega; f(k+1) = graft(f(k), [chain(k), leaf]); f(200000)");
    CHECK(deep.child(0).child_count() == Count(2));
}

TEST_CASE("What is wrong or undecided is refused with its place and reason") {
    const std::pair<std::string, const char*> table[] = {
        {"a = [leaf, a]", "line 1, column 12: 'a' is not well-founded: it has the infinite branch a -> a"},
        {"f(k) = [f(k + 2)]; f(0)", "infinite branch f(2) -> f(4) -> f(6)"},
        {"f(0) = leaf; f(k+1) = [f(n) for n]; f(1)", "infinite branch f(1) -> f(1)"},
        {"a = graft(omega, b); b = [a]", "infinite branch b -> a -> b"},
        {"a = a", "unfolds for ever"},
        {"a = pick(0, leaf, a)", "cannot decide whether this use of 'a'"},
        {"f(0) = leaf; f(k+1) = [f(div(k, 2))]; f(3)", "column 24: cannot decide whether"},
        {"f(0) = omega; f(k+1) = copies([f(k)], k); f(3)", "k may be 0"},
        {"f(0) = leaf; f(k+1) = [graft(f(k), chain(n)) for n]; f(3)", "no law is known"},
        {"[chain(mod(2^n, 3)) for n]", "other than a polynomial"},
        {"[ordinal(lsub(3, n)) for n]", "column 10: cannot decide the rank"},
        {"[ordinal(phi(n, e_0)) for n]", "the first argument grows"},
        {"[pick(div(n, 5), omega, leaf) for n]", "past the first cases"},
        {"chain(w)", "column 7: a natural number is needed"},
        {"[n for n]", "write ordinal(n)"},
        {"[chain(n) for n < 5]", "runs through 0, 1, 2"},
        {"f(1) = leaf; f(k+2) = leaf; f(0)", "no case for 0"},
        {"f(0) = leaf; f(0)", "no general case"},
        {"omega = leaf", "defined twice"},
        {"copies(leaf)", "takes 2 arguments"},
        {"leaf leaf", "a second tree"},
        {"[[leaf]", "never closed"},
        {"f(0) = leaf; f(k+1) = [f(k), chain(k)]; f(10^30)", "steps to work out"},
        {std::string(100'000, '[') + std::string(100'000, ']'), "nested more than"},
    };
    for (const auto& [program, reason] : table) {
        const std::string message = refusal(program);
        INFO(program.substr(0, 80) << "\n" << message);
        CHECK(message.find(reason) != std::string::npos);
    }
}

TEST_CASE("The rank check refutes false claims, and says what it could not find") {
    const Ordinal w = Ordinal::omega();
    CHECK(chains_claiming(w).node().has_claimed_ranks());
    const auto honest = check_ranks(chains_claiming(w));
    CHECK((!honest.refutation && honest.sought == 1 && honest.missed == 0));
    CHECK(check_ranks(chains_claiming(5)).refutation->find("child 5 has rank 5") != std::string::npos);
    const auto boastful = check_ranks(chains_claiming(w + 1));
    CHECK((!boastful.refutation && boastful.missed == 1));

    const auto over = [](const Tree& child, const Ordinal& rank, const Integer& children) {
        return callback_tree({children, [child](const Integer&) { return child; }, rank});
    };
    CHECK(check_ranks(over(Tree::of(2), 4, 2)).refutation.has_value());
    CHECK(check_ranks(over(over(Tree(), 2, 3), 3, 2)).refutation->starts_with("at root > child 0:"));
    const Tree chain = over(over(Tree::of(w + 7), w + 8, 1), w + 9, 1);
    CHECK(!check_ranks(chain).refutation);
    CHECK(chain.chain_length() == 9);
    CHECK(chain.descend(4).rank() == w + 5);
    CHECK_THROWS_AS(to_program(chain), InputError);
    CHECK_THROWS_AS(callback_tree({.rank = 1}), InputError);
}

} // namespace omegaboard
