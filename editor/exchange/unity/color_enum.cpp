#include "exchange/unity/color_enum.h"

#include <QRegularExpression>
#include <QUrl>

#include "json/format_error.h"

namespace sw {

namespace {

QString identifierFor(const QString& color) {
    static const QRegularExpression gap("[^A-Za-z0-9]+");
    QString identifier;
    for (const QString& word : color.split(gap, Qt::SkipEmptyParts))
        identifier += word[0].toUpper() + word.mid(1);
    return identifier.isEmpty() || identifier[0].isDigit() ? "Color" + identifier : identifier;
}

}  // namespace

ColorEnum::ColorEnum()
    : ColorEnum(
          "// Stackwright adds a member for each new color, and never changes a value.\n"
          "// A comment behind a member gives its color's name, where that is not plain.\n"
          "namespace Stackwright\n{\n    public enum ColorType\n    {\n    }\n}\n") {}

ColorEnum::ColorEnum(QString source) : source_(std::move(source)) {
    parse();
}

void ColorEnum::parse() {
    static const QRegularExpression start(R"(\benum\s+ColorType\b[^{]*\{)");
    static const QRegularExpression token(
        R"(\G\s*(?://[^\n]*|/\*[\s\S]*?\*/|\[[^\]]*\]|(\})|(@?(\w+)(?:\s*=\s*(-?\w+))?)(\s*,)?(?:[ \t]*// color: (\S+))?))");
    members_.clear();
    qsizetype at = start.match(source_).capturedEnd();
    if (at < 0) throw FormatError("", "there is no enum ColorType in it");
    for (;;) {
        const QRegularExpressionMatch match = token.match(source_, at);
        bool isNumber = match.hasMatch();
        const int next = members_.empty() ? 0 : members_.back().value + 1;
        const int value = match.hasCaptured(4) ? match.captured(4).toInt(
                                                     &isNumber, match.captured(4).startsWith("0x") ? 16 : 10)
                                               : next;
        if (!isNumber)
            throw FormatError("line " + std::to_string(source_.left(at).count('\n') + 1),
                              "expected a member of the enum with a plain number");
        if (match.hasCaptured(1)) break;
        at = match.capturedEnd();
        if (!match.hasCaptured(2)) continue;
        members_.push_back({match.captured(3), value,
                            match.hasCaptured(6)
                                ? std::optional(QUrl::fromPercentEncoding(match.captured(6).toUtf8()))
                                : std::nullopt});
        lastEnd_ = match.capturedEnd(2);
        endsInComma_ = match.hasCaptured(5);
    }
    bodyEnd_ = at;
}

int ColorEnum::valueFor(const std::string& color) {
    const QString name = QString::fromStdString(color);
    for (const Member& member : members_) {
        if (member.color.value_or(member.identifier.toLower()) == name) return member.value;
    }
    QString identifier = identifierFor(name);
    while (std::ranges::count(members_, identifier, &Member::identifier) > 0) identifier += '_';
    const int value = members_.empty() ? 0 : std::ranges::max(members_, {}, &Member::value).value + 1;
    add({identifier, value, identifier.toLower() == name ? std::nullopt : std::optional(name)});
    return value;
}

void ColorEnum::addMembersOf(const ColorEnum& other) {
    for (const Member& member : other.members_) add(member);
}

void ColorEnum::add(const Member& member) {
    const QString comment =
        member.color ? " // color: " + QString(QUrl::toPercentEncoding(*member.color)) : "";
    const QString lineBreak = source_.contains('\r') ? "\r\n" : "\n";
    if (source_[bodyEnd_ - 1] == '\r') --bodyEnd_;
    const bool sharesItsLine = !source_.mid(bodyEnd_).startsWith(lineBreak);
    source_.insert(bodyEnd_, lineBreak + "        " + member.identifier + " = " +
                                 QString::number(member.value) + "," + comment +
                                 (sharesItsLine ? lineBreak : ""));
    if (!endsInComma_) source_.insert(lastEnd_, ',');
    parse();
}

std::map<std::string, std::string> ColorEnum::names() const {
    std::map<std::string, std::string> byValue;
    for (const Member& member : members_)
        byValue.try_emplace(std::to_string(member.value),
                            member.color.value_or(member.identifier.toLower()).toStdString());
    return byValue;
}

}  // namespace sw
