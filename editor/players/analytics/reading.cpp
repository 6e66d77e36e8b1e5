#include "players/analytics/reading.h"

#include <numeric>

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

#include "players/analytics/event_questions.h"
#include "players/analytics/event_reader.h"
#include "players/analytics/export_rows.h"
#include "players/analytics/modes.h"
#include "players/analytics/sheet.h"
#include "review/tester_figures.h"
#include "support/files/folder_search.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

QByteArray digestOfExport(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : path.toUtf8();
}

/// With folders opened, and without copies.
QStringList exportFilesAmong(const QStringList& paths) {
    QStringList files;
    std::multimap<qint64, QString> bySize;
    for (const QString& path : paths) {
        QStringList own{path};
        if (QFileInfo(path).isDir()) {
            own = filesUnder(path, {"*"}, [](const QFileInfo&) { return false; });
            if (own.empty()) throw FileError(path, "this folder has no files");
            for (QString& file : own) file = QDir(path).filePath(file);
        }
        for (const QString& file : std::as_const(own)) {
            const qint64 size = QFileInfo(file).size();
            const auto [first, last] = bySize.equal_range(size);
            const QByteArray digest = first != last && size > 0 ? digestOfExport(file) : QByteArray();
            if (!digest.isEmpty() && std::any_of(first, last, [&](const auto& other) {
                    return digestOfExport(other.second) == digest;
                }))
                continue;
            bySize.emplace(size, file);
            files << file;
        }
    }
    return files;
}

/// A table may gain or lose a column from week to week, and JSON leaves out what is null.
bool haveOneShape(const std::set<std::string>& first, const std::set<std::string>& second, bool isTable) {
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(first, [&](const auto& name) { return second.contains(name); }));
    return shared > 0 && (isTable ? shared == std::min(first.size(), second.size())
                                  : 2 * shared >= first.size() + second.size() - shared);
}

class ExportsReader {
public:
    ExportsReader(const PlayersAnswers& answers, const FigureSets& earlier)
        : answers_(answers), earlier_(earlier) {}

    /// `goOn` hears of the bytes read so far.
    void read(const QString& path, const std::function<bool(qint64)>& goOn) try {
        constexpr int kRowsBetweenReports = 20'000;
        ExportRows source(path);
        const std::deque<ExportRow> sample = sampleOf(source, path);
        // A day without events leaves a file of headings alone.
        if (sample.empty()) return;
        if (reading_.sources.empty()) takeKeptAnswers(source);
        reading_.sources.push_back(QFileInfo(path).fileName().toStdString());
        const ExportLayout layout(source.fields().names(), sample, profile_);
        Columns cells(source.fields(), layout, reading_.account);
        Sheet sheet(reading_, names_, layout, path, source.separator());
        const auto take = [&](const ExportRow& row) {
            ++reading_.account.rows;
            if (row.fault) return reading_.account.leaveOut(LeftOut::Broken, path, row.line());
            cells.take(row);
            if (!layout.question)
                layout.shape == ExportLayout::Shape::EventRows ? events_.add(cells, path) : sheet.add(cells);
        };
        for (const ExportRow& row : sample) take(row);
        reading_.question = layout.question;
        for (ExportRow row; !layout.question && source.read(row);) {
            take(row);
            if (reading_.account.rows % kRowsBetweenReports == 0 && !goOn(source.bytesRead())) return;
        }
        if (!reading_.question) reading_.question = cells.questionAboutRivals();
        if (!reading_.question && layout.shape != ExportLayout::Shape::EventRows)
            reading_.question = sheet.finish(cells);
        takeDaysIn(source.title());
        reading_.checksum += source.checksum();
    } catch (const FormatError& error) {
        throw FileError(path, error.what());
    }

    bool hasQuestion() const { return reading_.question.has_value(); }

    ExportReading finish(const QString& path) try {
        if (hasQuestion()) return std::move(reading_);
        if (reading_.account.rows == 0) throw FormatError("", "it has no rows of figures");
        requireAnswersToFit();
        reading_.question = questionAboutEvents(reading_.account);
        if (hasQuestion()) return std::move(reading_);
        std::vector<qint64> rows(reading_.levels.size());
        reading_.log.finish(reading_.account, rows);
        requireFewBadRows();
        reading_.question =
            questionAboutModes(reading_.log, events_.traitColumns(), static_cast<int>(rows.size()));
        if (names_.hasTooManyArms()) reading_.arms.clear();
        addUpLevels(rows);
        return std::move(reading_);
    } catch (const FormatError& error) {
        throw FileError(path, error.what());
    }

private:
    std::deque<ExportRow> sampleOf(ExportRows& source, const QString& path) {
        constexpr std::size_t kRowsToJudgeBy = 2000;
        std::deque<ExportRow> sample;
        std::optional<std::pair<int, const char*>> firstFault;
        for (ExportRow row; sample.size() < kRowsToJudgeBy && source.read(row);) {
            if (row.fault) {
                firstFault = firstFault.value_or(std::pair(row.line(), row.fault));
                ++reading_.account.rows;
                reading_.account.leaveOut(LeftOut::Broken, path, row.line());
                continue;
            }
            ExportRow& copy = sample.emplace_back();
            copy.clear(row.line());
            copy.hasSurplusCells = row.hasSurplusCells;
            for (const auto& [field, text] : row.cells()) copy.add(field, copy.keep(text));
        }
        if (sample.empty() && firstFault)
            throw FormatError("line " + std::to_string(firstFault->first), firstFault->second);
        return sample;
    }

