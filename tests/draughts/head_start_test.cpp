// The head start is stated here a second time, as docs/search.md has it. The naive engine then plays the
// proof's plan against all attacks, where the conditions only just hold, and where one of them is weakened by
// a step.
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/draughts/positions.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

#include <algorithm>
#include <set>

using namespace omegaboard;

namespace {

enum class Weakened : std::uint8_t {
    nothing,
    diagonal,
    pawn_row,
    pawn_diagonal,
    margin,
    captures,
    bystanders,
    exposed,
    range
};

struct Race {
    naive::State state;
    naive::Point runner;
    naive::Point heading;

    [[nodiscard]] char defender() const { return naive::side_of(state.pieces.at(runner)); }
    [[nodiscard]] Colour attacker() const { return defender() == 'b' ? Colour::red : Colour::black; }
    [[nodiscard]] bool is_forced() const { return state.rules == "standard" || state.rules == "free-stop"; }
    [[nodiscard]] naive::Point ahead() const {
        return {runner.first + heading.first, runner.second + heading.second};
    }
};

bool is_pawn(char piece) { return piece == 'b' || piece == 'r'; }

bool has_head_start(const Race& race, Weakened weakened = Weakened::nothing) {
    struct Man {
        long x;
        long y;
        long lag;
        /// The way that a pawn moves, or 0.
        long forward;
    };
    const auto less = [&](Weakened part) { return weakened == part ? 1L : 0L; };
    const long start = race.state.turn == race.defender() ? 0 : 1;
    std::vector<Man> attackers;
    std::vector<Man> bystanders;
    for (const auto& [point, piece] : race.state.pieces) {
        const long x = race.heading.first * (point.first - race.runner.first) + start;
        const long y = race.heading.second * (point.second - race.runner.second) + start;
        const long forward = is_pawn(piece) ? (piece == 'b' ? 1 : -1) * race.heading.second : 0;
        if (point != race.runner) {
            (naive::side_of(piece) == race.defender() ? bystanders : attackers)
                .push_back({x, y, std::max(-x, -y), forward});
        }
    }
    const bool forced = race.is_forced();
    const long n = std::ssize(attackers);
    const auto is_exposed = [&](const Man& p) {
        return forced && std::ranges::any_of(bystanders, [&](const Man& s) {
                   const long dx = std::abs(p.x - s.x);
                   const long dy = p.y - s.y;
                   return dy % 2 != 0 && std::max(dx, std::abs(dy)) <= 2 * n - 3 &&
                          (s.forward == 0 || dx <= s.forward * dy);
               });
    };
    const long all_exposed = std::ranges::count_if(attackers, is_exposed);
    const long range = forced && n > 1 ? 2 * (n - 1) - less(Weakened::range) : 0;
    const auto is_outrun = [&](const Man& c) {
        if (c.forward == -1 && (c.y <= (forced ? -2 : 0) + less(Weakened::pawn_row) ||
                                c.x - c.y >= (forced ? 4 : 2) - 2 * less(Weakened::pawn_diagonal))) {
            return true;
        }
        const long e = std::max(0L, all_exposed - (is_exposed(c) ? 1 : 0) - less(Weakened::exposed));
        const auto is_far = [&](const Man& s) { return s.lag >= e + 2 + range - less(Weakened::bystanders); };
        return c.lag >= e + (forced ? 2 : 1) - less(Weakened::margin) &&
               (c.lag >= e + 2 * std::ssize(bystanders) + 1 - less(Weakened::captures) ||
                std::ranges::all_of(bystanders, is_far));
    };
    const auto is_in_the_way = [&](const Man& s) { return s.x == s.y && s.x > 2 * less(Weakened::diagonal); };
    return std::ranges::none_of(bystanders, is_in_the_way) && std::ranges::all_of(attackers, is_outrun);
}

/// Whether the runner can be captured, blocked or made to jump within so many moves of the attacker's. It
/// steps whenever it may, and otherwise each compulsory jump is tried.
bool can_be_stopped(const Race& race, int moves, std::set<std::pair<int, naive::Pieces>>& seen) {
    const bool attacks = race.state.turn != race.defender();
    if (attacks && (moves == 0 || !seen.emplace(moves, race.state.pieces).second)) {
        return false;
    }
    const std::vector<naive::Move> options = naive::moves(race.state);
    for (const naive::Move& move : options) {
        if (move.path == naive::Path{race.runner, race.ahead()}) {
            return can_be_stopped({move.after, race.ahead(), race.heading}, moves, seen);
        }
    }
    if (!attacks && (!race.is_forced() || options.empty() ||
                     options[0].after.pieces.size() == race.state.pieces.size())) {
        return true;
    }
    return std::ranges::any_of(options, [&](const naive::Move& move) {
        const auto there = move.after.pieces.find(race.runner);
        return there == move.after.pieces.end() || naive::side_of(there->second) != race.defender() ||
               can_be_stopped({move.after, race.runner, race.heading}, moves - (attacks ? 1 : 0), seen);
    });
}

bool can_be_stopped(const Race& race, int moves) {
    std::set<std::pair<int, naive::Pieces>> seen;
    return can_be_stopped(race, moves, seen);
}

/// A crowd of pieces, and a runner on the first square of some diagonal on which it has a head start.
Race race_at_the_edge(std::mt19937& random, bool is_forced, Weakened weakened) {
    for (;;) {
        const bool is_black = random() % 2 == 0;
        const int bystanders = static_cast<int>(random() % 4);
        const int attackers = 1 + static_cast<int>(random() % 4);
        const unsigned size = 4 + random() % 2;
        Race race{naive::scatter(random, is_black ? bystanders : attackers, is_black ? attackers : bystanders,
                                 size)};
        const char piece = (is_black ? "bB" : "rR")[random() % 2];
        const std::vector<naive::Point> headings = naive::headings(piece);
        race.heading = headings[random() % headings.size()];
        const long across = 2 * static_cast<long>(random() % 7) - 6;
        race.runner = {2 + across - 6 * race.heading.first, 2 - 6 * race.heading.second};
        for (int steps = 0; race.is_forced() == is_forced && steps < 30;
             ++steps, race.runner = race.ahead()) {
            if (race.state.pieces.emplace(race.runner, piece).second) {
                if (has_head_start(race, weakened)) {
                    return race;
                }
                race.state.pieces.erase(race.runner);
            }
        }
    }
}

Race race_of(const naive::State& state, const detail::Escape& escape) {
    return {state, naive::point_of(escape.from), naive::point_of(offset(escape.direction))};
}

} // namespace

