#pragma once

#include <QSet>

#include "context/pack_context.h"
#include "jobs/file_watch.h"

class QWidget;

namespace sw {

/// Follows the pack's files. One that changed outside is reloaded, unless it has unsaved work: then the
/// user chooses.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(QWidget& window, PackContext& pack);

    /// Looks at everything that a save would replace. False if the user left a choice open.
    bool settleBeforeSave();

signals:
    void noted(const QString& text);

private:
    void watch();
    void takeTouched();
    QStringList assetPaths() const;
    bool settleTheme();
    bool settleListing();
    bool settleLevels(const std::vector<int>& levels);

    QWidget& window_;
    PackContext& pack_;
    FileWatch watch_;
    QSet<QString> touched_;
    QStringList assets_;
    QTimer retry_;
};

}  // namespace sw
