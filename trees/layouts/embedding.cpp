#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

/// Enough for the farthest offshoot that the layout reaches.
constexpr int max_legs = 500'000;
/// An infinite jump is looked for among so many of the first moves.
constexpr std::size_t moves_searched = 200;

std::size_t forks_laid_out(const Layout& layout) {
    return Lanes::max_lane_bits / layout.blueprint().lane_bits;
}

[[noreturn]] void refuse_far_offshoot(const Layout& layout, const Integer& number) {
    throw LimitError("offshoot " + number.to_string() + " is beyond the layout's limit of " +
                     std::to_string(forks_laid_out(layout)) + " forks from the start");
}

/// Steers the engine's jumps along the ladder ahead, to one child's resting square.
class OffshootFinder {
public:
    OffshootFinder(const Layout& layout, Integer number) : layout_(layout), number_(std::move(number)) {}

    std::optional<Move> find(Jumper start) {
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
                const Direction way = choose(gadget->stage());
                if (!is_behind(gadget->stage()) &&
                    std::find(options.begin(), options.end(), way) != options.end()) {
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

    [[nodiscard]] Direction choose(const Stage& stage) const {
        require_child(stage.node.child_count());
        // Walking an infinite ladder up to the limit would take a minute.
        if (!stage.node.child_count() && number_ > forks_laid_out(layout_)) {
            refuse_far_offshoot(layout_, number_);
        }
        if (layout_.blueprint().rests_on_forks() && stage.node.child(number_).is_leaf()) {
            throw InputError("child " + number_.to_string() +
                             " is a leaf, and in this construction a leaf has no offshoot");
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
            require_child(stage.index + 1);
            return true;
        }
        return layout_.blueprint().rests_on_forks() && stage.node.rank() <= 1;
    }

    void require_child(const Count& children) const {
        if (children && number_ >= *children) {
            throw InputError("the ladder ahead has no offshoot " + number_.to_string() + ": its node has " +
                             children->to_string() + (*children == 1 ? " child" : " children") +
                             ", counted from 0");
        }
    }

    /// Straight on is tried first, and from rest on a fork the offshoot is.
    void branch(const Jumper& jumper, std::vector<Direction> options, std::vector<Jumper>& waiting) const {
        const Direction preferred = jumper.heading().value_or(layout_.direction(Axis::b));
        std::stable_partition(options.begin(), options.end(),
                              [&](Direction way) { return way != preferred; });
        for (const Direction way : options) {
            waiting.push_back(jumper.after({way, 1}));
        }
    }

    const Layout& layout_;
    Integer number_;
};

} // namespace

Position embed(const Tree& tree, const Construction& construction, Rules rules) {
    Position position{Board::over(std::make_shared<const Layout>(construction.blueprint(), tree)),
                      Colour::black, rules};
    settle(position.board);
    return position;
}

Position embed_truncated(const Tree& tree, const Construction& construction, Rules rules,
                         const Integer& children) {
    if (children.sign() < 0) {
        throw InputError("a truncation cannot keep a negative number of children");
    }
    std::vector<Placement> pieces;
    for (const Element& element : lay_compact(*construction.blueprint(), tree, children).elements) {
        for (const auto& [squares, piece] : element.pieces(*construction.blueprint())) {
            for (Integer index = 0; index < *squares.count; ++index) {
                pieces.push_back({squares[index], piece});
            }
        }
    }
    Position position{{}, Colour::black, rules};
    position.board.put(std::move(pieces));
    return position;
}

std::optional<Construction> construction_of(const Position& position) {
    const Layout* layout = layout_of(position.board);
    return layout != nullptr ? std::optional(Construction(layout->shared_blueprint())) : std::nullopt;
}

Move offshoot_move(const Position& position, const Integer& number) {
    const Layout* layout = layout_of(position.board);
    if (layout == nullptr && pattern_of(position.board) != bait_columns().get()) {
        throw InputError("only figure 7 and a position with a 'tree' line have numbered offshoots");
    }
    if (position.turn != Colour::black) {
        throw InputError("only Black takes offshoots, and Red is to move");
    }
    if (layout == nullptr) {
        return column_move(position, number);
    }
    if (number > Lanes::max_lane_bits) {
        refuse_far_offshoot(*layout, number);
    }
    for (const Progression& group : pieces_that_can_jump(position.board, Colour::black).groups) {
        if (const auto move = number.sign() < 0
                                  ? std::nullopt
                                  : OffshootFinder(*layout, number).find({position, group.first})) {
            return *move;
        }
    }
    throw InputError("Black cannot reach offshoot " + number.to_string() +
                     " from here (offshoots are counted from 0)");
}

Move endless_move(const Position& position) {
    if (families_of(position.board) != nullptr) {
        throw InputError(
            "no infinite jump is looked for among indexed families: write the move by its squares");
    }
    // It is nearly always among the first few, and later moves are long.
    for (const std::size_t limit : {std::size_t{8}, moves_searched}) {
        for (const Move& move : legal_moves(position, limit).moves) {
            if (move.is_infinite()) {
                return move;
            }
        }
    }
    throw InputError("no infinite jump is in sight for " + std::string(name(position.turn)));
}

} // namespace omegaboard
