#include "panels/solution_list.h"

namespace sw {

SolutionList::SolutionList(Workbench& bench) : bench_(bench) {
    setAccessibleName("Solution");
    setModel(&steps_);
    setEditTriggers(NoEditTriggers);
    setFrameShape(QFrame::NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        Playhead& playhead = bench_.playhead();
        if (!current.isValid() || current.row() == playhead.step()) return;
        if (current.row() == playhead.step() + 1) {
            playhead.advance();
        } else {
            playhead.seek(current.row());
        }
    });
    connect(&bench, &Workbench::levelChanged, this, &SolutionList::takeLine);
    connect(&bench.playhead(), &Playhead::lineChanged, this, &SolutionList::takeLine);
    connect(&bench.playhead(), &Playhead::stepped, this, &SolutionList::followStep);
}

void SolutionList::takeLine() {
    QStringList steps;
    if (bench_.playhead().length() > 0) steps << "Start";
    for (const Move& move : bench_.playhead().line()) {
        steps << QString("%1.  %2").arg(steps.size()).arg(QString::fromStdString(describe(move)));
    }
    setGridSize({bench_.hexLevel() ? 152 : 101, 22});
    steps_.setStringList(steps);
    followStep();
}

void SolutionList::followStep() {
    setCurrentIndex(steps_.index(bench_.playhead().step()));
}

}  // namespace sw
