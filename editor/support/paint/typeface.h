#pragma once

namespace sw {

/// Makes Inter, which the programs carry, the application's font. Drawing then needs none from the system:
/// on Windows, Qt finds none without a display.
void useOwnTypeface();

}  // namespace sw
