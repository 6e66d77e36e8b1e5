#include "games/sort/author/scatter.h"

#include "games/sort/author/list_edits.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanics/bombs.h"
#include "games/sort/rules/mechanics/key_lock.h"
#include "games/sort/rules/mechanics/receive_only.h"

namespace sw::sort {
namespace {

class Scatterer {
public:
    Scatterer(Level& level, Random& random) : level_(level), random_(random) {}

    bool add(const Mechanic& mechanic) {
        const Property& property = mechanic.property;
        if (property.listsItems()) return markAnItem(property, std::string(kKeyNames.front()));
        const std::optional<int> index = plainContainer(property.key == kReceiveOnly.property.key);
        if (!index) return false;
        Container& container = level_.containers[*index];
        if (property.type == Property::Type::Containers) {
            for (int clicks = random_.between(1, 2); clicks > 0; --clicks)
                stepList(level_, ContainerAt{*index}, property);
        } else if (property.type == Property::Type::Name) {
            const std::string name(kKeyNames[keyNamesIn(level_).size() % kKeyNames.size()]);
            setEntries(container.values, property.key, {{.name = name}});
            return markAnItem(kKeys.property, name);
        } else {
            setValue(container, mechanic,
                     property.type == Property::Type::Color ? valueOfColor(colorInReach(container)) : 1);
        }
        return valueOn(container, mechanic) != 0;
    }

private:
    std::optional<int> plainContainer(bool isEmpty) {
        std::vector<int> indices;
        for (int index = 0; const Container& container : level_.containers) {
            if (container.items.empty() == isEmpty && container.values.empty() && container.lock == 0)
                indices.push_back(index);
            ++index;
        }
        return indices.empty() ? std::nullopt : std::optional(random_.pick(indices));
    }

    ColorId colorInReach(const Container& shut) {
        Stack colors;
        for (int color = 0; color < level_.info.palette.size(); ++color) {
            if (std::ranges::count(shut.items, color) == 0) colors.push_back(static_cast<ColorId>(color));
        }
        return colors.empty() ? kNoColor : random_.pick(colors);
    }

    bool markAnItem(const Property& property, const std::string& name) {
        std::vector<Spot> covered;
        for (int index = 0; index < std::ssize(level_.containers); ++index) {
            const Pile pile = Pile::of(level_.containers[index]);
            for (Spot spot{index, 0}; !pile.isShut && spot.place < pile.height - pile.topRun();
                 ++spot.place) {
                if (!itemEntry(level_, spot, kKeys.property) && !itemEntry(level_, spot, kBombs.property))
                    covered.push_back(spot);
            }
        }
        if (covered.empty()) return false;
        const Spot spot = random_.pick(covered);
        if (property.type == Property::Type::NamedItems) {
            setItemEntry(level_, spot, property, Entry{.name = name});
        } else {
            stepList(level_, spot, property);
        }
        return true;
    }

    Level& level_;
    Random& random_;
};

}  // namespace

bool scatter(Level& level, const MechanicCounts& counts, Random& random) {
    Scatterer scatterer(level, random);
    for (const Mechanic& mechanic : mechanics()) {
        const auto wanted = counts.find(mechanic.property.key);
        for (int left = wanted == counts.end() ? 0 : wanted->second; left > 0; --left) {
            if (!scatterer.add(mechanic)) return false;
        }
    }
    return true;
}

}  // namespace sw::sort
