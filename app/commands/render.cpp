#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/render/diagram.hpp>

#include <algorithm>
#include <filesystem>
#include <set>

namespace omegaboard::app {
namespace {

/// `--NAME TEXT` means the line `draw NAME TEXT`.
std::vector<Option> drawing_options() {
    const auto many = [](const char* name, const char* value, const char* help) {
        return Option{.name = name, .value_name = value, .help = help, .repeatable = true};
    };
    return {
        {"--window", "W", "X0,Y0,X1,Y1, 'around X,Y [RADIUS]', 'action [RADIUS]' or 'subtree 3.1'"},
        many("--skip", "WHAT", "Leave out 'columns A to B', 'rows A to B', or long stretches: auto"),
        {"--view", "V", "board, outline (not to scale), overview (ladders as lines) or 'schematic [WEDGES]'"},
        {"--depth", "N", "In an outline or a schematic, how many ladders may lie one within another"},
        {"--breadth", "N", "... how many offshoots each shows"},
        {"--open", "PATH", "... and one subtree to open further, such as 3.1"},
        {"--game", "FORM", "Draw every position of a record: 'panels [COLUMNS]' or 'animation [SECONDS]'"},
        many("--hide", "LAYERS",
             "ladders, offshoots, resting, values, guardians, turn, coordinates, dots, key, or all"),
        many("--show", "LAYERS", "Any of those, and cages, moves, main-line, last-move, tree"),
        many("--label", "'X,Y TEXT'", "Write a text, 'ordinal EXPR' or 'tex \"SOURCE\"' at a square"),
        many("--letters", "SQUARES", "Letter these squares A, B, C, ..."),
        many("--tint", "SQUARES", "Tint squares; a colour may come first"),
        many("--path", "SQUARES", "Tint the way through these squares; a colour may come first"),
        many("--arrow", "MOVE", "Draw a move, and cross what it captures"),
        many("--cross", "SQUARES", "Mark pieces as captured"),
        {"--caption", "TEXT", "A caption under the picture; 'auto' suggests one"},
        {"--theme", "T", "paper, grey or colour-blind"},
        {"--edge", "E", "Where the board goes on: fade, dotted or plain"},
        {"--flip", "HOW", "Mirror the board: vertical swaps top and bottom, horizontal left and right"},
        {"--rotate", "DEGREES", "Turn the board anticlockwise, after any flip: 90, 180 or 270"},
        {"--width", "LENGTH", "Of the whole picture, in cm, mm, in, pt or px"},
        {"--height", "LENGTH", "Of the whole picture"},
        {"--square-size", "LENGTH", "Of one square, so that figures match"},
        {"--dpi", "N", "Pixels to the inch in a PNG"}};
}

DiagramFormat format_of(const Arguments& arguments) {
    if (const auto name = arguments.find("--format")) {
        return parse_diagram_format(*name);
    }
    const std::string extension = std::filesystem::path(arguments.text("--output")).extension();
    if (extension.empty() && arguments.has("--output")) {
        throw InputError("end the output's name with .png, .svg, .pdf, .tikz or .tex, or give --format");
    }
    return extension.empty() ? DiagramFormat::svg : parse_diagram_format(extension.substr(1));
}

DiagramOptions options_of(const Arguments& arguments) {
    DiagramOptions options{.format = format_of(arguments), .file = input_name(arguments.text("FILE"))};
    if (arguments.has("--reset")) {
        options.lines.push_back({"reset"});
    }
    for (const Option& option : drawing_options()) {
        for (const std::string& text : arguments.all(option.name)) {
            if (option.name != "--game" || is_drawing_form(text)) {
                options.lines.push_back({option.name.substr(2) + " " + text, {option.name}});
            }
        }
    }
    for (const std::string& text : arguments.all("--draw")) {
        options.lines.push_back({text, {"--draw", 0, 1}});
    }
    if (arguments.has("--hide-values")) {
        options.lines.push_back({"hide values"});
    }
    return options;
}

/// A picture and its caption may have the same fault, which is told once.
void warn_of(const std::vector<std::string>& warnings) {
    static std::set<std::string> told;
    for (const std::string& warning : warnings) {
        if (told.insert(warning).second) {
            warn(warning);
        }
    }
}

void write(const std::string& path, const Diagram& diagram) {
    warn_of(diagram.warnings);
    write_file(path, diagram.bytes);
}

/// game.png gives game-00.png, game-01.png and so on, numbered by the moves made.
void write_frames(const std::filesystem::path& path, const std::vector<Diagram>& frames) {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(frames.size() - 1).size());
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const std::string number = std::to_string(index);
        const std::string name =
            path.stem().string() + "-" + std::string(digits - number.size(), '0') + number;
        const std::string file = path.parent_path() / (name + path.extension().string());
        write(file, frames[index]);
        print_line(file);
    }
}

int run_render(const Arguments& arguments) {
    arguments.allow_one_of({"--width", "--height", "--square-size"});
    if (std::ranges::any_of(arguments.all("--game"), is_drawing_form)) {
        arguments.allow_one_of({"--game", "--frames"});
    }
    const std::string output = arguments.text("--output");
    if (output.empty() && !arguments.has("--print-caption")) {
        throw InputError("say where the picture goes, as in -o board.png");
    }
    if (output == "-" && (arguments.has("--frames") || arguments.has("--print-caption"))) {
        throw InputError("--frames and --print-caption need standard output, so the picture cannot go there");
    }
    const DiagramOptions options = options_of(arguments);
    const Record record = load_record(arguments);
    if (!output.empty()) {
        arguments.has("--frames") ? write_frames(output, draw_frames(record, options))
                                  : write(output, draw_diagram(record, options));
    }
    if (arguments.has("--print-caption")) {
        std::vector<std::string> warnings;
        print_line(checked_caption(record, options, warnings));
        warn_of(warnings);
    }
    return exit_status::done;
}

} // namespace

Command render_command() {
    std::vector<Option> options{
        {.name = "--output", .value_name = "OUT", .help = "The picture's file, or -", .short_name = "-o"},
        {.name = "--format",
         .value_name = "F",
         .help = "In place of OUT's extension",
         .choices = {"png", "svg", "pdf", "tikz", "tex"}}};
    for (Option& option : drawing_options()) {
        options.push_back(std::move(option));
    }
    options.push_back(
        {.name = "--draw", .value_name = "LINE", .help = "A draw line, as in a file", .repeatable = true});
    return {.name = "render",
            .summary = "Draw a position or a game",
            .details =
                "OUT's extension gives the format: .png, .svg, .pdf, .tikz (for \\input) or .tex (a whole "
                "document).\nAn option --NAME TEXT can be kept in the position file as the line 'draw NAME "
                "TEXT'.\nValues are computed from the board.",
            .examples = {{"omegaboard render p.pos -o p.pdf", "a figure for a paper"},
                         {"omegaboard render p.pos -o p.tikz --square-size 2mm --arrow 'offshoot 2'",
                          "with a move, and labels in the document's font"},
                         {"omegaboard render game.pos -o game.svg --game animation --at-move 4",
                          "the start of a game, for a talk"}},
            .positionals = {file_positional()},
            .options = with_position_options(std::move(options)),
            .flags = {{"--hide-values", "Leave the answers out, for an exercise"},
                      {"--frames", "Write a numbered file for each position of a record, and list them"},
                      {"--reset", "Set aside the file's own draw lines"},
                      {"--print-caption", "Print the caption; as LaTeX if the format is tikz or tex"}},
            .run = run_render};
}

} // namespace omegaboard::app
