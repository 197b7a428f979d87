#include <omegaboard/draughts/board/classes.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_remembered_singles = 8;
constexpr std::size_t layers_between_joins = 32;

bool can_be_jumped(const Board& board, const Square& square, Direction attack) {
    const Square from = square - offset(attack);
    const Piece attacker = board.at(from);
    return belongs_to(attacker, Colour::red) && can_jump(board, from, attacker, attack);
}

bool is_loose(const Board& board, const Square& square) {
    const Piece piece = board.at(square);
    return belongs_to(piece, Colour::black) && std::ranges::any_of(all_directions, [&](Direction direction) {
               return can_step(board, square, piece, direction) ||
                      can_jump(board, square, piece, direction) || can_be_jumped(board, square, direction);
           });
}

void add_captives(const Background& background, const Progression& squares, LooseMemo& memo) {
    if (const auto captives = background.captives_near(squares)) {
        memo.pieces.insert(memo.pieces.end(), captives->begin(), captives->end());
    } else {
        memo.complete = false;
    }
}

bool is_red_fill(const Layer& layer) {
    const auto* fill = std::get_if<Fill>(&layer.change);
    return fill != nullptr && belongs_to(fill->piece, Colour::red);
}

/// A fill of red pieces cannot free a captive that still has a red piece on every side.
void add_captives(const Board& board, const Layer& layer, LooseMemo& memo) {
    const auto& background = board.background();
    if (!background || (is_red_fill(layer) && !background->has_black_walls())) {
        return;
    }
    if (const auto* squares = std::get_if<Squares>(&layer.change)) {
        for (const Placement& placement : *squares) {
            add_captives(*background, {placement.square}, memo);
        }
    } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
        add_captives(*background, fill->squares, memo);
    }
}

/// Adds the black pieces that a change may have placed or freed.
void add_affected(const Board& board, const Layer& changed, LooseMemo& memo) {
    add_captives(board, changed, memo);
    if (const auto* fill = std::get_if<Fill>(&changed.change);
        fill && belongs_to(fill->piece, Colour::black)) {
        memo.black_fills.push_back(fill->squares);
    }
    const Region near = changed.region.grown(reach_of_a_jump);
    any_layer(board, near, [&](const Layer& layer) {
        if (is_red_fill(changed)) {
            add_captives(board, layer, memo);
        }
        if (const auto* squares = std::get_if<Squares>(&layer.change)) {
            for_each_in(*squares, near, [&](const Square& square, Piece piece) {
                if (belongs_to(piece, Colour::black)) {
                    memo.pieces.push_back(square);
                }
            });
        }
        return false;
    });
}

/// Adds the black pieces that the layers above `seen` placed singly, and keeps those that still stand.
/// Gives up, and says so, if they are more than `most`.
bool update_singles(const Board& board, const Layer* seen, std::vector<Square>& singles, std::size_t most) {
    const auto is_gone = [&](const Square& square) { return !belongs_to(board.at(square), Colour::black); };
    std::erase_if(singles, is_gone);
    for (const Layer* layer = board.changes().get(); layer != seen; layer = layer->below.get()) {
        const auto* squares = std::get_if<Squares>(&layer->change);
        for (std::size_t index = 0; squares != nullptr && index < squares->size(); ++index) {
            if (const auto& [square, piece] = (*squares)[index];
                belongs_to(piece, Colour::black) && !is_gone(square)) {
                singles.push_back(square);
            }
            if (singles.size() > most) {
                return false;
            }
        }
    }
    sort_distinct(singles);
    return true;
}

LooseMemo current_memo(const Board& board) {
    const auto& known = board.loose_memo();
    const Layer* top = board.changes().get();
    LooseMemo memo = known ? *known : LooseMemo{};
    if (known && memo.seen == top) {
        return memo;
    }
    for (const Layer* layer = top; layer != memo.seen; layer = layer->below.get()) {
        add_affected(board, *layer, memo);
    }
    // Only a construction's shortcuts ask for these, so search on a plain board does not pay for them.
    if (!board.background()) {
        memo.black_singles.reset();
    }
    if (memo.black_singles &&
        !update_singles(board, memo.seen, *memo.black_singles, max_remembered_singles)) {
        memo.black_singles.reset();
    }
    if (const auto& background = board.background()) {
        const std::vector<Square> free = background->free_pieces();
        append_all(memo.pieces, free);
        memo.complete = memo.complete && !background->doubt();
    }
    sort_distinct(memo.pieces);
    std::erase_if(memo.pieces, [&](const Square& square) { return !is_loose(board, square); });
    memo.seen = top;
    return memo;
}

