#include <omegaboard/draughts/search/guards.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Guards are looked for so many files to either side, and so many rows beyond the best plan's cost.
constexpr int widest_flank = 48;
constexpr int rows_beyond_the_best = 8;
constexpr std::size_t work_of_a_guard = 4;
constexpr std::size_t plans_tried = 4;
/// A plan costs the height of its guards, and these. With fewer guards moved, more proofs can be used again.
constexpr int worth_of_keeping_on = 12;
constexpr int cost_of_a_lack = 4;
/// A guard is free if so many squares are empty on both its ways down.
constexpr int clear_way = 6;
/// Once a guard has come to the pawn's file, others are looked for only within so many rows.
constexpr int rows_beside_a_guard = 6;
/// Where a black pawn touches red ones, every step within so many rows is tried too.
constexpr int close_quarters = 3;

bool is_open(Patch& patch, Patch::Cell cell) {
    return Patch::is_inside(cell) && patch.peek(cell) == Piece::none;
}

/// Visits the red pawns, so many rows above a black one, that can still meet it.
template <typename Visit>
void for_each_red_above(Patch& patch, Patch::Cell pawn, int height, const Visit& visit) {
    const int file = pawn % Patch::side;
    const int flank = std::min({height, widest_flank, file, Patch::side - 1 - file});
    const Patch::Cell above = pawn + height * Patch::side;
    const std::string_view row = Patch::is_inside(above) ? patch.letters(above - flank, 2 * flank + 1) : "";
    constexpr char red = letter(Piece::red_pawn);
    for (auto index = row.find(red); index != std::string_view::npos; index = row.find(red, index + 1)) {
        if (const int across = static_cast<int>(index) - flank; Patch::is_inside(above + across)) {
            visit(above + across, across);
        }
    }
}

/// The plans against one black pawn.
class Lookout {
public:
    Lookout(Patch& patch, const Patch::Cells& loose, Patch::Cell pawn, int far)
        : patch_(patch), loose_(loose), pawn_(pawn), far_(far) {}

    std::vector<Patch::Path> steps(Budget& budget) {
        keep_to_a_guard();
        for (int height = 1; height <= horizon_ && Patch::is_inside(pawn_ + height * Patch::side); ++height) {
            budget.charge();
            for_each_red_above(patch_, pawn_, height, [&](Patch::Cell cell, int across) {
                budget.charge(work_of_a_guard + (across < 0 ? rights_ : lefts_).size() / 4);
                add_guard(cell, across, height);
            });
        }
        budget.charge(work_of_a_guard * plans_.size());
        std::ranges::stable_sort(plans_, {}, &Plan::cost);
        std::vector<Patch::Path> steps;
        const auto add = [&](const Patch::Path& step) {
            if (!is_among(step, steps)) {
                steps.push_back(step);
            }
        };
        for (std::size_t index = 0; index < plans_.size() && steps.size() < plans_tried; ++index) {
            add(plans_[index].to == 0 ? Patch::Path{} : Patch::Path{plans_[index].from, plans_[index].to});
        }
        bool is_in_touch = false;
        for_each_red_above(patch_, pawn_, 1, [&](Patch::Cell, int) { is_in_touch = true; });
        if (is_in_touch) {
            for (const Patch::Path& step : steps_nearby(patch_, {pawn_}, close_quarters)) {
                if (step.empty() || is_spare(step.front())) {
                    add(step);
                }
            }
        }
        return steps;
    }

private:
    /// A waiting move has no squares.
    struct Plan {
        int cost = 0;
        Patch::Cell from = 0;
        Patch::Cell to = 0;
    };
    /// A red pawn that catches the black one if that runs straight to one side.
    struct Guard {
        Patch::Cell cell;
        int height;
        /// How far it stands to that side.
        int files;
        /// The moves that it can lose, and still be in time.
        int spare_moves;
        bool has_moved;
        /// It is far away, and not free.
        bool is_stuck;

        /// Three times the steps that it can spare, if the pawn runs toward the other guard.
        [[nodiscard]] int margin(const Guard& other) const {
            return 3 * (height - files) / 2 - 2 * (other.files - 2) - (files - 2);
        }
    };

    /// Whether a piece is no part of a cage.
    bool is_spare(Patch::Cell cell) {
        const auto is_caged = [&](Patch::Cell other) {
            return belongs_to(patch_.peek(other), Colour::black) && !is_among(other, loose_);
        };
        return std::ranges::none_of(Patch::shifts, [&](int shift) {
            return is_caged(cell + shift) || (shift < 0 && is_caged(cell + 2 * shift));
        });
    }

    bool has_way(Patch::Cell cell, int side) {
        for (int steps = 1; steps <= clear_way; ++steps) {
            if (patch_.peek(cell + steps * (side - Patch::side)) != Piece::none) {
                return false;
            }
        }
        return true;
    }

    /// Against a run to the left if `side` is -1, and to the right if it is 1. The guard must get next to the
    /// pawn's diagonal in time. What may stand in its way is left to the search.
    std::optional<Guard> guard_against(int side, Patch::Cell cell, int across, int height) {
        const int files = across * side;
        const bool is_there = height - files <= 2;
        if (files < -1 || (!is_there && !is_spare(cell))) {
            return std::nullopt;
        }
        return Guard{cell,
                     height,
                     files,
                     is_there ? Patch::side : files + 1,
                     is_among(cell, patch_.changed()),
                     height > far_ && !(has_way(cell, -1) && has_way(cell, 1))};
    }

