#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace omegaboard {

/// The built-in types that convert to an Integer without loss.
template <typename T>
concept MachineInteger = std::integral<T> && !std::same_as<T, bool> && sizeof(T) <= sizeof(std::int64_t);

/// An exact integer. One that fits 64 bits is held inline; a larger one is shared between its copies,
/// which different threads may use freely. A result of more than max_bits bits throws LimitError.
class Integer {
public:
    static constexpr std::size_t max_bits = std::size_t{1} << 20;

    constexpr Integer() noexcept = default;

    template <MachineInteger T>
    Integer(T value) : small_(static_cast<std::int64_t>(value)) {
        if constexpr (std::unsigned_integral<T> && sizeof(T) == sizeof(std::int64_t)) {
            if (small_ < 0) {
                *this = from_unsigned(value);
            }
        }
    }

    Integer(const Integer& other) noexcept : small_(other.small_), big_(other.big_) {
        if (big_ != nullptr) [[unlikely]] {
            retain(big_);
        }
    }
    Integer(Integer&& other) noexcept : small_(other.small_), big_(std::exchange(other.big_, nullptr)) {}
    Integer& operator=(Integer other) noexcept {
        std::swap(small_, other.small_);
        std::swap(big_, other.big_);
        return *this;
    }
    ~Integer() {
        if (big_ != nullptr) [[unlikely]] {
            release(big_);
        }
    }

    /// Reads decimal digits after an optional sign ("010" is ten). Throws InputError on anything else.
    static Integer parse(std::string_view text);

    /// -1, 0 or 1.
    [[nodiscard]] int sign() const { return static_cast<int>(small_ > 0) - static_cast<int>(small_ < 0); }
    [[nodiscard]] bool is_zero() const { return small_ == 0; }
    [[nodiscard]] bool is_odd() const { return (small_ & 1) != 0; }
    /// The number of binary digits of the absolute value; 0 has none.
    [[nodiscard]] std::size_t bit_length() const;
    /// A binary digit of the absolute value, counted from the units.
    [[nodiscard]] bool bit(std::size_t index) const;
    [[nodiscard]] std::optional<std::int64_t> to_int64() const {
        return big_ == nullptr ? std::optional(small_) : std::nullopt;
    }
    /// An approximation, which is infinite beyond the range of double.
    [[nodiscard]] double to_double() const;
    [[nodiscard]] std::string to_string() const;
    [[nodiscard]] std::size_t hash() const noexcept {
        const std::uint64_t mixed = static_cast<std::uint64_t>(small_) * 0x9e3779b97f4a7c15U;
        return static_cast<std::size_t>(mixed ^ (mixed >> 32));
    }

    friend Integer operator+(const Integer& a, const Integer& b) {
        std::int64_t result = 0;
        if (both_small(a, b) && !__builtin_add_overflow(a.small_, b.small_, &result)) [[likely]] {
            return result;
        }
        return compute('+', a, b);
    }
    friend Integer operator-(const Integer& a, const Integer& b) {
        std::int64_t result = 0;
        if (both_small(a, b) && !__builtin_sub_overflow(a.small_, b.small_, &result)) [[likely]] {
            return result;
        }
        return compute('-', a, b);
    }
    friend Integer operator*(const Integer& a, const Integer& b) {
        std::int64_t result = 0;
        if (both_small(a, b) && !__builtin_mul_overflow(a.small_, b.small_, &result)) [[likely]] {
            return result;
        }
        return compute('*', a, b);
    }
    /// Division truncates, as for built-in integers. A zero divisor throws InputError.
    friend Integer operator/(const Integer& a, const Integer& b) {
        return both_small(a, b) && b.small_ > 0 ? Integer(a.small_ / b.small_) : compute('/', a, b);
    }
    friend Integer operator%(const Integer& a, const Integer& b) {
        return both_small(a, b) && b.small_ > 0 ? Integer(a.small_ % b.small_) : compute('%', a, b);
    }
    /// The bitwise operations throw InputError on a negative operand.
    friend Integer operator&(const Integer& a, const Integer& b) { return compute('&', a, b); }
    friend Integer operator|(const Integer& a, const Integer& b) { return compute('|', a, b); }
    friend Integer operator^(const Integer& a, const Integer& b) { return compute('^', a, b); }
    Integer operator<<(std::size_t count) const;
    /// Rounds down: -1 >> 1 is -1.
    Integer operator>>(std::size_t count) const;
    Integer operator-() const { return Integer() - *this; }

    Integer& operator+=(const Integer& other) { return *this = *this + other; }
    Integer& operator-=(const Integer& other) { return *this = *this - other; }
    Integer& operator*=(const Integer& other) { return *this = *this * other; }
    Integer& operator/=(const Integer& other) { return *this = *this / other; }
    Integer& operator%=(const Integer& other) { return *this = *this % other; }
    Integer& operator&=(const Integer& other) { return *this = *this & other; }
    Integer& operator|=(const Integer& other) { return *this = *this | other; }
    Integer& operator^=(const Integer& other) { return *this = *this ^ other; }
    Integer& operator<<=(std::size_t count) { return *this = *this << count; }
    Integer& operator>>=(std::size_t count) { return *this = *this >> count; }
    Integer& operator++() { return *this += 1; }
    Integer& operator--() { return *this -= 1; }
    Integer operator++(int) { return std::exchange(*this, *this + 1); }
    Integer operator--(int) { return std::exchange(*this, *this - 1); }

    friend bool operator==(const Integer& a, const Integer& b) {
        return a.small_ == b.small_ && (a.big_ == b.big_ || compare(a, b) == 0);
    }
    friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
        return both_small(a, b) ? a.small_ <=> b.small_ : compare(a, b) <=> 0;
    }

private:
    struct Big;

    static bool both_small(const Integer& a, const Integer& b) {
        return a.big_ == nullptr && b.big_ == nullptr;
    }
    static Integer from_unsigned(std::uint64_t value);
    static Integer compute(char operation, const Integer& a, const Integer& b);
    static int compare(const Integer& a, const Integer& b);
    static void retain(const Big* big) noexcept;
    static void release(const Big* big) noexcept;

    // With big_ set, the value does not fit 64 bits, and small_ is a digest of it that has the same
    // sign and parity. So sign, parity and hash never need to look at big_.
    std::int64_t small_ = 0;
    const Big* big_ = nullptr;
};

/// A natural number, or infinitely many.
using Count = std::optional<Integer>;
inline constexpr std::nullopt_t endless = std::nullopt;

inline Integer abs(const Integer& value) { return value.sign() < 0 ? -value : value; }
/// The quotient rounded down.
Integer floor_div(const Integer& a, const Integer& b);
/// The remainder of floor_div, which has the sign of b.
Integer floor_mod(const Integer& a, const Integer& b);
/// The greatest common divisor, never negative.
Integer gcd(Integer a, Integer b);
/// A power, with 0^0 = 1. A negative exponent throws InputError.
Integer pow(const Integer& base, const Integer& exponent);

std::ostream& operator<<(std::ostream& out, const Integer& value);

} // namespace omegaboard

template <>
struct std::hash<omegaboard::Integer> {
    std::size_t operator()(const omegaboard::Integer& value) const noexcept { return value.hash(); }
};
