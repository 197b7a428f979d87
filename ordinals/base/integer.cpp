// Integers beyond 64 bits, held as Boost's cpp_int, which is the quicker for the two or three words that most
// have. But it takes quadratic time to print, so where the build has GMP, that reads and writes the digits.

#include <omegaboard/ordinals/integer.hpp>

#include <omegaboard/ordinals/error.hpp>

#include <boost/multiprecision/cpp_int.hpp>
#ifdef OMEGABOARD_GMP
#include <boost/multiprecision/gmp.hpp>
#endif

#include <atomic>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <ostream>

namespace omegaboard {
namespace {

using Wide =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

[[noreturn]] void refuse_size() {
    throw LimitError("the number is too large: the limit is " + std::to_string(Integer::max_bits) +
                     " binary digits (about 315,000 decimal digits)");
}

std::uint64_t magnitude(std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    return value < 0 ? 0 - bits : bits;
}

std::size_t width(const Wide& value) {
    const auto& limbs = value.backend();
    const std::size_t top = limbs.size() - 1;
    return top * std::numeric_limits<boost::multiprecision::limb_type>::digits +
           static_cast<std::size_t>(std::bit_width(limbs.limbs()[top]));
}

/// A non-zero word with the sign and parity of the value, which depends on all its digits.
std::int64_t digest(const Wide& value) {
    const auto& limbs = value.backend();
    std::uint64_t mixed = 0;
    for (std::size_t i = 0; i < limbs.size(); ++i) {
        // No product waits for the one before, which would take longer than the sum being digested.
        mixed = std::rotl(mixed, 29) + limbs.limbs()[i] * 0xff51afd7ed558ccdU;
    }
    mixed = (mixed ^ (mixed >> 32) ^ limbs.size()) * 0xc4ceb9fe1a85ec53U;
    const auto positive = static_cast<std::int64_t>((mixed >> 3 << 2) | 2 | (limbs.limbs()[0] & 1));
    return value.sign() < 0 ? -positive : positive;
}

#ifdef OMEGABOARD_GMP

using Gmp = boost::multiprecision::mpz_int;
constexpr std::size_t limb_bytes = sizeof(boost::multiprecision::limb_type);

// These copy the magnitude's words. Boost's own conversions take quadratic time.
Gmp to_gmp(const Wide& value) {
    Gmp result;
    mpz_import(result.backend().data(), value.backend().size(), -1, limb_bytes, 0, 0,
               value.backend().limbs());
    return result;
}

Wide from_gmp(const Gmp& value) {
    Wide result;
    const auto size = static_cast<unsigned>(mpz_sizeinbase(value.backend().data(), 2) + 8 * limb_bytes - 1) /
                      (8 * limb_bytes);
    result.backend().resize(size, size);
    mpz_export(result.backend().limbs(), nullptr, -1, limb_bytes, 0, 0, value.backend().data());
    return result;
}

Wide from_digits(std::string_view digits) { return from_gmp(Gmp(std::string(digits))); }
std::string to_digits(const Wide& value) { return to_gmp(value).str(); }

#else

// Halving takes far fewer operations on words than Boost's own conversions do.

Wide from_digits(std::string_view digits) {
    if (digits.size() <= std::numeric_limits<std::int64_t>::digits10) {
        return std::stoll(std::string(digits));
    }
    const std::size_t low = digits.size() / 2;
    return from_digits(digits.substr(0, digits.size() - low)) * pow(Wide(10), static_cast<unsigned>(low)) +
           from_digits(digits.substr(digits.size() - low));
}

std::string to_digits(const Wide& value) {
    constexpr std::size_t direct_bits = 1'000;
    if (width(value) <= direct_bits) {
        return abs(value).str();
    }
    // A binary digit is worth about 0.3 decimal ones.
    const std::size_t low = width(value) * 3 / 20;
    Wide quotient;
    Wide remainder;
    divide_qr(value, pow(Wide(10), static_cast<unsigned>(low)), quotient, remainder);
    const std::string tail = to_digits(remainder);
    return to_digits(quotient) + std::string(low - tail.size(), '0') + tail;
}

#endif

} // namespace

struct Integer::Big {
    Wide value;
    mutable std::atomic<std::size_t> references = 1;

    /// The value of any Integer, using `spare` to hold a small one.
    static const Wide& read(const Integer& number, Wide& spare) {
        return number.big_ != nullptr ? number.big_->value : spare = number.small_;
    }

