#pragma once

#include <memory>

#include <QFile>

#include "support/files/table_text.h"

namespace sw {

/// An analytics export as rows of cells, read a row at a time: a spreadsheet, or JSON objects, whose keys
/// make the first row. Reading throws FormatError.
class ExportRows {
public:
    /// Throws FileError.
    explicit ExportRows(const QString& path);

    /// False at the end.
    bool read(TableRow& row) { return read_(row); }
    /// None for JSON.
    QChar separator() const { return separator_; }
    qint64 bytesRead() const { return file_.pos(); }

private:
    QFile file_;
    QChar separator_;
    std::function<bool(TableRow&)> read_;
};

}  // namespace sw
