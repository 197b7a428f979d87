#include <omegaboard/draughts/checkers/bitboard.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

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
void each_direction(const Visit& visit) {
    visit(std::integral_constant<Direction, Direction::north_east>());
    visit(std::integral_constant<Direction, Direction::north_west>());
    visit(std::integral_constant<Direction, Direction::south_west>());
    visit(std::integral_constant<Direction, Direction::south_east>());
}

/// The sizes of four sets together. It needs no popcount instruction, so it vectorises anywhere.
constexpr std::uint64_t total_size(const std::array<Bits, 4>& sets) {
    const auto by_fours = [](Bits set) {
        set -= (set >> 1U) & 0x5555555555555555U;
        return (set & 0x3333333333333333U) + ((set >> 2U) & 0x3333333333333333U);
    };
    const auto by_eights = [](Bits counts) {
        return (counts & 0x0F0F0F0F0F0F0F0FU) + ((counts >> 4U) & 0x0F0F0F0F0F0F0F0FU);
    };
    Bits counts =
        by_eights(by_fours(sets[0]) + by_fours(sets[1])) + by_eights(by_fours(sets[2]) + by_fours(sets[3]));
    counts += counts >> 32U;
    counts += counts >> 16U;
    return (counts + (counts >> 8U)) & 0xFFU;
}

/// Every bit if the set is empty, and else none. It has no branch, as no set uses the top bit.
constexpr Bits if_empty(Bits set) { return -((set - 1) >> 63U); }

/// Perft spends its time counting the moves of its last positions, and most of that on mispredicted
/// branches. So those positions wait here, and are counted together by a loop that vectorises.
struct Batch {
    static constexpr std::size_t capacity = 128;

    std::uint64_t (*count)(const Batch&) = nullptr;
    std::uint64_t moves = 0;
    std::size_t size = 0;
    std::array<Bits, capacity> own{};
    std::array<Bits, capacity> enemy{};
    std::array<Bits, capacity> kings{};

    [[nodiscard]] Bitboard operator[](std::size_t index) const {
        return {own[index], enemy[index], kings[index]};
    }

    void add(const Bitboard& board) {
        own[size] = board.own;
        enemy[size] = board.enemy;
        kings[size] = board.kings;
        if (++size == capacity) {
            moves += count(*this);
            size = 0;
        }
    }

    /// The moves of all positions that were added.
    std::uint64_t finish() {
        while (size != 0) {
            add({});
        }
        return moves;
    }
};

/// The moves of one colour under one rule set. All that it knows of the rules comes from rules.hpp.
template <Colour Turn, Rules RuleSet>
class Mover {
public:
    /// Visits the position after each legal move.
    template <typename Visit>
    static void for_each(const Bitboard& board, const Visit& visit) {
        const Bits open = open_squares(board);
        const Bits pieces = pieces_that_can_jump(board, open);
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
        each_direction([&](auto direction) {
            for (Bits left = steps(board, open, direction); left != 0; left &= left - 1) {
                const Bits to = left & -left;
                const Bits from = shift(to, opposite(direction));
                const Bits crown = shift(board.kings & from, direction) | (to & far_row);
                visit(Bitboard{board.enemy, board.own ^ from ^ to, (board.kings & ~from) | crown});
            }
        });
    }

    /// Adds to the batch every position that is `depth` moves away, for a depth of at least 1.
    [[gnu::flatten, gnu::noinline]] static void collect(const Bitboard& board, std::size_t depth,
                                                        Batch& batch) {
        if (depth == 1) {
            for_each(board, [&](const Bitboard& next) { batch.add(next); });
        } else {
            if (depth == polled_depth) {
                Budget::check();
            }
            for_each(board, [&](const Bitboard& next) {
                Mover<opponent(Turn), RuleSet>::collect(next, depth - 1, batch);
            });
        }
    }

    /// An empty batch for positions with this player to move, which suits this processor.
    static Batch batch() {
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx2")) {
            return {.count = count_with_avx2};
        }
#endif
        return {.count = count};
    }

private:
    /// The lines from a position so far from the end take at most milliseconds to count.
    static constexpr std::size_t polled_depth = 4;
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

    static Bits pieces_that_can_jump(const Bitboard& board, Bits open) {
        Bits found = 0;
        each_direction(
            [&](auto direction) { found |= heading(board, direction) & take_offs(board, open, direction); });
        return found;
    }

    /// Makes every jump of a piece that stands on `square` and is not in `rest`. Says whether it has one.
    /// A pawn on the far row has no jump left as a pawn, so crowning ends its move.
    template <Piece Jumper, typename Visit>
    [[gnu::flatten, gnu::noinline]] static bool jump_on(const Bitboard& rest, Bits square,
                                                        const Visit& visit) {
        bool jumped = false;
        each_direction([&](auto direction) {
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

    /// The number of legal moves, found without a branch; or every bit, if some piece can jump twice.
    static std::uint64_t count_simple(const Bitboard& board) {
        const Bits open = open_squares(board);
        const Bits may_step = must_jump(RuleSet) ? if_empty(pieces_that_can_jump(board, open)) : ~Bits{0};
        std::array<Bits, 4> stepping{};
        std::array<Bits, 4> jumping{};
        Bits goes_on = 0;
        each_direction([&](auto first) {
            const Bits pieces = heading(board, first) & take_offs(board, open, first);
            each_direction([&](auto second) {
                const bool by_pawns = may_head(pawn_of(Turn), first) && may_head(pawn_of(Turn), second);
                const Bits landings = shift(shift(by_pawns ? pieces : pieces & board.kings, first), first);
                goes_on |= second != opposite(first) ? landings & take_offs(board, open, second) : 0;
            });
            // Where jumps are compulsory, one of the two kinds is absent, and the other can share its count.
            stepping[index(first)] = steps(board, open, first) & may_step;
            (must_jump(RuleSet) ? stepping : jumping)[index(first)] |= pieces;
        });
        return (total_size(stepping) + total_size(jumping)) | ~if_empty(goes_on);
    }

    [[gnu::flatten, gnu::noinline]] static std::uint64_t count_by_playing(const Bitboard& board) {
        std::uint64_t moves = 0;
        for_each(board, [&](const Bitboard& /*next*/) { ++moves; });
        return moves;
    }

    static std::uint64_t count_all(const Batch& batch) {
        std::array<std::uint64_t, Batch::capacity> counts;
        for (std::size_t at = 0; at < Batch::capacity; ++at) {
            counts[at] = count_simple(batch[at]);
        }
        std::uint64_t moves = 0;
        for (std::size_t at = 0; at < Batch::capacity; ++at) {
            moves += counts[at] != ~Bits{0} ? counts[at] : count_by_playing(batch[at]);
        }
        return moves;
    }

    [[gnu::flatten]] static std::uint64_t count(const Batch& batch) { return count_all(batch); }
#if defined(__x86_64__)
    [[gnu::flatten, gnu::target("avx2")]] static std::uint64_t count_with_avx2(const Batch& batch) {
        return count_all(batch);
    }
#endif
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
    if (depth == 0) {
        return 1;
    }
    Batch batch =
        with_mover(depth % 2 == 1 ? turn : opponent(turn), rules, [](auto mover) { return mover.batch(); });
    if (depth == 1) {
        batch.add(board);
    } else {
        with_mover(turn, rules, [&](auto mover) { mover.collect(board, depth - 1, batch); });
    }
    return batch.finish();
}

} // namespace omegaboard::detail
