#pragma once

#include <vector>

#include <QString>

namespace sw {

/// Without what chats and word processors add: code fences, curly quotes and odd spaces. Lines keep their
/// numbers.
QString tidied(QString text);

struct TextBlock {
    QString title;
    QString text;
    int linesBefore = 0;
};

/// Under lines such as "Level 2". These two give nothing unless there are several.
std::vector<TextBlock> blocksUnderTitles(const QString& text);
std::vector<TextBlock> blocksBetweenBlankLines(const QString& text);
/// Without "Tube 1:", "2." and the like, where they count up; a line that has only its label gets a dash.
QString withoutLineLabels(const QString& text);

}  // namespace sw