    static Integer make(Wide value) {
        if (value >= std::numeric_limits<std::int64_t>::min() &&
            value <= std::numeric_limits<std::int64_t>::max()) {
            return value.convert_to<std::int64_t>();
        }
        if (width(value) > max_bits) {
            refuse_size();
        }
        Integer result = digest(value);
        result.big_ = new Big{std::move(value)};
        return result;
    }
};

void Integer::retain(const Big* big) noexcept { big->references.fetch_add(1, std::memory_order_relaxed); }

void Integer::release(const Big* big) noexcept {
    if (big->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        delete big;
    }
}

Integer Integer::from_unsigned(std::uint64_t value) { return Big::make(value); }

Integer Integer::compute(char operation, const Integer& a, const Integer& b) {
    if ((operation == '/' || operation == '%') && b.is_zero()) {
        throw InputError("division by zero");
    }
    if ((operation == '&' || operation == '|' || operation == '^') && (a.sign() < 0 || b.sign() < 0)) {
        throw InputError("a bitwise operation needs numbers that are not negative");
    }
    // Far out on the board, one coordinate of a step is nearly always 0 or 1.
    if (((operation == '+' || operation == '-') && b.is_zero()) || (operation == '*' && b == 1)) {
        return a;
    }
    if ((operation == '+' && a.is_zero()) || (operation == '*' && a == 1)) {
        return b;
    }
    if (operation == '/' && b.big_ == nullptr && b.small_ > 0 && std::has_single_bit(magnitude(b.small_))) {
        const Integer quotient = abs(a) >> (b.bit_length() - 1);
        return a.sign() < 0 ? -quotient : quotient;
    }
    Wide spare_a;
    Wide spare_b;
    const Wide& x = Big::read(a, spare_a);
    const Wide& y = Big::read(b, spare_b);
    switch (operation) {
    case '+': return Big::make(x + y);
    case '-': return Big::make(x - y);
    case '*': return Big::make(x * y);
    case '/': return Big::make(x / y);
    case '%': return Big::make(x % y);
    case '&': return Big::make(x & y);
    case '|': return Big::make(x | y);
    default: return Big::make(x ^ y);
    }
}

int Integer::compare(const Integer& a, const Integer& b) {
    if (a.big_ == nullptr) {
        return -b.sign();
    }
    if (a.big_ == b.big_) {
        return 0;
    }
    return b.big_ == nullptr ? a.sign() : a.big_->value.compare(b.big_->value);
}

Integer Integer::operator<<(std::size_t count) const {
    if (is_zero()) {
        return 0;
    }
    if (count > max_bits) {
        refuse_size();
    }
    if (bit_length() + count < 64) {
        return small_ * (std::int64_t{1} << count);
    }
    Wide spare;
    return Big::make(Big::read(*this, spare) << count);
}

Integer Integer::operator>>(std::size_t count) const {
    if (count >= bit_length()) {
        return sign() < 0 ? -1 : 0;
    }
    if (big_ == nullptr) {
        return small_ >> count;
    }
    if (count == 0) {
        return *this;
    }
    return sign() > 0 ? Big::make(big_->value >> count) : -((-(*this + 1)) >> count) - 1;
}

Integer Integer::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    std::string_view digits = text.substr(negative || text.starts_with('+') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        constexpr std::size_t shown = 40;
        throw InputError("expected a whole number" +
                         (text.size() > shown ? "" : ", not '" + std::string(text) + "'"));
    }
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    if (digits.size() > max_bits / 3) {
        refuse_size();
    }
    std::int64_t word = 0;
    const bool fits = digits.empty() ||
                      std::from_chars(digits.data(), digits.data() + digits.size(), word).ec == std::errc();
    const Integer value = fits ? word : Big::make(from_digits(digits));
    return negative ? -value : value;
}

std::size_t Integer::bit_length() const {
    return big_ != nullptr ? width(big_->value) : static_cast<std::size_t>(std::bit_width(magnitude(small_)));
}

bool Integer::bit(std::size_t index) const {
    if (index >= bit_length()) {
        return false;
    }
    return big_ != nullptr ? bit_test(big_->value, static_cast<unsigned>(index))
                           : ((magnitude(small_) >> index) & 1) != 0;
}

double Integer::to_double() const {
    if (big_ == nullptr) {
        return static_cast<double>(small_);
    }
    const std::size_t dropped = bit_length() - 62;
    return sign() * std::ldexp((abs(*this) >> dropped).to_double(), static_cast<int>(dropped));
}

std::string Integer::to_string() const {
    return big_ == nullptr ? std::to_string(small_) : (sign() < 0 ? "-" : "") + to_digits(big_->value);
}

Integer floor_div(const Integer& a, const Integer& b) {
    const Integer quotient = a / b;
    return a.sign() * b.sign() < 0 && quotient * b != a ? quotient - 1 : quotient;
}

Integer floor_mod(const Integer& a, const Integer& b) {
    const Integer remainder = a % b;
    return remainder.sign() * b.sign() < 0 ? remainder + b : remainder;
}

Integer gcd(Integer a, Integer b) {
    while (!b.is_zero()) {
        a = std::exchange(b, a % b);
    }
    return abs(a);
}

Integer pow(const Integer& base, const Integer& exponent) {
    if (exponent.sign() < 0) {
        throw InputError("a power of an integer needs an exponent that is not negative");
    }
    if (exponent.is_zero()) {
        return 1;
    }
    if (base.bit_length() <= 1) {
        return exponent.is_odd() ? base : abs(base);
    }
    if (exponent >= Integer::max_bits || exponent * (base.bit_length() - 1) >= Integer::max_bits) {
        refuse_size();
    }
    Integer result = base;
    for (std::size_t index = exponent.bit_length() - 1; index-- > 0;) {
        result *= result;
        if (exponent.bit(index)) {
            result *= base;
        }
    }
    return result;
}

std::ostream& operator<<(std::ostream& out, const Integer& value) { return out << value.to_string(); }

} // namespace omegaboard
