#include "exchange/mapping/unknown_fields.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_mapping.h"
#include "exchange/mapping/mapped_items.h"

namespace sw {

namespace {

constexpr std::array kFieldScopes{Scope::Entry, Scope::Holder, Scope::Item, Scope::Goal, Scope::Tier};
constexpr std::string_view kStateLead = "state:";
constexpr std::string_view kGoalLead = "goal:";

/// These only put a choice first, or ask about a field that is the same everywhere.
constexpr const char* kMechanicWords =
    "bombs?|frozen|freeze|iced?|chain(s|ed)?|curtains?|mystery|hidden|lock(s|ed)?|obstacles?|portals?|ropes?|"
    "stones?|cage[sd]?|sleep(ing)?|eggs?|pour|reversed?|gravity|fog|wild(card)?s?|rainbow|jokers?|cloth|"
    "block(ed|ers?)|clay|sealed|wood(en)?|crates?|grass|honey|conveyors?|timer?|seconds|countdown|limit";
constexpr const char* kLookWords =
    "skins?|sounds?|sfx|audio|clips?|voice|music|sprites?|icons?|images?|textures?|materials?|mesh|model|"
    "prefabs?|anim(ation)?s?|vfx|fx|particles?|style|theme|tint|text|message|comment|notes?|description|"
    "tutorial|rewards?|coins?|gold|camera|background|haptics?|pos|position|offset|rotation|angle|scale|zoom|"
    "spacing|side|flip(ped)?|facing";
constexpr const char* kIdentifierNames =
    "(level|stage|puzzle)?((u|gu|uu)?id|index|name|title|label|number|num|no|nr)|lvl|.*version|seed|hash|"
    "author|"
    "(created|updated|modified)[a-z]*";
constexpr const char* kNeutral = "-1|none|normal|default|standard|regular|classic|basic|plain|open|empty";

/// One field across all nodes of a scope.
struct FieldValues {
    /// Blank and missing ones are under "".
    std::map<std::string, int> counts;
    const DataNode* owner = nullptr;
    bool holdsLists = false;

