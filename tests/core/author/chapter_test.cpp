#include "author/aimed.h"
#include "author/brush.h"
#include "author/chapter_plan.h"
#include "author/variants.h"
#include "games/hex/author/shapes.h"
#include "level/board.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "review/level_contents.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Level waterRules() {
    return sort::Level{.rules = {sort::MoveRule::Run, sort::WinRule::Full}};
}

Brief briefOf(int colors, double winRate) {
    return {.winRate = winRate, .colors = colors, .colorRange = {3, 8}, .palette = generatedPalette(12)};
}

std::optional<AimedLevel> madeTo(const Level& like, const Brief& brief, std::uint64_t seed = 1) {
    return aimAt(like, brief, seed, {}, [](const Level& /*level*/) { return true; });
}

/// All that a player sees of it but the colors.
std::string layoutOf(const Level& level) {
    std::string layout;
    if (const auto* tubes = std::get_if<sort::Level>(&level)) {
        for (const sort::Container& each : tubes->containers)
            layout += (each.startsRow ? "/" : " ") + std::to_string(each.items.size()) + ":" +
                      std::to_string(each.capacity);
        return layout;
    }
    for (const hex::Cell& cell : std::get<hex::Level>(level).cells)
        layout += std::to_string(cell.at.q) + "," + std::to_string(cell.at.r) + " ";
    return layout;
}

}  // namespace

class ChapterTest : public QObject {
    Q_OBJECT

private slots:
    void aMechanicIsTaughtUsedCombinedAndRested() {
        const ChapterRecipe recipe{.mechanicsFrom = {{"wood", 2}, {"ice", 7}, {"bombs", 1}}};
        std::string plan;
        for (const Features& level : mechanicsByPlace(recipe, hex::Level(), 14)) {
            for (const std::string_view key : level) plan += key.front();
            plan += '.';
        }
        QCOMPARE(plan, ".w.w.w.w..i.i.i.iw..w.iw.w.");
    }

    void everyPlanKeepsToItsRecipeAndGrows() {
        forAll(200, [](Dice& dice) {
            const Level like = emptyLevel(dice.below(2));
            const int levels = dice.sized(6, 60);
            Chapter chapter{.curve = TargetCurve{TargetCurve::Shape::Sawtooth}};
            ChapterRecipe& recipe =
                chapter.recipe = {dice.between(3, 5), dice.between(2, 4), dice.between(7, 10)};
            recipe.mostCapacity = dice.oneIn(2) ? recipe.capacity + 1 : 0;
            for (const Property* property : recipeMechanics()) {
                if (suits(toolFor(property->key), like) && dice.oneIn(3))
                    recipe.mechanicsFrom.emplace(property->key, dice.between(1, levels));
            }
            const std::vector<Brief> briefs = planChapter(chapter, like, levels, {.style = dice.below(100)});
            for (const Brief& brief : briefs) {
                SW_CLAIM(!flagOfRecipe({brief.capacity, brief.colors, brief.mechanics}, recipe, brief.place));
                SW_CLAIM(brief.style % Brief::kStyleStride == brief.place % Brief::kStyleStride);
                SW_CLAIM(brief.teaches || brief.mechanics.size() <= 2);
            }
            SW_CLAIM(briefs.back().colors > briefs.front().colors);
        });
    }

    void everyShapeIsItsOwnMirrorImageAndNoOthers() {
        std::set<hex::Shape> seen;
        for (int kind = 0; kind < hex::kindsOfShape(); ++kind) {
            for (const hex::Shape& shape : hex::shapesOfKind(kind, false)) {
                QVERIFY(std::ranges::is_sorted(shape) && seen.insert(shape).second);
                std::multiset<int> across;
                for (const hex::Coord cell : shape) across.insert(2 * cell.q + cell.r);
                const int twiceTheAxis = *across.begin() + *across.rbegin();
                for (const hex::Coord cell : shape) {
                    const hex::Coord twin{twiceTheAxis / 2 - cell.q - cell.r, cell.r};
                    QVERIFY2(twiceTheAxis % 2 != 0 || std::ranges::binary_search(shape, twin),
                             qPrintable(QString::number(kind)));
                }
                for (const hex::Shape& pair : pairsIn(shape, hex::Pattern::Rim, false))
                    QCOMPARE(2 * (pair.front().q + pair.back().q + pair.front().r), twiceTheAxis);
            }
        }
    }

    void withFlatTopsEveryShapeStandsUpright() {
        std::set<hex::Shape> seen;
        for (int kind = 0; kind < hex::kindsOfShape(); ++kind) {
            for (const hex::Shape& shape : hex::shapesOfKind(kind, true)) {
                QVERIFY2(std::ranges::is_sorted(shape) && seen.insert(shape).second,
                         qPrintable(QString::number(kind)));
                for (const hex::Shape& pair : pairsIn(shape, hex::Pattern::Rim, true)) {
                    const hex::Coord cell = pair.front();
                    QVERIFY((pair.back() == hex::Coord{-cell.q, cell.r + cell.q}));
                }
            }
        }
    }

