// The defence here is that of Defence, with every doubt settled in Black's favour.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/gadget_search/sieve.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr Sieve::Cell entry = Sieve::side * (Sieve::side + 1) / 2;

constexpr Sieve::Cell stride(Direction direction) {
    return (is_upward(direction) ? Sieve::side : -Sieve::side) + (is_rightward(direction) ? 1 : -1);
}

} // namespace

Sieve::Cell Sieve::cell_of(const Square& square) {
    return entry + static_cast<Cell>((square.y * side + square.x).to_int64().value());
}

Sieve::Sieve(const Blueprint& blueprint, const Gadget& gadget, Role role, Rules rules)
    : board_(cells, Piece::none), black_{entry}, centre_(cell_of(to_square(gadget.centre, blueprint.growth))),
      role_(role), rules_(rules) {
    put(entry, blueprint.runner());
    for (const auto& [point, piece] : gadget.pieces) {
        const Cell cell = cell_of(to_square(point, blueprint.growth));
        put(cell, piece);
        if (belongs_to(piece, Colour::black) && cell != entry) {
            black_.push_back(cell);
            is_alone_ = false;
        }
    }
    for (const auto& [point, heading] : gadget.exits) {
        exits_.push_back(
            {cell_of(to_square(point, blueprint.growth)), stride(to_direction(heading, blueprint.growth))});
        put(exits_.back().cell + exits_.back().heading, blueprint.rung);
    }
}

Piece Sieve::look(Cell cell) {
    looked_at_.push_back(cell);
    return at(cell);
}

bool Sieve::can_jump(Cell from, Piece piece, Direction direction) {
    const Colour enemy = belongs_to(piece, Colour::black) ? Colour::red : Colour::black;
    return may_head(piece, direction) && belongs_to(look(from + stride(direction)), enemy) &&
           look(from + 2 * stride(direction)) == Piece::none;
}

/// The piece is off the board during the visits, and so are those that it has taken.
template <class Visit>
bool Sieve::any_landing(Cell from, Piece piece, Cell heading, bool ends_at_exits, const Visit& visit) {
    const auto is_open = [&](Direction direction) { return can_jump(from, piece, direction); };
    Exits exit = 0;
    for (std::size_t index = 0; index < exits_.size(); ++index) {
        exit |= exits_[index].cell == from && exits_[index].heading == heading ? 1U << index : 0;
    }
    const bool may_stop = !must_go_on(rules_) || std::ranges::none_of(all_directions, is_open);
    if (heading != 0 && visit(Landing{from, exit, may_stop})) {
        return true;
    }
    const auto leads_on = [&](Direction direction) {
        const Cell step = stride(direction);
        const Piece taken = at(from + step);
        put(from + step, Piece::none);
        const bool is_found = any_landing(from + 2 * step, piece, step, ends_at_exits, visit);
        put(from + step, taken);
        return is_found;
    };
    return (exit == 0 || !ends_at_exits) && std::ranges::any_of(all_directions, [&](Direction direction) {
               return is_open(direction) && leads_on(direction);
           });
}

template <class Visit>
bool Sieve::any_jump(Cell from, bool ends_at_exits, const Visit& visit) {
    const Piece piece = at(from);
    put(from, Piece::none);
    const bool is_found = any_landing(from, piece, 0, ends_at_exits, visit);
    put(from, piece);
    return is_found;
}

template <class Test>
bool Sieve::with_black_on(Cell cell, Piece piece, const Test& test) {
    put(cell, piece);
    black_.push_back(cell);
    const bool holds = test();
    black_.pop_back();
    put(cell, Piece::none);
    return holds;
}

/// The legal steps of a lone black piece.
template <class Test>
bool Sieve::any_step(Cell from, const Test& test) {
    const Piece piece = at(from);
    if (must_jump(rules_) &&
        std::ranges::any_of(all_directions, [&](Direction d) { return can_jump(from, piece, d); })) {
        return false;
    }
    put(from, Piece::none);
    const bool is_found = std::ranges::any_of(all_directions, [&](Direction direction) {
        const Cell to = from + stride(direction);
        return may_head(piece, direction) && look(to) == Piece::none &&
               with_black_on(to, piece, [&] { return test(to); });
    });
    put(from, piece);
    return is_found;
}

std::vector<Sieve::Cell> Sieve::red_jumpers() {
    std::vector<Cell> jumpers;
    for (const Cell cell : black_) {
        for (const Direction direction : all_directions) {
            const Cell from = cell - stride(direction);
            if (belongs_to(at(cell), Colour::black) && belongs_to(look(from), Colour::red) &&
                can_jump(from, at(from), direction)) {
                jumpers.push_back(from);
            }
        }
    }
    return jumpers;
}

