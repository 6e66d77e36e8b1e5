#pragma once

#include "import/typed_level.h"
#include "mapping/profile.h"

namespace sw {

/// What the user says; it comes before a profile or a guess.
struct ImportOptions : TypedOptions {
    std::optional<Profile> profile;
    /// Empty containers to add to each sort level.
    int spares = 0;
    std::optional<sort::MoveRule> move;
    std::optional<sort::WinRule> win;
    std::optional<Offset> grid;
    /// The sets of levels to take; all if there is none.
    std::optional<QStringList> sets;
    /// Paths that were picked from one file's tree. They hold for the files of its kind, and the rest is
    /// guessed.
    std::map<Role, std::string> picked;
    QString pickedIn;
    /// For the searches that tell the rules, on one level.
    double seconds = 10;
};

}  // namespace sw
