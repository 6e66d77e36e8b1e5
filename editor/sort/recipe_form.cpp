#include "base/limits.h"
#include "inspector/mechanic_rows.h"
#include "sort/editor.h"
#include "sort/properties.h"

namespace sw {
namespace {

class SortRecipeForm : public RecipeForm {
public:
    QStringList kinds() const override { return {"Sort"}; }

    int follow(const Level& open) override {
        recipe_.rules = std::get<sort::Level>(open).rules;
        return 0;
    }

    void describe(PropertyList& properties, int /*kind*/) override {
        properties.count({"Colors"}, recipe_.colors, 2, kMaxColors);
        properties.count({"Capacity"}, recipe_.capacity, 2, kMaxCapacity);
        properties.count({"Spares", "Containers that start empty"}, recipe_.spares, 1, kMaxContainers);
        properties.percent({"Face down", "Of the items under a top one"}, recipe_.hidden);
        properties.count({"Locks", "They open after one completion, two, and so on"}, recipe_.locks, 0,
                         kMaxColors, "None");
        properties.count({"Reserved", "Spares that take one color only"}, recipe_.reserved, 0, kMaxColors,
                         "None");
        describeCounts(properties, recipe_.mechanics, sort::Level());
        properties.heading({"Difficulty"});
        properties.count({"Least moves", "Of the shortest win"}, leastMoves_, 1, kMaxCount, "Any");
        properties.count({"Most moves", "Of the shortest win"}, mostMoves_, 1, kMaxCount, "Any");
        properties.percent({"Wins at least", "The predicted win rate"}, recipe_.winRate.least);
        properties.percent({"Wins at most", "The predicted win rate"}, recipe_.winRate.most);
        properties.heading({"Rules"});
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
