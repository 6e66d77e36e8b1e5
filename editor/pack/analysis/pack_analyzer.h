#pragma once

#include <deque>

#include <QHash>
#include <QSet>
#include <QTimer>

#include "pack/analysis/level_summary.h"
#include "support/threads/job_slot.h"

namespace sw {

/// Reads every level of a pack in the background, and then works out what the cache does not know, in the
/// batch lane and with a fixed effort. Every level is assessed before any is measured.
class PackAnalyzer : public QObject {
    Q_OBJECT

public:
    using SourceOf = std::function<LevelSource(int)>;
    explicit PackAnalyzer(SourceOf sourceOf);

    /// What is known of a path is kept. Without an outline, each level has a number of its own.
    void follow(const QStringList& paths, std::vector<Slot> outline = {});
    const std::vector<Slot>& outline() const { return outline_; }
    /// With the memory of a batch job, so that whoever uses it gets the same answers as this class.
    const SummaryFinder& finder() const { return finder_; }
    void setFinder(SummaryFinder finder);
    /// Assessed at first.
    void setDepth(Depth depth);
    /// Looks at the level again, before any other. Its summary stands until then.
    void refresh(int index);
    /// Has the model play this level too, once all are assessed: it is in view, and should show its win rate.
    void askForWinRate(int index);
    void setPaused(bool isPaused);

    int size() const { return static_cast<int>(entries_.size()); }
    const LevelSummary& summaryAt(int index) const { return *entries_[index]->summary; }
    /// Whether that summary is of the level as it is now.
    bool isFreshAt(int index) const { return entries_[index]->isFresh; }
    LevelSummaries summaries() const;
    /// With the one about an earlier level that it repeats. `own` stands in for what was found in the level
    /// itself.
    std::vector<Problem> problemsAt(int index, const std::vector<Problem>* own = nullptr) const;
    /// Of the levels that have been read.
    QSet<QByteArray> forms() const { return {firstByForm_.keyBegin(), firstByForm_.keyEnd()}; }

    int levelsDone() const { return levelsDone_; }
    bool isPaused() const { return isPaused_; }
    /// How often something was worked out and not found in the cache.
    int computations() const { return computations_; }

signals:
    /// A few times a second at most.
    void changed();

private:
    struct Entry {
        QString path;
        /// -1 once it has left the pack.
        int index = -1;
        /// Rises with each change, so that a result for an earlier state is dropped.
        int revision = 0;
        /// The revision whose win rate has been asked for.
        int askedRevision = 0;
        bool isFresh = false;
        std::shared_ptr<const LevelSummary> summary = std::make_shared<const LevelSummary>();
    };
    struct Request {
        std::shared_ptr<Entry> entry;
        int revision = 0;
        /// For a level that has just been edited.
        bool isUrgent = false;

        bool isStale() const { return entry->index < 0 || entry->revision != revision; }
    };
    struct Worker {
        explicit Worker(Lane lane) : slot(lane) {}
        JobSlot slot;
        std::vector<Request> requests;
        Depth depth = Depth::Read;
    };

    std::deque<Request>& queueFor(Depth depth) { return queues_.at(static_cast<std::size_t>(depth)); }
    bool isDone(const Entry& entry) const { return entry.isFresh && entry.summary->depth >= depth_; }
    static bool isMeasured(const Entry& entry) {
        return entry.isFresh && entry.summary->depth == Depth::Measured;
    }
    void renew(const std::shared_ptr<Entry>& entry, bool isUrgent);
    /// Puts its work back at the head of the queue.
    void callBack(Worker& worker);
    void dispatch();
    void send(Worker& worker, Depth depth);
    void take(Worker& worker, const LevelSummaries& summaries);
    /// `summaries` are those of the requests before the one that failed.
    void takeFailure(Worker& worker, LevelSummaries summaries, const QString& cause);
    void sumUp();

    SourceOf sourceOf_;
    SummaryFinder finder_;
    Depth depth_ = Depth::Assessed;
    std::vector<std::shared_ptr<Entry>> entries_;
    std::vector<Slot> outline_;
    QHash<QByteArray, int> firstByForm_;
    /// By the depth that the requests are to reach.
    std::array<std::deque<Request>, 5> queues_;
    int levelsDone_ = 0;
    int computations_ = 0;
    bool isPaused_ = false;
    QTimer report_;
    QTimer nextDispatch_;
    JobSlot pruning_{Lane::Batch};
    Worker reader_{Lane::Visible};
    std::deque<Worker> computers_;
};

}  // namespace sw
