#include "exchange/mapping/order_guess.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/level_users.h"
#include "support/files/file_error.h"

namespace sw {

namespace {

using By = LevelOrder::By;

QStringList filesOf(const GameLevels& levels) {
    QStringList files;
    for (const GameLevel* level : levels) files << level->address.file;
    files.removeDuplicates();
    return files;
}

class OrderFinder {
public:
    OrderFinder(const GameProject& project, const GameLevels& levels)
        : project_(project),
          levels_(levels),
          users_(LevelUsers::of(project, filesOf(levels))),
          finder_(project, levels),
          byName_(project) {}

    std::vector<LevelOrder> run() {
        if (!users_.overriding.isEmpty()) return {};
        std::set<QString> files;
        for (const auto* users : {&users_.byGuid, &users_.byName}) {
            for (const auto& [file, used] : *users) files.insert(file);
        }
        for (const GameLevel* level : levels_) {
            if (level->entry > 0) files.insert(level->address.file);
        }
        if (!std::ranges::all_of(files, [this](const QString& file) { return searchFile(file); })) return {};
        const std::vector<List> lists = chooseLists();

        std::set<QString> pointedAt;
        for (const auto& [file, used] : users_.byGuid) pointedAt.insert(used.begin(), used.end());
        std::set<QString> loaded;
        std::size_t alone = 0;
        for (int level = 0; level < std::ssize(levels_); ++level) {
            const QString& file = levels_[level]->address.file;
            const bool isLoaded = Counted::in(file) && byName_.reaches(file);
            if (isLoaded) loaded.insert(patternOf(level));
            alone += !isLoaded && !listed_.contains(level) && pointedAt.contains(file);
        }
        for (const int level : listed_) loaded.erase(patternOf(level));
        // Such as a scene for each level, or each level pointing at the next.
        if (lists.empty()
                ? alone > 1 && 2 * alone >= levels_.size()
                : alone > std::max<std::size_t>(listed_.size(), 1) && lists.front().levels.size() == 1)
            return {};
        if (lists.empty()) return {{By::FileNames}};
        std::vector<LevelOrder> orders;
        for (const List& list : lists) {
            if (std::ranges::count(orders, list.order) == 0) orders.push_back(list.order);
        }
        for (const QString& pattern : loaded) orders.push_back({By::FileNames, pattern.toStdString()});
        return orders;
    }

private:
    struct List {
        LevelOrder order;
        std::vector<int> levels;
    };

    QString patternOf(int level) const {
        const QString& file = levels_[level]->address.file;
        return Counted::in(file) ? Counted::in(file)->pattern() : QFileInfo(file).path();
    }

    /// False for a file that may hold the list, and cannot be read.
    bool searchFile(const QString& file) {
        try {
            for (const GameFile::Document& document : project_.file(file)->documents)
                search(document.root, {By::References, file.toStdString(),
                                       document.id == kMainAssetId ? "" : document.id, "."});
        } catch (const FileError&) {
            return !users_.byGuid.contains(file) || users_.byGuid.at(file).size() < 2;
        }
        return true;
    }

    void search(const DataNode& node, LevelOrder order) {
        if (node.kind == DataNode::Kind::List && !node.children.empty()) {
            std::vector<std::string> entries{"."};
            forEachPath(node.children.front(),
                        [&](const std::string& path, const DataNode&) { entries.push_back(path); });
            for (const std::string& entry : entries) {
                std::vector<int> found = finder_.levelsIn(node, entry, QString::fromStdString(order.file));
                const bool areAllLevels = std::erase(found, -1) == 0;
                const DataNode* first = node.children.front().at(entry);
                // A name is weaker evidence than a GUID.
                if (found.empty() || (!first->isReference() && (!areAllLevels || found.size() < 2))) continue;
                order.entry = entry;
                return found_.push_back({std::move(order), std::move(found)});
            }
        }
        const std::string lead = order.list == "." ? "" : order.list + ".";
        for (const DataNode& child : node.children) {
            order.list = lead + (child.key.empty() ? "*" : child.key);
            if (!child.isScalar() && !child.isReference()) search(child, order);
        }
    }

