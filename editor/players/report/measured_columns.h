#pragma once

#include "players/report/review_table.h"

namespace sw {

/// The columns about what players did. Each is there only if some level has a figure for it.
std::vector<ReviewColumn> measuredRateColumns(const PackReview& review);
std::vector<ReviewColumn> measuredReachColumns(const PackReview& review);
std::vector<ReviewColumn> measuredDetailColumns(const PackReview& review);

/// One for each arm, or else one of all players; none if no reach is measured.
std::vector<CurvePicture::Funnel> measuredFunnelsOf(const PackReview& review, const ChapterReview& chapter);

}  // namespace sw
