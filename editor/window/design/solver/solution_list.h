#pragma once

#include <QListView>
#include <QStringListModel>

#include "games/game_editor.h"

namespace sw {

/// The moves of the playhead's line. Choosing one shows it on the canvas and in the preview.
class SolutionList : public QListView {
    Q_OBJECT

public:
    SolutionList(LevelContext& context, GameEditors games);

private:
    void takeLine();
    void followStep();

    LevelContext& context_;
    GameEditors games_;
    QStringListModel steps_;
};

}  // namespace sw
