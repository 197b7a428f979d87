#include <omegaboard/draughts/detail/classes.hpp>
#include <omegaboard/draughts/detail/restless.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_watched_singles = 8;
constexpr std::size_t layers_between_joins = 32;

bool can_be_jumped(const Board& board, const Square& square, Direction attack) {
    const Square from = square - offset(attack);
    const Piece attacker = board.at(from);
    return belongs_to(attacker, Colour::red) && can_jump(board, from, attacker, attack);
}

bool is_restless(const Board& board, const Square& square) {
    const Piece piece = board.at(square);
    return belongs_to(piece, Colour::black) &&
           std::any_of(all_directions.begin(), all_directions.end(), [&](Direction direction) {
               return can_step(board, square, piece, direction) ||
                      can_jump(board, square, piece, direction) || can_be_jumped(board, square, direction);
           });
}

void add_captives(const Background& background, const Progression& squares, Watch& watch) {
    if (const auto captives = background.captives_near(squares)) {
        watch.pieces.insert(watch.pieces.end(), captives->begin(), captives->end());
    } else {
        watch.complete = false;
    }
}

bool is_red_fill(const Layer& layer) {
    const auto* fill = std::get_if<Fill>(&layer.change);
    return fill != nullptr && belongs_to(fill->piece, Colour::red);
}

/// A fill of red pieces cannot stir a captive that still has a red piece on every side.
void add_captives(const Board& board, const Layer& layer, Watch& watch) {
    const auto& background = BoardAccess::background(board);
    if (!background || is_red_fill(layer)) {
        return;
    }
    if (const auto* squares = std::get_if<Squares>(&layer.change)) {
        for (const Placement& placement : *squares) {
            add_captives(*background, {placement.square}, watch);
        }
    } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
        add_captives(*background, fill->squares, watch);
    }
}

