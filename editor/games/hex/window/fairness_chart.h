#pragma once

#include <QCoreApplication>

#include "window/design/solver/chart.h"

namespace sw {

/// A dealt level's win rate beside what it would be without its fairness window.
class FairnessChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(sw::FairnessChart)

public:
    explicit FairnessChart(LevelContext& context);

protected:
    void drawBody(Frame& frame, const QRectF& area) override;

private:
    /// It plays only while it is in view.
    void follow();

    std::shared_ptr<const Level> level_;
    bool hasWindow_ = false;
    std::optional<ModelRuns> unfair_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
