#include "players/analytics/event_log.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// The digits of a time that is exact to the second or finer. A day, or what a spreadsheet has rounded,
/// cannot tell two attempts apart.
std::optional<std::uint64_t> instantOf(const QString& text) {
    constexpr int kMostDigits = 19;
    constexpr int kDigitsOfSeconds = 10;
    std::uint64_t number = 0;
    int digits = 0;
    for (const QChar letter : text) {
        if (letter.isDigit() && digits++ < kMostDigits) number = 10 * number + letter.digitValue();
    }
    const bool isCounted = text.size() <= digits + 1;
    if (isCounted ? digits < kDigitsOfSeconds : text.count(':') < 2) return std::nullopt;
    for (; digits < kMostDigits; ++digits) number *= 10;
    return number;
}

}  // namespace

EventLog::Kind EventLog::kindOf(const QString& name) {
    constexpr int kMostKindsKept = 1000;
    if (const auto known = kinds_.constFind(name); known != kinds_.cend()) return *known;
    static const QRegularExpression noise("[^a-z]|level|lvl|stage|progression");
    const QString word = name.toLower().remove(noise);
    const auto isOneOf = [&](const char* words) { return QString(words).split(' ').contains(word); };
    const Kind kind = isOneOf("start started begin")                                            ? Kind::Start
                      : isOneOf("complete completed win won success clear cleared pass passed") ? Kind::Win
                      : isOneOf("fail failed failure lose lost loss quit abandon abandoned")    ? Kind::Loss
                      : isOneOf("end ended finish finished result")                             ? Kind::End
                                                                                                : Kind::Other;
    if (kinds_.size() < kMostKindsKept) kinds_.insert(name, kind);
    return kind;
}

EventLog::Kind EventLog::outcomeIn(const RowCells& cells) {
    static const QStringList yes =
        QString("1 1.0 true yes win won success complete completed pass passed").split(' ');
    static const QStringList no =
        QString("0 0.0 false no lose loss lost fail failed failure quit").split(' ');
    const QString outcome = cells[ColumnRole::Success];
    if (yes.contains(outcome, Qt::CaseInsensitive)) return Kind::Win;
    if (no.contains(outcome, Qt::CaseInsensitive)) return Kind::Loss;
    cells.fail(cells.has(ColumnRole::Success)
                   ? "expected 1 or 0 for the attempt's success, not “" + outcome + "”"
                   : "an attempt ends, and no column “success” says how");
}

void EventLog::add(const PlayersFile& file, const RowCells& cells) {
    const QString name = cells[ColumnRole::Event];
    // GameAnalytics has the level in the event's name, as in Start:World1:Level_001.
    const qsizetype colon = name.indexOf(':');
    Kind kind = cells.has(ColumnRole::Event) ? kindOf(name.left(colon)) : Kind::End;
    if (kind == Kind::Other) return;
    if (kind == Kind::End || (kind == Kind::Win && !cells[ColumnRole::Success].isEmpty()))
        kind = outcomeIn(cells);
    LevelKey key = cells.key();
    if (key.role == ColumnRole::None)
        key = {ColumnRole::AnyKey, colon < 0 ? "" : name.mid(colon + 1), {}, key.version};
    if (key.text.isEmpty()) cells.fail("the event names no level");
    if (events_.size() == kMostEvents)
        cells.fail(QString("more than %L1 events; export fewer days or players").arg(kMostEvents));
    const QString player = cells[ColumnRole::PlayerId];
    const std::optional<std::uint64_t> instant =
        player.isEmpty() ? std::nullopt : instantOf(cells[ColumnRole::Time]);
    events_.push_back(
        {player.isEmpty() ? 0
                          : std::hash<std::u16string_view>()(
                                {QStringView(player).utf16(), static_cast<std::size_t>(player.size())}) |
                                1,
         instant.value_or(events_.size()), figures_.indexOf(key, file, cells.line()),
         static_cast<std::uint16_t>(std::min(65535.0, std::max(0.0, cells[ColumnRole::Moves].toDouble()))),
         kind});
}

void EventLog::finish() {
    std::ranges::sort(events_, {}, &Event::order);
    events_.erase(std::ranges::unique(events_, {}, &Event::order).begin(), events_.end());
    for (auto event = events_.begin(); event != events_.end();) {
        const Event first = *event;
        int starts = 0;
        int losses = 0;
        int counted = 0;
        double moves = 0;
        PlayerRecord record;
        bool winsAtOnce = false;
        for (; event != events_.end() && event->level == first.level && event->player == first.player;
             ++event) {
            starts += event->kind == Kind::Start;
            losses += event->kind == Kind::Loss;
            if (event->kind != Kind::Win) continue;
            winsAtOnce |= record.wins++ == 0 && losses == 0 && starts <= 1;
            counted += event->moves > 0;
            moves += event->moves;
        }
        // An attempt that never ends was given up, and one that never starts began before the export.
        record.attempts = std::max(starts, record.wins + losses);
        if (counted > 0) record.moves = moves / counted;
        if (first.player != 0) {
            record.players = 1;
            record.firstWins = winsAtOnce;
        }
        addUp(figures_[first.level].record, record);
    }
    events_.clear();
}

}  // namespace sw
