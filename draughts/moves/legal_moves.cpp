#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/draughts/moves/steps.hpp>

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace omegaboard {
namespace {

using namespace detail;

/// The listing gives up after so many legs in a row that yield no move.
constexpr std::size_t max_barren_legs = 50'000;
/// Moves into the lanes grow with the square of their number. The listing ends at about 30 MB of text.
constexpr std::size_t max_listed_bits = 100'000'000;

/// The first `count` runs of a move whose tail is a cycle. The last is cut to one jump, so that two
/// spellings of one path agree.
std::vector<Run> unrolled(const Move& move, std::size_t count) {
    Move path{.runs = move.runs};
    for (std::size_t round = 0; round <= count && path.runs.size() <= count; ++round) {
        for (const Run& run : move.cycle) {
            path.extend(run);
        }
    }
    path.runs.resize(std::min(path.runs.size(), count));
    path.runs.back().jumps = 1;
    return path.runs;
}

/// Whether a trail has no forks, and no change to the board can have given it one.
bool is_only_way_on(const Jumper& jumper, const Trail& trail) {
    return trail.is_bare() && jumper.options().size() == 1 &&
           !any_layer(jumper.board(), trail.region(), [](const Layer&) { return true; });
}

/// Walks the tree of jumps breadth first, so that no infinite branch hides another.
class JumpLister {
public:
    JumpLister(MoveList& list, std::size_t limit) : list_(list), limit_(limit) {}

    void start(Jumper jumper) { waiting_.push_back({std::move(jumper), {}, {}}); }
    [[nodiscard]] bool is_done() const { return waiting_.empty() || !list_.complete; }

    void step() {
        Node node = std::move(waiting_.front());
        waiting_.pop_front();
        if (node.jumper.may_stop()) {
            add(node.jumper.move());
        }
        if (add_infinite(node)) {
            return;
        }
        for (const Direction direction : node.jumper.options()) {
            // Where the piece may stop anywhere, each landing square is a move of its own.
            const Count jumps = must_go_on(node.jumper.rules()) ? node.jumper.leg(direction) : 1;
            const bool is_listed = !jumps && node.jumper.heading() == direction;
            if (!is_listed) {
                waiting_.push_back(
                    {node.jumper.after({direction, jumps.value_or(1)}), node.cycles, node.trail});
            }
        }
        // A leg along an infinite move that is listed already costs more, the more runs lie behind it.
        barren_ += node.cycles.empty() && !node.trail ? 1 : 16 + node.jumper.move().runs.size();
        list_.complete = list_.complete && barren_ < max_barren_legs;
    }

    void add(const Move& move) {
        barren_ = 0;
        size_ += move.runs.size() * move.to().y.bit_length();
        if (list_.moves.size() < limit_ && (list_.moves.empty() || size_ <= max_listed_bits)) {
            list_.moves.push_back(move);
        } else {
            list_.complete = false;
        }
    }

private:
    struct Node {
        Jumper jumper;
        /// The infinite moves listed on the way here, which would be found again further along them.
        std::vector<Move> cycles;
        std::shared_ptr<const Trail> trail;
    };

    /// Says whether the jump has no other way to go on.
    bool add_infinite(Node& node) {
        const Jumper& jumper = node.jumper;
        if (node.trail && !node.trail->passes(jumper.square())) {
            node.trail = nullptr;
        }
        for (const Move& move : jumper.infinite_moves()) {
            if (move.tail == Move::Tail::ladder) {
                if (!node.trail) {
                    node.trail = jumper.board().background()->trail(jumper.square());
                    add(move);
                }
                if (must_go_on(jumper.rules()) && is_only_way_on(jumper, *node.trail)) {
                    return true;
                }
                continue;
            }
            // Two paths with periods p and q that agree over p + q runs agree for ever (Fine and Wilf).
            const std::size_t count = move.runs.size() + 32;
            const auto same = [&](const Move& old) { return unrolled(old, count) == unrolled(move, count); };
            if (std::ranges::none_of(node.cycles, same)) {
                node.cycles.push_back(move);
                add(move);
            }
            if (must_go_on(jumper.rules()) && is_only_way_on(jumper, move.cycle)) {
                return true;
            }
        }
        return false;
    }

    MoveList& list_;
    std::size_t limit_;
    std::deque<Node> waiting_;
    std::size_t barren_ = 0;
    std::size_t size_ = 0;
};

} // namespace

MoveList legal_moves(const Position& position, std::size_t limit) {
    Position settled = position;
    settle(settled.board);
    MoveList list;
    JumpLister lister(list, limit);
    const PieceGroups pieces = pieces_that_can_jump(settled.board, settled.turn);
    std::unordered_set<Square> started;
    any_member(pieces.groups, [&](const Square& square) {
        if (started.insert(square).second) {
            lister.start(Jumper(settled, square));
        }
        // Each piece has a move of its own, so this many pieces overfill the list.
        return started.size() > limit;
    });
    // Where jumps are optional they may be infinitely many, so some go first and the rest after the steps.
    const bool may_step = !must_jump(settled.rules) || pieces.surely_none();
    while (!lister.is_done() && (!may_step || list.moves.size() < limit / 2)) {
        lister.step();
    }
    bool all_steps = true;
    if (may_step && list.complete) {
        all_steps = for_each_step(settled.board, settled.turn, [&](const Move& move) {
                        lister.add(move);
                        return !list.complete;
                    }) == Listing::complete;
    }
    while (!lister.is_done()) {
        lister.step();
    }
    list.complete = list.complete && all_steps && pieces.complete;
    return list;
}

MoveList detail::list_jumps(const Position& position, std::size_t limit) {
    const PieceGroups pieces = pieces_that_can_jump(position.board, position.turn);
    if (pieces.groups.empty()) {
        return {{}, pieces.complete};
    }
    const Rules jumps_only = must_go_on(position.rules) ? Rules::standard : Rules::free_stop;
    return legal_moves({position.board, position.turn, jumps_only}, limit);
}

MoveList detail::list_jumps(Jumper start, std::size_t limit) {
    MoveList list;
    JumpLister lister(list, limit);
    for (lister.start(std::move(start)); !lister.is_done();) {
        lister.step();
    }
    return list;
}

} // namespace omegaboard
