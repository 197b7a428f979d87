#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard {

std::string_view ExampleFile::summary() const {
    constexpr std::string_view opening = "\n# ";
    const std::size_t start = text.find(opening);
    if (start == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = text.substr(start + opening.size());
    return rest.substr(0, rest.find('\n'));
}

const std::vector<ExampleFile>& example_files() {
    static const std::vector<ExampleFile> all{
#include "examples.inc"
    };
    return all;
}

bool is_example_name(std::string_view name) {
    return std::any_of(example_files().begin(), example_files().end(), [&](const ExampleFile& example) {
        return name.starts_with(example.name.substr(0, example.name.find(':') + 1));
    });
}

const ExampleFile& example_file(std::string_view name) {

    for (const ExampleFile& example : example_files()) {
        if (example.name == name) {
            return example;
        }
    }
    const std::string known = detail::join(example_files(), ", ", &ExampleFile::name);
    throw InputError("unknown example '" + std::string(name) + "' (the examples are " + known + ")");
}

} // namespace omegaboard
