#include "canvas/level_commands.h"

#include <QActionGroup>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QRandomGenerator>

#include "author/part_edits.h"
#include "document/clipboard_edits.h"
#include "hex/author/board_edits.h"
#include "paint/look.h"
#include "sort/author/shuffled.h"
#include "widgets/form_dialog.h"

namespace sw {
namespace {

struct ToolEntry {
    Tool tool;
    const char* icon;
    const char* name;
    const char* key;
    const char* use;
};

constexpr std::array<ToolEntry, 10> kTools{{
    {Tool::Select, "select", "Select and Move", "V", "Drag pieces, or a box around them"},
    {Tool::Paint, "paint", "Paint", "D", "Number keys choose the color"},
    {Tool::Erase, "erase", "Erase", "E", "Takes away a piece, or what closes its place"},
    {Tool::Lock, "lock", "Lock", "O", "Each click asks for more before it opens"},
    {Tool::Hide, "hide", "Face Down", "F", "Hides an item from the player, or shows it again"},
    {Tool::Reserve, "reserve", "Reserve", "N", "Lets a container take only the brush's color"},
    {Tool::Cell, "cell", "Shape the Board", "S", "Start beside the board to add cells, on it to remove them"},
    {Tool::Wood, "wood", "Wood", "W", "Each click adds a layer"},
    {Tool::Ice, "ice", "Ice", "I", "Each click adds a layer"},
    {Tool::Ad, "ad", "Ad Cell", "A", "Closed until the player watches an ad"},
}};

constexpr double kZoomStep = 1.4;

}  // namespace

LevelCommands::LevelCommands(LevelContext& context, Canvas& canvas)
    : context_(context), toolbox_(context.toolbox()), canvas_(canvas) {
    addTools();
    addColorKeys();
    add(menu_, Scope::AnyLevel, "Paint with Another Color…", {}, [this] { canvas_.askForColor(); });
    add(menu_, Scope::AnyLevel, "Recolor…", QKeySequence("Ctrl+R"), [this] { askToRecolor(); });
    add(menu_, Scope::Pieces, "Remove the Top Piece", Qt::Key_Backspace, [this] {
        toolbox_.edit("Remove top piece", [this](Level& level) { removeTops(level, toolbox_.selection()); });
    });
    menu_.addSeparator();
    addSortCommands();
    addHexCommands();

    const auto zoom = [this](const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& run) {
        zooms_ << new QAction(text, this);
        zooms_.back()->setShortcuts(keys);
        connect(zooms_.back(), &QAction::triggered, this, run);
    };
    zoom("Zoom &In", {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")}, [this] { canvas_.zoomBy(kZoomStep); });
    zoom("Zoom &Out", {QKeySequence("Ctrl+-")}, [this] { canvas_.zoomBy(1 / kZoomStep); });
    zoom("Zoom to &Fit", {QKeySequence("Ctrl+0")}, [this] { canvas_.zoomToFit(); });

    connect(&canvas, &Canvas::menuWanted, this, &LevelCommands::showMenu);
    connect(&context, &LevelContext::levelChanged, this, &LevelCommands::follow);
    connect(&context, &LevelContext::modeChanged, this, &LevelCommands::follow);
    connect(&toolbox_, &Toolbox::changed, this, &LevelCommands::follow);
    follow();
}

QAction* LevelCommands::add(QMenu& menu, Scope scope, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& run) {
    QAction* action = menu.addAction(text, keys, this, [this, run] {
        context_.startEditing();
        run();
    });
    scoped_.emplace_back(action, scope);
    return action;
}

template <class Kind>
void LevelCommands::addEdit(QMenu& menu, Scope scope, const QString& text, const QKeySequence& keys,
                            std::function<void(Kind&)> change) {
    add(menu, scope, text, keys, [this, text, change = std::move(change)] {
        toolbox_.edit(text, [&](Level& level) { change(std::get<Kind>(level)); });
    });
}

void LevelCommands::addTools() {
    auto* group = new QActionGroup(this);
    QMenu* menu = menu_.addMenu("Tool");
    for (const ToolEntry& entry : kTools) {
        QAction* action = menu->addAction(look::icon(entry.icon), entry.name, QKeySequence(entry.key), this,
                                          [this, tool = entry.tool] { toolbox_.setTool(tool); });
        action->setCheckable(true);
        action->setToolTip(QString("%1 (%2)\n%3").arg(entry.name, entry.key, entry.use));
        tools_ << group->addAction(action);
    }
}

void LevelCommands::addColorKeys() {
    for (int swatch = 0; swatch < PaletteStrip::kNumbered; ++swatch) {
        canvas_.addAction({}, PaletteStrip::keyOf(swatch), this, [this, swatch] {
            const std::vector<ThemeColor> swatches = toolbox_.swatches();
            if (swatch >= std::ssize(swatches) || context_.isInPlay()) return;
            if (toolbox_.selection().empty() || !context_.isEditing() || toolbox_.tool() == Tool::Reserve) {
                toolbox_.setColor(swatches[swatch].name);
            } else {
                toolbox_.edit("Paint", [&](Level& level) {
                    paint(level, toolbox_.selection(), swatches[swatch].name);
                });
            }
        });
    }
}

void LevelCommands::addSortCommands() {
    using sort::Level;
    const auto chosen = [this] { return containersOf(toolbox_.selection()); };
    addEdit<Level>(menu_, Scope::SortLevel, "Add a Container", Qt::Key_Insert, [](Level& level) {
        sort::insertContainers(level, static_cast<int>(level.containers.size()),
                               {sort::nextContainer(level)});
    });
    for (const auto& [text, key, step] :
         {std::tuple("Raise Capacity", "]", 1), {"Lower Capacity", "[", -1}}) {
        addEdit<Level>(menu_, Scope::Containers, text, QKeySequence(key), [chosen, by = step](Level& level) {
            for (const int index : chosen())
                sort::setCapacity(level.containers[index], level.containers[index].capacity + by);
        });
    }
    addEdit<Level>(menu_, Scope::Containers, "Start or End a Row Here", {}, [chosen](Level& level) {
        for (const int index : chosen())
            level.containers[index].startsRow = !level.containers[index].startsRow;
    });
    addEdit<Level>(menu_, Scope::SortLevel, "Shuffle", QKeySequence("Ctrl+U"), [](Level& level) {
        Random random(QRandomGenerator::global()->generate64());
        sort::mix(level, random);
    });
}

void LevelCommands::addHexCommands() {
    using hex::Coord;
    using hex::Level;
    QMenu* shapes = menu_.addMenu("Shape");
    scoped_.emplace_back(shapes->menuAction(), Scope::HexLevel);
    for (const hex::ShapePreset& preset : hex::shapePresets()) {
        addEdit<Level>(*shapes, Scope::HexLevel, QString::fromUtf8(preset.name), {},
                       [cells = preset.cells](Level& level) { hex::reshape(level, cells); });
    }
    using Map = Coord (*)(Coord);
    const auto addTransform = [this](const QString& text, const char* keys, Map pointy, Map flat) {
        add(menu_, Scope::HexLevel, text, QKeySequence(keys), [this, text, pointy, flat] {
            toolbox_.editAndSelect(text, [&](sw::Level& level) {
                auto& board = std::get<Level>(level);
                hex::transform(board, board.flatTop ? flat : pointy);
                return Parts();
            });
        });
    };
    const Map turnedLeft = [](Coord cell) { return Coord{cell.q + cell.r, -cell.q}; };
    addTransform("Rotate Right", "Z", hex::turned, hex::turned);
    addTransform("Rotate Left", "Shift+Z", turnedLeft, turnedLeft);
    addTransform("Mirror Left to Right", "X", hex::mirrored,
                 [](Coord cell) { return Coord{-cell.q, cell.q + cell.r}; });
    addTransform(
        "Mirror Top to Bottom", "Y", [](Coord cell) { return Coord{cell.q + cell.r, -cell.r}; },
        [](Coord cell) { return Coord{cell.q, -cell.q - cell.r}; });
}

void LevelCommands::askToRecolor() {
    if (context_.colors().empty()) return;
    FormDialog dialog(canvas_, "Recolor", "Recolor");
    const auto boxOf = [&](const QString& label, const std::vector<ThemeColor>& themeColors) {
        auto* box = dialog.addRow(label, new QComboBox);
        for (const ThemeColor& themeColor : themeColors)
            box->addItem(swatchOf(themeColor), QString::fromStdString(themeColor.name));
        return box;
    };
    const QComboBox* from = boxOf("Everything in", context_.colors());
    const QComboBox* to = boxOf("Becomes", toolbox_.swatches());
    dialog.addNote("If the level has both colors, they trade places.");
    if (dialog.exec() != QDialog::Accepted) return;
    toolbox_.edit("Recolor", [&](Level& level) {
        recolor(level, from->currentText().toStdString(), to->currentText().toStdString());
    });
}

bool LevelCommands::copy() {
    const std::optional<ClipboardData> clipboard =
        context_.level() ? clip(*context_.level(), toolbox_.selection()) : std::nullopt;
    if (clipboard) QGuiApplication::clipboard()->setText(QString::fromStdString(writeClipboard(*clipboard)));
    return clipboard.has_value();
}

void LevelCommands::paste(const ClipboardData& clipboard) {
    context_.startEditing();
    const Parts& selection = toolbox_.selection();
    const auto isCell = [](const Part& part) { return std::holds_alternative<hex::Coord>(part); };
    // Cells start at the first that is selected; everything else goes after the last.
    const std::optional<Part> at = selection.empty() ? std::nullopt
                                                     : std::optional(std::ranges::all_of(selection, isCell)
                                                                         ? std::ranges::min(selection)
                                                                         : std::ranges::max(selection));
    toolbox_.editAndSelect("Paste", [&](Level& level) { return sw::paste(level, clipboard, at); });
}

void LevelCommands::removeSelection() {
    if (!context_.isEditing()) return;
    toolbox_.editAndSelect("Delete", [this](Level& level) {
        remove(level, toolbox_.selection());
        // The keyboard stays where it was, if there is still something there.
        return toolbox_.selection().size() == 1 ? existing(level, toolbox_.selection()) : Parts();
    });
}

void LevelCommands::duplicate() {
    if (const std::optional<ClipboardData> clipboard =
            context_.level() ? clip(*context_.level(), toolbox_.selection()) : std::nullopt)
        paste(*clipboard);
}

void LevelCommands::selectAll() {
    if (!context_.level()) return;
    context_.startEditing();
    toolbox_.select(everythingIn(*context_.level()));
}

void LevelCommands::showMenu(QPoint at) {
    auto* menu = new QMenu(&canvas_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (context_.isEditing()) {
        menu->addActions(common_);
        menu->addSeparator();
        for (QAction* action : menu_.actions()) {
            if (action->isEnabled()) menu->addAction(action);
        }
    } else {
        menu->addAction("Back to the Start, to Edit", this, [this] { context_.startEditing(); });
    }
    menu->popup(at);
}

void LevelCommands::follow() {
    const Level* level = context_.level().get();
    for (std::size_t index = 0; index < kTools.size(); ++index) {
        QAction* action = tools_[static_cast<qsizetype>(index)];
        action->setVisible(suits(kTools[index].tool, level ? *level : Level()));
        action->setEnabled(level && !context_.isInPlay());
        action->setChecked(kTools[index].tool == toolbox_.tool());
    }
    for (const auto& [action, scope] : scoped_) {
        const bool isForSort = scope == Scope::SortLevel || scope == Scope::Containers;
        const bool needsSelection = scope == Scope::Containers || scope == Scope::Pieces;
        action->setVisible(context_.levelAs<hex::Level>() ? !isForSort : scope != Scope::HexLevel);
        action->setEnabled(level && !context_.isInPlay() &&
                           !(needsSelection && toolbox_.selection().empty()));
    }
}

}  // namespace sw
