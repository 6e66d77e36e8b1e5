#include "exchange/unity/project_scripts.h"

#include <QRegularExpression>

#include "support/files/decoding.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

constexpr const char* kResources = ":/unity";
constexpr const char* kEnumScript = "ColorType.cs";

/// Public, and in no namespace or class.
bool declaresAGlobalEnum(const QString& code) {
    static const QRegularExpression declaration(R"(\bpublic\s+enum\s+ColorType\b)");
    const QString before = code.left(code.indexOf(declaration));
    return code.contains(declaration) && !before.contains("namespace") &&
           before.count('{') == before.count('}');
}

ColorEnum readEnum(const QString& path) {
    return readFileWith([](std::string_view text) { return ColorEnum(textOf(text)); }, path);
}

}  // namespace

ProjectScripts::ProjectScripts(const GameProject& project) : project_(project) {
    static const QRegularExpression ourNamespace(R"(\bnamespace\s+Stackwright\s*[{;])");
    const QStringList names = ourScripts() << kEnumScript;
    for (const QString& file : project.filesInProject(names) + project.filesInFolder(names)) {
        if (std::ranges::count(scripts_, file, &Script::file) > 0) continue;
        QFile source(project.pathOf(file));
        const QString code =
            source.open(QIODevice::ReadOnly) ? codeOf(QString::fromUtf8(source.readAll())) : "";
        scripts_.push_back({file, code, code.contains(ourNamespace)});
    }
    std::ranges::stable_partition(scripts_,
                                  [](const Script& script) { return !script.file.startsWith("../"); });
}

QStringList ProjectScripts::filesWhere(const QString& script, bool isOurs) const {
    QStringList files;
    for (const Script& each : scripts_) {
        if (each.isOurs == isOurs && QFileInfo(each.file).fileName() == script) files << each.file;
    }
    return files;
}

QStringList ProjectScripts::copiesOf(const QString& script) const {
    return filesWhere(script, true);
}

QStringList ProjectScripts::namesakesOf(const QString& script) const {
    return filesWhere(script, false);
}

QString ProjectScripts::placeOf(const QString& script) const {
    if (const QStringList copies = copiesOf(script); !copies.empty()) return copies.front();
    const QString folder = QFileInfo(copiesOf("PuzzleGame.cs").value(0, "Scripts/PuzzleGame.cs")).path();
    const QString file = QDir::cleanPath(folder + "/" + script);
    return QFileInfo::exists(project_.pathOf(file)) ? QDir::cleanPath(folder + "/Stackwright/" + script)
                                                    : file;
}

QString ProjectScripts::enumFile() const {
    const bool hasOurs = std::ranges::any_of(scripts_, &Script::isOurs);
    for (const Script& script :
         copiesOf(kEnumScript).empty() ? std::span(scripts_) : std::span<const Script>()) {
        // Outside the folder, only one that our scripts use already is ours to add to.
        if (script.file.endsWith(kEnumScript) && declaresAGlobalEnum(script.code) &&
            (hasOurs || !script.file.startsWith("../")))
            return script.file;
    }
    return placeOf(kEnumScript);
}

ColorEnum ProjectScripts::colors() const {
    if (const QString path = project_.pathOf(enumFile()); project_.hasFolder() && QFileInfo::exists(path))
        return readEnum(path);
    ColorEnum colors;
    try {
        // So that a value means the same color in both.
        if (const QStringList games = namesakesOf(kEnumScript); !games.empty())
            colors.addMembersOf(readEnum(project_.pathOf(games.front())));
    } catch (const FileError&) {
        return {};
    }
    return colors;
}

std::map<std::string, std::string> ProjectScripts::colorNames() const {
    try {
        return colors().names();
    } catch (const FileError& error) {
        qInfo().noquote() << "Colors are named without" << error.what();
        return {};
    }
}

QStringList ourScripts() {
    return QDir(kResources).entryList({"*.cs"});
}

std::string textOfOurScript(const QString& script) {
    return readTextFile(QDir(kResources).filePath(script));
}

}  // namespace sw
