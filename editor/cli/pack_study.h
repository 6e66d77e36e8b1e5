#pragma once

#include "cli/console.h"
#include "pack/analysis/pack_review.h"
#include "support/files/pack_listing.h"

namespace sw::cli {

/// The review of the pack that the options name, with the players' figures that they give. It throws
/// FileError.
class PackStudy {
public:
    PackStudy(const Options& options, std::vector<Column> columns, Depth depth);

    /// Says so if there is too little data, and then leaves the calibration as it was.
    bool calibrate();
    /// `answerOf` need not give the file, the name or an error.
    Exit print(const std::function<void(const ReviewRow&, Answer&)>& answerOf);

    const PackListing& listing() const { return listing_; }
    const std::vector<LevelSource>& sources() const { return sources_; }
    const Theme& theme() const { return *finder_.theme; }
    const PackReview& review() const { return review_; }

private:
    void readPlayers(const Options& options);
    void readTesters(const QStringList& paths, const LevelSummaries& summaries);

    PackListing listing_;
    std::vector<LevelSource> sources_;
    Console console_;
    SummaryFinder finder_;
    LevelSummaries summaries_;
    PackReview review_;
    bool hasRefusedResults_ = false;
};

}  // namespace sw::cli
