#pragma once

#include <memory>
#include <optional>

#include "players/analytics/json_cells.h"
#include "support/files/table_text.h"

struct gzFile_s;  // NOLINT(readability-identifier-naming): zlib's.

namespace sw {

/// An analytics export, read a row at a time: a table, JSON lines or a JSON list, plain or gzipped. It throws
/// FormatError.
class ExportRows {
public:
    /// Throws FileError.
    explicit ExportRows(const QString& path);

    /// False at the end.
    bool read(ExportRow& row);
    const Fields& fields() const { return fields_; }
    /// 0 for JSON.
    char separator() const { return table_ ? table_->separator() : '\0'; }
    /// What stands above a table's headings.
    const QString& title() const { return title_; }
    /// Of the file as it lies on the disk.
    qint64 bytesRead() const;
    /// Of the unpacked contents, once all have been read.
    std::uint64_t checksum() const { return unpackedBytes_ << 32 | crc_; }

private:
    /// In a table with a row for each parameter of an event.
    struct ParameterColumn {
        /// The column that names the parameter, and the field that the parameter belongs under.
        int key = -1;
        int parent = Fields::kTop;
    };

    qint64 unpack(char* buffer, qint64 most);
    void readHeadings();
    void findParameterColumns(const QStringList& headings);
    bool readTableRow();
    bool readJoinedRows(ExportRow& row);
    bool continuesTheEvent(const ExportRow& row);
    bool readObject(ExportRow& row);

    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
    std::uint64_t unpackedBytes_ = 0;
    std::uint32_t crc_ = 0;
    TextWindow text_;
    Fields fields_;
    JsonCells json_{fields_};
    bool isInAList_ = false;
    bool hasHadAList_ = false;

    std::optional<TableReader> table_;
    QString title_;
    std::vector<std::string> headings_;
    /// One for each column, or none.
    std::vector<ParameterColumn> parameters_;
    /// The table's current row is the first of the next event.
    bool isRowWaiting_ = false;
};

}  // namespace sw
