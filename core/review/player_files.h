#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "base/figure_set.h"

namespace sw {

/// The files of a pack's `players` folder: one for each import, and one for each tester. The newest import
/// also holds the calibration. The texts are by the files' names.
std::map<std::string, std::string> writePlayerFiles(const PackManifest& manifest);
std::set<std::string> playerFileNamesOf(const PackManifest& manifest);

/// Reads such files, and adds them to what `pack.json` has.
class PlayerFileReader {
public:
    /// Throws FormatError.
    void read(std::string_view name, std::string_view text);
    void addTo(PackManifest& manifest) const;

private:
    std::vector<FigureSet> sets_;
    /// By the set's name.
    std::map<std::string, Calibration> fits_;
    std::vector<Tester> testers_;
};

}  // namespace sw
