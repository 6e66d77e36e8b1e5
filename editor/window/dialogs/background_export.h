#pragma once

#include <QCoreApplication>

#include "window/dialogs/game_link.h"

class QWidget;

namespace sw {

QString summaryOf(const ExportPlan& plan);

/// Exports with the pack's settings while work goes on, and says how it went.
class BackgroundExport {
    Q_DECLARE_TR_FUNCTIONS(sw::BackgroundExport)

public:
    BackgroundExport(QWidget& window, GameLink& game) : window_(window), game_(game) {}

    /// Takes the place of one that is still being planned. It settles no conflict.
    void start();
    /// Before the pack closes: waits, behind a dialog that can stop it. False if it did not succeed and the
    /// user would rather stay.
    bool finish();

private:
    void write(const Planned<SyncPlan>& outcome);
    /// `failure` is empty after a success.
    void end(const QString& failure);

    QWidget& window_;
    GameLink& game_;
    /// One that is writing must hand in its record before the next is planned.
    bool isWriting_ = false;
    bool runsAgain_ = false;
    /// While `finish` waits: why nothing has been exported, or empty once it has.
    std::optional<QString> awaited_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
