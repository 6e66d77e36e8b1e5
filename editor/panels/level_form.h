#pragma once

#include <functional>

#include <QWidget>

#include "playback/workbench.h"

class QFormLayout;

namespace sw {

/// The level's name, rules and goal. Each change is one undo step.
class LevelForm : public QWidget {
    Q_OBJECT

public:
    explicit LevelForm(Workbench& bench);

private:
    /// Gives a field of the level, or null for a level of the other kind.
    template <class Value>
    using Field = Value* (*)(Level&);

    void addName();
    template <class Rule>
    void addRule(const QString& label, const QString& tip, const QStringList& choices, Field<Rule> field);
    void addCount(const QString& label, const QString& tip, int lowest, Field<int> field);
    void addMoveLimit();
    void addRow(const QString& label, const QString& tip, QWidget* control, std::function<bool(Level&)> show);
    void follow();

    Workbench& bench_;
    QFormLayout* form_;
    /// For each row: puts the level's value into the control, or says that the row does not apply.
    std::vector<std::function<bool(Level&)>> shows_;
};

}  // namespace sw
