#pragma once

namespace sw {

/// The hidden option that makes the program call `drawTrialFrame`, and exit.
inline constexpr const char* kTrialOption = "try-graphics";

/// Graphics fail by crashing, so a process of its own draws first: with the system's, and then with OpenGL.
/// If neither works, the studio goes on without 3D. Call it before any view is made.
void chooseGraphics();

/// Returns the exit code.
int drawTrialFrame();

}  // namespace sw
