#include <QTemporaryFile>

#include "base/random.h"
#include "measure.h"
#include "players/analytics/reading.h"

namespace sw::bench {
namespace {

constexpr int kEvents = 5'000'000;

/// A thousand players at a time take turns, as in a real export. `pattern` takes the time, the event, the
/// player, the level and the outcome.
void writeEvents(QFile& file, const char* pattern) {
    Random random(1);
    std::vector<std::pair<int, int>> playing(1000);
    std::array<char, 1000> row{};
    for (int event = 0, players = 0; event < kEvents; event += 2) {
        auto& [player, level] = playing[random.below(static_cast<int>(playing.size()))];
        if (level == 0 || level > 200 || random.below(25) == 0)
            std::tie(player, level) = std::pair(++players, 1);
        const bool isWon = random.below(3) > 0;
        for (const bool isEnd : {false, true})
            file.write(row.data(), std::snprintf(row.data(), row.size(), pattern,
                                                 1'767'225'600'000'000LL + 100'000LL * (event + isEnd),
                                                 isEnd ? "level_end" : "level_start", player, level,
                                                 isEnd ? (isWon ? "1" : "0") : ""));
        level += isWon;
    }
    file.flush();
}

void addImportBenchmark(const char* name, const char* heading, const char* pattern) {
    const auto measure = [=](benchmark::State& state) {
        QTemporaryFile file;
        if (!file.open()) throw std::runtime_error("no temporary file");
        file.write(heading);
        writeEvents(file, pattern);
        state.counters["file MB"] = static_cast<double>(file.size()) / 1e6;
        while (state.KeepRunning())
            state.counters["peak MB"] = peakMegabytesOf([&] {
                state.counters["rows used"] =
                    static_cast<double>(readExports({file.fileName()}, {}).account.rowsUsed());
            });
    };
    benchmark::RegisterBenchmark(name, measure)->Iterations(1)->Unit(benchmark::kSecond);
}

}  // namespace

void addPlayersBenchmarks() {
    addImportBenchmark("players/csv", "event_timestamp,event_name,user_pseudo_id,level_name,success\n",
                       "%lld,%s,%032d,Level %d,%s\n");
    addImportBenchmark(
        "players/json", "",
        R"({"event_timestamp":"%lld","event_name":"%s","user_pseudo_id":"%032d","event_params":[{"key":"level","value":)"
        R"({"int_value":"%d"}},{"key":"success","value":{"int_value":"%s"}}],"platform":"ANDROID"})"
        "\n");
}

}  // namespace sw::bench
