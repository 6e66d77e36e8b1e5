#include "made_up_game.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

#include "base/outline.h"
#include "exchange/import/imported_pack.h"
#include "support/property.h"

namespace sw::test {

namespace {

const QStringList& ballColors() {
    static const QStringList colors{"red", "blue", "green"};
    return colors;
}

QJsonObject jsonOfStage(const MadeUpGame::Stage& stage, int number) {
    QJsonArray tubes;
    for (const QString& tube : (stage.board + "//").split('/')) {
        QJsonArray balls;
        for (const QChar ball : tube) balls << ballColors().at(ball.digitValue());
        tubes << balls;
    }
    return {{"levelNumber", number},
            {"title", QString("Level %1").arg(number)},
            {"gold", stage.gold},
            {"tubes", tubes}};
}

MadeUpGame::Stage stageOfJson(const QJsonValue& level, std::size_t number) {
    const QString title = level["title"].toString();
    SW_CLAIM(std::cmp_equal(level["levelNumber"].toInt(), number));
    SW_CLAIM(!title.isEmpty() && (!title.startsWith("Level ") || title == QString("Level %1").arg(number)));
    QStringList tubes;
    for (const QJsonValue tube : level["tubes"].toArray()) {
        QString balls;
        for (const QJsonValue ball : tube.toArray())
            balls += QString::number(ballColors().indexOf(ball.toString()));
        if (!balls.isEmpty()) tubes << balls;
    }
    return {tubes.join('/'), level["gold"].toInt()};
}

QByteArray guidInMeta(const QByteArray& meta) {
    return QByteArray::fromStdString(guidIn(meta.toStdString()));
}

constexpr const char* kFolder = "Assets/Levels/";

}  // namespace

QStringList someBoards(const QString& which) {
    static const QStringList all{"0121/1020/2201", "0021/1220/2101", "1200/2011/0122", "2110/0201/1022",
                                 "0112/2200/1021", "1022/0110/2102", "2012/1100/0221", "0102/1212/2001"};
    QStringList boards;
    for (const QChar digit : which) boards << all.at(digit.digitValue());
    return boards;
}

sort::Level levelOfCode(const BoardCode& code) {
    sort::Level level{.rules = {sort::MoveRule::Run, sort::WinRule::Full}};
    for (const QString& tube : (code + "//").split('/')) {
        Stack& balls = level.containers.emplace_back(sort::Container{4}).items;
        for (const QChar ball : tube)
            balls.push_back(*level.info.palette.intern(ballColors().at(ball.digitValue()).toStdString()));
    }
    return level;
}

BoardCode codeOf(const Level& level) {
    QString code = wordsOf(level).remove("4:").remove(' ').replace('|', '/').chopped(2);
    for (int color = 0; color < ballColors().size(); ++color)
        code.replace(ballColors()[color], QString::number(color));
    return code;
}

MadeUpGame::MadeUpGame(Kind kind, const QStringList& boards) : kind_(kind) {
    files.write("ProjectSettings/ProjectVersion.txt", QByteArray("m_EditorVersion: 2022.3.1f1\n"));
    std::vector<Stage> stages;
    for (const QString& board : boards) stages.push_back({board, 10 * static_cast<int>(stages.size())});
    save(stages);
}

QString MadeUpGame::fileOf(const Stage& stage, int number) const {
    if (kind_ == NumberedFiles) return kFolder + QString("Level_%1.json").arg(number, 2, 10, QChar('0'));
    for (const QFileInfo& meta : QDir(files.path(kFolder)).entryInfoList({"*.meta"})) {
        if (guidInMeta(files.read(kFolder + meta.fileName())) == stage.guid)
            return kFolder + meta.completeBaseName();
    }
    return kFolder + QString("stage_%1.json").arg(100 * made_ + 7 * number % 10);
}

void MadeUpGame::save(std::vector<Stage> stages) {
    if (kind_ == NumberedFiles) {
        for (const QString& file : QDir(files.path(kFolder)).entryList({"Level_*"}))
            QFile::remove(files.path(kFolder + file));
    }
    QJsonArray array;
    QJsonObject keyed;
    QByteArray list;
    for (int number = 1; Stage& stage : stages) {
        const QJsonObject level = jsonOfStage(stage, number);
        array << level;
        keyed["level" + QString::number(number)] = level;
        if (stage.guid.isEmpty()) stage.guid = QByteArray::number(++made_).rightJustified(32, 'a');
        const QString file = fileOf(stage, number++);
        if (kind_ == Array || kind_ == Keys) continue;
        files.write(file, QJsonDocument(level).toJson());
        files.write(file + ".meta", "fileFormatVersion: 2\nguid: " + stage.guid + "\n");
        const QByteArray reference = "{fileID: 4900000, guid: " + stage.guid + ", type: 3}\n";
        list += kind_ == AssetList   ? "  - " + reference
                : kind_ == SceneList ? "  - data: " + reference + "    music: 3\n"
                                     : "  - Levels/" + QFileInfo(file).completeBaseName().toUtf8() + "\n";
    }
    list = assetOf("  levelCount: " + QByteArray::number(stages.size()) + "\n  levels:\n" + list);
    if (kind_ == Array)
        files.write("Assets/levels.json", QJsonDocument(QJsonObject{{"levels", array}}).toJson());
    if (kind_ == Keys) files.write("Assets/levels.json", QJsonDocument(keyed).toJson());
    if (kind_ == AssetList || kind_ == NameList) files.write("Assets/Campaign.asset", list);
    if (kind_ == SceneList)
        files.write("Assets/Main.unity",
                    list.replace("&11400000", "&77") + "--- !u!4 &78\nTransform:\n  m_Father: {fileID: 0}\n");
}

std::vector<MadeUpGame::Stage> MadeUpGame::loadListed(const QString& list) const {
    static const QRegularExpression entry(R"(4900000, guid: (\w+)|- "?Levels/(\w+))");
    std::vector<Stage> stages;
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString(files.read(list)))) {
        const QString file = kind_ == NameList ? kFolder + match.captured(2) + ".json"
                                               : fileOf({.guid = match.captured(1).toUtf8()}, 0);
        stages.push_back(stageOfJson(QJsonDocument::fromJson(files.read(file)).object(), stages.size() + 1));
        stages.back().guid = guidInMeta(files.read(file + ".meta"));
    }
    SW_CLAIM(files.read(list).contains("levelCount: " + QByteArray::number(stages.size()) + "\n"));
    return stages;
}

