#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/values/verification/checks.hpp>
#include <omegaboard/values/verification/spacing.hpp>

using namespace omegaboard;
using namespace omegaboard::detail;
using namespace omegaboard::testing;

namespace {

const VerifyOptions brief{.breadth = 2, .depth = 2, .lines = 1, .line_length = 12};

Blueprint blueprint_of(const Setting& setting) {
    return *Construction::named(setting.construction).blueprint();
}

void change(Gadget& gadget, const Point& point, Piece piece) {
    std::erase_if(gadget.pieces, [&](const Placement& placed) { return placed.square == point; });
    if (piece != Piece::none) {
        gadget.pieces.push_back({point, piece});
    }
    gadget.tidy();
}

/// Replays a refuting line, which must be legal.
Position end_of(const std::optional<Refutation>& refutation) {
    REQUIRE(refutation);
    Record record = Record::of(refutation->start);
    for (const Move& move : refutation->moves) {
        record.add(move);
    }
    return record.position;
}

/// An ordinal's tree, but for one child that is far too tall.
class LyingNode final : public Node {
public:
    [[nodiscard]] Count child_count() const override { return endless; }
    [[nodiscard]] Tree child(const Integer& index) const override {
        return Tree::of(index == 5 ? Ordinal::omega() * 2 : Ordinal(index));
    }
    [[nodiscard]] TreeValue tail_value(const Integer& /*first*/) const override {
        return bounds::exactly(Ordinal::omega());
    }
    [[nodiscard]] Integer chain_length() const override { return 0; }
    [[nodiscard]] Tree descend(const Integer& /*steps*/) const override { return {}; }
};

} // namespace

TEST_CASE("every lemma holds under the rules that its construction is made for, and only there") {
    for (const std::string text : {"relay", "king-fork", "king-guarded", "king-rest", "king-finish"}) {
        const Construction construction = Construction::named(text);
        for (const Rules rules : all_rules) {
            CAPTURE(text, name(rules));
            const auto lemmas = lemmas_of(construction.blueprint(), rules);
            CHECK(std::all_of(lemmas->all.begin(), lemmas->all.end(), std::mem_fn(&Lemma::holds)) ==
                  construction.is_meant_for(rules));
            for (const Lemma& lemma : lemmas->all) {
                if (!lemma.holds()) {
                    CHECK_NOTHROW(end_of(describe(lemma).failure));
                }
            }
        }
    }
}

TEST_CASE("the checker finds Red's forcing moves") {
    const auto forcing = [](const Setting& setting) {
        const Blueprint blueprint = blueprint_of(setting);
        const Lemma lemma = blueprint.rest
                                ? check_lemma(blueprint, *blueprint.rest, Role::rest, setting.rules)
                                : check_lemma(blueprint, blueprint.fork, Role::resting_fork, setting.rules);
        REQUIRE(lemma.rests.size() == 1);
        Move move = lemma.rests[0].forcing.value();
        move.from = move.from - lemma.rests[0].arrival.to();
        return to_string(move);
    };
    CHECK(forcing(relay) == "-1,1 x 1,-1");
    CHECK(forcing(theorem_2) == "0,2 to 1,1");
    CHECK(forcing(theorem_3) == "1,-1 to 2,-2");
    // The pawn advance will not do where the king may step, so Red draws the next king back.
    CHECK(forcing(theorem_4) == "3,-3 to 2,-2");
}

TEST_CASE("a missing guardian is caught") {
    Blueprint blueprint = blueprint_of(theorem_4);
    change(blueprint.fork, blueprint.fork.centre - Point{1, 1}, Piece::none);
    const Lemma lemma = check_lemma(blueprint, blueprint.fork, Role::resting_fork, Rules::unforced);
    const Position escaped = end_of(lemma.upper_failure);
    CHECK(lemma.upper_failure->moves.back().step);
    CHECK_FALSE(has_jump(escaped));
}

