#include "panels/level_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "rules/limits.h"
#include "widgets/controls.h"

namespace sw {
namespace {

template <class Kind, auto kRule>
auto ruleOf(Level& level) {
    auto* kind = std::get_if<Kind>(&level);
    return kind ? &(kind->rules.*kRule) : nullptr;
}

int* goalTilesOf(Level& level) {
    auto* kind = std::get_if<hex::Level>(&level);
    return kind && kind->goal.tiles > 0 ? &kind->goal.tiles : nullptr;
}

QSpinBox* countBox(int lowest) {
    auto* box = new QSpinBox;
    box->setRange(lowest, kMaxCount);
    box->setKeyboardTracking(false);
    return box;
}

}  // namespace

LevelForm::LevelForm(Workbench& bench) : bench_(bench), form_(new QFormLayout(this)) {
    form_->setContentsMargins(10, 6, 10, 8);
    form_->setVerticalSpacing(4);
    addName();
    addRule("Move", "What one move carries", {"One item", "The top run"},
            ruleOf<sort::Level, &sort::Rules::move>);
    addRule("Win", "What every container that is not empty must be", {"One color", "One color, full"},
            ruleOf<sort::Level, &sort::Rules::win>);
    addRule("Complete", "What becomes of a container that is full of one color",
            {"Stays", "Empties", "Leaves"}, ruleOf<sort::Level, &sort::Rules::completed>);
    addRule("Merge", "Which way matching tiles go", {"Flow", "Pull", "Gather"},
            ruleOf<hex::Level, &hex::Rules::merge>);
    addCount("Clear at", "A top run of this many tiles clears", 1, ruleOf<hex::Level, &hex::Rules::clearAt>);
    addCount("Goal", "The tiles to clear", 1, goalTilesOf);
    addMoveLimit();
    connect(&bench, &Workbench::levelChanged, this, &LevelForm::follow);
    follow();
}

void LevelForm::addName() {
    auto* name = new QLineEdit;
    name->setMaxLength(static_cast<int>(kMaxFileBytes));
    addRow("Name", "Shown to people; without one, the file's name is", name, [name](Level& level) {
        name->setText(QString::fromStdString(infoOf(level).name));
        name->setCursorPosition(0);
        return true;
    });
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        if (!name->isModified() || !bench_.level()) return;
        Level level = *bench_.level();
        infoOf(level).name = name->text().toStdString();
        bench_.document()->editDetails("Rename", std::move(level));
    });
}

template <class Rule>
void LevelForm::addRule(const QString& label, const QString& tip, const QStringList& choices,
                        Field<Rule> field) {
    auto* box = new QComboBox;
    box->addItems(choices);
    addRow(label, tip, box, [box, field](Level& level) {
        if (field(level)) box->setCurrentIndex(static_cast<int>(*field(level)));
        return field(level) != nullptr;
    });
    connect(box, &QComboBox::activated, this, [this, field](int choice) {
        Level level = *bench_.level();
        *field(level) = static_cast<Rule>(choice);
        bench_.document()->editGameplay("Change rule", std::move(level));
    });
}

void LevelForm::addCount(const QString& label, const QString& tip, int lowest, Field<int> field) {
    QSpinBox* box = countBox(lowest);
    addRow(label, tip, box, [box, field](Level& level) {
        if (field(level)) box->setValue(*field(level));
        return field(level) != nullptr;
    });
    connect(box, &QSpinBox::valueChanged, this, [this, label, field](int count) {
        Level level = *bench_.level();
        *field(level) = count;
        bench_.document()->editGameplay("Change " + label.toLower(), std::move(level));
    });
}

void LevelForm::addMoveLimit() {
    QSpinBox* box = countBox(0);
    box->setSpecialValueText("None");
    addRow("Move limit", "Play is lost on reaching it without a win", box, [box](Level& level) {
        box->setValue(infoOf(level).moveLimit.value_or(0));
        return true;
    });
    connect(box, &QSpinBox::valueChanged, this, [this](int limit) {
        Level level = *bench_.level();
        infoOf(level).moveLimit = limit > 0 ? std::optional(limit) : std::nullopt;
        bench_.document()->editDetails("Change move limit", std::move(level));
    });
}

void LevelForm::addRow(const QString& label, const QString& tip, QWidget* control,
                       std::function<bool(Level&)> show) {
    control->setAccessibleName(label);
    control->setToolTip(tip);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* caption = plainLabel(label, look::kMuted);
    caption->setWordWrap(false);
    form_->addRow(caption, control);
    shows_.push_back(std::move(show));
}

void LevelForm::follow() {
    setEnabled(bench_.level() != nullptr);
    Level level = bench_.level() ? *bench_.level() : Level();
    for (int row = 0; row < form_->rowCount(); ++row) {
        const QSignalBlocker quiet(form_->itemAt(row, QFormLayout::FieldRole)->widget());
        form_->setRowVisible(row, shows_[row](level));
    }
}

}  // namespace sw
