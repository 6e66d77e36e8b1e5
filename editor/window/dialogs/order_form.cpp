#include "window/dialogs/order_form.h"

#include "base/limits.h"

namespace sw {

OrderForm::OrderForm(GameEditors games, const Level* open) {
    for (const GameEditor* game : games) {
        const std::shared_ptr<RecipeForm> form = game->newRecipeForm();
        if (open && game == games[open->index()])
            chosen_ = static_cast<int>(names_.size()) + form->follow(*open);
        names_ << form->kinds();
        for (int kind = 0; kind < form->kinds().size(); ++kind) kinds_.emplace_back(form, kind);
    }
}

void OrderForm::describe(PropertyList& properties) {
    properties.choice({tr("Kind")}, chosen_, names_);
    properties.count({tr("Levels"), tr("How many to make")}, count_, 1, kMaxPackLevels);
    properties.count({tr("Seed"), tr("The same seed gives the same levels")}, seed_, 0, kMaxCount);
    properties.heading({tr("Board")});
    const auto& [form, kind] = kinds_[chosen_];
    form->describe(properties, kind);
}

GeneratorOrder OrderForm::order() const {
    const auto& [form, kind] = kinds_[chosen_];
    return {form->recipe(kind), count_, static_cast<std::uint64_t>(seed_)};
}

}  // namespace sw
