#pragma once

#include "support/paint/curve_picture.h"
#include "window/review/review_context.h"
#include "window/widgets/form_dialog.h"

class QLabel;

namespace sw {

/// A dialog over a picture of the chapter's curves as they would be.
class CurveDialog : public FormDialog {
public:
    CurveDialog(QWidget& parent, const QString& title, const QString& verb);

    void preview(CurvePicture picture, const QString& remark);

private:
    struct Chart;

    Chart* chart_;
    QLabel* remark_;
};

/// Without flags, which a change would outdate.
CurvePicture plainCurveOf(const ReviewContext& context);
/// The same with measured win rates in place of predicted ones, where there are any.
CurvePicture knownCurveOf(const ReviewContext& context);
/// The chapter's settings with a curve. One that has no length yet is laid over that many levels.
Chapter withACurve(const ReviewContext& context, int levels);
/// The mean distance from the targets, in points.
QString missOf(const CurvePicture& picture);
/// Puts the retention over those steps into the picture, and returns a sentence on what changes.
QString compareRetention(const ChapterReview& chapter, const std::vector<FunnelStep>& funnelSteps,
                         CurvePicture& picture);

}  // namespace sw
