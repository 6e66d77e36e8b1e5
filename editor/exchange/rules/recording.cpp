#include "exchange/rules/recording.h"

#include <QFile>
#include <QRegularExpression>

#include "exchange/mapping/json_nodes.h"
#include "games/list_exchange.h"
#include "json/common_keys.h"
#include "support/files/decoding.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

constexpr std::array<std::string_view, 3> kEndNames{"won", "lost", "left"};

/// A level's file has no numbers for colors.
void quoteColorsIn(DataNode& node, bool holdsColors = false) {
    if (holdsColors && node.kind == DataNode::Kind::Bare) node.kind = DataNode::Kind::Text;
    for (DataNode& child : node.children)
        quoteColorsIn(child, holdsColors || child.key == "items" || child.key == "stack" ||
                                 child.key == "only" || child.key == "lockColor" || child.key == "needs");
}

class RecordingReader {
public:
    explicit RecordingReader(QString file) : file_(std::move(file)) {}

    void read(const std::string& text, int line) {
        const json::Document document = json::parse(text);
        const json::Value whole(document);
        json::Object keys(whole);
        if (const auto start = keys.take("start")) return begin(*start, keys.take("level"));
        const auto end = keys.take("end");
        RecordedStep step{.line = line};
        const auto move = keys.take("move");
        const auto refused = keys.take("refused");
        const auto placed = keys.take("place");
        const auto board = keys.take("board");
        if (!end && !move && !refused && !placed && !board)
            whole.fail(R"(expected "start", "move", "refused", "place", "board" or "end")");
        if (games_.empty()) whole.fail(R"(a game must begin with a "start" line)");
        if ((move || refused || placed) && placed.has_value() != hasTray_)
            whole.fail(hasTray_ ? R"(a move of this game has "place" and "on")"
                                : R"(a move of this game is "move" or "refused")");
        if (move || refused) {
            const std::vector<json::Value> ends = (move ? *move : *refused).tuple(2, "[from, to]");
            step.ends = {placeAt(ends[0]), placeAt(ends[1])};
        }
        if (placed) {
            step.placed = stackAt(*placed);
            if (step.placed.empty()) placed->fail("a placed stack needs at least one tile");
            step.ends.to = placeAt(keys.require("on"));
        }
        step.kind = refused          ? RecordedStep::Kind::Refused
                    : move || placed ? RecordedStep::Kind::Played
                                     : RecordedStep::Kind::Change;
        if (step.kind == RecordedStep::Kind::Played && !board)
            whole.fail(R"(a move needs the "board" that it settled on)");
        if (board && !refused) step.board = boardAt(*board);
        if (board || refused) games_.back().steps.push_back(std::move(step));
        if (const int how = end ? end->choice(kEndNames) : 2; how < 2)
            games_.back().end = how == 0 ? Status::Won : Status::Lost;
    }

    Recording take() { return std::move(games_); }

private:
    void begin(const json::Value& value, const std::optional<json::Value>& name) {
        DataNode start = readJsonNodes(value.canonicalText()).root();
        const auto game = std::ranges::find_if(
            kGameMappings, [&](const GameMapping* each) { return start.at(infoOf(each->board).key); });
        if (game == kGameMappings.end()) value.fail(R"(expected a level, with "containers" or "cells")");
        quoteColorsIn(start);
        std::erase_if(start.children, [](const DataNode& member) {
            return member.key == "format" || member.key == "kind" || member.key == "rules";
        });
        start.add("format", DataNode::number(kNewestFormat))
            .add("kind", DataNode::quoted(std::string((*game)->name)));
        RecordedStart read =
            std::visit([&](auto rules) { return readRecordedStart(rules, start); }, (*game)->defaultRules);
        if (const auto reason = whyUnplayable(read.level)) value.fail(*reason);
        if (name)
            infoOf(read.level).name = name->kind() == json::Kind::String ? std::string(name->string())
                                                                         : "Level " + name->canonicalText();
        places_ = std::move(read.places);
        hasTray_ = (*game)->board == Role::Cells;
        games_.push_back({.file = file_, .start = std::move(read.level), .hasPositions = read.hasPositions});
    }

