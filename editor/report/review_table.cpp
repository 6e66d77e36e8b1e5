#include "report/review_table.h"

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
    QStringList labels;
    for (const Flag& flag : row.flags) labels << QString::fromUtf8(flag.label);
    labels.removeDuplicates();
    if (labels.empty()) return {};
    // What is wrong with a level itself comes before its place on the curve.
    const bool isOfTheCurve = labels.front() == "Spike" || labels.front() == "Flat";
    return {labels.join(", "),
            -100.0 * row.hasError() + 10 * isOfTheCurve - static_cast<double>(labels.size())};
}

Cell winRateOf(const Tally* tally) {
    if (!tally) return {};
    const Interval interval = tally->winInterval();
    return {share(tally->winRate()).text +
                QString(" (%1–%2)").arg(qRound(100 * interval.low)).arg(qRound(100 * interval.high)),
            tally->winRate()};
}

Cell sharesOf(const ReviewRow& row, BotKind bot) {
    const auto shares = row.sharesOf(bot);
    if (!shares) return {};
    return {QString("%1 / %2 / %3")
                .arg(qRound(100 * (*shares)[0]))
                .arg(qRound(100 * (*shares)[1]))
                .arg(qRound(100 * (*shares)[2])),
            (*shares)[2]};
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

template <class Holder, class Get>
std::optional<double> maybe(const Holder& holder, Get get) {
    return holder ? std::optional<double>(std::invoke(get, *holder)) : std::nullopt;
}

Cell ofPlayers(const ReviewRow& row, Cell cell) {
    if (row.arePlayersOutdated && !cell.text.isEmpty()) cell.text += "†";
    return cell;
}

QString csvCellOf(const QVariant& value) {
    if (value.typeId() != QMetaType::QString)
        return value.typeId() == QMetaType::Double ? QString::number(value.toDouble(), 'g', 10)
                                                   : value.toString();
    QString text = value.toString();
    // A spreadsheet would run it as a formula.
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QString("=+-@").contains(start))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

}  // namespace

QString titleOf(BotKind bot) {
    return look::sentence(std::string(nameOf(bot))).chopped(1);
}

std::vector<ReviewColumn> reviewColumns(const PackReview& review, BotKind bot) {
    using Row = const ReviewRow&;
    const QString who = "the " + titleOf(bot).toLower() + " bot";
    std::vector<ReviewColumn> columns{
        {"#", "The level's number", [](Row row) { return figure(row.number); }},
        {"Level", "Its name", [](Row row) { return Cell{row.facts->name}; }, Kind::Name},
        {"Flags", "What to look at", flagsOf, Kind::Flags},
        {"Review", "An approval lapses when the gameplay changes",
         [](Row row) { return Cell{QString::fromUtf8(nameOf(row.facts->status))}; }, Kind::Status},
        {"Score", "Difficulty from 0 to 100, from bots and exact analysis",
         [](Row row) { return figure(row.score); }},
        {"Best",
         "The proven optimum. ≤ marks the best known win, and ≈ the skilled bot's on a dealt level. ° marks "
         "that of a player who sees the face-down items",
         bestOf},
        {"★★★", "The most moves for three stars; * marks an override",
         [](Row row) {
             return thresholdOf(row, &StarThresholds::three, row.facts->stars.three.has_value());
         }},
        {"★★", "The most moves for two stars; * marks an override",
         [](Row row) { return thresholdOf(row, &StarThresholds::two, row.facts->stars.two.has_value()); }},
        {"Wins", "The win rate of " + who + " without help, and its 95% interval",
         [bot](Row row) { return winRateOf(row.tallyOf(bot)); }},
        {"Tries", "Attempts for each win of " + who,
         [bot](Row row) { return figure(maybe(row.tallyOf(bot), &Tally::attemptsPerWin), 1); }}};
    if (std::ranges::any_of(review.rows, [](Row row) { return row.facts->par.has_value(); })) {
        const auto best = std::ranges::find(columns, "Best", &ReviewColumn::title);
        columns.insert(best + 1, {"Par", "The par that the level had in the game's files",
                                  [](Row row) { return figure(row.facts->par); }});
    }
    if (std::ranges::any_of(review.rows, [](Row row) { return row.facts->hidesItems; }))
        columns.push_back(
            {"Price of not knowing",
             "What face-down items cost the skilled bot: moves in a win, and points of its win rate",
             priceOf});
    if (review.hasPlayers) {
        columns.push_back(
            {"Players", "Your players' win rate; † marks a level that has been edited since",
             [](Row row) { return ofPlayers(row, share(maybe(row.players, &PlayerRecord::winRate))); }});
        columns.push_back(
            {"Their moves", "Your players' moves; † marks a level that has been edited since",
             [](Row row) { return ofPlayers(row, figure(maybe(row.players, &PlayerRecord::moves), 1)); }});
    }
    if (review.hasEconomy) {
        columns.push_back({"With help", "The casual bot's win rate with hints, undos and boosters",
                           [](Row row) { return share(maybe(row.facts->helped, &HelpedTally::winRate)); }});
        columns.push_back({"Ads", "Rewarded ads and interstitials in one of its attempts", [](Row row) {
                               return figure(maybe(row.facts->helped, &HelpedTally::adsPerAttempt), 2);
                           }});
    }
    columns.push_back({"Dead ends", "The share of all positions from which no win is left",
                       [](Row row) { return share(maybe(row.facts->metrics, &LevelMetrics::deadEnds)); }});
    for (const BotKind each : {BotKind::Casual, BotKind::Skilled, BotKind::Hint, BotKind::Random})
        columns.push_back({titleOf(each) + " stars", "Its wins with one, two and three stars, in percent",
                           [each](Row row) { return sharesOf(row, each); }});
    return columns;
}

