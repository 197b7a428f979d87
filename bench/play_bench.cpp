#include <omegaboard/app/match.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <benchmark/benchmark.h>

namespace {

using namespace omegaboard;

/// `play --as neither` on `generate N --truncate 1`, without the printing.
void play_truncated_chain(benchmark::State& state) {
    const auto length = static_cast<std::size_t>(state.range(0));
    const Position start = embed_truncated(Tree::of(length), Construction::relay(), Rules::standard, 1);
    for ([[maybe_unused]] const auto iteration : state) {
        app::Match match(Record::of(start), {.max_moves = length, .report = [](std::string_view) {}});
        match.play_on();
        if (match.moves_of(Colour::black) != length || match.value_text() != "0") {
            state.SkipWithError("the game does not last as long as its value says");
        }
    }
    state.SetComplexityN(state.range(0));
}
BENCHMARK(play_truncated_chain)
    ->RangeMultiplier(10)
    ->Range(1'000, 100'000)
    ->Complexity()
    ->Unit(benchmark::kMillisecond);

} // namespace
