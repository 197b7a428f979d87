// libFuzzer's way into the targets. scripts/fuzz calls it as: omegaboard_fuzzer --target=NAME CORPUS
#include <omegaboard/tests/fuzz/targets.hpp>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

namespace {
const omegaboard::testing::FuzzTarget* chosen = nullptr;
}

/// Chooses the target, and adds its seeds to the corpus. With no target it lists them.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::vector<std::string> arguments(*words + 1, *words + *count);
    for (const auto& target : omegaboard::testing::fuzz_targets()) {
        if (arguments.empty()) {
            std::cout << target.name << std::endl; // NOLINT(performance-avoid-endl): _Exit does not flush.
        } else if (arguments.size() > 1 && arguments[0] == "--target=" + std::string(target.name)) {
            chosen = &target;
        }
    }
    if (chosen == nullptr) {
        std::_Exit(arguments.empty() ? 0 : 2);
    }
    for (std::size_t index = 0; index < chosen->seeds.size(); ++index) {
        std::ofstream(arguments[1] + "/seed-" + std::to_string(index)) << chosen->seeds[index];
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static_cast<void>(chosen->accepts({reinterpret_cast<const char*>(data), size}));
    return 0;
}
