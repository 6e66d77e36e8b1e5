#include <fmt/format.h>

#include "cli/pack_study.h"
#include "cli/values.h"
#include "players/report/conclusion.h"
#include "players/report/maybe.h"
#include "players/report/measured_words.h"
#include "players/report/review_fields.h"
#include "support/files/file_error.h"
#include "support/files/manifest_file.h"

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
        .raw("observedAttempts", jsonOf(maybe(row.currentPlayers(), &PlayerRecord::attempts)))
        .raw("playersOutdated", jsonOfValue(row.measured ? QVariant(row.arePlayersOutdated()) : QVariant()));
    for (const auto& [key, value] : measuredFieldsOf(row))
        answer.json.raw(key.toStdString(), jsonOfValue(value));
    const auto cell = [](std::optional<double> share) { return share ? percent(*share) : "-"; };
    answer.cells = {cell(observed),
                    cell(row.winRate),
                    row.winRate ? percent(interval) : "-",
                    attempts ? fmt::format("{:.1f}", *attempts) : "-",
                    cell(reach),
                    cell(row.measured ? row.measured->reach : std::nullopt),
                    cell(row.measuredLoss())};
    constexpr std::array<std::string_view, 3> kOfPlayers{"Players disagree", "Players leave", "Most lost"};
    for (const Flag& flag : row.flags) {
        if (std::ranges::count(kOfPlayers, flag.label) > 0 || flag.label == outdatedPlayersFlag().label)
            answer.notes.push_back(flag.message);
    }
    for (const QString& words : {armsAt(row), beforeAndAfter(row)}) {
        if (!words.isEmpty()) answer.notes.push_back(words.toStdString());
    }
}

}  // namespace

Exit runCalibrate(const Options& options) {
    PackStudy study(options,
                    {{"players", 7},
                     {"predicted", 9},
                     {"90% interval", 12},
                     {"tries", 5},
                     {"reach", 6},
                     {"measured", 8},
                     {"lost here", 9}},
                    Depth::Played);
    if (study.hasQuestion()) return Exit::LimitReached;
    const PackListing& listing = study.listing();
    if (!study.review().hasPlayers && listing.manifest.testers.all().empty())
        throw FileError(listing.folder, "the pack holds no figures of players; give them with --players");
    if (options.write && listing.form == PackListing::Form::SingleLevel)
        throw FileError(QString::fromStdString(options.paths.front()),
                        "a single level has no pack.json to store a fit in");
    study.calibrate();
    if (options.write) saveManifest(listing.manifestPath(), listing.manifest);
    const Calibration& calibration = study.review().calibration;
    const Exit exit =
        study.print([&](const ReviewRow& row, Answer& answer) { addForecast(row, calibration, answer); });
    for (const QString& sentence : sentencesOnPlayers(study.review())) study.say(sentence);
    study.say(trustIn(calibration));
    return exit;
}

}  // namespace sw::cli
