#include "players/report/review_fields.h"

#include <QJsonDocument>

#include "players/report/maybe.h"
#include "players/report/review_table.h"

namespace sw {
namespace {

QVariant fieldOf(std::optional<double> value) {
    return value ? QVariant(std::round(*value * 1e4) / 1e4) : QVariant();
}

QVariant armsIn(const Measured& measured) {
    QVariantMap arms;
    for (const auto& [name, record, reach] : measured.arms)
        arms[QString::fromStdString(name)] =
            QVariantMap{{"attempts", record.attempts},
                        {"winRate", record.attempts > 0 ? fieldOf(record.winRate()) : QVariant()},
                        {"reach", fieldOf(reach)}};
    return arms.empty() ? QVariant() : arms;
}

QString csvCellOf(const QVariant& value) {
    if (value.typeId() == QMetaType::QVariantMap)
        return csvCellOf(QString::fromUtf8(QJsonDocument::fromVariant(value).toJson(QJsonDocument::Compact)));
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

std::vector<std::pair<QString, QVariant>> measuredFieldsOf(const ReviewRow& row) {
    const Measured measured = row.measured.value_or(Measured());
    const PlayerRecord& record = measured.record;
    const auto ifPlayed = [&](int count) { return row.measured ? QVariant(count) : QVariant(); };
    return {{"observedReach", fieldOf(measured.reach)},
            {"observedLost", fieldOf(measured.lost)},
            {"observedWins", ifPlayed(measured.all.wins)},
            {"observedLosses", ifPlayed(measured.all.losses())},
            {"observedUnfinished", fieldOf(measured.all.unfinished)},
            {"observedHelpedWins", fieldOf(record.helpedWins)},
            {"observedSeconds", fieldOf(record.seconds)},
            {"observedContinues", fieldOf(record.continues)},
            {"observedBoosters", fieldOf(record.boosters)},
            {"observedAds", fieldOf(record.ads)},
            {"observedRevenue", fieldOf(record.revenue)},
            {"winRateBeforeChange", fieldOf(maybe(measured.change, &Measured::Change::winRateBefore))},
            {"forecastOfChange", fieldOf(measured.change ? measured.change->forecast : std::nullopt)},
            {"arms", armsIn(measured)},
            {"armsDiffer", measured.arms.empty() ? QVariant() : QVariant(measured.armsDiffer)},
            {"funnelsDiffer", row.funnelsDiffer ? QVariant(*row.funnelsDiffer) : QVariant()}};
}

std::vector<std::pair<QString, QVariant>> fieldsOf(const ReviewRow& row) {
    std::vector<std::pair<QString, QVariant>> fields{{"number", row.slot.number},
                                                     {"file", row.file},
                                                     {"name", row.summary->name},
                                                     {"id", QString::fromStdString(row.summary->id)}};
    const auto add = [&](const QString& name, std::optional<double> value) {
        fields.emplace_back(name, fieldOf(value));
    };
    fields.insert(fields.end(), {{"flags", flagLabelsOf(row).join(", ")},
                                 {"review", QString::fromUtf8(nameOf(row.summary->status))},
                                 {"note", row.summary->note},
                                 {"pinned", row.summary->isPinned}});
    add("best", maybe(row.best(), &StarBaseline::moves));
    fields.emplace_back(
        "bestBasis",
        row.best() ? QVariant(QString::fromUtf8(basisNameOf({.basis = row.best()->basis}))) : QVariant());
    add("par", row.summary->par);
    fields.emplace_back("seesEverything", row.summary->hidesItems);
    add("hiddenMoves", maybe(row.priceOfNotKnowing(), &ReviewRow::Price::moves));
    add("hiddenLosses", maybe(row.priceOfNotKnowing(), &ReviewRow::Price::winRate));
    add("threeStars", maybe(row.stars(), &StarThresholds::three));
    add("twoStars", maybe(row.stars(), &StarThresholds::two));
    add("helpedWinRate", row.helpedWinRate());
    add("adsPerAttempt", row.adsPerAttempt());
    add("playerAttempts", maybe(row.players(), &PlayerRecord::attempts));
    add("playerWinRate", maybe(row.players(), &PlayerRecord::winRate));
    add("playerMoves", maybe(row.players(), &PlayerRecord::moves));
    fields.emplace_back("playersOutdated", row.measured ? QVariant(row.arePlayersOutdated()) : QVariant());
    add("predictedWinRate", row.winRate);
    add("predictedLow", row.winRate ? std::optional(row.interval.low) : std::nullopt);
    add("predictedHigh", row.winRate ? std::optional(row.interval.high) : std::nullopt);
    add("targetWinRate", row.targetWinRate);
    add("attemptsToPass", row.winRate ? maybe(row.retention, &Retention::attemptsToPass) : std::nullopt);
    add("reach", maybe(row.retention, &Retention::reach));
    for (int stars = 0; const char* name : {"crowdOneStar", "crowdTwoStars", "crowdThreeStars"})
        add(name,
            maybe(row.starShares(), [index = stars++](const auto& shares) { return shares.at(index); }));
    fields.insert(fields.end(), {{"label", row.label()},
                                 {"chapter", row.slot.chapter + 1},
                                 {"tag", tagOf(row)},
                                 {"mechanics", mechanicsIn(row)},
                                 {"gameFile", row.summary->gameFile},
                                 {"testerNotes", row.testerNotes.join(" | ")}});
    std::ranges::move(measuredFieldsOf(row), std::back_inserter(fields));
    add("lossProgress", row.lossProgress());
    add("seconds", row.seconds);
    add("minutes", row.minutes());
    return fields;
}

std::string csvReport(const PackReview& review) {
    QStringList cells;
    for (const auto& [name, value] : fieldsOf({.summary = std::make_shared<const LevelSummary>()}))
        cells << name;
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
