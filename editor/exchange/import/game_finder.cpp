#include "exchange/import/game_finder.h"

#include <QRegularExpression>

#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_level.h"
#include "exchange/mapping/game_mapping.h"
#include "json/format_error.h"
#include "support/files/file_error.h"

namespace sw {

namespace {

/// Objects of one script are of one kind, and so are JSON files with the same keys.
std::string kindOf(const GameFile& contents, const DataNode& root) {
    if (contents.isYaml) return "script " + scriptOf(root);
    std::set<std::string> keys;
    for (const DataNode& member : root.children)
        keys.insert(numberIn(QString::fromStdString(member.key)) ? "#" : member.key);
    std::string kind;
    for (const std::string& key : keys) kind += key + " ";
    return kind;
}

/// The same for kinds whose boards one profile can read.
std::string shapeOf(const Profile& profile) {
    std::string shape;
    for (const Role role :
         {Role::Levels, Role::Containers, Role::Cells, Role::Row, Role::Radius, Role::InContainer})
        shape += "|" + (profile.has(role) ? profile.paths.at(role) : "");
    return shape;
}

bool hasGoal(const Profile& profile) {
    return profile.has(Role::Goal) || profile.has(Role::Goals);
}

class Finder {
public:
    Finder(const ImportSources& sources, const ImportOptions& options)
        : sources_(sources), options_(options) {}

    std::vector<FoundGame> run(const std::stop_token& stop) {
        std::map<std::string, FoundGame> kinds;
        for (const ImportSource& source : sources_.files) {
            if (!source.isTheGames()) continue;
            for (const GameFile::Document& document : source.game->documents)
                join(kinds[options_.profile ? "" : kindOf(*source.game, document.root)],
                     {{&source}, {scriptOf(document.root)}});
        }
        if (options_.profile)
            return kinds.empty() ? std::vector<FoundGame>()
                                 : std::vector{FoundGame{kinds[""].sources, {}, {*options_.profile}}};
        std::map<std::string, FoundGame> shapes;
        std::set<std::string> joined;
        for (auto& [kind, game] : kinds) {
            if (stop.stop_requested() || !guess(game)) continue;
            const auto [shape, isNew] = shapes.try_emplace(shapeOf(game.guess.profile), game);
            if (isNew) continue;
            join(shape->second, game);
            joined.insert(shape->first);
        }
        std::vector<FoundGame> games;
        for (auto& [shape, game] : shapes) {
            std::ranges::sort(game.sources);
            game.sources.erase(std::unique(game.sources.begin(), game.sources.end()), game.sources.end());
            if (joined.contains(shape) && !guess(game)) continue;
            if (!game.guess.isLikely && !isPicked(game))
                std::erase_if(game.sources, [](const ImportSource* source) { return source->isFound; });
            if (!game.sources.empty()) games.push_back(std::move(game));
        }
        // What looks like levels by its names alone, such as a list of tiles' looks, lies beside the real
        // ones.
        const bool hasReal = std::ranges::any_of(
            games, [](const FoundGame& game) { return game.guess.isLikely && game.guess.isReadable; });
        for (FoundGame& game : games) {
            if (hasReal && !game.guess.isReadable && !isPicked(game))
                std::erase_if(game.sources, [](const ImportSource* source) { return source->isFound; });
        }
        std::erase_if(games, [](const FoundGame& game) { return game.sources.empty(); });
        std::ranges::stable_sort(games, std::greater(), [&](const FoundGame& game) {
            return std::tuple(isPicked(game), game.guess.isLikely, hasGoal(game.guess.profile),
                              game.sources.size());
        });
        return shareOut(std::move(games));
    }

private:
    static void join(FoundGame& game, const FoundGame& more) {
        for (const ImportSource* source : more.sources) {
            if (game.sources.empty() || game.sources.back() != source) game.sources.push_back(source);
        }
        game.scripts.insert(more.scripts.begin(), more.scripts.end());
    }

    bool isPicked(const FoundGame& game) const {
        return !options_.picked.empty() &&
               std::ranges::count(game.sources, options_.pickedIn, &ImportSource::path) > 0;
    }

