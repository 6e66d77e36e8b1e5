#pragma once

#include <functional>

#include "exchange/mapping/game_project.h"
#include "exchange/mapping/profile.h"

namespace sw {

/// The child to take at each step from a document's root.
using Steps = std::vector<std::size_t>;
/// Also gets what the child that the last "*" stood for is called.
using PathVisitor = std::function<void(const DataNode&, const Steps&, const QString& name)>;

/// Calls `visit` with what the path leads to. A key "*" stands for every child.
void forEachAt(const DataNode& node, std::string_view path, const PathVisitor& visit);

/// Where a value is in a game's files.
struct Address {
    QString file;
    std::size_t document = 0;
    Steps steps;

    DataNode& in(GameFile& contents) const;
    const DataNode& in(const GameFile& contents) const;
    Address parent() const;
    friend bool operator==(const Address&, const Address&) = default;
    friend bool operator<(const Address& a, const Address& b) {
        return std::tie(a.file, a.document, a.steps) < std::tie(b.file, b.document, b.steps);
    }
};

/// One level as its game stores it. What it points at by GUID stands in place of the reference, so that a
/// profile's paths lead through. Its row of the table is under "@table", the rest of a file of many levels
/// under "@file", and the cells that a prefab places under "@placed".
struct GameLevel {
    struct Link {
        std::string path;
        /// What the level itself holds there, if anything.
        std::optional<DataNode> reference;
        Address target;
    };

    Address address;
    /// Its place among the file's levels.
    int entry = 0;
    DataNode fields;
    std::vector<Link> links;
    /// What its list is called, in a file of several lists.
    QString listName;
    /// By its own field.
    std::optional<int> number;
};

/// Whether the fields have what the profile takes for a board.
bool hasBoard(const Profile& profile, const DataNode& fields);
/// What the profile's `levels` lead to, or else each document. While the profile has no board yet, every link
/// that could lead to one is followed. Throws FormatError.
std::vector<GameLevel> entriesIn(const Profile& profile, const GameProject& project, const QString& file,
                                 const GameFile& contents);
/// Those of them that are levels.
std::vector<GameLevel> levelsIn(const Profile& profile, const GameProject& project, const QString& file,
                                const GameFile& contents);

/// The table's rows by their numbers, and the number that a level's row has.
std::map<int, Address> rowsIn(const LevelTable& table, const GameFile& contents);
int rowNumberOf(const Profile& profile, const DataNode& fields, const QString& file, int entry);

/// Puts the references back, and returns what stood in their places, in the order of the links.
DataNodes unlink(DataNode& fields, const std::vector<GameLevel::Link>& links);
/// The last run of digits in a name.
std::optional<int> numberIn(const QString& name);

}  // namespace sw
