#include "window/preview/frame_export.h"

#include <cmath>

#include <QBuffer>
#include <QPainter>

#include "motion/mixer.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"
#include "support/files/video_file.h"
#include "window/preview/pointing_hand.h"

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

    QImage frameFor(const QString& path, const std::optional<PointingHand>& hand = std::nullopt) {
        view_.present(playhead_, hand ? hand->touch : motion::Hand());
        QImage frame = view_.grabFramebuffer();
        if (frame.isNull()) throw FileError(path, tr("the frame could not be drawn"));
        if (hand) {
            frame.setDevicePixelRatio(view_.devicePixelRatio());
            QPainter painter(&frame);
            drawHand(painter, *hand, view_.dp());
        }
        frame.setDevicePixelRatio(1);
        return frame.copy({{}, view_.look().device.pixels()});
    }

    /// Below the screen.
    QPointF restOfHand() const { return {0.6 * view_.width(), 1.05 * view_.height()}; }

    /// For the step after so many; nothing for a booster.
    std::optional<Gesture> gestureFor(int step, QPointF comesFrom) {
        const auto* move = std::get_if<Move>(&playhead_.steps().at(step));
        if (!move) return std::nullopt;
        playhead_.seek(step);
        // A booster may have added a container.
        view_.aimAt(playhead_);
        const Board& board = *playhead_.board();
        return Gesture(playhead_.clip()->stage(), view_.camera(), board.endsOf(*move),
                       board.facts().hasTray ? playhead_.feel().timings.placing : 0, comesFrom);
    }

private:
    Playhead playhead_;
    SceneView view_;
};

constexpr double kLeadSeconds = 0.4;
constexpr double kTailSeconds = 0.8;
constexpr double kEndCardSeconds = 2;
constexpr double kFadeSeconds = 0.3;

/// When the step after so many begins in the video, with the hand's way to it.
double startOfStep(const Playhead& line, const Take& take, int step) {
    return kLeadSeconds + line.secondsAfter(step) - line.secondsAfter(take.from) +
           (take.showsHand ? Gesture::kSeconds * (step - take.from) : 0);
}

/// The whole image, over a blur of itself where its shape is not the video's.
QImage endCardOf(const Asset::Contents& contents, const QImage& lastBoard) {
    const QImage image = imageOf(contents);
    QImage card = lastBoard;
    QPainter painter(&card);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QImage fitted = image.scaled(card.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(card.rect(), image.scaled(3, 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.drawImage((card.width() - fitted.width()) / 2, (card.height() - fitted.height()) / 2, fitted);
    return card;
}

QImage fadedInto(QImage picture, const QImage& next, double share) {
    QPainter painter(&picture);
    painter.setOpacity(std::min(1.0, share));
    painter.drawImage(0, 0, next);
    return picture;
}

std::vector<std::int16_t> soundOf(Playhead& playhead, const Take& take, double seconds) {
    std::vector<std::int16_t> samples(std::llround(seconds * VideoFile::kSampleRate));
    motion::Mixer mixer(VideoFile::kSampleRate);
    std::size_t mixed = 0;
    for (int step = take.from; step < take.to && take.hasSound; ++step) {
        playhead.seek(step + 1);
        for (const motion::Cue& cue : playhead.clip()->cues()) {
            const double time =
                startOfStep(playhead, take, step) + (take.showsHand ? Gesture::kSeconds : 0) + cue.time;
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

void putOn(Playhead& playhead, const Level& level, const TypicalLoss& loss) {
    playhead.setLevel(
        std::make_shared<const Level>(dealsEachAttempt(level) ? dealtFor(level, loss.run.dealSeed) : level));
    playhead.setLine(loss.run.moves);
}

double secondsOf(const Playhead& line, const Take& take) {
    return startOfStep(line, take, take.to) + kTailSeconds + (take.endCard ? kEndCardSeconds : 0);
}

void record(const Playhead& line, const SceneView::Look& look, const Take& take, const QString& path,
            const std::function<bool(int, int)>& goesOn) {
    const int rate = VideoFile::frameRateFor(path, look.device.frameRate);
    Recorder recorder(line, look);
    Playhead& playhead = recorder.playhead();
    const double wait = take.showsHand ? Gesture::kSeconds : 0;
    const double movesEnd = startOfStep(playhead, take, take.to);
    const double boardEnds = movesEnd + kTailSeconds;
    const auto frames = static_cast<int>(std::ceil(secondsOf(playhead, take) * rate));
    VideoFile video(path, look.device.pixels(), rate, soundOf(playhead, take, 1.0 * frames / rate));
    PointingHand hand{recorder.restOfHand()};
    std::optional<Gesture> gesture;
    QImage picture;
    QImage card;
    double shown = -1;
    for (int frame = 0, step = take.from - 1; frame < frames; ++frame) {
        if (!goesOn(frame, frames)) return;
        const double now = 1.0 * frame / rate;
        const double time = std::clamp(now, kLeadSeconds, movesEnd);
        while (step + 1 < take.to && time >= startOfStep(playhead, take, step + 1)) {
            ++step;
            if (take.showsHand) gesture = recorder.gestureFor(step, hand.at);
        }
        if (std::exchange(shown, time) != time) {
            const int at = std::max(step, take.from);
            const double age = time - startOfStep(playhead, take, at);
            if (gesture) hand = gesture->at(age);
            playhead.seekSeconds(time == movesEnd ? playhead.secondsAfter(take.to)
                                                  : playhead.secondsAfter(at) + std::max(0.0, age - wait));
            picture = recorder.frameFor(
                path, take.showsHand && time < movesEnd ? std::optional(hand) : std::nullopt);
        }
        if (take.endCard && now >= boardEnds && card.isNull()) card = endCardOf(*take.endCard, picture);
        video.add(card.isNull() ? picture : fadedInto(picture, card, (now - boardEnds) / kFadeSeconds));
    }
    video.finish();
}

}  // namespace sw
