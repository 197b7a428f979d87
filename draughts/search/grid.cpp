#include <omegaboard/draughts/search/grid.hpp>

namespace omegaboard::detail {
namespace {

/// Pieces start within this distance of the origin, and no search takes them as far again.
constexpr int max_spread = 1 << 28;
constexpr std::size_t max_unlisted_men = 32;

/// The finaliser of SplitMix64.
std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

void toggle(Key& key, Cell cell, Content content) {
    const std::uint64_t seed = (std::uint64_t{cell} * 8 + content) * 0x9e3779b97f4a7c15U;
    key.low ^= mix(seed);
    key.high ^= mix(~seed);
}

Point clamped(const Square& shift) {
    const auto narrow = [](const Integer& n) {
        return static_cast<std::int32_t>(*std::clamp<Integer>(n, -3 * max_spread, 3 * max_spread).to_int64());
    };
    return {narrow(shift.x), narrow(shift.y)};
}

void remove(std::vector<Grid::Man>& list, std::vector<Cell>& places, Cell cell) {
    list[places[cell]] = list.back();
    places[list.back().cell] = places[cell];
    list.pop_back();
}

Direction direction_between(Point from, Point to) {
    if (to.y > from.y) {
        return to.x > from.x ? Direction::north_east : Direction::north_west;
    }
    return to.x > from.x ? Direction::south_east : Direction::south_west;
}

} // namespace

bool Grid::fits(const std::vector<Placement>& pieces) {
    const Window room = Window::around(pieces.empty() ? Square{} : pieces.front().square, max_spread);
    return std::ranges::all_of(pieces, [&](const Placement& placed) { return room.contains(placed.square); });
}

Grid::Grid(const Position& position, const std::vector<Placement>& pieces)
    : origin_(pieces.empty() ? Square{} : pieces.front().square), rules_(position.rules),
      has_edges_(position.board.edges() != nullptr) {
    const Window edges = has_edges_ ? *position.board.edges() : Window::around(origin_, 3 * max_spread);
    low_ = clamped(edges.low - origin_);
    high_ = clamped(edges.high - origin_);
    for (std::vector<Man>& list : men_) {
        list.reserve(pieces.size());
    }
    for (const auto& [square, piece] : pieces) {
        write(cell(clamped(square - origin_)), content_of(piece));
    }
    fewer_ = men(Colour::black).size() <= men(Colour::red).size() ? Colour::black : Colour::red;
    lists_loose_ = men(fewer_).size() > max_unlisted_men;
    if (lists_loose_) {
        place_in_loose_.resize(contents_.size(), missing);
        for (const Man& man : men(fewer_)) {
            update_loose(man.cell);
        }
    }
}

Cell Grid::cell(Point point) {
    const int u = (point.x + point.y) / 2;
    const int v = (point.y - point.x) / 2;
    const Cell along = static_cast<Cell>(u) % side;
    const Cell across = static_cast<Cell>(v) % side;
    const std::uint64_t name = std::uint64_t{static_cast<Cell>(u) / side} << 32 | static_cast<Cell>(v) / side;
    const auto [entry, is_new] = tile_numbers_.try_emplace(name, static_cast<Cell>(tiles_.size()));
    const Cell first = entry->second * area;
    if (is_new) {
        const int corner_u = u - static_cast<int>(along);
        const int corner_v = v - static_cast<int>(across);
        tiles_.push_back({{corner_u - corner_v, corner_u + corner_v}});
        contents_.resize(first + area);
        place_in_men_.resize(first + area);
        place_in_loose_.resize(lists_loose_ ? first + area : 0, missing);
        for (Cell member = first; has_edges_ && member < first + area; ++member) {
            contents_[member] = is_inside(this->point(member)) ? 0 : wall;
        }
    }
    return first + across * side + along;
}

Cell Grid::link(Cell tile, Direction direction) {
    const Point corner = tiles_[tile].corner;
    const int length = side;
    const Cell beside = cell({corner.x + (is_rightward(direction) ? length : -length),
                              corner.y + (is_upward(direction) ? length : -length)}) /
                        area;
    tiles_[beside].beside[static_cast<std::size_t>(opposite(direction))] = tile;
    return tiles_[tile].beside[static_cast<std::size_t>(direction)] = beside;
}

bool Grid::can_be_jumped(Cell cell, Direction attack) {
    const Cell from = next(cell, opposite(attack));
    return (at(from) & ~at(cell) & 3) != 0 && may_head(at(from), attack) && at(next(cell, attack)) == 0;
}

void Grid::update_loose(Cell cell) {
    const bool is_loose =
        (at(cell) & bit_of(fewer_)) != 0 && std::ranges::any_of(all_directions, [&](Direction d) {
            return can_step(cell, d) || can_jump(cell, d) || can_be_jumped(cell, d);
        });
    if (is_loose && place_in_loose_[cell] == missing) {
        place_in_loose_[cell] = static_cast<Cell>(loose_.size());
        loose_.push_back({cell, point(cell)});
    } else if (!is_loose && place_in_loose_[cell] != missing) {
        remove(loose_, place_in_loose_, cell);
        place_in_loose_[cell] = missing;
    }
}

void Grid::write(Cell cell, Content content) {
    if (const Content before = at(cell); before != 0) {
        toggle(key_, cell, before);
        remove(men_[(before & 3) - 1], place_in_men_, cell);
    }
    contents_[cell] = content;
    if (content != 0) {
        toggle(key_, cell, content);
        std::vector<Man>& list = men_[(content & 3) - 1];
        place_in_men_[cell] = static_cast<Cell>(list.size());
        list.push_back({cell, point(cell)});
    }
    if (lists_loose_) {
        update_loose(cell);
        for (const Direction direction : all_directions) {
            const Cell near = next(cell, direction);
            for (const Cell affected : {near, next(near, direction)}) {
                if ((at(affected) & bit_of(fewer_)) != 0) {
                    update_loose(affected);
                }
            }
        }
    }
}

void Grid::put(Cell cell, Content content) {
    log_.push_back({cell, at(cell)});
    write(cell, content);
}

void Grid::undo(std::size_t mark) {
    for (; log_.size() > mark; log_.pop_back()) {
        write(log_.back().cell, log_.back().before);
    }
}

void Grid::land(Cell cell, Content piece) {
    const bool is_crowned = has_edges_ && point(cell).y == (piece == bit_of(Colour::black) ? high_ : low_).y;
    put(cell, is_crowned ? piece | king_bit : piece);
}

Cell Grid::step(const Start& start) {
    const Content piece = at(start.from);
    const Cell to = next(start.from, start.direction);
    put(start.from, 0);
    land(to, piece);
    return to;
}

Cell Grid::jump(const Start& start) {
    const Content piece = at(start.from);
    const Cell over = next(start.from, start.direction);
    const Cell to = next(over, start.direction);
    put(start.from, 0);
    put(over, 0);
    land(to, piece);
    return to;
}

void Grid::add_jumps(Colour colour, std::vector<Start>& found) {
    for (const Man& man : movers(fewer_)) {
        for (const Direction direction : all_directions) {
            if (colour == fewer_ ? can_jump(man.cell, direction) : can_be_jumped(man.cell, direction)) {
                found.push_back(
                    {colour == fewer_ ? man.cell : next(man.cell, opposite(direction)), direction});
            }
        }
    }
}

void Grid::add_steps(Colour colour, std::vector<Start>& found) {
    for (const Man& man : movers(colour)) {
        for (const Direction direction : all_directions) {
            if (can_step(man.cell, direction)) {
                found.push_back({man.cell, direction});
            }
        }
    }
}

bool Grid::has_jump(Colour colour) {
    for (const Man& man : movers(fewer_)) {
        for (const Direction direction : all_directions) {
            if (colour == fewer_ ? can_jump(man.cell, direction) : can_be_jumped(man.cell, direction)) {
                return true;
            }
        }
    }
    return false;
}

bool Grid::has_move(Colour colour) {
    for (const Man& man : movers(colour)) {
        for (const Direction direction : all_directions) {
            if (can_step(man.cell, direction) || can_jump(man.cell, direction)) {
                return true;
            }
        }
    }
    return false;
}

Move Grid::move_since(std::size_t mark) const {
    // A step changes two cells, and each jump three: first where it starts, then the next one on its way.
    const std::span<const Change> changes = changes_since(mark);
    const auto heading = [&](std::size_t index) {
        return direction_between(point(changes[index].cell), point(changes[index + 1].cell));
    };
    const Point from = point(changes.front().cell);
    Move move{.from = origin_ + Square{from.x, from.y}};
    if (changes.size() == 2) {
        move.step = heading(0);
    }
    for (std::size_t index = 0; index + 2 < changes.size(); index += 3) {
        move.extend({heading(index), 1});
    }
    return move;
}

} // namespace omegaboard::detail
