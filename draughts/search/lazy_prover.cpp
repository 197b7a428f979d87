#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/draughts/search/lazy_prover.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::detail {
namespace {

using ReliedSquares = std::optional<std::vector<Window>>;

constexpr std::size_t max_defenders_with_zones = 32;
constexpr int max_zoned_jumps = 64;
/// A side's steps are all tried if it has at most so many pieces; otherwise these few far ones are.
constexpr std::size_t max_listed_movers = 1000;
constexpr std::size_t far_steps = 8;
/// A background's ladders never fold, so they are followed less far than rays.
constexpr std::size_t max_legs_on_rays = 1000;
constexpr std::size_t max_legs_on_background = 300;
constexpr std::size_t first_legs = 12;

Window grown(const Window& window) { return {window.low - Square{1, 1}, window.high + Square{1, 1}}; }

void add(ReliedSquares& zone, const Window& window) {
    const auto covers = [](const Window& a, const Window& b) {
        return a.contains(b.low) && a.contains(b.high);
    };
    if (zone && std::ranges::none_of(*zone, [&](const Window& old) { return covers(old, window); })) {
        std::erase_if(*zone, [&](const Window& old) { return covers(window, old); });
        zone->push_back(window);
    }
}

void add(ReliedSquares& zone, const ReliedSquares& other) {
    if (!other) {
        zone.reset();
        return;
    }
    for (const Window& window : *other) {
        add(zone, window);
    }
}

/// Adds the squares that show that a piece has no jump.
void add_sight(ReliedSquares& zone, const Board& board, const Square& square) {
    add(zone, Window::around(square, 1));
    for (const Direction direction : all_directions) {
        if (board.at(square + offset(direction)) != Piece::none) {
            add(zone, Window::around(square + offset(direction, 2), 0));
        }
    }
}

/// Adds the squares that show that a move is legal.
void add_move(ReliedSquares& zone, const Position& before, const Move& move, const Position& after) {
    if (move.step) {
        add(zone, Window::around(move.to(), 0));
        const auto pieces = pieces_of(before.board, before.turn, max_defenders_with_zones);
        if (!pieces) {
            zone.reset();
        } else if (must_jump(before.rules)) {
            for (const Placement& placed : *pieces) {
                add_sight(zone, before.board, placed.square);
            }
        }
        return;
    }
    if (move.is_infinite() ||
        std::ranges::any_of(move.runs, [](const Run& run) { return run.jumps > max_zoned_jumps; })) {
        zone.reset();
        return;
    }
    Square square = move.from;
    for (const Run& run : move.runs) {
        for (Integer jump = 0; jump < run.jumps; ++jump) {
            add(zone, Window::around(square + offset(run.direction), 1));
            square = square + offset(run.direction, 2);
        }
    }
    add_sight(zone, after.board, square);
}

/// Up to `count` squares that one side can step to.
std::set<Square> free_squares(const Board& board, Colour colour, std::size_t count) {
    std::set<Square> squares;
    for_each_step(board, colour, [&](const Move& move) {
        squares.insert(move.to());
        return squares.size() == count;
    });
    return squares;
}

/// All the steps of the player to move if they are few, and otherwise some.
Choices listed_steps(const Position& position) {
    const bool are_few = pieces_of(position.board, position.turn, max_listed_movers).has_value();
    // A background's captives are infinitely many, but its black steps are few.
    const std::size_t limit = are_few                          ? 4 * max_listed_movers
                              : position.turn == Colour::black ? 64
                                                               : far_steps;
    Choices steps;
    steps.complete = for_each_step(position.board, position.turn, [&](const Move& move) {
                         steps.list.push_back({move});
                         return steps.list.size() > limit;
                     }) == Listing::complete;
    return steps;
}

/// The steps of the player to move that start or end in the windows.
std::vector<Choice> steps_touching(const Position& position, const std::vector<Window>& windows) {
    std::vector<Choice> steps;
    std::set<std::pair<Square, Direction>> seen;
    for (const Window& window : windows) {
        for (const Move& move : steps_in(position.board, position.turn, grown(window))) {
            if ((window.contains(move.from) || window.contains(move.to())) &&
                seen.emplace(move.from, *move.step).second) {
                steps.push_back({move});
            }
        }
    }
    return steps;
}

/// Whether the side that has just moved has one piece, which can be captured at once. That depends
/// only on the piece's four neighbours, so it is true of all the moves that this one stands for.
bool is_captured_at_once(const Position& after) {
    return pieces_of(after.board, opponent(after.turn), 1) && has_jump(after);
}

} // namespace

LazyProver::Proof LazyProver::prove(const Position& position, std::size_t moves) {
    if (position.turn == attacker_ && moves == 0) {
        return {Verdict::not_won, std::vector<Window>{}};
    }
    budget_.charge();
    const Budget::Level level(budget_);
    try {
        return !level                       ? Proof{}
               : position.turn == attacker_ ? attack(position, moves)
                                            : defend(position, moves);
    } catch (const Undecided&) {
        return {};
    }
}

Choices LazyProver::jumps(const Position& position) {
    const bool has_background = position.board.background() != nullptr;
    return jump_choices(position, has_background ? max_legs_on_background : max_legs_on_rays, budget_);
}

