#pragma once

#include <QString>

#include "cli/options.h"
#include "files/theme_file.h"
#include "review/validation.h"

namespace sw::cli {

/// A level's file, or a path that could not be listed.
struct Input {
    QString path;
    std::string error;
    /// For `validate`: the pack's theme, and what only the whole pack shows.
    std::shared_ptr<const Theme> theme;
    std::vector<Problem> problemsInPack;
    StarRule stars;
};

/// The levels of this shard, in their order.
std::vector<Input> listInputs(const Options& options);

}  // namespace sw::cli
