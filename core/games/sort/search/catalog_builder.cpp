#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "games/sort/rules/mechanics/key_lock.h"
#include "games/sort/search/catalog.h"

namespace sw::sort {

/// Numbers the contents. A column is one color at every length on top of one base.
class Catalog::Builder {
public:
    Builder(Catalog& catalog, const Board& start)
        : catalog_(catalog), start_(start), awaited_(start.values().empty() ? 0 : start.awaited()) {}

    void build() {
        catalog_.awaitsContainers_ = awaited_ != 0;
        for (int index = 0; index < start_.size(); ++index) {
            for (const ColorId color : start_.piles()[index].items()) ++catalog_.itemsOf_[color];
            if (start_.values().empty() || start_.valueAt(index, kKeyLock.property.key) == 0) continue;
            for (const Entry& lock : start_.entriesAt(index, kKeyLock)) {
                if (catalog_.bitOfKey(lock.name) == 0) catalog_.keyNames_.push_back(lock.name);
            }
        }
        forEachForm(&Builder::addColumns);
        addSingleColors();
        writeOpenContents();
        catalog_.firstShut_ = static_cast<ContentId>(catalog_.size());
        forEachForm(&Builder::addShutContents);
        for (int id = 0; awaited_ != 0 && id < catalog_.size(); ++id)
            catalog_.loads_[id].unawaited = unawaited(static_cast<ContentId>(id));
    }

private:
    struct Column {
        int kind = 0;
        int base = -1;
        int baseRun = 0;
        int baseHeight = 0;
        /// Those of the base's top run.
        int tags = 0;
        ColorId color = 0;
        int first = 0;
    };

    /// A container that a lock waits for is of a kind of its own until then, so it comes in two forms.
    void forEachForm(void (Builder::*add)(int container, bool isAwaited)) {
        for (int index = 0; index < start_.size(); ++index) {
            (this->*add)(index, false);
            if ((awaited_ >> index & 1) != 0) (this->*add)(index, true);
        }
    }

