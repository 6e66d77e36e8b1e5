#pragma once

#include <QListView>
#include <QStringListModel>

#include "playback/workbench.h"

namespace sw {

/// The moves of the playhead's line. Choosing one shows it on the canvas and in the preview.
class SolutionList : public QListView {
    Q_OBJECT

public:
    explicit SolutionList(Workbench& bench);

private:
    void takeLine();
    void followStep();

    Workbench& bench_;
    QStringListModel steps_;
};

}  // namespace sw
