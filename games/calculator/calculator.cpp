// The grammar of game expressions. Each part is evaluated as soon as it is read.

#include <omegaboard/games/calculator.hpp>
#include <omegaboard/games/calculator/operand.hpp>
#include <omegaboard/games/numbers/scanner.hpp>
#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard {

using namespace detail::games;

namespace {

using Operands = std::vector<Operand>;

constexpr std::size_t max_up_order = 500;

/// ↑[order] = ↑ + ↑<2> + ... + ↑<order>, which is {↑[order - 1] | *}.
ShortGame up_sum(std::size_t order) {
    ShortGame sum;
    for (std::size_t step = 0; step < order; ++step) {
        sum = ShortGame({sum}, {ShortGame::nimber(1)});
    }
    return sum;
}

/// What stands between braces: lists of games, and the length of the bar after each.
struct Segment {
    Operands games;
    std::size_t bar = 0;
};

class Parser {
public:
    Parser(std::string_view text, const TextPlace& origin) : scanner_(text, origin) {}

    GameAnswer run() {
        const Operand operand = placed(0, [&] { return comparison(); });
        if (!scanner_.at_end()) {
            scanner_.fail("expected an operator or the end of the expression");
        }
        return placed(0, [&] { return answer(operand); });
    }

private:
    [[nodiscard]] GameAnswer answer(const Operand& operand) const {
        Report report = report_of(operand);
        const Warnings warnings = detail::first_of_each(warnings_);
        GameAnswer result{
            std::move(report.text), std::move(report.details), {warnings.begin(), warnings.end()}};
        const std::vector<std::string>& more = scanner_.ordinal_warnings();
        detail::append_all(result.warnings, more);
        if (const auto* set = std::get_if<GameSet>(&operand)) {
            result.games = *set;
        } else if (!std::holds_alternative<Report>(operand)) {
            result.value = as_value(operand);
        }
        if (const auto* stacks = std::get_if<Stacks>(&operand)) {
            result.stacks = stacks->position;
        }
        return result;
    }

    /// Gives this place to an error that has none.
    template <typename Work>
    std::invoke_result_t<Work> placed(std::size_t offset, Work work) const {
        const auto paid_work = [&] {
            spend(10);
            return work();
        };
        return detail::with_place(paid_work, [&](const TextPlace& known) {
            return known.column == 0 ? scanner_.place(offset) : known;
        });
    }

    Operand comparison() {
        Operand first = sum();
        // Whether the sign holds of less, equal, greater and confused.
        constexpr std::pair<std::string_view, std::string_view> signs[] = {
            {"<=", "1100"}, {">=", "0110"}, {"<>", "0001"}, {"!=", "1011"},
            {"==", "0100"}, {"=", "0100"},  {"<", "1000"},  {">", "0010"}};
        const std::size_t start = scanner_.offset();
        for (const auto& [sign, table] : signs) {
            if (scanner_.take(sign)) {
                const Operand second = sum();
                const GameRelation found =
                    placed(start, [&] { return compare(as_value(first), as_value(second)); });
                return truth(table[static_cast<std::size_t>(found)] == '1');
            }
        }
        return first;
    }

    Operand sum() {
        Operand total = product();
        while (scanner_.at("+") || scanner_.at("-")) {
            const std::size_t start = scanner_.offset();
            if (scanner_.at("+-")) {
                warnings_.emplace_back("a +- b was read as a + {b|-b}; for a difference write a - b");
            }
            const bool is_difference = !scanner_.at("+-") && !scanner_.take("+") && scanner_.take("-");
            const Operand term = product();
            total = placed(
                start, [&] { return add(std::move(total), is_difference ? negate(term) : term, warnings_); });
        }
        return total;
    }

    [[nodiscard]] bool at_downs(std::size_t ahead = 0) const {
        const std::string_view word = scanner_.word(ahead);
        return !word.empty() && word.find_first_not_of('v') == std::string_view::npos;
    }

    [[nodiscard]] bool at_tiny() const { return scanner_.at("Tiny(") || scanner_.at("Miny("); }

    /// Whether an operand follows the '*' or '^' that is next, which makes that an operator.
    bool is_operator() {
        const bool is_times = scanner_.at("*");
        const std::size_t next = scanner_.after_spaces(1);
        const char letter = scanner_.peek(next);
        if (is_times && scanner_.at("**")) {
            scanner_.fail("write ^ for a power, or '* *' for a product with a nimber");
        }
        if (letter == '-' && scanner_.after_space() == (next > 1) && scanner_.peek(next + 1) != ' ') {
            if (next == 1 && !scanner_.since(scanner_.offset() - 1).starts_with('w')) {
                warnings_.emplace_back(
                    "in *- and ^- the minus was read as the sign of a factor or an exponent; "
                    "to subtract from a star or an up, put spaces round it");
            }
            return true;
        }
        if (letter == '*' || letter == '^' || at_downs(next)) {
            if (is_times && next == 1) {
                warnings_.emplace_back(
                    "a * touching an arrow was read as a product; to add both write * + ^");
            }
            return is_times;
        }
        return scanner_.at_digit(next) || letter == '(' || letter == '{' || !scanner_.word(next).empty() ||
               (next > 1 && scanner_.after_space() && scanner_.ahead().substr(next).starts_with("+-"));
    }

