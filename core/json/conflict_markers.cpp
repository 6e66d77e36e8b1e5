#include "json/conflict_markers.h"

#include <algorithm>
#include <string>

#include "json/format_error.h"

namespace sw {

void refuseConflictMarkers(std::string_view text) {
    // A row of equals signs alone may be someone's divider. The others also show a merge that is half mended.
    for (int line = 1; !text.empty(); ++line) {
        if (text.starts_with("<<<<<<< ") || text.starts_with("||||||| ") || text.starts_with(">>>>>>> "))
            failFormat(
                "line " + std::to_string(line),
                "the file has git's conflict markers: two people changed it, and the merge is not finished");
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
}

}  // namespace sw
