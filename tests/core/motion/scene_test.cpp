#include "play/scene.h"

#include "motion/scene_builder.h"
#include "support/allocation_count.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "theme/audit.h"
#include "theme/matching.h"
#include "theme/scene_colors.h"
#include "theme/separation.h"
#include "theme/theme_format.h"

using namespace sw;
using namespace sw::test;

class SceneTest : public QObject {
    Q_OBJECT

private slots:

    void noSkinAllocatesOrLosesItsPlace() {
        forAll(200, [](Dice& dice) {
            const Level level = dice.oneIn(4) ? Level(anyHexLevel(dice, 19)) : Level(anySortLevel(dice));
            about(level);
            const Board board(level);
            Line moves;
            board.listMoves(moves);
            if (moves.empty()) return;
            const motion::Clip clip =
                clipOf(board, dice.pick(moves), {.skin = static_cast<Skin>(dice.below(4))});
            motion::SceneBuilder scene(2048, 64);
            for (int frame = 0; frame <= 12; ++frame) {
                const std::int64_t before = allocationsSoFar();
                scene.compose(clip, clip.duration() * static_cast<float>(frame) / 12, {},
                              {.showsMarks = true});
                const std::int64_t after = allocationsSoFar();
                SW_CLAIM(after == before);
                for (int layer = 0; layer < motion::kLayers; ++layer) {
                    for (const motion::Instance& each : scene.instancesOf(layer))
                        SW_CLAIM(std::isfinite(each.center.x + each.center.y + each.size.y + each.high));
                }
            }
        });
    }

    void aBottleTiltsPoursAndTheFullOneIsCorked() {
        const motion::Clip clip =
            clipOf(Board(sortLevel(4, "BBAA/AA/BB", {sort::MoveRule::Run, sort::WinRule::Full})),
                   sort::Move{0, 1}, {.skin = Skin::Water});
        motion::SceneBuilder scene(256, 0);
        scene.compose(clip, (clip.pour()->opens + clip.pour()->closes) / 2, {});
        QVERIFY(scene.instancesOf(motion::Holders)[0].turn.y.y < 0.4F);
        QCOMPARE(scene.instancesOf(motion::Streams).size(), 1);
        QCOMPARE(scene.instancesOf(motion::Streams)[0].paint, int{clip.pour()->color});
        QVERIFY(!scene.instancesOf(motion::Particles).empty());
        QVERIFY(std::abs(scene.instancesOf(motion::Pieces)[2].high - 3 * clip.stage().piles[1].step.y) <
                1e-3);
        scene.compose(clip, clip.duration(), {});
        QCOMPARE(scene.instancesOf(motion::Props).size(), 1);
        QCOMPARE(scene.instancesOf(motion::Props)[0].paint, static_cast<int>(motion::Paint::Plank));
    }

    void eachPartOfAGoalIsCounted() {
        hex::Level level = hexRow("BBBBBBB/-/CC", "ABBBCC", 20);
        level.goal.colors = {{1, 15}, {2, 5}};
        const motion::Clip clip = clipOf(Board(level), hex::Move{0, {1, 0}});
        motion::GoalParts parts;
        clip.countGoal(0, parts);
        QCOMPARE(parts.at(1).done, 0);
        clip.countGoal(clip.duration(), parts);
        QCOMPARE(parts, (motion::GoalParts{{"tiles", kNoColor, 10, 20}, {{}, 1, 10, 15}, {{}, 2, 0, 5}}));
    }

    void aThemeIsFormat2OnlyForWhatTheFirstLacks() {
        Theme theme = defaultTheme();
        QVERIFY(writeTheme(theme).find(R"("format": 1)") != std::string::npos &&
                writeTheme(theme).find("empty") == std::string::npos);
        theme.feel.skin = Skin::Water;
        QVERIFY(writeTheme(theme).find(R"("format": 2)") != std::string::npos);
        theme.cellModel.file = "cell.glb";
        QCOMPARE(readTheme(writeTheme(theme)).cellModel.file, "cell.glb");
    }

