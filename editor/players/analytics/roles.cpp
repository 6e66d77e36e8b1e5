#include "players/analytics/roles.h"

#include <QHash>
#include <QRegularExpression>

namespace sw {
namespace {

using Vocabulary = QHash<QString, RoleGuess>;

/// A word's rank is its place in its list. Those before a "|" all have rank 0, and are equally likely.
Vocabulary vocabularyOf(std::initializer_list<std::pair<ColumnRole, const char*>> own) {
    using enum ColumnRole;
    std::vector<std::pair<ColumnRole, const char*>> lists{
        {Id, "levelid"},
        {Name, "levelname asset assetname levelasset"},
        {Number, "levelnumber levelno levelnum"},
        {AnyLevel, "level lvl levelindex levelidx stage stagenumber stageid puzzle"},
        {PathPart, "progression"},
        {Version, "levelversion levelrevision"},
        {PlayerId,
         "userpseudoid appmetricadeviceid amplitudeid deviceid userid playerid distinctid installationid "
         "profileid user player uid"},
        {Day, "eventdate eventdt date dt day week firstday lastday"},
        {Mode, "mode gamemode playmode levelmode gametype leveltype"},
        {Split,
         "platform os osname operatingsystem device devicecategory country countrycode usercountry region "
         "cohort segment store appversion version build"},
        {Arm,
         "arm abgroup abvariant abvariantid abtestgroup testgroup experimentgroup experimentvariant "
         "firebaseexp"},
        {Moves, "moves avgmoves averagemoves meanmoves medianmoves movesused movecount nummoves"},
        {Seconds,
         "seconds durationseconds durationsec durations duration timespent playtime leveltime avgseconds "
         "avgduration averageduration avgtime"},
        {Milliseconds, "durationms durationmsec timespentms playtimems"},
        {Continues, "continues continuesused continuecount continue revives"},
        {Boosters, "boosters boostersused boosterused boostercount powerups powerupsused"},
        {Ads, "ads adswatched adsshown adviews adcount adimpressions"},
        {Dollars, "eventvalueinusd revenueusd"},
        {Revenue, "revenue"}};
    lists.insert(lists.end(), own);
    Vocabulary words;
    for (const auto& [role, list] : lists) {
        const QStringList all = QString(list).split(' ');
        const qsizetype equals = all.indexOf('|');
        for (qsizetype place = 0; place < all.size(); ++place)
            words.insert(all[place], {role, static_cast<int>(place < equals ? 0 : place + 1)});
    }
    return words;
}

const Vocabulary& wordsOfEvents() {
    using enum ColumnRole;
    static const Vocabulary words = vocabularyOf(
        {{Event, "eventname eventtype progressionstatus event eventid"},
         {Category, "category"},
         {AdAction, "adaction"},
         {Outcome, "success issuccess result levelresult outcome iswin won win completed passed status"},
         {Count, "eventcount count events cnt n"},
         {Players, "totalusers users activeusers players"},
         {Time,
          "eventtimestamp clientts eventclientts eventtime clienteventtime eventdatetime timestamp "
          "ts time datetime createdat"},
         {Cents, "amount realcurrencyamount"},
         {Currency, "currency realcurrencytype"}});
    return words;
}

const Vocabulary& wordsOfTotals() {
    using enum ColumnRole;
    static const Vocabulary words = vocabularyOf(
        {{Id, "id levelid"},
         {Name, "name levelname asset assetname levelasset file filename"},
         {Number, "levelnumber levelno levelnum number no"},
         {AnyLevel, "level lvl levelindex levelidx index stage stagenumber stageid puzzle"},
         {Version, "levelversion levelrevision revision"},
         {Arm, "variant group"},
         {Attempts, "attempts plays starts tries games | start started levelstarts levelstart"},
         {Wins,
          "wins won completions completes completed | complete win levelcompletes levelcomplete successes "
          "success passes clears userscompleted playerscompleted"},
         {Losses, "fails failures losses lost failed fail loss lose levelfails levelfail"},
         {WinRate,
          "winrate winpercent winspercent successrate successpercent passrate completionrate "
          "completionpercent"},
         {LossRate, "failrate failurerate lossrate loserate failpercent failspercent losspercent"},
         {Players, "players users usersstarted playersstarted uniqueusers uniqueplayers"},
         {FirstWins, "firstwins"},
         {Reached, "starters"},
         {Left, "neverstartednext"},
         {HelpedWins, "helpedwins winswithhelp"}});
    return words;
}

QString lettersOf(const QString& text) {
    static const QRegularExpression others("[^a-z]");
    return text.toLower().replace('%', "percent").remove(others);
}

struct FieldPath {
    QString word;
    bool isOfThePlayer = false;
    /// One of an event's own parameters, and not of the vendor's envelope.
    bool isParameter = false;
};

FieldPath fieldPathOf(const QString& name) {
    constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression ofThePlayer(
        R"(^(user[_ ]?(properties|meta|ltv)|groups?([_ ]properties)?|device|geo|app_info|\w*traffic_source\w*|privacy_info|ecommerce|plan)\.|^user_?propert(y|ies)_)",
        kAnyCase);
    static const QRegularExpression envelope(R"(^data\.)", kAnyCase);
    static const QRegularExpression parents(R"(^([\w$ ]+\.)+(?=[\w$])|^(event_?)?(params?|properties)_)",
                                            kAnyCase);
    const QString own = QString(name).remove(envelope);
    const QString leaf = QString(own).remove(parents);
    return {lettersOf(leaf), own.contains(ofThePlayer), leaf != own};
}

template <class Value, std::size_t Size>
std::optional<Value> valueNamed(const std::array<RoleName, Size>& names, std::string_view key) {
    const auto found = std::ranges::find(names, key, &RoleName::key);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Value>(found - names.begin()));
}

using KindWords = QHash<QString, EventKind>;

KindWords kindWordsOf(std::initializer_list<std::pair<EventKind, const char*>> lists) {
    KindWords words;
    for (const auto& [kind, list] : lists) {
        for (const QString& word : QString(list).split(' ')) words.insert(word, kind);
    }
    return words;
}

EventKind kindOfAttemptWord(const QString& letters) {
    using enum EventKind;
    static const KindWords words = kindWordsOf(
        {{Start, "start started begin"},
         {Win, "complete completed win won success succeeded clear cleared pass passed victory solved"},
         {Loss, "fail failed failure lose lost loss defeat"},
         {Quit,
          "quit abandon abandoned leave left exit giveup gaveup restart restarted retry reset skip skipped"},
         {End, "end ended finish finished result"}});
    return words.value(letters);
}

}  // namespace

