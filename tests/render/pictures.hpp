#pragma once

#include <omegaboard/render/pages/pages.hpp>

#include <algorithm>

namespace omegaboard::testing {

namespace scene = detail::scene;

using Lines = std::vector<std::string>;

inline Record record_of(const std::string& body) {
    return parse_record("omegaboard 1\n" + body + "\n", "p.pos");
}

inline DiagramOptions options_of(const Lines& lines, DiagramFormat format = DiagramFormat::svg) {
    DiagramOptions options{format, {}, "p.pos"};
    for (const std::string& line : lines) {
        options.lines.push_back({line});
    }
    return options;
}

/// What a scene shows, in the page's coordinates.
struct Inventory {
    std::vector<scene::Box> pieces;
    std::vector<scene::Box> labels;
    std::vector<std::string> texts;

    void add(const std::vector<scene::Shape>& shapes, scene::Point offset) {
        for (const scene::Shape& shape : shapes) {
            if (const auto* group = std::get_if<scene::Group>(&shape)) {
                add(group->shapes, offset + group->offset);
            } else if (const auto* text = std::get_if<scene::Text>(&shape)) {
                labels.push_back(scene::measure(*text).moved(offset));
                texts.push_back(detail::diagram::Lettering{text->runs}.text());
            } else if (const auto* repeat = std::get_if<scene::Repeat>(&shape)) {
                const auto* disc = std::get_if<scene::Circle>(&repeat->symbol.front());
                for (const scene::Point place :
                     disc != nullptr ? repeat->places : std::vector<scene::Point>{}) {
                    pieces.push_back(scene::Box::around({place + offset}).grown(disc->radius));
                }
            }
        }
    }

    [[nodiscard]] std::size_t clashes() const {
        std::size_t count = 0;
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            const auto covers = [&](const scene::Box& other) { return label->overlaps(other); };
            count += static_cast<std::size_t>(std::count_if(labels.begin(), label, covers) +
                                              std::count_if(pieces.begin(), pieces.end(), covers));
        }
        return count;
    }

    [[nodiscard]] bool says(const std::string& part) const {
        return std::any_of(texts.begin(), texts.end(),
                           [&](const std::string& text) { return text.find(part) != std::string::npos; });
    }
};

inline Inventory inventory_of(const Record& record, const Lines& lines = {}) {
    Inventory inventory;
    inventory.add(
        detail::diagram::pages_of(record, detail::diagram::settings_with_values(record, options_of(lines)))
            .scenes.front()
            .shapes,
        {});
    return inventory;
}

inline std::string refusal(const Record& record, const Lines& lines) {
    try {
        std::ignore = draw_diagram(record, options_of(lines, DiagramFormat::png));
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

} // namespace omegaboard::testing
