#include "json/writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sw::json {

std::string inlineList(const std::vector<std::string>& values) {
    return fmt::format("[{}]", fmt::join(values, ", "));
}

std::string blockList(const std::vector<std::string>& values) {
    return values.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(values, ",\n    "));
}

ObjectWriter& ObjectWriter::raw(std::string_view key, const std::string& jsonText) {
    members_.push_back(quote(key) + ": " + jsonText);
    return *this;
}

ObjectWriter& ObjectWriter::extra(const ExtraKeys& keys) {
    for (const auto& [key, jsonText] : keys) raw(key, jsonText);
    return *this;
}

std::string ObjectWriter::onOneLine() const {
    return fmt::format("{{{}}}", fmt::join(members_, ", "));
}

std::string ObjectWriter::asFile() const {
    return fmt::format("{{\n  {}\n}}\n", fmt::join(members_, ",\n  "));
}

}  // namespace sw::json
