#pragma once

#include "cli/console.h"
#include "exchange/sync/record.h"
#include "pack/analysis/pack_review.h"
#include "support/files/pack_listing.h"

namespace sw::cli {

/// The review of the pack that the options name, with the players' figures that they give. It throws
/// FileError.
class PackStudy {
public:
    PackStudy(const Options& options, std::vector<Column> columns, Depth depth);

    /// It has been printed. Nothing else may be asked of the study then.
    bool hasQuestion() const { return hasQuestion_; }
    /// Says so if there is too little data, and then leaves the calibration as it was.
    bool calibrate();
    /// `answerOf` need not give the file, the name or an error.
    Exit print(const std::function<void(const ReviewRow&, Answer&)>& answerOf);

    /// Under the table.
    void say(const QString& sentence) { console_.say(sentence.toStdString()); }

    const PackListing& listing() const { return listing_; }
    const std::vector<LevelSource>& sources() const { return sources_; }
    const Theme& theme() const { return *finder_.theme; }
    const PackReview& review() const { return review_; }

private:
    void readPlayers(const Options& options);
    void importExports(const QStringList& paths, const Options& options, const LevelSummaries& summaries);
    void readTesters(const QStringList& paths, const LevelSummaries& summaries);

    PackListing listing_;
    std::vector<LevelSource> sources_;
    std::vector<SyncRecord> records_;
    Console console_;
    SummaryFinder finder_;
    LevelSummaries summaries_;
    PackReview review_;
    bool hasRefusedFiles_ = false;
    bool hasQuestion_ = false;
};

}  // namespace sw::cli
