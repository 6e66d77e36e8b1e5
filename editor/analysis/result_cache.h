#pragma once

#include <optional>

#include <QString>

#include "review/assessment.h"

namespace sw {

/// Assessments on disk, apart from any pack, keyed by what is in the level. Any thread may use it. What
/// cannot be read or written is only worked out again.
class ResultCache {
public:
    /// In the user's cache folder.
    ResultCache();

    std::optional<Assessment> find(const Level& level) const;
    void store(const Level& level, const Assessment& assessment) const;
    /// Removes entries that were made long ago.
    void prune() const;

private:
    QString pathFor(Level level) const;

    QString folder_;
};

}  // namespace sw
