#include <omegaboard/games/calculator.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <fstream>

using namespace omegaboard;

namespace {

using Table = std::initializer_list<std::pair<std::string, std::string>>;

std::string answer(const std::string& expression) {
    const GameAnswer result = evaluate_game_query(expression);
    std::string text = result.text;
    for (const std::string& detail : result.details) {
        text += "; " + detail;
    }
    return text;
}

void check_answers(Table table) {
    for (const auto& [expression, expected] : table) {
        INFO(expression);
        CHECK(answer(expression) == expected);
    }
}

std::string repeated(const std::string& text, int count) {
    std::string result;
    while (count-- > 0) {
        result += text;
    }
    return result;
}

} // namespace

TEST_CASE("The table of values comes out as written, and each value reads back") {
    std::ifstream table(OMEGABOARD_SOURCE_DIR "/tests/games/games.tsv");
    std::string expression;
    std::string value;
    std::string source;
    std::getline(table, source);
    int rows = 0;
    for (; std::getline(table, expression, '\t') && std::getline(table, value, '\t') &&
           std::getline(table, source);
         ++rows) {
        check_answers({{expression, value}, {value, value}});
    }
    CHECK(rows == 98);
}

TEST_CASE("The figures of Propp's essays") {
    check_answers(
        {{"BRRB", "3/8"},
         {"BBBRBBR == 2 + 13/16", "true"},
         {"R + BR + BR", "0"},
         {"DeepPurple", "2/3"},
         {"P + P + P + R + R", "0"},
         {"DeepBlue", "w"},
         {"Stacks(B DeepRed) == 1/w", "true"},
         {"Stacks(DeepBlue DeepBlue + DeepRed + DeepRed)", "0"},
         {"*19 + *21", "*6"},
         {"NimProduct(4, 4)", "6"},
         {"*4 * *4", "*6"},
         {"IsNimField(16)", "true"},
         {"IsNimField(256)", "true"},
         {"IsNimField(8)", "false"},
         {"Mex(*3, *2, 0, *2)", "1"},
         {"Kayles(3) + Kayles(4) + Kayles(5)", "*6"},
         {"WinningMoves(Kayles(3, 4, 5))", "N (the first player wins); heap 3: 5 -> 3 + 1"},
         {"Simplest(1/8, 3/8)", "1/4"},
         {"Simplest(1/4, 3/4)", "1/2"},
         {"Simplest(1/2, 3/2)", "1"},
         {"Simplest(1, 3)", "2"},
         {"Simplest(2, 6)", "3"},
         {"Simplest(4, 12)", "5"},
         {"WinningMoves(R + BR)",
          "R (Right wins); Left loses by moving first; Right moves in stack 2 at height 1, to R + B"},
         {"WinningMoves(DeepBlue + RRR)",
          "L (Left wins); Left moves in stack 1 at height 3, to BBB + RRR; Right loses by moving first"}});
}

TEST_CASE("Names read back as themselves") {
    for (const char* name : {"1*2",
                             "-1/2*3",
                             "1/2^",
                             "-1^*",
                             "1v3*2",
                             "1+^3",
                             "^5*",
                             "^<3>",
                             "v<2>*",
                             "^<3>*5",
                             "^[4]*",
                             "1/2v[3]*2",
                             "-1Tiny(2)",
                             "1/2Miny(1/4)",
                             "+-1/2",
                             "+-(1*)",
                             "{3|||2||1|0,*||||-1/2}",
                             "w + 1 + *",
                             "1/3 + +-1",
                             "-w^(1/2)*(2/3) - 1",
                             "w^(w-1)",
                             "Ordinal(e_0)*2 - w",
                             "{0,*}"}) {
        check_answers({{name, name}});
    }
    check_answers({{"{0,*|v}", "^<2>*"},
                   {"{0,^*|0}", "^[2]*"},
                   {"^ + ^<2> + ^<3>", "^[3]"},
                   {"^<1>", "^"},
                   {"+-1+-2+-3+-4", "+-{10|8||6|4|||4|2||0|-2}"},
                   {"5 * {3||2|1}", "{12|||11||10,{11|10}|9Tiny({2|1})}"},
                   {"{↑∗ | −½}\r\n", "{^*|-1/2}"},
                   {"ω×2 − 0.25", "w*2 - 1/4"},
                   {"2↑3", "2+^3"},
                   {"birthday(*3)", "3"}});
}

TEST_CASE("Huge values are not expanded") {
    const std::string big = "1" + repeated("0", 30);
    check_answers({{"{10^30|}", "1" + repeated("0", 29) + "1"},
                   {"{0|1/2^1000} == 1/2^1001", "true"},
                   {"{0|*(10^30)} + *", "^*" + big},
                   {"{1|-1} + *" + big, "+-(1*" + big + ")"},
                   {"Compare(*(10^30), Tiny(1))", "confused"},
                   {"Birthday(^(10^30) + *) - 1", big},
                   {"WinningMoves(Stacks(G*(10^30) + GG))",
                    "N (the first player wins); Left moves in stack 1 at height 2, to GG + GG; Right moves "
                    "in stack 1 at height 2, to GG + GG"}});
}

