#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QSet>

#include "games/game_editor.h"
#include "pack/analysis/generation.h"
#include "window/context/pack_context.h"

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace sw {

/// What to generate, as the rows of a form.
class OrderForm {
    Q_DECLARE_TR_FUNCTIONS(sw::OrderForm)

public:
    /// It starts from the open level, which may be null.
    OrderForm(GameEditors games, const Level* open);

    void describe(PropertyList& properties);
    GeneratorOrder order() const;
    void takeNextSeed() { ++seed_; }

private:
    QStringList names_;
    /// For each name: a game's form, and which of its kinds.
    std::vector<std::pair<std::shared_ptr<RecipeForm>, int>> kinds_;
    int chosen_ = 0;
    int count_ = 12;
    int progress_ = 0;
    int seed_ = 1;
};

class PropertyEditor;

/// Makes levels in the background, and shows them in a gallery to choose from.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(QWidget& parent, PackContext& pack, GameEditors games);

    std::vector<Level> chosenLevels() const;

private:
    void start();
    void take(const Attempt& made);
    void finish(const QString& remark);
    void countChosen();

    PackContext& pack_;
    OrderForm order_;
    PropertyEditor* form_;
    QListWidget* gallery_;
    QProgressBar* progress_;
    QLabel* remark_;
    QPushButton* run_;
    QPushButton* add_;
    /// One for each item of the gallery.
    std::vector<Level> levels_;
    bool isRunning_ = false;
    /// Whether the order is the one that was last run, so that another run wants another seed.
    bool isSpent_ = false;
    JobSlot job_{Lane::Visible};
};

}  // namespace sw
