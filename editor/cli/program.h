#pragma once

namespace sw::cli {

/// Runs the command that the arguments name, and returns the exit code.
int runProgram(int argc, const char* const* argv);

}  // namespace sw::cli
