#include "exchange/unity/unity_fields.h"

#include <QString>

#include "games/list_exchange.h"
#include "json/format_error.h"
#include "level/level_format.h"
#include "level/own_keys.h"
#include "theme/scene_colors.h"

namespace sw {

DataNode fieldsOf(const Level& level, int number, const Figures& figures, ColorEnum& colors) {
    const LevelInfo& info = infoOf(level);
    DataNode fields = DataNode::map().add("levelNumber", DataNode::number(number));
    std::visit([&](const auto& kind) { addAssetFields(fields, kind, AssetColors(info.palette, colors)); },
               level);
    const SolveResult& result = figures.solved.result;
    const std::optional<StarThresholds>& stars = figures.solved.stars;
    fields.add("optimalMoves", DataNode::number(result.status == SolveStatus::Optimal ? *result.moves() : 0));
    fields.add("threeStarMoves", DataNode::number(stars ? stars->three : 0))
        .add("twoStarMoves", DataNode::number(stars ? stars->two : 0));
    fields.add("moveLimit", DataNode::number(info.moveLimit.value_or(0)));
    // Left out, it is 0 to Unity, and the files of a game without timers stay as they were.
    if (info.timeLimit) fields.add("timeLimit", DataNode::number(*info.timeLimit));
    fields.add("displayName", DataNode::quoted(figures.name));
    // The team's notes are not for the game.
    Level shipped = level;
    dropOwnKeys(shipped);
    infoOf(shipped).review = {};
    infoOf(shipped).name = figures.name;
    if (awaitsAnswers(info)) {
        infoOf(shipped).solution.reset();
        infoOf(shipped).optimalMoves.reset();
        infoOf(shipped).stars = {};
    }
    if (result.hasWin()) infoOf(shipped).solution = result.solution;
    QString text = QString::fromStdString(writeLevel(shipped));
    return fields.add(
        "levelJson",
        DataNode::quoted(text.replace("\n    ", "").replace("\n  ", "").remove('\n').toStdString()));
}

DataNode fieldsOf(const Theme& theme, const std::vector<ThemeColor>& themeColors, ColorEnum& colors) {
    DataNode entries = DataNode::list();
    for (const ThemeColor& color : themeColors) {
        DataNode entry = DataNode::map()
                             .add("type", DataNode::number(colors.valueFor(color.name)))
                             .add("name", DataNode::quoted(color.name));
        entry.add("color", assetColor(color.color))
            .add("highlight", assetColor(color.highlightColor()))
            .add("symbol",
                 DataNode::quoted(std::string(kSymbolNames.at(static_cast<std::size_t>(color.symbol)))));
        // As shares of the atlas from its bottom left, so that they hold however Unity scales it.
        const auto [x, y, width, height] = color.sprite.box;
        const double across = color.sprite.atlas ? color.sprite.atlas->width : 1;
        const double down = color.sprite.atlas ? color.sprite.atlas->height : 1;
        DataNode place = DataNode::map()
                             .add("x", assetDecimal(x / across))
                             .add("y", assetDecimal(color.sprite.atlas ? 1 - (y + height) / down : 0))
                             .add("z", assetDecimal(width / across))
                             .add("w", assetDecimal(height / down));
        place.spelling.isFlow = true;
        entries.add({}, entry.add("spriteRect", place));
    }
    DataNode fields =
        DataNode::map().add("entries", std::move(entries)).add("skin", assetMember(theme.feel.skin));
    for (const SceneColor& color : kSceneColors)
        fields.add(std::string(color.group) + static_cast<char>(std::toupper(color.key[0])) +
                       std::string(color.key.substr(1)),
                   assetColor(color.in(theme)));
    for (const TimingSetting& setting : kTimingSettings)
        fields.add(setting.key + std::string("Seconds"),
                   assetDecimal(setting.millisecondsIn(theme.feel.timings) / 1000.0));
    return fields.add("fontFamily", DataNode::quoted(theme.fontFamily));
}

}  // namespace sw
