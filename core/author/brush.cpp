#include "author/brush.h"

#include <algorithm>

#include "author/part_edits.h"
#include "base/edit_error.h"

namespace sw {
namespace {

template <class Kind>
concept HasCells = requires(Kind level) { shapeAt(level, Part(), true); };

/// Null if the tool is for none of this game's.
auto mechanicOf(Tool tool, const auto& level) {
    const Property* property = propertyOf(tool);
    const auto all = mechanicsOf(level);
    const auto found = std::ranges::find_if(
        all, [&](const auto& each) { return property && each.property.key == property->key; });
    return found == all.end() ? nullptr : &*found;
}

bool hasMark(const auto& level, const Part& part, Tool tool, std::string_view color) {
    const auto* mechanic = mechanicOf(tool, level);
    const std::optional<int> holder = holderAt(level, part);
    if (!mechanic || !holder) return holder.has_value();
    const int value = valueOn(holdersOf(level)[*holder], *mechanic);
    if (mechanic->property.type == Property::Type::Items) return (value & itemBitAt(level, part)) != 0;
    return value != 0 && (!usesColor(tool) || level.info.palette.find(color) == colorOfValue(value));
}

}  // namespace

Tool toolFor(std::string_view key) {
    const auto index = std::ranges::find(allProperties(), key, &Property::key) - allProperties().begin();
    return Tool{static_cast<int>(Tool::FirstMechanic) + static_cast<int>(index)};
}

const Property* propertyOf(Tool tool) {
    return tool < Tool::FirstMechanic
               ? nullptr
               : allProperties().at(static_cast<int>(tool) - static_cast<int>(Tool::FirstMechanic));
}

bool usesColor(Tool tool) {
    return tool == Tool::Paint || (propertyOf(tool) && propertyOf(tool)->type == Property::Type::Color);
}

bool suits(Tool tool, const Level& level) {
    return tool < Tool::Cell ||
           std::visit(
               [&]<class Kind>(const Kind& kind) {
                   return tool == Tool::Cell ? HasCells<Kind> : mechanicOf(tool, kind) != nullptr;
               },
               level);
}

Brush::Brush(Tool tool, std::string color, const Level& level, const Part& first)
    : tool_(tool),
      color_(std::move(color)),
      takesAway_(std::visit([&](const auto& kind) { return hasMark(kind, first, tool, color_); }, level)) {}

void Brush::apply(Level& level, const Part& part) const {
    if (tool_ == Tool::Paint) return paint(level, {part}, color_);
    std::visit([&](auto& kind) { mark(kind, part); }, level);
}

template <class Kind>
void Brush::mark(Kind& level, const Part& part) const {
    if (tool_ == Tool::Erase) eraseAt(level, part);
    if constexpr (HasCells<Kind>) {
        if (tool_ == Tool::Cell) shapeAt(level, part, takesAway_);
    }
    const auto* mechanic = mechanicOf(tool_, level);
    const std::optional<int> index = mechanic ? holderAt(level, part) : std::nullopt;
    if (!index) return;
    if constexpr (requires { stepList(level, part, mechanic->property); }) {
        if (mechanic->property.isList()) return stepList(level, part, mechanic->property);
    }
    auto& holder = holdersOf(level)[*index];
    int value = valueOn(holder, *mechanic);
    const auto bit = static_cast<int>(itemBitAt(level, part));
    switch (mechanic->property.type) {
        case Property::Type::Flag: value = !takesAway_; break;
        case Property::Type::Count:
            value = std::min(mechanic->property.most, value + stepOf(level, *mechanic));
            break;
        case Property::Type::Color:
            value = takesAway_ ? 0 : valueOfColor(colorNamed(level.info, color_));
            break;
        default: value = takesAway_ ? value & ~bit : value | bit; break;
    }
    setChecked(holder, *mechanic, value);
}

}  // namespace sw
