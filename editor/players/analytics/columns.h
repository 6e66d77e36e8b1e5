#pragma once

#include <array>
#include <vector>

#include <QStringList>

namespace sw {

enum class ColumnRole {
    None,
    AnyKey,  ///< its id, name or number, whichever fits
    Id,
    Name,
    Number,
    Version,
    Attempts,
    Wins,
    Losses,
    WinRate,
    Players,
    Moves,
    Segment,  ///< such as the platform; rows that differ in it are added up
    Event,
    Success,
    PlayerId,
    Time,
};

inline constexpr std::array kColumnRoleNames{
    "Not used", "Level",       "Level's id", "Level's name", "Level's number", "Level's version", "Attempts",
    "Wins",     "Losses",      "Win rate",   "Players",      "Moves",          "Split by",        "Event",
    "Success",  "Player's id", "Time"};

/// An analytics export, and which of its columns is which.
struct PlayersFile {
    QString path;
    /// The rows that come before the figures.
    int titleRows = 0;
    /// These have one entry for each column.
    QStringList headings;
    QStringList examples;
    std::vector<ColumnRole> roles;

    /// -1 if there is none.
    int columnOf(ColumnRole role) const;
    /// The one that names a row's level; None if there is none.
    ColumnRole keyRole() const;
    /// Whether each row is one start or end of an attempt, and not a total.
    bool holdsEvents() const;
    bool holdsTotals() const;
};

/// By the headings. Throws FileError only for a file that is no table at all, or has two of one heading.
PlayersFile guessColumns(const QString& path);

}  // namespace sw
