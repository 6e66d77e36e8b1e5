#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/extra_keys.h"
#include "json/document.h"

namespace sw::json {

/// `[a, b]` from values that are JSON already.
std::string inlineList(const std::vector<std::string>& values);

/// The same with one value a line, for a member of the outermost object.
std::string blockList(const std::vector<std::string>& values);

/// Each element as JSON, by `write`.
template <class Range, class Write>
std::vector<std::string> each(const Range& range, Write write) {
    std::vector<std::string> values;
    values.reserve(range.size());
    for (const auto& element : range) values.push_back(write(element));
    return values;
}

/// Writes an object's members in the order in which they are added.
class ObjectWriter {
public:
    ObjectWriter& raw(std::string_view key, const std::string& jsonText);
    ObjectWriter& text(std::string_view key, std::string_view value) { return raw(key, quote(value)); }
    ObjectWriter& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
    ObjectWriter& number(std::string_view key, std::integral auto value) {
        return raw(key, std::to_string(value));
    }
    /// Left out when there is none.
    ObjectWriter& number(std::string_view key, std::optional<int> value) {
        return value ? number(key, *value) : *this;
    }
    ObjectWriter& extra(const ExtraKeys& keys);

    bool empty() const { return members_.empty(); }
    std::string onOneLine() const;
    /// One member a line, and a final line break.
    std::string asFile() const;

private:
    std::vector<std::string> members_;
};

}  // namespace sw::json
