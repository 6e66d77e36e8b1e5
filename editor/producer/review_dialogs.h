#pragma once

#include "producer/review_context.h"

class QWidget;

namespace sw {

/// Each makes at most one undo step.
void askForThresholds(QWidget& parent, ReviewContext& context);
void askForStarRule(QWidget& parent, ReviewContext& context);
void askForEconomy(QWidget& parent, ReviewContext& context);
void askForPlayerData(QWidget& parent, ReviewContext& context);

}  // namespace sw
