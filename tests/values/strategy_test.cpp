#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/play/players.hpp>

#include <fstream>
#include <sstream>

using namespace omegaboard;

namespace {

const VerifyOptions brief{.breadth = 3, .depth = 2, .lines = 2, .line_length = 10};
const std::string header = "omegaboard strategy 1\n";

std::string source_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(OMEGABOARD_SOURCE_DIR "/" + path).rdbuf();
    return text.str();
}

Position position_of(const std::string& text) { return parse_record("omegaboard 1\n" + text).position; }
Position lone_king() { return position_of("rules free-stop\ntree king-fork w*2"); }
Position known(const std::string& name) {
    return parse_record(source_file("tests/data/positions/" + name + ".pos")).position;
}

StrategyVerification check(const Position& position, const std::string& file) {
    return verify_strategy(position, parse_strategy(file, position), brief);
}
StrategyVerification check_example(const std::string& name) {
    return check(lone_king(), source_file("examples/strategies/" + name + ".strategy"));
}

Position end_of(const Refutation& line) {
    Record record = Record::of(line.start);
    for (const Move& move : line.moves) {
        record.add(move);
    }
    return record.position;
}

Strategy best_play() {
    return {.function = [](const Position& position, const std::vector<Move>&) {
        return evaluate(position, Colour::red, ValueLimits::quick()).best_move;
    }};
}

