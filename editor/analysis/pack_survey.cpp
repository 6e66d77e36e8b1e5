#include "analysis/pack_survey.h"

#include <algorithm>

#include "analysis/form_digest.h"
#include "files/file_error.h"
#include "files/level_file.h"

namespace sw {
namespace {

constexpr std::size_t kLevelsToARead = 100;
constexpr int kMillisecondsBetweenReports = 200;

struct Subject {
    QString path;
    std::shared_ptr<const Level> unsaved;
};

/// Without a budget it only looks the level up.
LevelFacts factsOf(const Subject& subject, const Theme& theme, const ResultCache& cache,
                   const Budget* budget) {
    LevelFacts facts{.isRead = true, .name = fileNameOf(subject.path)};
    try {
        const Level level = subject.unsaved ? *subject.unsaved : loadLevel(subject.path);
        facts.name = displayNameOf(level, subject.path);
        facts.isHex = std::holds_alternative<hex::Level>(level);
        facts.form = formDigestOf(level);
        facts.assessment = budget ? assess(level, withFixedEffort(*budget, level)) : cache.find(level);
        if (budget && !budget->stop.stop_requested()) cache.store(level, *facts.assessment);
        if (facts.assessment) facts.problems = findProblems(level, *facts.assessment, theme);
    } catch (const FileError& error) {
        facts.error = error.what();
        facts.problems = {{Severity::Error, "unreadable", error.what()}};
    }
    return facts;
}

bool isDone(const LevelFacts& facts) {
    return facts.assessment || !facts.error.isEmpty();
}

}  // namespace

PackSurvey::PackSurvey(Unsaved unsaved) : unsaved_(std::move(unsaved)) {
    for (int worker = 0; worker < batchWorkers(); ++worker) computers_.emplace_back(Lane::Batch);
    for (QTimer* timer : {&report_, &nextDispatch_}) timer->setSingleShot(true);
    connect(&report_, &QTimer::timeout, this, [this] {
        sumUp();
        emit changed();
    });
    connect(&nextDispatch_, &QTimer::timeout, this, &PackSurvey::dispatch);
    pruning_.start([cache = cache_](const Job& /*job*/) { cache.prune(); });
}

void PackSurvey::follow(const QStringList& paths) {
    QHash<QString, std::shared_ptr<Entry>> known;
    for (const std::shared_ptr<Entry>& entry : std::exchange(entries_, {})) {
        entry->index = -1;
        known.insert(entry->path, entry);
    }
    for (const QString& path : paths) {
        std::shared_ptr<Entry> entry = known.take(path);
        if (!entry) {
            entry = std::make_shared<Entry>(Entry{path});
            toRead_.push_back({entry});
        }
        entry->index = size();
        entries_.push_back(std::move(entry));
    }
    sumUp();
    report_.start(0);
    nextDispatch_.start(0);
}

void PackSurvey::setTheme(std::shared_ptr<const Theme> theme) {
    theme_ = std::move(theme);
    for (int index = size() - 1; index >= 0; --index) refresh(index);
}

void PackSurvey::refresh(int index) {
    const std::shared_ptr<Entry>& entry = entries_[index];
    levelsDone_ -= isDone(entry->facts);
    entry->facts.assessment.reset();
    entry->facts.error.clear();
    entry->facts.problems.clear();
    toRead_.push_front({entry, ++entry->revision});
    nextDispatch_.start(0);
}

void PackSurvey::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    for (Worker& worker : computers_) {
        worker.slot.cancel();
        std::ranges::copy(std::exchange(worker.errands, {}), std::front_inserter(toCompute_));
    }
    dispatch();
    emit changed();
}

std::optional<int> PackSurvey::twinOf(int index) const {
    const int first = firstByForm_.value(factsAt(index).form, index);
    return first < index ? std::optional(first) : std::nullopt;
}

std::vector<Problem> PackSurvey::problemsAt(int index, const std::vector<Problem>* own) const {
    std::vector<Problem> problems = own ? *own : factsAt(index).problems;
    if (const auto twin = twinOf(index))
        problems.push_back(duplicateOf(*twin + 1, factsAt(*twin).name.toStdString()));
    return problems;
}

void PackSurvey::dispatch() {
    send(reader_, toRead_, false);
    for (Worker& worker : computers_) {
        if (!isPaused_) send(worker, toCompute_, true);
    }
}

void PackSurvey::send(Worker& worker, std::deque<Errand>& queue, bool computes) {
    if (!std::ranges::all_of(worker.errands, &Errand::isStale)) return;
    worker.slot.cancel();
    worker.errands.clear();
    std::vector<Subject> subjects;
    for (; !queue.empty() && subjects.size() < (computes ? 1 : kLevelsToARead); queue.pop_front()) {
        if (queue.front().isStale()) continue;
        const Entry& entry = *worker.errands.emplace_back(queue.front()).entry;
        subjects.push_back({entry.path, unsaved_(entry.index)});
    }
    if (subjects.empty()) return;
    worker.slot.start([this, &worker, subjects, computes, theme = theme_, cache = cache_](const Job& job) {
        std::vector<LevelFacts> facts;
        for (const Subject& subject : subjects) {
            if (job.budget().stop.stop_requested()) return;
            facts.push_back(factsOf(subject, *theme, cache, computes ? &job.budget() : nullptr));
        }
        job.post([this, &worker, facts, computes] { take(worker, facts, computes); });
    });
}

void PackSurvey::take(Worker& worker, const std::vector<LevelFacts>& facts, bool wasComputed) {
    const std::vector<Errand> errands = std::exchange(worker.errands, {});
    for (std::size_t index = 0; index < errands.size(); ++index) {
        const Errand& errand = errands[index];
        if (errand.isStale()) continue;
        errand.entry->facts = facts[index];
        levelsComputed_ += wasComputed;
        if (isDone(facts[index])) continue;
        // A level that has just been edited matters more than the rest of the pack.
        toCompute_.insert(errand.revision > 0 ? toCompute_.begin() : toCompute_.end(), errand);
    }
    if (!report_.isActive()) report_.start(kMillisecondsBetweenReports);
    dispatch();
}

void PackSurvey::sumUp() {
    levelsDone_ = 0;
    firstByForm_.clear();
    for (int index = size() - 1; index >= 0; --index) {
        levelsDone_ += isDone(factsAt(index));
        if (!factsAt(index).form.isEmpty()) firstByForm_.insert(factsAt(index).form, index);
    }
}

}  // namespace sw
