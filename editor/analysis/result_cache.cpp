#include "analysis/result_cache.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDirIterator>
#include <QStandardPaths>

#include "format/level_format.h"

namespace sw {

namespace {

/// Raise it with any change to the entries, the solvers, the bots or the survey's effort.
constexpr int kEngineVersion = 3;
constexpr int kDaysKept = 90;
constexpr qint64 kLongestList = 1 << 20;

/// Reads or writes, so that each entry's layout is given once.
class Archive {
public:
    explicit Archive(QFile& file) : stream_(&file), isReading_(file.isReadable()) {}

    bool isSound() const { return stream_.status() == QDataStream::Ok; }

    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

private:
    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void pass(Number& value) {
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): a char is cast back below.
        auto wide = static_cast<std::conditional_t<std::is_floating_point_v<Number>, double, qint64>>(value);
        isReading_ ? stream_ >> wide : stream_ << wide;
        value = static_cast<Number>(wide);
    }
    template <class Value>
    void pass(std::optional<Value>& value) {
        bool isThere = value.has_value();
        pass(isThere);
        if (isThere) pass(value ? *value : value.emplace());
    }
    template <class List>
        requires requires(List list) { list.resize(0); }
    void pass(List& list) {
        qint64 size = std::ssize(list);
        pass(size);
        if (size < 0 || size > kLongestList) return stream_.setStatus(QDataStream::ReadCorruptData);
        list.resize(size);
        for (auto& element : list) pass(element);
    }
    void pass(Move& move) {
        bool isHex = std::holds_alternative<hex::Move>(move);
        pass(isHex);
        if (isHex && isReading_) move = hex::Move();
        if (auto* placement = std::get_if<hex::Move>(&move))
            return (*this)(placement->slot, placement->cell.q, placement->cell.r);
        (*this)(std::get<sort::Move>(move).from, std::get<sort::Move>(move).to);
    }
    void pass(Tally& tally) {
        std::vector<std::int64_t> counts = tally.winningMoves.counts();
        (*this)(tally.runs, counts);
        for (int moves = 0; isReading_ && moves < std::ssize(counts); ++moves)
            tally.winningMoves.add(moves, counts[moves]);
    }
    void pass(Yardstick& yardstick) { (*this)(yardstick.moves, yardstick.basis); }
    void pass(Assessment& assessment) {
        SolveResult& result = assessment.result;
        (*this)(result.status, result.solution, result.lowerBound, result.limit, result.reason,
                assessment.yardstick);
    }
    void pass(Study& study) {
        for (Tally& tally : study.bots) pass(tally);
        (*this)(study.deadEnds, study.needsBooster, study.sighted);
    }
    void pass(HelpedTally& tally) { (*this)(tally.runs, tally.wins, tally.rewardedAds, tally.interstitials); }

    QDataStream stream_;
    bool isReading_;
};

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

}  // namespace

ResultCache::ResultCache()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
              "/Stackwright/results") {}

QByteArray ResultCache::keyOf(Level level) {
    LevelInfo& info = infoOf(level);
    info = {.palette = info.palette,
            .moveLimit = info.moveLimit,
            .unsupported = info.unsupported,
            .solution = info.solution};
    if (auto* board = std::get_if<hex::Level>(&level)) board->flatTop = false;
    return digestOf(QByteArray::number(kEngineVersion) + QByteArray::fromStdString(writeLevel(level)));
}

QString ResultCache::pathFor(const QByteArray& key) const {
    return folder_ + "/" + digestOf(key);
}

template <class Result>
std::optional<Result> ResultCache::find(const QByteArray& key) const {
    QFile file(pathFor(key));
    if (!file.open(QFile::ReadOnly)) return std::nullopt;
    Archive archive(file);
    Result result;
    archive(result);
    return archive.isSound() ? std::optional(std::move(result)) : std::nullopt;
}

template <class Result>
void ResultCache::store(const QByteArray& key, Result result) const {
    QFile file(pathFor(key));
    if (!QDir().mkpath(folder_) || !file.open(QFile::WriteOnly)) return;
    Archive archive(file);
    archive(result);
}

template std::optional<Assessment> ResultCache::find(const QByteArray&) const;
template std::optional<Study> ResultCache::find(const QByteArray&) const;
template std::optional<HelpedTally> ResultCache::find(const QByteArray&) const;
template void ResultCache::store(const QByteArray&, Assessment) const;
template void ResultCache::store(const QByteArray&, Study) const;
template void ResultCache::store(const QByteArray&, HelpedTally) const;

void ResultCache::prune() const {
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-kDaysKept);
    for (QDirIterator entries(folder_, QDir::Files); entries.hasNext();) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.lastModified() < oldest)
            QFile::remove(entry.filePath());
    }
}

}  // namespace sw
