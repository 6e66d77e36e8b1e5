#include "players/share/shared_page.h"

#include <QBuffer>
#include <QPainter>

#include "level/level_format.h"
#include "level/own_keys.h"
#include "pack/analysis/pack_review.h"
#include "players/share/page_art.h"
#include "support/files/text_file.h"
#include "support/paint/look.h"
#include "support/paint/thumbnail.h"
#include "web/shared_pack.h"

namespace sw {
namespace {

/// Without what the team has noted for itself, and with a solution that holds.
Level forTesters(Level level, const LevelFigures& figures) {
    dropOwnKeys(level);
    const LevelInfo own = infoOf(level);
    LevelInfo& info =
        infoOf(level) = {.palette = own.palette, .moveLimit = own.moveLimit, .timeLimit = own.timeLimit};
    if (own.solution && winsWith(level, *own.solution)) {
        info.solution = own.solution;
    } else if (figures.result.hasWin()) {
        info.solution = figures.result.solution;
    }
    return level;
}

QByteArray partOfPage(const QString& name) {
    return QByteArray::fromStdString(readTextFile(":/page/" + name));
}

/// For a viewer that runs no scripts.
QByteArray posterOf(const Level& level, const Theme& theme) {
    QImage image(560, 560, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(look::colorOf(theme.scene.bottom));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawInScene(painter, QRectF({}, image.deviceIndependentSize()), level, theme);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "jpeg", 75);
    return bytes.data();
}

QByteArray htmlOf(const ShareRequest& request, const QByteArray& assets, const QByteArray& poster,
                  const QByteArray& version) {
    // The name comes last, so that nothing in it is taken for one of the gaps.
    return partOfPage("page.html")
        .replace("<!--style-->", "<style>" + partOfPage("page.css") + "</style>")
        .replace("<!--script-->", "<script>" + partOfPage("main.js") + "</script>")
        .replace("<!--notices-->", "<!--\n" + partOfPage("rules-notices.txt") + "-->")
        .replace("{connect}", request.isServed ? "'self'" : "'none'")
        .replace("{served}", request.isServed ? version : "")
        .replace("{poster}", poster.toBase64())
        .replace("{assets}", assets.toBase64())
        .replace("{name}", request.name.toHtmlEscaped().toUtf8());
}

/// Gathers the levels that can be played, with their art.
class PageContents {
public:
    PageContents(const ShareRequest& request, SharedPage& page)
        : request_(request),
          page_(page),
          outline_(outlineOf(request.manifest)),
          pack_{{}, request.manifest.hintKind(), request.manifest.economy, request.finder.theme->feel} {}

    void add(int index, const LevelSummary& summary) {
        const LevelSource& source = request_.sources[index];
        if (!summary.error.isEmpty()) {
            page_.hasUnreadableLevels = true;
            page_.omissions << summary.error;
            return;
        }
        const Level level = source.load();
        if (const std::optional<std::string> reason = whyUnsearchable(level)) {
            page_.omissions << source.path + ": it cannot be played: " + QString::fromStdString(*reason);
            return;
        }
        if (summary.figures->result.status == SolveStatus::Unsolvable && !dealsEachAttempt(level))
            page_.warnings << source.path + ": it cannot be won without a booster";
        const Slot& slot = outline_[index];
        const std::string& file = request_.manifest.levels[index];
        const bool followsParent = slot.parent && slot.parent == lastParent_;
        if (!slot.parent) lastParent_ = index;
        pack_.levels.push_back({{file, summary.id, summary.fingerprint},
                                writeLevel(forTesters(level, *summary.figures)),
                                summary.figures->stars,
                                followsParent ? request_.manifest.variants.at(file).afterLosses : 0,
                                followsParent && slot.isPooled});
        levels_ << QJsonObject{
            {"file", QString::fromStdString(file)},
            {"id", QString::fromStdString(summary.id)},
            {"fingerprint", QString::fromStdString(summary.fingerprint)},
            {"number", slot.number},
            {"name", summary.name},
            {"chapter", QString::fromStdString(request_.manifest.chapters[slot.chapter].name)},
            {"isVariant", followsParent},
            {"art", artOf(level, *request_.finder.theme, assets_)}};
        if (page_.levels++ == 0) poster_ = posterOf(level, *request_.finder.theme);
    }

    const QByteArray& poster() const { return poster_; }

    QByteArray packed() {
        const std::string pack = web::writeSharedPack(pack_);
        if (pack.size() > kMaxFileBytes)
            throw FileError(
                request_.name,
                QString("its levels pass a page's limit of %1 MB; share a chapter").arg(kMaxFileBytes >> 20));
        QJsonObject index{{"name", request_.name}, {"levels", levels_}};
        index["art"] = artOf(*request_.finder.theme, assets_);
        index["pack"] = assets_.add(QByteArray::fromStdString(pack));
        index["wasm"] = assets_.add(partOfPage("playable.wasm"));
        return assets_.packed(index);
    }

private:
    const ShareRequest& request_;
    SharedPage& page_;
    std::vector<Slot> outline_;
    web::SharedPack pack_;
    PageAssets assets_;
    QJsonArray levels_;
    QByteArray poster_;
    std::optional<int> lastParent_;
};

std::vector<int> levelsWhere(const PackManifest& manifest,
                             const std::function<bool(int, const Slot&)>& counts) {
    const std::vector<Slot> outline = outlineOf(manifest);
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(outline); ++level) {
        if (counts(level, outline[level])) levels.push_back(level);
    }
    return levels;
}

}  // namespace

SharedPage pageOf(const ShareRequest& request, const Budget& budget, const std::function<void()>& advance) {
    if (std::ssize(request.levels) > ShareRequest::kMostLevels)
        throw FileError(
            request.name,
            QString("a page holds at most %L1 levels; share a chapter").arg(ShareRequest::kMostLevels));
    std::vector<LevelSource> sources;
    std::ranges::transform(request.levels, std::back_inserter(sources),
                           [&](int level) { return request.sources[level]; });
    const LevelSummaries summaries = measurePack(sources, request.finder, budget, advance, Depth::Assessed);
    SharedPage page;
    if (budget.stop.stop_requested()) return page;

    for (const std::string& fault : request.finder.theme->faults())
        page.warnings << QString::fromStdString(fault);
    for (const std::string& omission : request.finder.theme->omissions())
        page.warnings << QString::fromStdString(omission);
    PageContents contents(request, page);
    for (std::size_t place = 0; place < summaries.size(); ++place)
        contents.add(request.levels[place], *summaries[place]);
    if (page.levels == 0) return page;
    const QByteArray assets = contents.packed();
    page.version = digestOf({assets.constData(), static_cast<std::size_t>(assets.size())}).toHex();
    page.html = htmlOf(request, assets, contents.poster(), page.version);
    return page;
}

std::vector<int> familyOf(const PackManifest& manifest, int level) {
    return levelsWhere(manifest,
                       [level](int each, const Slot& slot) { return each == level || slot.parent == level; });
}

std::vector<int> levelsOfChapter(const PackManifest& manifest, int chapter) {
    return levelsWhere(manifest,
                       [chapter](int /*each*/, const Slot& slot) { return slot.chapter == chapter; });
}

}  // namespace sw
