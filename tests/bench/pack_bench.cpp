#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QThread>

#include "analysis/audience.h"
#include "measure.h"
#include "pack/analysis/chapter_fill.h"
#include "review/curve.h"
#include "support/files/new_pack.h"
#include "support/files/pack_listing.h"
#include "support/files/text_file.h"
#include "support/random_levels.h"
#include "window/app/main_window.h"
#include "window/design/levels/pack_list.h"
#include "window/review/review_page.h"

namespace sw::bench {

namespace {

void workUntil(const std::function<bool()>& isDone, double& longestMilliseconds) {
    while (!isDone()) {
        longestMilliseconds =
            std::max(longestMilliseconds, millisecondsOf([] { QApplication::processEvents(); }));
        QThread::msleep(2);
    }
}

void openPack(benchmark::State& state, int size) {
    const QTemporaryDir folder;
    for (const char* home : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        qputenv(home, folder.filePath(home).toLocal8Bit());
    Random random(1);
    std::vector<Level> levels;
    while (std::ssize(levels) < size)
        levels.emplace_back(test::shuffledLevel(random, random.between(4, 10), 4, 2));
    writeNewPack(folder.filePath("pack"), levels);

    MainWindow window;
    window.show();
    const PackAnalyzer& analyzer = window.pack().analyzer();
    double stall = 0;
    const auto open = [&] {
        window.openPack().load(folder.filePath("pack"));
        window.grab();
    };
    const auto analyze = [&] { workUntil([&] { return analyzer.levelsDone() == size; }, stall); };
    window.openPack().load(kSamplePackPath);
    workUntil([&] { return window.isSettled(); }, stall);
    stall = 0;

    state.counters["peak MB"] = peakMegabytesOf([&] {
        state.counters["open ms"] = millisecondsOf(open);
        state.counters["analyze ms"] = millisecondsOf(analyze);
    });
    state.counters["longest stall ms"] = stall;
    state.counters["cached ms"] = millisecondsOf([&] {
        open();
        analyze();
    });

    auto* list = window.findChild<PackList*>();
    std::vector<double> pages;
    for (int page = 1; page <= 60; ++page) {
        pages.push_back(millisecondsOf([&] {
            list->verticalScrollBar()->setValue(list->verticalScrollBar()->maximum() / 60 * page);
            list->viewport()->grab();
        }));
    }
    std::ranges::sort(pages);
    state.counters["new page ms"] = pages[pages.size() / 2];

    stall = 0;
    state.counters["review peak MB"] = peakMegabytesOf([&] {
        state.counters["review ms"] = millisecondsOf([&] {
            emit window.findChild<ReviewPage*>()->wanted();
            analyze();
        });
    });
    state.counters["review stall ms"] = stall;
    state.counters["after an edit ms"] = millisecondsOf([&] {
        window.context().toolbox().edit(
            "Edit", [](Level& level) { std::get<sort::Level>(level).containers.push_back({}); });
        analyze();
    });
}

void followSawtooth(benchmark::State& state) {
    const PackToFill pack{.theme = std::make_shared<const Theme>(defaultTheme())};
    FillOrder order = usualFillOrder(pack, 0, state.range(), 30);
    order.chapter.curve = {.shape = TargetCurve::Shape::Sawtooth, .from = 5, .to = 55};
    const FillPlan plan = planFill(pack, order, 1);
    const std::vector<double>& targets = plan.targets;
    Difficulties difficulties;
    Difficulties retested;
    std::vector<Level> levels;
    while (state.KeepRunning()) {
        composeLevels(plan.levels, {}, [&](const Brief& /*brief*/, const std::optional<AimedLevel>& made) {
            difficulties.emplace_back(100 - 100 * made.value().winRate);
            levels.push_back(made->level);
        });
    }
    // Levels were picked by those runs, so those flatter them.
    for (const Level& level : levels)
        retested.emplace_back(100 - 100 * Audience().winRateOf(modelRunsOf(level, {}, {}, 2)));
    state.counters["levels"] = static_cast<double>(levels.size());
    state.counters["mean miss"] = *meanMiss(difficulties, targets);
    state.counters["on fresh runs"] = *meanMiss(retested, targets);
}

/// Of the command line on one thread, with an empty cache.
double cpuSecondsOf(const QStringList& arguments) {
    const auto secondsSoFar = [] {
        rusage used{};
        getrusage(RUSAGE_CHILDREN, &used);
        return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
               1e-6 * static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
    };
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toLocal8Bit());
    QProcess program;
    const double before = secondsSoFar();
    program.start(QApplication::applicationDirPath() + "/stackwright-cli",
                  arguments + QStringList{"--jobs", "1"});
    if (!program.waitForFinished(-1) || program.exitCode() != 0)
        throw std::runtime_error("stackwright-cli " + arguments.join(' ').toStdString() + " failed");
    return secondsSoFar() - before;
}

void compareReportWithPlaytest(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString pack = folder.filePath("pack");
    QDir().mkpath(pack + "/levels");
    const PackListing sample = listPack(kSamplePackPath);
    writeTextFile(pack + "/pack.json", readTextFile(sample.manifestPath()));
    for (const std::string& level : sample.manifest.levels)
        writeTextFile(pack + "/" + QString::fromStdString(level), readTextFile(sample.pathOf(level)));
    while (state.KeepRunning()) {
        const auto [report, playtest] =
            medianPair([&] { return cpuSecondsOf({"report", pack, "--out", folder.filePath("r.html")}); },
                       [&] { return cpuSecondsOf({"playtest", pack, "--bot", "player", "--runs", "1000"}); });
        state.counters = {{"report s", report}, {"playtest s", playtest}, {"ratio", report / playtest}};
    }
}

}  // namespace

void addPackBenchmarks() {
    benchmark::RegisterBenchmark("report", compareReportWithPlaytest)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("sawtooth", followSawtooth)
        ->ArgName("hex")
        ->Arg(0)
        ->Arg(1)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    for (const int size : {500, 5000}) {
        benchmark::RegisterBenchmark(("pack/" + std::to_string(size)).c_str(),
                                     [size](benchmark::State& state) {
                                         while (state.KeepRunning()) openPack(state, size);
                                     })
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
}

}  // namespace sw::bench
