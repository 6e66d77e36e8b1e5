#include "author/brush.h"
#include "author/part_edits.h"
#include "base/edit_error.h"
#include "games/hex/author/board_edits.h"
#include "games/sort/author/container_edits.h"
#include "level/board.h"
#include "level/level_format.h"
#include "review/level_figures.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Level anyLevel(Dice& dice) {
    return dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 19);
}

Parts someOf(const Level& level, Dice& dice) {
    Parts parts = everythingIn(level);
    for (int color = 0; color < infoOf(level).palette.size(); ++color)
        std::ranges::copy(partsWithColor(level, static_cast<ColorId>(color)), std::back_inserter(parts));
    dice.shuffle(parts);
    parts.resize(std::min<std::size_t>(parts.size(), dice.between(1, 3)));
    return existing(level, parts);
}

void editAtRandom(Level& level, Dice& dice) {
    const Parts parts = someOf(level, dice);
    const auto tool = static_cast<Tool>(dice.between(1, 9));
    const std::string color = paletteOf(6).name(static_cast<ColorId>(dice.below(6)));
    switch (dice.below(8)) {
        case 0: return paint(level, parts, color);
        case 1: return remove(level, parts);
        case 2: return removeTops(level, parts);
        case 3: nudge(level, parts, static_cast<Direction>(dice.below(4))); return;
        case 4: return recolor(level, "red", color);
        case 5:
            if (const auto clipboard = clip(level, parts))
                paste(level, readClipboard(writeClipboard(*clipboard)), someOf(level, dice));
            return;
        default:
            if (suits(tool, level)) Brush(tool, color, level, parts.front()).apply(level, parts.front());
    }
}

}  // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void noEditLeavesALevelThatCannotBeReadBack() {
        forAll(600, [](Dice& dice) {
            Level level = anyLevel(dice);
            for (int edit = 0; edit < 25; ++edit) {
                about(level);
                try {
                    Level changed = level;
                    editAtRandom(changed, dice);
                    level = changed;
                } catch (const EditError&) {
                    continue;
                }
                dropLooseLinks(level);
                dropUnusedColors(level);
                SW_CLAIM(writeLevel(readLevel(writeLevel(level))) == writeLevel(level));
            }
        });
    }

    void aSolutionFollowsItsContainers() {
        Level level = sortLevel(3, "ABA/BAB/-");
        storeResult(level, assess(level, {}).result);
        moveContainers(std::get<sort::Level>(level), {2}, {0, sort::DropPlace::Side::Before});
        QCOMPARE(lettersOf(sort::Board(std::get<sort::Level>(level))), "-/ABA/BAB");
        QVERIFY(winsWith(level, *infoOf(level).solution));
    }

    void sixTurnsOrTwoMirroringsChangeNothing() {
        forAll(100, [](Dice& dice) {
            const hex::Level level = anyHexLevel(dice, 19);
            hex::Level changed = level;
            for (int turn = 0; turn < 6; ++turn) transform(changed, hex::turned);
            for (int flip = 0; flip < 2; ++flip) transform(changed, hex::mirrored);
            SW_CLAIM(writeLevel(changed) == writeLevel(level));
        });
    }

    void pastedPiecesKeepTheirColorsByNameAndTheirOwnKeys() {
        Level source = sortLevel(2, "CD/-");
        std::get<sort::Level>(source).containers[0].extra.emplace("mine", "7");
        Level target = sortLevel(2, "AB");
        paste(target, readClipboard(writeClipboard(*clip(source, {sort::ContainerAt{0}}))), {});
        QVERIFY(writeLevel(target).find(R"("items": ["green", "amber"], "mine": 7)") != std::string::npos);
        Level other = hexRow("A/-", "A", 10);
        QVERIFY_THROWS_EXCEPTION(EditError, paste(other, *clip(source, {sort::ContainerAt{0}}), {}));
    }
};

SW_SUITE(EditsTest);
#include "edits_test.moc"
