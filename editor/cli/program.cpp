#include "cli/program.h"

#include <cstdio>
#include <exception>

#include "cli/command.h"

namespace sw::cli {
namespace {

Exit runCommand(const Options& options) {
    switch (options.command) {
        case CommandName::Generate: return runGenerate(options);
        case CommandName::Report: return runReport(options);
        case CommandName::ThemeCheck: return runThemeCheck(options);
        case CommandName::Import: return runImport(options);
        case CommandName::Export: return runExport(options);
        default: return runBatch(options);
    }
}

}  // namespace

int runProgram(int argc, const char* const* argv) {
    try {
        const std::variant<Options, Exit> parsed = parseArguments(argc, argv);
        const auto* options = std::get_if<Options>(&parsed);
        const Exit exit = options ? runCommand(*options) : std::get<Exit>(parsed);
        if (std::ferror(stdout) == 0) return static_cast<int>(exit);
        std::fputs("stackwright-cli: standard output could not be written\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "stackwright-cli: %s\n", error.what());
    }
    return static_cast<int>(Exit::BadInput);
}

}  // namespace sw::cli
