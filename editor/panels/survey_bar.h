#pragma once

#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// Shows while the pack is being analyzed, with a button that pauses the work.
QWidget* newSurveyBar(PackSurvey& survey);

}  // namespace sw
