#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/checker/verdicts.hpp>
#include <omegaboard/tests/support/command.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/values/families.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

std::string stored(const std::string& name) {
    return text_of(OMEGABOARD_SOURCE_DIR "/tests/stored/" + name + ".certificate");
}

std::string rows_with(const std::string& value, const std::string& rest,
                      const std::string& rules = "standard") {
    return "omegaboard-certificate 2\nrules " + rules + "\nvalue " + value + "\nposition " + rest + "\nend\n";
}

/// The position that a verified certificate prints must be the one that it was made for.
std::string require_certified(const Position& position, const std::optional<Ordinal>& value) {
    const std::string certificate = value ? certify(position, *value) : certify_none(position);
    std::ostringstream file;
    REQUIRE(verdict_on(certificate, &file) ==
            "verified: under " + std::string(name(position.rules)) + " rules, the position has " +
                (value ? "the value " + to_string(*value) : "no value") + " for Red");
    const Position printed = parse_record(file.str()).position;
    const Window window{{-90, -10}, {90, 150}};
    CHECK(printed.turn == position.turn);
    CHECK((naive::window_of(printed, window).pieces == naive::window_of(position, window).pieces));
    return certificate;
}

/// The bounds that the checker has worked out, if it came so far. Nothing stands for no value.
std::optional<std::array<std::optional<Ordinal>, 2>> bounds_from(std::string certificate) {
    const std::size_t start = certificate.find("\nvalue ") + 1;
    certificate.replace(start, certificate.find('\n', start) - start, "value w^w");
    const std::string verdict = verdict_on(certificate);
    const std::string words = "gives the bounds ";
    if (verdict.find(words) == std::string::npos) {
        return std::nullopt;
    }
    const std::string both = verdict.substr(verdict.find(words) + words.size());
    const auto read = [](const std::string& text) {
        return text == "none" ? std::nullopt : std::optional(parse_ordinal(text));
    };
    return std::array{read(both.substr(0, both.find(" and "))), read(both.substr(both.find(" and ") + 5))};
}

bool is_at_most(const std::optional<Ordinal>& a, const std::optional<Ordinal>& b) {
    return !b || (a && *a <= *b);
}

} // namespace

TEST_CASE("combs of any size are certified with their own pieces, also where they end at block 10^12") {
    std::mt19937 random(20);
    for (const Comb::Tooth tooth : {Comb::Tooth::relays, Comb::Tooth::column, Comb::Tooth::capture}) {
        for (int round = 0; round < 2; ++round) {
            Comb comb = Comb::random(tooth, random);
            CAPTURE(comb.text());
            require_certified(comb.position(), tooth == Comb::Tooth::capture ? 1 : Ordinal::omega());
            const Integer end = pow(Integer(10), 12);
            comb.edits = comb.blocked_at(end);
            require_certified(comb.position(),
                              Ordinal(tooth == Comb::Tooth::capture  ? 1
                                      : tooth == Comb::Tooth::column ? comb.size(end - 1)
                                                                     : comb.size(end - 1) + 1));
        }
    }
    require_certified(Comb{.tooth = Comb::Tooth::comb}.position(), parse_ordinal("w*2"));
    require_certified(Comb{.edits = "move offshoot 4\nmove forced\n"}.position(), 5);
}

TEST_CASE("a loose pawn that stays behind in the rounds of a chain must be named") {
    Comb comb;
    comb.edits = "clear " + to_string(comb.square(comb.fork(1000) - 2, 6)) + "\n" + comb.blocked_at(2000);
    const std::string still = " still " + to_string(comb.square(comb.fork(1000) - 2, 5));
    // It has one move left at the end.
    require_rejected(require_certified(comb.position(), 2001), {{still, "", "the next round begins"}});
}

