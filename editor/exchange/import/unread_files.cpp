#include "exchange/import/unread_files.h"

#include <QImageReader>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_level.h"

namespace sw {

namespace {

enum class FileKind { Data, Prefab, OtherData, Code, Scene, Other };

constexpr const char* kRecordThem = "record some play, and import the recording";
constexpr qint64 kMostScannedBytes = 4 << 20;

const QStringList& codeSuffixes() {
    static const QStringList suffixes{"cs", "js",  "ts",   "tsx", "jsx",   "dart",
                                      "gd", "lua", "java", "kt",  "swift", "cpp"};
    return suffixes;
}

FileKind kindOfSuffix(const QString& suffix) {
    static const QStringList scenes{"unity", "tscn", "scene", "fire"};
    static const QStringList otherData{"xml",  "plist", "tres",   "yaml", "yml",
                                       "toml", "db",    "sqlite", "bin",  "dat"};
    return suffix == "prefab"                           ? FileKind::Prefab
           : gameFilePatterns().contains("*." + suffix) ? FileKind::Data
           : codeSuffixes().contains(suffix)            ? FileKind::Code
           : scenes.contains(suffix)                    ? FileKind::Scene
           : otherData.contains(suffix)                 ? FileKind::OtherData
                                                        : FileKind::Other;
}

/// Finds sort boards in text of any syntax: rows of one length, in which each word comes that many times.
class BoardCounter {
public:
    explicit BoardCounter(std::string_view text) {
        std::size_t start = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '.' || text[at] == '_')
                continue;
            if (at > start) row_.push_back(text.substr(start, at - start));
            start = at + 1;
            if (std::string_view(", \t\"'-").find(text[at]) == std::string_view::npos) endRow();
        }
    }

    int boards() const { return boards_; }

private:
    void endRow() {
        constexpr std::size_t kShortest = 3;
        constexpr std::size_t kLongest = 12;
        const std::vector<std::string_view> row = std::exchange(row_, {});
        if (row.size() < kShortest || row.size() > kLongest) return;
        const auto overflows = [&](std::string_view word) {
            return word != "0" && counts_.contains(word) && counts_[word] >= length_;
        };
        if (row.size() != length_ || std::ranges::any_of(row, overflows)) counts_.clear();
        if (counts_.empty()) isMixed_ = false;
        length_ = row.size();
        for (const std::string_view word : row) ++counts_[word];
        // In a table or a call, all rows differ in the same way.
        isMixed_ |= std::set(row.begin(), row.end()).size() < length_ && row.front() != row.back();
        const auto addsUp = [&](const auto& entry) { return entry.second == length_ || entry.first == "0"; };
        if (counts_.size() < kShortest || !isMixed_ || !std::ranges::all_of(counts_, addsUp)) return;
        ++boards_;
        counts_.clear();
    }

    std::vector<std::string_view> row_;
    std::map<std::string_view, std::size_t> counts_;
    std::size_t length_ = 0;
    bool isMixed_ = false;
    int boards_ = 0;
};

int boardsInFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? BoardCounter(file.read(kMostScannedBytes).toStdString()).boards()
                                          : 0;
}

/// Above 0 if it seems to hold levels: by its boards, or else by its name.
int likelihoodOf(const GameProject& project, const QString& file, FileKind kind) {
    constexpr int kForBoards = 10;
    const QString name = QFileInfo(file).completeBaseName();
    const bool isNamedSo = mentions(name.toStdString(), kLevelWords) || mentions(name.toStdString(), "grid");
    if (kind == FileKind::Scene || kind == FileKind::Prefab) {
        const bool isAmongLevels = mentions(file.section('/', -2).toStdString(), "levels?|lvl|stages?");
        return !isAmongLevels ? 0 : numberIn(name) ? 3 : kind == FileKind::Scene;
    }
    if (const int boards = boardsInFile(project.pathOf(file)); boards > (isNamedSo ? 0 : 1))
        return kForBoards + boards;
    if (kind != FileKind::Code) return isNamedSo ? 2 : 0;
    return isNamedSo && mentions(name.toStdString(), "generat[a-z]*|random[a-z]*|spawn[a-z]*|factory")
               ? 2
               : isNamed(file.section('/', -2, -2).toStdString(), "levels|stages");
}

QString wayInFor(FileKind kind) {
    switch (kind) {
        case FileKind::Data:
        case FileKind::Prefab:
            return QString(
                       "open one in the studio, and say which field is the board; if the game shuffles its "
                       "boards, ") +
                   kRecordThem;
        case FileKind::OtherData:
            return QString("this kind of file is not read; save the levels as JSON, or ") + kRecordThem;
        case FileKind::Code:
            return QString("levels in source code, or from a generator, are not read; ") + kRecordThem;
        case FileKind::Scene: return QString("levels in scenes are not read; ") + kRecordThem;
        case FileKind::Other: break;
    }
    return {};
}

}  // namespace

QString whyNotRead(const QString& suffix) {
    if (suffix.startsWith("xls") || suffix == "ods" || suffix == "numbers")
        return "this is not a text file; save a spreadsheet as CSV";
    if (QImageReader::supportedImageFormats().contains(suffix.toUtf8()) || suffix == "psd" ||
        suffix == "heic")
        return QString("levels are not read from pictures; type the level, or ") + kRecordThem;
    const FileKind kind = kindOfSuffix(suffix);
    return kind == FileKind::Code || kind == FileKind::Scene || suffix == "xml" ? wayInFor(kind) : QString();
}

bool hasSourceCode(const GameProject& project) {
    QStringList patterns = codeSuffixes();
    for (QString& pattern : patterns) pattern.prepend("*.");
    return !project.filesInFolder(patterns << "project.godot" << "pubspec.yaml" << "package.json").empty();
}

QString whereLevelsSeemToBe(const GameProject& project) {
    constexpr qsizetype kMostNamed = 3;
    std::map<FileKind, std::multimap<int, QString, std::greater<>>> found;
    int best = 0;
    for (const QString& file : project.filesInFolder({"*.*"})) {
        const FileKind kind = kindOfSuffix(QFileInfo(file).suffix().toLower());
        const int likelihood = kind == FileKind::Other ? 0 : likelihoodOf(project, file, kind);
        if (likelihood > 0) found[kind].emplace(likelihood, file);
        best = std::max(best, likelihood);
    }
    std::multimap<int, QString, std::greater<>> sentences;
    for (const auto& [kind, files] : found) {
        QStringList names;
        // Names say little beside boards that add up.
        for (const auto& [likelihood, file] : files) {
            if (3 * likelihood > best) names << file;
        }
        if (names.empty()) continue;
        const QString more =
            names.size() > kMostNamed ? QString(" and %1 more").arg(names.size() - kMostNamed) : "";
        sentences.emplace(files.begin()->first,
                          names.mid(0, kMostNamed).join(", ") + more + ": " + wayInFor(kind) + ".");
    }
    QString text = "no level was found that can be read.";
    if (sentences.empty()) return text + " If the game has levels, " + kRecordThem + ".";
    for (QString lead = " They seem to be in "; const auto& [likelihood, sentence] : sentences)
        text += std::exchange(lead, " Or in ") + sentence;
    return text;
}

}  // namespace sw
