#pragma once

#include <QSet>

#include "support/files/file_watch.h"
#include "window/context/pack_context.h"

class QWidget;

namespace sw {

/// Follows the pack's files. One that changed outside is reloaded, unless it has unsaved work: then the
/// user chooses. Changes to `pack.json` are merged.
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
    bool settleTheme(ThemeDocument& theme);
    bool settleListing();
    /// Without `mayAsk`, it only reloads those that have no unsaved work.
    bool settleLevels(const std::vector<int>& levels, bool mayAsk = true);

    QWidget& window_;
    PackContext& pack_;
    FileWatch watch_;
    QSet<QString> touched_;
    QStringList assets_;
    QTimer retry_;
};

}  // namespace sw
