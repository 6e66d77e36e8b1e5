#include "exchange/mapping/yaml_nodes.h"

#include <QRegularExpression>

#include "base/limits.h"
#include "exchange/mapping/packed_numbers.h"
#include "exchange/mapping/unity_yaml.h"
#include "json/format_error.h"

namespace sw {

namespace {

using Kind = DataNode::Kind;

/// Aliases can make a small file stand for a huge tree.
constexpr int kMostValues = 500'000;

/// yaml-cpp gives the escapes `\_` and `\N` as one byte each, which is no UTF-8.
std::string mendEscapes(const std::string& scalar) {
    std::string text;
    int following = 0;
    for (const unsigned char byte : scalar) {
        if (following == 0 && (byte == 0xA0 || byte == 0x85)) text += '\xC2';
        following = byte >= 0xF0 ? 3 : byte >= 0xE0 ? 2 : byte >= 0xC0 ? 1 : std::max(0, following - 1);
        text += static_cast<char>(byte);
    }
    return text;
}

class Converter {
public:
    explicit Converter(const YamlDocument& document)
        : text_(document.body), firstLine_(document.line), starts_{0} {
        for (std::size_t at = 0; at < text_.size(); ++at) {
            if (text_[at] == '\n') starts_.push_back(at + 1);
        }
    }

    /// The object's members, and where in its text they start.
    std::pair<DataNode, std::size_t> run() {
        const YAML::Node document = parseYaml(text_, firstLine_);
        const YAML::Node members =
            document.IsMap() && document.size() > 0 ? YAML::Node(document.begin()->second) : YAML::Node();
        if (!members.IsMap() || members.Style() == YAML::EmitterStyle::Flow)
            return {DataNode::map(), text_.size()};
        return {convert(members, text_.size(), 0), startOf(members.Mark().line)};
    }

private:
    std::size_t startOf(int line) const {
        return line >= 0 && line < std::ssize(starts_) ? starts_[line] : text_.size();
    }

    /// A value's text runs up to the line on which the next one starts.
    DataNode convert(const YAML::Node& node, std::size_t end, int depth) {
        if (++values_ > kMostValues || depth > kMaxJsonDepth)
            throw FormatError("line " + std::to_string(node.Mark().line + firstLine_),
                              "the asset has too many values, or nests them too deeply");
        DataNode field{node.IsMap()        ? Kind::Map
                       : node.IsSequence() ? Kind::List
                       : node.IsNull()     ? Kind::Null
                       : node.Tag() == "!" ? Kind::Text
                                           : Kind::Bare};
        field.line = node.Mark().line + firstLine_;
        field.spelling.isFlow = node.Style() == YAML::EmitterStyle::Flow;
        if (field.isScalar())
            field.text = field.kind == Kind::Text ? mendEscapes(node.Scalar()) : node.Scalar();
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
            member.line = key.line + firstLine_;
            const std::size_t begin = startOf(key.line) + key.column;
            if (field.spelling.isFlow || begin >= childEnd) continue;
            member.spelling.indent = key.column;
            member.spelling.source = text_.substr(begin, childEnd - begin);
            member.spelling.contents = member.contents();
        }
        return field;
    }

