#include "jobs/drop_forecast.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/solve.h"

namespace sw {

void DropForecast::start(std::vector<QPointF> landings, QPointF pointer, LevelAfterDrop levelAfter) {
    results_.assign(landings.size(), std::nullopt);
    movePointer(pointer);
    job_.start([this, shared = pointer_, landings = std::move(landings),
                levelAfter = std::move(levelAfter)](const Job& job) {
        std::vector<int> undecided(landings.size());
        std::iota(undecided.begin(), undecided.end(), 0);
        // A glance at every landing comes before a long look at the hard ones.
        for (const double seconds : {0.15, 3.0}) {
            std::vector<int> waiting = std::exchange(undecided, {});
            while (!waiting.empty() && job.budget().exceededBy() == Limit::None) {
                const Pointer at = shared->load();
                const auto nearest = std::ranges::min_element(waiting, {}, [&](int index) {
                    return std::hypot(landings[index].x() - at.x, landings[index].y() - at.y);
                });
                const int index = *nearest;
                waiting.erase(nearest);
                const SolveResult result = solve(levelAfter(index), job.budget().within(seconds));
                if (result.limit == Limit::Time) undecided.push_back(index);
                job.post([this, index, result] {
                    results_[index] = result;
                    emit changed();
                });
            }
        }
    });
}

void DropForecast::movePointer(QPointF pointer) {
    pointer_->store({static_cast<float>(pointer.x()), static_cast<float>(pointer.y())});
}

void DropForecast::stop() {
    job_.cancel();
    results_.clear();
}

}  // namespace sw
