#include <omegaboard/draughts/search/patch.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr int rows_below_the_anchor = 32;
constexpr std::size_t rows_copied_at_once = 16;
/// The rules look at most so far from a square on which a piece stands or stood.
constexpr int rim = 4;
constexpr std::size_t longest_path = 32;
constexpr std::size_t most_paths = 64;

int shift_towards(Direction direction) { return Patch::shifts.at(static_cast<std::size_t>(direction)); }

/// Only every second cell is dark, so two share a bit.
std::size_t word_of(Patch::Cell cell) { return static_cast<std::size_t>(cell) / 128; }
std::uint64_t bit_of(Patch::Cell cell) { return std::uint64_t{1} << (static_cast<unsigned>(cell) / 2 % 64); }

} // namespace

void Patch::Marks::add(Cell cell) {
    words_.resize(std::max(words_.size(), word_of(cell) + 1));
    words_[word_of(cell)] |= bit_of(cell);
}

void Patch::Marks::add(const Marks& other) {
    words_.resize(std::max(words_.size(), other.words_.size()));
    std::ranges::transform(other.words_, words_, words_.begin(), std::bit_or<>());
}

bool Patch::Marks::has(Cell cell) const {
    return word_of(cell) < words_.size() && (words_[word_of(cell)] & bit_of(cell)) != 0;
}

Patch::Patch(const Square& anchor) : corner_(anchor - Square{side / 2, rows_below_the_anchor}) {
    // A view of some letters stays good while more rows are copied.
    pieces_.reserve(std::size_t{side} * height);
}

std::size_t Patch::show(const Position& position) {
    take_back(0);
    position_ = position;
    const std::vector<Piece> pieces = copy_of(0, rows());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (pieces[index] != pieces_[index]) {
            put(static_cast<Cell>(index), pieces[index]);
        }
    }
    return pieces.size() - static_cast<std::size_t>(std::ranges::count(pieces, Piece::none));
}

std::vector<Piece> Patch::copy_of(std::size_t first_row, std::size_t end_row) const {
    std::vector<Piece> pieces((end_row - first_row) * side, Piece::none);
    const Window window{corner_ + Square{0, first_row}, corner_ + Square{side - 1, Integer(end_row) - 1}};
    if (!pieces.empty()) {
        position_.board.for_each(window, [&](const Square& square, Piece piece) {
            pieces[to_size(square.y - window.low.y) * side + to_size(square.x - window.low.x)] = piece;
        });
    }
    return pieces;
}

void Patch::copy_up_to(Cell cell) {
    const std::vector<Piece> more = copy_of(
        rows(), std::min<std::size_t>(height, static_cast<std::size_t>(cell) / side + rows_copied_at_once));
    append_all(base_, more);
    append_all(pieces_, more);
}

bool Patch::is_inside(Cell cell) {
    return std::min(cell % side, cell / side) >= rim && cell % side < side - rim &&
           cell / side < height - rim;
}

std::optional<Patch::Cell> Patch::cell(const Square& square) const {
    const Square place = square - corner_;
    return Window{{rim, rim}, {side - rim - 1, height - rim - 1}}.contains(place)
               ? std::optional(static_cast<Cell>(to_size(place.y * side + place.x)))
               : std::nullopt;
}

Square Patch::square(Cell cell) const { return corner_ + Square{cell % side, cell / side}; }

Move Patch::move(const Path& path) const {
    Move move{.from = square(path.front())};
    for (std::size_t index = 1; index < path.size(); ++index) {
        for (const Direction direction : all_directions) {
            if (path[index] - path[index - 1] == shift_towards(direction)) {
                move.step = direction;
            } else if (path[index] - path[index - 1] == 2 * shift_towards(direction)) {
                move.extend({direction, 1});
            }
        }
    }
    return move;
}

Piece Patch::read(Cell cell, Marks& seen) {
    seen.add(cell);
    return peek(cell);
}

void Patch::store(Cell cell, Piece piece) {
    const auto index = static_cast<std::size_t>(cell);
    if (pieces_[index] == base_[index] && piece != base_[index]) {
        changed_.push_back(cell);
    } else if (piece == base_[index]) {
        std::erase(changed_, cell);
    }
    pieces_[index] = piece;
}

