#include "players/report/review_table.h"
#include "review/stars.h"
#include "support/paint/look.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

/// The levels that a dialog is about.
class StarScope {
    Q_DECLARE_TR_FUNCTIONS(sw::Scope)

public:
    explicit StarScope(const ReviewContext& context) : context_(context) {}

    void describe(PropertyList& properties) {
        properties.choice({tr("In")}, isForAll_,
                          {tr("The %1").arg(look::counted(std::ssize(context_.pack().selection()),
                                                          look::Unit::ChosenLevel)),
                           tr("The whole pack")});
    }
    std::vector<int> levels() const {
        return isForAll_ ? context_.pack().allLevels() : context_.pack().selection();
    }

private:
    const ReviewContext& context_;
    bool isForAll_ = false;
};

QString medianOf(std::vector<double> shares) {
    std::ranges::sort(shares);
    return QString("%1%").arg(qRound(100 * shares[shares.size() / 2]));
}

QString leftAlone(std::ptrdiff_t levels) {
    return levels > 0 ? QObject::tr(" No win is known yet for %1, which will be left alone.")
                            .arg(look::counted(levels, look::Unit::Level))
                      : "";
}

using StarsOf = std::function<std::optional<StarOverride>(const ReviewRow&)>;

/// `wanted` is the share that three stars were asked to have.
QString previewOfStars(const ReviewContext& context, const std::vector<int>& levels, const StarsOf& starsOf,
                       std::optional<double> wanted) {
    constexpr double kFarOff = 0.1;
    std::array<std::vector<double>, 3> shares;
    int skipped = 0;
    int farOff = 0;
    for (const int level : levels) {
        const ReviewRow& row = context.review().rows[level];
        const std::optional<StarOverride> own = starsOf(row);
        const auto stars =
            own ? thresholdsFor(*own, row.best(), context.pack().pack().manifest().stars) : std::nullopt;
        const std::optional<Histogram> wins = row.wins();
        skipped += !own;
        if (!stars || !wins || wins->total() == 0) continue;
        const std::array<double, 3> found = starShares(*wins, *stars);
        for (std::size_t count = 0; count < shares.size(); ++count)
            shares.at(count).push_back(found.at(count));
        farOff += wanted && std::abs(found.back() - *wanted) > kFarOff;
    }
    if (shares.front().empty()) return leftAlone(skipped).trimmed();
    return QObject::tr("Of the predicted wins%1:  ★★★ %2   ★★ %3   ★ %4.")
               .arg(shares.front().size() > 1 ? QObject::tr(", at the median") : "", medianOf(shares[2]),
                    medianOf(shares[1]), medianOf(shares[0])) +
           (farOff > 0 ? QObject::tr(" On %1, three stars miss that share by more than 10 points, since too "
                                     "many wins have the same length.")
                             .arg(look::counted(farOff, look::Unit::Level))
                       : "") +
           leftAlone(skipped);
}

}  // namespace

void askForThresholds(QWidget& parent, ReviewContext& context) {
    enum class Way { Suggest, Multiply, Set, Default };
    Way way = Way::Suggest;
    StarScope scope(context);
    double threeShare = kUsualThreeStarShare;
    double twoShare = kUsualTwoStarShare;
    StarRule rule = context.pack().pack().manifest().stars;
    StarThresholds fixed =
        context.currentRow() ? context.currentRow()->stars().value_or(StarThresholds()) : StarThresholds();
    const StarsOf starsOf = [&](const ReviewRow& row) -> std::optional<StarOverride> {
        if (way == Way::Default) return StarOverride();
        std::optional<StarThresholds> stars = way == Way::Set ? fixed : thresholdsFor({}, row.best(), rule);
        if (way == Way::Suggest) {
            const std::optional<Histogram> wins = row.wins();
            stars = stars && wins ? suggestThresholds(*wins, row.best()->moves, threeShare, twoShare)
                                  : std::nullopt;
        }
        return stars ? std::optional(StarOverride{stars->three, stars->two, way == Way::Suggest})
                     : std::nullopt;
    };
    FormDialog dialog(parent, QObject::tr("Star Thresholds"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        scope.describe(properties);
        properties.choice({QObject::tr("Thresholds")}, way,
                          {QObject::tr("Suggested for target shares"), QObject::tr("Multiples of the best"),
                           QObject::tr("Numbers of moves"), QObject::tr("The pack's default")});
        if (way == Way::Suggest) {
            properties.percent({QObject::tr("Three stars"), QObject::tr("Of the wins, as nearly as can be")},
                               threeShare);
            properties.percent({QObject::tr("Two or more"), QObject::tr("Of the wins, as nearly as can be")},
                               twoShare);
        } else if (way == Way::Multiply) {
            properties.number({QObject::tr("Three stars")}, rule.three, {1, StarRule::kGreatest, 2, " ×"});
            properties.number({QObject::tr("Two stars")}, rule.two, {1, StarRule::kGreatest, 2, " ×"});
        } else if (way == Way::Set) {
            properties.count({QObject::tr("Three stars")}, fixed.three, 0, kMaxCount);
            properties.count({QObject::tr("Two stars")}, fixed.two, 0, kMaxCount);
        }
        properties.note(previewOfStars(context, scope.levels(), starsOf,
                                       way == Way::Suggest ? std::optional(threeShare) : std::nullopt));
    }));
    if (dialog.exec() == QDialog::Accepted)
        context.setStars(QObject::tr("Change thresholds"), scope.levels(), starsOf);
}

