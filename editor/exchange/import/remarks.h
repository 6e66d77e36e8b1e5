#pragma once

#include "exchange/import/importer.h"

namespace sw {

/// Each of the levels' notes or warnings once, after the levels that it is about.
QStringList remarksOn(const Import& import, QStringList ImportedLevel::* remarks);

}  // namespace sw
