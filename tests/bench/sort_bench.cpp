#include <QCoreApplication>
#include <QProcess>

#include "analysis/solve.h"
#include "analysis/why_lost.h"
#include "games/sort/author/shuffled.h"
#include "games/sort/search/position_graph.h"
#include "measure.h"
#include "search/branching.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/shared_files.h"
#include "support/threads/parallel.h"

namespace sw::bench {
namespace {

using Levels = std::vector<sort::Level>;

Levels levelsOf(const QString& set, const QString& pair) {
    Levels levels;
    if (set == "real") {
        for (const QJsonObject& row : test::sharedRows("real-sort.jsonl"))
            levels.push_back(std::get<sort::Level>(test::levelOf(row)));
        std::erase_if(levels, [](const sort::Level& level) { return level.containers.size() != 14; });
    } else {
        const auto [count, colors] = set == "larger" ? std::pair(60, 14) : std::pair(100, 12);
        for (Random random(1); std::ssize(levels) < count;)
            levels.push_back(test::shuffledLevel(random, colors, 4, 2));
    }
    for (sort::Level& level : levels) level = test::withRules(level, pair);
    return levels;
}

/// By the baseline's own clock, which leaves out its start and its reading.
double baselineMilliseconds(const Levels& levels, QString pair, std::vector<int>& optima) {
    pair.replace('/', ' ');
    QProcess baseline;
    baseline.start(QCoreApplication::applicationDirPath() + "/baseline", {});
    for (const sort::Level& level : levels) {
        baseline.write(QString("%1 %2 %3\n")
                           .arg(pair)
                           .arg(level.containers[0].capacity)
                           .arg(test::lettersOf(sort::Board(level)).c_str())
                           .toUtf8());
    }
    baseline.closeWriteChannel();
    baseline.waitForFinished(-1);
    double total = 0;
    optima.clear();
    while (baseline.canReadLine()) {
        const QList<QByteArray> fields = baseline.readLine().split(' ');
        optima.push_back(fields[0].toInt());
        total += fields[2].toDouble();
    }
    return total;
}

int bySolver(const sort::Level& level) {
    return solve(level).moves().value_or(-1);
}

int byGraph(const sort::Level& level) {
    const sort::Board start(level);
    const sort::PositionGraph graph(start, {});
    benchmark::DoNotOptimize(branchingOf(start, graph));
    return graph.distanceOf(start).value_or(-1);
}

void compareWithBaseline(benchmark::State& state, const QString& set, const QString& pair,
                         int (*optimumOf)(const sort::Level&)) {
    const Levels levels = levelsOf(set, pair);
    std::vector<int> optima(levels.size());
    std::vector<int> expected;
    const auto [ours, theirs] = medianPair(
        [&] { return millisecondsOf([&] { std::ranges::transform(levels, optima.begin(), optimumOf); }); },
        [&] { return baselineMilliseconds(levels, pair, expected); });
    state.counters = {{"ours_ms", ours}, {"baseline_ms", theirs}, {"ratio", ours / theirs}};
    if (optima != expected) state.SkipWithError("the optima differ from the baseline's");
}

void proveHardLevels(benchmark::State& state, const QString& pair) {
    double proven = 0;
    double slowest = 0;
    const double megabytes = peakMegabytesOf([&] {
        for (const QJsonObject& row : test::sharedRows("hard-sort.jsonl")) {
            const Level level = test::withRules(std::get<sort::Level>(test::levelOf(row)), pair);
            SolveResult result;
            slowest = std::max(slowest, millisecondsOf([&] { result = solve(level, Budget().within(10)); }));
            proven +=
                result.isProven() && result.moves().value_or(-1) == row["expect"][pair]["optimal"].toInt(-1);
        }
    });
    state.counters = {{"proven", proven}, {"slowest_ms", slowest}, {"peak_MB", megabytes}};
}

/// Thirty winnable shuffles of 15 containers with three different mechanics each, against the same without
/// them.
void compareWithPlainBoards(benchmark::State& state, const QString& pair) {
    Levels plain;
    Levels marked;
    for (Random random(1); marked.size() < 30;) {
        const sort::Level level = test::withRules(test::shuffledLevel(random, 13, 4, 2), pair);
        std::vector<const Property*> properties = scatteredProperties(level);
        random.shuffle(properties);
        MechanicCounts counts;
        for (const Property* property : std::span(properties).first(3))
            counts[std::string(property->key)] = 1;
        sort::Level changed = level;
        if (!scatter(changed, counts, random) || bySolver(changed) < 0) continue;
        plain.push_back(level);
        marked.push_back(std::move(changed));
    }
    const auto timeOf = [](const Levels& levels) {
        return millisecondsOf([&] { std::ranges::for_each(levels, bySolver); });
    };
    const auto [with, without] = medianPair([&] { return timeOf(marked); }, [&] { return timeOf(plain); });
    double worst = 0;
    for (std::size_t index = 0; index < plain.size(); ++index)
        worst = std::max(worst, timeOf({marked[index]}) / timeOf({plain[index]}));
    state.counters = {
        {"with_ms", with}, {"without_ms", without}, {"ratio", with / without}, {"worst_ratio", worst}};
}

/// From an edit to the sentence on why a level is lost, against the 0.3 s that it may take.
void explainLosses(benchmark::State& state, const QString& pair) {
    std::vector<double> shares;
    for (const sort::Level& level : levelsOf("real", pair)) {
        shares.push_back(millisecondsOf([&] {
                             const ModelRuns runs = ModelRunner(level, {}).playUpTo(kModelRuns);
                             benchmark::DoNotOptimize(
                                 whyLost(level, runs, lostGamesOf(level, {}, runs, {}), Skin::Balls));
                         }) /
                         300);
    }
    std::ranges::sort(shares);
    state.counters = {{"median_share", shares[shares.size() / 2]}, {"worst_share", shares.back()}};
}

/// Shuffles of 15 containers with a neighbor lock, a curtain and a receive-only spare, that have no win.
void proveLockedLevels(benchmark::State& state, const QString& pair) {
    std::vector<double> times;
    for (Random random(1); times.size() < 100;) {
        sort::Level level = test::withRules(test::shuffledLevel(random, 13, 4, 2), pair);
        if (!scatter(level, {{"lockBy", 1}, {"lockColor", 1}, {"receiveOnly", 1}}, random)) continue;
        SolveResult result;
        const double time = millisecondsOf([&] { result = solve(Level(level), Budget().within(10)); });
        if (!result.hasWin()) times.push_back(time);
    }
    std::ranges::sort(times);
    state.counters = {{"p90_frames", times[89] * 0.06}, {"worst_seconds", times.back() / 1000}};
}

}  // namespace

void addSortBenchmarks() {
    for (const QString set : {"real", "shuffles"}) {
        for (const QString pair : {"single/full", "run/full", "single/uniform", "run/uniform"}) {
            add(("sort/solve/" + set + "/" + pair).toStdString(),
                [=](benchmark::State& state) { compareWithBaseline(state, set, pair, bySolver); });
        }
    }
    for (const QString set : {"real", "shuffles", "larger"}) {
        add(("sort/graph/" + set).toStdString(),
            [=](benchmark::State& state) { compareWithBaseline(state, set, "single/full", byGraph); });
    }
    for (const QString pair : {"single/full", "run/full"}) {
        add(("sort/hard/" + pair).toStdString(),
            [=](benchmark::State& state) { proveHardLevels(state, pair); });
    }
    for (const QString pair : {"single/full", "run/full"}) {
        add(("sort/mechanics/" + pair).toStdString(),
            [=](benchmark::State& state) { compareWithPlainBoards(state, pair); });
        add(("sort/why/" + pair).toStdString(), [=](benchmark::State& state) { explainLosses(state, pair); });
        add(("sort/locked/" + pair).toStdString(),
            [=](benchmark::State& state) { proveLockedLevels(state, pair); });
    }
    add("sort/threads", [](benchmark::State& state) {
        const Levels levels = levelsOf("shuffles", "single/uniform");
        compareThreads(state, [&] {
            forEachInOrder(4 * static_cast<int>(levels.size()), [&](int index) {
                return [moves = bySolver(levels[index % levels.size()])] { benchmark::DoNotOptimize(moves); };
            });
        });
    });
}

}  // namespace sw::bench
