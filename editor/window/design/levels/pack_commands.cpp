#include "window/design/levels/pack_commands.h"

#include <QClipboard>
#include <QGuiApplication>

#include "level/clipboard.h"
#include "pack/document/level_names.h"
#include "support/paint/look.h"
#include "window/context/preset_skin.h"
#include "window/design/levels/pack_dialogs.h"

namespace sw {

PackCommands::PackCommands(PackContext& pack, PackPanel& panel, GameEditors games)
    : pack_(pack), panel_(panel) {
    for (const GameEditor* game : games) {
        const GameEditor::About about = game->about();
        makers_ << menu_.addAction(look::icon("add-" + QString::fromUtf8(kKindNames.at(makers_.size()))),
                                   tr("New &%1 Level").arg(about.name), about.newLevelKeys, this,
                                   [this, game] { addLevel(*game); });
    }
    makers_ << menu_.addAction(look::icon("generate"), tr("&Generate Levels…"), QKeySequence("Ctrl+G"), this,
                               &PackCommands::generatorWanted);
    makers_ << menu_.addAction(look::icon("chapter"), tr("New &Chapter…"), this,
                               &PackCommands::chapterWanted);
    menu_.addSeparator();
    forChosen_ << menu_.addAction(tr("Re&name the Level"), Qt::Key_F2, this,
                                  [this] {
                                      emit panelWanted();
                                      panel_.list().edit(panel_.list().currentIndex());
                                  })
               << menu_.addAction(tr("Move &Earlier"), QKeySequence("Alt+Up"), this, [this] { shift(-1); })
               << menu_.addAction(tr("Move &Later"), QKeySequence("Alt+Down"), this, [this] { shift(1); })
               << menu_.addAction(tr("Change &Rules…"), this,
                                  [this, games] { askToChangeRules(*panel_.window(), pack_, games); })
               << menu_.addAction(tr("Add a &Variant"), this,
                                  [this] {
                                      if (const std::shared_ptr<const Level> level = pack_.context().level())
                                          pack_.addVariant(*level);
                                  })
               << menu_.addAction(tr("Add E&asier Variants…"), this,
                                  [this] { askForEasierVariants(*panel_.window(), pack_); })
               << menu_.addAction(tr("Fill P&ools…"), this, [this] { askForPools(*panel_.window(), pack_); })
               << menu_.addAction(tr("Variant Settin&gs…"), this,
                                  [this] { askAboutVariant(*panel_.window(), pack_); });
    menu_.addSeparator();
    for (const auto& [text, keys, step] :
         {std::tuple(tr("&Previous Level"), "Ctrl+PgUp", -1), {tr("Ne&xt Level"), "Ctrl+PgDown", 1}}) {
        menu_.addAction(text, QKeySequence(keys), this, [this, by = step] {
            if (pack_.current()) pack_.choose(std::clamp(*pack_.current() + by, 0, pack_.size() - 1));
        });
    }
    menu_.addAction(tr("&Find a Level"), QKeySequence::Find, this, [this] {
        emit panelWanted();
        panel_.startSearch();
    });
    menu_.addSeparator();
    menu_.addAction(tr("Pack Se&ttings…"), this,
                    [this] { askForPackSettings(*panel_.window(), pack_.pack()); });

    connect(&pack, &PackContext::choiceChanged, this, [this] {
        for (QAction* action : std::as_const(forChosen_)) action->setEnabled(pack_.current().has_value());
        forChosen_.front()->setEnabled(pack_.context().level() != nullptr);
        forChosen_.back()->setEnabled(pack_.current() && pack_.current() != 0);
    });
}

void PackCommands::addLevel(const GameEditor& game) {
    const std::size_t kind = game.newLevel().index();
    std::vector<int> levels = pack_.allLevels();
    std::ranges::stable_sort(
        levels, {}, [here = pack_.current().value_or(0)](int level) { return std::abs(level - here); });
    const LevelSummaries summaries = pack_.currentSummaries();
    const auto nearest = std::ranges::find_if(levels, [&](int level) {
        return summaries[level]->error.isEmpty() && summaries[level]->game == kind;
    });
    const std::shared_ptr<const Level> like = nearest == levels.end() ? nullptr : pack_.peekAt(*nearest);
    Palette colors = like ? infoOf(*like).palette : Palette();
    for (const Theme* theme : {pack_.theme().theme.get(), &defaultTheme()}) {
        for (const ThemeColor& color : theme->colors) colors.intern(color.name);
    }
    const std::optional<Level> level = game.askForLevel(*panel_.window(), like.get(), colors);
    if (!level) return;
    followPreset(pack_.context(), like.get(), *level);
    pack_.add(tr("New level"), named({*level}, pack_.names()));
}

void PackCommands::setCommonActions(const QList<QAction*>& actions) {
    for (const QList<QAction*>& group : {actions, forChosen_, makers_}) {
        panel_.list().addActions(group);
        panel_.list().addAction(QString())->setSeparator(true);
    }
}

std::optional<std::vector<Level>> PackCommands::chosenLevels() {
    std::vector<Level> levels;
    for (const int index : pack_.selection()) {
        const std::shared_ptr<const Level> level = pack_.peekAt(index);
        if (!level) {
            emit pack_.noted(tr("Level %1 cannot be opened, so it cannot be copied.").arg(index + 1));
            return std::nullopt;
        }
        infoOf(levels.emplace_back(*level)).name = pack_.nameOf(index).toStdString();
    }
    return levels.empty() ? std::nullopt : std::optional(std::move(levels));
}

bool PackCommands::copy() {
    const auto levels = chosenLevels();
    if (levels) QGuiApplication::clipboard()->setText(QString::fromStdString(writeClipboard({*levels})));
    return levels.has_value();
}

void PackCommands::duplicate() {
    auto levels = chosenLevels();
    if (!levels) return;
    for (Level& level : *levels) {
        infoOf(level).name += tr(" copy").toStdString();
        infoOf(level).origin.reset();
    }
    pack_.add(tr("Duplicate"), std::move(*levels));
}

void PackCommands::removeSelection() {
    pack_.pack().remove(pack_.selection());
}

void PackCommands::shift(int places) {
    const std::vector<int> chosen = pack_.selection();
    if (chosen.empty()) return;
    int neighbor = (places < 0 ? chosen.front() : chosen.back()) + places;
    while (neighbor > 0 && neighbor < pack_.size() && pack_.slotOf(neighbor).parent) neighbor += places;
    pack_.pack().move(chosen, std::clamp(neighbor + (places > 0), 0, pack_.size()));
}

}  // namespace sw
