#pragma once

#include <QCoreApplication>

#include "players/analytics/player_data.h"
#include "support/threads/job_slot.h"
#include "window/widgets/form_dialog.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QTableWidget;

namespace sw {

/// Shows which column of the exports is which, and which of their rows meets which level. Both can be
/// changed.
class PlayersDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::PlayersDialog)

public:
    /// Each of the pack's levels must have been read.
    PlayersDialog(QWidget& parent, std::vector<PlayersFile> files, PackManifest manifest,
                  LevelSummaries summaries);

    /// There whenever the dialog can be accepted.
    const std::optional<PlayerData>& data() const { return data_; }

private:
    void listColumns();
    void read();
    void match();
    void sumUp();
    void fail(const QString& cause);

    std::vector<PlayersFile> files_;
    PackManifest manifest_;
    LevelSummaries summaries_;
    /// "None", and then each level.
    QStringList choices_;
    FigureList figures_;
    Matches matches_;
    std::optional<PlayerData> data_;
    QTableWidget* columns_;
    QTableWidget* rows_;
    QComboBox* numbering_;
    QProgressBar* progress_;
    QLabel* remark_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
