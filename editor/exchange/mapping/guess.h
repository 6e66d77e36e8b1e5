#pragma once

#include <set>

#include "exchange/mapping/game_project.h"
#include "exchange/mapping/open_questions.h"
#include "exchange/mapping/profile.h"

namespace sw {

/// A profile, and what it rests on.
struct Guess {
    Profile profile;
    QStringList notes;
    /// One for each that the profile has open, once the reading is settled.
    std::vector<ImportQuestion> questions;
    /// Someone has said what the rules are, and this says who, until a note has.
    bool hasRules = false;
    QString whyRules;
    /// The keys that they have named, as JSON.
    std::string rulesObject;
    /// Those that the files leave; none if they leave all.
    std::vector<RuleSet> rulesLeft;
    /// At least one level can be read.
    bool isReadable = false;
    /// They are levels by more than the shape of their data, as a shop's bundles are not.
    bool isLikely = false;
    /// The names of the files, keys and types, which tell what kind of game it is.
    std::string words;
    /// The colors' names in the game's C#, by value.
    Profile::Names enumNames;
};

/// A game's levels while their profile is being worked out.
class Guesser : public Guess {
public:
    using Paths = std::vector<std::string>;

    /// `given` are the user's own paths, which stay; an empty one keeps its role unmapped.
    Guesser(DataNodes levels, const GameScripts& scripts, std::string fileNames,
            const std::map<Role, std::string>& given);

    const GameScripts& scripts() const { return scripts_; }
    bool isGiven(Role role) const { return given_.contains(role); }
    const DataNodes& levels() const { return levels_; }
    /// Everything of one scope, as far as the profile leads.
    const DataNodes& nodes(Scope scope);
    /// Call it after changing how the profile reads lists.
    void refresh() { nodes_.clear(); }

    /// Does nothing for an empty path.
    void set(Role role, const std::string& path);
    std::string pathOf(Role role) const { return profile.has(role) ? profile.paths.at(role) : ""; }
    bool isMapped(const std::string& path, Scope scope) const;
    /// Those that have the role's shape and no role yet.
    Paths freePathsFor(Role role);
    /// By the role's usual names, or by those given.
    std::string pathNamed(Role role, const char* names = nullptr);
    void findByName(Role role, const char* names = nullptr) { set(role, pathNamed(role, names)); }
    /// The paths of the levels' lists, plain or packed, with "." for a level that is one. Those that most
    /// levels fill come first.
    Paths lists() const;
    /// In tenths: how many levels have anything in that list.
    int coverageOf(const std::string& path) const;
    /// The elements of that list in all levels.
    DataNodes elementsAt(const std::string& path) const;

    /// The name of a stored value in its enum, or else the value.
    std::string meaningOf(const DataNode& owner, const std::string& path, const std::string& value) const;
    std::optional<GameScripts::Field> declarationOf(Scope scope, const std::string& path);

private:
    void learn(const DataNode& node, std::map<std::string, std::vector<const DataNode*>>& runs);

    DataNodes levels_;
    const GameScripts& scripts_;
    std::map<Role, std::string> given_;
    std::map<Scope, DataNodes> nodes_;
    std::set<std::string> keys_;
};

/// A plain or a packed one.
bool isList(const DataNode& node);
bool hasShape(const DataNode& node, RoleInfo::Shape shape);
/// A list whose elements hold no lists.
bool isItemList(const DataNode& node);

}  // namespace sw
