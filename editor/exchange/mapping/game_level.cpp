#include "exchange/mapping/game_level.h"

#include <QRegularExpression>

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/packed_numbers.h"
#include "games/hex/exchange/placed_cells.h"
#include "json/format_error.h"
#include "support/files/file_error.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

constexpr int kMostHops = 2;

void walk(const DataNode& node, std::string_view path, const Steps& steps, const QString& name,
          const PathVisitor& visit) {
    if (path.empty() || path == ".") return visit(node, steps, name);
    const std::string_view key = path.substr(0, path.find('.'));
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const DataNode& child = node.children[index];
        if (key != "*" && child.key != key) continue;
        Steps further = steps;
        further.push_back(index);
        const DataNode* title = child.at("name");
        walk(child, path.substr(std::min(path.size(), key.size() + 1)), further,
             key != "*" ? name
                        : QString::fromStdString(title               ? title->text
                                                 : child.key.empty() ? std::to_string(index + 1)
                                                                     : child.key),
             visit);
    }
}

bool namesABoard(const Profile& profile) {
    return std::ranges::any_of(
        std::array{Role::Containers, Role::Cells, Role::Radius, Role::Width},
        [&](Role role) { return profile.has(role) || profile.constants.contains(role); });
}

class Linker {
public:
    Linker(const Profile& profile, const GameProject& project, const QString& file, const GameFile& contents)
        : profile_(profile),
          project_(project),
          file_(file),
          contents_(contents),
          isGuess_(!namesABoard(profile)) {
        if (profile.table &&
            QFileInfo(file).fileName().startsWith(QString::fromStdString(profile.table->series)))
            findRows(*profile.table);
    }

    void link(GameLevel& level) const {
        if (const DataNode* number = profile_.find(level.fields, Role::Number))
            level.number = number->asInteger();
        if (level.fields.kind != Kind::Map) return;
        if (isGuess_ && file_.endsWith(".prefab") && !mentions(file_.toStdString(), kLevelWords)) return;
        follow(level.links, level.fields, "", file_, contents_, 0);
        addPlaced(level.fields, "", file_, contents_);
        const auto isList = [](const DataNode& value) {
            return value.kind == Kind::List || looksPacked(value);
        };
        if (!level.address.steps.empty() && wants("@file") &&
            (!isGuess_ || !pathsWhere({level.fields}, isList).empty()))
            addRestOfFile(level);
        const int number = rowNumberOf(profile_, level.fields, file_, level.entry);
        if (const auto row = rows_.find(number); row != rows_.end()) {
            level.links.push_back({"@table", std::nullopt, row->second});
            level.fields.add("@table", row->second.in(*table_));
        }
    }

private:
    bool wants(const std::string& path) const {
        const auto leadsThere = [&](const std::string& whole) {
            return whole == path || whole.starts_with(path + ".");
        };
        return isGuess_ || std::ranges::any_of(profile_.unsupported, leadsThere) ||
               std::ranges::any_of(profile_.paths,
                                   [&](const auto& entry) { return leadsThere(entry.second); });
    }

    void findRows(const LevelTable& table) {
        const QString file = QString::fromStdString(table.file);
        try {
            table_ = project_.file(file);
        } catch (const FileError& error) {
            throw FormatError("", std::string("the profile's table is needed: ") + error.what());
        }
        rows_ = rowsIn(table, *table_);
    }

    void addRestOfFile(GameLevel& level) const {
        const DataNode& root = contents_.documents[level.address.document].root;
        if (root.kind != Kind::Map || level.address.steps.size() < 2) return;
        DataNode rest = DataNode::map();
        for (std::size_t index = 0; index < root.children.size(); ++index) {
            const DataNode& member = root.children[index];
            constexpr std::size_t kMostBytes = 4096;
            if (index != level.address.steps.front() && member.spelling.contents.size() < kMostBytes)
                rest.children.push_back(member);
        }
        level.fields.add("@file", std::move(rest));
    }

    void addPlaced(DataNode& fields, const std::string& prefix, const QString& file,
                   const GameFile& contents) const {
        const std::string names = prefix + " " + QFileInfo(file).fileName().toStdString();
        const bool mayBeABoard = mentions(names, kLevelWords) || mentions(names, "grid|shape");
        if (!file.endsWith(".prefab") || !wants(prefix + "@placed") || (isGuess_ && !mayBeABoard)) return;
        auto [entry, isNew] = placed_.try_emplace(file);
        if (isNew) entry->second = placedCellsIn(contents.text());
        if (!entry->second.children.empty()) fields.add("@placed", entry->second);
    }