TEST_CASE("a king in place of a fork's pawn is caught") {
    Blueprint blueprint = blueprint_of(theorem_3);
    change(blueprint.fork, blueprint.fork.centre + Point{1, 0}, Piece::red_king);
    const Lemma lemma = check_lemma(blueprint, blueprint.fork, Role::resting_fork, Rules::free_stop);
    CHECK_FALSE(has_move(end_of(lemma.lower_failure)));
}

TEST_CASE("each of the resting place's five exits is needed") {
    const Blueprint blueprint = blueprint_of(theorem_2);
    for (std::size_t exit = 0; exit < 5; ++exit) {
        CAPTURE(exit);
        Gadget gadget = *blueprint.rest;
        const Port port = gadget.exits[exit];
        gadget.exits.erase(gadget.exits.begin() + static_cast<std::ptrdiff_t>(exit));
        // A dead end in its place, which leaves the upper bound as it was.
        change(gadget, port.point + along(port.heading, 1), Piece::red_king);
        change(gadget, port.point + along(port.heading, 2), Piece::red_pawn);
        const Lemma lemma = check_lemma(blueprint, gadget, Role::rest, Rules::standard);
        CHECK_FALSE(lemma.upper_failure);
        CHECK_NOTHROW(end_of(lemma.lower_failure));
    }
}

TEST_CASE("a relay with a broken cage is caught") {
    const Gadget whole = blueprint_of(relay).rest.value();
    for (const Placement& placed : whole.pieces) {
        Blueprint blueprint = blueprint_of(relay);
        change(*blueprint.rest, placed.square, Piece::none);
        CAPTURE(to_string(placed.square));
        CHECK_FALSE(check_lemma(blueprint, *blueprint.rest, Role::rest, Rules::standard).holds());
    }
}

TEST_CASE("two zones that are too close are caught") {
    // The offshoot turns at once, and runs beside the main ladder, where one move can spoil both.
    Blueprint blueprint = blueprint_of(theorem_3);
    Gadget& fork = blueprint.fork;
    change(fork, fork.centre + Point{0, 3}, Piece::none);
    change(fork, fork.centre + Point{1, 2}, Piece::red_king);
    change(fork, fork.centre + Point{3, 2}, Piece::red_king);
    fork.exits[0] = {fork.centre + Point{4, 2}, Axis::a};
    CHECK_NOTHROW(end_of(check_lemma(blueprint, fork, Role::resting_fork, Rules::free_stop).lower_failure));

    // Each gadget is sound by itself here, but the layout puts one's piece beside another's ladder.
    Blueprint crowded = blueprint_of(relay);

    change(crowded.fork, {3, 4}, Piece::red_pawn);
    const Position position =
        embed(Tree::of(Ordinal::omega()), Construction(std::make_shared<const Blueprint>(crowded)),
              Rules::standard);
    CHECK(check_spacing(position, 1).failure);
    CHECK(verify(position, brief).verdict != Verdict::proved);
    CHECK(evaluate(position, Colour::red, ValueLimits::quick()).exact() != Ordinal::omega());
}

TEST_CASE("forced play that changes a square on which a later gadget relies is caught") {
    Blueprint blueprint = blueprint_of(relay);
    blueprint.start = draw_gadget("start", Growth::up, {". . 1", ". r .", ". . .", ". r .", ". . b"});
    // The fork's spare move is now a step onto the square of the first piece that the start jumps.
    change(blueprint.fork, {-3, -1}, Piece::red_king);
    const Position position =
        embed(Tree::of(Ordinal::omega()), Construction(std::make_shared<const Blueprint>(blueprint)),
              Rules::standard);
    CHECK_THAT(check_layout(position, {.first = 0, .paths = 0}).evidence.text,
               ContainsSubstring("play in the start changes a square"));
}

