#include <omegaboard/draughts/search/cutoff.hpp>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_runners = 8;
/// Farther than any two pieces of a grid are apart.
constexpr std::int64_t out_of_reach = std::int64_t{1} << 40;

class Flight {
public:
    Flight(Grid& grid, Colour runner, std::size_t moves)
        : grid_(grid), runners_(grid.men(runner)), chasers_(grid.men(opponent(runner))),
          pawn_sense_(runner == Colour::black ? -1 : 1),
          moves_(moves == never ? out_of_reach : static_cast<std::int64_t>(moves)),
          // Where jumps are optional the runner's other pieces are left to be captured, and a chaser
          // gains at most two steps by each of them.
          reach_(must_jump(grid.rules()) ? 1 : 2 * static_cast<int>(runners_.size()) - 1) {}

    [[nodiscard]] int reach() const { return reach_; }

    /// Whether no chaser can come next to this piece while it stands still.
    [[nodiscard]] bool is_left_alone(const Grid::Man& man) const {
        return std::ranges::all_of(chasers_, [&](const Grid::Man& chaser) {
            return distance(chaser.point, man.point) > moves_ + 1 ||
                   (pawn_sense_ * (chaser.point.y - man.point.y) >= 2 && stays_a_pawn(chaser));
        });
    }

    /// Whether no piece can get in the way of this one, or next to it, as it walks on.
    [[nodiscard]] bool is_open(const Grid::Man& man, int right, int up) const {
        const auto is_ahead = [&](const Grid::Man& other) {
            const int along = right * (other.point.x - man.point.x);
            return along > 0 && along == up * (other.point.y - man.point.y);
        };
        const auto may_catch_up = [&](const Grid::Man& chaser) {
            const int x = right * (chaser.point.x - man.point.x);
            const int y = up * (chaser.point.y - man.point.y);
            return std::min(x, y) >= -reach_ && std::max(x, y) <= 2 * moves_ + reach_ &&
                   (y >= 0 || up == pawn_sense_ || !stays_a_pawn(chaser));
        };
        return std::ranges::none_of(runners_, is_ahead) && std::ranges::none_of(chasers_, may_catch_up);
    }

private:
    [[nodiscard]] bool stays_a_pawn(const Grid::Man& man) const {
        return !grid_.has_edges() && (grid_.at(man.cell) & king_bit) == 0;
    }

    const Grid& grid_;
    const std::vector<Grid::Man>& runners_;
    const std::vector<Grid::Man>& chasers_;
    int pawn_sense_;
    std::int64_t moves_;
    int reach_;
};

} // namespace

bool escapes(Grid& grid, Colour runner, std::size_t moves, Zone& zone) {
    const std::vector<Grid::Man>& men = grid.men(runner);
    const bool is_forced = must_jump(grid.rules());
    if (men.size() > max_runners || (moves == never && grid.has_edges()) ||
        (is_forced && grid.has_jump(runner))) {
        return false;
    }
    const Flight flight(grid, runner, moves);
    const int steps = moves == never ? 0 : static_cast<int>(moves);
    for (const Grid::Man& man : men) {
        // A jump offered to any other piece would delay the runner.
        const auto is_safe = [&](const Grid::Man& other) {
            return &other == &man || flight.is_left_alone(other);
        };
        if (is_forced && !std::ranges::all_of(men, is_safe)) {
            continue;
        }
        for (const Direction direction : all_directions) {
            const int right = is_rightward(direction) ? 1 : -1;
            const int up = is_upward(direction) ? 1 : -1;
            const Point last{man.point.x + right * steps, man.point.y + up * steps};
            if (!grid.can_step(man.cell, direction) || !grid.is_inside({last.x + right, last.y + up}) ||
                !flight.is_open(man, right, up)) {
                continue;
            }
            zone.add(last, steps + flight.reach());
            for (const Grid::Man& other : men) {
                zone.add(other.point, &other == &man ? 2 : (is_forced ? steps + 1 : 0));
            }
            return true;
        }
    }
    return false;
}

} // namespace omegaboard::detail
