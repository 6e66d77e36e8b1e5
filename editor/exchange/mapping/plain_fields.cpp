#include "exchange/mapping/plain_fields.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/packed_numbers.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;
using Samples = std::vector<const DataNode*>;

bool meansNone(const DataNode& value) {
    return value.isBlank() || value.text == "-1";
}

bool isAnyList(const DataNode& value) {
    return value.kind == Kind::List || looksPacked(value);
}

Samples membersIn(const Samples& samples, const std::string& key) {
    Samples members;
    for (const DataNode* sample : samples) {
        for (const DataNode& child : sample->children) {
            if (child.key == key) members.push_back(&child);
        }
    }
    return members;
}

/// Of two that are as common, the one that means none.
const DataNode& usualAmong(const Samples& samples) {
    std::map<std::string, std::pair<int, const DataNode*>> tally;
    for (const DataNode* sample : samples)
        ++tally.try_emplace(sample->contents(), 0, sample).first->second.first;
    return *std::ranges::max_element(tally, {}, [](const auto& entry) {
                return std::pair(entry.second.first, meansNone(*entry.second.second));
            })->second.second;
}

std::size_t distinctAmong(const Samples& samples) {
    std::set<std::string> values;
    for (const DataNode* sample : samples) values.insert(sample->contents());
    return values.size();
}

bool holdsOnlyBits(const DataNode& value) {
    return value.isScalar() ? value.text.find_first_not_of("01") == std::string::npos ||
                                  value.text == "true" || value.text == "false"
                            : std::ranges::all_of(value.children, holdsOnlyBits);
}

/// A list of places, such as [0, 1], never has one twice, and a packed one has four bytes for each.
bool cannotBePlaces(const DataNode& value) {
    constexpr std::size_t kDigits = 8;
    if (looksPacked(value))
        return value.text.size() > 2 * kDigits || value.text.size() % kDigits != 0 ||
               value.text.find('1', 2) < kDigits;
    if (value.isScalar()) return value.text == "true" || value.text == "false";
    return distinctAmong(membersIn({&value}, "")) < value.children.size() ||
           std::ranges::any_of(value.children, cannotBePlaces);
}

bool areFlagLists(const Samples& samples) {
    return std::ranges::all_of(samples, [](const DataNode* each) { return holdsOnlyBits(*each); }) &&
           std::ranges::any_of(
               samples, [](const DataNode* each) { return isAnyList(*each) && cannotBePlaces(*each); });
}

/// A list of flags keeps its length, since the game may index it.
void clearFlags(DataNode& value) {
    if (value.isScalar()) looksPacked(value) ? void(std::ranges::fill(value.text, '0')) : value.setInteger(0);
    for (DataNode& each : value.children) clearFlags(each);
}

void empty(DataNode& value) {
    if (value.asInteger() && !looksPacked(value)) return value.setInteger(0);
    value.set({.kind = value.kind});
}

class Plainer {
public:
    Plainer(const Profile& profile, const GameLevel& model, const std::string& id)
        : profile_(profile), model_(model), id_(id), solution_(solutionPathIn({model.fields})) {}

    PlainFields run(const Samples& levels) {
        DataNode fields = model_.fields;
        fields.kind == Kind::Map ? clearLevel(fields, levels, "") : clearPart(fields, levels);
        return {std::move(fields), copied_};
    }

private:
    bool isMapped(const std::string& key) const {
        return std::ranges::any_of(profile_.paths, [&](const auto& entry) {
            return ("." + entry.second + ".").find("." + key + ".") != std::string::npos ||
                   entry.second == key + "[]";
        });
    }

    bool clearMechanic(DataNode& value, const Samples& samples, const std::string& path) const {
        if (value.kind == Kind::Map || std::ranges::count(profile_.unsupported, path) == 0) return false;
        if (profile_.unusedAt.contains(path)) {
            value.set({.kind = value.kind, .text = profile_.unusedAt.at(path)});
        } else {
            areFlagLists(samples) ? clearFlags(value) : empty(value);
        }
        return true;
    }

