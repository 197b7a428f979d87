#include <omegaboard/draughts/search/guards.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Guards are looked for so many files to either side, and so many rows beyond the best plan's cost.
constexpr int widest_flank = 48;
constexpr int rows_beyond_the_best = 8;
constexpr std::size_t plans_tried = 3;
/// Where a black pawn touches red ones, every step within so many rows is tried too.
constexpr int close_quarters = 3;

/// The plans against one black pawn.
class Lookout {
public:
    Lookout(Patch& patch, const Patch::Cells& loose, Patch::Cell pawn)
        : patch_(patch), loose_(loose), pawn_(pawn) {}

    std::vector<Patch::Path> steps(Budget& budget) {
        for (int height = 1; height <= horizon_ && Patch::is_inside(pawn_ + height * Patch::side); ++height) {
            budget.charge();
            for_each_red(height, [&](Patch::Cell cell, int across) { add_guard(cell, across, height); });
        }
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
        for_each_red(1, [&](Patch::Cell, int) { is_in_touch = true; });
        for (int height = 1; is_in_touch && height <= close_quarters; ++height) {
            add({});
            for_each_red(height, [&](Patch::Cell cell, int) {
                for (const Patch::Cell to : {cell - Patch::side - 1, cell - Patch::side + 1}) {
                    if (can_go(cell, to)) {
                        add({cell, to});
                    }
                }
            });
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
    struct Guard {
        Patch::Cell from;
        Patch::Cell to;
        int files;
        int height;

        /// Three times the steps that it can spare, if the pawn runs toward the other guard.
        [[nodiscard]] int margin(const Guard& other) const {
            return 3 * (height - files) / 2 - 2 * other.files - files;
        }
    };

    /// Visits the red pieces of one row that the pawn can still meet.
    template <typename Visit>
    void for_each_red(int height, const Visit& visit) {
        const int flank = std::min(height, widest_flank + height % 2);
        const int file = pawn_ % Patch::side;
        for (int across = -flank; across <= flank; across += 2) {
            const Patch::Cell cell = pawn_ + height * Patch::side + across;
            if (file + across >= 0 && file + across < Patch::side &&
                belongs_to(patch_.peek(cell), Colour::red) && Patch::is_inside(cell)) {
                visit(cell, across);
            }
        }
    }

    /// Whether a piece is no part of a cage.
    bool is_spare(Patch::Cell cell) {
        const auto is_caged = [&](Patch::Cell other) {
            return belongs_to(patch_.peek(other), Colour::black) && !is_among(other, loose_);
        };
        return std::ranges::none_of(Patch::shifts, [&](int shift) {
            return is_caged(cell + shift) || (shift < 0 && is_caged(cell + 2 * shift));
        });
    }

    bool can_go(Patch::Cell from, Patch::Cell to) {
        return patch_.peek(to) == Piece::none && Patch::is_inside(to) && is_spare(from);
    }

    void add_plan(const Plan& plan) {
        plans_.push_back(plan);
        horizon_ = std::min(horizon_, plan.cost + rows_beyond_the_best);
    }

    void add_guard(Patch::Cell cell, int across, int height) {
        if (across == 0) {
            if (height == 2 || is_spare(cell)) {
                add_plan({height});
            }
            return;
        }
        const Guard guard{cell, cell - Patch::side + (across < 0 ? 1 : -1), std::abs(across), height};
        if (!can_go(guard.from, guard.to)) {
            return;
        }
        if (guard.files == 1) {
            add_plan({height, guard.from, guard.to});
            return;
        }
        for (const Guard& other : flanks_.at(across < 0 ? 1 : 0)) {
            const int gap = guard.files + other.files;
            const int lack = -std::min({guard.margin(other), other.margin(guard), 0});
            // The guard with more to spare closes in, which relieves the other.
            const Guard& mover = guard.margin(other) > other.margin(guard) ? guard : other;
            if (lack <= gap / 2 + 3) {
                add_plan({height + gap + 2 * lack, mover.from, mover.to});
            }
        }
        flanks_.at(across < 0 ? 0 : 1).push_back(guard);
    }

    Patch& patch_;
    const Patch::Cells& loose_;
    Patch::Cell pawn_;
    int horizon_ = Patch::side;
    std::array<std::vector<Guard>, 2> flanks_;
    std::vector<Plan> plans_;
};

} // namespace

std::vector<Patch::Path> steps_of_guards(Patch& patch, const Patch::Cells& loose, Budget& budget) {
    std::vector<Patch::Path> steps(loose.empty() ? 1 : 0);
    for (const Patch::Cell cell : loose) {
        const std::vector<Patch::Path> own =
            is_king(patch.peek(cell)) ? std::vector<Patch::Path>{} : Lookout(patch, loose, cell).steps(budget);
        if (own.empty()) {
            return {};
        }
        // A pawn against which Red would rather wait is the less urgent.
        steps.insert(own.front().empty() ? steps.end() : steps.begin(), own.begin(), own.end());
    }
    return steps;
}

} // namespace omegaboard::detail