    /// Whether all since `start` is a plain integer or fraction, which touches what comes next.
    [[nodiscard]] bool is_numeral(std::size_t start) const {
        const std::string_view text = scanner_.since(start);
        spend(text.size() / 16);
        return text.find_first_not_of("-/0123456789") == std::string::npos;
    }

    Operand product() {
        const std::size_t start = scanner_.mark();
        Operand total = unary();
        for (std::size_t factors = 1;; ++factors) {
            const std::size_t sign = scanner_.mark();
            const bool is_tight = scanner_.at("*") && scanner_.at_digit(1) && !scanner_.after_space();
            const bool is_nimber = is_tight && factors <= 2 && is_numeral(start);
            if (scanner_.take("/")) {
                const Operand divisor = unary();
                total = placed(sign, [&] { return GameValue(as_number(total) / as_number(divisor)); });
            } else if (scanner_.at("*") && !is_nimber && is_operator()) {
                scanner_.skip(1);
                const Operand factor = unary();
                total = placed(sign, [&] {
                    if (is_tight && !as_value(total).to_surreal()) {
                        warnings_.emplace_back("G*n was read as n copies of G; to add a nimber write G + *n");
                    }
                    return multiply(total, factor, warnings_);
                });
            } else if (scanner_.at("*") || scanner_.at("^") || at_downs() || at_tiny()) {
                if (is_nimber) {
                    warnings_.emplace_back("a numeral touching *n was read as a sum, as 2*3 is 2 + *3; for a "
                                           "product write 2 * 3");
                }
                const Operand suffix = primary();
                total = placed(sign, [&] { return as_value(total) + as_value(suffix); });
            } else {
                return total;
            }
        }
    }

    Operand unary() {
        const Scanner::Nesting nesting(scanner_);
        const std::size_t start = scanner_.mark();
        if (scanner_.take("+-")) {
            const Operand options = product();
            return placed(start, [&] { return braces({options}, {negate(options)}); });
        }
        if (scanner_.take("+")) {
            return unary();
        }
        if (scanner_.take("-")) {
            const Operand operand = unary();
            return placed(start, [&] { return negate(operand); });
        }
        Operand base = primary();
        const bool may_be_ups = scanner_.at("^") && scanner_.at_digit(1) && is_numeral(start);
        scanner_.mark();
        if (!scanner_.at("^") || scanner_.at_arrow() || !is_operator()) {
            return base;
        }
        const std::size_t sign = scanner_.offset();
        scanner_.skip(1);
        if (may_be_ups && (scanner_.peek() >= '3' || scanner_.at_digit(1))) {
            warnings_.emplace_back("m^n was read as a power; for m and n ups write m + ^n");
        }
        const Operand exponent = unary();
        return placed(sign, [&] { return raise(base, exponent, warnings_); });
    }

    Operand primary() {
        const std::size_t start = scanner_.offset();
        return placed(start, [&]() -> Operand {
            if (scanner_.at_digit()) {
                return GameValue(Surreal(numeral()));
            }
            if (scanner_.at("*")) {
                return GameValue(star());
            }
            if (scanner_.at("^") || at_downs()) {
                return GameValue(arrows());
            }
            if (scanner_.take("(")) {
                Operand inner = comparison();
                scanner_.expect(")");
                return inner;
            }
            if (scanner_.take("{")) {
                return braced();
            }
            return scanner_.take("\"") ? quoted() : named();
        });
    }

    Rational numeral() {
        const std::string whole(scanner_.digits());
        const std::string_view decimals = scanner_.at_digit(1) && scanner_.take(".") ? scanner_.digits() : "";
        return {Integer::parse(whole + std::string(decimals)), pow(Integer(10), decimals.size())};
    }

    /// The digits or the bracket that touch a star or an arrow, or else 1.
    Integer count() {
        if (scanner_.at("(")) {
            return as_integer(primary());
        }
        if (scanner_.word() == "w") {
            scanner_.fail("infinite nimbers are written as ordinals, in NimSum, NimProduct and NimExp");
        }
        return scanner_.at_digit() ? Integer::parse(scanner_.digits()) : 1;
    }

    ShortGame star() {
        scanner_.skip(1);
        return ShortGame::nimber(count());
    }

