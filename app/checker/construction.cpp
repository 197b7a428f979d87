#include "construction.hpp"

#include "game.hpp"

#include <algorithm>

namespace checker {
namespace {

/// What a gadget must be shown to do. The certificate chooses a role, and never the claim.
struct Role {
    std::size_t least_exits = 0;
    std::size_t most_exits = 0;
    bool rests = false;
    const char* claim = "";
};

const std::map<std::string, Role>& roles() {
    static const std::map<std::string, Role> all{
        {"start", {1, 1, false, "Black can leave by the exit, and any other move loses at once"}},
        {"ladder", {1, 1, false, "Black can leave by the exit, and any other move loses at once"}},
        {"fork", {2, 2, false, "Black can leave by either exit, and any other move loses at once"}},
        {"dead-end", {0, 0, false, "Black has a move, and every move loses at once"}},
        {"rest",
         {1, 64, true,
          "Black can rest and still get to an untouched exit; after one move of Red's, Black must leave or "
          "lose at once"}},
        {"choice",
         {0, 2, false,
          "Black must stop, and Red then sends Black out by either exit, or wins at once where an option is "
          "a leaf"}},
        {"resting-fork",
         {2, 2, true,
          "Black can leave by either exit, or rest and still get to an untouched one; after one move of "
          "Red's, Black must leave by exit 1 or lose at once"}}};
    return all;
}

void demand(bool holds, const std::string& otherwise, Number line = 0) {
    if (!holds) {
        throw Rejection(otherwise, line);
    }
}

/// What all gadgets must share, if they are to be joined.
struct Kit {
    std::multiset<std::string> roles;
    /// The number of exits of each choice.
    std::multiset<std::size_t> choices;
    std::set<Piece> runners;
    std::set<Piece> rungs;
    bool has_captives = false;
    bool red_is_free = false;
    bool start_has_spare_move = false;
};

void check_shape(const Proof& proof, const Role& role, Rules rules, Kit& kit, Number line) {
    Board board(proof.pieces, rules);
    demand(belongs_to(board.at({}), Side::black), "a gadget has Black's piece on 0,0", line);
    demand(role.least_exits <= proof.exits.size() && proof.exits.size() <= role.most_exits,
           "the gadget has the wrong number of exits for its role", line);
    kit.runners.insert(board.at({}));
    for (const Exit& exit : proof.exits) {
        kit.rungs.insert(board.at(exit.rung()));
        for (const Square square : exit.mouth()) {
            demand(square == exit.rung() ? belongs_to(board.at(square), Side::red)
                                         : board.at(square) == empty,
                   "an exit's mouth must hold its red rung and nothing else: see " + to_string(square), line);
        }
    }
    board.put({}, empty);
    demand(board.is_quiet(), "before Black enters, a black piece of the gadget can move or be taken", line);
    kit.has_captives = kit.has_captives || !board.black().empty();
}

/// A `spoil` edge stands for one exit, so no step may touch the mouths of two.
void check_exits_are_apart(const std::vector<Exit>& exits, Number line) {
    Squares reach;
    for (const Exit& exit : exits) {
        const Squares mouth = exit.mouth();
        demand(std::none_of(mouth.begin(), mouth.end(), [&](Square s) { return reach.contains(s); }),
               "two exits are so close that one move of Red's can spoil both", line);
        for (const Square square : mouth) {
            for (const Square direction : directions) {
                reach.insert({square, square + direction});
            }
        }
    }
}

bool has_pass(const Node& node) {
    return std::any_of(node.edges.begin(), node.edges.end(),
                       [](const Edge& e) { return e.kind == Edge::Kind::pass; });
}

void check_gadget(Reader& reader, Rules rules, Kit& kit, Findings& findings) {
    const Number line = reader.line();
    const std::string kind = reader.word();
    demand(roles().contains(kind), quoted(kind) + " is not a role");
    const Role& role = roles().at(kind);
    reader.rest_of_line();
    reader.next_line();
    const Proof proof = kind == "choice" ? read_bed(reader) : read_proof(reader);
    check_shape(proof, role, rules, kit, line);
    if (kind == "choice") {
        try {
            check_choice(proof, rules);
        } catch (const Rejection& rejection) {
            throw Rejection(rejection.what(), line);
        }
        kit.choices.insert(proof.exits.size());
        findings.established.push_back("the choice at line " + std::to_string(line) +
                                       ", on its own (every line played): " + role.claim);
        return;
    }

    // An exit stands for a position of value 1, and the main ladder of a resting fork for one of value 2.
    Lemma lemma{kind != "start", std::vector<Number>(proof.exits.size(), 1), proof.exits.size() > 1};
    if (kind == "resting-fork") {
        lemma.worth.back() = 2;
    }
    const Node& first = proof.node(proof.upper.next);
    demand(first.bound == (role.rests ? 2 : 1), "the upper bound is not that of the role", proof.upper.line);
    replay(proof, proof.upper, Side::black, rules, &lemma);

    // Black's first moves have now been played, and they show the ways through.
    demand(!first.edges.empty(), "Black has no move in the gadget", line);
    for (Number exit = 1; kind != "rest" && exit <= static_cast<Number>(proof.exits.size()); ++exit) {
        demand(std::any_of(first.edges.begin(), first.edges.end(),
                           [&](const Edge& e) { return e.move.exit == exit; }),
               "Black cannot jump from the entry to exit " + std::to_string(exit), line);
    }
    demand(role.rests == (proof.lower.next != 0),
           "a gadget has a 'lower' line if and only if Black rests in it", line);
    if (role.rests) {
        demand(proof.node(proof.lower.next).bound == 2, "the lower bound is not that of the role",
               proof.lower.line);
        replay(proof, proof.lower, Side::black, rules, &lemma);
    }
    if (std::any_of(proof.nodes.begin(), proof.nodes.end(), has_pass)) {
        kit.red_is_free = true;
        check_exits_are_apart(proof.exits, line);
    }
    if (kind == "start") {
        kit.start_has_spare_move =
            std::all_of(first.edges.begin(), first.edges.end(), [](const Edge& e) { return e.next != 0; });
    }
    kit.roles.insert(kind);
    findings.established.push_back("the " + kind + " at line " + std::to_string(line) + ", on its own (" +
                                   counted(proof.nodes.size(), "node") + "): " + role.claim);
}

/// The rank of one line, after checking it against those of the children that it names.
Ordinal check_rank(Reader& reader, const std::vector<Ordinal>& ranks, const std::string& kind) {
    const std::string length = kind == "chain" ? reader.word() : "1";
    demand(length.find_first_not_of("0123456789") == std::string::npos && length[0] != '0',
           quoted(length) + " is not the length of a chain");
    std::vector<const Ordinal*> children;
    while (!reader.accept("=")) {
        const Number child = reader.number("an earlier rank", 1, static_cast<Number>(ranks.size()));
        children.push_back(&ranks[static_cast<std::size_t>(child - 1)]);
    }
    const std::string text = reader.rest_of_line();
    Ordinal rank = parse_ordinal(text);
    Ordinal supremum;
    for (const Ordinal* child : children) {
        Ordinal above = plus(*child, length);
        supremum = compare(above, supremum) > 0 ? std::move(above) : supremum;
    }
    if (kind == "chain" || kind == "children") {
        demand(kind == "children" || children.size() == 1, "a chain leads to one node");
        demand(compare(rank, supremum) == 0, "the children do not give the rank " + quoted(text));
    } else {
        demand(compare(rank, supremum) >= 0, "a child's rank is not below " + quoted(text));
    }
    demand(kind != "ordinal" || children.empty() || (is_limit(rank) && children.size() <= 100),
           "only a limit ordinal lists children, and at most 100");
    for (int n = 0; kind == "ordinal" && n < static_cast<int>(children.size()); ++n) {
        demand(compare(*children[static_cast<std::size_t>(n)], fundamental(rank, n)) == 0,
               "child " + std::to_string(n) + " is not that element of the fundamental sequence of " +
                   quoted(text));
    }
    return rank;
}

} // namespace

bool check_gadgets(Reader& reader, Rules rules, const std::optional<Ordinal>& value, Findings& findings) {
    Kit kit;
    while (reader.accept("gadget")) {
        check_gadget(reader, rules, kit, findings);
    }
    const auto count = [&](const char* role) { return kit.roles.count(role); };
    const bool rests_on_forks = count("resting-fork") > 0;
    demand(count("start") == 1 && count("ladder") > 0 && count("dead-end") > 0 &&
               (rests_on_forks ? count("fork") + count("rest") == 0 : count("fork") > 0 && count("rest") > 0),
           "a construction needs one start, a ladder, a dead-end, and either a fork and a rest, or a "
           "resting-fork");
    demand(kit.runners.size() == 1 && kit.rungs.size() == 1,
           "the gadgets differ in Black's piece or in their rungs");
    demand(!kit.red_is_free || !kit.has_captives,
           "Red moves freely, and could stir the black pieces of other gadgets");
    const bool is_game = !kit.choices.empty();
    demand(!is_game || (!rests_on_forks && kit.choices == std::multiset<std::size_t>{0, 1, 1, 2}),
           "a game needs a rest, and a choice in four forms: with no leaf, with either, and with both");
    demand(value || is_game, "only a game can be without a value, and this construction has no choice");
    demand(!value || !value->empty(), "the gadgets give no position of value 0");
    demand(!rests_on_forks || compare(*value, plus({}, "1")) != 0 || kit.start_has_spare_move,
           "the position of rank 1 is a bare ladder, and the start gives Red no spare move");

    findings.trusted = {
        "the layout: the position is laid from these gadgets and their mirror images, joined exit to entry "
        "as "
        "the tree branches, and no other piece comes near enough to change the play in one",
        rests_on_forks
            ? "the ladders: each goes on for ever, with a fork for each child that is no leaf, and after "
              "every fork another whose child's rank is no less"
            : "the ladders: each exit of a rest leads to its own copy of the child, a leaf's offshoot to "
              "a dead-end, and an infinite ladder past forks",
        "the induction on the tree, which joins the lemmas to give value = rank"};
    if (kit.red_is_free) {
        findings.trusted.emplace_back("the spacing: no move of Red's touches what lies beyond two exits");
    }
    if (is_game) {
        findings.trusted.emplace_back(
            "the choices: each node of Red's has one in place of a rest, whose exits lead "
            "to the options that are not leaves; and play that follows the tree for ever "
            "has no value");
    }
    return is_game;
}

std::size_t skip_notes(Reader& reader) {
    std::size_t notes = 0;
    for (; reader.accept("note"); reader.next_line(), ++notes) {
        reader.rest_of_line();
    }
    return notes;
}

void check_ranks(Reader& reader, const Ordinal& value, Findings& findings) {
    std::vector<Ordinal> ranks;
    std::map<std::string, std::size_t> kinds{{"children", 0}, {"chain", 0}, {"ordinal", 0}, {"claimed", 0}};
    for (; reader.accept("rank"); reader.next_line()) {
        reader.expect(std::to_string(ranks.size() + 1));
        const std::string kind = reader.word();
        demand(kinds.contains(kind), quoted(kind) + " is not 'children', 'chain', 'ordinal' or 'claimed'");
        ++kinds[kind];
        ranks.push_back(check_rank(reader, ranks, kind));
    }
    const std::size_t notes = skip_notes(reader);
    reader.expect("root");
    const Number root = reader.number("the number of a rank", 1, static_cast<Number>(ranks.size()));
    demand(compare(ranks[static_cast<std::size_t>(root - 1)], value) == 0,
           "the stated value is not the root's rank");
    reader.next_line();

    findings.established.push_back(
        "the stated value is the root's stated rank, and rank = sup(child's rank + 1) at " +
        counted(kinds["children"] + kinds["chain"], "node") + " with finitely many children");
    findings.trusted.emplace_back("the tree: it is the one that the rank lines describe");
    if (kinds["ordinal"] > 0) {
        findings.established.push_back("the children listed for " + counted(kinds["ordinal"], "ordinal") +
                                       " are the first elements of the fundamental sequences");
    }
    findings.trust(kinds["ordinal"], kinds["claimed"], "rank", notes, "the ranks");
}

void Findings::trust(std::size_t ordinals, std::size_t claims, const std::string& measure, std::size_t notes,
                     const std::string& subject) {
    if (ordinals > 0) {
        trusted.emplace_back("the theorem that the tree of an ordinal has that ordinal as its rank");
    }
    has_claimed_rank = claims > 0;
    if (has_claimed_rank) {
        trusted.push_back("the " + measure + " of " + counted(claims, "node") +
                          " marked 'claimed': it was only checked to be above the children listed");
    }
    if (notes > 0) {
        trusted.push_back(counted(notes, "note") + " on " + subject + ", which this program does not read");
    }
}

} // namespace checker
