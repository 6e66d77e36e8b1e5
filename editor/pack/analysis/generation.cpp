#include "pack/analysis/generation.h"

#include <QUuid>

#include "author/level_collector.h"
#include "level/level_format.h"
#include "pack/analysis/form_digest.h"
#include "support/threads/parallel.h"

namespace sw {

std::optional<std::string> generateLevels(const GeneratorOrder& order, const Budget& budget,
                                          const std::function<void(const Attempt&)>& take) {
    if (auto reason = whyImpossible(order.recipe)) return reason;
    std::stop_source over;
    const std::stop_callback passOn(budget.stop, [&] { over.request_stop(); });
    Budget shared = budget;
    shared.stop = over.get_token();
    shared.memoryBytes /= threadCount();

    LevelCollector collector(order.recipe, order.count);
    Budget patience = budget.within(order.secondsPerLevel);
    const auto gather = [&](Attempt made) {
        if (over.stop_requested()) return;
        if (collector.take(made, made.level && order.taken.contains(formDigestOf(*made.level)))) {
            const QUuid id = QUuid::createUuidV5(QUuid(), QByteArray::fromStdString(writeLevel(*made.level)));
            infoOf(*made.level).id = id.toString(QUuid::Id128).toStdString();
            take(made);
            patience = budget.within(order.secondsPerLevel);
        }
        if (collector.isComplete() || collector.isHopeless() || patience.exceededBy() != Limit::None)
            over.request_stop();
    };
    forEachUntil(shared.stop, [&](int index) {
        return [&, made = attempt(order.recipe, seedForRun(order.seed, index),
                                  shared.within(order.secondsPerLevel))] { gather(made); };
    });
    if (collector.isComplete()) return std::nullopt;
    return collector.shortfall() +
           (patience.exceededBy() == Limit::Time ? " (stopped at the time limit)" : "");
}

}  // namespace sw
