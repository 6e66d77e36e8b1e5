#include "base/limits.h"
#include "games/sort/window/editor.h"
#include "games/sort/window/properties.h"
#include "window/design/inspector/mechanic_rows.h"

namespace sw {
namespace {

class SortRecipeForm : public RecipeForm {
    Q_DECLARE_TR_FUNCTIONS(sw::SortRecipeForm)

public:
    QStringList kinds() const override { return {tr("Sort")}; }

    int follow(const Level& open) override {
        recipe_.rules = std::get<sort::Level>(open).rules;
        return 0;
    }

    void describe(PropertyList& properties, int /*kind*/) override {
        properties.count({tr("Colors")}, recipe_.colors, 2, kMaxColors);
        properties.count({tr("Capacity")}, recipe_.capacity, 2, kMaxCapacity);
        properties.count({tr("Spares"), tr("Containers that start empty")}, recipe_.spares, 1,
                         kMaxContainers);
        properties.percent({tr("Face down"), tr("Of the items under a top one")}, recipe_.hidden);
        properties.count({tr("Locks"), tr("They open after one completion, two, and so on")}, recipe_.locks,
                         0, kMaxColors, tr("None"));
        properties.count({tr("Reserved"), tr("Spares that take one color only")}, recipe_.reserved, 0,
                         kMaxColors, tr("None"));
        describeCounts(properties, recipe_.mechanics, sort::Level());
        properties.heading({tr("Difficulty")});
        properties.count({tr("Least moves"), tr("Of the shortest win")}, leastMoves_, 1, kMaxCount,
                         tr("Any"));
        properties.count({tr("Most moves"), tr("Of the shortest win")}, mostMoves_, 1, kMaxCount, tr("Any"));
        properties.percent({tr("Wins at least"), tr("The predicted win rate")}, recipe_.winRate.least);
        properties.percent({tr("Wins at most"), tr("The predicted win rate")}, recipe_.winRate.most);
        properties.heading({tr("Rules")});
        describeRules(properties, recipe_.rules);
    }

    Recipe recipe(int /*kind*/) const override {
        SortRecipe bounded = recipe_;
        bounded.moves = {leastMoves_.value_or(recipe_.moves.least), mostMoves_.value_or(recipe_.moves.most)};
        return bounded;
    }

private:
    SortRecipe recipe_{.rules = {sort::MoveRule::Single, sort::WinRule::Full}};
    std::optional<int> leastMoves_;
    std::optional<int> mostMoves_;
};

}  // namespace

std::unique_ptr<RecipeForm> SortEditor::newRecipeForm() const {
    return std::make_unique<SortRecipeForm>();
}

}  // namespace sw
