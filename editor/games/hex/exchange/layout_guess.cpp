#include <set>

#include "exchange/mapping/field_names.h"
#include "games/hex/exchange/cell_guess.h"
#include "games/hex/exchange/cell_list.h"
#include "games/hex/exchange/mapped_cells.h"
#include "json/format_error.h"

namespace sw::hex {

namespace {

constexpr std::array kDescriptions{"pointy tops, with every odd row pushed right",
                                   "pointy tops, with every even row pushed right",
                                   "flat tops, with every odd column pushed along",
                                   "flat tops, with every even column pushed along", "axial coordinates"};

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

/// Designers draw symmetrical boards, which the wrong layout shears.
int symmetryUnder(const Profile& profile, const DataNode& fields) {
    Profile plain = profile;
    plain.offset = Offset::Axial;
    const std::vector<ListedCell> listed = listedCellsOf(profile, fields);
    const std::vector<Coord> all = placesOf(profile, fields, listed).cells;
    const std::vector<Coord> asListed = placesOf(plain, fields, listed).cells;
    std::vector<Coord> present;
    std::set<int> rows;
    std::set<int> columns;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        if (stateOf(profile, listed[index].node) == kCellStates.back()) continue;
        present.push_back(all[index]);
        rows.insert(asListed[index].r);
        columns.insert(asListed[index].q);
    }
    constexpr int kLeastOfAHexagon = 6;
    // A full rectangle of rows and columns shows nothing, and a few cells are symmetrical by chance.
    constexpr std::size_t kLeastTelling = 5;
    const bool isTelling = present.size() >= kLeastTelling && present.size() < rows.size() * columns.size();
    return (isTelling ? symmetriesOf(present) - 1 : 0) +
           (all.size() > 3 && symmetriesOf(all) >= kLeastOfAHexagon ? kLeastOfAHexagon : 0);
}

void chooseByShape(Guesser& game) {
    constexpr std::size_t kMostBoards = 200;
    const int votes = game.scripts().flatTopVotes();
    const std::span boards = std::span(game.levels()).first(std::min(game.levels().size(), kMostBoards));
    std::vector<std::pair<double, Offset>> scores;
    for (const Offset offset :
         {Offset::OddRows, Offset::EvenRows, Offset::OddColumns, Offset::EvenColumns, Offset::Axial}) {
        if (offset == Offset::Axial && !cellsHaveCoordinates(game.profile)) continue;
        Profile profile = game.profile;
        profile.offset = offset;
        double score =
            offset != Offset::Axial && votes != 0 && Grid{offset}.pushesColumns() == (votes > 0) ? 0.5 : 0;
        for (const DataNode& level : boards) {
            try {
                score += symmetryUnder(profile, level);
            } catch (const FormatError&) {
                continue;
            }
        }
        scores.emplace_back(-score, offset);
    }
    std::ranges::sort(scores);
    game.profile.offset = scores[0].second;
    const auto index = static_cast<std::size_t>(scores[0].second);
    const QString reading =
        QString("%1 (%2)").arg(kDescriptions.at(index), QString::fromUtf8(kOffsetNames.at(index)));
    if (scores[1].first - scores[0].first >= std::max(1.5, static_cast<double>(boards.size()) / 2)) {
        game.notes << "The boards have " + reading + ", as their symmetry shows.";
    } else {
        game.doubts.push_back(
            {Doubt::Topic::Grid, "Assumed " + reading + ". Check the boards' shapes.",
             "--grid " + QString::fromUtf8(kOffsetNames.at(static_cast<std::size_t>(scores[1].second)))});
    }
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
    if (!isKnown && !isNamedSo) chooseByShape(game);
    const auto pushesColumns = [](const auto& entry) { return entry.second.ends_with('q'); };
    profile.flatTop =
        profile.offset >= Offset::Axial
            ? profile.offset != Offset::Positions && saysFlatTops(game)
            : Grid{profile.offset}.pushesColumns() || std::ranges::any_of(profile.layouts, pushesColumns);
}

}  // namespace sw::hex
