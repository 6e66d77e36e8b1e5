#pragma once

#include "pack/analysis/pack_analyzer.h"

class QWidget;

namespace sw {

/// Shows while the pack is being analyzed, with a button that pauses the work.
QWidget* newAnalysisBar(PackAnalyzer& analyzer);

}  // namespace sw
