// Between normal forms and sign expansions, by Gonshor's rules (An Introduction to the Theory of Surreal
// Numbers, chapter 5). The signs of the terms stand one after another. Those of w^a * r, for r > 0, are
//  1. a plus;
//  2. each sign of a, w^(p+1) times, where p counts the pluses of a before it;
//  3. each sign of r but the first, w^p times, where p counts all the pluses of a.
// In 2, a minus is left out if the previous exponent agrees with a up to and including it; and also if
// the previous exponent ends just before it and the previous coefficient is not dyadic.

#include <omegaboard/games/numbers/signs.hpp>
#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>

namespace omegaboard::detail::games {
namespace {

using Layer = CheckerStack::Layer;
using Runs = std::vector<CheckerRun>;

constexpr CheckerColour plus = CheckerColour::blue;
constexpr CheckerColour minus = CheckerColour::red;

CheckerColour opposite(CheckerColour sign) { return sign == plus ? minus : plus; }
/// The product of two signs.
CheckerColour times(CheckerColour a, CheckerColour b) { return a == b ? plus : minus; }

/// Reads a stack from the bottom. It ends, for the time being, at a repeating layer.
class SignReader {
public:
    /// Each repeating layer is first written out this many times.
    explicit SignReader(const CheckerStack& stack, std::size_t copies = 0) {
        for (std::size_t index = stack.layers().size(); index-- > 0;) {
            const Layer& layer = stack.layers()[index];
            if (layer.size() > 1) {
                layers_.push_back(layer);
            }
            for (std::size_t copy = 0; copy < (layer.size() > 1 ? copies : 1); ++copy) {
                std::for_each(layer.rbegin(), layer.rend(), [&](const CheckerRun& run) { put_back(run); });
            }
        }
    }

    [[nodiscard]] bool done() const { return layers_.empty(); }
    [[nodiscard]] const Layer& layer() const { return layers_.back(); }
    [[nodiscard]] bool at_run() const { return !done() && layer().size() == 1; }
    /// How many of this sign come next.
    [[nodiscard]] Ordinal count(CheckerColour sign) const {
        return at_run() && layer()[0].colour == sign ? layer()[0].length : Ordinal();
    }

    void skip_layer() { layers_.pop_back(); }
    /// At most a run.
    void skip(const Ordinal& length) {
        spend(10);
        if (!length.is_zero()) {
            Ordinal& rest = layers_.back()[0].length;
            rest = left_subtract(length, rest);
            if (rest.is_zero()) {
                skip_layer();
            }
        }
    }
    void put_back(const CheckerRun& run) {
        spend(20);
        const Ordinal same = count(run.colour);
        if (!same.is_zero()) {
            skip_layer();
        }
        layers_.push_back({{run.colour, run.length + same}});
    }

private:
    std::vector<Layer> layers_;
};

/// Where the last term leaves matters for the next.
struct Previous {
    CheckerStack exponent;
    bool is_dyadic = true;
};

/// Berlekamp's rule, for the signs of a positive number after its first: each plus adds 1 until a minus
/// comes, and from there each sign weighs half as much as the last.
struct RealSigns {
    Integer numerator = 1;
    std::size_t halvings = 0;

    void add(CheckerColour sign, const Integer& count) {
        if (sign == plus && halvings == 0) {
            numerator += count;
            return;
        }
        if (count + halvings > 4 * Rational::max_bits) {
            refuse_beyond(Rational::max_bits, "the number is too long: the limit is {} bits");
        }
        const auto bits = to_size(count);
        spend(halvings / 256);
        numerator = (numerator << bits) + ((Integer(1) << bits) - 1) * (sign == plus ? 1 : -1);
        halvings += bits;
    }

    /// The limit, when what led from `start` to here goes on for ever.
    [[nodiscard]] Rational limit_from(const RealSigns& start) const {
        const Integer denominator = (Integer(1) << halvings) - (Integer(1) << start.halvings);
        return {numerator - start.numerator, denominator};
    }
};

/// Reads normal-form terms off a sign expansion, taking as much as can be for each part in turn.
class Decoder {
public:
    // One turn of a repeating layer may hold a term's first signs, and the next ones its exponent's.
    explicit Decoder(const CheckerStack& stack) : signs_(stack, 3) {}

