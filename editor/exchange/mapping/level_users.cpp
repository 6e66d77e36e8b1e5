#include "exchange/mapping/level_users.h"

#include <unordered_map>

#include <QRegularExpression>

#include "exchange/mapping/counters.h"
#include "support/files/pack_listing.h"

namespace sw {

namespace {

/// All of a file, however large; nothing of one that cannot be read.
QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Our own files name levels too.
bool isOurRecord(const QFileInfo& file) {
    return file.fileName().startsWith("stackwright-") || file.dir().exists(kManifestName) ||
           (file.dir().dirName() == "sync" && file.dir().exists(QString("../") + kManifestName));
}

}  // namespace

std::string guidOfFile(const GameProject& project, const QString& file) {
    return guidIn(bytesOf(project.pathOf(file + ".meta")).toStdString());
}

LevelUsers LevelUsers::of(const GameProject& project, const QStringList& levelFiles) {
    constexpr std::size_t kGuidLetters = 32;
    constexpr qsizetype kMostListBytes = 1 << 20;
    static const QRegularExpression word(R"([^\n"',:/\[\]{}]+)");
    std::unordered_map<std::string, QString> guids;
    QHash<QString, QString> names;
    for (const QString& file : levelFiles) {
        guids[guidOfFile(project, file)] = file;
        for (const QString& name : {QFileInfo(file).fileName(), QFileInfo(file).completeBaseName()}) {
            if (!DataNode::bare(name.toStdString()).asNumber()) names[name] = file;
        }
    }
    guids.erase("");
    const QSet<QString> levels(levelFiles.begin(), levelFiles.end());
    LevelUsers users;
    for (const QString& file : project.filesInProject({"*.asset", "*.prefab", "*.unity", "*.json"})) {
        const bool isData = file.endsWith(".asset") || file.endsWith(".json");
        if ((guids.empty() && !isData) || isOurRecord(QFileInfo(project.pathOf(file)))) continue;
        const QByteArray bytes = bytesOf(project.pathOf(file));
        const std::string_view text(bytes.constData(), bytes.size());
        // Addressables write the key in capitals.
        for (const std::string_view key : {"guid: ", "GUID: "}) {
            for (auto at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
                const auto found = guids.find(std::string(text.substr(at + key.size(), kGuidLetters)));
                if (found == guids.end() || found->second == file) continue;
                users.byGuid[file].insert(found->second);
                const std::size_t path = text.rfind("propertyPath:", at);
                if (path != std::string_view::npos &&
                    std::ranges::count(text.substr(path, at - path), '\n') < 4 &&
                    text.substr(path, at - path).find(".Array.data[") != std::string_view::npos)
                    users.overriding = file;
            }
        }
        if (!isData || bytes.size() > kMostListBytes || levels.contains(file)) continue;
        for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromUtf8(bytes))) {
            QString name = match.captured().trimmed();
            if (name.startsWith("- ")) name.remove(0, 2);
            if (names.contains(name)) users.byName[file].insert(names[name]);
        }
    }
    return users;
}

QString LevelUsers::userOf(const QString& levelFile, const std::set<QString>& apartFrom) const {
    for (const auto& [user, used] : byGuid) {
        if (used.contains(levelFile) && !apartFrom.contains(user)) return user;
    }
    return {};
}

NameLoading::NameLoading(const GameProject& project) : project_(project) {}

bool NameLoading::reaches(const QString& file) const {
    static const QRegularExpression loadable(R"(/(?:Resources|StreamingAssets)/(?:.*/)?([^/]+)\z)");
    static const QRegularExpression literal(R"re("[^"\n]*")re");
    const QFileInfo info(QFileInfo(project_.pathOf(file)).absoluteFilePath());
    if (!info.filePath().contains(loadable)) return false;
    if (!literals_) {
        literals_.emplace();
        for (const QString& script : project_.filesInProject({"*.cs"})) {
            if (("/" + script).contains("/Editor/")) continue;
            for (const QRegularExpressionMatch& match :
                 literal.globalMatch(QString::fromUtf8(bytesOf(project_.pathOf(script)))))
                *literals_ += match.captured();
        }
    }
    const QString folder = info.dir().dirName();
    const std::optional<Counted> counted = Counted::in(info.completeBaseName());
    const QString name = counted ? counted->head : info.completeBaseName();
    const auto isSpelled = [&](const QString& words) {
        return literals_->contains("\"" + words) || literals_->contains("/" + words);
    };
    if (folder == "Resources" || folder == "StreamingAssets") return !name.isEmpty() && isSpelled(name);
    return isSpelled(folder + "/") || isSpelled(folder + "\"");
}

}  // namespace sw
