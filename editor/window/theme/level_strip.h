#pragma once

#include "window/context/pack_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// The current level and its neighbors in the pack's theme. A click or the wheel chooses another.
class LevelStrip : public DrawnWidget {
    Q_OBJECT

public:
    explicit LevelStrip(PackContext& pack);

protected:
    void arrange() override;
    void draw(Frame& frame) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    PackContext& pack_;
    int first_ = 0;
    /// So that a change of color reads no file.
    std::map<int, std::shared_ptr<const Level>> levels_;
};

}  // namespace sw
