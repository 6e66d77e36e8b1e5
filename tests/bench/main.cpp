#include <QApplication>

#include "measure.h"
#include "window/app/style.h"

int main(int count, char** arguments) try {
    if (count == 4 && std::string_view(arguments[1]) == "--placements") {
        sw::bench::playRandomPlacements(std::stoi(arguments[2]), std::string_view(arguments[3]) == "on");
        return 0;
    }
    sw::prepareGraphics();
    const QApplication application(count, arguments);
    sw::dressApplication();
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) return 2;
    sw::bench::addSortBenchmarks();
    sw::bench::addHexBenchmarks();
    sw::bench::addPreviewBenchmarks();
    sw::bench::addPackBenchmarks();
    sw::bench::addPlayersBenchmarks();
    sw::bench::addForecastBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
