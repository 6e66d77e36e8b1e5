#include "window/dialogs/import_form.h"

#include "exchange/mapping/profile_format.h"
#include "games/hex/exchange/grid.h"
#include "games/hex/window/properties.h"
#include "games/sort/window/properties.h"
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

void describeSets(PropertyList& properties, ImportOptions& options, const std::vector<LevelSet>& sets) {
    if (sets.size() < 2) return;
    properties.heading({QObject::tr("Sets to import")});
    QStringList taken;
    bool isAnswered = false;
    for (const LevelSet& set : sets) {
        bool isTaken = !options.sets || options.sets->contains(set.name);
        isAnswered |= properties.flag({QString("%1 (%2)").arg(set.name.right(22)).arg(set.levels),
                                       set.name + ": " + look::counted(set.levels, look::Unit::Level)},
                                      isTaken);
        if (isTaken) taken << set.name;
    }
    if (isAnswered) options.sets = taken;
}

void describeQuestions(PropertyList& properties, ImportOptions& options, const Import& last,
                       const std::set<Doubt::Topic>& asked) {
    using enum Doubt::Topic;
    const Profile& profile = *last.profile;
    if (asked.empty()) return;
    properties.heading({QObject::tr("Which is it in your game?")});
    properties.note(QObject::tr("The files fit either answer. The likelier is chosen."));
    if (bool isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
        asked.contains(Order) && properties.choice({QObject::tr("Lists run")}, isTopFirst,
                                                   {QObject::tr("Bottom first"), QObject::tr("Top first")}))
        options.isTopFirst = isTopFirst;
    const auto* guessed = std::get_if<sort::Rules>(&profile.rules);
    const sort::Rules rules = options.rules.over(guessed ? *guessed : sort::Rules());
    if (auto move = rules.move;
        asked.contains(MoveRule) && properties.choice({QObject::tr("A move takes")}, move,
                                                      {QObject::tr("One item"), QObject::tr("The top run"),
                                                       QObject::tr("The top run, if all of it fits")}))
        options.rules.move = move;
    if (auto win = rules.win; asked.contains(WinRule) && properties.choice({QObject::tr("A win needs")}, win,
                                                                           {QObject::tr("One color each"),
                                                                            QObject::tr("Full containers")}))
        options.rules.win = win;
    if (bool isHexagon = profile.has(Role::Radius);
        asked.contains(Shape) &&
        properties.choice({QObject::tr("The size gives")}, isHexagon,
                          {QObject::tr("A rectangle"), QObject::tr("A hexagon's radius")})) {
        const auto size = profile.paths.find(profile.has(Role::Radius) ? Role::Radius : Role::Width);
        std::map<Role, std::string>& paths = options.profile ? options.profile->paths : options.picked;
        paths.erase(Role::Radius);
        if (isHexagon && size != profile.paths.end()) paths[Role::Radius] = size->second;
        options.pickedIn = last.firstGameFile;
    }
    if (Offset grid = options.grid.value_or(profile.offset);
        asked.contains(Grid) && properties.choice({QObject::tr("Grid")}, grid, gridNames()))
        options.grid = grid;
}

void describeGrid(PropertyList& properties, Profile& profile, bool isAsked) {
    if (!isAsked && properties.choice({QObject::tr("Grid")}, profile.offset, gridNames())) {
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

void describeProfile(PropertyList& properties, Profile& profile, const std::set<Doubt::Topic>& asked) {
    if (!asked.contains(Doubt::Topic::Order))
        properties.choice({QObject::tr("Lists run")}, profile.isTopFirst,
                          {QObject::tr("Bottom first"), QObject::tr("Top first")});
    if (std::string empty = profile.empty.value_or("");
        properties.text({QObject::tr("No item"),
                         QObject::tr("The value that pads a list; leave it blank if every value is a color")},
                        empty)) {
        profile.empty = empty.empty() ? std::nullopt : std::optional(empty);
        profile.isPadded = !empty.empty();
    }
    if (profile.allows(Role::Cells)) {
        describeGrid(properties, profile, asked.contains(Doubt::Topic::Grid));
    } else {
        properties.count({QObject::tr("Capacity"), QObject::tr("Where no field gives it")}, profile.capacity,
                         0, kMaxCapacity, QObject::tr("From the files"));
        properties.flag(
            {QObject::tr("Lists empty ones"), QObject::tr("Without it, they are added by their count")},
            profile.listsEmpty);
    }
    properties.heading({QObject::tr("Rules")});
    std::visit([&](auto& rules) { describeRules(properties, rules); }, profile.rules);
    describeNames(properties, profile);
}

void describeTyped(PropertyList& properties, ImportOptions& options) {
    if (int order = options.isTopFirst ? 1 + *options.isTopFirst : 0;
        properties.choice({QObject::tr("Written")}, order,
                          {QObject::tr("As assumed"), QObject::tr("Bottom first"), QObject::tr("Top first")}))
        options.isTopFirst = order == 0 ? std::nullopt : std::optional(order == 2);
    properties.count({QObject::tr("Capacity")}, options.capacity, 1, kMaxCapacity, QObject::tr("As assumed"));
    if (auto move = options.rules.move.value_or(sort::Rules().move);
        properties.choice({QObject::tr("Move")}, move, {QObject::tr("One item"), QObject::tr("The top run")}))
        options.rules.move = move;
    if (auto win = options.rules.win.value_or(sort::Rules().win); properties.choice(
            {QObject::tr("Win")}, win, {QObject::tr("One color"), QObject::tr("One color, full")}))
        options.rules.win = win;
}

}  // namespace

void describeImport(PropertyList& properties, ImportOptions& options, const Import& last,
                    const std::set<Doubt::Topic>& asked) {
    describeSets(properties, options, last.sets);
    if (last.profile) describeQuestions(properties, options, last, asked);
    if (!last.profile && last.levels.empty() && !options.capacity) return;
    properties.heading({QObject::tr("Reading")});
    if (!last.profile || last.profile->allows(Role::Containers))
        properties.count(
            {QObject::tr("Add empty ones"), QObject::tr("Spare containers that the files leave out")},
            options.spares, 0, kMaxContainers, QObject::tr("None"));
    if (!last.profile) return describeTyped(properties, options);
    // The user's own profile may be newer than the last import, which has the answers and any new colors.
    Profile profile = options.profile.value_or(*last.profile);
    profile.colors.insert(last.profile->colors.begin(), last.profile->colors.end());
    profile.isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
    if (auto* rules = std::get_if<sort::Rules>(&profile.rules)) *rules = options.rules.over(*rules);
    if (options.grid)
        std::tie(profile.offset, profile.flatTop) = std::tie(last.profile->offset, last.profile->flatTop);
    const std::string before = writeProfile(profile);
    describeProfile(properties, profile, asked);
    if (writeProfile(profile) != before) adopt(options, std::move(profile));
}

void adopt(ImportOptions& options, Profile profile) {
    options = {.profile = std::move(profile), .spares = options.spares, .sets = options.sets};
}

}  // namespace sw