TEST_CASE("Forms, surreal numbers and stacks") {
    check_answers({{"Depth({-1|1})", "2"},
                   {"Form(-{0,1|*})", "{*|0,-1}"},
                   {"Steps({0,-1,*|1})", "1/2; {0,-1,*|1} = {0,*|1}: Left's option -1 is dominated by 0; "
                                         "{0,*|1} = {0|1}: Left's option * reverses through 0"},
                   {"DifferenceGame({*|*}, {|})", "="},
                   {"* <> 0", "true"},
                   {"^ > 1/w", "false"},
                   {"Outcome(1/3 + +-1)", "N (the first player wins)"},
                   {"(w^2 - 1)/(w + 1)", "w - 1"},
                   {"{w|}", "w + 1"},
                   {"{|-w}", "-w - 1"},
                   {"{1/3|}", "1"},
                   {"{|1/3}", "0"},
                   {"{1/3|1/2}", "3/8"},
                   {"{0|1/w}", "w^(-1)*(1/2)"},
                   {"Birthday(w/2)", "w*2"},
                   {"ToStack(2/3)", "P"},
                   {"ToStack(1/3)", "BR (RB)*w"},
                   {"ToStack(w^(1/2))", "B*w R*(w^2)"},
                   {"Signs(w - 1)", "+*w -"},
                   {"Stacks(B*(e_0) R)", "Ordinal(e_0) - 1"},
                   {"Stacks(B R*(e_0)) * Ordinal(e_0)", "1"}});
}

TEST_CASE("An ambiguous spelling is read one way, and says so") {
    for (const auto& [expression, expected] : Table{{"1+w", "w + 1"},
                                                    {"2*w", "w*2"},
                                                    {"(w+1)^2", "w^2 + w*2 + 1"},
                                                    {"2*3", "2*3"},
                                                    {"^*3", "^*3"},
                                                    {"2^3", "8"},
                                                    {"1+-2", "{3|-1}"},
                                                    {"2*-3", "-6"},
                                                    {"2*^", "^^"},
                                                    {"{2|0}*2", "2"},
                                                    {"Depth({*|*} + 1)", "1"}}) {
        INFO(expression);
        CHECK(answer(expression) == expected);
        CHECK(evaluate_game_query(expression).warnings.size() == 1);
    }
    for (const auto& [expression, expected] : Table{{"w+1", "w + 1"},
                                                    {"w*7", "w*7"},
                                                    {"w^-1", "w^(-1)"},
                                                    {"2 * 3", "6"},
                                                    {"^ * 3", "^3"},
                                                    {"1* - 1", "*"},
                                                    {"Ordinal(1+w)", "w"}}) {
        INFO(expression);
        CHECK(answer(expression) == expected);
        CHECK(evaluate_game_query(expression).warnings.empty());
    }
}

TEST_CASE("Bad input is refused with its place and cause") {
    for (const auto& [expression, message] : Table{{"", "expected a game"},
                                                   {"{0|1", "column 5: expected '}'"},
                                                   {"{2|1|0}", "equally long"},
                                                   {"↑ + ?", "column 5"},
                                                   {"1 + Brithday(2)", "column 5: unknown name"},
                                                   {"1/0", "division by zero"},
                                                   {"1/(w+1)", "infinitely many terms"},
                                                   {"2^w", "only w"},
                                                   {"2**3", "write ^"},
                                                   {"{w|*}", "expected a number"},
                                                   {"{w|1}", "no number lies between"},
                                                   {"Mean(1, 2)", "takes 1 argument"},
                                                   {"BR*w", "Stacks("},
                                                   {"(BR)*w", "Stacks("},
                                                   {"Stacks(BX)", "column 9: expected a checker"},
                                                   {"Stacks(G*w)", "must be finite"},
                                                   {"Stacks((B R*w)*w)", "no finite normal form"},
                                                   {"ToStack(w^(1/3))", "not dyadic"},
                                                   {"Nim(-1)", "negative"},
                                                   {"\xff", "no meaning"}}) {
        INFO(expression);
        CHECK_THROWS_WITH(answer(expression), ContainsSubstring(message));
    }
}

TEST_CASE("What is out of reach is refused") {
    for (const std::string& expression :
         std::initializer_list<std::string>{repeated("(", 100'000),
                                            repeated("{", 100'000),
                                            repeated("-", 100'000),
                                            repeated("w^", 100'000),
                                            "Stacks(" + repeated("(", 100'000),
                                            repeated("1+", 600'000),
                                            "9^9^9^9",
                                            "(w+1)^(10^9)",
                                            "BornBy(4)",
                                            "BornBy(10^30)",
                                            "Forms(3)",
                                            "Domineering(6, 6)",
                                            "Domineering(10^9, 10^9)",
                                            "Clobber(5, 5)",
                                            "Stacks(B R*(10^12))",
                                            "Stacks((BR)*(10^12))",
                                            "Stacks(G B*1000)",
                                            "Stacks(B*(e_0) R*(e_0^w))",
                                            "ToStack(1/1000003)",
                                            "LeftOptions(*(10^9))",
                                            "^(10^9) + Tiny(1)",
                                            "DifferenceGame(10^9, 10^9)",
                                            "^[1000000]"}) {
        INFO(expression.substr(0, 40));
        CHECK_THROWS_AS(answer(expression), LimitError);
    }
    CHECK(answer(repeated("1+", 20'000) + "0") == "20000");
}
