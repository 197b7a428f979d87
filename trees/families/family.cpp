#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/families/family.hpp>

#include <algorithm>
#include <functional>
#include <map>

namespace omegaboard::detail {
namespace {

constexpr int max_unsettled = 200;
constexpr int max_rows_in_window = 1'000'000;
constexpr std::size_t max_index_bits = 256;
/// may_meet looks at so many rows one by one, and takes any more to meet the region.
constexpr int compared_rows = 64;

Polynomial trimmed(Polynomial polynomial) {
    while (!polynomial.terms.empty() && polynomial.terms.back().is_zero()) {
        polynomial.terms.pop_back();
    }
    return polynomial;
}

/// By Newton's formula, it is if no difference at n, of any order, goes against its trend.
bool is_monotone_from(const Polynomial& polynomial, const Integer& n) {
    std::vector<Integer> differences;
    for (std::size_t step = 0; step <= polynomial.degree(); ++step) {
        differences.push_back(polynomial(n + step));
    }
    for (; differences.size() > 1; differences.pop_back()) {
        for (std::size_t index = 0; index + 1 < differences.size(); ++index) {
            differences[index] = differences[index + 1] - differences[index];
        }
        if (differences.front().sign() * polynomial.trend() < 0) {
            return false;
        }
    }
    return true;
}

/// The least n >= first with a property that, once true, stays true.
Integer first_with(const Integer& first, const std::function<bool(const Integer&)>& holds) {
    Integer low = first;
    Integer high = first;
    for (Integer stride = 1; !holds(high); stride = stride * 2) {
        check_limit(stride.bit_length(), max_index_bits,
                    "that is too far into a family: the limit is its first 2^{} blocks");
        low = high + 1;
        high += stride;
    }
    while (low < high) {
        const Integer middle = (low + high) >> 1;
        holds(middle) ? high = middle : low = middle + 1;
    }
    return low;
}

Count added(const Count& a, const Count& b, int sign) { return a && b ? Count(*a + *b * sign) : endless; }

} // namespace

Integer Polynomial::operator()(const Integer& n) const {
    Integer value;
    for (auto term = terms.rbegin(); term != terms.rend(); ++term) {
        value = value * n + *term;
    }
    return value;
}

Polynomial operator+(Polynomial a, const Polynomial& b) {
    a.terms.resize(std::max(a.terms.size(), b.terms.size()));
    for (std::size_t power = 0; power < b.terms.size(); ++power) {
        a.terms[power] += b.terms[power];
    }
    return trimmed(std::move(a));
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial product{std::vector<Integer>(a.terms.size() + b.terms.size())};
    for (std::size_t left = 0; left < a.terms.size(); ++left) {
        for (std::size_t right = 0; right < b.terms.size(); ++right) {
            product.terms[left + right] += a.terms[left] * b.terms[right];
        }
    }
    return trimmed(std::move(product));
}

IndexedRow::IndexedRow(Piece piece, Integer first, Polynomial x, Polynomial y, Square step, Polynomial count)
    : piece_(piece), first_(std::move(first)), x_(std::move(x)), y_(std::move(y)), step_(std::move(step)),
      count_(std::move(count)), settled_(first_) {
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        const Polynomial start = x_ * across + y_ * up;
        const Integer stride = step_.x * across + step_.y * up;
        const Polynomial end = start + (count_ + Polynomial{{-1}}) * stride;
        extents_.push_back(stride.sign() < 0 ? Extent{end, start} : Extent{start, end});
    }
    const auto moves_away = [](const Extent& extent) {
        return extent.low.trend() > 0 || extent.high.trend() < 0;
    };
    if (std::ranges::none_of(extents_, moves_away)) {
        throw InputError("these pieces must move away as the index grows, so that x, y, x + y or x - y tends "
                         "to infinity on all of them; write pieces that stay put outside the block");
    }
    const auto is_settled = [&](const Extent& extent) {
        return is_monotone_from(extent.low, settled_) && is_monotone_from(extent.high, settled_);
    };
    while (!is_monotone_from(count_, settled_) || !std::ranges::all_of(extents_, is_settled)) {
        check_limit(++settled_ - first_, max_unsettled,
                    "these pieces must keep to one direction after the first {} blocks");
    }
    // A polynomial's parity has period 2.
    for (Integer n = first_; n <= settled_ + 1; ++n) {
        if (const Square square = member(n).first; !square.is_dark()) {
            throw InputError("for the index " + n.to_string() + " this is " + to_string(square) +
                             ", a light square: x + y must be even");
        }
        if (count_(n).sign() < 0 || count_.trend() < 0) {
            throw InputError("this count is negative for some index");
        }
    }
}