TEST_CASE("A runner that only just has a head start cannot be stopped") {
    std::mt19937 random(20);
    for (int round = 0; round < test::rounds(80); ++round) {
        CAPTURE(round);
        const Race race = race_at_the_edge(random, round % 4 != 0, Weakened::nothing);
        REQUIRE(detail::head_start(naive::position_of(race.state), race.attacker()));
        REQUIRE_FALSE(can_be_stopped(race, race.state.pieces.size() <= 4 || round >= 80 ? 4 : 2));
    }
}

TEST_CASE("A runner can be stopped if a condition of the head start is weakened by a step") {
    std::mt19937 random(21);
    for (const bool is_forced : {false, true}) {
        for (int part = 1; part <= static_cast<int>(is_forced ? Weakened::range : Weakened::bystanders);
             ++part) {
            CAPTURE(is_forced, part);
            bool is_stopped = false;
            for (int round = 0; round < 2000 && !is_stopped; ++round) {
                const Race race = race_at_the_edge(random, is_forced, static_cast<Weakened>(part));
                is_stopped = !has_head_start(race) && can_be_stopped(race, 2);
            }
            CHECK(is_stopped);
        }
    }
}

TEST_CASE("The library finds a head start just where its conditions hold") {
    std::mt19937 random(22);
    int found = 0;
    int found_uncounted = 0;
    for (int round = 0; round < test::rounds(1500); ++round) {
        CAPTURE(round);
        const Race edge = race_at_the_edge(random, round % 3 != 0, static_cast<Weakened>(random() % 9));
        bool is_expected = false;
        for (const auto& [point, piece] : edge.state.pieces) {
            for (const naive::Point& heading : naive::headings(piece)) {
                is_expected = is_expected || (naive::side_of(piece) == edge.defender() &&
                                              has_head_start({edge.state, point, heading}));
            }
        }
        Position position = naive::position_of(edge.state);
        const auto escape = detail::head_start(position, edge.attacker());
        REQUIRE(escape.has_value() == is_expected);
        REQUIRE((!escape || has_head_start(race_of(edge.state, *escape))));
        found += escape ? 1 : 0;

        // Behind a ray of pawns that walk away, the attacker's pieces are not counted, and less is found.
        const int away = edge.attacker() == Colour::red ? -1 : 1;
        position.board.fill({{0, 1000 * away}, {0, 2 * away}, endless}, pawn_of(edge.attacker()));
        if (const auto uncounted = detail::head_start(position, edge.attacker())) {
            REQUIRE(has_head_start(race_of(edge.state, *uncounted)));
            ++found_uncounted;
        }
    }
    CHECK(found > test::rounds(1500) / 2);
    CHECK(found < test::rounds(1500) * 19 / 20);
    CHECK(found_uncounted > test::rounds(1500) / 10);
}

TEST_CASE("A head start needs room to run, and a limit on the sacrifices") {
    const auto escapes = [](const Position& position) {
        return detail::head_start(position, Colour::red).has_value();
    };
    const auto two_pawns = [](Rules rules) { return test::Setup(rules).put('b', {{0, 0}, {0, -30}}); };
    CHECK(escapes(two_pawns(Rules::standard).put('R', {{0, -10}})));
    CHECK(escapes(two_pawns(Rules::unforced).ray('R', {0, -10}, {2, 0})));
    CHECK(escapes(two_pawns(Rules::standard).ray('r', {0, -10}, {2, 0})));
    CHECK_FALSE(escapes(two_pawns(Rules::standard).ray('R', {0, -10}, {2, 0})));
    CHECK_FALSE(escapes(two_pawns(Rules::standard).ray('r', {0, -10}, {0, 4})));

    Position bounded{Board({{0, 0}, {99, 99}})};
    bounded.board.put({{{20, 20}, Piece::black_king}, {{0, 0}, Piece::red_king}});
    CHECK_FALSE(escapes(bounded));
}

TEST_CASE("On a construction a head start needs a clear quarter of the plane, and no cages") {
    const auto escapes = [](const std::string& lines) {
        return detail::head_start(parse_record("omegaboard 1\n" + lines).position, Colour::red).has_value();
    };
    // A guardian stands on 0,2, too near for a clear escape.
    CHECK(escapes("rules unforced\ntree king-guarded w^2\nb 1,3\n"));
    // An offshoot has kings on -3,-23 and -5,-25.
    CHECK(escapes("rules unforced\ntree king-guarded w^2\nb -4,-24\n"));
    CHECK_FALSE(escapes("rules unforced\ntree king-guarded w^2\nb -4,-26\n"));
    CHECK_FALSE(escapes("rules free-stop\ntree king-guarded w^2\nb 20,20\n"));
    CHECK_FALSE(escapes("rules standard\ntree relay w\nB -40,-40\n"));
}
