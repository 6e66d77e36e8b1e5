#pragma once

#include <QCoreApplication>
#include <QSlider>

#include "window/context/playhead.h"

namespace sw {

/// Scrubs through the line and each move's motion, with a mark for every haptic tick.
class Timeline : public QSlider {
    Q_DECLARE_TR_FUNCTIONS(sw::Timeline)

public:
    explicit Timeline(Playhead& playhead);

    /// Shows where the playhead is.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Playhead& playhead_;
};

}  // namespace sw
