#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

std::string format_of(const std::string& path) {
    const std::string name = detail::lower_case(path);
    return name.ends_with(".fen") ? "fen" : (name.ends_with(".pdn") ? "pdn" : "pos");
}

std::string written(const Record& record, const std::string& format) {
    if (format != "fen") {
        return format == "pdn" ? to_pdn(record) : to_string(record);
    }
    const std::string fen = to_fen(record.position);
    if (record.position.rules != Rules::standard) {
        warn("FEN has no place for the rules: read it with --rules " +
             std::string(name(record.position.rules)));
    }
    return fen + '\n';
}

int run_convert(const Arguments& arguments) {
    const std::string output = arguments.text("--output", "-");
    const std::string format = arguments.text("--to", format_of(output));
    const std::string text = written(load_record(arguments), format);
    if (output != "-" || !arguments.has("--json")) {
        write_file(output, text);
    }
    if (arguments.has("--json")) {
        print_json({{"format", format}, {"text", text}});
    }
    return exit_status::done;
}

} // namespace

Command convert_command() {
    return {
        .name = "convert",
        .summary = "Write a position or game as FEN, PDN or a position file",
        .details = "FEN holds the last position, and the other two the whole game. The tags, comments and\n"
                   "variations of a PDN file are not carried over.",
        .examples = {{"omegaboard convert games.pdn --game 2 --at-move 10 --to fen",
                      "a position from the second game"},
                     {"omegaboard convert --fen W:WK4,28:BK11,19 --lift -o p.pos",
                      "the same pieces on the unbounded board"}},
        .positionals = {file_positional()},
        .options =
            with_position_options({{.name = "--to",
                                    .value_name = "FORMAT",
                                    .help = "The format, if not that of the output's extension, or else pos",
                                    .choices = {"fen", "pdn", "pos"}},
                                   output_option()}),
        .flags = {{"--json", "Print the format and the text as JSON"}},
        .run = run_convert};
}

} // namespace omegaboard::app
