#include <omegaboard/draughts/board/region.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

Span span_of(const Integer& first, const Integer& step, const Count& count) {
    if (step.is_zero()) {
        return {first, first};
    }
    const Count last = count ? Count(first + step * (*count - 1)) : endless;
    return step.sign() > 0 ? Span{first, last} : Span{last, first};
}

} // namespace

Span Span::grown(const Integer& margin) const {
    return {low ? Count(*low - margin) : endless, high ? Count(*high + margin) : endless};
}

Span Span::hull(const Span& other) const {
    return {low && other.low ? Count(std::min(*low, *other.low)) : endless,
            high && other.high ? Count(std::max(*high, *other.high)) : endless};
}

Span Span::intersection(const Span& other) const {
    return {!low || (other.low && *low < *other.low) ? other.low : low, least(high, other.high)};
}

Span Span::where(const Integer& start, const Integer& step, const Span& target) const {
    if (step.is_zero()) {
        return target.contains(start) ? *this : none();
    }
    const auto& entered = step.sign() > 0 ? target.low : target.high;
    const auto& left = step.sign() > 0 ? target.high : target.low;
    return intersection({entered ? Count(-floor_div(start - *entered, step)) : endless,
                         left ? Count(floor_div(*left - start, step)) : endless});
}

Region Region::of(const Progression& squares) {
    return {span_of(squares.first.x, squares.step.x, squares.count),
            span_of(squares.first.y, squares.step.y, squares.count)};
}

std::optional<Window> Region::window() const {
    if (!x.low || !x.high || !y.low || !y.high) {
        return std::nullopt;
    }
    return Window{{*x.low, *y.low}, {*x.high, *y.high}};
}

Span Region::members(const Progression& squares) const {
    return Span::indices(squares.count)
        .where(squares.first.x, squares.step.x, x)
        .where(squares.first.y, squares.step.y, y);
}

} // namespace omegaboard::detail
