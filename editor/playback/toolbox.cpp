#include "playback/toolbox.h"

#include <algorithm>

#include "document/edit_error.h"
#include "playback/workbench.h"

namespace sw {

void Toolbox::setTool(Tool tool) {
    tool_ = tool;
    if (tool != Tool::Select) bench_.startEditing();
    emit changed();
}

void Toolbox::setColor(std::string color) {
    color_ = std::move(color);
    setTool(tool_ == Tool::Reserve ? tool_ : Tool::Paint);
}

std::vector<Pigment> Toolbox::swatches() const {
    std::vector<Pigment> pigments = bench_.theme().pigments;
    Palette names = bench_.level() ? infoOf(*bench_.level()).palette : Palette();
    names.intern(color_);
    std::ranges::copy_if(bench_.theme().pigmentsFor(names), std::back_inserter(pigments),
                         [this](const Pigment& pigment) { return !bench_.theme().find(pigment.name); });
    return pigments;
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

std::optional<Level> Toolbox::changedBy(const Change& change) {
    if (!bench_.level()) return std::nullopt;
    try {
        Level level = *bench_.level();
        change(level);
        return level;
    } catch (const EditError& error) {
        emit refused(error.what());
        return std::nullopt;
    }
}

void Toolbox::edit(const QString& action, const Change& change, Stroke stroke) {
    if (std::optional<Level> level = changedBy(change))
        bench_.document()->editGameplay(action, std::move(*level), stroke);
}

void Toolbox::editDetails(const QString& action, const Change& change) {
    if (std::optional<Level> level = changedBy(change))
        bench_.document()->editDetails(action, std::move(*level));
}

void Toolbox::editAndSelect(const QString& action, const std::function<Parts(Level&)>& change) {
    Parts chosen = selection_;
    edit(action, [&](Level& level) { chosen = change(level); });
    select(std::move(chosen));
}

void Toolbox::followLevel(bool isAnother) {
    const Level* level = bench_.level().get();
    if (!level || !suits(tool_, *level)) tool_ = Tool::Select;
    std::erase_if(selection_,
                  [&](const Part& part) { return isAnother || !level || !hasPart(*level, part); });
}

}  // namespace sw
