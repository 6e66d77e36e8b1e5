#include "cli/pack_study.h"

#include "cli/values.h"
#include "players/analytics/player_import.h"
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
      records_(loadRecords(listing_)),
      console_(std::move(columns), options.json, widestPathOf(sources_), static_cast<int>(sources_.size())) {
    const PackTheme theme = loadThemeOf(listing_);
    if (!theme.error.isEmpty()) console_.complain(unreadableTheme(theme.error.toStdString()).message);
    finder_ = SummaryFinder::forPack(listing_.manifest, theme.theme);
    finder_.seed = options.seed.value_or(1);
    finder_.memoryBytes = options.memoryForEachOf(sources_.size());
    finder_.shortensDeals = false;
    finder_.searchSeconds = finder_.botSeconds = options.timeLimit;
    finder_.pars = std::make_shared<const GamePars>(parsIn(records_));
    for (const QString& error : std::as_const(listing_.playersErrors)) console_.complain(error.toStdString());
    hasRefusedFiles_ = !listing_.playersErrors.empty();
    Counting& counting = listing_.manifest.counting;
    counting = {options.leavesOutUnfinished.value_or(counting.leavesOutUnfinished),
                options.addsUpSets.value_or(counting.addsUpSets)};
    withThreads(options.jobs, [&] {
        if (!options.players.empty()) readPlayers(options);
        if (hasQuestion_) return;
        summaries_ = measurePack(
            sources_, finder_, {.memoryBytes = options.memory()}, [&] { console_.advance(); }, depth);
    });
    if (!hasQuestion_) review_ = {listing_.manifest, summaries_};
}

void PackStudy::readPlayers(const Options& options) {
    const LevelSummaries summaries =
        measurePack(sources_, finder_, {.memoryBytes = options.memory()}, [] {}, Depth::Read);
    QStringList paths;
    QStringList results;
    for (const std::string& path : options.players)
        (fileHoldsResults(QString::fromStdString(path)) ? results : paths) << QString::fromStdString(path);
    if (!results.empty()) readTesters(results, summaries);
    if (!paths.empty()) importExports(paths, options, summaries);
}

void PackStudy::importExports(const QStringList& paths, const Options& options,
                              const LevelSummaries& summaries) {
    constexpr int kPercent = 100;
    PackManifest& manifest = listing_.manifest;
    Console reading({}, options.json, 0, kPercent);
    const auto advance = [&, shown = 0](double share) mutable {
        for (; shown < kPercent * share; ++shown) reading.advance();
    };
    const PlayersAnswers& answers = options.playersAnswers;
    const PlayerImport players(readExports(paths, answers, manifest.imports, advance), answers,
                               {manifest, summaries, sources_, finder_, records_});
    hasQuestion_ = players.question.has_value();
    if (hasQuestion_) return reading.ask(*players.question);
    for (const QString& sentence :
         players.summary + QStringList{players.account.ofEvents(), players.account.ofColumns()}) {
        if (!sentence.isEmpty()) reading.complain(sentence.toStdString());
    }
    manifest.imports = manifest.imports.with(players.set);
    if (options.write || manifest.counting.addsUpSets) return;
    // Whoever only looks at an export wants to see that, also where the pack has newer figures.
    std::vector<FigureSet> sets = manifest.imports.all();
    sets.erase(std::ranges::find(sets, players.set.name, &FigureSet::name) + 1, sets.end());
    manifest.imports = FigureSets(std::move(sets));
}

void PackStudy::readTesters(const QStringList& paths, const LevelSummaries& summaries) {
    ResultsImport results(listing_.manifest, summaries, sources_);
    for (const QString& path : paths) results.addFile(path);
    for (const QString& sentence : results.refusals() + QStringList(results.summary()))
        console_.complain(sentence.toStdString());
    hasRefusedFiles_ |= !results.refusals().empty();
    listing_.manifest.testers = results.testers();
}

bool PackStudy::calibrate() {
    const std::optional<Calibration> calibration = review_.calibrated();
    if (!calibration) console_.complain(tooLittleData().toStdString());
    Calibration& fit = listing_.manifest.calibration;
    fit = review_.withPaceFitted(calibration.value_or(fit));
    if (std::exchange(finder_.thinking, fit.thinking) != fit.thinking) {
        for (std::size_t level = 0; level < summaries_.size(); ++level) {
            if (const LevelSummary& known = *summaries_[level]; known.timeLimit)
                summaries_[level] =
                    std::make_shared<const LevelSummary>(finder_.summaryOf(sources_[level], known.depth));
        }
    }
    review_ = {listing_.manifest, summaries_};
    return calibration.has_value();
}

Exit PackStudy::print(const std::function<void(const ReviewRow&, Answer&)>& answerOf) {
    Exit exit = hasRefusedFiles_ ? Exit::BadInput : Exit::Done;
    for (const ReviewRow& row : review_.rows) {
        const std::string path = sources_[row.index].path.toStdString();
        const std::string name = row.summary->name.toStdString();
        Answer answer{.complaint = row.summary->error.toStdString()};
        answer.json.text("file", path).text("name", name);
        answerOf(row, answer);
        addAssumed(answer.json, row.summary->assumed);
        if (!answer.complaint.empty()) {
            answer.json.text("error", answer.complaint);
            exit = Exit::BadInput;
        }
        console_.print(path, name, answer);
    }
    return exit;
}

}  // namespace sw::cli
