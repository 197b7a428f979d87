#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/lemmas/zones.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/sampling.hpp>

#include <algorithm>
#include <deque>
#include <numeric>

namespace omegaboard::detail {
namespace {

constexpr int early_children = 128;
/// The last telling child is 2 to this power, which is more than a googol.
constexpr std::size_t farthest_bits = 333;
constexpr int legs_to_a_ladder = 200;
/// The search for a trap: the nodes that it looks at, what one of unknown value counts for, and its longest
/// line.
constexpr std::size_t max_trap_nodes = 4'000;
constexpr std::size_t cost_of_bounds = 100;
constexpr std::size_t max_trap_moves = 1'000;

/// Whether one value is known to be no more than another, where having none is the most.
bool is_no_more(const TreeValue& one, const TreeValue& another) {
    return another.is_none || (!one.is_none && one.at_most && *one.at_most <= another.at_least);
}

const Layout* layout_of_game(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    return embedded != nullptr && embedded->is_game ? embedded->layout : nullptr;
}

/// Nothing if the child is too large to make.
std::optional<Tree> child_if_any(const Tree& node, const Integer& number) {
    std::optional<Tree> child;
    limit_met_by([&] { child = node.child(number); });
    return child;
}

} // namespace

std::optional<std::size_t> better_option(const Tree& node) {
    const TreeValue first = node.child(0).value();
    const TreeValue second = node.child(1).value();
    if (is_no_more(first, second)) {
        return 0;
    }
    return is_no_more(second, first) ? std::optional<std::size_t>(1) : std::nullopt;
}

std::vector<Integer> telling_children(const Count& children) {
    std::vector<Integer> numbers(early_children);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (std::size_t bits = 7; bits <= farthest_bits; bits += 1 + bits / 24) {
        numbers.insert(numbers.end(), {Integer(1) << bits, (Integer(1) << bits) + 1});
    }
    std::erase_if(numbers, [&](const Integer& number) { return children && number >= *children; });
    return numbers;
}

std::optional<Integer> child_without_value(const Stage& stage) {
    const Tree& node = stage.node;
    if (stage.is_offshoot) {
        return node.value().is_none ? std::optional(stage.index) : std::nullopt;
    }
    const auto has_one_from = [&](const Integer& first) { return node.tail_value(first).is_none; };
    if (!has_one_from(stage.index)) {
        return std::nullopt;
    }
    const Count end = least(stage.end, node.child_count());
    for (const Integer& ahead : telling_children(end ? Count(*end - stage.index) : endless)) {
        Budget::check();
        if (const auto child = child_if_any(node, stage.index + ahead); child && child->value().is_none) {
            return stage.index + ahead;
        }
    }
    // If there is a last one, the tails say where.
    Integer low = stage.index;
    Integer high = end.value_or(low + (Integer(1) << farthest_bits));
    if (has_one_from(high)) {
        return std::nullopt;
    }
    while (high - low > 1) {
        const Integer middle = (low + high) >> 1;
        (has_one_from(middle) ? low : high) = middle;
    }
    return node.child(low).value().is_none ? std::optional(low) : std::nullopt;
}

std::optional<OpenChoice> open_choice(const Position& position) {
    const Layout* layout = position.turn == Colour::red ? layout_of_game(position) : nullptr;
    for (const Square& square : layout != nullptr ? black_pieces_in_play(position) : std::vector<Square>{}) {
        const auto place = layout->centred_on(square);
        if (place && place->site->gadget->is_choice()) {
            const auto lemmas = lemmas_of(*layout->embedded_tree(), position.rules);
            const Lemma& lemma = lemmas->of(*place->site->gadget);
            const auto laid = [&](const Move& move) { return shifted(move, layout->square(place->point())); };
            return lemma.holds() ? std::optional(OpenChoice{place->stage().node, mapped(lemma.options, laid)})
                                 : std::nullopt;
        }
    }
    return std::nullopt;
}

Move option_move(const Position& position, const Integer& option) {
    const auto choice = open_choice(position);
    if (!choice) {
        throw InputError(position.turn == Colour::red
                             ? "Red has options only where Black rests in a choice of a game"
                             : "only Red takes options, and Black is to move");
    }
    if (option != 0 && option != 1) {
        throw InputError("Red has the options 0 and 1; any further ones lie beyond option 1");
    }
    return choice->captures[to_size(option)];
}

std::optional<std::size_t> option_of(const Position& position, const Move& move) {
    const auto choice = open_choice(position);
    if (!choice || !is_among(move, choice->captures)) {
        return std::nullopt;
    }
    return move == choice->captures[0] ? 0 : 1;
}

std::optional<WayIn> way_in(const Position& position) {
    const Layout* layout = position.turn == Colour::black ? layout_of_game(position) : nullptr;
    if (layout == nullptr) {
        return std::nullopt;
    }
    std::deque<Jumper> waiting;
    for (const Progression& group : pieces_that_can_jump(position.board, Colour::black).groups) {
        waiting.emplace_back(position, group.first);
    }
    for (int legs = 0; !waiting.empty() && legs < legs_to_a_ladder; ++legs, waiting.pop_front()) {
        const Jumper& jumper = waiting.front();
        const auto reached =
            jumper.heading() ? layout->entrance(jumper.square(), *jumper.heading()) : std::nullopt;
        if (reached && reached->site->gadget != &layout->blueprint().start) {
            return WayIn{jumper, reached->stage()};
        }
        for (const Direction direction : jumper.options()) {
            waiting.push_back(jumper.after({direction, 1}));
        }
    }
    return std::nullopt;
}

std::optional<Move> endless_offshoot(const Position& position) {
    const auto way = way_in(position);
    const auto number = way ? child_without_value(way->stage) : std::nullopt;
    return number ? try_offshoot(position, *number) : std::nullopt;
}

std::vector<Integer> way_to_a_trap(const Stage& stage, std::size_t option) {
    /// A child, and the offshoots that lead to its resting square.
    struct Lead {
        Tree node;
        std::vector<Integer> offshoots;
    };
    std::deque<Lead> waiting;
    std::size_t work = 0;
    const auto add_children = [&](const Tree& node, const std::vector<Integer>& offshoots) {
        for (const Integer& number : telling_children(node.child_count())) {
            const auto child = ++work < max_trap_nodes ? child_if_any(node, number) : std::nullopt;
            if (child && child->is_game() && offshoots.size() < max_trap_moves) {
                waiting.push_back({*child, offshoots});
                waiting.back().offshoots.push_back(number);
            }
        }
    };
    stage.is_offshoot ? waiting.push_back({stage.node, {stage.index}}) : add_children(stage.node, {});
    for (; !waiting.empty() && work < 2 * max_trap_nodes; waiting.pop_front()) {
        Budget::check();
        const auto& [node, offshoots] = waiting.front();
        if (!node.is_red()) {
            add_children(node, offshoots);
            continue;
        }
        const TreeValue taken = node.child(option).value();
        const TreeValue other = node.child(1 - option).value();
        if (!taken.is_known() || !other.is_known()) {
            work += cost_of_bounds;
        } else if (!is_no_more(taken, other)) {
            return offshoots;
        } else {
            add_children(node.child(option), offshoots);
        }
    }
    return {};
}

} // namespace omegaboard::detail
