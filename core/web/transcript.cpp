#include "web/transcript.h"

#include <fmt/format.h>

#include "json/common_keys.h"
#include "json/value.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "play/play_session.h"

namespace sw::web {

std::string transcriptOf(std::string_view game) {
    const json::Document document = json::parse(game);
    json::Object keys{json::Value(document)};
    const Level level = readLevel(keys.require("level"));
    PlaySession play(level);
    std::string text = fingerprintOf(level);
    for (const Move& move : readLine(keys.require("moves").canonicalText(), level)) {
        const std::optional<Move> hint = play.hint(HintKind::Guided);
        text.append(" hint ").append(hint ? writeMove(*hint) : "none");
        if (const std::optional<Refusal> refusal = play.play(move)) return text.append(describe(*refusal));
        for (const Event& event : play.events())
            text += fmt::format(" {}:{}:{}:{}:{}:{}", static_cast<int>(event.type), event.place, event.to,
                                int{event.color}, event.count, event.chain);
    }
    for (int place = 0; place < play.board().places() + play.board().traySize(); ++place)
        text.append(writeStack(play.board().place(place).pieces, infoOf(level).palette));
    return text.append(nameOf(play.board().status()));
}

}  // namespace sw::web
