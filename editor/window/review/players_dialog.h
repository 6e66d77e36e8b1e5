#pragma once

#include <QCoreApplication>

#include "players/analytics/player_import.h"
#include "support/threads/job_slot.h"
#include "window/widgets/form_dialog.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QTabWidget;

namespace sw {

class ChoiceTable;
class PropertyEditor;
class PropertyList;

/// Asks what the exports leave open, and shows what became of each column, event and level. Any of that can
/// be changed.
class PlayersDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::PlayersDialog)

public:
    PlayersDialog(QWidget& parent, QStringList paths, ImportTarget target);

    /// There whenever the dialog can be accepted.
    const FigureSet& set() const { return import_->set; }

private:
    void addQuestion();
    void addTables();
    void describeOptions(PropertyList& properties);
    void answer(const QStringList& flags);
    /// Reads the exports again only if the answers need that.
    void refresh();
    void showImport();
    void fillTables();
    void fail(const QString& cause);

    QStringList paths_;
    std::shared_ptr<const ImportTarget> target_;
    std::vector<PlayedPack> versions_;
    PlayersAnswers answers_;
    std::shared_ptr<const ExportReading> reading_;
    PlayersAnswers readWith_;
    std::optional<PlayerImport> import_;

    QWidget* asking_ = nullptr;
    QLabel* question_;
    QComboBox* choices_;
    PropertyEditor* options_ = nullptr;
    QTabWidget* tabs_;
    ChoiceTable* columns_ = nullptr;
    ChoiceTable* events_ = nullptr;
    ChoiceTable* levels_ = nullptr;
    QProgressBar* progress_;
    QLabel* remark_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
