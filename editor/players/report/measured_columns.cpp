#include "players/report/measured_columns.h"

#include "players/report/maybe.h"

namespace sw {
namespace {

using MeasuredFigure = std::function<std::optional<double>(const Measured&)>;

class MeasuredColumns {
public:
    explicit MeasuredColumns(const PackReview& review) : review_(review) {}

    void addShare(const QString& title, const QString& tip, const MeasuredFigure& figure, int decimals = 0) {
        add(title, tip, figure, [decimals](double share, const Measured& /*each*/) {
            return QString::number(100 * share, 'f', decimals) + "%";
        });
    }
    void addNumber(const QString& title, const QString& tip, const MeasuredFigure& figure, int decimals = 0) {
        add(title, tip, figure, [decimals](double number, const Measured& /*each*/) {
            return QString("%L1").arg(number, 0, 'f', decimals);
        });
    }
    /// With the number of attempts, since 100% of one is not 100% of a thousand. `recordOf` may give null.
    void addWinRate(const QString& title, const QString& tip,
                    const std::function<const PlayerRecord*(const Measured&)>& recordOf) {
        const auto rateOf = [recordOf](const Measured& each) {
            const PlayerRecord* record = recordOf(each);
            return record && record->attempts > 0 ? std::optional(record->winRate()) : std::nullopt;
        };
        add(title, tip, rateOf, [recordOf](double rate, const Measured& each) {
            return QObject::tr("%1% of %L2").arg(100 * rate, 0, 'f', 0).arg(recordOf(each)->attempts);
        });
    }

    std::vector<ReviewColumn> columns;

private:
    void add(const QString& title, const QString& tip, const MeasuredFigure& figure,
             const std::function<QString(double, const Measured&)>& textOf) {
        if (std::ranges::none_of(review_.rows,
                                 [&](const ReviewRow& row) { return row.measured && figure(*row.measured); }))
            return;
        columns.push_back(
            {title, tip, [figure, textOf](const ReviewRow& row) {
                 const std::optional<double> value = row.measured ? figure(*row.measured) : std::nullopt;
                 if (!value) return ReviewColumn::Cell();
                 return ReviewColumn::Cell{
                     textOf(*value, *row.measured) + (row.arePlayersOutdated() ? "†" : ""), value};
             }});
    }

