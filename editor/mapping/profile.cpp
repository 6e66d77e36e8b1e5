#include "mapping/profile.h"

#include "format/common_keys.h"
#include "format/hex_keys.h"
#include "format/sort_keys.h"

namespace sw {

namespace {

using enum RoleInfo::Games;
using Shape = RoleInfo::Shape;

// clang-format off
constexpr std::array<RoleInfo, 35> kRoles{{
    {Role::Levels, "levels", "Levels", Scope::File, Both, Shape::List, ""},
    {Role::Containers, "containers", "Containers", Scope::Entry, Sort, Shape::List, ""},
    {Role::MoreContainers, "secondRow", "Second row", Scope::Entry, Sort, Shape::List, ""},
    {Role::Cells, "cells", "Cells", Scope::Entry, Hex, Shape::List, ""},
    {Role::Items, "items", "Items", Scope::Holder, Both, Shape::List, ""},
    {Role::Color, "color", "An item's color", Scope::Item, Both, Shape::Any, ".*colou?r.*|.*type|kind|value|id|index"},
    {Role::FaceDown, "faceDown", "Face down", Scope::Item, Sort, Shape::Number, "(is)?(hidden|facedown|mystery|unknown)"},
    {Role::Capacity, "capacity", "Capacity", Scope::Holder, Sort, Shape::Number, ".*capacity|size|slots|slotcount|height|max[a-z]*"},
    {Role::LevelCapacity, "levelCapacity", "Capacity of all", Scope::Entry, Sort, Shape::Number, ".*capacity|(tube|bottle|branch|container|stack)(size|height)|[a-z]+per(tube|bottle|branch|container)"},
    {Role::Lock, "lock", "Lock", Scope::Holder, Sort, Shape::Number, "lock|lockcount"},
    {Role::Only, "only", "Reserved for", Scope::Holder, Sort, Shape::Scalar, "only|onlycolou?r|reservedcolou?r"},
    {Role::Hidden, "hidden", "Hidden places", Scope::Holder, Sort, Shape::List, "hidden(places|indices|indexes)?"},
    {Role::Row, "row", "Row", Scope::Holder, Hex, Shape::Number, "row(index)?|r|(grid|pos)?y"},
    {Role::Column, "column", "Column", Scope::Holder, Hex, Shape::Number, "col(umn)?(index)?|q|(grid|pos)?x"},
    {Role::State, "state", "State", Scope::Holder, Hex, Shape::Scalar, "(cell)?(state|type|status)|closure|obstacle(type)?"},
    {Role::Strength, "strength", "Layers or count", Scope::Holder, Hex, Shape::Number, "strength|health|hp|hits|layers|cost|unlock[a-z]*"},
    {Role::Goal, "goal", "Goal", Scope::Entry, Hex, Shape::Number, "(level)?(goal|target)[a-z]*|tiles(toclear)?"},
    {Role::Queue, "queue", "Queue", Scope::Entry, Hex, Shape::List, ".*queue.*|deck"},
    {Role::Tiers, "tiers", "Spawn tiers", Scope::Entry, Hex, Shape::List, ".*(tiers|spawn|phases|stages).*"},
    {Role::TierFrom, "tierFrom", "A tier's start", Scope::Tier, Hex, Shape::Number, ".*(from|threshold|score|start).*"},
    {Role::TierColors, "tierColors", "Its colors", Scope::Tier, Hex, Shape::Any, "(available|allowed|num)?colou?r(s|count|pool|ids)"},
    {Role::TierLeast, "tierLeast", "Least height", Scope::Tier, Hex, Shape::Number, "min(?!colo)[a-z]*"},
    {Role::TierMost, "tierMost", "Most height", Scope::Tier, Hex, Shape::Number, "max(?!colo|score)[a-z]*"},
    {Role::TierMaxColors, "tierMaxColors", "Colors in a stack", Scope::Tier, Hex, Shape::Number, "maxcolou?r[a-z]*"},
    {Role::Palette, "palette", "Palette", Scope::Entry, Both, Shape::List, ".*palette|(level)?colou?rs|colou?rlist"},
    {Role::Title, "name", "Name", Scope::Entry, Both, Shape::Scalar, "(display|level)?name|title"},
    {Role::Number, "number", "Number", Scope::Entry, Both, Shape::Number, "level(number|index|id|no|num)?|number|index|id"},
    {Role::Par, "par", "Par", Scope::Entry, Both, Shape::Number, "par(moves)?|(optimal|min|minimum|best)(moves|steps)"},
    {Role::ThreeStars, "threeStars", "Three stars", Scope::Entry, Both, Shape::Number, "(movesfor)?(three|3)star[a-z]*"},
    {Role::TwoStars, "twoStars", "Two stars", Scope::Entry, Both, Shape::Number, "(movesfor)?(two|2)star[a-z]*"},
    {Role::MoveLimit, "moveLimit", "Move limit", Scope::Entry, Both, Shape::Number, "moves?limit|maxmoves"},
    {Role::Solution, "solution", "Solution", Scope::Entry, Sort, Shape::Any, ".*solution.*"},
    {Role::ContainerCount, "containerCount", "Container count", Scope::Entry, Sort, Shape::Number, "(num(berof)?|total)?(tube|bottle|branche?|container|flask)s?(count)?"},
    {Role::EmptyCount, "emptyCount", "Empty count", Scope::Entry, Sort, Shape::Number, ".*(empty|spare).*"},
    {Role::ColorCount, "colorCount", "Color count", Scope::Entry, Both, Shape::Number, "(num(berof)?|total)?colou?rs?(count)?"},
}};
// clang-format on

constexpr std::array<std::string_view, 2> kKindNames{"sort", "hex"};
constexpr std::array<std::string_view, 2> kEncodingNames{"list", "hex"};
constexpr std::array<std::string_view, 2> kOrderNames{"bottomFirst", "topFirst"};
constexpr std::array<std::pair<std::string_view, std::string Profile::*>, 3> kTexts{
    {{"solutionStep", &Profile::solutionStep},
     {"solutionSeparator", &Profile::solutionSeparator},
     {"template", &Profile::templateFile}}};
constexpr std::array<std::pair<std::string_view, std::map<std::string, std::string> Profile::*>, 2> kNamings{
    {{"colors", &Profile::colors}, {"states", &Profile::states}}};

void readPaths(const json::Value& fields, Profile& profile) {
    for (const json::Value& path : fields.members()) {
        const auto* info = std::ranges::find(kRoles, path.key(), &RoleInfo::key);
        if (info == kRoles.end()) path.fail("a profile has no such field");
        if (!path.string().empty()) profile.paths[info->role] = path.string();
    }
    if (!profile.has(profile.isHex ? Role::Cells : Role::Containers))
        fields.fail(profile.isHex ? R"(say where the "cells" are)" : R"(say where the "containers" are)");
}

}  // namespace

std::span<const RoleInfo> roles() {
    return kRoles;
}

const DataNode& Profile::require(const DataNode& from, Role role) const {
    const DataNode* field = find(from, role);
    const std::string name(std::ranges::find(kRoles, role, &RoleInfo::role)->key);
    if (!field)
        from.fail(has(role) ? "there is no field \"" + paths.at(role) + "\", which the profile names for \"" +
                                  name + "\""
                            : "the profile does not say where \"" + name + "\" is");
    return *field;
}

int Profile::count(const DataNode& from, Role role, int highest, int otherwise) const {
    const DataNode* field = find(from, role);
    // Games write -1 for none.
    return field && field->kind != DataNode::Kind::Null && field->text != "-1" ? field->integer(0, highest)
                                                                               : otherwise;
}

void Profile::setCount(DataNode& from, Role role, long long value) const {
    DataNode* field = find(from, role);
    if (!field || field->asInteger() == value || (value == 0 && field->text == "-1")) return;
    const bool isFlag = field->text == "true" || field->text == "false";
    field->set(DataNode::bare(isFlag ? (value ? "true" : "false") : std::to_string(value)));
}

Profile readProfile(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    readFormatVersion(file);
    Profile profile;
    const auto isSecond = [&](std::string_view key, const auto& names) {
        const auto value = file.take(key);
        return value && value->choice(names) == 1;
    };
    profile.isHex = isSecond("kind", kKindNames);
    readPaths(file.require("fields"), profile);
    profile.isPacked = isSecond("encoding", kEncodingNames);
    profile.isTopFirst = isSecond("order", kOrderNames);
    if (const auto empty = file.take("empty"))
        profile.empty =
            empty->kind() == json::Kind::String ? std::string(empty->string()) : empty->canonicalText();
    if (const auto padded = file.take("padded")) profile.isPadded = padded->boolean();
    if (const auto lists = file.take("listsEmpty")) profile.listsEmpty = lists->boolean();
    readCount(file, "capacity", profile.capacity, 0, kMaxCapacity);
    readCount(file, "firstContainer", profile.firstContainer, 0, 1);
    if (const auto offset = file.take("offset"))
        profile.offset = static_cast<Offset>(offset->choice(kOffsetNames));
    for (const auto& [key, member] : kTexts) {
        if (const auto value = file.take(key)) profile.*member = value->string();
    }
    for (const auto& [key, member] : kNamings) {
        const auto names = file.take(key);
        for (const json::Value& name : names ? names->members() : std::vector<json::Value>())
            (profile.*member)[std::string(name.key())] = name.string();
    }
    if (const auto names = file.take("unsupported")) {
        for (const json::Value& name : names->elements(kMaxCount, "names"))
            profile.unsupported.emplace_back(name.string());
    }
    if (const auto value = file.take("rules")) {
        json::Object rules(*value);
        profile.isHex ? readRules(rules, profile.hexRules) : readRules(rules, profile.sortRules);
    }
    profile.extra = file.rest();
    return profile;
}

std::string writeProfile(const Profile& profile) {
    json::ObjectWriter fields;
    for (const RoleInfo& info : kRoles) {
        if (profile.has(info.role)) fields.text(info.key, profile.paths.at(info.role));
    }
    json::ObjectWriter file;
    file.number("format", kFormatVersion)
        .text("kind", kKindNames.at(profile.isHex))
        .raw("fields", fields.onOneLine());
    file.text("encoding", kEncodingNames.at(profile.isPacked))
        .text("order", kOrderNames.at(profile.isTopFirst));
    if (profile.empty) file.text("empty", *profile.empty).flag("padded", profile.isPadded);
    if (!profile.listsEmpty) file.flag("listsEmpty", false);
    if (profile.capacity > 0) file.number("capacity", profile.capacity);
    if (profile.firstContainer > 0) file.number("firstContainer", profile.firstContainer);
    if (profile.isHex) file.text("offset", kOffsetNames.at(static_cast<std::size_t>(profile.offset)));
    for (const auto& [key, member] : kTexts) {
        if (profile.*member != Profile().*member) file.text(key, profile.*member);
    }
    for (const auto& [key, member] : kNamings) {
        json::ObjectWriter names;
        for (const auto& [value, name] : profile.*member) names.text(value, name);
        if (!names.empty()) file.raw(key, names.onOneLine());
    }
    if (!profile.unsupported.empty())
        file.raw("unsupported", json::inlineList(json::each(profile.unsupported, json::quote)));
    file.raw("rules",
             (profile.isHex ? writeRules(profile.hexRules) : writeRules(profile.sortRules)).onOneLine());
    return file.extra(profile.extra).asFile();
}

std::string inlineTextOf(const Profile& profile) {
    const json::Document document = json::parse(writeProfile(profile));
    return json::Value(document).canonicalText();
}

}  // namespace sw
