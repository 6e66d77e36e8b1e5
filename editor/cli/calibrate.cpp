#include <fmt/format.h>

#include "cli/pack_study.h"
#include "cli/values.h"
#include "level/pack_format.h"
#include "players/report/conclusion.h"
#include "players/report/maybe.h"
#include "support/files/text_file.h"

namespace sw::cli {
namespace {

void addForecast(const ReviewRow& row, const Calibration& calibration, Answer& answer) {
    const std::optional<double> observed = maybe(row.currentPlayers(), &PlayerRecord::winRate);
    const std::optional<double> reach = maybe(row.retention, &Retention::reach);
    const std::optional<double> attempts =
        row.winRate ? maybe(row.retention, &Retention::attemptsToPass) : std::nullopt;
    // Without a fit, nothing is known of where the players' own rate lies.
    const Interval interval = calibration.isCalibrated() ? row.interval : Interval();
    const auto ifFitted = [&](double figure) {
        return jsonOf(calibration.isCalibrated() ? std::optional(figure) : std::nullopt);
    };
    answer.json.raw("observedWinRate", jsonOf(observed))
        .raw("predictedWinRate", jsonOf(row.winRate))
        .raw("interval", row.winRate ? jsonOf(interval) : "null")
        .raw("reach", jsonOf(reach))
        .raw("attemptsToPass", jsonOf(attempts))
        .flag("calibrated", calibration.isCalibrated())
        .raw("heldOutError", ifFitted(calibration.error))
        .raw("guessError", ifFitted(calibration.guessError))
        .raw("observedAttempts", jsonOf(maybe(row.currentPlayers(), &PlayerRecord::attempts)));
    const auto cell = [](std::optional<double> share) { return share ? percent(*share) : "-"; };
    answer.cells = {cell(observed), cell(row.winRate), row.winRate ? percent(interval) : "-",
                    attempts ? fmt::format("{:.1f}", *attempts) : "-", cell(reach)};
    for (const Flag& flag : row.flags) {
        if (flag.label == "Players disagree" || flag.label == "Most lost" ||
            flag.label == outdatedPlayersFlag().label)
            answer.notes.push_back(flag.message);
    }
}

}  // namespace

Exit runCalibrate(const Options& options) {
    PackStudy study(options,
                    {{"players", 7}, {"predicted", 9}, {"90% interval", 12}, {"tries", 5}, {"reach", 6}},
                    Depth::Played);
    const PackListing& listing = study.listing();
    if (!study.review().hasPlayers && listing.manifest.testers.all().empty())
        throw FileError(listing.folder, "the pack holds no figures of players; give them with --players");
    if (options.write && listing.form == PackListing::Form::SingleLevel)
        throw FileError(QString::fromStdString(options.paths.front()),
                        "a single level has no pack.json to store a fit in");
    study.calibrate();
    if (options.write) writeTextFile(listing.manifestPath(), writeManifest(listing.manifest));
    const Calibration& calibration = study.review().calibration;
    const Exit exit =
        study.print([&](const ReviewRow& row, Answer& answer) { addForecast(row, calibration, answer); });
    if (!options.json) fmt::print("\n{}\n", trustIn(calibration).toStdString());
    return exit;
}

}  // namespace sw::cli
