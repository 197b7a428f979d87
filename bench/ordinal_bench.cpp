#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <fstream>

using namespace omegaboard;

namespace {

using Pairs = std::vector<std::pair<Ordinal, Ordinal>>;

/// After a line of headings, two expressions to a line, with a tab between them.
Pairs read_pairs(const std::string& path) {
    std::ifstream file(path);
    Pairs pairs;
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) {
        const TextPlace place{path, pairs.size() + 2, 1};
        const std::size_t tab = line.find('\t');
        if (tab == std::string::npos) {
            throw InputError("expected two ordinals with a tab between them", place);
        }
        pairs.emplace_back(parse_ordinal(line.substr(0, tab), place),
                           parse_ordinal(line.substr(tab + 1), {path, place.line, tab + 2}));
    }
    if (pairs.empty()) {
        throw InputError("no pairs can be read from this file", {path});
    }
    return pairs;
}

Pairs random_pairs() {
    std::mt19937_64 random(1);
    Pairs pairs(1000);
    for (auto& [a, b] : pairs) {
        a = random_ordinal(random, 2);
        b = random_ordinal(random, 2);
    }
    return pairs;
}

/// `items_per_second` is operations in a second of processor time, with each result freed.
void ordinal(benchmark::State& run, Ordinal (*operation)(const Ordinal&, const Ordinal&)) {
    const char* const path = std::getenv("OMEGABOARD_ORDINAL_PAIRS");
    try {
        const Pairs pairs = path != nullptr ? read_pairs(path) : random_pairs();
        while (run.KeepRunningBatch(static_cast<std::int64_t>(pairs.size()))) {
            for (const auto& [a, b] : pairs) {
                benchmark::DoNotOptimize(operation(a, b));
            }
        }
    } catch (const InputError& error) {
        run.SkipWithError(error.what());
    }
    run.SetItemsProcessed(run.iterations());
    run.SetLabel(path != nullptr ? "pairs from the file" : "seeded pairs");
}

BENCHMARK_CAPTURE(ordinal, sum, [](const Ordinal& a, const Ordinal& b) { return a + b; });
BENCHMARK_CAPTURE(ordinal, product, [](const Ordinal& a, const Ordinal& b) { return a * b; });
BENCHMARK_CAPTURE(ordinal, power, [](const Ordinal& a, const Ordinal& b) { return pow(a, b); });

} // namespace
