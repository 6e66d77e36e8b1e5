#pragma once

#include <QWidget>

#include "window/review/review_context.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace sw {

/// The current level's flags and thresholds, and the producer's decision on the chosen levels.
class LevelCard : public QWidget {
    Q_OBJECT

public:
    explicit LevelCard(ReviewContext& context);

    const QList<QAction*>& decisions() const { return decisions_; }

signals:
    void starsWanted();

private:
    void decide(Review::Decision decision);
    void follow();
    /// What has been typed since the note was shown, if anything.
    std::optional<QString> takeNote();

    ReviewContext& context_;
    QLabel* picture_;
    QLabel* name_;
    QLabel* flags_;
    QLabel* played_;
    QLabel* scope_;
    QLineEdit* note_;
    QCheckBox* pinned_;
    QList<QAction*> decisions_;
    std::shared_ptr<const Level> pictured_;
};

}  // namespace sw
