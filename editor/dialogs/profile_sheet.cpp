#include "dialogs/profile_sheet.h"

#include "mapping/hex/mapped_hex.h"
#include "mapping/profile_guess.h"
#include "panels/hex_sheet.h"
#include "panels/sort_sheet.h"

namespace sw {

namespace {

void describePaths(Sheet& sheet, Profile& profile, const DataNodes& roots) {
    sheet.heading({"The game's fields"});
    std::map<Scope, DataNodes> scopes;
    for (const RoleInfo& info : roles()) {
        // A few levels show every field, and a large folder would make the form slow.
        constexpr std::size_t kMostSamples = 200;
        const auto [entry, isNew] = scopes.try_emplace(info.scope);
        if (isNew) entry->second = fieldsOfScope(profile, roots, info.scope);
        entry->second.resize(std::min(entry->second.size(), kMostSamples));
        QStringList paths = QStringList{"None"} + pathsFor(info, entry->second);
        const QString present =
            profile.has(info.role) ? QString::fromStdString(profile.paths[info.role]) : paths.front();
        if (!paths.contains(present)) paths << present;
        qsizetype chosen = paths.indexOf(present);
        if (!info.suits(profile.isHex) || paths.size() == 1 || !sheet.choice({info.label}, chosen, paths))
            continue;
        chosen == 0 ? void(profile.paths.erase(info.role))
                    : void(profile.paths[info.role] = paths[chosen].toStdString());
    }
}

void describeProfile(Sheet& sheet, Profile& profile, const DataNodes& roots) {
    sheet.choice({"Kind"}, profile.isHex, {"Sort", "Hex"});
    sheet.choice({"Lists run"}, profile.isTopFirst, {"Bottom first", "Top first"});
    if (std::string empty = profile.empty.value_or(""); sheet.text(
            {"No item", "The value that pads a list; leave it blank if every value is a color"}, empty)) {
        profile.empty = empty.empty() ? std::nullopt : std::optional(empty);
        profile.isPadded = !empty.empty();
    }
    if (profile.isHex) {
        sheet.choice({"Grid"}, profile.offset,
                     {"Pointy, odd rows right", "Pointy, even rows right", "Flat, odd columns down",
                      "Flat, even columns down", "Axial"});
    } else {
        sheet.count({"Capacity", "Where no field gives it"}, profile.capacity, 0, kMaxCapacity,
                    "The longest list");
        sheet.flag({"Lists empty ones", "Without it, they are added by their count"}, profile.listsEmpty);
    }
    sheet.heading({"Rules"});
    profile.isHex ? describeRules(sheet, profile.hexRules) : describeRules(sheet, profile.sortRules);
    describePaths(sheet, profile, roots);
    if (!profile.states.empty()) sheet.heading({"Cell states"});
    for (auto& [value, name] : profile.states)
        sheet.text({QString::fromStdString(value).left(16),
                    "open, wood, ice, lock, ad or absent; any other name is listed as unsupported"},
                   name);
    if (!profile.unsupported.empty()) sheet.heading({"Mechanics that Stackwright lacks"});
    for (const std::string& path : std::vector(profile.unsupported)) {
        if (sheet.button(
                {QString::fromStdString(path).right(16), "Levels that use this field are not solved"},
                "It is no mechanic"))
            std::erase(profile.unsupported, path);
    }
    sheet.heading({"Color names"});
    for (auto& [value, name] : profile.colors)
        sheet.text({"Value " + QString::fromStdString(value).left(12)}, name);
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

void describeImport(Sheet& sheet, ImportOptions& options, const Import& last, const ImportSources& sources) {
    DataNodes roots;
    for (const ImportSource& source : sources.files) {
        if (source.game && !isOurLevel(source.game->root)) roots.push_back(&source.game->root);
    }
    sheet.count({"Add empty ones", "Spare containers that the files leave out"}, options.spares, 0,
                kMaxContainers, "None");
    if (roots.empty()) return describeTyped(sheet, options);
    Profile profile = options.profile.value_or(last.profile.value_or(Profile()));
    if (last.profile) profile.colors.insert(last.profile->colors.begin(), last.profile->colors.end());
    const std::string before = writeProfile(profile);
    describeProfile(sheet, profile, roots);
    if (writeProfile(profile) != before) options.profile = std::move(profile);
}

}  // namespace sw
