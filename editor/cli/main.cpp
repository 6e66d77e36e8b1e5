#include <cstdio>
#include <exception>

#include "cli/options.h"

#ifdef _WIN32
#include <qt_windows.h>
#endif

int main(int argc, char** argv) {
    using namespace sw::cli;
#ifdef _WIN32
    // The arguments are UTF-8 through packaging/windows.manifest.
    SetConsoleOutputCP(CP_UTF8);
#endif
    try {
        const std::variant<Options, Exit> parsed = parseArguments(argc, argv);
        const auto* options = std::get_if<Options>(&parsed);
        const Exit exit = options ? options->run(*options) : std::get<Exit>(parsed);
        if (std::ferror(stdout) == 0) return static_cast<int>(exit);
        std::fputs("stackwright-cli: standard output could not be written\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "stackwright-cli: %s\n", error.what());
    }
    return static_cast<int>(Exit::BadInput);
}
