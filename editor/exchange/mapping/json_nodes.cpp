#include "exchange/mapping/json_nodes.h"

#include <array>

#include "json/writer.h"

namespace sw {

namespace {

/// Walks text that has been parsed already, to find how each value is laid out.
class Scanner {
public:
    Scanner(const json::Document& document, std::string_view text) : document_(document), text_(text) {}

    GameFile run() {
        at_ = text_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        skipSpace();
        GameFile file{{{.head = std::string(text_.substr(0, at_))}}};
        file.documents[0].root = value(0);
        file.foot = text_.substr(at_);
        return file;
    }

private:
    void skipSpace() { at_ = text_.find_first_not_of(" \t\r\n:", at_); }

    void skipString() {
        for (++at_; text_[at_] != '"'; ++at_) at_ += text_[at_] == '\\';
        ++at_;
    }

    std::string since(std::size_t start) const { return std::string(text_.substr(start, at_ - start)); }

    DataNode value(std::uint32_t index) {
        using enum DataNode::Kind;
        const json::Document::Node& node = document_.nodes[index];
        DataNode field{std::array{Null, Bare, Bare, Text, List, Map}.at(static_cast<std::size_t>(node.kind)),
                       std::string(document_.view(node.key))};
        field.line = static_cast<int>(node.line);
        const std::size_t start = at_;
        if (field.kind == Text) {
            skipString();
        } else if (field.isScalar()) {
            at_ = std::min(text_.size(), text_.find_first_of(",]} \t\r\n", at_));
        } else {
            readChildren(field, index);
        }
        if (field.kind != Null) field.text = document_.view(node.text);
        field.spelling.source = since(start);
        field.spelling.contents = field.contents();
        return field;
    }

    void readChildren(DataNode& field, std::uint32_t index) {
        std::size_t start = ++at_;
        for (std::uint32_t child = index + 1; child < document_.nodes[index].end;
             child = document_.nodes[child].end) {
            skipSpace();
            if (field.kind == DataNode::Kind::Map) skipString();
            skipSpace();
            const std::string lead = since(start);
            DataNode::Spelling& spelling = field.children.emplace_back(value(child)).spelling;
            spelling.lead = lead;
            start = at_;
            skipSpace();
            if (text_[at_] != ',') continue;
            spelling.trail = since(start);
            start = ++at_;
        }
        skipSpace();
        field.spelling.tail = since(start);
        ++at_;
    }

    const json::Document& document_;
    std::string_view text_;
    std::size_t at_ = 0;
};

std::string write(const DataNode& field) {
    if (field.isUnchanged()) return field.spelling.source;
    if (field.isScalar() || field.spelling.source.empty()) return field.contents();
    std::string text;
    for (const DataNode& child : field.children)
        text += (text.empty() ? "" : ",") + child.spelling.lead + write(child) + child.spelling.trail;
    return field.kind == DataNode::Kind::Map ? "{" + text + field.spelling.tail + "}"
                                             : "[" + text + field.spelling.tail + "]";
}

}  // namespace

GameFile readJsonNodes(std::string_view text) {
    const json::Document document = json::parse(text);
    return Scanner(document, text).run();
}

std::string writeJsonNodes(const DataNode& root) {
    if (!root.spelling.source.empty()) return write(root);
    json::ObjectWriter file;
    for (const DataNode& member : root.children) {
        const bool isBlock = member.kind == DataNode::Kind::List && !member.children.empty() &&
                             !member.children.front().isScalar();
        file.raw(member.key, isBlock ? json::blockList(json::each(member.children, write)) : write(member));
    }
    return file.asFile();
}

}  // namespace sw
