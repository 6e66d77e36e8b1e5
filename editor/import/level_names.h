#pragma once

#include <QMultiHash>
#include <QString>

#include "jobs/level_facts.h"

namespace sw {

/// The number in "7", "Level 7" or "level_07".
std::optional<int> levelNumberIn(const QString& text);

/// Finds a pack's levels by what other programs call them. Case, spacing and leading zeros do not count.
class LevelNames {
public:
    LevelNames(const PackManifest& manifest, const PackFacts& facts);

    /// The indices of the levels of that name.
    QList<int> find(const QString& name) const;
    /// The first level with a name such as "Level 7" that is not the seventh.
    std::optional<int> misnumbered() const { return misnumbered_; }

private:
    QMultiHash<QString, int> levels_;
    std::optional<int> misnumbered_;
};

}  // namespace sw