    Surreal run() {
        std::vector<Surreal::Term> terms;
        while (signs_.at_run()) {
            sign_ = signs_.layer()[0].colour;
            signs_.skip(1);
            pluses_ = 0;
            exponent_ = {};
            if (!previous_ || follow_previous()) {
                read_exponent();
            }
            const Rational size = read_coefficient();
            terms.push_back({number_of(exponent_), sign_ == plus ? size : -size});
            previous_ = {exponent_, size.is_dyadic()};
        }
        if (!signs_.done()) {
            throw InputError(
                "no finite normal form was found for this stack: its repeated part keeps adding terms");
        }
        return Surreal(std::move(terms));
    }

private:
    /// Takes pluses of the exponent, all that there are or `most`. Returns how many.
    Ordinal take_pluses(const std::optional<Ordinal>& most) {
        const Ordinal reach = signs_.count(sign_).leading_exponent();
        Ordinal count = reach > pluses_ ? left_subtract(pluses_, reach) : Ordinal();
        count = most ? std::min(count, *most) : count;
        if (!count.is_zero()) {
            pluses_ += count;
            signs_.skip(omega_power(pluses_));
            exponent_.add({plus, count});
        }
        return count;
    }

    bool take_minuses() {
        const Ordinal unit = omega_power(pluses_ + 1);
        const Ordinal count = divide(signs_.count(opposite(sign_)), unit).quotient;
        signs_.skip(unit * count);
        exponent_.add({minus, count});
        return !count.is_zero();
    }

    /// Reads as far as the exponent agrees with the previous one. Says whether it then goes on, which it
    /// can only do with a minus.
    bool follow_previous() {
        for (const Layer& layer : previous_->exponent.layers()) {
            if (layer[0].colour == minus) {
                exponent_.add(layer[0]);
            } else if (take_pluses(layer[0].length) != layer[0].length) {
                return take_minuses();
            }
        }
        if (!previous_->is_dyadic) {
            exponent_.add({minus, 1});
        }
        return true;
    }

    void read_exponent() {
        while (!take_pluses({}).is_zero() || take_minuses()) {
        }
    }

    Rational read_coefficient() {
        const Ordinal unit = omega_power(pluses_);
        RealSigns real;
        // The last run is held back: if infinitely many opposite signs follow, its last sign is the next
        // term's.
        CheckerRun held{sign_, 0};
        const auto release = [&] {
            real.add(times(held.colour, sign_), std::exchange(held.length, 0).finite_part());
        };
        while (signs_.at_run()) {
            const CheckerRun run = signs_.layer()[0];
            const Ordinal count = divide(run.length, unit).quotient;
            if (!count.is_finite()) {
                held.length = held.length.predecessor();
                signs_.put_back({held.colour, unit});
            }
            if (!count.is_finite() || count.is_zero()) {
                break;
            }
            release();
            held = {run.colour, count};
            signs_.skip(unit * count);
        }
        release();
        if (signs_.done() || signs_.at_run()) {
            return {real.numerator, Integer(1) << real.halvings};
        }
        const RealSigns start = real;
        for (const CheckerRun& run : signs_.layer()) {
            const auto [count, remainder] = divide(run.length, unit);
            if (!count.is_finite() || !remainder.is_zero() || start.halvings == 0) {
                return 1; // run() finds the layer unread
            }
            real.add(times(run.colour, sign_), count.finite_part());
        }
        signs_.skip_layer();
        return real.limit_from(start);
    }

