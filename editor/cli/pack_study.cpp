#include "cli/pack_study.h"

#include "players/analytics/player_data.h"
#include "players/analytics/results_import.h"
#include "players/report/conclusion.h"
#include "players/report/pack_diff.h"
#include "support/files/theme_file.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

int widestPathOf(const std::vector<LevelSource>& sources) {
    qsizetype width = 0;
    for (const LevelSource& source : sources) width = std::max(width, source.path.size());
    return static_cast<int>(width);
}

}  // namespace

PackStudy::PackStudy(const Options& options, std::vector<Column> columns, Depth depth)
    : listing_(listPack(QString::fromStdString(options.paths.front()))),
      sources_(PackVersion::of(listing_).sources),
      console_(std::move(columns), options.json, widestPathOf(sources_), static_cast<int>(sources_.size())) {
    const PackTheme theme = loadThemeOf(listing_);
    if (!theme.error.isEmpty()) console_.complain(unreadableTheme(theme.error.toStdString()).message);
    finder_ = SummaryFinder::forPack(listing_.manifest, theme.theme);
    finder_.seed = options.seed.value_or(1);
    finder_.memoryBytes = options.memoryForEachOf(sources_.size());
    finder_.shortensDeals = false;
    finder_.searchSeconds = finder_.botSeconds = options.timeLimit;
    withThreads(options.jobs, [&] {
        if (!options.players.empty()) readPlayers(options);
        summaries_ = measurePack(
            sources_, finder_, {.memoryBytes = options.memory()}, [&] { console_.advance(); }, depth);
    });
    review_ = {listing_.manifest, summaries_};
}

void PackStudy::readPlayers(const Options& options) {
    constexpr int kPercent = 100;
    const LevelSummaries summaries =
        measurePack(sources_, finder_, {.memoryBytes = options.memory()}, [] {}, Depth::Read);
    QStringList paths;
    QStringList results;
    for (const std::string& path : options.players)
        (fileHoldsResults(QString::fromStdString(path)) ? results : paths) << QString::fromStdString(path);
    if (!results.empty()) readTesters(results, summaries);
    if (paths.empty()) return;
    Console reading({}, options.json, 0, kPercent);
    const auto advance = [&, shown = 0](double share) mutable {
        for (; shown < kPercent * share; ++shown) reading.advance();
    };
    const PlayerData players =
        loadPlayerData(paths, listing_.manifest, summaries, options.numbering, advance);
    if (players.needsSaying()) reading.complain(players.summary().toStdString());
    players.storeIn(listing_.manifest);
}

void PackStudy::readTesters(const QStringList& paths, const LevelSummaries& summaries) {
    ResultsImport results(listing_.manifest, summaries, sources_);
    for (const QString& path : paths) results.addFile(path);
    for (const QString& sentence : results.refusals() + QStringList(results.summary()))
        console_.complain(sentence.toStdString());
    hasRefusedResults_ = !results.refusals().empty();
    listing_.manifest.testers = results.testers();
}

bool PackStudy::calibrate() {
    const std::optional<Calibration> calibration = review_.calibrated();
    if (!calibration) {
        console_.complain(tooLittleData().toStdString());
        return false;
    }
    listing_.manifest.calibration = *calibration;
    review_ = {listing_.manifest, summaries_};
    return true;
}

Exit PackStudy::print(const std::function<void(const ReviewRow&, Answer&)>& answerOf) {
    Exit exit = hasRefusedResults_ ? Exit::BadInput : Exit::Done;
    for (const ReviewRow& row : review_.rows) {
        const std::string path = sources_[row.index].path.toStdString();
        const std::string name = row.summary->name.toStdString();
        Answer answer{.complaint = row.summary->error.toStdString()};
        answer.json.text("file", path).text("name", name);
        answerOf(row, answer);
        if (!answer.complaint.empty()) {
            answer.json.text("error", answer.complaint);
            exit = Exit::BadInput;
        }
        console_.print(path, name, answer);
    }
    return exit;
}

}  // namespace sw::cli
