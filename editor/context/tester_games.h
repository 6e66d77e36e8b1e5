#pragma once

#include <vector>

#include <QStringList>

#include "play/replay.h"

namespace sw {

/// What the heatmap shows of people, in place of the solver's answers.
enum class TesterHeat { Off, Went, Hesitated, GaveUp };

/// The testers' games and notes on one level, as it is now.
class TesterGames {
public:
    /// A game, or its part after a booster.
    struct Line {
        QString label;
        Replay::Stretch stretch;
        /// Whether it starts from the level's own board.
        bool isPlain = false;
        /// Whether the tester lost or gave up at its end.
        bool endsBadly = false;
    };

    TesterGames() = default;
    TesterGames(const Level& level, const std::string& file, const Testers& testers);

    const std::vector<Line>& lines() const { return lines_; }
    /// Their wins, and then their notes.
    const QStringList& remarks() const { return remarks_; }

    /// By place, for whole games; or, after an opening, for the next move of those that began with it. Counts
    /// of moves, their mean seconds, or counts of last moves.
    std::map<int, double> heatOf(TesterHeat heat, const sw::Line& opening) const;

private:
    std::vector<Line> lines_;
    QStringList remarks_;
};

}  // namespace sw
