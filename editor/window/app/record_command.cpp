#include "window/app/record_command.h"

#include <cstdio>

#include <QRegularExpression>

#include "review/level_figures.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "support/files/theme_file.h"
#include "support/files/video_file.h"
#include "window/preview/frame_export.h"

namespace sw {
namespace {

std::optional<Device> deviceOfSize(const QString& size) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{2,4})\s*[xX×]\s*(\d{2,4})$)").match(size.trimmed());
    const QSize pixels(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(pixels.width(), pixels.height()) < 16 ||
        std::max(pixels.width(), pixels.height()) > kMaxImageSide)
        return std::nullopt;
    return Device{.frameRate = 30, .particles = 384, .exactPixels = pixels};
}

constexpr double kSolvingSeconds = 10;

/// These two put a line on the playhead, and return the exit code.
int takeSolution(Playhead& playhead, const RecordOrder& order, const std::shared_ptr<const Level>& level,
                 const PackListing* pack, std::optional<StarThresholds>& stars) {
    const std::optional<Line>& stored = infoOf(*level).solution;
    const bool isStored = stored && winsWith(*level, *stored);
    const Budget budget = Budget().within(kSolvingSeconds);
    const LevelFigures figures = assess(*level, isStored ? withFixedEffort(budget, *level) : budget,
                                        pack ? pack->manifest.stars : StarRule());
    if (figures.result.status == SolveStatus::Unsolvable)
        return complain(order.level + ": the level cannot be won, so there is no solution to record", 1);
    if (!isStored && !figures.result.hasWin())
        return complain(order.level + ": no win was found in time; store a solution in the level", 3);
    stars = figures.stars;
    playhead.setLevel(level);
    playhead.setLine(isStored ? *stored : figures.result.solution);
    return 0;
}

int takeLoss(Playhead& playhead, const RecordOrder& order, const Level& level) {
    if (const auto reason = whyUnsearchable(level))
        return complain(order.level + ": " + QString::fromStdString(*reason));
    const std::optional<TypicalLoss> loss =
        typicalLossOf(level, Pace{playhead.feel()}, Budget().within(kSolvingSeconds));
    if (!loss)
        return complain(order.level + ": the player model lost no game, so there is no loss to record", 1);
    putOn(playhead, level, *loss);
    return 0;
}

int recordLevel(const RecordOrder& order, const Device& device) {
    VideoFile::frameRateFor(order.video, device.frameRate);
    const auto level = std::make_shared<const Level>(loadLevel(order.level));
    const auto around = packAround(order.level);
    const PackListing* pack = around ? &around->first : nullptr;
    const QString themePath = order.theme.isEmpty() && pack && !pack->manifest.theme.empty()
                                  ? pack->pathOf(pack->manifest.theme)
                                  : order.theme;
    const auto theme =
        std::make_shared<const Theme>(themePath.isEmpty() ? defaultTheme() : loadTheme(themePath));
    const auto endCard = order.endCard.isEmpty() ? nullptr : loadImage(order.endCard).contents;
    for (const std::string& omission : theme->omissions())
        complain("warning: " + QString::fromStdString(omission));
    for (const std::string& fault : theme->faults()) complain("warning: " + QString::fromStdString(fault));
    if (const auto reason = whyUnplayable(*level))
        return complain(order.level + ": " + QString::fromStdString(*reason));
    if (const QString failure = SceneView::whyUnavailable(); !failure.isEmpty()) return complain(failure);

    Playhead playhead;
    playhead.setFeel(theme->feel);
    std::optional<StarThresholds> stars;
    if (const int exit = order.isOfALoss ? takeLoss(playhead, order, *level)
                                         : takeSolution(playhead, order, level, pack, stars))
        return exit;
    record(playhead,
           {.colors = theme->colorsFor(infoOf(*level).palette),
            .device = device,
            .stars = stars,
            .theme = theme},
           {.to = playhead.length(), .showsHand = order.showsHand, .endCard = endCard}, order.video,
           [](int /*done*/, int /*frames*/) { return true; });
    return 0;
}

}  // namespace

int complain(const QString& message, int exit) {
    std::fputs(qUtf8Printable("stackwright: " + message + "\n"), stderr);
    return exit;
}

int runRecord(const RecordOrder& order) {
    const std::optional<Device> device = deviceOfSize(order.size);
    if (!device)
        return complain(
            QString("--size takes a width and a height from 16 to %1, such as 720x1280").arg(kMaxImageSide));
    try {
        return recordLevel(order, *device);
    } catch (const FileError& error) {
        return complain(error.what());
    }
}

}  // namespace sw
