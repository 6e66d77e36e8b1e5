#include "exchange/mapping/field_names.h"
#include "games/hex/exchange/cell_guess.h"
#include "games/hex/exchange/grid.h"
#include "games/hex/exchange/grid_choice.h"

namespace sw::hex {

namespace {

std::optional<Offset> offsetNamedBy(const std::string& path, const std::string& value) {
    constexpr std::array kNames{"(offset)?oddr(ows?.*)?", "(offset)?evenr(ows?.*)?", "(offset)?odd(q|col.*)",
                                "(offset)?even(q|col.*)", "axial"};
    for (std::size_t index = 0; index < kNames.size(); ++index) {
        if (isNamed(value, kNames.at(index))) return static_cast<Offset>(index);
    }
    // A flag such as `oddRowsShiftedRight`.
    const std::optional<int> flag = DataNode::bare(value).asInteger();
    const std::string key = plainKeyOf(path).toStdString();
    if (!flag || !mentions(key, "odd|even") || !mentions(key, "rows?|r|col(umn)?s?|q") || *flag > 1)
        return std::nullopt;
    const bool isEven = (mentions(key, "even") == (*flag == 1)) != mentions(key, "left|up");
    return static_cast<Offset>(2 * mentions(key, "col(umn)?s?|q") + isEven);
}

bool findLayoutField(Guesser& game) {
    for (const std::string& path : game.isGiven(Role::Layout) ? Guesser::Paths{game.pathOf(Role::Layout)}
                                                              : game.freePathsFor(Role::Layout)) {
        Profile::Names layouts;
        for (const DataNode& level : game.levels()) {
            const DataNode* value = level.at(path);
            if (!value || layouts.contains(value->text)) continue;
            const std::optional<Offset> offset =
                offsetNamedBy(path, game.meaningOf(level, path, value->text));
            if (!offset) break;
            layouts[value->text] = kOffsetNames.at(static_cast<std::size_t>(game.profile.offset = *offset));
        }
        if (layouts.empty()) continue;
        game.set(Role::Layout, path);
        game.profile.layouts = layouts;
        return true;
    }
    return false;
}

/// Only the likelier one for now. How the game's code lays hexagons out breaks a tie.
void chooseByShape(Guesser& game) {
    std::vector<const DataNode*> levels;
    std::ranges::transform(game.levels(), std::back_inserter(levels),
                           [](const DataNode& level) { return &level; });
    if (game.scripts().flatTopVotes() > 0) game.profile.offset = Offset::OddColumns;
    rankGrids(game.profile, levels).front().applyTo(game.profile);
}

bool saysFlatTops(const Guesser& game) {
    bool isFlat = game.scripts().flatTopVotes() > 0;
    forEachPath(game.levels().front(), [&](const std::string& path, const DataNode& value) {
        const std::string meaning = value.isScalar() && mentions(path, "orientation|layout|top|type")
                                        ? game.meaningOf(game.levels().front(), path, value.text)
                                        : "";
        if (mentions(meaning, "flat|pointy")) isFlat = mentions(meaning, "flat");
        if (value.asInteger() && mentions(path, "flat|pointy"))
            isFlat = mentions(path, "flat") != value.isBlank();
    });
    return isFlat;
}

}  // namespace

void guessLayout(Guesser& game) {
    Profile& profile = game.profile;
    const bool isByRadius = profile.has(Role::Radius) && !profile.has(Role::Cells);
    if (isByRadius) profile.offset = Offset::Axial;
    const bool isKnown = profile.offset >= Offset::Axial;
    const bool isNamedSo = !isKnown && findLayoutField(game);
    // In Unity's world, y and z grow toward the top of the screen.
    profile.rowsRunUp =
        profile.offset == Offset::Positions
            ? isNamed(game.pathOf(Role::Row), ".*z") || game.levels().front().spelling.source.empty()
            : !isKnown && !isNamedSo && !game.scripts().isEmpty();
    if (!isKnown) profile.open.insert(kGridQuestion);
    if (!isKnown && !isNamedSo) chooseByShape(game);
    const auto pushesColumns = [](const auto& entry) { return entry.second.ends_with('q'); };
    profile.flatTop =
        profile.offset >= Offset::Axial
            ? profile.offset != Offset::Positions && saysFlatTops(game)
            : Grid{profile.offset}.pushesColumns() || std::ranges::any_of(profile.layouts, pushesColumns);
}

}  // namespace sw::hex