std::vector<MadeUpGame::Stage> MadeUpGame::load() const {
    if (kind_ >= AssetList)
        return loadListed(kind_ == SceneList ? "Assets/Main.unity" : "Assets/Campaign.asset");
    const QJsonDocument all =
        kind_ == NumberedFiles ? QJsonDocument() : QJsonDocument::fromJson(files.read("Assets/levels.json"));
    std::vector<Stage> stages;
    for (int number = 1;; ++number) {
        const QString file = kind_ == NumberedFiles ? fileOf({}, number) : "";
        const QJsonValue level = kind_ == Array  ? all["levels"][number - 1]
                                 : kind_ == Keys ? all["level" + QString::number(number)]
                                 : QFile::exists(files.path(file))
                                     ? QJsonDocument::fromJson(files.read(file)).object()
                                     : QJsonValue();
        if (!level.isObject()) return stages;
        stages.push_back(stageOfJson(level, number));
        if (kind_ == NumberedFiles)
            SW_CLAIM(!(stages.back().guid = guidInMeta(files.read(file + ".meta"))).isEmpty());
    }
}

QStringList MadeUpGame::play() const {
    QStringList boards;
    for (const Stage& stage : load()) boards << stage.board;
    return boards;
}

PackDesk::PackDesk(const QString& game, const ImportOptions& options) : game_(game) {
    ImportOptions told = options;
    told.rules = {sort::MoveRule::Run, sort::WinRule::Full};
    const Import import = importOf(game, told);
    std::vector<std::string> files;
    std::vector<std::shared_ptr<const Level>> all;
    for (const ImportedLevel& imported : import.levels) {
        levels_[files.emplace_back(std::to_string(files.size() + 1) + ".json")] = imported.level;
        all.push_back(std::make_shared<const Level>(imported.level));
    }
    const ImportedPack made = packOf(import, files, defaultTheme(), false);
    manifest = made.manifest;
    if (made.profile) profile = readProfile(writeProfile(*made.profile));
    records = {recordOf(import, made, packEntriesOf(manifest, all)).value()};
}

PackDesk::PackDesk(const QString& game, const QStringList& boards, ExportTarget target) : game_(game) {
    manifest.exporting.target = target;
    for (const QString& board : boards) add(size(), board);
}

QStringList PackDesk::boards() const {
    QStringList codes;
    for (const std::string& file : manifest.levels) codes << codeOf(levels_.at(file));
    return codes;
}

void PackDesk::edit(int place, const BoardCode& board) {
    LevelInfo info = infoOf(at(place));
    at(place) = levelOfCode(board);
    info.palette = infoOf(at(place)).palette;
    info.solution.reset();
    infoOf(at(place)) = info;
}

void PackDesk::add(int place, const BoardCode& board, const std::string& name) {
    const std::string id = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    LevelInfo& info = infoOf(levels_[id + ".json"] = levelOfCode(board));
    info.id = id;
    info.name = name;
    manifest.levels.insert(manifest.levels.begin() + place, id + ".json");
    tidy(manifest);
}

void PackDesk::remove(int place) {
    manifest.levels.erase(manifest.levels.begin() + place);
    tidy(manifest);
}

void PackDesk::move(int from, int to) {
    const std::string file = manifest.levels.at(from);
    remove(from);
    manifest.levels.insert(manifest.levels.begin() + to, file);
    tidy(manifest);
}

SyncRequest PackDesk::request(std::optional<Winner> winner) const {
    SyncRequest request{.pack = {.folder = game_ + "-pack", .manifest = manifest},
                        .records = records,
                        .folder = game_,
                        .target = manifest.exporting.target,
                        .profile = profile,
                        .choices = {.otherwise = winner}};
    for (const std::string& file : manifest.levels)
        request.sources.push_back(
            {QString::fromStdString(file), std::make_shared<const Level>(levels_.at(file))});
    return request;
}

SyncPlan PackDesk::send(std::optional<Winner> winner) {
    SyncPlan plan = planExport(request(winner));
    if (!plan.refusals.empty()) return plan;
    plan.carryOut();
    records = {plan.record};
    return plan;
}

PackUpdate PackDesk::fetch(std::optional<Winner> winner) {
    PackUpdate update = planUpdate(request(winner));
    manifest = update.manifest;
    for (const auto& [file, level] : update.levels) levels_[file] = level;
    records = {update.record};
    return update;
}

QMap<QString, QByteArray> contentsOf(const QString& folder) {
    QMap<QString, QByteArray> contents;
    for (QDirIterator found(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         found.hasNext();) {
        QFile file(found.next());
        SW_CLAIM(file.open(QIODevice::ReadOnly));
        contents[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
    }
    return contents;
}

}  // namespace sw::test
