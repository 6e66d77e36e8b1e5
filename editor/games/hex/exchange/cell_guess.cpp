#include "games/hex/exchange/cell_guess.h"

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/packed_numbers.h"

namespace sw::hex {

namespace {

using Kind = DataNode::Kind;

constexpr const char* kCellNames = ".*(cell|grid|hex|tile|board).*";
constexpr const char* kGridNames =
    ".*(cell|grid|hex|tile|board|mask|shape|layout|map|node|slot|rows|pattern).*";
constexpr const char* kWidthNames =
    "(grid|board|map)?(width|col+u?m?n?s|col(umn)?count|sizex)|num(cols|columns)|w";
constexpr const char* kHeightNames = "(grid|board|map)?(height|rows|rowcount|sizey)|numrows|h";

struct Axes {
    std::string column;
    std::string row;
    std::string third;
    Offset offset = Offset::OddRows;
};

double numberAt(const DataNode& cell, const std::string& path) {
    return cell.at(path) ? cell.at(path)->asNumber().value_or(0) : 0;
}

/// Whatever they are called: three numbers side by side that vary, and add up to 0 in every cell.
std::optional<Axes> cubeAxesAmong(const Guesser::Paths& numbers, const DataNodes& cells) {
    for (std::size_t first = 0; first + 2 < numbers.size(); ++first) {
        const std::span three = std::span(numbers).subspan(first, 3);
        const auto varies = [&](const std::string& path) {
            return std::ranges::any_of(cells, [&](const DataNode& cell) {
                return numberAt(cell, path) != numberAt(cells[0], path);
            });
        };
        const auto addsUp = [&](const DataNode& cell) {
            return cell.at(three[0]) && cell.at(three[0])->asInteger() &&
                   numberAt(cell, three[0]) + numberAt(cell, three[1]) + numberAt(cell, three[2]) == 0;
        };
        if (!std::ranges::all_of(three, varies) || !std::ranges::all_of(cells, addsUp)) continue;
        const bool isRowLast = isNamed(three[2], ".*z");
        return Axes{three[0], three[isRowLast ? 2 : 1], three[isRowLast ? 1 : 2], Offset::Cube};
    }
    return std::nullopt;
}

std::optional<Axes> axesOf(const DataNodes& cells) {
    Guesser::Paths numbers =
        pathsWhere(cells, [](const DataNode& value) { return value.asNumber().has_value(); });
    std::erase_if(numbers,
                  [](const std::string& path) { return mentions(path, "rotation|scale|size|colou?r|tint"); });
    const auto named = [&](const std::string& axis) {
        return firstNamed(numbers, "(grid|pos|cell|coord|hex|axial|cube|index)?" + axis);
    };
    const auto all = [&](const auto& holds) { return std::ranges::all_of(cells, holds); };
    const auto at = numberAt;
    if (Axes axes{named("q"), named("r"), named("s"), Offset::Axial};
        !axes.column.empty() && !axes.row.empty()) {
        if (!axes.third.empty()) axes.offset = Offset::Cube;
        return axes;
    }
    if (std::optional<Axes> axes = cubeAxesAmong(numbers, cells)) return axes;
    if (Axes axes{named("col+(umn?)?(index|id|no)?"), named("row(index|id|no)?")};
        !axes.column.empty() && !axes.row.empty())
        return axes;
    const std::string x = named("x");
    const std::string y = named("y");
    const std::string z = named("z");
    const auto varies = [&](const std::string& path) {
        return !path.empty() &&
               !all([&](const DataNode& cell) { return at(cell, path) == at(cells[0], path); });
    };
    if (x.empty() || (y.empty() && z.empty())) return std::nullopt;
    constexpr double kMostIndex = 60;
    Axes axes{x, varies(z) || y.empty() ? z : y};
    const auto isIndex = [&](double value) {
        return value == std::floor(value) && std::abs(value) <= kMostIndex;
    };
    if (!all([&](const DataNode& cell) { return isIndex(at(cell, x)) && isIndex(at(cell, axes.row)); }))
        axes.offset = Offset::Positions;
    return axes;
}

/// The path in a row to its cells, if the elements are rows.
std::string rowPathIn(const DataNodes& elements) {
    if (!elements.empty() && elements[0].kind == Kind::List) return ".";
    const Guesser::Paths lists = pathsWhere(elements, isList);
    return lists.size() == 1 && !axesOf(elements) ? lists[0] : "";
}

DataNodes cellsInRows(const DataNodes& rows, const std::string& path) {
    DataNodes cells;
    for (const DataNode& row : rows) {
        if (const DataNode* list = row.at(path))
            cells.insert(cells.end(), list->children.begin(), list->children.end());
    }
    return cells;
}

class CellFinder {
public:
    CellFinder(Guesser& game, HexSigns signs)
        : game_(game), signs_(signs), isGiven_(game.profile.has(Role::Cells)) {}

