#include "sort/search/catalog.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace sw::sort {
namespace {

/// Calls `visit(color, length)` for each run, from the bottom.
template <class Visit>
void forEachRun(const Pile& pile, Visit visit) {
    for (int start = 0, end = 0; start < pile.height; start = end) {
        while (end < pile.height && pile.places[end] == pile.places[start]) ++end;
        visit(pile.places[start], end - start);
    }
}

}  // namespace

/// Numbers the open contents. A column is one color at every length on top of one base.
class Catalog::Builder {
public:
    explicit Builder(Catalog& catalog) : catalog_(catalog) {}

    void add(const Pile& pile) {
        Column column{.kind = catalog_.kindOf(pile)};
        forEachRun(pile, [&](ColorId color, int length) {
            column.color = color;
            column.base = intern(column);
            column.baseRun = length;
            column.baseHeight += length;
        });
    }

    void addSingleColors() {
        for (int kind = 0; kind < std::ssize(catalog_.kinds_); ++kind) {
            for (ColorId color = 0; color < kMaxColors; ++color) {
                if (catalog_.itemsOf_[color] > 0 && takes(kind, color))
                    intern({.kind = kind, .color = color});
            }
        }
    }

    void writeContents() {
        std::array<int, Content::kInert + 1> next{0, static_cast<int>(catalog_.kinds_.size())};
        for (const Column& column : columns_) next[column.color + 2] += longestRun(column);
        for (int group = 1; group <= Content::kInert; ++group) {
            next[group] += next[group - 1];
            catalog_.groupStarts_[group] = static_cast<ContentId>(next[group]);
        }
        catalog_.contents_.resize(next.back());
        for (std::size_t kind = 0; kind < catalog_.kinds_.size(); ++kind) {
            catalog_.contents_[kind] = {.group = 0,
                                        .room = static_cast<std::uint8_t>(catalog_.kinds_[kind].capacity),
                                        .kind = static_cast<std::uint8_t>(kind)};
        }
        // A base comes before the columns that stand on it.
        for (Column& column : columns_) {
            column.first = next[column.color + 1];
            next[column.color + 1] += longestRun(column);
            write(column);
        }
    }

private:
    struct Column {
        int kind = 0;
        int base = -1;
        int baseRun = 0;
        int baseHeight = 0;
        ColorId color = 0;
        int first = 0;
    };

    bool takes(int kind, ColorId color) const {
        return catalog_.kinds_[kind].only == kNoColor || catalog_.kinds_[kind].only == color;
    }

    int longestRun(const Column& column) const {
        return std::min(catalog_.kinds_[column.kind].capacity - column.baseHeight,
                        catalog_.itemsOf_[column.color]);
    }

    int intern(const Column& column) {
        const auto [entry, isNew] = known_.try_emplace(
            {column.kind, column.base, column.baseRun, column.color}, static_cast<int>(columns_.size()));
        if (isNew) columns_.push_back(column);
        return entry->second;
    }

    void write(const Column& column) {
        const bool isBottom = column.base < 0;
        const int base = isBottom ? column.kind : columns_[column.base].first + column.baseRun - 1;
        Content content = catalog_.contents_[base];
        content.group = column.color + 1;
        content.topRun = 0;
        content.underTopRun = static_cast<ContentId>(base);
        content.takesItsTop = takes(column.kind, column.color);
        content.isUniform = isBottom;
        ++content.runs;
        if (isBottom) content.bottom = column.color;
        if (isBottom && content.takesItsTop) {
            catalog_.kinds_[column.kind].holdingOne[column.color] = static_cast<ContentId>(column.first);
        }
        for (int id = column.first; id < column.first + longestRun(column); ++id) {
            ++content.topRun;
            ++content.height;
            --content.room;
            if (content.bottom == column.color) ++(isBottom ? content.bottomRun : content.bottomColorAbove);
            content.countsAsWon = isBottom && (catalog_.rules_.win == WinRule::Uniform || content.room == 0);
            catalog_.contents_[id] = content;
        }
    }