    void glassSuitsTheBackgroundUntilItHasAColorOfItsOwn() {
        const auto isDark = [](const Theme& theme) { return toOklab(glassColorOf(theme)).lightness < 0.6; };
        QVERIFY(!isDark(defaultTheme()));
        Theme pale = defaultTheme();
        pale.scene.top = pale.scene.bottom = Rgb::of(0xf0f0f0);
        QVERIFY(isDark(pale) && isDark(readTheme(writeTheme(pale))));
        Theme pictured = defaultTheme();
        pictured.background.contents = std::make_shared<Asset::Contents>(
            Asset::Contents{{}, std::vector<std::uint32_t>(16, 0xffe8f4ff), 4, 4});
        QVERIFY(isDark(pictured));
        pictured.scene.glass = Rgb::of(0xffffff);
        QCOMPARE(glassColorOf(pictured), Rgb::of(0xffffff));
        QCOMPARE(readTheme(writeTheme(pictured)).scene.glass, pictured.scene.glass);
    }

    void theAuditSeesTheBackgroundAndTheHudAndOnlyPairsThatMeet() {
        Theme theme = defaultTheme();
        theme.scene.top = theme.find("red")->color;
        QCOMPARE(Audit(theme).count(Grade::Error), 1);
        const Meetings withoutRed(theme, {{{"blue", "green"}}});
        QVERIFY(Audit(theme, true, withoutRed).weak.empty());
        QCOMPARE(separated(
                     theme, Grade::Error, true, [] { return false; }, withoutRed)
                     .find("red")
                     ->color,
                 theme.scene.top);
        theme.scene.text = theme.scene.panel;
        QCOMPARE(Audit(theme, true, withoutRed).count(Grade::Error), 1);
    }

    void onlyALevelWithCellsHoldsAColorAgainstTheBoard() {
        Theme theme = defaultTheme();
        theme.scene.cell = theme.find("red")->color;
        const LevelColors tubes{{"red"}, factsOf(sortLevel(2, "BB/-")).hasCells};
        const LevelColors cells{{"red"}, factsOf(hexRow("B/-", "B", 2)).hasCells};
        QVERIFY(Audit(theme, true, {theme, {tubes}}).weak.empty());
        const ColorPair pair = Audit(theme, true, {theme, {tubes, cells}}).weak.at(0);
        QCOMPARE(pair.second, ColorPair::Board);
        QVERIFY(occursIn(pair, theme, cells) && !occursIn(pair, theme, tubes));
    }

    void ownArtIsFormat3AndAnEarlierFileKeepsThoseKeysAsItsOwn() {
        Theme theme = readTheme(
            R"({"format": 2, "art": 7, "pigments": [{"name": "a", "color": "ff0000", "model": 8}]})");
        QVERIFY(writeTheme(theme).find(R"("art": 7)") != std::string::npos);
        theme.colors[0].model = {.file = "a.glb", .tinted = {{"Skin"}}};
        theme.marks.back().file = "ad.png";
        const std::string text = writeTheme(theme);
        for (const char* part :
             {R"("format": 3)", R"("own_art": 7)", R"("own_model": 8)", R"("art": {"ad": "ad.png"})",
              R"("model": {"file": "a.glb", "tint": ["Skin"]})"})
            QVERIFY2(text.find(part) != std::string::npos, part);
        QCOMPARE(writeTheme(readTheme(text)), text);
    }

    void anImportedColorGoesToItsNamesakeWhateverItsHue() {
        const Rgb red = defaultTheme().find("red")->color;
        const auto matches = matchSwatches(defaultTheme().colors, {{"blue", red}});
        QVERIFY(defaultTheme().colors[0].name == "blue" && matches[0] == 0);
        QCOMPARE(std::ranges::count(matches, 0), 1);
    }

    void anImportedColorGoesFirstToANameInUse() {
        const std::vector<Swatch> swatches{{"", defaultTheme().find("navy")->color}};
        QVERIFY(!matchSwatches(defaultTheme().colors, swatches)[0]);
        QVERIFY(matchSwatches(defaultTheme().colors, swatches, {"blue"})[0]);
    }
};

SW_SUITE(SceneTest);
#include "scene_test.moc"
