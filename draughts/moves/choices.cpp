#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/draughts/moves/steps.hpp>

#include <deque>
#include <set>

namespace omegaboard::detail {
namespace {

/// A stretch of up to so many jumps is not folded, since a search can prove more of single moves.
constexpr int max_unfolded = 16;
constexpr std::size_t max_jumpers = 128;
/// The jumps in one period, with all its side branches.
constexpr int max_period = 256;

/// Tests whether the tree of jumps repeats: whether after making some runs, again and again, the piece
/// finds the same side branches and places to stop each time.
class Period {
public:
    Period(const Jumper& start, const std::vector<Run>& runs, Budget& budget)
        : board_(start.board()), shift_(Move{.runs = runs}.to()), budget_(budget) {
        std::vector<Direction> spine;
        Square square = start.square();
        for (const Run& run : runs) {
            for (Integer jump = 0; jump < run.jumps; ++jump) {
                spine.push_back(run.direction);
                victims_.push_back(square + offset(run.direction));
                square = square + offset(run.direction, 2);
            }
        }
        if (shift_ != Square{} && walk(start, spine)) {
            rounds_ = endless;
            for (auto lasting = read_.begin(); lasting != read_.end() && rounds_ != Count(1); ++lasting) {
                if (!rounds_until_captured(*lasting)) {
                    rounds_ = least(rounds_, count_alike(board_, *lasting, shift_));
                }
            }
        }
    }

    /// How many rounds are alike, the first included.
    [[nodiscard]] const Count& rounds() const { return rounds_; }
    /// The moves that end in the first round, or in a side branch of it.
    [[nodiscard]] const std::vector<Move>& stops() const { return stops_; }

private:
    bool walk(Jumper jumper, const std::vector<Direction>& spine) {
        std::vector<Jumper> aside;
        for (const Direction onward : spine) {
            if (!can_jump(jumper.board(), jumper.square(), jumper.piece(), onward) ||
                !visit(jumper, onward, aside)) {
                return false;
            }
            jumper.advance({onward, 1});
        }
        while (!aside.empty()) {
            const Jumper next = std::move(aside.back());
            aside.pop_back();
            if (!visit(next, std::nullopt, aside)) {
                return false;
            }
        }
        return true;
    }

    bool visit(const Jumper& jumper, std::optional<Direction> onward, std::vector<Jumper>& aside) {
        budget_.charge();
        for (const Direction direction : all_directions) {
            const Square near = jumper.square() + offset(direction);
            // What lies beyond an empty square does not matter.
            if (!read(near) || (jumper.board().at(near) != Piece::none && !read(near + offset(direction)))) {
                return false;
            }
        }
        if (jumper.may_stop()) {
            stops_.push_back(jumper.move());
        }
        for (const Direction direction : jumper.options()) {
            if (direction != onward) {
                aside.push_back(jumper.after({direction, 1}));
            }
        }
        return ++visited_ <= max_period;
    }

    /// Notes that the first round depends on a square. False if the second round is seen to differ there.
    bool read(const Square& square) {
        if (!read_.insert(square).second) {
            return true;
        }
        const Count until = rounds_until_captured(square);
        if (!until) {
            return board_.at(square) == board_.at(square + shift_);
        }
        // From that round on its counterpart has been emptied, so it must be empty in all before.
        for (Integer round = 0; round < *until; ++round) {
            if (board_.at(square + shift_ * round) != Piece::none) {
                return false;
            }
        }
        return true;
    }

    /// The first round in which the square's counterpart has been captured in an earlier round.
    [[nodiscard]] Count rounds_until_captured(const Square& square) const {
        Count first = endless;
        for (const Square& victim : victims_) {
            const Square apart = victim - square;
            const Integer rounds = shift_.x.is_zero() ? apart.y / shift_.y : apart.x / shift_.x;
            if (rounds.sign() > 0 && shift_ * rounds == apart) {
                first = least(first, rounds);
            }
        }
        return first;
    }

    const Board& board_;
    Square shift_;
    Budget& budget_;
    std::vector<Square> victims_;
    std::set<Square> read_;
    std::vector<Move> stops_;
    int visited_ = 0;
    Count rounds_ = 1;
};

class Folder {
public:
    explicit Folder(Budget& budget) : budget_(budget) {}

