#pragma once

class QWidget;

namespace sw {

class PackContext;

/// A button that comes up when a level is given a familiar game's rules, and offers that game's skin. A new
/// pack of one level gets it unasked.
QWidget* newSkinOffer(PackContext& pack);

}  // namespace sw
