// Timed work begins with a position that is freshly read, as in a call of the command, so that it does not
// gain from what earlier work left in the position's caches.

#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/verify.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

using namespace omegaboard;

namespace {

/// Keeps the least processor time that a piece of work has taken, in milliseconds, as a counter.
template <typename Work>
void time_best(benchmark::State& run, const std::string& counter, const Work& work) {
    const std::clock_t start = std::clock();
    work();
    const double time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    double& best = run.counters.try_emplace(counter, time).first->second.value;
    best = std::min(best, time);
}

std::string generate(const Ordinal& value, Rules rules) {
    return to_string(Record::of(embed(Tree::of(value), Construction::relay(), rules)));
}

/// 200 x 200 squares of w^2, around offshoot 1,000 and around Black's first piece: a list of the pieces, the
/// same list again from the same board, and their picture.
void window_far_and_near(benchmark::State& run) {
    const std::string file = generate(parse_ordinal("w^2"), Rules::standard);
    const Move move = offshoot_move(parse_record(file).position, 1000);
    while (run.KeepRunning()) {
        for (const bool is_far : {false, true}) {
            const std::string name = is_far ? "far" : "near";
            const Square low = (is_far ? move.to() : move.from) - Square{100, 100};
            const Window window{low, low + Square{199, 199}};
            Board board;
            time_best(run, name + "_list_ms", [&] {
                board = parse_record(file).position.board;
                run.counters[name + "_pieces"] = static_cast<double>(board.pieces(window).size());
            });
            time_best(run, name + "_again_ms", [&] { benchmark::DoNotOptimize(board.pieces(window)); });
            const DrawLine line{"window " + to_string(window.low) + "," + to_string(window.high)};
            time_best(run, name + "_png_ms", [&] {
                benchmark::DoNotOptimize(draw_diagram(parse_record(file), {DiagramFormat::png, {line}}));
            });
        }
    }
    for (const std::string work : {"list", "again", "png"}) {
        run.counters[work + "_ratio"] =
            run.counters["far_" + work + "_ms"] / run.counters["near_" + work + "_ms"];
    }
}

BENCHMARK(window_far_and_near)->Iterations(3)->Unit(benchmark::kMillisecond);

std::vector<Ordinal> sample_ordinals() {
    std::vector<Ordinal> values;
    for (const char* text : {"0", "1", "7", "10^30", "w", "w+1", "w*2", "w^2", "w^w", "w^(w^w)+w*5+2"}) {
        values.push_back(parse_ordinal(text));
    }
    std::mt19937_64 random(2);
    for (const int depth : {1, 2, 3}) {
        values.push_back(random_ordinal(random, depth));
    }
    return values;
}

/// Generate, evaluate, verify and draw, with the relay construction.
void four_steps(benchmark::State& run) {
    const Ordinal value = sample_ordinals().at(static_cast<std::size_t>(run.range(0)));
    const Rules rules = run.range(1) == 0 ? Rules::standard : Rules::free_stop;
    while (run.KeepRunning()) {
        std::string file;
        bool is_right = false;
        time_best(run, "generate_ms", [&] { file = generate(value, rules); });
        time_best(run, "value_ms",
                  [&] { is_right = evaluate(parse_record(file).position).exact() == value; });
        time_best(run, "verify_ms", [&] {
            const Verdict verdict = verify(parse_record(file).position).verdict;
            is_right = is_right && (verdict == Verdict::proved || verdict == Verdict::no_counterexample);
        });
        time_best(run, "render_ms",
                  [&] { benchmark::DoNotOptimize(draw_diagram(parse_record(file), {DiagramFormat::png})); });
        if (!is_right) {
            run.SkipWithError("the value was not found, or not verified");
        }
    }
    run.SetLabel(std::string(name(rules)) + ' ' + to_string(value));
}

BENCHMARK(four_steps)
    ->ArgsProduct({benchmark::CreateDenseRange(0, 12, 1), {0, 1}})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