TEST_CASE("generated positions are proved") {
    std::mt19937_64 random(6);
    for (const Setting& setting : all_settings) {
        std::vector<Tree> trees{random_tree(random, 12).tree, Tree::of(random_ordinal(random, 2)),
                                Tree::of(random_ordinal(random, 3))};
        for (const std::string text : {"0", "1", "2", "5", "10^30", "w", "w+1", "w*2", "w^2", "w^w"}) {
            trees.push_back(Tree::of(parse_ordinal(text)));
        }
        for (const Tree& tree : trees) {
            const Verification result = verify(setting.of(tree), brief);
            CAPTURE(setting.construction, name(setting.rules), result.statement);
            CHECK(result.verdict == Verdict::proved);
            CHECK(result.value.exact() == tree.rank());
        }
    }
}

TEST_CASE("a false claim is refuted, and an open one is undecided") {
    const auto verdict = [](const Position& position, const std::string& claim) {
        VerifyOptions options = brief;
        options.claim = parse_ordinal(claim);
        options.limits.effort = 10;
        return verify(position, options).verdict;
    };
    Position position = relay.of("w");
    CHECK(verdict(position, "w") == Verdict::proved);
    CHECK(verdict(position, "w+1") == Verdict::refuted);
    CHECK(verdict(position, "1000") == Verdict::refuted);
    position.board.fill({{500, 700}, {0, 2}, endless}, Piece::red_pawn);
    CHECK(verdict(position, "w") == Verdict::undecided);
    CHECK(verdict(position, "2") == Verdict::refuted);
    CHECK(verify(Setting{"king-fork", Rules::standard}.of("w"), brief).verdict == Verdict::refuted);
}

TEST_CASE("the claim that there is no value is proved, refuted or undecided") {
    VerifyOptions options = brief;
    options.claims_none = true;
    options.limits.effort = 10;
    Position position = relay.of("w");
    const Verification refuted = verify(position, options);
    CHECK(refuted.verdict == Verdict::refuted);
    CHECK(refuted.statement == "the value for Red is w, not none");
    position.board.fill({{500, 700}, {0, 2}, endless}, Piece::red_pawn);
    CHECK(verify(position, options).verdict == Verdict::undecided);
    // Black captures Red's only piece.
    position.board = Board();
    position.board.put({{{0, 0}, Piece::black_king}, {{1, 1}, Piece::red_pawn}});
    CHECK(verify(position, options).verdict == Verdict::proved);
    options.claim = 1;
    CHECK_THROWS_AS(verify(position, options), InputError);
}

TEST_CASE("the walk on the real board catches a rank that is wrong") {
    const Position position = relay.of(Tree(std::make_shared<const LyingNode>()));
    const Value value = evaluate(position);
    REQUIRE(value.exact() == Ordinal::omega());
    const Evidence walk = check_play(position, value, {.breadth = 6, .depth = 1}).front();
    CHECK(evaluate(end_of(walk.failure)).exact() == parse_ordinal("w*2 + 1"));
    CHECK_THAT(walk.failure->reason, ContainsSubstring("raises the value"));
}

TEST_CASE("solved truncations catch a gadget that does not do its job") {
    Blueprint blueprint = blueprint_of(relay);
    change(*blueprint.rest, {-2, 3}, Piece::none);
    const auto layout = lay_out(std::make_shared<const Blueprint>(blueprint), Tree::of(3));
    CHECK(check_truncations(*layout->embedded_tree(), Rules::standard, {}).failure);
}

TEST_CASE("play on a tall tower of powers is bounded by the effort, and says so") {
    VerifyOptions options = brief;
    options.limits.effort = 1;
    const Verification result = verify(parse_record("omegaboard 1\ntree relay e_0[90]\n").position, options);
    CHECK(result.verdict == Verdict::proved);
    CHECK(std::any_of(result.evidence.begin(), result.evidence.end(),
                      [](const Evidence& part) { return part.text.ends_with("stopped early"); }));
}
