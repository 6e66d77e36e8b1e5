#include "base/limits.h"
#include "hex/author/board_edits.h"
#include "hex/editor.h"
#include "hex/properties.h"
#include "inspector/mechanic_rows.h"

namespace sw {
namespace {

class HexRecipeForm : public RecipeForm {
public:
    HexRecipeForm() {
        for (hex::ShapePreset& preset : hex::shapePresets()) {
            if (preset.cells == recipe_.shape) shape_ = static_cast<int>(shapes_.size());
            shapeNames_ << QString::fromUtf8(preset.name);
            shapes_.push_back(std::move(preset.cells));
        }
    }

    QStringList kinds() const override { return {"Hex, fixed queue", "Hex, dealt"}; }

    int follow(const Level& open) override {
        const auto& level = std::get<hex::Level>(open);
        recipe_.rules = level.rules;
        shape_ = drawnShape_ = static_cast<int>(shapes_.size());
        shapeNames_ << "The open level's";
        shapes_.push_back(hex::shapeOf(level));
        return level.spawn ? Dealt : Unrolled;
    }

    void describe(PropertyList& properties, int kind) override {
        properties.choice({"Shape"}, shape_, shapeNames_);
        properties.count({"Colors"}, recipe_.colors, 2, kMaxColors);
        properties.count({"Tiles", "The goal"}, recipe_.tiles, 1, kMaxCount);
        properties.flag({"In points", "A clear scores its tiles times its number in the turn"},
                        recipe_.countsPoints);
        describeCounts(properties, recipe_.mechanics, hex::Level());
        if (kind == Dealt) {
            properties.choice({"Draw", "How a stack gets its colors"}, recipe_.draw,
                              {"Run by run", "Tile by tile"});
            properties.percent({"Win rate", "The predicted one, met within five points"}, winRate_);
        } else {
            properties.count({"Difficulty", "From 1 to 5"}, difficulty_, 1, UnrolledRecipe::kHardest);
        }
        properties.heading({"Rules"});
        describeRules(properties, recipe_.rules);
    }

    Recipe recipe(int kind) const override {
        HexRecipe board = recipe_;
        board.shape = shapes_[shape_];
        if (kind == Dealt) return DealtRecipe{board, winRate_, shape_ != drawnShape_};
        return UnrolledRecipe{board, difficulty_};
    }

private:
    enum Kind { Unrolled, Dealt };

    HexRecipe recipe_;
    QStringList shapeNames_;
    std::vector<std::vector<hex::Coord>> shapes_;
    int shape_ = 0;
    int drawnShape_ = -1;
    int difficulty_ = UnrolledRecipe().difficulty;
    double winRate_ = DealtRecipe().winRate;
};

}  // namespace

std::unique_ptr<RecipeForm> HexEditor::newRecipeForm() const {
    return std::make_unique<HexRecipeForm>();
}

}  // namespace sw
