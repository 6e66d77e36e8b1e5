#pragma once

#include "producer/review_bench.h"

class QWidget;

namespace sw {

/// Each makes at most one undo step.
void askForThresholds(QWidget& parent, ReviewBench& bench);
void askForStarRule(QWidget& parent, ReviewBench& bench);
void askForEconomy(QWidget& parent, ReviewBench& bench);
void askForPlayerData(QWidget& parent, ReviewBench& bench);

}  // namespace sw
