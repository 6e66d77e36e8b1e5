#include "window/review/players_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include "support/files/file_error.h"
#include "support/paint/look.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

constexpr int kLevelColumn = 3;

/// A box only for the row that is being changed, since there may be thousands.
class LevelChooser : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(sw::LevelChooser)

public:
    LevelChooser(QObject* parent, const QStringList& choices)
        : QStyledItemDelegate(parent), choices_(choices) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->setAccessibleName(tr("Meets level"));
        box->addItems(choices_);
        connect(box, &QComboBox::activated, box,
                [box, model = const_cast<QAbstractItemModel*>(index.model()), index] {
                    model->setData(index, box->currentText());
                });
        return box;
    }

private:
    const QStringList& choices_;
};

QTableWidget* newTable(const QString& name, const QStringList& headings) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setAccessibleName(name);
    table->setHorizontalHeaderLabels(headings);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(28);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionMode(QTableView::NoSelection);
    table->setEditTriggers(QTableView::AllEditTriggers);
    table->setMinimumSize(420, 330);
    return table;
}

void setCells(QTableWidget& table, int row, const QStringList& texts) {
    for (int column = 0; column < texts.size(); ++column) {
        auto* item = new QTableWidgetItem(texts[column]);
        item->setFlags(Qt::ItemIsEnabled | (column == kLevelColumn ? Qt::ItemIsEditable : Qt::NoItemFlags));
        table.setItem(row, column, item);
    }
}

}  // namespace

PlayersDialog::PlayersDialog(QWidget& parent, std::vector<PlayersFile> files, PackManifest manifest,
                             LevelSummaries summaries)
    : FormDialog(parent, tr("Import Players' Figures"), tr("Import")),
      files_(std::move(files)),
      manifest_(std::move(manifest)),
      summaries_(std::move(summaries)),
      choices_{tr("None")},
      columns_(newTable(tr("Columns"), {tr("Column"), tr("Such as"), tr("Is")})),
      rows_(newTable(tr("Rows"),
                     {tr("In the export"), tr("Attempts"), tr("Won"), tr("Meets level (click to change)")})),
      numbering_(addRow(tr("Their numbers"), new QComboBox)),
      progress_(new QProgressBar),
      remark_(plainLabel()) {
    for (const Slot& slot : outlineOf(manifest_))
        choices_ << QString::fromStdString(slot.label()) + ". " + summaries_[choices_.size() - 1]->name;
    numbering_->addItems({tr("As they seem to be meant"), tr("Count from 0"), tr("Count from 1"),
                          tr("Are the pack's levels in order")});
    rows_->setItemDelegateForColumn(kLevelColumn, new LevelChooser(this, choices_));
    for (int column = 0; const int width : {130, 74, 56}) rows_->setColumnWidth(column++, width);
    for (const int column : {0, 1}) columns_->setColumnWidth(column, 130);
    rows_->setMinimumWidth(490);
    remark_->setObjectName("remark");
    remark_->setMinimumHeight(38);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(columns_);
    row->addWidget(rows_, 1);
    for (QWidget* part : QList<QWidget*>{both, progress_, remark_}) addPart(part);
    addNote(
        tr("Only each level's totals are stored, and never a player's id. They replace the figures that the "
           "pack has."));
    connect(numbering_, &QComboBox::currentIndexChanged, this, &PlayersDialog::match);
    connect(rows_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        const auto chosen = static_cast<int>(choices_.indexOf(item->text()));
        matches_.levels[item->row()] = {chosen > 0 ? std::optional(chosen - 1) : std::nullopt};
        sumUp();
    });
    listColumns();
    read();
}

void PlayersDialog::listColumns() {
    for (const PlayersFile& file : files_) {
        // Files of one shape share their rows.
        if (&*std::ranges::find(files_, file.headings, &PlayersFile::headings) != &file) continue;
        for (int column = 0; column < file.headings.size(); ++column) {
            const int row = columns_->rowCount();
            columns_->insertRow(row);
            setCells(*columns_, row, {file.headings[column], file.examples[column]});
            columns_->item(row, 0)->setToolTip(look::plainTip(QFileInfo(file.path).fileName()));
            auto* role = new QComboBox;
            role->setAccessibleName(file.headings[column]);
            role->addItems({kColumnRoleNames.begin(), kColumnRoleNames.end()});
            role->setCurrentIndex(static_cast<int>(file.roles[column]));
            columns_->setCellWidget(row, 2, role);
            connect(role, &QComboBox::currentIndexChanged, this,
                    [this, column, headings = file.headings](int chosen) {
                        for (PlayersFile& each : files_) {
                            if (each.headings == headings)
                                each.roles[column] = static_cast<ColumnRole>(chosen);
                        }
                        read();
                    });
        }
    }
}

void PlayersDialog::read() {
    figures_ = {};
    rows_->setRowCount(0);
    setReady(false);
    progress_->setValue(0);
    progress_->show();
    setInk(*remark_, look::kMuted);
    remark_->setText(tr("Reading…"));
    const auto work = [this, files = files_](const Job& job) {
        const auto report = [&](double share) {
            job.post([this, share] { progress_->setValue(qRound(100 * share)); });
        };
        try {
            job.post([this, figures = readFigures(files, report, job.budget().stop)] {
                figures_ = figures;
                match();
            });
        } catch (const FileError& error) {
            job.post([this, cause = QString(error.what())] { fail(cause); });
        }
    };
    job_.start(work, [this](const QString& cause) { fail(cause); });
}

void PlayersDialog::match() {
    if (figures_.empty()) return;
    matches_ =
        matchLevels(figures_, manifest_, summaries_, static_cast<Numbering>(numbering_->currentIndex()));
    const QSignalBlocker quiet(rows_);
    rows_->setRowCount(static_cast<int>(figures_.size()));
    for (int row = 0; const ImportedFigures& each : figures_) {
        setCells(
            *rows_, row,
            {(each.key.text + " " + each.key.version).trimmed(), QString("%L1").arg(each.record.attempts),
             each.record.attempts > 0 ? look::percent(each.record.winRate()) : "",
             choices_[matches_.levels[row].level.value_or(-1) + 1]});
        ++row;
    }
    sumUp();
}

void PlayersDialog::sumUp() {
    try {
        data_.emplace(figures_, matches_, summaries_);
    } catch (const FileError& error) {
        return fail(error.what());
    }
    progress_->hide();
    setInk(*remark_, data_->needsSaying() ? look::kAccent : look::kText);
    remark_->setText(data_->summary());
    setReady(true);
}

void PlayersDialog::fail(const QString& cause) {
    progress_->hide();
    setInk(*remark_, look::kFatal.lighter(125));
    remark_->setText(cause);
    setReady(false);
}

}  // namespace sw
