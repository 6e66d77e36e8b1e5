#include "mapping/game_file.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const std::string written = GameFile::read(input).text();
    require(readBack([&] { return GameFile::read(written); }).text() == written,
            "a file that was written is written the same way again");
}
