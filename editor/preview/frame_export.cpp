#include "preview/frame_export.h"

#include <cmath>

#include <QBuffer>

#include "files/text_file.h"

namespace sw {
namespace {

/// A scene and a playhead of its own, off the screen, so that the window's stay as they are.
class Recorder {
public:
    Recorder(LevelContext& context, const SceneView::Look& look) {
        playhead_.copyLineOf(context.playhead());
        view_.setAttribute(Qt::WA_DontShowOnScreen);
        view_.setLook(look);
        // Rounded up, and cut back to the device's size when it is saved.
        const QSizeF size = QSizeF(look.device.pixels()) / view_.devicePixelRatio();
        view_.resize(static_cast<int>(std::ceil(size.width())), static_cast<int>(std::ceil(size.height())));
        view_.show();
        view_.aimAt(playhead_);
    }

    Playhead& playhead() { return playhead_; }

    void save(const QString& path) {
        view_.present(playhead_);
        const QImage frame = view_.grabFramebuffer();
        QBuffer png;
        if (frame.isNull() || !frame.copy({{}, view_.look().device.pixels()}).save(&png, "png"))
            throw FileError(path, "the frame could not be drawn");
        writeTextFile(path, {png.data().constData(), static_cast<std::size_t>(png.size())});
    }

private:
    Playhead playhead_;
    SceneView view_;
};

}  // namespace

void exportStill(LevelContext& context, const SceneView::Look& look, const QString& path) {
    Recorder recorder(context, look);
    recorder.playhead().seek(context.playhead().step(), context.playhead().progress());
    recorder.save(path);
}

int sequenceLength(const Playhead& playhead, const Device& device) {
    return static_cast<int>(std::ceil(playhead.seconds() * device.frameRate)) + 1;
}

void exportSequence(LevelContext& context, const SceneView::Look& look, const QString& folder,
                    const std::function<bool(int)>& goesOn) {
    if (!QDir(folder).entryList({"frame-*.png"}).empty())
        throw FileError(folder, "holds frames already; choose an empty folder");
    Recorder recorder(context, look);
    const int frames = sequenceLength(recorder.playhead(), look.device);
    for (int frame = 0; frame < frames && goesOn(frame); ++frame) {
        recorder.playhead().seekSeconds(static_cast<double>(frame) / look.device.frameRate);
        recorder.save(QDir(folder).filePath(QString("frame-%1.png").arg(frame + 1, 5, 10, QChar('0'))));
    }
}

}  // namespace sw
