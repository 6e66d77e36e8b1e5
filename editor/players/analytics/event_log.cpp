#include "players/analytics/event_log.h"

namespace sw {
namespace {

auto orderOf(const PlayEvent& event) {
    return std::tie(event.player, event.time, event.kind, event.level, event.name, event.traits);
}

/// Adds up visits, a player at a time.
class Totaller {
public:
    Totaller(const LevelPlaces& places, const ExportTells& tells)
        : places_(places),
          tells_(tells),
          sums_(places.next.size()),
          visitAt_(places.next.size(), -1),
          playersOfTrack_(places.next.size()) {}

    void add(const PlayEvent& event, const EventAmounts& amounts) {
        const int level = places_.levels[event.level];
        if (level < 0) return;
        if (visitAt_[level] < 0) {
            visitAt_[level] = static_cast<int>(visits_.size());
            visits_.emplace_back(level, Visit(EventLog::isOnePlayer(event.player)));
        }
        visits_[visitAt_[level]].second.add(event, amounts);
    }

    void endPlayer(bool isOnePlayer, int arm) {
        const auto hasStarted = [&](int level) {
            return level >= 0 && visitAt_[level] >= 0 && visits_[visitAt_[level]].second.hasAttempts();
        };
        tracks_.clear();
        for (const auto& [level, visit] : visits_) {
            const bool counts = isOnePlayer && visit.hasAttempts();
            const int first = places_.first[level];
            for (LevelSums* sums : {&sums_[level].first, arm > 0 ? &sums_[level].second[arm] : nullptr}) {
                if (!sums) continue;
                visit.addTo(*sums, tells_);
                sums->left += counts && !hasStarted(places_.next[level]);
                sums->reached += counts && hasStarted(first);
            }
            if (!counts || first < 0 || std::ranges::count(tracks_, first) > 0) continue;
            tracks_.push_back(first);
            ++playersOfTrack_[first];
        }
        for (const auto& visit : visits_) visitAt_[visit.first] = -1;
        visits_.clear();
    }

    std::vector<LevelTotals> totals() const {
        std::vector<LevelTotals> levels(sums_.size());
        for (int level = 0; level < std::ssize(levels); ++level) {
            levels[level].all = recordOf(level, sums_[level].first);
            for (const auto& [arm, sums] : sums_[level].second) {
                if (sums.attempts > 0) levels[level].arms[arm] = recordOf(level, sums);
            }
        }
        return levels;
    }

private:
    PlayerRecord recordOf(int level, const LevelSums& sums) const {
        PlayerRecord record = sums.record(tells_);
        if (!record.players) return record;
        // Where the export stops, nothing says who went on.
        if (const int next = places_.next[level]; next >= 0 && sums_[next].first.players > 0)
            record.left = sums.left;
        // Where most players began before the export did, its starters are too few and too new for a funnel.
        if (const int first = places_.first[level];
            first >= 0 && 2 * sums_[first].first.players >= playersOfTrack_[first])
            record.reached = sums.reached;
        return record;
    }

    const LevelPlaces& places_;
    const ExportTells& tells_;
    /// By level: of all players, and by arm.
    std::vector<std::pair<LevelSums, std::map<int, LevelSums>>> sums_;
    /// The current player's, each with its level; where each level's is; and the first levels of their
    /// tracks.
    std::vector<std::pair<int, Visit>> visits_;
    std::vector<int> visitAt_;
    std::vector<int> tracks_;
    /// By the track's first level.
    std::vector<int> playersOfTrack_;
};

}  // namespace

int EventLog::playerOf(std::string_view id, int arm) {
    if (id.empty()) return arm;
    int& player = players_[std::hash<std::string_view>()(id)];
    if (player == 0) {
        player = static_cast<int>(armOf_.size());
        armOf_.push_back(0);
    }
    if (std::int8_t& known = armOf_[player]; arm > 0 && known != arm)
        known = known == 0 ? static_cast<std::int8_t>(arm) : kSeveralArms;
    return player;
}

bool EventLog::add(PlayEvent event, const EventAmounts& amounts) {
    if (events_.size() == kMostEvents) return false;
    if (amounts != EventAmounts()) {
        if (amounts != amounts_.back()) amounts_.push_back(amounts);
        event.amounts = static_cast<int>(amounts_.size()) - 1;
    }
    if (!event.isTimed()) event.time = std::ssize(events_);
    events_.push_back(event);
    return true;
}

void EventLog::clearTrait(int trait) {
    for (PlayEvent& event : events_) event.traits &= ~(0xFU << 4 * trait);
}

void EventLog::finish(Account& account, std::vector<qint64>& rows) {
    using Filter = PlayEvent::Filter;
    players_ = {};
    std::ranges::sort(events_,
                      [](const PlayEvent& a, const PlayEvent& b) { return orderOf(a) < orderOf(b); });
    auto kept = events_.begin();
    PlayEvent last{.player = -1};
    const PlayEvent none{.player = -1};
    PlayEvent start = none;
    for (PlayEvent event : events_) {
        const bool hasPlayer = isOnePlayer(event.player);
        const bool isRepeat = hasPlayer && event.isTimed() && orderOf(event) == orderOf(last);
        if (std::exchange(last, event).player != event.player) start = none;
        if (event.kind == EventKind::Start && hasPlayer) start = event;
        const bool isStarted = start.kind == EventKind::Start;
        if (event.filter >= Filter::LikeItsStartOrIn)
            event.filter = isStarted                                  ? start.filter
                           : event.filter == Filter::LikeItsStartOrIn ? Filter::In
                                                                      : Filter::Out;
        if (event.level < 0 && isStarted) event.level = start.level;
        const std::optional<LeftOut> reason =
            isRepeat                      ? std::optional(LeftOut::Repeat)
            : event.filter == Filter::Out ? std::optional(LeftOut::OtherValue)
            : event.level >= 0            ? std::nullopt
            : isOfAnAttempt(event.kind)   ? std::optional(LeftOut::NoLevel)
                                          : std::optional(LeftOut::OutsideALevel);
        // A row of totals is a start and its endings.
        const int count = event.name != kPartOfARow;
        (reason ? account[*reason].rows : rows[event.level]) += count;
        if (!reason) *kept++ = event;
    }
    events_.erase(kept, events_.end());
}

std::vector<LevelTotals> EventLog::totalsFor(const LevelPlaces& places) const {
    Totaller totaller(places, tells);
    for (auto event = events_.begin(); event != events_.end();) {
        const int player = event->player;
        for (; event != events_.end() && event->player == player; ++event)
            totaller.add(*event, amounts_[event->amounts]);
        totaller.endPlayer(isOnePlayer(player), armOf(player));
    }
    return totaller.totals();
}

int EventLog::playersInSeveralArms() const {
    return static_cast<int>(std::ranges::count(armOf_, kSeveralArms));
}

}  // namespace sw
