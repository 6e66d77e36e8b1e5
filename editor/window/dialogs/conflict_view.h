#pragma once

#include <QScrollArea>

#include "exchange/sync/comparison.h"
#include "theme/theme.h"

namespace sw {

/// Shows the pack's and the game's version of each conflict side by side, and asks which is to stand.
class ConflictView : public QScrollArea {
    Q_OBJECT

public:
    explicit ConflictView(Theme theme);

    /// It hides itself while there are none.
    void showConflicts(const std::vector<SyncConflict>& conflicts);
    const SyncChoices& choices() const { return choices_; }

signals:
    void chosen();

private:
    QLayout* newChoicesForAll(std::size_t count);
    QWidget* newQuestion(const SyncConflict& conflict);

    Theme theme_;
    SyncChoices choices_;
};

}  // namespace sw
