#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard {
namespace {

std::string prefix(const TextPlace& place) {
    std::string text = place.file.empty() ? "" : place.file + ": ";
    if (place.line != 0) {
        text += "line " + std::to_string(place.line) + (place.column != 0 ? ", " : ": ");
    }
    if (place.column != 0) {
        text += "column " + std::to_string(place.column) + ": ";
    }
    return text;
}

} // namespace

InputError::InputError(const std::string& cause, const TextPlace& place)
    : std::runtime_error(prefix(place) + cause), cause_(cause), place_(place) {}

void detail::refuse_beyond(std::size_t limit, std::string_view message, const TextPlace& place) {
    throw LimitError(std::string(message).replace(message.find("{}"), 2, std::to_string(limit)), place);
}

} // namespace omegaboard
