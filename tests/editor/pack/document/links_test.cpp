#include "author/brush.h"
#include "author/part_edits.h"
#include "games/sort/author/container_edits.h"
#include "games/sort/author/item_edits.h"
#include "level/level_format.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

sort::Level linkedLevel() {
    sort::Level level = sortLevel(2, "AB/BA/CC/-");
    level.containers[0].values = {{"keys", {{.name = "gold"}}}, {"bombs", {{1, 4}}}};
    level.containers[1].values["lockBy"] = {{0}, {2}};
    level.containers[2].values["lockKey"] = {{.name = "gold"}};
    return level;
}

/// As they come back from its file.
std::string wordsForMarksIn(const Level& level) {
    QStringList words;
    for (const Mark& mark : marksOf(readLevel(writeLevel(level)))) {
        const QString value =
            mark.name.empty() ? QString::number(mark.value) : QString::fromStdString(mark.name);
        words << QString("%1 %2 %3").arg(mark.place).arg(QString::fromUtf8(mark.property->key), value) +
                     (mark.item < 0 ? "" : QString("@%1").arg(mark.item));
    }
    return words.join(", ").toStdString();
}

}  // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void linksFollowContainersThatMoveOrGo() {
        sort::Level level = linkedLevel();
        moveContainers(level, {0}, {3, sort::DropPlace::Side::After});
        QCOMPARE(wordsForMarksIn(Level(level)),
                 "0 lockBy 1, 0 lockBy 3, 1 lockKey gold, 3 keys gold@0, 3 bombs 4@1");
        removeContainers(level, {3});
        dropLooseLinks(level);
        QCOMPARE(wordsForMarksIn(Level(level)), "0 lockBy 1");
    }

    void aCopysLinksLeadToTheCopiesOrWhereTheyDid() {
        Level level = linkedLevel();
        const ClipboardData copied =
            readClipboard(writeClipboard(*clip(level, {sort::ContainerAt{1}, sort::ContainerAt{2}})));
        paste(level, copied, {sort::ContainerAt{0}});
        QCOMPARE(wordsForMarksIn(level),
                 "0 keys gold@0, 0 bombs 4@1, 1 lockBy 0, 1 lockBy 2, 2 lockKey gold, 3 lockBy 0, 3 lockBy "
                 "4, 4 lockKey gold");
    }

    void keysAndBombsTravelWithTheirItems() {
        sort::Level level = linkedLevel();
        swapItems(level, {0, 0}, {0, 1});
        moveItem(level, {0, 1}, {3, 0});
        Level either = level;
        paste(either, readClipboard(writeClipboard(*clip(either, {sort::Spot{0, 0}}))),
              {sort::ContainerAt{3}});
        QCOMPARE(wordsForMarksIn(either),
                 "0 bombs 4@0, 1 lockBy 0, 1 lockBy 2, 2 lockKey gold, 3 keys gold@0, 3 bombs 4@1");
    }

    void aLockFollowsItsLastKeyToANewName() {
        Level level = linkedLevel();
        Brush(toolFor("keys"), "", level, sort::Spot{0, 0}).apply(level, sort::Spot{0, 0});
        QVERIFY(wordsForMarksIn(level).ends_with("2 lockKey silver"));
    }
};

SW_SUITE(LinksTest);
#include "links_test.moc"
