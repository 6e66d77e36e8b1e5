#include "exchange/mapping/game_scripts.h"

#include <QRegularExpression>

#include "exchange/mapping/field_names.h"

namespace sw {

QString codeOf(QString source) {
    static const QRegularExpression noCode(
        R"(//[^\n]*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])'|#[a-z]+[^\n]*)");
    return source.replace(noCode, " ");
}

void GameScripts::add(const QString& source) {
    static const QRegularExpression flat(R"(flat[ _-]?top|\b(x|q|col|column)\s*(%\s*2|&\s*1)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pointy(R"(pointy|\b(y|z|r|row)\s*(%\s*2|&\s*1)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString code = codeOf(source);
    addEnums(code);
    addClasses(code);
    if (code.contains("Hex")) flatTopVotes_ += static_cast<int>(source.count(flat) - source.count(pointy));
}

void GameScripts::addEnums(const QString& code) {
    static const QRegularExpression declaration(R"(\benum\s+(\w+)\s*(?::\s*([\w.]+)\s*)?\{([^}]*)\})");
    static const QRegularExpression member(R"(\A\s*(?:\[[^\]]*\]\s*)*@?(\w+)\s*(?:=\s*(.*?))?\s*\z)");
    for (const QRegularExpressionMatch& match : declaration.globalMatch(code)) {
        Enum read{match.captured(2)};
        int value = -1;
        for (const QString& entry : match.captured(3).split(',')) {
            const QRegularExpressionMatch parts = member.match(entry);
            bool isKnown = parts.hasMatch();
            const QString number = parts.captured(2);
            value =
                parts.hasCaptured(2) ? number.toInt(&isKnown, number.startsWith("0x") ? 16 : 10) : value + 1;
            // After an expression, the values are not known.
            if (!isKnown) break;
            read.members.try_emplace(std::to_string(value), parts.captured(1).toStdString());
        }
        enums_.try_emplace(match.captured(1), std::move(read));
    }
}

void GameScripts::addClasses(const QString& code) {
    static const QRegularExpression token(
        R"(\b(?:class|struct)\s+(\w+)[^{;]*\{|[{}]|\b(?:List<\s*([\w.]+)\s*>|([\w.]+)\s*(\[\])?)\s+(\w+)\s*(?=;|=[^>]|\{\s*get))");
    // For each open brace, the class whose body it starts.
    std::vector<std::optional<std::size_t>> open;
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        if (match.hasCaptured(1)) {
            open.emplace_back(classes_.size());
            classes_.push_back({match.captured(1)});
        } else if (match.capturedView() == u"{") {
            open.emplace_back();
        } else if (match.capturedView() == u"}") {
            if (!open.empty()) open.pop_back();
        } else if (!open.empty() && open.back()) {
            const QString name = plainKeyOf(match.captured(5).toStdString());
            classesByField_.emplace(name, *open.back());
            classes_[*open.back()].fields.try_emplace(
                name, Field{(match.captured(2) + match.captured(3)).section('.', -1),
                            match.hasCaptured(2) || match.hasCaptured(4)});
        }
    }
}

std::optional<GameScripts::Field> GameScripts::fieldOf(const DataNode& owner, std::string_view path) const {
    const std::size_t dot = path.rfind('.');
    const DataNode* parent = dot == std::string_view::npos ? &owner : owner.at(path.substr(0, dot));
    if (!parent) return std::nullopt;
    const QString key = plainKeyOf(path);
    std::optional<Field> best;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> bestFit;
    for (auto [owners, end] = classesByField_.equal_range(key); owners != end; ++owners) {
        const Class& each = classes_[owners->second];
        const auto shared = std::ranges::count_if(parent->children, [&](const DataNode& member) {
            return each.fields.contains(plainKeyOf(member.key));
        });
        const std::pair fit(shared, -std::ssize(each.fields));
        if (best && fit <= bestFit) continue;
        best = each.fields.at(key);
        bestFit = fit;
    }
    return best;
}

std::map<std::string, std::string> GameScripts::membersOf(const QString& type) const {
    return enums_.contains(type) ? enums_.at(type).members : std::map<std::string, std::string>();
}

std::optional<int> GameScripts::widthOf(const QString& type) const {
    static const std::map<QString, int> widths{{"bool", 1},  {"byte", 1},   {"sbyte", 1}, {"char", 2},
                                               {"short", 2}, {"ushort", 2}, {"int", 4},   {"uint", 4},
                                               {"long", 8},  {"ulong", 8}};
    const auto declared = enums_.find(type);
    if (declared != enums_.end() && declared->second.underlying.isEmpty()) return 4;
    const auto width = widths.find(declared == enums_.end() ? type : declared->second.underlying);
    return width == widths.end() ? std::nullopt : std::optional(width->second);
}

std::string GameScripts::classNames() const {
    std::string names;
    for (const Class& each : classes_) names += each.name.toStdString() + " ";
    return names;
}

}  // namespace sw
