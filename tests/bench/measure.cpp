#include "measure.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <malloc.h>

#include "support/shared_files.h"
#include "support/threads/parallel.h"

namespace sw::bench {

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

std::pair<double, double> medianPair(const std::function<double()>& first,
                                     const std::function<double()>& second) {
    std::array<std::pair<double, double>, 9> rounds;
    for (auto& round : rounds) round = {first(), second()};
    std::ranges::sort(rounds, {}, [](const auto& round) { return round.first / round.second; });
    return rounds[rounds.size() / 2];
}

void compareThreads(benchmark::State& state, const std::function<void()>& work) {
    const auto timeWith = [&](int threads) {
        return [&, threads] { return millisecondsOf([&] { withThreads(threads, work); }); };
    };
    const auto [one, two] = medianPair(timeWith(1), timeWith(2));
    state.counters = {{"one_ms", one}, {"two_ms", two}, {"speedup", one / two}};
}

double peakMegabytesOf(const std::function<void()>& work) {
    malloc_trim(0);
    // Linux resets the high-water mark when it is sent a 5.
    std::ofstream("/proc/self/clear_refs") << 5;
    work();
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kilobytes;
    }
    return kilobytes / 1024;
}

void add(const std::string& name, const std::function<void(benchmark::State&)>& measure) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [name, measure](benchmark::State& state) {
                                     if (!name.starts_with("preview") && !test::hasSharedFiles())
                                         state.SkipWithError("../shared is absent");
                                     while (state.KeepRunning()) measure(state);
                                 })
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
}

}  // namespace sw::bench
