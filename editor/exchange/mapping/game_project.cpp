#include "exchange/mapping/game_project.h"

#include <QRegularExpression>

#include "support/files/folder_search.h"
#include "support/files/table_text.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

/// The folder need not exist yet.
std::optional<QDir> assetsAround(const QDir& folder, bool looksBelow) {
    std::optional<QDir> outermost;
    for (QString path = folder.absolutePath();; path = QFileInfo(path).path()) {
        const QDir place(path);
        if (place.exists("Assets") && (place.exists("ProjectSettings") || place == folder))
            return QDir(place.filePath("Assets"));
        if (place.dirName() == "Assets") outermost = place;
        if (QFileInfo(path).path() == path) break;
    }
    // A repository often has the project one folder down.
    const auto isAProject = [](const QFileInfo& inner) { return QDir(inner.filePath()).exists("Assets"); };
    return !outermost && looksBelow &&
                   std::ranges::any_of(folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot), isAProject)
               ? folder
               : outermost;
}

/// What lies beside a project's Assets is Unity's, or is generated; and Unity passes over a name that ends in
/// "~".
bool holdsNoGameData(const QFileInfo& folder) {
    static const QStringList unitys{
        "Library", "Temp", "Logs", "obj", "Build", "Builds", "Packages", "ProjectSettings", "UserSettings"};
    return folder.fileName().endsWith('~') || folder.fileName() == "node_modules" ||
           (unitys.contains(folder.fileName()) && folder.dir().exists("Assets"));
}

GameFile readSheet(std::string_view text) {
    const std::vector<TableRow> rows = readTable(text).rows;
    DataNode list = DataNode::list();
    for (std::size_t row = 1; row < rows.size(); ++row) {
        DataNode& cells = list.children.emplace_back(DataNode::map());
        for (qsizetype column = 0; column < rows[0].cells.size(); ++column)
            cells.add(rows[0].cells[column].toStdString(),
                      {.kind = DataNode::Kind::Bare,
                       .text = rows[row].cells.value(column).toStdString(),
                       .line = rows[row].line});
    }
    return {{{std::move(list)}}};
}

/// The start of a file; nothing of one that cannot be read, which then explains nothing.
QByteArray headOf(const QString& path, qint64 bytes) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(bytes, file.size())) : QByteArray();
}

}  // namespace

GameProject::GameProject(const QString& folder)
    : folder_(folder),
      hasFolder_(!folder.isEmpty()),
      assets_(hasFolder_ ? assetsAround(folder_, true) : std::nullopt) {}

std::shared_ptr<GameProject> GameProject::around(const QString& file) {
    auto project = std::make_shared<GameProject>(QFileInfo(file).path());
    project->isShallow_ = true;
    project->assets_ = assetsAround(project->folder_, false);
    return project;
}

QStringList GameProject::filesInFolder(const QStringList& patterns) const {
    if (isShallow_) return folder_.entryList(patterns, QDir::Files);
    return hasFolder_ ? filesUnder(folder_.path(), patterns, holdsNoGameData) : QStringList();
}

QStringList GameProject::filesInProject(const QStringList& patterns) const {
    if (!assets_) return filesInFolder(patterns);
    QStringList files = filesUnder(assets_->path(), patterns, holdsNoGameData);
    for (QString& file : files) file = folder_.relativeFilePath(assets_->absoluteFilePath(file));
    return files;
}

std::shared_ptr<const GameFile> GameProject::file(const QString& name) const {
    const std::scoped_lock lock(mutex_);
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    const bool isSheet =
        name.endsWith(".csv", Qt::CaseInsensitive) || name.endsWith(".tsv", Qt::CaseInsensitive);
    auto contents =
        std::make_shared<const GameFile>(readFileWith(isSheet ? readSheet : GameFile::read, pathOf(name)));
    return files_[name] = std::move(contents);
}

void GameProject::substitute(const QString& name, std::shared_ptr<const GameFile> contents) {
    const std::scoped_lock lock(mutex_);
    files_[name] = std::move(contents);
}

QString GameProject::fileOfGuid(const std::string& guid) const {
    const std::scoped_lock lock(mutex_);
    if (!guids_) {
        guids_.emplace();
        for (const QString& meta : filesInProject({"*.*.meta"}))
            guids_->try_emplace(guidIn(headOf(pathOf(meta), 200).toStdString()), meta.chopped(5));
    }
    const auto found = guids_->find(guid);
    return guid.empty() || found == guids_->end() ? QString() : found->second;
}

const GameScripts& GameProject::scripts() const {
    constexpr qint64 kMostScriptBytes = 1 << 20;
    const std::scoped_lock lock(mutex_);
    if (!scripts_) {
        scripts_.emplace();
        for (const QString& script : filesInProject({"*.cs"}))
            scripts_->add(QString::fromUtf8(headOf(pathOf(script), kMostScriptBytes)));
    }
    return *scripts_;
}

QStringList gameFilePatterns() {
    return {"*.asset", "*.prefab", "*.json", "*.txt", "*.bytes"};
}

std::string guidIn(std::string_view meta) {
    static const QRegularExpression line(R"(^guid: *([0-9a-fA-F]{32})\s*$)",
                                         QRegularExpression::MultilineOption);
    return line.match(QString::fromUtf8(meta)).captured(1).toStdString();
}

}  // namespace sw
