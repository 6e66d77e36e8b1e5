#include "exchange/mapping/game_palette.h"

#include "exchange/mapping/game_file.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

constexpr std::array kChannels{std::pair("r", &Rgb::red), std::pair("g", &Rgb::green),
                               std::pair("b", &Rgb::blue)};

/// Unity's Color, or six hex digits in a text.
std::optional<Rgb> colorIn(const DataNode& node) {
    if (node.isScalar())
        return node.kind == DataNode::Kind::Text || node.text.starts_with('#') ? parseHex(node.text)
                                                                               : std::nullopt;
    std::array<double, 3> shares{};
    for (std::size_t index = 0; const auto& channel : kChannels) {
        const std::optional<double> share =
            node.at(channel.first) ? node.at(channel.first)->asNumber() : std::nullopt;
        if (!share || *share > 1) return std::nullopt;
        shares.at(index++) = *share;
    }
    return fromShares(shares[0], shares[1], shares[2]);
}

void setColorIn(DataNode& node, Rgb color) {
    if (node.isScalar())
        return node.set(DataNode::quoted(hexOf(color).substr(node.text.starts_with('#') ? 0 : 1)));
    for (const auto& [key, channel] : kChannels)
        node.at(key)->set(DataNode::bare(QString::number(color.*channel / 255.0, 'g', 8).toStdString()));
}

void findLongest(const DataNode& node, const std::string& path, const Profile& profile, GamePalette& found,
                 std::size_t& longest) {
    const auto isEverywhere = [&](const std::string& field, const auto& holds) {
        return std::ranges::all_of(
            node.children, [&](const DataNode& entry) { return entry.at(field) && holds(*entry.at(field)); });
    };
    std::vector<std::string> fields{"."};
    for (const DataNode& field : node.children.empty() ? DataNodes() : node.children.front().children)
        fields.push_back(field.key);
    const auto color = std::ranges::find_if(
        fields, [&](const std::string& field) { return !field.empty() && isEverywhere(field, colorIn); });
    if (color != fields.end() && node.children.size() > longest) {
        longest = node.children.size();
        const auto key = std::ranges::find_if(fields, [&](const std::string& field) {
            std::set<std::string> values;
            return *color != "." && field != *color && isEverywhere(field, [&](const DataNode& value) {
                return value.isScalar() && values.insert(value.text).second;
            }) && std::ranges::any_of(values, [&](const std::string& value) {
                return profile.colors.contains(value);
            });
        });
        found = {found.file, path, *color, key == fields.end() ? "" : *key};
    }
    for (const DataNode& child : node.children) {
        if (!child.key.empty())
            findLongest(child, (path == "." ? "" : path + ".") + child.key, profile, found, longest);
    }
}

/// Calls `visit` with each entry's name in the pack, and its color.
void forEachColor(DataNode& root, const QString& path, const GamePalette& palette, const Profile& profile,
                  const std::function<void(const std::string&, DataNode&)>& visit) {
    DataNode* list = root.at(palette.list);
    if (!list || list->isScalar())
        throw FileError(path, "it has no list “" + QString::fromStdString(palette.list) +
                                  "”, where the profile has the palette");
    for (int place = 0; DataNode& entry : list->children) {
        DataNode* color = entry.at(palette.color);
        if (!color || !colorIn(*color) || (!palette.key.empty() && !entry.at(palette.key)))
            throw FileError(
                path, QString("entry %1 of the palette is not as the profile describes it").arg(place + 1));
        const std::string value = !palette.key.empty() ? entry.at(palette.key)->text
                                  : entry.key.empty()  ? std::to_string(place)
                                                       : entry.key;
        ++place;
        visit(profile.colors.contains(value) ? profile.colors.at(value) : value, *color);
    }
}

}  // namespace

GamePalette findPalette(const QDir& folder, const QString& path, const Profile& profile) {
    GamePalette found{folder.relativeFilePath(path).toStdString()};
    std::size_t longest = 1;
    findLongest(readFileWith(GameFile::read, path).root(), ".", profile, found, longest);
    if (found.list.empty()) throw FileError(path, "it has no list of colors");
    return found;
}

std::vector<Swatch> swatchesIn(const QDir& folder, const GamePalette& palette, const Profile& profile) {
    const QString path = folder.filePath(QString::fromStdString(palette.file));
    DataNode root = readFileWith(GameFile::read, path).root();
    std::vector<Swatch> swatches;
    forEachColor(root, path, palette, profile, [&](const std::string& name, const DataNode& color) {
        swatches.push_back({name, *colorIn(color)});
    });
    return swatches;
}

void planPaletteExport(ExportPlan& plan, const Profile& profile, const Theme& theme, Profile::Names& agreed) {
    const GamePalette& palette = *profile.palette;
    const QString file = QDir::cleanPath(QString::fromStdString(palette.file));
    if (file.startsWith("../") || QDir::isAbsolutePath(file))
        throw FileError(plan.pathOf(file),
                        "the profile's palette lies outside the folder that is exported into");
    const auto planned = std::ranges::find(plan.changes, file, &ExportPlan::Change::file);
    const bool isPlanned = planned != plan.changes.end();
    GameFile contents =
        isPlanned ? GameFile::read(*planned->bytes) : readFileWith(GameFile::read, plan.pathOf(file));
    DataNode& root =
        std::ranges::find(contents.documents, &contents.root(), [](const GameFile::Document& each) {
            return &each.root;
        })->root;
    const Profile::Names before = agreed;
    QStringList details = isPlanned ? planned->details : QStringList();
    forEachColor(root, plan.pathOf(file), palette, profile, [&](const std::string& name, DataNode& color) {
        const ThemeColor* own = theme.find(name);
        if (!own)
            plan.notes << "The palette's “" + QString::fromStdString(name) +
                              "” is left alone, since the theme has no such color.";
        if (!own) return;
        const bool isAsAgreed = before.contains(name) && before.at(name) == hexOf(own->color);
        agreed[name] = hexOf(own->color);
        if (own->color == colorIn(color)) return;
        if (isAsAgreed) {
            plan.notes << "The palette's “" + QString::fromStdString(name) +
                              "” changed in the game, and is left as it is.";
            return;
        }
        details << QString::fromStdString(name + ": " + hexOf(*colorIn(color)) + " → " + hexOf(own->color));
        setColorIn(color, own->color);
    });
    if (isPlanned) plan.changes.erase(planned);
    if (isPlanned || !details.empty()) plan.write(file, contents.text(), details);
}

}  // namespace sw
