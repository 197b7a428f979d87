#pragma once

#include <omegaboard/render/diagrams/settings.hpp>

namespace omegaboard::detail::diagram {

inline constexpr std::size_t max_panels = 100;

struct Pages {
    std::vector<scene::Scene> scenes;
    double pixels_per_point = 1;
    std::vector<std::string> warnings;
};

/// read_settings, with the values that the evaluator finds quickly.
Settings settings_with_values(const Record& record, const DiagramOptions& options);
Values quick_values();

/// One scene, or for an animation one for each position, all of one size.
Pages pages_of(const Record& record, const Settings& settings);

} // namespace omegaboard::detail::diagram
