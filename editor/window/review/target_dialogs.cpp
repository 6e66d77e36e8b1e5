#include "support/paint/look.h"
#include "window/review/chapter_rows.h"
#include "window/review/curve_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/property_editor.h"

namespace sw {

void askForTarget(QWidget& parent, ReviewContext& context) {
    using Shape = TargetCurve::Shape;
    // An empty chapter still shows the shape.
    constexpr int kUsualLevels = 50;
    const auto levels = static_cast<int>(context.chapter().levels.size());
    Chapter chapter = withACurve(context, levels > 0 ? levels : kUsualLevels);
    TargetCurve& curve = *chapter.curve;
    if (curve.levels == 0) curve.levels = levels > 0 ? levels : kUsualLevels;
    bool hasTarget = true;
    CurveDialog dialog(parent, QObject::tr("Target Curve"), QObject::tr("Apply"));
    const auto show = [&] {
        CurvePicture picture = plainCurveOf(context);
        if (picture.bars.empty() || (hasTarget && curve.shape != Shape::Drawn))
            picture.bars.resize(std::max<std::size_t>(picture.bars.size(), curve.levels));
        picture.targets =
            hasTarget ? targetsOf(chapter, static_cast<int>(picture.bars.size())) : std::vector<double>();
        dialog.preview(
            picture,
            hasTarget && levels > 0
                ? QObject::tr("The levels are %1 points off this target, on average.").arg(missOf(picture))
                : "");
    };
    auto* form = new PropertyEditor([&](PropertyList& properties) {
        QStringList shapes{QObject::tr("None"), QObject::tr("Ramp"), QObject::tr("Sawtooth")};
        if (!curve.points.empty()) shapes << QObject::tr("As drawn");
        if (int chosen = hasTarget ? static_cast<int>(curve.shape) + 1 : 0;
            properties.choice({QObject::tr("Shape")}, chosen, shapes)) {
            hasTarget = chosen > 0;
            if (hasTarget) curve.shape = static_cast<Shape>(chosen - 1);
        }
        if (hasTarget && curve.shape != Shape::Drawn) describeCurve(properties, curve);
    });
    dialog.addPart(form);
    QObject::connect(form, &PropertyEditor::answered, &dialog, show);
    QObject::connect(&context, &ReviewContext::changed, &dialog, show);
    show();
    if (dialog.exec() != QDialog::Accepted) return;
    if (curve.shape != Shape::Drawn) curve.points.clear();
    if (curve.shape == Shape::Drawn) curve.levels = 0;
    context.setCurve(QObject::tr("Change the target"), hasTarget ? chapter.curve : std::nullopt);
}

void askToReorder(QWidget& parent, ReviewContext& context) {
    const ChapterReview review = context.chapter();
    const auto levels = static_cast<int>(review.levels.size());
    const Chapter chapter = withACurve(context, levels);
    CurvePicture before = knownCurveOf(context);
    before.targets = targetsOf(chapter, levels);
    // A level stays where its mechanics are taught, and must not come before they are.
    std::vector<bool> fixed = review.pinned;
    for (int place = 0; place < levels; ++place)
        fixed[place] = fixed[place] || tagAt(chapter.recipe, place) == Tag::Teaching;
    std::vector<int> order;
    for (bool isAllowed = false; !std::exchange(isAllowed, true);) {
        order = orderToFit(review.knownDifficulties, fixed, before.targets);
        for (int place = 0; place < levels; ++place) {
            const LevelContents& contents =
                context.review().rows[review.levels[order[place]]].summary->contents;
            if (!flagOfRecipe(contents, chapter.recipe, place) ||
                flagOfRecipe(contents, chapter.recipe, order[place]))
                continue;
            fixed[order[place]] = true;
            isAllowed = false;
        }
    }
    CurvePicture after = before;
    std::vector<FunnelStep> funnelSteps = review.funnelSteps;
    int moved = 0;
    for (int place = 0; place < levels; ++place) {
        if (order[place] == place) continue;
        after.bars[place] = {before.bars[order[place]].difficulty, CurvePicture::Mark::New};
        funnelSteps[place] = review.funnelSteps[order[place]];
        ++moved;
    }
    const QString retention = compareRetention(review, funnelSteps, after);
    CurveDialog dialog(parent, QObject::tr("Reorder to Fit"), QObject::tr("Reorder"));
    dialog.preview(
        after, QObject::tr("Moving %1 takes them from %2 to %3 points off their target, on average. %4 "
                           "Pinned levels stay, as do those that the recipe holds.")
                   .arg(look::counted(moved, look::Unit::Level), missOf(before), missOf(after), retention));
    dialog.setReady(moved > 0);
    if (dialog.exec() != QDialog::Accepted) return;
    context.editPack(QObject::tr("Reorder to fit"), [&](PackManifest& manifest) {
        const std::vector<std::string> files = manifest.levels;
        for (int place = 0; place < levels; ++place)
            manifest.levels[review.levels[place]] = files[review.levels[order[place]]];
        manifest.chapters[context.chapterIndex()].curve = chapter.curve;
    });
}

}  // namespace sw
