#include "game.hpp"

#include <algorithm>

namespace checker {
namespace {

std::vector<Move> jumps_from(Board& board, const Squares& squares) {
    std::vector<Move> moves;
    for (const Square square : squares) {
        board.for_each_jump(square, [&](const Move& move) {
            spend(board.pieces().size());
            moves.push_back(move);
        });
    }
    return moves;
}

std::vector<Move> moves_of(Board& board, Side side) {
    std::vector<Move> moves = jumps_from(board, board.pieces_that_can_jump(side));
    if (board.may_step(side)) {
        const std::vector<Move> steps = board.steps(side);
        moves.insert(moves.end(), steps.begin(), steps.end());
    }
    return moves;
}

/// What `look` says of the board after a move, which is then taken back.
template <typename Look>
auto after(Board& board, Side side, const Move& move, const Look& look) {
    spend(board.pieces().size());
    const std::size_t mark = board.mark();
    board.play(side, move);
    const auto seen = look();
    board.undo(mark);
    return seen;
}

bool loses_at_once(Board& board, const Move& move) {
    return after(board, Side::black, move, [&] {
        const std::vector<Move> replies = moves_of(board, Side::red);
        return std::any_of(replies.begin(), replies.end(), [&](const Move& reply) {
            return after(board, Side::red, reply, [&] { return moves_of(board, Side::black).empty(); });
        });
    });
}

/// With Black to move: the one exit that it can reach. All its other moves must lose at once.
Number only_exit(Board& board) {
    std::set<Number> exits;
    for (const Move& move : moves_of(board, Side::black)) {
        if (move.exit == 0) {
            demand(loses_at_once(board, move), "after Red's choice, Black neither leaves nor loses at once");
            continue;
        }
        demand(after(board, Side::black, move, [&] { return board.is_quiet(); }),
               "Black leaves a piece behind that can still move or be taken");
        exits.insert(move.exit);
    }
    demand(exits.size() == 1, "each capture in a choice must let Black out by exactly one exit");
    return *exits.begin();
}

/// A value, or nothing for none, which is above every ordinal.
using Worth = std::optional<Ordinal>;

bool is_less(const Worth& a, const Worth& b) { return a && (!b || compare(*a, *b) < 0); }
bool is_same(const Worth& a, const Worth& b) { return !is_less(a, b) && !is_less(b, a); }

struct GameNode {
    Number line = 0;
    std::string kind;
    std::string length = "1";
    std::vector<std::size_t> children;
    Worth worth;
};

GameNode read_game_node(Reader& reader) {
    constexpr Number max_number = 1'000'000'000;
    GameNode node{reader.line(), reader.word()};
    demand(
        std::set<std::string>{"black", "red", "chain", "endless", "ordinal", "claimed"}.contains(node.kind),
        "a node of a game is 'black', 'red', 'chain', 'endless', 'ordinal' or 'claimed'");
    if (node.kind == "chain") {
        node.length = reader.word();
        demand(node.length.find_first_not_of("0123456789") == std::string::npos && node.length[0] != '0',
               "that is not the length of a chain");
    }
    while (!reader.accept("=")) {
        node.children.push_back(
            static_cast<std::size_t>(reader.number("the number of a node", 1, max_number)) - 1);
    }
    if (const std::string text = reader.rest_of_line(); text != "none") {
        node.worth = parse_ordinal(text);
    }
    return node;
}

/// These equations have only one solution, even with cycles: where it has an ordinal, that bounds the value
/// from above, by induction on the ordinal; and where there is a value, that bounds the solution, by
/// induction on it.
void check_equation(const GameNode& node, const std::vector<GameNode>& nodes) {
    Worth supremum = Ordinal{};
    Worth least;
    for (const std::size_t number : node.children) {
        demand(number < nodes.size(), "this names a node that has no line");
        const Worth& worth = nodes[number].worth;
        const Worth above = worth ? Worth(plus(*worth, node.length)) : worth;
        spend(worth ? worth->size() : 1);
        supremum = is_less(supremum, above) ? above : supremum;
        least = is_less(worth, least) ? worth : least;
        demand(node.kind != "red" || nodes[number].kind != "red",
               "each option of Red's is a node of Black's");
    }
    if (node.kind == "red") {
        demand(node.children.size() == 2, "Red has two options");
        demand(is_same(node.worth, least), "this is not the lesser value of the two options");
    } else if (node.kind == "ordinal") {
        demand(node.worth && node.children.empty(),
               "the tree of an ordinal has a value, and lists no children");
    } else if (node.kind == "claimed") {
        demand(!is_less(node.worth, supremum), "a child's value is not below this one");
    } else {
        demand(node.kind == "black" || node.children.size() == 1, "this kind of line names one node");
        demand(node.kind != "endless" || !supremum, "the child that this names has a value");
        demand(is_same(node.worth, supremum), "the children do not give this value");
    }
}

} // namespace

void check_choice(const Proof& gadget, Rules rules) {
    Board board(gadget.pieces, rules, gadget.exits);
    const std::vector<Move> arrivals = jumps_from(board, {Square{}});
    demand(!arrivals.empty(), "Black has no move in the gadget");
    std::vector<Move> rests;
    for (const Move& move : arrivals) {
        demand(move.exit == 0, "Black jumps through a choice, and leaves Red none");
        if (!loses_at_once(board, move)) {
            rests.push_back(move);
        }
    }
    if (gadget.exits.size() < 2) {
        demand(rests.empty(), "where an option is a leaf, every move of Black's must lose at once");
        return;
    }
    demand(rests.size() == 1, "a choice has exactly one stop at which Black does not lose at once");
    board.play(Side::black, rests.front());
    demand(!board.may_step(Side::red), "Red chooses by a capture, and here Red need not capture");
    std::set<Number> exits;
    for (const Move& capture : moves_of(board, Side::red)) {
        exits.insert(after(board, Side::red, capture, [&] { return only_exit(board); }));
    }
    demand(exits.size() == 2, "Red cannot send Black out by each exit");
}

void check_game(Reader& reader, const std::optional<Ordinal>& value, Findings& findings) {
    std::vector<GameNode> nodes;
    for (; reader.accept("game"); reader.next_line()) {
        reader.expect(std::to_string(nodes.size() + 1));
        nodes.push_back(read_game_node(reader));
    }
    std::map<std::string, std::size_t> kinds;
    for (const GameNode& node : nodes) {
        try {
            check_equation(node, nodes);
        } catch (const Rejection& rejection) {
            throw Rejection(rejection.what(), node.line);
        }
        ++kinds[node.kind];
    }
    const std::size_t notes = skip_notes(reader);
    reader.expect("root");
    const Number number = reader.number("the number of a node", 1, static_cast<Number>(nodes.size()));
    const GameNode& root = nodes[static_cast<std::size_t>(number - 1)];
    demand(root.kind != "red", "a game begins with a move of Black's");
    demand(is_same(root.worth, value), "the stated value is not the root's");
    reader.next_line();

    findings.established.push_back(
        "the stated value is the root's, and at " +
        counted(nodes.size() - kinds["claimed"] - kinds["ordinal"], "node") +
        " the value follows from the children's: sup(child + 1) for Black, and the lesser option for Red");
    findings.trusted.emplace_back("the game: it is the one that the game lines describe");
    findings.trust(kinds["ordinal"], kinds["claimed"], "value", notes, "the game");
}

} // namespace checker
