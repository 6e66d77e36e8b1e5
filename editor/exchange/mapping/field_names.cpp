#include "exchange/mapping/field_names.h"

#include <map>
#include <set>

#include <QRegularExpression>

#include "exchange/mapping/packed_numbers.h"

namespace sw {

namespace {

bool matches(const QString& text, std::string_view pattern) {
    static thread_local std::map<std::string, QRegularExpression, std::less<>> compiled;
    auto entry = compiled.find(pattern);
    if (entry == compiled.end())
        entry =
            compiled.emplace(pattern, QRegularExpression::anchoredPattern(QString::fromUtf8(pattern))).first;
    return text.contains(entry->second);
}

}  // namespace

QString plainKeyOf(std::string_view path) {
    std::string_view key = path.substr(path.rfind('.') + 1);
    for (const std::string_view start : {"m_", "<", "@"}) {
        if (key.starts_with(start)) key.remove_prefix(start.size());
    }
    for (const std::string_view end : {"[]", ">k__BackingField"}) {
        if (key.ends_with(end)) key.remove_suffix(end.size());
    }
    return QString::fromUtf8(key);
}

bool isNamed(std::string_view path, std::string_view pattern) {
    return matches(plainKeyOf(path).toLower().remove('_').remove('-').remove(' '), pattern);
}

bool mentions(std::string_view text, std::string_view pattern) {
    static const QRegularExpression gap("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
    return std::ranges::any_of(QString::fromUtf8(text).split(gap, Qt::SkipEmptyParts),
                               [pattern](const QString& word) { return matches(word.toLower(), pattern); });
}

bool isUnityKey(std::string_view key) {
    static const std::set<std::string_view> keys{"m_ObjectHideFlags",
                                                 "m_CorrespondingSourceObject",
                                                 "m_PrefabInstance",
                                                 "m_PrefabAsset",
                                                 "m_PrefabParentObject",
                                                 "m_PrefabInternal",
                                                 "m_GameObject",
                                                 "m_Enabled",
                                                 "m_EditorHideFlags",
                                                 "m_Script",
                                                 "m_Name",
                                                 "m_EditorClassIdentifier"};
    return keys.contains(key);
}

void forEachPath(const DataNode& from, const std::function<void(const std::string&, const DataNode&)>& visit,
                 const std::string& prefix) {
    if (from.kind != DataNode::Kind::Map || from.isReference()) return;
    for (const DataNode& member : from.children) {
        // A key with a dot can be reached only as the last of a path.
        if (isUnityKey(member.key) || member.key.empty()) continue;
        visit(prefix + member.key, member);
        if (member.key.find('.') == std::string::npos) forEachPath(member, visit, prefix + member.key + ".");
    }
}

std::vector<std::string> pathsWhere(const DataNodes& nodes,
                                    const std::function<bool(const DataNode&)>& holds) {
    std::vector<std::string> paths;
    std::set<std::string> found;
    for (const DataNode& node : nodes) {
        forEachPath(node, [&](const std::string& path, const DataNode& value) {
            if (!found.contains(path) && holds(value)) found.insert(paths.emplace_back(path));
        });
    }
    return paths;
}

std::string firstNamed(const std::vector<std::string>& paths, std::string_view patterns) {
    const std::size_t space = patterns.find(' ');
    for (const std::string& path : paths) {
        if (isNamed(path, patterns.substr(0, space))) return path;
    }
    return space == std::string_view::npos ? "" : firstNamed(paths, patterns.substr(space + 1));
}

std::string solutionPathIn(const DataNodes& levels) {
    const std::string named = firstNamed(pathsWhere(levels,
                                                    [](const DataNode& value) {
                                                        return value.kind != DataNode::Kind::Map &&
                                                               (!value.asInteger() || looksPacked(value));
                                                    }),
                                         ".*solution.*");
    const auto holdsMoves = [](const DataNode& value) {
        static const QRegularExpression twoNumbers(R"(\d\D+\d)");
        return looksPacked(value) || (value.kind != DataNode::Kind::Map && !value.asNumber() &&
                                      QString::fromStdString(value.contents()).contains(twoNumbers));
    };
    return !named.empty() ? named
                          : firstNamed(pathsWhere(levels, holdsMoves),
                                       "(best|optimal|hint|solve|winning)?(steps|moves|path)|hints?|answers?|"
                                       "walkthrough|movelist");
}

}  // namespace sw
