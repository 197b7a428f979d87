#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace omegaboard::app {

/// An answer for --json. An object keeps its keys in the order given. Many readers turn numbers
/// into doubles, so give as a string any integer that may pass 2^53.
class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;

    Json(std::nullptr_t = nullptr);
    Json(bool value);
    Json(std::int64_t value);
    template <std::integral Number>
    Json(Number value) : Json(static_cast<std::int64_t>(value)) {}
    Json(double value);
    Json(const char* text);
    Json(std::string text);
    Json(const std::vector<std::string>& texts);

    static Json array(Array items = {});
    static Json object(Object members = {});

    /// Adds or replaces a member of an object.
    Json& set(const std::string& key, Json value);
    /// Appends to an array.
    Json& push(Json value);

    /// One line, with no newline. Bytes that are not UTF-8 become U+FFFD.
    [[nodiscard]] std::string text() const;

private:
    friend struct JsonWriter;
    std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object> value_;
};

} // namespace omegaboard::app
