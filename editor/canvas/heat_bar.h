#pragma once

#include <QWidget>

#include "context/level_context.h"

namespace sw {

/// Above the canvas: what the heatmap shows, and its legend.
class HeatBar : public QWidget {
    Q_OBJECT

public:
    explicit HeatBar(LevelContext& context);
};

}  // namespace sw
