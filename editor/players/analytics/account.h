#pragma once

#include <array>
#include <string>
#include <vector>

#include <QStringList>

#include "players/analytics/roles.h"

namespace sw {

/// Why a row was not used.
enum class LeftOut {
    Broken,
    NoLevel,
    UnknownOutcome,
    OtherEvent,
    OutsideALevel,
    OtherCurrency,
    Repeat,
    OtherValue,
    Total,
    NoAttempts,
    OlderVersion,
    NotInThePack,
};

/// What became of each row, column and event of an import.
struct Account {
    struct Reason {
        qint64 rows = 0;
        /// Such as "week1.csv, line 9"; empty where no one row is to blame.
        QString first;
    };
    struct Column {
        /// More than these are not kept.
        static constexpr int kMostValues = 14;

        QString name;
        ColumnRole role = ColumnRole::None;
        /// It is no parameter of an event.
        bool isOfThePlayer = false;
        /// The rows that have a value in it.
        qint64 rows = 0;
        std::vector<std::string> values;
        bool hasMoreValues = false;

        /// Counts the row. Returns the value's place in `values` from 1, or one past the most.
        int note(std::string_view value);
        QString example() const {
            return values.empty() ? QString() : QString::fromStdString(values.front());
        }
    };
    struct Event {
        /// With its outcome, if that decides: "level_end:win".
        QString name;
        EventKind kind = EventKind::None;
        /// It ends an attempt with an outcome, and not by its name alone.
        bool isByOutcome = false;
        bool isAnswered = false;
        qint64 count = 0;
        qint64 withLevel = 0;
        qint64 withOutcome = 0;
    };

    qint64 rows = 0;
    std::array<Reason, static_cast<std::size_t>(LeftOut::NotInThePack) + 1> reasons;
    std::vector<Column> columns;
    std::vector<Event> events;

    Reason& operator[](LeftOut reason) { return reasons.at(static_cast<std::size_t>(reason)); }
    const Reason& operator[](LeftOut reason) const { return reasons.at(static_cast<std::size_t>(reason)); }
    void leaveOut(LeftOut reason, const QString& path, int line, qint64 count = 1);
    qint64 rowsUsed() const;

    /// Such as "Read 90 rows, and used 80. Left out: 10 of other events."
    QString ofRows() const;
    /// Each with its meaning and its count, the unused last. Empty if there are none.
    QString ofEvents() const;
    QString ofColumns() const;
};

}  // namespace sw
