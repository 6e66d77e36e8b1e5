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
    /// One game.
    struct Line {
        QString label;
        Replay replay;
        /// Where the level deals each attempt anew.
        std::optional<std::uint64_t> dealSeed;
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
    std::map<int, double> heatOf(TesterHeat heat, std::span<const PlayStep> opening) const;

private:
    /// For the places that moves end on.
    std::optional<Board> board_;
    std::vector<Line> lines_;
    QStringList remarks_;
};

}  // namespace sw