    SignReader signs_;
    std::optional<Previous> previous_;
    /// Of the term being read.
    CheckerColour sign_ = plus;
    CheckerStack exponent_;
    Ordinal pluses_;
};

/// Appends the signs of a positive coefficient but the first, each `unit` times.
void add_coefficient(CheckerStack& stack, const Rational& size, CheckerColour sign, const Ordinal& unit) {
    const Integer whole = size.floor();
    stack.add({sign, unit * (size.is_integer() ? whole - 1 : whole)});
    if (size.is_integer()) {
        return;
    }
    stack.add({opposite(sign), unit});
    // The binary digits follow, but for the last 1. They repeat once the denominator is odd.
    Integer denominator = size.denominator();
    Integer remainder = size.numerator() - whole * denominator;
    const auto next_digit = [&] {
        spend(4 + denominator.bit_length() / 256);
        const bool is_one = remainder >= denominator;
        remainder -= is_one ? denominator : 0;
        return CheckerRun{is_one ? sign : opposite(sign), unit};
    };
    while (!denominator.is_odd() && denominator != 2) {
        denominator >>= 1;
        stack.add(next_digit());
    }
    if (denominator == 2) {
        return;
    }
    Runs period;
    for (const Integer first = remainder; period.empty() || remainder != first;) {
        check_limit(period.size() + 1, Rational::max_bits,
                    "the binary period is too long: the limit is {} digits");
        remainder <<= 1;
        period.push_back(next_digit());
    }
    stack.add_repeating(period);
}

/// Skips the signs that the two have in common, and gives them.
CheckerStack skip_common(SignReader& a, SignReader& b) {
    CheckerStack common;
    while (!a.done() && !b.done()) {
        if (!a.at_run() && a.layer() == b.layer()) {
            common.add_repeating(a.layer());
            a.skip_layer();
            b.skip_layer();
            continue;
        }
        if (!a.at_run() || b.count(a.layer()[0].colour).is_zero()) {
            break;
        }
        const CheckerRun run{a.layer()[0].colour, std::min(a.layer()[0].length, b.layer()[0].length)};
        common.add(run);
        a.skip(run.length);
        b.skip(run.length);
    }
    return common;
}

/// Appends the signs that an exponent gives, and returns the number of its pluses.
Ordinal add_exponent(CheckerStack& stack, const CheckerStack& exponent, CheckerColour sign,
                     const Previous& previous) {
    SignReader signs(exponent);
    SignReader earlier(previous.exponent);
    const CheckerStack common = skip_common(signs, earlier);
    Ordinal pluses;
    for (const Layer& layer : common.layers()) {
        pluses += layer[0].colour == plus ? layer[0].length : 0;
    }
    stack.add({sign, pluses.is_zero() ? 0 : omega_power(pluses)});
    if (earlier.done() && !previous.is_dyadic) {
        signs.skip(1);
    }
    for (; signs.at_run(); signs.skip_layer()) {
        const CheckerRun& run = signs.layer()[0];
        if (run.colour == plus) {
            pluses += run.length;
            stack.add({sign, omega_power(pluses)});
        } else {
            stack.add({opposite(sign), omega_power(pluses + 1) * run.length});
        }
    }
    if (!signs.done()) {
        throw InputError("no stack can be written for an exponent with a coefficient that is not dyadic: "
                         "it has infinitely many runs, and never repeats");
    }
    return pluses;
}

} // namespace

Surreal number_of(const CheckerStack& signs) {
    const std::vector<Layer>& layers = signs.layers();
    if (layers.size() == 1 && layers[0].size() == 1) { // so too for an epsilon number, its own exponent
        const Surreal size(layers[0][0].length);
        return layers[0][0].colour == plus ? size : -size;
    }
    check_limit(Descent::depth, Surreal::max_depth,
                "the exponents are nested too deeply, or without end: the limit is {} levels");
    const Descent descent;
    return Decoder(signs).run();
}

} // namespace omegaboard::detail::games

namespace omegaboard {

using namespace detail::games;

CheckerStack CheckerStack::worth(const Surreal& value) {
    const Calculation calculation;
    CheckerStack stack;
    if (const std::optional<Ordinal> ordinal = value.to_ordinal()) {
        stack.add({plus, *ordinal});
        return stack;
    }
    Previous previous;
    for (const auto& [power, coefficient] : value.terms()) {
        const CheckerColour sign = coefficient.sign() > 0 ? plus : minus;
        const CheckerStack exponent = worth(power);
        stack.add({sign, 1});
        const Ordinal pluses = add_exponent(stack, exponent, sign, previous);
        add_coefficient(stack, coefficient * coefficient.sign(), sign, omega_power(pluses));
        previous = {exponent, coefficient.is_dyadic()};
    }
    return stack;
}

Surreal simplest_between(const std::optional<Surreal>& low, const std::optional<Surreal>& high) {
    if (low && high && *low >= *high) {
        throw InputError("no number lies between " + low->to_string() + " and " + high->to_string());
    }
    const Calculation calculation;
    constexpr std::size_t most_copies = 4'096;
    for (std::size_t copies = 2; copies <= most_copies; copies *= 2) {
        SignReader below(CheckerStack::worth(low.value_or(0)), copies);
        SignReader above(CheckerStack::worth(high.value_or(0)), copies);
        CheckerStack result = skip_common(below, above);
        if ((!below.done() && !below.at_run()) || (!above.done() && !above.at_run())) {
            continue;
        }
        // The common part lies between the bounds, unless it is one of them or one is missing. Then go
        // the other bound's way, and follow that bound until it turns away from the first.
        if (below.done() != above.done() || (below.done() && (low || high))) {
            const bool follows_high = high && (!low || below.done());
            SignReader& guide = follows_high ? above : below;
            const CheckerColour inward = follows_high ? minus : plus;
            if (low && high) {
                result.add({opposite(inward), 1});
                guide.skip(1);
            }
            const Ordinal count = guide.count(inward);
            guide.skip(count);
            if (!guide.done() && !guide.at_run()) {
                continue;
            }
            result.add({inward, count + (guide.done() ? 1 : 0)});
        }
        return number_of(result);
    }
    detail::refuse_beyond(most_copies,
                          "the bounds agree for too long: the limit is {} periods of their signs");
}

} // namespace omegaboard
