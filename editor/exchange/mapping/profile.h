#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/limits.h"
#include "exchange/mapping/data_node.h"
#include "exchange/mapping/roles.h"
#include "games/sort/exchange/rule_overrides.h"
#include "level/level.h"

namespace sw {

/// How a game gives a cell's place. In the first four, every odd or even row is pushed right (pointy tops),
/// or every such column is pushed down (flat tops).
enum class Offset { OddRows, EvenRows, OddColumns, EvenColumns, Axial, Cube, Positions };
inline constexpr std::array<std::string_view, 7> kOffsetNames{"odd-r", "even-r", "odd-q",    "even-q",
                                                              "axial", "cube",   "positions"};

/// A list in another file, with a row for each level.
struct LevelTable {
    std::string file;
    /// The paths to the list, and in a row to the level's number. Without the second, a row's key or place is
    /// it.
    std::string rows;
    std::string number;
    /// It holds only for the files whose names start with this.
    std::string series;
};

/// A list of colors in one of the game's files.
struct GamePalette {
    std::string file;
    /// The paths to the list, and in an entry to its color and to the value that levels store. Without the
    /// last, an entry's key or place is it.
    std::string list;
    std::string color = ".";
    std::string key;
};

/// One place where a game keeps the order of its levels.
struct LevelOrder {
    enum class By { Array, Keys, FileNames, References };
    static constexpr std::array<std::string_view, 4> kNames{"array", "keys", "fileNames", "references"};

    By by = By::Array;
    /// The file of a list of references. For file names, such as "Levels/Level_#.json", or empty for all.
    std::string file;
    /// The `fileID` of the object that has the list; empty for any.
    std::string object;
    /// The paths to the list, and in an entry to its reference.
    std::string list = ".";
    std::string entry = ".";

    friend bool operator==(const LevelOrder&, const LevelOrder&) = default;
};

/// How one game stores its levels. docs/profiles.md describes each key.
struct Profile {
    using Names = std::map<std::string, std::string>;
    using Rules = RuleSet;

    /// They also tell which kind of game it is.
    Rules rules;
    std::map<Role, std::string> paths;
    /// For what no field gives.
    std::map<Role, DataNode> constants;
    std::optional<LevelTable> table;
    /// Without it, the order is looked for each time. Empty if it is not known.
    std::optional<std::vector<LevelOrder>> levelOrder;

    bool isPacked = false;
    /// The bytes of a packed list's elements, by its key, where they are not 4.
    std::map<std::string, int> widths;
    /// Where a list is one text; empty for a letter an item.
    std::optional<std::string> separator;
    bool isTopFirst = false;
    /// The value that is no item.
    std::optional<std::string> empty;
    bool isPadded = false;
    /// By the value that the game stores.
    Names colors;

    /// False if the empty containers are only counted.
    bool listsEmpty = true;
    /// One list has all items, container after container.
    bool isOneList = false;
    /// Where the board is one text: what stands between containers.
    std::string containerSeparator;
    /// Where the containers are members of an object: their keys, such as "bottle#".
    std::string containerKeys;
    /// Where no field has it; 0 for the longest list.
    int capacity = 0;
    /// In place of the longest list: the number of items that each color has.
    bool countsGiveCapacity = false;
    std::string solutionStep = "{from}-{to}";
    std::string solutionSeparator = ",";
    int firstContainer = 0;
    int firstPlace = 0;

    Offset offset = Offset::OddRows;
    /// Offsets' names by the value of the layout field, and cells' states by that of the state field.
    Names layouts;
    Names states;
    /// By the value of a goal's color field, where that is no tile's color.
    Names goalKinds;
    /// Without it, columns are read as rows, which mirrors a flat-topped board on its diagonal.
    bool flatTop = false;
    bool rowsRunUp = false;
    bool isColumnByColumn = false;
    /// A level without a queue or tiers gets a made-up dealer.
    bool assumesDealer = false;

    /// Fields that, unless blank or at their value in `unusedAt`, stand for a mechanic that we lack.
    std::vector<std::string> unsupported;
    Names unusedAt;
    /// The file that a new level is cloned from; by default one beside it.
    std::string templateFile;
    std::optional<GamePalette> palette;

    /// The questions that nothing has answered yet.
    std::set<std::string> open;

    ExtraKeys extra;

    const GameMapping& game() const;
    /// Whether its kind of game can have the role.
    bool allows(Role role) const;
    bool has(Role role) const { return paths.contains(role); }
    /// An empty path unmaps the role.
    void map(Role role, const std::string& path);
    /// The field, or else the constant; null if there is neither.
    const DataNode* find(const DataNode& from, Role role) const;
    /// The field alone.
    DataNode* fieldToWrite(DataNode& from, Role role) const {
        return has(role) ? from.at(paths.at(role)) : nullptr;
    }
    /// These three throw FormatError.
    const DataNode& require(const DataNode& from, Role role) const;
    int count(const DataNode& from, Role role, int highest, int otherwise = 0) const;
    DataNodes elementsOf(const DataNode& list) const;
    /// Does nothing where there is no such field.
    void setCount(DataNode& from, Role role, long long value) const;
    /// In the form that the list has: plain, packed or as one text.
    void setElements(DataNode& list, DataNodes elements) const;
};

}  // namespace sw
