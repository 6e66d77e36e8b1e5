#include "mapping/goal_table.h"

#include "mapping/field_names.h"
#include "mapping/guess.h"

namespace sw {

std::optional<std::pair<LevelTable, std::string>> goalTableIn(const QString& file, const GameFile& contents) {
    const DataNode& root = contents.root();
    const auto isNumbered = [](const DataNode& row) { return isNamed(row.key, "(level|lvl|stage)?\\d+"); };
    const auto isTable = [&](const DataNode& value) {
        return !value.children.empty() &&
               (value.kind == DataNode::Kind::List || std::ranges::all_of(value.children, isNumbered));
    };
    Guesser::Paths tables = pathsWhere({root}, isTable);
    if (isTable(root)) tables.emplace_back(".");
    for (const std::string& path : tables) {
        const DataNodes& rows = root.at(path)->children;
        LevelTable table{file.toStdString(), path};
        const std::string title = path == "." ? QFileInfo(file).completeBaseName().toStdString() : path;
        if (rows[0].asInteger() && mentions(title, "goals?|targets?"))
            return std::pair(table, std::string("@table"));
        const Guesser::Paths numbers =
            pathsWhere(rows, [](const DataNode& value) { return hasShape(value, RoleInfo::Shape::Number); });
        const std::string goal = firstNamed(numbers, infoOf(Role::Goal).usualNames);
        table.number = firstNamed(numbers, infoOf(Role::Number).usualNames);
        // Quests and achievements have ids and targets too.
        if (!goal.empty() &&
            mentions(table.file + " " + path + " " + table.number + " " + rows[0].key, kLevelWords))
            return std::pair(table, "@table." + goal);
    }
    return std::nullopt;
}

}  // namespace sw
