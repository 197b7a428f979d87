#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

Json example_json(const ExampleFile& example) {
    return Json::object({{"name", std::string(example.name)}, {"summary", std::string(example.summary())}});
}

void list_examples() {
    std::size_t width = 0;
    for (const ExampleFile& example : example_files()) {
        width = std::max(width, example.name.size());
    }
    for (const ExampleFile& example : example_files()) {
        std::string line(example.name);
        line.resize(width + 2, ' ');
        print_line(line.append(example.summary()));
    }
}

int run_examples(const Arguments& arguments) {
    const auto name = arguments.find("NAME");
    const bool wants_json = arguments.has("--json");
    if (name && wants_json) {
        const ExampleFile& example = example_file(*name);
        Json answer = example_json(example);
        answer["text"] = example.text;
        print_json(answer);
    } else if (name) {
        print(example_file(*name).text);
    } else if (wants_json) {
        print_json({{"examples", detail::mapped(example_files(), example_json)}});
    } else {
        list_examples();
    }
    return exit_status::done;
}

} // namespace

Command examples_command() {
    return {.name = "examples",
            .summary = "List the built-in positions, or print one",
            .details = "An example's name can stand for FILE in any command. The paper's figures are\n"
                       "reconstructed from its text.",
            .examples = {{"omegaboard examples", "lists their names"},
                         {"omegaboard examples paper:5 > five.pos", "saves a copy to edit"}},
            .positionals = {{.name = "NAME", .help = "An example, such as paper:5", .required = false}},
            .flags = {{"--json", "Print one JSON object"}},
            .run = run_examples};
}

} // namespace omegaboard::app
