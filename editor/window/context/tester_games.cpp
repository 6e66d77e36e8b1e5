#include "window/context/tester_games.h"

#include "level/identity.h"
#include "review/tester_figures.h"

namespace sw {

TesterGames::TesterGames(const Level& level, const std::string& file, const Testers& testers) {
    if (testers.all().empty() || whyUnplayable(level)) return;
    board_.emplace(level);
    const std::string fingerprint = fingerprintOf(level);
    const LevelTesters tested = LevelTesters::byLevel(testers)[file];
    const PlayerRecord current = tested.recordOf(fingerprint);
    if (const PlayerRecord record = current.attempts > 0 ? current : tested.recordOfAllVersions();
        record.attempts > 0)
        remarks_ << (current.attempts > 0 ? QObject::tr("Testers won %1 of %2.")
                                          : QObject::tr("Testers won %1 of %2 on another version."))
                            .arg(record.wins)
                            .arg(record.attempts) +
                        (record.unfinished > 0 ? QObject::tr(" Unfinished: %1.").arg(*record.unfinished)
                                               : "");
    for (const std::string& note : tested.notesOf(fingerprint, LevelTesters::Names::Show))
        remarks_ << QString::fromStdString(note);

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
        lines_.push_back({label, replay, dealsEachAttempt(level) ? std::optional(game->seed) : std::nullopt,
                          game->ending == Lost || game->ending == GaveUp});
    }
}

std::map<int, double> TesterGames::heatOf(TesterHeat heat, std::span<const PlayStep> opening) const {
    std::map<int, double> sums;
    std::map<int, int> counts;
    for (const Line& each : lines_) {
        const PlaySteps& steps = each.replay.steps;
        if (!opening.empty() && (each.dealSeed || std::ranges::mismatch(opening, steps).in1 != opening.end()))
            continue;
        const std::size_t end = opening.empty() ? steps.size() : std::min(steps.size(), opening.size() + 1);
        for (std::size_t step = opening.size(); step < end; ++step) {
            const auto* move = std::get_if<Move>(&steps[step]);
            if (!move || (heat == TesterHeat::GaveUp && (!each.endsBadly || step + 1 < steps.size())))
                continue;
            const int place = board_->endsOf(*move).to;
            sums[place] += heat == TesterHeat::Hesitated ? each.replay.pauses[step] : 1;
            ++counts[place];
        }
    }
    for (auto& [place, sum] : sums) sum /= heat == TesterHeat::Hesitated ? counts[place] : 1;
    return sums;
}

}  // namespace sw
