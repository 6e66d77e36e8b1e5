#include "players/analytics/json_cells.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "base/limits.h"

namespace sw {
namespace {

bool looksLikeJson(std::string_view text) {
    return (text.starts_with('{') && text.ends_with('}')) || (text.starts_with('[') && text.ends_with(']'));
}

}  // namespace

// The handler's functions have the names that RapidJSON calls.
// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
class JsonCells::Parser : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Parser> {
public:
    explicit Parser(Fields& fields) : fields_(fields) {}

    Result parse(std::string_view text, int field, ExportRow& row) {
        row_ = &row;
        field_ = field;
        parents_.clear();
        listDepth_ = 0;
        rapidjson::MemoryStream stream(text.data(), text.size());
        const rapidjson::ParseResult result =
            reader_.Parse<rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag>(stream,
                                                                                                     *this);
        if (result.IsError()) return {result.Offset(), rapidjson::GetParseError_En(result.Code())};
        return {stream.Tell()};
    }

    /// Strings that hold JSON, which wait until the text around them has been read.
    std::vector<ExportRow::Cell> nested;

    bool Bool(bool value) { return take(value ? "true" : "false"); }
    bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) { return take({text, size}); }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) { return take({text, size}); }

    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        const std::string_view key(text, size);
        if (listDepth_ == 0) {
            // A cell of BigQuery's CSV wraps its list in the column's own name.
            const bool isWrapper = parents_.size() == 1 && parents_.back() >= 0 &&
                                   fields_.names()[parents_.back()] == QLatin1String(text, size);
            field_ = isWrapper ? parents_.back() : fields_.childOf(parents_.back(), key);
        } else {
            part_ = key == "key"                                ? Part::Key
                    : key == "value" || key.ends_with("_value") ? Part::Value
                                                                : Part::Other;
        }
        return true;
    }

    bool StartObject() { return open(); }
    bool EndObject(rapidjson::SizeType /*members*/) {
        parents_.pop_back();
        if (listDepth_ == 0 || parents_.size() != listDepth_) return true;
        if (!pairKey_.empty()) row_->add(fields_.childOf(parents_.back(), pairKey_), pairValue_);
        pairKey_.clear();
        pairValue_ = {};
        return true;
    }

    bool StartArray() {
        if (listDepth_ == 0) {
            listDepth_ = parents_.size() + 1;
            part_ = Part::Other;
            pairKey_.clear();
            pairValue_ = {};
        }
        return open();
    }
    bool EndArray(rapidjson::SizeType /*elements*/) {
        if (parents_.size() == listDepth_) listDepth_ = 0;
        parents_.pop_back();
        return true;
    }

private:
    /// Of an entry in a list of keys and values. Other lists are passed over.
    enum class Part { Other, Key, Value };

    bool open() {
        parents_.push_back(field_);
        return std::ssize(parents_) <= kMaxJsonDepth;
    }

    bool take(std::string_view text) {
        if (listDepth_ > 0) {
            if (part_ == Part::Key) pairKey_ = text;
            if (part_ == Part::Value) pairValue_ = row_->keep(text);
        } else if (looksLikeJson(text)) {
            nested.push_back({field_, row_->keep(text)});
        } else {
            row_->add(field_, row_->keep(text));
        }
        return true;
    }

    Fields& fields_;
    rapidjson::Reader reader_;
    ExportRow* row_ = nullptr;
    int field_ = Fields::kTop;
    std::vector<int> parents_;
    /// How deep the outermost open list lies; 0 outside one.
    std::size_t listDepth_ = 0;
    Part part_ = Part::Other;
    std::string pairKey_;
    std::string_view pairValue_;
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

JsonCells::JsonCells(Fields& fields) : parser_(std::make_unique<Parser>(fields)) {}

JsonCells::~JsonCells() = default;

JsonCells::Result JsonCells::add(std::string_view text, int field, ExportRow& row) {
    std::vector<ExportRow::Cell>& nested = parser_->nested;
    const Result result = parser_->parse(text, field, row);
    while (!nested.empty()) {
        const ExportRow::Cell cell = nested.back();
        nested.pop_back();
        if (parser_->parse(cell.text, cell.field, row).fault) row.add(cell.field, cell.text);
    }
    return result;
}

void JsonCells::addCell(std::string_view text, int field, ExportRow& row) {
    if (!looksLikeJson(text) || add(text, field, row).fault) row.add(field, text);
}

}  // namespace sw
