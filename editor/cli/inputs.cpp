#include "cli/inputs.h"

#include <unordered_map>

#include <QDir>
#include <QFileInfo>

#include "cli/command.h"
#include "level/identity.h"
#include "pack/analysis/pack_review.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"
#include "support/files/pack_listing.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

/// Every shard reads the whole pack, since a level's twin may be in another.
void compareLevels(std::vector<Input>& inputs, const std::vector<Slot>& outline) {
    std::unordered_map<std::string, Problem> repeats;
    forEachInOrder(static_cast<int>(inputs.size()), [&](int index) -> std::function<void()> {
        try {
            const Level level = loadLevel(inputs[index].path);
            return
                [&, index, form = canonicalFormOf(level), name = displayNameOf(level, inputs[index].path)] {
                    const auto [first, isNew] =
                        repeats.try_emplace(form, duplicateOf(outline[index].number, name.toStdString()));
                    if (!isNew && !outline[index].parent)
                        inputs[index].problemsInPack.push_back(first->second);
                };
        } catch (const FileError&) {
            // It is reported when its turn comes.
            return [] {};
        }
    });
}

void place(Input& input, const PackManifest& manifest, const Slot& slot, const Feel& feel) {
    input.audience = audienceAt(manifest, slot, feel);
    if (manifest.economy) input.boosters = manifest.economy->boosters;
}

void placeAmongItsPack(Input& input) {
    if (const auto around = packAround(input.path)) {
        const PackManifest& manifest = around->first.manifest;
        place(input, manifest, outlineOf(manifest)[around->second], loadThemeOf(around->first).theme->feel);
    }
}

std::vector<Input> inputsAt(const QString& path, const Options& options) {
    const bool checksPack = options.command == validateCommand;
    const PackListing listing = listPack(path);
    const PackTheme theme = checksPack ? loadThemeOf(listing) : PackTheme();
    std::vector<Input> inputs;
    inputs.reserve(listing.manifest.levels.size());
    for (const std::string& level : listing.manifest.levels)
        inputs.push_back({listing.form == PackListing::Form::SingleLevel ? path : listing.pathOf(level),
                          {},
                          theme.theme,
                          {},
                          listing.manifest.stars});
    const std::vector<Slot> outline = outlineOf(listing.manifest);
    const bool needsAudience = options.command == playtestCommand || options.command == analyzeCommand;
    if (needsAudience && listing.form == PackListing::Form::SingleLevel) {
        placeAmongItsPack(inputs.front());
    } else if (needsAudience) {
        const Feel feel = loadThemeOf(listing).theme->feel;
        for (std::size_t level = 0; level < inputs.size(); ++level)
            place(inputs[level], listing.manifest, outline[level], feel);
    }
    if (!theme.error.isEmpty() && !inputs.empty())
        inputs.front().problemsInPack.push_back(unreadableTheme(theme.error.toStdString()));
    for (const QString& error : checksPack && !inputs.empty() ? listing.playersErrors : QStringList())
        inputs.front().problemsInPack.push_back(
            {Severity::Warning, "players-unreadable", error.toStdString()});
    if (checksPack && inputs.size() > 1) compareLevels(inputs, outline);
    for (const std::string& file : checksPack ? unlistedLevels(listing) : std::vector<std::string>()) {
        // The pack's own problems stand on its first line, which an empty pack would not have.
        if (inputs.empty()) inputs.push_back({listing.pathOf(file), {}, theme.theme});
        inputs.front().problemsInPack.push_back(unlistedLevel(listing, file));
    }
    return inputs;
}

}  // namespace

Audience audienceOfFile(const QString& path) {
    Input input{path};
    placeAmongItsPack(input);
    return input.audience;
}

std::vector<Input> listInputs(const Options& options) {
    std::vector<Input> inputs;
    int levels = 0;
    for (const std::string& argument : options.paths) {
        const QString path = QString::fromStdString(argument);
        try {
            for (Input& input : inputsAt(path, options)) {
                if (levels++ % options.shards == options.shard - 1) inputs.push_back(std::move(input));
            }
        } catch (const FileError& error) {
            inputs.push_back({path, error.what()});
        }
    }
    return inputs;
}

int chapterNamed(const std::string& name, const PackListing& listing) {
    QStringList names;
    for (const Chapter& chapter : listing.manifest.chapters) names << QString::fromStdString(chapter.name);
    const QString wanted = QString::fromStdString(name);
    const qsizetype index = names.contains(wanted) ? names.indexOf(wanted) : wanted.toInt() - 1;
    if (index < 0 || index >= names.size())
        throw FileError(listing.folder,
                        QString("there is no chapter “%1”; give a number up to %2, or one of “%3”")
                            .arg(wanted, QString::number(names.size()), names.join("”, “")));
    return static_cast<int>(index);
}

}  // namespace sw::cli
