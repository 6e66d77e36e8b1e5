#include "exchange/sync/pairing.h"

#include <set>

#include "exchange/mapping/mapped_level.h"
#include "level/identity.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

std::string placeText(const QString& file, int entry) {
    return file.toStdString() + "#" + std::to_string(entry);
}

/// The containers or cells that hold something.
QSet<QString> stacksOf(const Level& level) {
    QSet<QString> stacks;
    for (QString& line : QString::fromStdString(boardTextOf(level)).split('\n')) {
        if (line.contains("[\"")) stacks << line.remove(',');
    }
    return stacks;
}

class Pairer {
public:
    Pairer(const std::vector<PackEntry>& pack, const GameSide& game, const SyncRecord& record)
        : pack_(pack), game_(game), hasRecord_(!record.levels.empty()), isTaken_(game.levels.size()) {
        for (const AgreedLevel& level : record.levels) pairs_.push_back({.agreed = level});
        for (const Series& series : game.series) {
            for (const int level : series.levels) seriesOf_[level] = &series;
        }
    }

    std::vector<LevelPair> run() {
        findInPack();
        findRecorded();
        findUnrecorded();
        for (const int level : game_.inOrder()) {
            if (!isTaken_[level]) pairs_.push_back({.game = level});
        }
        std::erase_if(pairs_, [](const LevelPair& pair) {
            return pair.pack < 0 && pair.game < 0 && pair.state != LevelPair::State::LeftOut;
        });
        std::set<std::string> keys;
        for (LevelPair& pair : pairs_) {
            pair.key = pair.pack >= 0 ? pack_[pair.pack].file
                       : pair.game >= 0
                           ? "game:" + placeText(game_.levels[pair.game].file, game_.levels[pair.game].entry)
                           : "gone";
            while (!keys.insert(pair.key).second) pair.key += "+";
        }
        return std::move(pairs_);
    }

private:
    using Ours = std::function<std::string(const LevelPair&)>;
    using Theirs = std::function<std::string(const GameEntry&)>;

    const Level* levelOf(const LevelPair& pair) const {
        return pair.pack >= 0 ? pack_[pair.pack].level.get() : nullptr;
    }
    const Origin* originOf(const LevelPair& pair) const {
        return levelOf(pair) && infoOf(*levelOf(pair)).origin ? &*infoOf(*levelOf(pair)).origin : nullptr;
    }
    static bool isOpen(const LevelPair& pair) {
        return pair.game < 0 && pair.state != LevelPair::State::LeftOut;
    }

    /// A level's file may have been renamed, or copied with its id.
    void findInPack() {
        std::vector<bool> isFound(pack_.size());
        for (const auto& [byFile, byId] : {std::pair(true, true), {false, true}, {true, false}}) {
            std::map<std::pair<std::string, std::string>, int> waiting;
            for (int index = 0; index < std::ssize(pack_); ++index) {
                const std::string id = pack_[index].level ? infoOf(*pack_[index].level).id : "";
                if (!isFound[index] && (byFile || !id.empty()))
                    waiting.try_emplace({byFile ? pack_[index].file : "", byId ? id : ""}, index);
            }
            for (LevelPair& pair : pairs_) {
                const auto found =
                    waiting.find({byFile ? pair.agreed->level : "", byId ? pair.agreed->id : ""});
                if (pair.pack >= 0 || pair.agreed->level.empty() || found == waiting.end()) continue;
                isFound[pair.pack = found->second] = true;
                waiting.erase(found);
            }
        }
        for (int index = 0; index < std::ssize(pack_); ++index) {
            if (!isFound[index]) pairs_.push_back({.pack = index});
        }
    }

    void take(LevelPair& pair, int level) { isTaken_[pair.game = level] = true; }

    bool wasAt(const LevelPair& pair, const GameEntry& level) const {
        if (pair.agreed) return pair.agreed->file == level.file && pair.agreed->entry == level.entry;
        const Origin* origin = originOf(pair);
        return origin && origin->entry == level.entry &&
               endAlike(QString::fromStdString(origin->file), level.file);
    }

