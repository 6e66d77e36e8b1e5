#include "exchange/sync/update.h"

#include "base/order_merge.h"
#include "base/outline.h"
#include "exchange/mapping/mapped_level.h"
#include "level/identity.h"
#include "level/own_keys.h"

namespace sw {

namespace {

using State = LevelPair::State;

class OrderTaker {
public:
    OrderTaker(PackManifest& manifest, const Comparison& both, const std::map<int, std::string>& added)
        : manifest_(manifest), both_(both), files_(added) {
        for (int index = 0; index < std::ssize(both.pairs); ++index) {
            if (both.pairs[index].pack >= 0) files_[index] = both.pack[both.pairs[index].pack].file;
            if (files_.contains(index)) byGame_[both.pairs[index].game] = files_[index];
        }
    }

    void run() {
        for (const auto& [index, file] : files_) {
            const LevelPair& pair = both_.pairs[index];
            if (pair.hasLeftItsSeries || (pair.state == State::GameChanged && !both_.isInGame(pair)))
                takeOut(file);
            const GameEntry* level = pair.game >= 0 && (pair.pack < 0 || pair.hasLeftItsSeries)
                                         ? &both_.game.levels[pair.game]
                                         : nullptr;
            if (level) manifest_.variants.erase(file);
            if (!level || level->parent < 0) continue;
            manifest_.variants[file] = {byGame_[level->parent],
                                        std::clamp(level->afterLosses, 0, Variant::kMostLosses)};
            manifest_.levels.push_back(file);
        }
        for (std::size_t series = 0; series < both_.orders.size(); ++series) {
            if (both_.game.series[series].isPlayed) arrange(series);
        }
        tidy(manifest_);
    }

private:
    void takeOut(const std::string& file) {
        std::erase(manifest_.levels, file);
        for (Chapter& chapter : manifest_.chapters) chapter.levels.erase(file);
    }

    void arrange(std::size_t series) {
        Order wanted;
        for (const int index : both_.orders[series].merged) {
            if (files_.contains(index) && !manifest_.variants.contains(files_[index]))
                wanted.push_back(files_[index]);
        }
        for (const std::string& file : movedBetween(manifest_.levels, wanted)) takeOut(file);
        const Order staying = sharedWith(wanted, manifest_.levels);
        const auto stays = placesIn(staying);
        Order& levels = manifest_.levels;
        for (std::size_t place = 0; place < wanted.size(); ++place) {
            if (stays.contains(wanted[place])) continue;
            const std::string& neighbor = place > 0         ? wanted[place - 1]
                                          : staying.empty() ? wanted[place]
                                                            : staying.front();
            levels.insert(std::ranges::find(levels, neighbor) + (place > 0), wanted[place]);
            if (place == 0 && staying.empty() && manifest_.chapters.size() > 1 && !both_.game.isOurs())
                manifest_.chapters.push_back(
                    {.name = QFileInfo(both_.game.series[series].name).baseName().toStdString(),
                     .levels = {neighbor}});
            for (Chapter& chapter : manifest_.chapters) {
                if (chapter.levels.contains(neighbor)) chapter.levels.insert(wanted[place]);
            }
        }
    }

    PackManifest& manifest_;
    const Comparison& both_;
    /// By the pair, and by the game's level.
    std::map<int, std::string> files_;
    std::map<int, std::string> byGame_;
};

class Updater {
public:
    Updater(const PackListing& pack, const Comparison& both, const std::function<Level(int)>& read)
        : pack_(pack), both_(both), read_(read) {}

