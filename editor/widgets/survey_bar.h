#pragma once

#include "analysis/pack_survey.h"

class QWidget;

namespace sw {

/// Shows while the pack is being analyzed, with a button that pauses the work.
QWidget* newSurveyBar(PackSurvey& survey);

}  // namespace sw
