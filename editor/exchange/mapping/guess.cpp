#include "exchange/mapping/guess.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_mapping.h"
#include "exchange/mapping/mapped_items.h"
#include "exchange/mapping/packed_numbers.h"
#include "json/format_error.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

DataNodes childrenAt(const Profile& profile, const DataNode& from, Role role) {
    const DataNode* list = profile.find(from, role);
    return list ? list->children : DataNodes();
}

DataNodes nodesIn(const Profile& profile, const DataNode& outer, Scope scope) {
    if (scope == Scope::Row) return childrenAt(profile, outer, Role::Cells);
    if (scope == Scope::Goal) return childrenAt(profile, outer, Role::Goals);
    if (scope == Scope::Tier) return tierNodesOf(profile, outer);
    if (scope == Scope::Item) {
        const DataNode* items = itemsIn(profile, outer);
        return items ? items->children : DataNodes();
    }
    return profile.game().holdersIn(profile, outer);
}

}  // namespace

Guesser::Guesser(DataNodes levels, const GameScripts& scripts, std::string fileNames,
                 const std::map<Role, std::string>& given)
    : levels_(std::move(levels)), scripts_(scripts), given_(given) {
    words = std::move(fileNames);
    for (const auto& [role, path] : given) profile.map(role, path);
    std::map<std::string, std::vector<const DataNode*>> runs;
    for (const DataNode& level : levels_) learn(level, runs);
    for (const auto& [key, lists] : runs) profile.widths.try_emplace(key, likelyWidthOf(lists).value_or(4));
}

void Guesser::learn(const DataNode& node, std::map<std::string, std::vector<const DataNode*>>& runs) {
    for (const DataNode& child : node.isReference() ? std::span<const DataNode>() : node.children) {
        if (isUnityKey(child.key)) continue;
        if (looksPacked(child)) runs[child.key].push_back(&child);
        if (!child.key.empty() && keys_.insert(child.key).second) {
            const std::optional<GameScripts::Field> field =
                child.kind == Kind::Map ? std::nullopt : scripts_.fieldOf(node, child.key);
            words += " " + child.key + " " + (field ? field->type.toStdString() : "");
            if (const auto width = field && field->isList ? scripts_.widthOf(field->type) : std::nullopt)
                profile.widths[child.key] = *width;
        }
        learn(child, runs);
    }
}

const DataNodes& Guesser::nodes(Scope scope) {
    if (scope == Scope::Entry || scope == Scope::File) return levels_;
    if (nodes_.contains(scope)) return nodes_[scope];
    DataNodes found;
    for (const DataNode& outer : scope == Scope::Item ? nodes(Scope::Holder) : levels_) {
        try {
            std::ranges::move(nodesIn(profile, outer, scope), std::back_inserter(found));
        } catch (const FormatError&) {
            // It is reported when its level is read.
            continue;
        }
    }
    return nodes_[scope] = std::move(found);
}

void Guesser::set(Role role, const std::string& path) {
    if (path.empty() || isGiven(role)) return;
    profile.map(role, path);
    if (infoOf(role).shape == RoleInfo::Shape::List || path.ends_with("[]")) refresh();
}

bool Guesser::isMapped(const std::string& path, Scope scope) const {
    if (profile.table && path == "@table." + profile.table->number) return true;
    return std::ranges::any_of(profile.paths, [&](const auto& entry) {
        const auto& [role, mapped] = entry;
        if (role == Role::Containers && !profile.containerKeys.empty()) {
            const std::string lead = mapped == "." ? "" : mapped + ".";
            return scope == Scope::Entry && path.starts_with(lead) &&
                   numberInKey(profile.containerKeys,
                               path.substr(lead.size(), path.find('.', lead.size()) - lead.size()))
                       .has_value();
        }
        const Scope own = infoOf(role).scope;
        const bool isTheLevels = (own == Scope::Tier && pathOf(Role::Tiers) == ".") || mapped.ends_with("[]");
        return (own == scope || (isTheLevels && scope == Scope::Entry)) &&
               ((path + ".").starts_with(mapped + ".") || mapped.starts_with(path + ".") ||
                path + "[]" == mapped);
    });
}