CurvePicture curveOf(const PackReview& review) {
    CurvePicture picture{{}, review.targets};
    for (const ReviewRow& row : review.rows) {
        picture.bars.push_back(
            {row.score, row.flags.empty() ? CurvePicture::Mark::Plain : CurvePicture::Mark::Flagged,
             row.facts->isPinned,
             row.players && !row.arePlayersOutdated ? std::optional(1 - row.players->winRate())
                                                    : std::nullopt});
    }
    return picture;
}

std::vector<Headline> headlinesOf(const PackReview& review) {
    const auto count = [&](auto holds) {
        return QString("%L1").arg(std::ranges::count_if(review.rows, holds));
    };
    std::vector<Headline> headlines{
        {QString("%L1").arg(review.rows.size()), review.rows.size() == 1 ? "level" : "levels"},
        {count(&ReviewRow::hasError), "with errors"},
        {count([](const ReviewRow& row) { return !row.flags.empty(); }), "flagged"},
        {count([](const ReviewRow& row) { return row.facts->status == ReviewStatus::Approved; }),
         "approved"}};
    if (const auto miss = meanMiss(review.scores, review.targets))
        headlines.push_back({QString::number(*miss, 'f', 1), "points off target"});
    if (review.correlation)
        headlines.push_back(
            {QString::number(*review.correlation, 'f', 2),
             "rank correlation with players, on " + look::counted(review.correlatedLevels, "level")});
    return headlines;
}

std::vector<std::pair<QString, QVariant>> fieldsOf(const ReviewRow& row) {
    std::vector<std::pair<QString, QVariant>> fields{{"number", row.number},
                                                     {"file", row.file},
                                                     {"name", row.facts->name},
                                                     {"id", QString::fromStdString(row.facts->id)}};
    const auto add = [&](const QString& name, std::optional<double> value) {
        fields.emplace_back(name, value ? QVariant(std::round(*value * 1e4) / 1e4) : QVariant());
    };
    fields.insert(fields.end(), {{"flags", flagsOf(row).text},
                                 {"review", QString::fromUtf8(nameOf(row.facts->status))},
                                 {"note", row.facts->note},
                                 {"pinned", row.facts->isPinned}});
    add("score", row.score);
    add("target", row.target);
    add("best", maybe(row.best(), &StarBaseline::moves));
    fields.emplace_back(
        "bestBasis",
        row.best() ? QVariant(QString::fromUtf8(basisNameOf({.basis = row.best()->basis}))) : QVariant());
    add("par", row.facts->par);
    fields.emplace_back("seesEverything", row.facts->hidesItems);
    add("hiddenMoves", maybe(row.priceOfNotKnowing(), &ReviewRow::Price::moves));
    add("hiddenLosses", maybe(row.priceOfNotKnowing(), &ReviewRow::Price::winRate));
    add("threeStars", maybe(row.stars(), &StarThresholds::three));
    add("twoStars", maybe(row.stars(), &StarThresholds::two));
    add("deadEnds", maybe(row.facts->metrics, &LevelMetrics::deadEnds));
    for (const BotKind bot : kReviewBots) {
        const QString name = QString::fromUtf8(nameOf(bot));
        const Tally* tally = row.tallyOf(bot);
        add(name + "WinRate", maybe(tally, &Tally::winRate));
        add(name + "Low", maybe(tally, [](const Tally& each) { return each.winInterval().low; }));
        add(name + "High", maybe(tally, [](const Tally& each) { return each.winInterval().high; }));
        add(name + "AttemptsPerWin", maybe(tally, &Tally::attemptsPerWin));
        for (int stars = 0; stars < 3; ++stars)
            add(name + std::array{"OneStar", "TwoStars", "ThreeStars"}.at(stars),
                maybe(row.sharesOf(bot), [stars](const auto& shares) { return shares.at(stars); }));
    }
    add("helpedWinRate", maybe(row.facts->helped, &HelpedTally::winRate));
    add("adsPerAttempt", maybe(row.facts->helped, &HelpedTally::adsPerAttempt));
    add("playerAttempts", maybe(row.players, &PlayerRecord::attempts));
    add("playerWinRate", maybe(row.players, &PlayerRecord::winRate));
    add("playerMoves", maybe(row.players, &PlayerRecord::moves));
    fields.emplace_back("playersOutdated", row.players ? QVariant(row.arePlayersOutdated) : QVariant());
    return fields;
}

std::string csvReport(const PackReview& review) {
    QStringList cells;
    for (const auto& [name, value] : fieldsOf({.facts = std::make_shared<const LevelFacts>()})) cells << name;
    // Without the mark, Excel takes the file for another encoding.
    QString text = QChar(QChar::ByteOrderMark) + cells.join(',') + "\r\n";
    for (const ReviewRow& row : review.rows) {
        cells.clear();
        for (const auto& [name, value] : fieldsOf(row)) cells << csvCellOf(value);
        text += cells.join(',') + "\r\n";
    }
    return text.toStdString();
}

}  // namespace sw
