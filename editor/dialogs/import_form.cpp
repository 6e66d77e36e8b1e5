#include "dialogs/import_form.h"

#include "mapping/hex/grid.h"
#include "mapping/profile_format.h"
#include "paint/look.h"
#include "panels/hex_sheet.h"
#include "panels/sort_sheet.h"

namespace sw {

namespace {

const QStringList& gridNames() {
    static const QStringList names{"Pointy, odd rows right",
                                   "Pointy, even rows right",
                                   "Flat, odd columns",
                                   "Flat, even columns",
                                   "Axial",
                                   "Cube",
                                   "By position"};
    return names;
}

void describeSets(Sheet& sheet, ImportOptions& options, const std::vector<LevelSet>& sets) {
    if (sets.size() < 2) return;
    sheet.heading({"Sets to import"});
    QStringList taken;
    bool isAnswered = false;
    for (const LevelSet& set : sets) {
        bool isTaken = !options.sets || options.sets->contains(set.name);
        isAnswered |= sheet.flag({QString("%1 (%2)").arg(set.name.right(22)).arg(set.levels),
                                  set.name + ": " + look::counted(set.levels, "level")},
                                 isTaken);
        if (isTaken) taken << set.name;
    }
    if (isAnswered) options.sets = taken;
}

void describeQuestions(Sheet& sheet, ImportOptions& options, const Import& last,
                       const std::set<Doubt::Topic>& asked) {
    using enum Doubt::Topic;
    const Profile& profile = *last.profile;
    if (asked.empty()) return;
    sheet.heading({"Which is it in your game?"});
    sheet.note("The files fit either answer. The likelier is chosen.");
    if (bool isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
        asked.contains(Order) && sheet.choice({"Lists run"}, isTopFirst, {"Bottom first", "Top first"}))
        options.isTopFirst = isTopFirst;
    if (auto move = options.move.value_or(profile.sortRules.move);
        asked.contains(MoveRule) && sheet.choice({"A move takes"}, move, {"One item", "The top run"}))
        options.move = move;
    if (auto win = options.win.value_or(profile.sortRules.win);
        asked.contains(WinRule) && sheet.choice({"A win needs"}, win, {"One color each", "Full containers"}))
        options.win = win;
    if (bool isHexagon = profile.has(Role::Radius);
        asked.contains(Shape) &&
        sheet.choice({"The size gives"}, isHexagon, {"A rectangle", "A hexagon's radius"})) {
        const auto size = profile.paths.find(profile.has(Role::Radius) ? Role::Radius : Role::Width);
        std::map<Role, std::string>& paths = options.profile ? options.profile->paths : options.picked;
        paths.erase(Role::Radius);
        if (isHexagon && size != profile.paths.end()) paths[Role::Radius] = size->second;
        options.pickedIn = last.firstGameFile;
    }
    if (Offset grid = options.grid.value_or(profile.offset);
        asked.contains(Grid) && sheet.choice({"Grid"}, grid, gridNames()))
        options.grid = grid;
}

void describeGrid(Sheet& sheet, Profile& profile, bool isAsked) {
    if (!isAsked && sheet.choice({"Grid"}, profile.offset, gridNames())) {
        profile.paths.erase(Role::Layout);
        profile.flatTop = hex::Grid{profile.offset}.pushesColumns();
    }
    if (profile.offset == Offset::Axial || profile.offset == Offset::Cube)
        sheet.flag({"Flat tops"}, profile.flatTop);
    sheet.flag({"Rows run up", "Row 0 is at the bottom of the screen"}, profile.rowsRunUp);
    if (profile.has(Role::Cells) && !profile.has(Role::Row))
        sheet.flag({"By columns", "The cells are listed column by column"}, profile.isColumnByColumn);
    const auto constant = profile.constants.find(Role::Goal);
    int tiles = constant == profile.constants.end() ? 0 : constant->second.asInteger().value_or(0);
    if (!profile.has(Role::Goal) && !profile.has(Role::Goals) &&
        sheet.count({"Goal", "Tiles to clear in every level"}, tiles, 0, kMaxCount, "Not known"))
        tiles == 0 ? void(profile.constants.erase(Role::Goal))
                   : void(profile.constants[Role::Goal] = DataNode::number(tiles));
}

void describeNames(Sheet& sheet, Profile& profile) {
    if (!profile.states.empty()) sheet.heading({"Cell states"});
    for (auto& [value, name] : profile.states)
        sheet.text({"State " + QString::fromStdString(value).left(12),
                    "open, wood, ice, lock, ad or absent; any other name is listed as unsupported"},
                   name);
    if (!profile.colors.empty()) sheet.heading({"Color names"});
    for (auto& [value, name] : profile.colors)
        sheet.text({"Value " + QString::fromStdString(value).left(12)}, name);
}

void describeProfile(Sheet& sheet, Profile& profile, const std::set<Doubt::Topic>& asked) {
    if (!asked.contains(Doubt::Topic::Order))
        sheet.choice({"Lists run"}, profile.isTopFirst, {"Bottom first", "Top first"});
    if (std::string empty = profile.empty.value_or(""); sheet.text(
            {"No item", "The value that pads a list; leave it blank if every value is a color"}, empty)) {
        profile.empty = empty.empty() ? std::nullopt : std::optional(empty);
        profile.isPadded = !empty.empty();
    }
    if (profile.isHex) {
        describeGrid(sheet, profile, asked.contains(Doubt::Topic::Grid));
    } else {
        sheet.count({"Capacity", "Where no field gives it"}, profile.capacity, 0, kMaxCapacity,
                    "From the files");
        sheet.flag({"Lists empty ones", "Without it, they are added by their count"}, profile.listsEmpty);
    }
    sheet.heading({"Rules"});
    profile.isHex ? describeRules(sheet, profile.hexRules) : describeRules(sheet, profile.sortRules);
    describeNames(sheet, profile);
}

void describeTyped(Sheet& sheet, ImportOptions& options) {
    if (int order = options.isTopFirst ? 1 + *options.isTopFirst : 0;
        sheet.choice({"Written"}, order, {"As assumed", "Bottom first", "Top first"}))
        options.isTopFirst = order == 0 ? std::nullopt : std::optional(order == 2);
    sheet.count({"Capacity"}, options.capacity, 1, kMaxCapacity, "As assumed");
    if (auto move = options.move.value_or(sort::Rules().move);
        sheet.choice({"Move"}, move, {"One item", "The top run"}))
        options.move = move;
    if (auto win = options.win.value_or(sort::Rules().win);
        sheet.choice({"Win"}, win, {"One color", "One color, full"}))
        options.win = win;
}

}  // namespace

void describeImport(Sheet& sheet, ImportOptions& options, const Import& last,
                    const std::set<Doubt::Topic>& asked) {
    describeSets(sheet, options, last.sets);
    if (last.profile) describeQuestions(sheet, options, last, asked);
    if (!last.profile && last.levels.empty() && !options.capacity) return;
    sheet.heading({"Reading"});
    if (!last.profile || !last.profile->isHex)
        sheet.count({"Add empty ones", "Spare containers that the files leave out"}, options.spares, 0,
                    kMaxContainers, "None");
    if (!last.profile) return describeTyped(sheet, options);
    // The user's own profile may be newer than the last import, which has the answers and any new colors.
    Profile profile = options.profile.value_or(*last.profile);
    profile.colors.insert(last.profile->colors.begin(), last.profile->colors.end());
    profile.isTopFirst = options.isTopFirst.value_or(profile.isTopFirst);
    profile.sortRules = {options.move.value_or(profile.sortRules.move),
                         options.win.value_or(profile.sortRules.win), profile.sortRules.completed};
    if (options.grid)
        std::tie(profile.offset, profile.flatTop) = std::tie(last.profile->offset, last.profile->flatTop);
    const std::string before = writeProfile(profile);
    describeProfile(sheet, profile, asked);
    if (writeProfile(profile) != before) adopt(options, std::move(profile));
}

void adopt(ImportOptions& options, Profile profile) {
    options = {.profile = std::move(profile), .spares = options.spares, .sets = options.sets};
}

}  // namespace sw
