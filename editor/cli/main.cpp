#include "cli/program.h"

#ifdef _WIN32
#include <qt_windows.h>
#endif

int main(int argc, char** argv) {
#ifdef _WIN32
    // The arguments are UTF-8 through packaging/windows.manifest.
    SetConsoleOutputCP(CP_UTF8);
#endif
    return sw::cli::runProgram(argc, argv);
}
