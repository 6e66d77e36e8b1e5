#include "report/review_table.h"

#include "report/maybe.h"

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
    return {mark + QString::number(row.best()->moves) + (row.facts->hidesItems ? "°" : ""),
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

Cell rateOf(std::optional<double> rate, Interval interval) {
    if (!rate) return {};
    return {share(rate).text +
                QString(" (%1–%2)").arg(qRound(100 * interval.low)).arg(qRound(100 * interval.high)),
            rate};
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

Cell ofPlayers(const ReviewRow& row, Cell cell) {
    if (row.arePlayersOutdated && !cell.text.isEmpty()) cell.text += "†";
    return cell;
}

using Row = const ReviewRow&;
using Columns = std::vector<ReviewColumn>;

void addForecast(Columns& columns, const PackReview& review) {
    columns.push_back(
        {QObject::tr("Win rate"),
         review.calibration.isCalibrated()
             ? QObject::tr("Predicted wins over all attempts, with a 90% interval")
             : QObject::tr(
                   "The model crowd's wins at a first attempt, with their 95% interval. Uncalibrated"),
         [](Row row) { return rateOf(row.winRate, row.interval); }, Kind::Rate});
    if (std::ranges::any_of(review.rows, [](Row row) { return row.targetWinRate.has_value(); }))
        columns.push_back({QObject::tr("Target"),
                           QObject::tr("The win rate that its chapter's curve asks for"),
                           [](Row row) { return share(row.targetWinRate); }});
    if (review.hasPlayers)
        columns.push_back(
            {QObject::tr("Players"),
             QObject::tr("Your players' wins over all attempts; † marks a level that has been edited since"),
             [](Row row) { return ofPlayers(row, share(maybe(row.players, &PlayerRecord::winRate))); }});
    columns.push_back(
        {QObject::tr("Tries"), QObject::tr("Attempts for each player who passes, by the forecast"),
         [](Row row) {
             return figure(row.winRate ? maybe(row.retention, &Retention::attemptsToPass) : std::nullopt, 1);
         }});
    columns.push_back({QObject::tr("Reach"),
                       QObject::tr("The share of all starters who get this far, by the forecast"),
                       [](Row row) { return share(maybe(row.retention, &Retention::reach)); }});
}

void addStars(Columns& columns, const PackReview& review, BotKind bot) {
    columns.push_back({QObject::tr("Best"),
                       QObject::tr("The proven optimum. ≤ marks the best known win, and ≈ the skilled bot's "
                                   "on a dealt level. ° marks that of a player who sees the face-down items"),
                       bestOf});
    if (std::ranges::any_of(review.rows, [](Row row) { return row.facts->par.has_value(); }))
        columns.push_back({QObject::tr("Par"), QObject::tr("The par that the level had in the game's files"),
                           [](Row row) { return figure(row.facts->par); }});
    columns.push_back({QObject::tr("★★★ moves"),
                       QObject::tr("The most moves for three stars; * marks an override"), [](Row row) {
                           return thresholdOf(row, &StarThresholds::three,
                                              row.facts->stars.three.has_value());
                       }});
    columns.push_back(
        {QObject::tr("★★ moves"), QObject::tr("The most moves for two stars; * marks an override"),
         [](Row row) { return thresholdOf(row, &StarThresholds::two, row.facts->stars.two.has_value()); }});
    for (int stars = 3; stars > 0; --stars)
        columns.push_back({QObject::tr("%1 share").arg(QString(stars, u'★')),
                           QObject::tr("The %1's wins with %2")
                               .arg(titleOf(bot).toLower(), look::counted(stars, look::Unit::Star)),
                           [=](Row row) {
                               return share(maybe(row.sharesOf(bot),
                                                  [&](const auto& shares) { return shares.at(stars - 1); }));
                           }});
}

void addBots(Columns& columns, const PackReview& review, BotKind bot) {
    columns.push_back({titleOf(bot), QObject::tr("Its win rate without help, and its 95% interval"),
                       [bot](Row row) {
                           return row.tallyOf(bot)
                                      ? rateOf(row.tallyOf(bot)->winRate(), row.tallyOf(bot)->winInterval())
                                      : Cell();
                       },
                       Kind::Rate});
    columns.push_back({QObject::tr("Score"),
                       QObject::tr("Difficulty from 0 to 100, from the bots and exact analysis"),
                       [](Row row) { return figure(row.score); }});
    if (std::ranges::any_of(review.rows, [](Row row) { return row.facts->hidesItems; }))
        columns.push_back(
            {QObject::tr("Price of not knowing"),
             QObject::tr(
                 "What face-down items cost the skilled bot: moves in a win, and points of its win rate"),
             priceOf});
    if (review.hasEconomy) {
        columns.push_back({QObject::tr("With help"),
                           QObject::tr("The casual bot's win rate with hints, undos and boosters"),
                           [](Row row) { return share(maybe(row.facts->helped, &HelpedTally::winRate)); }});
        columns.push_back(
            {QObject::tr("Ads"), QObject::tr("Rewarded ads and interstitials in one of its attempts"),
             [](Row row) { return figure(maybe(row.facts->helped, &HelpedTally::adsPerAttempt), 2); }});
    }
    columns.push_back({QObject::tr("Dead ends"),
                       QObject::tr("The share of all positions from which no win is left"),
                       [](Row row) { return share(maybe(row.facts->metrics, &LevelMetrics::deadEnds)); }});
}

}  // namespace

QString titleOf(BotKind bot) {
    return bot == BotKind::Player
               ? QObject::tr("Crowd")
               : QObject::tr("%1 bot").arg(look::sentence(std::string(nameOf(bot))).chopped(1));
}

QStringList flagLabelsOf(const ReviewRow& row) {
    QStringList labels;
    for (const Flag& flag : row.flags) labels << QString::fromUtf8(flag.label);
    labels.removeDuplicates();
    return labels;
}

QString tagOf(const ReviewRow& row) {
    return row.slot.parent ? QObject::tr("Variant")
                           : QString::fromUtf8(kTagNames.at(static_cast<std::size_t>(row.slot.tag)));
}

QString mechanicsIn(const ReviewRow& row) {
    QStringList names;
    for (const std::string_view key : row.facts->contents.mechanics)
        names << QString::fromUtf8(mechanicNameOf(key));
    return names.join(", ");
}

std::vector<ReviewColumn> reviewColumns(const PackReview& review, BotKind bot) {
    Columns columns{
        {"#", QObject::tr("The level's number"), [](Row row) { return Cell{row.label(), row.index}; }},
        {QObject::tr("Level"), QObject::tr("Its name"), [](Row row) { return Cell{row.facts->name}; },
         Kind::Name},
        {QObject::tr("Flags"), QObject::tr("What to look at"), flagsOf, Kind::Flags}};
    addForecast(columns, review);
    const auto addWords = [&](const QString& title, const QString& tip, QString (*wordsOf)(Row), Kind kind) {
        if (std::ranges::any_of(review.rows, [&](Row row) { return !wordsOf(row).isEmpty(); }))
            columns.push_back({title, tip, [wordsOf](Row row) { return Cell{wordsOf(row)}; }, kind});
    };
    addWords(QObject::tr("Tag"), QObject::tr("What its chapter's recipe makes of its place"), tagOf,
             Kind::Tag);
    addWords(QObject::tr("Mechanics"), QObject::tr("Those that it has"), mechanicsIn, Kind::Words);
    columns.push_back({QObject::tr("Review"), QObject::tr("An approval lapses when the gameplay changes"),
                       [](Row row) { return Cell{QString::fromUtf8(nameOf(row.facts->status))}; },
                       Kind::Status});
    addStars(columns, review, bot);
    if (review.hasPlayers)
        columns.push_back(
            {QObject::tr("Their moves"),
             QObject::tr("Your players' moves; † marks a level that has been edited since"),
             [](Row row) { return ofPlayers(row, figure(maybe(row.players, &PlayerRecord::moves), 1)); }});
    addBots(columns, review, bot == BotKind::Player ? BotKind::Casual : bot);
    return columns;
}

CurvePicture curveOf(const PackReview& review, const ChapterReview& chapter) {
    CurvePicture picture{.targets = chapter.targets,
                         .isOnScore = chapter.isOnScore,
                         .isCalibrated = review.calibration.isCalibrated()};
    for (const int level : chapter.levels) {
        const ReviewRow& row = review.rows[level];
        const PlayerRecord* players = row.currentPlayers();
        const bool isForecast = picture.isCalibrated && !picture.isOnScore && row.winRate && !players;
        picture.firstNumber = row.slot.number - row.slot.place;
        picture.reach.push_back(row.retention->reach);
        picture.bars.push_back({chapter.difficulties[row.slot.place],
                                row.flags.empty() ? CurvePicture::Mark::Plain : CurvePicture::Mark::Flagged,
                                row.facts->isPinned,
                                players ? std::optional(1 - players->winRate()) : std::nullopt,
                                isForecast ? std::optional(row.interval) : std::nullopt});
    }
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
        {count([](const ReviewRow& row) { return row.facts->status == ReviewStatus::Approved; }),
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
