#pragma once

#include <functional>

#include "analysis/lost_games.h"
#include "window/context/level_context.h"
#include "window/preview/scene_view.h"

namespace sw {

/// The playhead's moment, in the device's own pixels. Throws FileError.
void exportStill(LevelContext& context, const SceneView::Look& look, const QString& path);

/// A stretch of a line, and how it is shown.
struct Take {
    /// From the board after so many moves, to that after so many.
    int from = 0;
    int to = 0;
    bool hasSound = true;
    bool isPentatonic = false;
    bool showsHand = false;
    /// An image that follows the last board; null for none.
    std::shared_ptr<const Asset::Contents> endCard;
};

/// Makes it the playhead's line, on the deal that it was played on.
void putOn(Playhead& playhead, const Level& level, const TypicalLoss& loss);

/// The length of its video.
double secondsOf(const Playhead& line, const Take& take);

/// Writes an MP4, a WebM or a GIF, in which the first and the last board stand for a moment. `goesOn` hears
/// how many frames are done, and of how many; if it says no, nothing is written. Throws FileError.
void record(const Playhead& line, const SceneView::Look& look, const Take& take, const QString& path,
            const std::function<bool(int, int)>& goesOn);

}  // namespace sw