    /// The n of <n> or [n], if that comes next.
    std::optional<std::size_t> order(char open, char close) {
        const std::size_t end = scanner_.ahead().find_first_not_of("0123456789", 1);
        if (scanner_.peek() != open || !scanner_.at_digit(1) || scanner_.peek(end) != close) {
            return {};
        }
        scanner_.skip(1);
        const Integer found = Integer::parse(scanner_.digits());
        detail::check_limit(found, max_up_order, "the order of the up is too high: the limit is {} orders");
        if (found == 0) {
            scanner_.fail("the order of an up is at least 1");
        }
        scanner_.skip(1);
        return detail::to_size(found);
    }

    ShortGame arrows() {
        const bool is_up = scanner_.at("^");
        const std::size_t length = scanner_.take_any(is_up ? "^" : "v").size();
        ShortGame game = ShortGame::ups(length);
        if (length == 1) {
            if (const std::optional<std::size_t> last = order('[', ']')) {
                game = up_sum(*last);
            } else if (const std::optional<std::size_t> only = order('<', '>')) {
                game = ShortGame({ShortGame()}, {ShortGame::nimber(1) - up_sum(*only - 1)});
            } else {
                game = ShortGame::ups(count());
            }
        }
        if (scanner_.at("*")) {
            if (scanner_.at_digit(1) || scanner_.peek(1) == '(') {
                warnings_.emplace_back(
                    "an arrow touching *n was read as a sum, as ^*3 is ^ + *3; for three ups "
                    "write ^3");
            }
            game = game + star();
        }
        return is_up ? game : -game;
    }

    Operand quoted() {
        Report text{std::string(scanner_.skip(scanner_.ahead().find('"')))};
        scanner_.expect("\"");
        return text;
    }

    /// Games parted by commas, perhaps none, before one of the closers.
    Operands list(std::string_view closers) {
        Operands games;
        scanner_.mark();
        if (closers.find(scanner_.peek()) == std::string_view::npos) {
            do {
                games.push_back(comparison());
            } while (scanner_.take(","));
        }
        return games;
    }

    Operand braced() {
        std::vector<Segment> segments;
        do {
            Operands games = list("|}");
            segments.push_back({std::move(games), scanner_.take_any("|").size()});
        } while (segments.back().bar > 0);
        scanner_.expect("}");
        if (segments.size() == 1) {
            return set_of(segments[0].games);
        }
        return side_of(segments.data(), &segments.back()).front();
    }

    /// The games that these segments make. The longest bar is the outermost.
    Operands side_of(const Segment* first, const Segment* last) {
        if (first == last) {
            return first->games;
        }
        const Scanner::Nesting nesting(scanner_);
        const Segment* outer =
            std::max_element(first, last, [](const Segment& a, const Segment& b) { return a.bar < b.bar; });
        if (std::any_of(outer + 1, last, [&](const Segment& other) { return other.bar == outer->bar; })) {
            throw InputError("two bars are equally long: make the outer one longer, as in {2|1||0}");
        }
        return {braces(side_of(first, outer), side_of(outer + 1, last))};
    }

    Operand named() {
        const std::string_view word = scanner_.word();
        if (word.empty()) {
            scanner_.fail("expected a game");
        }
        const std::string name = folded(word);
        if (name == "w" || name == "omega") {
            scanner_.skip(word.size());
            return GameValue(conway_omega_power(1));
        }
        if (word.find_first_not_of("BRGP") == std::string_view::npos || word.starts_with("Deep")) {
            const TextPlace place = scanner_.place(scanner_.offset());
            scanner_.skip(word.size());
            Stacks stacks{{{CheckerStack::parse(word, place)}}, true};
            if (!scanner_.word(scanner_.after_spaces(0)).empty() || scanner_.at("*")) {
                scanner_.fail("write a stack with spaces or lengths as Stacks(B R*w)");
            }
            return stacks;
        }
        const bool takes_stacks = name == "stacks" || name == "stack" || name == "hackenstring";
        if (!takes_stacks && name != "ordinal") {
            check_function(word);
        }
        scanner_.skip(word.size());
        scanner_.expect("(");
        if (name == "ordinal") {
            return GameValue(Surreal(scanner_.bracketed_ordinal()));
        }
        return takes_stacks ? stack_list() : function(word);
    }

    Operand stack_list() {
        Stacks stacks;
        do {
            stacks.position.stacks.push_back(read_stack(scanner_));
        } while (scanner_.take("+") || scanner_.take(","));
        scanner_.expect(")");
        return stacks;
    }

    Operand function(std::string_view name) {
        Operands arguments;
        scanner_.mark();
        if (folded(name) == "octal" && !scanner_.at("\"")) { // a code is no number
            arguments.emplace_back(Report{std::string(scanner_.take_any("0123456789."))});
            scanner_.expect(",");
        }
        for (Operand& argument : list(")")) {
            arguments.push_back(std::move(argument));
        }
        scanner_.expect(")");
        return call(name, arguments, warnings_);
    }

    Scanner scanner_;
    Warnings warnings_;
};

} // namespace

GameAnswer evaluate_game_query(std::string_view text, const TextPlace& origin) {
    const Session session;
    return Parser(text, origin).run();
}

} // namespace omegaboard