Span IndexedRow::where_at_most(const Polynomial& polynomial, int sign, const Integer& bound) const {
    const auto is_within = [&](const Integer& n) { return (polynomial(n) - bound).sign() * sign <= 0; };
    if (polynomial.trend() == 0) {
        return is_within(settled_) ? Span{settled_, endless} : Span::none();
    }
    if (polynomial.trend() * sign < 0) {
        return {first_with(settled_, is_within), endless};
    }
    return {settled_, first_with(settled_, std::not_fn(is_within)) - 1};
}

std::array<Span, 2> IndexedRow::candidates(const Region& region) const {
    const auto& [x, y] = region;
    const std::array<Span, 4> spans{x, y, Span{added(x.low, y.low, 1), added(x.high, y.high, 1)},
                                    Span{added(x.low, y.high, -1), added(x.high, y.low, -1)}};
    Span indices{settled_, endless};
    for (std::size_t kind = 0; kind < spans.size() && !indices.empty(); ++kind) {
        if (spans[kind].high) {
            indices = indices.intersection(where_at_most(extents_[kind].low, 1, *spans[kind].high));
        }
        if (spans[kind].low) {
            indices = indices.intersection(where_at_most(extents_[kind].high, -1, *spans[kind].low));
        }
    }
    return {Span{first_, settled_ - 1}, indices};
}

Region IndexedRow::region() const {
    const auto span_of = [&](const Extent& extent) {
        Span span{extent.low.trend() < 0 ? endless : Count(extent.low(settled_)),
                  extent.high.trend() > 0 ? endless : Count(extent.high(settled_))};
        for (Integer n = first_; n < settled_; ++n) {
            span.low = span.low ? Count(std::min(*span.low, extent.low(n))) : endless;
            span.high = span.high ? Count(std::max(*span.high, extent.high(n))) : endless;
        }
        return span;
    };
    return {span_of(extents_[0]), span_of(extents_[1])};
}

IndexedFamilies::IndexedFamilies(std::vector<IndexedRow> rows, std::string text)
    : rows_(std::move(rows)), text_(std::move(text)), region_(rows_.at(0).region()) {
    for (const IndexedRow& row : rows_) {
        region_ = region_.hull(row.region());
    }
}

Piece IndexedFamilies::at(const Square& square) const {
    Piece found = Piece::none;
    for_each({square, square}, [&](const Square&, Piece piece) { found = piece; });
    return found;
}

void IndexedFamilies::for_each(const Window& window, const PieceVisitor& visit) const {
    const Region wanted = Region::of(window);
    if (!region_.meets(wanted)) {
        return;
    }
    std::map<Square, Piece> pieces;
    for (const IndexedRow& row : rows_) {
        for (const Span& indices : row.candidates(wanted)) {
            if (!indices.empty() && *indices.high - *indices.low > max_rows_in_window) {
                throw LimitError("the window may cross more than " + std::to_string(max_rows_in_window) +
                                 " blocks of a family");
            }
            for (const Integer& n : indices) {
                const Progression squares = row.member(n);
                for (const Integer& index : wanted.members(squares)) {
                    pieces[squares[index]] = row.piece();
                    check_limit(pieces.size(), Board::max_listed_pieces,
                                "the window holds more than {} pieces");
                }
            }
        }
    }
    for (const auto& [square, piece] : pieces) {
        visit(square, piece);
    }
}

Count IndexedFamilies::repeating_jumps(const Square& from, Direction direction) const {
    const Region ahead = Region::of(Progression{from, offset(direction), endless});
    return may_meet(ahead.grown(reach_of_a_jump)) ? Count(1) : endless;
}

bool IndexedFamilies::may_meet(const Region& other) const {
    for (const IndexedRow& row : rows_) {
        for (const Span& indices : row.candidates(other)) {
            if (!indices.high || *indices.high - *indices.low > compared_rows) {
                return true;
            }
            for (const Integer& n : indices) {
                if (!other.members(row.member(n)).empty()) {
                    return true;
                }
            }
        }
    }
    return false;
}

const IndexedFamilies* families_of(const Board& board) {
    return dynamic_cast<const IndexedFamilies*>(board.background().get());
}

} // namespace omegaboard::detail
