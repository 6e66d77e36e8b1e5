#pragma once

#include "base/pack.h"
#include "window/widgets/property_list.h"

namespace sw {

// The rows that the dialogs about a chapter share. `game` is an index of Level's alternatives.

void describeChapter(PropertyList& properties, Chapter& chapter);
/// For a ramp or a sawtooth. Without `hasALength`, it is laid over the chapter, however long that is.
void describeCurve(PropertyList& properties, TargetCurve& curve, bool hasALength = true);
void describeRecipe(PropertyList& properties, ChapterRecipe& recipe, std::size_t game);
void describeMechanics(PropertyList& properties, ChapterRecipe& recipe, std::size_t game);

}  // namespace sw
