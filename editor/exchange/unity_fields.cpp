#include "exchange/unity_fields.h"

#include <QString>

#include "format/format_error.h"
#include "format/level_format.h"

namespace sw {

namespace {

Field flag(bool value) {
    return Field::bare(value ? "true" : "false");
}

Field decimal(double value) {
    return Field::bare(QString::number(value, 'g', 8).toStdString());
}

Field numbers(const std::vector<int>& values) {
    Field list = Field::list();
    for (const int value : values) list.add({}, Field::number(value));
    list.isPacked = true;
    return list;
}

template <class Enum>
Field member(Enum value) {
    return Field::number(static_cast<int>(value));
}

Field colorOf(Rgb color) {
    Field fields = Field::map()
                       .add("r", decimal(color.red / 255.0))
                       .add("g", decimal(color.green / 255.0))
                       .add("b", decimal(color.blue / 255.0))
                       .add("a", Field::number(1));
    fields.spelling.isFlow = true;
    return fields;
}

class LevelFields {
public:
    LevelFields(const Palette& palette, ColorEnum& colors) {
        for (const std::string& name : palette.names()) values_.push_back(colors.valueFor(name));
    }

    void add(Field& fields, const sort::Level& level) const {
        Field branches = Field::list();
        for (const sort::Container& container : level.containers) {
            Field branch = Field::map()
                               .add("capacity", Field::number(container.capacity))
                               .add("initialItems", stack(container.items));
            // Unity leaves a missing field at its default, so a plain branch stays as games know it.
            if (container.lock > 0) branch.add("lockCount", Field::number(container.lock));
            if (container.only != kNoColor)
                branch.add("isReserved", flag(true))
                    .add("reservedColor", Field::number(values_[container.only]));
            std::vector<int> hidden;
            for (int place = 0; place < kMaxCapacity; ++place) {
                if (container.hidden >> place & 1) hidden.push_back(place);
            }
            if (!hidden.empty()) branch.add("hiddenPlaces", numbers(hidden));
            if (container.startsRow) branch.add("startsRow", flag(true));
            branches.add({}, std::move(branch));
        }
        fields.add("branchCount", Field::number(std::ssize(level.containers)))
            .add("colorCount", Field::number(std::ssize(values_)));
        fields
            .add("emptyBranchCount",
                 Field::number(std::ranges::count(level.containers, Stack(), &sort::Container::items)))
            .add("branches", std::move(branches));
        fields.add("moveRule", member(level.rules.move))
            .add("winRule", member(level.rules.win))
            .add("completedRule", member(level.rules.completed));
    }

    void add(Field& fields, const hex::Level& level) const {
        Field cells = Field::list();
        for (const hex::Cell& cell : level.cells)
            cells.add({}, Field::map()
                              .add("q", Field::number(cell.at.q))
                              .add("r", Field::number(cell.at.r))
                              .add("tiles", stack(cell.stack))
                              .add("closure", member(cell.closure))
                              .add("strength", Field::number(cell.strength)));
        Field needs = Field::list();
        for (const auto& [color, count] : level.goal.colors)
            needs.add(
                {},
                Field::map().add("color", Field::number(values_[color])).add("count", Field::number(count)));
        Field queue = Field::list();
        for (const Stack& tiles : level.queue) queue.add({}, Field::map().add("tiles", stack(tiles)));
        const hex::Spawn spawn = level.spawn.value_or(hex::Spawn());
        Field tiers = Field::list();
        for (const hex::Tier& tier : spawn.tiers) {
            Field weights = Field::list();
            for (const double weight : tier.weights) weights.add({}, decimal(weight));
            tiers.add({}, Field::map()
                              .add("from", Field::number(tier.from))
                              .add("colors", stack(tier.colors))
                              .add("weights", weights)
                              .add("minHeight", Field::number(tier.minHeight))
                              .add("maxHeight", Field::number(tier.maxHeight))
                              .add("maxColors", Field::number(tier.maxColors)));
        }
        const hex::Rules& rules = level.rules;
        fields.add("colorCount", Field::number(std::ssize(values_))).add("cells", std::move(cells));
        fields.add("goalTiles", Field::number(level.goal.tiles))
            .add("goalColors", std::move(needs))
            .add("goalObstacles", flag(level.goal.obstacles));
        fields.add("queue", std::move(queue)).add("tiers", std::move(tiers));
        fields.add("seed", Field::bare(std::to_string(spawn.seed)))
            .add("dealsPerAttempt", flag(spawn.perAttempt))
            .add("fairBelow", decimal(spawn.fairBelow));
        fields.add("mergeRule", member(rules.merge))
            .add("clearAt", Field::number(rules.clearAt))
            .add("clearTiming", member(rules.clearTiming))
            .add("traySize", Field::number(rules.traySize))
            .add("refillRule", member(rules.refill));
    }

private:
    Field stack(const Stack& colors) const {
        std::vector<int> values;
        for (const ColorId color : colors) values.push_back(color == kNoColor ? -1 : values_[color]);
        return numbers(values);
    }

