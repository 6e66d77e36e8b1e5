#include "support/threads/job_slot.h"

#include <mutex>
#include <optional>

#include <QDebug>

namespace sw {
namespace {

/// Held while a result is handed to a job's owner, and while that owner is taken away.
std::mutex handover;

/// Qt orders a handover too, but with locks that ThreadSanitizer cannot see.
void awaitHandover() {
    const std::scoped_lock lock(handover);
}

/// The cause, if it throws.
template <class Work>
std::optional<QString> failureOf(const Work& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return "the machine ran out of memory";
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "the cause is unknown";
    }
}

}  // namespace

JobFailures& JobFailures::all() {
    static JobFailures failures;
    return failures;
}

void JobFailures::report(const QString& cause) {
    const QString sentence = "Work in the background failed: " + cause + ". Your levels are unharmed.";
    qWarning().noquote() << sentence;
    emit failed(sentence);
}

struct Job::Link {
    std::stop_source stop;
    /// Null once the job is stale.
    QObject* owner = nullptr;
};

void Job::post(std::function<void()> deliver) const {
    const auto unlessStale = [stop = budget_.stop, deliver = std::move(deliver)] {
        awaitHandover();
        if (stop.stop_requested()) return;
        if (const std::optional<QString> cause = failureOf(deliver)) JobFailures::all().report(*cause);
    };
    const std::scoped_lock lock(handover);
    if (link_->owner) QMetaObject::invokeMethod(link_->owner, unlessStale, Qt::QueuedConnection);
}

void JobSlot::start(std::function<void(const Job&)> work, OnFailure onFailure) {
    cancel();
    link_ = std::make_shared<Job::Link>();
    link_->owner = this;
    const Job job(link_, {.memoryBytes = memoryForAJob(lane_), .stop = link_->stop.get_token()});
    runIn(lane_, [this, job, work = std::move(work), onFailure = std::move(onFailure)] {
        if (job.budget().stop.stop_requested()) return;
        const std::optional<QString> cause = failureOf([&] { work(job); });
        job.post([this, cause, onFailure] {
            link_.reset();
            if (cause) JobFailures::all().report(*cause);
            if (cause && onFailure) onFailure(*cause);
        });
    });
}

void JobSlot::cancel() {
    const std::shared_ptr<Job::Link> link = std::exchange(link_, nullptr);
    if (!link) return;
    link->stop.request_stop();
    const std::scoped_lock lock(handover);
    link->owner = nullptr;
}

}  // namespace sw
