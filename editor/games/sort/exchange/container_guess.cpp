#include "games/sort/exchange/container_guess.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/item_guess.h"
#include "games/sort/exchange/mapped_sort.h"
#include "json/format_error.h"

namespace sw::sort {

namespace {

using Kind = DataNode::Kind;

constexpr std::size_t kMostSampled = 24;
constexpr const char* kNoContainers =
    ".*(solution|moves|steps|hint|palette|reward|position|hidden|mystery).*";
constexpr const char* kContainerNames =
    ".*(tube|bottle|branch|container|flask|vial|stack|bolt|jar|glass|beaker|cup).*";

DataNodes fewOf(const DataNodes& levels) {
    DataNodes few;
    for (std::size_t index = 0; index < levels.size(); index += levels.size() / kMostSampled + 1)
        few.push_back(levels[index]);
    return few;
}

bool holdsItems(const DataNode& holder) {
    return holder.kind == Kind::Map ? !pathsWhere({holder}, isItemList).empty()
                                    : holder.kind == Kind::List && isItemList(holder);
}

/// One way to read the containers.
struct ContainerForm {
    std::function<void(Profile&)> apply;
    /// Its names speak for it.
    bool isNamedSo = false;
};

/// Tries every form that the levels' shapes allow, and takes the one under which most have colors that add
/// up.
class ContainerFinder {
public:
    explicit ContainerFinder(Guesser& game)
        : game_(game), few_(fewOf(game.levels())), isGiven_(game.profile.has(Role::Containers)) {}

    bool run() {
        const Guesser::Paths lists =
            isGiven_ ? Guesser::Paths{game_.pathOf(Role::Containers)} : game_.lists();
        for (const std::string& path : lists) {
            if (!isGiven_ && isNamed(path, kNoContainers)) continue;
            const DataNodes elements = elementsAt(path);
            if (std::ranges::any_of(elements, holdsItems)) {
                addListsOfItems(path);
            } else if (std::ranges::all_of(elements, &DataNode::isScalar)) {
                addPlainList(path, elements);
            } else {
                addRecords(path, elements);
            }
        }
        addNumberedKeys();
        addTexts();
        const ContainerForm* best = nullptr;
        std::tuple<int, bool> most;
        for (const ContainerForm& form : forms_) {
            // A name counts for as much as a few levels that add up, or for more where hardly any do.
            const int share = 4 * addingUpUnder(form) / static_cast<int>(few_.size());
            if (const std::tuple score(share, form.isNamedSo); score > most)
                std::tie(best, most) = std::pair(&form, score);
        }
        if (!best && !rows_.empty()) best = &forms_[rows_.front().second];
        if (best) best->apply(game_.profile);
        game_.refresh();
        return best || isGiven_;
    }

private:
    DataNodes elementsAt(const std::string& path) const {
        DataNodes elements;
        for (const DataNode& level : few_) {
            if (const DataNode* list = level.at(path))
                std::ranges::copy(list->children, std::back_inserter(elements));
        }
        return elements;
    }

    int addingUpUnder(const ContainerForm& form) const {
        Guesser trial(few_, game_.scripts(), {}, {});
        trial.profile = game_.profile;
        form.apply(trial.profile);
        guessItems(trial);
        const bool isPlainly = !trial.profile.isOneList && !trial.profile.separator;
        return static_cast<int>(std::ranges::count_if(sampleOf(trial.profile, few_), [&](const Level& level) {
            const std::vector<int> counts = colorCountsOf(level);
            const int capacity = std::ranges::max(level.containers, {}, &Container::capacity).capacity;
            // Pairs add up in much that is no level, such as a list of moves.
            return counts.size() > 1 && counts.front() == counts.back() &&
                   counts.front() >= (isPlainly ? 2 : 3) && counts.front() >= capacity &&
                   counts.front() < 2 * capacity;
        }));
    }