    PackUpdate run() {
        update_.conflicts = both_.conflicts;
        update_.sentences = both_.gameChanges();
        for (const PackEntry& entry : both_.pack) ids_.insert(entry.level ? infoOf(*entry.level).id : "");
        for (int index = 0; index < std::ssize(both_.pairs); ++index) {
            const LevelPair& pair = both_.pairs[index];
            if (pair.state != State::GameChanged || !both_.isInGame(pair)) continue;
            const GameEntry& level = both_.game.levels[pair.game];
            const bool isOursBroken = pair.pack >= 0 && !both_.pack[pair.pack].level;
            if (level.level && !isOursBroken) {
                take(index);
            } else {
                update_.errors << (isOursBroken
                                       ? both_.leadOf(pair) +
                                             "its file in the pack cannot be read, and is not replaced."
                                       : level.error);
            }
        }
        update_.manifest = withGamesOrder(pack_.manifest, both_, added_);
        listChanges();
        writeRecord();
        return std::move(update_);
    }

private:
    void take(int index) {
        const LevelPair& pair = both_.pairs[index];
        const GameEntry& theirs = both_.game.levels[pair.game];
        Level level = read_(pair.game);
        if (std::optional<Origin>& origin = infoOf(level).origin; origin && !both_.game.isOurs()) {
            origin->file = theirs.file.toStdString();
            origin->entry = theirs.entry;
            origin->board = boardPrintOf(level);
        }
        const Level* ours = pair.pack >= 0 ? both_.pack[pair.pack].level.get() : nullptr;
        if (ours) {
            if (!both_.game.isOurs()) keepWhatTheGameLacks(level, *ours);
            keepOwnKeys(level, *ours);
            const LevelInfo& old = infoOf(*ours);
            LevelInfo& info = infoOf(level);
            info.id = old.id;
            info.review = old.review;
            info.isPinned = old.isPinned;
            if (info.name.empty() || countAlike(info.name, pair.agreed->title)) info.name = old.name;
            if (!both_.game.isOurs() && !info.stars.three && !info.stars.two) info.stars = old.stars;
        } else {
            // Whoever takes this level gives it the same id and file, so that git sees one new level.
            LevelInfo& info = infoOf(level);
            std::string seed = theirs.guid + theirs.digest;
            do {
                seed = shortDigestOf(seed) + shortDigestOf(seed + "+");
            } while (ids_.contains(seed) || QFileInfo::exists(pack_.pathOf(fileFor(seed))));
            if (ids_.contains(info.id) || info.id.empty()) info.id = seed;
            ids_.insert({seed, info.id});
            info.name = theirs.name();
            added_[index] = fileFor(seed);
        }
        update_.levels[fileOf(index)] = std::move(level);
    }

    std::string fileFor(const std::string& id) const {
        return (pack_.form == PackListing::Form::Pack ? "levels/game-" : "game-") + id.substr(0, 8) + ".json";
    }
    std::string fileOf(int index) const {
        const LevelPair& pair = both_.pairs[index];
        return pair.pack >= 0 ? both_.pack[pair.pack].file : added_.contains(index) ? added_.at(index) : "";
    }

    void listChanges() {
        using ChangeKind = PackUpdate::Change::Kind;
        const auto places = placesIn(update_.manifest.levels);
        const auto moved = movedBetween(pack_.manifest.levels, update_.manifest.levels);
        for (int index = 0; index < std::ssize(both_.pairs); ++index) {
            const std::string file = fileOf(index);
            const auto add = [&](ChangeKind kind) {
                update_.changes.push_back({kind, file, both_.nameOf(both_.pairs[index])});
            };
            if (!places.contains(file)) update_.levels.erase(file);
            if (!places.contains(file) && both_.pairs[index].pack >= 0) {
                add(ChangeKind::Removed);
                if (both_.pairs[index].state != State::GameChanged)
                    update_.sentences << both_.leadOf(both_.pairs[index]) +
                                             "it leaves with the level that it is a variant of.";
            }
            if (update_.levels.contains(file))
                add(added_.contains(index) ? ChangeKind::Added : ChangeKind::Edited);
            if (moved.contains(file)) add(ChangeKind::Moved);
        }
    }

    std::optional<AgreedLevel> agreementOn(int index, const PackEntry* ours) const {
        const LevelPair& pair = both_.pairs[index];
        const int series = both_.gameSeriesOf(pair);
        const GameEntry theirs = pair.game >= 0 ? both_.game.levels[pair.game] : GameEntry();
        if (pair.state == State::LeftOut) return pair.agreed;
        if (pair.state == State::Foreign)
            return series >= 0 && both_.game.series[series].isPlayed
                       ? std::optional(both_.agreement({}, theirs, series))
                       : std::nullopt;
        if (ours && ours->level && (pair.state == State::Same || update_.levels.contains(ours->file))) {
            AgreedLevel level = both_.agreement(*ours, theirs, series);
            // A change of chapter is yet to be exported.
            if (pair.agreed && pair.series != series) level.chapter = pair.agreed->chapter;
            return level;
        }
        const bool isTakenOut = !ours && pair.state == State::GameChanged;
        return pair.agreed && !isTakenOut ? std::optional(both_.stillAgreed(pair, theirs, series))
                                          : std::nullopt;
    }

