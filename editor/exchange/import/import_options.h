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
    std::optional<int> spares;
    RuleOverrides rules;
    /// A level's `rules` as JSON, for the levels of the game that has those keys. `rules` come on top.
    std::string rulesObject;
    /// What typed levels get, unless other rules are given.
    std::optional<RuleSet> packRules;
    std::optional<Offset> grid;
    std::optional<bool> isColumnByColumn;
    /// Whether a size without cells is a hexagon's radius.
    std::optional<bool> isHexagon;
    /// Whether the game goes by the levels' own numbers, and not by their places.
    std::optional<bool> isOrderedByNumber;
    /// The meanings of fields, by their names in the question about them.
    Profile::Names fields;
    /// The sets of levels to take; all if there is none.
    std::optional<QStringList> sets;
    /// Paths that were picked from one file's tree. They hold for the files of its kind, and the rest is
    /// guessed.
    std::map<Role, std::string> picked;
    QString pickedIn;
    /// For the searches that tell the rules, on one level.
    double seconds = 10;

    /// Takes the flags of a question's choice, which must be well formed.
    void answer(const QStringList& flags);
};

}  // namespace sw
