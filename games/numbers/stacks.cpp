// Stacks and their text.

#include <omegaboard/games/numbers/scanner.hpp>
#include <omegaboard/games/numbers/signs.hpp>
#include <omegaboard/games/short/names.hpp>
#include <omegaboard/games/stacks.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>

#include <algorithm>

namespace omegaboard {

using namespace detail::games;

namespace {

using Layer = CheckerStack::Layer;

const Layer& purple() {
    static const Layer layer{{CheckerColour::blue, 1}, {CheckerColour::red, 1}};
    return layer;
}

void add_layer(CheckerStack& stack, const Layer& layer) {
    if (layer.size() == 1) {
        stack.add(layer[0]);
    } else {
        stack.add_repeating(layer);
    }
}

void add_copies(CheckerStack& stack, const std::vector<Layer>& layers, const Integer& count) {
    detail::check_limit(count, CheckerStack::max_runs, "the stack is too tall: the limit is {} runs");
    for (Integer copy = 0; copy < count && !layers.empty(); ++copy) {
        std::ranges::for_each(layers, [&](const Layer& layer) { add_layer(stack, layer); });
    }
}

std::vector<Layer> one_turn(const Layer& layer) {
    return detail::mapped(layer, [](const CheckerRun& run) { return Layer{run}; });
}

/// Short runs are spelt out and stand together. Anything with a length stands apart.
std::string text_of(const std::vector<Layer>& layers, std::string_view letters) {
    constexpr int longest_spelt = 8;
    std::string text;
    bool was_spelt = true;
    for (const Layer& layer : layers) {
        const Ordinal& length = layer[0].length;
        const char letter = letters[static_cast<std::size_t>(layer[0].colour)];
        const bool is_spelt = layer.size() == 1 && length <= longest_spelt;
        text += text.empty() || (is_spelt && was_spelt) ? "" : " ";
        was_spelt = is_spelt;
        if (is_spelt) {
            text.append(detail::to_size(length.finite_part()), letter);
        } else if (layer.size() == 1) {
            const bool is_plain = length.is_finite() || length == Ordinal::omega();
            text += letter + (is_plain ? "*" + to_string(length) : "*(" + to_string(length) + ")");
        } else {
            text +=
                layer == purple() && letter == 'B' ? "P" : "(" + text_of(one_turn(layer), letters) + ")*w";
        }
        check_length(text);
    }
    return text.empty() ? "empty" : text;
}

Ordinal read_length(Scanner& scanner) {
    const TextPlace place = scanner.place(scanner.mark());
    if (scanner.take("(")) {
        return scanner.bracketed_ordinal();
    }
    Ordinal length = scanner.take("w")    ? Ordinal::omega()
                     : scanner.at_digit() ? Ordinal(Integer::parse(scanner.digits()))
                                          : throw InputError("expected a length", place);
    if (scanner.at("^") || scanner.at("*")) {
        scanner.fail("put a compound length in brackets, as in B*(w*2)");
    }
    return length;
}

std::optional<CheckerStack> read_item(Scanner& scanner) {
    CheckerStack item;
    if (scanner.take("(")) {
        const Scanner::Nesting nesting(scanner);
        item = read_stack(scanner);
        scanner.expect(")");
    } else if (scanner.take("DeepPurple") || scanner.take("P")) {
        item.add_repeating(purple());
    } else if (const bool is_deep = scanner.take("DeepBlue"); is_deep || scanner.take("B")) {
        item.add({CheckerColour::blue, is_deep ? Ordinal::omega() : 1});
    } else if (const bool is_deep_red = scanner.take("DeepRed"); is_deep_red || scanner.take("R")) {
        item.add({CheckerColour::red, is_deep_red ? Ordinal::omega() : 1});
    } else if (scanner.take("G")) {
        item.add({CheckerColour::green, 1});
    } else if (!scanner.take("empty")) {
        return {};
    }
    return item;
}

void add_repeated(CheckerStack& stack, const std::vector<Layer>& layers, const Ordinal& count) {
    if (layers.size() == 1 && layers[0].size() == 1) {
        stack.add({layers[0][0].colour, layers[0][0].length * count});
        return;
    }
    const auto [omegas, rest] = divide(count, Ordinal::omega());
    if (!omegas.is_zero() && !layers.empty()) {
        Layer runs;
        for (const Layer& layer : layers) {
            if (layer.size() > 1 || !omegas.is_finite()) {
                throw InputError("a pattern that repeats can itself be repeated only finitely often");
            }
            runs.push_back(layer[0]);
        }
        add_copies(stack, {runs}, omegas.finite_part());
    }
    add_copies(stack, layers, rest.finite_part());
}

} // namespace

Ordinal detail::games::period_of(const Layer& layer) {
    Ordinal sum;
    for (const CheckerRun& run : layer) {
        spend(4);
        sum += run.length;
    }
    return sum;
}

Ordinal detail::games::height_of(const Layer& layer) {
    return period_of(layer) * (layer.size() == 1 ? 1 : Ordinal::omega());
}

CheckerStack detail::games::read_stack(Scanner& scanner) {
    CheckerStack stack;
    for (scanner.mark(); const std::optional<CheckerStack> item = read_item(scanner); scanner.mark()) {
        scanner.mark();
        add_repeated(stack, item->layers(), scanner.take("*") ? read_length(scanner) : 1);
    }
    if (!scanner.at_end() && !scanner.at(")") && !scanner.at("+") && !scanner.at(",")) {
        scanner.fail("expected a checker: B, R, G, P, DeepBlue, DeepRed or DeepPurple");
    }
    return stack;
}

CheckerStack CheckerStack::parse(std::string_view text, const TextPlace& origin) {
    const Calculation calculation;
    Scanner scanner(text, origin);
    CheckerStack stack = read_stack(scanner);
    if (!scanner.at_end()) {
        scanner.fail("expected the end of the stack");
    }
    return stack;
}

void CheckerStack::push(Layer layer) {
    spend(4 * layer.size());
    detail::check_limit(runs_ + layer.size(), max_runs, "the stack is too tall: the limit is {} runs");
    runs_ += layer.size();
    layers_.push_back(std::move(layer));
}

void CheckerStack::add(const CheckerRun& run) {
    spend(4);
    if (!layers_.empty() && layers_.back().size() == 1 && layers_.back()[0].colour == run.colour) {
        layers_.back()[0].length += run.length;
    } else if (!run.length.is_zero()) {
        push({run});
    }
}

void CheckerStack::add_repeating(const std::vector<CheckerRun>& runs) {
    CheckerStack turn;
    std::ranges::for_each(runs, [&](const CheckerRun& run) { turn.add(run); });
    Layer layer = detail::mapped(turn.layers_, [](const Layer& run) { return run[0]; });
    if (layer.size() < 2) {
        add(layer.empty() ? CheckerRun() : CheckerRun{layer[0].colour, layer[0].length * Ordinal::omega()});
        return;
    }
    if (layer.front().colour == layer.back().colour) {
        add(layer.front());
        layer.back().length += layer.front().length;
        layer.erase(layer.begin());
    }
    // A turn just below its own repetition is part of it.
    if (layers_.size() >= layer.size() &&
        std::equal(layer.rbegin(), layer.rend(), layers_.rbegin(),
                   [](const CheckerRun& run, const Layer& top) { return top == Layer{run}; })) {
        layers_.resize(layers_.size() - layer.size());
        runs_ -= layer.size();
    }
    push(std::move(layer));
}

Ordinal CheckerStack::height() const {
    Ordinal sum;
    for (const Layer& layer : layers_) {
        sum += height_of(layer);
    }
    return sum;
}

CheckerStack CheckerStack::below(const Ordinal& place) const {
    CheckerStack result;
    Ordinal rest = place;
    for (const Layer& layer : layers_) {
        if (const Ordinal height = height_of(layer); height <= rest) {
            add_layer(result, layer);
            rest = left_subtract(height, rest);
            continue;
        }
        auto [turns, part] = divide(rest, period_of(layer));
        add_copies(result, one_turn(layer), turns.finite_part());
        for (const CheckerRun& run : layer) {
            const Ordinal length = std::min(run.length, part);
            result.add({run.colour, length});
            part = left_subtract(length, part);
        }
        break;
    }
    return result;
}

std::optional<CheckerColour> CheckerStack::colour_at(const Ordinal& place) const {
    if (place >= height()) {
        return {};
    }
    return below(place + 1).layers_.back()[0].colour;
}

std::string CheckerStack::to_string() const { return text_of(layers_, "BRG"); }

std::string CheckerStack::signs() const { return text_of(layers_, "+-G"); }

} // namespace omegaboard
