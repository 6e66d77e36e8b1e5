#include "exchange/unity/our_export.h"

#include <numeric>
#include <set>

#include <QRegularExpression>

#include "exchange/mapping/level_users.h"
#include "exchange/unity/exported_level.h"
#include "exchange/unity/project_scripts.h"
#include "review/stars.h"
#include "support/files/pack_listing.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

DataNodes entriesAt(const DataNode& fields, const char* key) {
    return fields.at(key) ? fields.at(key)->children : DataNodes();
}

int countAt(const DataNode& fields, const char* key) {
    return fields.at(key) ? fields.at(key)->asInteger().value_or(0) : 0;
}

}  // namespace

GameEntry ourEntryOf(const QString& file, const DataNode& fields,
                     const std::map<std::string, std::string>& colors) {
    DataNode rest = fields;
    std::erase_if(rest.children, [](const DataNode& member) {
        return member.key == "m_Name" || member.key == "levelNumber";
    });
    GameEntry entry{
        .file = file, .digest = shortDigestOf(rest.contents()), .number = countAt(fields, "levelNumber")};
    try {
        if (isExportedLevel(fields)) entry.exported = std::make_shared<const Level>(embeddedLevelOf(fields));
        entry.level = std::make_shared<const Level>(readExportedLevel(fields, colors));
    } catch (const FormatError& error) {
        entry.error = FileError(file, error.what()).what();
    }
    return entry;
}

