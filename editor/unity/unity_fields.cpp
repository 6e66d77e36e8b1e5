#include "unity/unity_fields.h"

#include <QString>

#include "format/format_error.h"
#include "format/level_format.h"

namespace sw {

namespace {

DataNode flag(bool value) {
    return DataNode::bare(value ? "true" : "false");
}

DataNode decimal(double value) {
    return DataNode::bare(QString::number(value, 'g', 8).toStdString());
}

DataNode numbers(const std::vector<int>& values) {
    DataNode list = DataNode::list();
    for (const int value : values) list.add({}, DataNode::number(value));
    list.isPacked = true;
    return list;
}

template <class Enum>
DataNode member(Enum value) {
    return DataNode::number(static_cast<int>(value));
}

DataNode colorOf(Rgb color) {
    DataNode fields = DataNode::map()
                          .add("r", decimal(color.red / 255.0))
                          .add("g", decimal(color.green / 255.0))
                          .add("b", decimal(color.blue / 255.0))
                          .add("a", DataNode::number(1));
    fields.spelling.isFlow = true;
    return fields;
}

class LevelFields {
public:
    LevelFields(const Palette& palette, ColorEnum& colors) {
        for (const std::string& name : palette.names()) values_.push_back(colors.valueFor(name));
    }

    void add(DataNode& fields, const sort::Level& level) const {
        DataNode branches = DataNode::list();
        for (const sort::Container& container : level.containers) {
            DataNode branch = DataNode::map()
                                  .add("capacity", DataNode::number(container.capacity))
                                  .add("initialItems", stack(container.items));
            // Unity leaves a missing field at its default, so a plain branch stays as games know it.
            if (container.lock > 0) branch.add("lockCount", DataNode::number(container.lock));
            if (container.only != kNoColor)
                branch.add("isReserved", flag(true))
                    .add("reservedColor", DataNode::number(values_[container.only]));
            std::vector<int> hidden;
            for (int place = 0; place < kMaxCapacity; ++place) {
                if (container.hidden >> place & 1) hidden.push_back(place);
            }
            if (!hidden.empty()) branch.add("hiddenPlaces", numbers(hidden));
            if (container.startsRow) branch.add("startsRow", flag(true));
            branches.add({}, std::move(branch));
        }
        fields.add("branchCount", DataNode::number(std::ssize(level.containers)))
            .add("colorCount", DataNode::number(std::ssize(values_)));
        fields
            .add("emptyBranchCount",
                 DataNode::number(std::ranges::count(level.containers, Stack(), &sort::Container::items)))
            .add("branches", std::move(branches));
        fields.add("moveRule", member(level.rules.move))
            .add("winRule", member(level.rules.win))
            .add("completedRule", member(level.rules.completed));
    }

    void add(DataNode& fields, const hex::Level& level) const {
        DataNode cells = DataNode::list();
        for (const hex::Cell& cell : level.cells)
            cells.add({}, DataNode::map()
                              .add("q", DataNode::number(cell.at.q))
                              .add("r", DataNode::number(cell.at.r))
                              .add("tiles", stack(cell.stack))
                              .add("closure", member(cell.closure))
                              .add("strength", DataNode::number(cell.strength)));
        DataNode needs = DataNode::list();
        for (const auto& [color, count] : level.goal.colors)
            needs.add({}, DataNode::map()
                              .add("color", DataNode::number(values_[color]))
                              .add("count", DataNode::number(count)));
        DataNode queue = DataNode::list();
        for (const Stack& tiles : level.queue) queue.add({}, DataNode::map().add("tiles", stack(tiles)));
        const hex::Spawn spawn = level.spawn.value_or(hex::Spawn());
        DataNode tiers = DataNode::list();
        for (const hex::Tier& tier : spawn.tiers) {
            DataNode weights = DataNode::list();
            for (const double weight : tier.weights) weights.add({}, decimal(weight));
            tiers.add({}, DataNode::map()
                              .add("from", DataNode::number(tier.from))
                              .add("colors", stack(tier.colors))
                              .add("weights", weights)
                              .add("minHeight", DataNode::number(tier.minHeight))
                              .add("maxHeight", DataNode::number(tier.maxHeight))
                              .add("maxColors", DataNode::number(tier.maxColors)));
        }
        const hex::Rules& rules = level.rules;
        fields.add("colorCount", DataNode::number(std::ssize(values_))).add("cells", std::move(cells));
        fields.add("goalTiles", DataNode::number(level.goal.tiles))
            .add("goalColors", std::move(needs))
            .add("goalObstacles", flag(level.goal.obstacles));
        fields.add("queue", std::move(queue)).add("tiers", std::move(tiers));
        fields.add("seed", DataNode::bare(std::to_string(spawn.seed)))
            .add("dealsPerAttempt", flag(spawn.perAttempt))
            .add("fairBelow", decimal(spawn.fairBelow));
        fields.add("mergeRule", member(rules.merge))
            .add("clearAt", DataNode::number(rules.clearAt))
            .add("clearTiming", member(rules.clearTiming))
            .add("traySize", DataNode::number(rules.traySize))
            .add("refillRule", member(rules.refill));
    }

private:
    DataNode stack(const Stack& colors) const {
        std::vector<int> values;
        for (const ColorId color : colors) values.push_back(color == kNoColor ? -1 : values_[color]);
        return numbers(values);
    }

