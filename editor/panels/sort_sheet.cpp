#include "panels/sort_sheet.h"

#include "document/board_edits.h"
#include "document/container_edits.h"
#include "document/part_edits.h"
#include "document/sort_edits.h"
#include "paint/look.h"
#include "paint/sort_picture.h"

namespace sw {

namespace {

void describeItems(Sheet& sheet, sort::Level& level, const std::vector<sort::Spot>& spots,
                   const std::vector<Pigment>& swatches) {
    const auto itemAt = [&](sort::Spot spot) -> ColorId& {
        return level.containers[spot.container].items[spot.place];
    };
    sheet.heading({spots.size() == 1 ? "Item" : look::counted(std::ssize(spots), "item")});
    if (ColorId color = itemAt(spots.back());
        chooseColor(sheet, {"Color"}, color, "None yet", level.info, swatches)) {
        for (const sort::Spot spot : spots) itemAt(spot) = color;
    }
    if (bool hides = isHidden(level, spots.back());
        sheet.flag({"Face down", "It turns up when it joins the top run"}, hides)) {
        for (const sort::Spot spot : spots) setHidden(level, spot, hides);
    }
}

void describeContainers(Sheet& sheet, sort::Level& level, const std::vector<int>& indices,
                        const std::vector<Pigment>& swatches) {
    sort::Container shown = level.containers[indices.back()];
    const auto share = [&](auto sort::Container::* field) {
        for (const int index : indices) level.containers[index].*field = shown.*field;
    };
    sheet.heading({indices.size() == 1 ? "Container" : look::counted(std::ssize(indices), "container")});
    if (sheet.count({"Capacity"}, shown.capacity, 1, kMaxCapacity)) {
        for (const int index : indices) setCapacity(level.containers[index], shown.capacity);
    }
    if (chooseColor(sheet, {"Takes", "The one color that may be moved into it"}, shown.only, "Any color",
                    level.info, swatches))
        share(&sort::Container::only);
    if (sheet.count({"Lock", "It is shut until this many containers are complete"}, shown.lock, 0, kMaxCount,
                    "None"))
        share(&sort::Container::lock);
    if (sheet.flag({"Starts a row"}, shown.startsRow)) share(&sort::Container::startsRow);
}

}  // namespace

void describeSelection(Sheet& sheet, sort::Level& level, const Parts& selection,
                       const std::vector<Pigment>& swatches) {
    if (const auto spots = partsOfKind<sort::Spot>(selection); !spots.empty())
        describeItems(sheet, level, spots, swatches);
    if (const std::vector<int> indices = containersOf(selection); !indices.empty())
        describeContainers(sheet, level, indices, swatches);
}

void describeRules(Sheet& sheet, sort::Rules& rules) {
    QStringList names;
    for (const RulePreset& preset : kRulePresets) names << QString::fromUtf8(preset.name);
    auto chosen = std::ranges::find(kRulePresets, rules, &RulePreset::rules) - kRulePresets.begin();
    if (sheet.choice({"Preset", "The rules of a familiar game"}, chosen, names << "Custom") &&
        chosen < std::ssize(kRulePresets))
        rules = kRulePresets[chosen].rules;
    sheet.choice({"Move", "What one move carries"}, rules.move, {"One item", "The top run"});
    sheet.choice({"Win", "What every container that is not empty must be"}, rules.win,
                 {"One color", "One color, full"});
    sheet.choice({"Complete", "What becomes of a container that is full of one color"}, rules.completed,
                 {"Stays", "Empties", "Leaves"});
}

void describeBoard(Sheet& sheet, sort::Level& level, const std::vector<Pigment>& /*swatches*/) {
    describeRules(sheet, level.rules);
    const auto containers = static_cast<int>(level.containers.size());
    auto rows = static_cast<int>(sort::authoredRows(authoredPiles(level)).size());
    if (sheet.count({"Rows", "Shares the containers out evenly"}, rows, 0, containers, "As they fit"))
        layOut(level, rows == 0 ? std::vector<int>() : sort::evenRows(containers, rows));
}

}  // namespace sw
