#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search/invariants.hpp>
#include <omegaboard/draughts/search/lazy_prover.hpp>
#include <omegaboard/draughts/search/searches.hpp>

namespace omegaboard::detail {
namespace {

using Verdict = LazyProver::Verdict;

/// A lazy node is far dearer than one on a grid, so of a limit beyond this only a fraction is used.
constexpr std::size_t nodes_at_face_value = 30'000;
constexpr std::size_t dearness = 100;
constexpr std::size_t poll_interval = 16;
constexpr int plies_to_an_invariant = 3;

/// Does some work. If the budget or the engine gives out, what was proved so far stands.
void attempt(const Budget& budget, const std::function<void()>& work) {
    try {
        if (!budget.is_spent()) {
            work();
        }
    } catch (const Budget::Spent&) {
        return;
    } catch (const Stopped&) {
        return;
    } catch (const Undecided&) {
        return;
    }
}

} // namespace

SearchResult search_lazily(const Position& position, Colour player, const SearchLimits& limits) {
    Position root = position;
    settle(root.board);
    const std::size_t plain = std::min(limits.max_nodes, nodes_at_face_value);
    const std::size_t nodes = plain + (limits.max_nodes - plain) / dearness;
    Budget own({.work = nodes, .poll_interval = poll_interval, .unit = "positions searched"});
    Budget rivals({.work = nodes / 8, .poll_interval = poll_interval});
    Budget lasting({.work = nodes / 8, .poll_interval = poll_interval});
    LazyProver prover(player, own);
    LazyProver rival(opponent(player), rivals);
    SearchResult result;
    const auto trace = [&](LazyProver& winner, Budget& budget, std::size_t moves) {
        budget.allow(nodes);
        winner.play_out(root, moves, result.line);
    };
    const auto is_open = [&] { return !result.at_most && !result.no_value && !own.poll(); };
    const std::size_t last = std::min(limits.max_moves, LazyProver::max_moves);
    for (std::size_t moves = 0; moves <= std::max<std::size_t>(last, plies_to_an_invariant) && is_open();
         ++moves) {
        attempt(own, [&] {
            const Verdict verdict = moves <= last ? prover.verdict(root, moves) : Verdict::unknown;
            if (verdict == Verdict::not_won) {
                result.at_least = moves + 1;
            } else if (verdict == Verdict::won) {
                result.at_most = moves;
                trace(prover, own, moves);
            }
        });
        attempt(rivals, [&] {
            if (is_open() && moves <= last && rival.verdict(root, moves) == Verdict::won) {
                result.no_value = other_side_wins(opponent(player), moves);
                trace(rival, rivals, moves);
            }
        });
        attempt(lasting, [&] {
            // A step behind, so that a quick win for the other side is what gets reported.
            if (is_open() && moves >= 1 && moves <= plies_to_an_invariant) {
                const int plies = moves == 1 ? 0 : 2 * static_cast<int>(moves) - 3;
                result.no_value = lasting_defence(root, player, plies, lasting);
            }
        });
    }
    result.nodes = own.used() + rivals.used() + lasting.used();
    return result;
}

} // namespace omegaboard::detail
