#pragma once

#include <QScrollArea>

#include "games/game_editor.h"
#include "window/widgets/property_editor.h"

namespace sw {

/// Every key of the level, those of the selected parts first. Each change is one undo step.
class LevelForm : public QScrollArea {
    Q_OBJECT

public:
    LevelForm(LevelContext& context, GameEditors games);

signals:
    /// Something has been pointed at in it.
    void wanted();

private:
    void describe(PropertyList& properties, Level& level) const;
    void pointAt(const QString& key);

    LevelContext& context_;
    GameEditors games_;
    PropertyEditor* form_;
    Parts shown_;
};

}  // namespace sw
