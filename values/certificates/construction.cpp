// The two halves of a construction's certificate: its gadgets' lemmas, and its tree's ranks.
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/values/certificates/provers.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace omegaboard::detail {
namespace {

/// Writes out the lemma's "at most", with the forcing moves that it found.
class GadgetAttack {
public:
    GadgetAttack(Proof& proof, const Lemma& lemma, bool needs_spare_move)
        : proof_(proof), lemma_(lemma), bed_(lemma.bed), needs_spare_move_(needs_spare_move) {}

    NodeNumber every_move(const Position& position, std::size_t number, bool is_first) {
        std::set<Square> unused;
        const TestBed::Choices choices =
            bed_.black_moves(position, is_first && lemma_.role != Role::start, unused);
        ProofNode node{Colour::black, Bound::at_most, number};
        for (const TestBed::Departure& way : choices.departures) {
            node.edges.push_back(edge_of(way));
            if (needs_spare_move_) {
                node.edges.back().next = win_at_once({way.jumper.board(), Colour::red, position.rules}, true);
            }
        }
        for (const TestBed::Arrival& arrival : choices.arrivals) {
            const auto rest = std::ranges::find_if(
                lemma_.rests, [&](const Rest& known) { return known.arrival == arrival.move; });
            const bool rests = is_first && rest != lemma_.rests.end();
            node.edges.push_back(
                {arrival.move, "", rests ? force(*rest) : win_at_once(arrival.position, false)});
        }
        return proof_.add(std::move(node));
    }

private:
    NodeNumber force(const Rest& rest) {
        const NodeNumber next = every_move(play_unchecked(rest.position, *rest.forcing), 1, false);
        return proof_.add({Colour::red, Bound::at_most, 2, {{rest.forcing, "", next}}});
    }

    NodeNumber win_at_once(const Position& position, bool spares_exits) {
        std::set<Square> spared;
        for (const Port& exit : spares_exits ? bed_.gadget().exits : std::vector<Port>{}) {
            spared.insert({bed_.square(exit.point), bed_.square(exit.point + along(exit.heading, 1))});
        }
        for (const Move& move : TestBed::red_moves(position)) {
            if (!spared.contains(move.from) && !spared.contains(move.to()) &&
                !has_move(play_unchecked(position, move))) {
                const NodeNumber over = proof_.add({Colour::black, Bound::at_most, 0});
                return proof_.add({Colour::red, Bound::at_most, 1, {{move, "", over}}});
            }
        }
        throw NoCertificate("the gadget '" + bed_.gadget().name + "' leaves Red no move that wins at once");
    }

    Proof& proof_;
    const Lemma& lemma_;
    const TestBed& bed_;
    bool needs_spare_move_;
};

std::string role_of(const Lemma& lemma) {
    switch (lemma.role) {
    case Role::start: return "start";
    case Role::rest: return "rest";
    case Role::resting_fork: return "resting-fork";
    case Role::choice: return "choice";
    case Role::passage: break;
    }
    const std::size_t exits = lemma.bed.gadget().exits.size();
    return exits == 0 ? "dead-end" : exits == 1 ? "ladder" : "fork";
}

/// A user's text, as the rest of one line.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' || c == '#' || c == 127; }, ' ');
    return text;
}

/// Unfolds a tree as far as is useful. Equal lines are written once.
class RankWriter {
public:
    /// The number of the tree's line. Infinitely many children are sampled, `levels` times on each path.
    std::size_t write(const Tree& tree, int depth, int levels) {
        if (const auto found = seen_.find(tree.node().identity()); found != seen_.end()) {
            return found->second.second;
        }
        const std::string line = children_of(tree, depth, levels) + " = " + to_string(tree.rank());
        const auto [place, is_new] = numbers_.emplace(line, numbers_.size() + 1);
        if (is_new) {
            text += "rank " + std::to_string(place->second) + " " + line + "\n";
            has_claims = has_claims || line.starts_with("claimed");
        }
        if (text.size() > max_bytes) {
            throw NoCertificate("the proof is too large: the tree's ranks take more than 100 MB");
        }
        seen_.emplace(tree.node().identity(), std::pair(tree, place->second));
        return place->second;
    }

    std::string text;
    bool has_claims = false;

private:
    std::string children_of(const Tree& tree, int depth, int levels) {
        const bool is_spent = ++visits_ > max_visits || depth > max_depth || !Budget::has_stack();
        if (const Integer length = is_spent ? 0 : tree.chain_length(); !length.is_zero()) {
            return "chain " + length.to_string() + " " +
                   std::to_string(write(tree.descend(length), depth + 1, levels));
        }
        const Count count = tree.child_count();
        std::string line = tree.node().ordinal() ? "ordinal" : "claimed";
        if (count && (count->is_zero() || (*count <= max_children && !is_spent))) {
            line = "children";
            for (Integer index = 0; index < *count; ++index) {
                line += " " + std::to_string(write(tree.child(index), depth + 1, levels));
            }
            return line;
        }
        try {
            for (int index = 0; index < sampled_children && levels > 0 && !is_spent; ++index) {
                line += " " + std::to_string(write(tree.child(index), depth + 1, levels - 1));
            }
        } catch (const LimitError&) {
            // A child too large to write down only shortens the sample.
            return line;
        }
        return line;
    }

    static constexpr std::size_t max_visits = 100'000;
    static constexpr std::size_t max_bytes = std::size_t{100} << 20;
    static constexpr int max_depth = 1'000;
    static constexpr int max_children = 10'000;
    static constexpr int sampled_children = 3;

    std::map<std::string, std::size_t> numbers_;
    /// The trees are kept, so that no later one takes over an identity.
    std::map<const void*, std::pair<Tree, std::size_t>> seen_;
    std::size_t visits_ = 0;
};

} // namespace