    /// A reference to a prefab names its game object, and not the script on it.
    static std::size_t documentFor(const GameFile& contents, const std::string& id) {
        const auto found = std::ranges::find_if(contents.documents, [&](const GameFile::Document& document) {
            const DataNode* owner = document.root.at("m_GameObject.fileID");
            return document.id == id || (owner && owner->text == id);
        });
        return static_cast<std::size_t>(found - contents.documents.begin());
    }

    void follow(std::vector<GameLevel::Link>& links, DataNode& fields, const std::string& prefix,
                const QString& file, const GameFile& contents, int hops) const {
        static const QRegularExpression data(R"(\.(asset|prefab|json|txt|bytes)$)");
        for (DataNode& member : fields.children) {
            const std::string path = prefix + member.key;
            if (member.kind != Kind::Map || isUnityKey(member.key) || !wants(path)) continue;
            if (!member.isReference()) follow(links, member, path + ".", file, contents, hops);
            if (!member.isReference() || member.children[0].text == "0" || hops == kMostHops) continue;
            if (isGuess_ &&
                mentions(member.key,
                         "next|previous|font|skin|theme|vfx|effect|popup|panel|ui|button|sound|audio"))
                continue;
            const DataNode* guid = member.at("guid");
            const QString targetFile = guid ? project_.fileOfGuid(guid->text) : file;
            if (!targetFile.contains(data)) continue;
            std::shared_ptr<const GameFile> other;
            try {
                if (guid) other = project_.file(targetFile);
            } catch (const FileError& error) {
                if (isGuess_) continue;
                member.fail(std::string("it points at ") + error.what());
            }
            const GameFile& target = other ? *other : contents;
            std::size_t document = documentFor(target, member.children[0].text);
            if (document == target.documents.size() && !guid) continue;
            if (document == target.documents.size()) document = 0;
            links.push_back({path, member, {targetFile, document}});
            const std::string key = member.key;
            member = target.documents[document].root;
            member.key = key;
            if (member.kind != Kind::Map) continue;
            follow(links, member, path + ".", targetFile, target, hops + 1);
            if (guid) addPlaced(member, path + ".", targetFile, target);
        }
    }

    const Profile& profile_;
    const GameProject& project_;
    const QString& file_;
    const GameFile& contents_;
    bool isGuess_;
    std::shared_ptr<const GameFile> table_;
    std::map<int, Address> rows_;
    mutable std::map<QString, DataNode> placed_;
};

void dropAdded(DataNode& fields) {
    std::erase_if(fields.children,
                  [](const DataNode& member) { return member.key == "@placed" || member.key == "@file"; });
}

}  // namespace

void forEachAt(const DataNode& node, std::string_view path, const PathVisitor& visit) {
    walk(node, path, {}, {}, visit);
}

std::map<int, Address> rowsIn(const LevelTable& table, const GameFile& contents) {
    std::map<int, Address> rows;
    for (std::size_t document = 0; document < contents.documents.size(); ++document) {
        forEachAt(contents.documents[document].root, table.rows == "." ? "*" : table.rows + ".*",
                  [&](const DataNode& row, const Steps& steps, const QString&) {
                      const DataNode* field = table.number.empty() ? nullptr : row.at(table.number);
                      const std::optional<int> number = field ? field->asInteger()
                                                        : row.key.empty()
                                                            ? static_cast<int>(steps.back()) + 1
                                                            : numberIn(QString::fromStdString(row.key));
                      if (number)
                          rows.try_emplace(*number,
                                           Address{QString::fromStdString(table.file), document, steps});
                  });
    }
    return rows;
}

int rowNumberOf(const Profile& profile, const DataNode& fields, const QString& file, int entry) {
    const DataNode* number = profile.find(fields, Role::Number);
    if (number && number->asInteger()) return *number->asInteger();
    return profile.has(Role::Levels) ? entry + 1 : numberIn(QFileInfo(file).completeBaseName()).value_or(-1);
}

DataNode& Address::in(GameFile& contents) const {
    return const_cast<DataNode&>(in(std::as_const(contents)));
}

Address Address::parent() const {
    return {file, document, {steps.begin(), steps.end() - 1}};
}

const DataNode& Address::in(const GameFile& contents) const {
    const DataNode* node = &contents.documents.at(document).root;
    for (const std::size_t step : steps) node = &node->children.at(step);
    return *node;
}

