#pragma once

#include "base/pack.h"
#include "json/value.h"
#include "json/writer.h"

namespace sw {

/// The keys of `pack.json` about the game's players. Figures and testers that an earlier release kept there
/// are read too, after the levels and chapters; they are written as files of their own.
void readPlayerKeys(json::Object& file, int format, PackManifest& manifest);
void writePlayerKeys(json::ObjectWriter& file, const PackManifest& manifest);
/// The lowest that holds them.
int formatOfPlayerKeys(const PackManifest& manifest);

Calibration readCalibration(json::Object keys);
std::string writeCalibration(const Calibration& calibration);

}  // namespace sw
