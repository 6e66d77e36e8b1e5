#include "analysis/audience.h"

#include "base/calibration.h"

namespace sw {
namespace {

constexpr double kMiddlingMoves = 20;

double mapped(const Audience& audience, double logOdds, double length) {
    const Calibration& calibration = audience.calibration;
    return shareOf(calibration.shift + calibration.slope * logOdds + calibration.perLength * length +
                   audience.gain());
}

bool isMapped(const Audience& audience) {
    return audience.bot == BotKind::Player && audience.calibration.isCalibrated();
}

double ownRateOf(const Audience& audience, const ModelRuns& play) {
    if (audience.bot == BotKind::Player) return play.winRate(audience.calibration.skills);
    std::int64_t wins = 0;
    for (const Tally& tally : play.grades)
        wins += tally.winningMoves.countUpTo(play.moveLimit.value_or(kMaxCount));
    return static_cast<double>(wins) / static_cast<double>(std::max<std::int64_t>(1, play.runs()));
}

/// Calls `visit(moves, share of all runs)` for the wins of each length and grade.
void forEachWin(const ModelRuns& play, Skills skills, std::optional<int> limit, auto visit) {
    ByGrade<double> shares = skills.shares();
    double played = 0;
    for (std::size_t grade = 0; grade < shares.size(); ++grade)
        played += play.grades.at(grade).runs > 0 ? shares.at(grade) : 0;
    for (std::size_t grade = 0; grade < shares.size(); ++grade) {
        const Tally& tally = play.grades.at(grade);
        const std::vector<std::int64_t>& counts = tally.winningMoves.counts();
        for (int moves = 0; moves < std::ssize(counts) && moves <= limit.value_or(moves); ++moves) {
            if (counts[moves] > 0)
                visit(moves, shares.at(grade) / played * static_cast<double>(counts[moves]) /
                                 static_cast<double>(tally.runs));
        }
    }
}

/// For one run, given each grade's sum.
double meanOver(const ModelRuns& play, Skills skills, auto sumIn) {
    const ByGrade<double> shares = skills.shares();
    double mean = 0;
    double played = 0;
    for (std::size_t grade = 0; grade < shares.size(); ++grade) {
        const Tally& tally = play.grades.at(grade);
        if (tally.runs == 0) continue;
        mean += shares.at(grade) * sumIn(tally) / static_cast<double>(tally.runs);
        played += shares.at(grade);
    }
    return played > 0 ? mean / played : 0;
}

}  // namespace

bool ModelRuns::add(Playtester& tester, std::int64_t run, std::size_t grade, const Budget& budget) {
    Tally& tally = grades.at(grade);
    const std::int64_t runsBefore = tally.runs;
    const std::int64_t lossesBefore = tally.progressAtLoss.total();
    tester.play(run, run + 1, tally, budget);
    if (tally.progressAtLoss.total() > lossesBefore && losses.size() < kLossesKept)
        losses.push_back(static_cast<int>(run));
    return tally.runs > runsBefore;
}

void ModelRuns::merge(const ModelRuns& other) {
    for (std::size_t grade = 0; grade < grades.size(); ++grade)
        grades.at(grade).merge(other.grades.at(grade));
    losses.insert(losses.end(), other.losses.begin(), other.losses.end());
    std::ranges::sort(losses);
    losses.resize(std::min<std::size_t>(losses.size(), kLossesKept));
}

std::int64_t ModelRuns::runs() const {
    std::int64_t sum = 0;
    for (const Tally& tally : grades) sum += tally.runs;
    return sum;
}

Tally ModelRuns::total() const {
    Tally all;
    for (const Tally& tally : grades) all.merge(tally);
    return all;
}

double ModelRuns::winRate(Skills skills) const {
    double rate = 0;
    forEachWin(*this, skills, moveLimit, [&](int /*moves*/, double share) { rate += share; });
    return std::min(1.0, rate);
}

Histogram ModelRuns::winningMoves(Skills skills, MoveLimit limit) const {
    Histogram wins;
    forEachWin(*this, skills, limit == MoveLimit::Apply ? moveLimit : std::nullopt,
               [&](int moves, double share) { wins.add(moves, std::llround(share * kAttempts)); });
    return wins;
}

std::optional<double> ModelRuns::lossProgress(Skills skills) const {
    const double lost = meanOver(
        *this, skills, [](const Tally& tally) { return static_cast<double>(tally.progressAtLoss.total()); });
    if (lost == 0) return std::nullopt;
    return meanOver(*this, skills,
                    [](const Tally& tally) {
                        return tally.progressAtLoss.mean().value_or(0) *
                               static_cast<double>(tally.progressAtLoss.total());
                    }) /
           lost / 100;
}

double ModelRuns::seconds(Skills skills, const Pace& pace) const {
    return meanOver(*this, skills, [&](const Tally& tally) { return pace.secondsFor(tally.activity); });
}

PlayTraits::PlayTraits(const ModelRuns& play, Skills skills) {
    // One middling win is added, so that a level with few has a steady length.
    const auto runs = static_cast<double>(play.runs());
    double wins = 1;
    double moves = kMiddlingMoves;
    forEachWin(play, skills, play.moveLimit, [&](int count, double share) {
        wins += share * runs;
        moves += share * runs * count;
    });
    logOdds = logOddsOf(softened(play.winRate(skills), runs));
    length = std::log(moves / wins / kMiddlingMoves);
}

double Audience::gain() const {
    return place && !calibration.gains.empty()
               ? calibration.gains[std::min<std::size_t>(*place, calibration.gains.size() - 1)]
               : 0;
}

double Audience::winRateOf(const ModelRuns& play) const {
    if (!isMapped(*this)) return ownRateOf(*this, play);
    const PlayTraits traits(play, calibration.skills);
    return mapped(*this, traits.logOdds, traits.length);
}

Interval Audience::samplingIntervalOf(const ModelRuns& play) const {
    const auto runs = static_cast<double>(play.runs());
    const Interval own = wilsonInterval(ownRateOf(*this, play), runs);
    if (!isMapped(*this) || runs == 0) return own;
    const double length = PlayTraits(play, calibration.skills).length;
    return {mapped(*this, logOddsOf(softened(own.low, runs)), length),
            mapped(*this, logOddsOf(softened(own.high, runs)), length)};
}

Interval Audience::intervalOf(const ModelRuns& play) const {
    if (!isMapped(*this)) return samplingIntervalOf(play);
    // Near 0 and 1, a handful of attempts is a long way in log odds.
    constexpr double kMargin = 0.01;
    const double middle = logOddsOf(winRateOf(play));
    return {std::max(0.0, shareOf(middle - calibration.scatter) - kMargin),
            std::min(1.0, shareOf(middle + calibration.scatter) + kMargin)};
}

ModelRunner::ModelRunner(const Level& level, PlaytestPlan plan) {
    play_.moveLimit = infoOf(level).moveLimit;
    // Far enough to judge any limit that would take this one's place.
    if (play_.moveLimit) plan.maxMoves = 2 * std::min(*play_.moveLimit, plan.maxMoves / 2) + 10;
    tester_ = playtesterFor(level, plan);
}

const ModelRuns& ModelRunner::playUpTo(std::int64_t runs, const Budget& budget) {
    const ByGrade<double> shares = Skills().shares();
    for (std::int64_t run = play_.runs(); run < runs; ++run) {
        if (!play_.add(*tester_, run, gradeOfRun(shares, run), budget)) break;
    }
    return play_;
}

ModelRuns modelRunsOf(const Level& level, const Budget& budget, const Pace& pace, std::uint64_t seed,
                      int runs) {
    // Without a timer the result is cached for every pace, so it must not show which one played it.
    const Pace played = infoOf(level).timeLimit ? pace : Pace();
    ModelRuns play = ModelRunner(level, {.seed = seed, .moveLimit = MoveLimit::Ignore, .pace = played})
                         .playUpTo(runs, budget);
    const Tally all = play.total();
    for (int percent = 1; percent <= 100 && all.winningSeconds.total() > 0; ++percent)
        play.winningSpread.push_back(
            static_cast<int>(std::lround(1000.0 * *all.winningSeconds.percentile(percent) *
                                         static_cast<double>(all.winningSeconds.total()) /
                                         std::max(1.0, played.secondsFor(all.activityInWins)))));
    play.timedWins = all.winningSeconds.total();
    for (Tally& tally : play.grades)
        tally = {.runs = tally.runs,
                 .winningMoves = tally.winningMoves,
                 .progressAtLoss = tally.progressAtLoss,
                 .activityInWins = tally.activityInWins,
                 .activity = tally.activity};
    // Help matters only as far as the level is lost, so an easy one needs fewer of its losses.
    constexpr int kFewestLosses = 20;
    const auto wanted =
        std::max<std::size_t>(kFewestLosses, std::lround(ModelRuns::kLossesKept * (1 - play.winRate({}))));
    play.losses.resize(std::min(play.losses.size(), wanted));
    return play;
}

}  // namespace sw
