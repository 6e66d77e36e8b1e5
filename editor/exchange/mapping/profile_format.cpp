#include "exchange/mapping/profile_format.h"

#include "exchange/mapping/json_nodes.h"
#include "games/list_exchange.h"
#include "json/common_keys.h"

namespace sw {

namespace {

constexpr std::array<std::string_view, 2> kEncodingNames{"list", "hex"};
constexpr std::array<std::string_view, 2> kOrderNames{"bottomFirst", "topFirst"};
constexpr std::array<std::pair<std::string_view, std::string Profile::*>, 3> kTexts{
    {{"solutionStep", &Profile::solutionStep},
     {"solutionSeparator", &Profile::solutionSeparator},
     {"template", &Profile::templateFile}}};
constexpr std::array<std::pair<std::string_view, std::string Profile::*>, 2> kThirdFormatTexts{
    {{"containerSeparator", &Profile::containerSeparator}, {"containerKeys", &Profile::containerKeys}}};
constexpr int kNewestProfileFormat = 3;
constexpr std::array<std::pair<std::string_view, bool Profile::*>, 6> kSecondFormatFlags{
    {{"oneList", &Profile::isOneList},
     {"countsGiveCapacity", &Profile::countsGiveCapacity},
     {"flatTop", &Profile::flatTop},
     {"rowsRunUp", &Profile::rowsRunUp},
     {"columnByColumn", &Profile::isColumnByColumn},
     {"assumeDealer", &Profile::assumesDealer}}};

std::vector<json::Value> membersAt(json::Object& file, std::string_view key) {
    const auto value = file.take(key);
    return value ? value->members() : std::vector<json::Value>();
}

Role roleOf(const json::Value& member) {
    const auto info = std::ranges::find(roles(), member.key(), &RoleInfo::key);
    if (info == roles().end()) member.fail("a profile has no such field");
    return info->role;
}

std::string stringOf(const json::Value& value) {
    return value.kind() == json::Kind::String ? std::string(value.string()) : value.canonicalText();
}

Profile::Names readNames(json::Object& file, std::string_view key) {
    Profile::Names names;
    for (const json::Value& name : membersAt(file, key)) names[std::string(name.key())] = stringOf(name);
    return names;
}

void writeNames(json::ObjectWriter& file, std::string_view key, const Profile::Names& names) {
    json::ObjectWriter members;
    for (const auto& [value, name] : names) members.text(value, name);
    if (!members.empty()) file.raw(key, members.onOneLine());
}

void readPaths(json::Object& file, Profile& profile) {
    const json::Value fields = file.require("fields");
    for (const json::Value& path : fields.members()) profile.map(roleOf(path), std::string(path.string()));
    for (const json::Value& value : membersAt(file, "constants"))
        profile.constants[roleOf(value)] = readJsonNodes(value.canonicalText()).root();
    if (const char* reason = profile.game().whyNoBoard(profile)) fields.fail(reason);
}

void readSecondFormatKeys(json::Object& file, Profile& profile) {
    if (const auto value = file.take("table")) {
        json::Object keys(*value);
        profile.table = {std::string(keys.require("file").string()), "."};
        if (const auto rows = keys.take("rows")) profile.table->rows = rows->string();
        if (const auto number = keys.take("number")) profile.table->number = number->string();
        if (const auto series = keys.take("series")) profile.table->series = series->string();
    }
    for (const json::Value& width : membersAt(file, "widths"))
        profile.widths[std::string(width.key())] = width.integer(1, 8);
    if (const auto separator = file.take("separator")) profile.separator = separator->string();
    readCount(file, "firstPlace", profile.firstPlace, 0, 1);
    for (const auto& [key, member] : kSecondFormatFlags) {
        if (const auto value = file.take(key)) profile.*member = value->boolean();
    }
    for (const json::Value& name : membersAt(file, "layouts"))
        profile.layouts[std::string(name.key())] = kOffsetNames.at(name.choice(kOffsetNames));
    profile.unusedAt = readNames(file, "unusedAt");
    if (const auto value = file.take("palette")) {
        json::Object keys(*value);
        profile.palette = {std::string(keys.require("file").string()),
                           std::string(keys.require("list").string())};
        if (const auto color = keys.take("color")) profile.palette->color = color->string();
        if (const auto key = keys.take("key")) profile.palette->key = key->string();
    }
}

void writeSecondFormatKeys(json::ObjectWriter& file, const Profile& profile) {
    json::ObjectWriter constants;
    for (const auto& [role, value] : profile.constants) constants.raw(infoOf(role).key, value.contents());
    if (!constants.empty()) file.raw("constants", constants.onOneLine());
    if (const auto& table = profile.table)
        file.raw("table", json::ObjectWriter()
                              .text("file", table->file)
                              .text("rows", table->rows)
                              .text("number", table->number)
                              .text("series", table->series)
                              .onOneLine());
    json::ObjectWriter widths;
    for (const auto& [key, bytes] : profile.widths) widths.number(key, bytes);
    if (!widths.empty()) file.raw("widths", widths.onOneLine());
    if (profile.separator) file.text("separator", *profile.separator);
    if (profile.firstPlace > 0) file.number("firstPlace", profile.firstPlace);
    for (const auto& [key, member] : kSecondFormatFlags) {
        if (profile.*member) file.flag(key, true);
    }
    writeNames(file, "layouts", profile.layouts);
    writeNames(file, "unusedAt", profile.unusedAt);
    if (const auto& palette = profile.palette)
        file.raw("palette", json::ObjectWriter()
                                .text("file", palette->file)
                                .text("list", palette->list)
                                .text("color", palette->color)
                                .text("key", palette->key)
                                .onOneLine());
}

LevelOrder readLevelOrder(const json::Value& value) {
    json::Object keys(value);
    LevelOrder order{static_cast<LevelOrder::By>(keys.require("by").choice(LevelOrder::kNames))};
    if (order.by == LevelOrder::By::References) order.file = keys.require("file").string();
    if (const auto files = keys.take("files")) order.file = files->string();
    if (const auto object = keys.take("object")) order.object = stringOf(*object);
    if (const auto list = keys.take("list")) order.list = list->string();
    if (const auto entry = keys.take("entry")) order.entry = entry->string();
    return order;
}

std::string writeLevelOrder(const LevelOrder& order) {
    json::ObjectWriter keys;
    keys.text("by", LevelOrder::kNames.at(static_cast<std::size_t>(order.by)));
    if (!order.file.empty()) keys.text(order.by == LevelOrder::By::References ? "file" : "files", order.file);
    if (!order.object.empty()) keys.text("object", order.object);
    if (order.list != ".") keys.text("list", order.list);
    if (order.entry != ".") keys.text("entry", order.entry);
    return keys.onOneLine();
}

void readThirdFormatKeys(json::Object& file, Profile& profile) {
    for (const auto& [key, member] : kThirdFormatTexts) {
        if (const auto value = file.take(key)) profile.*member = value->string();
    }
    profile.goalKinds = readNames(file, "goalKinds");
    if (const auto open = file.take("open")) {
        for (const json::Value& key : open->elements(kMaxCount, "questions"))
            profile.open.emplace(kQuestionKeys.at(key.choice(kQuestionKeys)));
    }
}

void writeThirdFormatKeys(json::ObjectWriter& file, const Profile& profile) {
    for (const auto& [key, member] : kThirdFormatTexts) {
        if (!(profile.*member).empty()) file.text(key, profile.*member);
    }
    writeNames(file, "goalKinds", profile.goalKinds);
}

int formatOf(const Profile& profile) {
    json::ObjectWriter keys;
    writeThirdFormatKeys(keys, profile);
    if (!keys.empty() || profile.has(Role::TimeLimit)) return kNewestProfileFormat;
    writeSecondFormatKeys(keys, profile);
    const bool hasNewPath = std::ranges::any_of(profile.paths, [](const auto& entry) {
        return entry.first > Role::ColorCount || entry.second.find_first_of("@*[") != std::string::npos;
    });
    const bool hasNewRules = std::visit([](const auto& rules) { return rules.needFormat2(); }, profile.rules);
    return !keys.empty() || hasNewPath || hasNewRules || profile.offset > Offset::Axial ? 2 : 1;
}

}  // namespace

Profile readProfile(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    if (const json::Value format = file.require("format");
        format.integer(1, kMaxCount) > kNewestProfileFormat)
        format.fail("format " + format.canonicalText() +
                    " needs a newer Stackwright; this one reads up to format " +
                    std::to_string(kNewestProfileFormat));
    Profile profile;
    const auto isSecond = [&](std::string_view key, const auto& names) {
        const auto value = file.take(key);
        return value && value->choice(names) == 1;
    };
    if (const auto kind = file.take("kind")) {
        std::array<std::string_view, kGameMappings.size()> names;
        std::ranges::transform(kGameMappings, names.begin(), &GameMapping::name);
        profile.rules = kGameMappings.at(kind->choice(names))->defaultRules;
    }
    readPaths(file, profile);
    profile.isPacked = isSecond("encoding", kEncodingNames);
    profile.isTopFirst = isSecond("order", kOrderNames);
    if (const auto empty = file.take("empty")) profile.empty = stringOf(*empty);
    if (const auto padded = file.take("padded")) profile.isPadded = padded->boolean();
    if (const auto lists = file.take("listsEmpty")) profile.listsEmpty = lists->boolean();
    readCount(file, "capacity", profile.capacity, 0, kMaxCapacity);
    readCount(file, "firstContainer", profile.firstContainer, 0, 1);
    if (const auto offset = file.take("offset"))
        profile.offset = static_cast<Offset>(offset->choice(kOffsetNames));
    for (const auto& [key, member] : kTexts) {
        if (const auto value = file.take(key)) profile.*member = value->string();
    }
    profile.colors = readNames(file, "colors");
    profile.states = readNames(file, "states");
    if (const auto names = file.take("unsupported")) {
        for (const json::Value& name : names->elements(kMaxCount, "names"))
            profile.unsupported.emplace_back(name.string());
    }
    if (const auto value = file.take("rules")) {
        json::Object keys(*value);
        std::visit([&](auto& rules) { readRules(keys, kNewestFormat, rules); }, profile.rules);
    }
    readSecondFormatKeys(file, profile);
    readThirdFormatKeys(file, profile);
    if (const auto orders = file.take("levelOrder"))
        std::ranges::transform(orders->elements(kMaxPackLevels, "places"),
                               std::back_inserter(profile.levelOrder.emplace()), readLevelOrder);
    profile.extra = file.rest();
    return profile;
}

std::string writeProfile(const Profile& profile) {
    json::ObjectWriter fields;
    for (const auto& [role, path] : profile.paths) fields.text(infoOf(role).key, path);
    json::ObjectWriter file;
    file.number("format", formatOf(profile))
        .text("kind", profile.game().name)
        .raw("fields", fields.onOneLine());
    file.text("encoding", kEncodingNames.at(profile.isPacked))
        .text("order", kOrderNames.at(profile.isTopFirst));
    if (profile.empty) file.text("empty", *profile.empty).flag("padded", profile.isPadded);
    if (!profile.listsEmpty) file.flag("listsEmpty", false);
    if (profile.capacity > 0) file.number("capacity", profile.capacity);
    if (profile.firstContainer > 0) file.number("firstContainer", profile.firstContainer);
    if (profile.allows(Role::Cells))
        file.text("offset", kOffsetNames.at(static_cast<std::size_t>(profile.offset)));
    for (const auto& [key, member] : kTexts) {
        if (profile.*member != Profile().*member) file.text(key, profile.*member);
    }
    writeNames(file, "colors", profile.colors);
    writeNames(file, "states", profile.states);
    if (!profile.unsupported.empty())
        file.raw("unsupported", json::inlineList(json::each(profile.unsupported, json::quote)));
    writeSecondFormatKeys(file, profile);
    writeThirdFormatKeys(file, profile);
    if (!profile.open.empty()) file.raw("open", json::inlineList(json::each(profile.open, json::quote)));
    if (profile.levelOrder)
        file.raw("levelOrder", json::inlineList(json::each(*profile.levelOrder, writeLevelOrder)));
    file.raw("rules",
             std::visit([](const auto& rules) { return writeRules(rules).onOneLine(); }, profile.rules));
    return file.extra(profile.extra).asFile();
}

std::string inlineTextOf(const Profile& profile) {
    const json::Document document = json::parse(writeProfile(profile));
    return json::Value(document).canonicalText();
}

}  // namespace sw
