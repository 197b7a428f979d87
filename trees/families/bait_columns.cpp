#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/families/pattern.hpp>

#include <algorithm>

// Square 2 of figure 7. The main ladder comes up from the lower left, and forks on `o`.
//
//     r   .   .   .   .
//       r   .   .   .
//     .   .   r   .   .
//       .   .   .   .
//     .   .   2   .   .
//       .   .   r   .   .
//     .   .   .   .   .   .
//       .   .   .   r   r
//     .   .   .   .   o   .
//       .   .   .   r   .
//
// Offshoot and spacing grow with n, so that nothing but its own column lies within 2n steps of square n.

namespace omegaboard::detail {
namespace {

constexpr Direction onward = Direction::north_east;
constexpr Direction aside = Direction::north_west;

/// Farther resting squares are not listed, since each is found by playing to it.
constexpr int last_listed_column = 50;

/// How many forks lie within so many steps of the start: the greatest n with n (n + 3) <= steps.
Integer forks_within(const Integer& steps) {
    if (steps.sign() <= 0) {
        return 0;
    }
    // Newton's method comes down on the root from above.
    Integer n = Integer(1) << (steps.bit_length() / 2 + 1);
    while (n * (n + 3) > steps) {
        n = (n * n + steps) / (n * 2 + 3);
    }
    return n;
}

bool is_landing(const Square& square) {
    return square.x == square.y && square.x.sign() >= 0 && !square.x.is_odd();
}

class MainDiagonal final : public Trail {
public:
    explicit MainDiagonal(Square from) : from_(std::move(from)) {}

    [[nodiscard]] bool passes(const Square& square) const override {
        return square.x == square.y && square.y > from_.y;
    }
    [[nodiscard]] const Square& start() const override { return from_; }
    [[nodiscard]] Region region() const override { return {{from_.x + 1, endless}, {from_.y + 1, endless}}; }
    [[nodiscard]] bool is_upward() const override { return true; }

private:
    Square from_;
};

class BaitColumns final : public Pattern {
public:
    [[nodiscard]] std::string_view name() const override { return "bait-columns"; }

    void for_each_row(const Window& window, const RowVisitor& visit) const override {
        visit({offset(onward), offset(onward, 2), endless});
        // A column's baits stand one step further along than its fork.
        const Integer last = forks_within(twice_along(window.high, onward) >> 1);
        for (Integer n = forks_within((twice_along(window.low, onward) >> 1) - 2) + 1; n <= last; ++n) {
            visit({column_fork(n) + offset(aside), offset(aside, 2), n});
            for (const Progression& row : column_rows(column_rest(n), n)) {
                if (row.count != Count(0)) {
                    visit(row);
                }
            }
        }
    }

    [[nodiscard]] bool leads_on(const Square& from, Direction direction) const override {
        return direction == onward && is_landing(from);
    }

    [[nodiscard]] Count repeating_jumps(const Square& from, Direction direction) const override {
        const Integer n = forks_within(twice_along(from, onward) >> 1);
        Integer steps = 0;
        if (leads_on(from, direction)) {
            steps = column_fork(n + 1).y - from.y - 1;
        } else if (direction == aside && twice_along(from - column_fork(n), onward).is_zero() &&
                   from.y >= column_fork(n).y) {
            steps = column_rest(n).y - from.y;
        }
        return std::max<Integer>(1, steps / 2);
    }

    [[nodiscard]] std::shared_ptr<const Trail> trail(const Square& from) const override {
        return is_landing(from) ? std::make_shared<const MainDiagonal>(from) : nullptr;
    }

    [[nodiscard]] Region region() const override { return {{0, endless}, {0, endless}}; }

    [[nodiscard]] Offshoots offshoots() const override { return Offshoots::numbered; }

    [[nodiscard]] Move offshoot_move(const Position& position, const Integer& number) const override {
        return column_move(position, number);
    }

    [[nodiscard]] std::optional<Integer> offshoot_at(const Square& square) const override {
        const Integer n = forks_within(twice_along(square, onward) >> 1);
        return n.sign() > 0 && square == column_rest(n) ? std::optional(n - 1) : std::nullopt;
    }

    [[nodiscard]] std::vector<Progression> resting_rows(const Window& window) const override {
        std::vector<Progression> rows;
        for (int n = 1; n <= last_listed_column; ++n) {
            if (window.contains(column_rest(n))) {
                rows.push_back({column_rest(n), offset(aside), 1});
            }
        }
        return rows;
    }

    void for_each_rest(const Position& position, const Window& window,
                       const RestVisitor& visit) const override {
        for (const Progression& row : resting_rows(window)) {
            const Square& rest = row.first;
            const bool is_there =
                position.turn == Colour::red && belongs_to(position.board.at(rest), Colour::black);
            try {
                visit(rest, is_there ? position : play(position, column_move(position, *offshoot_at(rest))),
                      true);
            } catch (const InputError&) {
                continue; // Black cannot reach it.
            }
        }
    }
};

} // namespace

const std::shared_ptr<const Pattern>& bait_columns() {
    static const std::shared_ptr<const Pattern> pattern = std::make_shared<const BaitColumns>();
    return pattern;
}

Square column_fork(const Integer& n) { return offset(onward, n * (n + 3)); }

Square column_rest(const Integer& n) { return column_fork(n) + offset(aside, n * 2); }

std::array<Progression, 2> column_rows(const Square& king, const Integer& size) {
    return {Progression{king + Square{0, 2}, offset(aside, 2), size - 1},
            Progression{king + offset(aside, size * 2 - 1), offset(aside), 2}};
}

Move column_move(const Position& position, const Integer& number) {
    if (number >= max_column) {
        throw LimitError("offshoot " + number.to_string() + " is beyond the limit of " +
                         std::to_string(max_column) + " forks from the start");
    }
    const Integer n = number + 1;
    for (const Progression& family : pieces_that_can_jump(position.board, Colour::black).groups) {
        const Integer steps = column_fork(n).y - family.first.y;
        if (n.sign() > 0 && is_landing(family.first) && steps.sign() >= 0) {
            Move move{.from = family.first};
            if (steps.sign() > 0) {
                move.extend({onward, steps / 2});
            }
            move.extend({aside, n});
            std::ignore = play(position, move); // An edit may have made it illegal.
            return move;
        }
    }
    refuse_offshoot(number);
}

} // namespace omegaboard::detail