    void addColumns(int container, bool isAwaited) {
        const Kind kind = kindOf(start_, container, isAwaited);
        Column column{.kind = catalog_.numberOf(kind)};
        if (column.kind == std::ssize(catalog_.kinds_)) catalog_.kinds_.push_back(kind);
        start_.piles()[container].forEachRun([&](int first, ColorId color, int length) {
            column.color = color;
            column.base = intern(column);
            column.baseRun = length;
            column.baseHeight += length;
            const auto [entry, isNew] = catalog_.tagIds_.try_emplace(tagsOn(start_, container, first, length),
                                                                     static_cast<int>(tags_.size()));
            if (isNew) tags_.push_back(entry->first);
            column.tags = entry->second;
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

    void writeOpenContents() {
        std::array<int, Content::kInert + 1> next{0, static_cast<int>(catalog_.kinds_.size())};
        for (const Column& column : columns_) next[column.color + 2] += longestRun(column);
        for (int group = 1; group <= Content::kInert; ++group) {
            next[group] += next[group - 1];
            catalog_.groupStarts_[group] = static_cast<ContentId>(next[group]);
        }
        catalog_.contents_.resize(next.back());
        catalog_.loads_.resize(next.back());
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

    bool takes(int kind, ColorId color) const {
        const Kind& own = catalog_.kinds_[kind];
        return own.takes && (own.only == kNoColor || own.only == color);
    }

    int longestRun(const Column& column) const {
        return std::min(catalog_.kinds_[column.kind].capacity - column.baseHeight,
                        catalog_.itemsOf_[column.color]);
    }

    int intern(const Column& column) {
        const auto [entry, isNew] =
            known_.try_emplace({column.kind, column.base, column.baseRun, column.tags, column.color},
                               static_cast<int>(columns_.size()));
        if (isNew) columns_.push_back(column);
        return entry->second;
    }

    /// `spare` moves must be left for each of the tags' bombs.
    Load loaded(Load load, int tags, int spare) const {
        for (const Entry& tag : tags_[tags]) {
            load.keys |= catalog_.bitOfKey(tag.name);
            if (tag.number == 0) continue;
            const int due = tag.number - start_.movesMade();
            load.fuse.join({due, due - spare});
            load.restraint = Restraint::KeysOrBombs;
            catalog_.hasBombs_ = true;
        }
        return load;
    }

    void write(const Column& column) {
        const Rules& rules = catalog_.rules_;
        const bool isBottom = column.base < 0;
        const int base = isBottom ? column.kind : columns_[column.base].first + column.baseRun - 1;
        Load load = loaded(catalog_.loads_[base], column.tags, 0);
        load.tags = column.tags;
        Content content = catalog_.contents_[base];
        content.group = column.color + 1;
        content.topRun = 0;
        content.underTopRun = static_cast<ContentId>(base);
        content.takesItsTop = takes(column.kind, column.color);
        content.isUniform = isBottom;
        content.coversAKey = load.keys != catalog_.loads_[base].keys;
        ++content.runs;
        if (isBottom) content.bottom = column.color;
        if (isBottom && content.takesItsTop)
            catalog_.kinds_[column.kind].holdingOne[column.color] = static_cast<ContentId>(column.first);
        for (int id = column.first; id < column.first + longestRun(column); ++id) {
            ++content.topRun;
            ++content.height;
            --content.room;
            if (content.bottom == column.color) ++(isBottom ? content.bottomRun : content.bottomColorAbove);
            content.countsAsWon = isBottom && (rules.win == WinRule::Uniform || content.room == 0);
            content.gives = catalog_.kinds_[column.kind].gives &&
                            (rules.completed != CompletedRule::Seals || !content.isComplete());
            if (load.fuse.due != Fuse::kNever && (content.topRun == 1 || !rules.movesRuns()))
                --load.fuse.latest;
            catalog_.contents_[id] = content;
            catalog_.loads_[id] = load;
        }
    }

    /// One for each set of its locks that may be left.
    void addShutContents(int container, bool isAwaited) {
        if (!start_.piles()[container].isShut) return;
        const Shut whole = catalog_.encodePile(start_, container, isAwaited);
        for (int left = 1; left < 16; ++left) {
            const auto kept = [left](int bit, auto lock) { return (left >> bit & 1) != 0 ? lock : 0; };
            const Locks locks{kept(0, whole.locks.completions), kept(1, whole.locks.color),
                              kept(2, whole.locks.containers), kept(3, whole.locks.key)};
            const Shut shut{locks, whole.opened, whole.tags};
            if (locks == Locks() || !catalog_.shutIds_.try_emplace(shut, catalog_.size()).second) continue;
            catalog_.shut_.push_back(shut);
            Content inert = catalog_[shut.opened];
            inert.group = Content::kInert;
            catalog_.contents_.push_back(inert);
            catalog_.loads_.emplace_back(loaded(catalog_.loads_[shut.opened], shut.tags, 1)).restraint =
                locks == Locks{.key = locks.key} ? Restraint::KeysOrBombs : Restraint::Completions;
        }
    }

    ContentId unawaited(ContentId id) const {
        if (id >= catalog_.firstShut_) {
            Shut shut = catalog_.shut_[id - catalog_.firstShut_];
            shut.opened = unawaited(shut.opened);
            return catalog_.idOf(shut);
        }
        const Content& content = catalog_[id];
        if (content.group != 0)
            return catalog_.contentOn(unawaited(content.underTopRun), catalog_.loads_[id].tags,
                                      content.group - 1, content.topRun);
        Kind kind = catalog_.kinds_[id];
        kind.awaitedAs = 0;
        return static_cast<ContentId>(catalog_.numberOf(kind));
    }

    Catalog& catalog_;
    const Board& start_;
    std::uint64_t awaited_;
    std::vector<Column> columns_;
    std::map<std::tuple<int, int, int, int, ColorId>, int> known_;
    /// By their number.
    std::vector<Tags> tags_{{}};
};

Catalog::Catalog(const Board& start) : rules_(start.rules()) {
    Builder(*this, start).build();
    isPlain_ = shut_.empty() && rules_.keepsCompleted();
    gone_ = static_cast<ContentId>(size());
    countsFlown_ = !rules_.keepsCompleted() && std::ranges::any_of(start.piles(), &Pile::lock);
    const int items = std::reduce(itemsOf_.begin(), itemsOf_.end());
    contents_.resize(countsFlown_ ? counting(start.cleared() + items + 1) : gone_ + 1);
    loads_.resize(contents_.size());
    laneCount_ = start.size() + countsFlown_;
}

bool isPackable(const Board& board) {
    if (!covers(kPackable, board.features())) return false;
    // Each container may be of two kinds, each with a content for every count of every color; and ids have 16
    // bits.
    constexpr int kMostItemsTimesContainers = 12'000;
    int items = 0;
    for (const Pile& pile : board.piles()) items += pile.height;
    return board.values().empty() || board.size() * items < kMostItemsTimesContainers;
}

}  // namespace sw::sort
