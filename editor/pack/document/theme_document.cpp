#include "pack/document/theme_document.h"

#include "theme/theme_format.h"

namespace sw {

ThemeDocument::ThemeDocument(QString path)
    : path_(std::move(path)), digest_(digestOfFile(path_)), contents_(loadOrStandIn(path_)) {}

ThemeDocument::ThemeDocument(QString path, Theme theme)
    : path_(std::move(path)), contents_{std::make_shared<const Theme>(std::move(theme))} {
    undoStack_.resetClean();
}

Theme ThemeDocument::portable() const {
    Theme theme = *contents_.theme;
    makeAssetPathsAbsolute(theme, path_);
    return theme;
}

void ThemeDocument::swapIn(const QString& action, PackTheme contents, Stroke stroke) {
    undoStack_.push(new SwapStep(action, stroke, [this, other = std::move(contents)]() mutable {
        std::swap(contents_, other);
        emit changed();
    }));
}

void ThemeDocument::edit(const QString& action, Theme theme, Stroke stroke) {
    theme.bindSprites();
    const auto hasSame = [&](const AssetSlot& slot) {
        return slot.in(theme).contents == slot.in(*contents_.theme).contents;
    };
    if (writeTheme(theme) != writeTheme(*contents_.theme) ||
        !std::ranges::all_of(assetSlotsOf(theme), hasSame))
        swapIn(action, {std::make_shared<const Theme>(std::move(theme))}, stroke);
}

void ThemeDocument::reload() {
    digest_ = digestOfFile(path_);
    swapIn(tr("Reload the theme from disk"), loadOrStandIn(path_));
    undoStack_.setClean();
}

void ThemeDocument::reloadAssets() {
    Theme theme = *contents_.theme;
    loadAssets(theme, path_);
    contents_.theme = std::make_shared<const Theme>(std::move(theme));
    emit changed();
}

void ThemeDocument::overrideDisk() {
    digest_ = digestOfFile(path_);
    undoStack_.resetClean();
}

void ThemeDocument::restore(const QString& action, Theme unsaved, const QByteArray& digestThen) {
    edit(action, std::move(unsaved));
    if (isModified()) digest_ = digestThen;
}

void ThemeDocument::save(const QString& packFolder) {
    requireReadableOrAbsent(path_, [](const QString& file) { readFileWith(readTheme, file); });
    contents_.theme = std::make_shared<const Theme>(saveTheme(path_, *contents_.theme, packFolder));
    digest_ = digestOfFile(path_);
    undoStack_.setClean();
    emit changed();
}

}  // namespace sw
