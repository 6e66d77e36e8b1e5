#include "context/tester_games.h"

#include "level/identity.h"
#include "review/tester_figures.h"

namespace sw {

TesterGames::TesterGames(const Level& level, const std::string& file, const Testers& testers) {
    if (testers.all().empty() || whyUnplayable(level)) return;
    const std::string fingerprint = fingerprintOf(level);
    const LevelTesters tested = LevelTesters::byLevel(testers)[file];
    if (const std::optional<PlayerRecord> record = tested.recordOf(fingerprint))
        remarks_ << QString(record->fingerprint == fingerprint
                                ? QObject::tr("Testers won %1 of %2.")
                                : QObject::tr("Testers won %1 of %2 on another version."))
                        .arg(record->wins)
                        .arg(record->attempts);
    for (const std::string& note : tested.notesOf(fingerprint)) remarks_ << QString::fromStdString(note);

    std::map<const Tester*, int> tries;
    for (const auto& [name, game, by] : tested.gamesOf(fingerprint)) {
        using enum TesterGame::Ending;
        const Replay replay(level, *game);
        if (!replay.fault.empty()) continue;
        const QString label =
            QObject::tr("%1, try %2: %3")
                .arg(QString::fromStdString(name).simplified(), QString::number(++tries[by]),
                     std::array{QObject::tr("unfinished"), QObject::tr("won"), QObject::tr("lost"),
                                QObject::tr("gave up")}
                         .at(static_cast<std::size_t>(game->ending)));
        for (const Replay::Stretch& stretch : replay.stretches) {
            const QString part =
                stretch.after
                    ? QObject::tr(" (after %1)")
                          .arg(QString::fromUtf8(kBoosterNames.at(static_cast<std::size_t>(*stretch.after))))
                    : "";
            lines_.push_back(
                {label + part, stretch, !stretch.after && !dealsEachAttempt(level),
                 &stretch == &replay.stretches.back() && (game->ending == Lost || game->ending == GaveUp)});
        }
    }
}

std::map<int, double> TesterGames::heatOf(TesterHeat heat, const sw::Line& opening) const {
    std::map<int, double> sums;
    std::map<int, int> counts;
    for (const Line& each : lines_) {
        const sw::Line& moves = each.stretch.line;
        if (!opening.empty() && (!each.isPlain || std::ranges::mismatch(opening, moves).in1 != opening.end()))
            continue;
        const std::size_t end = opening.empty() ? moves.size() : std::min(moves.size(), opening.size() + 1);
        for (std::size_t move = opening.size(); move < end; ++move) {
            if (heat == TesterHeat::GaveUp && (!each.endsBadly || move + 1 < moves.size())) continue;
            const int place = each.stretch.start.endsOf(moves[move]).to;
            sums[place] += heat == TesterHeat::Hesitated ? each.stretch.pauses[move] : 1;
            ++counts[place];
        }
    }
    for (auto& [place, sum] : sums) sum /= heat == TesterHeat::Hesitated ? counts[place] : 1;
    return sums;
}

}  // namespace sw