    int placeAt(const json::Value& value) const {
        return places_[value.integer(0, static_cast<int>(places_.size()) - 1)];
    }

    Stack stackAt(const json::Value& list) {
        Stack stack;
        Palette& palette = infoOf(games_.back().start).palette;
        // A container that has left may be written as null.
        if (list.kind() == json::Kind::Null) return stack;
        for (const json::Value& piece : list.elements(hasTray_ ? kMaxStackTiles : kMaxCapacity, "pieces"))
            stack.push_back(piece.kind() == json::Kind::Number
                                ? internColor(piece, piece.canonicalText(), palette)
                                : readColor(piece, palette));
        return stack;
    }

    std::vector<Stack> boardAt(const json::Value& list) {
        const std::vector<json::Value> stacks =
            list.elements(hasTray_ ? kMaxCells : kMaxContainers, "stacks");
        // A booster may add a container.
        while (!hasTray_ && places_.size() < stacks.size())
            places_.push_back(static_cast<int>(places_.size()));
        if (stacks.size() != places_.size())
            list.fail("it has " + std::to_string(stacks.size()) + " stacks, and its game has " +
                      std::to_string(places_.size()) + "; write one for each, even if it is empty or gone");
        std::vector<Stack> board(stacks.size());
        for (std::size_t index = 0; index < stacks.size(); ++index)
            board[places_[index]] = stackAt(stacks[index]);
        return board;
    }

    QString file_;
    Recording games_;
    std::vector<int> places_;
    bool hasTray_ = false;
};

/// A game that is stopped may leave half a line, and go on in the same file when it is started again.
bool isCutOff(const QString& line, const QString& next) {
    return line.startsWith('{') && !line.endsWith('}') && (next.isEmpty() || next.contains("\"start\""));
}

}  // namespace

bool looksLikeRecording(const QString& file, std::string_view bytes) {
    static const QRegularExpression start(
        R"re(\A\x{feff}?\s*\{ *("(level|seconds)" *: *("[^"\n]*"|[\d.]+) *, *)*"start" *: *\{[^\n]*"(containers|cells)")re");
    constexpr std::size_t kHeadBytes = 1024;
    return file.endsWith(".jsonl", Qt::CaseInsensitive) ||
           QString::fromUtf8(bytes.substr(0, kHeadBytes)).contains(start);
}

bool isRecording(const QString& path) {
    QFile file(path);
    constexpr qint64 kHeadBytes = 4096;
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(kHeadBytes) : QByteArray();
    // Analytics come as JSON lines too.
    return looksLikeRecording(QByteArray(head).replace('\0', "").contains("\"start\"") ? path : "",
                              head.toStdString());
}

Recording readRecording(const QString& file, std::string_view bytes) {
    static const QRegularExpression firstLine(R"(\Aline 1\b)");
    const QStringList lines = textOf(bytes).split('\n');
    RecordingReader reader(file);
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty() || (index > 0 && isCutOff(line, lines.value(index + 1).trimmed()))) continue;
        try {
            reader.read(line.toStdString(), index + 1);
        } catch (const FormatError& error) {
            const QString place = QString("line %1").arg(index + 1);
            QString message = error.what();
            throw FormatError(
                "", (message.contains(firstLine) ? message.replace(firstLine, place) : place + ": " + message)
                        .toStdString());
        }
    }
    Recording games = reader.take();
    if (games.empty()) throw FormatError("", "it holds no recorded game");
    return games;
}

Recording readRecordings(const QStringList& paths) {
    Recording all;
    for (const QString& path : paths) {
        for (RecordedGame& game :
             readFileWith([&](std::string_view bytes) { return readRecording(path, bytes); }, path)) {
            if (!all.empty() && game.start.index() != all.front().start.index())
                throw FileError(path, "the recordings are of both kinds of game; give those of one");
            all.push_back(std::move(game));
        }
    }
    return all;
}

std::string recorderScript() {
    return readTextFile(QString(":/recorder/") + kRecorderName);
}

}  // namespace sw
