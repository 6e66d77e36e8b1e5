#include "cli/sync_request.h"

#include "exchange/import/pack_answers.h"
#include "exchange/mapping/profile_format.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"

namespace sw::cli {

SyncRequest syncRequestFor(const QString& pack, const Options& options, bool needsTheme) {
    SyncRequest request{listPack(pack)};
    const PackListing& listing = request.pack;
    const PackTheme theme =
        options.theme.empty()
            ? loadThemeOf(listing)
            : PackTheme{std::make_shared<const Theme>(loadTheme(QString::fromStdString(options.theme)))};
    if (!theme.error.isEmpty() && needsTheme) throw FileError(theme.error);
    for (const std::string& file : listing.manifest.levels) request.sources.push_back({listing.pathOf(file)});
    request.finder = SummaryFinder::forPack(listing.manifest, theme.theme);
    request.finder.memoryBytes = options.memoryForEachOf(request.sources.size());
    request.finder.searchSeconds = options.timeLimit;
    request.otherFiles = otherFilesOf(listing, *theme.theme)
                         << QString::fromStdString(options.theme) << QString::fromStdString(options.profile);
    request.records = loadRecords(listing);
    request.target = options.exporting.target;
    if (!options.profile.empty())
        request.profile = newestVersionOf(readFileWith(readProfile, QString::fromStdString(options.profile)),
                                          listing.manifest);
    if (const std::optional<bool> prefersGame = options.exporting.prefersGame)
        request.choices.otherwise = *prefersGame ? Winner::Game : Winner::Pack;
    return request;
}

}  // namespace sw::cli
