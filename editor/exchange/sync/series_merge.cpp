#include "exchange/sync/series_merge.h"

#include <set>

#include "base/order_merge.h"

namespace sw {

namespace {

/// The key with the most votes, by what they are about.
template <class Topic>
std::map<Topic, int> winnersOf(const std::map<Topic, std::map<int, int>>& votes) {
    std::map<Topic, int> winners;
    for (const auto& [topic, tally] : votes)
        winners[topic] =
            std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; })->first;
    return winners;
}

/// `order`, with the names that `model` has put as there.
Order inOrderOf(const Order& model, const Order& order) {
    return mergeOrders(sharedWith(order, model), sharedWith(model, order), order).order;
}

class SeriesMerge {
public:
    SeriesMerge(Comparison& both, int recorded, const SyncChoices& choices)
        : both_(both),
          pairs_(both.pairs),
          series_(both.game.series),
          recorded_(recorded),
          choices_(choices),
          byPack_(both.pack.size()),
          byGame_(both.game.levels.size()),
          agreedIn_(pairs_.size(), -1),
          packsIn_(pairs_.size(), -1) {
        for (int index = 0; index < std::ssize(pairs_); ++index) {
            if (pairs_[index].pack >= 0) byPack_[pairs_[index].pack] = index;
            if (pairs_[index].game >= 0) byGame_[pairs_[index].game] = index;
            byKey_[pairs_[index].key] = index;
        }
    }

    void run() {
        findAgreedSeries();
        findPacksSeries();
        for (int index = 0; index < std::ssize(pairs_); ++index) {
            LevelPair& pair = pairs_[index];
            const bool isPlacedByPack =
                pair.pack >= 0 && packsIn_[index] >= 0 && packsIn_[index] != agreedIn_[index];
            if (survives(pair))
                pair.series =
                    isPlacedByPack || !both_.isInGame(pair) ? packsIn_[index] : both_.gameSeriesOf(pair);
            if (pair.pack >= 0 && pair.state == State::PackChanged && pair.series < 0)
                pair.state = State::LeftOut;
        }
        for (int series = 0; series < std::ssize(series_); ++series) both_.orders.push_back(merge(series));
    }

private:
    using State = LevelPair::State;

    bool survives(const LevelPair& pair) const {
        if (pair.state == State::Foreign) return pair.game >= 0;
        return pair.state == State::PackChanged ? pair.pack >= 0
               : pair.state == State::Conflict  ? true
                                                : both_.isInGame(pair);
    }
    bool isPlayed(int series) const { return series >= 0 && series_[series].isPlayed; }

    /// A series is known by its levels, since its list may have been renamed or moved.
    void findAgreedSeries() {
        std::map<std::string, std::map<int, int>> votes;
        for (const LevelPair& pair : pairs_) {
            if (pair.agreed && isPlayed(both_.gameSeriesOf(pair)))
                ++votes[pair.agreed->series][both_.gameSeriesOf(pair)];
        }
        std::map<std::string, int> known = winnersOf(votes);
        for (int series = 0; series < std::ssize(series_); ++series) {
            const std::string name = series_[series].isPlayed ? series_[series].name.toStdString() : "";
            if (!known.contains(name) || name.empty() || votes[name].contains(series)) known[name] = series;
        }
        for (std::size_t index = 0; index < pairs_.size(); ++index) {
            const std::optional<AgreedLevel>& agreed = pairs_[index].agreed;
            if (agreed && known.contains(agreed->series)) agreedIn_[index] = known.at(agreed->series);
        }
    }

