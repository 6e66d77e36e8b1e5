#include "base/outline.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace sw {
namespace {

int chapterOf(const PackManifest& manifest, const std::string& level, int otherwise) {
    const auto found = std::ranges::find_if(manifest.chapters,
                                            [&](const Chapter& each) { return each.levels.contains(level); });
    return found == manifest.chapters.end() ? otherwise : static_cast<int>(found - manifest.chapters.begin());
}

}  // namespace

std::string Slot::label() const {
    constexpr int kLetters = 26;
    if (variant >= kLetters) return std::to_string(number) + "-" + std::to_string(variant + 1);
    return std::to_string(number) + (variant > 0 ? std::string(1, static_cast<char>('a' + variant)) : "");
}

std::vector<Slot> outlineOf(const PackManifest& manifest) {
    std::vector<Slot> outline;
    Slot main{.number = 0, .place = -1};
    for (const std::string& level : manifest.levels) {
        if (!outline.empty() && manifest.variants.contains(level)) {
            Slot variant = main;
            variant.variant = outline.back().variant + 1;
            variant.parent = static_cast<int>(outline.size()) - variant.variant;
            variant.isPooled = manifest.variants.at(level).isPooled();
            outline.push_back(variant);
            continue;
        }
        const int chapter = chapterOf(manifest, level, main.chapter);
        main = {chapter, main.number + 1, chapter == main.chapter ? main.place + 1 : 0};
        main.tag = tagAt(manifest.chapters[chapter].recipe, main.place);
        outline.push_back(main);
    }
    return outline;
}

std::vector<int> levelsIn(const std::vector<Slot>& outline, int chapter) {
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(outline); ++level) {
        if (outline[level].chapter == chapter && !outline[level].parent) levels.push_back(level);
    }
    return levels;
}

Tag tagAt(const ChapterRecipe& recipe, int place) {
    const auto startsHere = [&](const auto& mechanic) { return mechanic.second == place + 1; };
    const auto isDue = [&](int every) { return every > 0 && (place + 1) % every == 0; };
    if (recipe.teaches && std::ranges::any_of(recipe.mechanicsFrom, startsHere)) return Tag::Teaching;
    return isDue(recipe.superHardEvery) ? Tag::SuperHard : isDue(recipe.hardEvery) ? Tag::Hard : Tag::None;
}

void tidy(PackManifest& manifest) {
    std::unordered_map<std::string, std::vector<std::string>> variants;
    std::vector<std::vector<std::string>> byChapter(manifest.chapters.size());
    for (int chapter = 0; const std::string& level : manifest.levels) {
        if (const auto variant = manifest.variants.find(level); variant != manifest.variants.end()) {
            variants[variant->second.parent].push_back(level);
        } else {
            chapter = chapterOf(manifest, level, chapter);
            byChapter[chapter].push_back(level);
        }
    }
    for (std::size_t chapter = 0; chapter < byChapter.size(); ++chapter) {
        std::set<std::string>& members = manifest.chapters[chapter].levels;
        members.clear();
        if (byChapter.size() > 1) members.insert(byChapter[chapter].begin(), byChapter[chapter].end());
    }
    manifest.levels.clear();
    for (const bool isSideTrack : {false, true}) {
        for (std::size_t chapter = 0; chapter < byChapter.size(); ++chapter) {
            if (manifest.chapters[chapter].isSideTrack != isSideTrack) continue;
            for (const std::string& level : byChapter[chapter]) {
                std::vector<std::string>& own = variants[level];
                std::ranges::stable_sort(
                    own, {}, [&](const std::string& each) { return manifest.variants.at(each).afterLosses; });
                manifest.levels.push_back(level);
                manifest.levels.insert(manifest.levels.end(), own.begin(), own.end());
            }
        }
    }
    std::ranges::stable_sort(manifest.chapters, {}, &Chapter::isSideTrack);
    const std::unordered_set<std::string_view> kept(manifest.levels.begin(), manifest.levels.end());
    std::erase_if(manifest.variants, [&](const auto& variant) { return !kept.contains(variant.first); });
}

}  // namespace sw
