#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/search/closure.hpp>
#include <omegaboard/draughts/search/defence_graph.hpp>

namespace omegaboard::detail {
namespace {

constexpr std::size_t first_exploration = 4096;

class GraphWriter {
public:
    GraphWriter(const Position& position, const std::vector<Placement>& pieces, Colour attacker,
                const SearchLimits& limits)
        : closure_(Grid(position, pieces), position.turn, attacker), attacker_(attacker), limits_(limits),
          origin_(pieces.empty() ? Square{} : pieces.front().square) {
        add(position);
    }

    std::optional<DefenceGraph> write() {
        // Where this finds no proof, the defender may still have a win.
        Budget budget({.poll_interval = first_exploration});
        for (std::size_t round = first_exploration;
             budget.used() < limits_.max_nodes && !closure_.is_done() && !budget.is_stopped(); round *= 2) {
            budget.allow(std::min(round, limits_.max_nodes - budget.used()));
            if (closure_.advance(budget)) {
                break;
            }
        }
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            Budget::check();
            if (bytes_ > Closure::max_bytes || graph_.nodes.size() > limits_.max_nodes || !complete(index)) {
                return std::nullopt;
            }
        }
        return std::move(graph_);
    }

private:
    [[nodiscard]] std::string key_of(const Position& position, const std::vector<Placement>& pieces) const {
        const bool may_shift = position.board.edges() == nullptr;
        std::vector<Spot> spots = spots_of(pieces, origin_);
        return position_key(spots, position.turn, may_shift);
    }

    /// An edge, but for its move, to the node of a position. That is added if it is new.
    DefenceGraph::Edge add(const Position& position) {
        const std::vector<Placement> pieces = position.board.pieces().value();
        const Square first = pieces.empty() ? Square{} : pieces.front().square;
        const auto [entry, is_new] = numbers_.try_emplace(key_of(position, pieces), graph_.nodes.size());
        if (is_new) {
            graph_.nodes.push_back({position});
            first_squares_.push_back(first);
            bytes_ += entry->first.size() + sizeof(DefenceGraph::Node);
        }
        return {{}, entry->second, first - first_squares_[entry->second]};
    }

    /// A move that stays in the closed set, or else one that wins.
    std::optional<Move> defence(const Position& position) const {
        std::optional<Move> best;
        std::optional<float> least;
        for (const Move& move : legal_moves(position, limits_.max_nodes).moves) {
            const Position next = play_unchecked(position, move);
            const auto size = closure_.proof_size(key_of(next, next.board.pieces().value()));
            if (size && (!least || *size < *least)) {
                least = size;
                best = move;
            }
        }
        if (best) {
            return best;
        }
        const SearchResult win = search(position, position.turn, limits_);
        return win.at_most && !win.line.empty() ? std::optional(win.line.front()) : std::nullopt;
    }

    bool complete(std::size_t index) {
        const Position position = graph_.nodes[index].position;
        graph_.nodes[index].escape = any_escape(position, attacker_);
        if (graph_.nodes[index].escape) {
            return true;
        }
        MoveList list{{}, false};
        if (position.turn == attacker_) {
            list = legal_moves(position, limits_.max_nodes);
        } else if (const auto move = defence(position)) {
            list = {{*move}};
        }
        for (std::size_t number = 0; list.complete && number < list.moves.size(); ++number) {
            DefenceGraph::Edge edge = add(play_unchecked(position, list.moves[number]));
            edge.move = std::move(list.moves[number]);
            graph_.nodes[index].edges.push_back(std::move(edge));
        }
        return list.complete;
    }

    Closure closure_;
    Colour attacker_;
    const SearchLimits& limits_;
    Square origin_;
    DefenceGraph graph_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<Square> first_squares_;
    std::size_t bytes_ = 0;
};

} // namespace

std::optional<DefenceGraph> defence_graph(const Position& position, Colour player,
                                          const SearchLimits& limits) try {
    const Task task({.should_stop = limits.should_stop});
    const auto pieces = position.board.pieces();
    if (!pieces) {
        return std::nullopt;
    }
    if (const auto escape = any_escape(position, player)) {
        return DefenceGraph{{{position, escape}}};
    }
    return Grid::fits(*pieces) ? GraphWriter(position, *pieces, player, limits).write() : std::nullopt;
} catch (const Stopped&) {
    return std::nullopt;
}

} // namespace omegaboard::detail
