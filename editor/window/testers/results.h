#pragma once

#include "players/analytics/results_import.h"
#include "window/context/pack_context.h"

class QWidget;

namespace sw {

ResultsImport importInto(const PackContext& pack);

/// These say what came of it. The first returns the files that hold no testers' results.
QStringList addResultsAmong(QWidget& parent, PackContext& pack, const QStringList& paths);
/// False if it holds none.
bool addResultsIn(QWidget& parent, PackContext& pack, const QString& text);

void forgetResults(PackContext& pack);

}  // namespace sw
