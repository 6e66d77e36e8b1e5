#pragma once

#include "base/pack.h"

namespace sw {

enum class Tag { None, Teaching, Hard, SuperHard };
inline constexpr std::array<std::string_view, 4> kTagNames{"", "Teaching", "Hard", "Super Hard"};

/// Where a level stands in its pack. A variant has its parent's figures.
struct Slot {
    int chapter = 0;
    /// In the pack, from 1, and in the chapter, from 0.
    int number = 1;
    int place = 0;
    /// Only for a variant: its parent's index, and which of that level's it is, from 1.
    std::optional<int> parent;
    int variant = 0;
    Tag tag = Tag::None;
    /// Whether the variant is a board of its parent's pool.
    bool isPooled = false;

    /// Such as "12", or "12b" for its first variant.
    std::string label() const;
};

/// One for each of the manifest's levels.
std::vector<Slot> outlineOf(const PackManifest& manifest);
/// The indices of its levels, without variants.
std::vector<int> levelsIn(const std::vector<Slot>& outline, int chapter);

/// For a place in the chapter, from 0.
Tag tagAt(const ChapterRecipe& recipe, int place);

/// After levels were added, moved or removed: gives each a chapter, and puts variants after their parents.
/// Those of a level that is gone go too.
void tidy(PackManifest& manifest);

}  // namespace sw
