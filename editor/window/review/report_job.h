#pragma once

#include "window/context/pack_context.h"

class QWidget;

namespace sw {

/// Writes the report of the pack as it is now, in the background, under a progress dialog that can cancel it.
void startReport(QWidget& parent, PackContext& pack, const QString& path);

}  // namespace sw
