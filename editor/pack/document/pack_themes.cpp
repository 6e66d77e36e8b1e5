// The part of PackDocument that keeps its themes.

#include <QDir>
#include <QRegularExpression>

#include "pack/document/pack_document.h"
#include "theme/theme_format.h"

namespace sw {

std::string PackDocument::fileForTheme(const std::string& name) const {
    static const QRegularExpression unsafe("[^a-z0-9]+");
    const QString words =
        QString::fromStdString(name).toLower().replace(unsafe, " ").trimmed().left(40).replace(' ', '-');
    for (int number = 1;; ++number) {
        std::string file = ("themes/" + (words.isEmpty() ? "theme" : words) +
                            (number > 1 ? QString("-%1.json").arg(number) : ".json"))
                               .toStdString();
        if (!themes_.contains(file) && !QFileInfo::exists(listing_.pathOf(file))) return file;
    }
}

void PackDocument::addTheme(const QString& action, Theme theme, const std::string& fileName) {
    PackManifest changed = manifest();
    changed.theme = fileForTheme(fileName.empty() ? theme.name : fileName);
    adopt(changed.theme, std::make_unique<ThemeDocument>(listing_.pathOf(changed.theme), std::move(theme)));
    edit(action, std::move(changed));
}

std::map<std::string, Theme> PackDocument::themeFiles() const {
    std::map<std::string, Theme> found;
    for (const auto& [file, document] : themes_) {
        if (document->contents().error.isEmpty()) found[file] = document->portable();
    }
    for (const QFileInfo& entry :
         listing_.folder.isEmpty() ? QFileInfoList()
                                   : QDir(listing_.pathOf("themes")).entryInfoList({"*.json"}, QDir::Files)) {
        const std::string file = "themes/" + entry.fileName().toStdString();
        if (themes_.contains(file)) continue;
        try {
            Theme theme = readFileWith(readTheme, entry.filePath());
            makeAssetPathsAbsolute(theme, entry.filePath());
            found[file] = std::move(theme);
        } catch (const FileError&) {
            // An atlas's data, say. Opening it as a theme's file gives the cause.
            continue;
        }
    }
    return found;
}

void PackDocument::switchTheme(const std::string& file) {
    PackManifest changed = manifest();
    changed.theme = file;
    edit(tr("Switch the theme"), std::move(changed));
}

void PackDocument::editTheme(const QString& action, Theme changed, Stroke stroke) {
    const Theme& before = hasSoundTheme() ? *theme()->contents().theme : defaultTheme();
    const bool isAnother = writeTheme(changed) != writeTheme(before);
    if (isAnother && changed.name == before.name && builtInThemeNamed(changed.name)) {
        const std::map<std::string, Theme> others = themeFiles();
        const auto isTaken = [&](const auto& other) { return other.second.name == changed.name; };
        changed.name = tr("My %1").arg(QString::fromStdString(before.name)).toStdString();
        for (int number = 2; std::ranges::any_of(others, isTaken); ++number)
            changed.name = tr("My %1 %2").arg(QString::fromStdString(before.name)).arg(number).toStdString();
    }
    if (!hasSoundTheme() && !isAnother) return;
    if (!hasSoundTheme()) addTheme(tr("Give the pack a theme of its own"), defaultTheme(), changed.name);
    theme()->edit(action, std::move(changed), stroke);
}

void PackDocument::restoreTheme(Theme unsaved, const QByteArray& digestThen, const std::string& file) {
    const QString action = tr("Restore unsaved work");
    loadAssets(unsaved, {});
    if (file.empty() && !hasSoundTheme()) return addTheme(action, std::move(unsaved));
    const std::string target = file.empty() ? manifest().theme : file;
    auto document = std::make_unique<ThemeDocument>(listing_.pathOf(target));
    if (!document->contents().error.isEmpty())
        document = std::make_unique<ThemeDocument>(listing_.pathOf(target), defaultTheme());
    document->restore(action, std::move(unsaved), digestThen);
    if (themes_.contains(target)) themes_[target]->undoStack().blockSignals(true);
    adopt(target, std::move(document));
    emit themeChanged();
}

std::map<std::string, ThemeDocument*> PackDocument::modifiedThemes() const {
    std::map<std::string, ThemeDocument*> modified;
    for (const auto& [file, document] : themes_) {
        // One that was only tried on, and never had a file, is nobody's work.
        const bool isWork =
            file == manifest().theme || document->undoStack().canUndo() || !document->diskDigest().isEmpty();
        if (isWork && document->isModified()) modified[file] = document.get();
    }
    return modified;
}

}  // namespace sw