/// Adds the black pieces that a change may have placed or stirred.
void add_stirred(const Board& board, const Layer& changed, Watch& watch) {
    add_captives(board, changed, watch);
    if (const auto* fill = std::get_if<Fill>(&changed.change);
        fill && belongs_to(fill->piece, Colour::black)) {
        watch.black_fills.push_back(fill->squares);
    }
    const Region near = changed.region.grown(reach_of_a_jump);
    any_layer(board, near, [&](const Layer& layer) {
        if (is_red_fill(changed)) {
            add_captives(board, layer, watch);
        }
        if (const auto* squares = std::get_if<Squares>(&layer.change)) {
            for_each_in(*squares, near, [&](const Square& square, Piece piece) {
                if (belongs_to(piece, Colour::black)) {
                    watch.pieces.push_back(square);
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
    for (const Layer* layer = BoardAccess::top(board).get(); layer != seen; layer = layer->below.get()) {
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
    std::sort(singles.begin(), singles.end());
    singles.erase(std::unique(singles.begin(), singles.end()), singles.end());
    return true;
}

Watch current_watch(const Board& board) {
    const auto& known = BoardAccess::watch(board);
    const Layer* top = BoardAccess::top(board).get();
    Watch watch = known ? *known : Watch{};
    if (known && watch.seen == top) {
        return watch;
    }
    for (const Layer* layer = top; layer != watch.seen; layer = layer->below.get()) {
        add_stirred(board, *layer, watch);
    }
    // Only a construction's shortcuts ask for these, so search on a plain board does not pay for them.
    if (!BoardAccess::background(board)) {
        watch.black_singles.reset();
    }
    if (watch.black_singles &&
        !update_singles(board, watch.seen, *watch.black_singles, max_watched_singles)) {
        watch.black_singles.reset();
    }
    if (const auto& background = BoardAccess::background(board)) {
        const std::vector<Square> free = background->free_pieces();
        watch.pieces.insert(watch.pieces.end(), free.begin(), free.end());
    }
    std::sort(watch.pieces.begin(), watch.pieces.end());
    watch.pieces.erase(std::unique(watch.pieces.begin(), watch.pieces.end()), watch.pieces.end());
    std::erase_if(watch.pieces, [&](const Square& square) { return !is_restless(board, square); });
    watch.seen = top;
    return watch;
}

/// Whether this very fill is what shows on a square, so that a piece under two fills is listed once.
bool shows(const Board& board, const Progression& squares, const Square& square) {
    const Layer* layer = covering_layer(board, square);
    const auto* fill = layer != nullptr ? std::get_if<Fill>(&layer->change) : nullptr;
    return fill != nullptr && fill->squares.first == squares.first && fill->squares.step == squares.step;
}

} // namespace

Families restless(const Board& board) {
    const Watch watch = current_watch(board);
    Families found{{}, watch.complete};
    for (const Square& square : watch.pieces) {
        found.families.push_back({square});
    }
    for (const Progression& fill : watch.black_fills) {
        auto parts = classes(board, fill);
        if (!parts) {
            // The first members are still worth a look: one jump found settles that there is one.
            found.complete = false;
            parts = classes(board, {fill.first, fill.step, least(fill.count, 64)});
        }
        for (const Progression& part : parts.value_or(std::vector<Progression>{})) {
            const auto same = [&](const Progression& listed) { return listed.first == part.first; };
            if (shows(board, fill, part.first) && is_restless(board, part.first) &&
                std::none_of(found.families.begin(), found.families.end(), same)) {
                found.families.push_back(part);
            }
        }
    }
    return found;
}

Families jumpers(const Board& board, Colour colour) {
    const Families black = restless(board);
    Families found{{}, black.complete};
    for (const Progression& family : black.families) {
        const Piece piece = board.at(family.first);
        for (const Direction direction : all_directions) {
            if (colour == Colour::black && can_jump(board, family.first, piece, direction)) {
                found.families.push_back(family);
                break;
            }
            if (colour == Colour::red && can_be_jumped(board, family.first, direction)) {
                found.families.push_back({family.first - offset(direction), family.step, family.count});
            }
        }
    }
    // A red piece may attack several black ones.
    const auto by_first = [](const Progression& a, const Progression& b) { return a.first < b.first; };
    const auto same = [](const Progression& a, const Progression& b) {
        return a.first == b.first && a.count == b.count && (a.count == Count(1) || a.step == b.step);
    };
    std::stable_sort(found.families.begin(), found.families.end(), by_first);
    found.families.erase(std::unique(found.families.begin(), found.families.end(), same),
                         found.families.end());
    return found;
}

std::vector<Square> black_singles(const Board& board) {
    const auto& watch = BoardAccess::watch(board);
    const bool is_watched = watch && watch->black_singles;
    std::vector<Square> singles = is_watched ? *watch->black_singles : std::vector<Square>{};
    update_singles(board, is_watched ? watch->seen : nullptr, singles, SIZE_MAX);
    return singles;
}

void settle(Board& board) {
    const auto& known = BoardAccess::watch(board);
    if (!known || known->seen != BoardAccess::top(board).get()) {
        BoardAccess::set_watch(board, std::make_shared<const Watch>(current_watch(board)));
    }
}

void join_layers(Board& board) {
    std::shared_ptr<const Layer> below = BoardAccess::top(board);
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
    Watch watch = current_watch(board);
    BoardAccess::set_top(board, std::move(below));
    BoardAccess::push(board, std::move(joined));
    watch.seen = BoardAccess::top(board).get();
    BoardAccess::set_watch(board, std::make_shared<const Watch>(std::move(watch)));
}

void push_quietly(Board& board, const std::vector<Fill>& fills) {
    Watch watch = current_watch(board);
    for (const Fill& fill : fills) {
        BoardAccess::push(board, fill);
    }
    watch.seen = BoardAccess::top(board).get();
    BoardAccess::set_watch(board, std::make_shared<const Watch>(std::move(watch)));
}

} // namespace omegaboard::detail