    bool run() {
        Guesser::Paths lists = isGiven_ ? Guesser::Paths{game_.pathOf(Role::Cells)} : game_.lists();
        if (!isGiven_) {
            std::erase_if(lists, [&](const std::string& path) {
                return game_.isMapped(path, Scope::Entry) ||
                       mentions(path, "queue|deck|solution|moves|steps");
            });
            // A prefab's own list says more than where its objects stand. One that few levels fill, or that
            // has nothing but coordinates, may be a tutorial's.
            std::map<std::string, std::tuple<bool, int, bool, bool>> ranks;
            for (const std::string& path : lists)
                ranks[path] = {path.ends_with("@placed"), -game_.coverageOf(path),
                               pathsWhere(game_.elementsAt(path), isList).empty(),
                               !isNamed(path, kCellNames)};
            std::ranges::stable_sort(lists, {}, [&](const std::string& path) { return ranks[path]; });
            // A board is a list that most levels have, unless a size gives the cells that are not listed.
            const int most = lists.empty() ? 0 : game_.coverageOf(lists.front());
            sparse_ = {
                std::ranges::find_if(
                    lists, [&](const std::string& path) { return 2 * game_.coverageOf(path) <= most; }),
                lists.end()};
            lists.resize(lists.size() - sparse_.size());
        }
        const auto any = [&](bool (CellFinder::*find)(const std::string&)) {
            return std::ranges::any_of(lists, [&](const std::string& path) { return (this->*find)(path); });
        };
        return any(&CellFinder::findByCoordinates) || (isGiven_ && game_.profile.has(Role::Row)) ||
               any(&CellFinder::findGrid) || any(&CellFinder::findRows) || isGiven_ ||
               std::ranges::any_of(sparse_,
                                   [this](const std::string& path) { return findByCoordinates(path); }) ||
               findSize() || any(&CellFinder::findWithoutPlaces);
    }

private:
    bool namesASortGame(const std::string& path) const {
        const Guesser::Paths inner = pathsWhere(game_.elementsAt(path), isList);
        return !isGiven_ && mentions(path + " " + (inner.empty() ? "" : inner[0]), kContainerWords) &&
               !mentions(path, kHexWords);
    }

    /// Whatever they are called: two small numbers side by side that only together differ in a board's cells.
    std::optional<Axes> pairThatTellsApart(const std::string& path, const DataNodes& cells) const {
        const Guesser::Paths numbers =
            pathsWhere(cells, [](const DataNode& value) { return hasShape(value, RoleInfo::Shape::Number); });
        for (std::size_t first = 0; first + 1 < numbers.size(); ++first) {
            const auto fits = [&](const DataNode& level) {
                constexpr std::size_t kFewestCells = 5;
                std::set<std::pair<double, double>> places;
                std::set<double> columns;
                std::set<double> rows;
                for (const DataNode& cell : level.at(path) ? level.at(path)->children : DataNodes()) {
                    columns.insert(numberAt(cell, numbers[first]));
                    rows.insert(numberAt(cell, numbers[first + 1]));
                    if (!places.emplace(numberAt(cell, numbers[first]), numberAt(cell, numbers[first + 1]))
                             .second)
                        return false;
                }
                return places.size() >= kFewestCells && std::max(columns.size(), rows.size()) < places.size();
            };
            if (std::ranges::all_of(game_.levels(), fits)) return Axes{numbers[first], numbers[first + 1]};
        }
        return std::nullopt;
    }

    bool findByCoordinates(const std::string& path) {
        const DataNodes elements = game_.elementsAt(path);
        const std::string rows =
            game_.isGiven(Role::RowCells) ? game_.pathOf(Role::RowCells) : rowPathIn(elements);
        const DataNodes cells = rows.empty() ? elements : cellsInRows(elements, rows);
        std::optional<Axes> axes = axesOf(cells);
        if (!axes && rows.empty() && signs_.hasGoal && !isGiven_) axes = pairThatTellsApart(path, cells);
        if (!axes) return false;
        const bool isHexOnly =
            axes->offset == Offset::Axial || axes->offset == Offset::Cube || path.ends_with("@placed");
        const bool isByName = isNamed(path, axes->offset == Offset::Positions ? kGridNames : ".*") &&
                              (signs_.hasGoal || signs_.saysHex);
        if (!isGiven_ && !isHexOnly && (namesASortGame(path) || !(isByName || isNamed(path, kCellNames))))
            return false;
        game_.set(Role::Cells, path);
        game_.set(Role::RowCells, rows);
        game_.set(Role::Column, axes->column);
        game_.set(Role::Row, axes->row);
        game_.set(Role::ThirdAxis, axes->third);
        game_.profile.offset = path.ends_with("@placed") ? Offset::Positions : axes->offset;
        if (path.ends_with("@placed"))
            game_.notes << "The cells are the objects that a prefab places. An export does not change a "
                           "prefab's objects.";
        // A list of only the cells that hold something leaves the rest to the board's size.
        const auto isPlain = [&](const DataNode& cell) {
            return pathsWhere({cell},
                              [&](const DataNode& value) {
                                  return value.kind == Kind::List ? !value.children.empty()
                                                                  : looksPacked(value);
                              })
                .empty();
        };
        if (game_.profile.offset != Offset::Positions && std::ranges::none_of(cells, isPlain)) mapSize();
        return true;
    }

