#include <omegaboard/app/explorer/sources.hpp>

#include <omegaboard/app/position_options.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/generate.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/structure/structure.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app::explorer {
namespace {

/// `start` is the file of the record's first position.
Json opened(const std::string& start, const Record& record) {
    Game game{.positions = {record.start}};
    for (const Move& move : record.moves) {
        game.add(named(game.position(), move).name, move);
    }
    return Json::object({{"start", start}, {"moves", game.names}, {"warnings", record.warnings}});
}

Json generate(const Tree& tree, const std::vector<std::string>& warnings, const Arguments& fields) {
    GenerateOptions options{.rules = parse_rules(fields.text("rules", "standard"))};
    if (const std::string name = fields.text("construction"); !name.empty()) {
        options.construction = name == "king" ? Construction::king(options.rules) : Construction::named(name);
    }
    const LayoutKind asked = parse_layout(fields.text("layout", "doubling"));
    options.layout = tree.is_game() ? LayoutKind::fan : asked;
    Record record = Record::of(generate_position(tree, options));
    record.warnings = warnings;
    if (options.layout != asked && fields.has("layout")) {
        record.warnings.emplace_back("Only the layout fan has room for a game, so that was taken.");
    }
    const std::string construction = construction_of(record.start)->name();
    return opened(to_string(record, "Construction " + construction + ": " + credit_of(record.start) + "."),
                  record);
}

} // namespace

Json open_game(const Request& request) {
    const std::string kind = request.fields.text("kind");
    const std::string text = request.fields.text("text");
    if (kind == "ordinal") {
        const OrdinalReading reading = read_ordinal(text);
        return generate(Tree::of(reading.value), reading.warnings, request.fields);
    }
    if (kind == "tree") {
        const Recursion recursion =
            request.fields.text("endless") == "true" ? Recursion::any : Recursion::well_founded;
        const TreeReading reading = read_tree(text, "", false, recursion);
        return generate(reading.tree, reading.warnings, request.fields);
    }
    const std::string file = detail::decode_text(kind == "example" ? example_file(text).text : text, "");
    return opened(without_game(file), parse_record(file));
}

Json list_examples(const Request& /*request*/) {
    return detail::mapped(example_files(), [&](const ExampleFile& example) {
        return Json::array({std::string(example.name), std::string(example.summary())});
    });
}

Json open_edited(const Request& request) {
    const Game game = request.game();
    std::string line = request.fields.text("text");
    if (request.fields.has("to")) {
        const Square square = request.square("to");
        const bool is_there = line == std::string(1, letter(game.position().board.at(square)));
        line = (is_there ? "clear" : line) + ' ' + to_string(square);
    }
    // A line after the moves makes a new starting position, so the file stays as short as the game was.
    const std::string start = game.text() + line + '\n';
    try {
        return opened(start, Record::of(replay(start, {}).position()));
    } catch (const InputError& error) {
        throw InputError(error.cause());
    }
}

Json open_line(const std::optional<Refutation>& line, const Game& verified) {
    if (!line) {
        return {};
    }
    const std::string bare = to_string(Record::of(line->start));
    const bool is_same = bare == to_string(Record::of(verified.position()));
    Json answer = opened((is_same ? verified.position_text() : bare) + detail::prefixed("# ", line->reason),
                         {line->start, line->moves});
    answer["reason"] = line->reason;
    return answer;
}

Json origin_of(const Game& game) {
    const Position& first = game.positions.front();
    Json origin = Json::object({{"example", ""}, {"tree", Json()}});
    for (const ExampleFile& example : example_files()) {
        if (without_game(example.text) == game.start) {
            origin["example"] = std::string(example.name);
        }
    }
    if (const detail::EmbeddedTree* embedded = detail::structure_of(first.board).embedded_tree()) {
        const auto ordinal = embedded->tree.node().ordinal();
        const std::string construction = construction_of(first)->name();
        origin["tree"] = Json::object(
            {{"kind", ordinal ? "ordinal" : "tree"},
             {"text", ordinal ? to_string(*ordinal) : to_program(embedded->tree)},
             {"construction", construction == detail::usual_construction(embedded->tree, first.rules).name()
                                  ? ""
                                  : construction},
             {"layout", std::string(name(*layout_of(first)))},
             {"edited", first.board.changes() != nullptr || first.turn != Colour::black}});
    }
    return origin;
}

std::vector<std::string> warnings_of(const Game& game) {
    std::vector<std::string> warnings = game.warnings;
    if (const auto warning = foreign_rules_warning(game.position())) {
        warnings.push_back(*warning);
    }
    return warnings;
}

} // namespace omegaboard::app::explorer
