#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QThread>

#include "app/main_window.h"
#include "files/new_pack.h"
#include "measure.h"
#include "panels/pack_list.h"
#include "support/random_levels.h"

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
    const PackSurvey& survey = window.pack().survey();
    double stall = 0;
    const auto open = [&] {
        window.openPack().load(folder.filePath("pack"));
        window.repaint();
    };
    const auto analyze = [&] { workUntil([&] { return survey.levelsDone() == size; }, stall); };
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
            list->viewport()->repaint();
        }));
    }
    std::ranges::sort(pages);
    state.counters["new page ms"] = pages[pages.size() / 2];
}

}  // namespace

void addPackBenchmarks() {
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
