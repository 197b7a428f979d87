// The calculator's functions, each a thin wrapping of a library call.

#include <omegaboard/games/calculator/operand.hpp>
#include <omegaboard/games/census.hpp>
#include <omegaboard/games/short/names.hpp>
#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>
#include <omegaboard/ordinals/notation.hpp>

#include <algorithm>
#include <span>

namespace omegaboard::detail::games {
namespace {

/// A nimber may stand for its size.
Ordinal as_size(const Operand& operand) {
    const GameValue value = as_value(operand);
    const std::optional<NumberUpStar> parts = value.game().parts();
    return parts && value == ShortGame::nimber(parts->nimber) ? parts->nimber : as_ordinal(value);
}

struct Call {
    const std::vector<Operand>& arguments;
    Warnings& warnings;

    const Operand& operator[](std::size_t index) const { return arguments[index]; }
    [[nodiscard]] ShortGame game(std::size_t index) const { return as_game(arguments[index]); }
    [[nodiscard]] const GameSet& set(std::size_t index) const { return as_set(arguments[index]); }
    [[nodiscard]] GameOrder order() const { return GameOrder(set(0)); }

    [[nodiscard]] GameForm form(std::size_t index) const {
        if (const auto* written = std::get_if<GameForm>(&arguments[index])) {
            return *written;
        }
        warnings.emplace_back("a game that is not written in braces stands for its canonical form");
        return game(index);
    }

    [[nodiscard]] const std::string& text(std::size_t index) const {
        if (!std::holds_alternative<Report>(arguments[index])) {
            throw InputError("expected text in double quotes");
        }
        return std::get<Report>(arguments[index]).text;
    }

    [[nodiscard]] Ordinal size(std::size_t index) const { return as_size(arguments[index]); }

