#include "panels/order_sheet.h"

#include "document/board_edits.h"
#include "panels/hex_sheet.h"
#include "panels/sort_sheet.h"
#include "rules/limits.h"

namespace sw {

OrderSheet::OrderSheet(const Level* open) {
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

void OrderSheet::describe(Sheet& sheet) {
    sheet.choice({"Kind"}, kind_, {"Sort", "Hex, fixed queue", "Hex, dealt"});
    sheet.count({"Levels", "How many to make"}, count_, 1, kMaxPackLevels);
    sheet.count({"Seed", "The same seed gives the same levels"}, seed_, 0, kMaxCount);
    sheet.heading({"Board"});
    kind_ == Kind::Sort ? describeSort(sheet) : describeHex(sheet);
    sheet.heading({"Rules"});
    kind_ == Kind::Sort ? describeRules(sheet, sort_.rules) : describeRules(sheet, hex_.rules);
}

void OrderSheet::describeSort(Sheet& sheet) {
    sheet.count({"Colors"}, sort_.colors, 2, kMaxColors);
    sheet.count({"Capacity"}, sort_.capacity, 2, kMaxCapacity);
    sheet.count({"Spares", "Containers that start empty"}, sort_.spares, 1, kMaxContainers);
    sheet.percent({"Face down", "Of the items under a top one"}, sort_.hidden);
    sheet.count({"Locks", "They open after one completion, two, and so on"}, sort_.locks, 0, kMaxColors,
                "None");
    sheet.count({"Reserved", "Spares that take one color only"}, sort_.reserved, 0, kMaxColors, "None");
    sheet.heading({"Difficulty"});
    sheet.count({"Least moves", "Of the shortest win"}, leastMoves_, 1, kMaxCount, "Any");
    sheet.count({"Most moves", "Of the shortest win"}, mostMoves_, 1, kMaxCount, "Any");
    sheet.percent({"Wins at least", "The casual bot's share of wins"}, sort_.winRate.least);
    sheet.percent({"Wins at most", "The casual bot's share of wins"}, sort_.winRate.most);
}

void OrderSheet::describeHex(Sheet& sheet) {
    sheet.choice({"Shape"}, shape_, shapeNames_);
    sheet.count({"Colors"}, hex_.colors, 2, kMaxColors);
    sheet.count({"Tiles", "The goal"}, hex_.tiles, 1, kMaxCount);
    if (kind_ == Kind::Dealt) {
        sheet.percent({"Win rate", "The casual bot's, met within five points"}, winRate_);
    } else {
        sheet.count({"Difficulty", "From 1 to 5"}, difficulty_, 1, UnrolledRecipe::kHardest);
    }
}

Order OrderSheet::order() const {
    SortRecipe shuffle = sort_;
    shuffle.moves = {leastMoves_.value_or(sort_.moves.least), mostMoves_.value_or(sort_.moves.most)};
    HexRecipe board = hex_;
    board.shape = shapes_[shape_];
    const std::array<Recipe, 3> recipes{shuffle, UnrolledRecipe{board, difficulty_},
                                        DealtRecipe{board, winRate_, shape_ != drawnShape_}};
    return {recipes.at(static_cast<std::size_t>(kind_)), count_, static_cast<std::uint64_t>(seed_)};
}

}  // namespace sw
