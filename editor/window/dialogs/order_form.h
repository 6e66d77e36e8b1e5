#pragma once

#include <QCoreApplication>

#include "games/game_editor.h"
#include "pack/analysis/generation.h"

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
    int seed_ = 1;
};

}  // namespace sw
