#pragma once

#include <set>

#include "exchange/mapping/export_plan.h"
#include "exchange/mapping/game_series.h"

namespace sw {

/// The levels that a profile finds in an export's folder, as they are before any change.
class StoredGame {
public:
    /// Throws FileError, also if there are none.
    StoredGame(const ExportPlan& plan, const Profile& profile);

    const Profile& profile() const { return profile_; }
    GameProject& project() { return project_; }
    /// In natural order.
    const GameLevels& levels() const { return levels_; }
    const std::vector<Series>& series() const { return series_; }
    const Examples& examples() const { return examples_; }
    /// How many levels point at it.
    int usersOf(const Address& target) const { return users_.contains(target) ? users_.at(target) : 0; }
    /// Whether the file is there, and the profile reads no level in it. Throws FileError if it is broken.
    bool isOfAnotherForm(const QString& file) const;

private:
    void read(const QString& file);

    const Profile& profile_;
    GameProject project_;
    std::vector<GameLevel> stored_;
    GameLevels levels_;
    std::vector<Series> series_;
    std::set<QString> files_;
    /// Why each cannot be read.
    std::map<QString, QString> broken_;
    std::map<Address, int> users_;
    Examples examples_;
};

}  // namespace sw