    [[nodiscard]] Heaps heaps(const HeapGame& rules, std::size_t first) const {
        Heaps result{rules, mapped(std::span(arguments).subspan(first), as_integer)};
        if (std::ranges::any_of(result.sizes, [](const Integer& heap) { return heap < 0; })) {
            throw InputError("a heap cannot be negative");
        }
        return result;
    }
};

Operand number(const Rational& value) { return GameValue(Surreal(value)); }
Operand ordinal(const Ordinal& value) { return GameValue(Surreal(value)); }
Operand game(const ShortGame& value) { return GameValue(value); }

std::string side_name(Mover mover) { return mover == Mover::left ? "Left" : "Right"; }

Operand relation(GameRelation found) {
    constexpr const char* names[] = {"<", "=", ">", "confused"};
    return Report{names[static_cast<std::size_t>(found)]};
}

std::string outcome_text(OutcomeClass outcome) {
    constexpr const char* names[] = {"L (Left wins)", "R (Right wins)", "N (the first player wins)",
                                     "P (the second player wins)"};
    return names[static_cast<std::size_t>(outcome)];
}

Operand birthday(const Call& call) {
    const GameValue value = as_value(call[0]);
    return ordinal(value.number().sign() == 0 ? value.game().birthday()
                                              : CheckerStack::worth(as_number(value)).height());
}

Operand steps(const Call& call) {
    const GameForm form = call.form(0);
    Report report{form.value().to_string()};
    for (const GameForm::Step& step : form.reduction()) {
        const char* verb =
            step.kind == GameForm::Step::Kind::dominated ? " is dominated by " : " reverses through ";
        report.details.push_back(step.before.to_string() + " = " + step.after.to_string() + ": " +
                                 side_name(step.mover) + "'s option " + step.option.to_string() + verb +
                                 step.reason.to_string());
        spend(report.details.back().size());
    }
    return report;
}

Operand separator(const Call& call) {
    const std::optional<ShortGame> context = separating_context(call.game(0), call.game(1));
    if (!context) {
        return Report{"none", {"the games are equal"}};
    }
    Report report{context->to_string()};
    for (const ShortGame& game : {call.game(0), call.game(1)}) {
        report.details.push_back(game.to_string() + " + " + report.text + " is " +
                                 outcome_text((game + *context).outcome()));
    }
    return report;
}

Operand separation(const Call& call) {
    const SeparationCensus census = separation_census(call.set(0));
    Report report{std::to_string(census.separated) + " of the " + std::to_string(census.pairs) +
                  " pairs with equal outcome are separated"};
    for (const auto& [day, count] : census.by_birthday) {
        report.details.push_back("simplest witness born on day " + day.to_string() + ": " +
                                 std::to_string(count));
    }
    return report;
}

Operand forms(const Call& call) {
    const std::vector<GameForm> all = forms_born_by(as_count(call[0]));
    std::map<std::pair<Integer, Integer>, std::size_t> cells;
    std::size_t numbers = 0;
    for (const GameForm& form : all) {
        ++cells[{form.depth(), form.value().birthday()}];
        numbers += form.value().to_number() ? 1 : 0;
    }
    Report report{std::to_string(all.size())};
    for (const auto& [cell, count] : cells) {
        report.details.push_back("depth " + cell.first.to_string() + ", birthday " + cell.second.to_string() +
                                 ": " + std::to_string(count));
    }
    report.details.push_back("worth a number: " + std::to_string(numbers));
    return report;
}

Operand numbers(const Call& call) {
    GameSet set = call.set(0);
    std::erase_if(set, [](const ShortGame& game) { return !game.to_number(); });
    std::ranges::sort(set,
                      [](const ShortGame& a, const ShortGame& b) { return *a.to_number() < *b.to_number(); });
    return set;
}

Operand hasse(const Call& call) {
    const GameOrder order = call.order();
    Report report;
    for (std::size_t high = order.games().size(); high-- > 0;) {
        for (const std::size_t low : order.covered_by(high)) {
            report.details.push_back(order.games()[high].to_string() + " > " +
                                     order.games()[low].to_string());
            spend(report.details.back().size());
        }
    }
    report.text =
        std::to_string(order.games().size()) + " values, " + std::to_string(report.details.size()) + " edges";
    return report;
}

Operand winning_heap_moves(const Heaps& heaps) {
    constexpr std::size_t most_shown = 100;
    const std::vector<HeapMove> moves = heaps.rules.winning_moves(heaps.sizes, most_shown + 1);
    Report report{moves.empty() ? outcome_text(OutcomeClass::second) : outcome_text(OutcomeClass::first)};
    for (const auto& [heap, parts] : moves) {
        std::string left = parts.empty() ? "nothing" : parts.front().to_string();
        left += parts.size() > 1 ? " + " + parts.back().to_string() : "";
        report.details.push_back("heap " + std::to_string(heap + 1) + ": " + heaps.sizes[heap].to_string() +
                                 " -> " + left);
    }
    if (moves.size() > most_shown) {
        report.details.back() = "and more";
    }
    return report;
}

Operand winning_moves(const Call& call) {
    if (const auto* heaps = std::get_if<Heaps>(&call[0])) {
        return winning_heap_moves(*heaps);
    }
    const auto* stacks = std::get_if<Stacks>(&call[0]);
    Report report{outcome_text(as_value(call[0]).outcome())};
    for (const Mover mover : {Mover::left, Mover::right}) {
        std::string moves;
        if (stacks == nullptr) {
            const auto* written = std::get_if<GameForm>(&call[0]);
            for (const GameForm& option : (written != nullptr ? *written : call.game(0)).options(mover)) {
                if (is_safe(mover, option.value().outcome())) {
                    moves += (moves.empty() ? "to " : " or ") + option.to_string();
                }
            }
        } else if (const std::optional<StackMove> move = stacks->position.winning_move(mover)) {
            moves = "in stack " + std::to_string(move->stack + 1) + " at height " + to_string(move->place) +
                    ", to " + stacks->position.after(mover, *move).to_string();
        }
        report.details.push_back(side_name(mover) +
                                 (moves.empty() ? " loses by moving first" : " moves " + moves));
    }
    return report;
}

/// The nimbers form a field, so a finite set of them that holds 0 and 1 is one if it is closed.
Operand is_nim_field(const Call& call) {
    constexpr std::size_t largest = 1'024;
    const std::size_t size = as_count(call[0]);
    check_limit(size, largest, "the table is too large to check: the limit is {} nimbers");
    for (std::size_t a = 0; a < size; ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            if ((a ^ b) >= size || nim_product(a, b) >= size) {
                return truth(false);
            }
        }
    }
    return truth(size >= 2);
}

template <ShortGame (*from_text)(std::string_view), ShortGame (*from_sides)(std::size_t, std::size_t)>
Operand board(const Call& call) {
    return game(call.arguments.size() == 1 ? from_text(call.text(0))
                                           : from_sides(as_count(call[0]), as_count(call[1])));
}

constexpr std::size_t any = SIZE_MAX;

struct Function {
    std::string_view name;
    std::size_t least;
    std::size_t most;
    Operand (*run)(const Call&);
};

// clang-format off
constexpr Function functions[] = {
    {"Tiny", 1, 1, [](const Call& c) { return game(tiny(c.game(0))); }},
    {"Miny", 1, 1, [](const Call& c) { return game(-tiny(c.game(0))); }},
    {"Form", 1, 1, [](const Call& c) -> Operand { return Report{c.form(0).to_string()}; }},
    {"Depth", 1, 1, [](const Call& c) { return number(c.form(0).depth()); }},
    {"Steps", 1, 1, steps},
    {"LeftOptions", 1, 1, [](const Call& c) -> Operand { return c.game(0).options(Mover::left); }},
    {"RightOptions", 1, 1, [](const Call& c) -> Operand { return c.game(0).options(Mover::right); }},
    {"Birthday", 1, 1, birthday},
    {"Outcome", 1, 1, [](const Call& c) -> Operand { return Report{outcome_text(as_value(c[0]).outcome())}; }},
    {"Compare", 2, 2, [](const Call& c) { return relation(compare(as_value(c[0]), as_value(c[1]))); }},
    {"LeftStop", 1, 1, [](const Call& c) { return number(c.game(0).stop(Mover::left)); }},
    {"RightStop", 1, 1, [](const Call& c) { return number(c.game(0).stop(Mover::right)); }},
    {"Mean", 1, 1, [](const Call& c) { return number(c.game(0).mean()); }},
    {"Temperature", 1, 1, [](const Call& c) { return number(c.game(0).temperature()); }},
    {"ConwayProduct", 2, 2, [](const Call& c) { return multiply(c[0], c[1], c.warnings); }},
    {"Simplest", 2, 2, [](const Call& c) -> Operand {
        return GameValue(simplest_between(as_number(c[0]), as_number(c[1]))); }},
    {"WinningMoves", 1, 1, winning_moves},

    {"DifferenceGame", 2, 2, [](const Call& c) { return relation(play_difference(c.form(0), c.form(1))); }},
    {"Separator", 2, 2, separator},
    {"Separators", 3, 3, [](const Call& c) -> Operand { return separators(c.game(0), c.game(1), c.set(2)); }},
    {"EqualIn", 3, 3, [](const Call& c) -> Operand {
        return truth(separators(c.game(0), c.game(1), c.set(2)).empty()); }},
    {"Separation", 1, 1, separation},

    {"BornBy", 1, 1, [](const Call& c) -> Operand { return values_born_by(as_count(c[0])); }},
    {"CountBornByDay", 1, 1, [](const Call& c) { return number(values_born_by(as_count(c[0])).size()); }},
    {"Forms", 1, 1, forms},
    {"Sums", 1, 1, [](const Call& c) -> Operand { return pairwise_sums(c.set(0)); }},
    {"Numbers", 1, 1, numbers},
    {"Count", 1, 1, [](const Call& c) { return number(c.set(0).size()); }},
    {"ComparablePairs", 1, 1, [](const Call& c) { return number(c.order().comparable_pairs()); }},
    {"Antichains", 1, 1, [](const Call& c) { return number(c.order().count_antichains()); }},
    {"Width", 1, 1, [](const Call& c) { return number(c.order().widest_antichain().size()); }},
    {"WidestAntichain", 1, 1, [](const Call& c) -> Operand { return c.order().widest_antichain(); }},
    {"Hasse", 1, 1, hasse},

    {"Mex", 0, any, [](const Call& c) { return number(mex(mapped(c.arguments, as_size))); }},
    {"Nim", 1, any, [](const Call& c) -> Operand { return c.heaps(HeapGame::nim(), 0); }},
    {"Kayles", 1, any, [](const Call& c) -> Operand { return c.heaps(HeapGame::kayles(), 0); }},
    {"Octal", 2, any, [](const Call& c) -> Operand { return c.heaps(HeapGame::octal(c.text(0)), 1); }},
    {"NimSum", 2, 2, [](const Call& c) { return ordinal(nim_sum(c.size(0), c.size(1))); }},
    {"NimProduct", 2, 2, [](const Call& c) { return ordinal(nim_product(c.size(0), c.size(1))); }},
    {"NimExp", 2, 2, [](const Call& c) { return ordinal(nim_power(c.size(0), as_integer(c[1]))); }},
    {"IsNimField", 1, 1, is_nim_field},
    {"NaturalSum", 2, 2, [](const Call& c) { return ordinal(natural_sum(as_ordinal(c[0]), as_ordinal(c[1]))); }},
    {"NaturalProduct", 2, 2, [](const Call& c) {
        return ordinal(natural_product(as_ordinal(c[0]), as_ordinal(c[1]))); }},

    {"ToStack", 1, 1, [](const Call& c) -> Operand {
        return Stacks{{{CheckerStack::worth(as_number(c[0]))}}, false, true}; }},
    {"Signs", 1, 1, [](const Call& c) -> Operand { return Report{CheckerStack::worth(as_number(c[0])).signs()}; }},
    {"Domineering", 1, 2, board<domineering, domineering>},
    {"Clobber", 1, 2, board<clobber, clobber>},
};
// clang-format on

const Function& find_function(std::string_view name) {
    const std::string wanted = folded(name);
    const auto* found =
        std::find_if(std::begin(functions), std::end(functions),
                     [&](const Function& function) { return folded(function.name) == wanted; });
    if (found == std::end(functions)) {
        constexpr std::size_t longest_quoted = 40;
        throw InputError("unknown name '" + std::string(name.substr(0, longest_quoted)) + "'");
    }
    return *found;
}

} // namespace

std::string folded(std::string_view name) {
    std::string result = lower_case(name);
    std::erase(result, '_');
    return result;
}

void check_function(std::string_view name) { find_function(name); }

Operand call(std::string_view name, const std::vector<Operand>& arguments, Warnings& warnings) {
    const Function& function = find_function(name);
    if (arguments.size() < function.least || arguments.size() > function.most) {
        const std::string most = function.most == any ? " or more" : " or " + std::to_string(function.most);
        throw InputError(std::string(function.name) + " takes " + std::to_string(function.least) +
                         (function.most == function.least ? "" : most) +
                         (function.most == 1 ? " argument" : " arguments"));
    }
    return function.run({arguments, warnings});
}

} // namespace omegaboard::detail::games
