#include <omegaboard/app/json.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {

struct JsonWriter {
    using Node = nlohmann::ordered_json;

    static Node convert(const Json& json) { return std::visit(JsonWriter(), json.value_); }

    template <class Scalar>
    Node operator()(const Scalar& value) const {
        return value;
    }
    Node operator()(const Json::Array& items) const {
        Node node = Node::array();
        for (const Json& item : items) {
            node.push_back(convert(item));
        }
        return node;
    }
    Node operator()(const Json::Object& members) const {
        Node node = Node::object();
        for (const auto& [key, value] : members) {
            node[key] = convert(value);
        }
        return node;
    }
};

Json::Json(std::nullptr_t) {}
Json::Json(bool value) : value_(value) {}
Json::Json(std::int64_t value) : value_(value) {}
Json::Json(double value) : value_(value) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(const std::vector<std::string>& texts) : value_(Array(texts.begin(), texts.end())) {}

Json Json::array(Array items) {
    Json json;
    json.value_.emplace<Array>(std::move(items));
    return json;
}

Json Json::object(Object members) {
    Json json;
    json.value_.emplace<Object>(std::move(members));
    return json;
}

Json& Json::set(const std::string& key, Json value) {
    // Of two members with one key, text() keeps the first's place and the second's value.
    std::get<Object>(value_).emplace_back(key, std::move(value));
    return *this;
}

Json& Json::push(Json value) {
    std::get<Array>(value_).push_back(std::move(value));
    return *this;
}

std::string Json::text() const {
    return JsonWriter::convert(*this).dump(-1, ' ', false, JsonWriter::Node::error_handler_t::replace);
}

} // namespace omegaboard::app
