#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/page.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>

namespace omegaboard::app {
namespace {

constexpr std::size_t megabyte = 1'000'000;
constexpr std::size_t large_page = 10 * megabyte;

int run_standalone(const Arguments& arguments) {
    const auto breadth = arguments.number("--breadth", explorer::usual_breadth, 1, explorer::max_breadth);
    const Position position = load_record(arguments).position;
    const std::string page = explorer::standalone_page(position, static_cast<std::size_t>(breadth));
    if (page.size() >= large_page) {
        warn("this page takes " + std::to_string(page.size() / megabyte) +
             " MB. The whole explorer, in which Black may choose any number, takes 3 MB as one file: in "
             "omegaboard's sources, run 'scripts/site --single FILE -o OUT'");
    }
    write_file(arguments.text("--output"), page);
    return exit_status::done;
}

} // namespace

Command standalone_command() {
    return {.name = "standalone",
            .summary = "Write one HTML file in which a position can be played, with no server",
            .details = "The reader plays Black. Every game within the breadth is computed beforehand.",
            .examples = {{"omegaboard generate w^2 | omegaboard standalone - -o game.html",
                          "a game that students can open in any browser"}},
            .positionals = {file_positional()},
            .options = with_position_options(
                {{.name = "--output",
                  .value_name = "OUT",
                  .help = "The HTML file, or -",
                  .short_name = "-o",
                  .required = true},
                 {.name = "--breadth",
                  .value_name = "N",
                  .help = "Black may choose among the first N offshoots, or moves, at each turn (3)"}}),
            .run = run_standalone};
}

} // namespace omegaboard::app