    void everyMechanicIsTaughtOnALevelWhereItMatters() {
        for (const Level& like : {waterRules(), Level(hex::Level())}) {
            for (const Property* property : recipeMechanics()) {
                if (!suits(toolFor(property->key), like)) continue;
                Brief brief = briefOf(4, 0.9);
                brief.mechanics = {property->key};
                brief.teaches = true;
                const std::optional<AimedLevel> made = madeTo(like, brief);
                QVERIFY2(made && made->idle.empty() && std::abs(made->winRate - 0.9) < 0.05,
                         property->key.data());
                QCOMPARE(contentsOf(made->level).mechanics, brief.mechanics);
                const auto* hive = std::get_if<hex::Level>(&made->level);
                QVERIFY(!hive || hive->goal.obstacles == (obstaclesIn(*hive) != hex::ObstacleCounts()));
            }
        }
    }

    void aMechanicThatChangesNothingDoesNotMatter() {
        sort::Level level = sortLevel(3, "ABC/BCA/CAB/-/-/DDD", std::get<sort::Level>(waterRules()).rules);
        level.containers.back().lock = 1;
        QVERIFY(!matters("lock", level, modelRunsOf(level), {}));
        level.containers[4].lock = 2;
        QVERIFY(matters("lock", level, modelRunsOf(level), {}));
    }

    void aLevelUnderAnyRulesIsWonAndSavedAndShowsItsWinRate() {
        forAll(16, [](Dice& dice) {
            Level like = sort::Level{.rules = format2SortLevel(dice).rules};
            if (dice.oneIn(3))
                like = hex::Level{.rules = {static_cast<hex::MergeRule>(dice.below(3))},
                                  .flatTop = dice.oneIn(2)};
            Brief brief = briefOf(dice.between(4, 5), 0.4 + 0.5 * dice.share());
            brief.style = dice.below(100);
            brief.hasExtras = dice.oneIn(2);
            brief.dealsAnew = dice.oneIn(2);
            const std::optional<AimedLevel> made = madeTo(like, brief, dice.next());
            SW_CLAIM(made.has_value());
            const Level level = readLevel(writeLevel(made->level));
            about(level);
            SW_CLAIM(winsWith(level, *infoOf(level).solution));
            SW_CLAIM(Audience().winRateOf(modelRunsOf(level)) == made->winRate);
            SW_CLAIM(std::abs(made->winRate - brief.winRate) < 0.06);
            SW_CLAIM(dealsEachAttempt(level) == (brief.dealsAnew && level.index() == 1));
            const auto* tubes = std::get_if<sort::Level>(&level);
            SW_CLAIM(
                !tubes || brief.hasExtras ||
                std::ranges::all_of(tubes->containers, [](const auto& each) { return each.capacity == 4; }));
        });
    }

    void aDesignersLayoutIsFilledAnew() {
        hex::Level hive{.goal = {.tiles = 10}};
        for (const hex::Coord at : hex::hexagon(2)) {
            if (at.q != 2) hive.cells.push_back({at});
        }
        hex::close(hive.cells[7], hex::Blocker::Wood, 1);
        sort::Level tubes =
            sortLevel(4, "ABCD/-/DCAE/BDEC/CBEA/AB/ED", std::get<sort::Level>(waterRules()).rules);
        tubes.containers[3].startsRow = true;
        for (const Level& own : {Level(hive), Level(tubes)}) {
            Brief brief = briefOf(5, 0.8);
            brief.layout = std::make_shared<const Level>(own);
            if (own.index() == 1) brief.mechanics = {"wood"};
            const std::optional<AimedLevel> made = madeTo(own, brief);
            QVERIFY(made && std::abs(made->winRate - 0.8) < 0.05);
            QCOMPARE(layoutOf(made->level), layoutOf(own));
            QVERIFY(canonicalFormOf(made->level) != canonicalFormOf(own));
            QVERIFY(own.index() == 0 ||
                    std::get<hex::Level>(made->level).cells[7].blocker == hex::Blocker::Wood);
        }
    }

    void aPoolHasOtherBoardsOfTheSameLayoutAndWinRate() {
        Brief brief = briefOf(6, 0.6);
        brief.mechanics = {"lockKey"};
        const AimedLevel level = *madeTo(waterRules(), brief);
        const std::vector<AimedLevel> pool =
            poolFor(level.level, level.winRate, 4, {}, {}, [](const Level&) { return true; });
        std::set forms{canonicalFormOf(level.level)};
        for (const AimedLevel& board : pool) {
            forms.insert(canonicalFormOf(board.level));
            QCOMPARE(layoutOf(board.level), layoutOf(level.level));
            QCOMPARE(Board(board.level).marks().size(), marksOf(level.level).size());
            QVERIFY(std::abs(Audience().winRateOf(modelRunsOf(board.level)) - level.winRate) <=
                    kPoolTolerance);
            QVERIFY(winsWith(board.level, *infoOf(board.level).solution));
        }
        QCOMPARE(forms.size(), 5);
    }
};

SW_SUITE(ChapterTest);
#include "chapter_test.moc"
