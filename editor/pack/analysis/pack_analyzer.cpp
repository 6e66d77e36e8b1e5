#include "pack/analysis/pack_analyzer.h"

#include "support/files/level_file.h"

namespace sw {

namespace {

constexpr std::size_t kLevelsToARead = 100;
constexpr int kMillisecondsBetweenReports = 200;

}  // namespace

PackAnalyzer::PackAnalyzer(SourceOf sourceOf) : sourceOf_(std::move(sourceOf)) {
    finder_.memoryBytes = memoryForAJob(Lane::Batch);
    for (int worker = 0; worker < batchWorkers(); ++worker) computers_.emplace_back(Lane::Batch);
    for (QTimer* timer : {&report_, &nextDispatch_}) timer->setSingleShot(true);
    connect(&report_, &QTimer::timeout, this, [this] {
        sumUp();
        emit changed();
    });
    connect(&nextDispatch_, &QTimer::timeout, this, &PackAnalyzer::dispatch);
    pruning_.start([cache = finder_.cache](const Job& /*job*/) { cache.prune(); });
}

void PackAnalyzer::follow(const QStringList& paths, std::vector<Slot> outline) {
    outline_ = std::move(outline);
    while (std::ssize(outline_) < paths.size())
        outline_.push_back({.number = static_cast<int>(outline_.size()) + 1});
    QHash<QString, std::shared_ptr<Entry>> known;
    for (const std::shared_ptr<Entry>& entry : std::exchange(entries_, {})) {
        entry->index = -1;
        known.insert(entry->path, entry);
    }
    for (const QString& path : paths) {
        std::shared_ptr<Entry> entry = known.take(path);
        if (!entry) {
            entry = std::make_shared<Entry>(Entry{path});
            renew(entry, false);
        }
        entry->index = size();
        entries_.push_back(std::move(entry));
    }
    sumUp();
    report_.start(0);
}

void PackAnalyzer::setFinder(SummaryFinder finder) {
    const auto inputsOf = [](const SummaryFinder& each) {
        return std::tie(each.stars, each.economy, each.hint, each.pars);
    };
    const bool findsTheSame = inputsOf(finder) == inputsOf(finder_) && finder.pace() == finder_.pace() &&
                              finder.theme->hasSameNamesAs(*finder_.theme);
    finder_ = std::move(finder);
    finder_.memoryBytes = memoryForAJob(Lane::Batch);
    if (findsTheSame) return;
    for (const std::shared_ptr<Entry>& entry : entries_) renew(entry, false);
}

void PackAnalyzer::setDepth(Depth depth) {
    depth_ = depth;
    sumUp();
    report_.start(0);
    nextDispatch_.start(0);
}

void PackAnalyzer::refresh(int index) {
    renew(entries_[index], true);
}

void PackAnalyzer::askForWinRate(int index) {
    const std::shared_ptr<Entry>& entry = entries_[index];
    if (depth_ > Depth::Assessed || !entry->isFresh || entry->summary->depth != Depth::Assessed ||
        std::exchange(entry->askedRevision, entry->revision) == entry->revision)
        return;
    // Those that were asked for earlier may have scrolled out of view.
    queueFor(Depth::Played).push_front({entry, entry->revision});
    if (!nextDispatch_.isActive()) nextDispatch_.start(0);
}

void PackAnalyzer::renew(const std::shared_ptr<Entry>& entry, bool isUrgent) {
    levelsDone_ -= isDone(*entry);
    entry->isFresh = false;
    std::deque<Request>& queue = queueFor(Depth::Read);
    queue.insert(isUrgent ? queue.begin() : queue.end(), {entry, ++entry->revision, isUrgent});
    if (!nextDispatch_.isActive()) nextDispatch_.start(0);
}

void PackAnalyzer::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    for (Worker& worker : computers_) callBack(worker);
    dispatch();
    emit changed();
}

LevelSummaries PackAnalyzer::summaries() const {
    LevelSummaries all;
    std::ranges::transform(entries_, std::back_inserter(all), &Entry::summary);
    return all;
}

std::vector<Problem> PackAnalyzer::problemsAt(int index, const std::vector<Problem>* own) const {
    std::vector<Problem> problems = own ? *own : summaryAt(index).problems;
    if (const int first = firstByForm_.value(summaryAt(index).form, index);
        outline_[first].number < outline_[index].number)
        problems.push_back(duplicateOf(outline_[first].number, summaryAt(first).name.toStdString()));
    return problems;
}

