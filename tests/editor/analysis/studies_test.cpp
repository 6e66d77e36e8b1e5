#include <QRegularExpression>
#include <QTemporaryDir>

#include "analysis/graph_study.h"
#include "analysis/live_solver.h"
#include "analysis/pack_survey.h"
#include "support/notation.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

std::shared_ptr<const Level> anyLevel(Random& random) {
    return std::make_shared<const Level>(shuffledLevel(random, 3, 3, 2));
}

/// Its colors have no names, which no reader or edit allows.
std::shared_ptr<const Level> levelThatThrows() {
    sort::Level level = sortLevel(2, "AB/BA/-");
    level.info.palette = {};
    return std::make_shared<const Level>(level);
}

struct Surveyed {
    explicit Surveyed(std::vector<std::shared_ptr<const Level>> all) : levels(std::move(all)) {
        QStringList paths;
        for (std::size_t level = 0; level < levels.size(); ++level) paths << QString::number(level);
        survey.follow(paths);
        survey.setDepth(Depth::Studied);
    }

    bool finishes() const {
        return QTest::qWaitFor([this] { return survey.levelsDone() == survey.size(); }, 120'000);
    }

    std::vector<std::shared_ptr<const Level>> levels;
    PackSurvey survey{[this](int level) { return LevelSource{"", levels[level]}; }};
};

}  // namespace

class StudiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", home_.path().toLocal8Bit()); }
    void cleanupTestCase() { waitForJobs(); }

    void aSurveyEndsOnTheLatestLevelsThroughEditsAndPauses() {
        Random random(1);
        Surveyed pack({anyLevel(random), anyLevel(random), anyLevel(random), anyLevel(random)});
        for (int edit = 0; edit < 40; ++edit) {
            pack.levels[edit % 4] = anyLevel(random);
            pack.survey.refresh(edit % 4);
            pack.survey.setPaused(edit % 5 == 0);
            QTest::qWait(edit % 7);
        }
        QVERIFY(pack.finishes());
        for (int level = 0; level < 4; ++level)
            QCOMPARE(pack.survey.factsAt(level).assessment->result.solution,
                     assess(*pack.levels[level], {}).result.solution);
        QCOMPARE(pack.survey.finder().memoryBytes, memoryForAJob(Lane::Batch));
    }

    void theLiveStudiesEndOnTheLatestLevel() {
        Random random(2);
        const auto theme = std::make_shared<const Theme>(defaultTheme());
        LiveSolver solver;
        GraphStudy graph;
        std::shared_ptr<const Level> level;
        for (int edit = 0; edit < 60; ++edit) {
            level = anyLevel(random);
            solver.setLevel(level, theme, {});
            graph.setLevel(level);
            QTest::qWait(edit % 3);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!solver.isSearching() && !graph.isBusy(), 60'000);
        const std::optional<int> optimum = assess(*level, {}).result.moves();
        QCOMPARE(solver.assessment().result.moves(), optimum);
        QCOMPARE(graph.graph()->distanceOf(sort::Board(std::get<sort::Level>(*level))), optimum);
    }

    void aSurveyGoesOnPastALevelThatThrows() {
        Random random(3);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Work in the background failed"));
        Surveyed pack({levelThatThrows(), anyLevel(random)});
        QVERIFY(pack.finishes());
        QCOMPARE(pack.survey.factsAt(0).problems.at(0).code, "unstudied");
        QVERIFY(pack.survey.factsAt(1).study);
    }

private:
    QTemporaryDir home_;
};

SW_SUITE(StudiesTest);
#include "studies_test.moc"
