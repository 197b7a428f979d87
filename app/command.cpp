#include <omegaboard/app/command.hpp>

#include <omegaboard/ordinals/error.hpp>

#include <charconv>

namespace omegaboard::app {

std::vector<Option> Command::all_options() const {
    std::vector<Option> all = options;
    for (const Flag& flag : flags) {
        all.push_back({.name = flag.name, .help = flag.help, .is_flag = true});
    }
    return all;
}

const std::vector<std::string>& Arguments::all(const std::string& name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) {
        throw std::logic_error("the command does not declare " + name);
    }
    return found->second;
}

std::optional<std::string> Arguments::find(const std::string& name) const {
    return has(name) ? std::optional(all(name).back()) : std::nullopt;
}

std::string Arguments::text(const std::string& name, const std::string& fallback) const {
    return find(name).value_or(fallback);
}

std::int64_t Arguments::number(const std::string& name, std::int64_t fallback, std::int64_t least,
                               std::int64_t most) const {
    if (!has(name)) {
        return fallback;
    }
    const std::string given = text(name);
    const char* const end = given.data() + given.size();
    std::int64_t value = 0;
    const auto [stop, error] = std::from_chars(given.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most) {
        throw InputError(name + " takes a whole number from " + std::to_string(least) + " to " +
                         std::to_string(most) + ", not '" + given + "'");
    }
    return value;
}

std::size_t Arguments::count(const std::string& name, std::size_t fallback, std::size_t least,
                             std::size_t most) const {
    const auto wide = [](std::size_t size) { return static_cast<std::int64_t>(size); };
    return static_cast<std::size_t>(number(name, wide(fallback), wide(least), wide(most)));
}

void Arguments::allow_one_of(const std::vector<std::string>& names) const {
    std::vector<std::string> given;
    for (const std::string& name : names) {
        if (has(name)) {
            given.push_back(name);
        }
    }
    if (given.size() > 1) {
        throw InputError("give " + given[0] + " or " + given[1] + ", not both");
    }
}

} // namespace omegaboard::app
