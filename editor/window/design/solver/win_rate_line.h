#pragma once

#include <QCoreApplication>

#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// The open level's predicted win rate, against its target, and what the last edit did to it.
class WinRateLine : public DrawnWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::WinRateLine)

public:
    explicit WinRateLine(LevelContext& context);

protected:
    void draw(Frame& frame) override;

private:
    void drawScale(Frame& frame, const ModelRuns& play) const;

    LevelContext& context_;
};

}  // namespace sw
