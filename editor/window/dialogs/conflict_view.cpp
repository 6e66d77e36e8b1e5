#include "window/dialogs/conflict_view.h"

#include <QActionGroup>
#include <QScrollBar>

#include "exchange/mapping/level_changes.h"
#include "support/paint/thumbnail.h"
#include "window/widgets/controls.h"

namespace sw {

namespace {

constexpr QSize kBoardPicture{340, 150};
constexpr std::size_t kMostQuestions = 30;

/// From the first place in which the two orders differ.
QString differingPartOf(const QStringList& names, const QStringList& others) {
    constexpr qsizetype kMostLines = 8;
    const qsizetype first = std::ranges::mismatch(names, others).in1 - names.begin();
    QStringList lines;
    for (const QString& name : names.mid(first, kMostLines))
        lines << QString("%1.  ").arg(first + lines.size() + 1) + name;
    return lines.join('\n');
}

}  // namespace

ConflictView::ConflictView(Theme theme) : theme_(std::move(theme)) {
    setObjectName("conflicts");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(kBoardPicture.height() + 110);
    hide();
}

void ConflictView::showConflicts(const std::vector<SyncConflict>& conflicts) {
    const int scrolled = verticalScrollBar()->value();
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    if (conflicts.size() > 1) column->addLayout(newChoicesForAll(conflicts.size()));
    // Beyond what anyone would go through, the settled ones make room.
    for (std::size_t shown = 0; const SyncConflict& conflict : conflicts) {
        if ((conflicts.size() <= kMostQuestions || !conflict.choice) && shown++ < kMostQuestions)
            column->addWidget(newQuestion(conflict));
    }
    column->addStretch();
    setWidget(sheet);
    setVisible(!conflicts.empty());
    verticalScrollBar()->setValue(scrolled);
}

QLayout* ConflictView::newChoicesForAll(std::size_t count) {
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("%L1 conflicts").arg(count)), 1);
    for (const auto& [text, side] :
         {std::pair(tr("Keep All the Pack's"), Winner::Pack), {tr("Keep All the Game's"), Winner::Game}}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, winner = side] {
            choices_ = {.otherwise = winner};
            emit chosen();
        });
    }
    return row;
}

QWidget* ConflictView::newQuestion(const SyncConflict& conflict) {
    auto* question = new QWidget;
    auto* grid = new QGridLayout(question);
    grid->setContentsMargins(0, 4, 0, 12);
    grid->addWidget(plainLabel(conflict.text), 0, 0, 1, 2);
    auto* answers = new QActionGroup(question);
    for (const Winner side : {Winner::Pack, Winner::Game}) {
        const bool isPack = side == Winner::Pack;
        const SyncConflict::Version& version = isPack ? conflict.pack : conflict.game;
        const SyncConflict::Version& other = isPack ? conflict.game : conflict.pack;
        QLabel* picture = plainLabel({}, look::kMuted);
        picture->setObjectName(isPack ? "the pack's" : "the game's");
        if (version.level) {
            picture->setPixmap(
                QPixmap::fromImage(thumbnailOf(*version.level, theme_, kBoardPicture, devicePixelRatio())));
        } else {
            picture->setText(version.names.size() > 1 ? differingPartOf(version.names, other.names)
                             : version.names.empty()  ? tr("Not there")
                                                      : tr("Its file cannot be read"));
        }
        picture->setAlignment(version.names.size() > 1 ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignCenter);
        QAction* keep = answers->addAction(isPack ? tr("Keep the pack's") : tr("Keep the game's"));
        keep->setCheckable(true);
        keep->setChecked(conflict.choice == side);
        grid->addWidget(raisedButton(keep), 1, !isPack, Qt::AlignHCenter);
        grid->addWidget(picture, 2, !isPack);
        grid->setColumnStretch(!isPack, 1);
        connect(keep, &QAction::triggered, this, [this, side, key = conflict.key] {
            choices_.byKey[key] = side;
            emit chosen();
        });
    }
    if (conflict.pack.level && conflict.game.level) {
        LevelChanges changes = boardChangesBetween(*conflict.pack.level, *conflict.game.level);
        if (!infoOf(*conflict.game.level).name.empty())
            changes.add("name", "name", conflict.pack.names.front().toStdString(),
                        conflict.game.names.front().toStdString());
        if (!changes.empty())
            grid->addWidget(plainLabel(tr("Pack → game: %1").arg(QString::fromStdString(summaryOf(changes))),
                                       look::kMuted),
                            3, 0, 1, 2);
    }
    return question;
}

}  // namespace sw