/// Whether this very fill is what shows on a square, so that a piece under two fills is listed once.
bool shows(const Board& board, const Progression& squares, const Square& square) {
    const Layer* layer = covering_layer(board, square);
    const auto* fill = layer != nullptr ? std::get_if<Fill>(&layer->change) : nullptr;
    return fill != nullptr && fill->squares.first == squares.first && fill->squares.step == squares.step;
}

} // namespace

PieceGroups loose_pieces(const Board& board) {
    const LooseMemo memo = current_memo(board);
    PieceGroups found{{}, memo.complete};
    for (const Square& square : memo.pieces) {
        found.groups.push_back({square});
    }
    for (const Progression& fill : memo.black_fills) {
        auto parts = classes(board, fill);
        if (!parts) {
            // The first members are still worth a look: one jump found settles that there is one.
            found.complete = false;
            parts = classes(board, {fill.first, fill.step, least(fill.count, 64)});
        }
        for (const Progression& part : parts.value_or(std::vector<Progression>{})) {
            const auto same = [&](const Progression& listed) { return listed.first == part.first; };
            if (shows(board, fill, part.first) && is_loose(board, part.first) &&
                std::ranges::none_of(found.groups, same)) {
                found.groups.push_back(part);
            }
        }
    }
    return found;
}

PieceGroups pieces_that_can_jump(const Board& board, Colour colour) {
    const PieceGroups black = loose_pieces(board);
    PieceGroups found{{}, black.complete};
    for (const Progression& group : black.groups) {
        const Piece piece = board.at(group.first);
        for (const Direction direction : all_directions) {
            if (colour == Colour::black && can_jump(board, group.first, piece, direction)) {
                found.groups.push_back(group);
                break;
            }
            if (colour == Colour::red && can_be_jumped(board, group.first, direction)) {
                found.groups.push_back({group.first - offset(direction), group.step, group.count});
            }
        }
    }
    // A red piece may attack several black ones.
    const auto by_first = [](const Progression& a, const Progression& b) { return a.first < b.first; };
    const auto same = [](const Progression& a, const Progression& b) {
        return a.first == b.first && a.count == b.count && (a.count == Count(1) || a.step == b.step);
    };
    std::ranges::stable_sort(found.groups, by_first);
    found.groups.erase(std::unique(found.groups.begin(), found.groups.end(), same), found.groups.end());
    return found;
}

std::vector<Square> black_singles(const Board& board) {
    const auto& memo = board.loose_memo();
    const bool is_listed = memo && memo->black_singles;
    std::vector<Square> singles = is_listed ? *memo->black_singles : std::vector<Square>{};
    update_singles(board, is_listed ? memo->seen : nullptr, singles, SIZE_MAX);
    return singles;
}

void settle(Board& board) {
    const auto& known = board.loose_memo();
    if (!known || known->seen != board.changes().get()) {
        board.set_loose_memo(std::make_shared<const LooseMemo>(current_memo(board)));
    }
}

void join_layers(Board& board) {
    std::shared_ptr<const Layer> below = board.changes();
    if (!below || below->depth % layers_between_joins != 0) {
        return;
    }
    // A layer joins only those that are not much smaller, so a square is copied about log n times.
    std::map<Square, Piece> newest;
    std::size_t count = 0;
    for (; below; below = below->below, ++count) {
        const auto* squares = std::get_if<Squares>(&below->change);
        if (squares == nullptr || squares->size() > 2 * newest.size() + 2) {
            break;
        }
        for (const auto& [square, piece] : *squares) {
            newest.emplace(square, piece);
        }
    }
    if (count < 2) {
        return;
    }
    Squares joined;
    joined.reserve(newest.size());
    for (const auto& [square, piece] : newest) {
        joined.push_back({square, piece});
    }
    LooseMemo memo = current_memo(board);
    board.set_changes(std::move(below));
    push_change(board, std::move(joined));
    memo.seen = board.changes().get();
    board.set_loose_memo(std::make_shared<const LooseMemo>(std::move(memo)));
}

void push_quietly(Board& board, const std::vector<Fill>& fills) {
    LooseMemo memo = current_memo(board);
    for (const Fill& fill : fills) {
        push_change(board, fill);
    }
    memo.seen = board.changes().get();
    board.set_loose_memo(std::make_shared<const LooseMemo>(std::move(memo)));
}

} // namespace omegaboard::detail
