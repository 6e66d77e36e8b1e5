#pragma once

namespace sw {

/// Call before the QApplication exists.
void prepareGraphics();

/// Gives the application its name, its icon and its dark look.
void dressApplication();

}  // namespace sw
