#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/families/forks.hpp>
#include <omegaboard/trees/families/offshoots.hpp>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_offshoot_bits = 4'096;
/// A piece that needs more legs than this to reach a fork is not on its way to one.
constexpr int max_legs_to_a_fork = 200;
constexpr int max_legs_of_an_offshoot = 20'000;
constexpr std::size_t max_forced_moves = 2'000;
constexpr std::size_t max_tried_pieces = 12;
constexpr std::size_t members_on_a_square = 64;

struct LadderAhead {
    /// On the first fork that it can reach.
    Jumper jumper;
    StraightLadder ladder;
};

Direction turned(Direction way, int quarters) {
    return static_cast<Direction>((static_cast<int>(way) + quarters) % 4);
}

bool is_written(const Board& board) {
    if (board.background() || board.edges() != nullptr) {
        return families_of(board) != nullptr;
    }
    return any_layer(board, Region{}, [](const Layer& layer) {
        const auto* fill = std::get_if<Fill>(&layer.change);
        return fill != nullptr && belongs_to(fill->piece, Colour::red) && is_ladder(fill->squares);
    });
}

/// The ladder that runs this way through the jumper's square, if the jumper can turn off it there.
std::optional<StraightLadder> forking_ladder(const Jumper& jumper, Direction way) {
    const Board& board = jumper.board();
    const Square& square = jumper.square();
    StraightLadder ladder{square, way};
    bool can_turn = false;
    for (const Direction side : {turned(way, 1), turned(way, 3)}) {
        if (may_head(jumper.piece(), side)) {
            ladder.sides.push_back(side);
            can_turn = can_turn || can_jump(board, square, jumper.piece(), side);
        }
    }
    const auto behind = can_turn ? laid_ladder(board, square - offset(way), way) : std::nullopt;
    const auto ahead = can_turn ? laid_ladder(board, square + offset(way), way) : std::nullopt;
    // With no other way on this is a mere bend, unless the ladder was laid further and is blocked.
    if (jumper.options().size() > 1 ? !behind && !ahead : !behind || !ahead) {
        return std::nullopt;
    }
    if (behind && behind->step == offset(way, 2)) {
        ladder.first = behind->first + offset(way);
    } else if (behind && behind->count) {
        ladder.first = (*behind)[*behind->count - 1] + offset(way);
    }
    ladder.ignores_changes = board.background() && board.background()->trail(square) != nullptr;
    return ladder;
}

/// A piece that starts on a fork is on the ladder that was laid behind it too, or else on the longest.
std::optional<Direction> likely_heading(const Jumper& jumper) {
    std::optional<Direction> best;
    std::tuple<bool, bool, Integer> highest;
    for (const Direction way : jumper.options()) {
        if (const auto row = laid_ladder(jumper.board(), jumper.square() + offset(way), way)) {
            const std::tuple score{
                laid_ladder(jumper.board(), jumper.square() - offset(way), way).has_value(), !row->count,
                row->count.value_or(0)};
            if (!best || score > highest) {
                best = way;
                highest = score;
            }
        }
    }
    return best;
}

std::optional<LadderAhead> ladder_ahead(const Position& position) {
    if (position.turn != Colour::black || !is_written(position.board)) {
        return std::nullopt;
    }
    std::vector<Progression> pieces = pieces_that_can_jump(position.board, Colour::black).groups;
    pieces.resize(std::min(pieces.size(), max_tried_pieces));
    for (const Progression& group : pieces) {
        Jumper jumper(position, group.first);
        for (int legs = 0; legs < max_legs_to_a_fork; ++legs) {
            const auto heading = legs == 0 ? likely_heading(jumper) : jumper.heading();
            if (auto ladder = heading ? forking_ladder(jumper, *heading) : std::nullopt) {
                return LadderAhead{std::move(jumper), std::move(*ladder)};
            }
            const std::vector<Direction> ways = jumper.options();
            const Count jumps = ways.size() == 1 ? jumper.leg(ways.front()) : endless;
            if (!jumps) {
                break;
            }
            jumper.advance({ways.front(), *jumps});
        }
    }
    return std::nullopt;
}

