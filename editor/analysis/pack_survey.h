#pragma once

#include <deque>
#include <memory>

#include <QHash>
#include <QSet>
#include <QTimer>

#include "analysis/job_slot.h"
#include "analysis/result_cache.h"
#include "review/validation.h"

namespace sw {

/// What is known of one level of a pack.
struct LevelFacts {
    bool isRead = false;
    QString name;
    /// Why it cannot be opened.
    QString error;
    bool isHex = false;
    /// A digest of its canonical form.
    QByteArray form;
    /// These two come later than the rest.
    std::optional<Assessment> assessment;
    std::vector<Problem> problems;
};

/// Reads every level of a pack in the background, and then assesses those that the cache does not know,
/// on idle cores and with a fixed effort.
class PackSurvey : public QObject {
    Q_OBJECT

public:
    /// Gives the level at an index if it differs from its file, and null if not.
    using Unsaved = std::function<std::shared_ptr<const Level>(int)>;

    explicit PackSurvey(Unsaved unsaved);

    /// What is known of a path is kept.
    void follow(const QStringList& paths);
    void setTheme(std::shared_ptr<const Theme> theme);
    /// Looks at the level again, before any other.
    void refresh(int index);
    void setPaused(bool isPaused);

    int size() const { return static_cast<int>(entries_.size()); }
    const LevelFacts& factsAt(int index) const { return entries_[index]->facts; }
    /// The earlier level that this one repeats.
    std::optional<int> twinOf(int index) const;
    /// With the one about its twin. `own` stands in for what the survey found in the level itself.
    std::vector<Problem> problemsAt(int index, const std::vector<Problem>* own = nullptr) const;
    /// Of the levels that have been read.
    QSet<QByteArray> forms() const { return {firstByForm_.keyBegin(), firstByForm_.keyEnd()}; }
    int levelsDone() const { return levelsDone_; }
    bool isPaused() const { return isPaused_; }
    /// Levels that were worked out and not found in the cache.
    int levelsComputed() const { return levelsComputed_; }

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
        LevelFacts facts;
    };
    struct Errand {
        std::shared_ptr<Entry> entry;
        int revision = 0;

        bool isStale() const { return entry->index < 0 || entry->revision != revision; }
    };
    struct Worker {
        explicit Worker(Lane lane) : slot(lane) {}
        JobSlot slot;
        std::vector<Errand> errands;
    };

    void dispatch();
    void send(Worker& worker, std::deque<Errand>& queue, bool computes);
    void take(Worker& worker, const std::vector<LevelFacts>& facts, bool wasComputed);
    void sumUp();

    Unsaved unsaved_;
    std::shared_ptr<const Theme> theme_ = std::make_shared<const Theme>(defaultTheme());
    ResultCache cache_;
    std::vector<std::shared_ptr<Entry>> entries_;
    QHash<QByteArray, int> firstByForm_;
    std::deque<Errand> toRead_;
    std::deque<Errand> toCompute_;
    int levelsDone_ = 0;
    int levelsComputed_ = 0;
    bool isPaused_ = false;
    QTimer report_;
    QTimer nextDispatch_;
    JobSlot pruning_{Lane::Batch};
    Worker reader_{Lane::Visible};
    std::deque<Worker> computers_;
};

}  // namespace sw
