#include <omegaboard/draughts/rules.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

namespace omegaboard {

Rules parse_rules(std::string_view text) {
    return detail::find_named(
        all_rules, [](Rules rules) { return name(rules); }, text, "rule set");
}

} // namespace omegaboard