std::optional<ColumnRole> columnRoleNamed(std::string_view key) {
    return valueNamed<ColumnRole>(kColumnRoles, key);
}

std::optional<EventKind> eventKindNamed(std::string_view key) {
    return valueNamed<EventKind>(kEventKinds, key);
}

RoleGuess guessRoleInEvents(const QString& name) {
    using enum ColumnRole;
    // A parameter with the name of one of the envelope's fields counts only where that is missing.
    constexpr int kAfterTheEnvelope = 100;
    const FieldPath path = fieldPathOf(name);
    RoleGuess guess = wordsOfEvents().value(path.word);
    if (path.isOfThePlayer) return {guess.role == Arm ? Arm : None, guess.rank, true};
    if (!path.isParameter) return guess;
    if (path.word == "time") return {Seconds, kAfterTheEnvelope};
    if (guess.role == Event || guess.role == PlayerId || guess.role == Time) guess.rank += kAfterTheEnvelope;
    return guess.role == Count || guess.role == Players || guess.role == Category || guess.role == Day
               ? RoleGuess()
               : guess;
}

RoleGuess guessRoleInTotals(const QString& name) {
    static const QRegularExpression counting("^(numberof|num|total|sum|cnt|n)|(count|cnt|total|sum)$");
    const QString word = fieldPathOf(name).word;
    if (wordsOfTotals().contains(word)) return wordsOfTotals().value(word);
    const RoleGuess guess = wordsOfTotals().value(QString(word).remove(counting));
    return guess.role >= ColumnRole::Attempts && guess.role != ColumnRole::Moves &&
                   guess.role != ColumnRole::Seconds
               ? guess
               : RoleGuess();
}

EventKind kindOfEventNamed(const QString& name) {
    using enum EventKind;
    static const KindWords others = kindWordsOf(
        {{Continue,
          "continue continued continueused usecontinue revive revived reviveused extramoves useextramoves "
          "useextrasteps"},
         {Booster,
          "booster boosterused boosteruse usebooster powerup powerupused usepowerup hintused usehint"},
         {Ad,
          "adimpression adshown adshow adsshow adview adviewed adwatched videoadswatch interstitialshown "
          "rewardedshown"},
         {AdReward, "adreward adsrewardreceived"},
         {Purchase, "purchase inapppurchase iap business transaction revenueamount"}});
    static const QRegularExpression noise("level|lvl|stage|progression");
    const QString word = lettersOf(name).remove(noise);
    return others.value(word, kindOfAttemptWord(word));
}

EventKind kindOfOutcome(const QString& word) {
    using enum EventKind;
    static const KindWords truths = kindWordsOf({{Win, "1 1.0 true yes"}, {Loss, "0 0.0 false no"}});
    const EventKind kind = truths.value(word.toLower(), kindOfAttemptWord(lettersOf(word)));
    return kind == End ? None : kind;
}

}  // namespace sw
