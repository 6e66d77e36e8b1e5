#include <algorithm>

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include "measure.h"
#include "support/notation.h"
#include "window/preview/scene_view.h"

namespace sw::bench {
namespace {

/// A view of 540 x 960 on one move of a level.
struct Rig {
    Rig(const Level& level, const Feel& feel, const Move& move = hex::Move{0, {0, 0}}) {
        playhead.setFeel(feel);
        playhead.setLevel(std::make_shared<const Level>(level));
        playhead.setLine({move});
        view.setAttribute(Qt::WA_DontShowOnScreen);
        view.setLook({defaultTheme().colorsFor(infoOf(level).palette)});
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

/// The frames of a move against the still one before it.
void timeDrawing(benchmark::State& state, Rig rig) {
    constexpr int kWarmUp = 5;
    constexpr int kFrames = 60;
    std::vector<double> stillTimes;
    std::vector<double> movingTimes;
    for (int frame = -kWarmUp; frame < kFrames; ++frame) {
        const double stillTime = rig.millisecondsOfFrame(1, 0);
        const double movingTime = rig.millisecondsOfFrame(1, std::abs(frame) / static_cast<double>(kFrames));
        if (frame < 0) continue;
        stillTimes.push_back(stillTime);
        movingTimes.push_back(movingTime);
    }
    const double still = percentileOf(stillTimes, 50);
    state.counters = {{"still_ms", still},
                      {"ratio", percentileOf(movingTimes, 50) / still},
                      {"p95_ratio", percentileOf(movingTimes, 95) / still}};
}

/// The move completes a container, which then empties.
void timeSkin(benchmark::State& state, Skin skin) {
    const Level level =
        test::sortLevel(4, "BCAA/AA/BCDE/FGHI/JKBC/DEFG/HIJK/BCDE/FGHI/JKDE/FGHI/JK/-/-",
                        {sort::MoveRule::Run, sort::WinRule::Full, sort::CompletedRule::Empties});
    timeDrawing(state, Rig(level, {.skin = skin}, sort::Move{0, 1}));
}

}  // namespace

void addPreviewBenchmarks() {
    add("preview/our_code", timeOurCode);
    add("preview/tiles", [](benchmark::State& state) { timeDrawing(state, Rig(test::crowdedLevel(), {})); });
    add("preview/balls", [](benchmark::State& state) { timeSkin(state, Skin::Balls); });
    add("preview/birds", [](benchmark::State& state) { timeSkin(state, Skin::Birds); });
    add("preview/water", [](benchmark::State& state) { timeSkin(state, Skin::Water); });
    add("preview/nuts", [](benchmark::State& state) { timeSkin(state, Skin::Nuts); });
}

}  // namespace sw::bench
