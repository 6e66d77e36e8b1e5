#include "exchange/mapping/profile_format.h"
#include "target.h"

void sw::fuzz::run(std::string_view input) {
    const std::string written = writeProfile(readProfile(input));
    require(writeProfile(readBack([&] { return readProfile(written); })) == written,
            "a profile that was written is written the same way again");
}
