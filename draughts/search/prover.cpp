#include <omegaboard/draughts/search/cutoff.hpp>
#include <omegaboard/draughts/search/prover.hpp>

namespace omegaboard::detail {
namespace {

/// Against more defenders than this nearly every step matters, and zones cost more than they save.
constexpr std::size_t max_zoned_defenders = 32;
/// Looking at so many pieces counts as one node.
constexpr std::size_t pieces_per_node = 64;

} // namespace

bool Prover::wins(Colour turn, std::size_t moves) {
    const std::size_t mark = grid_.mark();
    try {
        Zone zone;
        return wins(turn, moves, zone);
    } catch (const Budget::Spent&) {
        grid_.undo(mark);
        jumps_.reset();
        candidates_.clear();
        throw;
    }
}

bool Prover::wins(Colour turn, std::size_t moves, Zone& zone) {
    budget_.charge(1 + grid_.jump_cost() / 8 + jumps_.take_cost());
    Grid::Start defence;
    if (moves < 2) {
        return turn == attacker_ ? moves == 1 && attack(moves, zone) : defence_fails(moves, zone, defence);
    }
    const Budget::Level level(budget_);
    if (!level) {
        throw Budget::Spent{};
    }
    // The empty board's key is 0, which must not match an unused entry.
    const Key key{grid_.key().low + bit_of(turn), grid_.key().high};
    if (const Table::Entry* entry = table_.find(key)) {
        if (entry->at_most <= moves) {
            return true;
        }
        if (entry->at_least > moves) {
            zone.add(entry->zone);
            return false;
        }
        defence = entry->defence;
    }
    Zone own;
    const bool is_won = turn == attacker_ ? attack(moves, own) : defence_fails(moves, own, defence);
    Table::Entry& entry = table_.claim(key);
    if (is_won) {
        entry.at_most = std::min(entry.at_most, static_cast<std::uint16_t>(moves));
    } else {
        entry.at_least = static_cast<std::uint16_t>(moves + 1);
        entry.zone = own;
        entry.defence = defence;
        zone.add(own);
    }
    return is_won;
}

template <typename Visit>
bool Prover::any_listed(std::size_t first, const Visit& visit) {
    std::sort(candidates_.begin() + static_cast<std::ptrdiff_t>(first), candidates_.end(),
              [](const Candidate& a, const Candidate& b) {
                  return std::tie(a.rank, a.start.from, a.start.direction) <
                         std::tie(b.rank, b.start.from, b.start.direction);
              });
    const std::size_t mark = grid_.mark();
    bool found = false;
    for (std::size_t index = first; !found && index < candidates_.size(); ++index) {
        const Grid::Start start = candidates_[index].start;
        grid_.step(start);
        found = visit(start);
        grid_.undo(mark);
    }
    candidates_.resize(first);
    return found;
}

bool Prover::attack(std::size_t moves, Zone& zone) {
    const auto is_won = [&](auto&&...) { return wins(defender_, moves - 1, zone); };
    // The attacker's jumps start and land next to the defender's pieces.
    const bool is_zoned = grid_.men(defender_).size() <= max_zoned_defenders;
    if (is_zoned) {
        for (const Grid::Man& man : grid_.men(defender_)) {
            zone.add(man.point, 1);
        }
    } else {
        zone = Zone::everything();
    }
    if (grid_.has_jump(attacker_)) {
        if (jumps_.any(grid_, attacker_, is_won)) {
            return true;
        }
        if (must_jump(grid_.rules())) {
            return false;
        }
    }
    if (moves == 1 && has_two_free_squares()) {
        return false;
    }
    // A pass is no move, so a win after it proves nothing: the defender may be in zugzwang.
    Zone relevant;
    if (!is_zoned || wins(defender_, moves - 1, relevant)) {
        relevant = Zone::everything();
    }
    zone.add(relevant.is_everything() ? relevant : relevant.grown());
    const std::size_t first = candidates_.size();
    list_attacks(relevant);
    return any_listed(first, is_won);
}

bool Prover::defence_fails(std::size_t moves, Zone& zone, Grid::Start& defence) {
    if (moves == 0) {
        for (const Grid::Man& man : grid_.movers(defender_)) {
            for (const Direction direction : all_directions) {
                if (grid_.can_step(man.cell, direction)) {
                    zone.add(grid_.point(grid_.next(man.cell, direction)));
                    return false;
                }
            }
        }
    }
    const std::size_t mark = grid_.mark();
    const auto survives = [&] {
        Zone later;
        if (wins(attacker_, moves, later)) {
            return false;
        }
        zone.add(later);
        for (const Grid::Change& change : grid_.changes_since(mark)) {
            zone.add(grid_.point(change.cell));
        }
        return true;
    };
    const auto jump_survives = [&] {
        const bool is_good = survives();
        if (is_good && must_go_on(grid_.rules())) {
            add_sight(grid_.changes_since(mark).back().cell, zone);
        }
        return is_good;
    };
    if (grid_.has_jump(defender_)) {
        if (jumps_.any(grid_, defender_, jump_survives)) {
            return false;
        }
        if (must_jump(grid_.rules())) {
            return true;
        }
    }
    if (moves >= 2) {
        budget_.charge(grid_.men(attacker_).size() / pieces_per_node);
        if (escapes(grid_, defender_, moves, zone)) {
            return false;
        }
    }
    const std::size_t first = candidates_.size();
    list_defences(defence);
    if (!any_listed(first, [&](const Grid::Start& start) {
            defence = start;
            return survives();
        })) {
        return true;
    }
    // The step is legal only as long as no jump is on offer.
    if (grid_.men(defender_).size() > max_zoned_defenders) {
        zone = Zone::everything();
    } else if (must_jump(grid_.rules())) {
        for (const Grid::Man& man : grid_.men(defender_)) {
            add_sight(man.cell, zone);
        }
    }
    return false;
}

/// A step fills one square, so then the defender still has a move after any step.
bool Prover::has_two_free_squares() {
    std::optional<Cell> seen;
    for (const Grid::Man& man : grid_.movers(defender_)) {
        for (const Direction direction : all_directions) {
            if (grid_.can_step(man.cell, direction)) {
                const Cell to = grid_.next(man.cell, direction);
                if (seen.value_or(to) != to) {
                    return true;
                }
                seen = to;
            }
        }
    }
    return false;
}

/// Adds the squares that show that a defender has no jump.
void Prover::add_sight(Cell cell, Zone& zone) {
    for (const Direction direction : all_directions) {
        if (may_head(grid_.at(cell), direction)) {
            const Cell near = grid_.next(cell, direction);
            zone.add(grid_.point(near));
            if ((grid_.at(near) & bit_of(attacker_)) != 0) {
                zone.add(grid_.point(grid_.next(near, direction)));
            }
        }
    }
}

/// Lists the attacker's steps from or into a zone, those that end nearest to a defender first.
void Prover::list_attacks(const Zone& zone) {
    const std::vector<Grid::Man>& defenders = grid_.men(defender_);
    const std::span targets(defenders.data(), std::min(defenders.size(), max_zoned_defenders));
    const std::size_t first = candidates_.size();
    for (const Grid::Man& man : grid_.movers(attacker_)) {
        if (!zone.is_near(man.point)) {
            continue;
        }
        const bool leaves = zone.contains(man.point);
        for (const Direction direction : all_directions) {
            const Point to{man.point.x + (is_rightward(direction) ? 1 : -1),
                           man.point.y + (is_upward(direction) ? 1 : -1)};
            if ((leaves || zone.contains(to)) && grid_.can_step(man.cell, direction)) {
                int nearest = std::numeric_limits<int>::max();
                for (const Grid::Man& target : targets) {
                    nearest = std::min(nearest, distance(to, target.point));
                }
                candidates_.push_back({{man.cell, direction}, nearest});
            }
        }
    }
    budget_.charge(grid_.movers(attacker_).size() / pieces_per_node + (candidates_.size() - first) / 8);
}

/// Lists the defender's steps: first the one that served before, then those to the loneliest squares.
void Prover::list_defences(const Grid::Start& favourite) {
    const auto attackers_on = [&](Cell cell) { return (grid_.at(cell) & bit_of(attacker_)) != 0 ? 1 : 0; };
    for (const Grid::Man& man : grid_.movers(defender_)) {
        for (const Direction direction : all_directions) {
            if (!grid_.can_step(man.cell, direction)) {
                continue;
            }
            const Cell to = grid_.next(man.cell, direction);
            int crowd = 0;
            for (const Direction side : all_directions) {
                const Cell near = grid_.next(to, side);
                const auto left = static_cast<Direction>((static_cast<int>(side) + 1) % 4);
                crowd += 4 * attackers_on(near) + attackers_on(grid_.next(near, side)) +
                         attackers_on(grid_.next(near, left));
            }
            const Grid::Start start{man.cell, direction};
            candidates_.push_back({start, start == favourite ? -1 : crowd});
        }
    }
    budget_.charge(grid_.movers(defender_).size() / 2);
}

void Prover::play_out(Colour turn, std::size_t moves, std::vector<Move>& line) {
    while (moves > 0) {
        const std::size_t mark = grid_.mark();
        std::vector<std::pair<Cell, Content>> made;
        // The attacker keeps the win in hand, and the defender allows no shorter one.
        const auto is_best = [&](auto&&...) {
            if (wins(opponent(turn), moves - 1) != (turn == attacker_)) {
                return false;
            }
            line.push_back(grid_.move_since(mark));
            for (const Grid::Change& change : grid_.changes_since(mark)) {
                made.emplace_back(change.cell, grid_.at(change.cell));
            }
            return true;
        };
        if (!jumps_.any(grid_, turn, is_best) && !(must_jump(grid_.rules()) && grid_.has_jump(turn))) {
            if (turn == attacker_) {
                list_attacks(Zone::everything());
            } else {
                list_defences({});
            }
            any_listed(0, is_best);
        }
        if (made.empty()) {
            return;
        }
        for (const auto& [cell, content] : made) {
            grid_.put(cell, content);
        }
        moves -= turn == attacker_ ? 1 : 0;
        turn = opponent(turn);
    }
}

} // namespace omegaboard::detail
