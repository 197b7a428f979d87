#include <omegaboard/games/calculator/operand.hpp>
#include <omegaboard/games/short/names.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>

#include <algorithm>

namespace omegaboard::detail::games {
namespace {

[[noreturn]] void refuse(const char* wanted, const Operand& found) {
    constexpr std::size_t longest_quoted = 60;
    throw InputError(std::string("expected ") + wanted + ", not " +
                     shortened(report_of(found).text, longest_quoted));
}

template <typename Value>
Value required(std::optional<Value> value, const char* wanted, const Operand& found) {
    if (!value) {
        refuse(wanted, found);
    }
    return *std::move(value);
}

std::optional<Integer> integer_of(const std::optional<Surreal>& number) {
    const std::optional<Rational> real = number ? number->to_rational() : std::nullopt;
    return real && real->is_integer() ? std::optional(real->numerator()) : std::nullopt;
}

/// Both as ordinals, if they are ordinals and one is infinite: only then can Cantor's arithmetic differ.
std::optional<std::pair<Ordinal, Ordinal>> infinite_ordinals(const GameValue& a, const GameValue& b) {
    if (a.number().sign() == 0 && b.number().sign() == 0) {
        return {};
    }
    const auto ordinal = [](const GameValue& value) {
        const std::optional<Surreal> number = value.to_surreal();
        return number ? number->to_ordinal() : std::nullopt;
    };
    const std::optional<Ordinal> first = ordinal(a);
    const std::optional<Ordinal> second = ordinal(b);
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

void warn_of_cantor(Warnings& warnings) {
    warnings.emplace_back(
        "sums and products are Conway's here, so 1 + w is w + 1 and 2*w is w*2; for Cantor's, "
        "write Ordinal(...)");
}

std::vector<Operand> spliced(const std::vector<Operand>& operands) {
    std::vector<Operand> result;
    for (const Operand& operand : operands) {
        if (const auto* set = std::get_if<GameSet>(&operand)) {
            spend(20 * set->size());
            std::transform(set->begin(), set->end(), std::back_inserter(result),
                           [](const ShortGame& game) { return GameValue(game); });
        } else {
            result.push_back(operand);
        }
    }
    return result;
}

} // namespace

GameValue as_value(const Operand& operand) {
    if (const auto* value = std::get_if<GameValue>(&operand)) {
        return *value;
    }
    if (const auto* form = std::get_if<GameForm>(&operand)) {
        return form->value();
    }
    if (const auto* heaps = std::get_if<Heaps>(&operand)) {
        return ShortGame::nimber(heaps->rules.grundy_value(heaps->sizes));
    }
    if (const auto* stacks = std::get_if<Stacks>(&operand)) {
        return stacks->position.value();
    }
    refuse("a game", operand);
}

ShortGame as_game(const Operand& operand) {
    const GameValue value = as_value(operand);
    if (value.number().sign() != 0) {
        refuse("a short game", value);
    }
    return value.game();
}

Surreal as_number(const Operand& operand) {
    const GameValue value = as_value(operand);
    return required(value.to_surreal(), "a number", value);
}

Ordinal as_ordinal(const Operand& operand) {
    return required(as_number(operand).to_ordinal(), "an ordinal", operand);
}

Integer as_integer(const Operand& operand) {
    return required(integer_of(as_number(operand)), "an integer", operand);
}

std::size_t as_count(const Operand& operand) {
    const Integer count = as_integer(operand);
    if (count.sign() < 0) {
        refuse("a number from 0 up", operand);
    }
    return static_cast<std::size_t>(count.to_int64().value_or(INT64_MAX));
}

const GameSet& as_set(const Operand& operand) {
    if (!std::holds_alternative<GameSet>(operand)) {
        refuse("a set of games, such as {0,*} or BornBy(2)", operand);
    }
    return std::get<GameSet>(operand);
}

Operand add(Operand a, const Operand& b, Warnings& warnings) {
    auto* stacks = std::get_if<Stacks>(&a);
    if (const auto* more = std::get_if<Stacks>(&b); stacks != nullptr && more != nullptr) {
        std::vector<CheckerStack>& all = stacks->position.stacks;
        append_all(all, more->position.stacks);
        stacks->is_shown = false;
        return a;
    }
    auto* heaps = std::get_if<Heaps>(&a);
    if (const auto* more = std::get_if<Heaps>(&b);
        heaps != nullptr && more != nullptr && heaps->rules == more->rules) {
        heaps->sizes.insert(heaps->sizes.end(), more->sizes.begin(), more->sizes.end());
        return a;
    }
    const GameValue first = as_value(a);
    const GameValue second = as_value(b);
    // Cantor's sum drops the terms of the first that are smaller than all of the second.
    if (second.number().sign() > 0 && first != GameValue() && first.to_surreal() &&
        first.to_surreal()->terms().back().exponent < second.number().terms().front().exponent &&
        infinite_ordinals(first, second)) {
        warn_of_cantor(warnings);
    }
    return first + second;
}

Operand negate(const Operand& operand) {
    if (const auto* form = std::get_if<GameForm>(&operand)) {
        return -*form;
    }
    if (const auto* set = std::get_if<GameSet>(&operand)) {
        return mapped(*set, std::negate());
    }
    return -as_value(operand);
}

Operand multiply(const Operand& a, const Operand& b, Warnings& warnings) {
    if (const auto* stacks = std::get_if<Stacks>(&a); stacks != nullptr && stacks->is_bare) {
        throw InputError("for a run of checkers write Stacks(B R*w); for a product put the number first");
    }
    const GameValue first = as_value(a);
    const GameValue second = as_value(b);
    const std::optional<Surreal> x = first.to_surreal();
    const std::optional<Surreal> y = second.to_surreal();
    if (x && y) {
        const Surreal product = *x * *y;
        if (const auto ordinals = infinite_ordinals(first, second);
            ordinals && Surreal(ordinals->first * ordinals->second) != product) {
            warn_of_cantor(warnings);
        }
        return GameValue(product);
    }
    for (const auto& [count, value] : {std::pair(x, second), std::pair(y, first)}) {
        if (const auto real = integer_of(count)) {
            return GameValue(value.number() * *count, conway_product(ShortGame::number(*real), value.game()));
        }
    }
    for (const Operand* factor : {&a, &b}) {
        if (const auto* form = std::get_if<GameForm>(factor); form != nullptr && !form->reduction().empty()) {
            warnings.emplace_back("the product is that of the canonical forms; other forms may give another");
        }
    }
    return GameValue(conway_product(as_game(first), as_game(second)));
}

Operand raise(const Operand& base, const Operand& exponent, Warnings& warnings) {
    const Surreal x = as_number(base);
    const Surreal y = as_number(exponent);
    if (x == conway_omega_power(1)) {
        return GameValue(conway_omega_power(y));
    }
    const std::optional<Integer> count = integer_of(y);
    if (!count) {
        throw InputError(
            "only w can be raised to a power that is not an integer; for Cantor's power write Ordinal(...)");
    }
    const Surreal power = integer_power(x, *count);
    if (const auto ordinals = infinite_ordinals(x, y);
        ordinals && Surreal(pow(ordinals->first, ordinals->second)) != power) {
        warn_of_cantor(warnings);
    }
    return GameValue(power);
}

Operand braces(const std::vector<Operand>& lefts, const std::vector<Operand>& rights) {
    const std::array<std::vector<Operand>, 2> sides{spliced(lefts), spliced(rights)};
    std::array<std::vector<GameForm>, 2> forms;
    bool is_short = true;
    for (const Hand hand : {left, right}) {
        for (const Operand& option : sides[hand]) {
            const GameValue value = as_value(option);
            is_short = is_short && value.number().sign() == 0;
            forms[hand].push_back(std::holds_alternative<GameForm>(option) ? std::get<GameForm>(option)
                                                                           : value.game());
        }
    }
    if (is_short) {
        return GameForm(std::move(forms[left]), std::move(forms[right]));
    }
    std::array<std::optional<Surreal>, 2> bounds;
    for (const Hand hand : {left, right}) {
        for (const Operand& option : sides[hand]) {
            const Surreal number = as_number(option);
            if (!bounds[hand] || (number - *bounds[hand]).sign() == sign_of(hand)) {
                bounds[hand] = number;
            }
        }
    }
    return GameValue(simplest_between(bounds[left], bounds[right]));
}

GameSet set_of(const std::vector<Operand>& members) {
    return first_of_each(mapped(spliced(members), as_game));
}

Report truth(bool holds) { return {holds ? "true" : "false"}; }

Report report_of(const Operand& operand) {
    if (const auto* report = std::get_if<Report>(&operand)) {
        return *report;
    }
    if (const auto* set = std::get_if<GameSet>(&operand)) {
        return {"{" + list_text(*set, ",") + "}"};
    }
    const auto* stacks = std::get_if<Stacks>(&operand);
    return {stacks != nullptr && stacks->is_shown ? stacks->position.to_string()
                                                  : as_value(operand).to_string()};
}

} // namespace omegaboard::detail::games