    void clearLevel(DataNode& map, const Samples& samples, const std::string& prefix) {
        for (DataNode& member : map.children) {
            const std::string path = prefix + member.key;
            const bool isLinked = std::ranges::count(model_.links, path, &GameLevel::Link::path) > 0;
            const Samples others = membersIn(samples, member.key);
            if (isLinked || member.key.starts_with('@') || isUnityKey(member.key) ||
                clearMechanic(member, others, path))
                continue;
            if (member.kind == Kind::Map && !member.isReference()) {
                clearLevel(member, others, path + ".");
            } else if (isMapped(member.key)) {
                if (!profile_.has(Role::Solution) || path != profile_.paths.at(Role::Solution))
                    clearPart(member, others);
            } else if (path == solution_) {
                empty(member);
            } else if (distinctAmong(others) > 1) {
                clearOwn(member, others, path);
            }
        }
    }

    /// A field of the level that differs from level to level.
    void clearOwn(DataNode& value, const Samples& samples, const std::string& path) {
        const auto blank =
            std::ranges::find_if(samples, [](const DataNode* each) { return meansNone(*each); });
        const bool isNumber = value.asNumber() && !looksPacked(value);
        const bool isUnique = distinctAmong(samples) == samples.size();
        if (isNumber ||
            (value.isScalar() && !isUnique && !meansNone(usualAmong(samples)) && !looksPacked(value))) {
            // It may go with the board's size, which the model shares.
            if (meansNone(usualAmong(samples))) value.set(usualAmong(samples));
            if (!isNumber) copied_ << QString::fromStdString(path);
        } else if (areFlagLists(samples)) {
            clearFlags(value);
        } else if (blank != samples.end()) {
            isAnyList(value) && (*blank)->children.size() < 2 ? empty(value) : value.set(**blank);
        } else if (value.isScalar() && !looksPacked(value)) {
            // One that counts gets its number later.
            if (mayCount(profile_, path) && Counted::in(QString::fromStdString(value.text)) &&
                !mentions(path, "guid|uuid"))
                return;
            value.set(DataNode::quoted(mentions(path, "id|guid|uuid|key") ? id_ : ""));
        } else {
            copied_ << QString::fromStdString(path);
        }
    }

    /// The board: lists of containers, cells or items, at any depth.
    void clearPart(DataNode& node, const Samples& samples, const Samples& siblings = {}) {
        if (node.kind == Kind::List) {
            const Samples elements = membersIn(samples, "");
            const DataNode before = node;
            for (DataNode& element : node.children) clearPart(element, elements, membersIn({&before}, ""));
        }
        if (node.kind != Kind::Map || node.isReference()) return;
        for (DataNode& member : node.children) {
            const Samples others = membersIn(samples, member.key);
            if (clearMechanic(member, others, member.key)) continue;
            const Samples beside = membersIn(siblings, member.key);
            // What tells a part from its neighbors, such as an id or a position, is not about this board.
            const bool isPlace = beside.size() > 2 && distinctAmong(beside) == beside.size();
            if (isMapped(member.key) || (member.kind == Kind::Map && !isPlace)) {
                clearPart(member, others);
            } else if (!isPlace || member.kind == Kind::List) {
                clearMark(member, others);
            }
        }
    }

    /// A field of a container, a cell or an item.
    static void clearMark(DataNode& value, const Samples& samples) {
        if (distinctAmong(samples) < 2) return;
        const auto blank =
            std::ranges::find_if(samples, [](const DataNode* each) { return meansNone(*each); });
        const bool isFlag = std::ranges::all_of(
            samples, [](const DataNode* each) { return each->asInteger() == 0 || each->asInteger() == 1; });
        if (areFlagLists(samples)) {
            clearFlags(value);
        } else if (blank != samples.end() && isAnyList(value)) {
            empty(value);
        } else if (isFlag && blank != samples.end() && !mentions(value.key, "active|enabled|visible")) {
            value.set(**blank);
        } else if (const DataNode& usual = usualAmong(samples);
                   2 * std::ranges::count(samples, usual.contents(), &DataNode::contents) >
                   std::ssize(samples)) {
            // Without a value that most parts have, it is an id or the like, with some slips.
            value.set(usual);
        }
    }

    const Profile& profile_;
    const GameLevel& model_;
    const std::string& id_;
    std::string solution_;
    QStringList copied_;
};

}  // namespace

PlainFields plainFieldsLike(const Profile& profile, const GameLevel& model, const GameLevels& series,
                            const std::string& id) {
    // Enough to tell what is usual, however long the series is.
    constexpr std::size_t kMostSamples = 40;
    Samples levels{&model.fields};
    for (std::size_t index = 0; index < series.size(); index += series.size() / kMostSamples + 1) {
        if (series[index] != &model) levels.push_back(&series[index]->fields);
    }
    return Plainer(profile, model, id).run(levels);
}

}  // namespace sw
