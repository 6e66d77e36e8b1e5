#pragma once

#include "pack/analysis/drop_forecast.h"
#include "window/context/level_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

class Surface;

/// Beside each place where the hand could drop something: what that would do to the win rate.
class DropChips : public QObject {
    Q_OBJECT

public:
    struct Drop {
        /// Nothing stands for a drop off the board.
        std::optional<Part> part;
        /// Called on another thread.
        Toolbox::Change change;
    };

    DropChips(LevelContext& context, const Surface& surface);

    void start(std::vector<Drop> drops, QPointF pointer);
    void movePointer(QPointF pointer) { forecast_.movePointer(pointer); }
    void stop();
    bool isOn() const { return !parts_.empty(); }

    void draw(Frame& frame) const;
    /// The same in words, above the piece in the hand.
    void drawLabel(Frame& frame, QPointF above, const std::optional<Part>& part) const;

signals:
    void changed();

private:
    struct Words {
        QString change;
        /// For a game whose drops are solved.
        QString moves;
        QString phrase;
        QColor fill;
    };

    std::optional<Words> wordsAt(std::size_t index) const;

    LevelContext& context_;
    const Surface& surface_;
    std::vector<std::optional<Part>> parts_;
    DropForecast forecast_;
};

}  // namespace sw
