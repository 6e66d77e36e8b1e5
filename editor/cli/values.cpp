#include "cli/values.h"

#include <fmt/format.h>

#include <QJsonArray>
#include <QJsonDocument>

#include "json/writer.h"

namespace sw::cli {

std::string jsonOf(std::optional<int> number) {
    return number ? std::to_string(*number) : "null";
}

std::string jsonOf(std::optional<double> number) {
    return number ? fmt::format("{:.9g}", *number) : "null";
}

std::string jsonOf(Interval interval) {
    return fmt::format("[{:.9g}, {:.9g}]", interval.low, interval.high);
}

std::string jsonOf(const std::optional<StarThresholds>& stars) {
    return stars ? json::ObjectWriter().number("three", stars->three).number("two", stars->two).onOneLine()
                 : "null";
}

std::string jsonOfValue(const QVariant& value) {
    return QJsonDocument(QJsonArray{QJsonValue::fromVariant(value)})
        .toJson(QJsonDocument::Compact)
        .mid(1)
        .chopped(1)
        .toStdString();
}

std::string jsonOfSpread(const Histogram& histogram) {
    if (histogram.total() == 0) return "null";
    return json::ObjectWriter()
        .number("min", histogram.percentile(0))
        .number("p10", histogram.percentile(10))
        .number("median", histogram.percentile(50))
        .number("p90", histogram.percentile(90))
        .number("max", histogram.percentile(100))
        .raw("mean", jsonOf(histogram.mean()))
        .onOneLine();
}

std::string jsonMilliseconds(double milliseconds) {
    return fmt::format("{:.3f}", milliseconds);
}

void addAssumed(json::ObjectWriter& line, const std::vector<std::string>& assumed) {
    if (!assumed.empty()) line.raw("assumed", json::inlineList(json::each(assumed, json::quote)));
}

void addAssumed(json::ObjectWriter& line, const LevelInfo& info) {
    if (info.origin) addAssumed(line, info.origin->assumed);
}

std::string cellOf(std::optional<int> number) {
    return number ? std::to_string(*number) : "-";
}

std::string percent(double share) {
    return share > 0 && share < 0.001 ? fmt::format("{:.2g}%", 100 * share)
                                      : fmt::format("{:.1f}%", 100 * share);
}

std::string percent(Interval interval) {
    return fmt::format("{:.1f}-{:.1f}%", 100 * interval.low, 100 * interval.high);
}

std::string duration(double milliseconds) {
    return milliseconds < 1000 ? fmt::format("{:.1f} ms", milliseconds)
                               : fmt::format("{:.1f} s", milliseconds / 1000);
}

Exit exitFor(SolveStatus status) {
    if (status == SolveStatus::Unsolvable) return Exit::CheckFailed;
    return status == SolveStatus::Unknown ? Exit::LimitReached : Exit::Done;
}

std::string jsonOf(const QStringList& sentences) {
    return json::inlineList(
        json::each(sentences, [](const QString& sentence) { return json::quote(sentence.toStdString()); }));
}

}  // namespace sw::cli
