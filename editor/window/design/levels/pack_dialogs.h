#pragma once

#include "games/game_editor.h"
#include "window/context/pack_context.h"

namespace sw {

/// Sets rules in the chosen levels or in all, as one undo step.
void askToChangeRules(QWidget& parent, PackContext& pack, GameEditors games);
/// Whether the current level is a variant of the one before it, and after how many losses.
void askAboutVariant(QWidget& parent, PackContext& pack);
/// These make variants for many levels, show them, and add them in one step.
void askForEasierVariants(QWidget& parent, PackContext& pack);
void askForPools(QWidget& parent, PackContext& pack);
/// With the keyboard on the row of that label.
void askForPackSettings(QWidget& parent, PackDocument& pack, const QString& row = {});
std::vector<PropertyList::Row> packSettingRows();

}  // namespace sw
