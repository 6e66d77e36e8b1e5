// The input is an entry twice over: as a file in the cache, and as what a sound file holds.

#include <QDir>

#include "pack/analysis/cache_entry.h"
#include "pack/analysis/result_cache.h"
#include "support/files/text_file.h"
#include "target.h"

namespace sw::fuzz {
namespace {

void readAsAFile(std::string_view input) {
    static const QString entry = [] {
        qputenv("XDG_CACHE_HOME", scratchPath("cache").toLocal8Bit());
        ResultCache().store("key", "an answer");
        return QDir(scratchPath("cache/Stackwright/results")).entryInfoList(QDir::Files).at(0).filePath();
    }();
    overwrite(entry, input);
    const QByteArray found = ResultCache().find("key");
    if (found.isEmpty()) return;
    // libFuzzer sees the comparison, and so learns to seal a file properly.
    ResultCache().store("key", found);
    require(fileHolds(entry, input), "only a file that could have been stored is believed");
}

template <class Result>
std::optional<Result> decoded(const QByteArray& bytes) {
    const auto entry = CacheEntry<Result>::of(bytes);
    if (!entry) return std::nullopt;
    const auto again = CacheEntry<Result>::of(entry->bytes());
    require(again && again->bytes() == entry->bytes(), "an entry that was written reads back the same");
    return entry->result;
}

bool isShare(double value) {
    return value >= 0 && value <= 1;
}

}  // namespace

void run(std::string_view input) {
    readAsAFile(input);
    const QByteArray bytes = QByteArrayView(input).toByteArray();
    decoded<SolveResult>(bytes);
    if (const auto runs = decoded<ModelRuns>(bytes)) {
        require(isShare(runs->winRate({})), "the win rate is a share");
        require(isShare(starShares(runs->winningMoves({}), {3, 5}).back()), "the stars' shares are shares");
        const auto stars = thresholdsFor({}, dealtBaselineOf(*runs), {1, StarRule::kGreatest});
        require(!stars || stars->three <= stars->two, "the stars are in order");
    }
    if (const auto helped = decoded<HelpedTally>(bytes))
        require(isShare(helped->winRate(0)) && helped->adsPerAttempt(0) >= 0,
                "the helped figures are in range");
}

}  // namespace sw::fuzz
