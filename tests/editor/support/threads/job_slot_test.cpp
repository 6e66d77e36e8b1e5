#include "support/threads/job_slot.h"

#include <semaphore>

#include <QRegularExpression>
#include <QSignalSpy>
#include <QThread>

#include "pack/analysis/drop_forecast.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class JobSlotTest : public QObject {
    Q_OBJECT

private slots:
    void aStaleJobIsStoppedAndWhatItPostedIsDropped() {
        JobSlot slot(Lane::Interactive);
        std::binary_semaphore posted(0);
        QStringList heard;
        slot.start([&](const Job& job) {
            job.post([&] { heard << "stale"; });
            posted.release();
            while (job.budget().exceededBy() == Limit::None) QThread::yieldCurrentThread();
        });
        posted.acquire();
        slot.start([&](const Job& job) {
            job.post([&, worker = QThread::currentThread()] {
                heard << (worker != thread() && QThread::currentThread() == thread() ? "fresh"
                                                                                     : "wrong thread");
            });
        });
        QTRY_VERIFY(!slot.isBusy());
        waitForJobs();
        QCOMPARE(heard, QStringList{"fresh"});
    }

    void anExceptionIsReportedAndTheSlotGoesOn() {
        const QSignalSpy told(&JobFailures::all(), &JobFailures::failed);
        JobSlot slot(Lane::Visible);
        QStringList causes;
        for (const auto work : {+[](const Job& /*job*/) { throw std::bad_alloc(); },
                                +[](const Job& /*job*/) { throw std::logic_error("a slip"); },
                                +[](const Job& job) { job.post([] { throw std::logic_error("late"); }); }}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Work in the background failed"));
            slot.start(work, [&](const QString& cause) { causes << cause; });
            QTRY_VERIFY(!slot.isBusy());
        }
        QCOMPARE(causes, (QStringList{"the machine ran out of memory", "a slip"}));
        QCOMPARE(told.size(), 3);
        QVERIFY(told.back().front().toString().contains("late"));
    }

    void slotsMayGoWhileTheirJobsPost() {
        int heard = 0;
        for (int round = 0; round < 60; ++round) {
            const int before = heard;
            JobSlot slot(static_cast<Lane>(round % 3));
            slot.start([&heard, &slot](const Job& job) {
                while (!job.budget().stop.stop_requested()) {
                    job.post([&heard, &slot] { heard += slot.isBusy(); });
                    QThread::usleep(200);
                }
            });
            QVERIFY(QTest::qWaitFor([&] { return heard > before; }, 60'000));
        }
        const int atTheEnd = heard;
        waitForJobs();
        QCoreApplication::processEvents();
        QCOMPARE(heard, atTheEnd);
    }

    void dropsAreTriedNearestThePointerFirst() {
        DropForecast forecast;
        std::atomic<int> tried = 0;
        std::array<int, 40> turns{};
        std::vector<DropForecast::Target> targets;
        targets.reserve(turns.size());
        for (int& turn : turns) {
            targets.push_back({QPointF(static_cast<double>(targets.size()), 0),
                               [&tried, &turn, isStuck = targets.empty()](Level& level) {
                                   turn = tried++;
                                   level = sortLevel(2, isStuck ? "AB/BA" : "AB/BA/-");
                               }});
        }
        forecast.start(std::make_shared<const Level>(), targets, {}, true, {30, 0});
        QTRY_VERIFY(!forecast.isBusy());
        // Two workers take turns, so only one of the first two is sure to start at once.
        QVERIFY(std::min(turns[30], turns[29]) == 0 && turns[0] >= 38);
        QVERIFY(forecast.results()[0].solved->status == SolveStatus::Unsolvable &&
                forecast.results()[0].winRate == 0);
        QVERIFY(forecast.results()[1].solved->status == SolveStatus::Optimal &&
                forecast.results()[1].winRate > 0.9);
    }
};

SW_SUITE(JobSlotTest);
#include "job_slot_test.moc"
