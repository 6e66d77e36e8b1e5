#pragma once

#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// A small titled picture of what is known about the level, redrawn whenever the level or the playhead
/// changes.
class Chart : public DrawnWidget {
public:
    Chart(LevelContext& context, const QString& title);

protected:
    /// `area` is what the title leaves. There is a level.
    virtual void drawBody(Frame& frame, const QRectF& area) = 0;

    LevelContext& context() const { return context_; }
    static void drawLabel(Frame& frame, const QRectF& box, const QString& text,
                          int alignment = Qt::AlignCenter);
    /// Says why there is nothing to draw.
    static void drawNotice(Frame& frame, const QRectF& area, const QString& text);

private:
    void draw(Frame& frame) final;

    LevelContext& context_;
};

}  // namespace sw
