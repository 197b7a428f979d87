#include <omegaboard/draughts/search.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/gadgets/blueprint.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/values/certificate.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const std::filesystem::path fixtures = OMEGABOARD_SOURCE_DIR "/tests/checker";

Outcome check(const std::string& certificate, const std::string& arguments = "-") {
    return Folder().shell(shell_quoted(OMEGABOARD_CHECKER) + " " + arguments, certificate);
}

bool holds(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// Gives the checker's output.
std::string require_verified(const std::string& certificate, const Ordinal& value,
                             const std::string& verdict) {
    const Outcome outcome = check(certificate);
    INFO(outcome.out << outcome.err << certificate.substr(0, 2'000));
    REQUIRE(outcome.status == 0);
    REQUIRE(outcome.out.starts_with(verdict + ": "));
    REQUIRE(outcome.first_line().ends_with("has the value " + to_string(value) + " for Red"));
    return outcome.out;
}

std::string refusal(const Position& position, const Ordinal& value, const ValueLimits& limits = {}) {
    try {
        return "a certificate of " + std::to_string(certify(position, value, limits).size()) + " bytes";
    } catch (const NoCertificate& error) {
        return error.what();
    }
}

Position baits(int value) {
    Position position{{}, Colour::red};
    position.board.put({0, 0}, Piece::black_king);
    position.board.fill({{0, 2}, {2, 2}, value - 1}, Piece::red_pawn);
    position.board.fill({{2 * value - 1, 2 * value - 1}, {1, 1}, 2}, Piece::red_pawn);
    return position;
}

int scale() {
    const char* given = std::getenv("OMEGABOARD_TEST_SCALE");
    return given == nullptr ? 1 : std::stoi(given);
}

} // namespace

TEST_CASE("certificates of version 1 stay readable, however they were saved") {
    const std::map<std::string, std::string> values{
        {"baits-3", "3"}, {"relay-2", "2"}, {"relay", "w^2+3"}, {"king-fork", "w^2+3"}};
    for (const auto& [name, text] : values) {
        const std::string certificate = text_of(fixtures / "sound" / (name + ".cert"));
        const Ordinal value = parse_ordinal(text);
        for (const std::string& saved : {certificate, "\xEF\xBB\xBF" + replaced(certificate, "\n", "\r\n"),
                                         replaced(replaced(certificate, "\n", "\r"), " ", "\t")}) {
            require_verified(saved, value, value.is_finite() ? "verified" : "verified on trust");
        }
    }
}

TEST_CASE("each tampered certificate is rejected, with the reason that it names") {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(fixtures / "tampered")) {
        const std::string text = text_of(entry.path());
        const std::string label = "# Reason: ";
        REQUIRE(holds(text, label));
        const std::size_t start = text.find(label) + label.size();
        const Outcome outcome = check(text);
        INFO(entry.path() << outcome.out << outcome.err);
        CHECK(outcome.status == 1);
        CHECK(outcome.out.starts_with("rejected: line "));
        CHECK(holds(outcome.first_line(), text.substr(start, text.find('\n', start) - start)));
        ++count;
    }
    CHECK(count >= 35);
}

TEST_CASE("no edge of a gadget's proof can be left out") {
    const std::string certificate = text_of(fixtures / "sound/king-fork.cert");
    for (std::size_t at = certificate.find("gadget resting-fork");
         (at = certificate.find("\n  ", at + 1)) != std::string::npos;) {
        const std::size_t length = certificate.find('\n', at + 1) - at;
        INFO(certificate.substr(at, length));
        CHECK(check(std::string(certificate).erase(at, length)).status == 1);
    }
}

TEST_CASE("what is no certificate is told apart from a wrong one") {
    const std::string start = "omegaboard-certificate 1\nrules standard\nvalue ";
    const std::vector<std::pair<Outcome, std::string>> cases{
        {check(start + std::string(100'000, '(') + "\n"), "nested too deeply"},
        {check(start + "0\nposition black\nB 0,10000000000000000000\n"), "at most 18 digits"},
        {check(""), "it is empty"},
        {check("omegaboard 1\nB 0,0\n"), "it is a position"},
        {check("omegaboard-certificate 3\n"), "reads version 1"},
        {check("\x1B[32momegaboard-certificate 1\n"), "colour codes"},
        {check("", "absent.cert"), "no file that can be opened"},
        {check("", ""), "Usage"}};
    for (const auto& [outcome, reason] : cases) {
        INFO(outcome.err);
        CHECK(outcome.status == 2);
        CHECK(holds(outcome.err, reason));
    }
}

TEST_CASE("random positions are certified, and a changed one passes only if its value is the same") {
    std::mt19937 random(4);
    int survivors = 0;
    int rejected = 0;
    for (int left = 30 * scale(); left > 0;) {
        const naive::State state = naive::scatter(random, 1 + left % 2, 3 + left % 3, 7);
        const Position position = naive::position_of(state);
        const SearchResult found = search(position, Colour::red, {3, 3'000});
        if (found.at_most != found.at_least || found.at_least < 2 || found.at_least > 3) {
            continue;
        }
        --left;
        const int value = static_cast<int>(found.at_least);
        const std::string certificate = certify(position, value);
        require_verified(certificate, value, "verified");
        // A further red piece is what a wrong zone, or a wrong escape, would overlook.
        for (int tries = 0; tries < 4; ++tries) {
            const long y = static_cast<long>(random() % 11) - 2;
            const long x = static_cast<long>(random() % 6) * 2 - 2 + y % 2;
            const std::string line = "\nR " + std::to_string(x) + "," + std::to_string(y);
            const std::string changed = std::string(certificate).insert(certificate.find("\nnode 1 "), line);
            if (check(changed).status != 0) {
                ++rejected;
                continue;
            }
            ++survivors;
            Position crowded = position;
            crowded.board.put({x, y}, Piece::red_king);
            INFO(changed);
            CHECK(naive::value(naive::state_of(crowded), 'r', value) == value);
        }
    }
    CHECK(survivors > 10);
    CHECK(rejected > 10);
}

TEST_CASE("escapes and zones keep long and crowded proofs small") {
    const std::string long_one = certify(baits(20), 20);
    CHECK(long_one.size() < 20'000);
    CHECK(holds(require_verified(long_one, 20, "verified"), "Taken on trust: nothing"));

    const Position crowded =
        embed_truncated(Tree::of(3), Construction::king(Rules::standard), Rules::standard, 1);
    REQUIRE(crowded.board.pieces()->size() > 1'000);
    const std::string certificate = certify(crowded, 3);
    CHECK(certificate.size() < 100'000);
    require_verified(certificate, 3, "verified");
}

TEST_CASE("a long forced line is replayed on a small stack") {
    const Position chain = embed_truncated(Tree::of(1'500), Construction::relay(), Rules::standard, 1);
    const Outcome outcome =
        Folder().shell("ulimit -s 128; " + shell_quoted(OMEGABOARD_CHECKER) + " -", certify(chain, 1'500));
    CHECK(outcome.first_line().ends_with("has the value 1500 for Red"));
}

TEST_CASE("every construction is certified, with what is taken on trust") {
    for (const Setting& setting : all_settings) {
        const std::string out = require_verified(certify(setting.of("w^w+2"), parse_ordinal("w^w+2")),
                                                 parse_ordinal("w^w+2"), "verified on trust");
        const std::string trusted = out.substr(out.find("Taken on trust:"));
        CHECK(holds(trusted, "the layout"));
        CHECK(holds(trusted, "the induction"));
        require_verified(certify(setting.of("0"), 0), 0, "verified");
    }
    require_verified(certify(theorem_3.of("1"), 1), 1, "verified on trust");
    // These have finitely many pieces, so nothing needs to be trusted.
    require_verified(certify(relay.of("7"), 7), 7, "verified");
}

TEST_CASE("a blueprint of one's own is certified if its lemmas hold") {
    detail::Blueprint blueprint = *Construction::relay().blueprint();
    blueprint.name = "mine # with\na line break";
    const auto position = [&] {
        return embed(Tree::of(Ordinal::omega()),
                     Construction(std::make_shared<const detail::Blueprint>(blueprint)), Rules::free_stop);
    };
    blueprint.end.pieces.back().piece = Piece::red_king;
    require_verified(certify(position(), Ordinal::omega()), Ordinal::omega(), "verified on trust");
    blueprint.end.pieces.pop_back();
    CHECK(holds(refusal(position(), Ordinal::omega()), "the lemma of the gadget 'leaf' fails"));
}

TEST_CASE("the checker's ordinals and fundamental sequences agree with the library's") {
    std::mt19937_64 random(9);
    std::vector<Ordinal> ordinals;
    for (const char* text :
         {"10^30", "w*10^20", "w^(10^20)", "e_1", "e_w", "phi(w,0)", "phi(w,1)", "phi(e_0,e_0)"}) {
        ordinals.push_back(parse_ordinal(text));
    }
    for (int i = 0; i < 30 * scale(); ++i) {
        ordinals.push_back(Ordinal::omega() + random_veblen_ordinal(random, 3));
    }
    for (const Ordinal& ordinal : ordinals) {
        require_verified(certify(relay.of(Tree::of(ordinal)), ordinal), ordinal, "verified on trust");
    }
}

TEST_CASE("a finite graph's ranks are all checked") {
    const Tree tree = Tree::of_graph({{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}, {2, 4}});
    const std::string out = require_verified(certify(theorem_3.of(tree), 3), 3, "verified on trust");
    CHECK(holds(out, "at 4 nodes with finitely many children"));
    CHECK_FALSE(holds(out, "claimed"));
}

TEST_CASE("a program's infinite family is claimed, and carries its derivation") {
    const Tree tree = read_tree_program("# squares\n[[chain(n^2) for n], leaf]").tree;
    const std::string certificate = certify(relay.of(tree), Ordinal::omega() + 1);
    CHECK(holds(certificate, "note derivation: "));
    const Outcome outcome = check(certificate);
    REQUIRE(outcome.status == 0);
    CHECK(holds(outcome.first_line(), "only claimed"));
    const std::string& out = outcome.out;
    CHECK(holds(out.substr(out.find("Taken on trust:")), "the rank of 1 node marked 'claimed'"));
}

TEST_CASE("what cannot be certified is refused with the reason") {
    CHECK(holds(refusal(baits(3), 2), "did not find Red's win"));
    CHECK(holds(refusal(baits(3), 4), "Red wins sooner"));
    CHECK(holds(refusal(baits(3), 3, {.effort = 0}), "too large"));
    CHECK(holds(refusal(baits(3), 3, {.should_stop = [] { return true; }}), "stopped"));
    CHECK(holds(refusal(relay.of("w"), 5), "the tree's rank, which is w"));
    CHECK(holds(refusal(Setting{"king-fork", Rules::unforced}.of("w"), Ordinal::omega()),
                "fails under unforced"));
    const auto position = [](const std::string& lines) {
        return parse_record("omegaboard 1\n" + lines).position;
    };
    CHECK(holds(refusal(position("B 0,0\nray R 1,1 step 2,2\nr 9,1\n"), 2), "gives 1, not 2"));
    CHECK(holds(refusal(position("pattern binary-tree\n"), 1), "this pattern is none of them"));
    CHECK(holds(refusal(position("tree relay w^2\nmove offshoot 2\n"), parse_ordinal("w*2+1")),
                "played in or edited"));
    CHECK(holds(refusal(position("r 0,1000000000000000000000\n"), 0), "10^17"));
    CHECK(holds(refusal({Board(Window{{0, 0}, {7, 7}})}, 0), "edges"));
}

TEST_CASE("verify --certificate writes a file only for a proved value") {
    const Folder folder;
    const std::string game = to_string(Record::of(baits(3))) + "move 0,2 to 1,1\n";
    folder.write("p.pos", game);
    CHECK(run(folder, {"verify", "p.pos", "--certificate", "p.cert"}).status == 0);
    const Outcome listed = check(folder.read("p.cert"), "--position -");
    CHECK(holds(listed.err, "has the value 2 for Red"));
    CHECK(parse_record(listed.out).position.board.pieces() == parse_record(game).position.board.pieces());

    CHECK(run(folder, {"verify", "p.pos", "--claim", "5", "--certificate", "wrong.cert"}).status == 1);
    const Outcome drawn =
        run(folder, {"verify", "-", "--certificate", "none.cert"}, "omegaboard 1\nedges 0,0 3,3\nB 0,0\n");
    CHECK(drawn.status == 3);
    CHECK(holds(drawn.err, "no certificate was written: the board has edges"));
    CHECK(run(folder, {"verify", "p.pos", "--certificate", "./p.pos"}).status == 2);
    CHECK(folder.read("p.pos") == game);
    CHECK(folder.names() == std::set<std::string>{"p.cert", "p.pos"});
}
