#include <omegaboard/draughts/detail/bitboard.hpp>

namespace omegaboard::detail {
namespace {

constexpr Bits bit(std::int64_t x, std::int64_t y) { return Bits{1} << ((x + 9 * y) / 2); }
constexpr Bits row(int y) { return bit(y % 2, y) * 0b1111U; }
constexpr Bits all_squares = row(0) | row(1) | row(2) | row(3) | row(4) | row(5) | row(6) | row(7);

constexpr Bits shift(Bits squares, Direction direction) {
    const int distance = is_upward(direction) == is_rightward(direction) ? 5 : 4;
    return is_upward(direction) ? squares << distance : squares >> distance;
}

/// Calls `visit` with each direction as a constant, so that every shift is one instruction.
template <typename Visit>
[[gnu::always_inline]] inline void each_direction(const Visit& visit) {
    visit(std::integral_constant<Direction, Direction::north_east>());
    visit(std::integral_constant<Direction, Direction::north_west>());
    visit(std::integral_constant<Direction, Direction::south_west>());
    visit(std::integral_constant<Direction, Direction::south_east>());
}

/// The sizes of four sets together. Portable flags give no popcount instruction, and counting the
/// four at once costs little more than counting one.
constexpr std::uint64_t total_size(const std::array<Bits, 4>& sets) {
    const auto by_fours = [](Bits set) {
        set -= (set >> 1U) & 0x5555555555555555U;
        return (set & 0x3333333333333333U) + ((set >> 2U) & 0x3333333333333333U);
    };
    const auto by_eights = [](Bits counts) {
        return (counts & 0x0F0F0F0F0F0F0F0FU) + ((counts >> 4U) & 0x0F0F0F0F0F0F0F0FU);
    };
    const auto pair = [&](Bits first, Bits second) {
        return (first | second) == 0 ? 0 : by_eights(by_fours(first) + by_fours(second));
    };
    return ((pair(sets[0], sets[1]) + pair(sets[2], sets[3])) * 0x0101010101010101U) >> 56U;
}

/// The moves of one colour under one rule set. All that it knows of the rules comes from rules.hpp.
template <Colour Turn, Rules RuleSet>
class Mover {
public:
    /// Visits the position after each legal move.
    template <typename Visit>
    [[gnu::always_inline]] static void for_each(const Bitboard& board, const Visit& visit) {
        const Bits open = open_squares(board);
        const Bits pieces = jumpers(board, open);
        for (Bits left = pieces; left != 0; left &= left - 1) {
            const Bits from = left & -left;
            const Bitboard rest{board.own ^ from, board.enemy, board.kings & ~from};
            if ((board.kings & from) != 0) {
                jump_on<king_of(Turn)>(rest, from, visit);
            } else {
                jump_on<pawn_of(Turn)>(rest, from, visit);
            }
        }
        if (pieces != 0 && must_jump(RuleSet)) {
            return;
        }
        each_direction([&](auto direction) __attribute__((always_inline)) {
            for (Bits left = steps(board, open, direction); left != 0; left &= left - 1) {
                const Bits to = left & -left;
                const Bits from = shift(to, opposite(direction));
                const Bits crown = shift(board.kings & from, direction) | (to & far_row);
                visit(Bitboard{board.enemy, board.own ^ from ^ to, (board.kings & ~from) | crown});
            }
        });
    }

    /// The number of legal moves.
    [[gnu::always_inline]] static std::uint64_t count(const Bitboard& board) {
        const Bits open = open_squares(board);
        std::array<Bits, 4> targets{};
        if (must_jump(RuleSet) && jumpers(board, open) != 0) {
            return count_jumps(board, open);
        }
        each_direction([&](auto direction) { targets[index(direction)] = steps(board, open, direction); });
        return total_size(targets) + (must_jump(RuleSet) ? 0 : count_jumps(board, open));
    }

    static std::uint64_t count_lines(const Bitboard& board, std::size_t depth) {
        using Reply = Mover<opponent(Turn), RuleSet>;
        std::uint64_t lines = 0;
        if (depth == 2) {
            for_each(
                board, [&](const Bitboard& next)
                           __attribute__((always_inline)) { lines += Reply::count(next); });
        } else {
            for_each(board, [&](const Bitboard& next) { lines += Reply::count_lines(next, depth - 1); });
        }
        return lines;
    }

private:
    static constexpr Bits far_row = row(may_head(pawn_of(Turn), Direction::north_east) ? 7 : 0);

    static constexpr std::size_t index(Direction direction) { return static_cast<std::size_t>(direction); }
    static Bits open_squares(const Bitboard& board) { return all_squares ^ board.own ^ board.enemy; }

