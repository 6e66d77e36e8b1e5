#pragma once

#include "pack/analysis/pack_review.h"

namespace sw {

enum class ReportKind { Html, Csv };
/// By the file's extension. Throws FileError for any other.
ReportKind reportKindOf(const QString& path);

struct ReportSubject {
    QString packName;
    const PackReview& review;
    const std::vector<LevelSource>& sources;
    const Theme& theme;
};

/// A page needs a QGuiApplication. Throws FileError.
void writeReport(const QString& path, const ReportSubject& subject);

}  // namespace sw