    /// Pairs those of the record, or the others, whose marks are equal and not empty.
    void match(bool isRecorded, const Ours& ours, const Theirs& theirs, bool takesUnlisted = false) {
        std::map<std::string, std::pair<std::vector<LevelPair*>, std::vector<int>>> groups;
        for (LevelPair& pair : pairs_) {
            if (isOpen(pair) && pair.agreed.has_value() == isRecorded)
                groups[ours(pair)].first.push_back(&pair);
        }
        groups.erase("");
        for (const int level : groups.empty() ? std::vector<int>() : game_.inOrder()) {
            const auto group = isTaken_[level] ? groups.end() : groups.find(theirs(game_.levels[level]));
            if (group != groups.end()) group->second.second.push_back(level);
        }
        for (auto& [mark, group] : groups) {
            // Equal levels that have all shifted are told apart by their order, and not by their places.
            for (const bool byPlace : {!isRecorded || group.first.size() != group.second.size(), false}) {
                for (LevelPair* pair : group.first) {
                    const bool needsPlayed = !takesUnlisted && pair->agreed && !pair->agreed->series.empty();
                    const auto level = std::ranges::find_if(group.second, [&](int each) {
                        return !isTaken_[each] && (!byPlace || wasAt(*pair, game_.levels[each])) &&
                               (!needsPlayed || seriesOf_.at(each)->isPlayed);
                    });
                    if (pair->game < 0 && level != group.second.end()) take(*pair, *level);
                }
            }
        }
    }

    void matchIds(bool isRecorded, bool withGuid) {
        match(
            isRecorded,
            [&](const LevelPair& pair) {
                const std::string id = pair.agreed     ? pair.agreed->id
                                       : levelOf(pair) ? infoOf(*levelOf(pair)).id
                                                       : "";
                return id.empty() || !withGuid ? id : id + pair.agreed->guid;
            },
            [&](const GameEntry& level) {
                return level.exported ? infoOf(*level.exported).id + (withGuid ? level.guid : "") : "";
            });
    }

    void matchBoards(bool isRecorded) {
        match(
            isRecorded,
            [&](const LevelPair& pair) { return levelOf(pair) ? boardTextOf(*levelOf(pair)) : ""; },
            [](const GameEntry& level) { return level.level ? boardTextOf(*level.level) : ""; });
    }

    void findRecorded() {
        std::set<std::string> guids;
        for (LevelPair& pair : pairs_) {
            if (!pair.agreed) continue;
            guids.insert(pair.agreed->guid);
            if (pair.agreed->file.startsWith("../") && !game_.isOurs())
                pair.state = LevelPair::State::LeftOut;
        }
        const auto digest = [](const LevelPair& pair) { return pair.agreed->digest; };
        matchIds(true, true);
        matchIds(true, false);
        match(
            true,
            [](const LevelPair& pair) {
                return pair.agreed->guid.empty() ? "" : pair.agreed->guid + pair.agreed->digest;
            },
            [](const GameEntry& level) { return level.guid + level.digest; }, true);
        // A tool may have moved the levels and left the GUIDs. A copy, which has a new GUID, waits its turn.
        match(true, digest, [&](const GameEntry& level) {
            return level.guid.empty() || guids.contains(level.guid) ? level.digest : "";
        });
        match(true, [](const LevelPair& pair) { return pair.agreed->guid; }, &GameEntry::guid, true);
        match(true, digest, &GameEntry::digest);
        match(
            true, [](const LevelPair& pair) { return pair.agreed->gamePrint; },
            [&](const GameEntry& level) { return level.level ? game_.printOf(*level.level) : ""; });
        matchBoards(true);
        // Both sides may have added the same level, which is then no edit of another.
        matchBoards(false);
        matchAsFarAsHeld();
        const auto ownTitle = [](const std::string& title) {
            return numberIn(QString::fromStdString(title)) ? "" : title;
        };
        match(
            true, [&](const LevelPair& pair) { return ownTitle(pair.agreed->title); },
            [&](const GameEntry& level) { return ownTitle(level.title()); });
        matchAlike();
        matchGaps();
        match(
            true, [](const LevelPair& pair) { return placeText(pair.agreed->file, pair.agreed->entry); },
            [&](const GameEntry& level) {
                return seriesOf_.at(static_cast<int>(&level - game_.levels.data()))->isPlayed
                           ? ""
                           : placeText(level.file, level.entry);
            },
            true);
        for (LevelPair& pair : pairs_) {
            if (pair.agreed && !pair.agreed->level.empty() && isOpen(pair) &&
                game_.isOfAnotherForm(pair.agreed->file))
                pair.state = LevelPair::State::LeftOut;
        }
    }