    /// Makes a step to the left or right the plan's move, if it can be made.
    bool steps(const Guard& guard, int side, Plan& plan) {
        const Patch::Cell to = guard.cell + side - Patch::side;
        if (!is_open(patch_, to) || !is_spare(guard.cell)) {
            return false;
        }
        plan = {plan.cost - (guard.has_moved ? worth_of_keeping_on : 0), guard.cell, to};
        return true;
    }

    bool close_in(const Guard& left, const Guard& right, Plan& plan) {
        const auto comes = [&](const Guard& guard, int side) {
            return guard.files > 0 && !guard.is_stuck && steps(guard, side, plan);
        };
        // The guard with more to spare relieves the other. If both have enough, the same one goes on.
        const bool keeps_on =
            left.has_moved != right.has_moved && std::min(left.margin(right), right.margin(left)) >= 0;
        if (keeps_on ? left.has_moved : left.margin(right) > right.margin(left)) {
            return comes(left, 1) || comes(right, -1);
        }
        return comes(right, -1) || comes(left, 1);
    }

    /// The two may be one pawn.
    void add_plan(const Guard& left, const Guard& right) {
        const int gap = std::max(left.files + right.files, 0);
        const int lack = -std::min({left.margin(right), right.margin(left), 0});
        if ((left.is_stuck && left.cell == right.cell) || lack > gap / 2 ||
            left.spare_moves + right.spare_moves == 0) {
            return;
        }
        Plan plan{std::max(left.height, right.height) + gap / 2 + cost_of_a_lack * lack};
        const int side = left.height >= right.height ? -1 : 1;
        if (const Guard& higher = side < 0 ? left : right; higher.is_stuck) {
            if (!has_way(higher.cell, side) || !steps(higher, side, plan)) {
                return;
            }
        } else if (left.spare_moves == 0 || right.spare_moves == 0) {
            if (!(left.spare_moves == 0 ? steps(left, -1, plan) : steps(right, 1, plan))) {
                return;
            }
        } else if (left.cell != right.cell && !close_in(left, right, plan)) {
            plan.cost += gap;
        }
        plans_.push_back(plan);
        horizon_ = std::min(horizon_, plan.cost + rows_beyond_the_best);
    }

    void add_guard(Patch::Cell cell, int across, int height) {
        if (const auto left = guard_against(-1, cell, across, height)) {
            lefts_.push_back(*left);
            std::ranges::for_each(rights_, [&](const Guard& right) { add_plan(*left, right); });
        }
        if (const auto right = guard_against(1, cell, across, height)) {
            rights_.push_back(*right);
            std::ranges::for_each(lefts_, [&](const Guard& left) { add_plan(left, *right); });
        }
    }

    /// This saves looking through all the rows below a guard that has set out.
    void keep_to_a_guard() {
        for (const Patch::Cell cell : patch_.changed()) {
            const int height = cell / Patch::side - pawn_ / Patch::side;
            const int across = cell % Patch::side - pawn_ % Patch::side;
            if (height > rows_beside_a_guard && std::abs(across) <= 1 && Patch::is_inside(cell) &&
                patch_.peek(cell) == Piece::red_pawn) {
                add_guard(cell, across, height);
            }
        }
        if (plans_.empty()) {
            lefts_.clear();
            rights_.clear();
        } else {
            horizon_ = rows_beside_a_guard;
        }
    }

    Patch& patch_;
    const Patch::Cells& loose_;
    Patch::Cell pawn_;
    int far_;
    int horizon_ = Patch::height;
    std::vector<Guard> lefts_;
    std::vector<Guard> rights_;
    std::vector<Plan> plans_;
};

} // namespace

std::vector<Patch::Path> steps_nearby(Patch& patch, const Patch::Cells& loose, int rows) {
    std::vector<Patch::Path> steps(1);
    const auto add_steps = [&](Patch::Cell cell) {
        for (const Patch::Cell to : {cell - Patch::side - 1, cell - Patch::side + 1}) {
            if (is_open(patch, to) && !is_among(Patch::Path{cell, to}, steps)) {
                steps.push_back({cell, to});
            }
        }
    };
    for (int height = 1; height <= rows; ++height) {
        for (const Patch::Cell pawn : loose) {
            for_each_red_above(patch, pawn, height, [&](Patch::Cell cell, int) { add_steps(cell); });
        }
    }
    return steps;
}

std::vector<Patch::Path> steps_of_guards(Patch& patch, const Patch::Cells& loose, int far, Budget& budget) {
    std::vector<Patch::Path> steps(loose.empty() ? 1 : 0);
    for (const Patch::Cell cell : loose) {
        const std::vector<Patch::Path> own = is_king(patch.peek(cell))
                                                 ? std::vector<Patch::Path>{}
                                                 : Lookout(patch, loose, cell, far).steps(budget);
        if (own.empty()) {
            return {};
        }
        // A pawn against which Red would rather wait is the less urgent.
        steps.insert(own.front().empty() ? steps.end() : steps.begin(), own.begin(), own.end());
    }
    return steps;
}

} // namespace omegaboard::detail
