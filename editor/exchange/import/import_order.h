#pragma once

#include "exchange/import/game_import.h"
#include "exchange/import/importer.h"
#include "exchange/unity/our_export.h"

namespace sw {

/// Gives an import the order and the chapters that its game has.
class ImportOrder {
public:
    void learn(const GameImport& game);
    bool isUnlisted(const GameLevel& stored) const { return unlisted_.contains(&stored); }
    void place(ImportedLevel& level, const GameLevel& stored) const;
    /// For a file of our own export. False if the `LevelPack` beside it leaves it out. Throws FileError.
    bool placeExported(ImportedLevel& level);

    /// Levels without a known order keep their places. Side tracks come last.
    void arrange(Import& import) const;

private:
    struct Place {
        QString series;
        int place = 0;
    };

    struct Export {
        std::shared_ptr<const OurExport> contents;
        std::vector<Slot> outline;
        int firstChapter = 0;
    };

    void findChapters(Import& import) const;

    std::map<const GameLevel*, Place> places_;
    std::set<const GameLevel*> unlisted_;
    /// By series. Those of one group take each other's places.
    std::map<QString, int> groups_;
    /// By their lists' paths.
    std::map<QString, Export> exports_;
    std::vector<Chapter> exportedChapters_;
};

}  // namespace sw
