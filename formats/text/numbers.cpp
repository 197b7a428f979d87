#include <omegaboard/formats/text/numbers.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/notation.hpp>

namespace omegaboard::detail {
namespace {

std::size_t digits_at(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

/// Takes out each comma or blank that stands before the next three digits of a number in groups.
std::string without_groups(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t digits = digits_at(text);
        const std::size_t length = std::max<std::size_t>(digits, 1);
        plain += text.substr(0, length);
        text.remove_prefix(length);
        const std::size_t separator = text.starts_with(',') ? 1 : blank_length(text);
        const bool goes_on =
            digits > 0 && digits <= 3 && separator > 0 && digits_at(text.substr(separator)) == 3;
        text.remove_prefix(goes_on ? separator : 0);
    }
    return plain;
}

} // namespace

Integer read_large_number(Scanner& in) {
    const std::size_t start = in.mark();
    const std::string_view text = Scanner(in).rest();
    if (text.empty() || digits_at(text) == text.size() || text.find_first_of("+-\u2212") == 0) {
        const Integer number = in.integer();
        in.expect_end();
        return number;
    }
    // Within a function's brackets a comma parts the arguments.
    const std::string plain = text.find('(') == text.npos ? without_groups(text) : std::string(text);
    const Ordinal number = with_place(
        [&] {
            return read_ordinal(plain, {"", 1, in.column(start)}).value;
        },
        [](const TextPlace& place) { return TextPlace{.column = place.column}; });
    if (!number.is_finite()) {
        in.fail("this is the infinite ordinal " + shortened(to_string(number), 40) +
                    "; write a whole number, such as 12 or 10^100",
                start);
    }
    in.rest();
    return number.finite_part();
}

} // namespace omegaboard::detail
