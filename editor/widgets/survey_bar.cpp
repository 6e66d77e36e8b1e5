#include "widgets/survey_bar.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include "paint/look.h"

namespace sw {

QWidget* newSurveyBar(PackSurvey& survey) {
    auto* bar = new QWidget;
    auto* progress = new QProgressBar;
    auto* pause = new QToolButton;
    progress->setAccessibleName("Analysis");
    pause->setAccessibleName("Pause the analysis");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(progress);
    row->addWidget(pause);
    bar->hide();

    QObject::connect(pause, &QToolButton::clicked, &survey,
                     [&survey] { survey.setPaused(!survey.isPaused()); });
    QObject::connect(&survey, &PackSurvey::changed, bar, [=, &survey] {
        // The one level that is being edited would make it flicker.
        bar->setVisible(survey.size() - survey.levelsDone() > (survey.isPaused() ? 0 : 1));
        progress->setRange(0, survey.size());
        progress->setValue(survey.levelsDone());
        progress->setFormat(survey.isPaused() ? "Paused at %v of %m" : "Analyzed %v of %m");
        pause->setIcon(look::icon(survey.isPaused() ? "play" : "pause"));
        pause->setToolTip(survey.isPaused() ? "Go on with the analysis" : "Pause the analysis");
    });
    return bar;
}

}  // namespace sw