    Catalog& catalog_;
    std::vector<Column> columns_;
    std::map<std::tuple<int, int, int, ColorId>, int> known_;
};

Catalog::Catalog(const Board& start) : rules_(start.rules()) {
    int items = 0;
    for (const Pile& pile : start.piles()) {
        if (kindOf(pile) == std::ssize(kinds_)) kinds_.push_back({pile.capacity, pile.only});
        for (const ColorId color : pile.items()) ++itemsOf_[color];
        items += pile.height;
    }
    Builder builder(*this);
    for (const Pile& pile : start.piles()) builder.add(pile);
    builder.addSingleColors();
    builder.writeContents();

    firstShut_ = static_cast<ContentId>(size());
    for (const Pile& pile : start.piles()) {
        if (pile.lock == 0) continue;
        const Shut shut{pile.lock, encodeOpen(pile)};
        if (std::ranges::count(shut_, shut) > 0) continue;
        shut_.push_back(shut);
        Content inert = contents_[shut.opened];
        inert.group = Content::kInert;
        contents_.push_back(inert);
    }
    gone_ = static_cast<ContentId>(size());
    countsFlown_ = !shut_.empty() && rules_.completed != CompletedRule::Stays;
    contents_.resize(countsFlown_ ? counting(start.cleared() + items + 1) : gone_ + 1);
    laneCount_ = start.size() + countsFlown_;
}

int Catalog::kindOf(const Pile& pile) const {
    const auto alike = [&](const Kind& kind) {
        return kind.capacity == pile.capacity && kind.only == pile.only;
    };
    return static_cast<int>(std::ranges::find_if(kinds_, alike) - kinds_.begin());
}

ContentId Catalog::encodeOpen(const Pile& pile) const {
    int id = kindOf(pile);
    forEachRun(pile, [&](ColorId color, int length) {
        int first = groupStarts_[color + 1];
        while (contents_[first].underTopRun != id) ++first;
        id = first + length - 1;
    });
    return static_cast<ContentId>(id);
}

std::vector<ContentId> Catalog::encode(const Board& board) const {
    std::vector<ContentId> lanes;
    lanes.reserve(laneCount_);
    bool isAnyShut = false;
    for (const Pile& pile : board.piles()) {
        ContentId id = pile.gone ? gone_ : encodeOpen(pile);
        if (pile.lock > 0) {
            id = static_cast<ContentId>(firstShut_ +
                                        (std::ranges::find(shut_, Shut{pile.lock, id}) - shut_.begin()));
            isAnyShut = true;
        }
        lanes.push_back(id);
    }
    if (countsFlown_) lanes.push_back(counting(isAnyShut ? board.cleared() : 0));
    return lanes;
}

void Catalog::pour(std::span<ContentId> lanes, int from, int to, int count) const {
    lanes[to] = afterTaking(lanes[to], contents_[lanes[from]].group - 1, count);
    lanes[from] = afterGiving(lanes[from], count);
    // Nothing flies and no lock opens unless a container has just become complete.
    if (!isPlain() && contents_[lanes[to]].isComplete()) settle(lanes);
}

void Catalog::settle(std::span<ContentId> lanes) const {
    int flown = countsFlown_ ? lanes.back() - counting(0) : 0;
    for (bool opened = true; opened;) {
        int standing = 0;
        for (ContentId& id : lanes) {
            if (!contents_[id].isComplete()) continue;
            if (rules_.completed == CompletedRule::Stays) {
                ++standing;
            } else {
                ++flown;
                id = rules_.completed == CompletedRule::Leaves ? gone_ : contents_[id].kind;
            }
        }
        opened = false;
        for (ContentId& id : lanes) {
            if (!isShut(id) || shut_[id - firstShut_].lock > flown + standing) continue;
            id = shut_[id - firstShut_].opened;
            opened = true;
        }
    }
    if (countsFlown_) {
        lanes.back() =
            counting(std::ranges::any_of(lanes, [&](ContentId id) { return isShut(id); }) ? flown : 0);
    }
}

}  // namespace sw::sort
