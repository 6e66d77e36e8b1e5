#pragma once

#include <map>

#include "players/analytics/figures.h"

namespace sw {

/// Adds up one table of totals.
class Sheet {
public:
    Sheet(const PlayersFile& file, QChar separator, FigureList& figures)
        : file_(file), cells_(file), separator_(separator), figures_(figures) {}

    /// These throw FormatError.
    void add(const TableRow& row);
    void finish();

private:
    struct Sums {
        /// By segment.
        QHash<QString, int> lines;
        PlayerRecord parts;
        /// From a row for all segments together.
        PlayerRecord whole;
    };

    PlayerRecord record() const;
    int count(ColumnRole role) const;
    double rate() const;
    std::optional<double> moves() const;

    const PlayersFile& file_;
    RowCells cells_;
    QChar separator_;
    FigureList& figures_;
    /// By the index of their figures.
    std::map<int, Sums> levels_;
};

}  // namespace sw
