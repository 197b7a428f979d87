#include <omegaboard/draughts/perft.hpp>
#include <omegaboard/formats/checkers.hpp>

#include <benchmark/benchmark.h>

using namespace omegaboard;

namespace {

const char* const start = "B:W21-32:B1-12";
const char* const with_kings = "B:W20,K19,12,8,7,6:B28,27,25,21,K18,13";

/// `items_per_second` is lines counted in a second of processor time.
void perft_count(benchmark::State& run, const char* fen, Generator generator, std::size_t depth,
                 std::uint64_t published) {
    const Position position = parse_fen(fen);
    while (run.KeepRunning()) {
        if (perft(position, depth, generator) != published) {
            run.SkipWithError("the count is not the published one");
        }
    }
    run.SetItemsProcessed(run.iterations() * static_cast<std::int64_t>(published));
}

// The counts are Aart Bik's (OEIS A133046), and the DarkHorse engine's for a test position of Kingsrow.
BENCHMARK_CAPTURE(perft_count, start, start, Generator::fastest, 10, 18'391'564)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perft_count, with_kings, with_kings, Generator::fastest, 8, 25'599'330)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(perft_count, lazy, start, Generator::lazy, 6, 36'768)->Unit(benchmark::kMillisecond);

} // namespace