TEST_CASE("combs of other shapes are certified") {
    for (const auto& [text, value] : other_shapes()) {
        CAPTURE(text);
        require_certified(parse_record(text).position,
                          value == "none" ? std::nullopt : std::optional(parse_ordinal(value)));
    }
}

TEST_CASE("the command certifies figure 7 and a draw, and says why not where it cannot") {
    const Folder folder;
    folder.write("draw.pos", "omegaboard 1\nB 0,0\nR 8,8\nray r 0,-4 step 2,0\n");
    for (const std::string file :
         {"paper:7", "families:even-columns", "families:two-combs", "paper:4", "paper:9", "draw.pos"}) {
        CAPTURE(file);
        CHECK(run(folder, {"verify", file, "--depth", "0", "--lines", "0", "--certificate", "c"}).status ==
              0);
        CHECK(folder.shell(shell_quoted(OMEGABOARD_CHECKER) + " --require-proof c").status == 0);
    }
    const Outcome refused = run(folder, {"verify", "paper:9-pawns", "--certificate", "no"});
    CHECK(refused.status == 3);
    CHECK_THAT(refused.err, ContainsSubstring("needs a proof by induction"));
    CHECK_THROWS_WITH(certify_none(Comb{}.position()), ContainsSubstring("gives w, not none"));
    CHECK_THROWS_WITH(
        certify(Comb{.edits = "r 0,1" + std::string(30, '0') + "\n"}.position(), Ordinal::omega()),
        ContainsSubstring("more than 30 digits"));
}

TEST_CASE("each rule about rows, ladders and escapes has a certificate that breaks it") {
    const std::string bait = "step i^2+9i-2j+18,i^2+13i+2j+40 ";
    const std::string far = "1000000000003000000000000";
    require_rejected(stored("family"),
                     {{"value w", "value w + 1", "gives the bounds w and w"},
                      {"value w", "value none", "gives the bounds w and w"},
                      {"r n^2-n,n^2+7n", "r n^2-n,n^2+8n", "light"},
                      {"for n from 1", "for nm from 1", "an index is a letter"},
                      {"for n from 1 {", "for n from 1 {\nfor n from 1 {", "an index is a letter"},
                      {"for n from 1 {", "for a from 0 {\nfor b from 0 {\nfor c from 0 {\nfor n from 1 {",
                       "at most 3 deep"},
                      {"B 0,0", "B 2n,0", "indices that are open here"},
                      {"lift 0,0", "lift 2i,0", "indices that are open here"},
                      {"B 0,0", "K 0,0", "expected b, B, r, R"},
                      {"step 2,2", "step 0,0", "cannot be 0,0"},
                      {"loose 0,0", "loose", "not listed"},
                      {"loose", "ray b 0,-8 step 4,0\nloose", "not listed"},
                      {"loose", "b 0,-80\nr -1,-79\nr 1,-79\nr -2,-78\nr 2,-78\nr -1,-81\nr 1,-81\nloose",
                       "only a lone black"},
                      {"B 0,0", "b 0,0", "only a lone black piece that may go that way"},
                      {"block i+3\n", "", "may depend on the indices"},
                      {"loose", "r " + far + "," + far + "\nloose", "may lack a red rung, or be blocked"},
                      {"step 2,2", "step 2,2 count " + far, "may lack a red rung"},
                      {"loose", "clear 1000000000001000000000000,1000000000005000000000002\nloose",
                       "may depend on the indices"},
                      {"loose", "R 1000000000001000000000000,1000000000005000000000002\nloose",
                       "a piece may depend on the indices"},
                      {"loose", "R 1000000000000999999999900,1000000000004999999999900\nloose",
                       "too near the way of escape"},
                      {"lift 0,0", "lift 2,0", "no piece there can jump"},
                      {"lift 0,0 landing {", "step 0,0 -1,1 open\nlift 0,0 landing {", "a jump is due"},
                      {"lift 0,0 landing {", "lift 0,0 landing {\nstop open", "may not stop here"},
                      {"      landing {  # 0", "landing {\nstop open", "may not stop here"},
                      {"      landing {  # 0", "landing {\njump 1,1 open", "cannot jump that way"},
                      {"jump -1,1 landing {  # 1", "jump 1,-1 landing {", "cannot jump that way"},
                      {"jump 1,-1 landing {", "ladder 1,-1 1 {", "may lack a red rung"},
                      {"rules standard", "rules free-stop", "gives the bounds w and none"},
                      {"rules standard", "rules must-finish", "gives the bounds w and none"},
                      {"step 3,5 -1,-1", "step 3,5 1,1", "this step is illegal"},
                      {"step 3,5 -1,-1", "step 3,3 1,-1", "this step is illegal"},
                      {"elsewhere -1,-1 i-j+2", "", "gives the bounds 3 and w"},
                      {"elsewhere -1,-1 i-j+2", "elsewhere -1,-1 i-j+1", "gives the bounds 3 and w"},
                      {"elsewhere -1,-1 i-j+2", "elsewhere -1,-1 endless", "too near the way of escape"},
                      {"elsewhere -1,-1 i-j+2", "elsewhere -1,1 i-j+2", "too near the way of escape"},
                      {"elsewhere -1,-1 i-j+2", "elsewhere -1,-1 i-j-1", "may be negative"},
                      {bait + "1,-1 moves {", bait + "1,-1 moves {\nelsewhere 1,1 1", "a jump is due"},
                      {"each moves {", "each escape 1,1 1", "begins with Black's move"},
                      {bait + "-1,-1 moves {", bait + "-1,-1 escape 1,1 1", "next to the one that escapes"},
                      {"at i^2+11i+28", "at i^2+11i+30", "does not begin at the next landing"},
                      {"at i^2+11i+28", "at 28", "a round may be empty"},
                      {"rounds i+5 at", "rounds i+4 at", "does not end where the next one begins"},
                      {"rounds i+5 at", "rounds i-1 at", "a count may be negative"},
                      {"rounds 4 at 2i+20", "rounds endless at 2i+20", "may depend on the indices"},
                      {"rounds i+3 at", "rounds i+2 at", "do not reach the ladder's end"},
                      {"rounds endless at", "rounds 100 at", "do not reach the ladder's end"},
                      {"    } moves {  # 1", "open\n} moves {", "nothing can follow endless rounds"}});
}

