#include "pack/analysis/line_analyzer.h"

#include <algorithm>

#include "analysis/solve.h"

namespace sw {
namespace {

constexpr double kSecondsForTheStep = 4;
constexpr double kSecondsForAnother = 1;

}  // namespace

const Branching* LineAnalyzer::branchingAt(int step) const {
    const auto found = branchings_.find(step);
    return found == branchings_.end() ? nullptr : &found->second;
}

void LineAnalyzer::follow(Subject subject) {
    const bool isOtherLine = subject.level != subject_.level || subject.line != subject_.line;
    const bool isOtherTask =
        isOtherLine || subject.graph != subject_.graph || subject.judgesSlowGames != subject_.judgesSlowGames;
    forgetWhatDiffersIn(subject);
    subject_ = std::move(subject);
    if (isOtherLine) countTurns();
    if (isOtherTask || !branchingAt(subject_.step)) judgeMoves();
    emit changed();
}

void LineAnalyzer::forgetWhatDiffersIn(const Subject& subject) {
    if (subject.level != subject_.level) branchings_.clear();
    const auto sharedMoves = std::ranges::mismatch(subject.line, subject_.line).in1 - subject.line.begin();
    std::erase_if(branchings_, [&](const auto& entry) { return entry.first > sharedMoves; });
}

void LineAnalyzer::judgeMoves() {
    verdicts_.cancel();
    if (!subject_.level || whyUnsearchable(*subject_.level)) return;
    const bool judgesAll = Board(*subject_.level).facts().solvesQuickly;
    if (!judgesAll && !subject_.judgesSlowGames) return;

    std::vector<int> steps;
    const int stepCount = static_cast<int>(subject_.line.size()) + 1;
    for (int ahead = 0; ahead < (judgesAll ? stepCount : 1); ++ahead) {
        const int step = (subject_.step + ahead) % stepCount;
        if (subject_.graph || !branchingAt(step)) steps.push_back(step);
    }
    verdicts_.start([this, subject = subject_, steps](const Job& job) {
        for (const int step : steps) {
            if (job.budget().exceededBy() != Limit::None) return;
            Board board(*subject.level, MoveLimit::Ignore);
            playLine(board, Line(subject.line.begin(), subject.line.begin() + step));
            const Budget budget =
                job.budget().within(step == subject.step ? kSecondsForTheStep : kSecondsForAnother);
            job.post([this, step,
                      branching = subject.graph ? branchingOf(*board.as<sort::Board>(), *subject.graph)
                                                : branchingOf(board, budget)] {
                branchings_[step] = branching;
                emit changed();
            });
        }
    });
}

void LineAnalyzer::countTurns() {
    counts_.cancel();
    turns_.clear();
    if (!subject_.level || !std::holds_alternative<hex::Level>(*subject_.level)) return;
    counts_.start([this, subject = subject_](const Job& job) {
        hex::Board board(std::get<hex::Level>(*subject.level), MoveLimit::Ignore);
        std::vector<hex::TurnBranching> turns;
        for (const Move& move : subject.line) {
            if (job.budget().exceededBy() != Limit::None) return;
            turns.push_back(hex::turnBranchingOf(board));
            board.play(std::get<hex::Move>(move));
        }
        job.post([this, turns] {
            turns_ = turns;
            emit changed();
        });
    });
}

}  // namespace sw
