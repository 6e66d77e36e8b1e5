#include <QApplication>

#include "app/style.h"
#include "measure.h"

int main(int count, char** arguments) {
    if (count == 4 && std::string_view(arguments[1]) == "--placements") {
        sw::context::playRandomPlacements(std::stoi(arguments[2]), std::string_view(arguments[3]) == "on");
        return 0;
    }
    sw::prepareGraphics();
    const QApplication application(count, arguments);
    sw::dressApplication();
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) return 2;
    sw::context::addSortBenchmarks();
    sw::context::addHexBenchmarks();
    sw::context::addPreviewBenchmarks();
    sw::context::addPackBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
