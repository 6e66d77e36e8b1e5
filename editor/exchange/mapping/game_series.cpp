#include "exchange/mapping/game_series.h"

#include <QRegularExpression>

#include "exchange/mapping/counters.h"
#include "exchange/mapping/level_users.h"
#include "support/files/file_error.h"

namespace sw {

namespace {

using By = LevelOrder::By;

class SeriesReader {
public:
    SeriesReader(const GameProject& project, const GameLevels& levels)
        : project_(project), levels_(levels), isTaken_(levels.size()) {}

    std::vector<Series> run(const std::vector<LevelOrder>& orders) {
        bool hasLists = false;
        for (const LevelOrder& order : orders) {
            hasLists |= order.by == By::References;
            order.by == By::References  ? readLists(order)
            : order.by == By::FileNames ? readFileNames(QString::fromStdString(order.file))
                                        : readEntries(order.by);
        }
        Series rest = hasLists ? Series::ofUnlisted() : Series{.name = "the game"};
        for (int level = 0; level < std::ssize(levels_); ++level) {
            if (!isTaken_[level]) rest.levels.push_back(level);
        }
        const auto sortsBy = [&](auto numberOf) {
            std::set<decltype(numberOf(0))> numbers{std::nullopt};
            const bool counts = std::ranges::all_of(
                rest.levels, [&](int level) { return numbers.insert(numberOf(level)).second; });
            if (counts) std::ranges::sort(rest.levels, {}, numberOf);
            return counts;
        };
        if (!sortsBy([&](int level) { return levels_[level]->number; })) {
            sortsBy([&](int level) {
                const QFileInfo file(levels_[level]->address.file);
                const std::optional<Counted> name = Counted::in(file.fileName());
                return name ? std::optional(std::pair(file.path(), name->number)) : std::nullopt;
            });
        }
        if (!rest.levels.empty()) series_.push_back(std::move(rest));
        return std::move(series_);
    }

private:
    void add(Series series) {
        for (const int level : series.levels) isTaken_[level] = true;
        series_.push_back(std::move(series));
    }

    void readEntries(By by) {
        std::map<Address, std::vector<int>> lists;
        for (int level = 0; level < std::ssize(levels_); ++level) {
            const GameLevel& each = *levels_[level];
            if (!each.address.steps.empty() && !isTaken_[level] &&
                each.fields.key.empty() == (by == By::Array))
                lists[each.address.parent()].push_back(level);
        }
        for (auto& [list, members] : lists) {
            const auto numberOf = [&](int level) {
                return numberIn(QString::fromStdString(levels_[level]->fields.key));
            };
            if (by == By::Keys &&
                !std::ranges::all_of(members, [&](int level) { return numberOf(level).has_value(); }))
                continue;
            if (by == By::Keys) std::ranges::stable_sort(members, {}, numberOf);
            const QString name = levels_[members.front()]->listName;
            add({by, list.file + (name.isEmpty() ? "" : ", " + name), members});
        }
    }

    Counted nameOf(int level) const { return *Counted::in(levels_[level]->address.file); }

    /// Such as Level11 and lvl12, or World1/Level_10 and World2/Level_11.
    bool countsOn(int last, int next) const {
        const QFileInfo one(nameOf(last).pattern());
        const QFileInfo other(nameOf(next).pattern());
        return nameOf(next).number == nameOf(last).number + 1 && nameOf(next).number > 1 &&
               (one.path() == other.path() || one.fileName() == other.fileName());
    }

    void readFileNames(const QString& pattern) {
        std::map<QString, std::vector<int>> groups;
        for (int level = 0; level < std::ssize(levels_); ++level) {
            const std::optional<Counted> name = Counted::in(levels_[level]->address.file);
            if (name && !isTaken_[level] && levels_[level]->address.steps.empty() &&
                (pattern.isEmpty() || endAlike(name->pattern(), pattern)))
                groups[name->pattern()].push_back(level);
        }
        const auto numberOf = [this](int level) { return nameOf(level).number; };
        std::vector<std::vector<int>> runs;
        for (auto& [name, members] : groups) {
            std::ranges::sort(members, {}, numberOf);
            std::vector<int> numbers;
            std::ranges::transform(members, std::back_inserter(numbers), numberOf);
            // Seeds and dates tell no order that could be carried on.
            const auto step = numbers.size() < 3 ? 1 : numbers[1] - numbers[0];
            if (std::ranges::adjacent_find(numbers) == numbers.end() &&
                (numbers.back() - numbers.front()) / std::max(step, 1) <= 2 * std::ssize(numbers))
                runs.push_back(members);
        }
        std::ranges::stable_sort(runs, {},
                                 [&](const std::vector<int>& run) { return numberOf(run.front()); });
        for (const std::vector<int>& run : runs) {
            const auto goesOn = [&](const Series& each) {
                return each.by == By::FileNames && countsOn(each.levels.back(), run.front());
            };
            if (std::ranges::count_if(series_, goesOn) != 1) {
                add({By::FileNames, nameOf(run.front()).pattern(), run});
                continue;
            }
            std::ranges::copy(run, std::back_inserter(std::ranges::find_if(series_, goesOn)->levels));
            for (const int level : run) isTaken_[level] = true;
        }
    }

