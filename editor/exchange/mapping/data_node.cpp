#include "exchange/mapping/data_node.h"

#include <algorithm>
#include <cmath>

#include <QByteArray>
#include <QRegularExpression>

#include "json/format_error.h"
#include "json/writer.h"

namespace sw {

bool DataNode::isBlank() const {
    return isScalar() ? text == "false" || text.find_first_not_of("0.") == std::string::npos
                      : std::ranges::all_of(children, &DataNode::isBlank);
}

std::optional<double> DataNode::asNumber() const {
    if (text == "true" || text == "false") return text == "true";
    bool isNumber = false;
    const double value = QByteArray::fromStdString(text).toDouble(&isNumber);
    return isNumber && std::abs(value) < 2e9 ? std::optional(value) : std::nullopt;
}

std::optional<int> DataNode::asInteger() const {
    const std::optional<double> value = asNumber();
    return value && *value == std::floor(*value) ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

int DataNode::integer(int lowest, int highest) const {
    const std::optional<int> value = asInteger();
    if (!value || *value < lowest || *value > highest)
        fail("expected a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return *value;
}

const DataNode* DataNode::at(std::string_view path) const {
    if (path == ".") return this;
    if (kind != Kind::Map) return nullptr;
    if (const auto whole = std::ranges::find(children, path, &DataNode::key); whole != children.end())
        return &*whole;
    const std::size_t dot = path.find('.');
    const auto child = std::ranges::find(children, path.substr(0, dot), &DataNode::key);
    return child == children.end() ? nullptr : child->at(path.substr(dot + 1));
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

void DataNode::setInteger(long long value) {
    static const QRegularExpression form(R"(\A(?:(0\d+)|-?\d+(\.0+))\z)");
    if (asInteger() == value) return;
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    const bool isFlag = text == "true" || text == "false";
    text = isFlag ? (value != 0 ? "true" : "false")
                  : (QString::asprintf("%0*lld", static_cast<int>(match.capturedLength(1)), value) +
                     match.captured(2))
                        .toStdString();
    if (kind != Kind::Text) kind = Kind::Bare;
    children.clear();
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

}  // namespace sw
