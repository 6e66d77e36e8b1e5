#include "players/analytics/level_names.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "support/files/level_file.h"
#include "support/files/pack_listing.h"

namespace sw {
namespace {

/// The number in "7", "Level 7" or "level_07".
std::optional<int> levelNumberIn(const QString& text) {
    static const QRegularExpression numbered(R"(^(?:(?:level|lvl)[ _-]?)?(\d{1,9})(?:[.,]0)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = numbered.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QString plainFormOf(const QString& name) {
    const QString plain = name.simplified().toCaseFolded();
    const std::optional<int> number = levelNumberIn(plain);
    return number ? (plain.front().isDigit() ? "" : "level ") + QString::number(*number) : plain;
}

/// Without the world before it, the folder, or the file's ending.
QString ownPartOf(const QString& text) {
    static const QRegularExpression between("[:/]");
    static const QRegularExpression ending(R"(\.(asset|json|prefab)$)");
    const QStringList parts = QString(text).remove(ending).split(between);
    const auto numbered = std::find_if(parts.rbegin(), parts.rend(),
                                       [](const QString& part) { return levelNumberIn(part).has_value(); });
    return numbered == parts.rend() ? parts.back() : *numbered;
}

class Matcher {
public:
    Matcher(const PackManifest& manifest, const LevelSummaries& summaries)
        : summaries_(summaries), outline_(outlineOf(manifest)) {
        for (int level = 0; level < std::ssize(summaries); ++level) {
            if (!outline_[level].parent) places_.push_back(level);
            if (!summaries[level]->id.empty())
                ids_.insert(QString::fromStdString(summaries[level]->id), level);
            const QString file = fileNameOf(QString::fromStdString(manifest.levels[level]));
            for (const QString& asset :
                 QSet{plainFormOf(QFileInfo(summaries[level]->gameFile).completeBaseName()),
                      plainFormOf(file)}) {
                if (!asset.isEmpty() && !asset.front().isDigit()) assets_.insert(asset, level);
            }
            const QString name = plainFormOf(summaries[level]->name);
            const std::optional<int> number = levelNumberIn(name);
            // A level without a name goes by its file's, and 003.json keeps that wherever it is moved.
            if (name.isEmpty() || (number && name.front().isDigit() && summaries[level]->name == file))
                continue;
            names_.insert(name, level);
            if (number && number != outline_[level].number && !misnumbered_) misnumbered_ = level;
        }
    }

    Matches run(const FigureList& figures, Numbering numbering) {
        numbering_ = numbering;
        const QString trouble = numbering == Numbering::Guess ? guessNumbering(figures) : "";
        QStringList inOrder;
        for (const ImportedFigures& each : numbering == Numbering::InOrder ? figures : FigureList())
            inOrder << each.key.text;
        inOrder.removeDuplicates();
        sortNaturally(inOrder);
        for (const QString& text : std::as_const(inOrder))
            ranks_.insert(text, static_cast<int>(ranks_.size()));
        for (const ImportedFigures& each : figures)
            matches_.levels.push_back(trouble.isEmpty() ? match(each.key) : Match{{}, trouble});
        if (misnumbered_ && hasCountedPlaces_ && numbering == Numbering::Guess)
            matches_.doubt =
                QString(
                    "Numbers were taken for places in the pack, where “%1” is number %2. To go by "
                    "names, write those out; to go by places, head the column “number”.")
                    .arg(summaries_[*misnumbered_]->name, QString::number(outline_[*misnumbered_].number));
        return matches_;
    }

private:
    /// Returns why it cannot be told.
    QString guessNumbering(const FigureList& figures) {
        std::set<int> numbers;
        for (const ImportedFigures& each : figures) {
            const QString own = ownPartOf(each.key.text);
            const std::optional<int> number = levelNumberIn(own);
            if (number && (*number > 0 || (named(own).empty() && !ids_.contains(each.key.text))))
                numbers.insert(*number);
        }
        if (!numbers.contains(0)) return {};
        numbering_ = Numbering::FromZero;
        matches_.doubt = "The levels are counted from 0, so 0 was taken for the pack's first.";
        if (*numbers.rbegin() != std::ssize(places_)) return {};
        return QString("the levels run from 0 to %1, and the pack has %1; say whether its first is 0 or 1")
            .arg(places_.size());
    }

    QList<int> named(const QString& text) const {
        const QList<int> levels = names_.values(plainFormOf(text));
        return levels.empty() ? assets_.values(plainFormOf(text)) : levels;
    }

    std::optional<int> levelAt(int place) const {
        return isIndexOf(place, places_) ? std::optional(places_[place]) : std::nullopt;
    }

    Match match(const LevelKey& key) {
        using enum ColumnRole;
        if (numbering_ == Numbering::InOrder) return {levelAt(ranks_[key.text])};
        const QString text = named(key.text).empty() ? ownPartOf(key.text) : key.text;
        const std::optional<int> number = levelNumberIn(text);
        const std::optional<int> byPlace =
            number ? levelAt(*number - (numbering_ != Numbering::FromZero)) : std::nullopt;
        if (number && numbering_ != Numbering::Guess) return {byPlace};
        if (key.role != Number && ids_.contains(key.text)) {
            if (ids_.count(key.text) > 1) return {{}, "several levels have the id “" + key.text + "”"};
            if (key.role == AnyKey && byPlace && byPlace != ids_.value(key.text))
                return {{},
                        "“" + key.text +
                            "” is one level's id and another's number; head the column “id” or “number”"};
            return {ids_.value(key.text)};
        }
        if (const QList<int> levels = named(key.name); levels.size() == 1) return {levels.front()};
        if (const QList<int> levels = key.role == Number ? QList<int>() : named(text); !levels.empty()) {
            if (levels.size() == 1) return {levels.front()};
            if (byPlace && levels.contains(*byPlace)) return {byPlace};
            return {{},
                    "several levels have the name “" + text + "”; give ids, or places in a column “number”"};
        }
        if (!byPlace || key.role == Number || !misnumbered_) return {byPlace};
        // Where "Level 1" is not the first, "Level 31" is a name that the pack lacks, and not a place.
        if (!text.front().isDigit()) return {};
        hasCountedPlaces_ = true;
        return {byPlace};
    }

    const LevelSummaries& summaries_;
    std::vector<Slot> outline_;
    std::vector<int> places_;
    QMultiHash<QString, int> ids_;
    QMultiHash<QString, int> names_;
    QMultiHash<QString, int> assets_;
    QHash<QString, int> ranks_;
    /// The first level with a name such as "Level 7" that is not the seventh.
    std::optional<int> misnumbered_;
    Numbering numbering_ = Numbering::Guess;
    bool hasCountedPlaces_ = false;
    Matches matches_;
};

/// Of a level's versions, only the newest is kept. Two entries for one level that are not just spelled
/// otherwise are a fault.
void settleRivals(const FigureList& figures, const std::vector<Slot>& outline, Matches& matches) {
    std::map<int, std::vector<int>> byLevel;
    for (int index = 0; index < std::ssize(figures); ++index) {
        if (matches.levels[index].level) byLevel[*matches.levels[index].level].push_back(index);
    }
    bool hasOldVersions = false;
    for (const auto& [level, indices] : byLevel) {
        QStringList versions;
        for (const int index : indices) versions << figures[index].key.version;
        sortNaturally(versions);
        const ImportedFigures* first = nullptr;
        for (const int index : indices) {
            const ImportedFigures& each = figures[index];
            if (!each.key.version.isEmpty() && each.key.version != versions.back()) {
                matches.levels[index] = {};
                hasOldVersions = true;
            } else if (first && first->path == each.path &&
                       (!each.isFromEvents || each.key.text.contains(':'))) {
                matches.levels[index] = {
                    {},
                    QString("“%1” would be level %2, as is “%3” on line %4; say that the levels are numbered "
                            "in order")
                        .arg(each.key.text, QString::fromStdString(outline[level].label()), first->key.text,
                             QString::number(first->line))};
            } else {
                first = &each;
            }
        }
    }
    if (hasOldVersions)
        matches.doubt +=
            QString(matches.doubt.isEmpty() ? "" : " ") + "Only the newest version of each level counts.";
}

}  // namespace

Matches matchLevels(const FigureList& figures, const PackManifest& manifest, const LevelSummaries& summaries,
                    Numbering numbering) {
    Matches matches = Matcher(manifest, summaries).run(figures, numbering);
    settleRivals(figures, outlineOf(manifest), matches);
    return matches;
}

}  // namespace sw
