#pragma once

#include <span>

#include <QKeySequence>

#include "author/recipe.h"
#include "support/paint/pieces.h"
#include "window/context/level_context.h"
#include "window/widgets/property_list.h"

namespace sw {

class Surface;
struct LinePlot;

/// An entry of the Board menu, and the undo step of the same name.
struct BoardCommand {
    enum class Selection { Kept, Needed, Dropped };

    QString text;
    QKeySequence keys;
    /// May throw EditError.
    std::function<void(Level&, const Parts& selected)> change;
    Selection selection = Selection::Kept;
    QString submenu;
};

/// A game's part of the generator's form. A game may have several kinds of recipe.
class RecipeForm {
public:
    virtual ~RecipeForm() = default;
    virtual QStringList kinds() const = 0;
    /// Starts from a level of its game, and returns the kind that makes more like it.
    virtual int follow(const Level& open) = 0;
    virtual void describe(PropertyList& properties, int kind) = 0;
    virtual Recipe recipe(int kind) const = 0;
};

/// All that the window shows and does differently for one game. It is given only levels of its game, but
/// what it makes lives on, hidden, while another's is open.
class GameEditor {
public:
    struct About {
        QString name;
        QKeySequence newLevelKeys;
        /// For the status bar.
        QString editingHint;
        QString playingHint;
    };

    virtual ~GameEditor() = default;
    /// Its name, and its words in the status bar.
    virtual About about() const = 0;
    /// A small, winnable starting point.
    virtual Level newLevel() const = 0;
    /// One of the size that the designer asks for, with the rules of `like`, which may be null. Colors are
    /// taken from the front. Nothing if it is called off.
    virtual std::optional<Level> askForLevel(QWidget& parent, const Level* like,
                                             const Palette& colors) const = 0;
    /// Its part of the generator's form.
    virtual std::unique_ptr<RecipeForm> newRecipeForm() const = 0;

    /// Draws its levels on the canvas, and takes drags there.
    virtual std::unique_ptr<Surface> newSurface(LevelContext& context) const = 0;
    /// Says what its heatmap's colors mean.
    virtual QWidget* newHeatLegend(LevelContext& context) const = 0;
    /// Its entries in the Board menu.
    virtual std::vector<BoardCommand> commands() const = 0;

    /// The inspector's rows for the selected parts.
    virtual void describeSelection(PropertyList& properties, Level& level, const Parts& selection,
                                   const ThemeColors& swatches) const = 0;
    /// Its rows for the whole board, such as the goal.
    virtual void describeBoard(PropertyList& properties, Level& level, const ThemeColors& swatches) const = 0;
    /// Its rows for the rule options.
    virtual void describeRules(PropertyList& properties, Level& level) const = 0;
    /// Those of them that no picture can ask about, such as the height of a clear.
    virtual void describeCounts(PropertyList& /*properties*/, Level& /*level*/) const {}
    /// For a selection that has no rows of its own: the key of the board's row that stands for it.
    virtual QString keyFor(const Parts& /*selection*/) const { return {}; }

    /// Shown beside the chart of the line.
    virtual QList<QWidget*> newCharts(LevelContext& context) const = 0;
    /// The bars of the chart that follows the playhead's line.
    virtual LinePlot plotLine(LevelContext& context) const = 0;
};

/// In the order of Level's alternatives.
using GameEditors = std::span<const GameEditor* const>;
GameEditors gameEditors();

/// The open level's index in GameEditors; the first while there is no level.
inline std::size_t gameIndexOf(const LevelContext& context) {
    return context.level() ? context.level()->index() : 0;
}

}  // namespace sw
