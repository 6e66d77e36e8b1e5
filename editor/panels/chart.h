#pragma once

#include "playback/workbench.h"
#include "widgets/drawn_widget.h"

namespace sw {

/// A small titled picture of the workbench, redrawn whenever the level or the playhead changes.
class Chart : public DrawnWidget {
public:
    Chart(Workbench& bench, const QString& title);

protected:
    /// `area` is what the title leaves. There is a level.
    virtual void drawBody(Frame& frame, const QRectF& area) = 0;

    Workbench& bench() const { return bench_; }
    static void drawLabel(Frame& frame, const QRectF& box, const QString& text,
                          int alignment = Qt::AlignCenter);
    /// Says why there is nothing to draw.
    static void drawNotice(Frame& frame, const QRectF& area, const QString& text);

private:
    void draw(Frame& frame) final;

    Workbench& bench_;
};

}  // namespace sw
