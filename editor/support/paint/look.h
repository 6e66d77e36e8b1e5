#pragma once

#include <optional>

#include <QColor>
#include <QFont>
#include <QIcon>

#include "search/branching.h"
#include "search/tally.h"
#include "theme/oklab.h"

class QPainter;

/// The studio's own colors and type. What pieces look like is the theme's business.
namespace sw::look {

inline constexpr QColor kCanvas{0x15, 0x17, 0x1d};
inline constexpr QColor kPanel{0x1e, 0x21, 0x29};
inline constexpr QColor kRaised{0x2a, 0x2e, 0x39};
inline constexpr QColor kOutline{0x41, 0x47, 0x57};
inline constexpr QColor kText{0xe7, 0xe9, 0xf0};
inline constexpr QColor kMuted{0x98, 0x9f, 0xb2};
inline constexpr QColor kAccent{0xf3, 0xb5, 0x4a};

/// From Okabe and Ito's palette, which stays apart under every common color deficiency.
inline constexpr QColor kOptimal{0x56, 0xb4, 0xe9};
inline constexpr QColor kWasteful{0xf0, 0xe4, 0x42};
inline constexpr QColor kFatal{0xd5, 0x5e, 0x00};
inline constexpr QColor kUndecided{0x5b, 0x62, 0x75};

QColor colorOf(Rgb color);
Rgb rgbOf(const QColor& color);
QColor colorOf(Verdict verdict);
/// A mark that says the same as the color: a tick, the regret, a cross or a question mark.
QString markOf(const MoveOutlook& outlook);
/// Minutes and seconds, such as "1:05".
QString clock(double seconds);
/// Dimmed by how seldom the model makes the move; as it is without a share.
QColor weighed(const QColor& color, std::optional<double> share);
QString howOften(double share);
QString sentenceFor(const MoveOutlook& outlook);

/// A scale from dark blue to yellow whose lightness rises all the way; `share` is from 0 to 1.
QColor heat(double share);
QColor mix(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);
/// Dark or light, whichever reads on the background.
QColor inkOn(const QColor& background);

QFont font(double pixels, QFont::Weight weight = QFont::Normal);
QIcon icon(const QString& name);
QString percent(double share);
/// "18% (16–21)": the one way in which a level's win rate is shown.
QString winRate(double share, Interval interval);
/// The same figure, where its interval has no room.
QString winRate(double share);
/// A change in a share, such as "+12" or "−3" for so many points; blue for a rise and orange for a fall.
QString points(double change);
QColor colorOfChange(double change);
/// With a capital letter and a full stop.
QString sentence(const std::string& text);
enum class Unit {
    Cell,
    ChosenLevel,
    Container,
    Element,
    Error,
    File,
    FreeCell,
    Game,
    Item,
    Layer,
    Level,
    Move,
    Position,
    Run,
    Stack,
    Star,
    Step,
    Tier,
    Tile,
    Warning
};
/// "1 move", "1,200 moves".
QString counted(qint64 count, Unit unit);
/// Makes a tooltip of text that may hold a user's words.
QString plainTip(const QString& text);

void drawText(QPainter& painter, const QRectF& box, const QString& text, const QColor& color,
              const QFont& font, int alignment = Qt::AlignCenter);
/// A rounded label in a fill color.
void drawChip(QPainter& painter, const QRectF& box, const QString& text, const QColor& fill);
/// A curve through `bend` with a head at `to`.
void drawArrow(QPainter& painter, QPointF from, QPointF bend, QPointF to, const QColor& color, double width);

}  // namespace sw::look
