#include "analysis/result_cache.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDirIterator>
#include <QStandardPaths>

#include "format/format_error.h"
#include "format/level_format.h"

namespace sw {
namespace {

/// Raise it with any change to the entries, the solvers, the bots or the survey's effort.
constexpr int kEngineVersion = 1;
constexpr int kDaysKept = 90;

}  // namespace

ResultCache::ResultCache()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/results") {}

QString ResultCache::pathFor(Level level) const {
    LevelInfo& info = infoOf(level);
    info.id.clear();
    info.name.clear();
    info.extra.clear();
    const QByteArray text = QByteArray::number(kEngineVersion) + QByteArray::fromStdString(writeLevel(level));
    return folder_ + "/" + QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
}

std::optional<Assessment> ResultCache::find(const Level& level) const {
    QFile file(pathFor(level));
    if (!file.open(QFile::ReadOnly)) return std::nullopt;
    QDataStream stream(&file);
    Assessment assessment;
    SolveResult& result = assessment.result;
    QByteArray solution;
    QByteArray reason;
    StarThresholds stars;
    bool hasStars = false;
    int basis = 0;
    stream >> result.status >> result.lowerBound >> result.limit >> solution >> reason >> hasStars >>
        stars.three >> stars.two >> basis;
    if (stream.status() != QDataStream::Ok) return std::nullopt;
    try {
        result.solution = readLine(solution.toStdString(), level);
    } catch (const FormatError&) {
        return std::nullopt;
    }
    result.reason = reason.toStdString();
    if (basis >= 0) stars.basis = static_cast<Yardstick::Basis>(basis);
    if (hasStars) assessment.stars = stars;
    return assessment;
}

void ResultCache::store(const Level& level, const Assessment& assessment) const {
    QFile file(pathFor(level));
    if (!QDir().mkpath(folder_) || !file.open(QFile::WriteOnly)) return;
    const SolveResult& result = assessment.result;
    const StarThresholds stars = assessment.stars.value_or(StarThresholds());
    QDataStream stream(&file);
    stream << result.status << result.lowerBound << result.limit
           << QByteArray::fromStdString(writeLine(result.solution))
           << QByteArray::fromStdString(result.reason) << assessment.stars.has_value() << stars.three
           << stars.two << (stars.basis ? static_cast<int>(*stars.basis) : -1);
}

void ResultCache::prune() const {
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-kDaysKept);
    for (QDirIterator entries(folder_, QDir::Files); entries.hasNext();) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.lastModified() < oldest)
            QFile::remove(entry.filePath());
    }
}

}  // namespace sw