std::string error_of(const std::string& file) {
    try {
        static_cast<void>(check(lone_king(), file));
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

TEST_CASE("shutting the main ladder is proved, gadget by gadget") {
    const StrategyVerification result = check_example("shut-main-ladder");
    CHECK(result.verdict == Verdict::proved);
    CHECK(result.value.holds == true);
    CHECK(result.outcome.holds == true);
}

TEST_CASE("always shutting the offshoot lets Black play for ever") {
    const StrategyVerification result = check_example("shut-offshoot");
    CHECK(result.verdict == Verdict::refuted);
    REQUIRE(result.value.line);
    CHECK(result.value.line->moves.size() == 2);
    CHECK(to_string(result.value.values.back()) == "w*2");
    REQUIRE(result.outcome.holds == false);
    CHECK(has_move(end_of(*result.outcome.line)));
}

TEST_CASE("a wasted move does not reduce the value, and still wins") {
    const StrategyVerification result = check_example("waste-a-move");
    CHECK(result.verdict == Verdict::refuted);
    REQUIRE(result.value.holds == false);
    CHECK(result.value.line->moves.front() == offshoot_move(lone_king(), 2));
    CHECK(result.outcome.holds == true);
}

TEST_CASE("an error at offshoot 500 is never proved away") {
    const Position start = lone_king();
    const Move far = offshoot_move(start, 500);
    const Move waste = parse_move("-4,0 to -5,1");
    Strategy function = best_play();
    function.function = [&, best = function.function](const Position& position,
                                                      const std::vector<Move>& moves) {
        return moves == std::vector{far} ? waste : best(position, moves);
    };
    const StrategyVerification sampled = verify_strategy(start, function, brief);
    CHECK(sampled.verdict == Verdict::no_counterexample);
    CHECK_FALSE(sampled.value.holds.has_value());
    CHECK_FALSE(sampled.outcome.holds.has_value());

    Strategy file = find_strategy(start);
    file.lines.push_back({0, {far, waste}});
    CHECK(verify_strategy(start, file, brief).verdict == Verdict::refuted);
}

TEST_CASE("a rule is proved only where it holds") {
    const std::string advance = header + "finish\nat fork play 1,-1 to 2,-2";
    CHECK(check(lone_king(), advance).verdict == Verdict::proved);
    // Under unforced the king can step onto the square that the pawn left.
    const Position guarded = position_of("rules unforced\ntree king-guarded w");
    CHECK(verify_strategy(guarded, parse_strategy(advance, guarded), {.depth = 0, .lines = 0}).verdict !=
          Verdict::proved);
    // A test bed is empty far from its gadget, and the real board is not.
    CHECK(check(lone_king(), header + "finish\nat fork when empty 40,-40 play 1,-1 to 2,-2").verdict !=
          Verdict::proved);
    const StrategyVerification silent = check(lone_king(), header + "capture\nat fork play 1,-1 to 2,-2");
    REQUIRE(silent.outcome.holds == false);
    CHECK(silent.outcome.line->moves.back().is_infinite());
}

TEST_CASE("exported strategies survive their file, and are proved") {
    std::vector<Position> positions{known("baits-3"), known("relay-tree-free-stop"),
                                    known("scatter-unforced-2")};
    for (const char* text : {"tree relay w^2", "rules free-stop\ntree relay w+2", "tree king-rest w",
                             "rules free-stop\ntree king-fork 1", "rules unforced\ntree king-guarded w^w",
                             "tree relay w\nmove offshoot 3"}) {
        positions.push_back(position_of(text));
    }
    for (const Position& position : positions) {
        const std::string file = to_string(find_strategy(position));
        INFO(to_string(Record::of(position)) << file);
        CHECK(to_string(parse_strategy(file, position)) == file);
        CHECK(check(position, file).verdict == Verdict::proved);
    }
}

TEST_CASE("a finite strategy needs every one of its lines") {
    const Position position = known("relay-omega-cut-5");
    Strategy strategy = find_strategy(position);
    CHECK(strategy.lines.size() == 5);
    strategy.lines.pop_back();
    const StrategyVerification result = verify_strategy(position, strategy, brief);
    REQUIRE(result.outcome.holds == false);
    CHECK(result.outcome.line->moves.size() == 1);
    CHECK(verify_strategy(position, best_play(), brief).verdict == Verdict::proved);
}

TEST_CASE("of Red's first moves, just those are proved that the solver says reduce the value") {
    const Position position = known("baits-2");
    for (const Move& move : legal_moves(position, 100).moves) {
        const Strategy strategy{.lines = {{0, {move}}}, .rules = {{StrategyRule::Kind::search}}};
        const bool reduces = evaluate(play(position, move), Colour::red, {.effort = 1}).exact() == Ordinal(1);
        VerifyOptions options = brief;
        options.limits.effort = 1;
        CHECK(verify_strategy(position, strategy, options).value.holds == reduces);
    }
}

TEST_CASE("a repeated position refutes a win") {
    // Black's king is shut into a double corner, and Red only shuffles a far king.
    const Position position = position_of("edges 0,0 7,7\nturn red\nB 0,6\nR 1,5 2,6 2,4 3,5 7,1");
    const StrategyVerification result =
        check(position, header + "positional\nline 7,1 to 6,0; forced; 6,0 to 7,1");
    REQUIRE(result.outcome.holds == false);
    CHECK(result.outcome.line->moves.size() == 4);
    CHECK(end_of(*result.outcome.line).board.pieces() == position.board.pieces());
    CHECK(result.value.line->moves.size() == 1);
}

TEST_CASE("Black avoids a value by a closed set, by an escape, or for some moves") {
    const Position corners = position_of("edges 0,0 3,3\nB 0,2\nR 3,1");
    const Strategy closed = find_strategy(corners);
    CHECK(closed.player == Colour::black);
    CHECK_FALSE(closed.horizon);
    CHECK(check(corners, to_string(closed)).value.holds == true);

    Strategy short_lived = find_strategy(corners, Colour::red, {}, 1);
    CHECK(check(corners, to_string(short_lived)).outcome.holds == true);
    short_lived.horizon = 2;
    CHECK(check(corners, to_string(short_lived)).outcome.holds == false);

    const std::string escape = header + "player black\ngoal avoid\nescape";
    CHECK(check(position_of("B 0,0\nray R -4,-4 step -2,-2"), escape).verdict == Verdict::proved);
    CHECK(check(known("baits-2"), escape).verdict == Verdict::refuted);
}

TEST_CASE("a fault or a stop leaves both questions open, and an illegal move does not") {
    Strategy strategy{.function = [](const Position&, const std::vector<Move>&) -> std::optional<Move> {
        throw StrategyFault("no answer");
    }};
    const StrategyVerification faulty = verify_strategy(known("relay-2"), strategy, brief);
    CHECK(faulty.verdict == Verdict::undecided);
    CHECK(faulty.fault);
    strategy.function = [](const Position&, const std::vector<Move>&) {
        return parse_move("100,100 to 99,99");
    };
    CHECK(verify_strategy(known("relay-2"), strategy, brief).verdict == Verdict::refuted);
    VerifyOptions stopped = brief;
    stopped.limits.should_stop = [] { return true; };
    CHECK(verify_strategy(known("relay-2"), best_play(), stopped).verdict == Verdict::undecided);
}

TEST_CASE("errors in a strategy file name their place") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the file is empty"},
        {"omegaboard 1", "expected the first line of a strategy file"},
        {"omegaboard strategy 2", "format version 2"},
        {header + "at bend play 1,1 to 2,2", "line 2, column 4: expected 'fork' or 'rest'"},
        {header + "at fork play 3,-3 to 2,-1", "line 2, column 22: 2,-1 is a light square"},
        {header + "line offshoot 2; 0,0 to 1,1", "line 2, column 17: illegal move"},
        {header + "line after 1: offshoot 2", "the line before has only 0 moves"},
        {header + "line offshoot 2; -4,0 to -5,1\nline after 1: -4,0 to -3,1", "line 3: this line plays"},
        {header + "positional\nline offshoot 2; -4,0 to -5,1", "'positional' needs"},
        {header + "escape", "needs the line 'goal avoid'"}};
    for (const auto& [file, message] : cases) {
        const std::string error = error_of(file);
        INFO(error);
        CHECK(error.find(message) != std::string::npos);
    }
}

TEST_CASE("automatic Black lasts as long as asked in every construction, while the value falls") {
    for (const char* text : {"tree relay w^2", "tree king-rest w^2", "rules free-stop\ntree king-fork w^2",
                             "rules unforced\ntree king-guarded w^2"}) {
        Record game = Record::of(position_of(text));
        detail::AutomaticBlack black{.style = detail::AutomaticBlack::Style::lasting, .moves = 12};
        Ordinal value = parse_ordinal("w^2");
        while (const auto move = black.choose(game.position)) {
            game.add(*move);
            game.add(detail::best_known_move(game.position).value());
            const Ordinal next = evaluate(game.position, Colour::red, ValueLimits::quick()).exact().value();
            CHECK(next < std::exchange(value, next));
        }
        CHECK(game.moves.size() >= 24);
        CHECK(value.is_zero());
    }
}