    void takeKeptAnswers(const ExportRows& source) {
        std::set<std::string> headings;
        for (const int field : source.fields().topLevel())
            headings.insert(source.fields().names()[field].toStdString());
        int sequence = -1;
        for (const FigureSet& set : earlier_.all()) {
            if (answers_.asksAgain || set.sequence < sequence ||
                !haveOneShape(set.profile.headings, headings, source.separator() != 0))
                continue;
            sequence = set.sequence;
            reading_.kept = set.profile;
        }
        std::erase_if(reading_.kept.only, [](const auto& choice) { return isOfReleases(choice.first); });
        reading_.kept.headings = headings;
        profile_ = combined(reading_.kept, answers_.profile);
    }

    /// GA4 heads a report with its days, as in "# 20260101-20260128".
    void takeDaysIn(const QString& title) {
        static const QRegularExpression days(R"(\b(20\d{6})-(20\d{6})\b)");
        for (const QString& text : days.match(title).capturedTexts().mid(1)) {
            if (const std::optional<int> day = momentIn(text.toStdString()).day) reading_.days.add(*day);
        }
    }

    /// A slip in a flag must not pass unnoticed. Answers that were kept may be about what this export lacks.
    void requireAnswersToFit() const {
        const auto require = [](const auto& answers, const auto& known, const std::string& what) {
            QStringList names;
            for (const auto& each : known) names << each.name;
            for (const auto& answer : answers) {
                const QString name = QString::fromStdString(answer.first);
                const auto isIt = [&](const QString& each) {
                    return each.startsWith(name + ':') || isCalled(each, answer.first);
                };
                if (std::ranges::none_of(names, isIt))
                    throw FormatError("", "it has no " + what + " “" + answer.first + "”, only " +
                                              names.join(", ").toStdString());
            }
        };
        require(answers_.profile.columns, reading_.account.columns, "column");
        require(answers_.profile.only, reading_.account.columns, "column");
        require(answers_.profile.events, reading_.account.events, "event");
    }

    /// A few are counted. Many would bend the figures.
    void requireFewBadRows() const {
        constexpr int kAlwaysFew = 3;
        const Account& account = reading_.account;
        for (const auto& [reason, cause] :
             {std::pair(LeftOut::Broken, "are not valid JSON"), {LeftOut::NoLevel, "name no level"}}) {
            const auto& [rows, first] = account[reason];
            const qint64 others = reason == LeftOut::Broken ? account.rows - rows : account.rowsUsed();
            if (rows > kAlwaysFew && 9 * rows > others)
                throw FormatError("",
                                  QString("%L1 rows %2, which is too many to leave out; the first is in %3")
                                      .arg(rows)
                                      .arg(cause, first)
                                      .toStdString());
        }
    }

    void addUpLevels(const std::vector<qint64>& rows) {
        const std::vector<int> none(rows.size(), -1);
        LevelPlaces apart{none, none, none};
        std::iota(apart.levels.begin(), apart.levels.end(), 0);
        const std::vector<LevelTotals> totals = reading_.log.totalsFor(apart);
        for (std::size_t index = 0; NamedLevel& level : reading_.levels) {
            level.rows += rows[index];
            level.record = level.fromSheets.all;
            addUp(level.record, totals[index++].all);
        }
        if (std::ranges::none_of(reading_.levels,
                                 [](const NamedLevel& level) { return level.record.attempts > 0; }))
            throw FormatError("",
                              "no row has figures for a level. " + reading_.account.ofRows().toStdString());
    }

    const PlayersAnswers& answers_;
    const FigureSets& earlier_;
    PlayersProfile profile_;
    ExportReading reading_;
    ExportNames names_{reading_, profile_};
    EventReader events_{reading_, names_};
};

}  // namespace

bool isOfReleases(const std::string& column) {
    static const QRegularExpression words("version|build|release", QRegularExpression::CaseInsensitiveOption);
    return words.match(QString::fromStdString(column)).hasMatch();
}

ExportReading readExports(const QStringList& paths, const PlayersAnswers& answers, const FigureSets& earlier,
                          const ReadProgress& progress, const std::stop_token& stop) {
    const QStringList files = exportFilesAmong(paths);
    qint64 all = 1;
    for (const QString& file : files) all += QFileInfo(file).size();
    ExportsReader reader(answers, earlier);
    for (qint64 done = 0; const QString& file : files) {
        reader.read(file, [&](qint64 bytes) {
            if (progress)
                progress(std::min(1.0, static_cast<double>(done + bytes) / static_cast<double>(all)));
            return !stop.stop_requested();
        });
        if (stop.stop_requested()) return {};
        if (reader.hasQuestion()) break;
        done += QFileInfo(file).size();
    }
    return reader.finish(files.front());
}

}  // namespace sw
