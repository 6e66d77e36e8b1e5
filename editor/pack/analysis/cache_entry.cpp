#include "pack/analysis/cache_entry.h"

#include <QDataStream>
#include <QIODevice>

#include "base/limits.h"

namespace sw {

namespace {

/// Reads or writes, so that each entry's layout is given once.
class Archive {
public:
    Archive(QByteArray& bytes, QIODevice::OpenMode mode)
        : stream_(&bytes, mode), isReading_(mode == QIODevice::ReadOnly) {}

    bool isSound() const { return stream_.status() == QDataStream::Ok && stream_.atEnd(); }

    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

private:
    bool require(bool holds) {
        if (!holds) stream_.setStatus(QDataStream::ReadCorruptData);
        return stream_.status() == QDataStream::Ok;
    }

    template <class Number>
    void passWithin(Number& value, Number least, Number most) {
        using Wide = std::conditional_t<std::is_floating_point_v<Number>, double, qint64>;
        auto wide = static_cast<Wide>(value);
        isReading_ ? stream_ >> wide : stream_ << wide;
        if (require(wide >= static_cast<Wide>(least) && wide <= static_cast<Wide>(most)))
            value = static_cast<Number>(wide);
    }
    template <std::integral Count>
    void pass(Count& count) {
        passWithin<Count>(count, 0, kMaxCount);
    }
    void pass(bool& flag) { passWithin(flag, false, true); }
    void pass(double& share) { passWithin(share, 0.0, 1.0); }
    void pass(std::string& text) {
        QByteArray bytes = QByteArray::fromStdString(text);
        isReading_ ? stream_ >> bytes : stream_ << bytes;
        text = bytes.toStdString();
    }
    template <class Value>
    void pass(std::optional<Value>& value) {
        bool isThere = value.has_value();
        pass(isThere);
        if (isThere) pass(value ? *value : value.emplace());
    }
    template <class Element>
    void pass(std::vector<Element>& list) {
        std::size_t size = list.size();
        pass(size);
        if (!require(!isReading_ || std::cmp_less_equal(size, stream_.device()->bytesAvailable()))) return;
        list.resize(size);
        for (Element& element : list) pass(element);
    }
    void pass(Move& move) {
        static_assert(std::variant_size_v<Move> == 2, "one flag tells the games apart");
        bool isSecondGame = move.index() == 1;
        pass(isSecondGame);
        if (isReading_ && isSecondGame) move.emplace<1>();
        const auto passNumber = [this](int& number, int least, int most) { passWithin(number, least, most); };
        std::visit([&](auto& kind) { forEachNumber(kind, passNumber); }, move);
    }
    void pass(Histogram& histogram) {
        std::vector<std::int64_t> counts = histogram.counts();
        pass(counts);
        for (int value = 0; isReading_ && value < std::ssize(counts); ++value)
            histogram.add(value, counts[value]);
    }
    void pass(Activity& activity) {
        constexpr std::int64_t kMost = std::int64_t{1} << 50;
        for (std::int64_t* count : {&activity.placements, &activity.transfers, &activity.piecesMoved,
                                    &activity.clears, &activity.piecesCleared, &activity.thought})
            passWithin<std::int64_t>(*count, 0, kMost);
    }
    void pass(Tally& tally) {
        (*this)(tally.runs, tally.winningMoves, tally.progressAtLoss, tally.activityInWins, tally.activity);
        require(tally.wins() <= tally.runs);
    }
    void pass(SolveResult& result) {
        passWithin(result.status, SolveStatus::Unknown, SolveStatus::Unsolvable);
        passWithin(result.limit, Limit::None, Limit::Effort);
        (*this)(result.solution, result.lowerBound, result.expanded, result.reason);
    }
    void pass(ModelRuns& play) {
        for (Tally& tally : play.grades) pass(tally);
        (*this)(play.moveLimit, play.losses, play.winningSpread, play.timedWins);
        require(play.winningSpread.size() == (play.timedWins > 0 ? 100U : 0U));
        require(play.losses.size() <= ModelRuns::kLossesKept);
    }

    void pass(HelpedTally& tally) {
        (*this)(tally.losses, tally.rescued, tally.rewardedAds, tally.interstitialsPerAttempt);
        require(tally.rescued <= tally.losses);
    }
    template <class Result>
    void pass(CacheEntry<Result>& entry) {
        passWithin<double>(entry.seconds, 0, kMaxCount);
        pass(entry.result);
    }

    QDataStream stream_;
    bool isReading_;
};

}  // namespace

template <class Result>
std::optional<CacheEntry<Result>> CacheEntry<Result>::of(const QByteArray& bytes) {
    QByteArray source = bytes;
    Archive archive(source, QIODevice::ReadOnly);
    CacheEntry entry;
    archive(entry);
    return archive.isSound() ? std::optional(std::move(entry)) : std::nullopt;
}

template <class Result>
QByteArray CacheEntry<Result>::bytes() const {
    QByteArray bytes;
    CacheEntry entry = *this;
    Archive(bytes, QIODevice::WriteOnly)(entry);
    return bytes;
}

template struct CacheEntry<SolveResult>;
template struct CacheEntry<bool>;
template struct CacheEntry<HelpedTally>;
template struct CacheEntry<ModelRuns>;

}  // namespace sw
