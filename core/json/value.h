#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/extra_keys.h"
#include "json/document.h"

namespace sw::json {

/// One value of a document. Each accessor checks type and range, and throws a FormatError that gives
/// the line and the JSON pointer.
class Value {
public:
    explicit Value(const Document& document, std::uint32_t index = 0) : document_(&document), index_(index) {}

    Kind kind() const { return node().kind; }
    std::string_view key() const { return document_->view(node().key); }

    bool boolean() const;
    int integer(int lowest, int highest) const;
    std::uint64_t unsigned64() const;
    double number(double lowest, double highest) const;
    std::string_view string() const;
    /// Which of the names the value is.
    int choice(std::span<const std::string_view> names) const;

    /// A list's elements. `things` names them in the refusal of more than `limit`.
    std::vector<Value> elements(int limit, std::string_view things) const;
    /// A list of exactly `size` elements, described by `shape`.
    std::vector<Value> tuple(int size, std::string_view shape) const;
    std::vector<Value> members() const;

    /// The value as JSON on one line, with the keys of objects sorted.
    std::string canonicalText() const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    const Document::Node& node() const { return document_->nodes[index_]; }
    std::string_view text() const { return document_->view(node().text); }
    std::vector<Value> children(std::size_t most) const;
    std::string pointer() const;
    [[noreturn]] void failExpecting(std::string_view expected) const;

    const Document* document_;
    std::uint32_t index_;
};

/// An object whose known keys are taken one by one; the rest are its extra keys.
class Object {
public:
    explicit Object(Value value) : value_(value), untaken_(value.members()) {}

    /// Nothing when the key is left out or null.
    std::optional<Value> take(std::string_view key);
    Value require(std::string_view key);
    ExtraKeys rest() const;

private:
    Value value_;
    std::vector<Value> untaken_;
};

}  // namespace sw::json
