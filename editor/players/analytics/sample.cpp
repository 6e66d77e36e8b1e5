#include "players/analytics/sample.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {

double SampleColumn::share(const Test& holds) const {
    QHash<QString, int> counts;
    for (const QString& value : values) ++counts[value];
    counts.remove({});
    double filled = 0;
    double holding = 0;
    for (auto value = counts.cbegin(); value != counts.cend(); ++value) {
        filled += *value;
        holding += holds(value.key()) ? *value : 0;
    }
    return filled > 0 ? holding / filled : 0;
}

QString SampleColumn::example() const {
    const auto filled = std::ranges::find(values, false, &QString::isEmpty);
    return filled == values.end() ? QString() : *filled;
}

ExportSample::ExportSample(const QStringList& names, const std::deque<ExportRow>& rows)
    : size(std::ssize(rows)) {
    columns.reserve(names.size());
    for (const QString& name : names) columns.push_back({name, QStringList(size)});
    for (qsizetype row = 0; row < size; ++row) {
        for (const auto& [field, text] : rows[row].cells())
            columns[field].values[row] = QString::fromUtf8(text);
    }
}

const SampleColumn* ExportSample::find(ColumnRole role) const {
    const SampleColumn* best = nullptr;
    for (const SampleColumn& column : columns) {
        if (column.guess.role == role && (!best || column.guess.rank < best->guess.rank)) best = &column;
    }
    return best;
}

bool ExportSample::repeatsARow(const std::function<bool(const SampleColumn&)>& isCompared) const {
    QStringList rows(size);
    for (const SampleColumn& column : columns) {
        if (!isCompared(column)) continue;
        for (qsizetype row = 0; row < size; ++row) rows[row] += column.values[row] + '\n';
    }
    return rows.removeDuplicates() > 0;
}

bool isAWholeNumber(const QString& text) {
    static const QRegularExpression whole(R"(^(\d+|\d{1,3}([,.'’ \x{a0}\x{202f}]\d{3})+)([.,]0{1,2})?$)");
    return text.contains(whole);
}

bool isANumber(const QString& text) {
    static const QRegularExpression number(R"(^-?\d[\d,.'’ \x{a0}\x{202f}]*%?$)");
    return text.contains(number);
}

}  // namespace sw