    /// A size that stands beside the list, unless some levels have none there.
    std::string sizeFor(Role role, const char* names, const std::string& list) {
        const std::string parent = list.substr(0, list.rfind('.') + 1);
        Guesser::Paths beside = game_.freePathsFor(role);
        std::erase_if(beside, [&](const std::string& path) {
            return !path.starts_with(parent) ||
                   std::ranges::any_of(game_.levels(),
                                       [&](const DataNode& level) { return !level.at(path); });
        });
        for (const std::string& path : beside) {
            if (isNamed(path, role == Role::Width ? "x" : "y") && mentions(path, "size|dimensions?"))
                return path;
        }
        const std::string path = firstNamed(beside, names);
        return path.empty() || game_.isGiven(role) ? game_.pathNamed(role, names) : path;
    }

    bool findGrid(const std::string& path) {
        const std::string width = sizeFor(Role::Width, kWidthNames, path);
        const std::string height = sizeFor(Role::Height, kHeightNames, path);
        const bool isNamedSo = isNamed(path, signs_.hasGoal || signs_.saysHex ? kGridNames : ".*cells");
        if (width.empty() || namesASortGame(path) || !(isGiven_ || isNamedSo)) return false;
        int fitting = 0;
        for (const DataNode& level : game_.levels()) {
            const DataNode* list = level.at(path);
            const auto side = [&](const std::string& key) {
                return static_cast<std::size_t>(
                    level.at(key) ? std::clamp(level.at(key)->asInteger().value_or(0), 0, kMaxCells) : 0);
            };
            if (!list || side(width) == 0) continue;
            const std::size_t length = list->isScalar() ? list->text.size() / 2 : list->children.size();
            const std::size_t area = side(width) * (height.empty() ? length / side(width) : side(height));
            const std::size_t bytes = area == 0 || length % area != 0 ? 0 : length / area;
            if (list->isScalar() ? bytes == 0 || bytes > 8
                                 : bytes != 1 || (height.empty() && isList(list->children[0])))
                continue;
            if (list->isScalar() && !height.empty())
                game_.profile.widths[list->key] = static_cast<int>(bytes);
            game_.profile.isPacked |= list->isScalar();
            ++fitting;
        }
        if (fitting == 0) return false;
        game_.set(Role::Width, width);
        game_.set(Role::Height, height);
        game_.set(Role::Cells, path);
        game_.refresh();
        return true;
    }

    bool findRows(const std::string& path) {
        const DataNodes rows = game_.elementsAt(path);
        if (rows.empty() || (!isGiven_ && (!isNamed(path, kGridNames) ||
                                           !(signs_.hasGoal || signs_.saysHex) || namesASortGame(path))))
            return false;
        const bool areTexts = std::ranges::all_of(rows, [](const DataNode& row) {
            return row.isScalar() && row.text.size() > 1 &&
                   row.text.find_first_not_of("01xXoO#.-_ ") == std::string::npos;
        });
        const std::string inner = areTexts ? "." : rowPathIn(rows);
        // Stacks have lengths of their own, and many are empty.
        const bool areStacks = !areTexts && std::ranges::any_of(rows, [&](const DataNode& row) {
            return !row.at(inner) || (row.at(inner)->children.empty() && !looksPacked(*row.at(inner)));
        });
        if (inner.empty() || areStacks) return false;
        if (areTexts) game_.profile.separator = "";
        game_.set(Role::Cells, path);
        game_.set(Role::RowCells, inner);
        return true;
    }

    bool mapSize() {
        game_.findByName(Role::Radius, "(grid|board|map|hex)?radius|rings|ringcount");
        if (game_.profile.has(Role::Radius)) return true;
        const std::string width = sizeFor(Role::Width, kWidthNames, "");
        const std::string height = sizeFor(Role::Height, kHeightNames, "");
        if (width.empty() || height.empty()) return false;
        game_.set(Role::Width, width);
        game_.set(Role::Height, height);
        return true;
    }

    bool findSize() {
        const bool isGiven = game_.profile.has(Role::Radius) || game_.profile.has(Role::Width);
        if ((!isGiven && (!signs_.hasGoal || mentions(game_.words, kContainerWords))) || !mapSize())
            return false;
        if (!game_.profile.has(Role::Radius)) game_.profile.open.insert(kShapeQuestion);
        return true;
    }

    /// Such a level cannot be read, but it must not be taken for containers.
    bool findWithoutPlaces(const std::string& path) {
        const DataNodes cells = game_.elementsAt(path);
        const bool isNamedSo =
            isNamed(path, ".*cells") || (signs_.saysHex && mentions(path, "hex[a-z]*|stacks|nodes|slots"));
        if (!isNamedSo || !(signs_.hasGoal || signs_.saysHex) || cells.empty() || cells[0].isScalar() ||
            cells[0].isReference() || namesASortGame(path))
            return false;
        game_.set(Role::Cells, path);
        return true;
    }

    Guesser& game_;
    HexSigns signs_;
    bool isGiven_;
    Guesser::Paths sparse_;
};

}  // namespace

bool findCells(Guesser& game, HexSigns signs) {
    return CellFinder(game, signs).run();
}

}  // namespace sw::hex
