#include <omegaboard/app/explorer/scenery.hpp>

#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/render/pages/pages.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::app::explorer {
namespace {

Json labelled(const Square& square, const std::string& label) {
    return Json::array({square.x.to_string(), square.y.to_string(), label});
}

using namespace detail;
using diagram::LadderLine;

constexpr std::size_t max_lines = 30'000;
constexpr std::size_t max_pieces = 200'000;
constexpr std::size_t max_loose_pieces = 20'000;
constexpr std::size_t max_labels = 150;
constexpr std::size_t max_sketched_sites = 30'000;
/// Bounds the digits in one answer, where coordinates are very long.
constexpr std::size_t max_answer_bits = 8'000'000;

std::size_t bits_of(const Window& window) {
    return std::max(distance(window.low, {}), distance(window.high, {})).bit_length() + 1;
}

struct Ladders {
    std::vector<LadderLine> lines;
    bool is_partial = false;
};

/// Where they are too many, the outer ladders as they were laid.
Ladders ladders_in(const Board& board, const Window& window) {
    const Structure& structure = structure_of(board);
    const Integer side = distance(window.low, window.high);
    // Ladders multiply with the distance from the start, and an outline finds that out sooner than a full
    // list.
    const bool is_wide = side > max_detailed_side && side * 100 > distance(window.low, {});
    const std::vector<Site> outer =
        is_wide ? structure.outline(window, max_sketched_sites) : std::vector<Site>{};
    if (outer.empty()) {
        return {diagram::ladder_lines(board, window)};
    }
    Ladders sketch{.is_partial = true};
    for (const Site& site : outer) {
        const Axis heading = site->entry.heading;
        const LadderLine line{structure.square(site->entry.point), structure.direction(heading),
                              distance(site->stride(), {}) * site->count, structure.role_of(*site, heading)};
        if (line.steps > side / 2'000 && Region::of(line.squares()).meets(Region::of(window))) {
            sketch.lines.push_back(line);
        }
    }
    return sketch;
}

Json loose_pieces(const Board& board, const Window& window) {
    const std::size_t most = std::min(max_loose_pieces, max_answer_bits / bits_of(window));
    Json pieces = Json::array();
    for (const Square& square : diagram::changed_squares(board, window, most)) {
        if (const Piece piece = board.at(square); piece != Piece::none) {
            pieces.push_back(labelled(square, std::string(1, letter(piece))));
        }
    }
    return pieces;
}

Json detailed_pieces(const Board& board, const Window& window) {
    check_limit(distance(window.low, window.high), max_detailed_side,
                "pieces are listed for windows of at most {} squares a side");
    Json pieces = Json::array();
    std::size_t count = 0;
    board.for_each(window, [&](const Square& square, Piece piece) {
        if (++count > max_pieces) {
            throw LimitError("there are too many pieces here to draw: zoom in");
        }
        const Square shift = square - window.low;
        pieces.push_back(
            Json::array({*shift.x.to_int64(), *shift.y.to_int64(), std::string(1, letter(piece))}));
    });
    return pieces;
}

} // namespace

Json scenery(const Position& position, const Window& window, const std::optional<Window>& detailed) {
    Json pieces = detailed ? detailed_pieces(position.board, *detailed) : Json::array();
    Ladders found = ladders_in(position.board, window);
    std::vector<LadderLine>& lines = found.lines;
    std::string note =
        found.is_partial ? "Too many ladders to draw: these are outer ones, as before any move or edit." : "";
    const Integer least_steps = distance(window.low, window.high) / 4'000;
    std::erase_if(lines, [&](const LadderLine& line) { return line.steps < least_steps; });
    if (const std::size_t most = std::min(max_lines, max_answer_bits / bits_of(window));
        lines.size() > most) {
        std::ranges::stable_sort(lines,
                                 [](const LadderLine& a, const LadderLine& b) { return a.role > b.role; });
        lines.resize(most);
        note = note.empty() ? "Too many ladders to draw: some inner ones are left out." : note;
    }
    const Json ladders = mapped(lines, [&](const LadderLine& line) {
        return Json::array({to_json(line.from), to_json(line.to()), static_cast<int>(line.role)});
    });
    return Json::object({{"window", to_json(window)},
                         {"detailed", detailed ? to_json(*detailed) : Json()},
                         {"pieces", std::move(pieces)},
                         {"loose", detailed ? Json::array() : loose_pieces(position.board, window)},
                         {"ladders", ladders},
                         {"note", note}});
}

Json resting_values(const Position& position, const Window& window, const Integer& spacing) {
    const diagram::Values values = diagram::quick_values();
    Json rests = Json::array();
    std::set<Square> cells;
    for (const Progression& centres : structure_of(position.board).resting_rows(window)) {
        const Span copies = Region::of(window).members(centres);
        const Integer stride = spacing / std::max<Integer>(1, distance(centres.step, {})) + 1;
        for (Integer copy = *copies.low; copy <= *copies.high; copy += stride) {
            if (cells.size() == max_labels) {
                return rests;
            }
            const Square square = centres[copy];
            if (!cells.insert({(square.x - window.low.x) / spacing, (square.y - window.low.y) / spacing})
                     .second) {
                continue;
            }
            for (const diagram::Rest& rest : diagram::rests_in(position, {square, square}, values)) {
                rests.push_back(
                    labelled(square, rest.value ? to_string(*rest.value, Notation::unicode) : "?"));
            }
        }
    }
    return rests;
}

} // namespace omegaboard::app::explorer
