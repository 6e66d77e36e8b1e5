#pragma once

#include <memory>

#include "players/analytics/fields.h"

namespace sw {

/// Turns JSON into a row's cells. It also opens JSON that stands in a string, and BigQuery's lists of keys
/// and typed values.
class JsonCells {
public:
    struct Result {
        /// Of the value, or up to the fault.
        std::size_t length = 0;
        const char* fault = nullptr;
    };

    explicit JsonCells(Fields& fields);
    ~JsonCells();

    /// Adds the value that the text begins with, as that field.
    Result add(std::string_view text, int field, ExportRow& row);
    /// The same for a cell, which stays text unless it is an object or a list of them.
    void addCell(std::string_view text, int field, ExportRow& row);

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace sw
