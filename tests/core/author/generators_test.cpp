#include "analysis/playtester.h"
#include "analysis/solve.h"
#include "author/level_collector.h"
#include "level/board.h"
#include "level/level_format.h"
#include "support/suite.h"

using namespace sw;

namespace {

std::vector<Level> levelsOf(const Recipe& recipe, int count, std::uint64_t seed = 1) {
    LevelCollector collector(recipe, count);
    std::vector<Level> levels;
    for (std::uint64_t run = 0; !collector.isComplete(); ++run) {
        if (collector.isHopeless()) throw std::runtime_error(collector.shortfall());
        if (const Attempt made = attempt(recipe, seedForRun(seed, run), {}); collector.take(made))
            levels.push_back(*made.level);
    }
    return levels;
}

}  // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    /// The stacks are those that release 1 gave.
    void aSeedGivesTheSameIceWithEveryCompiler() {
        DealtRecipe recipe{{.tiles = 40}};
        recipe.audience.bot = BotKind::Casual;
        const Level level = levelsOf(recipe, 1, 5).front();
        std::vector<Stack> frozen;
        for (const hex::Cell& cell : std::get<hex::Level>(level).cells) {
            if (cell.blocker == hex::Blocker::Ice) frozen.push_back(cell.stack);
        }
        QCOMPARE(frozen, (std::vector<Stack>{{0, 0, 0}, {0, 0}, {1, 1}}));
    }

    void sortLevelsCanHaveEveryMechanic() {
        const SortRecipe recipe{
            .colors = 4,
            .spares = 3,
            .rules = {.win = sort::WinRule::Full, .completed = sort::CompletedRule::Leaves},
            .hidden = 0.5,
            .locks = 1,
            .reserved = 1};
        int made = 0;
        for (int seed = 0; seed < 30; ++seed) {
            const std::optional<Level> level = attempt(recipe, seed, {}).level;
            if (!level) continue;
            const std::vector<sort::Container>& containers = std::get<sort::Level>(*level).containers;
            QVERIFY(hidesItems(*level) && containers[5].lock == 1 && containers[6].only != kNoColor &&
                    winsWith(*level, *infoOf(*level).solution));
            ++made;
        }
        QVERIFY(made > 10);
    }

    void eachMechanicCanBeAskedFor() {
        std::vector<std::pair<Recipe, std::string>> wishes;
        for (const Property* property : scatteredProperties(sort::Level()))
            wishes.emplace_back(SortRecipe{.mechanics = {{std::string(property->key), 1}}}, property->key);
        for (const Property* property : scatteredProperties(hex::Level())) {
            const HexRecipe board{.tiles = 30, .mechanics = {{std::string(property->key), 2}}};
            wishes.insert(wishes.end(), {{UnrolledRecipe{board}, std::string(property->key)},
                                         {DealtRecipe{board}, std::string(property->key)}});
        }
        const hex::Rules ranked{.merge = hex::MergeRule::Ranked,
                                .receiver = {hex::ReceiverTest::Taller},
                                .clears = hex::ClearRule::PureStack,
                                .cascade = hex::CascadeOrder::DepthFirst};
        wishes.insert(wishes.end(),
                      {{SortRecipe{.rules = {.move = sort::MoveRule::WholeRun,
                                             .completed = sort::CompletedRule::Seals}},
                        "seals"},
                       {UnrolledRecipe{{.tiles = 30, .rules = ranked, .countsPoints = true}}, "points"},
                       {DealtRecipe{{.tiles = 30, .draw = hex::DrawRule::Tiles}}, "draw"}});
        for (const auto& [recipe, word] : wishes) {
            const std::string text = writeLevel(levelsOf(recipe, 1).front());
            const Level level = readLevel(text);
            QVERIFY2(
                text.find('"' + word + '"') != std::string::npos && winsWith(level, *infoOf(level).solution),
                text.c_str());
        }
    }

    void sortLevelsAreMixedProvenAndInRange() {
        for (const Level& level : levelsOf(SortRecipe{.moves = {18, 19}}, 20)) {
            const std::optional<int> optimum = infoOf(level).optimalMoves;
            QVERIFY(optimum == 18 || optimum == 19);
            QCOMPARE(solve(level, {}).moves(), optimum);
            QVERIFY(winsWith(level, *infoOf(level).solution));
            for (const sort::Container& container : std::get<sort::Level>(level).containers)
                QVERIFY(sort::Pile::of(container).topRun() < 3);
        }
    }

    void sortLevelsMeetAWinRate() {
        for (const Level& level : levelsOf(SortRecipe{.colors = 7, .winRate = {0.3, 0.5}}, 4)) {
            const double fresh = playtest(level, {.seed = 99}, 500).winRate();
            QVERIFY2(fresh > 0.2 && fresh < 0.6, qPrintable(QString::number(fresh)));
        }
    }

    void aThousandUnrolledLevelsReplayToAWin() {
        for (int seed = 0; seed < 1000; ++seed) {
            UnrolledRecipe recipe{{.colors = 3 + seed % 3, .tiles = 40}, 1 + seed % 5};
            recipe.rules = {static_cast<hex::MergeRule>(seed % 3), 10,
                            static_cast<hex::ClearTiming>(seed / 3 % 2), 3,
                            static_cast<hex::RefillRule>(seed / 6 % 2)};
            const auto level = std::get<hex::Level>(levelsOf(recipe, 1, seed).front());
            hex::Board board(level);
            int longest = 0;
            for (const Move& move : *level.info.solution) {
                QVERIFY(!board.check(std::get<hex::Move>(move)));
                longest = std::max(longest, board.play(std::get<hex::Move>(move)).steps);
            }
            QCOMPARE(board.status(), Status::Won);
            QVERIFY(longest >= 3);
            QVERIFY(std::ranges::any_of(level.queue,
                                        [](const Stack& stack) { return hex::runsOf(stack).size() > 1; }));
        }
    }

    void aDrawnShapeIsKept() {
        UnrolledRecipe recipe;
        std::erase(recipe.shape, hex::Coord{0, 0});
        std::erase(recipe.shape, hex::Coord{1, 1});
        for (const Level& level : levelsOf(recipe, 5))
            QCOMPARE(shapeOf(std::get<hex::Level>(level)), recipe.shape);
    }

    void difficultyLowersTheWinRate() {
        double last = 2;
        for (int difficulty = 1; difficulty <= UnrolledRecipe::kHardest; ++difficulty) {
            Tally all;
            for (const Level& level : levelsOf(UnrolledRecipe{{}, difficulty}, 40))
                all.merge(playtest(level, {}, 100));
            qInfo("difficulty %d: the model wins %.1f%%", difficulty, 100 * all.winRate());
            QVERIFY(all.winRate() < last - 0.03);
            last = all.winRate();
        }
    }

    void dealtLevelsMeetTheirWinRateOnFreshRuns() {
        for (const double target : {0.3, 0.6, 0.85}) {
            const Level level = levelsOf(DealtRecipe{{.colors = 5, .tiles = 100}, target}, 1).front();
            const double fresh = playtest(level, {.seed = 424242}, 2000).winRate();
            qInfo("target %.0f%%: %.1f%%", 100 * target, 100 * fresh);
            QVERIFY(std::abs(fresh - target) <= 0.05);
            QVERIFY(winsWith(level, *infoOf(level).solution));
        }
    }

    void aRequestThatCannotBeMetEndsWithTheReason() {
        QVERIFY(whyImpossible(SortRecipe{.spares = 0}));
        QVERIFY(whyImpossible(UnrolledRecipe{{.shape = hex::hexagon(0)}}));
        for (const auto& [recipe, words] :
             {std::pair(SortRecipe{.colors = 2, .capacity = 2}, "only repeated"),
              {SortRecipe{.colors = 3, .moves = {90, 99}}, "the closest took"}}) {
            LevelCollector collector(recipe, 5);
            for (int seed = 0; !collector.isHopeless(); ++seed) collector.take(attempt(recipe, seed, {}));
            QVERIFY2(collector.shortfall().find(words) != std::string::npos, collector.shortfall().c_str());
        }
    }
};

SW_SUITE(GeneratorsTest);
#include "generators_test.moc"
