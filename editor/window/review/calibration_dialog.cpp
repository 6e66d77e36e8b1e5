
#include "players/report/conclusion.h"
#include "players/report/review_table.h"
#include "window/review/curve_dialog.h"
#include "window/review/players_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/testers/results.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {

void askForPlayerData(QWidget& parent, ReviewContext& context) {
    const QStringList paths = addResultsAmong(
        parent, context.pack(),
        askForFiles(
            parent, QObject::tr("Open analytics exports, or testers' results"),
            QObject::tr(
                "Events, totals or results (*.csv *.tsv *.txt *.json *.jsonl *.ndjson);;All files (*)")));
    std::vector<PlayersFile> files;
    if (paths.empty() || !reportingFailure(parent, QObject::tr("Nothing was imported."), [&] {
            std::ranges::transform(paths, std::back_inserter(files), guessColumns);
        }))
        return;
    PlayersDialog dialog(parent, std::move(files), context.pack().pack().manifest(),
                         context.pack().currentSummaries());
    if (dialog.exec() != QDialog::Accepted) return;
    context.editPack(QObject::tr("Import players' figures"),
                     [&](PackManifest& manifest) { dialog.data()->storeIn(manifest); });
    askToCalibrate(parent, context);
}

void askToCalibrate(QWidget& parent, ReviewContext& context) {
    CurveDialog dialog(parent, QObject::tr("Calibrate"), QObject::tr("Apply"));
    std::optional<Calibration> fitted;
    bool forgets = false;
    const auto show = [&] {
        fitted = forgets                ? Calibration()
                 : context.isComplete() ? context.review().calibrated()
                                        : std::nullopt;
        dialog.setReady(fitted.has_value());
        if (!fitted)
            return dialog.preview(curveOf(context.review(), context.chapter()),
                                  context.isComplete()
                                      ? tooLittleData()
                                      : QObject::tr("The model is still playing the pack's levels…"));
        PackManifest manifest = context.pack().pack().manifest();
        manifest.calibration = *fitted;
        const PackReview review(manifest, context.pack().analyzer().summaries(),
                                Twins(manifest.levels.size()));
        dialog.preview(curveOf(review, review.chapters[context.chapterIndex()]), trustIn(*fitted));
    };
    if (context.review().calibration.isCalibrated()) {
        auto* form = new PropertyEditor([&](PropertyList& properties) {
            properties.choice({QObject::tr("Player model")}, forgets,
                              {QObject::tr("Fitted to the figures as they are now"),
                               QObject::tr("The usual one, uncalibrated")});
        });
        dialog.addPart(form);
        QObject::connect(form, &PropertyEditor::answered, &dialog, show);
    }
    QObject::connect(&context, &ReviewContext::changed, &dialog, show);
    show();
    if (dialog.exec() == QDialog::Accepted)
        context.editPack(QObject::tr("Calibrate"), [calibration = *fitted](PackManifest& manifest) {
            manifest.calibration = calibration;
        });
}

}  // namespace sw
