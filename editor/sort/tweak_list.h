#pragma once

#include <QWidget>

#include "context/level_context.h"
#include "jobs/sort/tweak_analyzer.h"

class QLabel;
class QListWidget;

namespace sw {

/// Small changes to a sort level, each with its outcome. Pointing at one marks its items on the
/// canvas, and a click makes it.
class TweakList : public QWidget {
    Q_OBJECT

public:
    enum class Purpose { Repair, Harder, Easier };

    /// Lists may share an analyzer, so that going from one to the other does not start it over.
    TweakList(LevelContext& context, TweakAnalyzer& analyzer, Purpose purpose);

protected:
    void leaveEvent(QEvent* event) override;

private:
    void refill();
    std::vector<sort::Tweak> bestTweaks() const;
    QString progress() const;

    LevelContext& context_;
    TweakAnalyzer& analyzer_;
    Purpose purpose_;
    std::vector<sort::Tweak> shown_;
    QLabel* status_;
    QListWidget* list_;
};

}  // namespace sw
