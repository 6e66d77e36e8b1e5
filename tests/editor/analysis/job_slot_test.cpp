#include "analysis/job_slot.h"

#include <QSemaphore>
#include <QThread>

#include "analysis/drop_forecast.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class JobSlotTest : public QObject {
    Q_OBJECT

private slots:
    void aStaleJobIsStoppedAndWhatItPostedIsDropped() {
        JobSlot slot(Lane::Interactive);
        QSemaphore posted;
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

    void dropsAreSolvedNearestThePointerFirst() {
        DropForecast forecast;
        std::vector<int> order;
        forecast.start({{0, 0}, {50, 0}, {100, 0}}, {70, 0}, [&](int landing) {
            order.push_back(landing);
            return sortLevel(2, landing == 0 ? "AB/BA" : "AB/BA/-");
        });
        QTRY_VERIFY(!forecast.isBusy());
        QCOMPARE(order, (std::vector{1, 2, 0}));
        QCOMPARE(forecast.results()[0]->status, SolveStatus::Unsolvable);
        QCOMPARE(forecast.results()[1]->status, SolveStatus::Optimal);
    }
};

SW_SUITE(JobSlotTest);
#include "job_slot_test.moc"
