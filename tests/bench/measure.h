#pragma once

#include <benchmark/benchmark.h>
#include <functional>

namespace sw::bench {

double millisecondsOf(const std::function<void()>& work);

/// Takes two measurements back to back, nine times, and gives the pair with the median ratio. A shared
/// machine changes speed from second to second, and only neighbors in time compare fairly.
std::pair<double, double> medianPair(const std::function<double()>& first,
                                     const std::function<double()>& second);

/// Reports how many times as fast `work` is with two threads as with one.
void compareThreads(benchmark::State& state, const std::function<void()>& work);

/// The most memory that the process held while `work` ran.
double peakMegabytesOf(const std::function<void()>& work);

/// Registers a measurement that runs once and reports through counters. Those of the solvers and bots are
/// skipped without `../shared`.
void add(const std::string& name, const std::function<void(benchmark::State&)>& measure);

void addSortBenchmarks();
void addHexBenchmarks();
void addPreviewBenchmarks();
void addPackBenchmarks();
void addPlayersBenchmarks();
void addForecastBenchmarks();

/// What the instruction count runs under callgrind.
void playRandomPlacements(int count, bool isFair);

}  // namespace sw::bench
