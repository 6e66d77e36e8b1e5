#pragma once

#include <QWidget>

#include "playback/workbench.h"

namespace sw {

/// Above the canvas: what the heatmap shows, and its legend.
class HeatBar : public QWidget {
    Q_OBJECT

public:
    explicit HeatBar(Workbench& bench);
};

}  // namespace sw
