#include "games/sort/exchange/typed_level.h"
#include "level/level_format.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    for (const TypedText& typed : splitTypedText(input)) {
        QStringList notes;
        QStringList warnings;
        const std::string written = writeLevel(levelOf(typed, {}, notes, warnings));
        readBack([&] { return readLevel(written); });
    }
}