    FieldValues(const Profile& profile, const DataNodes& nodes, const std::string& path) {
        for (const DataNode& node : nodes) {
            const DataNode* value = node.at(path);
            if (value) owner = &node;
            holdsLists |= value && isList(*value);
            const bool isBlank = !value || (value->isBlank() && !usesMechanic(profile, node, path));
            ++counts[isBlank ? "" : value->isScalar() ? value->text : value->contents()];
        }
    }
};

bool namesAMechanic(const Guesser& game, const std::string& path, const FieldValues& values) {
    constexpr std::size_t kMostNames = 16;
    return mentions(plainKeyOf(path).toStdString(), kMechanicWords) ||
           (values.counts.size() < kMostNames && std::ranges::any_of(values.counts, [&](const auto& entry) {
                return !values.holdsLists && entry.first.find(' ') == std::string::npos &&
                       mentions(game.meaningOf(*values.owner, path, entry.first), kMechanicWords);
            }));
}

/// `iceSprite` is a look, and `coinLock` is not.
bool isAboutLooks(const Guesser& game, Scope scope, std::string path) {
    // The board may lie in a prefab, which makes no look of the rest of that.
    const std::string board = game.pathOf(game.profile.game().board);
    if (const std::size_t dot = path.find('.');
        dot != std::string::npos && board.starts_with(path.substr(0, dot + 1)))
        path.erase(0, dot + 1);
    const std::string key = plainKeyOf(path).toStdString();
    if (isNamed(key, std::string(".*(") + kMechanicWords + ")")) return false;
    const bool isOnScreen =
        scope == Scope::Holder && isNamed(key, "[xyz]|row|col(umn)?|(is)?(left|right)|neighbou?rs?");
    const bool isAColor = scope == Scope::Entry && key != path && isNamed(key, "[rgba]|rgba");
    return isOnScreen || isAColor || mentions(path, kLookWords);
}

/// It counts the nodes as they come, or the elements of a list beside it, or says whether that has any.
bool followsFromTheRest(const Profile& profile, const DataNodes& nodes, Scope scope,
                        const std::string& path) {
    const auto valueIn = [&](const DataNode& node) {
        return node.at(path) ? node.at(path)->asInteger() : std::nullopt;
    };
    constexpr std::size_t kLeastTelling = 5;
    if (nodes.size() < kLeastTelling ||
        !std::ranges::all_of(nodes, [&](const DataNode& node) { return valueIn(node).has_value(); }))
        return false;
    std::size_t rises = 0;
    bool counts = true;
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const bool isNext = valueIn(nodes[index]) == *valueIn(nodes[index - 1]) + 1;
        rises += isNext;
        counts &= isNext || valueIn(nodes[index]) == valueIn(nodes.front());
    }
    if (counts && 3 * rises >= 2 * nodes.size()) return true;
    const auto lengthIn = [&](const DataNode& node) {
        const DataNode* list =
            scope == Scope::Holder ? itemsIn(profile, node) : profile.find(node, profile.game().board);
        return !list || list->isBlank() ? 0
               : list->isScalar()       ? std::ssize(list->text) / 8
                                        : std::ssize(list->children);
    };
    return std::ranges::all_of(nodes,
                               [&](const DataNode& node) { return valueIn(node) == lengthIn(node); }) ||
           (scope == Scope::Holder && std::ranges::all_of(nodes, [&](const DataNode& node) {
                return valueIn(node) == (lengthIn(node) == 0);
            }));
}

/// The value at which the field is off; empty if that is a blank one.
std::string unusedValueOf(const Guesser& game, Scope scope, const std::string& path,
                          const FieldValues& values) {
    int nodes = 0;
    for (const auto& [value, count] : values.counts) {
        nodes += count;
        if (!values.holdsLists && isNamed(game.meaningOf(*values.owner, path, value), kNeutral)) return value;
    }
    const auto& [usual, count] =
        *std::ranges::max_element(values.counts, {}, [](const auto& entry) { return entry.second; });
    const bool isUsual = scope != Scope::Entry || 2 * count > nodes;
    return isUsual && !values.counts.contains("") && !values.holdsLists && !namesAMechanic(game, path, values)
               ? usual
               : "";
}

bool isCandidate(const Guesser& game, Scope scope, const std::string& path) {
    const Profile& profile = game.profile;
    const bool isChannel = scope == Scope::Item && !profile.has(Role::Color);
    return !isChannel && (scope != Scope::Tier || game.pathOf(Role::Tiers) != ".") && path != kBareItems &&
           !path.ends_with("@placed") && !game.pathOf(Role::Items).ends_with("." + path) &&
           !game.isMapped(path, scope) && std::ranges::count(profile.unsupported, path) == 0;
}

void noteDismissed(Guess& guess, const QString& why, QStringList paths) {
    constexpr qsizetype kMostNamed = 12;
    paths.removeDuplicates();
    if (paths.empty()) return;
    guess.notes << "Not read, since " + why + ": " + paths.mid(0, kMostNamed).join(", ") +
                       (paths.size() > kMostNamed ? QString(" and %1 more.").arg(paths.size() - kMostNamed)
                                                  : ".");
}

QString aboutUses(Scope scope, std::ptrdiff_t uses, const FieldValues& values, const Profile& profile) {
    constexpr int kMostShown = 3;
    constexpr int kLongestShown = 24;
    QStringList shown;
    for (const auto& [value, count] : values.counts) {
        if (!value.empty() && shown.size() < kMostShown && !values.holdsLists)
            shown << QString::fromStdString(value).left(kLongestShown);
    }
    const char* unit = scope == Scope::Entry         ? "level"
                       : scope == Scope::Item        ? "piece"
                       : scope == Scope::Goal        ? "goal"
                       : scope == Scope::Tier        ? "spawn phase"
                       : profile.allows(Role::Cells) ? "cell"
                                                     : "container";
    return QString("%1 on %2 %3%4")
        .arg(shown.empty() ? "a list" : shown.join(", "))
        .arg(uses)
        .arg(unit, uses == 1 ? "" : "s");
}

QStringList flagsFor(const std::vector<OpenField>& fields, const QStringList& meanings) {
    QStringList flags;
    for (int index = 0; const OpenField& field : fields)
        flags << "--field" << field.name + "=" + meanings[index++];
    return flags;
}

QString sentenceFor(const std::vector<OpenField>& fields, const QStringList& meanings) {
    if (fields.size() == 1) return wordsForMeaning(meanings.front());
    QStringList parts;
    QStringList mechanics;
    for (int index = 0; const OpenField& field : fields) {
        const QString& meaning = meanings[index++];
        if (meaning == kMechanic) mechanics << field.name;
        if (meaning != kMechanic && meaning != kIgnored) parts << field.name + " is “" + meaning + "”";
    }
    if (mechanics.size() == meanings.size()) return "All are mechanics that Stackwright lacks";
    if (!mechanics.empty()) parts << "Stackwright lacks " + mechanics.join(", ");
    if (parts.empty()) return "None of them changes play";
    return parts.join("; ") + (meanings.contains(kIgnored) ? "; the rest do not change play" : "");
}

}  // namespace

void markUnknownFields(Guesser& game) {
    Profile& profile = game.profile;
    QStringList dismissed;
    QStringList alike;
    const auto isValue = [](const DataNode& value) {
        return value.kind != DataNode::Kind::Map || value.isReference();
    };
    for (const Scope scope : kFieldScopes) {
        const DataNodes& nodes = game.nodes(scope);
        for (const std::string& path : pathsWhere(nodes, isValue)) {
            if (!isCandidate(game, scope, path)) continue;
            const FieldValues values(profile, nodes, path);
            const bool isNamedSo = namesAMechanic(game, path, values);
            if (values.counts.size() < 2 && (!isNamedSo || values.counts.contains(""))) {
                if (!values.counts.contains("")) alike << QString::fromStdString(path);
                continue;
            }
            if (isAboutLooks(game, scope, path) || isNamed(path, kIdentifierNames) ||
                (!isNamedSo && followsFromTheRest(profile, nodes, scope, path))) {
                dismissed << QString::fromStdString(path).section('.', 0, 0);
                continue;
            }
            if (const std::string unused = unusedValueOf(game, scope, path, values); !unused.empty())
                profile.unusedAt[path] = unused;
            if (std::ranges::any_of(
                    nodes, [&](const DataNode& node) { return usesMechanic(profile, node, path); })) {
                profile.unsupported.push_back(path);
            } else {
                profile.unusedAt.erase(path);
            }
        }
    }
    noteDismissed(game, "they are about looks or only identify", dismissed);
    noteDismissed(game, "they are the same everywhere", alike);
}