    bool guess(FoundGame& game) const {
        GameFiles files{{}, game.scripts};
        for (const ImportSource* source : game.sources)
            files.files.push_back({source->project.get(), source->file, source->game.get()});
        std::optional<Guess> guessed =
            guessProfile(files, isPicked(game) ? options_.picked : std::map<Role, std::string>());
        if (guessed) game.guess = std::move(*guessed);
        return guessed.has_value();
    }

    /// The files that hold the boards which the game's levels point at.
    static std::set<QString> boardFilesOf(const FoundGame& game) {
        std::set<QString> files;
        const Profile& profile = game.guess.profile;
        const Role board = profile.game().board;
        for (const ImportSource* source :
             profile.has(board) ? game.sources : std::vector<const ImportSource*>()) {
            try {
                for (const GameLevel& level :
                     levelsIn(profile, *source->project, source->file, *source->game)) {
                    for (const GameLevel::Link& link : level.links) {
                        if ((profile.paths.at(board) + ".").starts_with(link.path + ".") &&
                            link.target.file != source->file)
                            files.insert(link.target.file);
                    }
                }
            } catch (const FormatError&) {
                continue;
            }
        }
        return files;
    }

    /// Shapes that levels point at are no levels, and nor is a setting that points at one level of many.
    std::vector<FoundGame> shareOut(std::vector<FoundGame> games) const {
        for (FoundGame& outer : games) {
            const std::set<QString> boards = boardFilesOf(outer);
            for (FoundGame& inner : games) {
                if (&inner == &outer || std::ranges::none_of(inner.sources, [&](const ImportSource* source) {
                        return boards.contains(source->file);
                    }))
                    continue;
                const bool addsToThem = outer.sources.size() >= inner.sources.size() ||
                                        outer.guess.profile.has(Role::Levels) ||
                                        (hasGoal(outer.guess.profile) && !hasGoal(inner.guess.profile));
                (addsToThem ? inner : outer).sources.clear();
            }
        }
        std::set<const ImportSource*> taken;
        for (FoundGame& game : games) {
            std::erase_if(game.sources,
                          [&](const ImportSource* source) { return !taken.insert(source).second; });
            if (!game.sources.empty() && game.guess.profile.allows(Role::Goal) &&
                !hasGoal(game.guess.profile))
                findGoalTable(game);
        }
        std::erase_if(games, [](const FoundGame& game) { return game.sources.empty(); });
        return games;
    }

    /// Of several tables, the one whose name is that of the levels' files.
    void findGoalTable(FoundGame& game) const {
        static const QRegularExpression afterLetters(R"([^A-Za-z].*)");
        std::set<QString> series;
        for (const ImportSource* source : game.sources)
            series.insert(QFileInfo(source->file).fileName().remove(afterLetters));
        const GameProject& project = *game.sources.front()->project;
        std::optional<std::pair<LevelTable, std::string>> best;
        for (const ImportSource& source : sources_.files) {
            if (source.project.get() != &project || std::ranges::binary_search(game.sources, &source))
                continue;
            try {
                const bool isSheet = source.file.endsWith("sv", Qt::CaseInsensitive);
                auto table = source.isTheGames() || isSheet
                                 ? goalTableIn(source.file, *project.file(source.file))
                                 : std::nullopt;
                const auto own = std::ranges::find_if(series, [&](const QString& name) {
                    return !name.isEmpty() &&
                           QFileInfo(source.file).fileName().contains(name, Qt::CaseInsensitive);
                });
                if (!table || (best && own == series.end())) continue;
                // Each series counts from 1, so one table cannot be meant for several.
                if (series.size() > 1)
                    table->first.series = (own == series.end() ? *series.begin() : *own).toStdString();
                best = std::move(table);
            } catch (const FileError&) {
                continue;
            }
        }
        if (!best) return;
        game.guess.profile.table = best->first;
        game.guess.profile.map(Role::Goal, best->second);
        game.guess.notes << "The goals are from " + QString::fromStdString(best->first.file) +
                                ", by the levels' numbers.";
    }

    const ImportSources& sources_;
    const ImportOptions& options_;
};

}  // namespace

std::vector<FoundGame> findGames(const ImportSources& sources, const ImportOptions& options,
                                 const std::stop_token& stop) {
    return Finder(sources, options).run(stop);
}

}  // namespace sw
