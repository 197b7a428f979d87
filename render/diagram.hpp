#pragma once

// Diagrams of draughts positions and games. Every choice is a `draw` line (docs/diagrams.md), so a file,
// a command line and a program all ask for a picture in the same words.

#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/error.hpp>

namespace omegaboard {

/// `tikz` is a fragment for \input, and `tex` a document of its own.
enum class DiagramFormat : std::uint8_t { png, svg, pdf, tikz, tex };

/// The format of that name, in any case. Throws InputError, listing the names, if there is none.
DiagramFormat parse_diagram_format(std::string_view name);

struct DrawLine {
    /// Without the word `draw`: "window 0,0,20,20", "label 3,5 A", "square-size 4mm".
    std::string text;
    /// Where it comes from, for messages.
    TextPlace place;
};

struct DiagramOptions {
    DiagramFormat format = DiagramFormat::svg;
    /// These apply after the record's own.
    std::vector<DrawLine> lines;
    /// The record's file, for messages.
    std::string file;
};

struct Diagram {
    std::string bytes;
    /// What could not be drawn as it was asked for.
    std::vector<std::string> warnings;
};

/// The record's last position, or its whole game after `game panels` or `game animation`. The same input
/// gives the same bytes. Throws InputError for a bad line, and LimitError for too large a picture.
Diagram draw_diagram(const Record& record, const DiagramOptions& options = {});

/// A picture of each position of the game from its start, all of one size.
std::vector<Diagram> draw_frames(const Record& record, const DiagramOptions& options = {});

/// The caption that the record's `caption` line gives, or else a suggested one: the value as computed from
/// the board, the rules, and whose construction it is. It is LaTeX for the formats `tikz` and `tex`, and
/// plain text for the others.
std::string diagram_caption(const Record& record, const DiagramOptions& options = {});
/// The same, and sets `warnings` to what could not be written as it was asked for.
std::string checked_caption(const Record& record, const DiagramOptions& options,
                            std::vector<std::string>& warnings);

} // namespace omegaboard
