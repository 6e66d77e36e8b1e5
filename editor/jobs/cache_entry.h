#pragma once

#include <QByteArray>

#include "analysis/helped_play.h"
#include "review/metrics.h"

namespace sw {

/// Holds an Assessment, without its stars, a ModelRuns, a LevelMetrics or a HelpedTally.
template <class Result>
struct CacheEntry {
    Result result;
    /// The least time limit under which it came out this way.
    double seconds = 0;

    /// Nothing for bytes that no result gives.
    static std::optional<CacheEntry> of(const QByteArray& bytes);
    QByteArray bytes() const;
};

}  // namespace sw
