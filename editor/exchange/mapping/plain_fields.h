#pragma once

#include "exchange/mapping/game_series.h"

namespace sw {

/// A level's fields for a new level to start from. What the profile does not map, and differs from board to
/// board, is blank wherever other levels show that it can be.
struct PlainFields {
    DataNode fields;
    /// Those that differ between levels, and stay the model's since no level does without them.
    QStringList copied;
};

/// `id` is for a field that has a text of its own in each level.
PlainFields plainFieldsLike(const Profile& profile, const GameLevel& model, const GameLevels& series,
                            const std::string& id);

}  // namespace sw
