#include "players/report/review_table.h"

#include "players/report/maybe.h"
#include "players/report/measured_columns.h"

namespace sw {

namespace {

using Cell = ReviewColumn::Cell;
using Kind = ReviewColumn::Kind;

Cell figure(std::optional<double> value, int decimals = 0) {
    return {value ? QString::number(*value, 'f', decimals) : "", value};
}

Cell share(std::optional<double> value) {
    return {value ? QString::number(qRound(100 * *value)) + "%" : "", value};
}

Cell bestOf(const ReviewRow& row) {
    if (!row.best()) return {};
    const QString mark = std::array{"", "≤ ", "≈ "}.at(static_cast<std::size_t>(row.best()->basis));
    return {mark + QString::number(row.best()->moves) + (row.summary->hidesItems ? "°" : ""),
            row.best()->moves};
}

Cell thresholdOf(const ReviewRow& row, int StarThresholds::* moves, bool isOverride) {
    if (!row.stars()) return {};
    const int value = *row.stars().*moves;
    return {QString::number(value) + (isOverride ? "*" : ""), value};
}

Cell flagsOf(const ReviewRow& row) {
    const QStringList labels = flagLabelsOf(row);
    if (labels.empty()) return {};
    // What is wrong with a level itself comes before its place on the curve.
    const bool isOfTheCurve = row.flags.front().label == "Spike" || row.flags.front().label == "Flat";
    return {labels.join(", "),
            -100.0 * row.hasError() + 10 * isOfTheCurve - static_cast<double>(labels.size())};
}

Cell priceOf(const ReviewRow& row) {
    const auto price = row.priceOfNotKnowing();
    if (!price) return {};
    QStringList costs;
    if (price->moves) costs << QString::asprintf("%+.1f moves", *price->moves);
    if (const int points = qRound(-100 * price->winRate); points != 0)
        costs << QString::asprintf("%+d%%", points);
    return {costs.join(", "), price->moves.value_or(0)};
}

using Row = const ReviewRow&;
using Columns = std::vector<ReviewColumn>;

void addForecast(Columns& columns, const PackReview& review) {
    columns.push_back({QObject::tr("Win rate"),
                       review.calibration.isCalibrated()
                           ? QObject::tr("Predicted wins over all attempts, with a 90% interval")
                           : QObject::tr("Predicted wins at a first attempt, with a 95% interval. The model "
                                         "of players is uncalibrated"),
                       [](Row row) {
                           return row.winRate ? Cell{look::winRate(*row.winRate, row.interval), row.winRate}
                                              : Cell();
                       },
                       Kind::Rate});
    if (std::ranges::any_of(review.rows, [](Row row) { return row.targetWinRate.has_value(); }))
        columns.push_back({QObject::tr("Target"),
                           QObject::tr("The win rate that its chapter's curve asks for"),
                           [](Row row) { return share(row.targetWinRate); }});
    std::ranges::move(measuredRateColumns(review), std::back_inserter(columns));
    columns.push_back(
        {QObject::tr("Tries"), QObject::tr("Attempts for each player who passes, by the forecast"),
         [](Row row) {
             return figure(row.winRate ? maybe(row.retention, &Retention::attemptsToPass) : std::nullopt, 1);
         }});
    columns.push_back({QObject::tr("Reach"),
                       QObject::tr("The share of all starters who get this far, by the forecast"),
                       [](Row row) { return share(maybe(row.retention, &Retention::reach)); }});
    std::ranges::move(measuredReachColumns(review), std::back_inserter(columns));
}

void addLossesAndTime(Columns& columns, const PackReview& review) {
    columns.push_back(
        {QObject::tr("Losers get"),
         QObject::tr("How far lost games get, by the forecast. Under 20% is an early wall; at 40%, "
                     "losers come close"),
         [](Row row) { return share(row.lossProgress()); }});
    columns.push_back({QObject::tr("Minutes"),
                       QObject::tr("For each player who passes, with the lost attempts, %1")
                           .arg(paceIn(review.calibration)),
                       [](Row row) { return figure(row.minutes(), 1); }});
}

void addStars(Columns& columns, const PackReview& review) {
    columns.push_back(
        {QObject::tr("Best"),
         QObject::tr("The proven optimum. ≤ marks the best known win, and ≈ a good win of the model's "
                     "on a dealt level. ° marks that of a player who sees the face-down items"),
         bestOf});
    if (!review.hasStars) return;
    if (std::ranges::any_of(review.rows, [](Row row) { return row.summary->par.has_value(); }))
        columns.push_back(
            {QObject::tr("Par"),
             QObject::tr(
                 "The par in the game's files, as imported or last exported. The game gives three stars "
                 "for it, so the shares follow it unless the level has a threshold of its own"),
             [](Row row) { return figure(row.summary->par); }});
    columns.push_back({QObject::tr("★★★ moves"),
                       QObject::tr("The most moves for three stars; * marks an override"), [](Row row) {
                           return thresholdOf(row, &StarThresholds::three,
                                              row.summary->stars.three.has_value());
                       }});
    columns.push_back(
        {QObject::tr("★★ moves"), QObject::tr("The most moves for two stars; * marks an override"),
         [](Row row) { return thresholdOf(row, &StarThresholds::two, row.summary->stars.two.has_value()); }});
    for (int stars = 3; stars > 0; --stars)
        columns.push_back({QObject::tr("%1 share").arg(QString(stars, u'★')),
                           QObject::tr("The share of the predicted wins with %1")
                               .arg(look::counted(stars, look::Unit::Star)),
                           [=](Row row) {
                               return share(maybe(row.starShares(),
                                                  [&](const auto& shares) { return shares.at(stars - 1); }));
                           }});
}

void addHelp(Columns& columns, const PackReview& review) {
    if (std::ranges::any_of(review.rows, [](Row row) { return row.summary->hidesItems; }))
        columns.push_back(
            {QObject::tr("Price of not knowing"),
             QObject::tr("What face-down items cost the model: moves in a win, and points of the win rate"),
             priceOf});
    if (review.hasEconomy) {
        columns.push_back({QObject::tr("With help"),
                           QObject::tr("The predicted win rate with hints, undos and boosters"),
                           [](Row row) { return share(row.helpedWinRate()); }});
        columns.push_back({QObject::tr("Ads"), QObject::tr("Rewarded ads and interstitials in one attempt"),
                           [](Row row) { return figure(row.adsPerAttempt(), 2); }});
    }
}

}  // namespace

QStringList flagLabelsOf(const ReviewRow& row) {
    QStringList labels;
    for (const Flag& flag : row.flags) labels << QString::fromUtf8(flag.label);
    labels.removeDuplicates();
    return labels;
}

QString paceIn(const Calibration& calibration) {
    return calibration.timedLevels > 0 ? QObject::tr("at the pace of your players on %1")
                                             .arg(look::counted(calibration.timedLevels, look::Unit::Level))
                                       : QObject::tr("at an assumed pace");
}

QString lengthOf(const ChapterReview& chapter) {
    return QObject::tr("about %L1 min").arg(chapter.minutes, 0, 'f', chapter.minutes < 10 ? 1 : 0);
}

QString tagOf(const ReviewRow& row) {
    return row.slot.isPooled ? QObject::tr("Pool")
           : row.slot.parent ? QObject::tr("Variant")
                             : QString::fromUtf8(kTagNames.at(static_cast<std::size_t>(row.slot.tag)));
}

QString mechanicsIn(const ReviewRow& row) {
    QStringList names;
    for (const std::string_view key : row.summary->contents.mechanics)
        names << QString::fromUtf8(mechanicNameOf(key));
    return names.join(", ");
}

std::vector<ReviewColumn> reviewColumns(const PackReview& review) {
    Columns columns{
        {"#", QObject::tr("The level's number"), [](Row row) { return Cell{row.label(), row.index}; }},
        {QObject::tr("Level"), QObject::tr("Its name"), [](Row row) { return Cell{row.summary->name}; },
         Kind::Name},
        {QObject::tr("Flags"), QObject::tr("What to look at"), flagsOf, Kind::Flags}};
    addForecast(columns, review);
    addLossesAndTime(columns, review);
    const auto addWords = [&](const QString& title, const QString& tip, QString (*wordsOf)(Row), Kind kind) {
        if (std::ranges::any_of(review.rows, [&](Row row) { return !wordsOf(row).isEmpty(); }))
            columns.push_back({title, tip, [wordsOf](Row row) { return Cell{wordsOf(row)}; }, kind});
    };
    addWords(QObject::tr("Tag"), QObject::tr("What its chapter's recipe makes of its place"), tagOf,
             Kind::Tag);
    addWords(QObject::tr("Mechanics"), QObject::tr("Those that it has"), mechanicsIn, Kind::Words);
    columns.push_back({QObject::tr("Review"), QObject::tr("An approval lapses when the gameplay changes"),
                       [](Row row) { return Cell{QString::fromUtf8(nameOf(row.summary->status))}; },
                       Kind::Status});
    std::ranges::move(measuredDetailColumns(review), std::back_inserter(columns));
    addStars(columns, review);
    addHelp(columns, review);
    return columns;
}

CurvePicture curveOf(const PackReview& review, const ChapterReview& chapter) {
    CurvePicture picture{.targets = chapter.targets, .isCalibrated = review.calibration.isCalibrated()};
    for (const int level : chapter.levels) {
        const ReviewRow& row = review.rows[level];
        const PlayerRecord* players = row.currentPlayers();
        const bool isForecast = picture.isCalibrated && row.winRate && !players;
        picture.firstNumber = row.slot.number - row.slot.place;
        picture.reach.push_back(row.retention->reach);
        picture.bars.push_back({chapter.difficulties[row.slot.place],
                                row.flags.empty() ? CurvePicture::Mark::Plain : CurvePicture::Mark::Flagged,
                                row.summary->isPinned,
                                players ? std::optional(1 - players->winRate()) : std::nullopt,
                                isForecast ? std::optional(row.interval) : std::nullopt});
    }
    picture.measured = measuredFunnelsOf(review, chapter);
    return picture;
}

std::vector<Headline> headlinesOf(const PackReview& review) {
    const auto count = [&](auto holds) {
        return QString("%L1").arg(std::ranges::count_if(review.rows, holds));
    };
    const int levels = review.rows.empty() ? 0 : review.rows.back().slot.number;
    std::vector<Headline> headlines{
        {QString("%L1").arg(levels), levels == 1 ? QObject::tr("level") : QObject::tr("levels")},
        {count(&ReviewRow::hasError), QObject::tr("with errors")},
        {count([](const ReviewRow& row) { return !row.flags.empty(); }), QObject::tr("flagged")},
        {count([](const ReviewRow& row) { return row.summary->status == ReviewStatus::Approved; }),
         QObject::tr("approved")}};
    if (const auto miss = review.missOfTargets())
        headlines.push_back({QString::number(*miss, 'f', 1), QObject::tr("points off target")});
    if (const ReviewRow* last = review.lastRow())
        headlines.push_back(
            {share(last->retention->reach).text, QObject::tr("reach level %1").arg(last->label())});
    headlines.push_back(review.calibration.isCalibrated()
                            ? Headline{QString("±%1").arg(100 * review.calibration.error, 0, 'f', 1),
                                       QObject::tr("points of error")}
                            : Headline{{}, QObject::tr("uncalibrated")});
    return headlines;
}

}  // namespace sw
