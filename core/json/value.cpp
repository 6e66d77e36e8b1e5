#include "json/value.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <limits>

#include "json/format_error.h"

namespace sw::json {
namespace {

/// Enough of the text to recognize it, cut between characters.
std::string excerpt(std::string_view text) {
    std::size_t size = 40;
    if (text.size() <= size) return std::string(text);
    while ((static_cast<unsigned char>(text[size]) & 0xC0) == 0x80) --size;
    return std::string(text.substr(0, size)) + "…";
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

}  // namespace

bool Value::boolean() const {
    if (kind() != Kind::Boolean) failExpecting("true or false");
    return text() == "true";
}

int Value::integer(int lowest, int highest) const {
    // Through a double, so that 4.0, as some exporters write it, is the count 4.
    const auto value = kind() == Kind::Number ? std::optional(node().number) : std::nullopt;
    if (!value || *value != std::floor(*value)) failExpecting("a whole number");
    if (*value < lowest) fail(fmt::format("{} is too small; the least is {}", excerpt(text()), lowest));
    if (*value > highest) fail(fmt::format("{} is over the limit of {}", excerpt(text()), highest));
    return static_cast<int>(*value);
}

std::uint64_t Value::unsigned64() const {
    const auto value = kind() == Kind::Number ? parseUnsigned(text()) : std::nullopt;
    if (!value)
        failExpecting(fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
    return *value;
}

double Value::number(double lowest, double highest) const {
    const auto value = kind() == Kind::Number ? std::optional(node().number) : std::nullopt;
    if (!value || *value < lowest || *value > highest) {
        failExpecting(fmt::format("a number from {} to {}", lowest, highest));
    }
    return *value;
}

std::string_view Value::string() const {
    if (kind() != Kind::String) failExpecting("text in quotes");
    return text();
}

int Value::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (kind() != Kind::String || found == names.end()) {
        failExpecting(fmt::format("\"{}\"", fmt::join(names, "\" or \"")));
    }
    return static_cast<int>(found - names.begin());
}

std::vector<Value> Value::elements(int limit, std::string_view things) const {
    if (kind() != Kind::Array) failExpecting(fmt::format("a list of {}", things));
    std::vector<Value> values = children(static_cast<std::size_t>(limit) + 1);
    if (std::ssize(values) > limit) fail(fmt::format("more {} than the limit of {}", things, limit));
    return values;
}

std::vector<Value> Value::tuple(int size, std::string_view shape) const {
    if (kind() != Kind::Array) failExpecting(shape);
    std::vector<Value> values = children(size + 1);
    if (std::ssize(values) != size) fail(fmt::format("expected {}, a list of {} numbers", shape, size));
    return values;
}

std::vector<Value> Value::members() const {
    if (kind() != Kind::Object) failExpecting("an object in braces");
    return children(node().end);
}

std::vector<Value> Value::children(std::size_t most) const {
    std::vector<Value> values;
    for (std::uint32_t child = index_ + 1; child < node().end && values.size() < most;
         child = document_->nodes[child].end) {
        values.emplace_back(*document_, child);
    }
    return values;
}

std::string Value::canonicalText() const {
    if (kind() == Kind::String) return quote(text());
    if (kind() != Kind::Array && kind() != Kind::Object) return std::string(text());
    const bool isObject = kind() == Kind::Object;
    std::vector<Value> values = children(node().end);
    if (isObject) std::ranges::sort(values, {}, &Value::key);
    std::string result;
    for (const Value& value : values) {
        if (!result.empty()) result += ", ";
        if (isObject) result += quote(value.key()) + ": ";
        result += value.canonicalText();
    }
    return isObject ? "{" + result + "}" : "[" + result + "]";
}

std::string Value::pointer() const {
    if (index_ == 0) return {};
    const Value parent(*document_, node().parent);
    std::string path = parent.pointer() + "/";
    if (parent.kind() == Kind::Array) {
        // Counted without `children`, because the list may still be open. An open sibling is the last.
        int position = 0;
        for (std::uint32_t at = parent.index_ + 1; at != index_; at = document_->nodes[at].end) ++position;
        return path + std::to_string(position);
    }
    for (const char letter : excerpt(key())) {
        path += letter == '~' ? "~0" : letter == '/' ? "~1" : std::string(1, letter);
    }
    return path;
}

void Value::fail(const std::string& cause) const {
    const std::string path = pointer();
    failFormat(fmt::format("line {}{}{}", node().line, path.empty() ? "" : ", at ", path), cause);
}

void Value::failExpecting(std::string_view expected) const {
    std::string found = excerpt(text());
    if (kind() == Kind::String) found = "the text " + quote(found);
    if (kind() == Kind::Array) found = "a list";
    if (kind() == Kind::Object) found = "an object";
    fail(fmt::format("expected {}, found {}", expected, found));
}

std::optional<Value> Object::take(std::string_view key) {
    const auto found = std::ranges::find(untaken_, key, &Value::key);
    if (found == untaken_.end()) return std::nullopt;
    const Value value = *found;
    untaken_.erase(found);
    if (value.kind() == Kind::Null) return std::nullopt;
    return value;
}

Value Object::require(std::string_view key) {
    const std::optional<Value> value = take(key);
    if (!value) value_.fail(fmt::format("the key \"{}\" is missing", key));
    return *value;
}

ExtraKeys Object::rest() const {
    ExtraKeys extra;
    for (const Value& member : untaken_) extra.emplace(member.key(), member.canonicalText());
    return extra;
}

}  // namespace sw::json
