#pragma once

#include <QWidget>

#include "author/tuning.h"
#include "support/threads/job_slot.h"
#include "window/context/level_context.h"

class QCheckBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace sw {

/// Edits to the open level, each with its outcome. It searches while it is in view. Pointing at one marks
/// its parts on the canvas, and a click makes it.
class TweakList : public QWidget {
    Q_OBJECT

public:
    /// Without a step, it tunes to a win rate.
    TweakList(LevelContext& context, const QString& title, std::optional<Step> step);

protected:
    bool event(QEvent* event) override;

private:
    /// All that the list depends on.
    struct Question {
        std::shared_ptr<const Level> level;
        Audience audience;
        Pins pins;
        int percent = 0;
        /// 0 for any.
        int progress = 0;

        std::optional<double> lossProgress() const {
            return progress > 0 ? std::optional(progress / 100.0) : std::nullopt;
        }
        friend bool operator==(const Question&, const Question&) = default;
    };

    QWidget* newTargets();
    QWidget* newPinsButton();
    void follow();
    void list(std::vector<Tuned> found);
    QString outcomeOf(const Tuned& tuned) const;
    void apply(int row);

    LevelContext& context_;
    std::optional<Step> step_;
    Question question_;
    std::vector<Tuned> found_;
    QSpinBox* target_;
    QSpinBox* progress_;
    /// The target came from a slot of the curve, and must not outlast it.
    bool followsSlot_ = false;
    QCheckBox* asVariant_;
    QLabel* status_;
    QListWidget* list_;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
