#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/spread.hpp>

#include <map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_measures = 20;
/// With more values than this for the outermost index, another may be the better one to begin with.
constexpr int few_candidates = 4;
/// A negative count is looked for among so many values of each index.
constexpr std::size_t tried_values = 12;

Span scaled(const Span& span, const Integer& factor) {
    const auto times = [&](const Count& end) { return end ? Count(*end * factor) : endless; };
    if (factor.is_zero()) {
        return {0, 0};
    }
    return factor.sign() > 0 ? Span{times(span.low), times(span.high)}
                             : Span{times(span.high), times(span.low)};
}

Span sum_of(const Span& a, const Span& b) {
    return {a.low && b.low ? Count(*a.low + *b.low) : endless,
            a.high && b.high ? Count(*a.high + *b.high) : endless};
}

Count size_of(const std::vector<Span>& spans) {
    Integer size;
    for (const Span& span : spans) {
        if (!span.high) {
            return endless;
        }
        size += *span.high - *span.low + 1;
    }
    return size;
}

/// Those of the rows, columns and diagonals, and those that the step or a term of the start does not change.
std::vector<Square> measures_for(const Row& row) {
    std::vector<Square> measures;
    const auto add_across = [&](const Square& way) {
        const Integer divisor = gcd(way.x, way.y);
        const Square weights{way.y / divisor, -way.x / divisor};
        if (measures.size() < max_measures && !is_among(weights, measures)) {
            measures.insert(measures.end(), {weights, weights * -1});
        }
    };
    for (const Square& way : {Square{1, -1}, Square{1, 1}, Square{1, 0}, Square{0, 1}, row.step}) {
        add_across(way);
    }
    std::map<Polynomial::Powers, Square, std::greater<>> terms;
    for (const auto& [powers, factor] : row.start.x.terms()) {
        terms[powers].x = factor;
    }
    for (const auto& [powers, factor] : row.start.y.terms()) {
        terms[powers].y = factor;
    }
    terms.erase(Polynomial::Powers{});
    for (const auto& term : terms) {
        add_across(term.second);
    }
    return measures;
}

/// Visits every way to give so many indices values below `end`.
void for_small_values(std::size_t indices, std::size_t end,
                      const std::function<void(std::span<const Integer>)>& visit) {
    std::vector<Integer> values(indices);
    for (std::size_t carry = 0; carry < indices || indices == 0;) {
        visit(values);
        for (carry = 0; carry < indices && ++values[carry] == end; ++carry) {
            values[carry] = 0;
        }
        if (indices == 0) {
            return;
        }
    }
}

} // namespace

Span Area::range(const Square& weights) const {
    return sum_of(sum_of(scaled(region_.x, weights.x), scaled(region_.y, weights.y)),
                  scaled(Span::indices(line_.count), line_.step.x * weights.x + line_.step.y * weights.y));
}

Spread::Spread(Row row) : row_(std::move(row)), zeroed_(row_.from_zero()) {
    check_squares();
    const auto least = [&](const Square& weights, int sign) {
        const auto measure = least_measure(weights * sign);
        const Count bound = measure ? lower_bound(*measure) : endless;
        return bound ? Count(*bound * sign) : endless;
    };
    region_ = {{least({1, 0}, 1), least({1, 0}, -1)}, {least({0, 1}, 1), least({0, 1}, -1)}};
    const std::vector<Square> measures = measures_for(zeroed_);
    for (std::size_t first = 0; first < row_.indices.size(); ++first) {
        plans_.push_back(plan_from(first, measures));
    }
    if (row_.indices.size() == 1 && zeroed_.count == Polynomial(1) && zeroed_.start.x.degree() <= 1 &&
        zeroed_.start.y.degree() <= 1) {
        const Square first = zeroed_.start(std::array{Integer(0)});
        as_ray_ = {first, zeroed_.start(std::array{Integer(1)}) - first, endless};
    }
    // A row may cross a diagonal in every block, and yet never have a piece on it.
    for (const Square& weights : {Square{1, 1}, Square{1, -1}}) {
        const Polynomial measure = zeroed_.start.dot(weights);
        const Polynomial varying = measure - measure.constant_term();
        Integer modulus = zeroed_.count == Polynomial(1) ? 0 : abs(row_.step.x + row_.step.y * weights.y);
        for (const auto& term : varying.terms()) {
            modulus = gcd(modulus, term.second);
        }
        if (modulus > 2) {
            residues_.push_back({weights, measure.constant_term(), modulus});
        }
    }
}

