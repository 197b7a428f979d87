// Trees, positions, values and figures. Structures pass as tuples, which _core.pyi describes.

#include "convert.hpp"

#include <omegaboard/draughts/perft.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/generate.hpp>
#include <omegaboard/values/automatic.hpp>
#include <omegaboard/values/certificate.hpp>
#include <omegaboard/values/explain.hpp>
#include <omegaboard/values/theorem.hpp>

namespace omegaboard::python {
namespace {

using Text = const std::string&;
using Number = const Integer&;
using At = const Position&;
using Moves = std::vector<Move>;

constexpr std::size_t million = 1'000'000;

Colour colour_of(Text name) {
    if (name != "red" && name != "black") {
        throw InputError("a side is 'red' or 'black', not '" + name + "'");
    }
    return name == "red" ? Colour::red : Colour::black;
}

std::string side_name(Colour colour) { return colour == Colour::red ? "red" : "black"; }

template <typename... T>
nb::object pack(const T&... values) {
    return nb::make_tuple(store(values)...);
}

} // namespace

template <>
Square Convert<Square>::load(nb::handle object) {
    const auto [x, y] = python::load<std::tuple<Integer, Integer>>(object);
    return {x, y};
}
template <>
nb::object Convert<Square>::store(const Square& value) {
    return pack(value.x, value.y);
}

template <>
Piece Convert<Piece>::load(nb::handle object) {
    const auto text = object.is_none() ? "." : python::load<std::string>(object);
    if (text.size() != 1 || text.find_first_not_of(".bBrR") == 0) {
        throw InputError("a piece is 'b', 'r', 'B', 'R' or None, not '" + text + "'");
    }
    return static_cast<Piece>(text[0]);
}
template <>
nb::object Convert<Piece>::store(const Piece& value) {
    return value == Piece::none ? nb::none() : python::store(std::string(1, letter(value)));
}

template <>
Placement Convert<Placement>::load(nb::handle object) {
    const auto [square, piece] = python::load<std::tuple<Square, Piece>>(object);
    return {square, piece};
}
template <>
nb::object Convert<Placement>::store(const Placement& value) {
    return pack(value.square, value.piece);
}

template <>
ValueLimits Convert<ValueLimits>::load(nb::handle object) {
    const auto [moves, effort] = python::load<std::tuple<Integer, Integer>>(object);
    return {bounded(moves, 0, million, "max_moves"), bounded(effort, 1, million, "effort")};
}

template <>
VerifyOptions Convert<VerifyOptions>::load(nb::handle object) {
    const auto [breadth, depth, lines, length, seed, limits] =
        python::load<std::tuple<Integer, Integer, Integer, Integer, Integer, ValueLimits>>(object);
    return {.breadth = bounded(breadth, 1, 10'000, "breadth"),
            .depth = bounded(depth, 0, 1'000, "depth"),
            .lines = bounded(lines, 0, million, "lines"),
            .line_length = bounded(length, 1, million, "line_length"),
            .seed = bounded(seed, 0, INT64_MAX, "seed"),
            .limits = limits};
}

template <>
nb::object Convert<Refutation>::store(const Refutation& value) {
    return pack(value.reason, value.start, value.moves);
}
template <>
nb::object Convert<Evidence>::store(const Evidence& value) {
    constexpr std::array kinds{"exhaustive", "sample", "argument"};
    return pack(std::string(kinds.at(static_cast<std::size_t>(value.kind))), value.text, value.failure);
}
template <>
nb::object Convert<Finding>::store(const Finding& value) {
    return pack(value.holds, value.reason, value.line);
}
template <>
nb::object Convert<Verdict>::store(const Verdict& value) {
    return python::store(std::string(name(value)));
}
template <>
nb::object Convert<Explanation::Line>::store(const Explanation::Line& value) {
    return pack(Integer(value.level), value.kind, value.text);
}
template <>
nb::object Convert<Explanation::Result>::store(const Explanation::Result& value) {
    return pack(value.name, value.evidence);
}
template <>
nb::object Convert<Diagram>::store(const Diagram& value) {
    return pack(Bytes{value.bytes}, value.warnings);
}

namespace {

/// The text of a draw line, and its file and line.
using Line = std::tuple<std::string, std::string, Integer>;
/// A start, moves, and draw lines.
using Game = std::tuple<Position, Moves, std::vector<Line>>;

/// The moves are played again, since Python may have put any together.
Record record_of(const Game& game) {
    const auto& [start, moves, lines] = game;
    Record record = Record::of(start);
    for (const Move& move : moves) {
        record.add(move);
    }
    return record;
}

DiagramOptions drawing_of(const Game& game, Text format) {
    DiagramOptions options{.format = parse_diagram_format(format)};
    for (const auto& [text, file, line] : std::get<2>(game)) {
        options.lines.push_back({text, {file, bounded(line, 0, INT32_MAX, "a line's number")}});
    }
    return options;
}

/// A text in place of the answer says that the question is beyond a limit, which the library may work round.
template <typename Answer>
std::function<Answer(const Integer&)> callback(const Shared& function) {
    return [function](Number index) {
        std::optional<Answer> answer;
        std::string limit;
        with_python([&] {
            const nb::object result = call(function.get(), pack(index));
            if (PyUnicode_Check(result.ptr())) {
                limit = load<std::string>(result);
            } else {
                answer = load<Answer>(result);
            }
        });
        return answer ? *answer : throw LimitError(limit);
    };
}

void bind_trees(nb::module_& module) {
    define_box<Tree>(module, "Tree");
    define(module, "tree_of_ordinal", [](const Ordinal& ordinal) { return Tree::of(ordinal); });
    define(module, "tree_of_list", [](const std::vector<Tree>& children, bool is_red) {
        return is_red ? Tree::red(children) : Tree::list(children);
    });
    define(module, "tree_forever", [] { return Tree::forever(); });
    define(
        module, "tree_of_callback",
        [](const Shared& child, const Count& count, const Ordinal& rank, const std::optional<Shared>& tail) {
            return callback_tree(
                {count, callback<Tree>(child), rank, tail ? callback<Ordinal>(*tail) : nullptr});
        });
    define(module, "game_of_callback",
           [](const Shared& child, const Count& count, const std::optional<Ordinal>& value, bool is_red) {
               return callback_game({is_red, count, callback<Tree>(child), value});
           });
    define(module, "tree_read", [](Text text, Text file, bool may_not_end) {
        const TreeReading reading =
            read_tree(text, file, false, may_not_end ? Recursion::any : Recursion::well_founded);
        return std::tuple(reading.tree, reading.warnings);
    });
    define(module, "tree_facts",
           [](const Tree& tree) { return std::tuple(tree.child_count(), tree.is_red(), tree.is_game()); });
    define(module, "tree_child", [](const Tree& tree, Number index) { return tree.child(index); });
    define(module, "tree_rank", [](const Tree& tree) { return tree.rank(); });
    define(module, "tree_value", [](const Tree& tree) {
        const TreeValue value = tree.value();
        return std::tuple(to_string(value), value.at_least, value.at_most, value.is_none,
                          value.rests_on_claims);
    });
    define(module, "tree_program", [](const Tree& tree) { return to_program(tree); });
    define(module, "tree_dot", [](const Tree& tree, Number depth, Number breadth) {
        return to_dot(tree, bounded(depth, 0, 1'000, "depth"), bounded(breadth, 0, max_dot_nodes, "breadth"));
    });
}

void bind_constructions(nb::module_& module) {
    define_box<Construction>(module, "Construction");
    define(module, "construction_named", [](Text name, Text rules) {
        return name == "king" ? Construction::king(parse_rules(rules)) : Construction::named(name);
    });
    define(module, "construction_read", [](Text text, Text file) { return parse_construction(text, file); });
    define(module, "construction_facts", [](const Construction& construction) {
        return std::tuple(construction.name(), construction.credit(),
                          std::string(name(usual_rules(construction))), to_string(construction));
    });
    define(module, "construction_check", [](const Construction& construction, Text rules, Text layout) {
        const Theorem theorem = check_theorem(construction, parse_rules(rules), parse_layout(layout));
        return std::tuple(theorem.verdict, theorem.statement, theorem.evidence, theorem.refutation);
    });
    define(module, "generate",
           [](const Tree& tree, Text rules_name, const std::optional<Construction>& construction, Text layout,
              const Count& truncate) {
               const Rules rules = parse_rules(rules_name);
               GenerateOptions options{.rules = rules, .layout = parse_layout(layout)};
               if (construction) {
                   options.construction = meant_for(*construction, rules);
               }
               if (truncate) {
                   options.truncate = bounded(*truncate, 0, million, "truncate");
               }
               return generate_position(tree, options);
           });
}

void bind_files(nb::module_& module) {
    define(module, "examples", [] {
        std::vector<std::tuple<std::string, std::string>> all;
        for (const ExampleFile& file : example_files()) {
            all.emplace_back(file.name, file.summary());
        }
        return all;
    });
    define(module, "example_text", [](Text name) {
        return is_example_name(name) ? std::optional(std::string(example_file(name).text)) : std::nullopt;
    });
    define(module, "record_read", [](Text text, Text file, Number number) {
        const std::size_t game = bounded(number, 1, INT32_MAX, "game");
        const bool is_checkers = is_fen_or_pdn(text, file);
        if (!is_checkers && game != 1) {
            throw InputError("only a file of PDN or FEN holds more than one game");
        }
        const Record record = is_checkers ? parse_pdn(text, file, game).record : parse_record(text, file);
        std::vector<Line> lines;
        lines.reserve(record.drawing.size());
        for (const auto& [drawing, line] : record.drawing) {
            lines.emplace_back(drawing, file, line);
        }
        return std::tuple(Game(record.start, record.moves, lines), record.warnings);
    });
    define(module, "record_text", [](const Game& game, Text comment) {
        Record record = record_of(game);
        for (const Line& line : std::get<2>(game)) {
            record.drawing.emplace_back(std::get<0>(line), 0);
        }
        return to_string(record, comment);
    });
    define(module, "record_pdn", [](const Game& game) { return to_pdn(record_of(game)); });
    define(module, "fen", [](At position) { return to_fen(position); });
    define(module, "draw", [](const Game& game, Text format) {
        return draw_diagram(record_of(game), drawing_of(game, format));
    });
    define(module, "draw_frames", [](const Game& game, Text format) {
        return draw_frames(record_of(game), drawing_of(game, format));
    });
    define(module, "caption", [](const Game& game, Text format) {
        Diagram caption;
        caption.bytes = checked_caption(record_of(game), drawing_of(game, format), caption.warnings);
        return caption;
    });
}

void bind_positions(nb::module_& module) {
    define_box<Position>(module, "Position");
    define_box<Move>(module, "Move");
    define(module, "empty_position", [] { return Position(); });
    define(module, "position_facts", [](At position) {
        const Window* edges = position.board.edges();
        const auto layout = layout_of(position);
        return std::tuple(
            side_name(position.turn), std::string(name(position.rules)),
            edges != nullptr ? std::optional(std::tuple(edges->low, edges->high)) : std::nullopt,
            construction_of(position), layout ? std::optional(std::string(name(*layout))) : std::nullopt);
    });
    define(module, "piece_at", [](At position, const Square& square) { return position.board.at(square); });
    define(module, "all_pieces", [](At position) { return position.board.pieces(); });
    define(module, "pieces_within", [](At position, const Square& a, const Square& b) {
        return position.board.pieces(
            {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}});
    });
    define(module, "put", [](Position position, const std::vector<Placement>& pieces) {
        position.board.put(pieces);
        return position;
    });
    define(module, "put_ray",
           [](Position position, Piece piece, const Square& first, const Square& step, const Count& count) {
               position.board.fill({first, step, count}, piece);
               return position;
           });
    define(module, "replace", [](At position, Text turn, Text rules) {
        return Position{position.board, colour_of(turn), parse_rules(rules)};
    });
    define(module, "lift", [](At position) { return position.board.edges() ? lift(position) : position; });
    define(module, "has_move", [](At position) { return has_move(position); });
    define(module, "legal_moves", [](At position, Number limit) {
        MoveList list = legal_moves(position, bounded(limit, 0, INT32_MAX, "the number of moves"));
        return std::tuple(std::move(list.moves), list.complete);
    });
    define(module, "perft", [](At position, Number depth) {
        return Integer(perft(position, bounded(depth, 0, max_perft_depth, "depth")));
    });
    define(module, "play", [](At position, const Move& move) { return play(position, move); });
    define(module, "move_read", [](At position, Text text) { return parse_move(position, text); });
    define(module, "offshoot", [](At position, Number number) { return offshoot_move(position, number); });
    define(module, "move_text", [](At position, const Move& move) { return move_text(position, move); });
    define(module, "move_facts", [](const Move& move) {
        return std::tuple(to_string(move), move.from, move.to(), move.is_jump(), move.is_infinite());
    });
    define(module, "best_move",
           [](At position, const ValueLimits& limits) { return choose_best_move(position, limits); });
    define(module, "lasting_move", [](At position, Number moves, const ValueLimits& limits) {
        return choose_lasting_move(position, bounded(moves, 0, million, "moves"), limits);
    });
    define(module, "random_move", [](At position, Number seed) {
        return choose_random_move(position, bounded(seed, 0, INT64_MAX, "seed"));
    });
}

void bind_values(nb::module_& module) {
    define_box<Value>(module, "Value");
    define(module, "evaluate", [](At position, Text player, const ValueLimits& limits, bool has_examples) {
        return (has_examples ? evaluate_to_explain : evaluate)(position, colour_of(player), limits);
    });
    define(module, "value_facts", [](const Value& value) {
        return std::tuple(
            std::tuple(to_string(value), value.at_least, value.at_most, value.is_none, value.rests_on_claims),
            value.reason, value.best_move);
    });
    define(module, "explain", [](const Value& value) {
        const Explanation explanation = explanation_of(value);
        return std::tuple(explanation.lines, explanation.grounds);
    });
    define(module, "certify",
           [](At position, const std::optional<Ordinal>& value, const ValueLimits& limits) {
               return value ? certify(position, *value, limits) : certify_none(position, limits);
           });
    define(module, "lean", [](At position) { return to_lean(position); });
    define(module, "verify",
           [](At position, const std::optional<Ordinal>& claim, bool claims_none, VerifyOptions options) {
               options.claim = claim;
               options.claims_none = claims_none;
               const Verification result = verify(position, options);
               return std::tuple(result.verdict, result.statement, result.evidence, result.refutation,
                                 result.value);
           });
}

void bind_strategies(nb::module_& module) {
    define_box<Strategy>(module, "Strategy");
    define(module, "strategy_read",
           [](Text text, At start, Text file) { return parse_strategy(text, start, file); });
    define(module, "strategy_text", [](const Strategy& strategy) { return to_string(strategy); });
    define(
        module, "strategy_find", [](At position, Text player, const ValueLimits& limits, const Count& moves) {
            return find_strategy(position, colour_of(player), limits,
                                 moves ? std::optional(bounded(*moves, 1, million, "moves")) : std::nullopt);
        });
    define(module, "strategy_of_callback", [](const Shared& function, Text player, bool is_to_win) {
        return Strategy{.player = colour_of(player),
                        .goal = is_to_win ? Strategy::Goal::win : Strategy::Goal::avoid,
                        .function = [function](At position, const Moves& moves) {
                            std::optional<Move> answer;
                            with_python([&] {
                                answer =
                                    load<std::optional<Move>>(call(function.get(), pack(position, moves)));
                            });
                            return answer;
                        }};
    });
    define(module, "strategy_verify",
           [](At position, const Strategy& strategy, const VerifyOptions& options) {
               const StrategyVerification result = verify_strategy(position, strategy, options);
               return std::tuple(result.verdict, result.statement, result.evidence,
                                 result.goal == Strategy::Goal::win, result.value, result.outcome);
           });
}

} // namespace

void bind_draughts(nb::module_& module) {
    bind_trees(module);
    bind_constructions(module);
    bind_files(module);
    bind_positions(module);
    bind_values(module);
    bind_strategies(module);
}

} // namespace omegaboard::python
