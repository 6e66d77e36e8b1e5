#pragma once

#include <QByteArray>

#include "review/level_figures.h"

namespace sw {

/// Holds one part of a level's figures: a SolveResult, ModelRuns, a HelpedTally or a flag.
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
