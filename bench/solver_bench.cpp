#include <omegaboard/draughts/search.hpp>
#include <omegaboard/tests/draughts/positions.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

#include <benchmark/benchmark.h>

#include <chrono>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace omegaboard;

namespace {

/// The naive solver is stopped when its table holds so many pieces, which is about 500 MB.
constexpr std::size_t max_naive_pieces = 8'000'000;

double seconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// One black piece in a cloud of up to 10, 30 or 100 red ones.
naive::State cloud(unsigned seed) {
    std::mt19937 random(seed);
    const unsigned size = std::array{9U, 16U, 30U}[seed % 3];
    naive::State state = naive::scatter(random, 0, std::array{10, 30, 100}[seed % 3], size, false, 3);
    state.pieces[{size / 2, size / 2}] = seed % 2 == 0 ? 'B' : 'b';
    return state;
}

/// `speedup` is the naive solver's time over ours. It is a lower bound where `naive_finished` is 0.
void solve_loose_pieces(benchmark::State& run) {
    const naive::State state = cloud(static_cast<unsigned>(run.range(0)));
    const Position position = naive::position_of(state);
    // Untimed, since the allocator first tidies up after the naive solver's last table.
    SearchResult result = search(position, Colour::red);
    const double ours = seconds_for([&] {
        while (run.KeepRunning()) {
            result = search(position, Colour::red);
        }
    });
    if (result.at_most != result.at_least) {
        run.SkipWithError("the value was not found");
        return;
    }
    bool finished = false;
    const double theirs = seconds_for([&] {
        try {
            const auto value = static_cast<int>(result.at_least);
            if (naive::value(state, 'r', value, max_naive_pieces / state.pieces.size()) != value) {
                run.SkipWithError("the solvers disagree");
            }
            finished = true;
        } catch (const std::length_error&) {
            finished = false;
        }
    });
    run.SetLabel(state.rules);
    run.counters["pieces"] = static_cast<double>(state.pieces.size());
    run.counters["value"] = static_cast<double>(result.at_least);
    run.counters["nodes"] = static_cast<double>(result.nodes);
    run.counters["naive_finished"] = finished ? 1 : 0;
    run.counters["speedup"] = theirs / ours * static_cast<double>(run.iterations());
}

// For each of 10, 30 and 100 pieces, seeds whose values run from 4 to 8, under the paper's three rule sets.
BENCHMARK(solve_loose_pieces)
    ->ArgsProduct({{0, 12, 216, 66, 198, 378, 432, 91, 28, 4, 106, 2, 185, 68}})
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

double heap_bytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

/// The time to solve a position, and the most that the search is seen to hold on the heap.
std::pair<double, double> measure(const Position& position) {
    const double before = heap_bytes();
    double peak = 0;
    const auto sample = [&] {
        peak = std::max(peak, heap_bytes() - before);
        return false;
    };
    benchmark::DoNotOptimize(search(position, Colour::red, {.should_stop = sample}));
    return {seconds_for([&] { benchmark::DoNotOptimize(search(position, Colour::red)); }), peak};
}

/// A relay of 10^6 pieces against one of 10^5; each relay has nine.
void solve_relays(benchmark::State& run) {
    const Position small = test::relay_chain(11'111, Rules::standard);
    const Position large = test::relay_chain(111'111, Rules::standard);
    double small_seconds = 0;
    double large_seconds = 0;
    while (run.KeepRunning()) {
        const auto [small_time, small_bytes] = measure(small);
        const auto [large_time, large_bytes] = measure(large);
        small_seconds += small_time;
        large_seconds += large_time;
        run.SetIterationTime(large_time);
        run.counters["bytes"] = large_bytes;
        run.counters["memory_ratio"] = large_bytes / small_bytes;
    }
    run.counters["time_ratio"] = large_seconds / small_seconds;
}

BENCHMARK(solve_relays)->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);

void solve_baits(benchmark::State& run) {
    const Position position = test::baits(static_cast<int>(run.range(0)));
    while (run.KeepRunning()) {
        run.counters["nodes"] = static_cast<double>(search(position, Colour::red).nodes);
    }
}

BENCHMARK(solve_baits)->Arg(20)->Unit(benchmark::kMillisecond);

} // namespace
