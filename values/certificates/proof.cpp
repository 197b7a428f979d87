#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/values/certificates/proof.hpp>

#include <deque>

namespace omegaboard::detail {
namespace {

constexpr std::size_t positions_per_effort = 5'000;
/// Away from the main line the search recurses, once for each move of either side.
constexpr std::size_t max_side_line = 1'200;
constexpr std::size_t max_moves = 100'000;
constexpr std::size_t jumps_per_position = 8;
constexpr std::size_t max_bytes = std::size_t{200} << 20;
constexpr std::size_t squares_per_line = 10;
constexpr std::uint64_t change_of_turn = 0x2545f4914f6cdd1dU;

/// The finaliser of SplitMix64.
std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

std::string text_of(const ProofEdge& edge, const std::vector<NodeNumber>& numbers) {
    std::string line = edge.move ? "  move " + to_string(*edge.move) : " ";
    line += edge.words.empty() ? "" : " " + edge.words;
    return line + (edge.next == 0 ? "" : " then " + std::to_string(numbers[edge.next])) + "\n";
}

} // namespace

Proof::Proof(ValueLimits limits)
    : limits_(std::move(limits)),
      budget_({.work = limits_.effort * positions_per_effort, .depth = max_side_line}) {}

NodeNumber Proof::add(ProofNode node) {
    if (node.edges.empty()) {
        for (const NodeNumber leaf : leaves_) {
            const ProofNode& known = (*this)[leaf];
            if (known.turn == node.turn && known.bound == node.bound && known.number == node.number) {
                return leaf;
            }
        }
        leaves_.push_back(nodes_.size() + 1);
    }
    nodes_.push_back(std::move(node));
    return nodes_.size();
}

void Proof::spend(std::size_t positions) {
    if (!budget_.spend(positions)) {
        Budget::check();
        throw NoCertificate("the proof is too large: it takes more than the work of " +
                            std::to_string(budget_.terms().work) +
                            " positions, which a greater effort would raise");
    }
}

std::string Proof::text(NodeNumber upper, NodeNumber lower) const {
    // The search leaves nodes behind in lines that it gave up.
    std::vector<bool> is_needed(nodes_.size() + 1);
    is_needed[upper] = true;
    is_needed[lower] = true;
    for (NodeNumber old = nodes_.size(); old > 0; --old) {
        for (const ProofEdge& edge : (*this)[old].edges) {
            is_needed[edge.next] = is_needed[edge.next] || is_needed[old];
        }
    }
    std::vector<NodeNumber> numbers(nodes_.size() + 1);
    NodeNumber count = 0;
    std::string text;
    for (NodeNumber old = 1; old <= nodes_.size(); ++old) {
        if (!is_needed[old]) {
            continue;
        }
        const ProofNode& node = (*this)[old];
        numbers[old] = ++count;
        text += "node " + std::to_string(count) + (node.turn == Colour::red ? " red" : " black") +
                (node.bound == Bound::at_most ? " at-most " : " at-least ") + std::to_string(node.number) +
                "\n";
        for (const ProofEdge& edge : node.edges) {
            text += text_of(edge, numbers);
        }
        if (text.size() > max_bytes) {
            throw NoCertificate("the proof is too large: it takes more than 200 MB");
        }
    }
    text += "upper " + std::to_string(numbers[upper]) + "\n";
    return lower == 0 ? text : text + "lower " + std::to_string(numbers[lower]) + "\n";
}

std::uint64_t hash_of(const Square& square, Piece piece) {
    return mixed(mixed(mixed(square.x.hash() + 1) + square.y.hash()) + static_cast<unsigned char>(piece));
}

Visit Visit::after(const Move& move) const {
    Visit next{play_unchecked(position, move), hash ^ change_of_turn};
    const std::vector<Square> squares = squares_crossed(move);
    const auto note = [&](const Square& square) {
        next.hash ^=
            hash_of(square, position.board.at(square)) ^ hash_of(square, next.position.board.at(square));
    };
    // Every second square of a jump holds a captured piece, and those between stay empty.
    for (std::size_t i = 1; i + 1 < squares.size(); i += 2) {
        note(squares[i]);
    }
    note(squares.front());
    note(squares.back());
    return next;
}

Visit Visit::passed() const {
    return {{position.board, opponent(position.turn), position.rules}, hash ^ change_of_turn};
}

std::vector<Square> squares_crossed(const Move& move) {
    std::vector<Square> squares{move.from};
    if (move.step) {
        squares.push_back(move.to());
    }
    for (const Run& run : move.runs) {
        for (Integer steps = 0; steps < run.jumps * 2; ++steps) {
            squares.push_back(squares.back() + offset(run.direction));
        }
    }
    return squares;
}

// One jump at a time: legal_moves looks along the whole diagonal first, which on a long chain of relays
// costs as much for each move as the chain is long.
std::vector<Move> all_jumps(Proof& proof, const Position& position) {
    std::vector<Move> moves;
    std::deque<Jumper> waiting;
    for (const Progression& group : pieces_that_can_jump(position.board, position.turn).groups) {
        for (Integer member = 0; member < *group.count; ++member) {
            waiting.emplace_back(position, group[member]);
        }
    }
    for (std::size_t jumps = 1; !waiting.empty(); waiting.pop_front(), ++jumps) {
        const Jumper& jumper = waiting.front();
        if (jumper.may_stop()) {
            moves.push_back(jumper.move());
        }
        for (const Direction direction : jumper.options()) {
            waiting.push_back(jumper.after({direction, 1}));
        }
        if (jumps % jumps_per_position == 0) {
            proof.spend();
        }
        if (moves.size() + waiting.size() > max_moves) {
            throw NoCertificate("the proof is too large: " + std::string(name(position.turn)) +
                                " has more than " + std::to_string(max_moves) + " moves in one position");
        }
    }
    return moves;
}

std::vector<Move> all_steps(const Position& position) {
    std::vector<Move> moves;
    const Listing listing = for_each_step(position.board, position.turn, [&](const Move& step) {
        moves.push_back(step);
        return false;
    });
    if (listing != Listing::complete) {
        throw NoCertificate("the proof is too large: " + std::string(name(position.turn)) +
                            " has more steps in one position than can be listed");
    }
    return moves;
}

std::vector<Move> all_moves(Proof& proof, const Position& position) {
    std::vector<Move> moves = all_jumps(proof, position);
    if (moves.empty() || !must_jump(position.rules)) {
        const std::vector<Move> steps = all_steps(position);
        moves.insert(moves.end(), steps.begin(), steps.end());
    }
    return moves;
}

std::string piece_lines(const std::vector<Placement>& pieces) {
    std::string text;
    for (const Piece kind : {Piece::black_king, Piece::black_pawn, Piece::red_king, Piece::red_pawn}) {
        std::size_t count = 0;
        for (const auto& [square, piece] : pieces) {
            if (piece != kind) {
                continue;
            }
            if (count % squares_per_line == 0) {
                text += std::string(count == 0 ? "" : "\n") + letter(kind);
            }
            text += " " + to_string(square);
            ++count;
        }
        text += count == 0 ? "" : "\n";
    }
    return text;
}

} // namespace omegaboard::detail
