#include <omegaboard/draughts/board/classes.hpp>
#include <omegaboard/draughts/board/layer.hpp>

#include <set>

namespace omegaboard::detail {
namespace {

constexpr int max_classes = 100'000;

Integer cross(const Square& a, const Square& b) { return a.x * b.y - a.y * b.x; }

/// Finds the members of a progression at which its surroundings change, and their period in between.
class Splitter {
public:
    explicit Splitter(const Progression& squares) : squares_(squares) {}

    /// Gives each of these members a class of its own.
    void single_out(const Span& members) {
        const Span range = members.intersection(Span::indices(squares_.count));
        if (range.empty()) {
            return;
        }
        if (!range.high || *range.high - *range.low + cuts_.size() > max_classes) {
            failed_ = true;
            return;
        }
        for (Integer index = *range.low; index <= *range.high + 1; ++index) {
            cuts_.insert(index);
        }
    }

    void meet(const Square& square) {
        single_out(Region::of(square).grown(reach_of_a_jump).members(squares_));
    }

    void meet(const Progression& other) {
        const Integer stride = gcd(other.step.x, other.step.y);
        const Square unit{other.step.x / stride, other.step.y / stride};
        const Integer width = (abs(unit.x) + abs(unit.y)) * reach_of_a_jump;
        const Integer drift = cross(squares_.step, unit);
        const Span near = Region::of(other)
                              .grown(reach_of_a_jump)
                              .members(squares_)
                              .where(cross(squares_.first - other.first, unit), drift, {-width, width});
        if (near.empty()) {
            return;
        }
        if (!drift.is_zero()) {
            single_out(near);
            return;
        }
        // Side by side: the surroundings repeat, except near the other's ends.
        cuts_.insert(*near.low);
        meet_end(other.first, unit);
        if (other.count) {
            meet_end(other[*other.count - 1], unit);
        }
        if (near.high) {
            cuts_.insert(*near.high + 1);
        }
        const Integer own_period = stride / gcd(stride, gcd(squares_.step.x, squares_.step.y));
        period_ = period_ / gcd(period_, own_period) * own_period;
    }

    [[nodiscard]] bool failed() const { return failed_; }

    std::optional<std::vector<Progression>> result() const {
        if (failed_) {
            return std::nullopt;
        }
        std::vector<Progression> found;
        for (auto cut = cuts_.begin(); cut != cuts_.end();) {
            const Integer& start = *cut++;
            const Count end = least(cut == cuts_.end() ? endless : Count(*cut), squares_.count);
            for (Integer index = start; index < start + period_ && (!end || index < *end); ++index) {
                if (found.size() == max_classes) {
                    return std::nullopt;
                }
                const Count count = end ? Count((*end - index - 1) / period_ + 1) : endless;
                found.push_back({squares_[index], squares_.step * period_, count});
            }
        }
        return found;
    }

private:
    /// Singles out the members that are level with the end of a parallel progression.
    void meet_end(const Square& end, const Square& unit) {
        const bool by_x = !unit.x.is_zero();
        const Integer& level = by_x ? end.x : end.y;
        const Span near =
            Span{}.where(by_x ? squares_.first.x : squares_.first.y, by_x ? squares_.step.x : squares_.step.y,
                         Span{level, level}.grown(reach_of_a_jump));
        single_out(near.grown(1));
    }

    const Progression& squares_;
    std::set<Integer> cuts_{0};
    Integer period_ = 1;
    bool failed_ = false;
};

} // namespace

std::optional<std::vector<Progression>> classes(const Board& board, const Progression& squares) {
    Splitter splitter(squares);
    if (const auto& background = board.background()) {
        splitter.single_out(background->members_near(squares));
    }
    const Region region = Region::of(squares).grown(reach_of_a_jump);
    any_layer(board, region, [&](const Layer& layer) {
        if (const auto* singles = std::get_if<Squares>(&layer.change)) {
            for_each_in(*singles, region, [&](const Square& square, Piece) { splitter.meet(square); });
        } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
            splitter.meet(fill->squares);
        }
        // A sweep changes only squares of the background, whose neighbours are singled out already.
        return splitter.failed();
    });
    return splitter.result();
}

} // namespace omegaboard::detail
