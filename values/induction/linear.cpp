// Fourier-Motzkin elimination over unknowns that are whole and not negative. It gives up at a few hundred
// inequalities.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/induction/arithmetic.hpp>

namespace omegaboard::detail::induction {
namespace {

constexpr std::size_t max_inequalities = 300;

/// A constant, and a coefficient for each unknown. The sum is not negative.
using Inequality = std::vector<Integer>;

class Inequalities {
public:
    /// Says whether it cannot hold.
    bool refutes(Inequality row) {
        Integer divisor;
        bool rises = false;
        bool falls = false;
        for (std::size_t column = 1; column < row.size(); ++column) {
            divisor = divisor == 1 || row[column].is_zero() ? divisor : gcd(divisor, row[column]);
            rises = rises || row[column].sign() > 0;
            falls = falls || row[column].sign() < 0;
        }
        if (row[0].sign() < 0 ? !rises : !falls) {
            return row[0].sign() < 0;
        }
        for (Integer& entry : row) {
            entry = divisor == 1 ? entry : floor_div(entry, divisor);
        }
        const auto implies = [](const Inequality& a, const Inequality& b) {
            return std::ranges::equal(a, b, std::less_equal());
        };
        if (std::ranges::none_of(rows_, [&](const Inequality& other) { return implies(other, row); })) {
            std::erase_if(rows_, [&](const Inequality& other) { return implies(row, other); });
            rows_.push_back(std::move(row));
        }
        return false;
    }

    bool is_contradictory() {
        while (!rows_.empty() && rows_.size() <= max_inequalities) {
            const std::size_t column = cheapest_column();
            const std::vector<Inequality> old = std::exchange(rows_, {});
            for (const Inequality& upper : old) {
                if (upper[column].sign() > 0) {
                    continue;
                }
                Inequality at_zero = upper;
                at_zero[column] = 0;
                if (refutes(std::move(at_zero))) {
                    return true;
                }
                for (const Inequality& lower : old) {
                    if (upper[column].sign() < 0 && lower[column].sign() > 0 &&
                        refutes(combined(lower, upper, column))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

private:
    static Inequality combined(const Inequality& lower, const Inequality& upper, std::size_t column) {
        Inequality sum(lower.size());
        for (std::size_t index = 0; index < sum.size(); ++index) {
            sum[index] = upper[index] * lower[column] - lower[index] * upper[column];
        }
        return sum;
    }

    [[nodiscard]] std::size_t cheapest_column() const {
        std::pair<std::ptrdiff_t, std::size_t> best{PTRDIFF_MAX, 0};
        for (std::size_t column = 1; column < rows_.front().size(); ++column) {
            const auto with_sign = [&](int sign) {
                return std::ranges::count(rows_, sign,
                                          [&](const Inequality& row) { return row[column].sign(); });
            };
            if (const auto lower = with_sign(1), upper = with_sign(-1); lower + upper > 0) {
                best = std::min(best, {lower * upper - lower, column});
            }
        }
        return best.second;
    }

    std::vector<Inequality> rows_;
};

} // namespace

bool is_linearly_impossible(const System& system, const Ceilings& ceilings) {
    std::vector<Polynomial::Powers> monomials{{}};
    for (const auto* list : {&system.zero, &system.not_negative}) {
        for (const Polynomial& polynomial : *list) {
            for (const auto& [powers, factor] : polynomial.terms()) {
                monomials.push_back(powers);
            }
        }
    }
    sort_distinct(monomials);
    Inequalities rows;
    const auto refutes = [&](const Polynomial& polynomial, int sign) {
        Inequality row(monomials.size());
        for (const auto& [powers, factor] : polynomial.terms()) {
            row[static_cast<std::size_t>(std::ranges::lower_bound(monomials, powers) - monomials.begin())] =
                factor * sign;
        }
        return rows.refutes(std::move(row));
    };
    for (std::size_t column = 1; column < monomials.size(); ++column) {
        Count most = 1;
        for (std::size_t variable = 0; most && variable < ceilings.size(); ++variable) {
            if (const int power = monomials[column][variable]; power > 0) {
                most = ceilings[variable] ? Count(*most * pow(*ceilings[variable], power)) : endless;
            }
        }
        if (most) {
            Inequality row(monomials.size());
            row[0] = *most;
            row[column] = -1;
            if (rows.refutes(std::move(row))) {
                return true;
            }
        }
    }
    return std::ranges::any_of(system.zero, [&](const auto& p) { return refutes(p, 1) || refutes(p, -1); }) ||
           std::ranges::any_of(system.not_negative, [&](const auto& p) { return refutes(p, 1); }) ||
           rows.is_contradictory();
}

} // namespace omegaboard::detail::induction
