#pragma once

#include "base/pack.h"
#include "review/brief.h"

namespace sw {

/// The mechanics of each of a chapter's levels. Each is taught alone, used twice, combined with an older one,
/// and then rested. Only those of the level's game count.
std::vector<Features> mechanicsByPlace(const ChapterRecipe& recipe, const Level& like, int levels);

/// Lets them come in one after another, as many as so many levels have room for.
void spreadMechanics(ChapterRecipe& recipe, const Features& mechanics, int levels);

/// A brief for each of the chapter's levels, with what `common` says of them all. The chapter needs a curve,
/// and its recipe a capacity and both ends of its colors. With `layouts`, the levels take those in turn,
/// from the smallest up.
std::vector<Brief> planChapter(const Chapter& chapter, const Level& like, int levels, const Brief& common,
                               std::vector<std::shared_ptr<const Level>> layouts = {});

}  // namespace sw
