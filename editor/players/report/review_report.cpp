#include "players/report/review_report.h"

#include <QBuffer>
#include <QDate>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>

#include "players/report/conclusion.h"
#include "players/report/measured_words.h"
#include "players/report/review_fields.h"
#include "players/report/review_table.h"
#include "support/files/file_error.h"
#include "support/files/text_file.h"
#include "support/paint/thumbnail.h"
#include "support/threads/parallel.h"

namespace sw {

namespace {

constexpr QSize kCurveSize{1100, 260};
constexpr QSize kThumbnailSize{150, 100};

constexpr const char* kStyle = R"(
body { font: 14px/1.45 Inter, system-ui, sans-serif; color: #1e2129; max-width: 1280px; margin: 32px auto; padding: 0 24px; }
h1 { margin: 0; font-size: 28px; overflow-wrap: anywhere; }
h2 { margin: 32px 0 8px; font-size: 18px; break-after: avoid; }
p, dl, figcaption small { color: #555c6e; }
.conclusion { font-size: 18px; color: inherit; max-width: 56em; }
li { margin: 6px 0; max-width: 72em; overflow-wrap: anywhere; }
.headlines { display: flex; flex-wrap: wrap; gap: 12px 36px; margin: 20px 0; }
.headlines b { display: block; font-size: 26px; }
.curve { width: 100%; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: 12px; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 6px; border-bottom: 1px solid #dde0e6; text-align: right; white-space: nowrap; vertical-align: top; }
th { vertical-align: bottom; white-space: normal; }
tr, figure { break-inside: avoid; }
.words { text-align: left; white-space: pre-line; overflow-wrap: anywhere; min-width: 7em; }
.error { color: #b34700; font-weight: 600; }
.warning { color: #7d5a00; }
dl { columns: 2; font-size: 12px; }
dt { display: inline; font-weight: 600; }
dd { display: inline; margin-left: 4px; }
.levels { display: grid; grid-template-columns: repeat(auto-fill, 150px); gap: 14px; }
figure { margin: 0; font-size: 12px; overflow-wrap: anywhere; }
figure img { display: block; border-radius: 6px; }
@page { size: landscape; margin: 12mm; }
@media print { body { margin: 0; padding: 0; } table { font-size: 9px; } th, td { padding: 2px 3px; } .wide { overflow: visible; } }
)";

/// The one way by which text gets into the page.
QString element(const QString& tag, const QString& text, const QString& style = {}) {
    return "<" + tag + (style.isEmpty() ? "" : " class=\"" + style + "\"") + ">" + text.toHtmlEscaped() +
           "</" + tag + ">";
}

QString curveImage(const PackReview& review, const ChapterReview& chapter) {
    QImage image(kCurveSize * 2, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(2);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawCurves(painter, QRectF({}, kCurveSize), curveOf(review, chapter), true);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "png");
    return R"(<img class="curve" alt="The difficulty of each level, and the players who get to it" src="data:image/png;base64,)" +
           bytes.data().toBase64() + "\">\n";
}

QString curves(const PackReview& review) {
    QString page;
    for (const ChapterReview& chapter : review.chapters)
        page +=
            (review.chapters.size() > 1 ? element("h3", chapter.name) : "") + curveImage(review, chapter) +
            element(
                "p",
                QObject::tr("It takes %1 to play, %2.").arg(lengthOf(chapter), paceIn(review.calibration)));
    return page;
}

QString fixes(const PackReview& review) {
    QString items;
    for (const auto& [row, reason] : firstToFix(review))
        items += "<li>" + element("b", row->title()) + " " + element("span", reason) + "</li>\n";
    return items.isEmpty() ? element("p", "No level stands out.") : "<ol>\n" + items + "</ol>\n";
}

QString whatPlayersDid(const PackReview& review) {
    QString page;
    for (const QString& sentence : sentencesOnPlayers(review)) page += element("p", sentence) + "\n";
    QString changes;
    for (const ReviewRow& row : review.rows) {
        if (const QString words = beforeAndAfter(row); !words.isEmpty())
            changes += "<li>" + element("b", row.title()) + " " + element("span", words) + "</li>\n";
    }
    if (!changes.isEmpty()) page += "<h3>Before and after</h3>\n<ul>\n" + changes + "</ul>\n";
    return page.isEmpty() ? page : "<h2>What players did</h2>\n" + page;
}

QString remarks(const PackReview& review) {
    QString rows;
    for (const ReviewRow& row : review.rows) {
        const auto add = [&](const QString& label, const QString& style, const QString& text) {
            rows += "<tr>" + element("td", row.label()) + element("td", row.summary->name, "words") +
                    element("td", label, "words " + style) + element("td", text, "words") + "</tr>\n";
        };
        for (const Flag& flag : row.flags)
            add(QString::fromUtf8(flag.label), QString::fromUtf8(nameOf(flag.severity)),
                QString::fromStdString(flag.message));
        if (!row.summary->note.isEmpty())
            add("Note: " + QString::fromUtf8(nameOf(row.summary->status)).toLower(), {}, row.summary->note);
        for (const QString& note : row.testerNotes) add("Tester", {}, note);
    }
    return rows.isEmpty() ? element("p", "No level is flagged.") : "<table>\n" + rows + "</table>\n";
}

QString table(const PackReview& review) {
    std::vector<ReviewColumn> columns = reviewColumns(review);
    const auto fileOf = [](const ReviewRow& row) {
        return ReviewColumn::Cell{row.summary->gameFile.isEmpty() ? row.file : row.summary->gameFile};
    };
    columns.insert(columns.begin() + 2, {"File", "The game's own, for a level that was imported", fileOf,
                                         ReviewColumn::Kind::Words});
    const auto styleOf = [](const ReviewColumn& column) { return column.isNumeric() ? "" : "words"; };
    QString page = R"(<div class="wide"><table><thead><tr>)";
    for (const ReviewColumn& column : columns) page += element("th", column.title, styleOf(column));
    page += "</tr></thead>\n";
    for (const ReviewRow& row : review.rows) {
        page += "<tr>";
        for (const ReviewColumn& column : columns) {
            const QString tone = column.kind != ReviewColumn::Kind::Flags ? ""
                                 : row.hasError()                         ? " error"
                                                                          : " warning";
            page += element("td", column.cellOf(row).text, styleOf(column) + tone);
        }
        page += "</tr>\n";
    }
    page += "</table></div>\n<dl>";
    for (const ReviewColumn& column : std::span(columns).subspan(2))
        page += "<div>" + element("dt", column.title) + element("dd", column.tip + ".") + "</div>\n";
    return page + "</dl>\n";
}

QString thumbnail(const LevelSource& source, const Theme& theme) {
    try {
        const QImage board = thumbnailOf(source.load(), theme, kThumbnailSize, 1.5);
        QImage picture(board.size(), QImage::Format_RGB32);
        picture.fill(look::kPanel);
        QPainter(&picture).drawImage(picture.rect(), board);
        QBuffer bytes;
        picture.save(&bytes, "jpeg", 80);
        return QString(R"(<img alt="" width="%1" height="%2" src="data:image/jpeg;base64,)")
                   .arg(kThumbnailSize.width())
                   .arg(kThumbnailSize.height()) +
               bytes.data().toBase64() + "\">";
    } catch (const FileError&) {
        // It is flagged already.
        return {};
    }
}

std::string htmlReport(const ReportSubject& subject) {
    const PackReview& review = subject.review;
    QString page =
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
        "content=\"width=device-width\">\n" +
        element("title", subject.packName + ": level review") + "<style>" + kStyle +
        "</style></head><body>\n" + element("h1", subject.packName) +
        element("p", "Level review of " +
                         QLocale(QLocale::English, QLocale::UnitedKingdom)
                             .toString(QDate::currentDate(), "d MMMM yyyy") +
                         ", by Stackwright") +
        element("p", conclusionOf(review), "conclusion") +
        element("p", trustIn(review.calibration) + " A model of players is not a measurement of them.") +
        "\n<div class=\"headlines\">";
    for (const auto& [figure, caption] : headlinesOf(review))
        page += "<div>" + element("b", figure.isEmpty() ? "–" : figure) + element("span", caption) + "</div>";
    page += "</div>\n<h2>Fix these first</h2>\n" + fixes(review) + whatPlayersDid(review) +
            "<h2>Difficulty and retention</h2>\n" + curves(review) + "<h2>Figures</h2>\n" + table(review) +
            "<h2>Flags and notes</h2>\n" + remarks(review) + "<h2>Levels</h2>\n<div class=\"levels\">\n";
    forEachInOrder(static_cast<int>(review.rows.size()), [&](int level) {
        return [&, level, picture = thumbnail(subject.sources[level], subject.theme)] {
            page += "<figure>" + picture + element("figcaption", review.rows[level].title()) + "</figure>\n";
        };
    });
    return (page + "</div>\n</body></html>\n").toStdString();
}

}  // namespace

ReportKind reportKindOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "html" || suffix == "htm") return ReportKind::Html;
    if (suffix == "csv") return ReportKind::Csv;
    throw FileError(path, "a report's name must end in .html or .csv");
}

void writeReport(const QString& path, const ReportSubject& subject) {
    writeTextFile(path,
                  reportKindOf(path) == ReportKind::Csv ? csvReport(subject.review) : htmlReport(subject));
}

}  // namespace sw