    /// A new level may have what the game's files cannot hold, such as rows or a dealer.
    void matchAsFarAsHeld() {
        for (LevelPair& pair : game_.isOurs() || !hasRecord_ ? std::span<LevelPair>() : pairs_) {
            if (pair.agreed || !levelOf(pair) || originOf(pair)) continue;
            for (int level = 0; isOpen(pair) && level < std::ssize(game_.levels); ++level) {
                const Level* theirs = isTaken_[level] || !seriesOf_.at(level)->isPlayed
                                          ? nullptr
                                          : game_.levels[level].level.get();
                if (theirs && lossesBetween(*levelOf(pair), *theirs).refusals.empty()) take(pair, level);
            }
        }
    }

    /// Where GUIDs tell two levels apart, neither likeness nor place joins them.
    bool mayBe(const LevelPair& pair, int level) const {
        return !isTaken_[level] && seriesOf_.at(level)->isPlayed &&
               (pair.agreed->guid.empty() || game_.levels[level].guid.empty());
    }

    void matchAlike() {
        constexpr double kLeastShare = 0.3;
        constexpr std::size_t kMostCompared = 500;
        std::map<int, QSet<QString>> theirs;
        for (int level = 0; level < std::ssize(game_.levels) && theirs.size() < kMostCompared; ++level) {
            if (!isTaken_[level] && game_.levels[level].level && seriesOf_.at(level)->isPlayed)
                theirs[level] = stacksOf(*game_.levels[level].level);
        }
        std::multimap<double, std::pair<LevelPair*, int>, std::greater<>> likeliest;
        for (LevelPair& pair : pairs_) {
            if (!pair.agreed || !isOpen(pair) || !levelOf(pair)) continue;
            const QSet<QString> ours = stacksOf(*levelOf(pair));
            for (const auto& [level, stacks] : theirs) {
                const double share =
                    static_cast<double>((ours & stacks).size()) /
                    static_cast<double>(std::max({ours.size(), stacks.size(), qsizetype(1)}));
                if (share >= kLeastShare) likeliest.emplace(share, std::pair(&pair, level));
            }
        }
        for (const auto& [share, candidate] : likeliest) {
            if (candidate.first->game < 0 && mayBe(*candidate.first, candidate.second))
                take(*candidate.first, candidate.second);
        }
    }

    /// A level that is still missing is the unknown one which follows the same neighbor.
    void matchGaps() {
        std::map<std::string, int> last;
        for (LevelPair& pair : pairs_) {
            if (!pair.agreed) continue;
            const std::string& name = pair.agreed->series;
            const auto named = std::ranges::find(game_.series, QString::fromStdString(name), &Series::name);
            const Series* series = last.contains(name)           ? seriesOf_.at(last[name])
                                   : named != game_.series.end() ? &*named
                                                                 : nullptr;
            if (isOpen(pair) && series) {
                const auto next = last.contains(name) ? std::ranges::find(series->levels, last[name]) + 1
                                                      : series->levels.begin();
                if (next != series->levels.end() && mayBe(pair, *next)) take(pair, *next);
            }
            if (pair.game >= 0) last[name] = pair.game;
        }
    }

