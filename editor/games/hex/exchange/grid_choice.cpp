#include "games/hex/exchange/grid_choice.h"

#include "exchange/mapping/mapped_level.h"
#include "games/hex/exchange/cell_list.h"
#include "games/hex/exchange/mapped_cells.h"
#include "json/format_error.h"
#include "level/identity.h"

namespace sw::hex {

namespace {

constexpr std::size_t kMostBoards = 200;
constexpr std::array kGridWords{"Pointy tops, odd rows pushed right", "Pointy tops, even rows pushed right",
                                "Flat tops, odd columns pushed along", "Flat tops, even columns pushed along",
                                "Axial coordinates"};

std::span<const DataNode* const> someOf(const std::vector<const DataNode*>& levels) {
    return std::span(levels).first(std::min(levels.size(), kMostBoards));
}

/// Designers draw symmetrical boards, which the wrong layout shears.
int symmetryUnder(const Profile& profile, const DataNode& fields) {
    Profile plain = profile;
    plain.offset = Offset::Axial;
    plain.paths.erase(Role::Layout);
    try {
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
        const bool isTelling =
            present.size() >= kLeastTelling && present.size() < rows.size() * columns.size();
        return (isTelling ? symmetriesOf(present) - 1 : 0) +
               (all.size() > 3 && symmetriesOf(all) >= kLeastOfAHexagon ? kLeastOfAHexagon : 0);
    } catch (const FormatError&) {
        return 0;
    }
}

/// A square grid that is read by columns is one of the other layouts, mirrored.
bool mayRunByColumns(const Profile& profile, const std::vector<const DataNode*>& levels) {
    const auto isOblong = [&](const DataNode* level) {
        const DataNode* width = profile.find(*level, Role::Width);
        const DataNode* height = profile.find(*level, Role::Height);
        return width && height && (width->text != height->text || profile.has(Role::Layout));
    };
    return profile.has(Role::Cells) && !profile.has(Role::Row) && !profile.has(Role::RowCells) &&
           std::ranges::any_of(levels, isOblong);
}

std::vector<sw::Level> boardsUnder(Profile profile, const GridChoice& grid,
                                   const std::vector<const DataNode*>& levels) {
    grid.applyTo(profile);
    std::vector<sw::Level> boards;
    for (const DataNode* fields : someOf(levels)) {
        try {
            boards.push_back(readMappedLevel(profile, *fields));
        } catch (const FormatError&) {
            continue;
        }
    }
    return boards;
}

Question::Choice choiceFor(const GridChoice& grid, bool hasLayout) {
    const auto index = static_cast<std::size_t>(grid.offset);
    if (hasLayout && grid.isColumnByColumn)
        return {"The cells are listed column by column", {"--by-columns"}};
    if (hasLayout) return {"The cells are listed row by row", {"--by-rows"}};
    Question::Choice choice{kGridWords.at(index), {"--grid", QString::fromUtf8(kOffsetNames.at(index))}};
    if (grid.isColumnByColumn) {
        choice.text += ", listed by columns";
        choice.flags << "--by-columns";
    }
    return choice;
}

}  // namespace

void GridChoice::applyTo(Profile& profile) const {
    profile.isColumnByColumn = isColumnByColumn;
    if (profile.has(Role::Layout)) return;
    profile.offset = offset;
    if (offset < Offset::Axial) profile.flatTop = Grid{offset}.pushesColumns();
}

std::vector<GridChoice> rankGrids(const Profile& profile, const std::vector<const DataNode*>& levels) {
    std::vector<GridChoice> grids;
    for (const bool byColumns : {false, true}) {
        for (const Offset offset :
             {Offset::OddRows, Offset::EvenRows, Offset::OddColumns, Offset::EvenColumns, Offset::Axial}) {
            if ((byColumns && !mayRunByColumns(profile, levels)) ||
                (profile.has(Role::Layout) ? offset != profile.offset
                                           : offset == Offset::Axial && !cellsHaveCoordinates(profile)))
                continue;
            const bool isAsBefore = Grid{offset}.pushesColumns() == Grid{profile.offset}.pushesColumns();
            GridChoice& grid = grids.emplace_back(GridChoice{offset, byColumns, isAsBefore ? 0.25 : 0});
            Profile tried = profile;
            grid.applyTo(tried);
            for (const DataNode* level : someOf(levels)) grid.score += symmetryUnder(tried, *level);
        }
    }
    std::ranges::stable_sort(grids, std::greater(), &GridChoice::score);
    return grids;
}

void settleGrid(Guess& guess, const std::vector<const DataNode*>& levels) {
    Profile& profile = guess.profile;
    const std::vector<GridChoice> grids = rankGrids(profile, levels);
    if (grids.empty()) return void(profile.open.erase(kGridQuestion));
    grids.front().applyTo(profile);
    const double margin = std::max(1.5, static_cast<double>(someOf(levels).size()) / 2);
    ImportQuestion question{{kGridQuestion, "Which of these is your level's board?"}};
    std::set<std::string> forms;
    std::size_t shown = 0;
    for (const GridChoice& grid : grids) {
        const std::vector<sw::Level> boards = boardsUnder(profile, grid, levels);
        std::string form;
        for (const sw::Level& board : boards) form += canonicalFormOf(board);
        if (boards.empty() || !forms.insert(form).second) continue;
        if (question.choices.size() == 1 && grids.front().score - grid.score >= margin) {
            guess.notes << question.choices.front().text + ": no other layout gives boards as symmetrical.";
            break;
        }
        // The board with the most stacks is the easiest to recognize.
        if (question.choices.empty())
            shown =
                std::ranges::max_element(
                    boards, {},
                    [](const sw::Level& board) {
                        const std::vector<Cell>& cells = std::get<Level>(board).cells;
                        return std::pair(std::ssize(cells) - std::ranges::count(cells, Stack(), &Cell::stack),
                                         cells.size());
                    }) -
                boards.begin();
        question.choices.push_back(choiceFor(grid, profile.has(Role::Layout)));
        question.pictures.push_back(boards[std::min(shown, boards.size() - 1)]);
    }
    if (question.choices.size() > 1) return guess.questions.push_back(std::move(question));
    profile.open.erase(kGridQuestion);
}

}  // namespace sw::hex
