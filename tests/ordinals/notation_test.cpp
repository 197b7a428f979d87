#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/ordinals/notation/expression.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>

#include <fstream>

using namespace omegaboard;

namespace {

using Table = std::vector<std::pair<std::string, std::string>>;

constexpr Notation notations[] = {Notation::ascii, Notation::unicode, Notation::latex};

void check_answers(const Table& table) {
    for (const auto& [expression, expected] : table) {
        CAPTURE(expression);
        const Answer answer = evaluate_ordinal_query(expression);
        CHECK(answer.text == expected);
        CHECK(answer.warnings.empty());
    }
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string result;
    for (; times > 0; --times) {
        result += text;
    }
    return result;
}

} // namespace

TEST_CASE("arithmetic agrees with other implementations") {
    std::ifstream file(OMEGABOARD_SOURCE_DIR "/tests/ordinals/ordinals.tsv");
    Table table;
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with('#') && !line.starts_with("expression")) {
            table.emplace_back(line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1));
        }
    }
    REQUIRE(table.size() == 600);
    check_answers(table);
}

TEST_CASE("the calculator has every operation") {
    check_answers({
        {"(w+1)*(w^(w^2)+w^w)", "w^(w^2) + w^w"},
        {"2^(w^(w+1))", "w^(w^(w+1))"},
        {"2*w", "w"},
        {"1 # w # w^2", "w^2 + w + 1"},
        {"natural_sum(w+1, w+1)", "w*2 + 2"},
        {"(w+1) ⊗ (w+1)", "w^2 + w*2 + 1"},
        {"natural_product(2, w^w+w)", "w^w*2 + w*2"},
        {"left_subtract(w+3, w*3+1)", "w*2 + 1"},
        {"quotient(w^3+w*4+1, w*2+2)", "w^2 + 1"},
        {"remainder(w^3+w*4+1, w*2+2)", "w*2 + 1"},
        {"e_0*w", "w^(e_0+1)"},
        {"e_0^2", "w^(e_0*2)"},
        {"e_0^e_0", "w^(w^(e_0*2))"},
        {"2^e_0", "e_0"},
        {"w^e_0", "e_0"},
        {"e_0^e_1", "e_1"},
        {"phi(1,phi(2,0))", "phi(2,0)"},
        {"phi(1,phi(2,0)+1)", "e_(phi(2,0)+1)"},
        {"cmp(phi(w,0), phi(1000,phi(999,e_0)))", ">"},
        {"cmp(phi(e_0,0), phi(w,phi(e_0,0)+1))", "<"},
    });
}

TEST_CASE("fundamental sequences are the documented ones") {
    check_answers({
        {"w[0]", "0"},
        {"w[10^20]", "100000000000000000000"},
        {"(w*2)[3]", "w + 3"},
        {"w^2[0]", "0"},
        {"(w^3*2)[4]", "w^3 + w^2*4"},
        {"(w^w)[0]", "1"},
        {"(w^w*2)[0]", "w^w + 1"},
        {"w^w^w[2]", "w^(w^2)"},
        {"w^w[2][3]", "w*3"},
        {"e_0[0]", "0"},
        {"e_0[1]", "1"},
        {"e_0[3]", "w^w"},
        {"(e_0*2)[2]", "e_0 + w"},
        {"(e_0*w)[3]", "e_0*3"},
        {"w^(e_0*2)[0]", "e_0"},
        {"e_1[0]", "e_0 + 1"},
        {"e_1[2]", "w^(w^(e_0+1))"},
        {"e_w[3]", "e_3"},
        {"phi(2,0)[2]", "e_(e_0)"},
        {"phi(2,1)[1]", "e_(phi(2,0)+1)"},
        {"phi(w,0)[0]", "1"},
        {"phi(w,0)[3]", "phi(3,0)"},
        {"phi(w,1)[2]", "phi(2,phi(w,0)+1)"},
        {"phi(w,w)[2]", "phi(w,2)"},
    });
}

TEST_CASE("what mathematicians type or paste is read") {
    check_answers({
        {"ω²·3+ω", "w^2*3 + w"},
        {"ω¹⁰3", "w^10*3"},
        {"ω^ω²", "w^(w^2)"},
        {"omega^omega", "w^w"},
        {"w**2 × 010", "w^2*10"},
        {R"(\omega^{2}\cdot 3)", "w^2*3"},
        {R"($\omega^\omega 2$)", "w^w*2"},
        {R"(\( \left(\omega+1\right)\,\omega \))", "w^2"},
        {"\ufeff$$𝜔\u00a0+\t1$$\r\n", "w + 1"},
        {"omega_0", "w"},
        {"epsilon_1 + ε₀ + e0", "e_1 + e_0*2"},
        {R"(\varepsilon_{\omega})", "e_w"},
        {"e_w^2", "w^(e_w*2)"},
        {"e_e_0 + e(w+1)", "e_(e_0) + e_(w+1)"},
        {"eta_0 + zeta_0", "phi(3,0) + phi(2,0)"},
        {R"(φ(ω,1) + \varphi_{2}(5))", "phi(w,1) + phi(2,5)"},
    });
}

