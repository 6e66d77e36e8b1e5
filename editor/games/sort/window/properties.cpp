#include "games/sort/window/properties.h"

#include <QRegularExpression>

#include "author/part_edits.h"
#include "games/sort/author/container_edits.h"
#include "games/sort/author/item_edits.h"
#include "games/sort/author/list_edits.h"
#include "games/sort/paint/picture.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/presets.h"
#include "games/sort/window/editor.h"
#include "support/paint/look.h"
#include "window/design/inspector/mechanic_rows.h"

namespace sw {

namespace {

void describeItemEntry(PropertyList& properties, sort::Level& level, const std::vector<sort::Spot>& spots,
                       const Property& property) {
    const Entry* shown = itemEntry(level, spots.back(), property);
    Entry entry = shown ? *shown : Entry();
    if (property.type == Property::Type::NamedItems
            ? !properties.text(captionOf(property), entry.name)
            : !properties.count(captionOf(property), entry.number, 0, property.most, QObject::tr("None")))
        return;
    entry.name = QString::fromStdString(entry.name).trimmed().toStdString();
    for (const sort::Spot spot : spots)
        setItemEntry(level, spot, property,
                     entry.name.empty() && entry.number == 0 ? std::nullopt : std::optional(entry));
}

std::optional<Entries> chooseKey(PropertyList& properties, const sort::Level& level,
                                 std::span<const Entry> shown, const Property& property) {
    QStringList names;
    for (const std::string& name : keyNamesIn(level)) names << QString::fromStdString(name);
    if (names.empty()) return std::nullopt;
    qsizetype chosen = shown.empty() ? 0 : names.indexOf(QString::fromStdString(shown.front().name)) + 1;
    if (!properties.choice(captionOf(property), chosen, QStringList(QObject::tr("None")) + names))
        return std::nullopt;
    return chosen == 0 ? Entries() : Entries{{.name = names[chosen - 1].toStdString()}};
}

std::optional<Entries> typeContainers(PropertyList& properties, std::span<const Entry> shown,
                                      const Property& property) {
    QStringList numbers;
    for (const Entry& other : shown) numbers << QString::number(other.at + 1);
    std::string text = numbers.join(", ").toStdString();
    if (!properties.text(captionOf(property), text)) return std::nullopt;
    static const QRegularExpression between(R"([,;\s]+)");
    std::set<Entry> others;
    for (const QString& number : QString::fromStdString(text).split(between, Qt::SkipEmptyParts)) {
        if (number.toInt() < 1)
            throw EditError(QObject::tr("Give the containers' numbers, with commas between.").toStdString());
        others.insert({number.toInt() - 1});
    }
    return Entries(others.begin(), others.end());
}

void describeLinks(PropertyList& properties, sort::Level& level, const std::vector<int>& indices,
                   const Property& property) {
    const std::span<const Entry> shown = entriesIn(level.containers[indices.back()].values, property.key);
    const std::optional<Entries> links = property.type == Property::Type::Name
                                             ? chooseKey(properties, level, shown, property)
                                             : typeContainers(properties, shown, property);
    for (const int index : links ? indices : std::vector<int>()) setLinks(level, index, property, *links);
}

void describeItems(PropertyList& properties, sort::Level& level, const std::vector<sort::Spot>& spots,
                   const ThemeColors& swatches) {
    const auto itemAt = [&](sort::Spot spot) -> ColorId& {
        return level.containers[spot.container].items[spot.place];
    };
    properties.heading(
        {spots.size() == 1 ? QObject::tr("Item") : look::counted(std::ssize(spots), look::Unit::Item)});
    if (ColorId color = itemAt(spots.back()); chooseColor(properties, {QObject::tr("Color")}, color,
                                                          QObject::tr("None yet"), level.info, swatches)) {
        for (const sort::Spot spot : spots) itemAt(spot) = color;
    }
    for (const sort::Mechanic& mechanic : sort::mechanics()) {
        if (mechanic.property.listsItems()) describeItemEntry(properties, level, spots, mechanic.property);
        if (mechanic.property.type != Property::Type::Items) continue;
        const auto bitsAt = [&](sort::Spot spot) {
            return static_cast<std::uint32_t>(valueOn(level.containers[spot.container], mechanic));
        };
        bool isSet = (bitsAt(spots.back()) >> spots.back().place & 1) != 0;
        if (!properties.flag(captionOf(mechanic.property), isSet)) continue;
        for (const sort::Spot spot : spots)
            setValue(
                level.containers[spot.container], mechanic,
                static_cast<int>((bitsAt(spot) & ~(1U << spot.place)) | std::uint32_t{isSet} << spot.place));
    }
}

void describeContainers(PropertyList& properties, sort::Level& level, const std::vector<int>& indices,
                        const ThemeColors& swatches) {
    sort::Container shown = level.containers[indices.back()];
    properties.heading({indices.size() == 1 ? QObject::tr("Container")
                                            : look::counted(std::ssize(indices), look::Unit::Container)});
    if (properties.count({QObject::tr("Capacity")}, shown.capacity, 1, kMaxCapacity)) {
        for (const int index : indices) setCapacity(level.containers[index], shown.capacity);
    }
    for (const sort::Mechanic& mechanic : sort::mechanics()) {
        if (!mechanic.property.isList()) {
            describeMechanic(properties, level, indices, mechanic, swatches);
        } else if (!mechanic.property.listsItems()) {
            describeLinks(properties, level, indices, mechanic.property);
        }
    }
    if (!properties.flag({QObject::tr("Starts a row")}, shown.startsRow)) return;
    for (const int index : indices) level.containers[index].startsRow = shown.startsRow;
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
    if (properties.choice({QObject::tr("Preset"), QObject::tr("The rules of a familiar game")}, chosen,
                          names << QObject::tr("Custom")) &&
        chosen < std::ssize(kRulePresets))
        rules = kRulePresets[chosen].rules;
    properties.note(chosen < std::ssize(kRulePresets) ? QString::fromUtf8(kRulePresets[chosen].description)
                                                      : QObject::tr("Rules of your own, as set below."));
    properties.choice(
        {QObject::tr("A move takes"),
         QObject::tr("With two reds on top, one item takes one red, as in ball sort. Matching items takes "
                     "both, or as many as fit, as in water sort")},
        rules.move, {QObject::tr("One item"), QObject::tr("Matching items"), QObject::tr("All, or none")});
    properties.choice({QObject::tr("To win"),
                       QObject::tr("Four reds in two half-full containers win as unmixed, but not as full")},
                      rules.win, {QObject::tr("Unmixed"), QObject::tr("Unmixed, full")});
    properties.choice(
        {QObject::tr("When sorted"),
         QObject::tr("What happens to a container that is full of one color. Birds fly away with their "
                     "branch, and a corked bottle never pours again")},
        rules.completed,
        {QObject::tr("It stays"), QObject::tr("It empties"), QObject::tr("It flies away"),
         QObject::tr("It is corked")});
}

void SortEditor::describeBoard(PropertyList& properties, Level& level,
                               const ThemeColors& /*swatches*/) const {
    auto& board = std::get<sort::Level>(level);
    describeRules(properties, level);
    const auto containers = static_cast<int>(board.containers.size());
    auto rows = static_cast<int>(sort::authoredRows(authoredPiles(board)).size());
    if (properties.count({tr("Rows"), tr("Shares the containers out evenly")}, rows, 0, containers,
                         tr("As they fit")))
        layOut(board, rows == 0 ? std::vector<int>() : sort::evenRows(containers, rows));
}

void SortEditor::describeRules(PropertyList& properties, Level& level) const {
    sw::describeRules(properties, std::get<sort::Level>(level).rules);
}

}  // namespace sw
