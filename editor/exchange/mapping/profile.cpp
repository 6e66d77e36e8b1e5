#include "exchange/mapping/profile.h"

#include <QStringList>

#include "exchange/mapping/packed_numbers.h"
#include "games/list_exchange.h"

namespace sw {

namespace {

int widthOf(const Profile& profile, const DataNode& list) {
    return profile.widths.contains(list.key) ? profile.widths.at(list.key) : 4;
}

bool isSpelledOut(const Profile& profile, const DataNode& list) {
    return profile.separator && list.isScalar() && !(profile.isPacked && looksPacked(list));
}

}  // namespace

const GameMapping& Profile::game() const {
    return *kGameMappings.at(rules.index());
}

bool Profile::allows(Role role) const {
    return !infoOf(role).game || infoOf(role).game == &game();
}

void Profile::map(Role role, const std::string& path) {
    path.empty() ? void(paths.erase(role)) : void(paths[role] = path);
}

const DataNode* Profile::find(const DataNode& from, Role role) const {
    if (const DataNode* field = has(role) ? from.at(paths.at(role)) : nullptr) return field;
    return constants.contains(role) ? &constants.at(role) : nullptr;
}

const DataNode& Profile::require(const DataNode& from, Role role) const {
    const DataNode* field = find(from, role);
    if (field) return *field;
    const std::string name(infoOf(role).key);
    from.fail(has(role) ? "there is no field \"" + paths.at(role) + "\", which the profile names for \"" +
                              name + "\""
                        : "the profile does not say where \"" + name + "\" is");
}

int Profile::count(const DataNode& from, Role role, int highest, int otherwise) const {
    const DataNode* field = find(from, role);
    // Games write -1 for none.
    return field && field->kind != DataNode::Kind::Null && field->text != "-1" ? field->integer(0, highest)
                                                                               : otherwise;
}

DataNodes Profile::elementsOf(const DataNode& list) const {
    if (!isSpelledOut(*this, list)) return sw::elementsOf(list, widthOf(*this, list));
    DataNodes elements;
    for (const QString& part :
         QString::fromStdString(list.text).split(QString::fromStdString(*separator), Qt::SkipEmptyParts))
        elements.emplace_back(DataNode::quoted(part.toStdString())).line = list.line;
    return elements;
}

void Profile::setCount(DataNode& from, Role role, long long value) const {
    DataNode* field = fieldToWrite(from, role);
    if (!field) return;
    const bool saysNone = field->text == "-1" || field->kind == DataNode::Kind::Null;
    if (value != 0 || !saysNone) field->setInteger(value);
}

void Profile::setElements(DataNode& list, DataNodes elements) const {
    if (isSpelledOut(*this, list)) {
        std::string text;
        for (const DataNode& element : elements) text += (text.empty() ? "" : *separator) + element.text;
        return list.set(
            {.kind = list.kind == DataNode::Kind::Bare ? list.kind : DataNode::Kind::Text, .text = text});
    }
    if (list.isScalar() && (isPacked || !list.text.empty()))
        return list.set({.kind = list.kind == DataNode::Kind::Text ? list.kind : DataNode::Kind::Bare,
                         .text = packed(elements, widthOf(*this, list))});
    // Unity writes only an empty list in brackets.
    if (list.children.empty()) list.spelling.isFlow = false;
    list.setChildren(std::move(elements));
}

}  // namespace sw