    std::vector<int> values_;
};

/// The board's numbers, with colors counted as they come, whichever way the fields were written.
void traceBoard(const DataNode& field, std::vector<std::string>& trace, std::vector<std::string>& colors) {
    const bool holdsColors = field.key == "initialItems" || field.key == "tiles" || field.key == "colors" ||
                             field.key == "reservedColor";
    if (!holdsColors && field.key != "hiddenPlaces") {
        if (field.isScalar() && !field.isBlank())
            trace.push_back(field.key + (field.text == "true" ? "1" : field.text));
        for (const DataNode& child : field.children) traceBoard(child, trace, colors);
        return;
    }
    for (const DataNode& value : field.key == "reservedColor" ? std::vector<DataNode>() : elementsOf(field)) {
        if (holdsColors && std::ranges::count(colors, value.text) == 0) colors.push_back(value.text);
        trace.push_back(holdsColors ? std::to_string(std::ranges::find(colors, value.text) - colors.begin())
                                    : value.text);
    }
}

std::vector<std::string> traceOf(const DataNode& fields) {
    std::vector<std::string> trace;
    std::vector<std::string> colors;
    for (const char* key : {"branches", "cells", "queue", "tiers", "goalTiles"}) {
        if (const DataNode* part = fields.at(key)) traceBoard(*part, trace, colors);
    }
    return trace;
}

}  // namespace

DataNode fieldsOf(const Level& level, int number, const Figures& figures, ColorEnum& colors) {
    const LevelInfo& info = infoOf(level);
    DataNode fields = DataNode::map().add("levelNumber", DataNode::number(number));
    std::visit([&](const auto& kind) { LevelFields(info.palette, colors).add(fields, kind); }, level);
    const auto& [result, stars, yardstick] = figures.assessment;
    fields.add("optimalMoves", DataNode::number(result.status == SolveStatus::Optimal ? *result.moves() : 0));
    fields.add("threeStarMoves", DataNode::number(stars ? stars->three : 0))
        .add("twoStarMoves", DataNode::number(stars ? stars->two : 0));
    fields.add("moveLimit", DataNode::number(info.moveLimit.value_or(0)))
        .add("displayName", DataNode::quoted(figures.name));
    // The producer's notes are not for the game.
    Level shipped = level;
    infoOf(shipped).review = {};
    infoOf(shipped).name = figures.name;
    if (result.hasWin()) infoOf(shipped).solution = result.solution;
    QString text = QString::fromStdString(writeLevel(shipped));
    return fields.add(
        "levelJson",
        DataNode::quoted(text.replace("\n    ", "").replace("\n  ", "").remove('\n').toStdString()));
}

DataNode fieldsOf(const Theme& theme, const std::vector<Pigment>& pigments, ColorEnum& colors) {
    DataNode entries = DataNode::list();
    for (const Pigment& pigment : pigments) {
        DataNode entry = DataNode::map()
                             .add("type", DataNode::number(colors.valueFor(pigment.name)))
                             .add("name", DataNode::quoted(pigment.name));
        entry.add("color", colorOf(pigment.color))
            .add("highlight", colorOf(pigment.highlightColor()))
            .add("symbol",
                 DataNode::quoted(std::string(kSymbolNames.at(static_cast<std::size_t>(pigment.symbol)))));
        // As shares of the atlas from its bottom left, so that they hold however Unity scales it.
        const auto [x, y, width, height] = pigment.sprite.box;
        const double across = pigment.sprite.atlas ? pigment.sprite.atlas->width : 1;
        const double down = pigment.sprite.atlas ? pigment.sprite.atlas->height : 1;
        DataNode place = DataNode::map()
                             .add("x", decimal(x / across))
                             .add("y", decimal(pigment.sprite.atlas ? 1 - (y + height) / down : 0))
                             .add("z", decimal(width / across))
                             .add("w", decimal(height / down));
        place.spelling.isFlow = true;
        entries.add({}, entry.add("spriteRect", place));
    }
    DataNode fields =
        DataNode::map().add("entries", std::move(entries)).add("skin", member(theme.feel.sortSkin));
    for (const SceneColor& color : kSceneColors)
        fields.add(std::string(color.group) + static_cast<char>(std::toupper(color.key[0])) +
                       std::string(color.key.substr(1)),
                   colorOf(theme.scene.*color.color));
    for (const TimingSetting& setting : kTimingSettings)
        fields.add(setting.key + std::string("Seconds"),
                   decimal(setting.millisecondsIn(theme.feel.timings) / 1000.0));
    return fields.add("fontFamily", DataNode::quoted(theme.fontFamily));
}

std::optional<Level> exportedLevelIn(const DataNode& fields) {
    if (!fields.at("levelJson") || !fields.at("levelNumber")) return std::nullopt;
    try {
        Level level = readLevel(fields.at("levelJson")->text);
        ColorEnum colors;
        return traceOf(fieldsOf(level, 0, {}, colors)) == traceOf(fields) ? std::optional(std::move(level))
                                                                          : std::nullopt;
    } catch (const FormatError&) {
        return std::nullopt;
    }
}

}  // namespace sw