    /// A list of a few tutorials says nothing of a series that the game loads by name.
    bool isOnlyAChoice(const List& list) const {
        const QString pattern = patternOf(list.levels.front());
        std::size_t size = 0;
        for (int level = 0; level < std::ssize(levels_); ++level) size += patternOf(level) == pattern;
        const bool isByName = !users_.byGuid.contains(QString::fromStdString(list.order.file));
        std::size_t inFile = 0;
        for (const List& other : found_)
            inFile += other.order.file == list.order.file ? other.levels.size() : 0;
        return 2 * inFile < size && (isByName || byName_.reaches(levels_[list.levels.front()]->address.file));
    }

    /// The longest first, then any that is the same or shares few levels; in the end, in the order of play.
    std::vector<List> chooseLists() {
        const auto isRecovered = [](const List& list) {
            return list.order.file.find("_Recovery/") != std::string::npos;
        };
        std::vector<const List*> ranked;
        for (const List& list : found_) {
            if (!isRecovered(list) && !isOnlyAChoice(list)) ranked.push_back(&list);
        }
        std::ranges::stable_sort(ranked, std::greater(), [&](const List* list) {
            return std::pair(isReached(QString::fromStdString(list->order.file)), list->levels.size());
        });
        std::vector<const List*> chosen;
        std::map<std::string, std::pair<int, int>> starts;
        for (const List* list : ranked) {
            const auto known =
                std::ranges::count_if(list->levels, [&](int level) { return listed_.contains(level); });
            if (2 * known >= std::ssize(list->levels) &&
                std::ranges::count(chosen, list->levels, &List::levels) == 0)
                continue;
            chosen.push_back(list);
            listed_.insert(list->levels.begin(), list->levels.end());
            const std::pair start(levels_[list->levels.front()]->number.value_or(0),
                                  std::ranges::min(list->levels));
            auto& earliest = starts.try_emplace(list->order.file, start).first->second;
            earliest = std::min(earliest, start);
        }
        std::ranges::sort(chosen, {},
                          [&](const List* list) { return std::pair(starts.at(list->order.file), list); });
        std::vector<List> lists;
        std::ranges::transform(chosen, std::back_inserter(lists), [](const List* list) { return *list; });
        return lists;
    }

    /// Of two lists that share levels, one in an asset that nothing uses is the older.
    bool isReached(const QString& file) {
        if (!listUsers_) {
            QStringList files;
            for (const List& list : found_) files << QString::fromStdString(list.order.file);
            listUsers_ = LevelUsers::of(project_, files);
        }
        return file.endsWith(".unity") || byName_.reaches(file) || !listUsers_->userOf(file).isEmpty();
    }

    const GameProject& project_;
    const GameLevels& levels_;
    LevelUsers users_;
    std::optional<LevelUsers> listUsers_;
    LevelFinder finder_;
    NameLoading byName_;
    std::vector<List> found_;
    std::set<int> listed_;
};

}  // namespace

std::vector<LevelOrder> findLevelOrder(const GameProject& project, const GameLevels& levels) {
    if (levels.empty() || !project.hasFolder()) return {};
    if (levels.front()->address.steps.empty()) return OrderFinder(project, levels).run();
    return {{levels.front()->fields.key.empty() ? By::Array : By::Keys}};
}

std::set<QString> filesInUse(const GameProject& project, const QStringList& files) {
    const NameLoading byName(project);
    std::set<QString> used;
    const LevelUsers users = LevelUsers::of(project, files);
    for (const auto& [user, targets] : users.byGuid) used.insert(targets.begin(), targets.end());
    std::ranges::copy_if(files, std::inserter(used, used.end()),
                         [&](const QString& file) { return byName.reaches(file); });
    return used;
}

bool isAnyInUse(const GameProject& project, const GameLevels& levels) {
    return !filesInUse(project, filesOf(levels)).empty();
}

}  // namespace sw
