// Where each ladder and gadget of a block goes. Main ladders run along a, offshoots along b, and an
// offshoot's whole subtree lies above its parent's ladder and before the next offshoot. Saved positions
// depend on every number here, and reach.cpp must allow every step. The builder walks the tree depth first,
// in time proportional to the elements that it lays.
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/trees/blocks/block_builder.hpp>
#include <omegaboard/trees/doubling/builder.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// The compact part stops taking whole finite subtrees at this size, or this nesting.
constexpr std::size_t max_compact_elements = 20'000;
constexpr std::size_t max_compact_recursion = 200;
/// Resting places with several exits are compact while fewer than so many ladders and others enclose them.
constexpr int max_compact_nesting = 3;
constexpr std::size_t max_cut_recursion = 2'000;

class Builder final : BlockBuilder {
public:
    enum class Mode : std::uint8_t { compact, lane, cut };

    /// `limit` is the longest chain of a lane, or the children that a cut keeps.
    Builder(const Blueprint& blueprint, Mode mode, Integer limit, Integer edge)
        : blueprint_(blueprint), mode_(mode), limit_(std::move(limit)), edge_(std::move(edge)) {}

    std::shared_ptr<Block> from_start(const Tree& tree) {
        Port cursor;
        const Stage root{tree};
        if (tree.is_leaf() || (mode_ == Mode::cut && limit_.is_zero())) {
            place(blueprint_.zero, cursor, root);
        } else {
            place(blueprint_.start, cursor, root);
            main_ladder(leave(cursor, blueprint_.start.exits[0], root), root, 0);
        }
        return close();
    }

    std::shared_ptr<Block> from_corner(const Point& corner, const Stage& stage) {
        Port cursor{corner, Axis::a};
        run(cursor, 1, stage);
        if (stage.is_offshoot) {
            turn_up(cursor, stage, 0);
            offshoot(cursor, stage, 0);
        } else {
            main_ladder(cursor, stage, 0);
        }
        return close();
    }

private:
    void count_pieces(const Integer& pieces) override {
        pieces_ += pieces;
        check_limit(mode_ == Mode::cut ? pieces_ : 0, Board::max_listed_pieces, too_many_pieces);
    }

    Port leave(const Port& entry, const Port& exit, const Stage& stage) {
        Port cursor{entry.point + exit.point, exit.heading};
        run(cursor, blueprint_.lead, stage);
        return cursor;
    }

    [[nodiscard]] bool may_rest(int nesting) const {
        return mode_ != Mode::compact ||
               (!is_full() && (blueprint_.rest->can_chain() || nesting < max_compact_nesting));
    }
    [[nodiscard]] bool is_full() const {
        return size() >= max_compact_elements || recursion_ >= max_compact_recursion;
    }

    /// The least a for a ladder along b that leads to this stage.
    [[nodiscard]] Integer free_column(const Stage& stage, int nesting) const {
        const bool rests_next = stage.is_offshoot ? !stage.node.is_leaf() : children(stage.node) == Count(1);
        return edge_ + room_for_column(blueprint_,
                                       rests_next && blueprint_.rest && may_rest(nesting) && !is_lane_spent_);
    }

    void turn_up(Port& cursor, const Stage& stage, int nesting) {
        if (cursor.heading == Axis::a) {
            run_to(cursor, free_column(stage, nesting), stage);
            turn(cursor, stage);
        }
    }

    void leave_open(Port cursor, const Stage& stage, int nesting) {
        turn_up(cursor, stage, nesting);
        run(cursor, 1, stage);
        add_output(stage);
        edge_ = std::max(edge_, cursor.point.x);
    }

    void dead_end(const Port& cursor, const Stage& stage) {
        place(blueprint_.end, cursor, stage);
        edge_ = std::max(edge_, cursor.point.x + blueprint_.end.box.high.x);
    }

    [[nodiscard]] Count children(const Tree& node) const {
        const Count all = blueprint_.rests_on_forks() ? endless : node.child_count();
        return mode_ == Mode::cut ? least(all, limit_) : all;
    }

    [[nodiscard]] bool may_fork(const Count& count, int forks, int nesting) const {
        if (mode_ != Mode::compact) {
            return mode_ == Mode::cut || (forks == 0 && nesting == 0 && !is_lane_spent_);
        }
        const auto level = static_cast<std::size_t>(nesting);
        return !is_full() && (count || (level < blueprint_.compact_forks.size() &&
                                        forks < blueprint_.compact_forks[level]));
    }

    void main_ladder(Port cursor, Stage stage, int nesting) {
        Budget::require_stack();
        check_limit(++recursion_, max_cut_recursion, "this truncation nests more than {} ladders");
        const Count count = children(stage.node);
        const int inner = nesting + (count && mode_ == Mode::compact ? 0 : 1);
        for (int forks = 0;; ++forks, ++stage.index) {
            if (!may_fork(count, forks, nesting)) {
                leave_open(cursor, stage, nesting);
                break;
            }
            if (count == Count(stage.index)) {
                turn_up(cursor, stage, nesting);
                dead_end(cursor, stage);
                break;
            }
            const Integer number = child_at_fork(blueprint_, stage.node, stage.index);
            const Tree child = stage.node.child(number);
            const Stage ahead{child, blueprint_.rests_on_forks() ? 0 : number, stage.depth + 1,
                              !blueprint_.rests_on_forks()};
            if (ahead.is_offshoot && count == Count(stage.index + 1)) {
                turn_up(cursor, ahead, inner);
                offshoot(cursor, ahead, inner);
                break;
            }
            if (ahead.is_offshoot || !child.is_leaf()) {
                cursor = fork(cursor, stage, ahead, inner);
            } else {
                count_pieces(1); // So that a cut with very many children, all leaves, ends too.
            }
        }
        --recursion_;
    }

