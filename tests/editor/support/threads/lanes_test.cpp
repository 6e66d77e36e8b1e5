#include "support/threads/lanes.h"

#include <future>
#include <sched.h>
#include <sys/resource.h>

#include "support/suite.h"
#include "support/threads/job_slot.h"

using namespace sw;

namespace {

constexpr std::array kLanes{Lane::Interactive, Lane::Visible, Lane::Batch};

template <class Ask>
auto askIn(Lane lane, Ask ask) {
    const auto answer = std::make_shared<std::promise<std::invoke_result_t<Ask, const Job&>>>();
    auto future = answer->get_future();
    JobSlot slot(lane);
    slot.start([answer, ask](const Job& job) { answer->set_value(ask(job)); });
    return future.get();
}

}  // namespace

class LanesTest : public QObject {
    Q_OBJECT

private slots:
    void allJobsTogetherGetUpToHalfOfTheMachinesMemory() {
        for (const std::size_t gigabytes : {2, 8, 32}) {
            const std::size_t machine = gigabytes << 30;
            std::size_t total = 0;
            for (const Lane lane : kLanes) total += threadsOf(lane) * memoryForAJob(lane, machine);
            QVERIFY(total <= machine / 2 && total > machine / 4);
        }
        for (const Lane lane : kLanes)
            QCOMPARE(askIn(lane, [](const Job& job) { return job.budget().memoryBytes; }),
                     memoryForAJob(lane));
    }

    void batchWorkGivesWayButKeepsAShareOfABusyCore() {
        const auto policy = [](const Job& /*job*/) { return sched_getscheduler(0); };
        const auto niceness = [](const Job& /*job*/) { return getpriority(PRIO_PROCESS, 0); };
        QCOMPARE(askIn(Lane::Batch, policy), sched_getscheduler(0));
        const int own = getpriority(PRIO_PROCESS, 0);
        QCOMPARE(askIn(Lane::Visible, niceness), own);
        for (int job = 0; job < 10; ++job) QCOMPARE(askIn(Lane::Batch, niceness), std::min(19, own + 5));
    }
};

SW_SUITE(LanesTest);
#include "lanes_test.moc"
