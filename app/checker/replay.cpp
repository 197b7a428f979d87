// Definition 1 of Hamkins and Leonessi, read as a check: depth first, on one board, each node once.
#include "proof.hpp"

#include <algorithm>

namespace checker {
namespace {

constexpr std::size_t max_zoned_black_pieces = 32;
constexpr Number max_escape = 500;

/// What a checked node relies on. Its claim holds in every position with the same black pieces that agrees
/// on these squares, and in which these exits are unspoiled.
struct Zone {
    bool is_whole_board = false;
    Squares squares;
    std::set<Number> exits;

    void add(Zone other) {
        is_whole_board = is_whole_board || other.is_whole_board;
        if (other.squares.size() > squares.size()) {
            squares.swap(other.squares);
        }
        squares.merge(other.squares);
        exits.merge(other.exits);
    }
};

/// A node that is being checked.
struct Frame {
    const Node* node = nullptr;
    /// The board's history when play reached it.
    std::size_t mark = 0;
    std::set<Number> spoiled;
    std::size_t edges_begun = 0;
    Zone zone;
    /// The zones of the answers to a pass and to spoiled exits; and the exits of the first.
    Zone waiting;
    bool has_pass = false;
};

class Replay {
public:
    Replay(const Proof& proof, Rules rules, const Lemma* lemma)
        : proof_(proof), lemma_(lemma), board_(proof.pieces, rules, proof.exits) {}

    void run(const Edge& root, Side side) {
        try {
            line_ = root.line;
            enter(root.next, side, {});
            while (!stack_.empty()) {
                Frame& frame = stack_.back();
                board_.undo(frame.mark);
                if (frame.edges_begun < frame.node->edges.size()) {
                    follow(frame, frame.node->edges[frame.edges_begun++]);
                } else {
                    finish(frame);
                }
            }
        } catch (const Rejection& rejection) {
            throw Rejection(rejection.what(), line_);
        }
    }

private:
    void enter(Number number, Side side, std::set<Number> spoiled) {
        const Node& node = proof_.node(number);
        demand(node.side == side, "the node that this leads to has the wrong side to move");
        const auto known = checked_.find(&node);
        if (known == checked_.end()) {
            stack_.push_back({&node, board_.mark(), std::move(spoiled)});
            return;
        }
        const auto& [zone, contents] = known->second;
        demand(lemma_ == nullptr, "in a gadget, a node with edges is used only once");
        demand(contents == contents_of(zone), "the node that this leads to was proved for another position");
        hand_up(zone);
    }

    /// All that must be the same wherever a node with this zone is used.
    [[nodiscard]] Pieces contents_of(const Zone& zone) const {
        if (zone.is_whole_board) {
            return board_.changes();
        }
        Pieces contents;
        for (const Squares* squares : {&zone.squares, &board_.black()}) {
            for (const Square square : *squares) {
                contents[square] = board_.at(square);
            }
        }
        return contents;
    }

    void hand_up(Zone zone) {
        if (stack_.empty()) {
            return;
        }
        Frame& parent = stack_.back();
        const Edge::Kind kind = parent.node->edges[parent.edges_begun - 1].kind;
        if (kind != Edge::Kind::move) {
            parent.waiting.add({zone.is_whole_board, zone.squares,
                                kind == Edge::Kind::pass ? zone.exits : std::set<Number>{}});
        }
        parent.zone.add(std::move(zone));
    }

    /// Adds the squares that decide Black's moves and Red's jumps, each of which starts and lands next to
    /// a black piece.
    void add_surroundings(Zone& zone) const {
        if (board_.black().size() > max_zoned_black_pieces) {
            zone.is_whole_board = true;
            return;
        }
        for (const Square square : board_.black()) {
            for (const Square direction : directions) {
                zone.squares.insert({square, square + direction});
                if (may_head(board_.at(square), direction) &&
                    belongs_to(board_.at(square + direction), Side::red)) {
                    zone.squares.insert(square + direction * 2);
                }
            }
        }
    }

    [[nodiscard]] bool is_passing() const {
        return lemma_ != nullptr && lemma_->is_passing && stack_.size() == 1;
    }

