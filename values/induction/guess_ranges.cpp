#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/induction/guess_ranges.hpp>

#include <map>

namespace omegaboard::detail::induction {
namespace {

constexpr int max_cuts = 16;
constexpr int max_guessed_degree = 6;
constexpr std::size_t max_gallop_bits = 80;

using Point = std::vector<Integer>;

/// Alternatives, of which one must hold.
using Systems = std::vector<System>;

Systems at_value(const Systems& systems, std::size_t variable, const Integer& value) {
    return mapped(systems, [&](const System& system) { return system.with(variable, value); });
}

Systems at_point(Systems systems, const Point& point) {
    for (std::size_t variable = 0; variable < point.size(); ++variable) {
        systems = at_value(systems, variable, point[variable]);
    }
    return systems;
}

/// The least value of a variable that cannot be ruled out.
Count least_value(const Systems& systems, std::size_t variable, Reasoner& reasoner) {
    const auto reaches = [&](const Integer& most) {
        return std::ranges::any_of(systems, [&](const System& system) {
            return !reasoner.refutes(most.is_zero()
                                         ? system.with(variable, 0)
                                         : system.and_not_negative(most - Polynomial::variable(variable)));
        });
    };
    if (reaches(0)) {
        return 0;
    }
    Count floor;
    for (const System& system : systems) {
        floor = reasoner.refutes(system) ? floor : least(floor, floor_of(system, variable));
    }
    if (!floor) {
        return std::nullopt;
    }
    Integer low = *floor;
    Integer high = low;
    for (Integer stride = 1; !reaches(high); stride *= std::max<Integer>(stride, 2)) {
        if (stride.bit_length() > max_gallop_bits) {
            return std::nullopt;
        }
        low = high + 1;
        high += stride;
    }
    while (low < high) {
        const Integer middle = (low + high) >> 1;
        reaches(middle) ? high = middle : low = middle + 1;
    }
    return low;
}

/// The first solution in the order of a dictionary, for so many variables from one of them on.
std::optional<Point> least_point(Systems systems, std::size_t first, std::size_t count, Reasoner& reasoner) {
    Point point;
    for (std::size_t variable = first; variable < first + count; ++variable) {
        const Count value = least_value(systems, variable, reasoner);
        if (!value) {
            return std::nullopt;
        }
        point.push_back(*value);
        systems = at_value(systems, variable, *value);
    }
    return point;
}

/// The least value of a variable in some systems, as a polynomial in the variables after those of `outer`.
std::optional<Polynomial> threshold(const std::vector<System>& side, std::size_t variable, const Point& outer,
                                    const Context& context) {
    if (outer.size() == variable) {
        const Count lowest = least_value(at_point(side, outer), variable, context.reasoner());
        return lowest ? std::optional<Polynomial>(*lowest) : std::nullopt;
    }
    const auto sample = [&](int value) {
        Point longer = outer;
        longer.emplace_back(value);
        return threshold(side, variable, longer, context);
    };
    std::optional<Polynomial> found = interpolate(sample, outer.size(), 1, true);
    if (!found && std::ranges::all_of(outer, &Integer::is_zero)) {
        throw Cut{outer.size(), 1};
    }
    return found;
}

/// The indices of the block in which a row hits a square, if they are linear and it does so at this point.
std::optional<std::vector<Polynomial>> block_from(const Point& start, const Occurrence& hit,
                                                  Reasoner& reasoner) {
    const auto block_at = [&](const Point& point) {
        return least_point(at_point({hit.system}, point), block_variable, hit.blocks, reasoner);
    };
    const std::optional<Point> first = block_at(start);
    if (!first) {
        return std::nullopt;
    }
    std::vector<Polynomial> block(first->begin(), first->end());
    for (std::size_t variable = 0; variable < start.size(); ++variable) {
        Point next = start;
        ++next[variable];
        const Point other = block_at(next).value_or(*first);
        for (std::size_t depth = 0; depth < block.size(); ++depth) {
            block[depth] +=
                (Polynomial::variable(variable) - start[variable]) * (other[depth] - (*first)[depth]);
        }
    }
    return block;
}

} // namespace

void cut_for(const Doubt& doubt, const Context& context) {
    // Of the places where each side begins, the later is where things change.
    Point change(context.size());
    const std::vector<System>* later = nullptr;
    for (const std::vector<System>& side : doubt.sides) {
        const std::optional<Point> first = least_point(side, 0, context.size(), context.reasoner());
        if (first && change < *first) {
            change = *first;
            later = &side;
        }
    }
    if (later != nullptr) {
        const auto variable =
            static_cast<std::size_t>(std::ranges::find_if_not(change, &Integer::is_zero) - change.begin());
        throw Cut{variable, threshold(*later, variable, {}, context).value_or(1)};
    }
}

Length fit_count(const Context& context, Length limit, const std::function<void(const Length&)>& attempt) {
    for (int cuts = 0; cuts < max_cuts; ++cuts) {
        context.require(limit.value_or(1) - 1, "a range may be empty");
        try {
            try {
                attempt(limit);
                return limit;
            } catch (const Doubt& doubt) {
                cut_for(doubt, context.within(limit));
                throw Doubt{doubt.reason};
            }
        } catch (const Cut& cut) {
            if (cut.variable != context.size()) {
                throw;
            }
            if (limit) {
                context.require(*limit - cut.count - 1, "the ends of two ranges cross");
            }
            limit = cut.count;
        }
    }
    throw Doubt{"no range was found on which an index behaves alike"};
}

std::optional<Polynomial> interpolate(const std::function<std::optional<Polynomial>(int)>& sample,
                                      std::size_t variable, int confirmations, bool may_run_out) {
    // Newton's formula, times the factorial of the degree so far.
    std::vector<Polynomial> differences;
    Polynomial sum;
    Polynomial falling = 1;
    Integer factorial = 1;
    int confirmed = 0;
    for (int at = 0; confirmed < confirmations; ++at) {
        std::optional<Polynomial> value =
            at <= max_guessed_degree + confirmations ? sample(at) : std::nullopt;
        if (!value) {
            if (at == 0 || !may_run_out) {
                return std::nullopt;
            }
            break;
        }
        for (Polynomial& difference : differences) {
            value = *value - std::exchange(difference, *value);
        }
        differences.push_back(*value);
        confirmed = at > 0 && value->is_zero() ? confirmed + 1 : 0;
        factorial *= std::max(at, 1);
        sum = sum * std::max(at, 1) + falling * *value;
        falling = falling * (Polynomial::variable(variable) - at);
    }
    return sum.divided_by(factorial);
}

bool guess_block(const std::vector<Occurrence>& cases, std::size_t size, Reasoner& reasoner) {
    if (std::ranges::all_of(cases, [](const Occurrence& one) { return one.blocks == 0; })) {
        return false;
    }
    std::map<Piece, Systems> by_piece;
    for (const Occurrence& one : cases) {
        by_piece[one.piece].push_back(one.system);
    }
    for (const auto& [piece, systems] : by_piece) {
        const auto is_other_block = [other = piece](const Occurrence& one) {
            return one.blocks > 0 && one.piece != other;
        };
        const auto last =
            std::find_if(cases.rbegin(), cases.rend(), [own = piece](auto& one) { return one.piece == own; });
        const std::span<const Occurrence> newer(cases.begin(), last.base());
        const auto point = std::ranges::any_of(newer, is_other_block)
                               ? least_point(systems, 0, size, reasoner)
                               : std::nullopt;
        for (const Occurrence& one : newer) {
            const auto block =
                point && is_other_block(one) ? block_from(*point, one, reasoner) : std::nullopt;
            if (block && !is_among(*block, reasoner.blocks)) {
                reasoner.blocks.push_back(*block);
                return true;
            }
        }
    }
    return false;
}

} // namespace omegaboard::detail::induction
