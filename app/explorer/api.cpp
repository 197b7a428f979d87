#include <omegaboard/app/explorer/api.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/downloads.hpp>
#include <omegaboard/app/explorer/scenery.hpp>
#include <omegaboard/app/explorer/sources.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/skip.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app::explorer {
namespace {

constexpr std::size_t offshoots_listed = 6;
constexpr std::size_t other_moves_listed = 3;

Json describe_game(const Request& request) {
    const Game game = request.game();
    Json state = describe(game, choices_of(game.position(), offshoots_listed, other_moves_listed));
    const Integer chain = detail::chain_ahead(game.position());
    state["chain"] = chain > 1 ? Json(chain.to_string()) : Json();
    state["origin"] = origin_of(game);
    state["warnings"] = warnings_of(game);
    state["jumpedForEver"] = std::ranges::any_of(game.moves, &Move::is_infinite);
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

Json look(const Request& request) {
    const Window window = request.window();
    const bool has_pieces = request.fields.text("kind") == "pieces";
    return scenery(request.game().position(), window, has_pieces ? std::optional(window) : std::nullopt);
}

Json label(const Request& request) {
    const Integer spacing = std::max<Integer>(1, Integer::parse(request.fields.text("spacing", "1")));
    return resting_values(request.game().position(), request.window(), spacing);
}

/// The window that a diagram's `window` line would choose, or that round the end of a move `offshoot N`.
Json locate(const Request& request) {
    const Game game = request.game();
    std::string place = request.fields.text("text");
    try {
        if (place.starts_with("offshoot")) {
            place = "around " + to_string(parse_move(game.position(), place).to());
        }
        const auto settings =
            detail::diagram::read_settings(Record::of(game.position()), {.lines = {{"window " + place}}});
        return to_json(detail::diagram::choose_frame(game.position(), game.last_move(), settings).window);
    } catch (const InputError& error) {
        throw InputError(error.cause());
    }
}

Json check(const Request& request) {
    VerifyOptions options;
    const std::string claim = request.fields.text("text");
    options.claims_none = claim == "none";
    std::vector<std::string> warnings;
    if (!claim.empty() && !options.claims_none) {
        OrdinalReading reading = read_ordinal(claim);
        options.claim = reading.value;
        warnings = std::move(reading.warnings);
    }
    const Game game = request.game();
    const Verification result = verify(game.position(), options);
    // What was established before a stop is still written out.
    const detail::Task writing({.outer = nullptr});
    const Json lines =
        detail::mapped(result.evidence, [&](const Evidence& part) { return open_line(part.failure, game); });
    return Json::object({{"verdict", std::string(name(result.verdict))},
                         {"statement", result.statement},
                         {"evidence", app::to_json(result.evidence)},
                         {"failures", lines},
                         {"refutation", open_line(result.refutation, game)},
                         {"rules", std::string(name(game.position().rules))},
                         {"warnings", warnings}});
}

} // namespace

Reply answer(const std::string& operation, const Arguments& request) {
    static const std::map<std::string, Json (*)(const Request&)> questions{
        {"open", open_game},      {"examples", list_examples},
        {"state", describe_game}, {"value", find_value},
        {"move", choose_move},    {"edit", open_edited},
        {"scenery", look},        {"rests", label},
        {"locate", locate},       {"verify", check}};
    static const std::map<std::string, std::string (*)(const Request&)> downloads{
        {"diagram", write_diagram},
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