    /// The series keep the places that they have in the pack, and each gets the game's order.
    void writeRecord() {
        std::map<std::string, int> pairsByFile;
        for (int index = 0; index < std::ssize(both_.pairs); ++index) pairsByFile[fileOf(index)] = index;
        std::vector<std::shared_ptr<const Level>> levels;
        levels.reserve(update_.manifest.levels.size());
        for (const std::string& file : update_.manifest.levels)
            levels.push_back(update_.levels.contains(file)
                                 ? std::make_shared<const Level>(update_.levels.at(file))
                                 : both_.pack[both_.pairs[pairsByFile.at(file)].pack].level);
        std::vector<std::pair<int, AgreedLevel>> agreed;
        std::set<int> seen;
        const auto add = [&](int index, const PackEntry* ours) {
            const std::optional<AgreedLevel> level =
                seen.insert(index).second ? agreementOn(index, ours) : std::nullopt;
            if (!level) return;
            const auto last =
                ours ? agreed.rbegin() : std::find_if(agreed.rbegin(), agreed.rend(), [&](const auto& other) {
                    return other.second.series == level->series;
                });
            agreed.emplace(last == agreed.rend() ? agreed.end() : last.base(), index, *level);
        };
        for (const PackEntry& entry : packEntriesOf(update_.manifest, levels))
            add(pairsByFile.at(entry.file), &entry);
        for (int index = 0; index < std::ssize(both_.pairs); ++index) add(index, nullptr);

        update_.record = both_.record;
        update_.record.isPartial = false;
        update_.record.levels.clear();
        std::map<int, std::size_t> places;
        for (const auto& [index, level] : agreed) {
            places[index] = update_.record.levels.size();
            update_.record.levels.push_back(level);
        }
        for (const Comparison::Orders& orders : both_.orders) {
            std::vector<int> order = orders.base;
            std::erase_if(order, [&](int index) { return !places.contains(index); });
            std::set<std::size_t> free;
            for (const int index : order) free.insert(places[index]);
            for (auto place = free.begin(); const int index : order)
                update_.record.levels[*place++] = agreed[places[index]].second;
        }
    }

    const PackListing& pack_;
    const Comparison& both_;
    const std::function<Level(int)>& read_;
    PackUpdate update_;
    std::map<int, std::string> added_;
    std::set<std::string> ids_;
};

}  // namespace

void keepOwnKeys(Level& taken, Level ours) {
    const std::vector<ExtraKeys*> now = ownKeyPlacesIn(taken);
    const std::vector<ExtraKeys*> before = ownKeyPlacesIn(ours);
    for (std::size_t place = 0; place < std::min(now.size(), before.size()); ++place) {
        for (const auto& [key, value] : *before[place]) {
            if (!key.starts_with("game:")) now[place]->emplace(key, value);
        }
    }
}

PackManifest withGamesOrder(PackManifest manifest, const Comparison& both,
                            const std::map<int, std::string>& added) {
    OrderTaker(manifest, both, added).run();
    return manifest;
}

PackUpdate updateOf(const PackListing& pack, const Comparison& both, const std::function<Level(int)>& read) {
    return Updater(pack, both, read).run();
}

SyncRecord recordOfImport(std::vector<PackEntry> pack, GameSide game) {
    Comparison both = Comparison::of(std::move(pack), std::move(game), {});
    std::map<int, GameEntry> now;
    std::set<int> taken;
    for (int index = 0; index < std::ssize(both.pairs); ++index) {
        LevelPair& pair = both.pairs[index];
        pair.agreed.reset();
        if (pair.game < 0) continue;
        now[index] = both.game.levels[pair.game];
        pair.series = both.gameSeriesOf(pair);
        pair.pack >= 0 ? void(taken.insert(index)) : void(pair.state = State::Foreign);
    }
    return both.recordAfterExport(now, taken);
}

}  // namespace sw
