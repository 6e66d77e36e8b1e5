#include "window/theme/theme_menu.h"

#include <QActionGroup>

#include "exchange/palettes/palette_file.h"
#include "support/files/level_file.h"
#include "window/theme/theme_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"
#include "window/widgets/vision_effect.h"

namespace sw {

ThemeMenu::ThemeMenu(QWidget& page, ThemeContext& context, ThemePreview& show)
    : QMenu(tr("&Theme")), page_(page), context_(context), show_(show) {
    QMenu* themes = addThemes(
        tr("&Switch To"), [this](const QString& path) { useTheme(page_, context_, path); },
        [this](const std::string& file, const Theme& /*theme*/) {
            context_.pack().pack().switchTheme(file);
        });
    switcher_ = themes->menuAction();
    const auto compare = [this](Theme theme) {
        emit pageWanted();
        show_.setRival(std::make_shared<const Theme>(std::move(theme)));
    };
    QMenu* rivals = addThemes(
        tr("&Compare With"),
        [=, this](const QString& path) {
            reportingFailure(page_, tr("The theme cannot be read."), [&] { compare(loadTheme(path)); });
        },
        [=](const std::string& /*file*/, Theme theme) {
            loadAssets(theme, {});
            compare(std::move(theme));
        });
    rivals->addAction(tr("This Theme as It Is Now"), this, [this] {
        emit pageWanted();
        show_.setRival(context_.levelContext().sharedTheme());
    });
    rivals->addAction(tr("Nothing"), this, [this] { show_.setRival(nullptr); });
    comparer_ = rivals->menuAction();
    addVisions();
    fixer_ = addAction(tr("&Fix Weak Pairs…"), this, [this] { askToFix(page_, context_); });
    addSeparator();
    importer_ = addAction(tr("&Import a Palette…"), this, [this] {
        const QString path = askForFile(page_, tr("Import a palette"), kPaletteFilter);
        if (!path.isEmpty()) importPalette(page_, context_, path);
    });
    addAction(tr("&Export the Palette…"), this, [this] {
        const QString path = askWhereToSave(page_, tr("Export the palette"), "palette",
                                            {tr("GIMP palette (*.gpl)"), tr("Hex values (*.hex)")});
        if (!path.isEmpty())
            reportingFailure(page_, tr("The export failed."), [&] { savePalette(path, context_.theme()); });
    });
    addAction(tr("Export a Contact S&heet…"), this, &ThemeMenu::askForContactSheet);
    switcher_->setIconText(tr("Switch to"));
    comparer_->setIconText(tr("Compare with"));
    importer_->setIconText(tr("Import a palette…"));
    fixer_->setIconText(tr("Fix…"));
}

QMenu* ThemeMenu::addThemes(const QString& title, const std::function<void(const QString&)>& take,
                            const TakeOwn& takeOwn) {
    QMenu* menu = addMenu(title);
    for (const QString& path : builtInThemePaths())
        menu->addAction(look::sentence(fileNameOf(path).toStdString()).chopped(1), this, [=] { take(path); });
    QAction* end = menu->addSeparator();
    auto* own = new QActionGroup(menu);
    connect(menu, &QMenu::aboutToShow, own, [=, this] {
        qDeleteAll(own->actions());
        const PackDocument& pack = context_.pack().pack();
        const std::map<std::string, Theme> themes = pack.themeFiles();
        for (const auto& entry : themes) {
            const Theme* namesake = builtInThemeNamed(entry.second.name);
            if (namesake && isTheSameButForFolders(*namesake, entry.second)) continue;
            const auto hasItsName = [&](const auto& other) { return other.second.name == entry.second.name; };
            QString name = QString::fromStdString(entry.second.name).simplified();
            if (name.isEmpty() || namesake || std::ranges::count_if(themes, hasItsName) > 1)
                name = QString("%1 (%2)")
                           .arg(name, QFileInfo(QString::fromStdString(entry.first)).fileName())
                           .trimmed();
            QAction* action = own->addAction(name.replace("&", "&&"));
            action->setCheckable(true);
            action->setChecked(entry.first == pack.manifest().theme);
            connect(action, &QAction::triggered, this, [=] { takeOwn(entry.first, entry.second); });
            menu->insertAction(end, action);
        }
    });
    menu->addAction(tr("A Theme's File…"), this, [this, take] {
        const QString path = askForFile(page_, tr("Open a theme"), tr("Themes (*.json)"));
        if (!path.isEmpty()) take(path);
    });
    return menu;
}

void ThemeMenu::addVisions() {
    QMenu* menu = addMenu(tr("See &As"));
    auto* group = new QActionGroup(menu);
    LevelContext& context = context_.levelContext();
    for (const Vision vision : kVisions) {
        QAction* action = group->addAction(
            menu->addAction(titleOf(vision), &context, [&context, vision] { context.setVision(vision); }));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [&context, action, vision] { action->setChecked(context.vision() == vision); });
    }
}

void ThemeMenu::askForContactSheet() {
    std::vector<std::pair<Theme, bool>> offered{{context_.theme(), true}};
    if (const auto& rival = show_.themeOn(ThemePreview::Side::Rival)) offered.emplace_back(*rival, true);
    for (const QString& path : builtInThemePaths()) {
        Theme theme = loadTheme(path);
        if (std::ranges::none_of(offered, [&](const auto& each) { return each.first.name == theme.name; }))
            offered.emplace_back(std::move(theme), false);
    }
    const PackContext& pack = context_.pack();
    std::vector<int> all = pack.allLevels();
    std::erase_if(all, [&](int level) { return pack.slotOf(level).parent; });
    bool isForAll = pack.selection().size() < 2 && all.size() <= kMostLevelsOnASheet;
    FormDialog dialog(page_, tr("Contact Sheet"), tr("Export…"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.choice(
            {tr("Of")}, isForAll,
            {tr("The %1").arg(look::counted(std::ssize(pack.selection()), look::Unit::ChosenLevel)),
             tr("The whole pack")});
        for (auto& [theme, isChosen] : offered)
            properties.flag({theme.name.empty() ? tr("Untitled") : QString::fromStdString(theme.name)},
                            isChosen);
    }));
    const QString path = dialog.exec() == QDialog::Accepted
                             ? askWhereToSave(page_, tr("Export a contact sheet"), "contact-sheet",
                                              {tr("PNG picture (*.png)")})
                             : "";
    std::vector<Theme> themes;
    for (const auto& [theme, isChosen] : offered) {
        if (isChosen) themes.push_back(theme);
    }
    if (!path.isEmpty())
        reportingFailure(page_, tr("The export failed."),
                         [&] { writeContactSheet(path, pack, isForAll ? all : pack.selection(), themes); });
}

}  // namespace sw
