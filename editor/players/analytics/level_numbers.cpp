#include "players/analytics/level_numbers.h"

#include <QRegularExpression>

namespace sw {
namespace {

QRegularExpressionMatch lastDigitsIn(const QString& text) {
    static const QRegularExpression last(R"((?<!\d)(\d{1,9})\D*$)");
    return last.match(text);
}

}  // namespace

std::optional<int> levelNumberIn(const QString& text) {
    static const QRegularExpression numbered(R"(^(?:(?:level|lvl)[ _-]?)?(\d{1,9})(?:[.,]0)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = numbered.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<int> lastNumberIn(const QString& text) {
    if (const std::optional<int> number = levelNumberIn(text)) return number;
    const QRegularExpressionMatch match = lastDigitsIn(text);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QString levelBefore(const QString& text) {
    const QRegularExpressionMatch match = lastDigitsIn(text);
    const QString digits = match.captured(1);
    if (digits.toInt() == 0) return {};
    const int width = digits.startsWith('0') ? static_cast<int>(digits.size()) : 0;
    return QString(text).replace(match.capturedStart(1), digits.size(),
                                 QString("%1").arg(digits.toInt() - 1, width, 10, QChar('0')));
}

QString ownPartOf(const QString& text) {
    static const QRegularExpression between("[:/]");
    static const QRegularExpression ending(R"(\.(asset|json|prefab)$)");
    const QStringList parts = QString(text).remove(ending).split(between);
    const auto numbered = std::find_if(parts.rbegin(), parts.rend(),
                                       [](const QString& part) { return levelNumberIn(part).has_value(); });
    return numbered == parts.rend() ? parts.back() : *numbered;
}

}  // namespace sw
