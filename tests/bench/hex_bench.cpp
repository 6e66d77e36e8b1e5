#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "analysis/solve.h"
#include "exchange/rules/rules_found.h"
#include "games/hex/search/bots.h"
#include "measure.h"
#include "support/recordings.h"
#include "support/shared_files.h"
#include "support/threads/parallel.h"

namespace sw::bench {
namespace {

/// 0 if callgrind did not run.
double instructionsFor(int placements, const QString& fairness) {
    const QTemporaryDir folder;
    QProcess valgrind;
    valgrind.start("valgrind", {"--tool=callgrind", "--callgrind-out-file=" + folder.filePath("counts"),
                                QCoreApplication::applicationFilePath(), "--placements",
                                QString::number(placements), fairness});
    valgrind.waitForFinished(-1);
    return QRegularExpression("Collected : (\\d+)")
        .match(valgrind.readAllStandardError())
        .captured(1)
        .toDouble();
}

void countInstructions(benchmark::State& state, const QString& fairness) {
    constexpr int kPlacements = 200'000;
    const double setUp = instructionsFor(0, fairness);
    state.counters["instructions"] = (instructionsFor(kPlacements, fairness) - setUp) / kPlacements;
    if (setUp == 0) state.SkipWithError("valgrind did not run");
}

void scaleRuns(benchmark::State& state) {
    const Level level = test::hiveLevel();
    const auto measure = [&](int runs, double& megabytes) {
        return [&, runs] {
            return millisecondsOf(
                [&] { megabytes = peakMegabytesOf([&] { playtest(level, {BotKind::Casual}, runs); }); });
        };
    };
    std::array<double, 2> megabytes{};
    const auto [few, many] = medianPair(measure(200, megabytes[0]), measure(2000, megabytes[1]));
    state.counters = {
        {"200_ms", few}, {"2000_ms", many}, {"200_MB", megabytes[0]}, {"2000_MB", megabytes[1]}};
}

void solveHive(benchmark::State& state) {
    const Level level = test::hiveLevel();
    const auto start = Budget::Clock::now();
    const SolveResult result = solve(level, Budget().within(10), [&](const SolveResult& soFar) {
        if (!soFar.hasWin()) return;
        state.counters.try_emplace(
            "first_ms", std::chrono::duration<double, std::milli>(Budget::Clock::now() - start).count());
        state.counters.try_emplace("first_moves", *soFar.moves());
    });
    state.counters["moves"] = result.moves().value_or(0);
    state.counters["at_least"] = result.lowerBound;
}

/// Where no rules explain all, the search is longest. That recording is of two games that clear at other
/// heights.
void findRecordedRules(benchmark::State& state) {
    hex::Rules rules{.merge = hex::MergeRule::Ranked,
                     .receiver = {hex::ReceiverTest::FewerRuns, hex::ReceiverTest::Taller}};
    Random random(1);
    const auto record = [&](int moves, std::optional<int> pose) {
        return test::recordingOf(test::openHexLevel(rules), random, moves, pose);
    };
    std::map<std::string, std::string> recordings{{"explained", record(1000, {})},
                                                  {"by_positions", record(1000, 11)},
                                                  {"unexplained", record(500, {})}};
    rules.merge = hex::MergeRule::Gather;
    rules.clearAt = 12;
    recordings["unexplained"] += record(500, {});
    for (const auto& [name, text] : recordings)
        state.counters[name + "_ms"] =
            millisecondsOf([&, &lines = text] { findRules(readRecording("play", lines)); });
}

}  // namespace

void playRandomPlacements(int count, bool isFair) {
    auto level = std::get<hex::Level>(test::hiveLevel());
    if (!isFair) level.spawn->fairBelow = 0;
    const hex::Board start(level);
    hex::Board board = start;
    const auto bot = hex::makeBot(BotKind::Random, start);
    Random random(1);
    for (int placed = 0; placed < count; ++placed) {
        if (board.status() != Status::Playing) {
            board = start;
            board.dealAgain(random.next());
        }
        const auto [slot, cell] = *bot->choose({board.field(), board.tray()}, random);
        board.putDown(slot, cell);
    }
}

void addHexBenchmarks() {
    for (const QString fairness : {"off", "on"}) {
        add("hex/placement/fairness_" + fairness.toStdString(),
            [=](benchmark::State& state) { countInstructions(state, fairness); });
    }
    add("hex/casual", scaleRuns);
    add("hex/threads", [](benchmark::State& state) {
        compareThreads(state,
                       [level = test::hiveLevel()] { playtestInParallel(level, {BotKind::Casual}, 400); });
    });
    add("hex/solve", solveHive);
    add("hex/rules", findRecordedRules);
}

}  // namespace sw::bench
