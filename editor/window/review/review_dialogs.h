#pragma once

#include "window/context/pack_context.h"
#include "window/review/review_context.h"

class QWidget;

namespace sw {

/// Each makes at most one undo step, and shows its result first where there is one to show.

void askForThresholds(QWidget& parent, ReviewContext& context);
void askForMoveLimits(QWidget& parent, ReviewContext& context);
void askForTimers(QWidget& parent, ReviewContext& context);

/// These are about the chapter that is shown.
void askForTarget(QWidget& parent, ReviewContext& context);
void askToReorder(QWidget& parent, ReviewContext& context);
void askToFixTheWorst(QWidget& parent, ReviewContext& context);
void askToTuneToFit(QWidget& parent, ReviewContext& context);
void askToFillGaps(QWidget& parent, ReviewContext& context);
void askAboutChapter(QWidget& parent, ReviewContext& context);
void askToSplitOffAChapter(QWidget& parent, ReviewContext& context);
void askForNewChapter(QWidget& parent, ReviewContext& context);

/// An import goes on to the calibration, which is a step of its own.
void askForPlayerData(QWidget& parent, ReviewContext& context);
void importPlayers(QWidget& parent, ReviewContext& context, const QStringList& paths);
void askToCalibrate(QWidget& parent, ReviewContext& context);
void askToCompare(QWidget& parent, ReviewContext& context);

/// Writes the report of the pack as it is now, in the background, under a progress dialog that can cancel it.
void startReport(QWidget& parent, PackContext& pack, const QString& path);

}  // namespace sw
