#include <QCoreApplication>

#include "measure.h"

int main(int count, char** arguments) {
    const QCoreApplication application(count, arguments);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--placements") {
        sw::bench::playRandomPlacements(words.value(2).toInt(), words.value(3) == "on");
        return 0;
    }
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) return 2;
    sw::bench::addSortBenchmarks();
    sw::bench::addHexBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