    void follow(Frame& frame, const Edge& edge) {
        line_ = edge.line;
        const Node& node = *frame.node;
        std::set<Number> spoiled = frame.spoiled;
        if (edge.kind == Edge::Kind::escape) {
            check_escape(frame, edge.direction);
            return;
        }
        if (edge.kind != Edge::Kind::move) {
            demand(!node.is_upper && node.side == Side::red,
                   "only Red, in an at-least node, can pass or spoil");
            frame.has_pass = frame.has_pass || edge.kind == Edge::Kind::pass;
            spoiled.insert(edge.spoiled_exit);
        } else {
            play(frame, edge.move);
        }
        if (edge.move.exit != 0) {
            check_departure(frame, edge);
        }
        if (edge.next == 0) {
            return;
        }
        // Definition 1: a move of Red's adds 1 to the value, and a move of Black's nothing.
        const Node& next = proof_.node(edge.next);
        const Number shown = next.bound + (node.side == Side::red ? 1 : 0);
        demand(next.is_upper == node.is_upper, "the node that this leads to claims the other bound");
        if (node.is_upper ? shown > node.bound : shown < node.bound) {
            throw Rejection("this shows " + std::string(node.is_upper ? "at most " : "at least ") +
                            std::to_string(shown) + ", and its node claims " + std::to_string(node.bound));
        }
        enter(edge.next, opponent(node.side), std::move(spoiled));
    }

    void play(Frame& frame, const Move& move) {
        demand(!is_passing() || (move.is_jump && move.corners.front() == Square{}),
               "Black is in the middle of a jump on 0,0, and must go on with it");
        // A step is legal if no jump is due before it, and a jump if it may end where it does.
        if (!move.is_jump) {
            add_surroundings(frame.zone);
        }
        frame.zone.add({false, board_.play(frame.node->side, move)});
        if (move.is_jump && frame.node->side == Side::black) {
            add_surroundings(frame.zone);
        }
    }

    /// A lone piece walks n steps. Seen from it, with its way as 1,1, it stands on t,t after t steps, and
    /// only a piece from the box between -1,-1 and 2t+1,2t+1 can come next to that in t moves. So for t < n
    /// nothing blocks it, captures it or offers it a jump, and Red has no win in n - 1 moves.
    void check_escape(Frame& frame, Square direction) {
        const Node& node = *frame.node;
        demand(lemma_ == nullptr && !node.is_upper && node.side == Side::black && board_.black().size() == 1,
               "only a lone black piece, in an at-least node of a whole position, can escape");
        demand(node.bound <= max_escape, "an escape is at most 500 moves long");
        const Square from = *board_.black().begin();
        demand(may_head(board_.at(from), direction), "a pawn cannot escape backward");
        for (Number x = -1; x < 2 * node.bound; ++x) {
            for (Number y = x % 2 == 0 ? 0 : -1; y < 2 * node.bound; y += 2) {
                const Square square = from + Square{x * direction.x, y * direction.y};
                if (square != from && board_.at(square) != empty) {
                    throw Rejection("the piece on " + to_string(square) + " is too near the way of escape");
                }
                frame.zone.squares.insert(square);
            }
        }
    }

    /// Black has left a gadget.
    void check_departure(Frame& frame, const Edge& edge) {
        const Node& node = *frame.node;
        demand(board_.is_quiet(), "Black leaves a piece behind that can still move or be taken");
        if (!node.is_upper) {
            demand(node.bound <= 1, "Black leaves before Red has had to move");
            demand(!frame.spoiled.contains(edge.move.exit), "Black leaves by an exit that Red has spoiled");
            demand(edge.next == 0, "nothing follows an exit in an at-least node");
            frame.zone.exits.insert(edge.move.exit);
            return;
        }
        demand(node.bound >= lemma_->worth.at(static_cast<std::size_t>(edge.move.exit - 1)),
               "Black gets to this exit later than the gadget's role allows");
        if (edge.next == 0) {
            demand(!lemma_->needs_spare_move, "no move is given for Red in case Black jumps on for ever");
            return;
        }
        demand(proof_.node(edge.next).bound == 1, "Red's spare move must win at once");
        for (const Edge& spare : proof_.node(edge.next).edges) {
            for (const Square square : spare.move.corners) {
                const auto is_on = [&](const Exit& exit) {
                    return square == exit.port || square == exit.rung();
                };
                demand(std::none_of(proof_.exits.begin(), proof_.exits.end(), is_on),
                       "Red's spare move uses a ladder that Black may have captured");
            }
        }
    }

