// The first line is the file's name, and the rest is the file.

#include "exchange/import/importer.h"
#include "exchange/mapping/profile_format.h"
#include "level/level_format.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const QString file = takeLine(input);
    const ImportSources sources{{ImportSource::of(file, file, std::string(input))}};
    const Budget small = Budget{.memoryBytes = std::size_t{16} << 20, .effort = 200}.within(1);
    const Import import = readBack([&] { return importLevels(sources, {}, small); });
    for (const ImportedLevel& imported : import.levels)
        readBack([&] { return readLevel(writeLevel(imported.level)); });
    if (import.profile) readBack([&] { return readProfile(writeProfile(*import.profile)); });
}
