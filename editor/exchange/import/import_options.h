#pragma once

#include <QStringList>

#include "exchange/mapping/profile.h"

namespace sw {

/// What the user says of levels that leave it open.
struct TypedOptions {
    std::optional<bool> isTopFirst;
    std::optional<int> capacity;
};

/// What the user says; it comes before a profile or a guess.
struct ImportOptions : TypedOptions {
    std::optional<Profile> profile;
    /// Empty containers to add to each sort level.
    int spares = 0;
    RuleOverrides rules;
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
