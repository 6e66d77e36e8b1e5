#include "window/review/curve_dialog.h"

#include <numeric>

#include "players/report/review_table.h"
#include "support/paint/look.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

struct CurveDialog::Chart : DrawnWidget {
    Chart() { setMinimumSize(820, 210); }
    void draw(Frame& frame) override { drawCurves(frame.painter, rect(), picture); }

    CurvePicture picture;
};

CurveDialog::CurveDialog(QWidget& parent, const QString& title, const QString& verb)
    : FormDialog(parent, title, verb), chart_(new Chart), remark_(plainLabel()) {
    remark_->setObjectName("remark");
    remark_->setMinimumHeight(38);
    addPart(chart_);
    addPart(remark_);
}

void CurveDialog::preview(CurvePicture picture, const QString& remark) {
    chart_->picture = std::move(picture);
    chart_->refresh();
    remark_->setText(remark);
}

CurvePicture plainCurveOf(const ReviewContext& context) {
    CurvePicture picture = curveOf(context.review(), context.chapter());
    for (CurvePicture::Bar& bar : picture.bars)
        bar = {bar.difficulty, CurvePicture::Mark::Plain, bar.isPinned};
    picture.measured.clear();
    return picture;
}

CurvePicture knownCurveOf(const ReviewContext& context) {
    CurvePicture picture = plainCurveOf(context);
    const ChapterReview& chapter = context.chapter();
    picture.hasMeasuredBars = chapter.knownDifficulties != chapter.difficulties;
    for (std::size_t place = 0; CurvePicture::Bar& bar : picture.bars)
        bar.difficulty = chapter.knownDifficulties[place++];
    return picture;
}

Chapter withACurve(const ReviewContext& context, int levels) {
    Chapter chapter = context.chapterSettings();
    TargetCurve& curve = chapter.curve ? *chapter.curve : chapter.curve.emplace();
    if (curve.levels == 0 && curve.shape != TargetCurve::Shape::Drawn) curve.levels = levels;
    return chapter;
}

QString missOf(const CurvePicture& picture) {
    Difficulties difficulties;
    std::ranges::transform(picture.bars, std::back_inserter(difficulties), &CurvePicture::Bar::difficulty);
    return QString::number(meanMiss(difficulties, picture.targets).value_or(0), 'f', 1);
}

QString compareRetention(const ChapterReview& chapter, const std::vector<FunnelStep>& funnelSteps,
                         CurvePicture& picture) {
    picture.reachBefore = chapter.reachOver(chapter.funnelSteps);
    picture.reach = chapter.reachOver(funnelSteps);
    const auto levelsSeen = [](const std::vector<double>& reach) {
        return QString::number(std::accumulate(reach.begin(), reach.end() - 1, 0.0), 'f', 1);
    };
    const auto beside = [](const QString& then, const QString& now) {
        return then == now ? QObject::tr("as now") : QObject::tr("now %1").arg(now);
    };
    const QString seen = levelsSeen(picture.reach);
    const QString finishing = look::percent(picture.reach.back());
    return QObject::tr("A starter would see %1 of these levels (%2), and %3 would finish them (%4).")
        .arg(seen, beside(seen, levelsSeen(picture.reachBefore)), finishing,
             beside(finishing, look::percent(picture.reachBefore.back())));
}

}  // namespace sw
