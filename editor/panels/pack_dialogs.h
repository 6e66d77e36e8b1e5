#pragma once

#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// Sets rules in the chosen levels or in all, as one undo step.
void askToChangeRules(QWidget& parent, PackBench& pack);
/// The pack's name, hint and theme.
void askForPackSettings(QWidget& parent, PackDocument& pack);

}  // namespace sw
