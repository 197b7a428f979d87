#pragma once

#include <omegaboard/formats/examples.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/values/value.hpp>

namespace omegaboard::test {

/// A figure of the paper, with further lines of a position file after it.
inline Record record_of_figure(const std::string& number, const std::string& lines = "") {
    return parse_record(std::string(example_file("paper:" + number).text) + lines);
}

inline Position figure(const std::string& number, const std::string& lines = "") {
    return record_of_figure(number, lines).position;
}

inline std::string value_of(const Position& position, Colour player = Colour::red) {
    return to_string(evaluate(position, player, {.effort = 10}));
}

} // namespace omegaboard::test
