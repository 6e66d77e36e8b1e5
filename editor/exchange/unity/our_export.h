#pragma once

#include "base/outline.h"
#include "exchange/sync/sides.h"
#include "search/budget.h"

namespace sw {

/// What a folder holds of an export in our own classes, after whatever was done to it in Unity.
class OurExport {
public:
    /// `stars` is the pack's rule. Files that `isLeftOut` are not read. Throws FileError.
    OurExport(
        const QString& folder, ExportTarget target, StarRule stars = {},
        const std::function<bool(const QString&)>& isLeftOut = [](const QString&) { return false; });

    bool isJson() const { return target_ == ExportTarget::Json; }
    QString fileOf(const QString& name) const { return name + (isJson() ? ".json" : ".asset"); }
    const GameProject& project() const { return project_; }
    /// Its series are the levels in play, the variants, and those that `LevelPack` leaves out.
    const GameSide& side() const { return side_; }
    /// As `LevelPack` has it, with the levels' files.
    const PackManifest& outline() const { return outline_; }
    /// As an import gives it. Throws FormatError.
    Level importLevel(int index, const Budget& budget) const;

private:
    QString fileAt(const DataNode& reference) const;
    int indexOf(const QString& file);
    void readList(const DataNode& list);
    void readOutline(const DataNode& list);

    ExportTarget target_;
    StarRule stars_;
    GameProject project_;
    std::map<std::string, std::string> colors_;
    GameSide side_;
    std::map<QString, int> indices_;
    PackManifest outline_;
};

GameEntry ourEntryOf(const QString& file, const DataNode& fields,
                     const std::map<std::string, std::string>& colors);

}  // namespace sw
