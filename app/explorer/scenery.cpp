#include <omegaboard/app/explorer/scenery.hpp>

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/render/pages/pages.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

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
constexpr std::size_t max_pieces = 70'000;
constexpr std::size_t max_loose_pieces = 20'000;
constexpr std::size_t max_labels = 150;
constexpr int pixels_across = 2'000;
/// The work of a Sight: for the ladders, for finding resting squares, and for their values.
constexpr std::size_t work_for_ladders = 40'000;
constexpr std::size_t work_for_rests = 20'000;
constexpr std::size_t work_for_labels = 40'000;
/// Bounds the digits in one answer, where coordinates are very long.
constexpr std::size_t max_answer_bits = 8'000'000;

std::size_t bits_of(const Window& window) {
    return std::max(distance(window.low, {}), distance(window.high, {})).bit_length() + 1;
}

/// The squares to a pixel.
Integer grain_of(const Window& window) { return distance(window.low, window.high) / pixels_across + 1; }

/// Null if the board is not laid out from a tree. Its ladders are then few.
const Layout* layout_on(const Board& board) {
    const EmbeddedTree* embedded = structure_of(board).embedded_tree();
    return embedded != nullptr ? embedded->layout : nullptr;
}

struct Ladders {
    std::vector<LadderLine> lines;
    bool is_partial = false;
};

Ladders ladders_in(const Board& board, const Window& window) {
    const Layout* layout = layout_on(board);
    if (layout == nullptr) {
        return {diagram::ladder_lines(board, window)};
    }
    Sight sight(window, grain_of(window), work_for_ladders);
    auto lines = diagram::ladder_lines(
        board, window, [&](const SiteVisitor& visit) { layout->for_each_seen(window, sight, visit); });
    return {std::move(lines), sight.is_partial};
}

std::vector<Progression> resting_rows_in(const Layout& layout, const Window& window) {
    Sight sight(window, grain_of(window), work_for_rests);
    return layout.seen_resting_rows(window, sight);
}

std::string text_of(const diagram::ShownValue& shown) {
    if (shown.value) {
        return to_string(*shown.value, Notation::unicode);
    }
    return shown.kind == diagram::ShownValue::Kind::none ? "none" : shown.label ? shown.label->text() : "?";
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

/// Null if they are too many.
Json detailed_pieces(const Board& board, const Window& window) {
    check_limit(distance(window.low, window.high), max_detailed_side,
                "pieces are listed for windows of at most {} squares a side");
    struct TooMany {};
    std::vector<Placement> shifted;
    try {
        board.for_each(window, [&](const Square& square, Piece piece) {
            if (shifted.size() == max_pieces) {
                throw TooMany{};
            }
            shifted.push_back({square - window.low, piece});
        });
    } catch (const TooMany&) {
        return {};
    }
    return mapped(shifted, [](const Placement& placed) {
        Budget::check();
        return Json::array(
            {*placed.square.x.to_int64(), *placed.square.y.to_int64(), std::string(1, letter(placed.piece))});
    });
}

} // namespace

Json scenery(const Position& position, const Window& window, const std::optional<Window>& detailed) {
    Json pieces = detailed ? detailed_pieces(position.board, *detailed) : Json();
    const bool has_pieces = !pieces.is_null();
    Ladders found = ladders_in(position.board, window);
    std::vector<LadderLine>& lines = found.lines;
    const Integer least_steps = grain_of(window) / 2;
    std::erase_if(lines, [&](const LadderLine& line) { return line.steps < least_steps; });
    if (const std::size_t most = std::min(max_lines, max_answer_bits / bits_of(window));
        lines.size() > most) {
        std::ranges::stable_sort(lines,
                                 [](const LadderLine& a, const LadderLine& b) { return a.role > b.role; });
        lines.resize(most);
        found.is_partial = true;
    }
    const Json ladders = mapped(lines, [&](const LadderLine& line) {
        Budget::check();
        return Json::array({to_json(line.from), to_json(line.to()), static_cast<int>(line.role)});
    });
    const char* note = found.is_partial          ? "Too many ladders to draw: some are left out."
                       : detailed && !has_pieces ? "Too many pieces to draw: zoom in to see them."
                                                 : "";
    return Json::object({{"window", to_json(window)},
                         {"detailed", has_pieces ? to_json(*detailed) : Json()},
                         {"pieces", has_pieces ? std::move(pieces) : Json::array()},
                         {"loose", has_pieces ? Json::array() : loose_pieces(position.board, window)},
                         {"ladders", ladders},
                         {"note", note}});
}

Json resting_values(const Position& position, const Window& window, const Integer& spacing) {
    const diagram::Values values = diagram::quick_values();
    Json rests = Json::array();
    std::set<Square> cells;
    const auto takes_cell = [&](const Square& square) {
        Budget::check();
        return cells.size() < max_labels &&
               cells.insert({(square.x - window.low.x) / spacing, (square.y - window.low.y) / spacing})
                   .second;
    };
    const auto add = [&](const diagram::Rest& rest) {
        rests.push_back(labelled(rest.square, text_of(rest)));
    };
    const Layout* layout = layout_on(position.board);
    if (layout == nullptr) {
        for (const diagram::Rest& rest : diagram::rests_in(position, window, values)) {
            if (takes_cell(rest.square)) {
                add(rest);
            }
        }
        return rests;
    }
    const std::vector<Progression> rows = resting_rows_in(*layout, window);
    Sight sight(window, spacing, work_for_labels);
    for (const Progression& centres : rows) {
        const Span copies = Region::of(window).members(centres);
        const Integer stride = spacing / std::max<Integer>(1, distance(centres.step, {})) + 1;
        for (Integer copy = *copies.low; copy <= *copies.high; copy += stride) {
            if (cells.size() == max_labels || sight.has_spent()) {
                return rests;
            }
            if (const Square square = centres[copy]; takes_cell(square)) {
                std::ranges::for_each(diagram::rests_in(position, {square, square}, values), add);
            }
        }
    }
    return rests;
}

} // namespace omegaboard::app::explorer
