// The headers for programs that embed the library. python/tests uses them further.

#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/monitor.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/generate.hpp>
#include <omegaboard/values/automatic.hpp>
#include <omegaboard/values/explain.hpp>

using namespace omegaboard;

namespace {

Monitor stopping_after(std::size_t polls) {
    return {.should_stop = [polls]() mutable { return polls-- == 0; }};
}

} // namespace

TEST_CASE("a monitor stops a call and is told its progress, and the innermost one holds") {
    const Position start = generate_position(Tree::of(Ordinal::omega()));
    const auto look = [&] { static_cast<void>(start.board.pieces(Window::around({}, 50))); };
    CHECK_FALSE(run_monitored(stopping_after(0), look));
    CHECK(run_monitored(stopping_after(0), [&] { CHECK(run_monitored({}, look)); }));
    std::string told;
    CHECK(run_monitored({.progress = [&](const std::string& text) { told += text; }},
                        [&] { CHECK(verify(start).verdict == Verdict::proved); }));
    CHECK_FALSE(told.empty());
}

TEST_CASE("a call that was stopped leaves nothing wrong behind") {
    const std::string relay = to_string(Construction::relay());
    const std::string_view comb = example_file("families:even-columns").text;
    const std::string picture = draw_diagram(parse_record(comb)).bytes;
    for (std::size_t polls = 1; polls < 3'000'000; polls *= 3) {
        CAPTURE(polls);
        // A construction that is read afresh has its lemmas checked afresh.
        const Position start =
            generate_position(Tree::of(Ordinal::omega()),
                              {.construction = parse_construction("omegaboard construction 1\nname mine\n" +
                                                                  relay.substr(relay.find("\nrules")))});
        run_monitored(stopping_after(polls), [&] { static_cast<void>(evaluate(start)); });
        CHECK(evaluate(start).exact() == Ordinal::omega());
        const Record record = parse_record(comb);
        run_monitored(stopping_after(polls), [&] { draw_diagram(record); });
        const bool is_same = draw_diagram(record).bytes == picture;
        CHECK(is_same);
    }
}

TEST_CASE("the automatic players count a value down, and the explanation starts with it") {
    Position position = generate_position(Tree::of(Ordinal::omega()));
    CHECK(layout_of(position) == LayoutKind::fan);
    CHECK(explanation_of(evaluate_to_explain(position)).lines.at(0).text.starts_with("w: "));
    CHECK(explanation_of(Value{}).lines.empty());
    CHECK_NOTHROW(play(position, choose_random_move(position, 7).value()));
    position = play(position, choose_lasting_move(position, 5).value());
    CHECK_THROWS_AS(choose_lasting_move(position, 5), InputError);
    const Ordinal value = evaluate(position).exact().value();
    Ordinal red_moves;
    while (const auto move = choose_best_move(position)) {
        red_moves += position.turn == Colour::red ? 1 : 0;
        position = play(position, *move);
    }
    CHECK(value >= 5);
    CHECK(red_moves == value);
    CHECK_THROWS_AS(generate_position(Tree::forever(), {.rules = Rules::unforced}), InputError);
}
