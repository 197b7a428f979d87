// Black's move to a numbered offshoot. The layout only says which way to turn at each fork; every jump is
// made by the engine, on the real board, so the move is legal whatever has been edited. The work is
// proportional to the number of forks passed.
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Enough for the farthest offshoot that the layout reaches.
constexpr int max_legs = 500'000;

/// Steers the engine's jumps along the ladder ahead, to one child's resting square.
class OffshootFinder {
public:
    OffshootFinder(const Layout& layout, Integer number, std::size_t max_forks)
        : layout_(layout), number_(std::move(number)), max_forks_(max_forks) {}

    [[nodiscard]] std::optional<Move> find(Jumper start) const {
        std::vector<Jumper> waiting{std::move(start)};
        for (int legs = 0; !waiting.empty() && legs < max_legs; ++legs) {
            Jumper jumper = std::move(waiting.back());
            waiting.pop_back();
            const std::vector<Direction> options = jumper.options();
            const auto gadget = jumper.heading() ? layout_.centred_on(jumper.square()) : std::nullopt;
            if (gadget && is_wanted(*gadget)) {
                return jumper.may_stop() ? std::optional(jumper.move()) : std::nullopt;
            }
            if (gadget && gadget->site->gadget == &layout_.blueprint().fork) {
                const Direction way = choose(gadget->stage(), jumper);
                if (!is_behind(gadget->stage()) && is_among(way, options)) {
                    jumper.advance({way, 1});
                    waiting.push_back(std::move(jumper));
                }
            } else if (is_astray(jumper)) {
                continue;
            } else if (options.size() == 1) {
                jumper.advance({options[0], jumper.leg(options[0]).value_or(1)});
                waiting.push_back(std::move(jumper));
            } else {
                branch(jumper, options, waiting);
            }
        }
        return std::nullopt;
    }

private:
    [[noreturn]] void refuse_as_far(const Jumper& jumper) const {
        throw LimitError("offshoot " + number_.to_string() + " is beyond the layout's limit of " +
                         std::to_string(max_forks_) + " forks from the start. The move is legal" +
                         (layout_.is_edited_beyond(jumper) ? " unless an edit blocks it" : "") +
                         "; 'generate --layout fan' writes a position in which it can be played");
    }

    [[nodiscard]] Integer child(const Stage& stage) const {
        return child_at_fork(layout_.blueprint(), stage.node, stage.index);
    }

    /// Whether the wanted child's fork has been passed, and will not come again.
    [[nodiscard]] bool is_behind(const Stage& stage) const {
        return stage.index > number_ && !children_recur(layout_.blueprint(), stage.node);
    }

    [[nodiscard]] bool is_wanted(const Entrance& gadget) const {
        const Stage stage = gadget.stage();
        if (layout_.blueprint().rests_on_forks()) {
            return gadget.site->gadget == &layout_.blueprint().fork && child(stage) == number_;
        }
        return stage.is_offshoot && stage.index == number_;
    }

    [[nodiscard]] Direction choose(const Stage& stage, const Jumper& jumper) const {
        require_child(stage.node.child_count(), number_);
        if (layout_.blueprint().rests_on_forks() && stage.node.child(number_).is_leaf()) {
            throw InputError("child " + number_.to_string() +
                             " is a leaf, and in this construction a leaf has no offshoot");
        }
        // Walking a ladder up to the limit would take a minute.
        if (number_ > (stage.node.child_count() ? Doubling::max_lane_bits : max_forks_)) {
            refuse_as_far(jumper);
        }
        return layout_.direction(child(stage) == number_ ? Axis::b : Axis::a);
    }

    /// Whether the piece is on another child's offshoot, or on an infinite ladder without forks.
    [[nodiscard]] bool is_astray(const Jumper& jumper) const {
        const auto entrance =
            jumper.heading() ? layout_.entrance(jumper.square(), *jumper.heading()) : std::nullopt;
        if (!entrance) {
            return false;
        }
        const Stage stage = entrance->stage();
        if (stage.is_offshoot && stage.index != number_) {
            require_child(stage.index + 1, number_);
            return true;
        }
        return layout_.blueprint().rests_on_forks() && stage.node.rank() <= 1;
    }

    /// Straight on is tried first, and from rest on a fork the offshoot is.
    void branch(const Jumper& jumper, std::vector<Direction> options, std::vector<Jumper>& waiting) const {
        const Direction preferred = jumper.heading().value_or(layout_.direction(Axis::b));
        std::ranges::stable_partition(options, [&](Direction way) { return way != preferred; });
        for (const Direction way : options) {
            waiting.push_back(jumper.after({way, 1}));
        }
    }

    const Layout& layout_;
    Integer number_;
    std::size_t max_forks_;
};

} // namespace

Move Doubling::offshoot_move(const Position& position, const Integer& number) const {
    const OffshootFinder finder(*this, number, max_lane_bits / lane_.bits);
    if (number >= slow_offshoot) {
        Budget::announce(std::string(slow_offshoot_note));
    }
    for (const Progression& group : pieces_that_can_jump(position.board, Colour::black).groups) {
        if (const auto move = number.sign() < 0 ? std::nullopt : finder.find({position, group.first})) {
            return *move;
        }
    }
    refuse_offshoot(number);
}

} // namespace omegaboard::detail
