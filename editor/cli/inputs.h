#pragma once

#include <QString>

#include "analysis/audience.h"
#include "cli/options.h"
#include "review/validation.h"
#include "support/files/theme_file.h"

namespace sw::cli {

/// A level's file, or a path that could not be listed.
struct Input {
    QString path;
    std::string error;
    /// For `validate`: the pack's theme, and what only the whole pack shows.
    std::shared_ptr<const Theme> theme;
    std::vector<Problem> problemsInPack;
    StarRule stars;
    /// Only where bots play: the players of the level's pack, and the boosters that they can have.
    Audience audience;
    std::set<Booster> boosters;
};

/// The levels of this shard, in their order.
std::vector<Input> listInputs(const Options& options);

/// The players of the pack that lists the level's file, in that folder or the one above; else the usual ones.
/// Throws FileError.
Audience audienceOfFile(const QString& path);

/// The index of the chapter with that name, or else that number. Throws FileError.
int chapterNamed(const std::string& name, const PackListing& listing);

}  // namespace sw::cli
