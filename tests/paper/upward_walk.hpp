#pragma once

#include <omegaboard/draughts/position.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::test {

/// Proves, under `unforced`, that a lone black king lasts for ever by moving upward only. It shares no
/// code with the engine.
///
/// A red king two rows below the black one can then never come next to it, nor can a pawn one row below.
/// So those are forgotten, and Red may pass in place of moving one. On a board that grows downward this
/// leaves finitely many pieces, whose places are counted from the black king.
class UpwardWalk {
public:
    /// Black is to move. Every piece above the king must be within `reach` of it.
    bool lasts(const Board& board, const Square& king) {
        Chasers chasers;
        for (const auto& [square, piece] :
             board.pieces({king - Square{reach, 1}, king + Square{reach, reach}})) {
            if (const Square apart = square - king; belongs_to(piece, Colour::red)) {
                chasers.push_back({apart.x.to_int64().value(), apart.y.to_int64().value(), is_king(piece)});
            }
        }
        // A position that comes round again is assumed safe, so only a run that refutes nothing new counts.
        for (;;) {
            assumed_.clear();
            const std::size_t known = lost_.size();
            const bool is_safe = black_to_move(chasers);
            if (!is_safe || lost_.size() == known) {
                return is_safe;
            }
        }
    }

    static constexpr int reach = 60;

private:
    struct Chaser {
        std::int64_t x = 0;
        std::int64_t y = 0;
        bool is_king = false;

        friend auto operator<=>(const Chaser&, const Chaser&) = default;
    };
    using Chasers = std::vector<Chaser>;

    static bool holds(const Chasers& chasers, std::int64_t x, std::int64_t y) {
        return std::any_of(chasers.begin(), chasers.end(),
                           [&](const Chaser& c) { return c.x == x && c.y == y; });
    }

    /// After the king's step (length 1) or single jump (length 2).
    static Chasers moved(Chasers chasers, std::int64_t side, std::int64_t length) {
        std::erase_if(chasers, [&](const Chaser& c) { return c.x == side && c.y == 1; });
        for (Chaser& chaser : chasers) {
            chaser.x -= side * length;
            chaser.y -= length;
        }
        return chasers;
    }

    bool black_to_move(Chasers chasers) {
        std::erase_if(chasers, [](const Chaser& c) { return c.y < (c.is_king ? -1 : 0); });
        for (const int side : {1, -1}) {
            if (std::all_of(chasers.begin(), chasers.end(),
                            [&](const Chaser& c) { return c.x * side < -1; })) {
                return true;
            }
        }
        std::sort(chasers.begin(), chasers.end());
        if (lost_.contains(chasers) || !assumed_.insert(chasers).second) {
            return !lost_.contains(chasers);
        }
        for (const int side : {1, -1}) {
            const std::int64_t length = holds(chasers, side, 1) ? 2 : 1;
            if (!holds(chasers, side * length, length) && red_to_move(moved(chasers, side, length))) {
                return true;
            }
        }
        lost_.insert(chasers);
        return false;
    }

    bool red_to_move(const Chasers& chasers) {
        const auto captures = [&](const Chaser& c) {
            return std::abs(c.x) == 1 && std::abs(c.y) == 1 && (c.is_king || c.y > 0) &&
                   !holds(chasers, -c.x, -c.y);
        };
        if (std::any_of(chasers.begin(), chasers.end(), captures)) {
            return false;
        }
        for (std::size_t index = 0; index < chasers.size(); ++index) {
            for (const Direction direction : all_directions) {
                Chasers next = chasers;
                Chaser& mover = next[index];
                mover.x += is_rightward(direction) ? 1 : -1;
                mover.y += is_upward(direction) ? 1 : -1;
                const bool is_legal = (mover.is_king || !is_upward(direction)) &&
                                      (mover.x != 0 || mover.y != 0) && !holds(chasers, mover.x, mover.y);
                if (is_legal && !black_to_move(next)) {
                    return false;
                }
            }
        }
        return black_to_move(chasers);
    }

    std::set<Chasers> lost_;
    std::set<Chasers> assumed_;
};

} // namespace omegaboard::test
