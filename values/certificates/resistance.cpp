// "At least": Black's answers, on finitely many pieces or in a gadget. The checker works out each node's
// zone for itself, so a zone here must include at least the squares that docs/certificates.md names.
#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/values/certificates/provers.hpp>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace omegaboard::detail {
namespace {

/// The format's limits on zones and escapes.
constexpr std::size_t max_zoned_black_pieces = 32;
constexpr std::size_t max_escape = 500;
constexpr std::size_t squares_per_position = 50;
constexpr std::size_t oracle_nodes = 200'000;

/// A position, with Black's squares if zones are in use, and the exits that Red has spoiled.
struct State {
    Visit visit;
    std::vector<Square> black;
    std::set<std::size_t> spoiled;

    [[nodiscard]] const Position& position() const { return visit.position; }
    [[nodiscard]] const Board& board() const { return visit.position.board; }
    [[nodiscard]] State passed() const { return {visit.passed(), black, spoiled}; }
    [[nodiscard]] State after(const Move& move) const {
        State next{visit.after(move), black, spoiled};
        std::replace(next.black.begin(), next.black.end(), move.from, move.to());
        std::erase_if(next.black,
                      [&](const Square& s) { return !belongs_to(next.board().at(s), Colour::black); });
        return next;
    }
    void add_surroundings_to(std::set<Square>& squares) const {
        for (const Square& square : black) {
            add_surroundings(board(), square, board().at(square), squares);
        }
    }
};

class Resistance {
public:
    /// With a test bed, Black's aim is an exit, and a node's number says how many rests are left.
    Resistance(Proof& proof, const Position& position, const TestBed* bed, bool may_use_zones)
        : proof_(proof), bed_(bed), start_{{position}} {
        const std::vector<Placement> pieces = *position.board.pieces();
        for (const auto& [square, piece] : pieces) {
            if (belongs_to(piece, Colour::black)) {
                start_.black.push_back(square);
            }
        }
        uses_zones_ = may_use_zones && start_.black.size() <= max_zoned_black_pieces;
        start_.black.resize(uses_zones_ ? start_.black.size() : 0);
    }

    [[nodiscard]] const State& start() const { return start_; }

    /// None if Red wins in fewer than `need` moves. `hint` is the move that Black tries first.
    NodeNumber prove(const State& state, std::size_t need, const std::optional<Move>& hint = {}) {
        const bool is_red = state.position().turn == Colour::red;
        if (bed_ == nullptr && need <= (is_red ? 1U : 0U)) {
            return add({state.position().turn, Bound::at_least, need}, {});
        }
        if (const auto known = bed_ == nullptr ? recall(state, need) : std::nullopt) {
            return *known;
        }
        proof_.spend();
        const Budget::Level level(proof_.budget());
        if (!level) {
            throw NoCertificate("the proof is too large: a side line is more than " +
                                std::to_string(proof_.budget().terms().depth / 2) +
                                " moves long, or too long for the stack");
        }
        const NodeNumber node = is_red ? answer_everything(state, need) : find_answer(state, need, hint);
        if (bed_ == nullptr) {
            remember(state, need, node);
        }
        return node;
    }

private:
    /// What a node relies on, apart from what those after it do.
    struct Reliance {
        std::vector<Square> squares;
        std::optional<std::size_t> exit;
        bool is_whole_board = false;
    };
    struct Pattern {
        NodeNumber node = 0;
        std::vector<Placement> contents;
    };

    NodeNumber add(ProofNode node, const std::set<Square>& squares, Reliance reliance = {{}, {}, false}) {
        for (const ProofEdge& edge : node.edges) {
            reliance.is_whole_board |=
                !uses_zones_ || (edge.next != 0 && reliances_[edge.next].is_whole_board);
        }
        if (!reliance.is_whole_board) {
            reliance.squares.assign(squares.begin(), squares.end());
        }
        proof_.spend(squares.size() / squares_per_position);
        const NodeNumber number = proof_.add(std::move(node));
        reliances_[number] = std::move(reliance);
        return number;
    }

    Defence::Support zone_of(NodeNumber root) {
        Defence::Support zone;
        std::unordered_set<NodeNumber> seen{0, root};
        for (std::vector<NodeNumber> waiting{root}; !waiting.empty();) {
            const NodeNumber node = waiting.back();
            waiting.pop_back();
            const Reliance& reliance = reliances_[node];
            zone.squares.insert(reliance.squares.begin(), reliance.squares.end());
            if (reliance.exit) {
                zone.exits.insert(*reliance.exit);
            }
            for (const ProofEdge& edge : proof_[node].edges) {
                if (seen.insert(edge.next).second) {
                    waiting.push_back(edge.next);
                }
            }
        }
        proof_.spend((seen.size() + zone.squares.size()) / squares_per_position);
        return zone;
    }