TEST_CASE("each rule about cages and induction has a certificate that breaks it") {
    require_rejected(stored("comb"),
                     {{"10n-8,10n+2 step -5,5 count n", "10n-8,10n+2 step -5,5 count n-1", "not listed"},
                      {"10n-9,10n+5 step -5,5 count n", "10n-9,10n+5 step -5,5 count 1000", "not listed"},
                      {"loose", "clear 9999999999992,10000000000004\nloose", "not listed"},
                      {"block i\n", "", "not listed"},
                      {"loose", "b 3,-1\nr 2,0\nr 4,0\nr 5,1\nr 2,-2\nr 4,-2\nloose", "beside the ladder"},
                      {"repeat i+1", "repeat i+2", "no piece there can jump"},
                      {"repeat i+1", "repeat i-1", "a count may be negative"},
                      {"gain 1", "gain 0", "gives the bounds 2 and none"},
                      {"gain 1", "gain 2", "gives the bounds 2 and w"},
                      {"gain 1", "gain -1", "is not a number of moves"},
                      {"shift -5,5", "shift 0,0", "cannot be 0,0"},
                      {"r 2,-2 ", "", "the next round begins"},
                      {"r 2,-2 ", "R 2,-2 ", "the next round begins"},
                      {"r 2,-2 ", "r 2,-2 clear 4,-2 ", "the next round begins"},
                      {"each moves {", "each again", "the next round begins"},
                      {"last moves {", "last again", "the next round begins"},
                      {"proof moves {", "proof again", "the next round begins"},
                      {"stop again", "stop open", "gives the bounds"}});
    require_rejected(stored("endless"),
                     {{"value none", "value w", "gives the bounds none and none"},
                      {"stop again", "stop open", "gives the bounds 1 and none"},
                      {"10n-5,10n+5 step -5,5", "10n-5,10n+5 step -5,5 count 1000000000000", "not listed"}});
}

