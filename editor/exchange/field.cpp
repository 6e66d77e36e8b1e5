#include "exchange/field.h"

#include <algorithm>
#include <cmath>

#include <QByteArray>
#include <QtEndian>

#include "format/format_error.h"
#include "format/json_writer.h"

namespace sw {

bool Field::isBlank() const {
    return isScalar() ? text == "false" || text.find_first_not_of("0.") == std::string::npos
                      : std::ranges::all_of(children, &Field::isBlank);
}

std::optional<int> Field::asInteger() const {
    if (text == "true" || text == "false") return text == "true";
    bool isNumber = false;
    const double value = QByteArray::fromStdString(text).toDouble(&isNumber);
    return isNumber && value == std::floor(value) && std::abs(value) < 2e9
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

int Field::integer(int lowest, int highest) const {
    const std::optional<int> value = asInteger();
    if (!value || *value < lowest || *value > highest)
        fail("expected a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return *value;
}

const Field* Field::at(std::string_view path) const {
    if (path == ".") return this;
    const std::size_t dot = path.find('.');
    const auto child = std::ranges::find(children, path.substr(0, dot), &Field::key);
    if (kind != Kind::Map || child == children.end()) return nullptr;
    return dot == std::string_view::npos ? &*child : child->at(path.substr(dot + 1));
}

Field* Field::at(std::string_view path) {
    return const_cast<Field*>(std::as_const(*this).at(path));
}

Field& Field::add(std::string name, Field value) {
    value.key = std::move(name);
    children.push_back(std::move(value));
    return *this;
}

void Field::set(const Field& value) {
    kind = value.kind;
    text = value.text;
    children = value.children;
}

void Field::setChildren(std::vector<Field> elements) {
    const std::string first = children.empty() ? "" : children.front().spelling.lead;
    const std::string others = children.size() > 1 ? children[1].spelling.lead : first.empty() ? " " : first;
    for (Field& element : elements) element.spelling.lead = &element == elements.data() ? first : others;
    kind = Kind::List;
    text.clear();
    children = std::move(elements);
}

std::string Field::contents() const {
    if (isScalar()) return kind == Kind::Null ? "null" : kind == Kind::Text ? json::quote(text) : text;
    if (kind == Kind::List) return json::inlineList(json::each(children, std::mem_fn(&Field::contents)));
    json::ObjectWriter members;
    for (const Field& child : children) members.raw(child.key, child.contents());
    return members.onOneLine();
}

void Field::fail(const std::string& cause) const {
    throw FormatError("line " + std::to_string(line) + (key.empty() ? "" : ", at " + key), cause);
}

bool looksPacked(std::string_view text) {
    return text.size() % 8 == 0 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::vector<Field> elementsOf(const Field& field) {
    if (field.kind == Field::Kind::List) return field.children;
    if (!field.isScalar() || !looksPacked(field.text))
        field.fail("expected a list, or eight hex digits for each number; was the file cut off?");
    const QByteArray bytes = QByteArray::fromHex(QByteArray::fromStdString(field.text));
    std::vector<Field> numbers;
    for (qsizetype at = 0; at < bytes.size(); at += 4)
        numbers.emplace_back(Field::number(qFromLittleEndian<qint32>(bytes.constData() + at))).line =
            field.line;
    return numbers;
}

std::string packed(const std::vector<Field>& numbers) {
    QByteArray bytes(4 * std::ssize(numbers), 0);
    for (std::size_t index = 0; index < numbers.size(); ++index)
        qToLittleEndian<qint32>(numbers[index].asInteger().value_or(0), bytes.data() + 4 * index);
    return bytes.toHex().toStdString();
}

}  // namespace sw
