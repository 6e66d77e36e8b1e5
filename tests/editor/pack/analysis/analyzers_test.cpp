#include <QRegularExpression>
#include <QTemporaryDir>

#include "games/sort/pack/graph_analyzer.h"
#include "pack/analysis/live_solver.h"
#include "pack/analysis/pack_analyzer.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::shared_ptr<const Level> randomSharedLevel(Random& random) {
    return std::make_shared<const Level>(shuffledLevel(random, 3, 3, 2));
}

/// Its colors have no names, which no reader or edit allows.
std::shared_ptr<const Level> levelThatThrows() {
    sort::Level level = sortLevel(2, "AB/BA/-");
    level.info.palette = {};
    return std::make_shared<const Level>(level);
}

struct Analyzed {
    explicit Analyzed(std::vector<std::shared_ptr<const Level>> all) : levels(std::move(all)) {
        QStringList paths;
        for (std::size_t level = 0; level < levels.size(); ++level) paths << QString::number(level);
        analyzer.follow(paths);
        analyzer.setDepth(Depth::Measured);
    }

    bool finishes() const {
        return QTest::qWaitFor([this] { return analyzer.levelsDone() == analyzer.size(); }, 120'000);
    }

    std::vector<std::shared_ptr<const Level>> levels;
    PackAnalyzer analyzer{[this](int level) { return LevelSource{"", levels[level]}; }};
};

}  // namespace

class AnalyzersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", home_.path().toLocal8Bit()); }
    void cleanupTestCase() { waitForJobs(); }

    void aPackAnalysisEndsOnTheLatestLevelsThroughEditsAndPauses() {
        Random random(1);
        Analyzed pack({randomSharedLevel(random), randomSharedLevel(random), randomSharedLevel(random),
                       randomSharedLevel(random)});
        for (int edit = 0; edit < 40; ++edit) {
            pack.levels[edit % 4] = randomSharedLevel(random);
            pack.analyzer.refresh(edit % 4);
            pack.analyzer.setPaused(edit % 5 == 0);
            QTest::qWait(edit % 7);
        }
        QVERIFY(pack.finishes());
        for (int level = 0; level < 4; ++level)
            QCOMPARE(pack.analyzer.summaryAt(level).figures->result.solution,
                     assess(*pack.levels[level], {}).result.solution);
        QCOMPARE(pack.analyzer.finder().memoryBytes, memoryForAJob(Lane::Batch));
    }

    void theLiveAnalyzersEndOnTheLatestLevel() {
        Random random(2);
        const auto theme = std::make_shared<const Theme>(defaultTheme());
        LiveSolver solver;
        GraphAnalyzer graph;
        std::shared_ptr<const Level> level;
        for (int edit = 0; edit < 60; ++edit) {
            level = randomSharedLevel(random);
            solver.setLevel(level, theme, {});
            graph.setLevel(level);
            QTest::qWait(edit % 3);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!solver.isSearching() && !graph.isBusy(), 60'000);
        const std::optional<int> optimum = assess(*level, {}).result.moves();
        QCOMPARE(solver.figures().result.moves(), optimum);
        QCOMPARE(graph.graph()->distanceOf(sort::Board(std::get<sort::Level>(*level))), optimum);
    }

    void aPackAnalysisGoesOnPastALevelThatThrows() {
        Random random(3);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Work in the background failed"));
        Analyzed pack({levelThatThrows(), randomSharedLevel(random)});
        QVERIFY(pack.finishes());
        QCOMPARE(pack.analyzer.summaryAt(0).problems.at(0).code, "unstudied");
        QVERIFY(pack.analyzer.summaryAt(1).figures->runs);
    }

    void onlyTheLevelsThatAreAskedForArePlayed() {
        Random random(4);
        Analyzed pack({randomSharedLevel(random), randomSharedLevel(random)});
        pack.analyzer.setDepth(Depth::Assessed);
        QVERIFY(pack.finishes());
        pack.analyzer.askForWinRate(1);
        QTRY_VERIFY(pack.analyzer.summaryAt(1).figures->runs);
        QVERIFY(!pack.analyzer.summaryAt(0).figures->runs);
        pack.analyzer.askForWinRate(0);
        pack.analyzer.setDepth(Depth::Measured);
        QVERIFY(pack.finishes());
    }

private:
    QTemporaryDir home_;
};

SW_SUITE(AnalyzersTest);
#include "analyzers_test.moc"
