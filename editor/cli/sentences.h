#pragma once

#include <QStringList>

#include "json/writer.h"

namespace sw::cli {

/// As JSON.
inline std::string listOf(const QStringList& sentences) {
    return json::inlineList(
        json::each(sentences, [](const QString& sentence) { return json::quote(sentence.toStdString()); }));
}

}  // namespace sw::cli
