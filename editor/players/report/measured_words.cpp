#include "players/report/measured_words.h"

#include "support/paint/look.h"

namespace sw {
namespace {

QString daysOfSet(const FigureSet& set) {
    if (set.date.empty()) return QObject::tr("An earlier release's import");
    const bool isOneDay = set.firstDate.empty() || set.firstDate == set.date;
    return QString::fromStdString(isOneDay ? set.date : set.firstDate + " to " + set.date);
}

QString sentenceOnFunnel(const PackReview& review, const FigureSet& set) {
    const ReviewRow* last = nullptr;
    for (const ReviewRow& row : review.rows) {
        const bool isOnMainLine = row.retention && !review.chapters[row.slot.chapter].isSideTrack;
        if (isOnMainLine && row.measured && row.measured->reach) last = &row;
    }
    if (last)
        return QObject::tr("Of the starters, %1 got to level %2, where the forecast is %3.")
            .arg(look::percent(*last->measured->reach), last->label(), look::percent(last->retention->reach));
    return set.isCohort
               ? QObject::tr("The export does not count players, so no reach is measured.")
               : QObject::tr(
                     "These players were not followed from the first level on, so no reach is measured.");
}

QString sentenceOnArms(const PackReview& review, const FigureSet& set) {
    if (std::ranges::all_of(set.levels, [](const PlayedLevel& level) { return level.arms.empty(); }))
        return {};
    const auto differing = std::ranges::count_if(
        review.rows, [](const ReviewRow& row) { return row.measured && row.measured->armsDiffer; });
    QString rates = differing == 0 ? QObject::tr("A/B test: no level's win rates differ beyond chance.")
                                   : QObject::tr("A/B test: the win rates differ beyond chance on %1.")
                                         .arg(look::counted(differing, look::Unit::Level));
    const std::vector<ArmFunnel> arms = armFunnelsOf(set);
    if (arms.size() < 2) return rates;
    QStringList parts;
    for (const ArmFunnel& arm : arms)
        parts << QObject::tr("%1 in “%2” (%3 starters)")
                     .arg(QString::number(arm.levelsPerStarter(), 'f', 1), QString::fromStdString(arm.name),
                          QString("%L1").arg(arm.starters));
    return rates + " " + QObject::tr("Levels that a starter gets to: %1.").arg(parts.join(", ")) + " " +
           (funnelsDiffer(arms) ? QObject::tr("The funnels differ beyond chance.")
                                : QObject::tr("That could be chance."));
}

}  // namespace

QString titleOfSet(const FigureSet& set) {
    qint64 levels = 0;
    qint64 attempts = 0;
    for (const PlayedLevel& level : set.levels) {
        levels += level.record.attempts > 0;
        attempts += level.record.attempts;
    }
    const QString source =
        set.sources.empty() ? ""
        : set.sources.size() == 1
            ? QObject::tr(", from %1").arg(QString::fromStdString(set.sources.front()))
            : QObject::tr(", from %1").arg(look::counted(std::ssize(set.sources), look::Unit::File));
    return daysOfSet(set) + ": " + look::counted(levels, look::Unit::Level) +
           QObject::tr(", %L1 attempts").arg(attempts) + source;
}

QStringList sentencesOnPlayers(const PackReview& review) {
    const FigureSet* set = review.mainSet();
    if (!set) return {};
    std::set<int> shown;
    for (const ReviewRow& row : review.rows) {
        if (row.measured && row.measured->set) shown.insert(*row.measured->set);
    }
    const std::size_t sets = review.imports.all().size();
    QStringList first{titleOfSet(*set) + "."};
    if (review.counting.addsUpSets && sets > 1) {
        first << QObject::tr("The pack's %1 sets are added up, as far as they are of one version of a level.")
                     .arg(sets);
    } else if (shown.size() > 1) {
        first << QObject::tr("Some levels show another set, which is their newest.");
    }
    first << (review.counting.leavesOutUnfinished ? QObject::tr("Unfinished attempts are left out.")
                                                  : QObject::tr("Unfinished attempts count as lost."))
          << sentenceOnFunnel(review, *set);
    QStringList sentences{first.join(' '), sentenceOnArms(review, *set)};
    sentences.removeAll({});
    return sentences;
}

QStringList sentencesOnLevel(const ReviewRow& row) {
    if (!row.measured) return {};
    const Measured& measured = *row.measured;
    const PlayerRecord& all = measured.all;
    QString attempts = QObject::tr("%L1 won").arg(all.wins);
    if (measured.record.helpedWins > 0)
        attempts += QObject::tr(" (%L1 with help)").arg(*measured.record.helpedWins);
    attempts += all.unfinished
                    ? QObject::tr(", %L1 lost, %L2 unfinished.").arg(all.losses()).arg(*all.unfinished)
                    : QObject::tr(", %L1 not won.").arg(all.losses());
    QStringList sentences{
        (measured.isOutdated ? QObject::tr("On an earlier version: ") : QObject::tr("Attempts: ")) + attempts,
        measured.armsDiffer ? QString() : armsAt(row), beforeAndAfter(row)};
    sentences.removeAll({});
    return sentences;
}

QString armsAt(const ReviewRow& row) {
    if (!row.measured || row.measured->arms.size() < 2) return {};
    QStringList parts;
    for (const Measured::Arm& arm : row.measured->arms) {
        if (arm.record.attempts > 0)
            parts << QObject::tr("%1 in “%2”")
                         .arg(look::percent(arm.record.winRate()), QString::fromStdString(arm.name));
    }
    return (row.measured->armsDiffer ? QObject::tr("Players win %1, which is beyond chance.")
                                     : QObject::tr("Players win %1, which could be chance."))
        .arg(parts.join(", "));
}

QString beforeAndAfter(const ReviewRow& row) {
    if (!row.currentPlayers() || !row.measured->change) return {};
    const auto& [before, lostBefore, forecast] = *row.measured->change;
    const QString after = look::percent(row.currentPlayers()->winRate());
    QString words =
        forecast ? QObject::tr("Before its change players won %1. The forecast was %2, and they won %3.")
                       .arg(look::percent(before), look::percent(*forecast), after)
                 : QObject::tr("Before its change players won %1, and after it %2.")
                       .arg(look::percent(before), after);
    if (lostBefore && row.measured->lost)
        words += QObject::tr(" Lost here: %1 → %2.")
                     .arg(look::percent(*lostBefore), look::percent(*row.measured->lost));
    return words;
}

}  // namespace sw
