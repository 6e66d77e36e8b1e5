#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <QStringList>

namespace sw {

/// A level as somebody typed it, split into containers and items but not yet understood.
struct TypedText {
    QString title;
    /// As they were written. An empty string is a place without an item.
    std::vector<QStringList> containers;
    /// The line on which each starts.
    std::vector<int> lines;
    /// Of all containers, if the text gives it.
    std::optional<int> count;
    /// How such texts usually run.
    bool isTopFirst = false;
    /// Such as "a container a column".
    QString layout;
};

/// Letters, words, rows in brackets or a spreadsheet. Throws FormatError.
std::vector<TypedText> splitTypedText(std::string_view bytes);

}  // namespace sw
