// "At most" on finitely many pieces. Forced lines may be very long, so the stack is in the heap.
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/values/certificates/provers.hpp>

#include <algorithm>
#include <unordered_map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t search_nodes_per_effort = 20'000;
/// A position of the search costs far less than one of the proof.
constexpr std::size_t search_nodes_per_position = 100;

Move best_move(Proof& proof, const Position& position, std::size_t budget) {
    const std::vector<Move> jumps = all_jumps(proof, position);
    if (must_jump(position.rules) && jumps.size() == 1) {
        return jumps.front();
    }
    for (const Move& jump : jumps) {
        if (!has_move(play_unchecked(position, jump))) {
            return jump;
        }
    }
    const ValueLimits& limits = proof.limits();
    const SearchResult result = search(
        position, Colour::red, {std::min(budget, limits.max_moves), limits.effort * search_nodes_per_effort});
    proof.spend(10 + result.nodes / search_nodes_per_position);
    if (!result.at_most || *result.at_most > budget || result.line.empty()) {
        throw NoCertificate("the search did not find Red's win again, within its limits");
    }
    return result.line.front();
}

struct Frame {
    Visit visit;
    /// The moves that Red has left.
    std::size_t budget = 0;
    ProofNode node;
    std::size_t edges_done = 0;
};

Frame frame_of(Proof& proof, Visit visit, std::size_t budget) {
    const Position& position = visit.position;
    ProofNode node{position.turn, Bound::at_most};
    if (position.turn == Colour::black) {
        for (Move& move : all_moves(proof, position)) {
            node.edges.push_back({std::move(move)});
        }
    } else if (budget == 0) {
        throw NoCertificate("Red does not win so soon");
    } else {
        node.edges.push_back({best_move(proof, position, budget)});
    }
    proof.spend(node.edges.size());
    return {std::move(visit), budget, std::move(node)};
}

} // namespace

NodeNumber prove_at_most(Proof& proof, const Position& position, std::size_t value) {
    std::unordered_map<std::uint64_t, NodeNumber> known;
    std::vector<Frame> stack;
    stack.push_back(frame_of(proof, {position}, value));
    const auto cost = [](const Frame& frame) -> std::size_t {
        return frame.node.turn == Colour::red ? 1 : 0;
    };
    const auto join = [&](NodeNumber next) {
        Frame& frame = stack.back();
        frame.node.edges[frame.edges_done++].next = next;
        frame.node.number = std::max(frame.node.number, proof[next].number + cost(frame));
    };
    while (true) {
        Frame& frame = stack.back();
        if (frame.edges_done == frame.node.edges.size()) {
            const NodeNumber done = known[frame.visit.hash] = proof.add(std::move(frame.node));
            stack.pop_back();
            if (stack.empty()) {
                return done;
            }
            join(done);
            continue;
        }
        const Move& move = *frame.node.edges[frame.edges_done].move;
        proof.spend(squares_crossed(move).size() / search_nodes_per_position);
        Visit next = frame.visit.after(move);
        const std::size_t budget = frame.budget - cost(frame);
        const auto found = known.find(next.hash);
        if (found != known.end() && proof[found->second].number <= budget) {
            join(found->second);
        } else {
            stack.push_back(frame_of(proof, std::move(next), budget));
        }
    }
}

} // namespace omegaboard::detail
