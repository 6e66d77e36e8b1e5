#include "cli/pack_study.h"
#include "cli/painting.h"
#include "cli/values.h"
#include "players/report/review_fields.h"
#include "players/report/review_report.h"
#include "support/paint/look.h"
#include "support/threads/parallel.h"

namespace sw::cli {

Exit runReport(const Options& options) {
    const QString out = QString::fromStdString(options.out);
    std::optional<Painting> painting;
    if (reportKindOf(out) == ReportKind::Html) painting.emplace();
    PackStudy study(options, {{"win rate", 14}, {"flags", 5}}, Depth::Measured);
    if (study.hasQuestion()) return Exit::LimitReached;
    const bool hasOtherFigures =
        !options.players.empty() || options.leavesOutUnfinished || options.addsUpSets;
    if (hasOtherFigures && (study.review().calibrated() || study.review().withPaceFitted({}).timedLevels > 0))
        study.calibrate();
    const PackListing& listing = study.listing();
    const QString name = listing.manifest.name.empty() ? QDir(listing.folder).dirName()
                                                       : QString::fromStdString(listing.manifest.name);
    withThreads(options.jobs,
                [&] { writeReport(out, {name, study.review(), study.sources(), study.theme()}); });
    return study.print([](const ReviewRow& row, Answer& answer) {
        for (const auto& [key, value] : fieldsOf(row)) {
            if (key != "file" && key != "name") answer.json.raw(key.toStdString(), jsonOfValue(value));
        }
        answer.cells = {row.winRate ? look::winRate(*row.winRate, row.interval).toStdString() : "-",
                        std::to_string(row.flags.size())};
        for (const Flag& flag : row.flags)
            answer.notes.push_back(std::string(flag.label).append(": ").append(flag.message));
    });
}

}  // namespace sw::cli
