#include <omegaboard/draughts/search.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/tests/checker/verdicts.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

#include <algorithm>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

std::string word_for(const naive::Point& point) {
    return std::to_string(point.first) + "," + std::to_string(point.second);
}

std::string none_with(const naive::State& state, const std::string& nodes) {
    std::string text = "omegaboard-certificate 2\nrules " + state.rules + "\nvalue none\nposition " +
                       (state.turn == 'r' ? "red\n" : "black\n");
    for (const auto& [point, piece] : state.pieces) {
        text += std::string{piece, ' '} + word_for(point) + "\n";
    }
    return text + nodes + "end\n";
}

bool has_head_start(const naive::State& state, const naive::Point& runner, const naive::Point& way) {
    return verdict_on(
               none_with(state, "node 1\nescape " + word_for(runner) + " heading " + word_for(way) + "\n"))
        .starts_with("verified");
}

/// Whether the runner can step on whenever no bystander has to jump, for so many moves of Red's.
bool walks_on(const naive::State& state, const naive::Point& runner, const naive::Point& way, int moves) {
    const naive::Point ahead{runner.first + way.first, runner.second + way.second};
    const std::vector<naive::Move> legal = naive::moves(state);
    if (state.turn == 'r') {
        return moves == 0 || std::ranges::all_of(legal, [&](const naive::Move& move) {
                   return move.after.pieces.contains(runner) && walks_on(move.after, runner, way, moves - 1);
               });
    }
    if (const auto step = std::ranges::find(legal, naive::Path{runner, ahead}, &naive::Move::path);
        step != legal.end()) {
        return walks_on(step->after, ahead, way, moves);
    }
    return !legal.empty() && std::ranges::all_of(legal, [&](const naive::Move& move) {
        const bool is_jump = std::abs(move.path[1].first - move.path[0].first) == 2;
        return is_jump && move.path.front() != runner && walks_on(move.after, runner, way, moves);
    });
}

} // namespace

TEST_CASE("each rule of a defence has a certificate that breaks it") {
    const std::string sound = "omegaboard-certificate 2\nrules standard\nvalue none\nposition red\n"
                              "B 0,0\nr 0,2\n"
                              "node 1\n  move 0,2 to -1,1 then 2\n  move 0,2 to 1,1 then 3\n"
                              "node 2\n  move 0,0 x -2,2 then 4\n"
                              "node 3\n  move 0,0 x 2,2 then 4\n"
                              "node 4\nend\n";
    require_rejected(sound,
                     {{"  move 0,2 to 1,1 then 3\n", "", "Red's move '0,2 to 1,1' is left out"},
                      {"r 0,2", "R 0,2", "is left out"},
                      {"r 0,2", "r 0,2 -1,-1\nR 1,-1", "a jump is due"},
                      {"  move 0,0 x -2,2 then 4\n", "", "Black needs a move"},
                      {"0,0 x -2,2", "0,0 to 1,1", "a jump is due"},
                      {"1,1 then 3", "1,1 then 2", "about another position"},
                      {"x 2,2 then 4", "x 2,2 then 1", "about another position"},
                      {"x 2,2 then 4", "x 2,2 then 5", "expected 'node'"},
                      {"-1,1 then 2", "-1,1 then 4", "no earlier move leads to this node"},
                      {"node 4\n", "", "expected 'node'"},
                      {"value none", "value 0", "expected 'red' or 'black'"},
                      {"  move 0,0 x -2,2 then 4", "  escape -1,1 heading 1,-1", "no black piece there"},
                      {"  move 0,0 x -2,2 then 4", "  escape 0,0 heading -1,1", "may catch up"}});
    // The pieces alone do not make a position: with the other side to move, Red's only move must be answered.
    const naive::State circling{{{{0, 0}, 'B'}}, 'b'};
    CHECK_THAT(verdict_on(none_with(circling, "node 1\nmove 0,0 to 1,1 then 1\n")),
               ContainsSubstring("another position"));
}