    void addListsOfItems(const std::string& path) {
        constexpr const char* kRows = ".*(row|top|bottom|upper|lower|left|right|first|second|\\d).*";
        // Two lists are two rows if they add up only together, or are named so.
        for (const auto& [first, form] : rows_) {
            const bool isNamedSo = isNamed(first, kRows) && isNamed(path, kRows);
            if (!isNamedSo && addingUpUnder(forms_[form]) > 0) continue;
            forms_.push_back({[path, top = first](Profile& profile) {
                                  profile.map(Role::Containers, top);
                                  profile.map(Role::MoreContainers, path);
                              },
                              isNamedSo});
            if (isNamedSo) forms_[form] = forms_.back();
            if (isNamedSo) return;
        }
        constexpr std::size_t kMostRowsTried = 4;
        if (rows_.size() < kMostRowsTried) rows_.emplace_back(path, forms_.size());
        forms_.push_back({[path](Profile& profile) { profile.map(Role::Containers, path); },
                          isGiven_ || isNamed(path, kContainerNames)});
    }

    /// A text for each container, or all items in one list.
    void addPlainList(const std::string& path, const DataNodes& elements) {
        const bool isNamedSo = isGiven_ || mentions(path, kContainerWords);
        const auto hasText = [&](const char* part) {
            return std::ranges::any_of(
                elements, [&](const DataNode& each) { return each.text.find(part) != std::string::npos; });
        };
        const bool areTexts = !elements.empty() && std::ranges::none_of(elements, [](const DataNode& each) {
            return each.kind == Kind::Bare && each.asNumber();
        });
        const std::string separator = hasText(", ") ? ", " : hasText(",") ? "," : hasText(" ") ? " " : "";
        if (areTexts)
            forms_.push_back({[=](Profile& profile) {
                                  profile.map(Role::Containers, path);
                                  profile.separator = separator;
                              },
                              isNamed(path, kContainerNames) && !Counted::in(plainKeyOf(path))});
        const std::string capacity = game_.pathNamed(Role::LevelCapacity);
        forms_.push_back(
            {[=, isPacked = elements.empty()](Profile& profile) {
                 profile.map(Role::Containers, path);
                 profile.map(Role::LevelCapacity, capacity);
                 profile.isOneList = true;
                 profile.countsGiveCapacity = capacity.empty();
                 profile.isPacked = isPacked;
             },
             isNamedSo && !capacity.empty() &&
                 !mentions(path, "capacit(y|ies)|sizes?|heights?|types?|skins?|positions?|frozen|locked")});
    }

    /// A record for each item, which names its container and maybe its place there.
    void addRecords(const std::string& path, const DataNodes& records) {
        constexpr std::size_t kMostFields = 6;
        constexpr const char* kHolders =
            "(id|in)?(branch|tube|bottle|container|stack|bolt|jar|vial|flask|glass)(id|index|idx|no|number)?";
        constexpr const char* kPlaces =
            "(slot|place|seat|layer|depth|height|order|pos|position)[a-z]*|index(in[a-z]+)?";
        Guesser::Paths numbers =
            pathsWhere(records, [](const DataNode& value) { return value.asInteger().has_value(); });
        std::ranges::stable_sort(numbers, std::greater(), [&](const std::string& each) {
            return std::pair(isNamed(each, kHolders), isNamed(each, kPlaces));
        });
        numbers.resize(std::min(numbers.size(), kMostFields));
        const auto firstOf = [&](const std::string& field) {
            return !field.empty() && std::ranges::none_of(records, [&](const DataNode& record) {
                return record.at(field) && record.at(field)->isBlank();
            });
        };
        const auto add = [&](const std::string& holder, const std::string& place) {
            forms_.push_back(
                {[=, firstHolder = firstOf(holder), firstPlace = firstOf(place)](Profile& profile) {
                     profile.map(Role::Containers, path);
                     profile.map(Role::InContainer, holder);
                     profile.map(Role::InPlace, place);
                     profile.firstContainer = firstHolder;
                     profile.firstPlace = firstPlace;
                     profile.listsEmpty = false;
                 },
                 isNamed(holder, kHolders)});
        };
        for (const std::string& holder : numbers) {
            for (const std::string& place : numbers) {
                if (place != holder && (!isNamed(holder, kHolders) || givesPlaces(path, holder, place)))
                    add(holder, place);
            }
        }
        // Without places the list's own order counts, which is a last resort.
        if (const std::string holder = firstNamed(numbers, kHolders); !holder.empty()) add(holder, "");
    }

