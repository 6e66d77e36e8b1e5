#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sw {

/// A value in a game's own file, YAML or JSON. It remembers how it was written, so that whatever is not
/// changed is written again byte for byte.
struct DataNode {
    enum class Kind { Null, Bare, Text, List, Map };

    /// What only the readers and writers use.
    struct Spelling {
        std::string source;
        /// `contents()` at the time of reading.
        std::string contents;
        /// JSON: what stands before and after it, and before its closing bracket.
        std::string lead;
        std::string trail;
        std::string tail;
        /// YAML: its key's column, and whether it is in braces or brackets.
        int indent = -1;
        bool isFlow = false;
    };

    Kind kind = Kind::Null;
    std::string key;
    std::string text;
    std::vector<DataNode> children;
    int line = 0;
    /// A list of whole numbers that Unity writes as one run of hex digits.
    bool isPacked = false;
    Spelling spelling;

    static DataNode bare(std::string text) { return {.kind = Kind::Bare, .text = std::move(text)}; }
    static DataNode number(long long value) { return bare(std::to_string(value)); }
    static DataNode quoted(std::string text) { return {.kind = Kind::Text, .text = std::move(text)}; }
    static DataNode list() { return {.kind = Kind::List}; }
    static DataNode map() { return {.kind = Kind::Map}; }

    bool isScalar() const { return kind != Kind::List && kind != Kind::Map; }
    /// Whether it is empty, 0 or false throughout.
    bool isBlank() const;
    /// Whether it is Unity's `{fileID: …}`.
    bool isReference() const { return kind == Kind::Map && !children.empty() && children[0].key == "fileID"; }
    std::optional<double> asNumber() const;
    std::optional<int> asInteger() const;
    /// Throws FormatError.
    int integer(int lowest, int highest) const;

    /// Keys with dots between, or "." for itself. Null where there is none.
    const DataNode* at(std::string_view path) const;
    DataNode* at(std::string_view path);

    DataNode& add(std::string name, DataNode value);
    /// These keep its key and its layout.
    void set(const DataNode& value);
    /// In the form that it has: as a flag, in quotes, with leading zeros or with decimals.
    void setInteger(long long value);
    void setChildren(std::vector<DataNode> elements);

    /// As JSON on one line.
    std::string contents() const;
    bool isUnchanged() const { return !spelling.source.empty() && spelling.contents == contents(); }

    [[noreturn]] void fail(const std::string& cause) const;
};

using DataNodes = std::vector<DataNode>;

}  // namespace sw
