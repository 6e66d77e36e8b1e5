#include "sort/properties.h"

#include "author/part_edits.h"
#include "inspector/color_rows.h"
#include "paint/look.h"
#include "paint/sort/picture.h"
#include "sort/author/container_edits.h"
#include "sort/author/item_edits.h"
#include "sort/editor.h"
#include "sort/rules/presets.h"

namespace sw {

namespace {

void describeItems(PropertyList& properties, sort::Level& level, const std::vector<sort::Spot>& spots,
                   const ThemeColors& swatches) {
    const auto itemAt = [&](sort::Spot spot) -> ColorId& {
        return level.containers[spot.container].items[spot.place];
    };
    properties.heading({spots.size() == 1 ? "Item" : look::counted(std::ssize(spots), "item")});
    if (ColorId color = itemAt(spots.back());
        chooseColor(properties, {"Color"}, color, "None yet", level.info, swatches)) {
        for (const sort::Spot spot : spots) itemAt(spot) = color;
    }
    if (bool hides = isHidden(level, spots.back());
        properties.flag({"Face down", "It turns up when it joins the top run"}, hides)) {
        for (const sort::Spot spot : spots) setHidden(level, spot, hides);
    }
}

void describeContainers(PropertyList& properties, sort::Level& level, const std::vector<int>& indices,
                        const ThemeColors& swatches) {
    sort::Container shown = level.containers[indices.back()];
    const auto share = [&](auto sort::Container::* field) {
        for (const int index : indices) level.containers[index].*field = shown.*field;
    };
    properties.heading({indices.size() == 1 ? "Container" : look::counted(std::ssize(indices), "container")});
    if (properties.count({"Capacity"}, shown.capacity, 1, kMaxCapacity)) {
        for (const int index : indices) setCapacity(level.containers[index], shown.capacity);
    }
    if (chooseColor(properties, {"Takes", "The one color that may be moved into it"}, shown.only, "Any color",
                    level.info, swatches))
        share(&sort::Container::only);
    if (properties.count({"Lock", "It is shut until this many containers are complete"}, shown.lock, 0,
                         kMaxCount, "None"))
        share(&sort::Container::lock);
    if (properties.flag({"Starts a row"}, shown.startsRow)) share(&sort::Container::startsRow);
}

}  // namespace

void SortEditor::describeSelection(PropertyList& properties, Level& level, const Parts& selection,
                                   const ThemeColors& swatches) const {
    auto& board = std::get<sort::Level>(level);
    if (const auto spots = partsOfKind<sort::Spot>(selection); !spots.empty())
        describeItems(properties, board, spots, swatches);
    if (const std::vector<int> indices = containersOf(selection); !indices.empty())
        describeContainers(properties, board, indices, swatches);
}

void describeRules(PropertyList& properties, sort::Rules& rules) {
    QStringList names;
    for (const RulePreset& preset : kRulePresets) names << QString::fromUtf8(preset.name);
    auto chosen = std::ranges::find(kRulePresets, rules, &RulePreset::rules) - kRulePresets.begin();
    if (properties.choice({"Preset", "The rules of a familiar game"}, chosen, names << "Custom") &&
        chosen < std::ssize(kRulePresets))
        rules = kRulePresets[chosen].rules;
    properties.choice({"Move", "What one move carries"}, rules.move, {"One item", "The top run"});
    properties.choice({"Win", "What every container that is not empty must be"}, rules.win,
                      {"One color", "One color, full"});
    properties.choice({"Complete", "What becomes of a container that is full of one color"}, rules.completed,
                      {"Stays", "Empties", "Leaves"});
}

void SortEditor::describeBoard(PropertyList& properties, Level& level,
                               const ThemeColors& /*swatches*/) const {
    auto& board = std::get<sort::Level>(level);
    describeRules(properties, level);
    const auto containers = static_cast<int>(board.containers.size());
    auto rows = static_cast<int>(sort::authoredRows(authoredPiles(board)).size());
    if (properties.count({"Rows", "Shares the containers out evenly"}, rows, 0, containers, "As they fit"))
        layOut(board, rows == 0 ? std::vector<int>() : sort::evenRows(containers, rows));
}

void SortEditor::describeRules(PropertyList& properties, Level& level) const {
    sw::describeRules(properties, std::get<sort::Level>(level).rules);
}

}  // namespace sw