TEST_CASE("each notation is printed and read back") {
    const Ordinal sample = parse_ordinal("phi(2,w) + e_10 + w^(w+1)*3 + w^12 + w*2 + 5");
    CHECK(to_string(sample, Notation::unicode) == "φ(2,ω) + ε₁₀ + ω^(ω+1)·3 + ω¹² + ω·2 + 5");
    CHECK(to_string(sample, Notation::latex) ==
          R"(\varphi(2,\omega) + \varepsilon_{10} + )"
          R"(\omega^{\omega+1}\cdot 3 + \omega^{12} + \omega\cdot 2 + 5)");
    std::mt19937_64 random(2);
    for (int round = 0; round < 600; ++round) {
        const Ordinal value = round % 2 == 0 ? random_ordinal(random, 3) : random_veblen_ordinal(random, 3);
        for (const Notation notation : notations) {
            const OrdinalReading reading = read_ordinal(to_string(value, notation));
            REQUIRE(reading.value == value);
            REQUIRE(reading.warnings.empty());
        }
    }
}

TEST_CASE("doubtful spellings are read with a warning") {
    const std::vector<std::vector<std::string>> table{
        {"2w + 3w", "w*2", "column 2: a number in front"},
        {"2(w+1)", "w + 2", "a number in front"},
        {"w2", "w*2", "for a power write w^2"},
        {"w^2w", "w^3", "column 4: the exponent ends here"},
        {R"(\omega^23)", "w^23", "TeX"},
    };
    for (const auto& row : table) {
        const OrdinalReading reading = read_ordinal(row[0]);
        CHECK(to_string(reading.value) == row[1]);
        REQUIRE(reading.warnings.size() == 1);
        CHECK_THAT(reading.warnings[0], ContainsSubstring(row[2]));
    }
}

TEST_CASE("a bad expression is refused with its place and cause") {
    const Table table{
        {"", "line 1, column 1: expected an ordinal"},
        {"ω²·3 + )", "line 1, column 8: expected an ordinal, but found ')'"},
        {"w +\n (w", "line 2, column 4: expected ')'"},
        {"(w}", "column 3: expected ')'"},
        {"w)", "column 2: expected an operator"},
        {"^2$", "shell"},
        {"0+w$", "column 4: this '$' has no partner"},
        {"^2", "shell"},
        {"omegacdot3", "shell"},
        {"$w", "closing '$'"},
        {"$w$+1", "column 4"},
        {"1 000", "two numbers"},
        {"1e6", "scientific"},
        {"w-1", "column 2: ordinals have no negatives"},
        {"w + x", "column 5: unknown name 'x'"},
        {"w\x01", "U+0001"},
        {"w+\xff", "UTF-8"},
        {"e", "subscript"},
        {"omega_1", "uncountable"},
        {"w + ω₁", "column 5: omega_1"},
        {"ω1", "uncountable"},
        {"Gamma_0", "cannot reach"},
        {"phi(1,0,0)", "Gamma_0"},
        {"1 + w # 1", "add brackets"},
        {"(w+1)[2]", "column 6: only a limit"},
        {"w[w]", "must be finite"},
        {"1 + left_subtract(w, 3)", "column 5: no c has"},
        {"quotient(w, 0)", "division by zero"},
        {"cmp(1, 2)", "an ordinal is needed"},
    };
    for (const auto& [expression, message] : table) {
        CAPTURE(expression);
        CHECK_THROWS_WITH(parse_ordinal(expression), ContainsSubstring(message));
    }
    CHECK_THROWS_WITH(parse_ordinal("w+?", {"p.pos", 4, 12}), ContainsSubstring("p.pos: line 4, column 14"));
    CHECK_THROWS_WITH(parse_ordinal("1[1]", {"p.pos", 4, 12}), ContainsSubstring("p.pos: line 4, column 13"));
}

TEST_CASE("what passes a limit is refused") {
    for (const std::string& expression : std::vector<std::string>{
             "9^9^9^9",
             "(w+1)^(10^9)",
             "2^(w+10^9)",
             "e_0[10^30]",
             "w^((w+1)^9000)*(w+1)^9000",
             "(w+1)^9000 ⊗ (w+1)^9000",
             repeated("(", 100000) + "1" + repeated(")", 100000),
             repeated("w^", 100000) + "w",
             repeated("e_", 100000) + "0",
             repeated("w_", 100000) + "0",
             repeated("w[", 100000),
             repeated("phi(1+2*w^", 10000),
             repeated("phi(0,1+1*w^", 2009) + "1" + repeated("[1])", 2009),
             repeated("2^999999*0+", 1000) + "1",
             std::string(400000, '7'),
             std::string(5000000, ' '),
         }) {
        CAPTURE(expression.substr(0, 30));
        CHECK_THROWS_AS(parse_ordinal(expression), LimitError);
    }
}

TEST_CASE("long and deep ordinals within the limits are read back") {
    for (const char* expression : {"e_0[2001]", "phi(2,0)[1999]", "phi(3,0)[1999]", "(w+1)^20000"}) {
        const Ordinal value = parse_ordinal(expression);
        for (const Notation notation : notations) {
            CHECK((parse_ordinal(to_string(value, notation)) == value));
        }
    }
    CHECK_THROWS_AS(parse_ordinal("e_0[2002]"), LimitError);
}

TEST_CASE("an expression may have variables") {
    const std::vector<std::string> names{"n", "k_2"};
    const auto [root, warnings] = detail::parse_expression("w^n*(2n + 1) + k_2", names);
    CHECK(warnings.empty());
    CHECK(root.kind == detail::Expression::Kind::sum);
    CHECK(root.operands.at(1).variable == 1);
    CHECK(to_string(detail::evaluate(root, std::vector<Ordinal>{3, 5})) == "w^3*7 + 5");
    CHECK_THROWS_WITH(detail::evaluate(root), ContainsSubstring("column 3: this variable has no value"));
}
