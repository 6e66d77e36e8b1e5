#include "players/analytics/visit.h"

#include "base/limits.h"
#include "json/format_error.h"
#include "players/analytics/times.h"

namespace sw {
namespace {

/// A longer attempt was put aside, and says nothing about the level.
constexpr double kLongestSeconds = 3600;

std::optional<double> secondsIn(const LevelSums& sums) {
    const std::optional<double> stated = sums.statedSeconds.value();
    const std::optional<double> clocked = sums.clockedSeconds.value();
    if (!stated) return clocked;
    // A parameter such as "duration" does not name its unit.
    return *stated > (clocked ? 100 * *clocked : kLongestSeconds) ? *stated / 1000 : *stated;
}

}  // namespace

void ExportTells::note(EventKind kind, bool isByOutcome) {
    using enum EventKind;
    starts |= kind == Start;
    losses |= kind == Loss || isByOutcome;
    quits |= kind == Quit;
    bareEnds |= kind == End;
    continues |= kind == Continue;
    boosters |= kind == Booster;
    ads |= kind == Ad || kind == AdReward;
}

PlayerRecord LevelSums::record(const ExportTells& tells) const {
    if (attempts > kMaxCount)
        throw FormatError("", "a level has more than " + std::to_string(kMaxCount) + " attempts");
    if (attempts == 0) return {};
    PlayerRecord record{static_cast<int>(attempts), static_cast<int>(wins), moves.value()};
    // A few events without a player do not spoil the count of players.
    const bool hasPlayers = players > 0 && 10 * namelessAttempts <= attempts;
    if (hasPlayers) record.players = players;
    if (hasPlayers && !tells.onlyCounts) record.firstWins = firstWins;
    if ((tells.starts || tells.quits) && (tells.losses || tells.bareEnds))
        record.unfinished = static_cast<int>(attempts - wins - losses);
    if ((tells.continues || tells.boosters) && (record.firstWins || helpedWins > 0) && !tells.onlyCounts)
        record.helpedWins = static_cast<int>(helpedWins);
    record.seconds = secondsIn(*this);
    if (tells.continues) record.continues = continues;
    if (tells.boosters) record.boosters = boosters;
    if (tells.ads) record.ads = ads;
    if (tells.revenue) record.revenue = revenue;
    return record;
}

qint64 Visit::wins() const {
    qint64 most = 0;
    qint64 all = 0;
    qint64 least = kMaxCount;
    for (const auto& [name, count] : wins_) {
        most = std::max(most, count);
        all += count;
        if (count > 0) least = std::min(least, count);
    }
    // Two names for one win come about equally often. Among many players, two that do not are two versions'.
    return isOnePlayer_ || 10 * least >= 9 * most ? most : all;
}

void Visit::addWin(const PlayEvent& event, const EventAmounts& amounts) {
    winsAtOnce_ |= wins_[0].second == 0 && starts_ <= 1 && losses_[0] + losses_[1] + quits_ == 0;
    const auto slot = std::ranges::find_if(wins_.begin(), wins_.end() - 1, [&](const auto& each) {
        return each.second == 0 || each.first == event.name;
    });
    *slot = {event.name, slot->second + amounts.count};
    if (isHelped_ || amounts.continues > 0 || amounts.boosters > 0)
        helpedWins_.at(event.isByOutcome) += amounts.count;
    if (event.moves > 0) moves_.add(event.moves, amounts.count);
}

void Visit::noteEnding(const PlayEvent& event, const EventAmounts& amounts) {
    if (amounts.seconds > 0) statedSeconds_.add(amounts.seconds, amounts.count);
    const std::optional<std::int64_t> start = std::exchange(startedAt_, std::nullopt);
    if (!start || !event.isTimed()) return;
    const double seconds = static_cast<double>(event.time - *start) / kMicrosecondsInASecond;
    if (seconds <= kLongestSeconds) clockedSeconds_.add(seconds, 1);
}

void Visit::add(const PlayEvent& event, const EventAmounts& amounts) {
    using enum EventKind;
    hasAttempts_ |= isOfAnAttempt(event.kind) && amounts.count > 0;
    continues_.byEndings.at(event.isByOutcome) += amounts.continues;
    boosters_.byEndings.at(event.isByOutcome) += amounts.boosters;
    ads_.byEndings.at(event.isByOutcome) += amounts.ads;
    revenue_ += amounts.revenue;
    if (event.kind == Win || event.kind == Loss) noteEnding(event, amounts);
    if (event.kind == Continue || event.kind == Booster) isHelped_ = isOnePlayer_;
    switch (event.kind) {
        case Start:
            starts_ += amounts.count;
            isHelped_ = false;
            startedAt_ = isOnePlayer_ && event.isTimed() ? std::optional(event.time) : std::nullopt;
            break;
        case Win: addWin(event, amounts); break;
        case Loss: losses_.at(event.isByOutcome) += amounts.count; break;
        // To quit after a win is only to go back to the menu.
        case Quit:
            quits_ += isOnePlayer_ && wins_[0].second > 0 && !event.isByOutcome ? 0 : amounts.count;
            break;
        case End: bareEnds_ += amounts.count; break;
        case Continue: continues_.byEvents += amounts.count; break;
        case Booster: boosters_.byEvents += amounts.count; break;
        case Ad: ads_.byEvents += amounts.count; break;
        case AdReward: rewards_ += amounts.count; break;
        default: break;
    }
}

void Visit::addTo(LevelSums& sums, const ExportTells& tells) const {
    const qint64 won = wins();
    // Where a game reports wins and ends, but no losses, the ends that are no wins are those.
    const qint64 lost = std::max({losses_[0], losses_[1], tells.losses ? 0 : bareEnds_ - won});
    // A loss that was continued did not end its attempt.
    const qint64 continued = tells.starts ? std::llround(continues_.most()) : 0;
    // An attempt that never ends is unfinished, and one that never starts began before the export.
    const qint64 attempts =
        std::max({starts_, bareEnds_, won + std::max(lost - continued, quits_), qint64{hasAttempts_}});
    sums.attempts += attempts;
    sums.wins += won;
    sums.losses += std::min(lost, attempts - won);
    sums.helpedWins += std::min(won, std::max(helpedWins_[0], helpedWins_[1]));
    sums.namelessAttempts += isOnePlayer_ ? 0 : attempts;
    sums.players += isOnePlayer_ && hasAttempts_;
    sums.firstWins += isOnePlayer_ && winsAtOnce_ && won > 0;
    sums.moves.add(moves_);
    sums.statedSeconds.add(statedSeconds_);
    sums.clockedSeconds.add(clockedSeconds_);
    sums.continues += continues_.most();
    sums.boosters += boosters_.most();
    sums.ads += std::max(ads_.most(), rewards_);
    sums.revenue += revenue_;
}

}  // namespace sw
