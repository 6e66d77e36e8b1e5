#include "exchange/unity/exported_level.h"

#include "exchange/mapping/level_changes.h"
#include "exchange/mapping/packed_numbers.h"
#include "exchange/unity/unity_fields.h"
#include "games/list_exchange.h"
#include "json/format_error.h"
#include "level/level_format.h"

namespace sw {

Level embeddedLevelOf(const DataNode& fields) {
    // One that was made in Unity has only its fields.
    if (!isExportedLevel(fields)) return emptyLevel(fields.at("branches") ? 0 : 1);
    try {
        return readLevel(fields.at("levelJson")->text);
    } catch (const FormatError& error) {
        fields.at("levelJson")->fail(error.what());
    }
}

namespace {

using Names = std::map<std::string, std::string>;

/// Counts which name each stored value has at the same place in the embedded level.
void tallyColors(const DataNode& stored, const DataNode& embedded, const Names& embeddedNames,
                 std::map<std::pair<std::string, std::string>, int>& tally) {
    if (embedded.key == "color" || embedded.key == "reservedColor" ||
        (embedded.isPacked && embedded.key != "hiddenPlaces")) {
        const DataNodes values = embedded.isPacked ? elementsOf(stored) : DataNodes{stored};
        const DataNodes known = embedded.isPacked ? embedded.children : DataNodes{embedded};
        for (std::size_t index = 0; index < std::min(values.size(), known.size()); ++index) {
            if (embeddedNames.contains(known[index].text))
                ++tally[{values[index].text, embeddedNames.at(known[index].text)}];
        }
        return;
    }
    for (std::size_t index = 0; index < embedded.children.size(); ++index) {
        const DataNode& child = embedded.children[index];
        const DataNode* same = !child.key.empty()               ? stored.at(child.key)
                               : index < stored.children.size() ? &stored.children[index]
                                                                : nullptr;
        if (same) tallyColors(*same, child, embeddedNames, tally);
    }
}

/// For an asset that came without the enum.
Names namesByPlace(const DataNode& fields, const Level& embedded) {
    ColorEnum colors;
    const DataNode written = fieldsOf(embedded, 0, {}, colors);
    std::map<std::pair<std::string, std::string>, int> tally;
    tallyColors(fields, written, colors.names(), tally);
    std::vector<std::pair<std::pair<std::string, std::string>, int>> pairs(tally.begin(), tally.end());
    std::ranges::stable_sort(pairs, std::greater(), [](const auto& entry) { return entry.second; });
    Names names;
    for (const auto& [pair, count] : pairs) {
        if (std::ranges::none_of(names,
                                 [&, name = pair.second](const auto& entry) { return entry.second == name; }))
            names.insert(pair);
    }
    return names;
}

}  // namespace

bool isExportedLevel(const DataNode& fields) {
    return fields.at("levelJson") && fields.at("levelNumber") && !fields.at("levelJson")->text.empty();
}

Level readExportedLevel(const DataNode& fields, std::map<std::string, std::string> names) {
    const Level embedded = embeddedLevelOf(fields);
    if (names.empty()) names = namesByPlace(fields, embedded);
    Level level = embedded;
    infoOf(level).palette = {};
    AssetReader reader(infoOf(level).palette, std::move(names));
    std::visit([&](auto& kind) { readAssetFields(fields, kind, reader); }, level);
    try {
        level = readLevel(writeLevel(level));
    } catch (const FormatError& error) {
        fields.fail(std::string("its fields make no level; written as one, it has this at ") + error.what());
    }
    LevelInfo& info = infoOf(level);
    if (!boardChangesBetween(embedded, level).empty()) info.optimalMoves.reset();
    const auto figure = [&](const char* key) {
        const int value = AssetReader::count(fields, key, kMaxCount);
        return value > 0 ? std::optional(value) : std::nullopt;
    };
    if (const DataNode* name = fields.at("displayName")) info.name = name->text;
    info.moveLimit = figure("moveLimit");
    const int seconds = AssetReader::count(fields, "timeLimit", kMaxSeconds);
    info.timeLimit = seconds > 0 ? std::optional(seconds) : std::nullopt;
    info.stars.three = figure("threeStarMoves");
    info.stars.two = figure("twoStarMoves");
    return level;
}

Level importExportedLevel(const DataNode& fields, const std::map<std::string, std::string>& names,
                          const Budget& budget) {
    Level level = readExportedLevel(fields, names);
    const Level embedded = embeddedLevelOf(fields);
    const LevelInfo& old = infoOf(embedded);
    // The export embedded the win that it counted the stars from.
    const std::optional<StarThresholds> given =
        dealsEachAttempt(embedded)
            ? starThresholdsOf(embedded, budget, {})
            : thresholdsFor(old.stars,
                            old.solution ? std::optional(StarBaseline{static_cast<int>(old.solution->size())})
                                         : std::nullopt);
    StarOverride& stars = infoOf(level).stars;
    if (given && stars.three == given->three) stars.three = old.stars.three;
    if (given && stars.two == given->two) stars.two = old.stars.two;
    return level;
}

}  // namespace sw
