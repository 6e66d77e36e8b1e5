#pragma once

#include "exchange/mapping/stored_game.h"

namespace sw {

/// `stackwright-stars.json`, which has the thresholds that a game has no fields for. Several packs may share
/// one, so each writes only its own levels' entries.
class StarsFiles {
public:
    using Place = std::pair<QString, int>;

    /// Reads those beside the game's levels, or above them. Throws FileError.
    StarsFiles(const QDir& folder, const GameLevels& levels);

    bool empty() const { return files_.empty(); }
    /// By the level's id.
    std::map<std::string, Place> places() const;

    /// One of the game's levels as it will be. They are to come in the order of play.
    struct Level {
        /// Nothing for a new one.
        std::optional<Place> before;
        Place now;
        /// Empty for another pack's.
        std::string id;
        /// Nothing where the export leaves the level alone.
        std::optional<StarThresholds> stars;
        /// Whether they replace those that another pack gave it.
        bool insists = false;
    };
    /// `ours` are the ids that this pack has or had. Throws FileError.
    void write(ExportPlan& plan, const std::vector<Level>& levels, const std::set<std::string>& ours,
               bool needsMeta) const;

private:
    QString fileFor(const QString& level) const;

    QDir folder_;
    std::set<QString> files_;
    std::set<QString> levelFiles_;
    std::map<Place, DataNode> entries_;
};

}  // namespace sw