void Patch::put(Cell cell, Piece piece) {
    journal_.emplace_back(cell, peek(cell));
    store(cell, piece);
}

void Patch::take_back(std::size_t size) {
    for (; journal_.size() > size; journal_.pop_back()) {
        store(journal_.back().first, journal_.back().second);
    }
}

bool Patch::can_jump(Cell from, Piece piece, Direction direction, Marks& seen) {
    const Colour enemy = belongs_to(piece, Colour::black) ? Colour::red : Colour::black;
    const int shift = shift_towards(direction);
    return may_head(piece, direction) && belongs_to(read(from + shift, seen), enemy) &&
           read(from + 2 * shift, seen) == Piece::none;
}

bool Patch::is_loose(Cell cell, Marks& seen) {
    const Piece piece = read(cell, seen);
    return belongs_to(piece, Colour::black) && std::ranges::any_of(all_directions, [&](Direction direction) {
               const Cell next = cell + shift_towards(direction);
               const Piece neighbour = read(next, seen);
               return (neighbour == Piece::none && may_head(piece, direction)) ||
                      can_jump(cell, piece, direction, seen) ||
                      (belongs_to(neighbour, Colour::red) &&
                       can_jump(next, neighbour, opposite(direction), seen));
           });
}

bool Patch::add_jumps(Path& path, Piece piece, std::vector<Path>& found, Marks& seen) {
    const Cell from = path.back();
    if (!is_inside(from) || path.size() > longest_path || found.size() > most_paths) {
        return false;
    }
    bool goes_on = false;
    for (const Direction direction : all_directions) {
        if (can_jump(from, piece, direction, seen)) {
            goes_on = true;
            const Trial trial(*this);
            put(from + shift_towards(direction), Piece::none);
            path.push_back(from + 2 * shift_towards(direction));
            if (!add_jumps(path, piece, found, seen)) {
                return false;
            }
            path.pop_back();
        }
    }
    if (path.size() > 1 && (!goes_on || !must_go_on(position_.rules))) {
        found.push_back(path);
    }
    return true;
}

std::optional<std::vector<Patch::Path>> Patch::jumps(Colour colour, const Cells& loose, Marks& seen) {
    Cells starts = loose;
    for (const Cell cell : colour == Colour::red ? loose : Cells{}) {
        for (const int shift : shifts) {
            starts.push_back(cell + shift);
        }
    }
    sort_distinct(starts);
    std::vector<Path> found;
    for (const Cell start : starts) {
        if (const Piece piece = read(start, seen); belongs_to(piece, colour)) {
            const Trial trial(*this);
            put(start, Piece::none);
            if (Path path{start}; !add_jumps(path, piece, found, seen)) {
                return std::nullopt;
            }
        }
    }
    return found;
}

std::optional<std::vector<Patch::Path>> Patch::black_steps(const Cells& loose, Marks& seen) {
    std::vector<Path> found;
    for (const Cell from : loose) {
        for (const Direction direction : all_directions) {
            const Cell to = from + shift_towards(direction);
            if (may_head(read(from, seen), direction) && read(to, seen) == Piece::none) {
                if (!is_inside(to)) {
                    return std::nullopt;
                }
                found.push_back({from, to});
            }
        }
    }
    return found;
}

Patch::Cells Patch::play(const Path& path, Cells loose, Marks& seen) {
    Cells touched{path.front()};
    for (std::size_t index = 1; index < path.size(); ++index) {
        if (std::abs(path[index] - path[index - 1]) > side + 1) {
            touched.push_back((path[index] + path[index - 1]) / 2);
        }
    }
    const Piece piece = peek(path.front());
    for (const Cell cell : touched) {
        seen.add(cell);
        put(cell, Piece::none);
    }
    seen.add(path.back());
    put(path.back(), piece);
    touched.push_back(path.back());
    // A change matters to a black piece that stands next to it, or could jump on to it.
    for (const Cell cell : touched) {
        loose.push_back(cell);
        for (const int shift : shifts) {
            loose.push_back(belongs_to(read(cell + shift, seen), Colour::red) ? cell + 2 * shift
                                                                              : cell + shift);
        }
    }
    sort_distinct(loose);
    std::erase_if(loose, [&](Cell cell) { return !is_loose(cell, seen); });
    return loose;
}

} // namespace omegaboard::detail