    std::vector<int> values_;
};

/// The board's numbers, with colors counted as they come, whichever way the fields were written.
void traceBoard(const Field& field, std::vector<std::string>& trace, std::vector<std::string>& colors) {
    const bool holdsColors = field.key == "initialItems" || field.key == "tiles" || field.key == "colors" ||
                             field.key == "reservedColor";
    if (!holdsColors && field.key != "hiddenPlaces") {
        if (field.isScalar() && !field.isBlank())
            trace.push_back(field.key + (field.text == "true" ? "1" : field.text));
        for (const Field& child : field.children) traceBoard(child, trace, colors);
        return;
    }
    for (const Field& value : field.key == "reservedColor" ? std::vector<Field>() : elementsOf(field)) {
        if (holdsColors && std::ranges::count(colors, value.text) == 0) colors.push_back(value.text);
        trace.push_back(holdsColors ? std::to_string(std::ranges::find(colors, value.text) - colors.begin())
                                    : value.text);
    }
}

std::vector<std::string> traceOf(const Field& fields) {
    std::vector<std::string> trace;
    std::vector<std::string> colors;
    for (const char* key : {"branches", "cells", "queue", "tiers", "goalTiles"}) {
        if (const Field* part = fields.at(key)) traceBoard(*part, trace, colors);
    }
    return trace;
}

}  // namespace

Field fieldsOf(const Level& level, int number, const Figures& figures, ColorEnum& colors) {
    const LevelInfo& info = infoOf(level);
    Field fields = Field::map().add("levelNumber", Field::number(number));
    std::visit([&](const auto& kind) { LevelFields(info.palette, colors).add(fields, kind); }, level);
    const auto& [result, stars, yardstick] = figures.assessment;
    fields.add("optimalMoves", Field::number(result.status == SolveStatus::Optimal ? *result.moves() : 0));
    fields.add("threeStarMoves", Field::number(stars ? stars->three : 0))
        .add("twoStarMoves", Field::number(stars ? stars->two : 0));
    fields.add("moveLimit", Field::number(info.moveLimit.value_or(0)))
        .add("displayName", Field::quoted(figures.name));
    // The producer's notes are not for the game.
    Level shipped = level;
    infoOf(shipped).review = {};
    infoOf(shipped).name = figures.name;
    if (result.hasWin()) infoOf(shipped).solution = result.solution;
    QString text = QString::fromStdString(writeLevel(shipped));
    return fields.add(
        "levelJson",
        Field::quoted(text.replace("\n    ", "").replace("\n  ", "").remove('\n').toStdString()));
}

Field fieldsOf(const Theme& theme, const std::vector<Pigment>& pigments, ColorEnum& colors) {
    Field entries = Field::list();
    for (const Pigment& pigment : pigments) {
        Field entry = Field::map()
                          .add("type", Field::number(colors.valueFor(pigment.name)))
                          .add("name", Field::quoted(pigment.name));
        entry.add("color", colorOf(pigment.color))
            .add("highlight", colorOf(pigment.highlightColor()))
            .add("symbol",
                 Field::quoted(std::string(kSymbolNames.at(static_cast<std::size_t>(pigment.symbol)))));
        // As shares of the atlas from its bottom left, so that they hold however Unity scales it.
        const auto [x, y, width, height] = pigment.sprite.box;
        const double across = pigment.sprite.atlas ? pigment.sprite.atlas->width : 1;
        const double down = pigment.sprite.atlas ? pigment.sprite.atlas->height : 1;
        Field place = Field::map()
                          .add("x", decimal(x / across))
                          .add("y", decimal(pigment.sprite.atlas ? 1 - (y + height) / down : 0))
                          .add("z", decimal(width / across))
                          .add("w", decimal(height / down));
        place.spelling.isFlow = true;
        entries.add({}, entry.add("spriteRect", place));
    }
    Field fields = Field::map().add("entries", std::move(entries)).add("skin", member(theme.feel.sortSkin));
    for (const SceneColor& color : kSceneColors)
        fields.add(std::string(color.group) + static_cast<char>(std::toupper(color.key[0])) +
                       std::string(color.key.substr(1)),
                   colorOf(theme.scene.*color.color));
    for (const TimingSetting& setting : kTimingSettings)
        fields.add(setting.key + std::string("Seconds"),
                   decimal(setting.millisecondsIn(theme.feel.timings) / 1000.0));
    return fields.add("fontFamily", Field::quoted(theme.fontFamily));
}

std::optional<Level> exportedLevelIn(const Field& fields) {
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
