#include "window/design/levels/problems_panel.h"

#include <QCheckBox>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

#include "author/part_edits.h"
#include "window/widgets/controls.h"

namespace sw {

ProblemsPanel::ProblemsPanel(PackContext& pack) : pack_(pack), problems_(pack) {
    auto* list = new QTreeView;
    list->setAccessibleName(tr("Problems"));
    list->setModel(&problems_);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setColumnWidth(0, 190);
    list->viewport()->setBackgroundRole(QPalette::Window);
    auto* only = new QCheckBox(tr("Only the open level"));
    QLabel* summary = plainLabel({}, look::kMuted);
    summary->setObjectName("problemSummary");

    auto* head = new QHBoxLayout;
    head->addWidget(summary, 1);
    head->addWidget(only);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 4);
    column->setSpacing(2);
    column->addLayout(head);
    column->addWidget(list);

    const auto sumUp = [this, summary] {
        int errors = 0;
        for (int row = 0; row < problems_.rowCount(); ++row)
            errors += problems_.at(row).problem.severity == Severity::Error;
        const QString found = problems_.rowCount() == 0
                                  ? tr("No problems")
                                  : look::counted(errors, look::Unit::Error) + ", " +
                                        look::counted(problems_.rowCount() - errors, look::Unit::Warning);
        summary->setText(found + (pack_.analyzer().levelsDone() < pack_.size() ? tr(" so far") : ""));
        emit counted(problems_.rowCount());
    };
    connect(&problems_, &ProblemModel::modelReset, this, sumUp);
    connect(&pack.analyzer(), &PackAnalyzer::changed, this, sumUp);
    connect(only, &QCheckBox::toggled, &problems_, &ProblemModel::setOnlyOpenLevel);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated})
        connect(list, signal, this, [this](const QModelIndex& row) { goTo(problems_.at(row.row())); });
}

void ProblemsPanel::askAboutUnlisted(const std::string& file) {
    const std::optional<int> answer =
        askWhich(*window(),
                 tr("“%1” is in the pack's folder, but not in its list. A merge may have dropped it.")
                     .arg(LevelDocument(pack_.pack().listing().pathOf(file)).name()),
                 {tr("Add to the Pack"), tr("Keep It Out")});
    if (!answer) return;
    PackManifest manifest = pack_.pack().manifest();
    answer == 0 ? manifest.levels.push_back(file) : void(manifest.deleted.insert(file));
    pack_.pack().edit(answer == 0 ? tr("Add a level") : tr("Keep a level out"), std::move(manifest));
}

// By value, since choosing the level lists the problems anew.
void ProblemsPanel::goTo(ProblemModel::Entry entry) {
    if (!entry.unlistedFile.empty()) askAboutUnlisted(entry.unlistedFile);
    if (entry.level < 0) return;
    pack_.choose(entry.level);
    LevelContext& context = pack_.context();
    if (!context.level()) return;
    context.startEditing();
    context.toolbox().select(existing(*context.level(), std::move(entry.problem.parts)));
    if (!entry.problem.key.empty()) emit context.toolbox().pointedAt(QString::fromUtf8(entry.problem.key));
}

}  // namespace sw