std::vector<Integer> Spread::indices_at(std::span<const Integer> offsets) const {
    std::vector<Integer> values;
    values.reserve(row_.indices.size());
    for (const Index& index : row_.indices) {
        values.push_back(index.first(values) + offsets[values.size()]);
    }
    return values;
}

void Spread::check_squares() const {
    const std::size_t depth = row_.indices.size();
    const auto named = [&](std::span<const Integer> offsets) {
        const std::vector<Integer> values = indices_at(offsets);
        std::size_t next = 0;
        const auto equation = [&](const Index& index) {
            return std::string(1, index.letter) + " = " + values[next++].to_string();
        };
        return depth == 1 ? "the index " + values[0].to_string() : join(row_.indices, ", ", equation);
    };
    // A polynomial's parity has period 2 in each variable.
    for_small_values(depth, 2, [&](std::span<const Integer> offsets) {
        if (const Square square = zeroed_.start(offsets); !square.is_dark()) {
            throw InputError("for " + named(offsets) + " this is " + to_string(square) +
                             ", a light square: x + y must be even");
        }
    });
    if (!zeroed_.count || is_never_negative(*zeroed_.count)) {
        return;
    }
    // Each index in turn takes all its values, and the others their first few.
    for_small_values(depth, depth == 1 ? 1 : tried_values, [&](std::span<const Integer> others) {
        for (std::size_t free = 0; free < depth; ++free) {
            std::vector<Polynomial> values(others.begin(), others.end());
            values[free] = Polynomial::variable(0);
            const auto below = where_not_negative((-1 - zeroed_.count->with(values)).in(0), {0, endless});
            if (!below.empty()) {
                std::vector<Integer> offsets(others.begin(), others.end());
                offsets[free] = *below.front().low;
                throw InputError("this count is negative for " + named(offsets));
            }
        }
    });
    throw InputError("this count may be negative for some indices: write it as a sum of terms that are not");
}

std::optional<Polynomial> Spread::least_measure(const Square& weights) const {
    Polynomial first = zeroed_.start.dot(weights);
    const Integer pace = zeroed_.step.x * weights.x + zeroed_.step.y * weights.y;
    if (pace.sign() >= 0) {
        return first;
    }
    return zeroed_.count ? std::optional(first + (*zeroed_.count - 1) * pace) : std::nullopt;
}

Spread::Plan Spread::plan_from(std::size_t first, const std::vector<Square>& measures) const {
    Plan plan{{first}};
    for (std::size_t variable = 0; variable < row_.indices.size(); ++variable) {
        if (variable != first) {
            plan.push_back({variable});
        }
    }
    std::vector<bool> moves_away(plan.size());
    for (const Square& weights : measures) {
        Budget::check();
        std::optional<Polynomial> least = least_measure(weights);
        for (std::size_t depth = plan.size(); least && depth-- > 0;) {
            const std::size_t variable = plan[depth].variable;
            Bound& bound = plan[depth].bounds.emplace_back(Bound{weights});
            for (std::size_t power = 0; power <= least->degree(variable); ++power) {
                bound.coefficients.push_back(least->coefficient(variable, power));
            }
            moves_away[depth] = moves_away[depth] || (first == 0 && tends_to_infinity(*least, variable));
            least = depth > 0 ? lower_bound(*least, variable) : std::nullopt;
        }
    }
    for (std::size_t depth = plan.size(); depth-- > 0;) {
        if (first == 0 && !moves_away[depth]) {
            throw InputError(std::string("these pieces must move away as ") + row_.indices[depth].letter +
                             " grows, so that x, y, x + y or x - y tends to infinity on all of them, or else "
                             "a window could meet infinitely many blocks; write pieces that stay put outside "
                             "the block");
        }
    }
    // The cheap inequalities come first, and often leave nothing to solve.
    for (Level& level : plan) {
        std::ranges::stable_sort(level.bounds, {}, [](const Bound& one) { return one.coefficients.size(); });
    }
    return plan;
}