LazyProver::Proof LazyProver::attack(const Position& position, std::size_t moves) {
    Proof proof{Verdict::not_won};
    if (const auto defenders = pieces_of(position.board, defender_, max_defenders_with_zones)) {
        proof.zone.emplace();
        for (const Placement& defender : *defenders) {
            add(proof.zone, Window::around(defender.square, 1));
        }
    }
    const auto any_wins = [&](const Choices& choices) {
        proof.verdict = choices.complete ? proof.verdict : Verdict::unknown;
        return std::ranges::any_of(choices.list, [&](const Choice& choice) {
            const Position next = play_unchecked(position, choice.move);
            const Proof reply = prove(next, moves - 1);
            if (reply.verdict == Verdict::won) {
                proof = {Verdict::won, {}, choice.move};
                return true;
            }
            if (reply.verdict == Verdict::unknown || (choice.stands_for_more && !is_captured_at_once(next))) {
                proof.verdict = Verdict::unknown;
            }
            add(proof.zone, choice.stands_for_more ? ReliedSquares{} : reply.zone);
            return false;
        });
    };
    const Choices captures = jumps(position);
    if (any_wins(captures) || (must_jump(position.rules) && !(captures.complete && captures.list.empty()))) {
        return proof;
    }
    // A step fills one square, so a defender with two free squares can still move after it.
    if (moves > 1 || free_squares(position.board, defender_, 2).size() < 2) {
        any_wins(steps_that_matter(position, moves, proof.zone));
    }
    return proof;
}

/// The attacker's steps; complete if all the others are known not to win.
Choices LazyProver::steps_that_matter(const Position& position, std::size_t moves, ReliedSquares& zone) {
    if (zone) {
        const Proof pass = prove({position.board, defender_, position.rules}, moves - 1);
        if (pass.verdict == Verdict::not_won && pass.zone) {
            for (const Window& window : *pass.zone) {
                add(zone, grown(window));
            }
            budget_.charge(pass.zone->size() / 2);
            return {steps_touching(position, *pass.zone), true};
        }
    }
    zone.reset();
    Choices steps = listed_steps(position);
    if (!steps.complete) {
        // Nothing can be refuted now, but a win is most likely to start near the black pieces in play.
        std::vector<Window> near;
        for (const Progression& group : loose_pieces(position.board).groups) {
            if (near.size() < max_defenders_with_zones) {
                near.push_back(Window::around(group.first, std::min<std::size_t>(moves, 4)));
            }
        }
        const std::vector<Choice> likely = steps_touching(position, near);
        steps.list.insert(steps.list.begin(), likely.begin(), likely.end());
    }
    return steps;
}

LazyProver::Proof LazyProver::defend(const Position& position, std::size_t moves) {
    if (moves == 0) {
        if (const auto squares = free_squares(position.board, defender_, 1); !squares.empty()) {
            return {Verdict::not_won, std::vector{Window::around(*squares.begin(), 0)}};
        }
    } else if (auto windows = moves > 1 ? escape_windows(position, attacker_, moves) : std::nullopt) {
        return {Verdict::not_won, std::move(windows)};
    }
    Proof proof{Verdict::won};
    const auto any_survives = [&](const Choices& choices) {
        proof.verdict = choices.complete ? proof.verdict : Verdict::unknown;
        return std::ranges::any_of(choices.list, [&](const Choice& choice) {
            const Position next = play_unchecked(position, choice.move);
            Proof reply = prove(next, moves);
            if (reply.verdict == Verdict::not_won) {
                add_move(reply.zone, position, choice.move, next);
                proof = std::move(reply);
                return true;
            }
            if (reply.verdict == Verdict::unknown || (choice.stands_for_more && !is_captured_at_once(next))) {
                proof.verdict = Verdict::unknown;
            }
            return false;
        });
    };
    // One defence is enough, and a short jump has a small zone, so long ones are listed only if needed.
    Choices captures = jump_choices(position, first_legs, budget_);
    if (!captures.complete) {
        if (any_survives({captures.list, true})) {
            return proof;
        }
        const auto tried = static_cast<std::ptrdiff_t>(captures.list.size());
        captures = jumps(position);
        captures.list.erase(captures.list.begin(), captures.list.begin() + tried);
    }
    if (!any_survives(captures) &&
        (!must_jump(position.rules) || pieces_that_can_jump(position.board, position.turn).surely_none())) {
        any_survives(listed_steps(position));
    }
    return proof;
}

void LazyProver::play_out(Position position, std::size_t moves, std::vector<Move>& line) {
    while (moves > 0) {
        if (position.turn == attacker_) {
            const auto move = prove(position, moves--).move;
            if (!move) {
                return;
            }
            line.push_back(*move);
        } else {
            std::vector<Choice> options = jumps(position).list;
            if (options.empty() || !must_jump(position.rules)) {
                const Choices steps = listed_steps(position);
                options.insert(options.end(), steps.list.begin(), steps.list.end());
            }
            const auto longest = std::ranges::find_if(options, [&](const Choice& choice) {
                return verdict(play_unchecked(position, choice.move), moves - 1) != Verdict::won;
            });
            if (longest == options.end()) {
                return;
            }
            line.push_back(longest->move);
        }
        position = play_unchecked(position, line.back());
    }
}

} // namespace omegaboard::detail
