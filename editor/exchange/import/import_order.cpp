#include "exchange/import/import_order.h"

#include "exchange/mapping/field_names.h"

namespace sw {

void ImportOrder::learn(const GameImport& game) {
    // A game's lists come in the order in which it has them, whatever their levels' files are called.
    const auto lists = static_cast<int>(groups_.size());
    for (const Series& series : game.series()) {
        if (series.by)
            groups_.try_emplace(series.name, series.by == LevelOrder::By::References
                                                 ? -1 - lists
                                                 : static_cast<int>(groups_.size()));
        for (const int level : series.levels) {
            if (!series.isPlayed) unlisted_.insert(game.levels()[level]);
            if (series.by)
                places_.emplace(game.levels()[level], Place{series.name, static_cast<int>(places_.size())});
        }
    }
}

void ImportOrder::place(ImportedLevel& level, const GameLevel& stored) const {
    if (!places_.contains(&stored)) return;
    level.series = places_.at(&stored).series;
    level.place = places_.at(&stored).place;
}

bool ImportOrder::placeExported(ImportedLevel& level) {
    const QFileInfo file(level.path);
    const QString list = file.dir().absoluteFilePath("LevelPack." + file.suffix());
    if (!QFileInfo::exists(list)) return true;
    if (!exports_.contains(list)) {
        auto contents = std::make_shared<const OurExport>(
            file.path(), file.suffix() == "json" ? ExportTarget::Json : ExportTarget::Unity);
        const PackManifest& manifest = contents->outline();
        exports_[list] = {contents, outlineOf(manifest), static_cast<int>(exportedChapters_.size())};
        groups_.try_emplace(list, static_cast<int>(groups_.size()));
        for (Chapter chapter : manifest.chapters) {
            chapter.levels.clear();
            exportedChapters_.push_back(std::move(chapter));
        }
    }
    const Export& from = exports_.at(list);
    const PackManifest& manifest = from.contents->outline();
    const auto found = std::ranges::find(manifest.levels, file.fileName().toStdString());
    if (found == manifest.levels.end()) return false;
    level.series = list;
    level.place = static_cast<int>(found - manifest.levels.begin());
    level.chapter = from.firstChapter + from.outline[level.place].chapter;
    if (manifest.variants.contains(*found)) level.afterLosses = manifest.variants.at(*found).afterLosses;
    return true;
}

void ImportOrder::arrange(Import& import) const {
    std::map<int, std::vector<std::size_t>> members;
    for (std::size_t index = 0; index < import.levels.size(); ++index) {
        if (groups_.contains(import.levels[index].series))
            members[groups_.at(import.levels[index].series)].push_back(index);
    }
    for (const auto& [group, indices] : members) {
        std::vector<ImportedLevel> sorted;
        for (const std::size_t index : indices) sorted.push_back(std::move(import.levels[index]));
        std::ranges::sort(sorted, {}, &ImportedLevel::place);
        for (std::size_t rank = 0; rank < indices.size(); ++rank)
            import.levels[indices[rank]] = std::move(sorted[rank]);
    }
    const bool areAllExported = std::ranges::all_of(
        import.levels, [this](const ImportedLevel& level) { return exports_.contains(level.series); });
    if (areAllExported && !import.levels.empty()) {
        import.chapters = exportedChapters_;
        std::ranges::stable_sort(import.levels, {}, &ImportedLevel::chapter);
        if (const std::shared_ptr<const OurExport>& ours = exports_.begin()->second.contents;
            exports_.size() == 1) {
            import.project = {ours, &ours->project()};
            import.game = {ours, &ours->side()};
        }
    } else {
        findChapters(import);
    }
    if (!import.chapters.empty())
        std::ranges::stable_partition(import.levels, [&](const ImportedLevel& level) {
            return !import.chapters[level.chapter].isSideTrack;
        });
}

/// One for each set, and for each list in a set. None if they are interleaved, since chapters would then
/// change the game's order.
void ImportOrder::findChapters(Import& import) const {
    std::vector<std::pair<std::size_t, QString>> parts;
    for (ImportedLevel& level : import.levels) {
        const std::pair part(
            level.set, groups_.contains(level.series) && groups_.at(level.series) < 0 ? level.series : "");
        if (parts.empty() || parts.back() != part) parts.push_back(part);
        level.chapter = static_cast<int>(parts.size()) - 1;
    }
    if (!import.game || parts.size() < 2 || std::set(parts.begin(), parts.end()).size() < parts.size())
        return;
    std::map<QString, std::set<int>> chaptersOfSeries;
    for (const ImportedLevel& level : import.levels) chaptersOfSeries[level.series].insert(level.chapter);
    for (const auto& [set, list] : parts) {
        const bool sharesItsSet = std::ranges::count(parts, set, &std::pair<std::size_t, QString>::first) > 1;
        const QString name = !sharesItsSet         ? import.sets[set].name
                             : list.contains(", ") ? list.section(", ", -1)
                                                   : QFileInfo(list).baseName();
        import.chapters.push_back(
            {name.toStdString(),
             mentions(name.toStdString(), "daily|dailies|weekly|events?|bonus|challenges?")});
    }
    // Levels in the midst of a series are played in turn, whatever they are called.
    for (const auto& [series, chapters] : chaptersOfSeries) {
        for (const int chapter : chapters)
            import.chapters[chapter].isSideTrack &= series.isEmpty() || chapters.size() == 1;
    }
    if (std::ranges::all_of(import.chapters, &Chapter::isSideTrack)) {
        for (Chapter& chapter : import.chapters) chapter.isSideTrack = false;
    }
}

}  // namespace sw
