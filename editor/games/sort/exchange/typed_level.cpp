#include "games/sort/exchange/typed_level.h"

#include <QHash>
#include <QRegularExpression>

#include "base/limits.h"
#include "exchange/import/color_names.h"
#include "exchange/mapping/mapped_items.h"
#include "games/sort/exchange/sort_import.h"
#include "json/format_error.h"
#include "theme/theme.h"

namespace sw {

namespace {

bool isNoItem(const QString& word) {
    static const QRegularExpression blank(R"(^(empty|none|null|[-_.]*)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return word.contains(blank);
}

QHash<QString, int> countsOf(const std::vector<QStringList>& containers) {
    QHash<QString, int> counts;
    for (const QStringList& items : containers) {
        for (const QString& item : items) ++counts[item];
    }
    counts.remove(kUnknownItem);
    return counts;
}

bool areEven(const QHash<QString, int>& counts) {
    return std::ranges::adjacent_find(counts, std::not_equal_to()) == counts.end();
}

/// Without the places that hold no item. Returns the most places that any container spells out.
int dropBlanks(std::vector<QStringList>& containers, const std::vector<int>& lines) {
    const bool padsWithZero =
        std::ranges::any_of(
            containers,
            [](const QStringList& items) { return !items.empty() && items.count("0") == items.size(); }) &&
        std::ranges::none_of(containers, [](const QStringList& items) {
            // Padding never lies between two items.
            static const QRegularExpression inside(R"([^0 ]\S* (0 )+[^0])");
            return items.join(' ').contains(inside);
        });
    int places = 0;
    for (std::size_t index = 0; index < containers.size(); ++index) {
        QStringList& items = containers[index];
        const auto isBlank = [&](const QString& word) {
            return isNoItem(word) || (padsWithZero && word == "0");
        };
        places = std::max(places, static_cast<int>(items.size()));
        while (!items.empty() && isBlank(items.back())) items.pop_back();
        while (!items.empty() && isBlank(items.front())) items.pop_front();
        if (std::ranges::any_of(items, isBlank))
            throw FormatError("line " + std::to_string(lines[index]),
                              "container " + std::to_string(index + 1) + " has a gap between two items");
    }
    return places;
}

/// Case is a slip of the finger, unless letters of both cases add up as colors of their own.
void foldCase(std::vector<QStringList>& containers, int places, QStringList& notes) {
    const QHash<QString, int> asWritten = countsOf(containers);
    std::vector<QStringList> folded = containers;
    for (QStringList& items : folded) {
        for (QString& item : items) item = item.simplified().toLower();
    }
    const bool areLetters = std::all_of(asWritten.keyBegin(), asWritten.keyEnd(),
                                        [](const QString& word) { return word.size() == 1; });
    if (areLetters && countsOf(folded).size() == asWritten.size()) return;
    if (areLetters && areEven(asWritten) && *asWritten.begin() >= places) {
        notes << "Assumed that capital and small letters are different colors, since each adds up.";
    } else {
        containers = std::move(folded);
    }
}

/// By what was typed.
QHash<QString, QString> namesFor(const std::vector<QStringList>& containers, QStringList& notes) {
    QStringList words = countsOf(containers).keys();
    words.sort();
    const bool areCodes =
        std::ranges::all_of(words, [](const QString& word) { return word.size() == 1 || word.toInt() > 0; });
    const QStringList names = areCodes ? themeNamesFor(words) : words;
    QHash<QString, QString> named{{kUnknownItem, kUnknownItem}};
    QStringList pairs;
    for (int index = 0; index < words.size(); ++index) {
        named[words[index]] = names[index];
        pairs << words[index] + " is " + names[index];
    }
    if (areCodes && !pairs.empty()) notes << "Named the colors: " + pairs.join(", ") + ".";
    return named;
}

}  // namespace

bool startsWithPadding(const TypedText& typed) {
    const auto isPadded = [](const QStringList& items, bool atTheStart) {
        return items.size() > 1 && isNoItem(items.front()) == atTheStart &&
               isNoItem(items.back()) != atTheStart;
    };
    return std::ranges::any_of(typed.containers,
                               [&](const QStringList& items) { return isPadded(items, true); }) &&
           std::ranges::none_of(typed.containers,
                                [&](const QStringList& items) { return isPadded(items, false); });
}

sort::Level levelOf(const TypedText& typed, const TypedOptions& options, QStringList& notes,
                    QStringList& warnings) {
    std::vector<QStringList> containers = typed.containers;
    if (std::max<qsizetype>(std::ssize(containers), typed.count.value_or(0)) > kMaxContainers)
        throw FormatError("", "more containers than the limit of " + std::to_string(kMaxContainers));
    if (typed.count && *typed.count < std::ssize(containers))
        throw FormatError("line 1", "it counts " + std::to_string(*typed.count) + " containers, and " +
                                        std::to_string(containers.size()) + " follow");
    const int places = dropBlanks(containers, typed.lines);
    foldCase(containers, places, notes);
    const QHash<QString, int> counts = countsOf(containers);
    if (containers.size() < 2 || std::ranges::none_of(counts, [](int count) { return count > 1; }))
        throw FormatError(
            "", "this does not look like a level: it needs two containers, and a color that comes twice");
    // In a level whose containers all start part-filled, only the colors' counts show the capacity.
    const bool isPartFilled = counts.size() > 1 && areEven(counts) && *counts.begin() % places != 0;
    const int capacity = options.capacity.value_or(isPartFilled ? std::max(places, *counts.begin()) : places);
    if (capacity > kMaxCapacity)
        throw FormatError("", "a container holds more than the limit of " + std::to_string(kMaxCapacity));
    const bool isTopFirst = options.isTopFirst.value_or(typed.isTopFirst || startsWithPadding(typed));
    notes << "Read " + typed.layout + ".";
    if (!options.isTopFirst && !startsWithPadding(typed))
        notes
            << QString("Assumed that each container is written %1 first.").arg(isTopFirst ? "top" : "bottom");
    if (!options.capacity) notes << QString("Assumed a capacity of %1.").arg(capacity);

    const QHash<QString, QString> names = namesFor(containers, notes);
    sort::Level level{.info = {.name = typed.title.toStdString()}};
    for (std::size_t index = 0; index < containers.size(); ++index) {
        const DataNode place{.line = typed.lines[index]};
        if (containers[index].size() > capacity)
            place.fail("container " + std::to_string(index + 1) + " has " +
                       std::to_string(containers[index].size()) + " items, which do not fit a capacity of " +
                       std::to_string(capacity));
        NamedStack named;
        for (const QString& item : containers[index]) named.names.push_back(names[item].toStdString());
        if (isTopFirst) std::ranges::reverse(named.names);
        sort::Container& container = level.containers.emplace_back(
            sort::Container{capacity, named.stackIn(level.info.palette, place)});
        for (std::size_t at = 0; at < container.items.size(); ++at)
            container.hidden |= static_cast<std::uint32_t>(container.items[at] == kNoColor) << at;
    }
    if (typed.count) level.containers.resize(*typed.count, {capacity});
    warnings << countWarnings(level, names);
    return level;
}

}  // namespace sw