/// Red cannot jump, and a step fills only one of the two squares that Black could step to.
bool Sieve::surely_lives(Cell runner) {
    const auto is_open = [&](Direction direction) {
        return may_head(at(runner), direction) && look(runner + stride(direction)) == Piece::none;
    };
    return red_jumpers().empty() && std::ranges::count_if(all_directions, is_open) >= 2;
}

bool Sieve::is_passage() {
    const Piece runner = at(entry);
    Exits reached = 0;
    const auto stops_and_lives = [&](const Landing& landing) {
        reached |= landing.exit;
        return landing.may_stop &&
               with_black_on(landing.cell, runner, [&] { return surely_lives(landing.cell); });
    };
    return !any_jump(entry, true, stops_and_lives) && reached + 1 == 1U << exits_.size() &&
           (role_ != Role::start || !any_step(entry, [&](Cell to) { return surely_lives(to); }));
}

bool Sieve::black_gets_out(int rests, Exits spoiled) {
    // By index, since the moves below add to the list for a while.
    const auto any_piece = [&](const auto& test) {
        for (std::size_t index = black_.size(); index-- > 0;) {
            if (belongs_to(at(black_[index]), Colour::black) && test(black_[index])) {
                return true;
            }
        }
        return false;
    };
    const auto leaves = [&](Cell from) {
        return any_jump(from, false, [&](const Landing& landing) { return (landing.exit & ~spoiled) != 0; });
    };
    const auto is_safe = [&] { return red_cannot_hold(rests - 1, spoiled); };
    const auto rests_again = [&](Cell from) {
        const Piece piece = at(from);
        const auto stops = [&](const Landing& landing) {
            return landing.may_stop && with_black_on(landing.cell, piece, is_safe);
        };
        return any_jump(from, false, stops) || (is_alone_ && any_step(from, [&](Cell) { return is_safe(); }));
    };
    return any_piece(leaves) || (rests > 0 && any_piece(rests_again));
}

bool Sieve::red_cannot_hold(int rests, Exits spoiled) {
    const std::vector<Cell> jumpers = red_jumpers();
    if (jumpers.empty()) {
        return is_alone_ && survives_free_moves(rests, spoiled);
    }
    const auto holds_black = [&](Cell from) {
        const Piece piece = at(from);
        return any_jump(from, false, [&](const Landing& landing) {
            put(landing.cell, piece);
            const bool is_held = landing.may_stop && !black_gets_out(rests, spoiled);
            put(landing.cell, Piece::none);
            return is_held;
        });
    };
    return !is_alone_ && must_jump(rules_) && std::ranges::none_of(jumpers, holds_black);
}

bool Sieve::survives_free_moves(int rests, Exits spoiled) {
    // A failure depends only on the one move of Red's that works.
    const auto mark = std::ssize(looked_at_);
    const auto survives = [&](Exits without) {
        const auto start = std::ssize(looked_at_);
        const bool is_out = black_gets_out(rests, without);
        if (!is_out) {
            looked_at_.erase(looked_at_.begin() + mark, looked_at_.begin() + start);
        }
        return is_out;
    };
    for (std::size_t exit = 0; exit < exits_.size(); ++exit) {
        if (!survives(spoiled | 1U << exit)) {
            return false;
        }
    }
    // Only a step that changes a square on which those answers depend can matter.
    std::vector<Cell> relied_on(looked_at_.begin() + mark, looked_at_.end());
    sort_distinct(relied_on);
    const auto survives_step = [&](Cell from, Direction direction) {
        const Piece piece = at(from);
        const Cell to = from + stride(direction);
        if (!belongs_to(piece, Colour::red) || !may_head(piece, direction) || at(to) != Piece::none) {
            return true;
        }
        put(from, Piece::none);
        put(to, piece);
        const bool is_out = survives(spoiled);
        put(to, Piece::none);
        put(from, piece);
        looked_at_.push_back(to);
        return is_out;
    };
    return std::ranges::all_of(relied_on, [&](Cell cell) {
        return std::ranges::all_of(all_directions, [&](Direction direction) {
            return survives_step(cell, direction) && survives_step(cell - stride(direction), direction);
        });
    });
}

bool Sieve::passes() {
    looked_at_.clear();
    if (role_ == Role::start || role_ == Role::passage) {
        return is_passage();
    }
    const Piece runner = at(entry);
    return any_jump(entry, true, [&](const Landing& landing) {
        return landing.cell == centre_ && landing.may_stop &&
               with_black_on(centre_, runner, [&] { return red_cannot_hold(further_rests, 0); });
    });
}

} // namespace omegaboard::detail