    /// Red's steps that need an answer of their own. Any other leaves the squares that the answers to
    /// waiting rely on as they are, and so is as good as a pass, or spoils one exit.
    std::vector<Move> steps_that_matter(Frame& frame) {
        if (!frame.has_pass || frame.waiting.is_whole_board) {
            demand(lemma_ == nullptr, "Red is free to move elsewhere, and a pass has no answer");
            frame.zone.is_whole_board = true;
            return board_.steps(Side::red);
        }
        for (const Number exit : frame.waiting.exits) {
            const auto spoils = [&](const Edge& edge) { return edge.spoiled_exit == exit; };
            if (std::none_of(frame.node->edges.begin(), frame.node->edges.end(), spoils)) {
                throw Rejection("Red can spoil exit " + std::to_string(exit) + ", and that has no answer");
            }
        }
        std::vector<Move> steps;
        for (const Square square : frame.waiting.squares) {
            const Piece piece = board_.at(square);
            for (const Square direction : directions) {
                const Square near = square + direction;
                if (belongs_to(piece, Side::red) && may_head(piece, direction)) {
                    frame.zone.squares.insert(near);
                    steps.push_back({{square, near}});
                } else if (piece == empty) {
                    frame.zone.squares.insert(near);
                    steps.push_back({{near, square}});
                }
            }
        }
        std::erase_if(steps, [&](const Move& step) {
            const Square from = step.corners.front();
            return !belongs_to(board_.at(from), Side::red) ||
                   !board_.can_step(from, step.corners.back() - from);
        });
        return steps;
    }

    /// Black's moves against an upper bound, or Red's against a lower one, must all have an edge.
    void check_nothing_is_left_out(Frame& frame) {
        const Side side = frame.node->side;
        std::set<Move> listed;
        for (const Edge& edge : frame.node->edges) {
            listed.insert(edge.move);
        }
        const auto demand_listed = [&](const Move& move) {
            if (!listed.contains(move)) {
                throw Rejection(name(side) + "'s move " + quoted(to_string(move)) + " is left out");
            }
        };
        add_surroundings(frame.zone);
        for (const Square from : is_passing() ? Squares{Square{}} : board_.pieces_that_can_jump(side)) {
            board_.for_each_jump(from, demand_listed);
        }
        if (!is_passing() && board_.may_step(side)) {
            const std::vector<Move> steps = side == Side::red ? steps_that_matter(frame) : board_.steps(side);
            std::for_each(steps.begin(), steps.end(), demand_listed);
        }
    }

    void finish(Frame& frame) {
        const Node& node = *frame.node;
        line_ = node.line;
        // Every value is at least 0, and at least 1 if Red is to move. In a gadget Black must get out.
        const bool is_trivial =
            lemma_ == nullptr && !node.is_upper && node.bound <= (node.side == Side::red ? 1 : 0);
        if (!is_trivial && node.is_upper == (node.side == Side::red)) {
            demand(node.edges.size() == 1,
                   "this node needs exactly one edge: the move that its side chooses");
        } else if (!is_trivial) {
            check_nothing_is_left_out(frame);
        }
        Zone zone = node.is_upper || frame.zone.is_whole_board ? Zone{true} : std::move(frame.zone);
        if (node.uses > 1 && !node.edges.empty()) {
            checked_[&node] = {zone, contents_of(zone)};
        }
        stack_.pop_back();
        hand_up(std::move(zone));
    }

    const Proof& proof_;
    const Lemma* lemma_;
    Board board_;
    Number line_ = 0;
    std::vector<Frame> stack_;
    std::map<const Node*, std::pair<Zone, Pieces>> checked_;
};

} // namespace

void replay(const Proof& proof, const Edge& root, Side side, Rules rules, const Lemma* lemma) {
    Replay(proof, rules, lemma).run(root, side);
}

} // namespace checker