TEST_CASE("a round must give the turn back, free no piece, and lay later changes over earlier ones") {
    const std::string start =
        "black rows\nB 0,0\nR 0,-4\nloose 0,0\nproof repeat endless from 0,0 shift 1,1 gain 0 changes ";
    // After Black's move alone the changes are these, but Red has not moved.
    CHECK_THAT(
        verdict_on(rows_with("none", start + "clear 0,0 B 1,1 {\neach moves {\nstep i,i 1,1 again\n}\n}")),
        ContainsSubstring("the next round begins"));
    // Both walk on together. The round is sound, but says nothing of Red's other steps.
    const std::string both = "clear 0,0 B 1,1 clear 0,-4 R 1,-3 {\neach moves {\nstep i,i 1,1 moves {\nstep "
                             "i,i-4 1,1 again\n}\n}\n}";
    CHECK_THAT(verdict_on(rows_with("none", start + both)), ContainsSubstring("gives the bounds 0 and none"));
    // Here the red king's first step opens a cage.
    const std::string caged = "b 1,-5\nr 2,-4\nr 3,-3\nr -1,-3\nr 0,-6\nr 2,-6\nloose";
    std::string text = start + both;
    for (const auto& [old, with] : {std::pair<std::string, std::string>{"loose", caged},
                                    {"endless", "1"},
                                    {"each", "last open\neach"}}) {
        text.replace(text.find(old), old.size(), with);
    }
    CHECK_THAT(verdict_on(rows_with("none", text)), ContainsSubstring("the next round begins"));
}

TEST_CASE("Red has no move only without pieces, and a step to the box's edge needs an answer") {
    require_rejected(
        rows_with("none", "red rows\nray r 1,1 step 2,2\nray clear 1,1 step 2,2\nloose\nproof moves {\n}"),
        {{"clear 1,1 step 2,2", "clear 1,1 step 4,4", "gives the bounds 1 and none"},
         {"clear 1,1 step 2,2", "clear 1,1 step 2,2 count 1000000000000", "gives the bounds 1 and none"}});
    require_rejected(rows_with("none", "red rows\nB 0,0\nR -3,9\nray r 3,-1 step 2,0\nloose 0,0\nproof moves "
                                       "{\nelsewhere 1,1 endless\n}"),
                     {{"R -3,9", "R -2,8", "too near"},
                      {"R -3,9", "R 8,-2", "too near"},
                      {"R -3,9", "r 8,0", "too near"},
                      {"R -3,9", "R 0,2", "too near"},
                      {"R -3,9", "R -2,0", "gives the bounds 1 and none"},
                      {"R -3,9", "r 1,-1", "next to the one that escapes"}});
}

TEST_CASE(
    "a proof with any one number changed, or any part left open, bounds the value truly or not at all") {
    std::mt19937 random(22);
    int bounded = 0;
    for (const auto& [file, value] : {std::pair{"family", std::optional(Ordinal::omega())},
                                      {"comb", Ordinal::omega()},
                                      {"endless", std::nullopt}}) {
        const std::string sound = stored(file);
        const std::size_t start = sound.find("\nloose");
        for (int tries = 0; tries < 100; ++tries) {
            std::string changed = sound;
            const std::size_t at = changed.find_first_of(tries % 2 == 0 ? "0123456789" : "{",
                                                         start + random() % (sound.size() - start));
            if (at != std::string::npos && changed[at] != '{') {
                changed[at] = static_cast<char>('0' + random() % 10);
            } else if (at != std::string::npos) {
                std::size_t end = at + 1;
                for (int depth = 1; depth > 0; ++end) {
                    depth += changed[end] == '{' ? 1 : changed[end] == '}' ? -1 : 0;
                }
                changed.replace(at, end - at, "{\n}");
            }
            if (const auto bounds = bounds_from(changed)) {
                ++bounded;
                CAPTURE(changed);
                CHECK((is_at_most((*bounds)[0], value) && is_at_most(value, (*bounds)[1])));
            }
        }
    }
    CHECK(bounded > 100);
}

