// Escapes on the lazy board, where the chasers may be infinitely many. Each condition of docs/search.md says
// that some region holds no king or no pawn, and costs one question to the board.
#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/draughts/search/head_start.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// So many attacking pieces are counted one by one for a head start.
constexpr std::size_t max_counted_chasers = 1000;

struct ClearWay {
    Escape escape;
    /// The regions that are clear of chasers.
    std::vector<Region> regions;
};

/// The coordinates from `first` to `last` steps on from `start`, in the given sense.
Span stretch(const Integer& start, bool rises, const Integer& first, const Count& last) {
    return rises ? Span{start + first, last ? Count(start + *last) : endless}
                 : Span{last ? Count(start - *last) : endless, start - first};
}

bool is_any_ahead(const std::vector<Placement>& pieces, const Square& from, Direction direction) {
    return std::ranges::any_of(pieces, [&](const Placement& other) {
        const Square apart = other.square - from;
        return twice_across(apart, direction).is_zero() && twice_along(apart, direction).sign() > 0;
    });
}

/// The same conditions as `escapes` has for a grid, and one step stricter if the chaser moves first.
std::optional<ClearWay> find_escape(const Position& position, Colour chaser, const Count& moves) {
    const Board& board = position.board;
    const auto runners =
        board.edges() == nullptr ? pieces_of(board, opponent(chaser), max_runners) : std::nullopt;
    if (!runners) {
        return std::nullopt;
    }
    const bool is_forced = must_jump(position.rules);
    const int tempo = position.turn == chaser ? 1 : 0;
    const int reach = (is_forced ? 1 : 2 * static_cast<int>(runners->size()) - 1) + tempo;
    const bool pawns_rise = chaser == Colour::black;
    const auto is_clear = [&](const Region& of_kings, const Region& of_pawns) {
        return !may_contain(board, of_pawns, pawn_of(chaser)) &&
               !may_contain(board, of_kings, king_of(chaser));
    };
    const auto surroundings = [&](const Square& square) {
        return moves ? Region::of(square).grown(*moves + reach) : Region{};
    };
    for (const Placement& runner : *runners) {
        const Square& from = runner.square;
        std::vector<Region> regions{Region::of(from).grown(reach_of_a_jump)};
        // A jump offered to any piece would delay the runner.
        const auto is_left_alone = [&](const Placement& other) {
            if (other == runner) {
                return std::ranges::none_of(
                    all_directions, [&](Direction d) { return can_jump(board, from, runner.piece, d); });
            }
            const Region& around = regions.emplace_back(surroundings(other.square));
            const Span not_past = stretch(other.square.y, !pawns_rise, -1, endless);
            return is_clear(around, {around.x, around.y.intersection(not_past)});
        };
        if (is_forced && !std::ranges::all_of(*runners, is_left_alone)) {
            continue;
        }
        for (const Direction direction : all_directions) {
            const bool rises = is_upward(direction);
            const Count last = moves ? Count(*moves * 2 + reach) : endless;
            const Region ahead{stretch(from.x, is_rightward(direction), -reach, last),
                               stretch(from.y, rises, -reach, last)};
            const Span of_pawns = rises == pawns_rise ? ahead.y : stretch(from.y, rises, -tempo, last);
            if (can_step(board, from, runner.piece, direction) && !is_any_ahead(*runners, from, direction) &&
                is_clear(ahead, {ahead.x, of_pawns})) {
                regions.push_back(ahead);
                return ClearWay{{Escape::Kind::clear, from, direction}, std::move(regions)};
            }
        }
    }
    return std::nullopt;
}

/// A head start against attacking pieces that cannot be counted. Where jumps are compulsory and there is a
/// bystander, they must then all be harmless. Pawns count as harmless by their rows alone.
bool outruns_all(const Position& position, Colour chaser, const std::vector<Placement>& defenders,
                 const Square& from, Direction direction) {
    if (is_any_ahead(defenders, from, direction)) {
        return false;
    }
    const Square origin = from - offset(direction, position.turn == chaser ? 1 : 0);
    const bool rises = is_upward(direction);
    const auto lags_less_than = [&](int lag) {
        return Region{stretch(origin.x, is_rightward(direction), 1 - lag, endless),
                      stretch(origin.y, rises, 1 - lag, endless)};
    };
    const bool is_forced = must_jump(position.rules);
    const int bystanders = static_cast<int>(defenders.size()) - 1;
    const bool is_one_near = std::ranges::any_of(defenders, [&](const Placement& other) {
        return other.square != from && lags_less_than(2).contains(other.square);
    });
    const Region of_kings = is_forced ? (bystanders == 0 ? lags_less_than(2) : Region{})
                                      : lags_less_than(is_one_near ? 2 * bystanders + 1 : 1);
    Region of_pawns = of_kings;
    if (rises == (chaser == Colour::red)) {
        of_pawns.y = stretch(origin.y, rises, is_forced ? -1 : 1, endless);
    }
    return !may_contain(position.board, of_kings, king_of(chaser)) &&
           !may_contain(position.board, of_pawns, pawn_of(chaser));
}

} // namespace

std::optional<Escape> head_start(const Position& position, Colour player) {
    const Board& board = position.board;
    const auto defenders =
        board.edges() == nullptr ? pieces_of(board, opponent(player), max_head_start_pieces) : std::nullopt;
    if (!defenders || defenders->empty()) {
        return std::nullopt;
    }
    if (auto all = pieces_of(board, player, max_counted_chasers)) {
        append_all(*all, *defenders);
        if (Grid::fits(*all)) {
            const auto runner =
                best_runner(spots_of(*all, defenders->front().square), position.turn, player, position.rules);
            if (!runner || runner->shortfall > 0) {
                return std::nullopt;
            }
            return Escape{Escape::Kind::head_start, (*all)[runner->piece].square, runner->direction};
        }
    }
    for (const auto& [square, piece] : *defenders) {
        for (const Direction direction : all_directions) {
            if (may_head(piece, direction) && outruns_all(position, player, *defenders, square, direction)) {
                return Escape{Escape::Kind::head_start, square, direction};
            }
        }
    }
    return std::nullopt;
}

std::optional<Escape> any_escape(const Position& position, Colour player) {
    const auto way = find_escape(position, player, endless);
    return way ? way->escape : head_start(position, player);
}

std::string reason(const Escape& escape, Colour player) {
    const std::string chaser(name(player));
    return std::string(name(opponent(player))) + "'s piece on " + to_string(escape.from) + " can walk " +
           (is_upward(escape.direction) ? "north-" : "south-") +
           (is_rightward(escape.direction) ? "east" : "west") + " for ever" +
           (escape.kind == Escape::Kind::clear
                ? ", and no piece of " + chaser + "'s can come next to it."
                : ": its head start is more than " + chaser + " can make up by captures and sacrifices.");
}

std::optional<std::string> clear_escape(const Position& position, Colour player) {
    const auto way = find_escape(position, player, endless);
    return way ? std::optional(reason(way->escape, player)) : std::nullopt;
}

std::optional<std::vector<Window>> escape_windows(const Position& position, Colour player,
                                                  std::size_t moves) {
    const auto way = find_escape(position, player, moves);
    if (!way) {
        return std::nullopt;
    }
    return mapped(way->regions, [&](const Region& region) { return *region.window(); });
}

} // namespace omegaboard::detail
