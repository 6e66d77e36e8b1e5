#pragma once

#include <QListView>
#include <QStringListModel>

#include "window/context/level_context.h"

namespace sw {

/// The moves of the playhead's line. Choosing one shows it on the canvas and in the preview.
class SolutionList : public QListView {
    Q_OBJECT

public:
    explicit SolutionList(LevelContext& context);

private:
    void takeLine();
    void followStep();

    LevelContext& context_;
    QStringListModel steps_;
};

}  // namespace sw
