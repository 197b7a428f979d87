#include <omegaboard/app/explorer/request.hpp>

#include <omegaboard/app/explorer/api.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app::explorer {

Window Request::window() const {
    constexpr std::size_t max_window_text = 25'000;
    const std::string text = fields.text("window");
    if (text.size() > max_window_text) {
        throw LimitError("this view is too far out: its coordinates have thousands of digits");
    }
    return parse_window(text);
}

Square Request::square(const std::string& name) const {
    const std::string text = fields.text(name);
    detail::Scanner in(text);
    Square read = in.dark_square();
    in.expect_end();
    return read;
}

ValueLimits Request::limits() const {
    constexpr std::size_t max_effort = 2'000;
    return {.effort = fields.count("effort", 30, 1, max_effort)};
}

Arguments parse_request(std::string_view body) {
    const auto object = nlohmann::json::parse(body, nullptr, false);
    if (!object.is_object()) {
        throw InputError("a request is a JSON object");
    }
    Arguments::Values values;
    for (const char* name :
         {"job", "start", "moves", "kind", "text", "rules", "construction", "layout", "endless", "from", "to",
          "window", "spacing", "format", "effort", "breadth", "seed", "count"}) {
        values[name];
    }
    for (auto member = object.begin(); member != object.end(); ++member) {
        const auto field = values.find(member.key());
        if (field == values.end()) {
            throw InputError("a request has no member '" + member.key().substr(0, 40) + "'");
        }
        // A string is iterated as a list of one.
        for (const nlohmann::json& item : *member) {
            if (!item.is_string()) {
                throw InputError("'" + field->first + "' must be a string, or a list of strings");
            }
            field->second.push_back(item.get<std::string>());
        }
    }
    return Arguments(std::move(values));
}

} // namespace omegaboard::app::explorer
