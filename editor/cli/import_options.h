#pragma once

#include "cli/option_kinds.h"
#include "cli/options.h"

namespace sw::cli {

void addSortRules(CLI::App& app, Options& options);
CLI::Option* addPreference(CLI::App& app, Options& options);
void addImportOptions(CLI::App& command, Options& options);
void addRulesOptions(CLI::App& command, Options& options);

}  // namespace sw::cli