    bool givesPlaces(const std::string& path, const std::string& holder, const std::string& place) const {
        return std::ranges::any_of(std::array{0, 1}, [&](int first) {
            Profile profile{
                .paths = {{Role::Containers, path}, {Role::InContainer, holder}, {Role::InPlace, place}},
                .firstPlace = first};
            return std::ranges::all_of(few_, [&](const DataNode& level) {
                try {
                    return !kMapping.holdersIn(profile, level).empty();
                } catch (const FormatError&) {
                    return false;
                }
            });
        });
    }

    /// Such as "bottle1" and "bottle2", in the level or in an object of it.
    void addNumberedKeys() {
        Guesser::Paths objects =
            pathsWhere(few_, [](const DataNode& value) { return value.kind == Kind::Map; });
        objects.insert(objects.begin(), ".");
        for (const std::string& path : isGiven_ ? Guesser::Paths() : objects) {
            std::map<QString, std::size_t> patterns;
            for (const DataNode& member : elementsAt(path)) {
                const std::optional<Counted> key = Counted::in(QString::fromStdString(member.key));
                if (key && (isItemList(member) || holdsItems(member))) ++patterns[key->pattern()];
            }
            for (const auto& [pattern, count] : patterns) {
                if (count < 2 * few_.size()) continue;
                forms_.push_back(
                    {[path, keys = pattern.toStdString()](Profile& profile) {
                         profile.map(Role::Containers, path);
                         profile.containerKeys = keys;
                     },
                     isNamed(pattern.toStdString(), kContainerNames) || isNamed(path, kContainerNames)});
            }
        }
    }

    /// The whole board as one text, with a mark between containers, between items, both or neither.
    void addTexts() {
        constexpr std::size_t kShortestBoard = 6;
        const auto isText = [](const DataNode& value) {
            return value.isScalar() && !isList(value) && value.text.size() >= kShortestBoard;
        };
        Guesser::Paths texts = pathsWhere(few_, isText);
        if (std::ranges::any_of(few_, isText)) texts.emplace_back(".");
        for (const std::string& path : texts) {
            std::set<std::string> marks{""};
            for (const DataNode& level : few_) {
                for (const char letter : level.at(path) ? level.at(path)->text : "") {
                    if (std::string_view(",;:|/- \n\t").find(letter) != std::string_view::npos)
                        marks.emplace(1, letter);
                }
            }
            if (marks.size() > 4 || path.starts_with("@file.") ||
                (isGiven_ && path != game_.pathOf(Role::Containers)))
                continue;
            for (const std::string& outer : marks) {
                for (const std::string& inner : marks) {
                    if (outer == inner && !outer.empty()) continue;
                    forms_.push_back({[=](Profile& profile) {
                        profile.map(Role::Containers, path);
                        profile.separator = inner;
                        profile.containerSeparator = outer;
                        profile.isOneList = profile.countsGiveCapacity = outer.empty();
                    }});
                }
            }
        }
    }

    Guesser& game_;
    DataNodes few_;
    bool isGiven_;
    std::vector<ContainerForm> forms_;
    /// The lists of lists, each with its place among the forms.
    std::vector<std::pair<std::string, std::size_t>> rows_;
};

}  // namespace

bool findContainers(Guesser& game) {
    return ContainerFinder(game).run();
}

std::vector<Level> sampleOf(const Profile& profile, const DataNodes& levels) {
    std::vector<Level> sample;
    for (std::size_t index = 0; index < levels.size(); index += levels.size() / (kMostSampled + 1) + 1) {
        try {
            sample.push_back(std::get<Level>(kMapping.readBoard(profile, levels[index])));
        } catch (const FormatError&) {
            continue;
        }
    }
    return sample;
}

std::vector<int> colorCountsOf(const Level& level) {
    std::vector<int> counts(level.info.palette.size());
    for (const Container& container : level.containers) {
        for (const ColorId color : container.items) color == kNoColor ? 0 : ++counts[color];
    }
    std::erase(counts, 0);
    std::ranges::sort(counts);
    return counts;
}

}  // namespace sw::sort
