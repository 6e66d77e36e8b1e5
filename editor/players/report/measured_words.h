#pragma once

#include "pack/analysis/pack_review.h"

namespace sw {

/// Such as "2026-01-01 to 2026-01-07: 50 levels, 28,295 attempts, from week1.csv".
QString titleOfSet(const FigureSet& set);

/// Which figures the review shows, how far their starters got, and what an A/B test found.
QStringList sentencesOnPlayers(const PackReview& review);
/// What players did on one level.
QStringList sentencesOnLevel(const ReviewRow& row);

/// These are empty for a level that has no arms, or that was not changed between two imports.
QString armsAt(const ReviewRow& row);
QString beforeAndAfter(const ReviewRow& row);

}  // namespace sw
