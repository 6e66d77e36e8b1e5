#include "players/analytics/fields.h"

namespace sw {

int Fields::childOf(int parent, std::string_view key) {
    // Keys that are ids would otherwise make a field each.
    constexpr int kMostFields = 5000;
    if (parent == kNone) return kNone;
    Children& own = children_[parent - kTop];
    for (std::size_t tried = 0; tried < own.fields.size(); ++tried) {
        if (own.next == own.fields.size()) own.next = 0;
        if (const auto& [name, field] = own.fields[own.next++]; name == key) return field;
    }
    const auto field = static_cast<int>(names_.size());
    if (field == kMostFields) return kNone;
    own.fields.emplace_back(key, field);
    names_ << (parent == kTop ? "" : names_[parent] + '.') + QString::fromUtf8(key);
    children_.emplace_back();
    return field;
}

std::vector<int> Fields::topLevel() const {
    std::vector<int> fields;
    fields.reserve(children_.front().fields.size());
    for (const auto& child : children_.front().fields) fields.push_back(child.second);
    return fields;
}

void ExportRow::clear(int line) {
    cells_.clear();
    keptCount_ = 0;
    line_ = line;
    fault = nullptr;
    hasSurplusCells = false;
}

void ExportRow::add(int field, std::string_view text) {
    if (field >= 0 && !text.empty() && text != "null" && text != "NULL" && text != "(not set)")
        cells_.push_back({field, text});
}

std::string_view ExportRow::keep(std::string_view text) {
    if (keptCount_ == kept_.size()) kept_.emplace_back();
    return kept_[keptCount_++].assign(text);
}

}  // namespace sw
