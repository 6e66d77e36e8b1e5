#pragma once

#include <QScrollArea>

#include "playback/workbench.h"
#include "widgets/sheet_form.h"

namespace sw {

/// Every key of the level, those of the selected parts first. Each change is one undo step.
class LevelForm : public QScrollArea {
    Q_OBJECT

public:
    explicit LevelForm(Workbench& bench);

signals:
    /// Something has been pointed at in it.
    void wanted();

private:
    void describe(Sheet& sheet, Level& level) const;
    void pointAt(const QString& key);

    Workbench& bench_;
    SheetForm* form_;
    Parts shown_;
};

}  // namespace sw
