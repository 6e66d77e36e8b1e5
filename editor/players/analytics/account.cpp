#include "players/analytics/account.h"

#include <QFileInfo>

namespace sw {
namespace {

constexpr std::array kReasonWords{"not valid JSON",
                                  "without a level",
                                  "with an unknown outcome",
                                  "of other events",
                                  "outside any level",
                                  "with revenue in another currency than US dollars",
                                  "repeated",
                                  "of another mode or value",
                                  "totals of other rows",
                                  "without attempts",
                                  "of an older version of their level",
                                  "about no level of the pack"};

QString usedAndUnused(const QString& what, const QStringList& used, const QStringList& unused) {
    QStringList sentences;
    if (!used.empty()) sentences << what + " used: " + used.join(", ") + ".";
    if (!unused.empty()) sentences << what + " not used: " + unused.join(", ") + ".";
    return sentences.join(' ');
}

}  // namespace

int Account::Column::note(std::string_view value) {
    ++rows;
    if (hasMoreValues && role != ColumnRole::Mode) return kMostValues + 1;
    const auto place = static_cast<int>(std::ranges::find(values, value) - values.begin());
    if (place == kMostValues) {
        hasMoreValues = true;
    } else if (place == std::ssize(values)) {
        values.emplace_back(value);
    }
    return place + 1;
}

void Account::leaveOut(LeftOut reason, const QString& path, int line, qint64 count) {
    Reason& entry = (*this)[reason];
    if (entry.first.isEmpty() && line > 0)
        entry.first = QFileInfo(path).fileName() + ", line " + QString::number(line);
    entry.rows += count;
}

qint64 Account::rowsUsed() const {
    qint64 used = rows;
    for (const Reason& reason : reasons) used -= reason.rows;
    return used;
}

QString Account::ofRows() const {
    QStringList parts;
    for (std::size_t index = 0; const auto& [count, first] : reasons) {
        const bool isExpected = index == static_cast<std::size_t>(LeftOut::OtherEvent);
        const QString part = QString("%L1 ").arg(count) + kReasonWords.at(index++);
        if (count > 0) parts << (first.isEmpty() || isExpected ? part : part + " (first: " + first + ")");
    }
    return QString("Rows read: %L1. Used: %L2.").arg(rows).arg(rowsUsed()) +
           (parts.empty() ? "" : " Left out: " + parts.join("; ") + ".");
}

QString Account::ofEvents() const {
    QStringList used;
    QStringList unused;
    for (const Event& event : events) {
        const QString count = QString("%L1").arg(event.count);
        if (event.kind == EventKind::None) {
            unused << event.name + " (" + count + ")";
        } else {
            used << event.name + " (" + QString::fromUtf8(nameOf(event.kind).key) + ", " + count + ")";
        }
    }
    return usedAndUnused("Events", used, unused);
}

QString Account::ofColumns() const {
    QStringList used;
    QStringList unused;
    for (const Column& column : columns) {
        const QString count = QString("%L1").arg(column.rows);
        if (column.role == ColumnRole::None) {
            unused << column.name + " (" + count + ")";
        } else {
            used << column.name + " (" + QString::fromUtf8(nameOf(column.role).key) + ", " + count + ")";
        }
    }
    return usedAndUnused("Columns", used, unused);
}

}  // namespace sw
