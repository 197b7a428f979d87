#include <omegaboard/render/diagrams/contents.hpp>

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/trees/layouts/layout.hpp>
#include <omegaboard/values/evaluation/resting.hpp>
#include <omegaboard/values/value.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// Red kings of a start or a fork that are no part of its ladders.
void add_guardians(const Board& board, const Layout& layout, const Element& element, Contents& contents) {
    for (const Placement& placed : element.gadget->pieces) {
        const Square square = layout.square(element.entry.point + placed.square);
        if (placed.piece == Piece::red_king && board.at(square) == Piece::red_king &&
            !is_rung(*element.gadget, placed.square)) {
            contents.guardians.push_back(square);
        }
    }
}

/// Black pieces with a red one on all four sides, those four, and the pieces behind them that block a jump.
void add_cages(const Board& board, Contents& contents) {
    const auto is_red = [&](const Square& square) { return belongs_to(board.at(square), Colour::red); };
    for (const Placement& placed : contents.pieces) {
        std::vector<Square> cage{placed.square};
        bool is_shut = belongs_to(placed.piece, Colour::black);
        for (const Direction way : all_directions) {
            for (int steps = 1; is_shut && steps <= (may_head(placed.piece, way) ? 2 : 1); ++steps) {
                cage.push_back(placed.square + offset(way, steps));
                is_shut = is_red(cage.back());
            }
        }
        if (is_shut) {
            contents.cages.insert(contents.cages.end(), cage.begin(), cage.end());
            for (const Square& side : {Square{1, 0}, Square{0, 1}, Square{-1, 0}, Square{0, -1}}) {
                contents.cages.push_back(placed.square + side);
            }
        }
    }
}

/// The ends of figure 7's offshoots, where Black is there or can go there.
void add_column_rests(const Position& position, const Window& window, bool with_values, Contents& contents) {
    constexpr int furthest_column = 50;
    for (int n = 1; pattern_of(position.board) == bait_columns().get() && n <= furthest_column; ++n) {
        const Square rest = column_rest(n);
        if (!window.contains(rest)) {
            continue;
        }
        try {
            const bool is_there =
                position.turn == Colour::red && belongs_to(position.board.at(rest), Colour::black);
            const Position resting = is_there ? position : play(position, column_move(position, n - 1));
            contents.rests.push_back({rest, with_values
                                                ? evaluate(resting, Colour::red, ValueLimits::quick()).exact()
                                                : std::nullopt});
        } catch (const InputError&) {
            continue; // Black cannot reach it, so it gets no mark.
        }
    }
}

} // namespace

Contents contents_of(const Position& position, const Window& window, bool with_values) {
    const Board& board = position.board;
    Contents contents{board.pieces(window), ladder_lines(board, window)};
    add_cages(board, contents);
    const Layout* layout = layout_of(board);
    if (layout == nullptr) {
        add_column_rests(position, window, with_values, contents);
        return contents;
    }
    const Blueprint& blueprint = layout->blueprint();
    if (std::find(blueprint.meant_for.begin(), blueprint.meant_for.end(), Rules::unforced) !=
        blueprint.meant_for.end()) {
        for (const Site& site : layout->sites_in(window)) {
            if (site->gadget == &blueprint.start || site->gadget == &blueprint.fork) {
                add_guardians(board, *layout, *site, contents);
            }
        }
    }
    for (RestingSquare& resting : resting_squares(position, window)) {
        const Gadget& gadget = *resting.site->gadget;
        const Square entry = resting.square - layout->square(gadget.centre);
        const bool is_untouched =
            std::all_of(gadget.pieces.begin(), gadget.pieces.end(), [&](const Placement& placed) {
                return board.at(entry + layout->square(placed.square)) == placed.piece;
            });
        if (is_untouched || resting.value || belongs_to(board.at(resting.square), Colour::black)) {
            contents.rests.push_back({resting.square, with_values ? std::move(resting.value) : std::nullopt});
        }
    }
    std::sort(contents.rests.begin(), contents.rests.end(),
              [](const Rest& a, const Rest& b) { return a.square < b.square; });
    return contents;
}

std::set<Square> changed_squares(const Board& board, const Window& window, std::size_t most) {
    const Region region = Region::of(window);
    std::set<Square> squares;
    any_layer(board, region, [&](const Layer& layer) {
        if (const auto* singles = std::get_if<Squares>(&layer.change)) {
            for_each_in(*singles, region, [&](const Square& square, Piece) { squares.insert(square); });
        }
        return squares.size() > most;
    });
    return squares;
}

} // namespace omegaboard::detail::diagram