TEST_CASE("each condition of a head start is checked at its edge") {
    struct Case {
        const char* rules;
        /// Beside a black king on 0,0, which heads north-east with Black to move.
        const char* enough;
        const char* too_near;
    };
    const std::vector<Case> cases{{"standard", "R -2,0", "R -1,3"},
                                  {"unforced", "R -1,3", "R 0,4"},
                                  {"standard", "r 8,4", "r 8,6"},
                                  {"unforced", "r 8,6", "r 8,8"},
                                  {"unforced", "r 0,-2 2,0", "r 0,-2 1,1"},
                                  {"standard", "r 1,-1 2,-2", "r 1,-1"},
                                  {"standard", "r 3,-1", "R 3,-1"},
                                  {"standard", "r 1,-1 2,-2\nb 9,1", "r 1,-1 2,-2\nb 8,0"},
                                  {"standard", "b -1,-1", "b 9,9"},
                                  {"unforced", "R -3,5\nb 9,1", "R -2,6\nb 9,1"},
                                  {"unforced", "R -1,5\nb -2,8", "R -1,5\nb -1,9"},
                                  {"standard", "R -2,8 -9,1\nb -4,20", "R -2,8 -9,1\nb -3,21"},
                                  {"standard", "R -2,8 -9,1\nb -10,2", "R -2,8 -9,1\nb -10,0"},
                                  {"standard", "R -2,8 -9,1\nB -12,2", "R -2,8 -9,1\nB -10,2"}};
    for (const auto& [rules, enough, too_near] : cases) {
        const auto escapes = [&, rules = rules](const std::string& others) {
            const Position position =
                position_with("rules " + std::string(rules) + "\nB 0,0\n" + others + "\n");
            return has_head_start(naive::state_of(position), {0, 0}, {1, 1});
        };
        CAPTURE(rules, enough, too_near);
        CHECK(escapes(enough));
        CHECK_FALSE(escapes(too_near));
    }
    CHECK_FALSE(has_head_start({{{{0, 0}, 'b'}}}, {0, 0}, {1, -1}));
    CHECK_FALSE(has_head_start({{{{0, 0}, 'B'}, {{0, -4}, 'r'}}}, {0, 0}, {1, -1}));
    CHECK_FALSE(has_head_start({{{{0, 0}, 'B'}, {{-2, 0}, 'R'}, {{0, 4}, 'R'}}, 'r'}, {0, 0}, {1, 1}));
}

TEST_CASE("the checker accepts the library's escapes, and the naive engine stops none that it accepts") {
    std::mt19937 random(20);
    int accepted = 0;
    for (int round = 0; round < 400; ++round) {
        const naive::State state = naive::scatter(random, 1 + round % 3, 1 + round / 3 % 3, 7);
        CAPTURE(none_with(state, ""));
        if (const auto escape = detail::any_escape(naive::position_of(state), Colour::red)) {
            CHECK(has_head_start(state, naive::point_of(escape->from),
                                 naive::point_of(offset(escape->direction))));
        }
        for (const auto& [point, piece] : state.pieces) {
            const naive::Point way = naive::headings('B')[random() % 4];
            if (has_head_start(state, point, way)) {
                ++accepted;
                CHECK(walks_on(state, point, way, 3));
            }
        }
    }
    CHECK(accepted > 50);
}

TEST_CASE("random draws are certified, and with a piece moved pass only if Red still has no quick win") {
    std::mt19937 random(21);
    int survivors = 0;
    int rejected = 0;
    for (int left = 40; left > 0;) {
        const naive::State state = naive::scatter(random, 1 + left % 3, 2 + left % 4, 6);
        const Position position = naive::position_of(state);
        if (detail::any_escape(position, Colour::red) ||
            !search(position, Colour::red, {3, 2'000}).no_value) {
            continue;
        }
        --left;
        const std::string certificate = certify_none(position);
        CAPTURE(certificate.substr(0, 2000));
        REQUIRE(verdict_on(certificate) ==
                "verified: under " + state.rules + " rules, the position has no value for Red");
        const std::size_t start = certificate.find("node 1\n");
        const std::string nodes = certificate.substr(start, certificate.rfind("end") - start);
        for (int tries = 0; tries < 6; ++tries) {
            naive::State changed = state;
            auto piece = changed.pieces.extract(
                std::next(changed.pieces.begin(), static_cast<long>(random() % changed.pieces.size())));
            const naive::Point way = naive::headings('B')[random() % 4];
            piece.key() = {piece.key().first + way.first, piece.key().second + way.second};
            changed.pieces.insert(std::move(piece));
            const bool passes = verdict_on(none_with(changed, nodes)).starts_with("verified");
            ++(passes ? survivors : rejected);
            CHECK_FALSE((passes && naive::value(changed, 'r', 3)));
        }
    }
    CHECK(survivors > 5);
    CHECK(rejected > 50);
}
