#pragma once

#include <memory>

#include "analysis/job_slot.h"
#include "generate/tweaks.h"
#include "rules/level.h"

namespace sw {

/// Surveys the small changes to a sort level in the background.
class TweakStudy : public QObject {
    Q_OBJECT

public:
    enum class Aim { None, Repair, Tune };

    /// Does nothing if it is already about that.
    void study(const std::shared_ptr<const Level>& level, Aim aim);

    bool isSurveying() const { return isSurveying_; }
    const sort::TweakSurvey& survey() const { return survey_; }

signals:
    void changed();

private:
    std::shared_ptr<const Level> level_;
    Aim aim_ = Aim::None;
    sort::TweakSurvey survey_;
    bool isSurveying_ = false;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
