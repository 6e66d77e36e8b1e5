#include "base/limits.h"
#include "games/hex/author/board_edits.h"
#include "games/hex/window/editor.h"
#include "games/hex/window/properties.h"
#include "window/design/inspector/mechanic_rows.h"

namespace sw {
namespace {

class HexRecipeForm : public RecipeForm {
    Q_DECLARE_TR_FUNCTIONS(sw::HexRecipeForm)

public:
    HexRecipeForm() {
        for (hex::ShapePreset& preset : hex::shapePresets()) {
            if (preset.cells == recipe_.shape) shape_ = static_cast<int>(shapes_.size());
            shapeNames_ << QString::fromUtf8(preset.name);
            shapes_.push_back(std::move(preset.cells));
        }
    }

    QStringList kinds() const override { return {tr("Hex, fixed queue"), tr("Hex, dealt")}; }

    int follow(const Level& open) override {
        const auto& level = std::get<hex::Level>(open);
        recipe_.rules = level.rules;
        shape_ = drawnShape_ = static_cast<int>(shapes_.size());
        shapeNames_ << tr("The open level's");
        shapes_.push_back(hex::shapeOf(level));
        return level.spawn ? Dealt : Unrolled;
    }

    void describe(PropertyList& properties, int kind) override {
        properties.choice({tr("Shape")}, shape_, shapeNames_);
        properties.count({tr("Colors")}, recipe_.colors, 2, kMaxColors);
        properties.count({tr("Tiles"), tr("The goal")}, recipe_.tiles, 1, kMaxCount);
        properties.flag({tr("In points"), tr("A clear scores its tiles times its number in the turn")},
                        recipe_.countsPoints);
        describeCounts(properties, recipe_.mechanics, hex::Level());
        if (kind == Dealt) {
            properties.choice({tr("Draw"), tr("How a stack gets its colors")}, recipe_.draw,
                              {tr("Run by run"), tr("Tile by tile")});
            properties.percent({tr("Win rate"), tr("The predicted one, met within five points")}, winRate_);
        } else {
            properties.count({tr("Difficulty"), tr("From 1 to 5")}, difficulty_, 1, UnrolledRecipe::kHardest);
        }
        properties.heading({tr("Rules")});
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
