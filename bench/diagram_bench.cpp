// Each kind of annotation should take time linear in its number.

#include <omegaboard/render/diagram.hpp>

#include <benchmark/benchmark.h>

namespace {

using namespace omegaboard;

std::string square(std::int64_t x, std::int64_t y) { return std::to_string(x) + "," + std::to_string(y); }

template <class Line>
void draw_many(benchmark::State& state, DiagramOptions options, Line line) {
    const Record record = parse_record("omegaboard 1\nB 0,0\n");
    for (std::int64_t index = 0; index < state.range(0); ++index) {
        options.lines.push_back({line(index)});
    }
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(draw_diagram(record, options));
    }
    state.SetComplexityN(state.range(0));
}

void labels_too_large_for_their_squares(benchmark::State& state) {
    draw_many(state, {.lines = {{"window 0,0,199,199"}}}, [](std::int64_t index) {
        return "label " + square(index % 100 * 2, index / 100 * 2) + " " + std::to_string(index);
    });
}

void labels_on_one_square(benchmark::State& state) {
    draw_many(state, {}, [](std::int64_t index) { return "label 0,0 " + std::to_string(index); });
}

void arrows_and_tints_on_a_broken_board(benchmark::State& state) {
    DiagramOptions options{.lines = {{"window 0,0,199,199"}}};
    for (int gap = 5; gap < 200; gap += 5) {
        for (const char* skip : {"skip rows ", "skip columns "}) {
            options.lines.push_back({skip + square(gap, gap)});
        }
    }
    draw_many(state, options, [](std::int64_t index) {
        const std::int64_t x = index % 100 * 2;
        const std::int64_t y = index / 100 * 2;
        return index % 2 == 0 ? "arrow " + square(x, y) + " x " + square(x + 2, y + 2)
                              : "tint " + square(x, y);
    });
}

void sizes(benchmark::internal::Benchmark* runs) {
    runs->Arg(300)->Arg(2'500)->Arg(9'900)->Complexity()->Unit(benchmark::kMillisecond);
}
BENCHMARK(labels_too_large_for_their_squares)->Apply(sizes);
BENCHMARK(labels_on_one_square)->Apply(sizes);
BENCHMARK(arrows_and_tints_on_a_broken_board)->Apply(sizes);

} // namespace