    /// The levels whose series the pack may have changed: new ones, moved ones, and those of another chapter.
    std::set<int> looseLevels() const {
        Order before;
        Order now;
        std::set<std::string> chapters;
        for (int index = 0; index < recorded_; ++index) {
            before.push_back(pairs_[index].key);
            if (pairs_[index].agreed) chapters.insert(pairs_[index].agreed->chapter);
        }
        for (const int index : byPack_) now.push_back(pairs_[index].key);
        std::set<int> loose;
        for (const std::string& key : movedBetween(before, now)) loose.insert(byKey_.at(key));
        for (const int index : byPack_) {
            const std::string& chapter = both_.pack[pairs_[index].pack].chapter;
            if (agreedIn_[index] < 0 ||
                (pairs_[index].agreed->chapter != chapter && chapters.contains(chapter)))
                loose.insert(index);
        }
        return loose;
    }

    /// The series of the nearest settled level in its chapter, that way; -1 if there is none.
    int seriesBeside(int place, int step, const std::set<int>& loose, bool leavesChapter = false) const {
        for (int other = place + step; other >= 0 && other < std::ssize(byPack_); other += step) {
            if (leavesChapter ? both_.pack[other].isOnSideTrack
                              : both_.pack[other].chapter != both_.pack[place].chapter)
                break;
            if (!loose.contains(byPack_[other]) && isPlayed(agreedIn_[byPack_[other]]))
                return agreedIn_[byPack_[other]];
        }
        return -1;
    }

    void findPacksSeries() {
        const std::set<int> loose = both_.game.isOurs() ? std::set<int>() : looseLevels();
        std::set<int> settled;
        for (const int index : byPack_) {
            if (!loose.contains(index)) settled.insert(agreedIn_[index]);
        }
        for (int place = 0, previous = -1; place < std::ssize(byPack_); ++place) {
            const int index = byPack_[place];
            const PackEntry& entry = both_.pack[place];
            const int own = packsIn_[index] = agreedIn_[index];
            if (pairs_[index].state == State::LeftOut) continue;
            if (both_.game.isOurs()) {
                // Ours has the levels in play, then the variants.
                packsIn_[index] = entry.isVariant ? 1 : 0;
            } else if (loose.contains(index) && !entry.isVariant) {
                const int before = seriesBeside(place, -1, loose);
                const int after = seriesBeside(place, 1, loose);
                if (own < 0) {
                    packsIn_[index] = before >= 0  ? before
                                      : after >= 0 ? after
                                                   : homeOfNewChapter(place, previous, loose);
                } else if (settled.contains(own) && before != own && after != own &&
                           (before == after || before < 0 || after < 0)) {
                    packsIn_[index] = std::max(before, after) >= 0 ? std::max(before, after) : own;
                }
            }
            if (!entry.isVariant) previous = index;
        }
    }

    /// For a level that has no settled one in its chapter. A new side track has no place in the game.
    int homeOfNewChapter(int place, int previous, const std::set<int>& loose) const {
        const PackEntry& entry = both_.pack[place];
        if (previous >= 0 && both_.pack[pairs_[previous].pack].chapter == entry.chapter &&
            isPlayed(packsIn_[previous]))
            return packsIn_[previous];
        for (int index = 0; index < std::ssize(pairs_); ++index) {
            if (isPlayed(agreedIn_[index]) && !pairs_[index].agreed->level.empty() &&
                pairs_[index].agreed->chapter == entry.chapter)
                return agreedIn_[index];
        }
        if (entry.isOnSideTrack) return -1;
        for (const int step : {-1, 1}) {
            if (const int series = seriesBeside(place, step, loose, true); series >= 0) return series;
        }
        int last = -1;
        for (int series = 0; series < std::ssize(series_); ++series) {
            if (isPlayed(series)) last = series;
        }
        return last;
    }

