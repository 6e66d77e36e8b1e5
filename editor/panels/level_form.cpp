#include "panels/level_form.h"

#include <QLayout>
#include <QScrollBar>
#include <QTimer>

#include "document/part_edits.h"
#include "paint/look.h"
#include "panels/hex_sheet.h"
#include "panels/sort_sheet.h"
#include "search/solve.h"

namespace sw {

namespace {

Caption detail(const QString& label, const QString& tip, const QString& key = {}) {
    return {label, tip, key, true};
}

void describeThresholds(Sheet& sheet, LevelInfo& info) {
    sheet.heading({"Moves allowed"});
    sheet.count(detail("Move limit", "Play is lost on reaching it without a win", "moveLimit"),
                info.moveLimit, 1, kMaxCount, "None");
    bool changes = sheet.count(detail("Three stars", "The most moves that earn them", "three"),
                               info.stars.three, 0, kMaxCount, "Default");
    changes |= sheet.count(detail("Two stars", "The most moves that earn them", "two"), info.stars.two, 0,
                           kMaxCount, "Default");
    if (changes) info.stars.isFitted = false;
}

void describeRecords(Sheet& sheet, LevelInfo& info) {
    if (!info.review.note.empty()) {
        sheet.heading({info.review.decision == Review::Decision::Changes ? "Changes asked for"
                                                                         : "The producer's note"});
        sheet.note(QString::fromStdString(info.review.note));
    }
    sheet.heading({"Stored"});
    if (info.solution &&
        sheet.button(detail("Solution", look::counted(std::ssize(*info.solution), "move"), "solution"),
                     "Remove"))
        info.solution.reset();
    if (info.optimalMoves &&
        sheet.button(detail("Optimum", look::counted(*info.optimalMoves, "move"), "optimalMoves"), "Remove"))
        info.optimalMoves.reset();
    QStringList names;
    for (const std::string& name : info.unsupported) names << QString::fromStdString(name);
    std::string list = names.join(", ").toStdString();
    if (sheet.text(
            {"Unsupported", "Mechanics that Stackwright cannot simulate, with commas between", "unsupported"},
            list)) {
        info.unsupported.clear();
        for (const QString& name : QString::fromStdString(list).split(','))
            info.unsupported.push_back(name.trimmed().toStdString());
        std::erase(info.unsupported, "");
    }
    if (info.origin && !info.origin->assumed.empty() &&
        sheet.button({"Made up",
                      "The game's files do not give this, so the import put in a stand-in. Click once it is "
                      "as in the game.",
                      "assumed"},
                     "Confirm the " + QString::fromStdString(*whatIsAssumed(info))))
        info.origin->assumed.clear();
    sheet.text(detail("Id", "Stays the same through renaming and reordering"), info.id);
}

}  // namespace

LevelForm::LevelForm(Workbench& bench) : bench_(bench) {
    const auto show = [this](Sheet& sheet) {
        if (!bench_.level()) return;
        Level level = *bench_.level();
        describe(sheet, level);
    };
    const auto answer = [this](const Caption& caption, Sheet& sheet) {
        const QString action = "Change " + caption.label.toLower();
        const auto change = [&](Level& level) { describe(sheet, level); };
        caption.isDetail ? bench_.toolbox().editDetails(action, change)
                         : bench_.toolbox().edit(action, change);
    };
    form_ = new SheetForm(show, answer);
    form_->layout()->setContentsMargins(10, 4, 6, 8);
    form_->layout()->setAlignment(Qt::AlignTop);
    setWidget(form_);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&bench, &Workbench::levelChanged, form_, &SheetForm::refresh);
    connect(&bench, &Workbench::lookChanged, form_, &SheetForm::refresh);
    connect(&bench.toolbox(), &Toolbox::pointedAt, this, &LevelForm::pointAt);
    connect(&bench.toolbox(), &Toolbox::changed, this, [this] {
        const Parts& selection = bench_.toolbox().selection();
        form_->refresh();
        if (std::exchange(shown_, selection) == selection || selection.empty()) return;
        verticalScrollBar()->setValue(0);
        if (selection == Parts{hex::TheGoal{}})
            QTimer::singleShot(0, this, [this] {
                if (QWidget* goal = form_->controlFor("goal")) ensureWidgetVisible(goal, 0, height() / 2);
            });
    });
}

void LevelForm::describe(Sheet& sheet, Level& level) const {
    const Parts selection = existing(level, bench_.toolbox().selection());
    const std::vector<Pigment> swatches = bench_.toolbox().swatches();
    std::visit([&](auto& kind) { describeSelection(sheet, kind, selection, swatches); }, level);
    if (!sheet.rows().empty()) sheet.heading({"Level"});
    sheet.text(detail("Name", "Shown to people; without one, the file's name is"), infoOf(level).name);
    std::visit([&](auto& kind) { describeBoard(sheet, kind, swatches); }, level);
    describeThresholds(sheet, infoOf(level));
    describeRecords(sheet, infoOf(level));
}

void LevelForm::pointAt(const QString& key) {
    emit wanted();
    // Rows that are new have no place until the layout has run.
    QTimer::singleShot(0, this, [this, key] {
        QWidget* control = form_->controlFor(key);
        if (!control) return;
        ensureWidgetVisible(control);
        control->setFocus();
    });
}

}  // namespace sw