    void findUnrecorded() {
        matchIds(false, false);
        match(
            false, [&](const LevelPair& pair) { return originOf(pair) ? originOf(pair)->board : ""; },
            [&](const GameEntry& level) {
                return level.level && !game_.isOurs() ? boardPrintOf(*level.level) : "";
            });
        if (!hasRecord_ && game_.isOurs()) {
            match(
                false,
                [&](const LevelPair& pair) {
                    return levelOf(pair) && infoOf(*levelOf(pair)).id.empty() ? pack_[pair.pack].name : "";
                },
                [](const GameEntry& level) {
                    return level.exported && infoOf(*level.exported).id.empty() ? infoOf(*level.exported).name
                                                                                : "";
                });
        } else if (!hasRecord_) {
            match(
                false, [&](const LevelPair& pair) { return starredPlaceOf(pair); },
                [](const GameEntry& level) { return placeText(level.file, level.entry); });
            for (LevelPair& pair : pairs_) {
                const Origin* origin = isOpen(pair) ? originOf(pair) : nullptr;
                for (int level = 0; origin && pair.game < 0 && level < std::ssize(game_.levels); ++level) {
                    if (!isTaken_[level] && wasAt(pair, game_.levels[level])) take(pair, level);
                }
            }
        }
        for (LevelPair& pair : pairs_) {
            if (!pair.agreed && isOpen(pair) && originOf(pair)) takeOver(pair);
            // A copy in the profile's form would be a level that the game never had.
            if (!pair.agreed && isOpen(pair) && originOf(pair) && !game_.isOurs() &&
                game_.isOfAnotherForm(QString::fromStdString(originOf(pair)->file)))
                pair.state = LevelPair::State::LeftOut;
        }
    }

    /// A level that was passed over at first, and has been imported since.
    void takeOver(LevelPair& pair) {
        LevelPair* found = nullptr;
        for (LevelPair& other : pairs_) {
            const GameEntry* level = other.agreed && other.agreed->level.empty() && other.game >= 0
                                         ? &game_.levels[other.game]
                                         : nullptr;
            if (level && level->level && (!found || wasAt(pair, *level)) &&
                boardPrintOf(*level->level) == originOf(pair)->board)
                found = &other;
        }
        if (found) pair.game = std::exchange(found->game, -1);
    }

    std::string starredPlaceOf(const LevelPair& pair) const {
        const std::string id = levelOf(pair) ? infoOf(*levelOf(pair)).id : "";
        const auto found = game_.starred.find(
            id.empty() ? fileNameOf(QString::fromStdString(pack_[pair.pack].file)).toStdString() : id);
        return found == game_.starred.end() ? "" : placeText(found->second.first, found->second.second);
    }

    const std::vector<PackEntry>& pack_;
    const GameSide& game_;
    bool hasRecord_;
    std::vector<LevelPair> pairs_;
    std::vector<bool> isTaken_;
    std::map<int, const Series*> seriesOf_;
};

}  // namespace

std::vector<LevelPair> pairLevels(const std::vector<PackEntry>& pack, const GameSide& game,
                                  const SyncRecord& record) {
    return Pairer(pack, game, record).run();
}

SyncRecord recordFor(const GameSide& game, const std::vector<SyncRecord>& records) {
    std::set<std::string> digests;
    for (const GameEntry& level : game.levels) digests.insert(level.digest);
    SyncRecord best{.form = game.form, .folder = game.folder};
    int bestRank = 0;
    for (const SyncRecord& record : records) {
        if (record.form != game.form) continue;
        const auto found = std::ranges::count_if(
            record.levels, [&](const AgreedLevel& level) { return digests.contains(level.digest); });
        const bool isGone = !QFileInfo::exists(record.folder);
        const bool isAround = !game.isOurs() && !isGone && areNested(record.folder, game.folder);
        // The game may have moved, or be a copy. The record of a folder that is gone is of no other use.
        const int rank = record.folder == game.folder                       ? 5
                         : isAround && found > 0                            ? 4
                         : isGone && 2 * found >= std::ssize(record.levels) ? 3
                         : found == std::ssize(record.levels)               ? 2
                                                                            : 0;
        if (rank <= bestRank) continue;
        bestRank = rank;
        best = rank == 4 ? record.seenFrom(game.folder) : record;
        best.folder = game.folder;
        if (rank == 2) best.name.clear();
    }
    // An emptied folder is to be filled anew.
    if (game.levels.empty()) best.levels.clear();
    return best;
}

}  // namespace sw