std::vector<OpenField> openFieldsIn(Guesser& game, const Profile::Names& answers) {
    std::vector<OpenField> fields = game.profile.game().unknownValuesIn(game);
    for (const std::string& path : game.profile.unsupported) {
        for (const Scope scope : kFieldScopes) {
            const DataNodes& nodes = game.nodes(scope);
            const auto uses = std::ranges::count_if(
                nodes, [&](const DataNode& node) { return usesMechanic(game.profile, node, path); });
            if (uses == 0) continue;
            const FieldValues values(game.profile, nodes, path);
            // A level has many fields that are no mechanics, such as its difficulty; a container has few.
            const bool isLikely =
                scope == Scope::Entry
                    ? namesAMechanic(game, path, values) || (values.holdsLists && values.counts.contains(""))
                    : scope != Scope::Tier;
            QStringList meanings{isLikely ? kMechanic : kIgnored, isLikely ? kIgnored : kMechanic};
            for (const Role role : game.profile.game().rolesFor(game, scope, path)) {
                if (!game.profile.has(role)) meanings << QString::fromUtf8(infoOf(role).key);
            }
            fields.push_back(
                {QString::fromStdString(path), aboutUses(scope, uses, values, game.profile), meanings});
            break;
        }
    }
    std::erase_if(fields, [&](const OpenField& field) { return answers.contains(field.name.toStdString()); });
    return fields;
}

ImportQuestion questionAbout(std::vector<OpenField> fields) {
    constexpr std::size_t kMostChoices = 12;
    QStringList named;
    QStringList likeliest;
    for (const OpenField& field : fields) {
        named << field.name + " (" + field.about + ")";
        likeliest << field.meanings.front();
    }
    std::vector<QStringList> readings{likeliest};
    const auto add = [&](const QStringList& meanings) {
        if (readings.size() < kMostChoices && std::ranges::count(readings, meanings) == 0)
            readings.push_back(meanings);
    };
    for (const char* meaning : {kIgnored, kMechanic}) add(QStringList(likeliest.size(), meaning));
    // Then those that differ from an earlier one in one field.
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (std::size_t next = 0; next < readings.size(); ++next) {
        for (qsizetype rank = 1; rank < std::ssize(kQuestionKeys); ++rank) {
            for (int index = 0; const OpenField& field : fields) {
                QStringList other = readings[next];
                other[index++] = field.meanings.value(rank, field.meanings.front());
                add(other);
            }
        }
    }
    ImportQuestion question{{kFieldsQuestion, fields.size() == 1
                                                  ? "Does " + named.front() + " change play?"
                                                  : "Do these change play? " + named.join("; ") + "."}};
    for (const QStringList& meanings : readings)
        question.choices.push_back({sentenceFor(fields, meanings), flagsFor(fields, meanings)});
    question.fields = std::move(fields);
    return question;
}

bool isFieldMeaning(const std::string& meaning) {
    return meaning == kIgnored || meaning == kMechanic || meaning == kAnyColor ||
           std::ranges::count(roles(), meaning, &RoleInfo::key) > 0;
}

void answerField(Profile& profile, const std::string& name, const std::string& meaning) {
    for (const auto& [lead, names, plain] :
         {std::tuple(kStateLead, &profile.states, "open"), {kGoalLead, &profile.goalKinds, kIgnored}}) {
        if (!name.starts_with(lead)) continue;
        if (meaning != kMechanic) (*names)[name.substr(lead.size())] = meaning == kIgnored ? plain : meaning;
        return;
    }
    const auto role = std::ranges::find(roles(), meaning, &RoleInfo::key);
    if (role != roles().end() && !profile.allows(role->role)) return;
    std::erase_if(profile.paths, [&](const auto& entry) { return entry.second == name; });
    if (meaning == kMechanic && std::ranges::count(profile.unsupported, name) == 0)
        profile.unsupported.push_back(name);
    if (meaning == kMechanic) return;
    std::erase(profile.unsupported, name);
    profile.unusedAt.erase(name);
    if (role != roles().end()) profile.map(role->role, name);
    if (role != roles().end() && (role->role == Role::ContainerCount || role->role == Role::EmptyCount))
        profile.listsEmpty = false;
}

QString wordsForMeaning(const QString& meaning) {
    const auto role = std::ranges::find(roles(), meaning.toStdString(), &RoleInfo::key);
    return meaning == kIgnored     ? "It does not change play"
           : meaning == kMechanic  ? "A mechanic that Stackwright lacks"
           : meaning == kAnyColor  ? "Tiles of any color"
           : role != roles().end() ? QString(role->label)
                                   : meaning;
}

}  // namespace sw
