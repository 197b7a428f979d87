#include <omegaboard/app/value_options.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {

Notation chosen_notation(const Arguments& arguments) {
    arguments.allow_one_of({"--unicode", "--latex"});
    if (arguments.has("--unicode")) {
        return Notation::unicode;
    }
    return arguments.has("--latex") ? Notation::latex : Notation::ascii;
}

std::vector<Option> with_limit_options(std::vector<Option> own) {
    own.push_back(
        {.name = "--max", .value_name = "N", .help = "The longest win that plain search looks for (30)"});
    own.push_back({.name = "--effort",
                   .value_name = "N",
                   .help = "How long to try before giving up; 100, the default, is a few seconds"});
    return own;
}

ValueLimits chosen_limits(const Arguments& arguments) {
    ValueLimits limits;
    limits.max_moves = arguments.count("--max", limits.max_moves, 0, 1'000'000);
    limits.effort = arguments.count("--effort", limits.effort, 1, 1'000'000);
    return limits;
}

std::string headline(const Value& value, Notation notation) {
    if (const auto exact = value.exact()) {
        return to_string(*exact, notation);
    }
    return value.is_none ? "none" : "unknown";
}

Json to_json(const Value& value, Notation notation) {
    return Json::object({{"value", headline(value, notation)},
                         {"at_least", value.is_none ? Json() : Json(to_string(value.at_least, notation))},
                         {"at_most", value.at_most ? Json(to_string(*value.at_most, notation)) : Json()},
                         {"reason", value.reason},
                         {"best_move", value.best_move ? Json(to_string(*value.best_move)) : Json()}});
}

} // namespace omegaboard::app
