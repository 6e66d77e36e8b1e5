#include "window/design/solver/solver_words.h"

#include "support/paint/look.h"

namespace sw {

Finding findingOf(const SolveResult& result, bool isSearching) {
    const QString searched = look::counted(static_cast<qint64>(result.expanded), look::Unit::Position);
    const QString stopped = QObject::tr("Stopped at the %1 limit after %2.")
                                .arg(QString::fromUtf8(nameOf(result.limit)), searched);
    switch (result.status) {
        case SolveStatus::Optimal:
            return {QObject::tr("Optimal in %1").arg(*result.moves()), look::kOptimal,
                    QObject::tr("Proven: no win takes fewer moves.")};
        case SolveStatus::Solved:
            return {QObject::tr("Best win found: %1").arg(look::counted(*result.moves(), look::Unit::Move)),
                    look::kWasteful,
                    isSearching ? QObject::tr("Still searching for a shorter win.")
                                : QObject::tr("%1 A shorter win may exist.").arg(stopped)};
        case SolveStatus::Unsolvable:
            return {QObject::tr("Unsolvable"), look::kFatal.lighter(115),
                    result.reason.empty()
                        ? QObject::tr("Proven: no order of moves wins.")
                        : QObject::tr("Proven: %1.").arg(QString::fromStdString(result.reason))};
        case SolveStatus::Unknown: break;
    }
    const QString bound =
        result.lowerBound > 0
            ? QObject::tr(" A win takes at least %1.").arg(look::counted(result.lowerBound, look::Unit::Move))
            : "";
    if (isSearching)
        return {QObject::tr("Still searching"), look::kMuted, QObject::tr("No win found yet.%1").arg(bound)};
    if (result.limit == Limit::None)
        return {QObject::tr("Unknown"), look::kMuted, look::sentence(result.reason)};
    return {QObject::tr("Stopped at a limit"), look::kMuted, stopped + bound};
}

QString basisOf(const StarThresholds& stars) {
    if (!stars.basis) return QObject::tr("set in the level");
    switch (*stars.basis) {
        case StarBaseline::Basis::Optimal: return QObject::tr("from the optimum");
        case StarBaseline::Basis::BestKnown: return QObject::tr("from the best known win");
        case StarBaseline::Basis::PlayerModel: break;
    }
    return QObject::tr("from the model's best wins");
}

}  // namespace sw
