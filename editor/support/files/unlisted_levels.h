#pragma once

#include "base/problem.h"
#include "support/files/pack_listing.h"

namespace sw {

/// The level files in a pack's folder that it neither lists nor has deleted on purpose, as paths from there.
std::vector<std::string> unlistedLevels(const PackListing& pack);

inline constexpr std::string_view kUnlistedCode = "unlisted-level";
Problem unlistedLevel(const PackListing& pack, const std::string& file);

}  // namespace sw
