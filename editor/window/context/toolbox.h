#pragma once

#include <functional>

#include <QObject>

#include "author/brush.h"
#include "level/tweak.h"
#include "pack/document/level_document.h"
#include "theme/theme.h"

namespace sw {

class LevelContext;

/// The tool in hand, the selection, and the way by which edits reach the open level.
class Toolbox : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Level&)>;

    explicit Toolbox(LevelContext& context) : context_(context) {}

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    const std::string& color() const { return color_; }
    /// Also takes up the brush, unless the tool in hand uses a color already.
    void setColor(std::string color);
    /// The theme's, then those that only the level or the brush has.
    std::vector<ThemeColor> swatches() const;

    /// In the order of choosing; the last is where the keyboard is.
    const Parts& selection() const { return selection_; }
    bool isSelected(const Part& part) const;
    void select(Parts parts);
    void toggle(const Part& part);

    /// What tuning leaves alone. The parts are forgotten with the level.
    const Pins& pins() const { return pins_; }
    void setPins(Pins pins);
    /// Pins the selection, or unpins it if all of it is pinned.
    void togglePins();

    /// One undo step, or part of a stroke's. If the change throws EditError, nothing changes and `refused`
    /// says why.
    void edit(const QString& action, const Change& change, Stroke stroke = {});
    void editDetails(const QString& action, const Change& change);
    /// For a change that returns what should be selected afterwards.
    void editAndSelect(const QString& action, const std::function<Parts(Level&)>& change);

    /// Drops what no longer fits the level.
    void followLevel(bool isAnother);

signals:
    void changed();
    void refused(const QString& reason);
    /// Asks for the control that sets this key of the level to be shown.
    void pointedAt(const QString& key);

private:
    std::optional<Level> changedBy(const Change& change);

    LevelContext& context_;
    Tool tool_ = Tool::Select;
    std::string color_ = "blue";
    Parts selection_;
    Pins pins_;
};

}  // namespace sw
