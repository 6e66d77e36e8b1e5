#pragma once

#include <functional>

#include "context/level_context.h"
#include "preview/scene_view.h"

namespace sw {

/// The playhead's moment, in the device's own pixels. Throws FileError.
void exportStill(LevelContext& context, const SceneView::Look& look, const QString& path);

/// The frames of the whole line, the last of them at or past its end.
int sequenceLength(const Playhead& playhead, const Device& device);

/// Writes frame-00001.png and on, one for each of the device's frame steps, and overwrites nothing. `goesOn`
/// hears how many are done. Throws FileError.
void exportSequence(LevelContext& context, const SceneView::Look& look, const QString& folder,
                    const std::function<bool(int)>& goesOn);

}  // namespace sw