    static std::uint64_t black_hash(const State& state) {
        std::uint64_t hash = state.position().turn == Colour::red ? 1 : 0;
        for (const Square& square : state.black) {
            hash ^= hash_of(square, state.board().at(square));
        }
        return hash;
    }

    std::optional<NodeNumber> recall(const State& state, std::size_t need) {
        if (const auto found = proved_.find(state.visit.hash);
            found != proved_.end() && proof_[found->second].number >= need) {
            return found->second;
        }
        if (const auto found = failed_.find(state.visit.hash);
            found != failed_.end() && found->second <= need) {
            return 0;
        }
        std::size_t compared = 0;
        const auto agrees = [&](const Placement& was) {
            ++compared;
            return state.board().at(was.square) == was.piece;
        };
        const std::vector<Pattern>& patterns = patterns_[black_hash(state)];
        const auto found = std::ranges::find_if(patterns, [&](const Pattern& pattern) {
            return proof_[pattern.node].number >= need && std::ranges::all_of(pattern.contents, agrees);
        });
        proof_.spend(compared / squares_per_position / 4);
        return found == patterns.end() ? std::nullopt : std::optional(found->node);
    }

    void remember(const State& state, std::size_t need, NodeNumber node) {
        if (node == 0) {
            failed_[state.visit.hash] = need;
            return;
        }
        proved_[state.visit.hash] = node;
        // Black's choice is cheap to make again; it is Red's many tries that are worth sharing.
        if (!reliances_[node].is_whole_board && (state.position().turn == Colour::red || need == 1)) {
            Pattern pattern{node};
            for (const Square& square : zone_of(node).squares) {
                pattern.contents.push_back({square, state.board().at(square)});
            }
            patterns_[black_hash(state)].push_back(std::move(pattern));
        }
    }

    /// A lone piece walks `need` steps, if no other stands in the box that Red would have to start from.
    NodeNumber escape(const State& state, std::size_t need) {
        if (state.black.size() != 1 || need < 2 || need > max_escape) {
            return 0;
        }
        const Square& from = state.black.front();
        for (const Direction direction : all_directions) {
            const Square near = from - offset(direction);
            const Square far = from + offset(direction, 2 * need - 1);
            const Window box{{std::min(near.x, far.x), std::min(near.y, far.y)},
                             {std::max(near.x, far.x), std::max(near.y, far.y)}};
            if (!may_head(state.board().at(from), direction) || state.board().pieces(box).size() > 1) {
                continue;
            }
            std::set<Square> squares;
            for (Integer y = box.low.y; y <= box.high.y; ++y) {
                for (Integer x = box.low.x + (Square{box.low.x, y}.is_dark() ? 0 : 1); x <= box.high.x;
                     x += 2) {
                    squares.insert(squares.end(), {x, y});
                }
            }
            return add(
                {Colour::black, Bound::at_least, need, {{{}, "escape " + to_string(offset(direction))}}},
                squares);
        }
        return 0;
    }

    NodeNumber try_answer(const State& state, std::size_t need, const Move& move) {
        const State next = state.after(move);
        const NodeNumber node = prove(next, need);
        if (node == 0) {
            return 0;
        }
        const std::vector<Square> crossed = squares_crossed(move);
        std::set<Square> squares(crossed.begin(), crossed.end());
        (move.is_jump() ? next : state).add_surroundings_to(squares);
        return add({Colour::black, Bound::at_least, need, {{move, "", node}}}, squares);
    }

    NodeNumber leave_or_rest(const State& state, std::size_t need) {
        std::set<Square> unused;
        const TestBed::Choices choices = bed_->black_moves(state.position(), need == 2, unused);
        for (const TestBed::Departure& way : choices.departures) {
            if (need < 2 && !state.spoiled.contains(way.exit) &&
                loose_pieces(way.jumper.board()).surely_none()) {
                const std::vector<Square> crossed = squares_crossed(way.jumper.move());
                return add({Colour::black, Bound::at_least, need, {edge_of(way)}},
                           {crossed.begin(), crossed.end()}, {{}, way.exit, false});
            }
        }
        for (const TestBed::Arrival& arrival : choices.arrivals) {
            if (const NodeNumber node = need == 0 ? 0 : try_answer(state, need, arrival.move)) {
                return node;
            }
        }
        return 0;
    }

    NodeNumber find_answer(const State& state, std::size_t need, const std::optional<Move>& hint) {
        if (bed_ != nullptr) {
            return leave_or_rest(state, need);
        }
        if (const NodeNumber node = hint ? try_answer(state, need, *hint) : escape(state, need)) {
            return node;
        }
        // Any move will do for the last one.
        for (const Move& move :
             need == 1 ? legal_moves(state.position(), 1).moves : all_moves(proof_, state.position())) {
            if (const NodeNumber node = try_answer(state, need, move)) {
                return node;
            }
        }
        return 0;
    }

