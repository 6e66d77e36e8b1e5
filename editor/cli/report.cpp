#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include "cli/console.h"
#include "cli/painting.h"
#include "cli/values.h"
#include "files/file_error.h"
#include "files/theme_file.h"
#include "import/player_data.h"
#include "jobs/parallel.h"
#include "report/review_report.h"
#include "report/review_table.h"

namespace sw::cli {

namespace {

Answer reviewAnswer(const ReviewRow& row, const QString& path) {
    Answer answer;
    for (const auto& [name, value] : fieldsOf(row)) {
        const QJsonArray one{QJsonValue::fromVariant(name == "file" ? path : value)};
        answer.json.raw(name.toStdString(),
                        QJsonDocument(one).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString());
    }
    answer.cells = {row.score ? std::to_string(qRound(*row.score)) : "-", std::to_string(row.flags.size())};
    for (const Flag& flag : row.flags)
        answer.notes.push_back(std::string(flag.label).append(": ").append(flag.message));
    answer.complaint = row.facts->error.toStdString();
    if (!answer.complaint.empty()) answer.json.text("error", answer.complaint);
    return answer;
}

}  // namespace

Exit runReport(const Options& options) {
    const QString out = QString::fromStdString(options.out);
    std::optional<Painting> painting;
    if (reportKindOf(out) == ReportKind::Html) painting.emplace();
    PackListing listing = listPack(QString::fromStdString(options.paths.front()));
    std::vector<LevelSource> sources;
    qsizetype fileWidth = 0;
    for (const std::string& file : listing.manifest.levels)
        fileWidth = std::max(fileWidth, sources.emplace_back(LevelSource{listing.pathOf(file)}).path.size());
    Console console({{"score", 5}, {"flags", 5}}, options.json, static_cast<int>(fileWidth),
                    static_cast<int>(sources.size()));
    const PackTheme theme = loadThemeOf(listing);
    if (!theme.error.isEmpty()) console.complain(unreadableTheme(theme.error.toStdString()).message);
    FactFinder finder = FactFinder::forPack(listing.manifest, theme.theme);
    finder.seed = options.seed.value_or(1);
    finder.memoryBytes = options.memoryForEachOf(sources.size());
    finder.searchSeconds = options.timeLimit;
    if (options.isTimeLimitGiven) finder.botSeconds = options.timeLimit;

    if (!options.players.empty()) {
        PackFacts facts;
        for (const LevelSource& source : sources)
            facts.push_back(std::make_shared<const LevelFacts>(finder.factsOf(source, Depth::Read)));
        const PlayerData players =
            loadPlayerData(QString::fromStdString(options.players), listing.manifest, facts);
        if (players.needsSaying()) console.complain(players.summary().toStdString());
        players.storeIn(listing.manifest);
    }

    PackReview review;
    withThreads(options.jobs, [&] {
        review = {listing.manifest, measurePack(sources, finder, {.memoryBytes = options.memory()},
                                                [&] { console.advance(); })};
        const QString name = listing.manifest.name.empty() ? QDir(listing.folder).dirName()
                                                           : QString::fromStdString(listing.manifest.name);
        writeReport(out, {name, review, sources, *theme.theme});
    });
    Exit exit = Exit::Done;
    for (const ReviewRow& row : review.rows) {
        const QString& path = sources[row.number - 1].path;
        console.print(path.toStdString(), row.facts->name.toStdString(), reviewAnswer(row, path));
        if (!row.facts->error.isEmpty()) exit = Exit::BadInput;
    }
    return exit;
}

}  // namespace sw::cli
