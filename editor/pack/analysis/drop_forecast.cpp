#include "pack/analysis/drop_forecast.h"

#include <mutex>

#include <QLineF>

#include "analysis/solve.h"
#include "base/edit_error.h"
#include "pack/analysis/win_rate_analyzer.h"

namespace sw {

/// What is left to do for each target. The workers share it.
class DropForecast::Agenda {
public:
    Agenda(std::shared_ptr<const Level> level, std::vector<Target> targets, Audience audience, bool solves)
        : level_(std::move(level)), audience_(std::move(audience)), solves_(solves) {
        for (Target& target : targets) items_.push_back({std::move(target)});
    }

    void movePointer(QPointF pointer) {
        const std::scoped_lock lock(guard_);
        pointer_ = pointer;
    }

    /// Does one pass for one target. Nothing once no pass is left to take.
    std::optional<std::pair<std::size_t, Result>> advance(const Budget& budget) {
        Item* item = take();
        if (!item) return std::nullopt;
        const int next = work(*item, budget);
        const std::scoped_lock lock(guard_);
        item->pass = next;
        item->isTaken = false;
        return std::pair(item - items_.data(), item->result);
    }

private:
    /// A glance at every target comes before a long look at any.
    enum Pass { Glance, QuickSolve, Play, LongSolve, Done };

    struct Item {
        Target target;
        int pass = Glance;
        bool isTaken = false;
        Level level;
        std::shared_ptr<ModelRunner> tester;
        Result result;
    };

    Item* take() {
        const std::scoped_lock lock(guard_);
        if (items_.empty()) return nullptr;
        const auto distanceOf = [&](const Item& item) {
            return QLineF(item.target.point, pointer_).length();
        };
        const Item& nearest = *std::ranges::min_element(items_, {}, distanceOf);
        Item& next = *std::ranges::min_element(items_, {}, [&](const Item& item) {
            return std::pair(item.isTaken                                 ? Done
                             : &item == &nearest && item.pass < LongSolve ? Glance
                                                                          : item.pass,
                             distanceOf(item));
        });
        return next.pass == Done || std::exchange(next.isTaken, true) ? nullptr : &next;
    }

    /// Returns the next pass.
    int work(Item& item, const Budget& budget) const {
        constexpr double kQuickSeconds = 0.02;
        constexpr double kLongSeconds = 3;
        if (item.pass == Play) {
            item.result.winRate =
                audience_.winRateOf(std::exchange(item.tester, nullptr)->playUpTo(kModelRuns, budget));
            return item.result.solved && item.result.solved->limit == Limit::Time ? LongSolve : Done;
        }
        if (item.pass != Glance) {
            item.result.solved =
                solve(item.level, budget.within(item.pass == QuickSolve ? kQuickSeconds : kLongSeconds));
            return item.pass + 1;
        }
        try {
            item.target.change(item.level = *level_);
        } catch (const EditError&) {
            return Done;
        }
        dropLooseLinks(item.level);
        if (whyUnsearchable(item.level)) return Done;
        item.tester = std::make_shared<ModelRunner>(item.level, audience_.planFor(kModelSeed));
        item.result.roughWinRate = audience_.winRateOf(item.tester->playUpTo(kRoughRuns, budget));
        return solves_ ? QuickSolve : Play;
    }

    std::shared_ptr<const Level> level_;
    Audience audience_;
    bool solves_;
    std::mutex guard_;
    QPointF pointer_;
    std::vector<Item> items_;
};

void DropForecast::start(std::shared_ptr<const Level> level, std::vector<Target> targets,
                         const Audience& audience, bool solves, QPointF pointer) {
    results_.assign(targets.size(), {});
    agenda_ = std::make_shared<Agenda>(std::move(level), std::move(targets), audience, solves);
    movePointer(pointer);
    for (JobSlot& worker : workers_) {
        worker.start([this, agenda = agenda_](const Job& job) {
            while (job.budget().exceededBy() == Limit::None) {
                const auto done = agenda->advance(job.budget());
                if (!done) return;
                job.post([this, index = done->first, now = done->second] {
                    // The other worker's later pass may have arrived first.
                    Result& known = results_[index];
                    if (known.winRate && !now.winRate) return;
                    known = now;
                    emit changed();
                });
            }
        });
    }
}

void DropForecast::movePointer(QPointF pointer) {
    if (agenda_) agenda_->movePointer(pointer);
}

void DropForecast::stop() {
    for (JobSlot& worker : workers_) worker.cancel();
    agenda_.reset();
    results_.clear();
}

}  // namespace sw
