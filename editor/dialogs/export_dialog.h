#pragma once

#include "context/pack_context.h"

class QWidget;

namespace sw {

/// Asks where to, lists what would change, and keeps the settings in the pack.
void askToExport(QWidget& parent, PackContext& pack);

}  // namespace sw
