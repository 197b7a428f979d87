#pragma once

#include <omegaboard/app/files.hpp>
#include <omegaboard/formats/construction_file.hpp>

#include <filesystem>

namespace omegaboard::app {

/// Whether an argument is a file. A bare word is one only if it is there, and is no built-in name.
inline bool is_construction_file(const std::string& argument) {
    std::error_code ignored;
    const bool is_ours = argument == "relay" || argument == "king" || argument == "king-fork" ||
                         argument == "king-guarded" || argument == "king-rest" || argument == "king-finish";
    return argument == "-" || argument.find_first_of("./") != std::string::npos ||
           (!is_ours && std::filesystem::exists(argument, ignored));
}

/// The construction in a file, the built-in one of a name, or for `king` the one that suits the rules.
inline Construction load_construction(const std::string& argument, Rules rules) {
    constexpr std::size_t max_bytes = std::size_t{1} << 20;
    if (is_construction_file(argument)) {
        return parse_construction(read_file(argument, max_bytes), input_name(argument));
    }
    return argument == "king" ? Construction::king(rules) : Construction::named(argument);
}

} // namespace omegaboard::app
