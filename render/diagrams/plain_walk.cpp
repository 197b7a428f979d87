// The walk takes the nearest jumps first, so that a limit cuts off what is far from Black's piece, or from
// its goal. It follows every jump, and so serves all rule sets.
#include <omegaboard/render/diagrams/plain_walk.hpp>

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/families/spread.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_walked_legs = 6'000;
constexpr std::size_t max_walked_jumps = 100'000;
/// A longer ladder is walked in parts, so that it keeps no nearer one waiting.
constexpr std::size_t max_jumps_in_a_leg = 200;
/// Skipping along a row or a ray counts as so many jumps.
constexpr std::size_t work_of_a_stretch = 20;
constexpr std::size_t max_loose_black = 12;
constexpr int resting_place_reach = 8;
/// An offshoot is taken to stray from the diagonal of its fork, or to turn back, by at most so many steps.
constexpr int stray_of_an_offshoot = 64;
constexpr int turn_of_an_offshoot = 24;

std::vector<Square> jumpers_of(const Board& board, Colour colour) {
    std::vector<Square> squares;
    for (const Progression& group : pieces_that_can_jump(board, colour).groups) {
        squares.push_back(group.first);
    }
    return squares;
}

bool is_attacked(const Board& board, const Square& square) {
    return std::ranges::any_of(all_directions, [&](Direction way) {
        const Piece piece = board.at(square - offset(way));
        return belongs_to(piece, Colour::red) && may_head(piece, way) && board.is_open(square + offset(way));
    });
}

class Walker {
public:
    explicit Walker(std::optional<Window> goal) : goal_(std::move(goal)) {}

    Walk walk(const Board& board, const Square& piece) && {
        walk_.legs.push_back({.from = piece, .end = piece, .resting = board});
        try {
            const std::vector<Square> jumpers = jumpers_of(board, Colour::black);
            for (const Square& square : jumpers) {
                walk_.legs[0].ways += branch({Jumper({board}, square)});
            }
            if (jumpers.empty()) {
                answer(0);
            }
            while (!waiting_.empty() && walk_.legs.size() < max_walked_legs && jumps_ < max_walked_jumps) {
                const auto next = waiting_.extract(waiting_.begin());
                reached_ = next.key();
                follow(next.mapped());
            }
            walk_.is_complete = walk_.is_complete && waiting_.empty();
        } catch (const Undecided&) {
            walk_.is_complete = false;
        } catch (const LimitError&) {
            walk_.is_complete = false;
        }
        return std::move(walk_);
    }

private:
    /// A jump that is still to be followed.
    struct Way {
        Jumper jumper;
        std::size_t before = 0;
        Leg::Start start = Leg::Start::onward;
        bool is_offered = false;
        /// If the move began with an opening: the leg that Black rested on, and a number for that opening.
        std::size_t rest = 0;
        std::size_t opening = 0;
        Direction direction = Direction::north_east;
    };

    /// After how many steps that way a piece is level with the goal.
    [[nodiscard]] Span steps_to_goal(const Square& from, Direction direction) const {
        const Span twice =
            Area(Region::of(Window{goal_->low - from, goal_->high - from})).range(offset(direction));
        return {*twice.low >> 1, *twice.high >> 1};
    }

    [[nodiscard]] Integer distance_to_goal(const Square& square) const {
        return distance(square, {std::clamp(square.x, goal_->low.x, goal_->high.x),
                                 std::clamp(square.y, goal_->low.y, goal_->high.y)});
    }

    /// Queues each jump that can come next, and says how many there are. The openings of one rest lead to the
    /// same few ladders, so each of those is left to the first that gets there.
    std::size_t branch(Way way) {
        const std::vector<Direction> options = way.jumper.options();
        for (const Direction direction : options) {
            way.direction = direction;
            const Square rung = way.jumper.square() + offset(direction);
            if (goal_ && *steps_to_goal(rung, direction).high < -turn_of_an_offshoot) {
                ++left_;
                continue;
            }
            if (way.opening == 0 || way.is_offered ||
                claims_.try_emplace({way.rest, rung, direction}, way.opening).first->second == way.opening) {
                waiting_.emplace(goal_ ? distance_to_goal(rung) : reached_, way);
            }
        }
        return options.size();
    }

    /// The jumps up to the next square with anything but a like piece to jump; nothing if there is none.
    Count plain_jumps(const Board& board, Square square, Direction direction) {
        const Square step = offset(direction);
        const Square side{step.x, -step.y};
        const Piece rung = board.at(square + step);
        if (const Integer early =
                goal_ ? (*steps_to_goal(square, direction).low - stray_of_an_offshoot) / 2 : 0;
            early > 1) {
            if (const Count open = least(repeating_jumps(board, square, direction, true), early); *open > 1) {
                return open;
            }
        }
        const Layer* layer = covering_layer(board, square + step);
        const bool is_filled = layer == nullptr || std::holds_alternative<Fill>(layer->change);
        const std::size_t enough = jumps_ + max_jumps_in_a_leg;
        for (Integer jumps = 1;; ++jumps) {
            square = square + step * 2;
            if (++jumps_ >= enough || board.at(square + step) != rung || !board.is_open(square + step * 2) ||
                !board.is_open(square + side) || !board.is_open(square - side)) {
                return jumps;
            }
            if (is_filled) {
                jumps_ += work_of_a_stretch;
                const Count alike = repeating_jumps(board, square - step * 2, direction);
                if (!alike) {
                    return endless;
                }
                const Integer skipped = std::max<Integer>(*alike - 2, 0);
                jumps += skipped;
                square = square + step * (skipped * 2);
            }
        }
    }

