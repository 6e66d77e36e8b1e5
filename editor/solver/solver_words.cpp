#include "solver/solver_words.h"

#include "paint/look.h"

namespace sw {

Finding findingOf(const SolveResult& result, bool isSearching) {
    const QString searched = look::counted(static_cast<qint64>(result.expanded), "position");
    const QString stopped =
        QString("Stopped at the %1 limit after %2.").arg(QString::fromUtf8(nameOf(result.limit)), searched);
    switch (result.status) {
        case SolveStatus::Optimal:
            return {QString("Optimal in %1").arg(*result.moves()), look::kOptimal,
                    "Proven: no win takes fewer moves."};
        case SolveStatus::Solved:
            return {
                QString("Solved in %1 (at least %2)").arg(*result.moves()).arg(result.lowerBound),
                look::kWasteful,
                isSearching ? "Still searching for a shorter win." : stopped + " A shorter win may exist."};
        case SolveStatus::Unsolvable:
            return {"Unsolvable", look::kFatal.lighter(115),
                    result.reason.empty() ? "Proven: no order of moves wins."
                                          : "Proven: " + QString::fromStdString(result.reason) + "."};
        case SolveStatus::Unknown: break;
    }
    const QString bound = result.lowerBound > 0
                              ? " A win takes at least " + look::counted(result.lowerBound, "move") + "."
                              : "";
    if (isSearching) return {"Still searching", look::kMuted, "No win found yet." + bound};
    if (result.limit == Limit::None) return {"Unknown", look::kMuted, look::sentence(result.reason)};
    return {"Stopped at a limit", look::kMuted, stopped + bound};
}

QString basisOf(const StarThresholds& stars) {
    if (!stars.basis) return "set in the level";
    switch (*stars.basis) {
        case StarBaseline::Basis::Optimal: return "from the optimum";
        case StarBaseline::Basis::BestKnown: return "from the best known win";
        case StarBaseline::Basis::SkilledBot: break;
    }
    return "from the skilled bot";
}

}  // namespace sw