    /// Tries the moves near Black first, since the one that wins is likely among them.
    bool answer_each(const State& state, std::vector<Move> moves, ProofNode& node) {
        const Square target = state.black.empty() ? Square{} : state.black.front();
        std::ranges::stable_sort(moves, [&](const Move& a, const Move& b) {
            return distance(a.to(), target) < distance(b.to(), target);
        });
        for (Move& move : moves) {
            const NodeNumber next = prove(state.after(move), node.number - 1);
            if (next == 0) {
                return false;
            }
            node.edges.push_back({std::move(move), "", next});
        }
        return true;
    }

    /// Adds the answers to a pass and to each spoiled exit, and gives the squares that they rely on.
    std::optional<std::set<Square>> answer_waiting(const State& state, ProofNode& node) {
        const NodeNumber pass = uses_zones_ ? prove(state.passed(), node.number - 1) : 0;
        if (pass == 0 || reliances_[pass].is_whole_board) {
            return std::nullopt;
        }
        node.edges.push_back({{}, "pass", pass});
        Defence::Support zone = zone_of(pass);
        for (const std::size_t exit : zone.exits) {
            State spoiled = state.passed();
            spoiled.spoiled.insert(exit);
            const NodeNumber next = prove(spoiled, node.number - 1);
            if (next == 0) {
                return std::nullopt;
            }
            node.edges.push_back({{}, "spoil " + std::to_string(exit + 1), next});
            zone.squares.merge(zone_of(next).squares);
        }
        return std::move(zone.squares);
    }

    /// The library's search shows that Black is lost far sooner than trying every step does.
    bool is_lost(const Position& position, std::size_t need) {
        const SearchResult result = search(position, Colour::red, {need - 1, oracle_nodes});
        proof_.spend(10 + result.nodes / squares_per_position);
        return result.at_most && *result.at_most < need;
    }

    NodeNumber answer_everything(const State& state, std::size_t need) {
        const Position& position = state.position();
        ProofNode node{Colour::red, Bound::at_least, need};
        std::set<Square> squares;
        state.add_surroundings_to(squares);
        if (!answer_each(state, all_jumps(proof_, position), node)) {
            return 0;
        }
        if (!node.edges.empty() && must_jump(position.rules)) {
            return add(std::move(node), squares);
        }
        if (const auto relied_on = answer_waiting(state, node)) {
            return answer_each(state, red_steps_touching(position.board, *relied_on, squares), node)
                       ? add(std::move(node), squares)
                       : 0;
        }
        if (bed_ != nullptr || is_lost(position, need)) {
            return 0;
        }
        return answer_each(state, all_steps(position), node) ? add(std::move(node), {}, {{}, {}, true}) : 0;
    }

    Proof& proof_;
    const TestBed* bed_;
    State start_;
    bool uses_zones_ = false;
    std::unordered_map<NodeNumber, Reliance> reliances_;
    std::unordered_map<std::uint64_t, NodeNumber> proved_;
    /// The least need that Black cannot meet.
    std::unordered_map<std::uint64_t, std::size_t> failed_;
    std::unordered_map<std::uint64_t, std::vector<Pattern>> patterns_;
};

} // namespace

NodeNumber prove_at_least(Proof& proof, const Position& position, NodeNumber upper) {
    struct Station {
        State state;
        std::size_t need = 0;
        std::optional<Move> move;
    };
    Resistance resistance(proof, position, nullptr, proof[upper].number <= max_escape);
    std::vector<Station> line{{resistance.start(), proof[upper].number}};
    for (NodeNumber node = upper; !proof[node].edges.empty();) {
        const std::vector<ProofEdge>& edges = proof[node].edges;
        const ProofEdge& longest = *std::ranges::max_element(
            edges, [&](const auto& a, const auto& b) { return proof[a.next].number < proof[b.next].number; });
        node = longest.next;
        line.back().move = longest.move;
        line.push_back({line.back().state.after(*longest.move), proof[node].number});
    }
    // From the end of the main line backward, so that no search has to recurse along it.
    NodeNumber root = 0;
    for (; !line.empty(); line.pop_back()) {
        root = resistance.prove(line.back().state, line.back().need, line.back().move);
    }
    if (root == 0) {
        throw NoCertificate("Red wins sooner than that");
    }
    return root;
}

NodeNumber prove_safe_rest(Proof& proof, const TestBed& bed) {
    Resistance resistance(proof, bed.position(), &bed, true);
    const NodeNumber root = resistance.prove(resistance.start(), 2);
    if (root == 0) {
        throw NoCertificate("the format has no proof that Black can rest safely in the gadget '" +
                            bed.gadget().name + "'");
    }
    return root;
}

} // namespace omegaboard::detail