void askForMoveLimits(QWidget& parent, ReviewContext& context) {
    enum class Way { KeepWins, MeetTarget, None };
    Way way = Way::KeepWins;
    StarScope scope(context);
    double kept = 0.9;
    std::vector<int> levels;
    std::vector<std::optional<int>> limits;
    const auto preview = [&] {
        levels.clear();
        limits.clear();
        std::vector<double> before;
        std::vector<double> after;
        for (const int level : scope.levels()) {
            const ReviewRow& row = context.review().rows[level];
            if (!row.winRate || !row.best() || (way == Way::MeetTarget && !row.targetWinRate)) continue;
            const Audience audience = audienceAt(context.pack().pack().manifest(), row.slot);
            ModelRuns play{row.runs()->grades};
            const double wanted =
                way == Way::MeetTarget ? *row.targetWinRate : kept * audience.winRateOf(play);
            play.moveLimit =
                way == Way::None ? std::nullopt : suggestMoveLimit(play, audience, row.best()->moves, wanted);
            if (!play.moveLimit && way != Way::None) continue;
            levels.push_back(level);
            limits.push_back(play.moveLimit);
            before.push_back(*row.winRate);
            after.push_back(audience.winRateOf(play));
        }
        if (levels.empty())
            return QString(way == Way::MeetTarget
                               ? QObject::tr("None of them has both a win and a target win rate.")
                               : QObject::tr("The model has won none of them yet."));
        return QObject::tr("%1 win rate goes from %2 to %3.")
            .arg(levels.size() > 1 ? QObject::tr("In %1, the median")
                                         .arg(look::counted(std::ssize(levels), look::Unit::Level))
                 : limits.front()
                     ? QObject::tr("With %1, the").arg(look::counted(*limits.front(), look::Unit::Move))
                     : QObject::tr("The"),
                 medianOf(before), medianOf(after));
    };
    FormDialog dialog(parent, QObject::tr("Move Limits"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        scope.describe(properties);
        properties.choice({QObject::tr("Limit")}, way,
                          {QObject::tr("Keeps a share of the wins"), QObject::tr("Meets the target curve"),
                           QObject::tr("None")});
        if (way == Way::KeepWins)
            properties.percent({QObject::tr("Keeps"), QObject::tr("Of the predicted wins without a limit")},
                               kept);
        properties.note(preview());
    }));
    if (dialog.exec() != QDialog::Accepted) return;
    preview();
    context.pack().pack().editLevels(
        levels,
        {QObject::tr("Change move limits"),
         [limits](Level& level, int place) { infoOf(level).moveLimit = limits[place]; },
         [](Level& level, const Level& before) { infoOf(level).moveLimit = infoOf(before).moveLimit; }});
}

void askForTimers(QWidget& parent, ReviewContext& context) {
    bool removes = false;
    StarScope scope(context);
    double kept = 0.9;
    std::vector<int> levels;
    std::vector<std::optional<int>> limits;
    const auto preview = [&] {
        levels.clear();
        limits.clear();
        for (const int level : scope.levels()) {
            const ReviewRow& row = context.review().rows[level];
            const Pace pace{row.summary->feel, context.review().calibration.thinking};
            const std::optional<int> limit =
                removes || !row.runs() ? std::nullopt : suggestTimeLimit(*row.runs(), pace, kept);
            if (!limit && !removes) continue;
            levels.push_back(level);
            limits.push_back(limit);
        }
        if (removes) return QString();
        if (levels.empty()) return QObject::tr("The model has won none of them yet.");
        const auto [least, most] = std::ranges::minmax(limits);
        return (least == most ? QObject::tr("The timer is %1").arg(look::clock(*least))
                              : QObject::tr("The timers run from %1 to %2")
                                    .arg(look::clock(*least), look::clock(*most))) +
               ", " + paceIn(context.review().calibration) + ".";
    };
    FormDialog dialog(parent, QObject::tr("Timers"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        scope.describe(properties);
        properties.choice({QObject::tr("Timer")}, removes,
                          {QObject::tr("Keeps a share of the wins"), QObject::tr("None")});
        if (!removes)
            properties.percent({QObject::tr("Keeps"), QObject::tr("Of the predicted wins without a timer")},
                               kept);
        properties.note(preview());
    }));
    if (dialog.exec() != QDialog::Accepted) return;
    preview();
    context.pack().pack().editLevels(
        levels,
        {QObject::tr("Change timers"),
         [limits](Level& level, int place) { infoOf(level).timeLimit = limits[place]; },
         [](Level& level, const Level& before) { infoOf(level).timeLimit = infoOf(before).timeLimit; }});
}

}  // namespace sw
