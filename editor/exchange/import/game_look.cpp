#include "exchange/import/game_look.h"

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_palette.h"
#include "support/files/file_error.h"

namespace sw {

namespace {

/// Tubes and bottles hold balls as well, so only the pieces' own words count.
std::optional<Skin> skinNamedIn(const std::string& words) {
    if (mentions(words, "birds?|flock")) return Skin::Birds;
    if (mentions(words, "balls?")) return std::nullopt;
    if (mentions(words, "water|liquids?|pour")) return Skin::Water;
    return mentions(words, "nuts?|bolts?") ? std::optional(Skin::Nuts) : std::nullopt;
}

bool colorsAllLevels(const std::vector<Swatch>& swatches, const Import& import) {
    return std::ranges::all_of(import.levels, [&](const ImportedLevel& imported) {
        return std::ranges::all_of(infoOf(imported.level).palette.names(), [&](const std::string& name) {
            return std::ranges::count(swatches, name, &Swatch::name) == 1;
        });
    });
}

GameLook lookOfExport(const GameSide& game, const GameProject& project) {
    const std::string file = game.form == "json" ? "ColorPalette.json" : "ColorPalette.asset";
    try {
        GameLook look{.swatches =
                          swatchesIn(project.folder(), {file, "entries", "color", "name"}, Profile())};
        if (const DataNode* skin = project.file(QString::fromStdString(file))->root().at("skin"))
            look.skin =
                static_cast<Skin>(std::clamp<int>(skin->asInteger().value_or(0), 0, kSkinTitles.size() - 1));
        return look;
    } catch (const FileError&) {
        return {};
    }
}

}  // namespace

void GameLook::applyTo(Theme& theme) const {
    theme.feel.skin = skin.value_or(theme.feel.skin);
    for (const Swatch& swatch : swatches) {
        const auto own = std::ranges::find(theme.colors, swatch.name, &ThemeColor::name);
        if (own != theme.colors.end()) {
            own->color = swatch.color;
        } else if (!swatch.name.empty() && theme.colors.size() < kMaxThemeColors) {
            theme.addThemeColor(swatch.name, swatch.color);
        }
    }
}

GameLook lookOf(const Import& import, const GameProject& project) {
    if (!import.profile) return import.game ? lookOfExport(*import.game, project) : GameLook();
    const std::optional<Skin> skin = skinNamedIn(import.words);
    std::vector<GameLook> found;
    for (const QString& file : project.filesInFolder({"*.asset", "*.json"})) {
        if (!mentions(QFileInfo(file).completeBaseName().toStdString(), "palettes?|colou?rs?")) continue;
        try {
            const GamePalette palette = findPalette(project.folder(), project.pathOf(file), *import.profile);
            std::vector<Swatch> swatches = swatchesIn(project.folder(), palette, *import.profile);
            // A place in a list may be counted from 0 or from 1, and so proves nothing.
            if (!palette.key.empty() && colorsAllLevels(swatches, import))
                found.push_back({skin, palette, std::move(swatches)});
        } catch (const FileError&) {
            continue;
        }
    }
    return found.size() == 1 ? found.front() : GameLook{skin};
}

}  // namespace sw
