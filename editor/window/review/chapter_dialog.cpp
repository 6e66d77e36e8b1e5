#include <QHBoxLayout>

#include "support/paint/look.h"
#include "window/review/chapter_rows.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

enum class Takes { Nothing, Chosen, FromCurrent };

void moveInto(PackManifest& manifest, int chapter, Takes takes, const PackContext& pack) {
    const std::vector<int> chosen = pack.selection();
    for (Chapter& each : manifest.chapters) each.levels.clear();
    for (const int level : pack.allLevels()) {
        const int now = pack.slotOf(level).chapter;
        const bool isTaken = takes == Takes::Chosen
                                 ? std::ranges::binary_search(chosen, level)
                                 : takes == Takes::FromCurrent && level >= pack.current() &&
                                       now == pack.slotOf(*pack.current()).chapter;
        manifest.chapters[isTaken ? chapter : now].levels.insert(manifest.levels[level]);
    }
}

void editChapter(QWidget& parent, ReviewContext& context, bool isNew) {
    const PackContext& pack = context.pack();
    PackManifest manifest = pack.pack().manifest();
    const int shown = context.chapterIndex();
    Chapter chapter = isNew
                          ? Chapter{QObject::tr("Chapter %1").arg(manifest.chapters.size() + 1).toStdString()}
                          : manifest.chapters[shown];
    Takes takes = !isNew ? Takes::Nothing : pack.selection().size() > 1 ? Takes::Chosen : Takes::FromCurrent;
    bool goes = false;
    std::size_t game = gameOfChapter(context.packToFill(), shown);
    FormDialog dialog(parent, isNew ? QObject::tr("Split Off a Chapter") : QObject::tr("Chapter"),
                      isNew ? QObject::tr("Add") : QObject::tr("Apply"));
    auto* own = new PropertyEditor([&](PropertyList& properties) {
        describeChapter(properties, chapter);
        if (pack.current())
            properties.choice(
                {QObject::tr("Move into it"),
                 QObject::tr("To cut the pack at level 21, open that level and choose those from it on")},
                takes,
                {QObject::tr("No more levels"),
                 QObject::tr("The %1").arg(
                     look::counted(std::ssize(pack.selection()), look::Unit::ChosenLevel)),
                 QObject::tr("Those from level %1 on").arg(pack.slotOf(*pack.current()).number)});
        if (!isNew && manifest.chapters.size() > 1)
            properties.flag({QObject::tr("Remove it"), QObject::tr("Its levels join the chapter before")},
                            goes);
        properties.choice({QObject::tr("Recipe for")}, game,
                          {QObject::tr("Sort levels"), QObject::tr("Hex levels")});
        describeRecipe(properties, chapter.recipe, game);
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(18);
    row->addWidget(own, 1, Qt::AlignTop);
    auto* mechanics = new PropertyEditor(
        [&](PropertyList& properties) { describeMechanics(properties, chapter.recipe, game); });
    QObject::connect(own, &PropertyEditor::answered, mechanics, &PropertyEditor::refresh);
    row->addWidget(mechanics, 1, Qt::AlignTop);
    both->setMinimumWidth(600);
    dialog.addPart(both);
    dialog.addNote(QObject::tr("Fill the Gaps follows the recipe, and the review flags what does not."));
    if (dialog.exec() != QDialog::Accepted) return;

    if (isNew && manifest.chapters.front().name.empty())
        manifest.chapters.front().name = QObject::tr("Chapter %1").arg(1).toStdString();
    (isNew ? manifest.chapters.emplace_back() : manifest.chapters[shown]) = chapter;
    int index = isNew ? static_cast<int>(manifest.chapters.size()) - 1 : shown;
    moveInto(manifest, index, takes, pack);
    if (isNew && takes == Takes::FromCurrent) {
        const auto next = manifest.chapters.begin() + pack.slotOf(*pack.current()).chapter + 1;
        std::rotate(next, manifest.chapters.end() - 1, manifest.chapters.end());
    }
    if (goes) manifest.chapters.erase(manifest.chapters.begin() + index);
    pack.pack().edit(isNew  ? QObject::tr("Add a chapter")
                     : goes ? QObject::tr("Remove a chapter")
                            : QObject::tr("Change a chapter"),
                     std::move(manifest));
    const std::vector<Chapter>& chapters = pack.pack().manifest().chapters;
    index = static_cast<int>(std::ranges::find(chapters, chapter.name, &Chapter::name) - chapters.begin());
    if (!goes && index != context.chapterIndex()) context.showChapter(index);
}

}  // namespace

void askAboutChapter(QWidget& parent, ReviewContext& context) {
    editChapter(parent, context, false);
}

void askToSplitOffAChapter(QWidget& parent, ReviewContext& context) {
    if (context.pack().current()) editChapter(parent, context, true);
}

}  // namespace sw
