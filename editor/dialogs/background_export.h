#pragma once

#include <QCoreApplication>

#include "context/pack_context.h"
#include "mapping/export_plan.h"

class QWidget;

namespace sw {

/// A plan, or why there is none.
struct ExportOutcome {
    ExportPlan plan;
    QString failure;
};

/// Returns the work for another thread.
std::function<ExportOutcome(const Budget&)> plannerFor(PackContext& pack, const ExportSettings& settings);
QString summaryOf(const ExportPlan& plan);

/// Exports with the pack's settings while work goes on, and says how it went.
class BackgroundExport {
    Q_DECLARE_TR_FUNCTIONS(sw::BackgroundExport)

public:
    BackgroundExport(QWidget& window, PackContext& pack) : window_(window), pack_(pack) {}

    /// Takes the place of one that is still under way.
    void start();
    /// Before the pack closes: waits, behind a dialog that can stop it. False if it did not succeed and the
    /// user would rather stay.
    bool finish();

private:
    /// `failure` is empty after a success.
    void end(const QString& failure);

    QWidget& window_;
    PackContext& pack_;
    /// While `finish` waits: why nothing has been exported, or empty once it has.
    std::optional<QString> awaited_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