    Port fork(Port cursor, const Stage& stage, const Stage& ahead, int nesting) {
        const Gadget& gadget = blueprint_.fork;
        if (cursor.heading == Axis::b) {
            turn(cursor, stage);
        }
        run_to(cursor, free_column(ahead, nesting) - gadget.exits[0].point.x, stage);
        run_to(cursor, edge_ + room_for_fork(blueprint_), stage);
        place(gadget, cursor, stage);
        const std::size_t first = size();
        const Port branch = leave(cursor, gadget.exits[0], ahead);
        ahead.is_offshoot ? offshoot(branch, ahead, nesting) : main_ladder(branch, ahead, nesting);
        close_from(first);
        return leave(cursor, gadget.exits[1], {stage.node, stage.index + 1, stage.depth});
    }

    void offshoot(const Port& cursor, const Stage& stage, int nesting) {
        if (stage.node.is_leaf()) {
            dead_end(cursor, stage);
        } else if (!may_rest(nesting) || is_lane_spent_) {
            leave_open(cursor, stage, nesting);
        } else {
            is_lane_spent_ = mode_ == Mode::lane;
            blueprint_.rest->can_chain() ? chain(cursor, stage, nesting)
                                         : fan_out(cursor, stage, nesting + 1);
        }
    }

    void chain(Port cursor, const Stage& stage, int nesting) {
        const Gadget& gadget = *blueprint_.rest;
        edge_ = std::max(edge_, cursor.point.x + gadget.box.high.x);
        const Stage next = place_chain(gadget, cursor, stage, mode_ == Mode::lane ? Count(limit_) : endless);
        run(cursor, blueprint_.lead, next);
        next.is_offshoot ? offshoot(cursor, next, nesting) : main_ladder(cursor, next, nesting);
    }

    /// Leads each exit under the subtrees of those before it, to a column of its own.
    void fan_out(const Port& entry, const Stage& stage, int nesting) {
        const Gadget& gadget = *blueprint_.rest;
        place(gadget, entry, stage);
        const Stage next{stage.node, 0, stage.depth};
        const Integer top = entry.point.y + top_of_fan(gadget);
        Integer row = top;
        for (const Port& exit : gadget.exits) {
            const std::size_t first = size();
            Port cursor = leave(entry, exit, next);
            if (cursor.heading == Axis::b && cursor.point.x < free_column(next, nesting)) {
                run_to(cursor, row, next);
                turn(cursor, next);
            }
            turn_up(cursor, next, nesting);
            run_to(cursor, top + 2, next);
            main_ladder(cursor, next, nesting);
            close_from(first);
            row -= ladder_spacing;
        }
        edge_ = std::max(edge_, entry.point.x + gadget.box.high.x);
    }

    const Blueprint& blueprint_;
    Mode mode_;
    Integer limit_;
    /// The greatest a of any offshoot so far.
    Integer edge_;
    Integer pieces_;
    std::size_t recursion_ = 0;
    bool is_lane_spent_ = false;
};

} // namespace

Integer room_for_column(const Blueprint& blueprint, bool rests_next) {
    Integer room = std::max<Integer>(ladder_spacing, ladder_spacing / 2 - blueprint.end.box.low.x);
    if (rests_next) {
        room = std::max(room, ladder_spacing / 2 - blueprint.rest->box.low.x);
        for (const Port& exit : blueprint.rest->exits) {
            room = std::max(room, ladder_spacing - exit.point.x);
        }
    }
    return room;
}

Integer room_for_fork(const Blueprint& blueprint) { return ladder_spacing - 2 - blueprint.fork.box.low.x; }

Integer top_of_fan(const Gadget& rest) {
    const auto rising =
        std::ranges::count_if(rest.exits, [](const Port& exit) { return exit.heading == Axis::b; });
    return rest.box.high.y + 2 + ladder_spacing * (rising - 1);
}

std::shared_ptr<Block> lay_compact(const Blueprint& blueprint, const Tree& tree, const Count& cut) {
    // Nothing stands before the first offshoot, so its column is free wherever the start leaves off.
    constexpr int no_edge = -1000;
    return Builder(blueprint, cut ? Builder::Mode::cut : Builder::Mode::compact, cut.value_or(0), no_edge)
        .from_start(tree);
}

std::shared_ptr<Block> lay_lane(const Blueprint& blueprint, const Stage& stage, const Point& corner,
                                const Integer& edge, const Integer& longest_chain) {
    return Builder(blueprint, Builder::Mode::lane, longest_chain, edge).from_corner(corner, stage);
}

} // namespace omegaboard::detail
