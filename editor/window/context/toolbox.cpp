#include "window/context/toolbox.h"

#include <algorithm>

#include "base/edit_error.h"
#include "window/context/level_context.h"

namespace sw {

void Toolbox::setTool(Tool tool) {
    tool_ = tool;
    if (tool != Tool::Select) context_.startEditing();
    emit changed();
}

void Toolbox::setColor(std::string color) {
    color_ = std::move(color);
    setTool(usesColor(tool_) ? tool_ : Tool::Paint);
}

std::vector<ThemeColor> Toolbox::swatches() const {
    std::vector<ThemeColor> swatches = context_.theme().colors;
    Palette names = context_.level() ? infoOf(*context_.level()).palette : Palette();
    names.intern(color_);
    std::ranges::copy_if(context_.theme().colorsFor(names), std::back_inserter(swatches),
                         [this](const ThemeColor& swatch) { return !context_.theme().find(swatch.name); });
    return swatches;
}

bool Toolbox::isSelected(const Part& part) const {
    return std::ranges::find(selection_, part) != selection_.end();
}

void Toolbox::select(Parts parts) {
    if (parts == selection_) return;
    selection_ = std::move(parts);
    emit changed();
}

void Toolbox::toggle(const Part& part) {
    Parts parts = selection_;
    if (std::erase(parts, part) == 0) parts.push_back(part);
    select(std::move(parts));
}

void Toolbox::setPins(Pins pins) {
    pins_ = std::move(pins);
    emit changed();
}

void Toolbox::togglePins() {
    const bool arePinned =
        std::ranges::all_of(selection_, [this](const Part& part) { return pins_.hold(part); });
    std::erase_if(pins_.parts, [this](const Part& part) { return isSelected(part); });
    if (!arePinned) pins_.parts.insert(pins_.parts.end(), selection_.begin(), selection_.end());
    emit changed();
}

std::optional<Level> Toolbox::changedBy(const Change& change) {
    if (!context_.level()) return std::nullopt;
    try {
        Level level = *context_.level();
        change(level);
        return level;
    } catch (const EditError& error) {
        emit refused(error.what());
        return std::nullopt;
    }
}

void Toolbox::edit(const QString& action, const Change& change, Stroke stroke) {
    if (std::optional<Level> level = changedBy(change))
        context_.document()->editGameplay(action, std::move(*level), stroke);
}

void Toolbox::editDetails(const QString& action, const Change& change) {
    if (std::optional<Level> level = changedBy(change))
        context_.document()->editDetails(action, std::move(*level));
}

void Toolbox::editAndSelect(const QString& action, const std::function<Parts(Level&)>& change) {
    Parts chosen = selection_;
    edit(action, [&](Level& level) { chosen = change(level); });
    select(std::move(chosen));
}

void Toolbox::followLevel(bool isAnother) {
    const Level* level = context_.level().get();
    if (!level || !suits(tool_, *level)) tool_ = Tool::Select;
    for (Parts* parts : {&selection_, &pins_.parts})
        std::erase_if(*parts,
                      [&](const Part& part) { return isAnother || !level || !hasPart(*level, part); });
}

}  // namespace sw