OurExport::OurExport(const QString& folder, ExportTarget target, StarRule stars,
                     const std::function<bool(const QString&)>& isLeftOut)
    : target_(target),
      stars_(std::move(stars)),
      project_(folder),
      colors_(ProjectScripts(project_).colorNames()),
      side_{.form = std::string(kExportTargetNames.at(static_cast<std::size_t>(target))),
            .folder = project_.folder().absolutePath(),
            .series = {{LevelOrder::By::References, fileOf("LevelPack")},
                       {std::nullopt, "the variants"},
                       Series::ofUnlisted()}} {
    static const QRegularExpression embedsALevel(R"(levelJson"?\s*:\s*["']\{)");
    QStringList files = project_.folder().entryList({fileOf("*")}, QDir::Files);
    files.removeIf(isLeftOut);
    sortNaturally(files);
    for (const QString& file : files) {
        if (std::cmp_less_equal(QFileInfo(project_.pathOf(file)).size(), kMaxFileBytes) &&
            QString::fromStdString(readTextFile(project_.pathOf(file))).contains(embedsALevel))
            indexOf(file);
    }
    const DataNode list =
        files.contains(fileOf("LevelPack")) ? project_.file(fileOf("LevelPack"))->root() : DataNode();
    if (list.at("levelFiles") || list.at("palette")) {
        readList(list);
    } else {
        for (int index = 0; index < std::ssize(side_.levels); ++index)
            side_.series[0].levels.push_back(index);
    }
    readOutline(list);
    const std::vector<int> order = side_.inOrder();
    const std::set<int> listed(order.begin(), order.end());
    for (int index = 0; index < std::ssize(side_.levels); ++index) {
        if (!listed.contains(index)) side_.series[2].levels.push_back(index);
    }
}

QString OurExport::fileAt(const DataNode& reference) const {
    if (isJson()) return QDir::cleanPath(QString::fromStdString(reference.text));
    return reference.at("guid") ? project_.fileOfGuid(reference.at("guid")->text) : QString();
}

/// Reads the file if it is new; -1 if there is none, or it is not of our classes.
int OurExport::indexOf(const QString& file) {
    if (indices_.contains(file)) return indices_.at(file);
    const bool isInReach =
        !file.isEmpty() && (!isJson() || (QDir::isRelativePath(file) && !file.startsWith("../")));
    if (!isInReach || !QFileInfo(project_.pathOf(file)).isFile()) return -1;
    try {
        if (!project_.file(file)->root().at("levelNumber")) return -1;
        side_.levels.push_back(ourEntryOf(file, project_.file(file)->root(), colors_));
    } catch (const FileError& error) {
        side_.levels.push_back({.file = file, .error = error.what(), .digest = "broken", .number = 0});
    }
    GameEntry& entry = side_.levels.back();
    entry.guid = guidOfFile(project_, file);
    if (entry.exported && entry.level && infoOf(*entry.exported).solution &&
        !dealsEachAttempt(*entry.exported)) {
        const LevelInfo& old = infoOf(*entry.exported);
        const StarOverride& now = infoOf(*entry.level).stars;
        const StarThresholds given =
            thresholdsFor(old.stars, StarBaseline{static_cast<int>(old.solution->size())}, stars_)
                .value_or(StarThresholds());
        entry.hasNewStars = now.three.value_or(0) != given.three || now.two.value_or(0) != given.two;
    }
    return indices_[file] = static_cast<int>(side_.levels.size()) - 1;
}

void OurExport::readList(const DataNode& list) {
    const char* key = isJson() ? "levelFiles" : "levels";
    DataNodes references = entriesAt(list, key);
    for (const DataNode& chapter : entriesAt(list, "chapters")) {
        if (countAt(chapter, "isSideTrack") != 0)
            std::ranges::copy(entriesAt(chapter, key), std::back_inserter(references));
    }
    std::set<int> seen{-1};
    std::map<int, int> byNumber;
    for (const DataNode& reference : references) {
        if (const int index = indexOf(fileAt(reference)); seen.insert(index).second) {
            side_.series[0].levels.push_back(index);
            byNumber.try_emplace(*side_.levels[index].number, index);
        }
    }
    for (const DataNode& variant : entriesAt(list, "variants")) {
        const DataNode* reference = variant.at(isJson() ? "levelFile" : "level");
        const auto parent = byNumber.find(countAt(variant, "levelNumber"));
        const int index = reference && parent != byNumber.end() ? indexOf(fileAt(*reference)) : -1;
        if (!seen.insert(index).second) continue;
        side_.series[1].levels.push_back(index);
        side_.levels[index].parent = parent->second;
        side_.levels[index].afterLosses = countAt(variant, "afterLosses");
    }
}

void OurExport::readOutline(const DataNode& list) {
    for (const int index : side_.inOrder()) {
        const GameEntry& level = side_.levels[index];
        outline_.levels.push_back(level.file.toStdString());
        if (level.parent >= 0)
            outline_.variants[outline_.levels.back()] = {
                side_.levels[level.parent].file.toStdString(),
                std::clamp(level.afterLosses, 0, Variant::kMostLosses)};
    }
    // The main line is what the game plays, so each chapter keeps its length in it, whichever levels those
    // are.
    std::vector<Chapter> chapters;
    auto next = side_.series[0].levels.begin();
    std::set<QString> mainLine;
    for (const DataNode& each : entriesAt(list, isJson() ? "levelFiles" : "levels"))
        mainLine.insert(fileAt(each));
    for (const DataNode& entry : entriesAt(list, "chapters")) {
        Chapter& chapter = chapters.emplace_back(
            Chapter{entry.at("name") ? entry.at("name")->text : "", countAt(entry, "isSideTrack") != 0});
        for (const DataNode& reference : entriesAt(entry, isJson() ? "levelFiles" : "levels")) {
            if (chapter.isSideTrack) {
                chapter.levels.insert(fileAt(reference).toStdString());
            } else if (indices_.contains(fileAt(reference)) && mainLine.erase(fileAt(reference)) > 0) {
                chapter.levels.insert(side_.levels[*next++].file.toStdString());
            }
        }
    }
    if (!chapters.empty()) outline_.chapters = std::move(chapters);
    tidy(outline_);
    const std::vector<Slot> places = outlineOf(outline_);
    for (const DataNode& tag : entriesAt(list, "tags")) {
        const auto slot = std::ranges::find(places, countAt(tag, "levelNumber"), &Slot::number);
        const auto kind = static_cast<Tag>(countAt(tag, "tag"));
        if (slot == places.end() || (kind != Tag::Hard && kind != Tag::SuperHard)) continue;
        ChapterRecipe& recipe = outline_.chapters[slot->chapter].recipe;
        int& every = kind == Tag::Hard ? recipe.hardEvery : recipe.superHardEvery;
        every = std::gcd(every, slot->place + 1);
    }
}

Level OurExport::importLevel(int index, const Budget& budget) const {
    return importExportedLevel(project_.file(side_.levels[index].file)->root(), colors_, budget);
}

}  // namespace sw
