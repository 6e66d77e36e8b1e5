#include "pack/analysis/live_solver.h"

namespace sw {

void LiveSolver::setLevel(std::shared_ptr<const Level> level, std::shared_ptr<const Theme> theme,
                          StarRule stars) {
    stars_ = std::move(stars);
    theme_ = std::move(theme);
    level_ = std::move(level);
    figures_ = {};
    problems_.clear();
    search(kSeconds);
}

void LiveSolver::searchLonger() {
    search(kLongerSeconds);
}

void LiveSolver::search(double seconds) {
    job_.cancel();
    isSearching_ = level_ != nullptr;
    if (level_) {
        const auto work = [this, level = level_, theme = theme_, stars = stars_, known = figures_.result,
                           seconds](const Job& job) {
            Level withBestWin = *level;
            if (known.hasWin()) infoOf(withBestWin).solution = known.solution;
            const LevelFigures last =
                assess(withBestWin, job.budget().within(seconds), stars, [&](const LevelFigures& soFar) {
                    job.post([this, soFar] {
                        figures_ = soFar;
                        emit changed();
                    });
                });
            job.post([this, last, problems = findProblems(*level, last, *theme)] {
                figures_ = last;
                problems_ = problems;
                isSearching_ = false;
                emit changed();
            });
        };
        job_.start(work, [this](const QString& cause) {
            figures_ = {{.reason = "the search failed: " + cause.toStdString()}};
            isSearching_ = false;
            emit changed();
        });
    }
    emit changed();
}

}  // namespace sw
