#include "exchange/import/imported_pack.h"

#include <QColor>

#include "base/outline.h"
#include "exchange/import/game_look.h"
#include "exchange/mapping/profile_format.h"
#include "exchange/sync/update.h"
#include "theme/theme_format.h"

namespace sw {

namespace {

/// Two colors of one game should not share a symbol while another is free.
Symbol rarestSymbolOf(const Theme& theme, const std::set<std::string>& used) {
    std::array<int, kSymbolCount> uses{};
    for (const ThemeColor& color : theme.colors)
        uses.at(static_cast<std::size_t>(color.symbol)) += used.contains(color.name);
    return static_cast<Symbol>(std::ranges::min_element(uses) - uses.begin());
}

}  // namespace

std::optional<Theme> Import::themeFrom(Theme theme) const {
    std::map<std::string, Rgb> given;
    for (const auto& [key, name] : profile ? profile->colors : std::map<std::string, std::string>()) {
        if (const std::optional<Rgb> color = key.starts_with('#') ? parseHex(key) : std::nullopt)
            given[name] = *color;
    }
    const Theme before = theme;
    std::set<std::string> used;
    for (const ImportedLevel& imported : levels)
        used.insert(infoOf(imported.level).palette.names().begin(),
                    infoOf(imported.level).palette.names().end());
    for (const ImportedLevel& imported : levels) {
        for (const ThemeColor& standIn : before.colorsFor(infoOf(imported.level).palette)) {
            if (theme.find(standIn.name) || theme.colors.size() == kMaxThemeColors) continue;
            const QColor named(QString::fromStdString(standIn.name).remove(' ').remove('_'));
            const Symbol symbol = rarestSymbolOf(theme, used);
            theme.addThemeColor(standIn.name, named.isValid() ? Rgb::of(named.rgb()) : standIn.color).symbol =
                symbol;
        }
    }
    for (ThemeColor& entry : theme.colors) {
        if (given.contains(entry.name) && !entry.isLocked) entry.color = given[entry.name];
    }
    return std::ranges::equal(theme.colors, before.colors, {}, &ThemeColor::color, &ThemeColor::color)
               ? std::nullopt
               : std::optional(std::move(theme));
}

ImportedPack packOf(const Import& import, std::vector<std::string> files, const Theme& theme,
                    bool takesLook) {
    ImportedPack pack{{.levels = std::move(files)}, import.themeFrom(theme), import.profile};
    PackManifest& manifest = pack.manifest;
    if (!import.chapters.empty()) manifest.chapters = import.chapters;
    for (std::size_t index = 0, parent = 0; index < import.levels.size(); ++index) {
        const ImportedLevel& level = import.levels[index];
        if (level.afterLosses && index > 0) {
            manifest.variants[manifest.levels[index]] = {manifest.levels[parent], *level.afterLosses};
        } else {
            parent = index;
            if (!import.chapters.empty())
                manifest.chapters[level.chapter].levels.insert(manifest.levels[index]);
        }
    }
    tidy(manifest);
    if (takesLook && import.project) {
        const GameLook look = lookOf(import, *import.project);
        Theme changed = pack.theme.value_or(theme);
        look.applyTo(changed);
        if (look.palette || writeTheme(changed) != writeTheme(theme)) pack.theme = std::move(changed);
        if (pack.profile && !pack.profile->palette) pack.profile->palette = look.palette;
    }
    if (pack.profile) manifest.exporting.profile = inlineTextOf(*pack.profile);
    if (import.game) manifest.exporting.folder = import.game->folder.toStdString();
    if (import.game && import.game->form == "json") manifest.exporting.target = ExportTarget::Json;
    return pack;
}

std::optional<SyncRecord> recordOf(const Import& import, const ImportedPack& made,
                                   std::vector<PackEntry> pack) {
    if (!import.game) return std::nullopt;
    SyncRecord record = recordOfImport(std::move(pack), *import.game);
    record.isPartial = import.isPartial;
    if (made.theme && made.profile && made.profile->palette && !import.profile->palette) {
        for (const ThemeColor& color : made.theme->colors) record.looks[color.name] = hexOf(color.color);
    }
    return record;
}

}  // namespace sw
