#include <fmt/format.h>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/painting.h"
#include "cli/values.h"
#include "players/share/page_file.h"
#include "players/share/shared_page.h"
#include "support/files/file_error.h"
#include "support/files/pack_listing.h"
#include "support/files/theme_file.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

ShareRequest shareRequestOf(const Options& options) {
    const QString path = QString::fromStdString(options.paths.front());
    PackListing listing = listPack(path);
    const bool isOneLevel = listing.form == PackListing::Form::SingleLevel;
    // A level of a pack is played as it is there.
    const auto around = isOneLevel ? packAround(path) : std::nullopt;
    if (around) listing = around->first;
    const PackTheme theme =
        options.theme.empty()
            ? loadThemeOf(listing)
            : PackTheme{std::make_shared<const Theme>(loadTheme(QString::fromStdString(options.theme)))};
    if (!theme.error.isEmpty()) throw FileError(theme.error);

    ShareRequest request{QString::fromStdString(listing.manifest.name), listing.manifest};
    if (request.name.isEmpty())
        request.name = isOneLevel && !around ? QFileInfo(path).completeBaseName()
                                             : QDir(QDir(listing.folder).absolutePath()).dirName();
    for (const std::string& file : listing.manifest.levels) {
        request.levels.push_back(static_cast<int>(request.sources.size()));
        request.sources.push_back({listing.pathOf(file)});
    }
    if (around) request.levels = familyOf(listing.manifest, around->second);
    if (!options.chapter.empty())
        request.levels = levelsOfChapter(listing.manifest, chapterNamed(options.chapter, listing));
    request.finder = SummaryFinder::forPack(listing.manifest, theme.theme);
    request.finder.memoryBytes = options.memoryForEachOf(request.levels.size());
    request.finder.searchSeconds = options.timeLimit;
    return request;
}

}  // namespace

Exit runShare(const Options& options) {
    const QString out = QString::fromStdString(options.out);
    requirePageName(out);
    const Painting painting;
    const ShareRequest request = shareRequestOf(options);
    SharedPage page;
    {
        Console console({}, options.json, 0, static_cast<int>(request.levels.size()));
        withThreads(options.jobs, [&] {
            page = pageOf(request, {.memoryBytes = options.memory()}, [&] { console.advance(); });
        });
        for (const QString& sentence : page.omissions + page.warnings)
            console.complain(sentence.toStdString());
        if (page.levels == 0)
            console.complain(options.paths.front() + ": there is no level to play, so nothing was written");
    }
    if (page.levels > 0) {
        const qint64 bytes = savePage(out, page.html);
        fmt::print("{}\n", options.json ? json::ObjectWriter()
                                              .text("file", options.out)
                                              .text("name", request.name.toStdString())
                                              .number("levels", page.levels)
                                              .number("bytes", bytes)
                                              .raw("leftOut", jsonOf(page.omissions))
                                              .onOneLine()
                                        : fmt::format("Wrote {} ({} kB). Levels: {}", options.out,
                                                      bytes / 1000, page.levels));
    }
    return page.hasUnreadableLevels                    ? Exit::BadInput
           : page.omissions.empty() && page.levels > 0 ? Exit::Done
                                                       : Exit::CheckFailed;
}

}  // namespace sw::cli
