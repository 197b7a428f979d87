#include "verdict.hpp"

#include "game.hpp"
#include "induction.hpp"
#include "proof.hpp"

namespace checker {
namespace {

Rules read_rules(const std::string& name) {
    if (name != "standard" && name != "free-stop" && name != "unforced" && name != "must-finish") {
        throw Rejection(quoted(name) + " is not 'standard', 'free-stop', 'unforced' or 'must-finish'");
    }
    return {name == "standard" || name == "free-stop", name == "standard" || name == "must-finish"};
}

void check_bounds(const Proof& proof, Rules rules, Side side, const std::string& value, Findings& findings) {
    if (!proof.exits.empty() || proof.lower.next == 0) {
        throw Rejection("a whole position has no exits, and needs a 'lower' line after its 'upper' line");
    }
    for (const Edge* root : {&proof.upper, &proof.lower}) {
        if (const std::string bound = std::to_string(proof.node(root->next).bound); bound != value) {
            throw Rejection("the stated value is " + quoted(value) + ", and this root claims " + bound,
                            root->line);
        }
        replay(proof, *root, side, rules, nullptr);
    }
    findings.established.push_back("at most " + value + ": Red's strategy wins in time against every reply");
    findings.established.push_back("at least " + value +
                                   ": Black has an answer to every try at a faster win");
}

/// Gives the `turn` line and the pieces, as a position file has them.
std::string check_position(Reader& reader, Rules rules, const std::string& value, Findings& findings) {
    const Side side = read_side(reader);
    std::string text = side == Side::red ? "turn red\n" : "turn black\n";
    const bool has_rows = reader.accept("rows");
    reader.next_line();
    if (has_rows) {
        return text + check_induction(reader, rules, side, value, findings);
    }
    const Proof proof = value == "none" ? Proof{read_pieces(reader)} : read_proof(reader);
    findings.established = {"the position is the one in the certificate: " +
                            counted(proof.pieces.size(), "piece") + ", " + name(side) + " to move"};
    if (value == "none") {
        check_defence(reader, rules, side, proof.pieces, findings);
    } else {
        check_bounds(proof, rules, side, value, findings);
    }
    for (const auto& [square, piece] : proof.pieces) {
        text += std::string{piece, ' '} + to_string(square) + "\n";
    }
    return text;
}

Basis check(Reader& reader, std::ostream& out, std::ostream* position_file) {
    reader.next_line();
    reader.expect("rules");
    const std::string rules_name = reader.word();
    const Rules rules = read_rules(rules_name);
    reader.next_line();
    reader.expect("value");
    const std::string value_text = reader.rest_of_line();
    const bool is_none = value_text == "none";
    const Ordinal value = is_none ? Ordinal{} : parse_ordinal(value_text);
    reader.next_line();

    Findings findings;
    std::string statement =
        "the position has " + (is_none ? "no value" : "the value " + value_text) + " for Red";
    std::string position;
    if (reader.accept("construction")) {
        if (position_file != nullptr) {
            throw Unreadable("it is about a construction, and --position lists finitely many pieces");
        }
        reader.rest_of_line(); // Nothing ties this name to the gadgets, so the verdict leaves it out.
        reader.next_line();
        const std::optional<Ordinal> stated = is_none ? std::nullopt : std::optional(value);
        check_gadgets(reader, rules, stated, findings) ? check_game(reader, stated, findings)
                                                       : check_ranks(reader, value, findings);
        statement = "the gadgets in this file pass their lemmas; ";
        if (findings.has_claimed_rank) {
            statement += "the tree's rank is only claimed, so no value is established";
            findings.trusted.push_back("the stated value, " + value_text + ", which rests on all of these");
        } else {
            statement += "if what is taken on trust holds, the position laid from them has " +
                         (is_none ? "no value" : "the value " + value_text) + " for Red";
        }
    } else {
        reader.expect("position");
        position = check_position(reader, rules, value_text, findings);
    }
    reader.expect("end");
    if (!reader.is_finished()) {
        throw Rejection("something follows 'end'");
    }

    out << (findings.trusted.empty() ? "verified" : "verified on trust") << ": under " << rules_name
        << " rules, " << statement << "\nEstablished:\n";
    for (const std::string& sentence : findings.established) {
        out << "  - " << sentence << '\n';
    }
    out << (findings.trusted.empty() ? "Taken on trust: nothing\n" : "Taken on trust:\n");
    for (const std::string& sentence : findings.trusted) {
        out << "  - " << sentence << '\n';
    }
    if (position_file != nullptr) {
        *position_file << "omegaboard 1\nrules " << rules_name << '\n' << position;
    }
    return findings.trusted.empty() ? Basis::rules_alone : Basis::trust;
}

} // namespace

std::optional<Basis> judge(std::istream& certificate, std::ostream& verdict, std::ostream* position_file) {
    Reader reader(certificate);
    try {
        return check(reader, verdict, position_file);
    } catch (const Rejection& rejection) {
        // Only a fault in reading has no line of its own, and the end of the file may be its cause.
        const Number line = rejection.line != 0 ? rejection.line : reader.line();
        verdict << "rejected: line " << line << ": " << rejection.what()
                << (rejection.line == 0 && reader.stops_in_mid_line() ? " (the file is cut off in this line)"
                                                                      : "")
                << '\n';
        return std::nullopt;
    }
}

} // namespace checker
