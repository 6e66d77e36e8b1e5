#pragma once

#include <optional>

#include "window/context/level_context.h"
#include "window/preview/scene_view.h"

namespace sw {

/// Nothing if it was cancelled.
std::optional<Device> askForDevice(QWidget& parent, Device device);

/// Sliders that change the motion at once, and stay open beside the window.
QWidget* newTimingsDialog(QWidget& parent, LevelContext& context);

/// Each asks where to, and reports what fails.
void askToExportStill(QWidget& parent, LevelContext& context, const SceneView::Look& look);
void askToRecord(QWidget& parent, LevelContext& context, SceneView::Look look, const PreviewOptions& options);

}  // namespace sw
