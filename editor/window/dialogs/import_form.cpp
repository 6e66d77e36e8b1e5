#include "window/dialogs/import_form.h"

#include "exchange/mapping/profile_format.h"
#include "exchange/mapping/unknown_fields.h"
#include "games/hex/exchange/grid.h"
#include "support/paint/look.h"

namespace sw {

namespace {

const QStringList& gridNames() {
    static const QStringList names{QObject::tr("Pointy, odd rows right"),
                                   QObject::tr("Pointy, even rows right"),
                                   QObject::tr("Flat, odd columns"),
                                   QObject::tr("Flat, even columns"),
                                   QObject::tr("Axial"),
                                   QObject::tr("Cube"),
                                   QObject::tr("By position")};
    return names;
}

void describeGrid(PropertyList& properties, Profile& profile) {
    if (properties.choice({QObject::tr("Grid")}, profile.offset, gridNames())) {
        profile.open.erase(kGridQuestion);
        profile.paths.erase(Role::Layout);
        profile.flatTop = hex::Grid{profile.offset}.pushesColumns();
    }
    if (profile.offset == Offset::Axial || profile.offset == Offset::Cube)
        properties.flag({QObject::tr("Flat tops")}, profile.flatTop);
    properties.flag({QObject::tr("Rows run up"), QObject::tr("Row 0 is at the bottom of the screen")},
                    profile.rowsRunUp);
    if (profile.has(Role::Cells) && !profile.has(Role::Row))
        properties.flag({QObject::tr("By columns"), QObject::tr("The cells are listed column by column")},
                        profile.isColumnByColumn);
    const auto constant = profile.constants.find(Role::Goal);
    int tiles = constant == profile.constants.end() ? 0 : constant->second.asInteger().value_or(0);
    if (!profile.has(Role::Goal) && !profile.has(Role::Goals) &&
        properties.count({QObject::tr("Goal"), QObject::tr("Tiles to clear in every level")}, tiles, 0,
                         kMaxCount, QObject::tr("Not known")))
        tiles == 0 ? void(profile.constants.erase(Role::Goal))
                   : void(profile.constants[Role::Goal] = DataNode::number(tiles));
}

void describeNames(PropertyList& properties, Profile& profile) {
    if (!profile.states.empty()) properties.heading({QObject::tr("Cell states")});
    for (auto& [value, name] : profile.states)
        properties.text(
            {QObject::tr("State %1").arg(QString::fromStdString(value).left(12)),
             QObject::tr("open, wood, ice, lock, ad or absent; any other name is listed as unsupported")},
            name);
    if (!profile.colors.empty()) properties.heading({QObject::tr("Color names")});
    for (auto& [value, name] : profile.colors)
        properties.text({QObject::tr("Value %1").arg(QString::fromStdString(value).left(12))}, name);
}

void describeProfile(PropertyList& properties, Profile& profile) {
    if (properties.choice({QObject::tr("Lists run")}, profile.isTopFirst,
                          {QObject::tr("Bottom first"), QObject::tr("Top first")}))
        profile.open.erase(kOrderQuestion);
    if (std::string empty = profile.empty.value_or("");
        properties.text({QObject::tr("No item"),
                         QObject::tr("The value that pads a list; leave it blank if every value is a color")},
                        empty)) {
        profile.empty = empty.empty() ? std::nullopt : std::optional(empty);
        profile.isPadded = !empty.empty();
    }
    if (profile.allows(Role::Cells)) {
        describeGrid(properties, profile);
    } else {
        properties.count({QObject::tr("Capacity"), QObject::tr("Where no field gives it")}, profile.capacity,
                         0, kMaxCapacity, QObject::tr("From the files"));
        properties.flag(
            {QObject::tr("Lists empty ones"), QObject::tr("Without it, they are added by their count")},
            profile.listsEmpty);
    }
    describeNames(properties, profile);
}

void describeTyped(PropertyList& properties, ImportOptions& options) {
    if (int order = options.isTopFirst ? 1 + *options.isTopFirst : 0;
        properties.choice({QObject::tr("Written")}, order,
                          {QObject::tr("As assumed"), QObject::tr("Bottom first"), QObject::tr("Top first")}))
        options.isTopFirst = order == 0 ? std::nullopt : std::optional(order == 2);
    properties.count({QObject::tr("Capacity")}, options.capacity, 1, kMaxCapacity, QObject::tr("As assumed"));
    const auto* packs = options.packRules ? std::get_if<sort::Rules>(&*options.packRules) : nullptr;
    const sort::Rules rules = options.rules.over(packs ? *packs : sort::Rules());
    if (auto move = rules.move; properties.choice(
            {QObject::tr("A move takes")}, move,
            {QObject::tr("One item"), QObject::tr("Matching items"), QObject::tr("All, or none")}))
        options.rules.move = move;
    if (auto win = rules.win; properties.choice({QObject::tr("To win")}, win,
                                                {QObject::tr("Unmixed"), QObject::tr("Unmixed, full")}))
        options.rules.win = win;
}

}  // namespace

void describeSets(PropertyList& properties, ImportOptions& options, const std::vector<LevelSet>& sets) {
    if (sets.size() < 2) return;
    QStringList taken;
    bool isAnswered = false;
    for (const LevelSet& set : sets) {
        bool isTaken = options.sets ? options.sets->contains(set.name) : set.isTaken;
        isAnswered |= properties.flag({QString("%1 (%2)").arg(set.name.right(22)).arg(set.levels),
                                       set.name + ": " + look::counted(set.levels, look::Unit::Level)},
                                      isTaken);
        if (isTaken) taken << set.name;
    }
    if (isAnswered) options.sets = taken;
}

void describeReading(PropertyList& properties, ImportOptions& options, const Import& last) {
    if (!last.profile && (last.recorded || last.levels.empty()) && !options.capacity) return;
    if (!last.profile || last.profile->allows(Role::Containers))
        properties.count(
            {QObject::tr("Add empty ones"), QObject::tr("Spare containers that the files leave out")},
            options.spares, 1, kMaxContainers, QObject::tr("None"));
    if (!last.profile) return describeTyped(properties, options);
    // The user's own profile may be newer than the last import.
    Profile profile = options.profile.value_or(*last.profile);
    const std::string before = writeProfile(profile);
    describeProfile(properties, profile);
    if (writeProfile(profile) != before) adopt(options, std::move(profile));
}

void adopt(ImportOptions& options, Profile profile) {
    std::erase_if(options.fields, [](const auto& answer) { return answer.second != kMechanic; });
    options = {.profile = std::move(profile),
               .spares = options.spares,
               .rulesObject = options.rulesObject,
               .fields = options.fields,
               .sets = options.sets};
}

}  // namespace sw
