// Nim arithmetic. Conway showed that the ordinals below w^(w^w) are the algebraic closure of {0, 1}.
// For the odd prime p of index k (3 has index 0), let kappa(p^(i+1)) be w^(w^k * p^i). Its p-th power is
// kappa(p^i), and that of kappa(p) is a smaller ordinal alpha(p). A power of w is the nim product of
// kappas that the digits of its exponent's coefficients name, each in its own base p.

#include <omegaboard/games/impartial.hpp>
#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace omegaboard {

using namespace detail::games;

namespace {

constexpr std::size_t max_factor_bits = 65'536;

/// alpha(prime) is the sum of the kappas of these prime powers, and of the excess.
struct Alpha {
    int prime;
    std::array<int, 2> powers;
    int excess;
};

/// Lenstra's constants ("On the algebraic closure of two", 1977), as far as CGSuite tabulates them.
constexpr Alpha alphas[] = {
    {3, {2}, 0},       {5, {4}, 0},       {7, {3}, 1},       {11, {5}, 1},      {13, {4, 3}, 0},
    {17, {8}, 0},      {19, {9}, 4},      {23, {11}, 1},     {29, {4, 7}, 0},   {31, {5}, 1},
    {37, {4, 9}, 0},   {41, {5}, 1},      {43, {7}, 1},      {47, {23}, 1},     {53, {13}, 1},
    {59, {29}, 1},     {61, {3, 5}, 0},   {67, {3, 11}, 0},  {71, {5, 7}, 0},   {73, {9}, 1},
    {79, {13}, 1},     {83, {41}, 1},     {89, {11}, 1},     {97, {16, 3}, 0},  {101, {25}, 1},
    {103, {3, 17}, 0}, {107, {53}, 1},    {109, {4, 9}, 0},  {113, {4, 7}, 0},  {127, {7}, 1},
    {131, {5, 13}, 0}, {137, {17}, 1},    {139, {3, 23}, 0}, {149, {37}, 1},    {151, {3, 5}, 0},
    {157, {13}, 1},    {163, {81}, 4},    {167, {83}, 1},    {173, {4, 43}, 0}, {179, {89}, 1},
    {181, {9, 5}, 0},  {191, {5, 19}, 0}, {193, {32, 3}, 0}, {197, {4, 49}, 0}, {199, {9, 11}, 0},
    {211, {5, 7}, 0},  {223, {37}, 1},    {227, {113}, 1},   {229, {19}, 1},    {233, {29}, 1},
    {239, {7, 17}, 0}, {241, {8, 3}, 0},  {251, {25}, 1},    {257, {16}, 0}};

/// The product in the field of `bits` bits, a power of two, from three products in the field of half as
/// many. Its generator x = 2^(bits/2) has x^2 = x + x/2.
template <typename Word, typename Multiply>
Word karatsuba(const Word& a, const Word& b, std::size_t bits, Multiply multiply) {
    const std::size_t half = bits / 2;
    const Word mask = (Word(1) << half) - 1;
    const Word low = multiply(a & mask, b & mask, half);
    const Word high = multiply(a >> half, b >> half, half);
    const Word crossed = multiply((a & mask) ^ (a >> half), (b & mask) ^ (b >> half), half);
    return (crossed ^ low) << half ^ low ^ multiply(high, Word(1) << (half - 1), half);
}

std::uint64_t word_product(std::uint64_t a, std::uint64_t b, std::size_t bits) {
    if (a < 2 || b < 2) {
        return a * b;
    }
    if (bits > 8) {
        return karatsuba(a, b, bits, word_product);
    }
    thread_local std::array<std::uint8_t, 65'536> known{}; // a field has no divisors of zero
    std::uint8_t& product = known[a << 8 | b];
    if (product == 0) {
        product = static_cast<std::uint8_t>(karatsuba(a, b, bits, word_product));
    }
    return product;
}

Integer long_product(const Integer& a, const Integer& b, std::size_t bits) {
    spend(4 + bits / 64);
    if (a < 2 || b < 2) {
        return a * b;
    }
    if (bits > 32) {
        return karatsuba(a, b, bits, long_product);
    }
    return word_product(static_cast<std::uint64_t>(*a.to_int64()), static_cast<std::uint64_t>(*b.to_int64()),
                        bits);
}

Integer finite_product(const Integer& a, const Integer& b) {
    const std::size_t bits = std::bit_ceil(std::max(a.bit_length(), b.bit_length()));
    detail::check_limit(bits, max_factor_bits,
                        "a factor is too long for nim multiplication: the limit is {} bits");
    return long_product(a, b, bits);
}

/// An exponent below w^w: the coefficient of w^k for each k that has one.
using Exponent = std::map<std::size_t, Integer>;
/// The coefficient of each power of w that has one.
using Element = std::map<Exponent, Integer>;

template <typename Key>
void add_term(std::map<Key, Integer>& sum, const Key& key, const Integer& coefficient) {
    spend(10);
    Integer& total = sum[key];
    total ^= coefficient;
    if (total.is_zero()) {
        sum.erase(key);
    }
}

Element element_of(const Ordinal& ordinal) {
    Element element;
    for (const Ordinal::Term& term : ordinal.terms()) {
        Exponent exponent;
        for (const auto& [index, count] : term.exponent.terms()) {
            if (index >= std::size(alphas)) {
                throw LimitError("the nim product is out of reach: its factors must be below w^(w^" +
                                 std::to_string(std::size(alphas)) + ")");
            }
            exponent[detail::to_size(index.finite_part())] = count;
        }
        element[exponent] = term.coefficient;
    }
    return element;
}

Ordinal ordinal_of(const std::map<Ordinal, Integer>& terms) {
    detail::NormalForm sum(terms.size());
    for (auto term = terms.rbegin(); term != terms.rend(); ++term) {
        sum.append(term->first, term->second);
    }
    return sum.finish();
}

Ordinal ordinal_of(const Element& element) {
    std::map<Ordinal, Integer> terms;
    for (const auto& [exponent, coefficient] : element) {
        terms[ordinal_of(std::map<Ordinal, Integer>(exponent.begin(), exponent.end()))] = coefficient;
    }
    return ordinal_of(terms);
}

Element element_of(const Alpha& alpha) {
    Element element;
    add_term(element, {}, alpha.excess);
    for (const int power : alpha.powers) {
        if (power % 2 == 1) {
            const Alpha* base = std::find_if(std::begin(alphas), std::end(alphas),
                                             [&](const Alpha& other) { return power % other.prime == 0; });
            add_term(element, {{static_cast<std::size_t>(base - alphas), power / base->prime}}, 1);
        } else if (power != 0) {
            add_term(element, {}, Integer(1) << static_cast<std::size_t>(power / 2));
        }
    }
    return element;
}

/// Adds in base p with the carries running downwards. Says whether one falls off the end.
bool add_downwards(Integer& sum, Integer other, int prime) {
    std::vector<int> digits;
    for (; !sum.is_zero() || !other.is_zero(); sum /= prime, other /= prime) {
        spend(2 + (sum.bit_length() + other.bit_length()) / 64);
        digits.push_back(static_cast<int>(*(sum % prime + other % prime).to_int64()));
    }
    int carry = 0;
    for (; !digits.empty(); digits.pop_back()) {
        sum = sum * prime + (digits.back() + carry) % prime;
        carry = (digits.back() + carry) / prime;
    }
    return carry != 0;
}

Element product(const Element& a, const Element& b) {
    Element result;
    for (const auto& [first, x] : a) {
        for (const auto& [second, y] : b) {
            spend(10 * (first.size() + second.size()));
            Exponent exponent = first;
            std::vector<std::size_t> overflows;
            for (const auto& [index, count] : second) {
                if (add_downwards(exponent[index], count, alphas[index].prime)) {
                    overflows.push_back(index);
                }
            }
            std::erase_if(exponent, [](const auto& entry) { return entry.second.is_zero(); });
            Element term{{exponent, finite_product(x, y)}};
            for (const std::size_t index : overflows) {
                term = product(term, element_of(alphas[index])); // alpha has only smaller primes
            }
            for (const auto& [power, coefficient] : term) {
                add_term(result, power, coefficient);
            }
        }
    }
    return result;
}

} // namespace

