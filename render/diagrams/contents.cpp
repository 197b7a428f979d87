#include <omegaboard/render/diagrams/contents.hpp>

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/render/diagrams/plain_rests.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// Further resting squares are marked without their values.
constexpr std::size_t max_valued_rests = 2'000;

/// Red kings of a start or a fork that are no part of its ladders.
void add_guardians(const Board& board, const Element& element, Contents& contents) {
    for (const Placement& placed : element.gadget->pieces) {
        const Square square = structure_of(board).square(element.entry.point + placed.square);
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

} // namespace

ShownValue ShownValue::of(const Value& value, bool is_game) {
    if (const auto exact = value.exact()) {
        return of(*exact);
    }
    if (value.is_none) {
        return {.kind = Kind::none, .label = Lettering::plain("∞")};
    }
    return is_game && value.at_least > 1
               ? ShownValue{.kind = Kind::bound,
                            .label = Lettering::plain("≥") + Lettering::of(value.at_least)}
               : ShownValue{};
}

bool holds_game(const Board& board) {
    const EmbeddedTree* embedded = structure_of(board).embedded_tree();
    return embedded != nullptr && embedded->is_game;
}

Contents contents_of(const Position& position, const Window& window, const Values& values, bool with_values) {
    const Board& board = position.board;
    Contents contents{board.pieces(window), ladder_lines(board, window),
                      rests_in(position, window, values, with_values)};
    add_cages(board, contents);
    if (const EmbeddedTree* embedded = structure_of(board).embedded_tree();
        embedded != nullptr && Construction(embedded->named).is_meant_for(Rules::unforced)) {
        const Blueprint& blueprint = *embedded->blueprint;
        for (const Site& site : structure_of(board).sites_in(window)) {
            if (site->gadget == &blueprint.start || site->gadget == &blueprint.own_fork()) {
                add_guardians(board, *site, contents);
            }
        }
    }
    return contents;
}

std::vector<Rest> rests_in(const Position& position, const Window& window, const Values& values,
                           bool with_values) {
    std::vector<Rest> rests = plain_rests(position, window, values, with_values);
    const bool is_game = holds_game(position.board);
    std::size_t seen = 0;
    const auto add = [&](const Square& square, const Position& resting, bool is_intact) {
        // A damaged resting place keeps its mark only if Black is there, or its value is known.
        const bool is_marked = is_intact || belongs_to(position.board.at(square), Colour::black);
        const bool is_asked = ++seen <= max_valued_rests && (with_values || !is_marked);
        const Value value = is_asked ? values.at_rest(resting) : Value{};
        if (is_marked || value.is_known()) {
            const auto gadget = is_game ? structure_of(position.board).centred_on(square) : std::nullopt;
            rests.push_back({with_values ? ShownValue::of(value, is_game) : ShownValue{}, square,
                             gadget && gadget->site->gadget->is_choice()});
        }
    };
    structure_of(position.board).for_each_rest(position, window, add);
    std::ranges::sort(rests, [](const Rest& a, const Rest& b) { return a.square < b.square; });
    return rests;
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