std::string notes_on(const Tree& tree) {
    try {
        const std::string program = to_program(tree);
        std::string text;
        std::istringstream lines(program);
        for (std::string line; std::getline(lines, line);) {
            text += "note program: " + on_one_line(line.substr(0, line.find('#'))) + "\n";
        }
        for (const std::string& step : read_tree_program(program, {}, true).derivation) {
            text += "note derivation: " + on_one_line(step) + "\n";
        }
        return text;
    } catch (const InputError&) {
        return "";
    }
}

ProofEdge edge_of(const TestBed::Departure& departure) {
    return {departure.jumper.move(), "exit " + std::to_string(departure.exit + 1)};
}

std::string gadget_sections(const EmbeddedTree& embedded, Rules rules, const Ordinal& rank,
                            const ValueLimits& limits) {
    const auto lemmas = lemmas_of(embedded, rules);
    const auto& blueprint = embedded.blueprint;
    std::string text = "construction " + on_one_line(blueprint->name) + "\n";
    for (const Lemma& lemma : lemmas->all) {
        const TestBed& bed = lemma.bed;
        const Gadget& gadget = bed.gadget();
        if (!lemma.holds()) {
            throw NoCertificate("the lemma of the gadget '" + gadget.name + "' fails under " +
                                std::string(name(rules)) + ", and a certificate needs all of them");
        }
        text += "\ngadget " + role_of(lemma) + " " + on_one_line(gadget.name) + "\n" +
                piece_lines(*bed.position().board.pieces());
        for (const Port& exit : gadget.exits) {
            text += "exit " + to_string(bed.square(exit.point)) + " heading " +
                    to_string(bed.square(along(exit.heading, 1))) + "\n";
        }
        // A choice has so few lines that the checker plays them all for itself.
        if (lemma.role == Role::choice) {
            continue;
        }
        // Where Black rests on forks, the position of rank 1 has none: it is one bare ladder.
        const bool is_bare = lemma.role == Role::start && blueprint->rests_on_forks() && rank == 1;
        const bool rests = lemma.role == Role::rest || lemma.role == Role::resting_fork;
        Proof proof(limits);
        const NodeNumber upper = GadgetAttack(proof, lemma, gadget.exits.size() > 1 || is_bare)
                                     .every_move(bed.position(), rests ? 2 : 1, true);
        text += proof.text(upper, rests ? prove_safe_rest(proof, bed) : 0);
    }
    if (!lemmas->lower) {
        throw NoCertificate("Red moves freely in this construction, and could stir Black's other pieces");
    }
    return text;
}

std::string rank_lines(const Tree& tree) {
    constexpr int sampled_levels = 2;
    RankWriter writer;
    const std::size_t root = writer.write(tree, 0, sampled_levels);
    return writer.text + (writer.has_claims ? notes_on(tree) : "") + "root " + std::to_string(root) + "\n";
}

} // namespace omegaboard::detail