Ordinal nim_sum(const Ordinal& a, const Ordinal& b) {
    std::map<Ordinal, Integer> terms;
    for (const Ordinal* summand : {&a, &b}) {
        for (const Ordinal::Term& term : summand->terms()) {
            add_term(terms, term.exponent, term.coefficient);
        }
    }
    return ordinal_of(terms);
}

Ordinal nim_product(const Ordinal& a, const Ordinal& b) {
    const Calculation calculation;
    if (a.is_finite() && b.is_finite()) {
        return finite_product(a.finite_part(), b.finite_part());
    }
    return ordinal_of(product(element_of(a), element_of(b)));
}

Ordinal nim_power(const Ordinal& base, const Integer& exponent) {
    if (exponent.sign() < 0) {
        throw InputError("the exponent of a nim power cannot be negative");
    }
    const Calculation calculation;
    const Element factor = element_of(base);
    Element result = element_of(Ordinal(1));
    for (std::size_t bit = exponent.bit_length(); bit-- > 0;) {
        // In characteristic 2, the square of a sum is the sum of the squares.
        for (const auto& term : std::exchange(result, {})) {
            for (const auto& [power, coefficient] : product({term}, {term})) {
                add_term(result, power, coefficient);
            }
        }
        if (exponent.bit(bit)) {
            result = product(result, factor);
        }
    }
    return ordinal_of(result);
}

} // namespace omegaboard