std::vector<Span> Spread::candidates(const Level& level, const Area& area, std::span<const Integer> offsets) {
    std::vector<Span> spans{{0, endless}};
    Coefficients room;
    for (auto bound = level.bounds.begin(); bound != level.bounds.end() && !spans.empty(); ++bound) {
        const Count most = area.range(bound->weights).high;
        if (!most) {
            continue;
        }
        room.clear();
        for (const Polynomial& coefficient : bound->coefficients) {
            room.push_back(-coefficient(offsets));
        }
        room.front() += *most;
        trim(room);
        for (const Span& span : std::exchange(spans, {})) {
            append_all(spans, where_not_negative(room, span));
        }
    }
    return spans;
}

class Spread::Search {
public:
    Search(const Spread& spread, const Area& area, std::size_t most, const Visitor& visitor)
        : spread_(spread), area_(area), left_(most), visitor_(visitor), offsets_(spread.plans_.size()) {}

    bool run() {
        const Plan* best = &spread_.plans_.front();
        std::vector<Span> values = candidates(best->front(), area_, offsets_);
        for (const Plan& plan : std::span(spread_.plans_).subspan(1)) {
            if (const Count size = size_of(values); !size || *size > few_candidates) {
                std::vector<Span> others = candidates(plan.front(), area_, offsets_);
                if (least(size_of(others), size) != size) {
                    best = &plan;
                    values = std::move(others);
                }
            }
        }
        return try_all(*best, values);
    }

private:
    bool try_all(std::span<const Level> levels, const std::vector<Span>& spans) {
        const Count size = size_of(spans);
        bool is_complete = size && *size <= left_;
        const bool are_few = is_complete;
        left_ -= are_few ? to_size(*size) : 0;
        const auto try_one = [&](const Integer& value) {
            Budget::check();
            offsets_[levels.front().variable] = value;
            if (levels.size() == 1) {
                visitor_(offsets_, spread_.zeroed_.member(offsets_));
            } else if (!try_all(levels.subspan(1), candidates(levels[1], area_, offsets_))) {
                is_complete = false;
            }
        };
        for (const Span& span : spans) {
            if (are_few) {
                for (Integer value = *span.low; is_complete && value <= *span.high; ++value) {
                    try_one(value);
                }
                continue;
            }
            // The member at an end may only graze the area.
            for (const int inward : {0, 1}) {
                for (const Count& value : {Count(*span.low + inward), span.grown(-inward).high}) {
                    if (value && span.contains(*value)) {
                        try_one(*value);
                    }
                }
            }
        }
        return is_complete;
    }

    const Spread& spread_;
    const Area& area_;
    std::size_t left_;
    const Visitor& visitor_;
    std::vector<Integer> offsets_;
};

bool Spread::visit(const Area& area, std::size_t most, const Visitor& visitor) const {
    if (plans_.empty()) {
        visitor({}, zeroed_.member({}));
        return true;
    }
    const auto is_missed = [&](const Residue& residue) {
        return Span{}.where(residue.value, residue.modulus, area.range(residue.weights)).empty();
    };
    return std::ranges::any_of(residues_, is_missed) || Search(*this, area, most, visitor).run();
}

bool Spread::visit_squares(const Area& area, std::size_t most,
                           const std::function<void(const Progression&)>& visitor) const {
    if (as_ray_) {
        visitor(*as_ray_);
        return true;
    }
    return visit(area, most, [&](std::span<const Integer>, const Progression& squares) { visitor(squares); });
}

std::optional<std::vector<Row>> Spread::slices(const Area& area, std::size_t most) const {
    for (const Plan& plan : plans_) {
        const std::vector<Span> spans = candidates(plan.front(), area, {});
        if (const Count size = size_of(spans); !size || *size > most) {
            continue;
        }
        // The index that is fixed becomes the outermost.
        std::vector<Polynomial> order(plan.size());
        for (std::size_t depth = 0; depth < plan.size(); ++depth) {
            order[plan[depth].variable] = Polynomial::variable(depth);
        }
        const Row reordered = zeroed_.with(order);
        std::vector<Row> rows;
        for (const Span& span : spans) {
            for (const Integer& value : span) {
                rows.push_back(reordered.inner(value));
            }
        }
        return rows;
    }
    return std::nullopt;
}

} // namespace omegaboard::detail
