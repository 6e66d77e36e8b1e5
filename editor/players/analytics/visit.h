#pragma once

#include "base/figure_set.h"
#include "players/analytics/roles.h"

namespace sw {

/// What an event carries besides its level. Most carry none of it.
struct EventAmounts {
    /// How many events it stands for.
    int count = 1;
    float seconds = 0;
    float continues = 0;
    float boosters = 0;
    float ads = 0;
    float revenue = 0;

    friend bool operator==(const EventAmounts&, const EventAmounts&) = default;
};

/// Millions of these are held at once, so they are small.
struct PlayEvent {
    /// Below this, a time is only the row's number.
    static constexpr std::int64_t kEarliestTime = std::int64_t{1} << 40;
    /// Whether it has the values that `--only` asks for. One that lacks their columns goes with its attempt's
    /// start, if there is one.
    enum class Filter : std::uint8_t { In, Out, LikeItsStartOrIn, LikeItsStartOrOut };

    /// In microseconds.
    std::int64_t time = 0;
    int player = 0;
    /// Among the levels that the export names; -1 for none.
    int level = -1;
    /// Four bits for each column that may tell game modes apart.
    std::uint32_t traits = 0;
    /// Among the log's amounts; 0 for the usual ones.
    int amounts = 0;
    float moves = 0;
    EventKind kind = EventKind::None;
    /// Tells two events of one kind apart.
    std::uint8_t name = 0;
    bool isByOutcome = false;
    Filter filter = Filter::In;

    bool isTimed() const { return time >= kEarliestTime; }
};

/// What an export tells of at all, so that "none" and "not known" stay apart.
struct ExportTells {
    bool starts = false;
    bool losses = false;
    bool quits = false;
    bool bareEnds = false;
    bool continues = false;
    bool boosters = false;
    bool ads = false;
    bool revenue = false;
    /// Its rows stand for many events each, in no order.
    bool onlyCounts = false;

    void note(EventKind kind, bool isByOutcome);
};

/// The totals of one level.
struct LevelSums {
    struct Mean {
        double sum = 0;
        double count = 0;

        void add(double value, double weight) {
            sum += value * weight;
            count += weight;
        }
        void add(const Mean& other) {
            sum += other.sum;
            count += other.count;
        }
        std::optional<double> value() const { return count > 0 ? std::optional(sum / count) : std::nullopt; }
    };

    qint64 attempts = 0;
    qint64 wins = 0;
    qint64 losses = 0;
    qint64 helpedWins = 0;
    /// Of events that name no player.
    qint64 namelessAttempts = 0;
    int players = 0;
    int firstWins = 0;
    int left = 0;
    int reached = 0;
    Mean moves;
    /// As the events give them, and from their times.
    Mean statedSeconds;
    Mean clockedSeconds;
    double continues = 0;
    double boosters = 0;
    double ads = 0;
    double revenue = 0;

    /// Without `left` and `reached`. Throws FormatError past the limit.
    PlayerRecord record(const ExportTells& tells) const;
};

/// All of one player's events on one level, or those of all players where the export names none. The counts
/// do not depend on the events' order, which many exports do not keep.
class Visit {
public:
    explicit Visit(bool isOnePlayer) : isOnePlayer_(isOnePlayer) {}

    void add(const PlayEvent& event, const EventAmounts& amounts);
    bool hasAttempts() const { return hasAttempts_; }
    void addTo(LevelSums& sums, const ExportTells& tells) const;

private:
    /// A game may report the same thing twice: as events of its own, and with either of two endings.
    struct Reported {
        double byEvents = 0;
        std::array<double, 2> byEndings{};

        double most() const { return std::max({byEvents, byEndings[0], byEndings[1]}); }
    };

    void addWin(const PlayEvent& event, const EventAmounts& amounts);
    void noteEnding(const PlayEvent& event, const EventAmounts& amounts);
    qint64 wins() const;

    bool isOnePlayer_;
    bool hasAttempts_ = false;
    qint64 starts_ = 0;
    qint64 quits_ = 0;
    qint64 bareEnds_ = 0;
    /// By the event's name.
    std::array<std::pair<int, qint64>, 4> wins_{};
    /// By whether an outcome told of them.
    std::array<qint64, 2> losses_{};
    std::array<qint64, 2> helpedWins_{};
    bool winsAtOnce_ = false;
    /// Of the attempt that is open.
    bool isHelped_ = false;
    std::optional<std::int64_t> startedAt_;
    Reported continues_;
    Reported boosters_;
    Reported ads_;
    double rewards_ = 0;
    double revenue_ = 0;
    LevelSums::Mean moves_;
    LevelSums::Mean statedSeconds_;
    LevelSums::Mean clockedSeconds_;
};

}  // namespace sw
