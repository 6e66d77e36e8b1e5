#include "window/widgets/analysis_bar.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include "support/paint/look.h"

namespace sw {

QWidget* newAnalysisBar(PackAnalyzer& analyzer) {
    auto* bar = new QWidget;
    auto* progress = new QProgressBar;
    auto* pause = new QToolButton;
    progress->setAccessibleName(QObject::tr("Analysis"));
    pause->setAccessibleName(QObject::tr("Pause the analysis"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(progress);
    row->addWidget(pause);
    bar->hide();

    QObject::connect(pause, &QToolButton::clicked, &analyzer,
                     [&analyzer] { analyzer.setPaused(!analyzer.isPaused()); });
    QObject::connect(&analyzer, &PackAnalyzer::changed, bar, [=, &analyzer] {
        // The one level that is being edited would make it flicker.
        bar->setVisible(analyzer.size() - analyzer.levelsDone() > (analyzer.isPaused() ? 0 : 1));
        progress->setRange(0, analyzer.size());
        progress->setValue(analyzer.levelsDone());
        progress->setFormat(analyzer.isPaused() ? QObject::tr("Paused at %v of %m")
                                                : QObject::tr("Analyzed %v of %m"));
        pause->setIcon(look::icon(analyzer.isPaused() ? "play" : "pause"));
        pause->setToolTip(analyzer.isPaused() ? QObject::tr("Go on with the analysis")
                                              : QObject::tr("Pause the analysis"));
    });
    return bar;
}

}  // namespace sw
