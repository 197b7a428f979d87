// No game outlives an iteration, so each starts with an empty table of values.

#include <omegaboard/games/census.hpp>

#include <benchmark/benchmark.h>

namespace {

using namespace omegaboard;

void domineering_five_by_five(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        if (domineering(5, 5) != ShortGame()) {
            state.SkipWithError("the value is not 0");
        }
    }
}
BENCHMARK(domineering_five_by_five)->Unit(benchmark::kMillisecond);

void values_born_by_day_three(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        if (values_born_by(3).size() != 1474) {
            state.SkipWithError("the count is not 1474");
        }
    }
}
BENCHMARK(values_born_by_day_three)->Unit(benchmark::kMillisecond);

void width_of_day_three(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(GameOrder(values_born_by(3)).widest_antichain());
    }
}
BENCHMARK(width_of_day_three)->Unit(benchmark::kMillisecond);

void clobber_three_by_four(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(clobber(3, 4));
    }
}
BENCHMARK(clobber_three_by_four)->Unit(benchmark::kMillisecond);

} // namespace