/// Goes on from the first jump of an offshoot for as long as there is one way.
Move end_of_offshoot(Jumper jumper, const std::string& name) {
    for (int legs = 0; legs < max_legs_of_an_offshoot; ++legs) {
        const std::vector<Direction> ways = jumper.options();
        if (ways.size() != 1) {
            if (!jumper.may_stop()) {
                throw InputError(name + " forks again on " + to_string(jumper.square()) +
                                 ", where Black may not stop: write the move by its squares");
            }
            return jumper.move();
        }
        const Count jumps = jumper.leg(ways.front());
        if (jumps || ways.front() != jumper.heading()) {
            jumper.advance({ways.front(), jumps.value_or(1)});
        }
        if (!jumps) {
            Move move = jumper.move();
            move.tail = Move::Tail::cycle;
            move.cycle = {{ways.front(), 1}};
            return move;
        }
    }
    throw LimitError(name + " has more than " + std::to_string(max_legs_of_an_offshoot) + " straight parts");
}

} // namespace

std::optional<Progression> laid_ladder(const Board& board, const Square& square, Direction way) {
    std::optional<Progression> found;
    const auto look = [&](const Progression& row) {
        if (!found && (row.step == offset(way, 2) || row.step == offset(way, -2)) && row.count != Count(1) &&
            !Region::of(square).members(row).empty()) {
            found = row;
        }
    };
    if (const IndexedFamilies* families = families_of(board)) {
        for (const auto& spread : families->spreads()) {
            if (belongs_to(spread->row().piece, Colour::red)) {
                spread->visit_squares(Region::of(square), members_on_a_square, look);
            }
        }
    }
    any_layer(board, Region::of(square), [&](const Layer& layer) {
        if (const auto* fill = std::get_if<Fill>(&layer.change);
            fill && belongs_to(fill->piece, Colour::red)) {
            look(fill->squares);
        }
        return found.has_value();
    });
    return found;
}

Move written_offshoot_move(const Position& position, const Integer& number) {
    check_limit(number.bit_length(), max_offshoot_bits,
                "the number of an offshoot may have at most {} binary digits, which is more than 10^1233");
    const auto ahead = ladder_ahead(position);
    if (!ahead) {
        throw InputError(
            "no ladder with numbered offshoots lies ahead of Black: it takes a 'tree' line, or a "
            "'ray' of red pieces on every second square that Black can turn off");
    }
    const std::string name = "offshoot " + number.to_string();
    const auto fork = number.sign() < 0 ? std::nullopt : fork_at(position.board, ahead->ladder, number);
    if (!fork) {
        throw InputError("the ladder ahead has no " + name + " (offshoots are counted from 0)");
    }
    Jumper jumper = ahead->jumper;
    const Integer jumps = twice_along(fork->square - jumper.square(), ahead->ladder.heading) / 4;
    if (jumps.sign() > 0) {
        jumper.advance({ahead->ladder.heading, jumps});
    }
    if (jumps.sign() < 0 || !can_jump(jumper.board(), fork->square, jumper.piece(), fork->side)) {
        refuse_offshoot(number);
    }
    Move move = end_of_offshoot(jumper.after({fork->side, 1}), name);
    if (!is_legal(position, move)) {
        refuse_offshoot(number);
    }
    return move;
}

Move last_offshoot_move(Position position, const std::vector<Integer>& path) {
    Move move;
    for (const Integer& number : path) {
        for (std::size_t made = 0; !ladder_ahead(position); ++made) {
            const MoveList list = legal_moves(position, 1);
            if (!list.complete || list.moves.empty()) {
                break;
            }
            check_limit(made + 1, max_forced_moves, "the next ladder is more than {} forced moves away");
            position = play_unchecked(position, list.moves.front());
        }
        move = written_offshoot_move(position, number);
        position = play_unchecked(position, move);
    }
    return move;
}

std::optional<Integer> offshoot_towards(const Position& position, const Square& square) {
    const auto ahead = ladder_ahead(position);
    if (!ahead) {
        return structure_of(position.board).offshoot_at(square);
    }
    const auto forks = forks_up_to(position.board, ahead->ladder, square);
    return forks && forks->sign() > 0 ? std::optional(*forks - 1) : std::nullopt;
}

} // namespace omegaboard::detail