bool hasBoard(const Profile& profile, const DataNode& fields) {
    const auto hasField = [&](Role role) { return profile.has(role) && fields.at(profile.paths.at(role)); };
    if (hasField(Role::Containers) && !profile.containerKeys.empty())
        return std::ranges::any_of(profile.find(fields, Role::Containers)->children,
                                   [&](const DataNode& member) {
                                       return numberInKey(profile.containerKeys, member.key).has_value();
                                   });
    if (hasField(Role::Containers) || hasField(Role::Cells)) return true;
    // A size alone is too common a field to tell a level by.
    const bool hasSize = hasField(Role::Radius) || hasField(Role::Width);
    const bool hasGoal = hasField(Role::Goal) || hasField(Role::Goals);
    const bool needsSize = profile.has(Role::Radius) || profile.has(Role::Width) || profile.has(Role::Cells);
    const bool needsGoal = profile.has(Role::Goal) || profile.has(Role::Goals) || profile.has(Role::Cells);
    return profile.allows(Role::Cells) && (hasSize || hasGoal) && hasSize == needsSize &&
           hasGoal == needsGoal;
}

std::vector<GameLevel> entriesIn(const Profile& profile, const GameProject& project, const QString& file,
                                 const GameFile& contents) {
    std::vector<GameLevel> levels;
    const std::string list = profile.has(Role::Levels) ? profile.paths.at(Role::Levels) : "";
    for (std::size_t document = 0; document < contents.documents.size(); ++document) {
        const DataNode& root = contents.documents[document].root;
        if (list.empty()) levels.push_back({{file, document}, 0, root});
        if (list.empty()) continue;
        forEachAt(root, list, [&](const DataNode& entries, const Steps& steps, const QString& name) {
            if (levels.size() + entries.children.size() > kMaxPackLevels)
                entries.fail("more levels than the limit of " + std::to_string(kMaxPackLevels));
            for (std::size_t index = 0; index < entries.children.size(); ++index) {
                GameLevel& level = levels.emplace_back(GameLevel{{file, document, steps},
                                                                 static_cast<int>(levels.size()),
                                                                 entries.children[index],
                                                                 {},
                                                                 name});
                level.address.steps.push_back(index);
            }
        });
    }
    const Linker linker(profile, project, file, contents);
    for (GameLevel& level : levels) linker.link(level);
    return levels;
}

std::vector<GameLevel> levelsIn(const Profile& profile, const GameProject& project, const QString& file,
                                const GameFile& contents) {
    std::vector<GameLevel> levels = entriesIn(profile, project, file, contents);
    const auto isLevel = [&](const GameLevel& level) { return hasBoard(profile, level.fields); };
    // In a list of levels, one without a board is a broken level.
    if (profile.has(Role::Levels))
        return std::ranges::any_of(levels, isLevel) ? levels : std::vector<GameLevel>();
    std::erase_if(levels, std::not_fn(isLevel));
    // Each script of a prefab sees the same placed cells.
    if (profile.has(Role::Cells) && profile.paths.at(Role::Cells) == "@placed" && levels.size() > 1) {
        const auto scriptAt = [&](const GameLevel& level) {
            const DataNode* guid = level.fields.at("m_Script.guid");
            return guid ? guid->text : "";
        };
        // The level's own script is there once, and a cell's many times.
        levels = {*std::ranges::max_element(levels, {}, [&](const GameLevel& level) {
            return std::tuple(profile.find(level.fields, Role::Goal) != nullptr,
                              -std::ranges::count(levels, scriptAt(level), scriptAt),
                              level.fields.children.size());
        })};
    }
    for (int entry = 0; GameLevel& level : levels) level.entry = entry++;
    return levels;
}

DataNodes unlink(DataNode& fields, const std::vector<GameLevel::Link>& links) {
    DataNodes pieces(links.size());
    for (std::size_t index = links.size(); index-- > 0;) {
        DataNode& linked = *fields.at(links[index].path);
        dropAdded(pieces[index] = linked);
        if (links[index].reference) {
            linked = *links[index].reference;
        } else {
            fields.children.erase(fields.children.begin() + (&linked - fields.children.data()));
        }
    }
    dropAdded(fields);
    return pieces;
}

std::optional<int> numberIn(const QString& name) {
    static const QRegularExpression digits(R"((\d{1,9})\D*$)");
    const QRegularExpressionMatch match = digits.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

}  // namespace sw
