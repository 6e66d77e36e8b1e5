#include <algorithm>

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include "measure.h"
#include "preview/scene_view.h"
#include "support/notation.h"

namespace sw::bench {
namespace {

/// A view of 540 x 960 on one move of a level.
struct Rig {
    Rig(const hex::Level& level, const Feel& feel) {
        playhead.setFeel(feel);
        playhead.setLevel(std::make_shared<const Level>(level));
        playhead.setLine({hex::Move{0, {0, 0}}});
        view.setAttribute(Qt::WA_DontShowOnScreen);
        view.setLook({defaultTheme().colorsFor(level.info.palette)});
        view.resize(540, 960);
        view.show();
        view.aimAt(playhead);
        view.setInMotion(true);
        QObject::connect(view.quickWindow(), &QQuickWindow::afterFrameEnd, &view, [this] {
            if (QOpenGLContext* context = QOpenGLContext::currentContext()) context->functions()->glFinish();
            drawnAt = Budget::Clock::now();
        });
    }

    /// From our first instruction until the picture is complete, without reading it back.
    double millisecondsOfFrame(int step, double progress) {
        const auto start = Budget::Clock::now();
        playhead.seek(step, progress);
        view.present(playhead);
        view.grabFramebuffer();
        return std::chrono::duration<double, std::milli>(drawnAt - start).count();
    }

    Playhead playhead;
    SceneView view;
    Budget::Clock::time_point drawnAt;
};

double percentileOf(std::vector<double> times, std::size_t percent) {
    std::ranges::sort(times);
    return times[(times.size() - 1) * percent / 100];
}

void timeOurCode(benchmark::State& state) {
    const Timings close{.betweenTiles = 0.004F};
    Rig rig(test::crowdedLevel(), {close});
    const float allInFlight = close.placing + close.betweenSteps + close.flight * 0.75F;
    rig.playhead.seek(1);
    std::vector<double> times(5000);
    for (double& time : times) {
        time = millisecondsOf([&] {
            rig.playhead.seek(1, allInFlight / rig.playhead.clip()->duration());
            rig.view.present(rig.playhead);
        });
    }
    state.counters = {{"median_ms", percentileOf(times, 50)},
                      {"p99_ms", percentileOf(times, 99)},
                      {"in_flight", rig.view.sceneBuilder().tiles().inFlight()},
                      {"tiles", rig.view.sceneBuilder().tiles().inUse()}};
}

void timeDrawing(benchmark::State& state) {
    constexpr int kWarmUp = 10;
    constexpr int kFrames = 400;
    hex::Level bare = test::crowdedLevel();
    for (hex::Cell& cell : bare.cells) cell.stack.clear();
    bare.queue = {{0}, {0}};
    Rig empty(bare, {});
    Rig crowded(test::crowdedLevel(), {});
    std::vector<double> emptyTimes;
    std::vector<double> cascadeTimes;
    for (int frame = -kWarmUp; frame < kFrames; ++frame) {
        const double emptyTime = empty.millisecondsOfFrame(0, 1);
        const double cascadeTime =
            crowded.millisecondsOfFrame(1, std::abs(frame) / static_cast<double>(kFrames));
        if (frame < 0) continue;
        emptyTimes.push_back(emptyTime);
        cascadeTimes.push_back(cascadeTime);
    }
    const double median = percentileOf(cascadeTimes, 50);
    state.counters = {{"empty_ms", percentileOf(emptyTimes, 50)},
                      {"cascade_ms", median},
                      {"ratio", median / percentileOf(emptyTimes, 50)},
                      {"p99_over_median", percentileOf(cascadeTimes, 99) / median}};
}

}  // namespace

void addPreviewBenchmarks() {
    add("preview/our_code", timeOurCode);
    add("preview/drawing", timeDrawing);
}

}  // namespace sw::bench
