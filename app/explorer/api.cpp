#include <omegaboard/app/explorer/api.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/exercises.hpp>
#include <omegaboard/app/explorer/page.hpp>
#include <omegaboard/app/explorer/scenery.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/skip.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app::explorer {
namespace {

constexpr std::size_t offshoots_listed = 6;
constexpr std::size_t other_moves_listed = 3;
constexpr std::int64_t max_effort = 2'000;
constexpr std::size_t max_window_text = 25'000;
constexpr int max_exported_side = 400;

struct Request {
    const Arguments& fields;

    [[nodiscard]] Game game() const { return replay(fields.text("start"), fields.all("moves")); }

    [[nodiscard]] Window window() const {
        const std::string text = fields.text("window");
        if (text.size() > max_window_text) {
            throw LimitError("this view is too far out: its coordinates have thousands of digits");
        }
        return parse_window(text);
    }

    [[nodiscard]] Square square(const std::string& name) const {
        const std::string text = fields.text(name);
        detail::Scanner in(text);
        Square read = in.dark_square();
        in.expect_end();
        return read;
    }

    [[nodiscard]] ValueLimits limits() const { return {.effort = fields.count("effort", 30, 1, max_effort)}; }
};

/// A record in the form that the page keeps.
Json opened(const Record& record, const std::string& comment) {
    Record first = Record::of(record.start);
    first.drawing = record.drawing;
    Game game{.start = to_string(first, comment), .positions = {record.start}};
    for (const Move& move : record.moves) {
        game.add(named(game.position(), move).name, move);
    }
    return Json::object({{"start", game.start}, {"moves", game.names}, {"warnings", record.warnings}});
}

Json open_text(const std::string& text) {
    const Record record = parse_record(text);
    Json answer = opened(record, "");
    // Without moves the file can stay as it was written, with its comments.
    if (record.moves.empty()) {
        answer["start"] = text;
    }
    return answer;
}

Json generate(const Tree& tree, const std::vector<std::string>& warnings, const Arguments& fields) {
    const Rules rules = parse_rules(fields.text("rules", "standard"));
    const std::string usual = rules == Rules::standard ? "relay" : "king";
    const std::string name = fields.text("construction").empty() ? usual : fields.text("construction");
    const Construction construction = name == "king" ? Construction::king(rules) : Construction::named(name);
    Record record =
        Record::of(embed(tree, construction, rules, parse_layout(fields.text("layout", "doubling"))));
    record.warnings = warnings;
    return opened(record, "Construction " + construction.name() + ": " + credit_of(record.start) + ".");
}

Json open_game(const Request& request) {
    const std::string kind = request.fields.text("kind");
    const std::string text = request.fields.text("text");
    if (kind == "ordinal") {
        const OrdinalReading reading = read_ordinal(text);
        return generate(Tree::of(reading.value), reading.warnings, request.fields);
    }
    if (kind == "tree") {
        const TreeReading reading = read_tree(text, "");
        return generate(reading.tree, reading.warnings, request.fields);
    }
    return open_text(kind == "example" ? std::string(example_file(text).text) : text);
}

Json list_examples(const Request& /*request*/) {
    return detail::mapped(example_files(), [&](const ExampleFile& example) {
        return Json::array({std::string(example.name), std::string(example.summary())});
    });
}

Json describe_game(const Request& request) {
    const Game game = request.game();
    Json state = describe(game, choices_of(game.position(), offshoots_listed, other_moves_listed));
    const Integer chain = detail::chain_ahead(game.position());
    state["chain"] = chain > 1 ? Json(chain.to_string()) : Json();
    return state;
}

Json find_value(const Request& request) {
    const Position position = request.game().position();
    detail::Budget::announce("the value for Red");
    const Value value = evaluate(position, Colour::red, request.limits());
    Json answer = describe(value);
    if (value.is_none) {
        detail::Budget::announce("the value for Black");
        answer["forBlack"] = describe(evaluate(position, Colour::black, request.limits()));
    }
    return answer;
}

/// The move that the player typed or clicked, or else the best one known.
Json choose_move(const Request& request) {
    Game game = request.game();
    const Position position = game.position();
    const Arguments& fields = request.fields;
    std::optional<Move> move;
    if (fields.has("text")) {
        move = parse_move(position, fields.text("text"));
    } else if (fields.has("to")) {
        move = move_to(position, fields.has("from") ? std::optional(request.square("from")) : std::nullopt,
                       request.square("to"));
    } else {
        move = detail::best_known_move(position, request.limits());
    }
    if (!move) {
        throw InputError("no move was found for " + std::string(name(position.turn)));
    }
    game.add(named(position, *move).name, *move);
    return game.names.back();
}

/// A line after the moves makes a new starting position, so the file stays as short as the game was.
Json edit(const Request& request) {
    const std::string start = request.game().text() + request.fields.text("text") + '\n';
    try {
        static_cast<void>(replay(start, {}));
    } catch (const InputError& error) {
        throw InputError(error.cause());
    }
    return Json::object({{"start", start}, {"moves", Json::array()}, {"warnings", Json::array()}});
}

Json look(const Request& request) {
    const Window window = request.window();
    const bool has_pieces = request.fields.text("kind") == "pieces";
    return scenery(request.game().position(), window, has_pieces ? std::optional(window) : std::nullopt);
}

Json label(const Request& request) {
    const Integer spacing = std::max<Integer>(1, Integer::parse(request.fields.text("spacing", "1")));
    return resting_values(request.game().position(), request.window(), spacing);
}

/// The window that a diagram's `window` line would choose.
Json locate(const Request& request) {
    const Game game = request.game();
    try {
        const auto settings = detail::diagram::read_settings(
            Record::of(game.position()), {.lines = {{"window " + request.fields.text("text")}}});
        return to_json(detail::diagram::choose_frame(game.position(), game.last_move(), settings).window);
    } catch (const InputError& error) {
        throw InputError(error.cause());
    }
}

Json line_of(const std::optional<Refutation>& line) {
    Json answer;
    if (line) {
        answer = opened({line->start, line->moves}, line->reason);
        answer["reason"] = line->reason;
    }
    return answer;
}

Json check(const Request& request) {
    VerifyOptions options;
    const std::string claim = request.fields.text("text");
    options.claims_none = claim == "none";
    if (!claim.empty() && !options.claims_none) {
        options.claim = parse_ordinal(claim);
    }
    const Verification result = verify(request.game().position(), options);
    // What was established before a stop is still written out.
    const detail::Task writing({.outer = nullptr});
    const Json lines =
        detail::mapped(result.evidence, [&](const Evidence& part) { return line_of(part.failure); });
    return Json::object({{"verdict", std::string(name(result.verdict))},
                         {"statement", result.statement},
                         {"evidence", app::to_json(result.evidence)},
                         {"failures", lines},
                         {"refutation", line_of(result.refutation)}});
}

std::string draw(const Request& request) {
    const Window window = request.window();
    const Game game = request.game();
    Record record{game.positions.front(), game.moves, game.position()};
    const bool is_wide = request.fields.text("kind") != "pieces" ||
                         detail::distance(window.low, window.high) > max_exported_side;
    return draw_diagram(record, {.format = parse_diagram_format(request.fields.text("format")),
                                 .lines = {{"window " + to_string(window.low) + "," + to_string(window.high)},
                                           {is_wide ? "view overview" : "view board"}}})
        .bytes;
}

std::string write_record(const Request& request) { return request.game().text(); }

std::string write_position(const Request& request) {
    return to_string(Record::of(request.game().position()));
}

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

} // namespace

Reply answer(const std::string& operation, const Arguments& request) {
    static const std::map<std::string, Json (*)(const Request&)> questions{
        {"open", open_game},      {"examples", list_examples},
        {"state", describe_game}, {"value", find_value},
        {"move", choose_move},    {"edit", edit},
        {"scenery", look},        {"rests", label},
        {"locate", locate},       {"verify", check}};
    static const std::map<std::string, std::string (*)(const Request&)> downloads{
        {"diagram", draw},
        {"record", write_record},
        {"position", write_position},
        {"standalone", write_page},
        {"exercises", write_exercises}};
    if (!questions.contains(operation) && !downloads.contains(operation)) {
        throw InputError("there is no such operation");
    }
    Reply reply = questions.contains(operation)
                      ? Reply{json_text(questions.at(operation)({request}))}
                      : Reply{downloads.at(operation)({request}), "application/octet-stream"};
    // These two say what is left open. Any other answer may rest on a value that was cut short.
    if (operation != "value" && operation != "verify") {
        detail::Budget::check();
    }
    return reply;
}

} // namespace omegaboard::app::explorer