    void follow(const Way& way) {
        const Square from = way.jumper.square();
        const Count jumps =
            way.start == Leg::Start::onward ? plain_jumps(way.jumper.board(), from, way.direction) : 1;
        if (!jumps) {
            return; // A ray has a tint of its own.
        }
        Jumper jumper = way.jumper.after({way.direction, *jumps});
        jumper.settle();
        reached_ += *jumps;
        const Square& end = jumper.square();
        const std::size_t index = walk_.legs.size();
        Leg leg{way.before, way.start, from, way.direction, way.is_offered ? 0 : *jumps * 2, end};
        // The ladder goes on from the resting square, through the square that Red's capture has cleared.
        for (const Direction ahead : all_directions) {
            if (const Square& rest = walk_.legs[way.before].end;
                way.start == Leg::Start::handover && rest + offset(ahead) == end) {
                leg = {way.before, way.start, rest, ahead, 1, end};
            }
        }
        leg.ways = branch({.jumper = jumper, .before = index, .rest = way.rest, .opening = way.opening});
        const bool is_safe = !is_attacked(jumper.board(), end);
        leg.is_haven = is_safe && leg.ways > 0 && way.start == Leg::Start::onward &&
                       is_king(way.jumper.board().at(end - offset(way.direction)));
        leg.is_way_out = way.opening > 0 && distance(walk_.legs[way.rest].end, end) <= resting_place_reach;
        if (!leg.is_way_out && (leg.ways == 0 || leg.is_haven || (is_safe && leg.ways > 1))) {
            leg.resting = jumper.landed().board;
        }
        walk_.legs.push_back(std::move(leg));
        if (walk_.legs[index].ways == 0 && walk_.legs[index].resting) {
            answer(index);
        }
    }

    /// Queues the jumps that Black may have after Red's reply to a rest.
    void answer(std::size_t index) {
        Leg& leg = walk_.legs[index];
        const Board& board = *leg.resting;
        if (loose_pieces(board).groups.size() > max_loose_black) {
            walk_.is_complete = false;
            return;
        }
        std::vector<Position> replies;
        bool is_forcing = true;
        const std::vector<Square> attackers = jumpers_of(board, Colour::red);
        for (const Square& square : attackers) {
            const Jumper red({board, Colour::red}, square);
            for (const Direction direction : red.options()) {
                if (const Jumper taken = red.after({direction, 1}); taken.may_stop()) {
                    replies.push_back(taken.landed());
                } else {
                    is_forcing = false;
                }
            }
        }
        if (attackers.empty()) {
            const std::size_t waited = waiting_.size() + left_;
            open(index);
            if (index > 0 && waiting_.size() + left_ == waited) {
                leg.resting.reset(); // The ladder just ends, in open country.
            }
        } else if (!std::ranges::all_of(replies, has_move)) {
            leg.reply = Leg::Reply::wins;
        } else {
            const std::vector<Square> able = jumpers_of(board, Colour::black);
            for (const Position& reply : replies) {
                const std::vector<Square> jumpers = jumpers_of(reply.board, Colour::black);
                is_forcing = is_forcing && able.empty() && !jumpers.empty();
                for (const Square& square : jumpers) {
                    if (std::ranges::count(able, square) == 0) {
                        branch({Jumper(reply, square), index, Leg::Start::handover});
                    }
                }
            }
            leg.reply = is_forcing ? Leg::Reply::hands_over : Leg::Reply::other;
        }
    }

    /// Red has no capture. The ways out are over a piece that Red offers, and by a step that threatens two.
    void open(std::size_t index) {
        const Board& board = *walk_.legs[index].resting;
        const Square& rest = walk_.legs[index].end;
        const Piece piece = board.at(rest);
        const auto moved = [&](const Square& from, const Square& to) {
            Position next{board};
            next.board.put({{from, Piece::none}, {to, board.at(from)}});
            return next;
        };
        for (const Direction direction : all_directions) {
            const Square near = rest + offset(direction);
            if (!can_step(board, rest, piece, direction)) {
                continue;
            }
            for (const Direction way : all_directions) {
                const Square from = near - offset(way);
                if (belongs_to(board.at(from), Colour::red) && may_head(board.at(from), way)) {
                    branch({Jumper(moved(from, near), rest), index, Leg::Start::opening, true, index,
                            ++openings_});
                }
            }
            if (const Jumper stepped(moved(rest, near), near);
                stepped.options().size() > 1 && !is_attacked(stepped.board(), near)) {
                branch({stepped, index, Leg::Start::opening, false, index, ++openings_});
            }
        }
    }

    std::optional<Window> goal_;
    Walk walk_;
    /// By their distance from the goal, or else by the number of jumps that lead to them, of which `reached_`
    /// is the latest.
    std::multimap<Integer, Way> waiting_;
    Integer reached_;
    std::map<std::tuple<std::size_t, Square, Direction>, std::size_t> claims_;
    std::size_t jumps_ = 0;
    std::size_t openings_ = 0;
    /// How many ways were left, as being past the goal.
    std::size_t left_ = 0;
};

} // namespace

Walk walk_of(const Board& board, const std::optional<Window>& goal) {
    if (board.edges() != nullptr) {
        return {};
    }
    Board settled = board;
    settle(settled);
    const PieceGroups loose = loose_pieces(settled);
    const auto is_single = [](const Progression& group) { return group.count == Count(1); };
    if (!loose.complete || loose.groups.empty() || loose.groups.size() > max_loose_black ||
        !std::ranges::all_of(loose.groups, is_single)) {
        return {};
    }
    Walk walk = Walker(goal).walk(settled, loose.groups[0].first);
    if (loose.groups.size() > 1) {
        walk.legs[0].resting.reset();
    }
    return walk;
}

} // namespace omegaboard::detail::diagram
