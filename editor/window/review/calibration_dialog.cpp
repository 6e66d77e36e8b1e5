#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include "players/report/conclusion.h"
#include "players/report/measured_words.h"
#include "players/report/review_table.h"
#include "window/review/curve_dialog.h"
#include "window/review/players_dialog.h"
#include "window/review/review_dialogs.h"
#include "window/testers/results.h"
#include "window/widgets/controls.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

/// The pack's sets of figures, how they are counted, and the fit that follows.
class CalibrationDialog : public CurveDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::CalibrationDialog)

public:
    CalibrationDialog(QWidget& parent, ReviewContext& context)
        : CurveDialog(parent, tr("Figures and Calibration"), tr("Apply")),
          context_(context),
          draft_(context.pack().pack().manifest()) {
        sets_->setAccessibleName(tr("Sets of figures"));
        sets_->setFixedHeight(84);
        auto* both = new QWidget;
        auto* row = new QHBoxLayout(both);
        row->setContentsMargins({});
        row->addWidget(sets_, 1);
        row->addWidget(forget_, 0, Qt::AlignTop);
        forget_->setAutoDefault(false);
        addPart(both);
        both->setVisible(!draft_.imports.empty());
        for (const QString& error : context.pack().pack().listing().playersErrors)
            addNote(tr("Left out: %1").arg(error));
        auto* form = new PropertyEditor([this](PropertyList& properties) { describe(properties); });
        addPart(form);
        connect(form, &PropertyEditor::answered, this, &CalibrationDialog::fit);
        connect(&context, &ReviewContext::changed, this, &CalibrationDialog::fit);
        connect(forget_, &QPushButton::clicked, this, &CalibrationDialog::forgetSet);
        connect(sets_, &QListWidget::currentRowChanged, this,
                [this](int chosen) { forget_->setEnabled(chosen >= 0); });
        listSets();
        fit();
    }

    void apply() const {
        context_.editPack(tr("Calibrate"), [this](PackManifest& manifest) {
            std::tie(manifest.imports, manifest.counting, manifest.calibration) =
                std::tie(draft_.imports, draft_.counting, draft_.calibration);
        });
    }

private:
    void describe(PropertyList& properties) {
        properties.choice(
            {tr("A level shows"),
             tr("Only sets that are of one version of a level are added up. Their days should not overlap")},
            draft_.counting.addsUpSets, {tr("Its newest set"), tr("All sets, added up")});
        properties.choice({tr("Unfinished attempts"),
                           tr("Those that were quit, restarted or never ended, by players and by testers")},
                          draft_.counting.leavesOutUnfinished, {tr("Count as lost"), tr("Are left out")});
        properties.choice({tr("Player model")}, forgets_,
                          {tr("Fitted to these figures"), tr("The usual one, uncalibrated")});
    }

    /// The newest first.
    void listSets() {
        sets_->clear();
        for (const FigureSet& set : draft_.imports.all()) sets_->insertItem(0, titleOfSet(set));
        forget_->setEnabled(false);
    }

    void forgetSet() {
        std::vector<FigureSet> sets = draft_.imports.all();
        sets.erase(sets.end() - 1 - sets_->currentRow());
        draft_.imports = FigureSets(std::move(sets));
        listSets();
        fit();
    }

    void fit() {
        setReady(context_.isComplete());
        if (!context_.isComplete())
            return preview(curveOf(context_.review(), context_.chapter()),
                           tr("The model is still playing the pack's levels…"));
        const auto reviewOfDraft = [this] {
            return PackReview(draft_, context_.pack().analyzer().summaries(), Twins(draft_.levels.size()));
        };
        const std::optional<Calibration> fitted = forgets_ ? Calibration() : reviewOfDraft().calibrated();
        draft_.calibration = fitted.value_or(context_.review().calibration);
        if (!forgets_) draft_.calibration = reviewOfDraft().withPaceFitted(draft_.calibration);
        const PackReview review = reviewOfDraft();
        preview(curveOf(review, review.chapters[context_.chapterIndex()]),
                (QStringList(fitted ? trustIn(*fitted) : tooLittleData()) + sentencesOnPlayers(review))
                    .join('\n'));
    }

    ReviewContext& context_;
    PackManifest draft_;
    bool forgets_ = false;
    QListWidget* sets_ = new QListWidget;
    QPushButton* forget_ = new QPushButton(tr("Forget This Set"));
};

}  // namespace

void askForPlayerData(QWidget& parent, ReviewContext& context) {
    PackContext& pack = context.pack();
    const QStringList paths =
        addResultsAmong(parent, pack,
                        askForFiles(parent, QObject::tr("Open analytics exports, or testers' results"),
                                    QObject::tr("Events, totals or results (*.csv *.tsv *.txt *.json *.jsonl "
                                                "*.ndjson *.gz);;All files (*)")));
    if (!paths.empty()) importPlayers(parent, context, paths);
}

void importPlayers(QWidget& parent, ReviewContext& context, const QStringList& paths) {
    PackContext& pack = context.pack();
    {
        PlayersDialog dialog(parent, paths,
                             {pack.pack().manifest(), pack.currentSummaries(), pack.sources(),
                              pack.analyzer().finder(), pack.records()});
        if (dialog.exec() != QDialog::Accepted) return;
        context.editPack(QObject::tr("Import players' figures"), [&](PackManifest& manifest) {
            manifest.imports = manifest.imports.with(dialog.set());
        });
    }
    askToCalibrate(parent, context);
}

void askToCalibrate(QWidget& parent, ReviewContext& context) {
    CalibrationDialog dialog(parent, context);
    if (dialog.exec() == QDialog::Accepted) dialog.apply();
}

}  // namespace sw
