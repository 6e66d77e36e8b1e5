#include "review/brief.h"

namespace sw {

Palette Brief::drawColors(int count, Random& random) const {
    constexpr int kToSpare = 3;
    std::vector<std::string> names = palette.names();
    names.resize(std::min(palette.size(), count + kToSpare));
    random.shuffle(names);
    Palette drawn;
    for (int color = 0; color < count; ++color) drawn.intern(names.at(color));
    return drawn;
}

double Brief::easeOf(const ModelRuns& runs) const {
    const auto count = static_cast<double>(runs.runs());
    return logOddsOf(softened(audience.winRateOf(runs), count)) - logOddsOf(softened(winRate, count));
}

}  // namespace sw
