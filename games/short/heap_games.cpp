#include <omegaboard/games/impartial.hpp>
#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>
#include <unordered_set>

namespace omegaboard {

using namespace detail::games;

namespace {

constexpr int may_leave_none = 1;
constexpr int may_leave_one = 2;
constexpr int may_leave_two = 4;

/// The Grundy values of single heaps, as far as the largest that is wanted.
class GrundySequence {
public:
    GrundySequence(const std::vector<int>& digits, const std::vector<Integer>& heaps) : digits_(digits) {
        Integer largest;
        for (const Integer& heap : heaps) {
            if (heap.sign() < 0) {
                throw InputError("a heap cannot be negative");
            }
            largest = std::max(largest, heap);
        }
        while (!digits.empty() && period_ == 0 && largest >= values_.size()) {
            detail::check_limit(
                values_.size(), HeapGame::max_searched_heap,
                "no period was proved, so the heap is out of reach: the limit is {} counters");
            extend();
            if (values_.size() % 250 == 0) {
                find_period();
            }
        }
    }

    Integer operator()(const Integer& heap) const {
        if (digits_.empty()) {
            return heap;
        }
        const Integer index = heap < values_.size() ? heap : (heap - start_) % period_ + start_;
        return values_[detail::to_size(index)];
    }

    Integer operator()(const std::vector<Integer>& heaps) const {
        Integer total;
        for (const Integer& heap : heaps) {
            total ^= (*this)(heap);
        }
        return total;
    }

    /// Splits whose smaller part is larger than this repeat the values of those before them.
    [[nodiscard]] std::size_t size() const { return values_.size(); }

private:
    void extend() {
        const std::size_t heap = values_.size();
        std::vector<char> reached(ceiling_ + 1);
        for (std::size_t taken = 0; taken < digits_.size() && taken <= heap; ++taken) {
            const std::size_t rest = heap - taken;
            if ((digits_[taken] & (rest == 0 ? may_leave_none : may_leave_one)) != 0) {
                reached[rest == 0 ? 0 : values_[rest]] = 1;
            }
            if ((digits_[taken] & may_leave_two) != 0) {
                spend(rest / 32);
                for (std::size_t part = 1; part <= rest / 2; ++part) {
                    reached[values_[part] ^ values_[rest - part]] = 1;
                }
            }
        }
        values_.push_back(
            static_cast<std::size_t>(std::find(reached.begin(), reached.end(), 0) - reached.begin()));
        ceiling_ *= values_.back() == ceiling_ ? 2 : 1;
    }

    /// Guy and Smith: if G(n + p) = G(n) for all n from s > 0 to 2s + p + t, where t is the most that a
    /// move takes, then it is so for all n from s on.
    void find_period() {
        for (std::size_t period = 1; period < values_.size() / 2; ++period) {
            std::size_t start = values_.size() - period;
            while (start > 1 && values_[start - 1] == values_[start - 1 + period]) {
                --start;
            }
            if (2 * (start + period) + digits_.size() < values_.size()) {
                start_ = start;
                period_ = period;
                return;
            }
        }
    }

    const std::vector<int>& digits_;
    std::vector<std::size_t> values_;
    /// A power of two above every value.
    std::size_t ceiling_ = 1;
    std::size_t start_ = 0;
    std::size_t period_ = 0;
};

} // namespace

Integer mex(const std::vector<Ordinal>& values) {
    const std::unordered_set<Ordinal> listed(values.begin(), values.end());
    Integer least;
    while (listed.contains(least)) {
        ++least;
    }
    return least;
}

HeapGame HeapGame::octal(std::string_view code) {
    constexpr std::size_t max_digits = 64;
    const std::size_t point = code.find('.');
    const std::string_view front = code.substr(0, point);
    if (point == std::string_view::npos || (!front.empty() && front != "0" && front != "4") ||
        code.find_first_not_of("01234567", point + 1) != std::string_view::npos) {
        throw InputError("an octal code is 0 or 4, a point, and digits from 0 to 7, such as 0.77");
    }
    detail::check_limit(code.size() - point - 1, max_digits,
                        "the octal code is too long: the limit is {} digits");
    HeapGame game;
    game.digits_.push_back(front == "4" ? may_leave_two : 0);
    for (const char digit : code.substr(point + 1)) {
        game.digits_.push_back(digit - '0');
    }
    return game;
}

Integer HeapGame::grundy_value(const std::vector<Integer>& heaps) const {
    const Calculation calculation;
    return GrundySequence(digits_, heaps)(heaps);
}

std::vector<HeapMove> HeapGame::winning_moves(const std::vector<Integer>& heaps, std::size_t most) const {
    const Calculation calculation;
    const GrundySequence value(digits_, heaps);
    const Integer total = value(heaps);
    std::vector<HeapMove> moves;
    for (std::size_t index = 0; index < heaps.size() && !total.is_zero(); ++index) {
        const Integer& heap = heaps[index];
        const Integer target = total ^ value(heap);
        // Says whether the move wins.
        const auto consider = [&](std::vector<Integer> parts) {
            spend(5 + heap.bit_length() / 16);
            std::erase(parts, 0);
            const bool wins = value(parts) == target;
            if (wins && moves.size() < most) {
                moves.push_back({index, std::move(parts)});
            }
            return wins;
        };
        if (digits_.empty() && target < heap) {
            consider({target});
        }
        for (std::size_t taken = 0; taken < digits_.size() && heap >= taken; ++taken) {
            const Integer rest = heap - taken;
            if ((digits_[taken] & (rest.is_zero() ? may_leave_none : may_leave_one)) != 0) {
                consider({rest});
            }
            // Among the splits, a whole table's length without a win means that no more will come.
            std::size_t misses = 0;
            for (Integer part = 1; (digits_[taken] & may_leave_two) != 0 && part * 2 <= rest &&
                                   misses <= value.size() && moves.size() < most;
                 ++part) {
                misses = consider({rest - part, part}) ? 0 : misses + 1;
            }
        }
    }
    return moves;
}

} // namespace omegaboard
