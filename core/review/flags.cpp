#include "review/flags.h"

#include <algorithm>
#include <fmt/format.h>

#include "analysis/why_lost.h"

namespace sw {

namespace {

constexpr int kSlackPercent = 10;
constexpr double kSpikePoints = 25;
/// A level this far over its target is still what the producer asked for.
constexpr double kMeantPoints = 10;
constexpr int kNeighbors = 3;
constexpr int kFlatLevels = 8;
constexpr double kFlatPoints = 4;
constexpr double kLeastThreeStarShare = 0.05;

constexpr std::array<std::pair<std::string_view, std::string_view>, 19> kLabels{{
    {"assumed", "Assumed"},
    {"unreadable", "Cannot be opened"},
    {"uncolored-item", "Unfinished"},
    {"unsupported", "Not simulated"},
    {"unsolvable", "Unsolvable"},
    {"already-won", "Already won"},
    {"undecided", "No win found"},
    {"stale-solution", "Stale solution"},
    {"stale-optimum", "Stale optimum"},
    {"move-limit", "Move limit"},
    {"impossible-stars", "Stars impossible"},
    {"impossible-par", "Par impossible"},
    {"stars-order", "Two stars too narrow"},
    {"lock-never-opens", "Lock never opens"},
    {"color-not-in-theme", "Color not in theme"},
    {"theme-unreadable", "Theme"},
    {"reserved-key", "Key has no effect"},
    {"duplicate", "Duplicate"},
    {"unstudied", "Not analyzed"},
}};

std::optional<Flag> spikeAt(const Difficulties& difficulties, const std::vector<double>& targets, int level) {
    if (!difficulties[level]) return std::nullopt;
    const bool isMeant = !targets.empty() && *difficulties[level] <= targets[level] + kMeantPoints;
    std::vector<double> around;
    for (int other = std::max(0, level - kNeighbors);
         other <= level + kNeighbors && other < std::ssize(difficulties); ++other) {
        if (other != level && difficulties[other]) around.push_back(*difficulties[other]);
    }
    if (isMeant || around.size() < 2) return std::nullopt;
    std::ranges::sort(around);
    const double rise = *difficulties[level] - around[around.size() / 2];
    if (rise < kSpikePoints) return std::nullopt;
    const std::string overTarget = targets.empty() ? ""
                                                   : fmt::format(", and {:.0f} harder than its target",
                                                                 *difficulties[level] - targets[level]);
    return Flag{Severity::Warning, "Spike",
                fmt::format("It is {:.0f} points harder than the levels around it{}.", rise, overTarget)};
}

template <class Value>
bool isFlat(std::span<const Value> values) {
    const auto [least, most] = std::ranges::minmax(values);
    return std::optional<double>(least) &&
           *std::optional<double>(most) - *std::optional<double>(least) <= kFlatPoints;
}

}  // namespace

Flag flagOf(const Problem& problem) {
    const auto entry = std::ranges::find(kLabels, problem.code, [](const auto& each) { return each.first; });
    const std::string_view label = entry == kLabels.end() ? problem.code : entry->second;
    if (problem.code != "impossible-stars") return {problem.severity, label, problem.message};
    return {problem.severity,
            problem.severity == Severity::Error ? (problem.key == "three" ? "Three stars impossible" : label)
                                                : "Stars in doubt",
            problem.message};
}

std::optional<Flag> flagOfThresholds(const LevelFigures& figures, const StarOverride& overrides,
                                     const StarRule& rule) {
    const std::optional<StarThresholds> usual = thresholdsFor({}, figures.baseline, rule);
    const std::optional<StarThresholds>& stars = figures.stars;
    if (!stars) return std::nullopt;
    if (stars->two == stars->three)
        return Flag{
            Severity::Warning, "Two stars too narrow",
            fmt::format("Two stars allow the same {} moves as three, so nobody gets two.", stars->two)};
    if (!usual || overrides.isFitted || stars->three <= usual->three ||
        100LL * stars->three < (100LL + kSlackPercent) * usual->three)
        return std::nullopt;
    return Flag{Severity::Warning, "Slack",
                fmt::format("Three stars allow {} moves, where the pack's rule gives {}.", stars->three,
                            usual->three)};
}

std::optional<Flag> flagOfPar(int par, const StarBaseline& best) {
    if (100LL * par < (100LL + kSlackPercent) * best.moves) return std::nullopt;
    return Flag{Severity::Warning, "Par slack",
                fmt::format("The game's par is {} moves, and {} win.", par, best.moves)};
}

std::optional<Flag> flagOfFaceDownItems(const LevelFigures& figures, Skills skills) {
    if (!figures.faceUpRuns || !figures.runs || !figures.stars) return std::nullopt;
    const auto shareIn = [&](const ModelRuns& runs) {
        return starShares(runs.winningMoves(skills), *figures.stars).back();
    };
    if (shareIn(*figures.runs) >= kLeastThreeStarShare) return std::nullopt;
    return Flag{
        Severity::Warning, "Stars need luck",
        fmt::format("With items face down, {:.0f}% of the wins earn three stars; face up, {:.0f}% would.",
                    100 * shareIn(*figures.runs), 100 * shareIn(*figures.faceUpRuns))};
}

std::optional<Flag> flagOfLosses(double winRate, std::optional<double> lossProgress) {
    if (!lossProgress || !isEarlyWall(winRate, *lossProgress)) return std::nullopt;
    return Flag{
        Severity::Warning, "Early wall",
        fmt::format("Its lost games get only {:.0f}% of the way. Players who lose that early tend to leave, "
                    "and buy no booster.",
                    100 * *lossProgress)};
}

Flag sameStarsFlag(int levels, int stars, double share) {
    return {Severity::Warning, "Stars say little",
            fmt::format("On {} levels of the pack, from this one on, nearly all wins get the same stars: "
                        "here {:.0f}% get {}. "
                        "Suggested thresholds would tell good wins from poor ones.",
                        levels, 100 * share, std::array{"one", "two", "three"}.at(stars - 1))};
}

Flag boosterFlag() {
    return {Severity::Error, "Needs a booster", "It can be won only with an extra container or an ad cell."};
}

Flag outdatedPlayersFlag() {
    return {Severity::Warning, "Edited since played",
            "The players' figures are of an earlier version of this level."};
}

std::optional<Flag> flagOfPlayers(int wins, int attempts, double predicted, Interval expected) {
    constexpr double kLeastGap = 0.1;
    const double rate = 1.0 * wins / attempts;
    const Interval seen = wilsonInterval(rate, attempts);
    if ((seen.high >= expected.low && seen.low <= expected.high) || std::abs(rate - predicted) < kLeastGap)
        return std::nullopt;
    return Flag{Severity::Warning, "Players disagree",
                fmt::format("Players win {:.0f}% of their attempts, where the forecast is {:.0f}%.",
                            100 * rate, 100 * predicted)};
}

Flag leavingFlag(double lost, double explained) {
    return {Severity::Warning, "Players leave",
            fmt::format("{:.0f}% of those who start it never start the next level, where its difficulty "
                        "explains {:.0f}%. Look at what comes with it or after it, such as an ad or a crash.",
                        100 * lost, 100 * explained)};
}

Flag armsFlag(const std::vector<std::pair<std::string, double>>& winRates) {
    std::string rates;
    for (const auto& [arm, rate] : winRates)
        rates += fmt::format("{}{:.0f}% in \"{}\"", rates.empty() ? "" : ", ", 100 * rate, arm);
    return {Severity::Warning, "Arms differ", "The arms' win rates differ beyond chance: " + rates + "."};
}

std::vector<std::optional<Flag>> lossFlags(const std::vector<double>& lost, bool isMeasured) {
    constexpr std::size_t kMostFlagged = 3;
    constexpr double kLeastShare = 0.01;
    std::vector<std::optional<Flag>> flags(lost.size());
    if (lost.size() <= kMostFlagged) return flags;
    std::vector<double> falling = lost;
    std::ranges::sort(falling, std::greater());
    const double usual = std::max({falling[kMostFlagged], 2 * falling[falling.size() / 2], kLeastShare});
    for (std::size_t level = 0; level < lost.size(); ++level) {
        if (lost[level] > usual)
            flags[level] =
                Flag{Severity::Warning, "Most lost",
                     fmt::format("{}, {:.1f}% of all who start leave here.",
                                 isMeasured ? "As measured" : "By the forecast", 100 * lost[level])};
    }
    return flags;
}

std::optional<Flag> flagOfVariant(double winRate, double parentsWinRate) {
    if (winRate > parentsWinRate) return std::nullopt;
    return Flag{Severity::Warning, "Variant no easier",
                fmt::format("It is won in {:.0f}% of attempts, and its parent in {:.0f}%.", 100 * winRate,
                            100 * parentsWinRate)};
}

std::optional<Flag> flagOfPooledBoard(double winRate, double parentsWinRate) {
    constexpr double kMostApart = 0.1;
    if (std::abs(winRate - parentsWinRate) <= kMostApart) return std::nullopt;
    return Flag{Severity::Warning, "Uneven pool",
                fmt::format("It is won {:.0f}% of the time, and the level whose pool it is in {:.0f}%.",
                            100 * winRate, 100 * parentsWinRate)};
}

Flag nearDuplicateFlag(std::string_view label, std::string_view name) {
    return {Severity::Warning, "Near duplicate",
            fmt::format("But for order and coloring, its pieces are one swap from those of level {}, \"{}\".",
                        label, name)};
}

std::vector<std::optional<Flag>> curveFlags(const Difficulties& difficulties,
                                            const std::vector<double>& targets) {
    std::vector<std::optional<Flag>> flags(difficulties.size());
    for (int first = 0, start = 0, end = 0; first + kFlatLevels <= std::ssize(difficulties); ++first) {
        const bool isMeant = !targets.empty() && isFlat(std::span(targets).subspan(first, kFlatLevels));
        if (isMeant || !isFlat(std::span(difficulties).subspan(first, kFlatLevels))) continue;
        if (first >= end) start = first;
        end = first + kFlatLevels;
        flags[start] =
            Flag{Severity::Warning, "Flat",
                 fmt::format("It begins a stretch of {} levels that are alike in difficulty.", end - start)};
    }
    for (int level = 0; level < std::ssize(difficulties); ++level) {
        if (std::optional<Flag> spike = spikeAt(difficulties, targets, level))
            flags[level] = std::move(spike);
    }
    return flags;
}

ReviewStatus statusOf(const Review& review, std::string_view fingerprint) {
    if (review.decision == Review::Decision::Approved)
        return review.fingerprint == fingerprint ? ReviewStatus::Approved : ReviewStatus::Lapsed;
    return review.decision == Review::Decision::Changes ? ReviewStatus::ChangesAsked : ReviewStatus::Open;
}

std::string_view nameOf(ReviewStatus status) {
    return std::array{"Open", "Approved", "Lapsed", "Changes asked"}.at(static_cast<std::size_t>(status));
}

}  // namespace sw
