#include "json/document.h"

#include <algorithm>
#include <fmt/format.h>
#include <memory>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "base/limits.h"
#include "json/conflict_markers.h"
#include "json/format_error.h"
#include "json/value.h"

namespace sw::json {
namespace {

/// Feeds the parser and counts lines on the way, since its callbacks carry no position.
class LineCountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    struct Lines {
        std::uint32_t current = 1;
        /// The parser reads one character past a number, which may be a line break.
        std::uint32_t ofLastToken = 1;
    };

    LineCountingIterator(const char* at, Lines* lines) : at_(at), lines_(lines) {}
    reference operator*() const { return *at_; }
    LineCountingIterator& operator++() {
        lines_->ofLastToken = lines_->current;
        lines_->current += *at_++ == '\n';
        return *this;
    }
    bool operator==(const LineCountingIterator& other) const { return at_ == other.at_; }

private:
    const char* at_;
    Lines* lines_;
};

class Builder final : public nlohmann::json::json_sax_t {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    Document build() {
        nlohmann::json::sax_parse(LineCountingIterator(std::to_address(text_.begin()), &lines_),
                                  LineCountingIterator(std::to_address(text_.end()), &lines_), this);
        return std::move(document_);
    }

    bool null() override { return add(Kind::Null, "null"); }
    bool boolean(bool value) override { return add(Kind::Boolean, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return add(Kind::Number, std::to_string(value), static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add(Kind::Number, std::to_string(value), static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& spelling) override {
        // The parser has put the C locale's decimal point into the spelling.
        std::string text = spelling;
        std::ranges::replace(text, ',', '.');
        return add(Kind::Number, text, value);
    }
    bool string(string_t& value) override { return add(Kind::String, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool end_array() override { return close(); }
    bool end_object() override { return close(); }

    bool key(string_t& name) override {
        key_ = store(name);
        if (!open_.back().keys.insert(name).second) {
            add(Kind::Null, {});
            Value(document_, lastNode()).fail(fmt::format("the key {} is given twice", quote(name)));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        refuseConflictMarkers(text_);
        const std::string_view before = text_.substr(0, std::min(position - 1, text_.size()));
        const std::size_t lineStart = before.rfind('\n') + 1;
        failFormat(fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                               before.size() - lineStart + 1),
                   causeOf(error.what(), before.size()));
    }

private:
    struct OpenNode {
        std::uint32_t index = 0;
        std::unordered_set<std::string> keys;
    };

    std::string causeOf(std::string_view message, std::size_t offset) const {
        if (offset == text_.size()) {
            return document_.nodes.empty() ? "there is no JSON in it"
                                           : "the JSON ends too early; was it cut off?";
        }
        constexpr unsigned char kFirstByteNeverInUtf8 = 0xF8;
        if (message.find("ill-formed UTF-8") != std::string_view::npos ||
            static_cast<unsigned char>(text_[offset]) >= kFirstByteNeverInUtf8) {
            return "the text is not UTF-8; save the file with that encoding";
        }
        if (text_[offset] == '/') return "JSON has no comments; put notes in a key such as \"note\"";
        const std::size_t previous = text_.substr(0, offset).find_last_not_of(" \t\r\n");
        if ((text_[offset] == ']' || text_[offset] == '}') && previous < offset && text_[previous] == ',') {
            return "JSON allows no comma before a closing bracket";
        }
        // The library's own words, without its prefix and its echo of raw bytes.
        const std::size_t dash = message.find(" - ");
        message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
        constexpr std::size_t kLongest = 120;
        return fmt::format("not valid JSON: {}",
                           message.substr(0, std::min(message.find("; last read"), kLongest)));
    }

    std::uint32_t lastNode() const { return static_cast<std::uint32_t>(document_.nodes.size() - 1); }

    Document::Text store(std::string_view text) {
        const auto begin = static_cast<std::uint32_t>(document_.pool.size());
        document_.pool += text;
        return {begin, static_cast<std::uint32_t>(text.size())};
    }

    bool add(Kind kind, std::string_view text, double number = 0) {
        document_.nodes.push_back({.kind = kind,
                                   .line = lines_.ofLastToken,
                                   .parent = open_.empty() ? 0 : open_.back().index,
                                   .end = static_cast<std::uint32_t>(document_.nodes.size() + 1),
                                   .key = std::exchange(key_, {}),
                                   .number = number,
                                   .text = store(text)});
        return true;
    }

    bool open(Kind kind) {
        if (std::ssize(open_) == kMaxJsonDepth) {
            failFormat(fmt::format("line {}", lines_.ofLastToken),
                       fmt::format("the JSON is nested deeper than the limit of {}", kMaxJsonDepth));
        }
        add(kind, {});
        open_.push_back({.index = lastNode()});
        return true;
    }

    bool close() {
        document_.nodes[open_.back().index].end = lastNode() + 1;
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    LineCountingIterator::Lines lines_;
    Document document_;
    std::vector<OpenNode> open_;
    Document::Text key_;
};

}  // namespace

Document parse(std::string_view text) {
    if (text.size() > kMaxFileBytes) {
        failFormat({}, fmt::format("larger than the limit of {} MB", kMaxFileBytes >> 20));
    }
    // The parser takes a zero byte for the end, and would drop whatever follows it.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        failFormat(fmt::format("line {}", std::ranges::count(text.substr(0, zero), '\n') + 1),
                   "a zero byte: the file is damaged or not UTF-8 text");
    }
    return Builder(text).build();
}

std::string quote(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace sw::json
