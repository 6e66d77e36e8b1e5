#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include <QStringList>

namespace sw {

/// The columns of one export. In JSON they are paths such as "event_params.level", and any row may bring a
/// new one.
class Fields {
public:
    static constexpr int kTop = -1;
    /// In place of a field past the limit.
    static constexpr int kNone = -2;

    /// Adds it if it is new.
    int childOf(int parent, std::string_view key);
    const QStringList& names() const { return names_; }
    std::vector<int> topLevel() const;

private:
    struct Children {
        std::vector<std::pair<std::string, int>> fields;
        /// Keys mostly come in the same order, so a search starts after the last one found.
        std::size_t next = 0;
    };

    QStringList names_;
    /// By the parent, from kTop.
    std::vector<Children> children_{1};
};

/// What one row has, by field. Empty and null cells are left out.
class ExportRow {
public:
    struct Cell {
        int field = 0;
        std::string_view text;
    };

    void clear(int line);
    /// The text must last until the next `clear`.
    void add(int field, std::string_view text);
    /// A copy that does.
    std::string_view keep(std::string_view text);

    const std::vector<Cell>& cells() const { return cells_; }
    int line() const { return line_; }

    /// Why it cannot be read, if it cannot.
    const char* fault = nullptr;
    bool hasSurplusCells = false;

private:
    std::vector<Cell> cells_;
    std::deque<std::string> kept_;
    std::size_t keptCount_ = 0;
    int line_ = 0;
};

}  // namespace sw
