#pragma once

#include "pack/analysis/generation.h"
#include "pack/analysis/pack_review.h"

namespace sw {

/// The pack that new levels are to fit into.
struct PackToFill {
    PackManifest manifest;
    /// Read, at least.
    LevelSummaries summaries;
    /// Null for one that cannot be read.
    std::function<std::shared_ptr<const Level>(int)> levelAt;
    std::shared_ptr<const Theme> theme;

    /// The indices of its readable levels of that game, without variants.
    std::vector<int> levelsOfGame(std::size_t game) const;
};

/// What a designer asks for.
struct FillOrder {
    /// One past the last for a new chapter.
    int chapterIndex = 0;
    Chapter chapter;
    int count = 10;
    /// Has the game and the rules.
    Level like;
    /// With it, the levels go where the curve lacks some; without, after the chapter's last.
    std::optional<ChapterReview> gapsIn;
    bool hasExtras = true;
    bool dealsAnew = true;
    /// The indices of levels whose layouts are to be filled anew.
    std::vector<int> layouts;
};

/// The one that the chapter's mechanics are of, or else most of its levels, or else most of the pack's.
std::size_t gameOfChapter(const PackToFill& pack, int chapterIndex);

/// An order for more of what the pack has in that game. A chapter with neither levels nor a recipe gets the
/// pack's capacities and mechanics as its recipe.
FillOrder usualFillOrder(const PackToFill& pack, int chapterIndex, std::size_t game, int count);

struct FillPlan {
    /// With the chapter as it is to be stored, but without the new levels.
    PackManifest manifest;
    int chapterIndex = 0;
    /// The chapter's, with what it leaves open taken from the pack.
    ChapterRecipe recipe;
    /// For each of the chapter's levels, old and new, in percent lost.
    std::vector<double> targets;
    int firstNumber = 1;
    BriefOrder levels;
    /// For each brief: where its level goes in the manifest, once those before it are there.
    std::vector<int> indices;
};

FillPlan planFill(const PackToFill& pack, const FillOrder& order, std::uint64_t seed);

}  // namespace sw