TEST_CASE("with a piece of the position moved, the bounds that still follow are those of the naive engine") {
    std::mt19937 random(23);
    // The ladder ends, so the pieces beyond matter only as Red's spare moves, and the naive engine gets a few
    // of them.
    Comb relays{.rules = "free-stop"};
    relays.edits = relays.blocked_at(3);
    const std::string column = "omegaboard 1\nturn red\nB 0,0\nr 0,2 -2,4 -5,5 -6,6\nray r 20,-20 step 2,0\n";
    for (const std::string& file : {relays.text(), column}) {
        const Position position = parse_record(file).position;
        const std::string sound = require_certified(position, 3);
        const naive::State start = naive::state_of(truncated(position, 3, file == column ? 1 : 13));
        int survivors = 0;
        int rejected = 0;
        for (int tries = 0; tries < 60; ++tries) {
            const auto [from, piece] =
                *std::next(start.pieces.begin(), static_cast<long>(random() % start.pieces.size()));
            const naive::Point way = naive::headings('B')[random() % 4];
            const long steps = 1 + static_cast<long>(random() % 2);
            const naive::Point to{from.first + steps * way.first, from.second + steps * way.second};
            // Half of the time the piece is copied, which more proofs survive.
            const char left = tries % 2 == 0 ? piece : '.';
            const std::string lines =
                (left == '.' ? "\nclear " + to_string(Square{from.first, from.second}) : "") + "\n" + piece +
                " " + to_string(Square{to.first, to.second});
            const auto bounds = bounds_from(std::string(sound).insert(sound.find("\nloose"), lines));
            ++(bounds ? survivors : rejected);
            if (bounds) {
                naive::State changed = start;
                changed.pieces.erase(left == '.' ? from : to);
                changed.pieces[to] = piece;
                const std::optional<int> found = naive::value(changed, 'r', 3);
                const std::optional<Ordinal> value = found ? std::optional<Ordinal>(*found) : std::nullopt;
                CAPTURE(file, lines);
                CHECK((is_at_most((*bounds)[0], value) && is_at_most(value, (*bounds)[1])));
            }
        }
        CHECK(survivors > 5);
        CHECK(rejected > 5);
    }
}

TEST_CASE("a proof that is too deep or too large gets no verdict") {
    std::string deep = "black rows\nB 0,0\nR 0,-8\nloose 0,0\nproof";
    for (int round = 0; round < 600; ++round) {
        deep +=
            " moves {\nstep 0,0 1,1 moves {\nstep 0,-8 1,1 moves {\nstep 1,1 -1,-1 moves {\nstep 1,-7 -1,-1";
    }
    CHECK_THAT(verdict_on(rows_with("none", deep + " open")),
               ContainsSubstring("unreadable: its proof is nested"));
    CHECK_THAT(verdict_on(rows_with("0", "black rows\nfor n from 1000 {\nr 2n^40,0\n}\nloose\nproof open")),
               ContainsSubstring("unreadable: its polynomials need more"));
    std::string five = "black rows\nloose\nproof";
    for (int index = 0; index < 5; ++index) {
        five += " repeat endless from 0,0 shift 1,1 gain 0 changes clear 0,0 {\neach";
    }
    CHECK_THAT(verdict_on(rows_with("0", five + " open")), ContainsSubstring("at most 4 indices"));
}
