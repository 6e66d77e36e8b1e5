
#include <fmt/format.h>

#include "base/limits.h"
#include "base/outline.h"
#include "json/common_keys.h"
#include "level/level.h"
#include "level/pack_keys.h"

namespace sw {
namespace {

constexpr std::array<std::string_view, 3> kShapeNames{"ramp", "sawtooth", "drawn"};
constexpr std::array<std::string_view, 2> kMeasureNames{"winRate", "score"};
constexpr std::array<std::tuple<std::string_view, int ChapterRecipe::*, int>, 5> kRecipeCounts{{
    {"capacity", &ChapterRecipe::capacity, kMaxCapacity},
    {"leastColors", &ChapterRecipe::leastColors, kMaxColors},
    {"mostColors", &ChapterRecipe::mostColors, kMaxColors},
    {"hardEvery", &ChapterRecipe::hardEvery, kMaxPackLevels},
    {"superHardEvery", &ChapterRecipe::superHardEvery, kMaxPackLevels},
}};

/// To or from the file's terms, which are the percent won and not the percent lost.
TargetCurve flipped(TargetCurve curve) {
    for (int* end : {&curve.from, &curve.to}) *end = 100 - *end;
    for (auto& [level, point] : curve.points) point = 100 - point;
    return curve;
}

/// The percent of attempts that the player model loses at each tenth of the difficulty score, which earlier
/// files have their curves in. Stored packs depend on these numbers.
constexpr std::array kLostByScore{0, 5, 20, 40, 52, 65, 76, 90, 96, 98, 100};

int lostAtScore(int score) {
    const int tenth = std::clamp(score / 10, 0, 9);
    const int rise = kLostByScore.at(tenth + 1) - kLostByScore.at(tenth);
    return kLostByScore.at(tenth) + (rise * std::max(0, score - 10 * tenth) + 5) / 10;
}

TargetCurve fromScores(TargetCurve curve) {
    curve.drop = lostAtScore(curve.to) - lostAtScore(curve.to - curve.drop);
    for (int* end : {&curve.from, &curve.to}) *end = lostAtScore(*end);
    for (auto& [level, point] : curve.points) point = lostAtScore(point);
    return curve;
}

TargetCurve readCurve(const json::Value& value, int format, int levels) {
    json::Object keys(value);
    const auto measure = format > 1 ? keys.take("measure") : std::nullopt;
    const bool isOnScore = !measure || measure->choice(kMeasureNames) == 1;
    TargetCurve curve = isOnScore ? TargetCurve() : flipped({});
    if (const auto shape = keys.take("shape"))
        curve.shape = static_cast<TargetCurve::Shape>(shape->choice(kShapeNames));
    readCount(keys, "from", curve.from, 0, 100);
    readCount(keys, "to", curve.to, 0, 100);
    readCount(keys, "period", curve.period, 2, kMaxPackLevels);
    readCount(keys, "drop", curve.drop, 0, 100);
    // Without the key, it stays where it is now when the pack grows.
    if (curve.shape != TargetCurve::Shape::Drawn) curve.levels = levels;
    readCount(keys, "levels", curve.levels, 1, kMaxPackLevels);
    if (const auto points = keys.take("points")) {
        for (const json::Value& point : points->elements(kMaxPackLevels, "points")) {
            const std::vector<json::Value> pair =
                point.tuple(2, isOnScore ? "[level, score]" : "[level, percent]");
            if (!curve.points.emplace(pair[0].integer(1, kMaxPackLevels), pair[1].integer(0, 100)).second)
                point.fail("this level is given twice");
        }
    }
    if (curve.shape == TargetCurve::Shape::Drawn && curve.points.empty())
        value.fail("a drawn curve needs points");
    curve.extra = keys.rest();
    return isOnScore ? fromScores(curve) : flipped(curve);
}

std::string writeCurve(const TargetCurve& own) {
    const TargetCurve curve = flipped(own);
    json::ObjectWriter keys;
    keys.text("measure", kMeasureNames.front());
    keys.text("shape", kShapeNames.at(static_cast<std::size_t>(curve.shape)))
        .number("from", curve.from)
        .number("to", curve.to);
    keys.number("period", curve.period).number("drop", curve.drop);
    if (curve.levels > 0) keys.number("levels", curve.levels);
    const auto write = [](const auto& point) { return fmt::format("[{}, {}]", point.first, point.second); };
    if (!curve.points.empty()) keys.raw("points", json::inlineList(json::each(curve.points, write)));
    return keys.extra(ownKeysIn(2, curve.extra, {"measure"})).onOneLine();
}

ChapterRecipe readRecipe(json::Object keys, int format) {
    ChapterRecipe recipe;
    for (const auto& [key, count, most] : kRecipeCounts) readCount(keys, key, recipe.*count, 0, most);
    if (format > 2) readCount(keys, "mostCapacity", recipe.mostCapacity, 0, kMaxCapacity);
    if (const auto teaches = keys.take("teaches")) recipe.teaches = teaches->boolean();
    if (const auto mechanics = keys.take("mechanicsFrom")) {
        for (const json::Value& from : mechanics->members()) {
            if (std::ranges::count(allProperties(), from.key(), &Property::key) == 0)
                from.fail("there is no such mechanic");
            recipe.mechanicsFrom.emplace(from.key(), from.integer(1, kMaxPackLevels));
        }
    }
    recipe.extra = keys.rest();
    return recipe;
}

std::string writeRecipe(const ChapterRecipe& recipe, int format) {
    json::ObjectWriter keys;
    for (const auto& [key, count, most] : kRecipeCounts) {
        if (recipe.*count > 0) keys.number(key, recipe.*count);
    }
    if (recipe.mostCapacity > 0) keys.number("mostCapacity", recipe.mostCapacity);
    json::ObjectWriter mechanics;
    for (const auto& [key, from] : recipe.mechanicsFrom) mechanics.number(key, from);
    if (!mechanics.empty()) keys.raw("mechanicsFrom", mechanics.onOneLine());
    keys.flag("teaches", recipe.teaches);
    return keys.extra(format > 2 ? ownKeysIn(format, recipe.extra, {"mostCapacity"}) : recipe.extra)
        .onOneLine();
}

/// Each runs from its first level up to the next one's.
std::vector<Chapter> readChapters(const json::Value& list, int format,
                                  const std::vector<std::string>& levels) {
    const std::vector<json::Value> values = list.elements(kMaxPackLevels, "chapters");
    if (values.empty()) list.fail("a pack has at least one chapter");
    std::vector<Chapter> chapters(values.size());
    auto end = levels.end();
    for (std::size_t index = values.size(); index-- > 0;) {
        json::Object keys(values[index]);
        Chapter& chapter = chapters[index];
        auto start = index == 0 ? levels.begin() : end;
        if (const auto first = keys.take("first"); first && index > 0) {
            start = std::find(levels.begin(), end, first->string());
            if (start == end)
                first->fail("\"levels\" does not have this level before the next chapter's first");
        }
        chapter.levels = {start, std::exchange(end, start)};
        if (const auto name = keys.take("name")) chapter.name = name->string();
        if (const auto aside = keys.take("sideTrack")) chapter.isSideTrack = aside->boolean();
        if (const auto curve = keys.take("curve"))
            chapter.curve = readCurve(*curve, 2, static_cast<int>(chapter.levels.size()));
        if (const auto recipe = keys.take("recipe"))
            chapter.recipe = readRecipe(json::Object(*recipe), format);
        chapter.extra = keys.rest();
    }
    return chapters;
}

std::string writeChapter(const Chapter& chapter, const std::vector<std::string>& levels, bool isTheFirst,
                         int format) {
    json::ObjectWriter keys;
    keys.text("name", chapter.name);
    const auto first = std::ranges::find_if(
        levels, [&](const std::string& level) { return chapter.levels.contains(level); });
    if (!isTheFirst && first != levels.end()) keys.text("first", *first);
    if (chapter.isSideTrack) keys.flag("sideTrack", true);
    if (chapter.curve) keys.raw("curve", writeCurve(*chapter.curve));
    if (chapter.recipe != ChapterRecipe()) keys.raw("recipe", writeRecipe(chapter.recipe, format));
    return keys.extra(chapter.extra).onOneLine();
}

void readVariants(const json::Value& list, int format, PackManifest& manifest) {
    const std::set<std::string> parents(manifest.levels.begin(), manifest.levels.end());
    for (const json::Value& value :
         list.elements(kMaxPackLevels - static_cast<int>(parents.size()), "variants")) {
        json::Object keys(value);
        const json::Value path = keys.require("level");
        const json::Value parent = keys.require("of");
        if (path.string().empty()) path.fail("a level needs a path");
        const auto [entry, isNew] =
            manifest.variants.try_emplace(manifest.levels.emplace_back(path.string()));
        if (!isNew || parents.contains(entry->first)) path.fail("this level is listed twice");
        Variant& variant = entry->second;
        variant.parent = parent.string();
        if (!parents.contains(variant.parent)) parent.fail("\"levels\" does not have this level");
        readCount(keys, "afterLosses", variant.afterLosses, format > 2 ? 0 : 1, Variant::kMostLosses);
        variant.extra = keys.rest();
    }
}

/// Without them, the one chapter's curve is the pack's.
bool listsChapters(const PackManifest& manifest) {
    return manifest.chapters != std::vector{Chapter{.curve = manifest.chapters.front().curve}};
}

}  // namespace

void readChapterKeys(json::Object& file, int format, PackManifest& manifest) {
    const auto chapters = format > 1 ? file.take("chapters") : std::nullopt;
    if (chapters) manifest.chapters = readChapters(*chapters, format, manifest.levels);
    if (const auto curve = file.take("curve")) {
        if (chapters) curve->fail("in a pack with chapters, each chapter has its own curve");
        manifest.chapters.front().curve = readCurve(*curve, format, static_cast<int>(manifest.levels.size()));
    }
    if (const auto variants = format > 1 ? file.take("variants") : std::nullopt)
        readVariants(*variants, format, manifest);
    tidy(manifest);
}

void writeChapterKeys(json::ObjectWriter& file, int format, const PackManifest& manifest) {
    if (listsChapters(manifest)) {
        file.raw("chapters", json::blockList(json::each(manifest.chapters, [&](const Chapter& chapter) {
                     return writeChapter(chapter, manifest.levels, &chapter == manifest.chapters.data(),
                                         format);
                 })));
    } else if (const std::optional<TargetCurve>& curve = manifest.chapters.front().curve) {
        file.raw("curve", writeCurve(*curve));
    }
    std::vector<std::string> variants;
    for (const std::string& level : manifest.levels) {
        const auto variant = manifest.variants.find(level);
        if (variant == manifest.variants.end()) continue;
        json::ObjectWriter keys;
        keys.text("level", level)
            .text("of", variant->second.parent)
            .number("afterLosses", variant->second.afterLosses);
        variants.push_back(keys.extra(variant->second.extra).onOneLine());
    }
    if (!variants.empty()) file.raw("variants", json::blockList(variants));
}

int formatForChapters(const PackManifest& manifest) {
    if (std::ranges::any_of(manifest.variants, [](const auto& each) { return each.second.isPooled(); }) ||
        std::ranges::any_of(manifest.chapters,
                            [](const Chapter& each) { return each.recipe.mostCapacity > 0; }))
        return 3;
    return listsChapters(manifest) || !manifest.variants.empty() || manifest.chapters.front().curve ? 2 : 1;
}

}  // namespace sw