    /// Without a record: a pack in the order that an import by files or numbers gives has moved nothing.
    Order inferredOrder(const Order& ours, const Order& theirs) const {
        const auto indexOf = [&](const std::string& key) { return pairs_[byKey_.at(key)].game; };
        const auto numberOf = [&](const std::string& key) { return both_.game.levels[indexOf(key)].number; };
        Order shared = sharedWith(ours, theirs);
        if (both_.game.isOurs()) std::ranges::sort(shared, {}, indexOf);
        const bool isByNumbers =
            both_.game.starred.empty() &&
            std::ranges::adjacent_find(shared, std::greater_equal(), numberOf) == shared.end();
        return std::ranges::is_sorted(shared, {}, indexOf) || isByNumbers ? shared : sharedWith(theirs, ours);
    }

    Comparison::Orders merge(int series) {
        Order base;
        Order ours;
        Order theirs;
        for (const int index : byPack_) {
            const bool followsItsParent = both_.pack[pairs_[index].pack].isVariant && !both_.game.isOurs();
            if (packsIn_[index] == series && !followsItsParent) ours.push_back(pairs_[index].key);
        }
        for (const int level : series_[series].levels) theirs.push_back(pairs_[byGame_[level]].key);
        for (int index = 0; index < recorded_; ++index) {
            if (agreedIn_[index] == series) base.push_back(pairs_[index].key);
        }
        if (recorded_ == 0) base = inferredOrder(ours, theirs);
        // Where the game's order is unknown or of no use, nothing in the game is a move.
        if (!series_[series].by && (recorded_ > 0 || !isPlayed(series))) theirs = inOrderOf(base, theirs);
        base = sharedWith(sharedWith(base, ours), theirs);

        Comparison::Orders orders{.base = indicesOf(theirs)};
        const Order ourMoves = sharedWith(ours, base);
        const Order theirMoves = sharedWith(theirs, base);
        MergedOrder merged = mergeOrders(base, ours, theirs);
        orders.hasGameMoves = theirMoves != base && theirMoves != ourMoves;
        if (series_[series].by && (merged.isConflict || (ourMoves != base && orders.hasGameMoves))) {
            const std::string key = "order:" + series_[series].name.toStdString();
            const std::optional<Winner> choice = choices_.of(key);
            both_.conflicts.push_back(
                {key,
                 "The pack and the game both moved levels in " + series_[series].name + ".",
                 {{}, namesOf(ours)},
                 {{}, namesOf(theirs)},
                 choice});
            if (!choice) orders.base = indicesOf(inOrderOf(base, theirs));
            orders.hasGameMoves = choice == Winner::Game;
            merged = mergeOrders(choice == Winner::Game ? sharedWith(ours, theirs) : sharedWith(theirs, ours),
                                 ours, theirs);
        }
        for (const int index : indicesOf(merged.order)) {
            LevelPair& pair = pairs_[index];
            if (pair.series != series) continue;
            orders.merged.push_back(index);
            pair.hasLeftItsSeries = pair.pack >= 0 && packsIn_[index] != series && isPlayed(series);
            orders.hasGameMoves |= pair.hasLeftItsSeries;
        }
        orders.changesGame = orders.merged != indicesOf(theirs);
        return orders;
    }

    std::vector<int> indicesOf(const Order& keys) const {
        std::vector<int> indices;
        for (const std::string& key : keys) indices.push_back(byKey_.at(key));
        return indices;
    }

    QStringList namesOf(const Order& keys) const {
        QStringList names;
        for (const int index : indicesOf(keys)) names << both_.nameOf(pairs_[index]);
        return names;
    }

    Comparison& both_;
    std::vector<LevelPair>& pairs_;
    const std::vector<Series>& series_;
    int recorded_;
    const SyncChoices& choices_;
    /// The pairs' indices.
    std::vector<int> byPack_;
    std::vector<int> byGame_;
    std::map<std::string, int> byKey_;
    /// For each pair: the series that it was agreed to be in, and that the pack has it in; -1 for none.
    std::vector<int> agreedIn_;
    std::vector<int> packsIn_;
};

}  // namespace

void mergeSeries(Comparison& both, int recorded, const SyncChoices& choices) {
    SeriesMerge(both, recorded, choices).run();
}

}  // namespace sw
