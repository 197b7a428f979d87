#pragma once

// The text of a label or a caption, as a `draw` line writes it.

#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/diagrams/lettering.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {

/// Reads a part of the line with another parser, whose columns count from `start`, the part's offset.
template <typename Parse>
auto read_nested(const Scanner& in, std::size_t start, const Parse& parse) {
    try {
        return parse();
    } catch (const InputError& error) {
        const std::size_t inner = std::max<std::size_t>(error.place().column, 1);
        throw InputError(error.cause(), {"", 0, in.column(start) + inner - 1});
    }
}

/// Quoted parts, or else the rest of the line as it stands.
Phrase read_phrase(Scanner& in, std::size_t max_bytes, std::vector<std::string>& warnings);

/// A phrase on one line, or the word `ordinal` and an expression without quotes.
Lettering read_label(Scanner& in, std::vector<std::string>& warnings);

} // namespace omegaboard::detail::diagram
