#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/checkers/pdn.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>
#include <limits>
#include <memory>

namespace omegaboard::app {
namespace {

/// The number given to --game, if there is one.
std::optional<std::size_t> game_number(const Arguments& arguments) {
    std::optional<std::size_t> number;
    for (const std::string& text : arguments.all("--game")) {
        if (is_drawing_form(text) && arguments.declares("--draw")) {
            continue;
        }
        if (number) {
            throw InputError("--game is given more than one number");
        }
        const Arguments alone(Arguments::Values{{"--game", {text}}});
        number = alone.count("--game", 1, 1, std::numeric_limits<int>::max());
    }
    return number;
}

/// Leaves the text of a position file in `source`, by which the file guard will judge a rewriting.
Record read_record(const Arguments& arguments, const std::shared_ptr<RecordSource>& source) {
    arguments.allow_one_of({"FILE", "--fen"});
    if (!arguments.has("FILE") && !arguments.has("--fen")) {
        throw InputError("FILE is missing: name a file or an example such as paper:7, or give --fen");
    }
    const std::optional<std::size_t> number = game_number(arguments);
    const std::string path = arguments.text("FILE");
    const bool is_file = arguments.has("FILE") && !is_example_name(path);
    const auto find_loss = [source](std::string_view old, std::string_view next) {
        return loss_in_rewriting(*source, old, next);
    };
    const std::string text = is_file ? read_file(path, max_input_bytes, find_loss) : "";
    if (is_file && is_fen_or_pdn(text, input_name(path))) {
        constexpr int most = std::numeric_limits<int>::max();
        const std::size_t needed = arguments.count("--at-move", most, 0, most);
        PdnGame game = parse_pdn_opening(text, input_name(path), number.value_or(1), needed);
        if (game.games > 1 && !number) {
            warn(input_name(path) + " has " + std::to_string(game.games) +
                 " games, and this is the first; --game N chooses another");
        }
        return std::move(game.record);
    }
    if (number.value_or(1) != 1) {
        throw InputError("there is no game " + std::to_string(*number) +
                         ": only a file of PDN or FEN holds more than one");
    }
    if (const auto fen = arguments.find("--fen")) {
        Record record = Record::of(parse_fen(*fen, "--fen"));
        if (fen->find('?') != std::string::npos) {
            record.warnings.emplace_back(detail::unknown_turn);
        }
        return record;
    }
    source->text = text;
    return is_file ? parse_record(text, input_name(path)) : parse_record(example_file(path).text, path);
}

} // namespace

bool is_drawing_form(const std::string& game) { return game.find_first_not_of("+-0123456789") == 0; }

Positional file_positional() {
    return {.name = "FILE",
            .help = "A position file, FEN or PDN, an example such as paper:7, or - for standard input",
            .required = false};
}

std::vector<std::string> rules_choices() {
    return detail::mapped(all_rules, [](Rules rules) { return std::string(name(rules)); });
}

Option layout_option() {
    return {.name = "--layout",
            .value_name = "NAME",
            .help = "Where the gadgets stand (doubling); in fan, Black can name any number",
            .choices =
                detail::mapped(all_layouts, [](LayoutKind layout) { return std::string(name(layout)); })};
}

LayoutKind chosen_layout(const Arguments& arguments) {
    return parse_layout(arguments.text("--layout", "doubling"));
}

std::vector<Option> with_position_options(std::vector<Option> own) {
    own.push_back({.name = "--rules",
                   .value_name = "R",
                   .help = "Use these rules in place of the file's",
                   .choices = rules_choices()});
    own.push_back({.name = "--at-move",
                   .value_name = "N",
                   .help = "Take a record after its first N moves, not at its end"});
    own.push_back({.name = "--fen", .value_name = "FEN", .help = "A position of checkers, in place of FILE"});
    const std::string game_help = "Take game N of a PDN file, not the first";
    const auto game = std::ranges::find_if(own, [](const Option& one) { return one.name == "--game"; });
    if (game == own.end()) {
        own.push_back({.name = "--game", .value_name = "N", .help = game_help});
    } else {
        game->value_name += "|N";
        game->help += ". Or: " + game_help;
        game->repeatable = true;
    }
    own.push_back({.name = "--lift", .help = "Put the pieces on the unbounded board", .is_flag = true});
    return own;
}

std::optional<std::string> foreign_rules_warning(const Position& position) {
    const auto construction = construction_of(position);
    if (!construction || construction->is_meant_for(position.rules)) {
        return std::nullopt;
    }
    return construction->name() + " is not proved for the " + std::string(name(position.rules)) +
           " rules, so the value need not be the tree's rank; 'value' and 'verify' show what happens";
}

void warn_of_foreign_rules(const Position& position) {
    if (const auto warning = foreign_rules_warning(position)) {
        warn(*warning);
    }
}

Record load_record(const Arguments& arguments) { return load_source(arguments).record; }

RecordSource load_source(const Arguments& arguments) {
    const auto source = std::make_shared<RecordSource>();
    Record& record = source->record = read_record(arguments, source);
    source->moves_read = record.moves;
    warn_of_each(record.warnings);
    if (arguments.has("--at-move")) {
        const auto count = arguments.count("--at-move", 0, 0, std::numeric_limits<int>::max());
        record.position = record.after(count);
        record.moves.resize(count);
    }
    source->moves_taken = record.moves.size();
    if (const auto rules = arguments.find("--rules"); rules && parse_rules(*rules) != record.position.rules) {
        // The moves so far were legal under the file's rules, so the game starts afresh from where they led.
        record.position.rules = parse_rules(*rules);
        record.start = record.position;
        source->has_new_rules = true;
        record.moves.clear();
    }
    if (arguments.has("--lift") && record.position.board.edges() != nullptr) {
        // Without edges the moves so far might not have been legal, so here too the game starts afresh.
        record.position = record.start = lift(record.position);
        source->is_lifted = true;
        record.moves.clear();
    }
    warn_of_foreign_rules(record.position);
    return *source;
}

Window parse_window(const std::string& text) {
    try {
        detail::Scanner in(text);
        const Square first = in.square();
        in.accept(",");
        const Square second = in.square();
        in.expect_end();
        return {{std::min(first.x, second.x), std::min(first.y, second.y)},
                {std::max(first.x, second.x), std::max(first.y, second.y)}};
    } catch (const InputError& error) {
        throw InputError(error.cause() + "; a window is X0,Y0,X1,Y1", {"--window", 0, error.place().column});
    }
}

} // namespace omegaboard::app