    /// The profile may have been made in another folder, and the file may have been moved since.
    QString placeOf(const QString& file) {
        static const QRegularExpression upward(R"(\A(\.\./)+)");
        if (!projectFiles_)
            projectFiles_ = project_.filesInProject({"*.asset", "*.prefab", "*.unity", "*.json"});
        if (projectFiles_->contains(file)) return file;
        for (const QString& end : {QString(file).remove(upward), QFileInfo(file).fileName()}) {
            QStringList found = *projectFiles_;
            found.removeIf([&](const QString& each) {
                return !QFileInfo(project_.pathOf(each)).absoluteFilePath().endsWith("/" + end);
            });
            if (found.size() == 1) return found.front();
        }
        throw FileError(
            project_.pathOf(file),
            "the profile has the game's list of levels in this file, and it is not there; correct "
            "the profile's \"levelOrder\", or take that key out to have the list looked for");
    }

    void readLists(const LevelOrder& order) {
        if (!finder_) finder_.emplace(project_, levels_);
        const QString file = placeOf(QString::fromStdString(order.file));
        const std::shared_ptr<const GameFile> contents = project_.file(file);
        bool isThere = false;
        for (std::size_t document = 0; document < contents->documents.size(); ++document) {
            if (!order.object.empty() && contents->documents[document].id != order.object) continue;
            forEachAt(
                contents->documents[document].root, order.list,
                [&](const DataNode& list, const Steps& steps, const QString& name) {
                    isThere = true;
                    addList(
                        {{file, document, steps}, order.entry, finder_->levelsIn(list, order.entry, file)},
                        name.isEmpty() ? file : file + ", " + name);
                });
        }
        if (!isThere)
            throw FileError(project_.pathOf(file), "there is no list \"" +
                                                       QString::fromStdString(order.list) +
                                                       "\", which the profile's \"levelOrder\" names");
    }

    void addList(const LevelList& list, const QString& name) {
        for (Series& each : series_) {
            if (!each.lists.empty() && !each.levels.empty() && each.lists.front().levels == list.levels)
                return each.lists.push_back(list);
        }
        Series series{By::References, name, {}, {list}};
        for (const int level : list.levels) {
            if (level < 0 || isTaken_[level]) continue;
            isTaken_[level] = true;
            series.levels.push_back(level);
        }
        if (!series.levels.empty()) add(std::move(series));
    }

    const GameProject& project_;
    const GameLevels& levels_;
    std::vector<bool> isTaken_;
    std::vector<Series> series_;
    std::optional<LevelFinder> finder_;
    std::optional<QStringList> projectFiles_;
};

}  // namespace

std::vector<Series> seriesIn(const std::vector<LevelOrder>& orders, const GameProject& project,
                             const GameLevels& levels) {
    return SeriesReader(project, levels).run(orders);
}

LevelFinder::LevelFinder(const GameProject& project, const GameLevels& levels)
    : project_(project), levels_(levels) {
    for (int level = 0; level < std::ssize(levels); ++level) {
        const QString& file = levels[level]->address.file;
        if (!byFile_.contains(file)) files_[guidOfFile(project, file)] = file;
        byFile_.emplace(file, level);
        for (const QString& name : {QFileInfo(file).fileName(), QFileInfo(file).completeBaseName()})
            byName_.emplace(name, level);
    }
    files_.erase("");
}

int LevelFinder::levelAt(const DataNode& value, const QString& file) const {
    std::vector<int> found;
    if (value.isReference()) {
        const DataNode* guid = value.at("guid");
        if (guid && !files_.contains(guid->text)) return -1;
        const QString& target = guid ? files_.at(guid->text) : file;
        for (auto [each, end] = byFile_.equal_range(target); each != end; ++each) {
            if ((guid && byFile_.count(target) == 1) ||
                project_.file(target)->documents[levels_[each->second]->address.document].id ==
                    value.children[0].text)
                found.push_back(each->second);
        }
    } else if (value.isScalar() && !value.asNumber()) {
        const QString name = "/" + QString::fromStdString(value.text);
        for (auto [each, end] = byName_.equal_range(name.section('/', -1)); each != end; ++each) {
            const QFileInfo path(
                QFileInfo(project_.pathOf(levels_[each->second]->address.file)).absoluteFilePath());
            if (path.filePath().endsWith(name) || path.filePath().endsWith(name + "." + path.suffix()))
                found.push_back(each->second);
        }
    }
    return found.size() == 1 ? found.front() : -1;
}

std::vector<int> LevelFinder::levelsIn(const DataNode& list, const std::string& entry,
                                       const QString& file) const {
    std::vector<int> found;
    found.reserve(list.children.size());
    for (const DataNode& each : list.children)
        found.push_back(each.at(entry) ? levelAt(*each.at(entry), file) : -1);
    return found;
}

bool endAlike(const QString& first, const QString& second) {
    return first == second || first.endsWith("/" + second) || second.endsWith("/" + first);
}

}  // namespace sw
