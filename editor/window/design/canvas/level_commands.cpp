#include "window/design/canvas/level_commands.h"

#include <QActionGroup>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

#include "author/part_edits.h"
#include "support/paint/badges.h"
#include "support/paint/look.h"
#include "window/widgets/form_dialog.h"

namespace sw {
namespace {

/// In the order of `Tool`.
constexpr std::array<Property::Tool, 4> kPlainTools{{
    {QT_TRANSLATE_NOOP("QObject", "Select and Move"), "V",
     QT_TRANSLATE_NOOP("QObject", "Drag pieces, or a box around them"), "select"},
    {QT_TRANSLATE_NOOP("QObject", "Paint"), "D", QT_TRANSLATE_NOOP("QObject", "Number keys choose the color"),
     "paint"},
    {QT_TRANSLATE_NOOP("QObject", "Erase"), "E",
     QT_TRANSLATE_NOOP("QObject", "Takes away a piece, or what closes its place"), "erase"},
    {QT_TRANSLATE_NOOP("QObject", "Shape the Board"), "S",
     QT_TRANSLATE_NOOP("QObject", "Start beside the board to add cells, on it to remove them"), "cell"},
}};

constexpr double kZoomStep = 1.4;

}  // namespace

LevelCommands::LevelCommands(LevelContext& context, Canvas& canvas, GameEditors games)
    : context_(context), toolbox_(context.toolbox()), canvas_(canvas) {
    addTools();
    addColorKeys();
    const auto removeTop = [this] {
        toolbox_.edit(tr("Remove top piece"),
                      [this](Level& level) { removeTops(level, toolbox_.selection()); });
    };
    commands_ = {
        {addEdit(menu_, tr("Paint with Another Color…"), {}, [this] { canvas_.askForColor(); })},
        {addEdit(menu_, tr("Recolor…"), QKeySequence("Ctrl+R"), [this] { askToRecolor(); })},
        {addEdit(menu_, tr("Remove the Top Piece"), Qt::Key_Backspace, removeTop), true},
        {addEdit(menu_, tr("Pin or Unpin for Tuning"), {}, [this] { toolbox_.togglePins(); }), true}};
    menu_.addSeparator();
    for (std::size_t game = 0; game < games.size(); ++game) addCommandsOf(*games[game], game);

    const auto zoom = [this](const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& run) {
        zooms_ << new QAction(text, this);
        zooms_.back()->setShortcuts(keys);
        connect(zooms_.back(), &QAction::triggered, this, run);
    };
    zoom(tr("Zoom &In"), {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
         [this] { canvas_.zoomBy(kZoomStep); });
    zoom(tr("Zoom &Out"), {QKeySequence("Ctrl+-")}, [this] { canvas_.zoomBy(1 / kZoomStep); });
    zoom(tr("Zoom to &Fit"), {QKeySequence("Ctrl+0")}, [this] { canvas_.zoomToFit(); });

    connect(&canvas, &Canvas::menuWanted, this, &LevelCommands::showMenu);
    connect(&context, &LevelContext::levelChanged, this, &LevelCommands::follow);
    connect(&context, &LevelContext::modeChanged, this, &LevelCommands::follow);
    connect(&toolbox_, &Toolbox::changed, this, &LevelCommands::follow);
    follow();
}

QAction* LevelCommands::addEdit(QMenu& menu, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run) {
    return menu.addAction(text, keys, this, [this, run] {
        context_.startEditing();
        run();
    });
}

void LevelCommands::addCommandsOf(const GameEditor& editor, std::size_t game) {
    QMenu* submenu = nullptr;
    for (const BoardCommand& command : editor.commands()) {
        if (!command.submenu.isEmpty() && (!submenu || submenu->title() != command.submenu)) {
            submenu = menu_.addMenu(command.submenu);
            commands_.push_back({submenu->menuAction(), false, game});
        }
        const auto run = [this, command] {
            const auto change = [&](Level& level) {
                command.change(level, toolbox_.selection());
                return Parts();
            };
            command.selection == BoardCommand::Selection::Dropped
                ? toolbox_.editAndSelect(command.text, change)
                : toolbox_.edit(command.text, change);
        };
        commands_.push_back(
            {addEdit(command.submenu.isEmpty() ? menu_ : *submenu, command.text, command.keys, run),
             command.selection == BoardCommand::Selection::Needed, game});
    }
}

void LevelCommands::addTools() {
    auto* group = new QActionGroup(this);
    QMenu* menu = menu_.addMenu(tr("Tool"));
    const auto add = [&](const Property::Tool& about, const QIcon& icon) {
        const QString name = QObject::tr(std::string(about.name).c_str());
        const QString key = QString::fromUtf8(about.shortcut);
        QAction* action =
            menu->addAction(icon, name, QKeySequence(key), this,
                            [this, tool = static_cast<Tool>(tools_.size())] { toolbox_.setTool(tool); });
        action->setCheckable(true);
        action->setToolTip(
            QString("%1 (%2)\n%3").arg(name, key, QObject::tr(std::string(about.tip).c_str())));
        tools_ << group->addAction(action);
    };
    for (const Property::Tool& about : kPlainTools) add(about, look::icon(QString::fromUtf8(about.icon)));
    for (const Property* property : allProperties()) add(property->tool, toolIconOf(*property));
}

void LevelCommands::addColorKeys() {
    for (int swatch = 0; swatch < PaletteStrip::kNumbered; ++swatch) {
        canvas_.addAction({}, PaletteStrip::keyOf(swatch), this, [this, swatch] {
            const std::vector<ThemeColor> swatches = toolbox_.swatches();
            if (swatch >= std::ssize(swatches) || context_.isInPlay()) return;
            if (toolbox_.selection().empty() || !context_.isEditing() ||
                (propertyOf(toolbox_.tool()) && usesColor(toolbox_.tool()))) {
                toolbox_.setColor(swatches[swatch].name);
            } else {
                toolbox_.edit(tr("Paint"), [&](Level& level) {
                    paint(level, toolbox_.selection(), swatches[swatch].name);
                });
            }
        });
    }
}

void LevelCommands::askToRecolor() {
    if (context_.colors().empty()) return;
    FormDialog dialog(canvas_, tr("Recolor"), tr("Recolor"));
    const auto boxOf = [&](const QString& label, const std::vector<ThemeColor>& colors) {
        auto* box = dialog.addRow(label, new QComboBox);
        for (const ThemeColor& color : colors)
            box->addItem(swatchOf(color), QString::fromStdString(color.name));
        return box;
    };
    const QComboBox* from = boxOf(tr("Everything in"), context_.colors());
    const QComboBox* to = boxOf(tr("Becomes"), toolbox_.swatches());
    dialog.addNote(tr("If the level has both colors, they trade places."));
    if (dialog.exec() != QDialog::Accepted) return;
    toolbox_.edit(tr("Recolor"), [&](Level& level) {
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
    toolbox_.editAndSelect(tr("Paste"),
                           [&](Level& level) { return sw::paste(level, clipboard, toolbox_.selection()); });
}

void LevelCommands::removeSelection() {
    if (!context_.isEditing()) return;
    toolbox_.editAndSelect(tr("Delete"), [this](Level& level) {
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
        menu->addAction(tr("Back to the Start, to Edit"), this, [this] { context_.startEditing(); });
    }
    menu->popup(at);
}

void LevelCommands::follow() {
    const Level* level = context_.level().get();
    for (int index = 0; index < tools_.size(); ++index) {
        QAction* action = tools_[index];
        action->setVisible(suits(Tool{index}, level ? *level : Level()));
        action->setEnabled(level && !context_.isInPlay());
        action->setChecked(Tool{index} == toolbox_.tool());
    }
    for (const auto& [action, needsSelection, game] : commands_) {
        action->setVisible(!game || game == gameIndexOf(context_));
        action->setEnabled(level && !context_.isInPlay() &&
                           !(needsSelection && toolbox_.selection().empty()));
    }
}

}  // namespace sw
