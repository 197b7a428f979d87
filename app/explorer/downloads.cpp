#include <omegaboard/app/explorer/downloads.hpp>

#include <omegaboard/app/explorer/exercises.hpp>
#include <omegaboard/app/explorer/page.hpp>
#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>

namespace omegaboard::app::explorer {
namespace {

constexpr int max_exported_side = 400;
/// Squares keep their usual size up to this many, and beyond it shrink to fit the page.
constexpr int max_unfitted_side = 80;

bool starts_with_any(const std::string& line, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return detail::Scanner(line).accept(word); });
}

bool holds_tex(const Position& position, const std::string& line) {
    const auto settings = detail::diagram::read_settings(Record::of(position), {.lines = {{line}}});
    const auto is_tex = [](const detail::diagram::Lettering& text) {
        return std::ranges::any_of(text.runs, [](const auto& run) { return run.stands_for_tex; });
    };
    return (settings.caption && is_tex(settings.caption->on_one_line())) ||
           std::ranges::any_of(settings.labels, [&](const auto& label) { return is_tex(label.text); });
}

std::vector<DrawLine> view_lines(const Request& request) {
    const Window window = request.window();
    const Square size = window.high - window.low;
    const Integer side = std::max(size.x, size.y);
    const bool is_wide = request.fields.text("kind") != "pieces" || side > max_exported_side;
    std::vector<DrawLine> lines{{"window " + to_string(window.low) + "," + to_string(window.high)},
                                {is_wide ? "view overview" : "view board"}};
    if (side > max_unfitted_side) {
        lines.push_back({size.x >= size.y ? "width 12cm" : "height 11cm"});
    }
    return lines;
}

} // namespace

std::string write_diagram(const Request& request) {
    const Game game = request.game();
    const bool is_outline = request.fields.text("kind") == "outline";
    DiagramOptions options{.format = parse_diagram_format(request.fields.text("format"))};
    if (!is_outline) {
        options.lines = view_lines(request);
    } else if (construction_of(game.position())) {
        options.lines = {{"view outline"}};
    }
    const bool is_tex = options.format == DiagramFormat::tikz || options.format == DiagramFormat::tex;
    std::string note;
    // The file's annotations are about its own position, and not those that play has led to.
    for (const auto& [line, number] : game.moves.empty() ? game.drawing : decltype(game.drawing){}) {
        if (!starts_with_any(line, {"caption", "theme"}) &&
            (is_outline || !starts_with_any(line, {"label", "letters", "tint", "path", "arrow", "cross"}))) {
            continue;
        }
        // A position may come from a stranger's link, and its TeX would run on the reader's computer.
        if (is_tex && holds_tex(game.position(), line)) {
            note = "% Draw lines that hold TeX are left out. 'omegaboard render' keeps them.\n";
        } else {
            options.lines.push_back({line, {"", number}});
        }
    }
    return note + draw_diagram({game.positions.front(), game.moves, game.position()}, options).bytes;
}

std::string write_record(const Request& request) { return request.game().text(); }

std::string write_position(const Request& request) { return request.game().position_text(); }

std::string write_page(const Request& request) {
    const auto breadth = request.fields.number("breadth", usual_breadth, 1, max_breadth);
    return standalone_page(request.game().position(), static_cast<std::size_t>(breadth));
}

std::string write_exercises(const Request& request) {
    const Arguments& fields = request.fields;
    const ExerciseSet set =
        make_exercises(fields.seed("seed"), fields.number("count", usual_exercises, 1, max_exercises),
                       fields.text("kind", "mixed"));
    return exercise_pdf(set, fields.text("format") == "key");
}

} // namespace omegaboard::app::explorer
