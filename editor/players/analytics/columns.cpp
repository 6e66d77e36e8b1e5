#include "players/analytics/columns.h"

#include <QRegularExpression>

#include "players/analytics/export_rows.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

constexpr int kMostTitleRows = 10;
constexpr int kRowsForExamples = 200;

struct Heading {
    ColumnRole role = ColumnRole::None;
    /// The lowest wins. Two of rank 0 leave no choice.
    int rank = 0;
};

/// By its letters alone.
Heading headingOf(const QString& text) {
    using enum ColumnRole;
    static const QHash<QString, Heading> known = [] {
        QHash<QString, Heading> all;
        for (const auto& [role, plain, others] :
             std::initializer_list<std::tuple<ColumnRole, const char*, const char*>>{
                 {Id, "id levelid", ""},
                 {Name, "name", "levelname asset assetname levelasset file filename"},
                 {Number, "number no levelnumber levelno levelnum", ""},
                 {AnyKey, "level lvl", "levelindex levelidx index stage stagenumber stageid puzzle"},
                 {Version, "", "levelversion levelrevision revision"},
                 {Attempts, "attempts plays starts tries games",
                  "totalattempts levelstarts levelstart startcount started"},
                 {Wins, "wins won completions completes completed",
                  "totalwins levelcompletes levelcomplete completecount successes passes clears "
                  "userscompleted playerscompleted"},
                 {Losses, "", "fails failures losses lost failed levelfails failcount"},
                 {WinRate, "", "winrate win winpercent successrate passrate completionrate"},
                 {Players, "", "players users usersstarted playersstarted uniqueusers uniqueplayers"},
                 {Moves, "moves avgmoves averagemoves meanmoves medianmoves", "movesused movecount nummoves"},
                 {Segment, "",
                  "platform os osname device country region cohort segment group abgroup store date day week "
                  "eventdate appversion version build"},
                 {Event, "", "eventname event eventid eventtype progressionstatus status action"},
                 {Success, "", "success issuccess result outcome iswin"},
                 {PlayerId, "", "userpseudoid userid playerid deviceid distinctid user player uid"},
                 {Time, "", "eventtimestamp clientts timestamp eventtime ts time datetime"}}) {
            for (const QString& name : QString(plain).split(' ', Qt::SkipEmptyParts))
                all.insert(name, {role, role == Name});
            for (int rank = 1; const QString& name : QString(others).split(' ', Qt::SkipEmptyParts))
                all.insert(name, {role, rank++});
        }
        return all;
    }();
    static const QRegularExpression noise(R"(^(event_?params?|params?|data)[._]|[^a-z])");
    return known.value(text.toLower().remove(noise));
}

std::vector<ColumnRole> rolesOf(const TableRow& row) {
    std::vector<Heading> headings;
    for (const QString& cell : row.cells) {
        Heading heading = headingOf(cell);
        const auto rival = std::ranges::find(headings, heading.role, &Heading::role);
        if (heading.role != ColumnRole::None && heading.role != ColumnRole::Segment &&
            rival != headings.end()) {
            if (rival->rank + heading.rank == 0)
                throw FormatError("line " + std::to_string(row.line),
                                  "two columns could be “" + cell.toStdString() + "”");
            (heading.rank < rival->rank ? *rival : heading) = {};
        }
        headings.push_back(heading);
    }
    std::vector<ColumnRole> roles(headings.size());
    std::ranges::transform(headings, roles.begin(), &Heading::role);
    return roles;
}

bool isFigure(const QString& cell) {
    static const QRegularExpression figure(R"(^-?[\d.,]*\d)");
    return cell.contains(figure);
}

/// What the headings leave open, the cells may tell.
void refine(PlayersFile& file, std::span<const TableRow> rows) {
    using enum ColumnRole;
    for (qsizetype column = 0; column < file.headings.size(); ++column) {
        const auto filled = std::ranges::find_if(
            rows, [&](const TableRow& row) { return !row.cells.value(column).isEmpty(); });
        file.examples << (filled == rows.end() ? "" : filled->cells[column]);
    }
    // An event may say how it ended under a heading that a table of totals has for its wins.
    const bool hasEvents =
        file.columnOf(Attempts) < 0 && (file.columnOf(Event) >= 0 || file.columnOf(PlayerId) >= 0);
    for (std::size_t column = 0; column < file.roles.size(); ++column) {
        ColumnRole& role = file.roles[column];
        const QString& example = file.examples[static_cast<qsizetype>(column)];
        if (hasEvents && (role == Wins || role == WinRate))
            role = file.columnOf(Success) < 0 ? Success : None;
        if (hasEvents ? role >= Attempts && role <= Segment && role != Moves : role >= Event) role = None;
        if (!hasEvents && role == None && !example.isEmpty() && !isFigure(example)) role = Segment;
    }
    if (hasEvents && file.columnOf(Id) >= 0 &&
        file.headings[file.columnOf(Id)].compare("id", Qt::CaseInsensitive) == 0)
        file.roles[file.columnOf(Id)] = None;
}

}  // namespace

int PlayersFile::columnOf(ColumnRole role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? -1 : static_cast<int>(found - roles.begin());
}

ColumnRole PlayersFile::keyRole() const {
    using enum ColumnRole;
    for (const ColumnRole role : {Id, Number, AnyKey, Name}) {
        if (columnOf(role) >= 0) return role;
    }
    return None;
}

bool PlayersFile::holdsEvents() const {
    return columnOf(ColumnRole::Event) >= 0 ||
           (columnOf(ColumnRole::Success) >= 0 && keyRole() != ColumnRole::None);
}

bool PlayersFile::holdsTotals() const {
    using enum ColumnRole;
    const auto has = [this](ColumnRole role) { return columnOf(role) >= 0; };
    return keyRole() != None &&
           (has(Attempts) ? has(Wins) || has(Losses) || has(WinRate) : has(Wins) && has(Losses));
}

PlayersFile guessColumns(const QString& path) try {
    using enum ColumnRole;
    ExportRows source(path);
    std::vector<TableRow> rows;
    for (TableRow row; rows.size() < kRowsForExamples && source.read(row);) rows.push_back(row);
    if (rows.empty())
        throw FormatError("line 1", "expected the headings level, attempts and wins, and maybe moves");
    std::optional<PlayersFile> widest;
    for (int title = 0; title < std::min<int>(kMostTitleRows, static_cast<int>(rows.size())); ++title) {
        PlayersFile file{path, title + 1, rows[title].cells, {}, rolesOf(rows[title])};
        refine(file, std::span(rows).subspan(title + 1));
        if (file.holdsTotals() || file.holdsEvents()) return file;
        if (!widest || file.headings.size() > widest->headings.size()) widest = file;
    }
    const QStringList& first = rows.front().cells;
    if (first.size() < 3 || first.size() > 4 || !isFigure(first[1])) return *widest;
    return {
        path, 0, {"1", "2", "3", "4"}, (first + QStringList{""}).first(4), {AnyKey, Attempts, Wins, Moves}};
} catch (const FormatError& error) {
    throw FileError(path, error.what());
}

}  // namespace sw
