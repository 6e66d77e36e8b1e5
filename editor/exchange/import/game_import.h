#pragma once

#include "exchange/import/game_finder.h"
#include "exchange/mapping/game_series.h"
#include "json/format_error.h"
#include "search/budget.h"

namespace sw {

/// The levels in one game's own files, with all that is decided for the game as a whole.
class GameImport {
public:
    /// Throws nothing: what fails is left for `levelsOf` to report. `recorded` may be null.
    GameImport(FoundGame found, const ImportOptions& options, const RulesFound* recorded,
               const Budget& budget);

    const Guess& guess() const { return found_.guess; }
    /// For levels that are their author's own, which get no questions: what was taken for granted.
    const QStringList& warnings() const { return warnings_; }
    bool has(const ImportSource& source) const { return stored_.contains(&source); }
    /// Empty for a file that is something else. Throws FormatError.
    const std::vector<GameLevel>& levelsOf(const ImportSource& source) const;
    /// Those in the first source's project, and how the game orders them.
    const std::shared_ptr<GameProject>& project() const { return found_.sources.front()->project; }
    const GameLevels& levels() const { return levels_; }
    const std::vector<Series>& series() const { return series_; }
    bool hasList() const;
    /// Where another kind of level has a list, and nothing uses these.
    void leaveOutUnlessUsed();

private:
    bool isTyped() const;
    void takeAnswers(const ImportOptions& options, const RulesFound* recorded);
    void gather();
    void findOrder(const ImportOptions& options);
    /// Those that the game plays, or else all.
    std::vector<const DataNode*> playedLevels() const;
    void askAboutFields(const std::vector<const DataNode*>& levels, const ImportOptions& options);
    void askAboutOrder(const std::vector<const DataNode*>& levels, const RulesFound* recorded);

    FoundGame found_;
    QStringList warnings_;
    GameLevels levels_;
    std::vector<Series> series_;
    /// Or why they cannot be found.
    std::map<const ImportSource*, std::variant<std::vector<GameLevel>, FormatError>> stored_;
};

}  // namespace sw
