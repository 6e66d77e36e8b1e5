#include "dialogs/order_form.h"

#include "hex/author/board_edits.h"
#include "hex/properties.h"
#include "sort/properties.h"
#include "base/limits.h"

namespace sw {

OrderForm::OrderForm(const Level* open) {
    for (hex::ShapePreset& preset : hex::shapePresets()) {
        if (preset.cells == hex_.shape) shape_ = static_cast<int>(shapes_.size());
        shapeNames_ << QString::fromUtf8(preset.name);
        shapes_.push_back(std::move(preset.cells));
    }
    if (const auto* level = std::get_if<sort::Level>(open)) sort_.rules = level->rules;
    if (const auto* level = std::get_if<hex::Level>(open)) {
        kind_ = level->spawn ? Kind::Dealt : Kind::Unrolled;
        hex_.rules = level->rules;
        shape_ = drawnShape_ = static_cast<int>(shapes_.size());
        shapeNames_ << "The open level's";
        shapes_.push_back(hex::shapeOf(*level));
    }
}

void OrderForm::describe(PropertyList& properties) {
    properties.choice({"Kind"}, kind_, {"Sort", "Hex, fixed queue", "Hex, dealt"});
    properties.count({"Levels", "How many to make"}, count_, 1, kMaxPackLevels);
    properties.count({"Seed", "The same seed gives the same levels"}, seed_, 0, kMaxCount);
    properties.heading({"Board"});
    kind_ == Kind::Sort ? describeSort(properties) : describeHex(properties);
    properties.heading({"Rules"});
    kind_ == Kind::Sort ? describeRules(properties, sort_.rules) : describeRules(properties, hex_.rules);
}

void OrderForm::describeSort(PropertyList& properties) {
    properties.count({"Colors"}, sort_.colors, 2, kMaxColors);
    properties.count({"Capacity"}, sort_.capacity, 2, kMaxCapacity);
    properties.count({"Spares", "Containers that start empty"}, sort_.spares, 1, kMaxContainers);
    properties.percent({"Face down", "Of the items under a top one"}, sort_.hidden);
    properties.count({"Locks", "They open after one completion, two, and so on"}, sort_.locks, 0, kMaxColors,
                "None");
    properties.count({"Reserved", "Spares that take one color only"}, sort_.reserved, 0, kMaxColors, "None");
    properties.heading({"Difficulty"});
    properties.count({"Least moves", "Of the shortest win"}, leastMoves_, 1, kMaxCount, "Any");
    properties.count({"Most moves", "Of the shortest win"}, mostMoves_, 1, kMaxCount, "Any");
    properties.percent({"Wins at least", "The casual bot's share of wins"}, sort_.winRate.least);
    properties.percent({"Wins at most", "The casual bot's share of wins"}, sort_.winRate.most);
}

void OrderForm::describeHex(PropertyList& properties) {
    properties.choice({"Shape"}, shape_, shapeNames_);
    properties.count({"Colors"}, hex_.colors, 2, kMaxColors);
    properties.count({"Tiles", "The goal"}, hex_.tiles, 1, kMaxCount);
    if (kind_ == Kind::Dealt) {
        properties.percent({"Win rate", "The casual bot's, met within five points"}, winRate_);
    } else {
        properties.count({"Difficulty", "From 1 to 5"}, difficulty_, 1, UnrolledRecipe::kHardest);
    }
}

Order OrderForm::order() const {
    SortRecipe shuffle = sort_;
    shuffle.moves = {leastMoves_.value_or(sort_.moves.least), mostMoves_.value_or(sort_.moves.most)};
    HexRecipe board = hex_;
    board.shape = shapes_[shape_];
    const std::array<Recipe, 3> recipes{shuffle, UnrolledRecipe{board, difficulty_},
                                        DealtRecipe{board, winRate_, shape_ != drawnShape_}};
    return {recipes.at(static_cast<std::size_t>(kind_)), count_, static_cast<std::uint64_t>(seed_)};
}

}  // namespace sw
