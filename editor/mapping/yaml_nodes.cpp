#include "mapping/yaml_nodes.h"

#include <QRegularExpression>

#include "format/format_error.h"
#include "mapping/unity_yaml.h"
#include "rules/limits.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

/// Aliases can make a small file stand for a huge tree.
constexpr int kMostValues = 500'000;

class Converter {
public:
    explicit Converter(std::string_view text) : text_(text), starts_{0} {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\n') starts_.push_back(at + 1);
        }
    }

    GameFile run() {
        const YAML::Node behaviour = readBehaviour(text_);
        const std::size_t begin = startOf(behaviour.Mark().line);
        const std::size_t nextDocument = text_.find("\n--- ", begin);
        const std::size_t end = nextDocument == std::string_view::npos ? text_.size() : nextDocument + 1;
        return {convert(behaviour, end, 0), true, std::string(text_.substr(0, begin)),
                std::string(text_.substr(end))};
    }

private:
    std::size_t startOf(int line) const {
        return line >= 0 && line < std::ssize(starts_) ? starts_[line] : text_.size();
    }

    /// A value's text runs up to the line on which the next one starts.
    DataNode convert(const YAML::Node& node, std::size_t end, int depth) {
        if (++values_ > kMostValues || depth > kMaxJsonDepth)
            throw FormatError(placeOf(node), "the asset has too many values, or nests them too deeply");
        DataNode field{node.IsMap()        ? Kind::Map
                       : node.IsSequence() ? Kind::List
                       : node.IsNull()     ? Kind::Null
                       : node.Tag() == "!" ? Kind::Text
                                           : Kind::Bare};
        field.line = node.Mark().line + 1;
        field.spelling.isFlow = node.Style() == YAML::EmitterStyle::Flow;
        if (field.isScalar()) field.text = node.Scalar();
        for (auto child = node.begin(); child != node.end(); ++child) {
            const auto next = std::next(child);
            const std::size_t childEnd =
                next == node.end() ? end : startOf((node.IsMap() ? next->first.Mark() : next->Mark()).line);
            if (node.IsSequence()) {
                field.children.push_back(convert(*child, childEnd, depth + 1));
                continue;
            }
            const YAML::Mark key = child->first.Mark();
            DataNode& member =
                field.add(child->first.Scalar(), convert(child->second, childEnd, depth + 1)).children.back();
            member.line = key.line + 1;
            const std::size_t begin = startOf(key.line) + key.column;
            if (field.spelling.isFlow || begin >= childEnd) continue;
            member.spelling.indent = key.column;
            member.spelling.source = text_.substr(begin, childEnd - begin);
            member.spelling.contents = member.contents();
        }
        return field;
    }

    std::string_view text_;
    std::vector<std::size_t> starts_;
    int values_ = 0;
};

std::string quotedIfNeeded(const std::string& text) {
    static const QRegularExpression plain(
        R"(\A(?!(?:y|n|yes|no|on|off|true|false|null)\z)[a-z](?:[\w ]*\w)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QString words = QString::fromStdString(text);
    if (words.contains(plain)) return text;
    QString escaped;
    for (const uint letter : words.toUcs4()) {
        if (letter == '"' || letter == '\\') escaped += '\\';
        escaped += letter >= ' ' && letter <= '~'
                       ? QString(QChar(letter))
                       : (letter > 0xFFFF ? "\\U" : "\\u") +
                             QString("%1").arg(letter, letter > 0xFFFF ? 8 : 4, 16, QChar('0')).toUpper();
    }
    return '"' + escaped.toStdString() + '"';
}

class Writer {
public:
    explicit Writer(std::string_view lineBreak) : lineBreak_(lineBreak) {}

    /// The first has `firstLead` before it, in place of its indent.
    std::string members(const DataNode& map, int indent, std::string_view firstLead = {}) const {
        std::string text;
        for (const DataNode& member : map.children) {
            const int column = member.spelling.indent >= 0 ? member.spelling.indent : indent;
            const std::string_view lead = text.empty() ? firstLead : "";
            text.append(std::max<std::ptrdiff_t>(0, column - std::ssize(lead)), ' ')
                .append(lead)
                .append(write(member, column));
            if (!text.ends_with('\n')) text += lineBreak_;
        }
        return text;
    }

private:
    static bool isInline(const DataNode& field) {
        return field.isScalar() || field.isPacked || field.spelling.isFlow || field.children.empty();
    }

    static std::string onOneLine(const DataNode& field) {
        if (field.isPacked) return packed(field.children);
        if (field.kind == Kind::Bare && (field.text == "true" || field.text == "false"))
            return field.text == "true" ? "1" : "0";
        if (field.isScalar()) return field.kind == Kind::Text ? quotedIfNeeded(field.text) : field.text;
        std::string text;
        for (const DataNode& child : field.children)
            text += (text.empty() ? "" : ", ") + (field.kind == Kind::Map ? child.key + ": " : "") +
                    onOneLine(child);
        return field.kind == Kind::Map ? "{" + text + "}" : "[" + text + "]";
    }

    std::string write(const DataNode& member, int indent) const {
        if (member.isUnchanged()) return member.spelling.source;
        if (isInline(member)) return member.key + ": " + onOneLine(member);
        std::string text = member.key + ":" + lineBreak_;
        if (member.kind == Kind::Map) return text + members(member, indent + 2);
        for (const DataNode& element : member.children) {
            if (element.kind == Kind::Map && !isInline(element)) {
                text += members(element, indent + 2, "- ");
            } else {
                text.append(indent, ' ').append("- ").append(onOneLine(element)).append(lineBreak_);
            }
        }
        return text;
    }

    std::string lineBreak_;
};

}  // namespace

GameFile readYamlNodes(std::string_view text) {
    return Converter(text).run();
}

std::string writeYamlNodes(const DataNode& root, std::string_view lineBreak) {
    return Writer(lineBreak).members(root, 2);
}

}  // namespace sw
