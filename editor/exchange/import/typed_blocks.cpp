#include "exchange/import/typed_blocks.h"

#include <QRegularExpression>

namespace sw {

namespace {

std::vector<TextBlock> blocksAt(const QString& text, const QRegularExpression& divider) {
    std::vector<TextBlock> blocks(1);
    for (int line = 1; const QString& row : text.split('\n')) {
        if (const QRegularExpressionMatch match = divider.match(row); match.hasMatch()) {
            if (blocks.back().text.trimmed().isEmpty()) blocks.pop_back();
            blocks.push_back({match.captured(1), {}, line});
        } else {
            blocks.back().text += row + '\n';
        }
        ++line;
    }
    if (blocks.back().text.trimmed().isEmpty()) blocks.pop_back();
    return blocks;
}

}  // namespace

QString tidied(QString text) {
    static const QRegularExpression noText(
        R"(^[ \t]*(```|~~~).*$|[\x{200b}\x{200e}\x{200f}\x{2060}\x{feff}])",
        QRegularExpression::MultilineOption);
    static const QRegularExpression quote(R"([\x{2018}-\x{201f}\x{ab}\x{bb}])");
    static const QRegularExpression space(R"(\p{Zs})");
    static const QRegularExpression dash(R"([\x{2010}-\x{2015}\x{2212}])");
    // One spelling for an accent however it was composed, and for full-width letters.
    text = text.normalized(QString::NormalizationForm_KC);
    return text.remove(noText).replace(quote, "\"").replace(space, " ").replace(dash, "-");
}

std::vector<TextBlock> blocksUnderTitles(const QString& text) {
    static const QRegularExpression title(
        R"(^[\s#*"]*((?:level|stage|puzzle)\s*#?\d+(?:\s*[-:]\s+[^\[\],;/|\t]+?)?)[\s:*",;]*$)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<TextBlock> blocks = blocksAt(text, title);
    // What stands above the first title is the file's own heading.
    if (!blocks.empty() && blocks.front().title.isEmpty() && blocks.front().text.trimmed().count('\n') < 1)
        blocks.erase(blocks.begin());
    return blocks.size() > 1 && !blocks.back().title.isEmpty() ? blocks : std::vector<TextBlock>();
}

std::vector<TextBlock> blocksBetweenBlankLines(const QString& text) {
    static const QRegularExpression blank(R"(^ *$)");
    const std::vector<TextBlock> blocks = blocksAt(text, blank);
    return blocks.size() > 1 ? blocks : std::vector<TextBlock>();
}

QString withoutLineLabels(const QString& text) {
    static const QRegularExpression label(
        R"(^ *(?:[-*] +)?(?:[^\W\d]+ ?)?#?(\d{1,3}) ?(?:[:=]|[.)](?= |$))[ \t]*(.*)$)",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList lines = text.split('\n');
    std::optional<int> last;
    int labelled = 0;
    for (QString& line : lines) {
        const QRegularExpressionMatch match = label.match(line);
        if (!match.hasMatch()) continue;
        // In a spreadsheet, a label has a cell of its own.
        if (match.captured(2).startsWith(',') || match.captured(2).startsWith(';') ||
            (last && match.captured(1).toInt() != *last + 1))
            return text;
        last = match.captured(1).toInt();
        line = match.captured(2).trimmed().isEmpty() ? "-" : match.captured(2);
        ++labelled;
    }
    return labelled > 1 ? lines.join('\n') : text;
}

}  // namespace sw