void PackAnalyzer::callBack(Worker& worker) {
    worker.slot.cancel();
    std::ranges::copy(std::exchange(worker.requests, {}), std::front_inserter(queueFor(worker.depth)));
}

void PackAnalyzer::dispatch() {
    send(reader_, Depth::Read);
    if (isPaused_) return;
    for (Worker& worker : computers_) {
        if (worker.depth == Depth::Played && !queueFor(Depth::Assessed).empty()) callBack(worker);
        send(worker, Depth::Assessed);
        send(worker, depth_ == Depth::Measured ? Depth::Measured : Depth::Played);
    }
}

void PackAnalyzer::send(Worker& worker, Depth depth) {
    if (!std::ranges::all_of(worker.requests, &Request::isStale)) return;
    worker.slot.cancel();
    worker.requests.clear();
    worker.depth = depth;
    std::vector<LevelSource> sources;
    std::deque<Request>& queue = queueFor(depth);
    for (; !queue.empty() && sources.size() < (depth == Depth::Read ? kLevelsToARead : 1);
         queue.pop_front()) {
        if (!queue.front().isStale() && !isMeasured(*queue.front().entry))
            sources.push_back(sourceOf_(worker.requests.emplace_back(queue.front()).entry->index));
    }
    if (sources.empty()) return;
    const auto summaries = std::make_shared<LevelSummaries>();
    const auto work = [this, &worker, sources, depth, summaries, finder = finder_](const Job& job) {
        for (const LevelSource& source : sources) {
            const std::stop_token& stop = job.budget().stop;
            if (stop.stop_requested()) return;
            summaries->push_back(std::make_shared<const LevelSummary>(finder.summaryOf(source, depth, stop)));
        }
        job.post([this, &worker, summaries] { take(worker, *summaries); });
    };
    worker.slot.start(
        work, [this, &worker, summaries](const QString& cause) { takeFailure(worker, *summaries, cause); });
}

void PackAnalyzer::takeFailure(Worker& worker, LevelSummaries summaries, const QString& cause) {
    for (; worker.requests.size() > summaries.size() + 1; worker.requests.pop_back())
        queueFor(worker.depth).push_front(worker.requests.back());
    const Entry& entry = *worker.requests.back().entry;
    LevelSummary failed =
        worker.depth == Depth::Read ? LevelSummary{.name = fileNameOf(entry.path)} : *entry.summary;
    failed.depth = Depth::Measured;
    failed.problems.push_back(
        {Severity::Warning, "unstudied", "The analysis failed: " + cause.toStdString() + "."});
    summaries.push_back(std::make_shared<const LevelSummary>(std::move(failed)));
    take(worker, summaries);
}

void PackAnalyzer::take(Worker& worker, const LevelSummaries& summaries) {
    const std::vector<Request> requests = std::exchange(worker.requests, {});
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Request& request = requests[index];
        if (request.isStale() || (worker.depth == Depth::Played && isMeasured(*request.entry))) continue;
        request.entry->summary = summaries[index];
        request.entry->isFresh = true;
        computations_ += summaries[index]->wasComputed;
        if (summaries[index]->depth == Depth::Measured || worker.depth == Depth::Played) continue;
        std::deque<Request>& queue =
            queueFor(summaries[index]->depth == Depth::Read ? Depth::Assessed : Depth::Measured);
        queue.insert(request.isUrgent ? queue.begin() : queue.end(), request);
    }
    const bool answersAnEdit =
        requests.front().isUrgent && queueFor(Depth::Read).empty() && &worker == &reader_;
    if (answersAnEdit || !report_.isActive()) report_.start(answersAnEdit ? 0 : kMillisecondsBetweenReports);
    dispatch();
}

void PackAnalyzer::sumUp() {
    levelsDone_ = 0;
    firstByForm_.clear();
    for (int index = size() - 1; index >= 0; --index) {
        levelsDone_ += isDone(*entries_[index]);
        if (!summaryAt(index).form.isEmpty()) firstByForm_.insert(summaryAt(index).form, index);
    }
}

}  // namespace sw