Guesser::Paths Guesser::freePathsFor(Role role) {
    const RoleInfo& info = infoOf(role);
    Paths paths =
        pathsWhere(nodes(info.scope), [&](const DataNode& value) { return hasShape(value, info.shape); });
    const Scope scope = info.scope == Scope::Tier && pathOf(Role::Tiers) == "." ? Scope::Entry : info.scope;
    std::erase_if(paths, [&](const std::string& path) { return isMapped(path, scope); });
    // A level's own field comes before one of the same name in what it points at.
    std::ranges::stable_sort(paths, {},
                             [](const std::string& path) { return std::ranges::count(path, '.'); });
    return paths;
}

std::string Guesser::pathNamed(Role role, const char* names) {
    if (profile.has(role) || isGiven(role)) return pathOf(role);
    const std::string_view patterns = names ? names : infoOf(role).usualNames;
    return patterns.empty() ? "" : firstNamed(freePathsFor(role), patterns);
}

Guesser::Paths Guesser::lists() const {
    Paths paths = pathsWhere(levels_, isList);
    // What all levels of a file share is no level's board.
    std::erase_if(paths, [](const std::string& path) { return path.starts_with("@file."); });
    if (std::ranges::any_of(levels_, isList)) paths.emplace_back(".");
    std::map<std::string, int> coverage;
    for (const std::string& path : paths) coverage[path] = coverageOf(path);
    std::ranges::stable_sort(paths, std::greater(), [&](const std::string& path) { return coverage[path]; });
    return paths;
}

int Guesser::coverageOf(const std::string& path) const {
    const auto filled = std::ranges::count_if(levels_, [&](const DataNode& level) {
        return level.at(path) && (!level.at(path)->children.empty() || !level.at(path)->text.empty());
    });
    return qRound(10.0 * static_cast<double>(filled) / static_cast<double>(levels_.size()));
}

DataNodes Guesser::elementsAt(const std::string& path) const {
    DataNodes elements;
    for (const DataNode& level : levels_) {
        if (const DataNode* list = level.at(path))
            elements.insert(elements.end(), list->children.begin(), list->children.end());
    }
    return elements;
}

std::string Guesser::meaningOf(const DataNode& owner, const std::string& path,
                               const std::string& value) const {
    const std::optional<GameScripts::Field> field = scripts_.fieldOf(owner, path);
    const Profile::Names names = field ? scripts_.membersOf(field->type) : Profile::Names();
    return names.contains(value) ? names.at(value) : value;
}

std::optional<GameScripts::Field> Guesser::declarationOf(Scope scope, const std::string& path) {
    const auto owner =
        std::ranges::find_if(nodes(scope), [&](const DataNode& node) { return node.at(path); });
    return path.empty() || owner == nodes(scope).end() ? std::nullopt : scripts_.fieldOf(*owner, path);
}

bool isList(const DataNode& node) {
    return node.kind == Kind::List || looksPacked(node);
}

bool hasShape(const DataNode& node, RoleInfo::Shape shape) {
    switch (shape) {
        case RoleInfo::Shape::Number: return node.asInteger() && !looksPacked(node);
        case RoleInfo::Shape::Scalar: return node.isScalar();
        case RoleInfo::Shape::List: return isList(node);
        case RoleInfo::Shape::Any: break;
    }
    return node.kind != Kind::Map || node.isReference() || node.at("rgba") || (node.at("r") && node.at("g"));
}

bool isItemList(const DataNode& node) {
    const auto isItem = [](const DataNode& item) {
        return item.kind != Kind::List && std::ranges::none_of(item.children, isList);
    };
    return isList(node) && std::ranges::all_of(node.children, isItem);
}

}  // namespace sw