    const PackReview& review_;
};

std::set<std::string> armNamesIn(const PackReview& review) {
    std::set<std::string> names;
    for (const ReviewRow& row : review.rows) {
        if (!row.measured) continue;
        for (const Measured::Arm& arm : row.measured->arms) names.insert(arm.name);
    }
    return names;
}

const Measured::Arm* armNamed(const Measured& measured, const std::string& name) {
    const auto found = std::ranges::find(measured.arms, name, &Measured::Arm::name);
    return found == measured.arms.end() ? nullptr : &*found;
}

QString shortNameOf(const std::string& arm) {
    constexpr int kLongest = 16;
    const QString name = QString::fromStdString(arm).simplified();
    return name.size() > kLongest ? name.left(kLongest / 2) + "…" + name.right(kLongest / 2 - 1) : name;
}

}  // namespace

std::vector<ReviewColumn> measuredRateColumns(const PackReview& review) {
    MeasuredColumns table(review);
    table.addWinRate(
        QObject::tr("Actual win rate"),
        (review.counting.leavesOutUnfinished
             ? QObject::tr("Your players' wins over the attempts that they finished")
             : QObject::tr("Your players' wins over all attempts, with the unfinished as lost")) +
            QObject::tr(". † marks a level that has been edited since"),
        [](const Measured& each) { return &each.counted; });
    for (const std::string& name : armNamesIn(review))
        table.addWinRate(QObject::tr("Won in %1").arg(shortNameOf(name)),
                         QObject::tr("The win rate in this arm of the A/B test"),
                         [name](const Measured& each) {
                             return armNamed(each, name) ? &armNamed(each, name)->record : nullptr;
                         });
    table.addShare(QObject::tr("Lost here"),
                   QObject::tr("Of those who started it, the share who never started the next level"),
                   &Measured::lost, 1);
    return table.columns;
}

std::vector<ReviewColumn> measuredReachColumns(const PackReview& review) {
    MeasuredColumns table(review);
    table.addShare(QObject::tr("Actual reach"),
                   QObject::tr("The share of the starters who got to it, in the order that they played"),
                   &Measured::reach);
    for (const std::string& name : armNamesIn(review))
        table.addShare(QObject::tr("Reach in %1").arg(shortNameOf(name)),
                       QObject::tr("The reach in this arm of the A/B test"), [name](const Measured& each) {
                           return armNamed(each, name) ? armNamed(each, name)->reach : std::nullopt;
                       });
    return table.columns;
}

std::vector<ReviewColumn> measuredDetailColumns(const PackReview& review) {
    const auto perAttempt = [](std::optional<double> PlayerRecord::* total) {
        return [total](const Measured& each) {
            return each.record.*total ? std::optional(*(each.record.*total) / each.record.attempts)
                                      : std::nullopt;
        };
    };
    MeasuredColumns table(review);
    table.addNumber(QObject::tr("Wins"), QObject::tr("Attempts that were won"),
                    [](const Measured& each) { return each.all.wins; });
    table.addNumber(
        QObject::tr("Losses"),
        QObject::tr("Attempts that were lost; all that were not won, if the export does not tell them apart"),
        [](const Measured& each) { return each.all.losses(); });
    table.addNumber(QObject::tr("Unfinished"),
                    QObject::tr("Attempts that were quit, restarted or never ended"),
                    [](const Measured& each) { return each.all.unfinished; });
    table.addNumber(QObject::tr("Clean wins"), QObject::tr("Wins without a booster or a continue"),
                    [](const Measured& each) {
                        return maybe(each.record.helpedWins,
                                     [&](int helped) { return each.record.wins - helped; });
                    });
    table.addNumber(QObject::tr("Helped wins"), QObject::tr("Wins after a booster or a continue"),
                    [](const Measured& each) { return each.record.helpedWins; });
    table.addNumber(
        QObject::tr("Actual moves"), QObject::tr("In an average win of your players"),
        [](const Measured& each) { return each.all.moves; }, 1);
    table.addNumber(QObject::tr("Seconds"), QObject::tr("Of an average attempt that was won or lost"),
                    [](const Measured& each) { return each.record.seconds; });
    table.addNumber(QObject::tr("Continues"), QObject::tr("Used in an average attempt"),
                    perAttempt(&PlayerRecord::continues), 2);
    table.addNumber(QObject::tr("Boosters"), QObject::tr("Used in an average attempt"),
                    perAttempt(&PlayerRecord::boosters), 2);
    table.addNumber(QObject::tr("Actual ads"), QObject::tr("Seen in or after an average attempt"),
                    perAttempt(&PlayerRecord::ads), 2);
    table.addNumber(
        QObject::tr("Revenue"), QObject::tr("US dollars from purchases and ads, in or after all attempts"),
        [](const Measured& each) { return each.record.revenue; }, 2);
    return table.columns;
}

std::vector<CurvePicture::Funnel> measuredFunnelsOf(const PackReview& review, const ChapterReview& chapter) {
    std::vector<CurvePicture::Funnel> funnels;
    const auto add = [&](const QString& name, const MeasuredFigure& reachOf) {
        CurvePicture::Funnel funnel{name};
        funnel.reach.reserve(chapter.levels.size());
        for (const int level : chapter.levels)
            funnel.reach.push_back(review.rows[level].measured ? reachOf(*review.rows[level].measured)
                                                               : std::nullopt);
        if (std::ranges::any_of(funnel.reach, [](std::optional<double> reach) { return reach.has_value(); }))
            funnels.push_back(std::move(funnel));
    };
    for (const std::string& name : armNamesIn(review))
        add(shortNameOf(name), [&](const Measured& each) {
            return armNamed(each, name) ? armNamed(each, name)->reach : std::nullopt;
        });
    if (funnels.empty()) add(QObject::tr("Measured"), &Measured::reach);
    return funnels;
}

}  // namespace sw
