#include <omegaboard/draughts/rules.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard {

Rules parse_rules(std::string_view text) {
    std::string known;
    for (const Rules rules : all_rules) {
        if (text == name(rules)) {
            return rules;
        }
        known += (known.empty() ? "" : ", ") + std::string(name(rules));
    }
    throw InputError("unknown rule set '" + std::string(text) + "' (the rule sets are " + known + ")");
}

} // namespace omegaboard