    void start(const Jumper& jumper) { waiting_.push_back({jumper}); }

    Choices finish(std::size_t max_legs, bool has_all_pieces) {
        for (std::size_t legs = 0; legs < max_legs && !waiting_.empty(); ++legs) {
            budget_.charge();
            const Node node = std::move(waiting_.front());
            waiting_.pop_front();
            if (!fold(node)) {
                branch(node);
            }
        }
        return {std::move(list_), has_all_pieces && waiting_.empty()};
    }

private:
    /// The runs since a checkpoint are the guess at a period. As in Brent's way of finding a cycle, the
    /// checkpoint moves up after 1, 2, 4, ... legs.
    struct Node {
        Jumper jumper;
        Move recent = {};
        std::size_t legs = 0;
    };

    void add_infinite(const Jumper& jumper, const std::vector<Run>& cycle) {
        Move move = jumper.move();
        move.tail = Move::Tail::cycle;
        move.cycle = cycle.size() == 1 ? std::vector<Run>{{cycle[0].direction, 1}} : cycle;
        list_.push_back({std::move(move)});
    }

    bool fold(const Node& node) {
        const std::vector<Run>& runs = node.recent.runs;
        Integer jumps = 0;
        for (const Run& run : runs) {
            jumps += run.jumps;
        }
        const Board& board = node.jumper.board();
        if (runs.empty() || jumps > max_period || board.background() || board.edges() != nullptr) {
            return false;
        }
        const Period period(node.jumper, runs, budget_);
        const Count& rounds = period.rounds();
        if (!rounds) {
            add_infinite(node.jumper, runs);
        } else if (runs.size() == 1 && *rounds > max_unfolded) {
            waiting_.push_back({node.jumper.after({runs[0].direction, jumps * *rounds})});
        } else {
            return false;
        }
        for (const Move& stop : period.stops()) {
            list_.push_back({stop, true});
        }
        return true;
    }

    void branch(const Node& node) {
        const Jumper& jumper = node.jumper;
        if (jumper.may_stop()) {
            list_.push_back({jumper.move()});
        }
        for (const Direction direction : jumper.options()) {
            Count jumps = jumper.leg(direction);
            if (!must_go_on(jumper.rules())) {
                if (jumps && *jumps <= max_unfolded) {
                    jumps = 1;
                } else {
                    list_.push_back({jumper.after({direction, 1}).move(), true});
                }
            }
            if (!jumps) {
                add_infinite(jumper.after({direction, 1}), {{direction, 1}});
                continue;
            }
            const bool is_checkpoint = (node.legs & (node.legs - 1)) == 0;
            Node next{jumper.after({direction, *jumps}), is_checkpoint ? Move{} : node.recent, node.legs + 1};
            next.recent.extend({direction, *jumps});
            waiting_.push_back(std::move(next));
        }
    }

    Budget& budget_;
    std::deque<Node> waiting_;
    std::vector<Choice> list_;
};

} // namespace

Choices jump_choices(const Position& position, std::size_t max_legs, Budget& budget) {
    const PieceGroups pieces = pieces_that_can_jump(position.board, position.turn);
    Folder folder(budget);
    std::set<Square> started;
    const bool are_many = any_member(pieces.groups, [&](const Square& square) {
        if (started.insert(square).second) {
            folder.start(Jumper(position, square));
        }
        return started.size() > max_jumpers;
    });
    return folder.finish(max_legs, pieces.complete && !are_many);
}

bool is_only_way_on(const Jumper& jumper, const std::vector<Run>& cycle) {
    Budget unlimited({});
    // The pieces may repeat less often than the path does.
    Move path;
    Integer jumps = 0;
    for (int copies = 1; copies <= max_unfolded; ++copies) {
        for (const Run& run : cycle) {
            path.extend(run);
            jumps += run.jumps;
        }
        if (jumps > max_period) {
            break;
        }
        if (const Period period(jumper, path.runs, unlimited); !period.rounds()) {
            return period.stops().empty();
        }
    }
    return false;
}

} // namespace omegaboard::detail