    std::string_view text_;
    int firstLine_;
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

/// Unity leaves its keys bare, such as `<Level>k__BackingField`.
std::string keyOf(const DataNode& member) {
    static const QRegularExpression plain(R"(\A[\w<](?:[\w<>. -]*[\w>])?\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(member.key).contains(plain) ? member.key : quotedIfNeeded(member.key);
}

class Writer {
public:
    explicit Writer(std::string_view lineBreak) : lineBreak_(lineBreak) {}

    /// The first has `firstLead` at the start of its indent.
    std::string members(const DataNode& map, int indent, const std::string& firstLead = {}) const {
        std::string text;
        for (const DataNode& member : map.children) {
            const int column = member.spelling.indent >= 0 ? member.spelling.indent : indent;
            std::string lead = text.empty() ? firstLead : "";
            lead.resize(std::max<std::size_t>(lead.size(), column), ' ');
            text.append(lead).append(write(member, column));
            if (!text.ends_with('\n')) text += lineBreak_;
        }
        return text;
    }

private:
    static bool isInline(const DataNode& field) {
        return field.isScalar() || field.isPacked || field.spelling.isFlow || field.children.empty();
    }

    /// Unity puts the dashes under the list's key; other tools indent them.
    static int dashColumnOf(const DataNode& list, int indent) {
        std::optional<int> least;
        for (const DataNode& element : list.children) {
            if (const int own = isInline(element) ? -1 : element.children.front().spelling.indent; own >= 0)
                least = std::min(least.value_or(own), own);
        }
        return std::max(indent, least.value_or(0) - 2);
    }

    static std::string onOneLine(const DataNode& field) {
        if (field.isPacked) return packed(field.children);
        if (field.kind == Kind::Bare && (field.text == "true" || field.text == "false"))
            return field.text == "true" ? "1" : "0";
        if (field.isScalar()) return field.kind == Kind::Text ? quotedIfNeeded(field.text) : field.text;
        std::string text;
        for (const DataNode& child : field.children)
            text += (text.empty() ? "" : ", ") + (field.kind == Kind::Map ? keyOf(child) + ": " : "") +
                    onOneLine(child);
        return field.kind == Kind::Map ? "{" + text + "}" : "[" + text + "]";
    }

    std::string write(const DataNode& member, int indent) const {
        if (member.isUnchanged()) return member.spelling.source;
        if (isInline(member)) return keyOf(member) + ": " + onOneLine(member);
        std::string text = keyOf(member) + ":" + lineBreak_;
        if (member.kind == Kind::Map) return text + members(member, indent + 2);
        const int column = dashColumnOf(member, indent);
        const std::string dash = std::string(column, ' ') + "- ";
        for (const DataNode& element : member.children) {
            if (element.kind == Kind::Map && !isInline(element)) {
                text += members(element, column + 2, dash);
            } else {
                text.append(dash).append(onOneLine(element)).append(lineBreak_);
            }
        }
        return text;
    }

    std::string lineBreak_;
};

/// Every project has some of TextMesh Pro's, and each takes seconds to parse.
bool isAFont(std::string_view body) {
    return body.find("\n  m_GlyphTable:") != std::string_view::npos;
}

/// Unity's own components, such as a button, have only keys that start with "m_".
bool hasOwnFields(std::string_view body) {
    for (std::size_t at = body.find("\n  "); at != std::string_view::npos; at = body.find("\n  ", at + 1)) {
        const std::string_view line = body.substr(at + 3);
        if (!line.starts_with("m_") && !line.starts_with(' ') && !line.starts_with('-')) return true;
    }
    return false;
}

}  // namespace

std::vector<YamlDocument> yamlDocumentsIn(std::string_view text) {
    static const QRegularExpression header(R"(\A--- !u!(\d+) &(-?\d+)( stripped)?)");
    requireUnityText(text);
    std::vector<YamlDocument> documents;
    std::size_t counted = 0;
    int line = 1;
    for (std::size_t start = text.find("\n--- "); start != std::string_view::npos;) {
        const std::size_t body = text.find('\n', start + 1);
        if (body == std::string_view::npos) break;
        const std::size_t next = text.find("\n--- ", body);
        const QRegularExpressionMatch match =
            header.match(QString::fromUtf8(text.substr(start + 1, body - start)));
        line += static_cast<int>(std::ranges::count(text.substr(counted, body + 1 - counted), '\n'));
        counted = body + 1;
        documents.push_back({static_cast<UnityClass>(match.captured(1).toInt()),
                             match.captured(2).toStdString(), match.hasCaptured(3),
                             text.substr(body + 1, next == std::string_view::npos ? next : next - body),
                             line});
        start = next;
    }
    return documents;
}

DataNode membersOf(const YamlDocument& document) {
    return Converter(document).run().first;
}

GameFile readYamlNodes(std::string_view text) {
    GameFile file{.isYaml = true};
    std::size_t end = 0;
    for (const YamlDocument& document : yamlDocumentsIn(text)) {
        if (document.unityClass != UnityClass::MonoBehaviour || document.isStripped ||
            (document.id != kMainAssetId && !hasOwnFields(document.body)) || isAFont(document.body))
            continue;
        auto [members, start] = Converter(document).run();
        // So that an object that nobody changes keeps every byte, however odd its YAML is.
        members.spelling.source = document.body.substr(start);
        members.spelling.contents = members.contents();
        const auto offset = static_cast<std::size_t>(document.body.data() - text.data());
        file.documents.push_back(
            {std::move(members), std::string(text.substr(end, offset + start - end)), document.id});
        end = offset + document.body.size();
    }
    // A prefab without scripts may still be a board.
    if (file.documents.empty())
        file.documents.push_back({DataNode::map(), std::string(text.substr(0, end = text.size()))});
    file.foot = text.substr(end);
    return file;
}

std::string writeYamlNodes(const DataNode& root, std::string_view lineBreak) {
    return root.isUnchanged() ? root.spelling.source : Writer(lineBreak).members(root, 2);
}

}  // namespace sw