    /// The player's pieces that may head this way.
    static Bits heading(const Bitboard& board, Direction direction) {
        return may_head(pawn_of(Turn), direction) ? board.own : board.own & board.kings;
    }

    /// Where steps end.
    static Bits steps(const Bitboard& board, Bits open, Direction direction) {
        return shift(heading(board, direction), direction) & open;
    }

    /// The squares from which a piece could jump this way.
    static Bits take_offs(const Bitboard& board, Bits open, Direction direction) {
        return shift(shift(open, opposite(direction)) & board.enemy, opposite(direction));
    }

    [[gnu::always_inline]] static Bits jumpers(const Bitboard& board, Bits open) {
        Bits found = 0;
        each_direction(
            [&](auto direction) { found |= heading(board, direction) & take_offs(board, open, direction); });
        return found;
    }

    /// Makes every jump of a piece that stands on `square` and is not in `rest`. Says whether it has one.
    /// A pawn on the far row has no jump left as a pawn, so crowning ends its move.
    template <Piece Jumper, typename Visit>
    static bool jump_on(const Bitboard& rest, Bits square, const Visit& visit) {
        bool jumped = false;
        each_direction([&](auto direction) __attribute__((always_inline)) {
            const Bits victim = shift(square, direction) & rest.enemy;
            const Bits landing = shift(victim, direction) & open_squares(rest);
            if (!may_head(Jumper, direction) || landing == 0) {
                return;
            }
            jumped = true;
            const Bitboard after{rest.own, rest.enemy ^ victim, rest.kings & ~victim};
            if (!jump_on<Jumper>(after, landing, visit) || !must_go_on(RuleSet)) {
                const Bits crown = is_king(Jumper) ? landing : landing & far_row;
                visit(Bitboard{after.enemy, after.own | landing, after.kings | crown});
            }
        });
        return jumped;
    }

    static std::uint64_t count_jumps(const Bitboard& board, Bits open) {
        // Most jumps are single ones by pawns, and those can be counted without being made.
        std::array<Bits, 4> pieces{};
        Bits landings = 0;
        Bits onward = 0;
        Bits kings = 0;
        each_direction([&](auto direction) {
            const Bits squares = take_offs(board, open, direction);
            pieces[index(direction)] = heading(board, direction) & squares;
            landings |= shift(shift(pieces[index(direction)], direction), direction);
            onward |= may_head(pawn_of(Turn), direction) ? squares : 0;
            kings |= pieces[index(direction)] & board.kings;
        });
        return ((landings & onward) | kings) == 0 ? total_size(pieces) : walk_jumps(board);
    }

    [[gnu::noinline]] static std::uint64_t walk_jumps(const Bitboard& board) {
        std::uint64_t moves = 0;
        for_each(board, [&](const Bitboard& next) { moves += next.own != board.enemy ? 1 : 0; });
        return moves;
    }
};

/// Calls `use` with the Mover for a colour and a rule set.
template <std::size_t Index = 0, typename Use>
auto with_mover(Colour turn, Rules rules, const Use& use) {
    if constexpr (Index + 1 < all_rules.size()) {
        if (rules != all_rules[Index]) {
            return with_mover<Index + 1>(turn, rules, use);
        }
    }
    return turn == Colour::black ? use(Mover<Colour::black, all_rules[Index]>())
                                 : use(Mover<Colour::red, all_rules[Index]>());
}

} // namespace

std::optional<Bitboard> Bitboard::of(const Position& position) {
    const Window* edges = position.board.edges();
    if (edges == nullptr || edges->high - edges->low != Square{7, 7} || !edges->low.is_dark()) {
        return std::nullopt;
    }
    Bitboard board;
    position.board.for_each(*edges, [&](const Square& square, Piece piece) {
        const Square place = square - edges->low;
        const Bits here = bit(*place.x.to_int64(), *place.y.to_int64());
        (belongs_to(piece, position.turn) ? board.own : board.enemy) |= here;
        board.kings |= is_king(piece) ? here : 0;
    });
    return board;
}

std::vector<Bitboard> successors(const Bitboard& board, Colour turn, Rules rules) {
    return with_mover(turn, rules, [&](auto mover) {
        std::vector<Bitboard> found;
        mover.for_each(board, std::function<void(const Bitboard&)>(
                                  [&](const Bitboard& next) { found.push_back(next); }));
        return found;
    });
}

std::uint64_t count_lines(const Bitboard& board, Colour turn, Rules rules, std::size_t depth) {
    return depth == 0 ? 1 : with_mover(turn, rules, [&](auto mover) {
        return depth == 1 ? mover.count(board) : mover.count_lines(board, depth);
    });
}

} // namespace omegaboard::detail
