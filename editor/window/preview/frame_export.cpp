#include "window/preview/frame_export.h"

#include <cmath>

#include <QBuffer>

#include "motion/mixer.h"
#include "support/files/text_file.h"
#include "support/files/video_file.h"

namespace sw {
namespace {

/// A scene and a playhead of its own, off the screen, so that the window's stay as they are.
class Recorder {
    Q_DECLARE_TR_FUNCTIONS(sw::Recorder)

public:
    Recorder(const Playhead& line, SceneView::Look look) {
        look.showsHardware = false;
        playhead_.copyLineOf(line);
        view_.setAttribute(Qt::WA_DontShowOnScreen);
        view_.setLook(look);
        // Rounded up, and cut back to the device's size when it is saved.
        const QSizeF size = QSizeF(look.device.pixels()) / view_.devicePixelRatio();
        view_.resize(static_cast<int>(std::ceil(size.width())), static_cast<int>(std::ceil(size.height())));
        view_.show();
        view_.aimAt(playhead_);
    }

    Playhead& playhead() { return playhead_; }

    QImage frameFor(const QString& path) {
        view_.present(playhead_);
        const QImage frame = view_.grabFramebuffer();
        if (frame.isNull()) throw FileError(path, tr("the frame could not be drawn"));
        return frame.copy({{}, view_.look().device.pixels()});
    }

private:
    Playhead playhead_;
    SceneView view_;
};

constexpr double kLeadSeconds = 0.4;
constexpr double kTailSeconds = 0.8;

std::vector<std::int16_t> soundOf(Playhead& playhead, const Take& take, double seconds) {
    std::vector<std::int16_t> samples(std::llround(seconds * VideoFile::kSampleRate));
    motion::Mixer mixer(VideoFile::kSampleRate);
    std::size_t mixed = 0;
    for (int step = take.from; step < take.to && take.hasSound; ++step) {
        playhead.seek(step + 1);
        for (const motion::Cue& cue : playhead.clip()->cues()) {
            const double time =
                kLeadSeconds + playhead.secondsAfter(step) - playhead.secondsAfter(take.from) + cue.time;
            const std::size_t due =
                std::clamp<std::size_t>(std::llround(time * VideoFile::kSampleRate), mixed, samples.size());
            mixer.mix(std::span(samples).subspan(mixed, due - mixed));
            mixed = due;
            mixer.play(cue, take.isPentatonic);
        }
    }
    mixer.mix(std::span(samples).subspan(mixed));
    return samples;
}

}  // namespace

void exportStill(LevelContext& context, const SceneView::Look& look, const QString& path) {
    Recorder recorder(context.playhead(), look);
    recorder.playhead().seek(context.playhead().step(), context.playhead().progress());
    QBuffer png;
    if (!recorder.frameFor(path).save(&png, "png"))
        throw FileError(path, QObject::tr("the picture could not be encoded"));
    writeTextFile(path, png.data().toStdString());
}

void record(const Playhead& line, const SceneView::Look& look, const Take& take, const QString& path,
            const std::function<bool(int, int)>& goesOn) {
    const int rate = VideoFile::frameRateFor(path, look.device.frameRate);
    Recorder recorder(line, look);
    Playhead& playhead = recorder.playhead();
    const double start = playhead.secondsAfter(take.from);
    const double end = playhead.secondsAfter(take.to);
    const auto frames = static_cast<int>(std::ceil((kLeadSeconds + end - start + kTailSeconds) * rate));
    VideoFile video(path, look.device.pixels(), rate, soundOf(playhead, take, 1.0 * frames / rate));
    QImage picture;
    double shown = -1;
    for (int frame = 0; frame < frames; ++frame) {
        if (!goesOn(frame, frames)) return;
        const double time = std::clamp(start - kLeadSeconds + 1.0 * frame / rate, start, end);
        if (std::exchange(shown, time) != time) {
            playhead.seekSeconds(time);
            picture = recorder.frameFor(path);
        }
        video.add(picture);
    }
    video.finish();
}

}  // namespace sw
