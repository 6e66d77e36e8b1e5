#include "mapping/data_node.h"

#include <algorithm>
#include <cmath>

#include <QByteArray>
#include <QtEndian>

#include "format/format_error.h"
#include "format/json_writer.h"

namespace sw {

bool DataNode::isBlank() const {
    return isScalar() ? text == "false" || text.find_first_not_of("0.") == std::string::npos
                      : std::ranges::all_of(children, &DataNode::isBlank);
}

std::optional<int> DataNode::asInteger() const {
    if (text == "true" || text == "false") return text == "true";
    bool isNumber = false;
    const double value = QByteArray::fromStdString(text).toDouble(&isNumber);
    return isNumber && value == std::floor(value) && std::abs(value) < 2e9
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

int DataNode::integer(int lowest, int highest) const {
    const std::optional<int> value = asInteger();
    if (!value || *value < lowest || *value > highest)
        fail("expected a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return *value;
}

const DataNode* DataNode::at(std::string_view path) const {
    if (path == ".") return this;
    const std::size_t dot = path.find('.');
    const auto child = std::ranges::find(children, path.substr(0, dot), &DataNode::key);
    if (kind != Kind::Map || child == children.end()) return nullptr;
    return dot == std::string_view::npos ? &*child : child->at(path.substr(dot + 1));
}

DataNode* DataNode::at(std::string_view path) {
    return const_cast<DataNode*>(std::as_const(*this).at(path));
}

DataNode& DataNode::add(std::string name, DataNode value) {
    value.key = std::move(name);
    children.push_back(std::move(value));
    return *this;
}

void DataNode::set(const DataNode& value) {
    kind = value.kind;
    text = value.text;
    children = value.children;
}

void DataNode::setChildren(std::vector<DataNode> elements) {
    const std::string first = children.empty() ? "" : children.front().spelling.lead;
    const std::string others = children.size() > 1 ? children[1].spelling.lead : first.empty() ? " " : first;
    for (DataNode& element : elements) element.spelling.lead = &element == elements.data() ? first : others;
    kind = Kind::List;
    text.clear();
    children = std::move(elements);
}

std::string DataNode::contents() const {
    if (isScalar()) return kind == Kind::Null ? "null" : kind == Kind::Text ? json::quote(text) : text;
    if (kind == Kind::List) return json::inlineList(json::each(children, std::mem_fn(&DataNode::contents)));
    json::ObjectWriter members;
    for (const DataNode& child : children) members.raw(child.key, child.contents());
    return members.onOneLine();
}

void DataNode::fail(const std::string& cause) const {
    throw FormatError("line " + std::to_string(line) + (key.empty() ? "" : ", at " + key), cause);
}

bool looksPacked(std::string_view text) {
    return text.size() % 8 == 0 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::vector<DataNode> elementsOf(const DataNode& field) {
    if (field.kind == DataNode::Kind::List) return field.children;
    if (!field.isScalar() || !looksPacked(field.text))
        field.fail("expected a list, or eight hex digits for each number; was the file cut off?");
    const QByteArray bytes = QByteArray::fromHex(QByteArray::fromStdString(field.text));
    std::vector<DataNode> numbers;
    for (qsizetype at = 0; at < bytes.size(); at += 4)
        numbers.emplace_back(DataNode::number(qFromLittleEndian<qint32>(bytes.constData() + at))).line =
            field.line;
    return numbers;
}

std::string packed(const std::vector<DataNode>& numbers) {
    QByteArray bytes(4 * std::ssize(numbers), 0);
    for (std::size_t index = 0; index < numbers.size(); ++index)
        qToLittleEndian<qint32>(numbers[index].asInteger().value_or(0), bytes.data() + 4 * index);
    return bytes.toHex().toStdString();
}

}  // namespace sw
