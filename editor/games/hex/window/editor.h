#pragma once

#include <QCoreApplication>

#include "games/game_editor.h"

namespace sw {

class HexEditor : public GameEditor {
    Q_DECLARE_TR_FUNCTIONS(sw::HexEditor)

public:
    About about() const override;
    Level newLevel() const override;
    std::optional<Level> askForLevel(QWidget& parent, const Level* like,
                                     const Palette& colors) const override;
    std::unique_ptr<RecipeForm> newRecipeForm() const override;
    std::unique_ptr<Surface> newSurface(LevelContext& context) const override;
    QWidget* newHeatLegend(LevelContext& context) const override;
    std::vector<BoardCommand> commands() const override;
    void describeSelection(PropertyList& properties, Level& level, const Parts& selection,
                           const ThemeColors& swatches) const override;
    void describeBoard(PropertyList& properties, Level& level, const ThemeColors& swatches) const override;
    void describeRules(PropertyList& properties, Level& level) const override;
    void describeCounts(PropertyList& properties, Level& level) const override;
    QList<QWidget*> newCharts(LevelContext& context) const override;
    LinePlot plotLine(LevelContext& context) const override;
    QString keyFor(const Parts& selection) const override;
};

}  // namespace sw
